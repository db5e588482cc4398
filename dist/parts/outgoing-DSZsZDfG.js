import { Et as mask, Mt as formatId, k as citationsOf } from "./history-Ci0818PY.js";
import { isAbsolute, join, posix } from "node:path";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
//#region src/journal/links/workspace-files.ts
const SKIPPED = new Set([
	".git",
	"node_modules",
	".venv",
	"__pycache__"
]);
const MOST_NAMES = 1e5;
/** Whether `cited` is all of `path`, or its end. People on Windows type paths in any case. */
const isTailOf = (cited, path) => `/${path}`.toLowerCase().endsWith(`/${cited.replace(/^\//, "")}`.toLowerCase());
/** `path` from the first of `roots` that holds it, else as it is. Both use `/`. */
function fromRoot(roots, path) {
	const root = roots.map((dir) => `${dir.replaceAll("\\", "/").replace(/\/$/, "")}/`).find((dir) => path.toLowerCase().startsWith(dir.toLowerCase()));
	return root || !path.startsWith("//") ? posix.normalize(path.slice(root?.length ?? 0)) : path;
}
var WorkspaceFiles = class {
	#roots;
	#walked;
	/** Cited paths start from the first root. */
	constructor(...roots) {
		this.#roots = roots;
	}
	relative(path) {
		return fromRoot(this.#roots, path);
	}
	/** Nothing, if the reference is no file after all. */
	async resolve({ path: cited, alternative, doubtful }) {
		const path = this.relative(alternative && this.#exists(this.relative(alternative)) ? alternative : cited);
		if (/^(?:\/\/|~|%)/.test(path) || /^[a-z]:\//i.test(path) && !isAbsolute(path)) return doubtful ? void 0 : {
			path,
			missing: false
		};
		const exists = this.#exists(path);
		if (exists && (path.includes("/") || doubtful)) return {
			path,
			missing: false
		};
		if (doubtful) return void 0;
		const { byName, complete } = await (this.#walked ??= this.#walk());
		const found = (byName.get(posix.basename(path).toLowerCase()) ?? []).filter((file) => isTailOf(path, file));
		if (found.length > 1) return {
			path,
			missing: false,
			candidates: found.toSorted()
		};
		return {
			path: found[0] ?? path,
			missing: !exists && found.length === 0 && (complete || path.includes("/"))
		};
	}
	#exists(path) {
		return !path.startsWith("//") && existsSync(isAbsolute(path) ? path : join(this.#roots[0], path));
	}
	async #walk() {
		const byName = /* @__PURE__ */ new Map();
		const folders = [""];
		let seen = 0;
		for (const folder of folders) {
			if (seen > MOST_NAMES) return {
				byName,
				complete: false
			};
			for (const item of await readdir(join(this.#roots[0], folder), { withFileTypes: true }).catch(() => [])) {
				const name = item.name.toLowerCase();
				seen++;
				if (!item.isDirectory()) byName.set(name, [...byName.get(name) ?? [], folder + item.name]);
				else if (!SKIPPED.has(name)) folders.push(`${folder}${item.name}/`);
			}
		}
		return {
			byName,
			complete: true
		};
	}
};
//#endregion
//#region src/journal/links/outgoing.ts
const LONGEST_RANGE = 200;
/** Follows what entries cite to what is there now. */
var LinkFollower = class {
	files;
	#journal;
	#listing;
	constructor(journal, listing) {
		this.#journal = journal;
		this.#listing = listing;
		this.files = new WorkspaceFiles(journal.place.sources, journal.place.root);
	}
	/** In order of appearance, each target once. `line` counts from 0, the title. */
	async linksOf(entry) {
		const links = /* @__PURE__ */ new Map();
		for (const { reference, line } of citationsOf(entry, this.#journal.place.folder)) for (const link of await this.#follow(reference)) if (!links.has(link.target)) links.set(link.target, {
			...link,
			from: entry.id,
			line
		});
		return [...links.values()];
	}
	async #follow(reference) {
		if ("id" in reference) return [this.#toEntry(reference.id)];
		if ("path" in reference) {
			const file = await this.files.resolve(reference);
			return file ? [{
				target: mask(file.path),
				missing: file.missing,
				kind: "file",
				...file.candidates && { candidates: file.candidates }
			}] : [];
		}
		const { date, range } = reference;
		if (!range) return [{
			target: date,
			missing: !this.#listing.byDate.has(date),
			kind: "day"
		}];
		return Array.from({ length: Math.min(range[1] - range[0] + 1, LONGEST_RANGE) }, (_, at) => this.#toEntry(formatId(date, range[0] + at)));
	}
	#toEntry(id) {
		const entry = this.#journal.entry(id, this.#listing);
		return {
			target: id,
			missing: !entry || !!entry.forgotten,
			kind: "entry",
			...entry && { title: mask(entry.title) }
		};
	}
};
//#endregion
export { WorkspaceFiles as n, isTailOf as r, LinkFollower as t };
