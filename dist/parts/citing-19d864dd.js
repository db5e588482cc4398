import { citersOf } from "./incoming-3b8258dd.js";
import { WorkspaceFiles, shouldYield, waitFor, yieldToEventLoop } from "./query-c9de1371.js";
import { citationsIn, documentIn, lastNameHash } from "./cache-80d4b576.js";
import { citationExcerpt } from "./excerpt-ad0f1426.js";
// src/recall/documents/citing.ts
/** For a step that did not ask, no more are opened, or shown. */
const MOST_UNASKED = {
	opened: 50,
	shown: 10
};
/** `path` is from the workspace, with `/`. Unless someone `asked`, it takes only a short look. */
async function documentsCiting(documents, path, asked) {
	const { caller, place, cache, listing, notSecret } = documents;
	await waitFor(cache.readCitations(listing, caller.onProgress), caller, asked);
	const found = path.split("/").map(lastNameHash).toReversed().map((name) => cache.citingName(listing, name));
	const files = [...new Set(found.flatMap(({ files }) => files))].filter(({ name }) => name !== path);
	const read = [];
	for (const file of asked ? files : files.slice(0, MOST_UNASKED.opened)) {
		const document = documentIn(file);
		if (document) read.push({
			document,
			citations: await citationsIn(document, place.folder)
		});
	}
	const byId = new Map(read.map((one) => [`${one.document.date ?? "0000-00-00"}${one.document.file.key}`, one]));
	const references = [...byId].map(([id, { citations }]) => [id, citations.map(({ reference }) => reference)]);
	const catalog = { citing: async () => references };
	const workspace = new WorkspaceFiles(place.sources, place.root);
	const citing = (await citersOf({ catalog }, { path }, workspace, asked)).filter(({ via }) => via !== "ambiguous");
	const excerpts = [];
	for (const { id, reference } of asked ? citing : citing.slice(0, MOST_UNASKED.shown)) {
		const { document, citations } = byId.get(id);
		excerpts.push(citationExcerpt(document, citations.find((one) => one.reference === reference).line, notSecret));
		if (shouldYield()) await yieldToEventLoop();
	}
	return {
		excerpts,
		unread: found[0].unread
	};
}
export { documentsCiting };
