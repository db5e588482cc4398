import { L as saveFile, P as loadDay, at as contentOf, it as blockContent } from "./history-Ci0818PY.js";
import { t as editBlocks } from "./edit-DvcfdXZz.js";
//#region src/journal/store/edit-entry.ts
/** Change an entry in its file and in every exact copy, such as a cloud folder's. Call it under the journal's lock. */
async function editEntry(listing, entry, change) {
	const content = contentOf(entry);
	for (const file of loadDay(listing.byDate.get(entry.date)).files) {
		const text = editBlocks(file.text, (block, lines) => blockContent(block) === content ? change(block, lines) : void 0);
		if (text !== file.text) await saveFile(file, text);
	}
}
//#endregion
export { editEntry as t };
