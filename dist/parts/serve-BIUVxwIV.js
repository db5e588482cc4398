import { Aa as parse$1, An as showLost, C as followId, Ca as maxLength, Da as number, Ea as nullable, En as showDispute, Fn as showVanished, Gi as realFolder, Hn as showSync, La as string, Ma as picklist, Na as pipe, Nt as localNow, Oa as object, Pa as record, Ra as union, S as callerOfJournal, Sa as maxEntries, Ta as minValue, Tr as journalAt, Ya as explain, Z as sweepStores, Za as words, _a as array, ca as SCHEMA, d as nearScopes, f as openScope, fa as clip, fn as commitFailure, h as withPrefix, hi as dateOfId, ht as knownJournals, ir as placeFor, ka as optional, ma as estimateTokens, ni as SECRET_CHOICES, nr as journalFor, p as present, pi as ID_PATTERN, qa as UserError, r as goneFilesIn, ra as expectedInstead, ri as SOURCE_NAMES, rr as openJournal, si as mask, sr as requireId, t as queryJournal, ta as signatureAt, ti as LIMITS, tr as forDisplay, u as allScopes, ua as PIN_MODES, va as boolean, wa as maxValue, xa as integer, za as unknown } from "./query-TnQdgv87.js";
import { h as findDateLine } from "./tools-DQ9eEKaO.js";
import { g as readLog, m as optionalService, n as listSkills, v as storedSession } from "./skills-BsgTg4DQ.js";
import { i as textOf, n as noteIn } from "./messages-Cl-H2gAr.js";
import { i as leftOutSessions, o as takeBackSession, r as leaveOutSession, t as chooseSessions } from "./consent-C4OocEmL.js";
import { a as start, i as setKept, l as standingDecisions, o as status, r as record$1, t as forget } from "./operations-DOPMHEi8.js";
import { n as previewForget } from "./forget-ZfrjKqSU.js";
import { f as TRACKING } from "./trees-CWtjxwCn.js";
import { t as journalStatus } from "./status-hDwzqgNx.js";
import { t as PossibleSecrets } from "./screen-secrets-CXS6w70A.js";
import { n as linksOf } from "./links-Ch8t6VmC.js";
import { n as AGENT_NAMES } from "./connections-ZTPa_-uk.js";
import { t as connectAgent } from "./connect-CGP0Cpr8.js";
import { i as showConnect } from "./display-DAI08bV0.js";
import { t as agentStatuses } from "./health-DUQcVo0p.js";
import { n as discardBackup, t as backupSummaries } from "./manage-Db601twV.js";
import { n as keepPossibleSecrets, t as checkJournal } from "./check-CJYo6EHw.js";
import { t as restore } from "./restore-w7nc8Xwp.js";
import { t as syncJournal } from "./sync-C-vWyV17.js";
import { a as skillCost, d as pinSkill, f as unpinSkill, n as pinStatuses, r as problemsIn, t as mountedPredecessors, u as inheritPin } from "./status-pTVDAViD.js";
import { n as showMigration, t as migrate } from "./migrate-BNBMuknW.js";
import { n as documentsStatus, r as removeDocuments, t as addDocuments } from "./manage-CaeB9hBV.js";
const { basename, join } = process.getBuiltinModule("node:path");
const { hash } = process.getBuiltinModule("node:crypto");
//#region src/hosts/dsh/browser/handles.ts
const digest = (text) => text ? hash("sha1", text).slice(0, 8) : "";
const signsOf = ({ was, number, time, title, body }) => [
	String(was ?? number),
	time ?? "",
	digest(title),
	time ? "" : digest(body)
];
/** `entry` is masked, as it is shown. */
const withHandle = (entry) => ({
	...entry,
	handle: `${entry.id}@${signsOf(entry).join("~")}`
});
/** Of a day's entries, the one that had this id and these signs. The surest match comes first. */
function recognise(day, id, [firstNumber, time, title, body]) {
	const sameTime = day.filter((entry) => (entry.time ?? "") === time);
	const hasNumber = (entry) => String(entry.was ?? entry.number) === firstNumber;
	const titled = sameTime.filter((entry) => digest(entry.title) === title);
	const reworded = sameTime.filter((entry) => time ? hasNumber(entry) : !!body && digest(entry.body) === body);
	return titled.find((entry) => entry.id === id && hasNumber(entry)) ?? titled.find(hasNumber) ?? titled[0] ?? reworded.find((entry) => entry.id === id) ?? reworded[0] ?? day.find((entry) => entry.id === id && entry.forgotten);
}
/** The entry that a handle or a plain id names, unless it is gone. */
async function findHeld(caller, handle) {
	const [, typed = handle, signs] = /^(.*)@([^@]*~[^@#]*)$/.exec(handle) ?? [];
	const [there, rest] = followId({
		...caller,
		personal: false
	}, typed);
	const id = requireId(rest);
	const { cache } = openJournal(there);
	const snapshot = await cache.snapshot();
	const day = cache.entriesOn(dateOfId(id), snapshot.listing);
	const shown = (entry) => forDisplay({
		...entry,
		body: entry.time ? "" : entry.body
	}, snapshot);
	const entry = signs ? recognise(day.map(shown), id, signs.split("~")) : day.filter((one) => one.id === id).map(shown)[0];
	return entry && {
		there,
		id: entry.id,
		prefix: typed.slice(0, typed.length - rest.length),
		entry
	};
}
/** As `findHeld`, for a change. */
async function requireHeld(caller, handle) {
	const found = await findHeld(caller, handle);
	if (found) return found;
	throw new UserError("That entry is no longer in the journal, so nothing was changed.", "该条目已不在日志中，未作任何更改。");
}
//#endregion
//#region src/hosts/dsh/browser/request.ts
/** The workspaces that the host has registered. */
const workspacesOf = ({ ctx }) => optionalService(ctx, "workspaceRegistry")?.list() ?? [];
/** The real path of a call's target. */
async function folderOf(runtime, { session, workspace }) {
	if (session === void 0 && workspace === void 0) return void 0;
	const path = runtime.sessions.get(session ?? "")?.cwd ?? workspacesOf(runtime).find(({ id, sessionIds }) => session === void 0 ? id === workspace : sessionIds.includes(session))?.path ?? (session && (await storedSession(runtime.ctx, session)?.catch(() => void 0))?.session.cwd);
	if (!path) throw new UserError("That session or workspace no longer exists.", "该会话或工作区已不存在。");
	return realFolder(path);
}
/** The open session that a call names. */
const openSessionOf = ({ runtime, session = "" }) => runtime.sessions.get(session);
/** The user as the journal's caller, under the sandbox of the session that they are looking at. */
function callerOf(request) {
	const { runtime, cwd, language, personal } = request;
	if (!cwd) throw new UserError("Choose a workspace first.", "请先选择工作区。");
	return {
		...openSessionOf(request)?.caller() ?? runtime.caller(cwd),
		language,
		personal,
		session: void 0
	};
}
/** The user as the caller of what concerns no workspace. */
const homeCallerOf = ({ runtime, language }) => ({
	...runtime.caller(runtime.store.dshHome),
	language
});
/** Whether the host can show this session. */
const isListedSession = (runtime, id) => !!id && workspacesOf(runtime).some(({ sessionIds }) => sessionIds.includes(id));
/** The browser is another program, so its arguments are checked. */
function method(entries, run) {
	return async (request, args) => run(request, parse$1(object(entries), args));
}
/** A method that changes something. Open pages are told at once, also if it failed half way. */
const changing = (entries, run) => method(entries, async (request, args) => {
	try {
		return await run(request, args);
	} finally {
		request.runtime.changed();
	}
});
/** Schemas of optional arguments. */
const text = optional(string());
/** An optional yes or no. */
const flag = optional(boolean());
//#endregion
//#region src/hosts/dsh/browser/care.ts
/** The pages' calls for problems, restoring and backups. */
const CARE_METHODS = {
	problems: method({ limit: number() }, async (request, { limit }) => {
		const caller = callerOf(request);
		const { problems: all } = await checkJournal(caller);
		const { vanished } = await journalStatus(caller, false);
		const scope = await openScope(caller, openJournal(caller));
		const { catalog, listing } = scope.snapshot;
		const { disputes } = catalog.corrections;
		const told = new Set([...vanished.map((entry) => showVanished([entry])), ...disputes.map(showDispute)].map((words) => words[caller.language]));
		const problems = all.filter(({ message }) => !told.has(message)).toSorted((a, b) => a.level.localeCompare(b.level) || Number(!a.fixable) - Number(!b.fixable));
		const versions = (ids) => Promise.all(ids.flatMap((id) => scope.journal.cache.entry(id, listing) ?? []).map(async (entry) => withHandle(await present(entry, scope))));
		return {
			vanished,
			disputes: await Promise.all(disputes.map(versions)),
			problems: problems.slice(0, limit),
			total: problems.length,
			fixable: problems.filter((problem) => problem.fixable).length,
			hasPossibleSecrets: problems.some(({ message }) => message.includes("--secrets keep"))
		};
	}),
	/** Gives the files that it changed. */
	repair: changing({}, async (request) => (await checkJournal(callerOf(request), true)).repaired),
	keepPossibleSecrets: changing({}, (request) => keepPossibleSecrets(callerOf(request))),
	restore: changing({
		ids: optional(array(string())),
		from: text
	}, (request, chosen) => restore(callerOf(request), chosen)),
	forgetVanished: changing({ id: string() }, async (request, { id }) => {
		const caller = callerOf(request);
		if (!(await journalStatus(caller, false)).vanished.some((entry) => entry.id === id)) throw new UserError(`${id} is back, so nothing was forgotten.`, `${id} 已恢复，未遗忘任何内容。`);
		await forget(caller, id);
	}),
	backups: method({}, ({ runtime }) => backupSummaries(runtime.store.home)),
	discardBackup: changing({ name: string() }, ({ runtime }, { name }) => discardBackup(runtime.store.home, name))
};
//#endregion
//#region src/hosts/dsh/browser/entries.ts
const handles = pipe(array(string()), maxLength(LIMITS.replaced));
/** A correction is written from the text that holds now, and into that entry's journal. */
function requireCorrectable(old) {
	const outdated = old.find(({ entry }) => entry.replacedBy || entry.forgotten);
	if (outdated) throw new UserError(`Nothing was stored: ${outdated.prefix}${outdated.id} was replaced or forgotten meanwhile.`, `未保存任何内容：${outdated.prefix}${outdated.id} 在此期间已被取代或遗忘。`);
	if (old.some(({ prefix }) => prefix !== old[0].prefix)) throw new UserError("Entries of different journals cannot be merged.", "不同日志中的条目无法合并。");
}
/** The pages' calls about single entries. */
const ENTRY_METHODS = {
	/** Each entry as it is now, or `null` where it is gone. */
	entries: method({ handles }, (request, given) => {
		const caller = {
			...callerOf(request),
			personal: false
		};
		return Promise.all(given.handles.map(async (handle) => {
			const found = await findHeld(caller, handle);
			if (!found) return null;
			const { hits, problems } = await queryJournal(caller, { query: found.prefix + found.id });
			const entry = withHandle(hits[0]);
			return {
				entry,
				problems,
				canOpenSession: isListedSession(request.runtime, entry.session)
			};
		}));
	}),
	/** `target` is an id, a day or a path within the journal of that name, or else the workspace's. */
	links: method({
		target: string(),
		journal: text,
		limit: number()
	}, async (request, { target, journal, limit }) => {
		const caller = {
			...callerOf(request),
			personal: false
		};
		const links = await linksOf(journal ? {
			...callerOfJournal(caller, journal),
			readOnly: true
		} : caller, { target });
		const page = (citers) => ({
			total: citers.length,
			shown: citers.slice(0, limit).map((citer) => ({
				...withHandle(withPrefix(citer, journal ? `${journal}:` : "")),
				body: "",
				preface: void 0
			}))
		});
		return {
			...links,
			incoming: page(links.incoming),
			ambiguous: page(links.ambiguous)
		};
	}),
	/** A possible secret is no failure: the editor asks what to do with it. */
	write: changing({
		title: string(),
		body: string(),
		replaces: handles,
		keep: boolean(),
		date: text,
		secrets: optional(picklist(SECRET_CHOICES))
	}, async (request, entry) => {
		const caller = callerOf(request);
		const old = await Promise.all(entry.replaces.map((handle) => requireHeld(caller, handle)));
		requireCorrectable(old);
		const { there = caller, prefix = "" } = old[0] ?? {};
		try {
			const written = await record$1(there, {
				...entry,
				replaces: old.map(({ id }) => id).join()
			});
			return {
				...written,
				entry: withHandle(there.personal ? written.entry : withPrefix(written.entry, prefix))
			};
		} catch (error) {
			if (error instanceof PossibleSecrets) return { question: error.words[request.language] };
			throw error;
		}
	}),
	keep: changing({
		handles: array(string()),
		keep: boolean()
	}, async (request, given) => {
		for (const handle of given.handles) {
			const { there, id } = await requireHeld(callerOf(request), handle);
			await setKept(there, id, given.keep);
		}
	}),
	previewForget: method({ handle: string() }, async (request, { handle }) => {
		const { there, id } = await requireHeld(callerOf(request), handle);
		return (await previewForget(there, id)).versions;
	}),
	forget: changing({
		handle: string(),
		versions: flag
	}, async (request, { handle, versions }) => {
		const { there, id } = await requireHeld(callerOf(request), handle);
		return forget(there, id, { versions });
	}),
	/** For the card of a call that has no data, since its arguments hold what the journal would have masked. */
	masked: method({ texts: array(pipe(string(), maxLength(LIMITS.body))) }, (_, { texts }) => texts.map((one) => mask(one)))
};
//#endregion
//#region src/hosts/dsh/browser/sync.ts
/** The option that a refusal names, for each answer that lets the sync go on. */
const OPTIONS = {
	merge: "--merge",
	secrets: "--secrets keep"
};
/** By the journal's folder. */
const runs = /* @__PURE__ */ new Map();
/** Differs after each sync that reached the remote, whichever program made it. */
const trackingSignature = (dir) => signatureAt(join(dir, ".git", TRACKING));
function folderOfJournal(request) {
	try {
		return placeFor(callerOf(request)).dir;
	} catch {
		return "";
	}
}
/** Nothing once a later sync from elsewhere has outdated it. */
function lastSync(request) {
	const dir = folderOfJournal(request);
	const run = runs.get(dir);
	if (!run || run.end && run.end.tracking !== trackingSignature(dir)) return void 0;
	const { startedAt, end } = run;
	if (!end?.failed) return {
		startedAt,
		report: end?.words[request.language]
	};
	const answer = ["merge", "secrets"].find((name) => end.words.en.includes(OPTIONS[name]));
	return {
		startedAt,
		failure: end.words[request.language].replace(/(?<!\/)daybook sync /g, "/daybook sync "),
		answer
	};
}
/** The pages' calls for sync. */
const SYNC_METHODS = {
	/** Starts one, and returns at once. With `answer`, it repeats the last one. */
	sync: changing({
		remote: text,
		answer: optional(picklist(["merge", "secrets"]))
	}, (request, { remote, answer }) => {
		const caller = callerOf(request);
		const { dir } = placeFor(caller);
		const last = runs.get(dir);
		if (last && !last.end) return;
		const agreed = answer === "merge" ? { merge: true } : { secrets: "keep" };
		const run = answer && last ? {
			startedAt: Date.now(),
			remote: last.remote,
			options: {
				...last.options,
				...agreed
			}
		} : {
			startedAt: Date.now(),
			remote: remote?.trim() || void 0,
			options: {}
		};
		runs.set(dir, run);
		const finish = (failed, words) => {
			run.end = {
				failed,
				words,
				tracking: trackingSignature(dir)
			};
			request.runtime.changed();
		};
		request.runtime.problems.attemptAsync("browser", () => syncJournal(caller, run.remote, run.options).then((result) => finish(false, showSync(result)), (error) => finish(true, explain(error))));
	}),
	dismissSync: changing({}, (request) => {
		const dir = folderOfJournal(request);
		if (runs.get(dir)?.end) runs.delete(dir);
	})
};
//#endregion
//#region src/hosts/dsh/browser/journal.ts
const amount = (most) => pipe(number(), integer(), minValue(0), maxValue(most));
const PREVIEW = 240;
const MOST_LISTED = 2e3;
function countsOf(scopes) {
	const counts = /* @__PURE__ */ new Map();
	for (const [date, count] of scopes.flatMap(({ snapshot }) => snapshot.catalog.counts)) counts.set(date, (counts.get(date) ?? 0) + count);
	return [...counts].toSorted(([a], [b]) => a.localeCompare(b));
}
const moment = ({ date, time }) => `${date} ${time ?? ""}`;
/** A list of all journals gives each its share of a page, and a timeline needs them in one order. */
async function listTogether(caller, query) {
	const { offset = 0, limit } = query;
	const journals = knownJournals(caller.home).length + 2;
	const result = await queryJournal(caller, {
		...query,
		offset: 0,
		limit: (offset + limit) * journals
	});
	const hits = result.hits.toSorted((a, b) => moment(b).localeCompare(moment(a)));
	return {
		...result,
		offset,
		hits: hits.slice(offset, offset + limit)
	};
}
/** The pages' calls for searching and listing. */
const JOURNAL_METHODS = {
	/** The journal's state. What has a view of its own is left out of `problems`. */
	overview: method({}, async (request) => {
		const caller = callerOf(request);
		const status$1 = await status(caller);
		const disputes = (status$1.entries > 0 ? (await openJournal(caller).cache.recentSnapshot()).catalog : void 0)?.corrections.disputes ?? [];
		const told = [
			showVanished(status$1.vanished),
			status$1.backup && showLost(status$1.backup),
			...disputes.map(showDispute)
		];
		return {
			...status$1,
			problems: status$1.problems.filter((problem) => !told.some((words) => words?.[caller.language] === problem)),
			disputes: disputes.length,
			sync: lastSync(request)
		};
	}),
	/** How many entries each day has, in this journal, in all, or in the one that is named. */
	calendar: method({ scope: text }, async (request, { scope }) => {
		const caller = callerOf(request);
		const all = scope ? (await allScopes(caller)).scopes : [await openScope(caller, journalFor(caller), void 0, true)];
		return {
			counts: countsOf(all.filter(({ name }) => !scope || scope === "all" || name === scope)),
			journals: all.flatMap(({ name }) => name ?? []),
			today: localNow(caller).date
		};
	}),
	/** Readies the search index while the user is still reading the timeline. */
	prepare: method({}, async (request) => {
		const journal = openJournal(callerOf(request));
		await journal.cache.index(await journal.cache.recentSnapshot());
	}),
	query: method({
		query: text,
		since: text,
		until: text,
		scope: text,
		by: text,
		in: optional(array(picklist(SOURCE_NAMES))),
		offset: optional(amount(1e7)),
		limit: amount(MOST_LISTED)
	}, async (request, given) => {
		const query = {
			...given,
			typing: true,
			newestFirst: true
		};
		const result = await (given.scope === "all" && !given.query?.trim() ? listTogether : queryJournal)(callerOf(request), query);
		const brief = (hit) => ({
			...hit,
			body: clip(hit.body, PREVIEW),
			preface: void 0
		});
		return {
			...result,
			hits: result.hits.map(withHandle).map(brief)
		};
	}),
	/** An excerpt with what surrounds it. */
	excerpt: method({ id: string() }, async (request, { id }) => {
		const excerpt = (await queryJournal({
			...callerOf(request),
			personal: false
		}, { query: id })).excerpts[0];
		return {
			excerpt,
			canOpenSession: isListedSession(request.runtime, excerpt.session)
		};
	}),
	/** The standing decisions that a session here is told, in the briefing's order. */
	standing: method({}, async (request) => {
		const caller = callerOf(request);
		const scopes = await nearScopes(caller, journalFor(caller));
		const own = scopes.find(({ prefix }) => !prefix);
		const goneFiles = own && goneFilesIn(own.journal.place);
		const decisions = [];
		for (const { entry, tokens, briefed } of await standingDecisions(caller, scopes)) {
			const whole = !entry.journal && own?.journal.cache.entry(entry.id, own.snapshot.listing);
			const gone = whole ? await goneFiles(whole) : [];
			decisions.push({
				entry: withHandle({
					...entry,
					...gone.length > 0 && { goneFiles: gone }
				}),
				tokens,
				briefed
			});
		}
		return {
			decisions,
			budget: caller.settings["journal.standingTokens"],
			today: localNow(caller).date
		};
	}),
	init: changing({
		enabled: boolean(),
		empty: flag
	}, (request, { enabled, empty }) => start(callerOf(request), enabled, { empty }))
};
//#endregion
//#region src/hosts/dsh/browser/notes.ts
/** An entry in a note: its id, the rest of its line, and the lines indented under it. */
const ENTRY_LINES = new RegExp(String.raw`((?:personal:)?${ID_PATTERN}) .*(?:\n {2}.*)*`, "g");
const FORGOTTEN = words("[forgotten since]", "[此后已遗忘]");
/** The `date` style's line travels in the host's snapshot of its contexts, not in a note. */
function dateLineIn(message) {
	const text = "sections" in message.source && message.source.sections.find(({ name }) => name === "daybook:date") && findDateLine(textOf(message.content));
	return text ? {
		kind: "clock",
		key: "date",
		text
	} : void 0;
}
async function forgottenIn(caller, texts) {
	const ids = new Set(texts.flatMap((text) => text.match(new RegExp(`(?:personal:)?${ID_PATTERN}`, "g")) ?? []));
	for (const id of ids) if (!(await findHeld(caller, id).catch(() => void 0))?.entry.forgotten) ids.delete(id);
	return ids;
}
/** A session's notes, less the words of forgotten entries. They come from the log, so a compaction removes none. */
const notes = method({}, async (request) => {
	const { runtime, session = "", language } = request;
	const open = runtime.sessions.get(session);
	const sent = (open ? await readLog(runtime.ctx, open.agent.session) : (await storedSession(runtime.ctx, session))?.events ?? []).flatMap((event) => {
		const note = event.type === "user/message" && (noteIn(event.data) ?? dateLineIn(event.data));
		return note ? [{
			...note,
			seq: event.seq,
			time: event.time,
			tokens: estimateTokens(note.text)
		}] : [];
	});
	const forgotten = await forgottenIn(callerOf(request), sent.map((note) => note.text));
	return sent.map((note) => ({
		...note,
		text: note.text.replace(ENTRY_LINES, (lines, id) => forgotten.has(id) ? `${id} ${FORGOTTEN[language]}` : lines)
	}));
});
//#endregion
//#region src/hosts/dsh/browser/settings.ts
/** Reads no day file, so it is cheap enough to ask again and again. */
function journalStateOf(request) {
	try {
		const caller = callerOf(request);
		const place = placeFor(caller);
		const problems = [place.problem, commitFailure(journalAt(place, caller.caches))].flatMap((problem) => problem?.[request.language] ?? []);
		return {
			consent: place.consent,
			dir: place.dir,
			problems
		};
	} catch (error) {
		return { problems: [explain(error)[request.language]] };
	}
}
/** Each registered workspace with its journal. Those of one name are told apart by their paths. */
function workspaceStates(request) {
	const { store } = request.runtime;
	const workspaces = workspacesOf(request.runtime).map(({ id, path, title }) => ({
		id,
		path,
		title: title || basename(path)
	}));
	const global = store.resolve().problems.map((problem) => problem.en);
	return workspaces.map(({ id, path, title }) => {
		const cwd = realFolder(path);
		const own = store.resolve(cwd).problems.filter((problem) => !global.includes(problem.en));
		const state = journalStateOf({
			...request,
			cwd,
			session: void 0
		});
		return {
			id,
			title: workspaces.some((other) => other.id !== id && other.title === title) ? `${title} (${path})` : title,
			...state,
			problems: [...state.problems, ...own.map((problem) => problem[request.language])]
		};
	});
}
/** A change answers with this, and the settings say when they were read, so that a page knows which is newer. */
const instant = () => performance.timeOrigin + performance.now();
/** The pages' calls for reading and changing settings. */
const SETTINGS_METHODS = {
	settings: method({}, (request) => {
		const { runtime, cwd, language, browserLanguage } = request;
		const { store, ctx } = runtime;
		const { settings, own } = store.resolve(cwd);
		return {
			readAt: instant(),
			settings,
			own,
			/** What a workspace gets where it sets nothing. */
			inherited: cwd ? store.resolve().settings : void 0,
			/** What each workspace sets for itself, which a global change leaves as it is. */
			exceptions: cwd ? [] : store.workspaces.map((path) => ({
				path,
				own: store.resolve(path).own
			})),
			language: settings.language === "auto" ? browserLanguage : settings.language,
			hostHasClock: !!optionalService(ctx, "agentPresets")?.acquireScope,
			workspaces: workspaceStates(request),
			problems: problemsIn(runtime).map((problem) => problem[language]),
			predecessors: mountedPredecessors(runtime)
		};
	}),
	change: changing({
		key: picklist(Object.keys(SCHEMA.entries)),
		value: nullable(union([
			string(),
			number(),
			boolean()
		]))
	}, async (request, { key, value }) => {
		const { runtime: { store }, cwd } = request;
		const [expected, shown] = [expectedInstead(key, value ?? void 0), clip(String(value), 80)];
		if (expected) throw new UserError(`"${shown}" was not saved: use ${expected.en}.`, `“${shown}”未保存，应为${expected.zh}。`);
		await (cwd && typeof value === "boolean" ? store.switchIn(cwd, key, value) : store.change(cwd, { [key]: value }));
		if ([
			"enabled",
			"journal.enabled",
			"journal.sessions"
		].includes(key)) await sweepStores(homeCallerOf(request));
		return instant();
	}),
	/** Without a workspace, every skill that any workspace has. */
	skills: method({}, async ({ runtime, cwd }) => {
		const found = /* @__PURE__ */ new Map();
		for (const folder of cwd ? [cwd] : [void 0, ...workspacesOf(runtime).map(({ path }) => path)]) for (const { name, description } of await listSkills(runtime.ctx, folder)) if (!found.has(name)) found.set(name, {
			description,
			cwd: folder
		});
		for (const { name } of runtime.store.resolve(cwd).settings["pins.skills"]) if (!found.has(name)) found.set(name, {
			description: "",
			cwd
		});
		return Promise.all([...found].map(async ([name, { description, ...view }]) => ({
			name,
			description,
			...await skillCost(runtime, name, view)
		})));
	}),
	pin: changing({
		name: string(),
		mode: picklist([
			...PIN_MODES,
			"off",
			"inherit"
		])
	}, async ({ runtime: { store }, cwd }, { name, mode }) => {
		if (mode === "off") await unpinSkill(store, cwd, name);
		else if (mode !== "inherit") await pinSkill(store, cwd, {
			name,
			mode
		});
		else if (cwd) await inheritPin(store, cwd, name);
		return instant();
	}),
	session: method({}, async (request) => {
		const { runtime, cwd, language } = request;
		const open = openSessionOf(request);
		const { settings, own } = runtime.store.resolve(cwd);
		const shown = settings.enabled && settings["pins.enabled"];
		const journal = journalStateOf(request);
		return {
			settings,
			own,
			...journal,
			syncs: [false, true].flatMap((personal) => lastSync({
				...request,
				personal
			}) ?? []),
			reply: open?.unseenReply(),
			problems: [...problemsIn(runtime, cwd).map((problem) => problem[language]), ...journal.problems],
			pins: await pinStatuses(runtime, shown ? settings["pins.skills"] : [], {
				cwd,
				agent: open?.agent
			})
		};
	}),
	migrate: changing({ apply: boolean() }, async ({ runtime, language }, { apply }) => showMigration(await migrate(runtime.store, runtime.profile, {
		apply,
		now: Date.now(),
		language
	}), language))
};
//#endregion
//#region src/hosts/dsh/browser/sources.ts
const path = string();
const session = string();
/** The pages' calls for what is searched beside entries. */
const SOURCE_METHODS = {
	documents: method({}, (request) => documentsStatus(callerOf(request))),
	addDocuments: changing({ path }, (request, given) => addDocuments(callerOf(request), given.path)),
	removeDocuments: changing({ path }, (request, given) => removeDocuments(callerOf(request), given.path)),
	sessions: method({}, async (request) => {
		const caller = callerOf(request);
		const coverage = await chooseSessions(caller);
		return {
			coverage,
			leftOut: coverage.state === "on" ? await leftOutSessions(caller) : []
		};
	}),
	searchSessions: changing({}, (request) => chooseSessions(callerOf(request), "on")),
	leaveOut: changing({ session }, (request, given) => leaveOutSession(callerOf(request), given.session)),
	takeBack: changing({ session }, (request, given) => takeBackSession(callerOf(request), given.session)),
	agents: method({}, (request) => agentStatuses(homeCallerOf(request))),
	connect: changing({
		agent: picklist(AGENT_NAMES),
		remove: boolean(),
		preview: boolean()
	}, async (request, { agent, ...options }) => showConnect(await connectAgent(homeCallerOf(request), agent, options), request.language))
};
//#endregion
//#region src/hosts/dsh/browser/watch.ts
/** Under the minute after which proxies drop a request. */
const POLL_MS = 5e4;
const CHECK_MS = 500;
/** Differs whenever the settings file has changed. */
function settingsSignature({ store }) {
	try {
		return signatureAt(store.path);
	} catch (error) {
		return String(error);
	}
}
async function journalFacts(request) {
	const state = [journalStateOf(request), lastSync(request)];
	if (state[0].consent !== "enabled") return state;
	const { place, cache } = journalFor(callerOf(request));
	return [
		state,
		(await cache.recentSnapshot()).signature,
		trackingSignature(place.dir)
	];
}
async function factsOf(request, topic) {
	const { runtime } = request;
	const [subject, session = ""] = topic.split(" ");
	const settings = settingsSignature(runtime);
	const host = [
		settings,
		runtime.skillsVersion,
		problemsIn(runtime)
	];
	if (subject === "settings") return [
		host,
		runtime.changeCount,
		workspaceStates(request)
	];
	const open = openSessionOf({
		runtime,
		session
	});
	const here = {
		...request,
		session,
		cwd: await folderOf(runtime, { session })
	};
	const both = [here, {
		...here,
		personal: true
	}];
	if (subject === "session") return [
		host,
		journalStateOf(here),
		both.map(lastSync),
		open?.unseenReply()
	];
	const near = [
		settings,
		runtime.changeCount,
		await Promise.all(both.map(journalFacts))
	];
	if (subject === "journal") return near;
	if (subject === "journals") return [near, (await allScopes(callerOf(here))).scopes.map(({ snapshot }) => snapshot.signature)];
	return [
		near,
		open?.notesSent(),
		open?.settings()["clock.style"] === "date" && open.agent.session.seq
	];
}
/** Answers with each topic's signature once one differs from the `known` one, or when the poll runs out. */
const watch = method({
	known: pipe(record(string(), string()), maxEntries(20)),
	timeZone: string(),
	inFront: flag
}, async (request, { known, timeZone, inFront }) => {
	const { runtime, signal } = request;
	if (inFront) await runtime.remember({
		language: request.browserLanguage,
		timeZone
	});
	for (const deadline = performance.now() + POLL_MS;;) {
		const version = runtime.changeCount;
		const signatures = {};
		for (const topic of Object.keys(known)) signatures[topic] = hash("md5", JSON.stringify([await factsOf(request, topic).catch(String)]));
		if (Object.keys(known).some((topic) => known[topic] !== signatures[topic]) || signal.aborted || performance.now() > deadline) return {
			signatures,
			language: runtime.store.resolve().settings.language,
			settings: settingsSignature(runtime)
		};
		if (version === runtime.changeCount) await runtime.nextChange(CHECK_MS, signal);
	}
});
//#endregion
//#region src/hosts/dsh/browser/serve.ts
const METHODS = {
	...SETTINGS_METHODS,
	...JOURNAL_METHODS,
	...ENTRY_METHODS,
	...CARE_METHODS,
	...SYNC_METHODS,
	...SOURCE_METHODS,
	notes,
	watch
};
const ENVELOPE = object({
	method: picklist(Object.keys(METHODS)),
	args: optional(unknown(), {}),
	language: optional(picklist(["en", "zh"]), "en"),
	session: optional(string()),
	workspace: optional(string()),
	personal: optional(boolean())
});
/** Checks one request of the pages, and runs its method. */
async function answerBrowser(runtime, payload, aborted) {
	let language = "en";
	try {
		const { method, args, ...given } = parse$1(ENVELOPE, payload);
		const chosen = runtime.store.resolve().settings.language;
		language = chosen === "auto" ? given.language : chosen;
		const cwd = await folderOf(runtime, given);
		const signal = AbortSignal.any([aborted, runtime.stopped]);
		const data = await METHODS[method]({
			...given,
			runtime,
			language,
			browserLanguage: given.language,
			signal,
			cwd
		}, args);
		return JSON.parse(JSON.stringify({ data }));
	} catch (error) {
		return {
			error: explain(error)[language],
			settings: settingsSignature(runtime)
		};
	}
}
//#endregion
export { answerBrowser };
