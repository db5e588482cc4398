import { R as count, S as clip, T as oneLine, V as words } from "./layers-CsWKy3Xl.js";
//#region src/journal/display.ts
const same = (text) => text;
const UNPAINTED = {
	bold: same,
	dim: same,
	cyan: same,
	yellow: same,
	red: same,
	green: same
};
/** Stored text must not drive the terminal. */
const printable = (text) => text.replace(/(?![\n\t])\p{Cc}/gu, "�");
const entries = (n) => count(n, "entry", "entries");
function entryMarks(entry) {
	return [
		entry.weak && words("weak match", "弱匹配"),
		entry.replacedBy ? words(`replaced by ${entry.replacedBy}`, `已被 ${entry.replacedBy} 取代`) : entry.keep && words("kept", "保留"),
		entry.replaces && words(`replaces ${entry.replaces}`, `取代 ${entry.replaces}`),
		entry.branch && words(`branch ${entry.branch}`, `分支 ${entry.branch}`)
	].filter((mark) => !!mark);
}
function entryHead(entry, language, paint = UNPAINTED) {
	const marks = entryMarks(entry).map((mark) => printable(mark[language]));
	return `${paint.cyan(entry.id)} ${paint.bold(printable(entry.title))}${marks.length > 0 ? paint.yellow(` (${marks.join(", ")})`) : ""}`;
}
function showQuery({ hits, total, offset, mode, searched }, language, paint = UNPAINTED) {
	if (hits.length === 0) return (mode === "search" && total === 0 ? words(`No match in ${entries(searched)}.`, `${searched} 条中没有匹配。`) : words("No entries.", "没有条目。"))[language];
	const blocks = hits.map((hit) => {
		const head = entryHead(hit, language, paint);
		if (mode === "list") return `${paint.dim(hit.time?.slice(0, 5) ?? "--:--")} ${head}`;
		const place = paint.dim(printable(`${hit.file}:${hit.line}${hit.time ? `  ${hit.time}` : ""}`));
		const text = mode === "entry" ? [hit.preface, hit.body].filter(Boolean).join("\n\n") : oneLine(hit.passage ?? "");
		return mode === "entry" ? `${head}\n${place}\n\n${printable(text)}`.trimEnd() : `${head}\n  ${place}${text && `\n  ${printable(text)}`}`;
	});
	const rest = total - offset - hits.length;
	return [...blocks, ...rest > 0 ? [paint.dim(words(`${rest} more.`, `还有 ${rest} 条。`)[language])] : []].join(mode === "list" ? "\n" : "\n\n");
}
function showWrite({ entry, duplicate, masked, replaced }) {
	const titles = replaced.map(({ id, title }) => `${id} "${printable(clip(oneLine(title), 200))}"`).join(", ");
	return words(`${duplicate ? "Already recorded as" : "Recorded"} ${entry.id}${entry.keep ? ", kept" : ""}.${titles && ` It replaces ${titles}.`}${masked ? ` ${count(masked, "secret")} masked.` : ""}`, `${duplicate ? "此前已记为" : "已记录"} ${entry.id}${entry.keep ? "，保留" : ""}。${titles && `取代 ${titles}。`}${masked ? `已遮盖 ${masked} 处密钥。` : ""}`);
}
function showInit({ enabled, root, made, skipped }) {
	if (!enabled) return words(`No journal will be kept in ${root}.`, `${root} 不会记日志。`);
	const [first, second] = [made.join(", "), skipped.join(", ")];
	return words(`The journal is on in ${root}.${first && ` Made: ${first}.`}${second && ` Already there, skipped: ${second}.`}`, `已在 ${root} 启用日志。${first && `新建：${first}。`}${second && `已存在，跳过：${second}。`}`);
}
function showSync({ remote, received, sent, renumbered }) {
	const moves = renumbered.map(({ from, to }) => `${from} → ${to}`).join(", ");
	return words(`Synced with ${remote}: ${entries(received)} received, ${sent} sent.${moves && ` New numbers: ${moves}.`}`, `已与 ${remote} 同步：收到 ${received} 条，发出 ${sent} 条。${moves && `重新编号：${moves}。`}`);
}
function showUnsynced({ remote, unsynced }) {
	if (unsynced === void 0) return words("", "");
	if (remote && unsynced === 0) return words("all synced", "已全部同步");
	return words(`${unsynced} not yet synced${remote ? "" : " (no remote)"}`, `${unsynced} 条尚未同步${remote ? "" : "（未设置远程仓库）"}`);
}
function showStatus(status) {
	const { en, zh } = showUnsynced(status);
	return {
		enabled: words(`${entries(status.entries)} in ${status.dir}${en && `, ${en}`}`, `${status.dir}，共 ${status.entries} 条${zh && `，${zh}`}`),
		unborn: words(`the first entry will create ${status.dir}`, `写下第一条时会创建 ${status.dir}`),
		undecided: words("not started in this workspace", "此工作区尚未启用"),
		declined: words("declined in this workspace", "此工作区已拒绝启用")
	}[status.standing];
}
const UNREACHED = words("Forgetting cannot reach history that was pushed, git stashes, the project's own history, or DSH's session logs.", "遗忘无法清除已推送的历史、git stash、项目自己的历史，以及 DSH 的会话日志。");
//#endregion
export { showInit as a, showSync as c, printable as i, showWrite as l, entryHead as n, showQuery as o, entryMarks as r, showStatus as s, UNREACHED as t };
