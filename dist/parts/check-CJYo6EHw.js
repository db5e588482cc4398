import { Bi as shouldYield, Br as saveFile, Ci as readEntryLine, Ei as BODY_LABEL, En as showDispute, Fn as showVanished, Gt as asVanished, Hi as yieldToEventLoop, Hr as readDayText, Ir as damageOf, Lr as loadDay, Mi as isBlank, Oi as bodyIndent, Rr as loadFile, Ti as withMarker, Vt as requireNotLost, Wt as absentFrom, Xr as timeOf, Za as words, _ as changeJournal, ai as findSecrets, ar as problemOf, fr as STATE_FILE, gr as extendMarker, mi as dateOfFile, oi as lineOf, rr as openJournal, ui as linesOf, v as currentSnapshot, vi as isEditorPath, wi as withField } from "./query-TnQdgv87.js";
import { n as showUnmatched } from "./hand-typed-Diqeg0Dv.js";
import { a as togglesFence, i as lineEndOf } from "./write-B4WmgC9t.js";
import { t as LinkFollower } from "./outgoing-CgEz06Y1.js";
//#region src/journal/format/repair.ts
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
//#endregion
//#region src/journal/check.ts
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
	return [
		...at("warning", DAMAGED_LINE, day.blocks.filter((block) => block.damaged && !faults.some(({ line }) => line === block.start + 1)).map((block) => block.start)),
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
	for (const { target, missing, candidates, line: cited } of entry.forgotten ? [] : await follower.linksOf(entry)) {
		if (!missing && !candidates) continue;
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
//#endregion
export { keepPossibleSecrets as n, checkJournal as t };
