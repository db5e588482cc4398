import { Ja as count, Sn as entryHead, Tn as showCoverage, Za as words, bn as UNPAINTED, ha as oneLine, wn as printable } from "./query-TnQdgv87.js";
//#region src/journal/display-query.ts
function block(head, place, text, whole, paint) {
	const [where, shown] = [paint.dim(printable(place)), printable(whole ? text : oneLine(text))];
	const lines = place ? [head, where] : [head];
	return whole ? `${lines.join("\n")}\n\n${shown}`.trimEnd() : [...lines, shown].filter(Boolean).join("\n  ");
}
function hitBlock(hit, { mode, journals }, language, paint) {
	const head = entryHead(journals ? {
		...hit,
		journal: void 0
	} : hit, language, paint);
	if (mode === "list") return `${paint.dim(hit.time?.slice(0, 5) ?? "--:--")} ${head}`;
	const text = mode === "entry" ? [hit.preface, hit.body].filter(Boolean).join("\n\n") : hit.passage ?? "";
	return block(head, `${hit.file}:${hit.line}${hit.time ? `  ${hit.time}` : ""}`, text, mode === "entry", paint);
}
function excerptBlock(excerpt, { mode }, language, paint) {
	const { id, kind, title, heading, weak, agent, date, time, text } = excerpt;
	const marks = [kind === "document" ? words("document", "文档") : words("session", "会话"), ...weak ? [words("weak match", "弱匹配")] : []];
	return block(`${paint.cyan(printable(id))} ${paint.bold(printable(oneLine(title)))}${paint.yellow(` (${marks.map((mark) => mark[language]).join(", ")})`)}`, [
		heading,
		agent,
		date,
		time
	].filter(Boolean).join("  "), text, mode === "entry", paint);
}
function missOf({ mode, total, searched, coverage }) {
	if (mode !== "search" || total > 0) return words("No entries.", "没有条目。");
	const searchedIn = [words(count(searched, "entry", "entries"), `${searched} 条`), ...coverage.filter(({ state }) => state === "on").map(showCoverage)];
	return words(`No match in ${searchedIn.map((part) => part.en).join(", ")}.`, `${searchedIn.map((part) => part.zh).join("、")}中没有匹配。`);
}
/** The entries, under their journals' names if there are several, and then the excerpts. */
function showQuery(result, language, paint = UNPAINTED) {
	const { hits, excerpts, total, offset, mode, journals, coverage } = result;
	if (hits.length + excerpts.length === 0) return missOf(result)[language];
	const blocks = hits.flatMap((hit, at) => {
		const group = hit.journal !== hits[at - 1]?.journal && journals?.find(({ name }) => name === hit.journal);
		return [...group ? [`${at > 0 ? "\n" : ""}${paint.bold(printable(group.name))} ${paint.dim(`${group.shown}/${group.total}`)}`] : [], hitBlock(hit, result, language, paint)];
	});
	const rest = total - offset - hits.length;
	const remarks = (shown) => shown.map((remark) => paint.dim(remark[language]));
	return [
		...blocks,
		...remarks(rest > 0 ? [words(`${rest} more.`, `还有 ${rest} 条。`)] : []),
		...excerpts.map((excerpt) => excerptBlock(excerpt, result, language, paint)),
		...remarks(coverage.filter(({ unread }) => unread > 0).map(showCoverage))
	].join(mode === "list" ? "\n" : "\n\n");
}
//#endregion
//#region src/recall/sessions/display.ts
/** Whether past sessions are searched, for the user who typed `command`. */
function showSessions(coverage, command) {
	const [why] = coverage.skipped;
	if (coverage.state === "off" && why) return words(why, why);
	if (coverage.state === "off") return words("Past sessions are not searched here, and no passage of them is kept.", "此处不搜索过往会话，也不保留其片段。");
	if (coverage.state === "unset") return words(`Past sessions are not searched here. "${command} on" starts that.`, `此处尚未搜索过往会话。用“${command} on”即可开启。`);
	const amount = showCoverage(coverage);
	const skipped = coverage.skipped.map((line) => `\n${line}`).join("");
	return words(`This project's past sessions are searched: ${amount.en}. DSH reads its own while it is open and no turn is running.${skipped}`, `会搜索此项目的过往会话：${amount.zh}。DSH 会在运行且空闲时读取它的会话。${skipped}`);
}
//#endregion
export { showQuery as n, showSessions as t };
