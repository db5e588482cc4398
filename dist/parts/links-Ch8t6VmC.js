import { C as followId, Wa as daysBetween, bi as parseId, cr as requireWithin, fi as tidyPath, h as withPrefix, hi as dateOfId, mi as dateOfFile, qa as UserError, rr as openJournal, ti as LIMITS, ut as openDocuments, v as currentSnapshot } from "./query-TnQdgv87.js";
import { n as loadCiters, t as citersOf } from "./incoming-DY7i1CTC.js";
import { t as LinkFollower } from "./outgoing-CgEz06Y1.js";
const { isAbsolute, resolve } = process.getBuiltinModule("node:path");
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
/** What the target cites, and the entries that cite it. */
async function linksOf(caller, { target: typed, direction = "both" }) {
	requireWithin("target", typed, LIMITS.query);
	const journal = openJournal(caller);
	const snapshot = await currentSnapshot(caller, journal);
	const follower = new LinkFollower(journal, snapshot.listing, snapshot.notSecret);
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
			candidates
		});
		target = { path };
	} else {
		const [name, date] = "id" in target ? [target.id, dateOfId(target.id)] : [target.date, target.date];
		const entries = journal.cache.entriesOn(date, snapshot.listing).filter((entry) => !entry.forgotten && (name === date || entry.id === name));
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
//#region src/recall/documents/links.ts
const DAY_OR_ENTRY = /^\d{4}-\d\d-\d\d(?:#\w+)?$/;
/** The links of another journal, with ids as they are called from here. */
const withPrefixedIds = (links, prefix) => ({
	...links,
	target: prefix + links.target,
	incoming: links.incoming.map((citer) => ({
		...citer,
		...withPrefix(citer, prefix)
	})),
	outgoing: links.outgoing.map((link) => ({
		...link,
		from: prefix + link.from,
		target: (link.kind === "entry" ? prefix : "") + link.target
	}))
});
/** What `linksOf` gives, and the documents that cite the target. */
async function allLinksOf(asker, query) {
	const [caller, target, prefix] = followId(asker, query.target);
	const links = await linksOf(caller, {
		...query,
		target
	});
	if (prefix) return withPrefixedIds(links, prefix);
	if (query.direction === "out" || links.candidates.length > 0 || DAY_OR_ENTRY.test(links.target)) return links;
	const documents = await openDocuments(caller, openJournal(caller));
	if (!documents) return links;
	const { excerpts, unread } = await (await import("./citing-BCqnwFga.js")).documentsCiting(documents, links.target, true);
	return {
		...links,
		documents: excerpts,
		...unread > 0 && { unreadDocuments: unread }
	};
}
//#endregion
export { linksOf as n, allLinksOf as t };
