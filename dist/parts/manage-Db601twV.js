import { Ht as summaryOf, fa as clip, gt as unlistJournal, ln as listBackups, qa as UserError } from "./query-TnQdgv87.js";
const { rm } = process.getBuiltinModule("node:fs/promises");
const { join } = process.getBuiltinModule("node:path");
//#region src/journal/backup/manage.ts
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
//#endregion
export { discardBackup as n, requireBackup as r, backupSummaries as t };
