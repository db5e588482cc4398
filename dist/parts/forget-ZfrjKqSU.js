import { Hr as readDayText, Jn as hasRepository, Jt as recordAbsent, Kn as GitMissing, Kt as dropFromRecord, Lr as loadDay, Pt as backUp, Qi as kindAt, Wt as absentFrom, Xt as earlierEntries, Ya as explain, Yi as decode, Za as words, Zt as lastCommitted, b as withJournalLock, dn as commitAll, en as stubOf, g as catchUp, gi as dateOfPath, ln as listBackups, mn as requireNoMerge, on as backupOf, or as requireEntry, qa as UserError, qn as Repository, qt as needsAttention, rr as openJournal, si as mask, sn as copiedFiles, sr as requireId, tn as withNumber, tr as forDisplay, un as readCopy, xn as UNREACHED, yn as withGitLocks, zr as requireSavable } from "./query-TnQdgv87.js";
import { n as dropUnreachable, r as rewriteUnpushed, t as erasure } from "./erasure-BmR3oefv.js";
import { a as reinsertEntry, r as editEntry, t as isNumberPushed } from "./put-back-DW_Dp4j6.js";
const { join } = process.getBuiltinModule("node:path");
//#region src/journal/forget/versions.ts
/** A shorter line that two versions share is no sign of a copy. */
const TELLING_LINE = 16;
function sharesText(entry, other) {
	const lines = entry.body.split("\n").map((line) => line.trim());
	return entry.title === other.title || !!entry.body && other.body.includes(entry.body) || lines.some((line) => Buffer.byteLength(line) >= TELLING_LINE && other.body.includes(line));
}
/** The entries that `entry` corrects or is corrected by, at any remove, and that repeat its title or part of its body. */
function versionsWithSameText(journal, { catalog, listing }, entry) {
	const ids = new Set([entry.id, ...catalog.corrections.current.get(entry.id) ?? []]);
	const versions = [];
	for (const id of ids) {
		const version = id === entry.id ? entry : journal.cache.entry(id, listing);
		for (const older of [version?.replaces ?? [], version?.alsoReplaces ?? []].flat()) ids.add(older);
		if (version && version !== entry && !version.forgotten && sharesText(entry, version)) versions.push(version);
	}
	return versions;
}
/** The backups of other folders that hold `entry`. */
function otherBackupsWith(journal, { date, time, title }) {
	const own = backupOf(journal)?.name;
	const holdsEntry = (backup) => [...copiedFiles(backup).keys()].filter((path) => path.includes(date.slice(0, 4)) && dateOfPath(path) === date).flatMap((path) => earlierEntries(date, new Map([[path, decode(readCopy(backup, path) ?? new Uint8Array())]]))).some((other) => other.time === time && other.title === title);
	return listBackups(journal.place.home).filter((backup) => backup.name !== own && holdsEntry(backup));
}
//#endregion
//#region src/journal/forget.ts
const NO_GIT = words(" git is missing, so the journal's history still holds the text.", "未安装 git，日志的历史中仍有这段文字。");
const prefaceStays = (file) => words(` The heading or overview above the entry is the day's, and stays in ${file}.`, `条目上方的标题或概览属于当天，仍留在 ${file} 中。`);
const backupStays = (name, root) => words(` The backup of ${root} also holds it; "daybook backups --discard ${name}" deletes that.`, `${root} 的备份中也有这一条；用 daybook backups --discard ${name} 可删除该备份。`);
/** The entry that `typed` names: a vanished one first, then one in the files, then one that only past commits hold. */
async function targetOf(journal, { listing }, allAbsent, typed) {
	const id = requireId(typed);
	const absent = allAbsent.find((item) => item.entry.id === id && needsAttention(item));
	if (absent?.fate === "renumbered") throw new UserError(`${id} has lost its number, so it is unclear which entry you mean. Run "daybook restore ${id}" first.`, `${id} 的编号已被改动，无法确定所指的条目。请先运行 daybook restore ${id}。`);
	if (absent?.now) return {
		entry: absent.now,
		absent
	};
	const { dir } = journal.place;
	const isDeleted = !absent && !journal.cache.entry(id, listing) && hasRepository(dir);
	const old = absent?.entry ?? (isDeleted ? await lastCommitted(journal, await Repository.open(dir), id) : void 0);
	if (!old) return { entry: requireEntry(journal, listing, id) };
	const { lines: _, ...entry } = old;
	return {
		entry,
		absent: {
			entry: old,
			fate: "gone"
		}
	};
}
const titlesOf = (entries, { notSecret }) => entries.map(({ id, title }) => ({
	id,
	title: mask(title, notSecret)
}));
/** What `forgetEntry` would erase. It changes nothing. */
async function previewForget(caller, typed) {
	const journal = openJournal(caller);
	const snapshot = await journal.cache.snapshot();
	const { entry, absent } = await targetOf(journal, snapshot, await absentFrom(journal, snapshot), typed);
	const versions = titlesOf(versionsWithSameText(journal, snapshot, entry), snapshot);
	return {
		entry: forDisplay(entry, snapshot),
		vanished: !!absent && !absent.now,
		versions
	};
}
/** Throws, before anything is changed, if a file, the repository or the backup cannot be rewritten. */
async function requireReachable(journal, { listing }, targets, repository) {
	for (const { entry } of targets) loadDay(listing.byDate.get(entry.date) ?? {
		date: entry.date,
		files: []
	}).files.forEach(requireSavable);
	if (repository) {
		requireNoMerge(repository);
		const lock = ["index.lock", "HEAD.lock"].map((name) => join(repository.gitDir, name)).find(kindAt);
		if (lock) throw new UserError(`Another git is at work in the journal (${lock}). Nothing was forgotten.`, `另有 git 正在操作日志仓库（${lock}）。未遗忘任何内容。`);
	}
	await backUp(journal).catch((error) => {
		const { en, zh } = explain(error);
		if (backupOf(journal)) throw new UserError(`Nothing was forgotten, because the backup cannot be changed: ${en}`, `未遗忘任何内容，因为无法更改备份：${zh}`);
	});
}
async function leaveStub(journal, { entry, absent }) {
	if (!absent || absent.now) return entry.forgotten ? void 0 : editEntry(await journal.cache.list(), entry, stubOf);
	const { lines } = absent.entry;
	if (entry.time && !await isNumberPushed(journal, entry)) await reinsertEntry(journal, entry, withNumber(stubOf(readDayText(lines.join("\n")).blocks[0], lines), entry.number));
}
/** The journal's repository. Nothing if it has none, or git is missing. */
async function openRepository(dir) {
	try {
		return hasRepository(dir) ? await Repository.open(dir) : void 0;
	} catch (error) {
		if (error instanceof GitMissing) return void 0;
		throw error;
	}
}
/** Erases the targets from the commits, the files and the caches. The first is the one that the user named. */
async function eraseTargets(journal, before, targets, repository) {
	await requireReachable(journal, before, targets, repository);
	for (const target of targets) {
		const listing = await journal.cache.list();
		const entriesOn = (date) => journal.cache.entriesOn(date, listing);
		if (repository && !target.entry.forgotten) await rewriteUnpushed(repository, erasure(target.entry, entriesOn));
		await leaveStub(journal, target);
		journal.cache.dropHeldDays();
		await journal.cache.dropCached(target.entry.date.slice(0, 4));
	}
	const { entry, absent } = targets[0];
	if (absent) await dropFromRecord(journal, [absent]);
	await catchUp(journal);
	if (!repository) return;
	await commitAll(repository, `Forget ${entry.id}`);
	await dropUnreachable(repository);
}
/** The ids of the entries that were replaced `before`, and are current again `after`. */
const revivedSince = (journal, before, after) => [...before.catalog.corrections.replacedBy.keys()].filter((id) => !after.catalog.corrections.replacedBy.has(id) && !journal.cache.entry(id, after.listing)?.forgotten);
/** Leaves a numbered stub, and takes the text out of the files, the indexes, the unpushed commits and the backup. */
function forgetEntry(caller, typed, { versions: withVersions = false } = {}) {
	const journal = openJournal(caller);
	return withJournalLock(caller, journal, async () => {
		const { dir } = journal.place;
		const before = await journal.cache.snapshot();
		const target = await targetOf(journal, before, await recordAbsent(journal), typed);
		const { entry } = target;
		const versions = versionsWithSameText(journal, before, entry);
		const targets = [target, ...withVersions ? versions.map((version) => ({ entry: version })) : []];
		const limits = [UNREACHED, ...entry.preface && !target.absent ? [prefaceStays(entry.file)] : []];
		const repository = await openRepository(dir);
		if (!repository && hasRepository(dir)) limits.push(NO_GIT);
		const erase = () => eraseTargets(journal, before, targets, repository);
		await (repository ? withGitLocks(repository, erase) : erase());
		if (backupOf(journal)) await backUp(journal, targets.map((item) => item.entry.date));
		const revived = revivedSince(journal, before, await journal.cache.snapshot());
		limits.push(...otherBackupsWith(journal, entry).map(({ name, root }) => backupStays(name, root)));
		return {
			id: entry.id,
			alsoForgot: targets.slice(1).map((item) => item.entry.id),
			versions: withVersions ? [] : titlesOf(versions, before),
			revived,
			sessions: [...new Set(targets.flatMap((item) => item.entry.session ?? []))],
			unreached: limits.map((limit) => limit[caller.language]).join("")
		};
	});
}
/** The ids of the entries that are gone from the day `date`. */
async function vanishedOn(caller, date) {
	const journal = openJournal(caller);
	return (await absentFrom(journal, await journal.cache.snapshot())).filter((item) => item.entry.date === date && item.fate === "gone" && needsAttention(item)).map(({ entry }) => entry.id);
}
//#endregion
export { previewForget as n, vanishedOn as r, forgetEntry as t };
