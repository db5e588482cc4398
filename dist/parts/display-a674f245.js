import { GitMissing, LIMITS, MARKER_FILE, MINUTE, MISSING, NoJournal, PERSONAL, Repository, SETTING, TEMPORARY_PREFIX, UserError, ancestors, asVanished, backUp as backUp$1, backupOf, backupOnOffer, backupsOfProject, blockContent, cacheFor, canBeNamed, catchUp, changeJournal, checkOut, checkoutOf, clip, commitAll, contentOf, convertRepository, copiedFiles, copyPath, count, createRepository, dateOfId, dateOfPath, decode, dropFromRecord, editBlocks, emptyResult, estimateTokens, examine, explain, extendMarker, findSecrets, fingerprintOf, formatId, hasRepository, initRepository, isBlank, isEditorFile, isQuiet, isRecord, isSameEntry, isTrackedByProject, isWithin, joinMarkers, journalAt, journalFor, kindAt, knownJournals, lineOf, listBackups, loadFile, localTime, markerText, maskAt, nameOf, namedFor, objection, occupy, openDocuments, openJournal, parseMarker, parseSettings, pathFrom, personalPlace, placeFor, prepareRepository, printable, programSwitches, projectIdsOf, readCopy, readDayText, readMarker, readTextIfPresent, realFolder, recordOf, renumberReferences, replaceFile, requireId, requireNotLost, requireNothingVanished, requireWithin, requireWritable, resultAfter, runGit, saveFile, settingsOf, sharesId, shellWord, showRenumbered, showStatus, splitLines, stubOf, summaryOf, timed, trimBlankLines, unlistJournal, waitFor, withField, withGitLocks, withJournalLock, withLock, withNumber, withPins, words, wordsOf, writeFailure, writeState } from "./query-c9de1371.js";
import { TOOLS, URL_KEY, addressOf, appendix, changesBetween, commitTree, compactLine, compareEntries, dateLine, datesOf, differingPaths, entriesByDate, entriesIn, erasure, findSkill, firstNotes, folderAt, folderOf, gitDirAt, initJournal, injectLine, isAttachment, isSameAddress, journalStatus, markerAt, onDates, pinText, plainUrl, putBack, readTexts, rewriteUnpushed, saveRemote, spellingsOf, stampSentence, status, suggestDocuments, track, trackedTip, treeOf, withoutCredentials, withoutEditorFiles } from "./tools-49d9fea1.js";
import { AGENT_LABELS } from "./connections-be39e1c0.js";
const { existsSync, readFileSync, readdirSync } = process.getBuiltinModule("node:fs");
const { copyFile, cp, mkdir, mkdtemp, rename, rm, rmdir, stat, writeFile } = process.getBuiltinModule("node:fs/promises");
const { basename, dirname, join, posix, resolve } = process.getBuiltinModule("node:path");
const { hash } = process.getBuiltinModule("node:crypto");
const { tmpdir } = process.getBuiltinModule("node:os");
import { diff3Merge } from "node-diff3";
import { isSeq, parseDocument } from "yaml";
// src/journal/backup/manage.ts
/** All backups under Daybook's home, newest first. */
const backupSummaries = (home) => listBackups(home).map(summaryOf);
/** The backup called `name`. Throws if there is none. */
function requireBackup(home, name) {
	const backup = listBackups(home).find((known) => known.name === name);
	if (backup) return backup;
	throw new UserError(`There is no backup "${clip(name, 60)}"; "daybook backups" lists them.`, `没有名为“${clip(name, 60)}”的备份；daybook backups 会列出所有备份。`);
}
/** Deletes a backup. A journal that is still in use makes a new one with its next change; one that is gone is no longer looked for. */
async function discardBackup(home, name) {
	const backup = requireBackup(home, name);
	await rm(backup.path, {
		recursive: true,
		force: true,
		maxRetries: 3
	});
	const summary = summaryOf(backup);
	await unlistJournal(home, join(backup.root, backup.folder));
	return summary;
}
// src/journal/sync/merge-entries.ts
/** The lines with both sides' changes. Nothing, if they changed the same place. */
function mergeLines(base, ours, theirs) {
	const regions = diff3Merge(ours, base, theirs, { excludeFalseConflicts: true });
	return regions.some((region) => region.conflict) ? void 0 : regions.flatMap((region) => region.ok ?? []);
}
function versionsIn(text) {
	const versions = [];
	editBlocks(text, (block, lines) => void versions.push({
		block,
		lines
	}));
	return versions.filter(({ block }) => block.number !== null);
}
const sameLines = (a, b) => a.lines.join("\n") === b.lines.join("\n");
/** The lines of the side that changed the words, with the fields that the other side changed. */
function mergeEntry({ base, ours, theirs }) {
	if (sameLines(base, ours)) return theirs.lines;
	if (sameLines(base, theirs)) return ours.lines;
	const wordsIn = (version) => blockContent(version.block);
	const isReworded = (version) => wordsIn(version) !== wordsIn(base);
	if (isReworded(ours) && isReworded(theirs) && wordsIn(ours) !== wordsIn(theirs)) return void 0;
	const [worded, other] = isReworded(ours) ? [ours, theirs] : [theirs, ours];
	let [head, ...body] = worded.lines;
	for (const key of Object.keys({
		...base.block.fields,
		...other.block.fields
	})) {
		const [old, kept, changed] = [
			base,
			worded,
			other
		].map(({ block }) => block.fields[key]);
		if (changed === old || changed === kept) continue;
		if (kept !== old) return void 0;
		head = withField(head, key, changed);
	}
	return [head, ...body];
}
/** Puts each shared entry that merges by itself, merged, into all three texts. What is left merges by line. */
function settleEntries(texts) {
	const [olds, mine, others] = [
		versionsIn(texts.base),
		versionsIn(texts.ours),
		versionsIn(texts.theirs)
	];
	const settled = {
		base: /* @__PURE__ */ new Map(),
		ours: /* @__PURE__ */ new Map(),
		theirs: /* @__PURE__ */ new Map()
	};
	for (const base of olds) {
		const matches = [
			olds,
			mine,
			others
		].map((side) => side.filter(({ block }) => isSameEntry(timed(block), timed(base.block))));
		if (matches.some((found) => found.length > 1)) continue;
		const [ours, theirs] = [matches[1][0], matches[2][0]];
		if (!ours || !theirs || sameLines(base, ours) && sameLines(base, theirs)) continue;
		const lines = mergeEntry({
			base,
			ours,
			theirs
		});
		if (!lines) continue;
		settled.base.set(base.block.start, lines);
		settled.ours.set(ours.block.start, lines);
		settled.theirs.set(theirs.block.start, lines);
	}
	const apply = (side) => editBlocks(texts[side], (block) => settled[side].get(block.start));
	return {
		base: apply("base"),
		ours: apply("ours"),
		theirs: apply("theirs")
	};
}
// src/journal/sync/merge-days.ts
function editEntries(files, entries, change) {
	for (const path of new Set(entries.map((entry) => entry.file))) {
		const byLine = new Map(entries.filter((entry) => entry.file === path).map((entry) => [entry.line - 1, entry]));
		files.set(path, editBlocks(files.get(path), (block, lines) => byLine.has(block.start) ? change(byLine.get(block.start), lines) : void 0));
	}
}
/** Their copy of an entry that we did not get from them, as when a journal was copied by hand. */
const twinOf = (entry, theirs) => theirs.find((other) => [other.number, other.was].includes(entry.number) && wordsOf(other) === wordsOf(entry) && other.fingerprint === entry.fingerprint);
/** Gives our entries that were never pushed the next free numbers, and makes our references follow. */
function renumberOurs(sides, folder) {
	const [base, theirs] = [entriesByDate(sides.base), entriesByDate(sides.theirs)];
	const moves = /* @__PURE__ */ new Map();
	const moved = [];
	for (const [date, entries] of entriesByDate(sides.ours)) {
		const isOld = (entry) => !!base.get(date)?.some((old) => isSameEntry(old, entry));
		const others = theirs.get(date) ?? [];
		const taken = new Set(others.map((other) => other.number ?? 0));
		let highest = [...others, ...entries.filter(isOld)].reduce((most, entry) => Math.max(most, entry.number ?? 0), 0);
		for (const entry of entries.filter((own) => own.number !== null && !isOld(own))) {
			const number = twinOf(entry, others)?.number ?? (taken.has(entry.number) ? highest + 1 : entry.number);
			if (number !== entry.number) {
				moves.set(entry.id, number);
				moved.push(entry);
				taken.add(number);
			}
			highest = Math.max(highest, number);
		}
	}
	editEntries(sides.ours, moved, (entry, lines) => {
		const [head, ...body] = withNumber(lines, moves.get(entry.id));
		return [withField(head, "was", String(entry.was ?? entry.number)), ...body];
	});
	for (const [path, text] of moves.size > 0 ? sides.ours : []) {
		const base = sides.base.get(path);
		const pushed = new Set(base === void 0 ? [] : splitLines(base));
		sides.ours.set(path, text.replace(/[^\r\n]+/g, (line) => pushed.has(line) ? line : renumberReferences(line, folder, moves)));
	}
	return moved.map(({ id, date }) => ({
		from: id,
		to: formatId(date, moves.get(id))
	}));
}
function splitAdded(text, old) {
	const { blocks, lines } = readDayText(text);
	const added = blocks.slice(blocks.findLastIndex((block) => old.some((before) => isSameEntry(timed(before), timed(block)))) + 1);
	return {
		head: trimBlankLines(lines.slice(0, added[0]?.start)),
		added: added.map((block, at) => ({
			content: blockContent(block) + (block.fields.of ?? ""),
			lines: trimBlankLines(lines.slice(block.start, added[at + 1]?.start))
		}))
	};
}
/** Edits to the shared part merge by line; then come their new entries, then ours. Nothing, if they conflict. */
function mergeDayFile(texts, date, format) {
	const { base, ours, theirs } = settleEntries(texts);
	const old = readDayText(base);
	const [mine, other] = [splitAdded(ours, old.blocks), splitAdded(theirs, old.blocks)];
	const head = isBlank(base) ? [...other.head, ...mine.head.filter((line) => !isBlank(line) && !other.head.includes(line)).flatMap((line) => ["", line])] : mergeLines(trimBlankLines(old.lines), mine.head, other.head);
	if (!head) return void 0;
	const known = new Set(other.added.map((entry) => entry.content));
	const added = [...other.added, ...mine.added.filter((entry) => !known.has(entry.content))];
	const eol = /\r?\n/.exec(theirs)?.[0] ?? "\n";
	const start = (head.length > 0 ? head : [`# ${date}`]).join(eol) + eol;
	const text = added.reduce((merged, { lines }) => merged + appendix(merged, date, lines, format), start);
	const numbered = (blocks) => blocks.filter((block) => block.number !== null).length;
	const expected = numbered(readDayText(start).blocks) + added.filter((entry) => !entry.content.startsWith("null ")).length;
	return numbered(readDayText(text).blocks) === expected ? text : void 0;
}
// src/journal/backup/copy-back.ts
/** A day file that exists and differs stays, and the backup's goes beside it. An entry that both hold counts once. */
async function copyFileBack(dir, path, bytes) {
	const { dir: folder, name, ext } = posix.parse(path);
	for (let copy = 0; copy === 0 || dateOfPath(path); copy++) {
		const beside = dateOfPath(`${name}${ext}`) ? posix.join(folder, name) : dateOfPath(path);
		const target = join(dir, copy === 0 ? path : `${beside} (restored${copy > 1 ? ` ${copy}` : ""})${ext}`);
		if ([...ancestors(dirname(target))].some((above) => above.length > dir.length && kindAt(above) === "other")) throw new UserError(`${target} lies behind a link.`, `${target} 位于链接之后。`);
		if (!kindAt(target)) return replaceFile(target, bytes, { flush: false });
		if (kindAt(target) === "file" && readFileSync(target).equals(bytes)) return;
	}
}
/** Renumbers entries written since the loss whose numbers the backup's entries need, as a sync would. */
async function makeWay(dir, path, bytes) {
	const file = dateOfPath(path) && kindAt(join(dir, path)) === "file" && loadFile({
		file: path,
		path: join(dir, path)
	});
	if (!file || file.damage || !file.blocks.some((block) => block.fields.n)) return;
	const ours = /* @__PURE__ */ new Map([[path, file.text]]);
	const theirs = /* @__PURE__ */ new Map([[path, decode(bytes)]]);
	if (renumberOurs({
		base: theirs,
		ours,
		theirs
	}, basename(dir)).length > 0) await saveFile(file, ours.get(path));
}
async function copyRepositoryBack(dir, backup) {
	if (hasRepository(dir) || !kindAt(copyPath(backup, ".git/HEAD"))) return;
	const temporary = join(dir, `${TEMPORARY_PREFIX}git`);
	await rm(temporary, {
		recursive: true,
		force: true
	});
	await cp(copyPath(backup, ".git"), temporary, { recursive: true });
	for (const name of ["objects", "refs"]) await mkdir(join(temporary, name), { recursive: true });
	await rename(temporary, join(dir, ".git"));
	const repository = await Repository.open(dir).catch((error) => {
		if (!(error instanceof GitMissing)) throw error;
	});
	if (!repository || !await repository.resolve("HEAD")) return;
	await repository.run(["read-tree", "HEAD"]);
	const deleted = (await repository.run([
		"ls-files",
		"-z",
		"--deleted"
	])).split("\0").filter((path) => path && !dateOfPath(path));
	await repository.run([
		"-c",
		"core.symlinks=false",
		"checkout-index",
		"-z",
		"--stdin"
	], { input: deleted.join("\0") });
}
/** Copies a backup into the journal at `place`, keeping the entries already there. It can be repeated if it is cut short. */
async function copyBack({ now }, place, backup) {
	const folder = !place.state.folder && !kindAt(place.dir) && !kindAt(join(place.root, backup.folder)) ? backup.folder : place.folder;
	const dir = join(place.root, folder);
	await writeState(place.root, {
		...place.state,
		decision: "enabled",
		folder,
		format: place.state.format ?? backup.format
	}, now);
	await mkdir(dir, { recursive: true });
	await withLock(dir, () => withLock(backup.path, async () => {
		for (const path of copiedFiles(backup).keys()) {
			const bytes = !path.startsWith(".git/") && path !== ".daybook.json" && readCopy(backup, path);
			if (bytes) await makeWay(dir, path, bytes);
			if (bytes) await copyFileBack(dir, path, bytes);
		}
		await copyRepositoryBack(dir, backup);
		await extendMarker(dir, joinMarkers(readMarker(copyPath(backup, "")), backup));
	}));
}
// src/journal/restore.ts
function restoreEntries(caller, journal, ids) {
	return changeJournal(caller, journal, async ({ absent, commitHandEdits }) => {
		const chosen = absent.filter(({ entry, fate }) => fate !== "moved" && (ids.length === 0 ? fate !== "returned" : ids.includes(entry.id)));
		const unknown = ids.find((id) => !chosen.some(({ entry }) => entry.id === id));
		if (unknown) throw new UserError(`${unknown} has not vanished; "daybook check" lists the entries that have.`, `${unknown} 并未消失；daybook check 会列出已消失的条目。`);
		if (chosen.length === 0) return { result: [] };
		await commitHandEdits();
		const restored = [];
		for (const item of chosen.toSorted((a, b) => Number(!a.now) - Number(!b.now))) {
			const id = await putBack(journal, item, absent.map(({ entry }) => entry));
			restored.push({
				...item,
				entry: {
					...item.fate === "returned" ? {
						...item.entry,
						...item.now
					} : item.entry,
					id
				}
			});
		}
		await dropFromRecord(journal, chosen);
		return {
			result: asVanished(journal, restored).map(({ id, title }) => ({
				id,
				title
			})),
			message: "Restore vanished entries"
		};
	});
}
/** The backup to restore whole, if any. An empty journal started in a fresh clone still takes its project's. */
async function backupToRestore(journal) {
	const offered = await backupOnOffer(journal);
	if (offered || (await journal.cache.list()).days.length > 0) return offered;
	const own = backupOf(journal);
	return own?.entries ? void 0 : (await backupsOfProject(journal)).find((backup) => backup.name !== own?.name);
}
/** The backup of this name. Mixing two journals cannot be undone, and the next sync would push both, so that is refused. */
async function chosenBackup(caller, { place }, name) {
	const backup = requireBackup(caller.home, name);
	if (summaryOf(backup).personal !== !!place.personal) throw new UserError("Nothing was restored: the personal journal and a project's are kept apart. Restore the personal one with --personal, or in the Journal tab under Personal.", "未恢复任何内容：个人日志与项目日志不能混合。恢复个人日志请加 --personal，或在“日志”标签页的“个人”下操作。");
	if (backup.root === place.root) return backup;
	const { entries, remote } = await journalStatus(caller);
	if (entries > 0 || remote) throw new UserError("Nothing was restored: this workspace has a journal of its own. Choose one that has none.", "未恢复任何内容：此工作区已有自己的日志。请选择一个没有日志的工作区。");
	return backup;
}
/** Puts vanished entries back, or a lost journal from its backup. No entry now in the files is lost. */
async function restore(caller, { ids: typed = [], from } = {}) {
	requireWritable(caller);
	const ids = typed.map(requireId);
	const found = journalFor(caller);
	const backup = await (from ? chosenBackup(caller, found, from) : backupToRestore(found));
	const summary = backup && summaryOf(backup);
	if (backup) {
		await copyBack(caller, found.place, backup);
		await initJournal(caller, true);
	} else if (found.place.consent !== "enabled") throw new NoJournal(found.place);
	const journal = openJournal(caller);
	const restored = await restoreEntries(caller, journal, backup ? [] : ids);
	await backUp$1(journal, ids.map(dateOfId)).catch(() => {});
	return {
		restored,
		backup: summary,
		dir: journal.place.dir,
		entries: (await journal.cache.snapshot()).catalog.total
	};
}
// src/git/hooks.ts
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
// src/git/ssh.ts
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
// src/git/remote.ts
/** The user's own settings as they apply to `url` in the repository `gitDir`, with what `includeIf` adds there. */
async function userSettings(gitDir, url) {
	const args = [
		`--git-dir=${gitDir}`,
		"-c",
		`remote.origin.url=${url}`,
		"config",
		"--list",
		"--show-scope",
		"-z"
	];
	return [...(await runGit(args)).toString().matchAll(/([^\0]*)\0([^\0]*\0)/g)].flatMap(([, scope, setting]) => /^(?:global|system)$/.test(scope) ? parseSettings(setting) : []);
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
// src/journal/sync/named-remote.ts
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
// src/journal/sync/own-remotes.ts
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
// src/journal/sync/unshared.ts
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
// src/journal/sync/contents.ts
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
// src/journal/sync/belonging.ts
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
// src/journal/sync/leaks.ts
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
	const notSecret = /* @__PURE__ */ new Set([...readMarker(dir).notSecret, ...parseMarker(theirs.get(".daybook.json") ?? "").notSecret]);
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
// src/journal/sync/stubs.ts
/** Among a day's entries on another side, those that `stub` stands for. `old` is what it was when the sides parted. */
function victimsOf(stub, old, entries) {
	const live = entries.filter((entry) => !entry.forgotten);
	if (old) {
		const exact = live.filter((entry) => contentOf(entry) === contentOf(old));
		return exact.length > 0 ? exact : live.filter((entry) => (entry.id === old.id || old.number === null) && isSameEntry(entry, old));
	}
	const numbers = /* @__PURE__ */ new Set([stub.number, stub.was ?? stub.number]);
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
// src/journal/sync/merge.ts
/** dsh-annals copied these into each journal, in whatever version it had. */
const SCAFFOLDING = /* @__PURE__ */ new Set([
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
	].map(splitLines);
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
	for (const path of /* @__PURE__ */ new Set([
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
// src/journal/sync/take-in.ts
/** A journal that was only just started becomes a clone of the remote's, and so has nothing to push. */
async function isOnlyStarted(repository, ours, theirs) {
	const isReplaced = (path) => [".daybook.json", ".gitattributes"].includes(path) && theirs.has(path);
	return [...ours.keys()].every(isReplaced) && !await repository.resolve("HEAD^");
}
/** Leaves HEAD at the commit to push. `keep` lets possible secrets pass. */
async function takeIn(repository, journal, { url, tip, keep }, onSynced) {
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
	onSynced({ renumbered: merge?.renumbered });
	journal.cache.dropHeldDays();
	for (const entry of merge?.erased ?? []) {
		const listing = await journal.cache.list();
		await rewriteUnpushed(repository, erasure(entry, (date) => journal.cache.entriesOn(date, listing)));
	}
	const { added: _, ...changes } = await changesBetween(repository, await treeOf(repository, base), theirTree);
	onSynced({
		incoming: changes,
		received: (await changesBetween(repository, ourTree, tree)).added
	});
}
// src/journal/sync/target.ts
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
// src/journal/sync.ts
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
/** Takes in what `refs` hold. Gives the push that remains, if any does. */
async function receive(sync, refs) {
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
		}, sync.onSynced);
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
		sync.onSynced({
			sent: added,
			outgoing: others
		});
	};
}
async function exchange(sync) {
	let refs = await sync.remote.list();
	for (let attempt = 1;; attempt++) {
		const push = await receive(sync, refs);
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
	let result = emptyResult(target.shown);
	const onSynced = (done) => void (result = resultAfter(result, done));
	try {
		await Remote.use(target.url, target.settings, (remote) => exchange({
			...options,
			caller,
			journal,
			target,
			remote,
			onSynced
		}));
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
// src/pins/choose.ts
const without = (pins, name) => (pins ?? []).filter((pin) => pin.name !== name);
/** Pin everywhere, or only in `workspace`. */
function pinSkill(store, workspace, pin) {
	return store.change(workspace, ({ settings, own }) => workspace === void 0 ? { "pins.skills": withPins(settings["pins.skills"], [pin]) } : {
		"pins.skills": withPins(own["pins.skills"] ?? [], [pin]),
		"pins.without": own["pins.without"]?.filter((name) => name !== pin.name)
	});
}
/** Unpin globally, or only in `workspace`, where a global pin is left out. */
function unpinSkill(store, workspace, name) {
	return store.change(workspace, ({ settings, own }) => {
		if (workspace === void 0) return { "pins.skills": without(settings["pins.skills"], name) };
		const global = store.resolve().settings["pins.skills"].some((pin) => pin.name === name);
		return {
			"pins.skills": without(own["pins.skills"], name),
			"pins.without": global ? [.../* @__PURE__ */ new Set([...own["pins.without"] ?? [], name])] : own["pins.without"]
		};
	});
}
/** Let `workspace` follow the global choice for this skill again. */
async function inheritPin(store, workspace, name) {
	const { own } = store.resolve(workspace);
	if (!own["pins.without"]?.includes(name) && !own["pins.skills"]?.some((pin) => pin.name === name)) return;
	await store.change(workspace, (current) => ({
		"pins.skills": without(current.own["pins.skills"], name),
		"pins.without": current.own["pins.without"]?.filter((other) => other !== name)
	}));
}
// src/hosts/dsh/profile/predecessors.ts
/** Of several clocks that are on, the first here wins. */
const PREDECESSORS = [
	{
		name: "dsh-time-inject",
		row: /(?:^|\/)(?:dsh-)?time-inject$/,
		section: "time-inject",
		carry: ({ enabled = true, timeZone = "Asia/Shanghai", includeSubagents = true }) => ({ global: {
			"clock.style": "line",
			"clock.enabled": enabled,
			timeZone,
			"clock.subagents": includeSubagents
		} })
	},
	{
		name: "dsh-time-stamp",
		row: /(?:^|\/)(?:dsh-)?time-stamp$/,
		section: "time-stamp",
		carry: ({ defaultEnabled = true, projects }) => ({
			global: {
				"clock.style": "stamp",
				"clock.enabled": defaultEnabled
			},
			clockByWorkspace: recordOf(projects)
		})
	},
	{
		name: "dsh-date-wrapper",
		row: /(?:^|\/)(?:dsh-)?date-wrapper$/,
		section: "date-wrapper",
		carry: ({ timeZone }) => ({ global: {
			"clock.style": "date",
			"clock.enabled": true,
			timeZone
		} })
	},
	{
		name: "dsh-skill-injector",
		row: /(?:^|\/)(?:dsh-)?skill-injector(?:-plugin)?$/,
		section: "skill-injector",
		carry: ({ mode = "each-prompt", selected = [], showDock = true }) => ({
			global: { "pins.indicator": showDock },
			pins: [selected].flat().map((name) => ({
				name,
				mode
			}))
		})
	},
	{
		name: "dsh-annals",
		row: /(?:^|\/)(?:dsh-)?(?:annals|worklog)$/,
		section: "annals",
		carry: ({ enabled = true, skill = true, section = true, reminder = true, initTool = true, queryTool = true, linksTool = true, skipSubagents = true, probe }) => ({ global: {
			"journal.enabled": enabled,
			"journal.skill": skill,
			"journal.rules": section,
			"journal.reminder": typeof reminder === "boolean" ? reminder ? "smart" : "off" : reminder,
			"journal.tools.init": initTool,
			"journal.tools.query": queryTool,
			"journal.tools.links": linksTool,
			"journal.subagents": typeof skipSubagents === "boolean" ? !skipSubagents : skipSubagents,
			"journal.probe": probe
		} })
	}
];
// src/hosts/dsh/profile/rows.ts
const PATCH = "cordis.patch.yml";
function unreadable(path, error) {
	const cause = explain(error).en.split("\n", 1)[0];
	return new UserError(`${path} cannot be read: ${cause}`, `无法读取 ${path}：${cause}`);
}
/** The YAML file as a document, which keeps its comments. */
function readYaml(path, schema = "core") {
	const document = parseDocument(readTextIfPresent(path)?.replace(/\r\n?/g, "\n") ?? "", {
		logLevel: "silent",
		schema
	});
	if (document.errors[0]) throw unreadable(path, document.errors[0]);
	return document;
}
/** The JSON file's object. */
function readJson(path) {
	try {
		return recordOf(JSON.parse(readTextIfPresent(path)?.trim() || "{}"));
	} catch (error) {
		throw unreadable(path, error);
	}
}
/** The names of DSH's profiles. */
function profilesIn(dshHome) {
	const dir = join(dshHome, "profiles");
	return kindAt(dir) ? readdirSync(dir).filter((name) => ["package.json", PATCH].some((file) => kindAt(join(dir, name, file)))) : [];
}
function patchesIn(path) {
	const document = readYaml(path);
	if (document.contents !== null && !isSeq(document.contents) && document.toJS() !== null) throw unreadable(path, "it must be a list of rows");
	return (document.toJS() ?? []).filter(isRecord);
}
/** The rows of installed bundles, except the host's own. */
function bundlePatches(dir) {
	const { bundles } = recordOf(recordOf(readJson(join(dir, "package.json")).dsh).profile);
	return (Array.isArray(bundles) ? bundles : []).map(String).filter((name) => !name.startsWith("@deepseek-ai/")).flatMap((name) => {
		const root = join(dir, "node_modules", name);
		const { patch = PATCH } = recordOf(recordOf(readJson(join(root, "package.json")).dsh).bundle);
		return [patch].flat().flatMap((file) => patchesIn(join(root, String(file))));
	});
}
/** The plugins that a profile configures. */
function rowsOf(dshHome, profile) {
	const dir = join(dshHome, "profiles", profile);
	const own = join(dir, PATCH);
	const layers = [
		[bundlePatches(dir), own],
		[patchesIn(own), own],
		[patchesIn(join(dshHome, PATCH)), join(dshHome, PATCH)]
	];
	const rows = /* @__PURE__ */ new Map();
	for (const [patches, patchFile] of layers) for (const { id, name, config, disabled } of patches.flatMap((patch) => Array.isArray(patch.insert) ? patch.insert.filter(isRecord) : [patch])) {
		if (typeof id !== "string") continue;
		const row = rows.get(id) ?? {
			id,
			name: typeof name === "string" ? name : void 0,
			config: {},
			disabled: false
		};
		rows.set(id, {
			...row,
			patchFile,
			...config !== void 0 && { config: recordOf(config) },
			...disabled !== void 0 && { disabled: disabled === true }
		});
	}
	return [...rows.values()];
}
/** The patch file with these rows switched off, and the user's comments kept. */
function withRowsDisabled(path, ids) {
	const document = readYaml(path, "failsafe");
	if (!isSeq(document.contents)) {
		document.commentBefore ??= document.contents?.commentBefore ?? null;
		document.contents = document.createNode([]);
	}
	if (isSeq(document.contents)) document.contents.flow = false;
	for (const id of ids) document.add(document.createNode({
		id,
		disabled: "true"
	}));
	const text = document.toString({ lineWidth: 0 });
	return readTextIfPresent(path)?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
}
// src/hosts/dsh/profile/plan.ts
/** Lists the plugins whose settings were taken, so that a repeat leaves later choices alone. */
const doneFile = (dshHome) => join(dshHome, "daybook", "migrated.json");
const tableIn = (dshHome, store, table) => recordOf(recordOf(readJson(join(dshHome, "storages", `${store}.json`)).tables)[table]);
/** What a plugin saved outside its row. dsh-time-stamp can run without any row. */
function storedConfig(dshHome, { section }) {
	const sections = ["settings.yaml.imported", "settings.yaml"].map((file) => recordOf(readYaml(join(dshHome, file)).toJS())[section]).filter((config) => config != null);
	const saved = sections.length > 0 ? Object.assign({}, ...sections.map(recordOf)) : void 0;
	const table = Object.entries(section === "time-stamp" ? tableIn(dshHome, "time_stamp", "projects") : {});
	if (table.length === 0) return saved == null ? void 0 : recordOf(saved);
	const { __default__: defaultEnabled, ...projects } = Object.fromEntries(table.map(([id, value]) => [id, recordOf(value).enabled]));
	return {
		defaultEnabled,
		...recordOf(saved),
		projects: {
			...projects,
			...recordOf(recordOf(saved).projects)
		}
	};
}
const withoutNulls = (config) => Object.fromEntries(Object.entries(config).filter(([, value]) => value != null));
function find(dshHome, rows, done) {
	return PREDECESSORS.flatMap((predecessor) => {
		const own = rows.filter(({ id, name }) => predecessor.row.test(id) || predecessor.row.test(name ?? ""));
		const active = own.filter((row) => !row.disabled);
		const stored = storedConfig(dshHome, predecessor);
		if (own.length > 0 ? active.length === 0 : !stored || done[predecessor.name]) return [];
		return [{
			name: predecessor.name,
			rows: active,
			...predecessor.carry({
				...withoutNulls(active[0]?.config ?? {}),
				...withoutNulls(stored ?? {})
			})
		}];
	});
}
/** The profiles in which a predecessor's row is on. One that cannot be read is left to `doctor`. */
const unswitchedProfiles = (dshHome) => profilesIn(dshHome).filter((profile) => {
	try {
		return planSwitch(dshHome, profile).disable.length > 0;
	} catch {
		return false;
	}
});
/** The browser's profile or the desktop app's: the first with something to switch, else the first that exists. */
function defaultProfile(dshHome) {
	const usual = ["web", "desktop"].filter((profile) => profilesIn(dshHome).includes(profile));
	return usual.find((profile) => unswitchedProfiles(dshHome).includes(profile)) ?? usual[0] ?? "web";
}
/** What switching `profile` would carry over, disable and skip. */
function planSwitch(dshHome, profile) {
	const profiles = profilesIn(dshHome);
	if (!profiles.includes(profile)) throw new UserError(`${dshHome} has no profile "${profile}". It has: ${profiles.join(", ") || "none"}.`, `${dshHome} 中没有配置档“${profile}”。现有：${profiles.join("、") || "无"}。`);
	const done = readJson(doneFile(dshHome));
	const found = find(dshHome, rowsOf(dshHome, profile), done);
	const plan = {
		profile,
		found: found.map(({ name }) => name),
		settings: {},
		pins: [],
		workspaces: {},
		disable: [],
		skipped: []
	};
	const accepts = (name, key, value) => {
		const problem = objection(key, value);
		if (problem) plan.skipped.push(words(`${name}: ${problem.en}`, `${name}：${problem.zh}`));
		return !problem;
	};
	const speaks = ({ global, clockByWorkspace = {} }) => global["clock.enabled"] !== false || Object.values(clockByWorkspace).includes(true);
	const registered = tableIn(dshHome, "workspace", "workspaces");
	for (const { name, rows, global, pins = [], clockByWorkspace = {} } of [...found.filter(speaks), ...found.filter((plugin) => !speaks(plugin))]) {
		plan.disable.push(...rows.map(({ id, patchFile }) => ({
			id,
			file: patchFile
		})));
		if (done[name]) {
			plan.skipped.push(words(`${name}: its settings were taken before`, `${name}：其设置此前已迁移`));
			continue;
		}
		for (const [key, value] of Object.entries(withoutNulls(global))) {
			const taken = plan.settings[key];
			const open = taken === void 0 || key === "clock.enabled" && taken === false;
			if (open && accepts(name, key, value)) Object.assign(plan.settings, { [key]: value });
			if (!open && key === "timeZone" && taken !== value) plan.skipped.push(words(`${name}: the zone ${value}`, `${name}：时区 ${value}`));
		}
		plan.pins.push(...pins.filter((pin) => accepts(name, "pins.skills", [pin])));
		for (const [id, enabled] of Object.entries(clockByWorkspace)) {
			const { path } = recordOf(registered[id]);
			if (typeof path !== "string") plan.skipped.push(words(`${name}: the workspace ${id} no longer exists`, `${name}：工作区 ${id} 已不存在`));
			else if (accepts(name, "clock.enabled", enabled)) plan.workspaces[realFolder(path)] = enabled;
		}
	}
	return plan;
}
// src/hosts/dsh/profile/migrate.ts
async function backUp(store, files, now) {
	const dir = join(store.home, "backups", new Date(now).toISOString().replaceAll(":", "-"));
	await mkdir(dir, { recursive: true });
	return Promise.all(files.map(async (file, at) => {
		if (!kindAt(file)) return { file };
		const backup = join(dir, `${at + 1}-${basename(file)}`);
		await copyFile(file, backup);
		return {
			file,
			backup
		};
	}));
}
async function apply(store, plan, now) {
	const done = doneFile(store.dshHome);
	const patches = [...new Set(plan.disable.map(({ file }) => file))].map((file) => {
		return {
			file,
			text: withRowsDisabled(file, plan.disable.filter((row) => row.file === file).map(({ id }) => id))
		};
	});
	const restore = await backUp(store, [
		...patches.map(({ file }) => file),
		store.path,
		done
	], now);
	await store.change(void 0, ({ settings }) => ({
		...plan.settings,
		...plan.pins.length > 0 && { "pins.skills": withPins(settings["pins.skills"], plan.pins) }
	}));
	for (const [path, enabled] of Object.entries(plan.workspaces)) await store.change(path, { "clock.enabled": enabled });
	for (const { file, text } of patches) await replaceFile(realFolder(file), text, { mode: kindAt(file) && (await stat(file)).mode });
	await replaceFile(done, JSON.stringify({
		...readJson(done),
		...Object.fromEntries(plan.found.map((name) => [name, true]))
	}));
	return restore;
}
/** Plan the switch of a profile, by default `web` or `desktop`, and make it if `options.apply`. */
async function migrate(store, chosen, options) {
	const dshHome = store.dshHome;
	const profile = chosen ?? defaultProfile(dshHome);
	const otherProfiles = unswitchedProfiles(dshHome).filter((other) => other !== profile);
	const plan = planSwitch(dshHome, profile);
	const applied = options.apply && plan.found.length > 0;
	const installed = rowsOf(dshHome, profile).some((row) => row.id === "daybook" && !row.disabled);
	const restore = applied ? await apply(store, plan, options.now) : [];
	return {
		...plan,
		skipped: plan.skipped.map((reason) => reason[options.language]),
		applied,
		installed,
		otherProfiles,
		restore
	};
}
const NEW_FEATURES = words("New with Daybook: a briefing when a session starts, hints at entries that bear on the work, and annals_write, which does the numbering and the commit. Journal files stay as they are.", "Daybook 新增：会话开始时的简报、与当前工作相关条目的提示，以及负责编号和提交的 annals_write。日志文件保持原样。");
/** A migration as text for the user. */
function showMigration({ profile, found, settings, pins, workspaces, disable, skipped, applied, installed, otherProfiles, restore }, language) {
	const say = (en, zh) => words(en, zh)[language];
	const others = otherProfiles.map((other) => say(`The profile "${other}" still has some of the five plugins: daybook migrate --profile ${other}`, `配置档“${other}”中仍有旧插件：daybook migrate --profile ${other}`));
	if (found.length === 0) return [say(`The profile "${profile}" has none of the five plugins. Nothing to do.`, `配置档“${profile}”中没有这五个插件，无需切换。`), ...others].join("\n");
	const list = (head, items) => items.length > 0 ? [head, ...items.map((item) => `  ${item}`)] : [];
	return [
		say(`Found in the profile "${profile}": ${found.join(", ")}`, `在配置档“${profile}”中找到：${found.join("、")}`),
		...list(say("Settings:", "设置："), [...Object.entries(settings).map(([key, value]) => `${key} = ${value}`), ...Object.entries(workspaces).map(([path, enabled]) => `clock.enabled = ${enabled} (${path})`)]),
		...list(say("Pinned skills:", "固定技能："), pins.map(({ name, mode }) => `${name} (${mode})`)),
		...list(say("Rows to disable:", "停用的插件行："), disable.map(({ id, file }) => `${id} (${file})`)),
		...list(say("Not carried over:", "未迁移："), skipped),
		NEW_FEATURES[language],
		...others,
		...installed ? [] : [say("Daybook is not installed in this profile yet. Add it with dsh plugin add.", "此配置档尚未安装 Daybook，请用 dsh plugin add 添加。")],
		...list(say("Done; restart DSH. To restore, which also undoes settings made from now on:", "已完成，请重启 DSH。如需还原（此后更改的设置也会撤销）："), restore.map(({ file, backup }) => backup ? say(`copy ${backup} to ${file}`, `将 ${backup} 复制到 ${file}`) : say(`delete ${file}`, `删除 ${file}`))),
		...applied ? [] : [say("Nothing has been changed yet.", "目前尚未作任何改动。")]
	].join("\n");
}
// src/clock/preview.ts
const GAP = 5 * MINUTE;
/** What a style would say now, five minutes after the previous message. The last line is the usual one. */
function previewClock(style, instant, zone, language) {
	const now = localTime(instant, zone);
	return {
		compact: [compactLine(now, language, { full: true }), compactLine(now, language, {
			full: false,
			gap: GAP
		})],
		line: [injectLine(now, language, {
			since: "message",
			ms: GAP
		})],
		stamp: [stampSentence(now, language, GAP)],
		date: [dateLine(now, language)]
	}[style];
}
// src/settings/in-force.ts
const SWITCHED_OFF = {
	clock: words("The clock is off, so the agent is not told the time.", "时钟已关闭，不会告诉智能体时间。"),
	pins: words("Pinned skills are off, so none is sent.", "固定技能已关闭，不会发送。"),
	journal: words("Journals are off, so the agent neither reads nor writes one.", "日志已关闭，智能体不会读写。")
};
/** Why a feature does nothing under these settings, if that is so. */
function whyOff(feature, settings) {
	if (!settings.enabled) return words("Daybook is off, so this has no effect.", "Daybook 已关闭，此项不生效。");
	return settings[`${feature}.enabled`] ? void 0 : SWITCHED_OFF[feature];
}
/** How a switch stands in a workspace, and whether that is its own choice. */
function showSwitch({ settings, own }, key) {
	if (key !== "enabled" && settings[key] && !settings.enabled) return words("The clock stays off, because Daybook is off in this workspace.", "Daybook 在此工作区已关闭，时钟仍不生效。");
	const name = key === "enabled" ? words("Daybook", "Daybook ") : words("The clock", "时钟");
	const source = key in own ? words("whatever the global switch says", "不跟随全局开关") : words("following the global switch", "跟随全局开关");
	return words(`${name.en} is ${settings[key] ? "on" : "off"} in this workspace, ${source.en}.`, `${name.zh}在此工作区已${settings[key] ? "开启" : "关闭"}，${source.zh}。`);
}
/** What `describe` says in `cwd`, in the other workspaces where it says something else, and in the rest. */
function showEverywhere(store, cwd, describe) {
	const at = (workspace) => describe(store.resolve(workspace).settings);
	const differing = store.workspaces.filter((path) => path !== cwd && at(path).en !== at().en);
	const places = differing.length === 0 && at(cwd).en === at().en ? [[at(), words("in all workspaces", "所有工作区")]] : [
		[at(cwd), words("in this workspace", "此工作区")],
		...differing.map((path) => [at(path), words(`in ${path}`, path)]),
		[at(), words("elsewhere", "其他工作区")]
	];
	return words(places.map(([what, where]) => `${what.en} ${where.en}.`).join(" "), places.map(([what, where]) => `${where.zh}：${what.zh}。`).join(""));
}
// src/hosts/dsh/status.ts
/** Whether a skill is missing, and the tokens that pinning it costs. */
async function skillCost(runtime, name, view) {
	try {
		const skill = await findSkill(runtime.ctx, name, view);
		return {
			missing: !skill,
			tokens: skill ? estimateTokens(pinText(skill)) : 0
		};
	} catch {
		return {
			missing: false,
			tokens: 0
		};
	}
}
/** The status of each of `pins`. */
const pinStatuses = (runtime, pins, view) => Promise.all(pins.map(async (pin) => ({
	...pin,
	...await skillCost(runtime, pin.name, view)
})));
/** The problems of the host, and of the sessions in `cwd`, or in every workspace. */
function problemsIn({ store, problems, sessions }, cwd) {
	const here = [...sessions.values()].filter((session) => !cwd || session.cwd === cwd);
	const all = [
		...store.resolve(cwd).problems,
		...problems.all,
		...here.flatMap((session) => session.problems.all)
	];
	return [...new Map(all.map((problem) => [problem.en, problem])).values()];
}
/** The plugins that Daybook replaces and the profile still has. */
function mountedPredecessors({ store, profile }) {
	try {
		return planSwitch(store.dshHome, profile).found;
	} catch {
		return [];
	}
}
const OFF = words("off", "关");
function clockStatus(caller) {
	const { settings, now, language } = caller;
	const zone = caller.zone();
	if (!settings["clock.enabled"]) return OFF;
	const style = settings["clock.style"];
	const tokens = estimateTokens(previewClock(style, now, zone, language).at(-1));
	const per = style === "date" ? words("a day", "每天") : words("a message", "每条消息");
	return words(`${style}, ${zone}, about ${tokens} tokens ${per.en}`, `${style}，${zone}，${per.zh}约 ${tokens} token`);
}
async function pinsStatus(runtime, { agent }, { settings }) {
	if (!settings["pins.enabled"]) return OFF;
	const pins = await pinStatuses(runtime, settings["pins.skills"], { agent });
	if (pins.length === 0) return words("none", "无");
	return words(pins.map(({ name, mode, missing, tokens }) => `${name} (${mode}, ${missing ? "missing" : `about ${tokens} tokens`})`).join(", "), pins.map(({ name, mode, missing, tokens }) => `${name}（${mode}，${missing ? "缺失" : `约 ${tokens} token`}）`).join("、"));
}
/** What a new session here is sent with every request. */
async function journalCost(caller) {
	const journal = journalFor(caller);
	const tools = (journal.place.consent === "declined" ? TOOLS.slice(0, 1) : TOOLS).filter((tool) => caller.settings[tool.setting]).map(({ name, description, parameters }) => JSON.stringify({
		name,
		description,
		parameters
	}));
	const notes = await firstNotes(caller, journal);
	return estimateTokens([...tools, ...notes.map((note) => note.text)].join(""));
}
async function journalLine(caller, problems) {
	if (!caller.settings["journal.enabled"]) return OFF;
	try {
		const status$1 = await status(caller);
		problems.push(...status$1.problems);
		const tokens = await journalCost(caller);
		const { en, zh } = showStatus(status$1);
		return words(`${en}; about ${tokens} tokens a request`, `${zh}；每次请求约 ${tokens} token`);
	} catch (error) {
		return explain(error);
	}
}
/** Why the session is quiet and what that does, or nothing if it is not. */
function quietStatus(quiet) {
	if (!isQuiet(quiet)) return void 0;
	const said = quiet.kind === "wish" ? quiet.sentences.map((sentence) => `“${sentence}”`).join(" ") : "";
	const cause = said ? words(`, because you said ${said}`, `，因为你说了${said}`) : words("", "");
	const order = quiet.kind === "on" ? words(" The model is told to record nothing.", "已要求模型不作记录。") : words("", "");
	return words(`This session is quiet${cause.en}: it gets no reminders and is left out of search.${order.en} /daybook quiet off ends that.`, `本会话已静默${cause.zh}：不再提醒，也不会被搜索到。${order.zh}用 /daybook quiet off 恢复。`);
}
/** The reply to a bare `/daybook`. */
async function statusText(runtime, session) {
	const caller = session.caller();
	const { settings, language, cwd } = caller;
	const say = (en, zh) => words(en, zh)[language];
	const problems = problemsIn(runtime, cwd).map((problem) => problem[language]);
	const mounted = mountedPredecessors(runtime).join(", ");
	if (mounted) problems.push(say(`Still installed: ${mounted}. Switch with /daybook migrate.`, `仍装有 ${mounted}。可用 /daybook migrate 切换。`));
	const lines = settings.enabled ? [
		say("Clock: ", "时钟：") + clockStatus(caller)[language],
		say("Pinned skills: ", "固定技能：") + (await pinsStatus(runtime, session, caller))[language],
		say("Journal: ", "日志：") + (await journalLine(caller, problems))[language]
	] : [];
	const resolved = runtime.store.resolve(cwd);
	const head = settings.enabled && !("enabled" in resolved.own) ? say("Daybook is on.", "Daybook 已开启。") : showSwitch(resolved, "enabled")[language];
	const verdict = problems.length > 0 ? say(` Problems: ${problems.length}.`, `有 ${problems.length} 个问题。`) : "";
	const quiet = quietStatus(session.quiet())?.[language] ?? [];
	return [
		head + verdict,
		...lines,
		quiet,
		...problems.map((problem) => `! ${problem}`)
	].flat().join("\n");
}
// src/recall/documents/manage.ts
async function projectPlace(caller) {
	if (caller.personal) throw new UserError("Documents belong to a project. Leave out --personal.", "文档属于项目。请去掉 --personal。");
	const place = placeFor(caller);
	await occupy(caller, place);
	return place;
}
/** What is named and found, with the index brought as far as the caller waits for. */
async function documentsStatus(caller) {
	const place = await projectPlace(caller);
	const journal = place.consent === "enabled" || place.consent === "automatic";
	const suggested = await suggestDocuments(caller);
	const documents = await openDocuments(caller, journalAt(place, caller.caches));
	if (!documents) return {
		named: [],
		inJournal: 0,
		searchable: 0,
		unread: 0,
		skipped: [],
		suggested,
		journal
	};
	const { cache, listing } = documents;
	await waitFor(cache.prepare(listing, caller.onProgress), caller, true);
	const { searchable, unread, skipped } = await (await import("./reading-aafa6073.js")).coverageOfDocuments(documents);
	const paths = [...listing.byKey.values()].map(({ path }) => path);
	const filesIn = (dir) => paths.filter((path) => path === dir || path.startsWith(join(dir, "/"))).length;
	return {
		named: documents.named.map(({ typed, path }) => ({
			path: typed,
			files: filesIn(path)
		})),
		inJournal: filesIn(place.dir),
		searchable,
		unread,
		skipped,
		suggested,
		journal
	};
}
/** What `typed` may mean: from the caller's folder, as in a shell, or from the project's root, as lists show it. */
function readingsOf(typed, { cwd }, { sources, root }) {
	requireWithin("path", typed, LIMITS.query);
	const text = typed.trim().replace(/^(?:"(.*)"|'(.*)'|“(.*)”)$/, "$1$2$3");
	if (!text) throw new UserError("Name a folder or a Markdown file.", "请给出文件夹或 Markdown 文件。");
	return [
		cwd,
		sources,
		root
	].map((from) => pathFrom(from, text));
}
/** Names a folder or a Markdown file for the whole project. Naming one again changes nothing. */
async function addDocuments(caller, typed) {
	const place = await projectPlace(caller);
	const readings = readingsOf(typed, caller, place).map((path) => examine(path, place));
	const { path, fault } = readings.find((reading) => reading.fault !== MISSING) ?? readings[0];
	if (fault) throw new UserError(`${path} cannot be added: ${fault.en}.`, `无法添加 ${path}：${fault.zh}。`);
	if ([
		place.dir,
		join(place.sources, place.folder),
		realFolder(caller.home)
	].some((dir) => isWithin(dir, path))) throw new UserError(`${path} is in a folder of Daybook's own. A journal's Markdown files are searched already.`, `${path} 位于 Daybook 自己的文件夹中。日志里的 Markdown 文件已在搜索范围内。`);
	if (!canBeNamed(nameOf(path, place), place)) throw new UserError(`${path} cannot be added: its name would be read as another path. Rename it.`, `无法添加 ${path}：它的名字会被读作另一个路径。请重命名。`);
	if (!namedFor(caller, place).some((named) => named.holder === place.root && named.path === path)) await caller.store.change(place.root, ({ settings }) => ({ [SETTING]: [.../* @__PURE__ */ new Set([...settings[SETTING], nameOf(path, place)])] }));
	return documentsStatus(caller);
}
function namedAs(typed, caller, place, all) {
	const found = [...readingsOf(typed, caller, place).map((path) => all.filter((named) => named.path === path || named.path === realFolder(path))), all.filter((named) => named.typed === typed.trim())].find((some) => some.length > 0);
	if (found) return found;
	const names = all.map((named) => named.typed).join(", ");
	throw new UserError(`${typed} was not added. ${names ? `These can be removed: ${names}.` : "Nothing was."}`, `没有添加过 ${typed}。${names && `可以移除的有：${names}。`}`);
}
/** Stops searching what was named, in this project. Its files stay as they are. */
async function removeDocuments(caller, typed) {
	const { store } = caller;
	const place = await projectPlace(caller);
	const all = namedFor(caller, place);
	for (const { typed: item, holder } of namedAs(typed, caller, place, all)) await store.change(holder, ({ settings }) => {
		const rest = settings[SETTING].filter((other) => other !== item);
		const hidesGlobal = store.resolve().settings[SETTING].length > 0;
		return { [SETTING]: rest.length > 0 || hidesGlobal ? rest : void 0 };
	});
	if (namedFor(caller, place).length === 0) await (await cacheFor(caller, place, all)).discard();
	return documentsStatus(caller);
}
// src/hosts/agents/setup/display.ts
/** Only the user may do this, so Daybook never does. */
const TRUST_ADVICE = words("Codex skips a hook until you trust it: start Codex, type /hooks and trust Daybook's hooks.", "Codex 会跳过未受信任的钩子：请启动 Codex，输入 /hooks，并信任 Daybook 的钩子。");
/** Why the agent gets nothing from a file. */
const commentsProblem = (path) => words(`${path} has comments, so the agent reads none of it`, `${path} 含有注释，智能体会忽略整个文件`);
/** The comments are the user's, so Daybook leaves them. */
const COMMENTS_ADVICE = words("Delete the comments, and restart the agent.", "请删除注释，然后重启智能体。");
/** What is now in force, and what is left for the user to do. */
function connectOutcome({ agent, remove, applied, changes, wasConnected, commented }) {
	const label = AGENT_LABELS[agent];
	const changed = changes.length > 0;
	if (!applied) return changed ? words("This is a preview: nothing was changed.", "以上仅为预览，未作任何更改。") : words(`${label}'s settings need no change.`, `${label} 的设置无需更改。`);
	if (remove) return changed || wasConnected ? words(`${label} is disconnected, and its sessions are no longer searched.`, `已断开 ${label}，不再搜索其会话。`) : words(`${label} is not connected.`, `${label} 未连接。`);
	const trust = agent === "codex" ? TRUST_ADVICE : words("", "");
	const problem = commented.length > 0 && commentsProblem(commented.join(", "));
	const state = problem ? words(`Daybook does not work in ${label} yet: ${problem.en}. ${COMMENTS_ADVICE.en}`, `Daybook 暂时无法在 ${label} 中工作：${problem.zh}。${COMMENTS_ADVICE.zh}`) : words(`${label} is connected${changed ? ". Restart it to load Daybook" : "; its settings needed no change"}.`, `已连接 ${label}${changed ? "，重启后生效" : "，其设置无需更改"}。`);
	return words(`${state.en} Its past sessions are searched in projects that search sessions. ${trust.en}`.trim(), `${state.zh}在开启了会话搜索的项目中，也会搜索它的历史会话。${trust.zh}`);
}
/** Each change with its backup, and then the outcome. */
const showConnect = (result, language) => printable([...result.changes.flatMap(({ path, lines, backup }) => [
	path,
	...lines.map((line) => `  ${line}`),
	...backup ? [`  ${words("Backup: ", "备份：")[language]}${backup}`] : []
]), connectOutcome(result)[language]].join("\n"));
export { COMMENTS_ADVICE, TRUST_ADVICE, addDocuments, backupSummaries, commentsProblem, discardBackup, documentsStatus, inheritPin, migrate, mountedPredecessors, pinSkill, pinStatuses, problemsIn, quietStatus, removeDocuments, restore, showConnect, showEverywhere, showMigration, showSwitch, skillCost, statusText, syncJournal, unpinSkill, whyOff };
