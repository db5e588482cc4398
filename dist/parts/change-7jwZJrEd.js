import { F as stampAt, L as UserError, M as patiently, N as readTextIfPresent, O as decode, P as replaceFile, j as kindAt, k as errorCode, z as explain } from "./layers-CsWKy3Xl.js";
import { Ct as ANNALS_INDEX, R as untilUndisturbed, a as whileBusy, bt as breathe, i as recordChange, l as Repository, w as hasAnnalsChecker, wt as PLAIN_INDEX, xt as winded, z as writeFailure } from "./history-Ci0818PY.js";
import { i as withLock, r as realFolder } from "./store-DQrvRcvp.js";
import { dirname, join, parse } from "node:path";
import { createReadStream, statSync } from "node:fs";
import { mkdir, readFile, rename, rm } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
//#region src/journal/store/checkout.ts
const STAGE = "daybook-stage";
const PLAN = "daybook-plan.json";
/** The plan lies where an agent could edit it, and a folder in the journal may be a link. */
function staysInside(dir, path) {
	const parts = path.split(/[/\\]/);
	const folders = parts.slice(0, -1).map((_, at) => join(dir, ...parts.slice(0, at + 1)));
	return !parts.some((part) => /^(?:\.{0,2}|\.git)$/i.test(part)) && folders.every((folder) => (kindAt(folder) ?? "folder") === "folder");
}
async function carryOut(repository, { commit, files }) {
	const [dir, stage] = [dirname(repository.gitDir), join(realFolder(repository.gitDir), STAGE)];
	for (const { path, stamp, removed } of kindAt(stage) === "folder" ? files : []) {
		if (!staysInside(dir, path) || !staysInside(stage, path)) continue;
		const [staged, target] = [join(stage, path), join(dir, path)];
		const untouched = stampAt(target) === stamp;
		if (removed && untouched) await rm(target, { force: true });
		if (kindAt(staged) !== "file") continue;
		await mkdir(dirname(target), { recursive: true });
		const { dir: folder, name, ext } = parse(target);
		if (!untouched && kindAt(target)) await patiently(() => rename(target, join(folder, `${name} (edited during sync ${Date.now()})${ext}`)));
		await patiently(() => rename(staged, target)).catch((error) => {
			const cause = errorCode(error) || explain(error).en;
			throw new UserError(`A sync is half done: ${target} cannot be replaced (${cause}). Close the program that holds it, and try again.`, `同步只完成了一半：无法替换 ${target}（${cause}）。请关闭占用它的程序后重试。`);
		});
	}
	await repository.run([
		"update-ref",
		"--",
		"HEAD",
		commit
	]);
	await repository.run([
		"read-tree",
		"--reset",
		"HEAD"
	]);
	await repository.run([
		"update-index",
		"-q",
		"--refresh"
	]).catch(() => {});
	await rm(join(repository.gitDir, PLAN));
	await rm(stage, {
		recursive: true,
		force: true
	});
}
/** `changes` are the paths in which `commit` differs from HEAD. */
async function checkOut(repository, commit, changes) {
	const { gitDir } = repository;
	const stage = join(gitDir, STAGE);
	const stamped = changes.map((change) => ({
		...change,
		stamp: stampAt(join(dirname(gitDir), change.path))
	}));
	const edited = new Set((await repository.run([
		"ls-files",
		"-z",
		"--modified",
		"--others"
	])).split("\0"));
	const files = stamped.map((file) => edited.has(file.path) ? {
		...file,
		stamp: "edited since"
	} : file);
	const changed = changes.filter((change) => !change.removed).map((change) => change.path);
	await rm(stage, {
		recursive: true,
		force: true
	});
	await mkdir(stage);
	const env = { GIT_INDEX_FILE: join(stage, ".git") };
	await repository.run(["read-tree", commit], { env });
	const options = {
		env,
		input: changed.map((path) => `${path}\0`).join("")
	};
	await repository.run([
		"-c",
		"core.symlinks=false",
		"checkout-index",
		`--prefix=${stage}/`,
		"-z",
		"--stdin"
	], options);
	await replaceFile(join(gitDir, PLAN), JSON.stringify({
		commit,
		files
	}));
	await carryOut(repository, {
		commit,
		files
	});
}
/** Call it under the journal's lock, before any other change. */
async function finishCheckout(dir) {
	const path = join(dir, ".git", PLAN);
	if (kindAt(path) !== "file") return;
	const repository = await Repository.open(dir);
	await whileBusy(repository, () => carryOut(repository, JSON.parse(readTextIfPresent(path))));
}
//#endregion
//#region src/journal/store/index-keeper.ts
const HEAD_BYTES = 400;
/** The states of journal and index file that last agreed. */
const agreed = /* @__PURE__ */ new WeakMap();
function pathOf({ place }, { indexFormat }) {
	if (indexFormat === "annals") return join(place.root, ANNALS_INDEX);
	const path = join(place.dir, PLAIN_INDEX);
	return kindAt(place.dir) === "folder" && !hasAnnalsChecker(place.root, place.folder) && (kindAt(path) ?? "file") === "file" ? path : void 0;
}
/** Whether the file is to stay as it is: it says `content` already, or is a user's own. */
async function stands(path, content, format) {
	const size = statSync(path, { throwIfNoEntry: false })?.size;
	if (!size) return false;
	const old = size === content.length ? await readFile(path) : await buffer(createReadStream(path, { end: HEAD_BYTES }));
	const head = decode(old.subarray(0, HEAD_BYTES)).replaceAll("\r", "");
	return format === "plain" && !head.startsWith("# Journal index\n\n> Made by Daybook from the day files. Edits here are overwritten.\n") || size === content.length && old.equals(content);
}
/** The write that would bring the index file up to date, if it needs one. */
async function indexFileUpdate(journal, snapshot) {
	const path = pathOf(journal, snapshot);
	if (!path) return void 0;
	const state = () => snapshot.stamp + stampAt(path);
	const before = state();
	if (agreed.get(journal) === before) return void 0;
	if (winded()) await breathe();
	const content = snapshot.catalog.indexFile(snapshot.indexFormat);
	if (await stands(path, content, snapshot.indexFormat)) return void agreed.set(journal, before);
	return () => replaceFile(path, content, { flush: false }).then(() => void agreed.set(journal, state()));
}
//#endregion
//#region src/journal/store/change.ts
function requireWritable({ readOnly }) {
	if (readOnly) throw new UserError("This session is read-only, so nothing was written.", "当前会话为只读，未写入任何内容。");
}
/** The index file is a convenience: failing to write it fails nothing else. */
async function updateIndexFile(journal) {
	try {
		await (await indexFileUpdate(journal, await journal.look()))?.();
	} catch {}
}
/** Run `work` under the journal's lock, and again if an editor gets in between. Committing is up to it. */
async function holdJournal(caller, journal, work) {
	requireWritable(caller);
	const { dir, folder } = journal.place;
	try {
		await mkdir(dir, { recursive: true });
		return await withLock(dir, async () => {
			await finishCheckout(dir);
			return untilUndisturbed(work);
		});
	} catch (error) {
		throw writeFailure(`${folder}/`, error);
	}
}
/** What follows any change to the files. */
async function catchUp(journal) {
	journal.dropHeldDays();
	for (const path of journal.leftovers) await rm(path, { force: true }).catch(() => {});
	await updateIndexFile(journal);
}
/** Run `edit` under the lock, then bring the index file up to date and, given a message, commit. */
function changeJournal(caller, journal, edit) {
	return holdJournal(caller, journal, async () => {
		const [result, message] = await edit();
		await Promise.all([message && recordChange(journal, caller.settings["journal.git"], message), catchUp(journal)]);
		return result;
	});
}
/** A fresh look. If it finds hand edits, the index file follows them. */
async function lookAndKeepUp(caller, journal) {
	const snapshot = await journal.look();
	try {
		if (!caller.readOnly && await indexFileUpdate(journal, snapshot)) await withLock(journal.place.dir, () => updateIndexFile(journal), 0);
	} catch {}
	return snapshot;
}
//#endregion
export { requireWritable as a, lookAndKeepUp as i, changeJournal as n, checkOut as o, holdJournal as r, catchUp as t };
