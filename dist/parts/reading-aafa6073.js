import { mask, oneLine, retryIfIndexLost, search, shouldYield, waitFor, yieldToEventLoop } from "./query-c9de1371.js";
import { documentIn } from "./cache-80d4b576.js";
import { matchExcerpt, surroundingExcerpt } from "./excerpt-ad0f1426.js";
// src/recall/documents/reading.ts
/** How much a search reaches now. It starts the index, unless that is large and the process would wait to end. */
async function coverageOfDocuments({ caller, named, cache, listing, notSecret }) {
	const buildsWhenAsked = !!caller.onProgress;
	if (!buildsWhenAsked || listing.partitions.length <= 1) await waitFor(cache.prepare(listing), caller, buildsWhenAsked);
	const { indexed, unread, skipped } = await cache.progress(listing);
	const faulty = named.flatMap(({ typed, fault }) => fault ? [{
		name: typed,
		cause: fault
	}] : []);
	return {
		kind: "document",
		state: "on",
		...buildsWhenAsked ? {
			searchable: indexed + unread,
			unread: 0
		} : {
			searchable: indexed,
			unread
		},
		skipped: [
			...faulty,
			...listing.skipped,
			...skipped
		].map(({ name, cause }) => oneLine(`${mask(name, notSecret)}: ${cause[caller.language]}`))
	};
}
/** The best of the documents that are indexed in time, each with its best passage. */
async function searchDocuments(documents, request) {
	const { caller, cache, listing, notSecret } = documents;
	const { matches, weights } = await retryIfIndexLost(listing.partitions.length, async () => {
		await waitFor(cache.index(listing, caller.onProgress), caller, !request.skipCommon);
		return search(cache.ranker(listing), request);
	});
	const found = [];
	for (const match of matches) {
		const excerpt = await matchExcerpt(match.item, match.passage ?? 0, weights, notSecret);
		found.push({
			...match,
			item: {
				...excerpt,
				weak: match.weak
			}
		});
		if (shouldYield()) await yieldToEventLoop();
	}
	return found;
}
/** A name as it comes back after it was shown on one line, or typed on another system. */
const asTyped = (name) => oneLine(name).replaceAll("\\", "/").normalize();
/** What surrounds a line, from 1, of the document called `name`. The name is only looked up, and never opened. */
function readAround({ listing, notSecret }, name, line) {
	const [files, typed] = [[...listing.byKey.values()], asTyped(name)];
	const isMasked = name.includes("[masked]");
	const document = documentIn(files.find((file) => file.name === name) ?? files.find((file) => asTyped(isMasked ? mask(file.name, notSecret) : file.name) === typed));
	return document && surroundingExcerpt(document, line - 1, notSecret);
}
export { coverageOfDocuments, readAround, searchDocuments };
