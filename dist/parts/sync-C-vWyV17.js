import { $i as readTextIfPresent, $n as shellWord, $t as fingerprintOf, Bn as emptyResult, Cr as checkoutOf, Di as LINE_END, Gn as isTrackedByProject, Gr as blockContent, Ja as count, Jn as hasRepository, Jr as isSameEntry, Kn as GitMissing, Kr as contentOf, Qi as kindAt, Qn as settingsOf, Qt as editBlocks, Sr as ancestors, Tr as journalAt, Ut as projectIdsOf, Vn as showRenumbered, Vr as writeFailure, Vt as requireNotLost, Xn as programSwitches, Ya as explain, Yn as parseSettings, Yt as requireNothingVanished, Za as words, Zn as runGit, _n as createRepository, _r as joinMarkers, ai as findSecrets, b as withJournalLock, br as readMarker, ci as maskAt, dn as commitAll, ea as replaceFile, en as stubOf, er as NoJournal, g as catchUp, gi as dateOfPath, gn as convertRepository, gr as extendMarker, hn as isEditorFile, hr as MARKER_FILE, ht as knownJournals, ir as placeFor, lr as PERSONAL, oi as lineOf, pn as prepareRepository, qa as UserError, qi as withLock, qn as Repository, ur as personalPlace, vn as initRepository, vr as markerText, x as checkOut, xr as sharesId, y as requireWritable, yn as withGitLocks, yr as parseMarker, zn as addChanges } from "./query-TnQdgv87.js";
import { r as rewriteUnpushed, t as erasure } from "./erasure-BmR3oefv.js";
import { a as entriesIn, c as onDates, d as withoutEditorFiles, g as trackedTip, h as track, i as entriesByDate, l as readTexts, m as saveRemote, n as datesOf, o as isAttachment, p as URL_KEY, r as differingPaths, s as markerAt, t as commitTree, u as treeOf } from "./trees-CWtjxwCn.js";
import { t as initJournal } from "./init-BWKBbdN7.js";
import { a as folderOf, c as plainUrl, i as folderAt, l as spellingsOf, n as compareEntries, o as gitDirAt, r as addressOf, s as isSameAddress, t as changesBetween, u as withoutCredentials } from "./changes-DLxWuMpX.js";
import { n as renumberOurs, r as mergeLines, t as mergeDayFile } from "./merge-days-BEwjZYzy.js";
const { existsSync } = process.getBuiltinModule("node:fs");
const { mkdir, mkdtemp, rm, rmdir, writeFile } = process.getBuiltinModule("node:fs/promises");
const { tmpdir } = process.getBuiltinModule("node:os");
const { join, posix, resolve } = process.getBuiltinModule("node:path");
const { hash } = process.getBuiltinModule("node:crypto");
//#region src/git/hooks.ts
const PUSH_HOOKS = [
	"pre-receive",
	"update",
	"proc-receive",
	"post-receive",
	"post-update",
	"push-to-checkout",
	"reference-transaction"
];
const WITHOUT_PROGRAMS = [
	"core.hooksPath=/dev/null",
	"core.fsmonitor=",
	"core.alternateRefsCommand=",
	"receive.denyCurrentBranch=refuse",
	"receive.autoGc=false"
].flatMap((setting) => ["-c", setting]);
/** Whether a push to `folder` would run a hook, from a file or from the settings. */
async function hasPushHooks(folder) {
	const gitDir = gitDirAt(folder);
	const settings = await settingsOf(gitDir);
	const [, hooksPath = "hooks"] = settings.filter(([key]) => key === "core.hookspath").at(-2) ?? [];
	const hooks = folderAt(hooksPath, gitDir);
	return PUSH_HOOKS.some((name) => existsSync(resolve(hooks, name))) || settings.some(([key, event]) => /^hook\..*\.event$/s.test(key) && PUSH_HOOKS.includes(event));
}
/** The option of `git push` with which none of `folders` runs a program. */
async function withoutHooks(folders) {
	const settings = await Promise.all(folders.map((folder) => settingsOf(gitDirAt(folder))));
	return `--receive-pack=git ${[...WITHOUT_PROGRAMS, ...programSwitches(settings.flat())].map(shellWord).join(" ")} receive-pack`;
}
//#endregion
//#region src/git/ssh.ts
const OPENSSH_FLAGS = "-o BatchMode=yes -o ConnectTimeout=20";
/** The variables that make the user's ssh fail where it would prompt. `configured` is their `core.sshCommand`. */
function promptlessSsh(configured, env) {
	const command = env.GIT_SSH_COMMAND || configured || (env.GIT_SSH ? shellWord(env.GIT_SSH) : "ssh");
	const [, , quoted, bare] = /^\s*(?:(["'])(.*?)\1|((?:\\ |\S)+))/.exec(command) ?? [];
	const program = /([^/\\]*?)(?:\.exe)?$/i.exec(quoted ?? bare ?? "")[1].toLowerCase();
	const flags = program === "ssh" ? OPENSSH_FLAGS : program === "plink" ? "-batch" : "";
	return {
		...flags && { GIT_SSH_COMMAND: `${command} ${flags}` },
		SSH_ASKPASS: "false",
		SSH_ASKPASS_REQUIRE: "force"
	};
}
//#endregion
//#region src/git/remote.ts
/** The user's own settings as they apply to `url` in the repository `gitDir`, with what `includeIf` adds there. */
async function userSettings(gitDir, url) {
	return [...(await runGit([
		`--git-dir=${gitDir}`,
		"-c",
		`remote.origin.url=${url}`,
		"config",
		"--list",
		"--show-scope",
		"-z"
	])).toString().matchAll(/([^\0]*)\0([^\0]*\0)/g)].flatMap(([, scope, setting]) => /^(?:global|system)$/.test(scope) ? parseSettings(setting) : []);
}
function asVariables(settings) {
	const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
	const pairs = settings.flatMap(([key, value], at) => [[`GIT_CONFIG_KEY_${first + at}`, key], [`GIT_CONFIG_VALUE_${first + at}`, value]]);
	return {
		...Object.fromEntries(pairs),
		GIT_CONFIG_COUNT: String(first + settings.length)
	};
}
/** One remote, for the length of one sync. */
var Remote = class Remote {
	/** Its URL without credentials. */
	shown;
	/** The folders on this machine that a push may reach. */
	folders;
	#url;
	#scratch;
	#format = "sha1";
	#env = {};
	constructor(url, settings, scratch) {
		this.shown = withoutCredentials(url);
		this.folders = spellingsOf(url, settings).flatMap((spelling) => folderOf(spelling) ?? []);
		this.#url = url;
		this.#scratch = scratch;
	}
	/** Runs `work` with the remote at `url`. `settings` come from `userSettings`. */
	static async use(url, settings, work) {
		const remote = new Remote(url, settings, await mkdtemp(join(tmpdir(), "daybook-sync-")));
		try {
			await initRepository(remote.#format, "--bare", remote.#gitDir);
			const inForce = new Set(parseSettings(await remote.#git([
				"config",
				"--list",
				"-z"
			])).map(String));
			remote.#env = {
				GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
				GIT_ASKPASS: "",
				GCM_INTERACTIVE: "never",
				...promptlessSsh(new Map(settings).get("core.sshcommand"), process.env),
				...asVariables(settings.filter((setting) => !inForce.has(String(setting))))
			};
			return await work(remote);
		} finally {
			await rm(remote.#scratch, {
				recursive: true,
				force: true
			});
		}
	}
	/** Asks the remote what it holds now. */
	async list() {
		const trace = join(this.#scratch, "packets");
		const args = [
			"ls-remote",
			"--symref",
			"--",
			this.#url,
			"HEAD",
			"refs/heads/*",
			"refs/tags/*"
		];
		const listed = await this.#git(args, { GIT_TRACE_PACKET: trace });
		const refs = new Map([...listed.matchAll(/^([\da-f]+)\t(refs\/(?:heads|tags)\/.+?)(?:\^\{\})?$/gm)].map(([, id, ref]) => [ref, id]));
		const branches = [...refs.keys()].flatMap((ref) => /^refs\/heads\/(.+)/.exec(ref)?.[1] ?? []);
		const branch = [
			/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1],
			"main",
			"master",
			...branches
		].find((name) => name && branches.includes(name));
		return {
			format: /[ 0]object-format=sha256/.test(readTextIfPresent(trace) ?? "") ? "sha256" : "sha1",
			tip: branch ? {
				branch,
				commit: refs.get(`refs/heads/${branch}`)
			} : void 0,
			commits: [...new Set(refs.values())]
		};
	}
	/** Gives a scratch repository that holds the commits of `refs`, and can read those of `local` if its format is the same. */
	async fetch({ format, commits }, local) {
		if (format !== this.#format) {
			this.#format = format;
			await initRepository(format, "--bare", this.#gitDir);
		}
		if (local?.format === format) await this.#borrowFrom(local);
		const scratch = Repository.scratch(this.#gitDir, format);
		if (!await scratch.run([
			"rev-list",
			"--quiet",
			"--objects",
			"--stdin",
			"--not",
			"--alternate-refs"
		], { input: commits.join("\n") }).then(() => true, () => false)) {
			const fetch = [
				"fetch",
				"--quiet",
				"--no-tags",
				"--no-recurse-submodules",
				"--",
				this.#url
			];
			await this.#git([
				"-c",
				"fetch.fsckObjects=true",
				...fetch,
				"+refs/heads/*:refs/fetched/heads/*",
				"+refs/tags/*:refs/fetched/tags/*"
			]);
		}
		return scratch;
	}
	/** Copies a fetched commit and its history into `local`. */
	async copyTo(local, commit) {
		const pack = await Repository.scratch(this.#gitDir, this.#format).bytes([
			"pack-objects",
			"--quiet",
			"--revs",
			"--local",
			"--stdout"
		], { input: `${commit}\n` });
		if (pack.readUInt32BE(8) > 0) await local.run(["index-pack", "--stdin"], { input: pack });
	}
	/** Pushes a commit of `local`. A remote on this machine runs its hooks only with `runHooks`. */
	async push(local, { branch, commit }, runHooks) {
		await this.#borrowFrom(local);
		const push = [
			"push",
			"--quiet",
			"--no-verify",
			"--no-signed",
			"--no-follow-tags",
			...runHooks || this.folders.length === 0 ? [] : [await withoutHooks(this.folders)]
		];
		await this.#git([
			...push,
			"--",
			this.#url,
			`${commit}:refs/heads/${branch}`
		]);
	}
	get #gitDir() {
		return join(this.#scratch, this.#format);
	}
	#borrowFrom(local) {
		return writeFile(join(this.#gitDir, "objects", "info", "alternates"), `${join(local.gitDir, "objects")}\n`);
	}
	async #git(args, env) {
		const options = {
			env: {
				...this.#env,
				...env
			},
			detached: process.platform !== "win32"
		};
		try {
			return (await runGit([`--git-dir=${this.#gitDir}`, ...args], options)).toString();
		} catch (error) {
			if (error instanceof GitMissing) throw error;
			const cause = withoutCredentials(explain(error).en);
			throw new UserError(`Cannot sync with ${this.shown}. Every entry is still here.\n${cause}`, `无法与 ${this.shown} 同步。所有条目仍在本机。\n${cause}`);
		}
	}
};
//#endregion
//#region src/journal/sync/named-remote.ts
const fileFor = ({ home }, { place }) => join(home, "remotes", hash("sha256", place.dir).slice(0, 16));
/** Records that the user named `target` for this journal. */
async function rememberNamed(caller, journal, { url }) {
	const file = fileFor(caller, journal);
	if (readTextIfPresent(file) !== url) await replaceFile(file, url, { mode: 384 });
}
/** Whether the user named `target`. Where that is no longer known and it has hooks, the user is asked to name it. */
async function mayRunHooks(caller, journal, target, remote) {
	if (target.typed) return true;
	const named = readTextIfPresent(fileFor(caller, journal)) ?? readTextIfPresent(join(journal.cache.dir, "remote"));
	if (named !== void 0) return named === target.url;
	if (!(await Promise.all(remote.folders.map(hasPushHooks))).includes(true)) return false;
	throw new UserError(`${target.shown} has git hooks, which run only for a remote that you named. Nothing was changed. If it is yours, name it once: daybook sync ${target.shown}`, `${target.shown} 带有 git 钩子，只有你亲自指定的远程仓库才会运行钩子。未做任何改动。如果它是你的，请指定一次：daybook sync ${target.shown}`);
}
//#endregion
//#region src/journal/sync/own-remotes.ts
const REMOTE_URL = /^remote\.(.*)\.(?:push)?url$|^branch\..*\.(?:push)?remote$|^remote\.pushdefault$/s;
/** The project's checkout and those around it, such as a submodule's parent. */
function checkoutsAround({ root, sources }) {
	const found = [...ancestors(root), ...ancestors(sources)].flatMap((dir) => checkoutOf(dir) ?? []);
	return [...new Map(found.map((checkout) => [checkout.gitDir, checkout])).values()];
}
/** Whether any of `commits` is in the project's history, on any branch. */
async function projectHasAny(place, commits) {
	const input = commits.map((commit) => `${commit}\n`).join("");
	for (const { gitDir } of input ? checkoutsAround(place) : []) if ((await runGit([
		`--git-dir=${gitDir}`,
		"cat-file",
		"--batch-check"
	], { input }).catch(() => "")).includes(" commit ")) return true;
	return false;
}
/** The refusal of a remote that is the project's. */
const ownRemoteError = (shown) => new UserError(`${shown} is the project's own repository, so nothing was synced. The journal needs an empty, private repository of its own.`, `${shown} 是项目自己的仓库，未同步任何内容。日志需要一个专用的空私有仓库。`);
/** Refuses the project's folder and remotes. Its path on another host may be an ssh alias, so that needs `merge`. */
async function requireNotOwnRemote(place, target, merge) {
	const { url, shown, typed } = target;
	const own = [addressOf(place.root)];
	const spellings = spellingsOf(url, target.settings);
	for (const { root, gitDir, commonDir } of checkoutsAround(place)) {
		const settings = await settingsOf(gitDir);
		const remotes = settings.filter(([key]) => REMOTE_URL.test(key));
		if (remotes.some(([key]) => typed && REMOTE_URL.exec(key)[1] === typed)) throw ownRemoteError(typed);
		const urls = remotes.flatMap(([, value]) => spellingsOf(value, settings));
		own.push(...[
			root,
			gitDir,
			commonDir,
			...urls
		].map((address) => addressOf(address, root)));
		spellings.push(...spellingsOf(url, settings));
	}
	const addresses = spellings.map((spelling) => addressOf(spelling));
	if (addresses.some((address) => own.some((other) => isSameAddress(address, other)))) throw ownRemoteError(shown);
	if (addresses.some((address) => isSameAddress(address, addressOf(place.dir)))) throw new UserError(`${shown} is this journal itself.`, `${shown} 就是此日志本身。`);
	const namesake = own.find((other) => other.host && addresses.some(({ host, path }) => host && path === other.path));
	if (namesake && !merge && !target.isSaved) throw new UserError(`${shown} may be the project's own repository on ${namesake.host} under another host name, so nothing was synced. If it is not, repeat with --merge.`, `${shown} 可能就是项目在 ${namesake.host} 上的仓库，只是主机名不同，未同步任何内容。如果不是，请加上 --merge 重试。`);
}
//#endregion
//#region src/journal/sync/unshared.ts
async function syncsWith(dir, { url }) {
	return (hasRepository(dir) ? await settingsOf(join(dir, ".git")) : []).some(([key, value]) => key === "remote.origin.url" && isSameAddress(addressOf(value, dir), addressOf(url)));
}
/** Checks a remote that is named for the first time. */
async function requireRemoteUnshared(caller, place, target) {
	if (target.isSaved) return;
	const known = place.personal ? knownJournals(caller.home).filter((journal) => !journal.gone) : [];
	for (const root of place.personal ? [caller.cwd, ...known.map((journal) => journal.root)] : []) await requireNotOwnRemote({
		...place,
		root,
		sources: root
	}, target, true);
	for (const dir of place.personal ? known.map((journal) => journal.dir) : [personalPlace(caller.home).dir]) if (await syncsWith(dir, target)) throw new UserError(`${target.shown} is the remote of ${dir}, so nothing was synced. The personal journal needs a remote of its own.`, `${target.shown} 是 ${dir} 的远程仓库，未同步任何内容。个人日志需要专用的远程仓库。`);
}
//#endregion
//#region src/journal/sync/contents.ts
/** What a git host puts into a new repository. */
const BOILERPLATE = /^(?:(?:readme|licen[cs]e|copying)(?:[._-][^/]*)?|\.git\w+|\.npmignore|INDEX\.md)$/i;
const ANNALS_SCRIPT = /^(?:build-index|log-parse)\.mjs$/;
const OWN_SUBJECT = /^(?:Start the journal$|Save hand edits$|docs: \d{4}-\d\d-\d\d#\d)/;
/** What `commit` holds. 0.1.0 wrote no marker and committed any file, so its journals are known by their commits. */
async function contentsOf(repository, commit) {
	const paths = [...(await treeOf(repository, commit)).keys()].filter((path) => !BOILERPLATE.test(path));
	if (paths.includes(".daybook.json")) return "journal";
	const subjectsOf = async (...filter) => (await repository.run([
		"log",
		"--format=%s",
		...filter,
		commit,
		"--"
	])).split("\n");
	if ((await subjectsOf("--max-parents=0")).every((subject) => OWN_SUBJECT.test(subject))) return "journal";
	if (paths.length === 0) return "nothing";
	const days = paths.filter(dateOfPath);
	const others = paths.filter((path) => !dateOfPath(path) && !isAttachment(path) && !ANNALS_SCRIPT.test(path));
	const programs = others.filter((path) => !/\.(?:md|markdown|txt|canvas)$/i.test(path));
	if (paths.some((path) => ANNALS_SCRIPT.test(path)) || (await subjectsOf()).some((subject) => OWN_SUBJECT.test(subject))) return programs.length <= days.length ? "journal" : "other";
	return programs.length === 0 && days.length > others.length ? "dated-files" : "other";
}
//#endregion
//#region src/journal/sync/belonging.ts
const OTHER_PROJECT = words("holds another project's journal", "里是另一个项目的日志");
const UNKNOWN_PROJECT = words("holds a journal that may be of another project", "里的日志可能属于另一个项目");
const UNKNOWN_NOTES = words("holds notes that Daybook did not write", "里的笔记不是 Daybook 写的");
const UNRELATED = words("shares no history with the remote used so far", "与此前使用的远程仓库没有共同历史");
/** Refuses the project's commits and all that is no journal. Gives what each other branch or tag holds. */
async function requireJournals({ journal, fetched, refs, target }, commits) {
	const history = await fetched.run(["rev-list", "--stdin"], { input: commits.join("\n") });
	if (await projectHasAny(journal.place, history.split("\n").filter(Boolean))) throw ownRemoteError(target.shown);
	const contents = [];
	for (const commit of commits) {
		contents.push(await contentsOf(fetched, commit));
		if (contents.at(-1) !== "other") continue;
		const where = commit === refs.tip?.commit ? words("", "") : words(" on another branch", "的其他分支");
		throw new UserError(`${target.shown} holds something other than a journal${where.en}, so nothing was synced. Use an empty repository.`, `${target.shown} ${where.zh}里不是日志，未同步任何内容。请使用空仓库。`);
	}
	return contents;
}
/** How many entries would go each way. */
async function preview({ journal, fetched, refs }) {
	const listing = await journal.cache.list();
	const ours = listing.days.flatMap(({ date }) => journal.cache.entriesOn(date, listing));
	const theirs = await entriesIn(fetched, await treeOf(fetched, refs.tip?.commit));
	const [there, back] = [compareEntries(theirs, ours), compareEntries(ours, theirs)];
	return {
		send: there.added + there.edited,
		receive: back.added + back.edited
	};
}
/** Why the user must be asked before this journal joins one with which it shares neither commits nor an id. */
async function doubtAbout(meeting, contents, ours, theirs) {
	const { journal, local, target } = meeting;
	const projects = [...journal.place.personal ? [PERSONAL] : ours.projects, ...await projectIdsOf(journal.place.sources)];
	const isSameProject = sharesId(projects, theirs.projects) || await projectHasAny(journal.place, theirs.projects);
	if (!isSameProject && projects.length > 0 && theirs.projects.length > 0) return OTHER_PROJECT;
	const isEmpty = contents.every((held) => held === "nothing");
	if (local && await trackedTip(local) && !(target.isSaved && isEmpty)) return UNRELATED;
	if (isEmpty || isSameProject) return void 0;
	if (contents.includes("dated-files")) return UNKNOWN_NOTES;
	return (await preview(meeting)).send > 0 ? UNKNOWN_PROJECT : void 0;
}
/** The personal journal reaches every project, and a project's may be a team's, so no `merge` joins the two. */
function requireSameKind({ journal, target }, theirs) {
	if (theirs.ids.length === 0 || theirs.projects.includes("personal") === !!journal.place.personal) return;
	const held = journal.place.personal ? words("a project's journal", "项目的日志") : words("a personal journal", "个人日志");
	throw new UserError(`${target.shown} holds ${held.en}, so nothing was synced. The personal journal needs a remote of its own.`, `${target.shown} 里是${held.zh}，未同步任何内容。个人日志需要专用的远程仓库。`);
}
/** Throws unless the remote is empty or holds this project's journal. `merge` lets any other journal pass. */
async function requireBelonging(meeting, merge) {
	const { journal, local, fetched, refs, target } = meeting;
	const [head, known] = local?.format === refs.format ? [await local.resolve("HEAD"), await trackedTip(local)] : [];
	const strangers = [];
	for (const commit of refs.commits) if (!head || !await fetched.mergeBase(head, commit)) strangers.push(commit);
	const contents = await requireJournals(meeting, target.isSaved && known ? strangers : refs.commits);
	const theirs = joinMarkers(...await Promise.all(strangers.map((commit) => markerAt(fetched, commit))));
	requireSameKind(meeting, theirs);
	if (merge || refs.tip && !strangers.includes(refs.tip.commit)) return;
	if (refs.tip && known && await fetched.mergeBase(known, refs.tip.commit)) return;
	const ours = readMarker(journal.place.dir);
	const doubt = sharesId(ours.ids, theirs.ids) ? void 0 : await doubtAbout(meeting, contents, ours, theirs);
	if (!doubt) return;
	const { send, receive } = await preview(meeting);
	throw new UserError(`${target.shown} ${doubt.en}, so nothing was synced. Merging would send ${count(send, "entry", "entries")} and receive ${receive}, and cannot be undone. To go on: daybook sync ${target.shown} --merge`, `${target.shown} ${doubt.zh}，未同步任何内容。合并将发出 ${send} 条、收到 ${receive} 条，且无法撤销。如要继续：daybook sync ${target.shown} --merge`);
}
//#endregion
//#region src/journal/sync/leaks.ts
const MOST_NAMED = 20;
const isRead = (path) => !isAttachment(path) && path !== ".daybook.json" && !/^(?:build-index|log-parse)\.mjs$/.test(path);
function listOf(leaks) {
	const places = [...new Set(leaks.map((leak) => leak.place))];
	const more = places.length > MOST_NAMED ? [`… +${places.length - MOST_NAMED}`] : [];
	return [...places.slice(0, MOST_NAMED), ...more].join("\n");
}
function refusal(sure, possible) {
	const [en, zh] = [["Nothing was pushed."], ["未推送任何内容。"]];
	if (sure.length > 0) {
		en.push("These lines hold keys or passwords. Take them out, or forget their entries:", listOf(sure));
		zh.push("以下位置含有密钥或密码。请删去，或遗忘相应条目：", listOf(sure));
	}
	if (possible.length > 0) {
		en.push("These lines may hold keys or passwords. Take them out or, if they hold none, run daybook sync --secrets keep:", listOf(possible));
		zh.push("以下位置可能含有密钥或密码。请删去；如果不是，请运行 daybook sync --secrets keep：", listOf(possible));
	}
	return new UserError(en.join("\n"), zh.join("\n"));
}
/**
* Stops at a secret in `ours` that `pushed` lacks; with `keep`, only at a sure one. Then masks, in the unpushed
* commits, the secrets that have been taken out since, and empties editors' files there. HEAD may change.
*/
async function requireNoLeaks(repository, { dir, folder }, { ours, pushed }, keep) {
	const outgoing = (path) => isRead(path) && ours.get(path) !== pushed.get(path);
	const mine = (await readTexts(repository, ours, outgoing)).texts;
	const theirs = (await readTexts(repository, pushed, (path) => outgoing(path) || path === ".daybook.json")).texts;
	const notSecret = new Set([...readMarker(dir).notSecret, ...parseMarker(theirs.get(".daybook.json") ?? "").notSecret]);
	const alreadyThere = new Set([...theirs.values()].flatMap((text) => findSecrets(text)).map((secret) => secret.digest));
	const secretsIn = (text) => findSecrets(text, notSecret).filter(({ digest }) => !alreadyThere.has(digest));
	const leaks = [...mine].flatMap(([path, text]) => secretsIn(text).map((secret) => ({
		...secret,
		place: `${folder}/${path}:${lineOf(text, secret) + 1}`
	})));
	const sure = leaks.filter((leak) => leak.verdict === "sure");
	const possible = leaks.filter((leak) => leak.verdict === "possible");
	if (sure.length > 0 || possible.length > 0 && !keep) throw refusal(sure, keep ? [] : possible);
	if (possible.length > 0) {
		for (const { digest } of possible) notSecret.add(digest);
		await extendMarker(dir, { notSecret: [...notSecret] });
		await commitAll(repository, "Keep what is not a secret", { paths: [MARKER_FILE] });
	}
	const masked = (text) => maskAt(text, secretsIn(text));
	await rewriteUnpushed(repository, {
		concerns: (path) => isRead(path) || isEditorFile(path),
		text: (text, path) => isEditorFile(path) ? "" : masked(text),
		message: masked
	});
}
//#endregion
//#region src/journal/sync/stubs.ts
/** Among a day's entries on another side, those that `stub` stands for. `old` is what it was when the sides parted. */
function victimsOf(stub, old, entries) {
	const live = entries.filter((entry) => !entry.forgotten);
	if (old) {
		const exact = live.filter((entry) => contentOf(entry) === contentOf(old));
		return exact.length > 0 ? exact : live.filter((entry) => (entry.id === old.id || old.number === null) && isSameEntry(entry, old));
	}
	const numbers = new Set([stub.number, stub.was ?? stub.number]);
	return live.filter((entry) => fingerprintOf(entry.title) === stub.fingerprint && entry.time === stub.time && (numbers.has(entry.number) || numbers.has(entry.was ?? -1)));
}
/** Makes an entry that either side forgot a stub on all sides, so that it can neither conflict nor come back. Gives ours. */
function spreadStubs(sides) {
	const entries = {
		base: entriesByDate(sides.base),
		ours: entriesByDate(sides.ours),
		theirs: entriesByDate(sides.theirs)
	};
	const erased = [];
	for (const [source, other] of [["ours", "theirs"], ["theirs", "ours"]]) for (const stub of [...entries[source].values()].flat().filter((entry) => entry.forgotten)) {
		const before = entries.base.get(stub.date)?.find((entry) => entry.id === stub.id && entry.time === stub.time);
		if (before?.forgotten) continue;
		for (const side of ["base", other]) {
			const victims = victimsOf(stub, before, entries[side].get(stub.date) ?? []);
			const doomed = new Set(victims.map(contentOf));
			if (side === "ours") erased.push(...victims);
			for (const [path, text] of victims.length > 0 ? sides[side] : []) {
				if (dateOfPath(path) !== stub.date) continue;
				const stubbed = editBlocks(text, (block, lines) => doomed.has(blockContent(block)) ? stubOf(block, lines, stub.fingerprint) : void 0);
				sides[side].set(path, stubbed);
			}
		}
	}
	return erased;
}
//#endregion
//#region src/journal/sync/merge.ts
/** dsh-annals copied these into each journal, in whatever version it had. */
const SCAFFOLDING = new Set([
	".gitattributes",
	"build-index.mjs",
	"log-parse.mjs"
]);
const conflictIn = (files) => new UserError(`Both sides changed the same place in ${files.join(", ")}. Nothing was changed here. Undo your edit there, sync, and make it again.`, `两边都改了 ${files.join("、")} 的同一处。本机内容未改动。请先撤销你在该处的修改，同步后再改。`);
function mergeText(path, texts, { format }) {
	if (path === ".daybook.json") return markerText(joinMarkers(parseMarker(texts.ours), parseMarker(texts.theirs)));
	const date = dateOfPath(path);
	if (date) return mergeDayFile(texts, date, format);
	const [base, ours, theirs] = [
		texts.base,
		texts.ours,
		texts.theirs
	].map((text) => text.split(LINE_END));
	return mergeLines(base, ours, theirs)?.join(/\r?\n/.exec(texts.theirs)?.[0] ?? "\n") ?? (SCAFFOLDING.has(path) ? texts.theirs : void 0);
}
/** A day file that `mover` has archived is the same file in the other two trees. */
function followMoves(base, mover, other) {
	const gone = new Map([...base.keys()].filter((path) => !mover.has(path) && other.has(path)).map((path) => [posix.basename(path), path]));
	for (const to of mover.keys()) {
		const from = gone.get(posix.basename(to));
		if (!from || !other.has(from) || base.has(to) || other.has(to) || !dateOfPath(to) || dateOfPath(to) !== dateOfPath(from)) continue;
		for (const tree of [base, other]) tree.set(to, tree.get(from)).delete(from);
	}
}
/** Gives the merge commit, our entries that it renumbers, and ours that the other side forgot. Throws on a conflict. */
async function mergeCommits(repository, place, commits) {
	const [base, ours, theirs] = await Promise.all([
		commits.base,
		commits.ours,
		commits.theirs
	].map((commit) => treeOf(repository, commit)));
	followMoves(base, ours, theirs);
	followMoves(base, theirs, ours);
	const changed = differingPaths(base, ours);
	const changedPaths = new Set(changed);
	const onChangedDay = onDates(datesOf(changed));
	const read = await Promise.all([
		base,
		ours,
		theirs
	].map((tree) => readTexts(repository, tree, (path) => changedPaths.has(path) || onChangedDay(path))));
	const [baseTexts, ourTexts, theirTexts] = read.map(({ texts }) => new Map(texts));
	const sides = {
		base: baseTexts,
		ours: ourTexts,
		theirs: theirTexts
	};
	const erased = spreadStubs(sides);
	const renumbered = renumberOurs(sides, place.folder);
	const merged = new Map(theirs);
	const conflicts = [];
	for (const path of new Set([
		...changed,
		...sides.ours.keys(),
		...sides.theirs.keys()
	])) {
		const [old, mine, other] = [
			sides.base.get(path),
			sides.ours.get(path),
			sides.theirs.get(path)
		];
		const both = mine !== void 0 && other !== void 0 && mine !== old && other !== old && mine !== other;
		const text = both ? mergeText(path, {
			base: old ?? "",
			ours: mine,
			theirs: other
		}, place) : mine === old ? other : other === old ? mine : mine ?? other;
		const oursFirst = changedPaths.has(path) && base.get(path) === theirs.get(path);
		const source = (oursFirst ? [1, 2] : [2, 1]).find((side) => read[side].texts.get(path) === text);
		const lossy = read.some(({ undecodable }) => undecodable.has(path));
		if (lossy && changedPaths.has(path) && !oursFirst && ours.has(path) && theirs.has(path) && ours.get(path) !== theirs.get(path) || both && text === void 0 || lossy && text !== void 0 && source === void 0) conflicts.push(`${place.folder}/${path}`);
		else if (text === void 0) merged.delete(path);
		else merged.set(path, source ? (source === 1 ? ours : theirs).get(path) : `100644 ${await repository.store(text)}`);
	}
	if (conflicts.length > 0) throw conflictIn(conflicts);
	return {
		commit: await commitTree(repository, merged, [commits.ours, commits.theirs]),
		renumbered,
		erased
	};
}
//#endregion
//#region src/journal/sync/take-in.ts
/** A journal that was only just started becomes a clone of the remote's, and so has nothing to push. */
async function isOnlyStarted(repository, ours, theirs) {
	const isReplaced = (path) => [".daybook.json", ".gitattributes"].includes(path) && theirs.has(path);
	return [...ours.keys()].every(isReplaced) && !await repository.resolve("HEAD^");
}
/** Leaves HEAD at the commit to push, and adds what came to `result`. `keep` lets possible secrets pass. */
async function takeIn(repository, journal, { url, tip, keep }, result) {
	await requireNothingVanished(journal);
	await commitAll(repository, "Save hand edits");
	const theirs = tip?.commit;
	const theirTree = await treeOf(repository, theirs);
	const head = await repository.resolve("HEAD");
	const base = head && theirs && await repository.mergeBase(head, theirs);
	await saveRemote(repository, url);
	await track(repository, tip);
	if (head && head !== base) await requireNoLeaks(repository, journal.place, {
		ours: await treeOf(repository, head),
		pushed: theirTree
	}, keep);
	if (!theirs || theirs === base) return;
	const ours = await repository.resolve("HEAD");
	const ourTree = await treeOf(repository, ours);
	const merge = ours && ours !== base && !await isOnlyStarted(repository, ourTree, theirTree) ? await mergeCommits(repository, journal.place, {
		base,
		ours,
		theirs
	}) : void 0;
	const commit = merge?.commit ?? await withoutEditorFiles(repository, theirs);
	const tree = await treeOf(repository, commit);
	await checkOut(repository, commit, differingPaths(ourTree, tree).map((path) => ({
		path,
		removed: !tree.has(path)
	})));
	result.renumbered.push(...merge?.renumbered ?? []);
	journal.cache.dropHeldDays();
	for (const entry of merge?.erased ?? []) {
		const listing = await journal.cache.list();
		await rewriteUnpushed(repository, erasure(entry, (date) => journal.cache.entriesOn(date, listing)));
	}
	const { added: _, ...changes } = await changesBetween(repository, await treeOf(repository, base), theirTree);
	result.incoming = addChanges(result.incoming, changes);
	result.received += (await changesBetween(repository, ourTree, tree)).added;
}
//#endregion
//#region src/journal/sync/target.ts
/** Git applies `includeIf gitdir:` only to a repository that exists, so a new machine gets one for a moment. */
async function settingsFor({ dir, folder }, url) {
	const gitDir = join(dir, ".git");
	if (hasRepository(dir)) return userSettings(gitDir, url);
	const hadFolder = kindAt(dir);
	try {
		await mkdir(dir, { recursive: true });
		return await withLock(dir, async () => {
			if (hasRepository(dir)) return userSettings(gitDir, url);
			await createRepository(dir);
			return userSettings(gitDir, url).finally(() => rm(gitDir, {
				recursive: true,
				force: true
			}));
		});
	} catch (error) {
		throw writeFailure(`${folder}/`, error);
	} finally {
		if (!hadFolder) await rmdir(dir).catch(() => {});
	}
}
/** `given` is a URL, a folder or the name of one of the journal's remotes. Without it, the saved remote is meant. */
async function targetOf(caller, place, local, given) {
	const { dir } = place;
	const saved = local?.config.get(URL_KEY);
	const configured = given ? local?.config.get(`remote.${given}.url`) : saved;
	if (!configured && !given) throw new UserError("No remote is set. Give the URL of a private git repository.", "尚未设置远程仓库。请给出一个私有 git 仓库的地址。");
	const url = configured ? plainUrl(configured, dir) : plainUrl(given, caller.cwd);
	return {
		url,
		shown: withoutCredentials(url),
		typed: configured ? void 0 : given.trim(),
		isSaved: !!saved && isSameAddress(addressOf(saved, dir), addressOf(url)),
		settings: await settingsFor(place, url)
	};
}
//#endregion
//#region src/journal/sync.ts
const ATTEMPTS = 4;
const NO_REPOSITORY = ["This journal has no repository of its own, because the project tracks it or journal.git is off, so it cannot sync.", "此日志没有自己的仓库（由项目跟踪，或 journal.git 已关闭），无法同步。"];
const existingRepository = ({ place }) => hasRepository(place.dir) ? Repository.open(place.dir) : void 0;
function withRepository({ caller, journal }, work) {
	return withJournalLock(caller, journal, async () => {
		const repository = await prepareRepository(journal.place, true);
		if (!repository) throw new UserError(...NO_REPOSITORY);
		return withGitLocks(repository, () => work(repository));
	});
}
/** Makes sure of a journal whose repository can exchange commits with the remote. */
async function prepareJournal({ caller, journal }, { format, tip }, fetched) {
	const { dir } = journal.place;
	await withJournalLock(caller, journal, async () => {
		await createRepository(dir, format);
		const repository = await Repository.open(dir);
		if (repository.format !== format) await convertRepository(repository, format);
		if (tip && !kindAt(join(dir, ".daybook.json"))) await extendMarker(dir, await markerAt(fetched, tip.commit));
	});
	if (placeFor(caller).consent !== "enabled") await initJournal(caller, true);
}
/** Takes in what `refs` hold and adds it to `result`. Gives the push that remains, if any does. */
async function receive(sync, refs, result) {
	const { caller, journal, target, remote } = sync;
	const { tip } = refs;
	const local = await existingRepository(journal);
	const fetched = await remote.fetch(refs, local);
	await requireBelonging({
		journal,
		local,
		fetched,
		refs,
		target
	}, !!sync.merge);
	const runHooks = await mayRunHooks(caller, journal, target, remote);
	await prepareJournal(sync, refs, fetched);
	if (runHooks) await rememberNamed(caller, journal, target);
	const [repository, commit] = await withRepository(sync, async (opened) => {
		if (tip) await remote.copyTo(opened, tip.commit);
		await takeIn(opened, journal, {
			url: target.url,
			tip,
			keep: sync.secrets === "keep"
		}, result);
		await catchUp(journal);
		return [opened, await opened.resolve("HEAD")];
	});
	if (!commit || commit === tip?.commit) return void 0;
	const branch = tip?.branch ?? await repository.run([
		"symbolic-ref",
		"--short",
		"HEAD"
	]).catch(() => "main");
	return async () => {
		await remote.push(repository, {
			branch,
			commit
		}, runHooks);
		await withRepository(sync, (opened) => track(opened, {
			branch,
			commit
		}));
		const [before, after] = [await treeOf(repository, tip?.commit), await treeOf(repository, commit)];
		const { added, ...others } = await changesBetween(repository, before, after);
		result.sent = added;
		result.outgoing = others;
	};
}
async function exchange(sync, result) {
	let refs = await sync.remote.list();
	for (let attempt = 1;; attempt++) {
		const push = await receive(sync, refs, result);
		try {
			return await push?.();
		} catch (error) {
			const before = refs.tip?.commit;
			refs = await sync.remote.list().catch(() => refs);
			if (attempt === ATTEMPTS || refs.tip?.commit === before) throw error;
		}
	}
}
/** Exchanges entries with the remote `given`, or else the saved one. With no journal here yet, it gets the remote's. */
async function syncJournal(caller, given, options = {}) {
	requireWritable(caller);
	await requireNotLost(caller);
	const place = placeFor(caller);
	if (!caller.settings["journal.git"]) throw new UserError(...NO_REPOSITORY);
	if (!given && place.consent !== "enabled" && !place.personal) throw new NoJournal(place);
	const journal = journalAt(place, caller.caches);
	const local = await existingRepository(journal);
	if (!local && await isTrackedByProject(place)) throw new UserError(...NO_REPOSITORY);
	const target = await targetOf(caller, place, local, given);
	await requireNotOwnRemote(place, target, !!options.merge);
	await requireRemoteUnshared(caller, place, target);
	const result = emptyResult(target.shown);
	try {
		await Remote.use(target.url, target.settings, (remote) => exchange({
			...options,
			caller,
			journal,
			target,
			remote
		}, result));
	} catch (error) {
		if (result.renumbered.length === 0) throw error;
		const [cause, moves] = [explain(error), showRenumbered(result)];
		throw new UserError(`${cause.en}\n${moves.en}`, `${cause.zh}\n${moves.zh}`);
	}
	const { disputes } = (await journal.cache.snapshot()).catalog.corrections;
	return {
		...result,
		disputes
	};
}
//#endregion
export { syncJournal as t };
