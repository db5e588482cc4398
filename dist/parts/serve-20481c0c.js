import { BODY_LABEL, ID_PATTERN, LIMITS, PIN_MODES, SCHEMA, SECRET_CHOICES, SOURCE_NAMES, STATE_FILE, UserError, absentFrom, allScopes, array, asVanished, bodyIndent, boolean, callerOfJournal, changeJournal, clip, commitFailure, count, currentSnapshot, damageOf, dateOfFile, dateOfId, estimateTokens, expectedInstead, explain, extendMarker, findSecrets, followId, forDisplay, goneFilesIn, integer, isBlank, isEditorPath, journalAt, journalFor, knownJournals, lineOf, linesOf, loadDay, loadFile, localNow, mask, maxEntries, maxLength, maxValue, minValue, nearScopes, nullable, number, object, openJournal, openScope, optional, parse as parse$1, picklist, pipe, placeFor, present, problemOf, queryJournal, readDayText, readEntryLine, realFolder, record, recordOf, requireId, requireNotLost, saveFile, shouldYield, showDispute, showLost, showSync, showVanished, signatureAt, string, sweepStores, timeOf, union, unknown, withField, withMarker, withPrefix, words, yieldToEventLoop } from "./query-c9de1371.js";
import { COMMENTS_ADVICE, TRUST_ADVICE, addDocuments, backupSummaries, commentsProblem, discardBackup, documentsStatus, inheritPin, migrate, mountedPredecessors, pinSkill, pinStatuses, problemsIn, removeDocuments, restore, showConnect, showMigration, skillCost, syncJournal, unpinSkill } from "./display-a674f245.js";
import { LinkFollower, PossibleSecrets, TRACKING, chooseSessions, findDateLine, forget, journalStatus, leaveOutSession, leftOutSessions, lineEndOf, linksOf, listSkills, optionalService, previewForget, readLog, record as record$1, setKept, showUnmatched, standingDecisions, start, status, storedSession, takeBackSession, togglesFence } from "./tools-49d9fea1.js";
const { hash } = process.getBuiltinModule("node:crypto");
const { basename, dirname, join } = process.getBuiltinModule("node:path");
import { noteIn, textOf } from "./messages-42fa360d.js";
import { AGENT_LABELS, AGENT_NAMES, connectionOf, currentProfile } from "./connections-be39e1c0.js";
import { connectAgent, hasComments, hasHarmfulMark, hookAdditions, launcherPath, ourHooks, readSettingsFile, serverAdditions, serverIn } from "./connect-416faa4f.js";
const spawn = (...args) => process.getBuiltinModule("node:child_process").spawn(...args);
const { once } = process.getBuiltinModule("node:events");
const { existsSync } = process.getBuiltinModule("node:fs");
import { unreadableTranscripts } from "./read-1e6d83d3.js";
// src/journal/format/repair.ts
/** What `check` says of a damaged entry line. */
const DAMAGED_LINE = words("the entry line is damaged: a number, a dot, a bracket or part of its comment is missing", "条目行已损坏：缺少编号、句点、方括号或注释的一部分");
const FAULTS = {
	heading: words("the date heading is missing", "缺少日期标题"),
	lineEnds: words("the line ends are mixed or wrong for this layout", "换行符混杂，或与此格式不符"),
	lastLine: words("the file does not end with one line end", "文件未以一个换行结尾"),
	entryLine: words("the entry line is not in the usual form", "条目行不是通常的形式"),
	damagedLine: DAMAGED_LINE,
	layout: words("indents or blank lines differ from the annals layout", "缩进或空行不符合 annals 格式")
};
/** The entry line as Daybook would write it, or as it is where there is more than one right answer. */
function standardEntryLine({ head, number, damaged }) {
	const { form, written, fields, title, inline, heading, indent, marker = number } = readEntryLine(head);
	if (form === "plain") {
		const sound = written.fields.every(({ key, value }) => /^[a-z][a-z\d-]*$/.test(key) && value);
		return damaged && sound ? withField(withMarker(head, marker), "n", String(number)) : head;
	}
	if (!damaged && (!title || inline || heading || indent > 2 || title.includes("**"))) return head;
	const brackets = written.fields.map(({ key, value }) => `[${key}=${value}]`).join("");
	const rest = damaged ? head.slice(written.to).trim() : `**${title}**`;
	const standard = [
		`${marker}.`,
		brackets,
		rest
	].filter(Boolean).join(" ");
	const spelling = (line) => line.replace(fields.time ? /[ \\]/g : / /g, "");
	return spelling(standard) === spelling(head) && /^\d+\. +\S.*\*\*$/.test(head) ? head : standard;
}
/** The lines under an entry in dsh-annals' layout, or `undefined` if one of them is of no kind that it knows. */
function annalsBody(number, lines) {
	const indent = " ".repeat(bodyIndent(number));
	const [label, ...rest] = lines.slice(lines.findIndex((line) => !isBlank(line)));
	if (!label || !BODY_LABEL.test(label)) return void 0;
	const items = [];
	let fenced = false;
	for (const line of rest) {
		if (fenced) items.push(line);
		else if (togglesFence(line)) items.push(`${indent}  ${line.trimStart()}`);
		else if (/^\s*- /.test(line)) items.push(indent + line.trimStart());
		else if (!isBlank(line)) return void 0;
		if (togglesFence(line)) fenced = !fenced;
	}
	return fenced ? void 0 : [
		"",
		`${indent}正文：${label.replace(BODY_LABEL, "")}`,
		...items.length > 0 ? ["", ...items] : []
	];
}
const wordsOf = ({ number, title, body }) => `${number} ${title} ${body.replace(/\s+/g, "")}`;
/** In the plain layout, a list that someone typed in ordinary Markdown has no fault. */
const isOrdinaryItem = ({ head, fields }, format) => format === "plain" && Object.keys(fields).length === 0 && /^ {0,3}\d+[.)] /.test(head);
function repairLines({ lines, blocks, dateHeading }, date, format, faults) {
	const parts = [];
	if (blocks[0]?.number != null && !isOrdinaryItem(blocks[0], format) && lines.slice(0, blocks[0].start).every(isBlank) && !dateHeading) {
		faults.push({
			line: 1,
			message: FAULTS.heading
		});
		parts.push([`# ${date}`, ""]);
	}
	let from = parts.length > 0 ? blocks[0].start : 0;
	let previous = parts.length > 0 ? "" : void 0;
	for (const block of blocks) {
		const { number, start, bodyStart, end } = block;
		if (number === null) continue;
		let gap = lines.slice(from, start);
		const head = isOrdinaryItem(block, format) ? block.head : standardEntryLine(block);
		let body = lines.slice(bodyStart, end);
		if (head !== block.head) faults.push({
			line: start + 1,
			message: block.damaged ? FAULTS.damagedLine : FAULTS.entryLine
		});
		const strict = format === "annals" ? annalsBody(number, body) : void 0;
		if (strict) {
			const text = gap.filter((line) => !isBlank(line));
			const before = text.at(-1) ?? previous;
			const tidy = text.length > 1 ? gap : [...text, ...!before || togglesFence(before) ? [] : [""]];
			if ([
				...tidy,
				head,
				...strict
			].join("\n") !== [
				...gap,
				head,
				...body
			].join("\n")) faults.push({
				line: start + 1,
				message: FAULTS.layout
			});
			[gap, body] = [tidy, strict];
		}
		parts.push(gap, head === block.head ? lines.slice(start, bodyStart) : [head], body);
		previous = body.at(-1) ?? head;
		from = end;
	}
	return [...parts.flat(), ...lines.slice(from)];
}
/** Mends a day file's layout. If that would change an entry's words, it returns the text as it is, with no faults. */
function repairDayText(text, date, format) {
	const day = readDayText(text);
	const faults = [];
	if (isBlank(text)) return {
		text,
		faults
	};
	const ends = new Set(text.match(/\r{0,2}\n|\r/g));
	const eol = ends.size === 1 && ends.has("\r\n") ? "\r\n" : lineEndOf(format);
	if ([...ends].some((end) => end !== eol)) faults.push({
		line: 1,
		message: FAULTS.lineEnds
	});
	const lines = repairLines(day, date, format, faults);
	const length = lines.findLastIndex((line) => !isBlank(line)) + 1;
	if (format === "annals" && (lines.length !== length + 1 || lines.at(-1))) faults.push({
		line: day.lines.length,
		message: FAULTS.lastLine
	});
	const repaired = [...lines.slice(0, length), ""].join(eol);
	const same = readDayText(repaired).blocks.map(wordsOf).join("\n") === day.blocks.map(wordsOf).join("\n");
	return faults.length > 0 && same ? {
		text: repaired,
		faults
	} : {
		text,
		faults: []
	};
}
// src/journal/check.ts
const CONFLICT = words("a merge conflict is unresolved; both sides are read", "合并冲突尚未解决；两边的内容都会被读取");
const SECRET = words("this looks like a key or a password; take it out, or forget the entry", "这里像是密钥或密码；请删去，或遗忘该条目");
const POSSIBLE_SECRET = words("this may be a secret, so it is shown masked; take it out, or if it is none run \"daybook check --secrets keep\"", "这里可能是密钥，显示时会被遮盖；请删去，若不是密钥则运行 daybook check --secrets keep");
const OPEN_FENCE = words("this code fence is never closed", "这个代码块没有闭合");
const OTHER_DATE = words("the heading's date differs from the file's name, which decides", "标题的日期与文件名不同，以文件名为准");
const BAD_TIME = words("the time is not HH:MM:SS", "时间不是 HH:MM:SS");
function checkFile({ file, ...day }, date, journal, notSecret) {
	const text = day.lines.join("\n");
	const secrets = findSecrets(text, notSecret);
	const linesWith = (verdict) => [...new Set(secrets.filter((secret) => secret.verdict === verdict).map((secret) => lineOf(text, secret)))];
	const at = (level, message, lines) => lines.map((line) => ({
		file,
		line: line + 1,
		level,
		message
	}));
	const misdated = day.dateHeading && dateOfFile(`${day.dateHeading.text.replaceAll(" ", "")}.md`) !== date ? [day.dateHeading.line] : [];
	const faults = day.damage ? [] : repairDayText(day.text, date, journal.place.format).faults;
	const beyondRepair = day.blocks.filter((block) => block.damaged && !faults.some(({ line }) => line === block.start + 1));
	return [
		...at("warning", DAMAGED_LINE, beyondRepair.map((block) => block.start)),
		...at("error", CONFLICT, day.conflicts),
		...at("error", SECRET, linesWith("sure")),
		...at("warning", POSSIBLE_SECRET, linesWith("possible")),
		...at("warning", OPEN_FENCE, day.openFences),
		...at("warning", OTHER_DATE, misdated),
		...at("warning", BAD_TIME, day.blocks.filter((block) => block.fields.time !== void 0 && !timeOf(block)).map((block) => block.start)),
		...faults.map(({ line, message }) => ({
			file,
			line,
			level: "warning",
			message,
			fixable: true
		}))
	];
}
async function checkEntry(entry, { files }, follower) {
	const { id, file, line, number } = entry;
	const findings = [];
	const warn = (at, en, zh) => findings.push({
		file,
		line: at,
		level: "warning",
		message: words(en, zh)
	});
	if (number !== null && /[a-z]$/.test(id)) warn(line, `number ${number} is used again; this entry is ${id}`, `编号 ${number} 重复；此条目为 ${id}`);
	const links = entry.forgotten ? [] : await follower.linksOf(entry);
	for (const { target, title, missing, candidates, line: cited } of links) {
		if (!missing && !candidates || title === "(forgotten)") continue;
		const text = linesOf(entry)[cited].trim();
		const at = Math.max(line, files.find((known) => known.file === file).lines.findIndex((other, index) => index >= line - 1 && other.includes(text)) + 1);
		if (missing) warn(at, `it cites ${target}, which does not exist`, `引用的 ${target} 不存在`);
		else warn(at, `${target} may mean ${candidates.slice(0, 8).join(" or ")}`, `${target} 可能指 ${candidates.slice(0, 8).join(" 或 ")}`);
	}
	return findings;
}
function repair(caller, journal) {
	const repaired = /* @__PURE__ */ new Set();
	return changeJournal(caller, journal, async ({ commitHandEdits }) => {
		for (const { date, files } of (await journal.cache.list()).days) {
			for (const file of files.map(loadFile)) {
				const { text, faults } = repairDayText(file.text, date, journal.place.format);
				if (file.damage || faults.length === 0) continue;
				if (repaired.size === 0) await commitHandEdits();
				await saveFile(file, text);
				repaired.add(file.file);
			}
			if (shouldYield()) await yieldToEventLoop();
		}
		return {
			result: [...repaired],
			message: repaired.size > 0 ? "Repair the layout of day files" : void 0
		};
	});
}
/** Marks every possible secret now in the day files as not secret, so that it is shown and pushed as written. */
function keepPossibleSecrets(caller) {
	const journal = openJournal(caller);
	return changeJournal(caller, journal, async () => {
		const secrets = (await journal.cache.list()).days.flatMap((day) => day.files).flatMap((file) => findSecrets(loadFile(file).text));
		await extendMarker(journal.place.dir, { notSecret: secrets.filter(({ verdict }) => verdict === "possible").map(({ digest }) => digest) });
		return {
			result: void 0,
			message: "Keep what is no secret"
		};
	});
}
/** Lists the journal's problems. With `fix`, it first repairs those it can, and lists what is left. */
async function checkJournal(caller, fix = false) {
	await requireNotLost(caller);
	const journal = openJournal(caller);
	const repaired = fix ? await repair(caller, journal) : [];
	const snapshot = await currentSnapshot(caller, journal);
	const { listing, catalog, notSecret } = snapshot;
	const follower = new LinkFollower(journal, listing, notSecret);
	const { problem } = journal.place;
	const findings = [
		problem ? [{
			file: STATE_FILE,
			line: 1,
			level: "error",
			message: problem
		}] : [],
		listing.findings,
		asVanished(journal, await absentFrom(journal, snapshot)).map((entry) => ({
			file: entry.file,
			line: 1,
			level: "error",
			message: showVanished([entry])
		})),
		catalog.corrections.unmatched.flatMap((unmatched) => {
			const entry = journal.cache.entry(unmatched.id, listing);
			return entry ? [{
				file: entry.file,
				line: entry.line,
				level: "warning",
				message: showUnmatched(unmatched)
			}] : [];
		}),
		catalog.corrections.disputes.flatMap((ids) => ids.slice(-1).flatMap((id) => journal.cache.entry(id, listing) ?? []).map(({ file, line }) => ({
			file,
			line,
			level: "warning",
			message: showDispute(ids)
		})))
	];
	for (const listed of listing.days) {
		const day = loadDay(listed);
		const found = [damageOf(day), ...day.files.map((file) => checkFile(file, day.date, journal, notSecret))];
		for (const entry of day.entries) {
			found.push(await checkEntry(entry, day, follower));
			if (shouldYield()) await yieldToEventLoop();
		}
		findings.push(found.flat().toSorted((a, b) => a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
	}
	const undated = listing.others.map(({ file }) => file).filter((file) => /\.(?:md|markdown|mdx|md\.txt)$/i.test(file) && !isEditorPath(file) && file !== `${journal.place.folder}/INDEX.md`);
	return {
		problems: findings.flat().map((finding) => problemOf(finding, caller)),
		repaired,
		undated,
		entries: catalog.total
	};
}
// src/hosts/dsh/browser/handles.ts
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
// src/hosts/dsh/browser/request.ts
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
// src/hosts/dsh/browser/care.ts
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
// src/hosts/dsh/browser/entries.ts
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
// src/hosts/dsh/browser/sync.ts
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
// src/hosts/dsh/browser/journal.ts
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
// src/hosts/dsh/browser/notes.ts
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
// src/hosts/dsh/browser/settings.ts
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
// src/hosts/agents/setup/health.ts
const reconnect = (agent, message) => ({
	level: "error",
	message,
	fix: words(`daybook connect ${agent}`, `daybook connect ${agent}`)
});
function areTrusted(hooks, config) {
	const states = recordOf(recordOf(config.content.hooks).state);
	const paths = [hooks.path, join(realFolder(dirname(hooks.path)), basename(hooks.path))];
	return ourHooks(hooks).every(({ event, group, position }) => paths.some((path) => {
		const state = recordOf(states[`${path}:${event.replace(/\B[A-Z]/g, "_$&").toLowerCase()}:${group}:${position}`]);
		return state.trusted_hash && state.enabled !== false;
	}));
}
function settingsProblems({ hooksFile, serversFile }, launch) {
	const { agent } = launch;
	const [hooks, servers] = [readSettingsFile(hooksFile), readSettingsFile(serversFile)];
	const outdated = [hookAdditions(hooks, launch).length > 0 && hooksFile, serverAdditions(servers, launch).length > 0 && serversFile].filter(Boolean);
	if (outdated.length > 0) return outdated.map((path) => reconnect(agent, words(`Daybook's entries in ${path} are missing or changed`, `${path} 中 Daybook 的配置缺失或已被修改`)));
	const commented = [hooks, servers].filter(hasComments);
	if (commented.length > 0) return commented.map(({ path }) => ({
		level: "error",
		message: commentsProblem(path),
		fix: COMMENTS_ADVICE
	}));
	if (hasHarmfulMark(hooks)) return [reconnect(agent, words(`${hooksFile} has a byte order mark, so Codex skips it`, `${hooksFile} 带有 BOM，Codex 会忽略该文件`))];
	const problems = [
		hooks.content.disableAllHooks === true && `disableAllHooks (${hooksFile})`,
		recordOf(servers.content.features).hooks === false && `features.hooks (${serversFile})`,
		serverIn(servers, agent)?.enabled === false && `mcp_servers.daybook.enabled (${serversFile})`
	].filter(Boolean).map((setting) => ({
		level: "warning",
		message: words(`${setting} switches a part of Daybook off`, `${setting} 关闭了 Daybook 的部分功能`),
		fix: words("Remove that setting.", "请删除该设置。")
	}));
	if (agent === "codex" && !areTrusted(hooks, servers)) problems.push({
		level: "warning",
		message: words("the hooks are not trusted yet", "钩子尚未受信任"),
		fix: TRUST_ADVICE
	});
	return problems;
}
async function launchProblems({ agent, node, launcher }) {
	const child = spawn(node, [launcher, "--version"], {
		stdio: "ignore",
		timeout: 2e4,
		windowsHide: true
	});
	const [status] = await once(child, "exit").catch(() => []);
	return status === 0 ? [] : [reconnect(agent, words(`${node} cannot run ${launcher}`, `${node} 无法运行 ${launcher}`))];
}
async function transcriptProblems(caller, agent) {
	const paths = await unreadableTranscripts(caller, agent);
	if (paths.length === 0) return [];
	return [{
		level: "warning",
		message: words(`the format of ${count(paths.length, "transcript")} is not understood, such as ${paths[0]}`, `有 ${paths.length} 份会话记录的格式无法识别，例如 ${paths[0]}`),
		fix: words("Upgrade Daybook. Until then those sessions are not searched.", "请升级 Daybook。在此之前无法搜索这些会话。")
	}];
}
async function statusOf(caller, agent) {
	const { home } = caller;
	const { node = process.execPath, profiles } = connectionOf(home, agent);
	const launch = {
		agent,
		node,
		launcher: launcherPath(home)
	};
	const connected = profiles.length > 0;
	const problems = connected ? [...await launchProblems(launch), ...await transcriptProblems(caller, agent)] : [];
	for (const profile of profiles) try {
		problems.push(...settingsProblems(profile, launch));
	} catch (error) {
		problems.push(reconnect(agent, explain(error)));
	}
	const found = connected || existsSync(currentProfile(agent).folder);
	return {
		agent,
		label: AGENT_LABELS[agent],
		found,
		connected,
		folders: [...new Set(profiles.map((one) => one.folder))],
		problems
	};
}
/** Every agent's status. No file of an agent that is not connected is read. */
const agentStatuses = (caller) => Promise.all(AGENT_NAMES.map((agent) => statusOf(caller, agent)));
// src/hosts/dsh/browser/sources.ts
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
// src/hosts/dsh/browser/watch.ts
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
	const caller = callerOf(request);
	const { place, cache } = journalFor(caller);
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
// src/hosts/dsh/browser/serve.ts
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
export { answerBrowser };
