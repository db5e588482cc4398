const { hash } = process.getBuiltinModule("node:crypto");
const { rm } = process.getBuiltinModule("node:fs/promises");
const { basename, dirname, join } = process.getBuiltinModule("node:path");
import { FolderTracker, PartitionCache, Ranker, TOO_LARGE, UNREADABLE, UserError, citationsOf, closesFence, dateOfFile, decode, errorCode, explain, fenceOpener, foundAlone, isBlank, isMisread, itemFenceOpener, keyAt, listDocuments, readFrontMatter, readHeading, realFolder, segmentsOf, settle, shouldYield, splitLines, withoutExtension, yieldToEventLoop } from "./query-c9de1371.js";
import { Upkeep } from "./upkeep-a0d5207c.js";
const { crc32 } = process.getBuiltinModule("node:zlib");
const { closeSync, constants, fstatSync, openSync, readFileSync } = process.getBuiltinModule("node:fs");
// src/recall/documents/background.ts
/** Each part starts with its partition's signature, by which it is known as soon as it is built or loaded. */
const SIGNATURE_BYTES = 32;
/** One value for each partition of the documents. */
var BackgroundCache = class {
	#cache;
	#ready = /* @__PURE__ */ new Map();
	#running;
	#stopped = false;
	constructor(folder, extension) {
		this.#cache = new PartitionCache(folder, extension);
	}
	/** Whether an update is under way. */
	get busy() {
		return !!this.#running;
	}
	/** The partition's value, if it is ready. */
	valueOf({ signature }) {
		return this.#ready.get(signature);
	}
	/** Makes the values of `partitions` ready, and deletes all others. Nobody needs to wait for it. */
	update(partitions, derivation, onProgress) {
		if (this.#running?.partitions === partitions) return this.#running.done;
		const done = this.#cache.load(partitions, this.#announcing(derivation), onProgress).then((values) => void (this.#ready = new Map(values.map((value, at) => [partitions[at].signature, value])))).finally(() => {
			if (this.#running?.done === done) this.#running = void 0;
		});
		done.catch(() => {});
		this.#running = {
			partitions,
			done
		};
		return done;
	}
	/** Ends an update after the partition that is being built. What is finished stays on disk. */
	stop() {
		this.#stopped = true;
	}
	#announcing({ variant, build, view }) {
		return {
			variant,
			build: async (partition) => {
				if (this.#stopped) throw new Error("Daybook was stopped while it read the documents.");
				await settle(partition.listedAt);
				const built = await build(partition);
				return {
					...built,
					head: [Buffer.from(partition.signature), ...built.head]
				};
			},
			view: ({ head, tail }) => {
				const value = view({
					head: head.subarray(SIGNATURE_BYTES),
					tail
				});
				this.#ready.set(head.toString("latin1", 0, SIGNATURE_BYTES), value);
				return value;
			}
		};
	}
};
// src/recall/documents/document.ts
/** A section this long ends at the next blank line, or failing that at any line outside code. */
const SECTION_CHARACTERS = {
	atBlank: 2e3,
	atAny: 3e4
};
const DATE_KEYS = ["date|日期", "created|created[-_ ]?(?:at|on)|date[-_ ]?created|创建(?:时间|日期)"].map((keys) => new RegExp(`^["']?(?:${keys})["']? *(?:::?|=|：)(.{1,80})$`, "i"));
/** Such a file is called by its folder. */
const FOLDER_PAGE = /^(?:readme|_?index)$/i;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
/** What starts a list, a quotation, a table, markup or code is not made a heading by a rule under it. */
const PLAIN_TEXT = /^(?!\d+[.)] )[^\s\-*+>|<=]/;
function readText(path) {
	const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
	try {
		if (fstatSync(file).size > 2e6) throw new UserError(TOO_LARGE.en, TOO_LARGE.zh);
		const bytes = readFileSync(file);
		const text = decode(bytes);
		if (!isMisread(bytes, text)) return text;
		throw new UserError("it is binary or not UTF-8; if it is text, save it as UTF-8", "它是二进制文件或不是 UTF-8 编码；如果是文本，请另存为 UTF-8");
	} finally {
		closeSync(file);
	}
}
function dateIn(properties) {
	return DATE_KEYS.flatMap((key) => properties.flatMap((line) => key.exec(line)?.[1] ?? [])).map((value) => dateOfFile(`${value.trim().replace(/[/"']/g, "-")}.md`)).find(Boolean) ?? void 0;
}
/** The heading that starts at line `at`, and how many lines it takes. */
function headingAt(lines, at, first) {
	const line = lines[at];
	const marked = readHeading(line);
	if (marked) return {
		level: marked.level,
		text: marked.text.replace(/\s#+$/, "").trim(),
		length: 1
	};
	const next = lines[at + 1] ?? "";
	if (UNDERLINE.test(next) && PLAIN_TEXT.test(line) && (at === first || /(?:^|>)$/.test(lines[at - 1].trim()))) return {
		level: next[0] === "=" ? 1 : 2,
		text: line.trim(),
		length: 2
	};
}
/** The sections, and the first-level heading that stands before all text, if one does. */
function outline(lines, first) {
	const sections = [{
		start: 0,
		end: lines.length,
		textStart: first
	}];
	let [title, fence] = [];
	let [length, isTop] = [0, true];
	const open = (start, textStart, heading) => {
		sections.at(-1).end = start;
		sections.push({
			start,
			end: lines.length,
			textStart,
			heading
		});
		length = 0;
	};
	for (let at = first; at < lines.length; at++) {
		const line = lines[at];
		if (!fence && length > SECTION_CHARACTERS.atAny) open(at, at, sections.at(-1).heading);
		length += line.length + 1;
		if (fence) {
			if (closesFence(line, fence)) fence = void 0;
		} else if (isBlank(line)) {
			if (length > SECTION_CHARACTERS.atBlank) open(at, at, sections.at(-1).heading);
		} else {
			fence = fenceOpener(line) ?? itemFenceOpener(line);
			const heading = fence ? void 0 : headingAt(lines, at, first);
			if (heading) {
				const textStart = at + heading.length;
				if (isTop && heading.level === 1) [title, sections[0].textStart] = [heading.text, textStart];
				else open(at, textStart, heading.text);
				at = textStart - 1;
			}
			isTop &&= !heading && /^(?:<|\[?!\[)/.test(line);
		}
	}
	return {
		sections,
		title
	};
}
/** Throws if the file cannot be read, and a `UserError` if it holds no text. */
function readDocument(file) {
	const lines = splitLines(readText(file.path));
	const front = readFrontMatter(lines);
	const { sections, title } = outline(lines, front?.length ?? 0);
	const name = withoutExtension(basename(file.path));
	const label = FOLDER_PAGE.test(name) ? basename(dirname(file.path)) : name;
	const date = dateIn(front?.others ?? []) ?? dateOfFile(`${withoutExtension(file.inFolder)}.md`) ?? void 0;
	const properties = (front?.others ?? []).filter((line) => !DATE_KEYS.some((key) => key.test(line)));
	if (title && front?.title && title !== front.title) properties.push(title);
	return {
		file,
		title: front?.title || title || label,
		label,
		date,
		properties,
		lines,
		sections
	};
}
/** `text` without what is encoded in it, such as an embedded picture. */
const withoutEncoded = (text) => text.replace(/(?<![A-Za-z\d+/=])[A-Za-z\d+/=]{200,}/g, "…");
/** The text of one section, with its heading. */
const textOf = ({ lines }, { start, end }) => withoutEncoded(lines.slice(start, end).join("\n"));
// src/recall/documents/derive.ts
/** Raise it with any change to how a document is read. */
const VERSION = "1";
/** When one of these ends, the file's signature changes too. */
const LASTING_ERRORS = /* @__PURE__ */ new Set([
	"",
	"EACCES",
	"ENOENT",
	"ELOOP"
]);
/** The document; nothing if the file is none; `UNREADABLE` if the cause may pass. */
function tryToRead(file) {
	try {
		return readDocument(file);
	} catch (error) {
		return LASTING_ERRORS.has(errorCode(error)) ? void 0 : UNREADABLE;
	}
}
/** In a vault the file's name is the real title, whatever the first heading says. */
function searchedTitle({ title, label }) {
	const known = title.toLowerCase();
	return [title, ...label.split(/[-_\s]+/).filter((word) => !known.includes(word.toLowerCase()))].join(" ");
}
function* textsOf({ files }) {
	for (const file of files) {
		const document = tryToRead(file);
		if (document === UNREADABLE) yield document;
		else if (document) {
			const passages = document.sections.map((section, at) => textOf(document, at === 0 ? {
				...section,
				start: section.textStart
			} : section));
			passages[0] = [
				passages[0],
				...document.properties.map(withoutEncoded),
				...file.inFolder.split("/").slice(0, -1)
			].join("\n");
			yield {
				key: file.key,
				title: searchedTitle(document),
				passages,
				date: document.date
			};
		}
	}
}
/** Builds a partition's index. It lacks the files that cannot be read. */
const terms = () => ({
	...segmentsOf({
		partitions: [],
		texts: textsOf,
		load: () => void 0
	}),
	variant: VERSION
});
/** What the document cites. A `line` counts from 0 in its file. `folder` is the journal's name. */
async function citationsIn(document, folder) {
	const found = [];
	for (const section of document.sections) {
		const cited = citationsOf({
			title: "",
			body: textOf(document, section),
			file: document.file.name
		}, folder);
		found.push(cited.map(({ reference, line }) => ({
			reference,
			line: section.start + line - 1
		})));
		if (shouldYield()) await yieldToEventLoop();
	}
	return found.flat();
}
/** Stands for the last name in a path. */
const lastNameHash = (path) => crc32(path.slice(path.lastIndexOf("/") + 1).toLowerCase());
/** Builds pairs: the `lastNameHash` of a cited path, and the place in the partition of a file that cites it. */
const citedNames = (folder) => ({
	variant: `${VERSION} ${folder}`,
	async build({ files }) {
		const pairs = [];
		let complete = true;
		for (const [at, file] of files.entries()) {
			const document = tryToRead(file);
			if (document === UNREADABLE) complete = false;
			else if (document) {
				const paths = (await citationsIn(document, folder)).flatMap(({ reference }) => "path" in reference ? [reference.path, reference.alternative ?? reference.path] : []);
				for (const name of new Set(paths.map(lastNameHash))) pairs.push(name, at);
			}
		}
		return {
			head: [new Uint8Array(Uint32Array.from(pairs).buffer)],
			complete
		};
	},
	view: ({ head }) => new Uint32Array(head.buffer, head.byteOffset, head.length / 4)
});
// src/recall/documents/partitions.ts
const PARTITION_BYTES = 1e6;
const MOST_BITS = 24;
const bitOf = ({ key }, bit) => Number.parseInt(key[bit >> 2], 16) >> (bit & 3) & 1;
/** A heavy partition is halved by the next bit of the keys, so a file that comes, goes or changes affects only its own. */
async function partitionsOf(files, bits = "") {
	if (shouldYield()) await yieldToEventLoop();
	if (files.length === 0) return [];
	if (files.length > 1 && bits.length < MOST_BITS && files.reduce((sum, { size }) => sum + size, 0) > PARTITION_BYTES) {
		const half = (bit) => files.filter((file) => bitOf(file, bits.length) === bit);
		return [...await partitionsOf(half(0), `${bits}0`), ...await partitionsOf(half(1), `${bits}1`)];
	}
	const sorted = files.toSorted((a, b) => a.key < b.key ? -1 : 1);
	const signature = hash("md5", sorted.map((file) => `${file.key} ${file.inFolder} ${file.signature}`).join());
	return [{
		name: `part${bits}`,
		signature,
		files: sorted,
		listedAt: Date.now()
	}];
}
// src/recall/documents/cache.ts
const isSame = (a, b) => a?.length === b.length && a.every((one, at) => one === b[at]);
const signatures = /* @__PURE__ */ new WeakMap();
/** For what no tracker of ours follows, and is made anew without having changed. */
function signatureOfFound(found) {
	if (!signatures.has(found)) signatures.set(found, [found.dir, ...[...found.contents.files].map(([name, file]) => name + file.signature)].join());
	return signatures.get(found);
}
const unindexed = /* @__PURE__ */ new WeakMap();
/** The files of a partition that its index lacks. Reading them again gives the cause. */
function skippedIn({ files }, segment) {
	if (segment.size === files.length) return [];
	if (!unindexed.has(segment)) {
		const indexed = new Set(Array.from({ length: segment.size }, (_, at) => keyAt(segment, at)));
		const skipped = [];
		for (const file of files.filter(({ key }) => !indexed.has(key))) try {
			readDocument(file);
		} catch (error) {
			skipped.push({
				name: file.name,
				cause: explain(error)
			});
		}
		unindexed.set(segment, skipped);
	}
	return unindexed.get(segment);
}
/** The document in `file`, or nothing if it cannot be read now. */
function documentIn(file) {
	const document = file && tryToRead(file);
	return typeof document === "object" ? document : void 0;
}
/** One project's documents. It frees its memory and its watchers when idle. */
var DocumentCache = class {
	#place;
	#home;
	#folder;
	#trackers = /* @__PURE__ */ new Map();
	#memory;
	#upkeep = new Upkeep({
		used: () => this.#trackers.forEach((tracker) => void tracker.scan()),
		idle: () => {
			if (!this.#memory?.terms.busy && !this.#memory?.cited.busy) this.release();
		}
	});
	/** `key` tells it from the other caches under `home`. */
	constructor(place, home, key) {
		this.#place = place;
		this.#home = home;
		this.#folder = {
			dir: join(home, "cache", hash("sha1", key).slice(0, 16)),
			owner: place.sources
		};
	}
	#use() {
		this.#upkeep.noteUse();
		return this.#memory ??= {
			terms: new BackgroundCache(this.#folder, "terms"),
			cited: new BackgroundCache(this.#folder, "cited")
		};
	}
	/** Stops building, and frees the memory and the watchers. It stays usable. */
	release() {
		this.#upkeep.stop();
		this.#memory?.terms.stop();
		this.#memory?.cited.stop();
		this.#memory = void 0;
		this.#follow([]);
	}
	/** Releases it, and deletes its files. */
	async discard() {
		this.release();
		await rm(this.#folder.dir, {
			recursive: true,
			force: true
		});
	}
	#follow(folders) {
		for (const [dir, tracker] of this.#trackers) {
			if (folders.includes(dir)) continue;
			tracker.release();
			this.#trackers.delete(dir);
		}
		for (const dir of folders) if (!this.#trackers.has(dir)) this.#trackers.set(dir, new FolderTracker(dir));
	}
	/** The documents as they are now, or if `recent` as they were up to a few seconds ago. */
	async list(inJournal, named, recent) {
		const memory = this.#use();
		const folders = named.filter(({ kind }) => kind === "folder").map(({ path }) => path);
		this.#follow(folders);
		const tracked = await Promise.all(folders.map(async (dir) => ({
			dir,
			contents: await this.#trackers.get(dir)[recent ? "recent" : "current"]()
		})));
		const alone = named.filter(({ kind }) => kind === "file").map(foundAlone);
		const from = [...[inJournal, ...alone].map(signatureOfFound), ...tracked.map(({ contents }) => contents)];
		if (!isSame(memory.listed?.from, from)) memory.listed = {
			from,
			listing: this.#listingOf(inJournal, [...tracked, ...alone], memory.listed?.listing)
		};
		return memory.listed.listing;
	}
	async #listingOf(inJournal, named, old) {
		const files = await listDocuments(inJournal, named, this.#place, realFolder(this.#home), await old);
		return {
			...files,
			partitions: await partitionsOf([...files.byKey.values()])
		};
	}
	/** Builds the index where no saved part is current. */
	index({ partitions }, onProgress) {
		return this.#use().terms.update(partitions, terms(), onProgress);
	}
	/** Reads what the documents cite, where no saved part is current. */
	readCitations({ partitions }, onProgress) {
		return this.#use().cited.update(partitions, citedNames(this.#place.folder), onProgress);
	}
	/** Builds the index, and then reads the citations, for which a hint cannot wait. */
	async prepare(listing, onProgress) {
		const memory = this.#use();
		await this.index(listing, onProgress);
		if (memory === this.#memory && await memory.listed?.listing === listing) await this.readCitations(listing);
	}
	/** How many documents are indexed so far, how many are still to come, and those that turned out unreadable. */
	async progress({ partitions }) {
		const { terms } = this.#use();
		const progress = {
			indexed: 0,
			unread: 0,
			skipped: []
		};
		for (const partition of partitions) {
			const segment = terms.valueOf(partition);
			progress.indexed += segment?.size ?? 0;
			if (segment) progress.skipped.push(...skippedIn(partition, segment));
			else progress.unread += partition.files.length;
			if (shouldYield()) await yieldToEventLoop();
		}
		return progress;
	}
	/** Ranks the documents that are indexed so far. */
	ranker(listing) {
		const memory = this.#use();
		const segments = listing.partitions.flatMap((partition) => memory.terms.valueOf(partition) ?? []);
		const from = [listing, ...segments];
		if (!isSame(memory.ranked?.from, from)) memory.ranked = {
			from,
			ranker: new Ranker([{
				segments,
				source: { load: (key) => documentIn(listing.byKey.get(key)) }
			}])
		};
		return memory.ranked.ranker;
	}
	/** Of the documents whose citations are read so far, those that cite a path with this `lastNameHash`. */
	citingName({ partitions }, name) {
		const { cited } = this.#use();
		const files = /* @__PURE__ */ new Set();
		let unread = 0;
		for (const partition of partitions) {
			const pairs = cited.valueOf(partition);
			if (!pairs) unread += partition.files.length;
			else for (let at = 0; at < pairs.length; at += 2) if (pairs[at] === name) files.add(partition.files[pairs[at + 1]]);
		}
		return {
			files: [...files],
			unread
		};
	}
};
export { DocumentCache, citationsIn, documentIn, lastNameHash, withoutEncoded };
