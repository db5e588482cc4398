import { B as languageOf, F as stampAt, L as UserError, M as patiently, N as readTextIfPresent, P as replaceFile, _ as canonicalZone, a as readLayer, b as processZone, i as objection, k as errorCode, n as isRecord, o as recordOf, p as DAY, r as mergeLayers, t as flatten, z as explain } from "./layers-CsWKy3Xl.js";
import { dirname, join, resolve } from "node:path";
import { existsSync, realpathSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { homedir } from "node:os";
import { isDeepStrictEqual } from "node:util";
//#region src/shared/lock.ts
const RENEW_MS = 1e3;
const DEAD_MS = 2 * RENEW_MS;
async function tryLock(path, stale) {
	const { default: lockfile } = await import("proper-lockfile");
	const options = {
		lockfilePath: path,
		realpath: false,
		stale,
		update: RENEW_MS,
		onCompromised() {}
	};
	try {
		const release = await lockfile.lock(path, options);
		return () => release().catch(() => {});
	} catch (error) {
		if (errorCode(error) === "ELOCKED") return void 0;
		throw error;
	}
}
/** One waiter at a time, or a second would remove the lock that the first has just taken. */
async function removeDead(path, stamp) {
	const release = await tryLock(`${path}-takeover`, DEAD_MS);
	try {
		if (release && stampAt(path) === stamp) await rm(path, {
			recursive: true,
			force: true
		});
	} finally {
		await release?.();
	}
}
/** Run `work` while no other Daybook, in any process, works in `dir`. */
async function withLock(dir, work, patienceMs = 6e4) {
	const path = join(dir, ".daybook-lock");
	const deadline = performance.now() + patienceMs;
	let seen = {
		stamp: "",
		since: 0
	};
	let release;
	const take = () => tryLock(path, DAY);
	while (!(release = await (patienceMs > 0 ? patiently(take) : take()))) {
		const [stamp, now] = [stampAt(path), performance.now()];
		if (now > deadline) throw new UserError(`Another program keeps ${dir} busy. Try again.`, `${dir} 正被其他程序占用，请重试。`);
		if (stamp !== seen.stamp) seen = {
			stamp,
			since: now
		};
		else if (stamp && now - seen.since > DEAD_MS) await patiently(() => removeDead(path, stamp));
		await setTimeout(5 + Math.random() * 25);
	}
	try {
		return await work();
	} finally {
		await release();
	}
}
//#endregion
//#region src/settings/json-file.ts
/** A JSON object on disk that people and other processes also edit. */
var JsonFile = class {
	path;
	/** Why the last `read` could not use the file. */
	problem;
	#stamp;
	#content = {};
	constructor(path) {
		this.path = path;
	}
	/** The same object until the file changes. A file that breaks keeps its last good content. */
	read() {
		try {
			const stamp = stampAt(this.path);
			if (stamp !== this.#stamp) this.#content = this.#parse();
			this.#stamp = stamp;
			this.problem = void 0;
		} catch (error) {
			this.#stamp = void 0;
			this.problem = explain(error);
		}
		return this.#content;
	}
	/** Change the file's current content. A broken file is left for its owner to mend. */
	async update(change) {
		await mkdir(dirname(this.path), { recursive: true });
		await withLock(dirname(this.path), async () => {
			const content = {
				version: 1,
				...this.#parse()
			};
			change(content);
			await replaceFile(existsSync(this.path) ? realpathSync(this.path) : this.path, `${JSON.stringify(content, null, 2)}\n`);
		});
		this.#stamp = void 0;
	}
	#parse() {
		try {
			const content = JSON.parse(readTextIfPresent(this.path)?.trim() || "{}");
			if (!isRecord(content)) throw new Error("not a JSON object");
			return content;
		} catch (error) {
			const cause = explain(error).en;
			throw new UserError(`${this.path} cannot be read (${cause}). Mend or delete it.`, `无法读取 ${this.path}（${cause}）。请修正或删除该文件。`);
		}
	}
};
//#endregion
//#region src/settings/store.ts
function dshHome() {
	const given = process.env.DSH_HOME?.trim();
	return given ? resolve(given.replace(/^~(?=$|[/\\])/, homedir)) : join(homedir(), ".dsh");
}
/** A folder that is gone, or on another machine, keeps its name. */
function realFolder(path) {
	try {
		return realpathSync.native(path);
	} catch {
		return path;
	}
}
let ownLanguage;
let ownZone;
/** The settings under one DSH home. Every answer reflects the files as they are now. */
var SettingsStore = class {
	/** Daybook's folder in the DSH home. */
	home;
	#file;
	#remembered;
	#row;
	#cache = {
		file: {},
		row: void 0,
		byWorkspace: /* @__PURE__ */ new Map()
	};
	/** Without `row`, the copy that the plugin left is used. */
	constructor(home, row) {
		this.home = home;
		this.#row = row;
		this.#file = new JsonFile(join(home, "settings.json"));
		this.#remembered = new JsonFile(join(home, "host.json"));
	}
	get dshHome() {
		return dirname(this.home);
	}
	get path() {
		return this.#file.path;
	}
	/** `workspace` is a real path. Without it, the global settings. */
	resolve(workspace) {
		const file = this.#file.read();
		const row = this.#row ?? this.#remembered.read().row;
		if (file !== this.#cache.file || row !== this.#cache.row) this.#cache = {
			file,
			row,
			byWorkspace: /* @__PURE__ */ new Map()
		};
		let resolved = this.#cache.byWorkspace.get(workspace);
		if (!resolved) this.#cache.byWorkspace.set(workspace, resolved = this.#merge(file, row, workspace));
		return this.#file.problem ? {
			...resolved,
			problems: [this.#file.problem, ...resolved.problems]
		} : resolved;
	}
	/** `changes` sees the settings as they are under the lock, so that two writers lose nothing. */
	async change(workspace, changes) {
		await this.#file.update((file) => {
			const workspaces = recordOf(file.workspaces);
			const layer = flatten(recordOf(workspace === void 0 ? file.global : workspaces[workspace]));
			const given = typeof changes === "function" ? changes(this.resolve(workspace)) : changes;
			for (const [key, value] of Object.entries(given)) {
				const problem = objection(key, value ?? void 0);
				if (problem) throw new UserError(`${problem.en}.`, `${problem.zh}。`);
				layer[key] = value ?? void 0;
			}
			Object.assign(file, workspace === void 0 ? { global: layer } : { workspaces: {
				...workspaces,
				[workspace]: layer
			} });
		});
	}
	async remember(facts) {
		const known = this.#remembered.read();
		if (Object.entries(facts).every(([key, value]) => isDeepStrictEqual(known[key] ?? {}, value))) return;
		if (this.#remembered.problem) await rm(this.#remembered.path, { force: true });
		await this.#remembered.update((content) => Object.assign(content, facts));
	}
	/** The user's choice, else the browser's zone, else the process's. */
	zone(settings, browserZone) {
		const sent = [browserZone, this.#remembered.read().timeZone];
		return settings.timeZone ?? sent.find((zone) => typeof zone === "string" && !!canonicalZone(zone)) ?? (ownZone ??= processZone());
	}
	language(settings) {
		if (settings.language !== "auto") return settings.language;
		const { language } = this.#remembered.read();
		if (typeof language === "string") return languageOf(language);
		const { LC_ALL, LC_MESSAGES, LANG } = process.env;
		return ownLanguage ??= languageOf(LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale);
	}
	#merge({ version: _, global, workspaces, ...stray }, row, workspace) {
		const layers = [
			readLayer(row, "cordis.patch.yml (daybook)"),
			readLayer(isRecord(global) || global == null ? {
				...flatten(stray),
				...flatten(recordOf(global))
			} : global, this.path),
			readLayer(workspace && recordOf(workspaces)[workspace], `${this.path} (${workspace})`)
		];
		return {
			settings: mergeLayers(...layers),
			own: layers[2].values,
			problems: layers.flatMap((layer) => layer.problems)
		};
	}
};
//#endregion
export { withLock as i, dshHome as n, realFolder as r, SettingsStore as t };
