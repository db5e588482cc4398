import { Bi as shouldYield, Hi as yieldToEventLoop, Ir as damageOf, Li as titleListHead, Lr as loadDay, Ri as titleListMonth, fa as clip, li as citationsOf, pa as countCjk, si as mask, ti as LIMITS, zi as titleListRow } from "./query-TnQdgv87.js";
import { i as targetsOf, r as targetFinder } from "./hand-typed-Diqeg0Dv.js";
//#region src/journal/summaries/corrections.ts
/** A day's possible targets, then its corrections in the order of writing: the file's, or by time after a sync has renumbered some. */
function correctionsOf(day) {
	const corrections = day.filter((entry) => entry.replaces);
	if (corrections.some((entry) => entry.was) && corrections.every((entry) => entry.time)) corrections.sort((a, b) => a.time.localeCompare(b.time));
	return [...targetsOf(day).map((target) => ({
		...target,
		replaces: []
	})), ...corrections.map(({ id, replaces, alsoReplaces = [], replacedFingerprints, storesNumber, forgotten }) => ({
		id,
		replaces: [replaces, ...alsoReplaces],
		...replacedFingerprints && { fingerprints: replacedFingerprints },
		...storesNumber && { namesAll: true },
		...forgotten && { forgotten: true }
	}))];
}
/** The corrections among `all`, with each hand-typed target under the id that it has now. */
function followTargets(all) {
	const find = targetFinder(all.filter(({ replaces }) => replaces.length === 0));
	const redirected = /* @__PURE__ */ new Map();
	const unmatched = [];
	return {
		corrections: all.filter(({ replaces }) => replaces.length > 0).map((correction) => {
			const { id, fingerprints, namesAll, forgotten } = correction;
			const replaces = correction.replaces.flatMap((named) => {
				const now = find(named, fingerprints?.[named], !!namesAll);
				if (!now && !forgotten) unmatched.push({
					id,
					named
				});
				return now ?? [];
			});
			if (replaces.join() !== correction.replaces.join()) redirected.set(id, replaces);
			return {
				...correction,
				replaces
			};
		}),
		redirected,
		unmatched
	};
}
/** For each entry, the corrections that replace it directly. */
function directCorrections(corrections) {
	const direct = /* @__PURE__ */ new Map();
	const latest = /* @__PURE__ */ new Map();
	const latestOf = (id) => {
		const passed = [];
		for (; latest.has(id); id = latest.get(id)) passed.push(id);
		for (const earlier of passed) latest.set(earlier, id);
		return id;
	};
	for (const { id, replaces, namesAll } of corrections) for (const named of replaces) {
		const last = latestOf(named);
		if (named === id || last === latestOf(id) && !namesAll) continue;
		const old = namesAll ? named : last;
		direct.set(old, [...direct.get(old) ?? [], id]);
		if (last !== latestOf(id)) latest.set(last, id);
	}
	return direct;
}
/** Resolves all of a journal's corrections, given oldest first. A forgotten one replaces nothing, but keeps a chain whole. */
function applyCorrections(all) {
	const { corrections, redirected, unmatched } = followTargets(all);
	const direct = directCorrections(corrections);
	const order = new Map(corrections.map(({ id }, at) => [id, at]));
	const inOrder = (ids) => [...new Set(ids)].toSorted((a, b) => order.get(a) - order.get(b));
	const forgotten = new Set(corrections.flatMap((correction) => correction.forgotten ? [correction.id] : []));
	const current = /* @__PURE__ */ new Map();
	const entered = /* @__PURE__ */ new Set();
	const versionsFrom = (id) => {
		const later = current.get(id);
		if (!later) return [];
		return later.length > 0 || forgotten.has(id) ? later : [id];
	};
	for (const stack = [...direct.keys()].toReversed(); stack.length > 0;) {
		const id = stack.at(-1);
		const next = direct.get(id) ?? [];
		if (!entered.has(id)) {
			entered.add(id);
			stack.push(...next.filter((other) => !entered.has(other)));
		} else if (!current.has(stack.pop())) current.set(id, inOrder(next.flatMap(versionsFrom)));
	}
	const replaced = [...current].filter(([, versions]) => versions.length > 0);
	const groups = /* @__PURE__ */ new Map();
	for (const [, versions] of replaced.filter(([, { length }]) => length > 1)) {
		const group = inOrder(versions.flatMap((id) => groups.get(id) ?? id));
		for (const id of group) groups.set(id, group);
	}
	return {
		replacedBy: new Map(replaced.map(([id, versions]) => [id, versions.at(-1)])),
		disputes: [...new Set(groups.values())],
		current: new Map([...replaced.map(([id, versions]) => [id, groups.get(versions[0]) ?? versions]), ...groups]),
		redirected,
		unmatched: unmatched.filter(({ id }) => !current.get(id)?.length)
	};
}
//#endregion
//#region src/journal/summaries/catalog.ts
/** Whether `text` starts mainly in Chinese, Japanese or Korean. A sixth is enough: such characters say more, and code is in Latin letters. */
const isMainlyCjk = (text) => countCjk(text.slice(0, 200)) * 6 > Math.min(text.length, 200);
async function buildSummary({ days }, { folder, titleListFormat, notSecret }) {
	const summary = {
		counts: [],
		cjk: 0,
		kept: [],
		corrections: [],
		findings: [],
		complete: true
	};
	const citing = [];
	const rows = [];
	for (const listed of days) {
		const day = loadDay(listed);
		summary.complete &&= !day.files.some((file) => file.unreadable);
		const { date, entries } = day;
		summary.findings.push(...damageOf(day));
		summary.corrections.push(...correctionsOf(entries));
		const before = rows.length;
		for (const entry of entries) {
			if (entry.forgotten) continue;
			if (entry.keep) summary.kept.push(entry.id);
			if (isMainlyCjk(entry.title + entry.body.slice(0, 200))) summary.cjk++;
			const references = citationsOf(entry, folder).map((citation) => citation.reference);
			if (references.length > 0) citing.push([entry.id, references]);
			rows.push(titleListRow({
				...entry,
				title: clip(mask(entry.title, notSecret), LIMITS.title)
			}, titleListFormat));
			if (shouldYield()) await yieldToEventLoop();
		}
		if (rows.length > before) summary.counts.push([date, rows.length - before]);
	}
	return {
		head: [Buffer.from(`${JSON.stringify(summary)}\n${JSON.stringify(citing)}\n${rows.toReversed().join("")}`)],
		complete: summary.complete
	};
}
/** Builds and reads the summaries of a journal's partitions. */
const summaries = (options) => ({
	variant: [options.titleListFormat, ...options.notSecret].join(),
	build: (partition) => buildSummary(partition, options),
	view({ head: bytes }) {
		const first = bytes.indexOf("\n");
		const second = bytes.indexOf("\n", first + 1);
		return {
			...JSON.parse(bytes.toString("utf8", 0, first)),
			citing: bytes.subarray(first + 1, second),
			rows: bytes.subarray(second + 1)
		};
	}
});
/** The summaries of all partitions, taken together. */
var Catalog = class {
	counts;
	total;
	cjk;
	findings;
	/** False if a file could not be read just now. */
	complete;
	corrections;
	/** Current kept entries, newest first. */
	kept;
	#summaries;
	constructor(parts, findings) {
		this.#summaries = parts;
		this.counts = parts.flatMap((part) => part.counts);
		this.total = this.counts.reduce((sum, [, count]) => sum + count, 0);
		this.cjk = parts.reduce((sum, part) => sum + part.cjk, 0);
		this.findings = [...findings, ...parts.flatMap((part) => part.findings)];
		this.complete = parts.every((part) => part.complete);
		this.corrections = applyCorrections(parts.flatMap((part) => part.corrections));
		this.kept = parts.flatMap((part) => part.kept).filter((id) => !this.corrections.replacedBy.has(id)).toReversed();
	}
	/** Oldest first, every entry that may cite something holding `text`, in any case. */
	async citing(text) {
		const needle = JSON.stringify(text.toLowerCase()).slice(1, -1);
		const found = [];
		for (const part of this.#summaries) {
			const json = part.citing.toString();
			if (json.toLowerCase().includes(needle)) found.push(JSON.parse(json));
			if (shouldYield()) await yieldToEventLoop();
		}
		return found.flat();
	}
	/** The whole text of the title list. */
	titleList(format) {
		const parts = [Buffer.from(titleListHead(this.counts.length, this.total, format))];
		let last = "";
		for (const { counts, rows } of this.#summaries.toReversed()) {
			const month = counts[0]?.[0].slice(0, 7) ?? last;
			if (month !== last) parts.push(Buffer.from(titleListMonth(last = month)));
			parts.push(rows);
		}
		return Buffer.concat(parts);
	}
};
//#endregion
export { isMainlyCjk as n, summaries as r, Catalog as t };
