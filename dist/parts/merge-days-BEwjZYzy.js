import { Di as LINE_END, Gr as blockContent, Hr as readDayText, Jr as isSameEntry, Mi as isBlank, Pi as trimBlankLines, Qr as wordsOf, Qt as editBlocks, Zr as timed, _i as formatId, di as renumberReferences, tn as withNumber, wi as withField } from "./query-TnQdgv87.js";
import { t as appendix } from "./write-B4WmgC9t.js";
import { i as entriesByDate } from "./trees-CWtjxwCn.js";
import { diff3Merge } from "node-diff3";
//#region src/journal/sync/merge-entries.ts
/** The lines with both sides' changes. Nothing, if they changed the same place. */
function mergeLines(base, ours, theirs) {
	const regions = diff3Merge(ours, base, theirs, { excludeFalseConflicts: true });
	return regions.some((region) => region.conflict) ? void 0 : regions.flatMap((region) => region.ok ?? []);
}
function versionsIn(text) {
	const versions = [];
	editBlocks(text, (block, lines) => void versions.push({
		block,
		lines
	}));
	return versions.filter(({ block }) => block.number !== null);
}
const sameLines = (a, b) => a.lines.join("\n") === b.lines.join("\n");
/** The lines of the side that changed the words, with the fields that the other side changed. */
function mergeEntry({ base, ours, theirs }) {
	if (sameLines(base, ours)) return theirs.lines;
	if (sameLines(base, theirs)) return ours.lines;
	const wordsIn = (version) => blockContent(version.block);
	const isReworded = (version) => wordsIn(version) !== wordsIn(base);
	if (isReworded(ours) && isReworded(theirs) && wordsIn(ours) !== wordsIn(theirs)) return void 0;
	const [worded, other] = isReworded(ours) ? [ours, theirs] : [theirs, ours];
	let [head, ...body] = worded.lines;
	for (const key of Object.keys({
		...base.block.fields,
		...other.block.fields
	})) {
		const [old, kept, changed] = [
			base,
			worded,
			other
		].map(({ block }) => block.fields[key]);
		if (changed === old || changed === kept) continue;
		if (kept !== old) return void 0;
		head = withField(head, key, changed);
	}
	return [head, ...body];
}
/** Puts each shared entry that merges by itself, merged, into all three texts. What is left merges by line. */
function settleEntries(texts) {
	const [olds, mine, others] = [
		versionsIn(texts.base),
		versionsIn(texts.ours),
		versionsIn(texts.theirs)
	];
	const settled = {
		base: /* @__PURE__ */ new Map(),
		ours: /* @__PURE__ */ new Map(),
		theirs: /* @__PURE__ */ new Map()
	};
	for (const base of olds) {
		const matches = [
			olds,
			mine,
			others
		].map((side) => side.filter(({ block }) => isSameEntry(timed(block), timed(base.block))));
		if (matches.some((found) => found.length > 1)) continue;
		const [ours, theirs] = [matches[1][0], matches[2][0]];
		if (!ours || !theirs || sameLines(base, ours) && sameLines(base, theirs)) continue;
		const lines = mergeEntry({
			base,
			ours,
			theirs
		});
		if (!lines) continue;
		settled.base.set(base.block.start, lines);
		settled.ours.set(ours.block.start, lines);
		settled.theirs.set(theirs.block.start, lines);
	}
	const apply = (side) => editBlocks(texts[side], (block) => settled[side].get(block.start));
	return {
		base: apply("base"),
		ours: apply("ours"),
		theirs: apply("theirs")
	};
}
//#endregion
//#region src/journal/sync/merge-days.ts
function editEntries(files, entries, change) {
	for (const path of new Set(entries.map((entry) => entry.file))) {
		const byLine = new Map(entries.filter((entry) => entry.file === path).map((entry) => [entry.line - 1, entry]));
		files.set(path, editBlocks(files.get(path), (block, lines) => byLine.has(block.start) ? change(byLine.get(block.start), lines) : void 0));
	}
}
/** Their copy of an entry that we did not get from them, as when a journal was copied by hand. */
const twinOf = (entry, theirs) => theirs.find((other) => [other.number, other.was].includes(entry.number) && wordsOf(other) === wordsOf(entry) && other.fingerprint === entry.fingerprint);
/** Gives our entries that were never pushed the next free numbers, and makes our references follow. */
function renumberOurs(sides, folder) {
	const [base, theirs] = [entriesByDate(sides.base), entriesByDate(sides.theirs)];
	const moves = /* @__PURE__ */ new Map();
	const moved = [];
	for (const [date, entries] of entriesByDate(sides.ours)) {
		const isOld = (entry) => !!base.get(date)?.some((old) => isSameEntry(old, entry));
		const others = theirs.get(date) ?? [];
		const taken = new Set(others.map((other) => other.number ?? 0));
		let highest = [...others, ...entries.filter(isOld)].reduce((most, entry) => Math.max(most, entry.number ?? 0), 0);
		for (const entry of entries.filter((own) => own.number !== null && !isOld(own))) {
			const number = twinOf(entry, others)?.number ?? (taken.has(entry.number) ? highest + 1 : entry.number);
			if (number !== entry.number) {
				moves.set(entry.id, number);
				moved.push(entry);
				taken.add(number);
			}
			highest = Math.max(highest, number);
		}
	}
	editEntries(sides.ours, moved, (entry, lines) => {
		const [head, ...body] = withNumber(lines, moves.get(entry.id));
		return [withField(head, "was", String(entry.was ?? entry.number)), ...body];
	});
	for (const [path, text] of moves.size > 0 ? sides.ours : []) {
		const pushed = new Set(sides.base.get(path)?.split(LINE_END));
		sides.ours.set(path, text.replace(/[^\r\n]+/g, (line) => pushed.has(line) ? line : renumberReferences(line, folder, moves)));
	}
	return moved.map(({ id, date }) => ({
		from: id,
		to: formatId(date, moves.get(id))
	}));
}
function splitAdded(text, old) {
	const { blocks, lines } = readDayText(text);
	const added = blocks.slice(blocks.findLastIndex((block) => old.some((before) => isSameEntry(timed(before), timed(block)))) + 1);
	return {
		head: trimBlankLines(lines.slice(0, added[0]?.start)),
		added: added.map((block, at) => ({
			content: blockContent(block) + (block.fields.of ?? ""),
			lines: trimBlankLines(lines.slice(block.start, added[at + 1]?.start))
		}))
	};
}
/** Edits to the shared part merge by line; then come their new entries, then ours. Nothing, if they conflict. */
function mergeDayFile(texts, date, format) {
	const { base, ours, theirs } = settleEntries(texts);
	const old = readDayText(base);
	const [mine, other] = [splitAdded(ours, old.blocks), splitAdded(theirs, old.blocks)];
	const head = isBlank(base) ? [...other.head, ...mine.head.filter((line) => !isBlank(line) && !other.head.includes(line)).flatMap((line) => ["", line])] : mergeLines(trimBlankLines(old.lines), mine.head, other.head);
	if (!head) return void 0;
	const known = new Set(other.added.map((entry) => entry.content));
	const added = [...other.added, ...mine.added.filter((entry) => !known.has(entry.content))];
	const eol = /\r?\n/.exec(theirs)?.[0] ?? "\n";
	const start = (head.length > 0 ? head : [`# ${date}`]).join(eol) + eol;
	const text = added.reduce((merged, { lines }) => merged + appendix(merged, date, lines, format), start);
	const numbered = (blocks) => blocks.filter((block) => block.number !== null).length;
	const expected = numbered(readDayText(start).blocks) + added.filter((entry) => !entry.content.startsWith("null ")).length;
	return numbered(readDayText(text).blocks) === expected ? text : void 0;
}
//#endregion
export { renumberOurs as n, mergeLines as r, mergeDayFile as t };
