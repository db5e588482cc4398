import { G as CONFLICT_END, J as LINE_END, K as CONFLICT_MIDDLE, Q as formatEntryLine, U as readDayText, Y as bodyIndent, lt as timeOf, q as CONFLICT_START, rt as FORGOTTEN_TITLE } from "./history-Ci0818PY.js";
import { hash } from "node:crypto";
//#region src/journal/format/edit.ts
const LINE_AND_END = new RegExp(`(${LINE_END.source})`);
/** Put new lines in place of each block for which `change` returns some. */
function editBlocks(text, change) {
	const { blocks, lines } = readDayText(text);
	const parts = text.split(LINE_AND_END);
	for (const block of blocks.toReversed()) {
		const changed = change(block, lines.slice(block.start, block.end));
		if (changed) parts.splice(block.start * 2, (block.end - block.start) * 2 - 1, changed.join(parts[1] ?? "\n"));
	}
	return parts.join("");
}
/** An entry line with one field set, or taken out. */
function withField(line, key, value) {
	const [, number = "", fields = "", rest = ""] = /^(.*?[\d０-９]\\?[.．、)）。]\s*)((?:\s*\[[a-z][a-z\d-]* ?=[^\]]*\])*)(.*)$/is.exec(line) ?? [];
	const all = fields.replace(new RegExp(String.raw`\s*\[${key} ?=[^\]]*\]`, "gi"), "") + (value === void 0 ? "" : `[${key}=${value}]`);
	return number + all + (all ? " " : "") + rest.trimStart();
}
/** Enough to know another machine's copy of a forgotten entry by, and too little to recover a word from. */
const fingerprintOf = (title) => hash("sha1", title).slice(0, 3);
/** Keeps the entry's id and its place in a chain of corrections, and is legal in both layouts. */
function stubOf(block, lines, of = fingerprintOf(block.title)) {
	const markers = lines.slice(1).filter((line) => [
		CONFLICT_START,
		CONFLICT_MIDDLE,
		CONFLICT_END
	].some((marker) => marker.test(line)));
	if (block.number === null) return [
		`${/^#+/.exec(lines[0])?.[0] ?? "##"} ${FORGOTTEN_TITLE}`,
		"",
		FORGOTTEN_TITLE,
		...markers
	];
	const { replaces, was } = block.fields;
	const fields = {
		time: timeOf(block) ?? void 0,
		tier: "A",
		replaces,
		was,
		forgotten: "yes",
		of
	};
	const body = `${" ".repeat(bodyIndent(block.number))}正文：${FORGOTTEN_TITLE}`;
	return [
		formatEntryLine(block.number, fields, FORGOTTEN_TITLE),
		"",
		body,
		...markers
	];
}
//#endregion
export { withField as i, fingerprintOf as n, stubOf as r, editBlocks as t };
