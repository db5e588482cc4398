import { Ht as summaryOf, Ii as PLAIN_TITLE_LIST, Qi as kindAt, Rt as backupOnOffer, Tr as journalAt, Vr as writeFailure, Vt as requireNotLost, Wn as excludeFromProject, _ as changeJournal, fr as STATE_FILE, gr as extendMarker, ir as placeFor, mr as writeState, pr as requireOwnDshFolder, y as requireWritable } from "./query-TnQdgv87.js";
const { writeFile } = process.getBuiltinModule("node:fs/promises");
const { join } = process.getBuiltinModule("node:path");
const { randomUUID } = process.getBuiltinModule("node:crypto");
//#region src/journal/init.ts
const ANNALS_ATTRIBUTES = "*.md text eol=crlf\n*.mjs text eol=lf\n.gitattributes text eol=lf\n";
/** Records the user's decision and, on a yes, creates what the journal lacks. If only a backup is left, it throws unless `empty` is set. */
async function initJournal(caller, enabled, { empty = false } = {}) {
	requireWritable(caller);
	if (enabled && !empty) await requireNotLost(caller);
	const place = placeFor(caller);
	const { root, folder, dir, format, state } = place;
	requireOwnDshFolder(root);
	const parts = enabled ? [
		`${folder}/`,
		`${folder}/.git/`,
		`${folder}/${PLAIN_TITLE_LIST}`,
		STATE_FILE
	] : [STATE_FILE];
	const present = () => parts.filter((part) => kindAt(join(root, part)));
	const before = present();
	const journal = journalAt(place, caller.caches);
	const backup = enabled ? await backupOnOffer(journal) : void 0;
	if (enabled) {
		if (backup) await extendMarker(dir, { ids: [randomUUID()] });
		await changeJournal(caller, journal, async () => {
			if (format === "annals" && !kindAt(join(dir, ".gitattributes"))) await writeFile(join(dir, ".gitattributes"), ANNALS_ATTRIBUTES);
			if (state.decision !== "enabled" || !before.includes(".dsh/log-system.json") || state.problem) await writeState(root, {
				...state,
				decision: "enabled",
				folder,
				format
			}, caller.now);
			return {
				result: void 0,
				message: "Start the journal"
			};
		});
	} else {
		try {
			await writeState(root, {
				...state,
				decision: "declined"
			}, caller.now);
		} catch (error) {
			throw writeFailure(STATE_FILE, error);
		}
		if (caller.settings["journal.git"]) await excludeFromProject(place, [STATE_FILE]).catch(() => {});
	}
	return {
		enabled,
		root,
		folder,
		made: present().filter((part) => !before.includes(part)),
		...backup && !empty && { backup: summaryOf(backup) },
		skipped: before.filter((part) => part !== STATE_FILE)
	};
}
//#endregion
export { initJournal as t };
