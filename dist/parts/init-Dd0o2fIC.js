import { j as kindAt } from "./layers-CsWKy3Xl.js";
import { C as STATE_FILE, E as writeState, T as requireOwnDshFolder, m as placeFor, s as excludeFromProject, wt as PLAIN_INDEX, x as journalAt, z as writeFailure } from "./history-Ci0818PY.js";
import { a as requireWritable, n as changeJournal } from "./change-7jwZJrEd.js";
import { join } from "node:path";
import { writeFile } from "node:fs/promises";
//#region src/journal/init.ts
const ANNALS_ATTRIBUTES = "*.md text eol=crlf\n*.mjs text eol=lf\n.gitattributes text eol=lf\n";
/** Record the user's decision and, on a yes, create whatever the journal lacks. Nothing of theirs is overwritten. */
async function initJournal(caller, enabled) {
	requireWritable(caller);
	const place = placeFor(caller);
	const { root, folder, dir, format, state } = place;
	requireOwnDshFolder(root);
	const parts = enabled ? [
		`${folder}/`,
		`${folder}/.git/`,
		`${folder}/${PLAIN_INDEX}`,
		STATE_FILE
	] : [STATE_FILE];
	const present = () => parts.filter((part) => kindAt(join(root, part)));
	const before = present();
	if (enabled) await changeJournal(caller, journalAt(place, caller.home), async () => {
		if (format === "annals" && !kindAt(join(dir, ".gitattributes"))) await writeFile(join(dir, ".gitattributes"), ANNALS_ATTRIBUTES);
		if (state.decision !== "enabled" || !before.includes(".dsh/log-system.json") || state.problem) await writeState(root, {
			...state,
			decision: "enabled",
			folder,
			format
		}, caller.now);
		return [void 0, "Start the journal"];
	});
	else {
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
		skipped: before.filter((part) => part !== STATE_FILE)
	};
}
//#endregion
export { initJournal as t };
