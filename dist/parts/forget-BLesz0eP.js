import { V as words } from "./layers-pNJJYCv1.js";
import { I as requireSavable, P as loadDay, _ as requireEntry, a as whileBusy, c as GitMissing, l as Repository, p as openJournal, t as commitAll, u as hasRepository } from "./history-IKE78Xpg.js";
import { r as holdJournal, t as catchUp } from "./change-DoCMh9FC.js";
import { t as UNREACHED } from "./display-DUGDb0tB.js";
import { r as stubOf } from "./edit-OGJTeNVx.js";
import { t as editEntry } from "./edit-entry-DPiZTkGv.js";
import { n as rewriteUnpushed, r as erasure, t as dropUnreachable } from "./rewrite-BzUEceJg.js";
//#region src/journal/forget.ts
const NO_GIT = words(" git is missing, so the journal's history still holds the text.", "未安装 git，日志的历史中仍有这段文字。");
/** Leaves a numbered stub, and takes the text out of the files, the indexes and the unpushed history. */
function forgetEntry(caller, typed) {
	const journal = openJournal(caller);
	return holdJournal(caller, journal, async () => {
		const { dir } = journal.place;
		const listing = await journal.list();
		const entry = requireEntry(journal, listing, typed);
		loadDay(listing.byDate.get(entry.date)).files.forEach(requireSavable);
		let unreached = UNREACHED[caller.language];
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
			if (!entry.forgotten) await rewriteUnpushed(repository, erasure(entry, journal.entriesOn(entry.date, listing)));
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
