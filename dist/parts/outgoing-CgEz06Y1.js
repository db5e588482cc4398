import { _i as formatId, c as WorkspaceFiles, li as citationsOf, si as mask } from "./query-TnQdgv87.js";
const { existsSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");
//#region src/journal/links/outgoing.ts
const LONGEST_RANGE = 200;
/** Follows what entries cite to what is there now. */
var LinkFollower = class {
	files;
	#journal;
	#listing;
	#notSecret;
	constructor(journal, listing, notSecret) {
		this.#journal = journal;
		this.#listing = listing;
		this.#notSecret = notSecret;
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
		if ("path" in reference) return this.#toFile(reference);
		const { date, range, doubtful } = reference;
		const missing = !this.#listing.byDate.has(date);
		if (!range) return missing && doubtful ? [] : [{
			target: date,
			missing,
			kind: "day"
		}];
		return Array.from({ length: Math.min(range[1] - range[0] + 1, LONGEST_RANGE) }, (_, at) => this.#toEntry(formatId(date, range[0] + at)));
	}
	async #toFile(reference) {
		const { root, folder } = this.#journal.place;
		const attached = [reference.alternative, reference.path].find((path) => path?.startsWith(`${folder}/`) && existsSync(join(root, path)));
		const file = attached ? {
			path: attached,
			missing: false
		} : await this.files.resolve(reference);
		if (!file || file.candidates && reference.doubtful) return [];
		const { path, ...rest } = file;
		return [{
			target: mask(path, this.#notSecret),
			kind: "file",
			...rest
		}];
	}
	#toEntry(id) {
		const entry = this.#journal.cache.entry(id, this.#listing);
		return {
			target: id,
			missing: !entry || !!entry.forgotten,
			kind: "entry",
			...entry && { title: mask(entry.title, this.#notSecret) }
		};
	}
};
//#endregion
export { LinkFollower as t };
