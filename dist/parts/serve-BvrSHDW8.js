import { F as stampAt, L as UserError, S as clip, d as PIN_MODES, f as isOneOf, w as estimateTokens, z as explain } from "./layers-CsWKy3Xl.js";
import { m as placeFor, n as commitFailure, p as openJournal, v as requireId, x as journalAt } from "./history-Ci0818PY.js";
import { r as realFolder } from "./store-DQrvRcvp.js";
import { n as listSkills, p as optionalService, u as eventsOf } from "./skills-Cmu8YhJG.js";
import { r as noteIn } from "./messages-CRtrH8sG.js";
import { n as localNow } from "./caller-KuVyD5vG.js";
import { t as linksOf } from "./links-BLKPXuLm.js";
import { n as queryJournal } from "./query-CmfbEF7V.js";
import { t as initJournal } from "./init-Dd0o2fIC.js";
import { t as writeEntry } from "./write-DSRMAwSR.js";
import { t as checkJournal } from "./check-2sNVc0wO.js";
import { t as forgetEntry } from "./forget-kUFk8sKM.js";
import { t as keepEntry } from "./keep-BRcymfGv.js";
import { t as TRACKING } from "./unsynced-BB1_U-si.js";
import { t as journalStatus } from "./status-BFkGmk3Z.js";
import { t as syncJournal } from "./sync-D24VDfVF.js";
import { c as unpinSkill, i as skillCost, n as pinStatuses, o as inheritPin, r as problemsIn, s as pinSkill, t as mountedPredecessors } from "./status-DWLVxRtf.js";
import { n as showMigration, t as migrate } from "./migrate-D-cuy_IW.js";
import { basename, join } from "node:path";
import { hash } from "node:crypto";
import * as v from "valibot";
//#region src/host/browser/request.ts
const workspacesOf = ({ ctx }) => optionalService(ctx, "workspaceRegistry")?.list() ?? [];
const storedSession = ({ ctx }, id) => optionalService(ctx, "sessionQuery")?.readSession(id);
async function folderOf(runtime, { session, workspace }) {
	if (session === void 0 && workspace === void 0) return void 0;
	const path = runtime.companions.get(session ?? "")?.cwd ?? workspacesOf(runtime).find(({ id, sessionIds }) => session === void 0 ? id === workspace : sessionIds.includes(session))?.path ?? (session && (await storedSession(runtime, session)?.catch(() => void 0))?.session.cwd);
	if (!path) throw new UserError("That session or workspace no longer exists.", "该会话或工作区已不存在。");
	return realFolder(path);
}
function callerOf({ runtime, cwd, companion, language }) {
	if (!cwd) throw new UserError("Choose a workspace first.", "请先选择工作区。");
	return {
		...companion?.caller() ?? runtime.caller(cwd),
		language,
		session: void 0
	};
}
/** The browser is another program, so its arguments are checked. */
function method(entries, run) {
	return async (request, args) => run(request, v.parse(v.object(entries), args));
}
//#endregion
//#region src/host/browser/journal.ts
const text = v.optional(v.string());
const amount = (most) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const EXCERPT = 240;
const MOST_SHOWN = 200;
const JOURNAL_METHODS = {
	overview: method({}, async (request) => {
		const caller = callerOf(request);
		const status = await journalStatus(caller);
		return {
			status,
			counts: status.standing === "enabled" ? (await openJournal(caller).recentLook()).catalog.counts : [],
			today: localNow(caller).date
		};
	}),
	/** Readies the search index while the user is still reading the timeline. */
	prepare: method({}, async (request) => {
		const journal = openJournal(callerOf(request));
		await journal.index(await journal.recentLook());
	}),
	query: method({
		query: text,
		since: text,
		until: text,
		offset: v.optional(amount(1e7)),
		limit: amount(MOST_SHOWN)
	}, async (request, query) => {
		const result = await queryJournal(callerOf(request), {
			...query,
			typing: true,
			newestFirst: true
		});
		return {
			...result,
			hits: result.hits.map((hit) => ({
				...hit,
				body: clip(hit.body, EXCERPT),
				preface: void 0
			}))
		};
	}),
	entry: method({ id: v.string() }, async (request, { id }) => {
		const { hits, problems } = await queryJournal(callerOf(request), { query: requireId(id) });
		return {
			entry: hits[0],
			problems
		};
	}),
	links: method({ target: v.string() }, async (request, { target }) => {
		const links = await linksOf(callerOf(request), { target });
		return {
			...links,
			incoming: links.incoming.slice(0, MOST_SHOWN).map((citer) => ({
				...citer,
				body: ""
			})),
			citers: links.incoming.length,
			ambiguous: []
		};
	}),
	check: method({ fix: v.boolean() }, async (request, { fix }) => {
		const { problems, repaired } = await checkJournal(callerOf(request), fix);
		return {
			problems: problems.toSorted((a, b) => a.level.localeCompare(b.level)).slice(0, MOST_SHOWN),
			total: problems.length,
			fixable: problems.filter((problem) => problem.fixable).length,
			repaired
		};
	}),
	/** From the log, so notes that a compaction has removed are still shown. */
	notes: method({}, async ({ runtime, companion, session = "" }) => {
		return (companion ? eventsOf(companion.agent.session) : (await storedSession(runtime, session))?.events ?? []).flatMap((event) => {
			const note = event.type === "user/message" && noteIn(event.data);
			return note ? [{
				kind: note.kind,
				text: note.text,
				seq: event.seq,
				time: event.time,
				tokens: estimateTokens(note.text)
			}] : [];
		});
	}),
	init: method({ enabled: v.boolean() }, (request, { enabled }) => initJournal(callerOf(request), enabled)),
	write: method({
		title: v.string(),
		body: v.string(),
		replaces: text,
		keep: v.boolean()
	}, (request, entry) => writeEntry(callerOf(request), entry)),
	keep: method({
		id: v.string(),
		keep: v.boolean()
	}, (request, { id, keep }) => keepEntry(callerOf(request), id, keep)),
	forget: method({ id: v.string() }, (request, { id }) => forgetEntry(callerOf(request), id)),
	sync: method({ remote: text }, (request, { remote }) => syncJournal(callerOf(request), remote?.trim() || void 0))
};
//#endregion
//#region src/host/browser/settings.ts
/** Reads no day file, so it is cheap enough to ask again and again. */
function standingOf(request) {
	try {
		const caller = callerOf(request);
		const place = placeFor(caller);
		const problems = [place.problem, commitFailure(journalAt(place, caller.home))].flatMap((problem) => problem?.[request.language] ?? []);
		return {
			standing: place.standing,
			dir: place.dir,
			problems
		};
	} catch (error) {
		return { problems: [explain(error)[request.language]] };
	}
}
const workspaceStandings = (request) => workspacesOf(request.runtime).map(({ id, path, title }) => {
	const cwd = realFolder(path);
	const global = request.runtime.store.resolve().problems.map((problem) => problem.en);
	const own = request.runtime.store.resolve(cwd).problems.filter((problem) => !global.includes(problem.en));
	const standing = standingOf({
		...request,
		cwd,
		companion: void 0
	});
	return {
		id,
		title: title || basename(path),
		...standing,
		problems: [...standing.problems, ...own.map((problem) => problem[request.language])]
	};
});
const SETTINGS_METHODS = {
	settings: method({}, (request) => {
		const { runtime, cwd, language } = request;
		const { settings, own } = runtime.store.resolve(cwd);
		return {
			settings,
			own,
			zone: runtime.store.zone(settings),
			language: runtime.store.language(settings),
			workspaces: workspaceStandings(request),
			problems: problemsIn(runtime).map((problem) => problem[language]),
			predecessors: mountedPredecessors(runtime)
		};
	}),
	change: method({
		key: v.string(),
		value: v.nullable(v.union([
			v.string(),
			v.number(),
			v.boolean()
		]))
	}, ({ runtime, cwd }, { key, value }) => runtime.store.change(cwd, { [key]: value })),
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
	pin: method({
		name: v.string(),
		mode: v.picklist([
			...PIN_MODES,
			"off",
			"inherit"
		])
	}, ({ runtime: { store }, cwd }, { name, mode }) => {
		if (mode === "inherit") return cwd ? inheritPin(store, cwd, name) : void 0;
		return mode === "off" ? unpinSkill(store, cwd, name) : pinSkill(store, cwd, {
			name,
			mode
		});
	}),
	session: method({}, async (request) => {
		const { runtime, cwd, companion, language } = request;
		const { settings } = runtime.store.resolve(cwd);
		const shown = settings.enabled && settings["pins.enabled"];
		const journal = standingOf(request);
		return {
			settings,
			...journal,
			reply: companion?.unseenReply,
			problems: [...problemsIn(runtime, cwd).map((problem) => problem[language]), ...journal.problems],
			pins: await pinStatuses(runtime, shown ? settings["pins.skills"] : [], {
				cwd,
				agent: companion?.agent
			})
		};
	}),
	migrate: method({ apply: v.boolean() }, async ({ runtime, language }, { apply }) => showMigration(await migrate(runtime.store, runtime.profile, {
		apply,
		now: Date.now(),
		language
	}), language))
};
//#endregion
//#region src/host/browser/watch.ts
/** Under the minute after which proxies drop a request. */
const POLL_MS = 5e4;
const CHECK_MS = 500;
/** A large journal is checked less often, so that an idle page takes at most this share of a core. */
const LOAD = .02;
async function factsOf(request, topic, held) {
	const { runtime } = request;
	const [kind, session = ""] = topic.split(" ");
	const shared = [
		stampAt(runtime.store.path),
		runtime.skillsVersion,
		problemsIn(runtime)
	];
	if (kind === "settings") return [shared, workspaceStandings(request)];
	const companion = runtime.companions.get(session);
	if (kind === "notes") return companion?.history.notesSent;
	const here = {
		...request,
		companion,
		cwd: await folderOf(runtime, { session })
	};
	const standing = standingOf(here);
	if (kind === "session") return [
		shared,
		standing,
		companion?.unseenReply
	];
	if (standing.standing !== "enabled") return standing;
	const journal = openJournal(callerOf(here));
	held.add(journal);
	return [
		standing,
		(await journal.look()).stamp,
		stampAt(join(journal.place.dir, ".git", TRACKING))
	];
}
const watch = method({
	known: v.pipe(v.record(v.string(), v.string()), v.maxEntries(20)),
	timeZone: v.string()
}, async (request, { known, timeZone }) => {
	const { runtime, signal } = request;
	const held = /* @__PURE__ */ new Set();
	if (Object.values(known).every((stamp) => !stamp)) await runtime.remember({
		language: request.browserLanguage,
		timeZone
	});
	for (const deadline = performance.now() + POLL_MS;;) {
		const [started, version] = [performance.now(), runtime.changeCount];
		const stamps = {};
		for (const topic of Object.keys(known)) stamps[topic] = hash("md5", JSON.stringify([await factsOf(request, topic, held).catch(String)]));
		if (Object.keys(known).some((topic) => known[topic] !== stamps[topic]) || signal.aborted || performance.now() > deadline) return {
			stamps,
			language: runtime.store.resolve().settings.language
		};
		if (version === runtime.changeCount) await runtime.nextChange(Math.max(CHECK_MS, Math.min(5e3, (performance.now() - started) / LOAD)), signal);
	}
});
//#endregion
//#region src/host/browser/serve.ts
const METHODS = {
	...SETTINGS_METHODS,
	...JOURNAL_METHODS,
	watch
};
const CHANGING = [
	"change",
	"pin",
	"migrate",
	"init",
	"write",
	"keep",
	"forget",
	"sync",
	"check"
];
const ENVELOPE = v.object({
	method: v.picklist(Object.keys(METHODS)),
	args: v.optional(v.unknown(), {}),
	language: v.optional(v.picklist(["en", "zh"]), "en"),
	session: v.optional(v.string()),
	workspace: v.optional(v.string())
});
async function answerBrowser(runtime, payload, aborted) {
	let language = "en";
	try {
		const { method, args, ...given } = v.parse(ENVELOPE, payload);
		const chosen = runtime.store.resolve().settings.language;
		language = chosen === "auto" ? given.language : chosen;
		const cwd = await folderOf(runtime, given);
		const companion = runtime.companions.get(given.session ?? "");
		const signal = AbortSignal.any([aborted, runtime.stopped]);
		const data = await METHODS[method]({
			...given,
			runtime,
			language,
			browserLanguage: given.language,
			signal,
			cwd,
			companion
		}, args);
		if (isOneOf(CHANGING, method)) runtime.changed();
		return JSON.parse(JSON.stringify({ data }));
	} catch (error) {
		return { error: explain(error)[language] };
	}
}
//#endregion
export { answerBrowser };
