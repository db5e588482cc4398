import { I as IndexCache, Lr as loadDay, Qi as kindAt, U as PartitionCache, Va as MINUTE, a as partitionsOf, br as readMarker, hi as dateOfId, i as entrySource, in as FolderTracker, it as readersOf, nn as Lister, o as signatureOfDay } from "./query-TnQdgv87.js";
import { r as summaries, t as Catalog } from "./catalog-Bbb9FqY3.js";
import { n as AGENT_NAMES, o as isConnected } from "./connections-ZTPa_-uk.js";
const { readdir, rm } = process.getBuiltinModule("node:fs/promises");
const { join } = process.getBuiltinModule("node:path");
const { hash } = process.getBuiltinModule("node:crypto");
//#region src/journal/cache.ts
const DAYS_HELD = 128;
/** This often, a journal that was used meanwhile is scanned, and one that was not is released. */
const UPKEEP_MS = 2 * MINUTE;
/** One journal's listing, summaries and index. It frees its memory and its watchers when idle. */
var JournalCache = class {
	/** Where its files are. They can all be made again. */
	dir;
	/** The paths of the temporary files that the last listing met. Under the lock, they are a killed writer's. */
	leftovers = [];
	#location;
	#tracker;
	#memory;
	#upkeep;
	#used = false;
	constructor(place, home) {
		this.#location = place;
		this.dir = join(home, "cache", hash("sha1", place.dir).slice(0, 16));
		this.#tracker = new FolderTracker(place.dir);
	}
	#use() {
		this.#used = true;
		if (this.#memory) return this.#memory;
		this.#upkeep = setInterval(() => {
			if (this.#used) this.#tracker.scan();
			else this.release();
			this.#used = false;
		}, UPKEEP_MS).unref();
		const { root, folder, dir } = this.#location;
		const cacheFolder = {
			dir: this.dir,
			owner: dir
		};
		return this.#memory = {
			lister: new Lister(root, folder),
			summaries: new PartitionCache(cacheFolder, "page"),
			index: new IndexCache(cacheFolder),
			days: /* @__PURE__ */ new Map()
		};
	}
	/** Frees the memory, and the watchers, which on Windows keep the project from being moved. It stays usable. */
	release() {
		clearInterval(this.#upkeep);
		this.#memory = void 0;
		this.#tracker.release();
	}
	/** The files, with every change that any program made before this call. */
	list() {
		return this.#listingOf(this.#tracker.current());
	}
	async #listingOf(tracked) {
		const { lister } = this.#use();
		const contents = await tracked;
		this.leftovers = contents.temporary.map((name) => join(this.#location.dir, name));
		return lister.listingOf(contents);
	}
	/** The journal, with every change that any program made before this call. */
	async snapshot() {
		return this.#snapshotOf(this.#use(), await this.list());
	}
	/** For what may lag a few seconds behind another program, where the folder cannot be watched. */
	async recentSnapshot() {
		return this.#snapshotOf(this.#use(), await this.#listingOf(this.#tracker.recent()));
	}
	async #snapshotOf(memory, listing) {
		const { root, folder, dir } = this.#location;
		const old = memory.snapshot;
		const partitions = old?.listing.days === listing.days ? old.partitions : partitionsOf(listing.days, old?.partitions);
		const titleListFormat = folder === "日志" && kindAt(join(root, "_日志索引.md")) === "file" ? "annals" : "plain";
		const notSecret = new Set(readMarker(dir).notSecret);
		const signature = hash("md5", [
			titleListFormat,
			...notSecret,
			...partitions.map((partition) => partition.signature),
			...listing.findings.map((found) => found.file)
		].join());
		if (old?.signature === signature && old.catalog.complete) return old.listing === listing ? old : memory.snapshot = {
			...old,
			listing
		};
		return memory.snapshot = {
			signature,
			listing,
			partitions,
			catalog: new Catalog(await memory.summaries.load(partitions, summaries({
				folder,
				titleListFormat,
				notSecret
			})), listing.findings),
			notSecret,
			titleListFormat
		};
	}
	/** The search index of `snapshot`, built where no saved part is current. */
	index({ partitions, listing }, onProgress) {
		return this.#use().index.indexOf(entrySource(partitions, (id) => this.entry(id, listing)), onProgress);
	}
	/** A day's entries, unmasked, and at least as new as `listing`. */
	entriesOn(date, { byDate }) {
		const day = byDate.get(date);
		if (!day) return [];
		const { days } = this.#use();
		const signature = signatureOfDay(day);
		let held = days.get(date);
		days.delete(date);
		if (held?.signature !== signature) {
			const loaded = loadDay(day);
			if (signatureOfDay(loaded) !== signature || loaded.files.some((file) => file.unreadable)) return loaded.entries;
			held = {
				signature,
				entries: loaded.entries
			};
		}
		days.set(date, held);
		if (days.size > DAYS_HELD) days.delete(days.keys().next().value);
		return held.entries;
	}
	/** The entry with this id, as `entriesOn` gives it. */
	entry(id, listing) {
		return this.entriesOn(dateOfId(id), listing).find((entry) => entry.id === id);
	}
	/** Deletes what was derived from a year's files, now rather than at the next search. */
	async dropCached(year) {
		const names = await readdir(this.dir).catch(() => []);
		for (const name of names) if (name.startsWith(year)) await rm(join(this.dir, name), { force: true });
	}
	/** Makes `entriesOn` read the files again, for a caller that has changed one and keeps its old listing. */
	dropHeldDays() {
		this.#memory?.days.clear();
	}
};
/** The caches of all journals that one process has open. Whoever starts the process owns it, and closes it. */
var JournalCaches = class {
	#home;
	#others = /* @__PURE__ */ new Map();
	#byFolder = /* @__PURE__ */ new Map();
	constructor(home) {
		this.#home = home;
	}
	/** The one cache of the journal at `place`. */
	of(place) {
		let cache = this.#byFolder.get(place.dir);
		if (!cache) this.#byFolder.set(place.dir, cache = new JournalCache(place, this.#home));
		return cache;
	}
	/** The one value under `key`, made on first use and released with the journals. For documents' and sessions' caches. */
	hold(key, create) {
		if (!this.#others.has(key)) this.#others.set(key, create());
		return this.#others.get(key);
	}
	/** Releases everything. */
	close() {
		for (const other of this.#others.values()) other.release();
		this.#others.clear();
		for (const cache of this.#byFolder.values()) cache.release();
		this.#byFolder.clear();
	}
};
//#endregion
//#region src/hosts/agents/transcripts/use.ts
const reader = async (caller, store, hurried) => {
	if (AGENT_NAMES.some((agent) => isConnected(caller.home, agent) || store.records(agent).length > 0)) await (await import("./read-Dy4v96dn.js")).readTranscripts(caller, store, hurried);
};
/** Lets every search and briefing that uses `caches` read them. It is safe to repeat. */
const useTranscripts = (caches) => void readersOf(caches).add(reader);
//#endregion
export { JournalCaches as n, useTranscripts as t };
