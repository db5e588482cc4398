import { V as words } from "./layers-CsWKy3Xl.js";
import { A as linesOf, C as STATE_FILE, F as loadFile, L as saveFile, N as damageOf, Ot as secretLines, P as loadDay, Q as formatEntryLine, U as readDayText, W as BODY_LABEL, Y as bodyIndent, bt as breathe, et as isBlank, g as problemOf, kt as dateOfFile, lt as timeOf, p as openJournal, tt as readEntryLine, xt as winded } from "./history-Ci0818PY.js";
import { i as lookAndKeepUp, n as changeJournal } from "./change-7jwZJrEd.js";
import { t as LinkFollower } from "./outgoing-DSZsZDfG.js";
import { a as togglesFence, i as lineEndOf } from "./write-rqJBegxm.js";
//#region src/journal/format/repair.ts
const FAULTS = {
	heading: words("the date heading is missing", "缺少日期标题"),
	lineEnds: words("the line ends are mixed or wrong for this layout", "换行符混杂，或与此格式不符"),
	lastLine: words("the file does not end with one line end", "文件未以一个换行结尾"),
	entryLine: words("the entry line is not in the form `1. [time=…] **Title**`", "条目行不是 `1. [time=…] **标题**` 的形式"),
	layout: words("indents or blank lines differ from the annals layout", "缩进或空行不符合 annals 格式")
};
function standardEntryLine(line) {
	const entry = readEntryLine(line);
	if (!entry?.title || entry.inline || entry.heading || entry.indent > 2 || entry.title.includes("**")) return line;
	const standard = formatEntryLine(entry.number, entry.fields, entry.title);
	return standard.replaceAll(" ", "") === line.replaceAll(" ", "") && /^\d+\. \S.*\*\*$/.test(line) ? line : standard;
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
function repairLines({ lines, blocks, dateHeading }, date, format, faults) {
	const parts = [];
	if (blocks[0]?.number != null && lines.slice(0, blocks[0].start).every(isBlank) && !dateHeading) {
		faults.push({
			line: 1,
			message: FAULTS.heading
		});
		parts.push([`# ${date}`, ""]);
	}
	let from = parts.length > 0 ? blocks[0].start : 0;
	let previous = parts.length > 0 ? "" : void 0;
	for (const { number, start, end } of blocks) {
		if (number === null) continue;
		let gap = lines.slice(from, start);
		const head = standardEntryLine(lines[start]);
		let body = lines.slice(start + 1, end);
		if (head !== lines[start]) faults.push({
			line: start + 1,
			message: FAULTS.entryLine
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
		parts.push(gap, [head], body);
		previous = body.at(-1) ?? head;
		from = end;
	}
	return [...parts.flat(), ...lines.slice(from)];
}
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
const OPEN_FENCE = words("this code fence is never closed", "这个代码块没有闭合");
const OTHER_DATE = words("the heading's date differs from the file's name, which decides", "标题的日期与文件名不同，以文件名为准");
const BAD_TIME = words("the time is not HH:MM:SS", "时间不是 HH:MM:SS");
function checkFile({ file, ...day }, date, journal) {
	const at = (level, message, lines) => lines.map((line) => ({
		file,
		line: line + 1,
		level,
		message
	}));
	const misdated = day.dateHeading && dateOfFile(`${day.dateHeading.text.replaceAll(" ", "")}.md`) !== date ? [day.dateHeading.line] : [];
	const faults = day.damage ? [] : repairDayText(day.text, date, journal.place.format).faults;
	return [
		...at("error", CONFLICT, day.conflicts),
		...at("error", SECRET, secretLines(day.lines)),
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
	return changeJournal(caller, journal, async () => {
		for (const { date, files } of (await journal.list()).days) {
			for (const file of files.map(loadFile)) {
				const { text, faults } = repairDayText(file.text, date, journal.place.format);
				if (file.damage || faults.length === 0) continue;
				await saveFile(file, text);
				repaired.add(file.file);
			}
			if (winded()) await breathe();
		}
		return [[...repaired], repaired.size > 0 ? "Repair the layout of day files" : void 0];
	});
}
/** With `fix`, the problems that are left after repair. */
async function checkJournal(caller, fix = false) {
	const journal = openJournal(caller);
	const repaired = fix ? await repair(caller, journal) : [];
	const { listing, catalog } = await lookAndKeepUp(caller, journal);
	const follower = new LinkFollower(journal, listing);
	const { problem } = journal.place;
	const findings = [problem ? [{
		file: STATE_FILE,
		line: 1,
		level: "error",
		message: problem
	}] : [], listing.findings];
	for (const listed of listing.days) {
		const day = loadDay(listed);
		const found = [damageOf(day), ...day.files.map((file) => checkFile(file, day.date, journal))];
		for (const entry of day.entries) {
			found.push(await checkEntry(entry, day, follower));
			if (winded()) await breathe();
		}
		findings.push(found.flat().toSorted((a, b) => a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
	}
	return {
		problems: findings.flat().map((finding) => problemOf(finding, caller)),
		repaired,
		entries: catalog.total
	};
}
//#endregion
export { checkJournal as t };
