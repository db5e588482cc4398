import { L as UserError, S as clip, T as oneLine, h as addDays, j as kindAt, m as MINUTE } from "./layers-CsWKy3Xl.js";
import { $ as indentOf, At as dateOfId, Dt as maskSecrets, Et as mask, F as loadFile, Ft as parseId, H as LIMITS, L as saveFile, Mt as formatId, P as loadDay, U as readDayText, _ as requireEntry, b as featureBranch, it as blockContent, ot as entriesOf, p as openJournal, y as requireWithin } from "./history-Ci0818PY.js";
import { n as localNow } from "./caller-KuVyD5vG.js";
import { a as requireWritable, n as changeJournal } from "./change-7jwZJrEd.js";
import { t as initJournal } from "./init-Dd0o2fIC.js";
import { n as cleanBody, r as layOut, t as appendix } from "./write-rqJBegxm.js";
import { join } from "node:path";
import { isUtf8 } from "node:buffer";
//#region src/journal/store/append.ts
const sameBlocks = (a, b) => a.length === b.length && a.every((block, at) => blockContent(block) === blockContent(b[at]));
/** The file with `addition`, if every old entry and the new one then read as they should. */
function extended(file, addition, alone) {
	const swallowing = file.openFences.some((line) => indentOf(file.lines[line]) < 2);
	if (file.damage || swallowing || !isUtf8(file.bytes)) return void 0;
	const bytes = Buffer.concat([file.bytes, Buffer.from(addition)]);
	const { blocks } = readDayText(file.text + addition);
	return bytes.length <= LIMITS.dayFileBytes && sameBlocks(blocks, [...file.blocks, ...alone]) ? {
		bytes,
		blocks
	} : void 0;
}
/** Takes the next number, and goes to a second file for the day where the first cannot take the entry safely. */
async function appendEntry(journal, listing, date, draft) {
	const { dir, folder, format } = journal.place;
	const day = loadDay(listing.byDate.get(date) ?? {
		date,
		files: []
	});
	const unreadable = day.files.find((file) => file.unreadable);
	if (unreadable) throw Object.assign(new Error(unreadable.damage.en), { code: "EBUSY" });
	const number = day.entries.reduce((highest, entry) => Math.max(highest, entry.number ?? 0), 0) + 1;
	const lines = layOut({
		...draft,
		number
	}, format);
	const alone = readDayText(lines.join("\n")).blocks;
	for (let copy = 1; copy < 100; copy++) {
		const name = copy === 1 ? `${date}.md` : `${date}-${copy}.md`;
		const path = join(dir, name);
		if ((kindAt(path) ?? "file") !== "file") continue;
		const file = day.files.find((known) => known.file === `${folder}/${name}`) ?? loadFile({
			file: `${folder}/${name}`,
			path
		});
		if (file.stamp && !day.files.includes(file)) continue;
		const result = extended(file, appendix(file.text, date, lines, format), alone);
		if (!result) continue;
		await saveFile(file, result.bytes);
		return entriesOf(date, [{
			file: file.file,
			blocks: result.blocks
		}]).at(-1);
	}
	throw new Error(`No file for ${date} can take the entry. Run "daybook check".`);
}
//#endregion
//#region src/journal/write.ts
const RESEND_MS = 10 * MINUTE;
const fieldValue = (text) => text?.slice(0, 90).replace(/[\s\]\\]/g, encodeURIComponent);
/** A session goes on calling its entry by the number that it had before a sync moved it. */
function entryMeant(journal, listing, typed, session) {
	const id = parseId(typed.slice(0, 200));
	return (id && session ? journal.entriesOn(dateOfId(id), listing).filter((entry) => entry.session === session) : []).find((entry) => entry.was && formatId(entry.date, entry.was) === id) ?? requireEntry(journal, listing, typed);
}
/** What a correction replaces: the named entry, and the correction that it had already. */
async function replacedWith(journal, named) {
	const { catalog, listing } = await journal.look();
	const successor = catalog.replacedBy.get(named.id);
	const current = successor && journal.entry(successor, listing);
	return current ? [named, current] : [named];
}
async function justStored(journal, listing, draft, now) {
	const instant = Date.parse(`${now.date}T${now.time}Z`);
	const same = (instant % 864e5 < RESEND_MS ? [addDays(now.date, -1), now.date] : [now.date]).flatMap((date) => journal.entriesOn(date, listing)).findLast((entry) => entry.title === draft.title && Math.abs(instant - Date.parse(`${entry.date}T${entry.time}Z`)) <= RESEND_MS && entry.replaces === draft.fields.replaces && (entry.keep || !draft.fields.keep) && entry.body === readDayText(layOut({
		...draft,
		number: 1
	}, journal.place.format).join("\n")).blocks[0].body);
	return same && !(await journal.look()).catalog.replacedBy.has(same.id) ? same : void 0;
}
/** Numbers, stamps, masks, stores, indexes and commits one entry. */
async function writeEntry(caller, given) {
	requireWithin("title", given.title, LIMITS.title);
	requireWithin("body", given.body, LIMITS.body);
	const title = maskSecrets(oneLine(given.title.toWellFormed().replace(/\p{Cc}/gu, " ")));
	const body = maskSecrets(cleanBody(given.body));
	if (!title.text) throw new UserError("The title is empty. Give one line that says what happened.", "标题为空。请用一行话说明发生了什么。");
	requireWritable(caller);
	let journal = openJournal(caller);
	if (journal.place.standing === "unborn") {
		await initJournal(caller, true);
		journal = openJournal(caller);
	}
	const now = localNow(caller);
	const session = fieldValue(caller.session);
	return changeJournal(caller, journal, async () => {
		const listing = await journal.list();
		const named = given.replaces?.trim() ? entryMeant(journal, listing, given.replaces, session) : void 0;
		const replaced = named ? await replacedWith(journal, named) : [];
		const keep = given.keep ?? replaced.at(-1)?.keep ? "yes" : void 0;
		const fields = {
			session,
			branch: fieldValue(featureBranch(caller.cwd)),
			replaces: named?.id,
			keep
		};
		const draft = {
			time: now.time,
			title: title.text,
			body: body.text,
			fields
		};
		const stored = await justStored(journal, listing, draft, now);
		const entry = stored ?? await appendEntry(journal, listing, now.date, draft);
		const titles = replaced.filter((old) => old.id !== entry.id).map((old) => ({
			id: old.id,
			title: mask(old.title)
		}));
		return [{
			entry,
			duplicate: !!stored,
			masked: title.count + body.count,
			replaced: titles
		}, `docs: ${entry.id} ${clip(entry.title, LIMITS.title)}`];
	});
}
//#endregion
export { writeEntry as t };
