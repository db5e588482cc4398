import { Br as saveFile, Ci as readEntryLine, Gr as blockContent, Hr as readDayText, Jn as hasRepository, Jr as isSameEntry, Kr as contentOf, Lr as loadDay, Qi as kindAt, Qt as editBlocks, Rr as loadFile, _i as formatId, ji as indentOf, qn as Repository, qr as entriesOf, ti as LIMITS, tn as withNumber, wi as withField } from "./query-TnQdgv87.js";
import { a as togglesFence, r as layOut, t as appendix } from "./write-B4WmgC9t.js";
import { c as onDates, g as trackedTip, i as entriesByDate, l as readTexts, u as treeOf } from "./trees-CWtjxwCn.js";
const { join } = process.getBuiltinModule("node:path");
const { isUtf8 } = process.getBuiltinModule("node:buffer");
//#region src/journal/files/append.ts
/** Loads the day, and throws if one of its files cannot be read. */
function loadWhole(listing, date) {
	const day = loadDay(listing.byDate.get(date) ?? {
		date,
		files: []
	});
	const unreadable = day.files.find((file) => file.unreadable);
	if (unreadable) throw Object.assign(new Error(unreadable.damage.en), { code: "EBUSY" });
	return day;
}
/** A fence left open at the margin would show a new entry as code. */
const canTakeEntry = (file) => !file.damage && isUtf8(file.bytes) && !file.openFences.some((line) => indentOf(file.lines[line]) < 2);
/** The day's main file, then a second and a third for where the first cannot take an entry safely. */
function* filesFor({ place: { dir, folder } }, { date, files }) {
	for (let copy = 1; copy < 100; copy++) {
		const name = copy === 1 ? `${date}.md` : `${date}-${copy}.md`;
		const path = join(dir, name);
		if ((kindAt(path) ?? "file") !== "file") continue;
		const file = files.find((known) => known.file === `${folder}/${name}`) ?? loadFile({
			file: `${folder}/${name}`,
			path
		});
		if ((!file.signature || files.includes(file)) && canTakeEntry(file)) yield file;
	}
}
/** Saves `text` only if it fits the size limit and reads back as the blocks `expected`. Returns the blocks if it saved. */
async function saveIfReadAs(file, text, expected) {
	const { blocks } = readDayText(text);
	const same = blocks.length === expected.length && blocks.every((block, at) => blockContent(block) === blockContent(expected[at]));
	const size = file.bytes.length + Buffer.byteLength(text) - Buffer.byteLength(file.text);
	if (!same || size > LIMITS.dayFileBytes) return void 0;
	await saveFile(file, text);
	return blocks;
}
async function appendLines(journal, day, lines) {
	const alone = readDayText(lines.join("\n")).blocks;
	for (const file of filesFor(journal, day)) {
		const blocks = await saveIfReadAs(file, file.text + appendix(file.text, day.date, lines, journal.place.format), [...file.blocks, ...alone]);
		if (blocks) return entriesOf(day.date, [{
			file: file.file,
			blocks
		}]).at(-1);
	}
	throw new Error(`No file for ${day.date} can take the entry. Run "daybook check".`);
}
/** Adds a new entry under the next number that neither the day nor one of its `absent` entries has. */
function appendEntry(journal, listing, date, draft, absent) {
	const day = loadWhole(listing, date);
	const number = [...day.entries, ...absent.filter((entry) => entry.date === date)].reduce((highest, entry) => Math.max(highest, entry.number ?? 0), 0) + 1;
	return appendLines(journal, day, layOut({
		...draft,
		number
	}, journal.place.format));
}
/** Puts an entry's lines back into its day: before the first later entry that Daybook wrote, or else at the end. */
async function reinsertEntry(journal, { date, number }, lines) {
	const day = loadWhole(await journal.cache.list(), date);
	const [file] = filesFor(journal, day);
	const at = file.blocks.findIndex((block) => number !== null && block.fields.time && block.number >= number);
	const next = file.blocks[at];
	const gap = journal.place.format === "annals" && togglesFence(lines.at(-1)) ? [] : [""];
	if (!(next && await saveIfReadAs(file, editBlocks(file.text, (block, own) => block.start === next.start ? [
		...lines,
		...gap,
		...own
	] : void 0), file.blocks.toSpliced(at, 0, ...readDayText(lines.join("\n")).blocks)))) await appendLines(journal, day, lines);
	journal.cache.dropHeldDays();
}
//#endregion
//#region src/journal/files/edit-entry.ts
/** Changes an entry in its file and in every exact copy, such as a cloud folder's. Call it under the journal's lock. */
async function editEntry(listing, entry, change) {
	const content = contentOf(entry);
	for (const file of loadDay(listing.byDate.get(entry.date)).files) {
		const text = editBlocks(file.text, (block, lines) => blockContent(block) === content ? change(block, lines) : void 0);
		if (text !== file.text) await saveFile(file, text);
	}
}
//#endregion
//#region src/journal/vanished/put-back.ts
/** Whether the remote has a different entry under this one's number. That one keeps it, since other machines may cite it. */
async function isNumberPushed({ place }, entry) {
	const repository = entry.time && hasRepository(place.dir) ? await Repository.open(place.dir).catch(() => void 0) : void 0;
	const tip = repository && await trackedTip(repository);
	if (!tip) return false;
	const { texts } = await readTexts(repository, await treeOf(repository, tip), onDates(new Set([entry.date])));
	const holder = entriesByDate(texts).get(entry.date)?.find(({ id }) => id === entry.id);
	return !!holder?.time && !isSameEntry(holder, entry);
}
/** Repairs what is left of an entry: its old number, its cut-off end, or the fields lost with its comment. */
async function mendInPlace(journal, { entry, now, fate }) {
	const old = Object.entries(readEntryLine(entry.lines[0]).fields);
	await editEntry(await journal.cache.list(), now, (block, lines) => {
		if (fate === "cut") return entry.lines;
		const [head, ...body] = withNumber(lines, entry.number);
		return [(entry.storesNumber && !now.storesNumber ? old.filter(([key]) => key !== "n" && !(key in block.fields)) : []).reduce((line, [key, value]) => withField(line, key, value), head), ...body];
	});
}
/** Restores an absent entry and returns its id, which is new if the remote has taken the old one. The numbers of `taken` are not reused. */
async function putBack(journal, absent, taken) {
	const { entry, now, fate } = absent;
	if (now) {
		if (fate !== "returned") await mendInPlace(journal, absent);
		return entry.id;
	}
	if (await isNumberPushed(journal, entry)) {
		const day = [...journal.cache.entriesOn(entry.date, await journal.cache.list()), ...taken.filter(({ date }) => date === entry.date)];
		const number = Math.max(...day.map((other) => other.number ?? 0)) + 1;
		const [head, ...body] = withNumber(entry.lines, number);
		await reinsertEntry(journal, {
			...entry,
			number
		}, [withField(head, "was", String(entry.was ?? entry.number)), ...body]);
		return formatId(entry.date, number);
	}
	await reinsertEntry(journal, entry, entry.time && !entry.storesNumber && !/[a-z]$/.test(entry.id) ? withNumber(entry.lines, entry.number) : entry.lines);
	return entry.id;
}
//#endregion
export { reinsertEntry as a, appendEntry as i, putBack as n, editEntry as r, isNumberPushed as t };
