import { Ja as count, Tn as showCoverage, Za as words, wn as printable } from "./query-TnQdgv87.js";
//#region src/recall/documents/display.ts
const MOST_SKIPPED = 20;
/** What is searched, skipped and worth adding. `command` is how Daybook is called here: `daybook` or `/daybook`. */
function showDocuments(status, language, command) {
	const { named, inJournal, searchable, unread, skipped, suggested, journal } = status;
	const say = (en, zh) => words(en, zh)[language];
	const row = (name, files) => say(`  ${name}: ${count(files, "file")}`, `  ${name}：${files} 个文件`);
	const amount = showCoverage({
		kind: "document",
		state: "on",
		searchable,
		unread,
		skipped
	})[language];
	const isUnset = named.length === 0 && inJournal === 0;
	const [rest, folders] = [skipped.length - MOST_SKIPPED, suggested.join(say(", ", "、"))];
	return printable([
		isUnset ? say("No documents are searched.", "没有搜索任何文档。") : journal ? say(`Searching ${amount}:`, `正在搜索 ${amount}：`) : say(`${amount} will be searched once "${command} init" has started the journal:`, `用 ${command} init 启用日志后，将搜索 ${amount}：`),
		...named.map(({ path, files }) => row(path, files)),
		inJournal > 0 && row(say("the journal's folder", "日志文件夹"), inJournal),
		skipped.length > 0 && say("Skipped:", "已跳过："),
		...skipped.slice(0, MOST_SKIPPED).map((line) => `  ${line}`),
		rest > 0 && say(`  and ${rest} more`, `  另有 ${rest} 项`),
		folders && say(`Could be searched too: ${folders}`, `还可搜索：${folders}`),
		(isUnset || folders) && say(`To add a folder or a file: ${command} documents add PATH`, `添加文件夹或文件：${command} documents add 路径`)
	].filter(Boolean).join("\n"));
}
//#endregion
export { showDocuments as t };
