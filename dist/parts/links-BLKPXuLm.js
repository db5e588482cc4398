import { L as UserError, S as clip, v as daysBetween } from "./layers-CsWKy3Xl.js";
import { A as linesOf, At as dateOfId, Ft as parseId, H as LIMITS, M as tidyPath, Pt as numberOfId, bt as breathe, h as presented, k as citationsOf, kt as dateOfFile, p as openJournal, xt as winded, y as requireWithin } from "./history-Ci0818PY.js";
import { i as lookAndKeepUp } from "./change-7jwZJrEd.js";
import { r as isTailOf, t as LinkFollower } from "./outgoing-DSZsZDfG.js";
import { isAbsolute, posix, resolve } from "node:path";
//#region src/journal/links/incoming.ts
const CLOSEST_FIRST = [
	"exact",
	"range",
	"day",
	"ambiguous"
];
function viaJournal(reference, target) {
	if ("path" in reference) return void 0;
	if ("id" in reference) return ("id" in target ? reference.id === target.id : dateOfId(reference.id) === target.date) ? "exact" : void 0;
	const { date, range } = reference;
	if (date !== ("id" in target ? dateOfId(target.id) : target.date)) return void 0;
	if (!range) return "day";
	return "date" in target || numberOfId(target.id) >= range[0] && numberOfId(target.id) <= range[1] ? "range" : void 0;
}
/** Without `walk`, only what the text of the paths can tell. */
async function viaFile(reference, path, files, walk) {
	if (!("path" in reference)) return void 0;
	const related = [reference.path, reference.alternative ?? reference.path].map((reading) => files.relative(reading)).some((reading) => isTailOf(reading, path) || /^(?:[a-z]:|\.\.)?\//i.test(reading) && isTailOf(path, reading));
	if (!related || !walk) return related ? "exact" : void 0;
	const file = await files.resolve(reference);
	if (file?.candidates) return "ambiguous";
	return file && !file.missing && file.path.length < path.length && file.path.includes("/") ? void 0 : "exact";
}
/** The closest kind of citation first, and the newest first within a kind. */
async function citersOf({ catalog }, target, files, walk = true) {
	const needle = "path" in target ? posix.basename(target.path) : "id" in target ? dateOfId(target.id) : target.date;
	const found = [];
	for (const [id, references] of (await catalog.citing(needle)).toReversed()) {
		const vias = [];
		for (const reference of references) {
			const via = "path" in target ? await viaFile(reference, target.path, files, walk) : viaJournal(reference, target);
			if (via) vias.push({
				id,
				via,
				reference
			});
		}
		found.push(...closestFirst(vias).slice(0, 1));
		if (winded()) await breathe();
	}
	return closestFirst(found);
}
const closestFirst = (citing) => citing.toSorted((a, b) => CLOSEST_FIRST.indexOf(a.via) - CLOSEST_FIRST.indexOf(b.via));
async function loadCiters(journal, snapshot, citing) {
	const citers = [];
	for (const { id, via, reference } of citing) {
		const entry = journal.entry(id, snapshot.listing);
		if (!entry) continue;
		const shown = presented(entry, snapshot);
		const cited = citationsOf(shown, journal.place.folder).find((citation) => JSON.stringify(citation.reference) === JSON.stringify(reference));
		citers.push({
			...shown,
			via: via === "ambiguous" ? "exact" : via,
			citation: clip(linesOf(shown)[cited?.line ?? 0].trim(), 160)
		});
		if (winded()) await breathe();
	}
	return citers;
}
//#endregion
//#region src/journal/links.ts
const NEARBY_DAYS = 2;
/** `./a` and `../a` start from the caller's folder, as in a shell; other paths from the workspace's root. */
function pathMeant(typed, cwd, { files }) {
	const path = tidyPath(typed);
	const local = /^\.\.?[/\\]/.test(typed) && files.relative(resolve(cwd, path).replaceAll("\\", "/"));
	return local && !isAbsolute(local) ? local : files.relative(path);
}
function readTarget(typed, cwd, folder, follower) {
	const id = parseId(typed);
	if (id) return { id };
	const path = pathMeant(typed.replaceAll("`", "").trim(), cwd, follower);
	const [, parent, name] = /^(?:([^/]+)\/)?(\d{4}-\d\d?-\d\d?)(?:\.md)?$/.exec(path.normalize("NFKC")) ?? [];
	const date = name && [
		void 0,
		folder,
		"日志"
	].includes(parent) ? dateOfFile(`${name}.md`) : void 0;
	if (date === null || path === ".") throw new UserError(`"${typed}" is no target. Give an entry's id, a date or a file's path.`, `“${typed}”不是有效目标。请给出条目编号、日期或文件路径。`);
	return date ? { date } : { path };
}
async function linksOf(caller, { target: typed, direction = "both" }) {
	requireWithin("target", typed, LIMITS.query);
	const journal = openJournal(caller);
	const snapshot = await lookAndKeepUp(caller, journal);
	const follower = new LinkFollower(journal, snapshot.listing);
	let target = readTarget(typed, caller.cwd, journal.place.folder, follower);
	const result = {
		target: "",
		missing: false,
		incoming: [],
		outgoing: [],
		ambiguous: [],
		dayOnly: 0,
		candidates: []
	};
	if ("path" in target) {
		const { path, missing, candidates = [] } = await follower.files.resolve(target);
		Object.assign(result, {
			target: path,
			missing,
			candidates: candidates.includes(path) ? [] : candidates
		});
		target = { path };
	} else {
		const [name, date] = "id" in target ? [target.id, dateOfId(target.id)] : [target.date, target.date];
		const entries = journal.entriesOn(date, snapshot.listing).filter((entry) => !entry.forgotten && (name === date || entry.id === name));
		Object.assign(result, {
			target: name,
			missing: entries.length === 0
		});
		if (result.missing) result.candidates = snapshot.catalog.counts.map(([day]) => day).filter((day) => Math.abs(daysBetween(day, date)) <= NEARBY_DAYS);
		for (const entry of direction === "in" ? [] : entries) for (const { line: _, ...link } of await follower.linksOf(entry)) result.outgoing.push(link);
	}
	if (direction === "out") return result;
	const citing = await citersOf(snapshot, target, follower.files);
	const unsure = "path" in target && result.candidates.length > 0;
	const ambiguous = citing.filter(({ via }) => unsure || via === "ambiguous");
	const sure = unsure ? [] : citing.filter(({ via }) => via !== "ambiguous");
	const incoming = "id" in target ? sure.filter(({ via }) => via !== "day") : sure;
	result.incoming = await loadCiters(journal, snapshot, incoming);
	result.ambiguous = await loadCiters(journal, snapshot, ambiguous);
	result.dayOnly = sure.length - incoming.length;
	return result;
}
//#endregion
export { citersOf as n, linksOf as t };
