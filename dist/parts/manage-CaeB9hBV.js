import { At as pathFrom, Ct as SETTING, Dt as isWithin, Gi as realFolder, Ot as nameOf, St as MISSING, Tr as journalAt, Tt as examine, cr as requireWithin, dt as waitFor, ir as placeFor, kt as namedFor, lt as cacheFor, mt as occupy, qa as UserError, ti as LIMITS, ut as openDocuments, wt as canBeNamed } from "./query-TnQdgv87.js";
import { t as suggestDocuments } from "./suggest-DWm5OqaB.js";
const { join } = process.getBuiltinModule("node:path");
//#region src/recall/documents/manage.ts
async function projectPlace(caller) {
	if (caller.personal) throw new UserError("Documents belong to a project. Leave out --personal.", "文档属于项目。请去掉 --personal。");
	const place = placeFor(caller);
	await occupy(caller, place);
	return place;
}
/** What is named and found, with the index brought as far as the caller waits for. */
async function documentsStatus(caller) {
	const place = await projectPlace(caller);
	const journal = place.consent === "enabled" || place.consent === "automatic";
	const suggested = await suggestDocuments(caller);
	const documents = await openDocuments(caller, journalAt(place, caller.caches));
	if (!documents) return {
		named: [],
		inJournal: 0,
		searchable: 0,
		unread: 0,
		skipped: [],
		suggested,
		journal
	};
	const { cache, listing } = documents;
	await waitFor(cache.prepare(listing, caller.onProgress), caller, true);
	const { searchable, unread, skipped } = await (await import("./reading-BjWkxpQT.js")).coverageOfDocuments(documents);
	const paths = [...listing.byKey.values()].map(({ path }) => path);
	const filesIn = (dir) => paths.filter((path) => path === dir || path.startsWith(join(dir, "/"))).length;
	return {
		named: documents.named.map(({ typed, path }) => ({
			path: typed,
			files: filesIn(path)
		})),
		inJournal: filesIn(place.dir),
		searchable,
		unread,
		skipped,
		suggested,
		journal
	};
}
/** What `typed` may mean: from the caller's folder, as in a shell, or from the project's root, as lists show it. */
function readingsOf(typed, { cwd }, { sources, root }) {
	requireWithin("path", typed, LIMITS.query);
	const text = typed.trim().replace(/^(?:"(.*)"|'(.*)'|“(.*)”)$/, "$1$2$3");
	if (!text) throw new UserError("Name a folder or a Markdown file.", "请给出文件夹或 Markdown 文件。");
	return [
		cwd,
		sources,
		root
	].map((from) => pathFrom(from, text));
}
/** Names a folder or a Markdown file for the whole project. Naming one again changes nothing. */
async function addDocuments(caller, typed) {
	const place = await projectPlace(caller);
	const readings = readingsOf(typed, caller, place).map((path) => examine(path, place));
	const { path, fault } = readings.find((reading) => reading.fault !== MISSING) ?? readings[0];
	if (fault) throw new UserError(`${path} cannot be added: ${fault.en}.`, `无法添加 ${path}：${fault.zh}。`);
	if ([
		place.dir,
		join(place.sources, place.folder),
		realFolder(caller.home)
	].some((dir) => isWithin(dir, path))) throw new UserError(`${path} is in a folder of Daybook's own. A journal's Markdown files are searched already.`, `${path} 位于 Daybook 自己的文件夹中。日志里的 Markdown 文件已在搜索范围内。`);
	if (!canBeNamed(nameOf(path, place), place)) throw new UserError(`${path} cannot be added: its name would be read as another path. Rename it.`, `无法添加 ${path}：它的名字会被读作另一个路径。请重命名。`);
	if (!namedFor(caller, place).some((named) => named.holder === place.root && named.path === path)) await caller.store.change(place.root, ({ settings }) => ({ [SETTING]: [...new Set([...settings[SETTING], nameOf(path, place)])] }));
	return documentsStatus(caller);
}
function namedAs(typed, caller, place, all) {
	const found = [...readingsOf(typed, caller, place).map((path) => all.filter((named) => named.path === path || named.path === realFolder(path))), all.filter((named) => named.typed === typed.trim())].find((some) => some.length > 0);
	if (found) return found;
	const names = all.map((named) => named.typed).join(", ");
	throw new UserError(`${typed} was not added. ${names ? `These can be removed: ${names}.` : "Nothing was."}`, `没有添加过 ${typed}。${names && `可以移除的有：${names}。`}`);
}
/** Stops searching what was named, in this project. Its files stay as they are. */
async function removeDocuments(caller, typed) {
	const { store } = caller;
	const place = await projectPlace(caller);
	const all = namedFor(caller, place);
	for (const { typed: item, holder } of namedAs(typed, caller, place, all)) await store.change(holder, ({ settings }) => {
		const rest = settings[SETTING].filter((other) => other !== item);
		const hidesGlobal = store.resolve().settings[SETTING].length > 0;
		return { [SETTING]: rest.length > 0 || hidesGlobal ? rest : void 0 };
	});
	if (namedFor(caller, place).length === 0) await (await cacheFor(caller, place, all)).discard();
	return documentsStatus(caller);
}
//#endregion
export { documentsStatus as n, removeDocuments as r, addDocuments as t };
