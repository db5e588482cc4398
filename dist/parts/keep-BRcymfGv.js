import { L as UserError } from "./layers-CsWKy3Xl.js";
import { _ as requireEntry, h as presented, p as openJournal } from "./history-Ci0818PY.js";
import { n as changeJournal } from "./change-7jwZJrEd.js";
import { i as withField } from "./edit-DvcfdXZz.js";
import { t as editEntry } from "./edit-entry-0LlCSwFI.js";
//#region src/journal/keep.ts
/** Make an entry a standing decision, or let it go. Only that field changes. */
async function keepEntry(caller, id, keep) {
	const journal = openJournal(caller);
	await changeJournal(caller, journal, async () => {
		const listing = await journal.list();
		const entry = requireEntry(journal, listing, id);
		if (entry.number === null || entry.forgotten) throw new UserError(`${entry.id} is a free note or forgotten, so it cannot be kept.`, `${entry.id} 是无编号的随记或已遗忘，无法保留。`);
		await editEntry(listing, entry, (_, [head, ...rest]) => [withField(head, "keep", keep ? "yes" : void 0), ...rest]);
		return [void 0, `${keep ? "Keep" : "Let go of"} ${entry.id}`];
	});
	const snapshot = await journal.look();
	return { entry: presented(requireEntry(journal, snapshot.listing, id), snapshot) };
}
//#endregion
export { keepEntry as t };
