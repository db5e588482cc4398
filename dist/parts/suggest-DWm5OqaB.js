import { Dt as isWithin, Et as isMarkdown, Ot as nameOf, ir as placeFor, kt as namedFor, vi as isEditorPath, wt as canBeNamed } from "./query-TnQdgv87.js";
const { readdir } = process.getBuiltinModule("node:fs/promises");
const { join } = process.getBuiltinModule("node:path");
//#region src/recall/documents/suggest.ts
/** What people call such a folder. One Markdown file in it is then enough. */
const USUAL_NAME = /^(?:.*[-_. ])?(?:docs?|documentation|notes?|adrs?|decisions?|designs?|architecture|rfcs?|proposals?|specs?|plans?|wiki|vault|memory|memories|memory[-_]bank|knowledge|postmortems?|runbooks?)$|文档|笔记|设计|方案|决策|知识库/i;
/** Other people's files, what is generated, and instructions for agents. */
const PASSED_OVER = /^(?:node_modules|vendor|third[-_]?party|dist|build|out|target|venv|tests?|fixtures|testdata|worktrees|skills|commands|prompts|agents|rules|templates?)$/i;
/** The hidden folders in which agents and their tools keep notes. */
const AGENT_FOLDER = /^\.(?:agents?|claude|codex|cursor|kiro|serena|specify|ai)$/;
/** A folder of any other name needs this many Markdown files, and few others. */
const MANY = 5;
const MOST = {
	depth: 4,
	folders: 300,
	foldersInside: 30,
	suggestions: 5
};
async function surveyFolder(dir) {
	const items = await readdir(dir, { withFileTypes: true }).catch(() => []);
	const files = items.filter((item) => item.isFile() && !isEditorPath(item.name));
	const markdown = files.filter(({ name }) => isMarkdown(name)).length;
	return {
		folders: items.filter((item) => item.isDirectory()).map(({ name }) => name),
		markdown,
		others: files.length - markdown
	};
}
/** How many Markdown files a short survey finds under `dir`. */
async function markdownUnder(dir) {
	const queue = [dir];
	let found = 0;
	for (let at = 0; at < Math.min(queue.length, MOST.foldersInside); at++) {
		const { folders, markdown } = await surveyFolder(queue[at]);
		found += markdown;
		queue.push(...folders.filter((name) => !isEditorPath(`${name}/`)).map((name) => join(queue[at], name)));
	}
	return found;
}
/** The folders, from the project's root, that are not searched yet. The fullest comes first. */
async function suggestDocuments(caller) {
	const place = placeFor(caller);
	const named = namedFor(caller, place).filter(({ kind }) => kind);
	const covered = [
		place.dir,
		join(place.sources, place.folder),
		caller.home,
		...named.map(({ path }) => path)
	];
	const found = [];
	const queue = [{
		dir: place.sources,
		name: "",
		depth: 0
	}];
	for (let at = 0; at < Math.min(queue.length, MOST.folders); at++) {
		const { dir, name, depth } = queue[at];
		if (covered.some((folder) => isWithin(folder, dir))) continue;
		const { folders, markdown, others } = await surveyFolder(dir);
		const isVault = folders.includes(".obsidian") || folders.includes("logseq") && folders.includes("pages");
		const isFull = depth > 0 && markdown >= MANY && markdown > 2 * others;
		const size = isVault || isFull || USUAL_NAME.test(name) ? await markdownUnder(dir) : 0;
		if (size > 0) found.push({
			dir,
			size
		});
		else if (depth < MOST.depth) {
			const next = folders.filter((one) => one[0] === "." ? AGENT_FOLDER.test(one) : !PASSED_OVER.test(one)).map((one) => ({
				dir: join(dir, one),
				name: one,
				depth: depth + 1
			}));
			const isLikely = (one) => USUAL_NAME.test(one.name) || AGENT_FOLDER.test(one.name);
			queue.splice(at + 1, 0, ...next.filter(isLikely));
			queue.push(...next.filter((one) => !isLikely(one)));
		}
	}
	return found.toSorted((a, b) => b.size - a.size).map(({ dir }) => nameOf(dir, place)).filter((name) => canBeNamed(name, place)).slice(0, MOST.suggestions);
}
//#endregion
export { suggestDocuments as t };
