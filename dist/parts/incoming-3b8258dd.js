const { posix } = process.getBuiltinModule("node:path");
import { citationsOf, clip, dateOfId, forDisplay, isTailOf, linesOf, numberOfId, shouldYield, yieldToEventLoop } from "./query-c9de1371.js";
// src/journal/links/incoming.ts
const CLOSEST_FIRST = [
	"exact",
	"range",
	"day",
	"folder",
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
/** A folder at the root, such as `src`, says too little about the files deep inside it. */
function holds(folder, path) {
	const [cited, parent] = [folder.toLowerCase(), posix.dirname(path).toLowerCase()];
	return cited !== "." && (parent === cited || cited.lastIndexOf("/") > 0 && parent.startsWith(`${cited}/`));
}
/** The same file as another machine or checkout has it. */
const isCopyOf = (cited, path) => /^(?:[a-z]:|\.\.)?\//i.test(cited) && isTailOf(path, cited);
async function viaFile(reference, path, files, walk) {
	if (!("path" in reference)) return void 0;
	const isRelated = (cited) => isTailOf(cited, path) || isCopyOf(cited, path) || holds(cited, path);
	if (![reference.path, reference.alternative].some((cited) => cited && isRelated(files.relative(cited)))) return void 0;
	const cited = files.pathOf(reference);
	if (cited.toLowerCase() === path.toLowerCase() || isCopyOf(cited, path)) return "exact";
	if (holds(cited, path)) return "folder";
	if (!isTailOf(cited, path) || files.exists(cited)) return void 0;
	if (!await files.isShared(cited, path, walk)) return "exact";
	return walk ? "ambiguous" : void 0;
}
/** Texts of which every citation of `target` holds one. */
function needlesOf(target) {
	if (!("path" in target)) return ["id" in target ? dateOfId(target.id) : target.date];
	const folders = target.path.split("/");
	return [folders.pop(), folders.slice(0, 2).join("/")].filter(Boolean);
}
/**
* The closest kind of citation first, and the newest first within a kind.
* Without `walk` the workspace gets only a short look, and names that several files share are left out.
*/
async function citersOf({ catalog }, target, files, walk = true) {
	const citing = new Map((await Promise.all(needlesOf(target).map((needle) => catalog.citing(needle)))).flat());
	const found = [];
	for (const [id, references] of [...citing].toReversed()) {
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
		if (shouldYield()) await yieldToEventLoop();
	}
	return closestFirst(found.toSorted((a, b) => dateOfId(b.id).localeCompare(dateOfId(a.id))));
}
const closestFirst = (citing) => citing.toSorted((a, b) => CLOSEST_FIRST.indexOf(a.via) - CLOSEST_FIRST.indexOf(b.via));
/** The citing entries whole, each with the line that cites. */
async function loadCiters(journal, snapshot, citing) {
	const citers = [];
	for (const { id, via, reference } of citing) {
		const entry = journal.cache.entry(id, snapshot.listing);
		if (!entry) continue;
		const shown = forDisplay(entry, snapshot);
		const cited = citationsOf(shown, journal.place.folder).find((citation) => JSON.stringify(citation.reference) === JSON.stringify(reference));
		citers.push({
			...shown,
			via: via === "ambiguous" || via === "folder" ? "exact" : via,
			citation: clip(linesOf(shown)[cited?.line ?? 0].trim(), 160)
		});
		if (shouldYield()) await yieldToEventLoop();
	}
	return citers;
}
export { citersOf, loadCiters };
