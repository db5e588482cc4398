import { Br as saveFile, Gt as asVanished, Ht as summaryOf, Ji as TEMPORARY_PREFIX, Jn as hasRepository, Kn as GitMissing, Kt as dropFromRecord, Pt as backUp, Qi as kindAt, Rr as loadFile, Rt as backupOnOffer, Sr as ancestors, Yi as decode, _ as changeJournal, _r as joinMarkers, br as readMarker, cn as copyPath, ea as replaceFile, er as NoJournal, gi as dateOfPath, gr as extendMarker, hi as dateOfId, mr as writeState, nr as journalFor, on as backupOf, qa as UserError, qi as withLock, qn as Repository, rr as openJournal, sn as copiedFiles, sr as requireId, un as readCopy, y as requireWritable, zt as backupsOfProject } from "./query-TnQdgv87.js";
import { n as putBack } from "./put-back-DW_Dp4j6.js";
import { t as initJournal } from "./init-BWKBbdN7.js";
import { t as journalStatus } from "./status-hDwzqgNx.js";
import { r as requireBackup } from "./manage-Db601twV.js";
import { n as renumberOurs } from "./merge-days-BEwjZYzy.js";
const { readFileSync } = process.getBuiltinModule("node:fs");
const { cp, mkdir, rename, rm } = process.getBuiltinModule("node:fs/promises");
const { basename, dirname, join, posix } = process.getBuiltinModule("node:path");
//#region src/journal/backup/copy-back.ts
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
	const ours = new Map([[path, file.text]]);
	const theirs = new Map([[path, decode(bytes)]]);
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
//#endregion
//#region src/journal/restore.ts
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
	await backUp(journal, ids.map(dateOfId)).catch(() => {});
	return {
		restored,
		backup: summary,
		dir: journal.place.dir,
		entries: (await journal.cache.snapshot()).catalog.total
	};
}
//#endregion
export { restore as t };
