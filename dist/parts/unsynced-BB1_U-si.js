import { A as isMisread, L as UserError, O as decode, z as explain } from "./layers-CsWKy3Xl.js";
import { D as inIdOrder, U as readDayText, c as GitMissing, d as runGit, dt as wordsOf, jt as dateOfPath, l as Repository, ot as entriesOf, u as hasRepository } from "./history-Ci0818PY.js";
import { isAbsolute, join, resolve } from "node:path";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
//#region src/journal/sync/remote.ts
const NETWORK = /^(?:(?:https?|ssh|git):\/\/[^-\s]|[\w.][\w.@-]+:(?!:|\/\/))/;
const TIMEOUT_MS = 12e4;
const withoutCredentials = (text) => text.replace(/(https?:\/\/)[^\s/@]+@/g, "$1");
/** A URL, `host:path` or a folder. Git's other forms name a program to run. */
function plainUrl(given, base) {
	const url = given.trim();
	if (!url || /^-|^[\w+.-]*::|\p{Cc}/u.test(url) || /^[\w+.-]{2,}:\/\//.test(url) && !NETWORK.test(url) && !url.startsWith("file://")) {
		const shown = JSON.stringify(withoutCredentials(url).slice(0, 200));
		throw new UserError(`${shown} is not a plain git URL or folder.`, `${shown} 不是普通的 git 地址或文件夹。`);
	}
	return NETWORK.test(url) || url.startsWith("file://") || isAbsolute(url) ? url : resolve(base, url);
}
/** A remote on this machine runs its own hooks here. */
const WITHOUT_PROGRAMS = [
	"core.hooksPath=/dev/null",
	"core.fsmonitor=",
	"core.alternateRefsCommand=",
	"receive.denyCurrentBranch=refuse",
	"receive.autoGc=false"
];
var Remote = class Remote {
	shown;
	#url;
	#trusted;
	#gitDir;
	#env = {
		GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
		GIT_ASKPASS: "",
		SSH_ASKPASS_REQUIRE: "never",
		GCM_INTERACTIVE: "never"
	};
	constructor(url, trusted, gitDir) {
		this.shown = withoutCredentials(url);
		this.#url = url;
		this.#trusted = trusted;
		this.#gitDir = gitDir;
	}
	/** `trusted`: the user has named this remote to Daybook. */
	static async use(url, trusted, journal, work) {
		const gitDir = await mkdtemp(join(tmpdir(), "daybook-sync-"));
		try {
			await runGit([
				"init",
				"--quiet",
				"--bare",
				"--template=",
				gitDir
			]);
			const remote = new Remote(url, trusted, gitDir);
			if (journal) await remote.#adoptIncludes(journal);
			if (!(process.env.GIT_SSH_COMMAND ?? process.env.GIT_SSH ?? await remote.#git([
				"config",
				"--default=",
				"core.sshCommand"
			]))) remote.#env.GIT_SSH_COMMAND = "ssh -o BatchMode=yes -o ConnectTimeout=20";
			return await work(remote);
		} finally {
			await rm(gitDir, {
				recursive: true,
				force: true
			});
		}
	}
	/** The branch that holds the journal, and its commit. Nothing, for an empty remote. */
	async tip() {
		const listed = await this.#git([
			"ls-remote",
			"--symref",
			"--",
			this.#url,
			"HEAD",
			"refs/heads/*"
		]);
		const heads = new Map([...listed.matchAll(/^([\da-f]+)\trefs\/heads\/(.+)$/gm)].map(([, commit, branch]) => [branch, commit]));
		const branch = [
			/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1],
			"main",
			"master",
			...heads.keys()
		].find((name) => name && heads.has(name));
		return branch ? {
			branch,
			commit: heads.get(branch)
		} : void 0;
	}
	/** Brings the branch's objects into the journal's repository, and gives its commit. `known` spares what both have. */
	async fetch(repository, branch, known) {
		if (known) await this.#git([
			"update-ref",
			"refs/known",
			known
		], repository);
		await this.#git([
			"-c",
			"fetch.fsckObjects=true",
			"fetch",
			"--quiet",
			"--no-tags",
			"--no-recurse-submodules",
			"--",
			this.#url,
			`+refs/heads/${branch}:refs/fetched`
		], repository);
		return this.#git(["rev-parse", "refs/fetched"], repository);
	}
	async push(repository, commit, branch) {
		const guarded = this.#trusted || NETWORK.test(this.#url) ? [] : [`--receive-pack=git -c ${WITHOUT_PROGRAMS.join(" -c ")} receive-pack`];
		await this.#git([
			"push",
			"--quiet",
			"--no-verify",
			"--no-signed",
			"--no-follow-tags",
			...guarded,
			"--",
			this.#url,
			`${commit}:refs/heads/${branch}`
		], repository);
	}
	/** The user's global configuration may choose a key or a helper by the repository's folder. */
	async #adoptIncludes(journal) {
		const args = [
			"config",
			"--list",
			"--show-scope",
			"-z"
		];
		const usersOwn = (listed) => [...listed.matchAll(/([^\0]*)\0([^\0]*)\0/g)].filter(([, scope]) => scope === "global").map((match) => match[2]);
		const here = usersOwn(await this.#git(args));
		const missing = usersOwn(await journal.run(args)).filter((setting) => !here.includes(setting));
		let count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
		for (const setting of missing) {
			const [key, ...value] = setting.split("\n");
			Object.assign(this.#env, {
				[`GIT_CONFIG_KEY_${count}`]: key,
				[`GIT_CONFIG_VALUE_${count}`]: value.length > 0 ? value.join("\n") : "true",
				GIT_CONFIG_COUNT: String(++count)
			});
		}
	}
	async #git(args, repository) {
		const env = {
			...this.#env,
			...repository && { GIT_OBJECT_DIRECTORY: join(repository.gitDir, "objects") }
		};
		try {
			return (await runGit([`--git-dir=${this.#gitDir}`, ...args], {
				env,
				timeoutMs: TIMEOUT_MS,
				detached: process.platform !== "win32"
			})).toString().trim();
		} catch (error) {
			if (error instanceof GitMissing) throw error;
			const cause = withoutCredentials(explain(error).en);
			throw new UserError(`Cannot sync with ${this.shown}. Every entry is still here.\n${cause}`, `无法与 ${this.shown} 同步。所有条目仍在本机。\n${cause}`);
		}
	}
};
//#endregion
//#region src/journal/sync/trees.ts
async function treeOf(repository, commit) {
	const listed = commit ? await repository.run([
		"ls-tree",
		"-r",
		"-z",
		commit
	]) : "";
	return new Map([...listed.matchAll(/(\d+) blob ([\da-f]+)\t([^\0]+)/g)].map(([, mode, blob, path]) => [path, `${mode} ${blob}`]));
}
const differingPaths = (a, b) => [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
const datesOf = (paths) => new Set(paths.flatMap((path) => dateOfPath(path) ?? []));
async function readTexts(repository, tree, wanted) {
	const paths = [...tree.keys()].filter(wanted);
	const blobs = paths.length > 0 ? await repository.objects(paths.map((path) => tree.get(path).split(" ")[1])) : [];
	const texts = new Map(paths.map((path, at) => [path, decode(blobs[at])]));
	return {
		texts,
		undecodable: new Set(paths.filter((path, at) => isMisread(blobs[at], texts.get(path))))
	};
}
const onDates = (dates) => (path) => dates.has(dateOfPath(path) ?? "");
/** The entries of each day among `texts`. `file` is the path in the tree. */
function entriesByDate(texts) {
	const files = /* @__PURE__ */ new Map();
	for (const path of texts.keys()) {
		const date = dateOfPath(path);
		if (date) files.set(date, [...files.get(date) ?? [], {
			file: `/${path}`,
			path
		}]);
	}
	const read = (date) => entriesOf(date, inIdOrder(date, files.get(date)).map(({ path }) => ({
		file: path,
		blocks: readDayText(texts.get(path)).blocks
	})));
	return new Map([...files.keys()].map((date) => [date, read(date)]));
}
/** How many of `entries` are not among `others`, whatever their numbers. */
function countNew(entries, others) {
	const identity = (entry) => `${entry.date} ${wordsOf(entry)}`;
	const known = new Set(others.map(identity));
	return entries.filter((entry) => !known.has(identity(entry))).length;
}
/** How many entries `to` has that `from` lacks. */
async function entriesAdded(repository, from, to) {
	const wanted = onDates(datesOf(differingPaths(from, to)));
	const entriesIn = async (tree) => [...entriesByDate((await readTexts(repository, tree, wanted)).texts).values()].flat();
	return countNew((await entriesIn(to)).filter((entry) => !entry.forgotten), await entriesIn(from));
}
//#endregion
//#region src/journal/sync/unsynced.ts
const URL_KEY = "remote.origin.url";
const TRACKING = "refs/remotes/origin";
async function trackedTip(repository) {
	return await repository.run([
		"for-each-ref",
		"--count=1",
		"--format=%(objectname)",
		"refs/remotes/origin"
	]) || void 0;
}
async function syncStatus(journal, { catalog, listing }) {
	if (!hasRepository(journal.place.dir)) return {};
	const repository = await Repository.open(journal.place.dir);
	const url = repository.config.get(URL_KEY);
	const tip = url && await trackedTip(repository);
	const remote = url ? { remote: withoutCredentials(url) } : {};
	if (!tip) return {
		...remote,
		unsynced: catalog.total
	};
	const dates = datesOf((await Promise.all([repository.run([
		"diff-index",
		"--cached",
		"-z",
		"--name-only",
		tip
	]), repository.run([
		"ls-files",
		"-z",
		"--modified",
		"--others"
	])])).flatMap((paths) => paths.split("\0")));
	const pushed = entriesByDate((await readTexts(repository, await treeOf(repository, tip), onDates(dates))).texts);
	const unsynced = [...dates].reduce((sum, date) => sum + countNew(journal.entriesOn(date, listing), pushed.get(date) ?? []), 0);
	return {
		...remote,
		unsynced
	};
}
//#endregion
export { datesOf as a, entriesByDate as c, treeOf as d, Remote as f, trackedTip as i, onDates as l, URL_KEY as n, differingPaths as o, plainUrl as p, syncStatus as r, entriesAdded as s, TRACKING as t, readTexts as u };
