import { V as words } from "./layers-CsWKy3Xl.js";
import { I as requireSavable, P as loadDay, _ as requireEntry, a as whileBusy, c as GitMissing, l as Repository, p as openJournal, t as commitAll, u as hasRepository } from "./history-Ci0818PY.js";
import { r as holdJournal, t as catchUp } from "./change-7jwZJrEd.js";
import { t as UNREACHED } from "./display-Dr2i8N0g.js";
import { r as stubOf } from "./edit-DvcfdXZz.js";
import { t as editEntry } from "./edit-entry-0LlCSwFI.js";
import { n as rewriteUnpushed, r as erasure, t as dropUnreachable } from "./rewrite-CqBLTTts.js";
//#region src/journal/forget.ts
const NO_GIT = words(" git is missing, so the journal's history still holds the text.", "未安装 git，日志的历史中仍有这段文字。");
const prefaceStays = (file) => words(` The heading or overview above the entry is the day's, and stays in ${file}.`, `条目上方的标题或概览属于当天，仍留在 ${file} 中。`);
/** Leaves a numbered stub, and takes the text out of the files, the indexes and the unpushed history. */
function forgetEntry(caller, typed) {
	const journal = openJournal(caller);
	return holdJournal(caller, journal, async () => {
		const { dir } = journal.place;
		const listing = await journal.list();
		const entry = requireEntry(journal, listing, typed);
		loadDay(listing.byDate.get(entry.date)).files.forEach(requireSavable);
		let unreached = UNREACHED[caller.language] + (entry.preface ? prefaceStays(entry.file)[caller.language] : "");
		const repository = !hasRepository(dir) ? void 0 : await Repository.open(dir).catch((error) => {
			if (!(error instanceof GitMissing)) throw error;
			unreached += NO_GIT[caller.language];
		});
		const stub = async () => {
			if (!entry.forgotten) await editEntry(listing, entry, stubOf);
			await journal.dropCached(entry.date.slice(0, 4));
			await catchUp(journal);
		};
		if (!repository) await stub();
		else await whileBusy(repository, async () => {
			if (!entry.forgotten) await rewriteUnpushed(repository, erasure(entry, (date) => journal.entriesOn(date, listing)));
			await stub();
			await commitAll(repository, `Forget ${entry.id}`);
			await dropUnreachable(repository);
		});
		return {
			id: entry.id,
			unreached
		};
	});
}
//#endregion
export { forgetEntry as t };
