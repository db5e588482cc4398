import { Za as words, wn as printable } from "./query-TnQdgv87.js";
import { t as AGENT_LABELS } from "./connections-ZTPa_-uk.js";
//#region src/hosts/agents/setup/display.ts
/** Only the user may do this, so Daybook never does. */
const TRUST_ADVICE = words("Codex skips a hook until you trust it: start Codex, type /hooks and trust Daybook's hooks.", "Codex 会跳过未受信任的钩子：请启动 Codex，输入 /hooks，并信任 Daybook 的钩子。");
/** Why the agent gets nothing from a file. */
const commentsProblem = (path) => words(`${path} has comments, so the agent reads none of it`, `${path} 含有注释，智能体会忽略整个文件`);
/** The comments are the user's, so Daybook leaves them. */
const COMMENTS_ADVICE = words("Delete the comments, and restart the agent.", "请删除注释，然后重启智能体。");
/** What is now in force, and what is left for the user to do. */
function connectOutcome({ agent, remove, applied, changes, wasConnected, commented }) {
	const label = AGENT_LABELS[agent];
	const changed = changes.length > 0;
	if (!applied) return changed ? words("This is a preview: nothing was changed.", "以上仅为预览，未作任何更改。") : words(`${label}'s settings need no change.`, `${label} 的设置无需更改。`);
	if (remove) return changed || wasConnected ? words(`${label} is disconnected, and its sessions are no longer searched.`, `已断开 ${label}，不再搜索其会话。`) : words(`${label} is not connected.`, `${label} 未连接。`);
	const trust = agent === "codex" ? TRUST_ADVICE : words("", "");
	const problem = commented.length > 0 && commentsProblem(commented.join(", "));
	const state = problem ? words(`Daybook does not work in ${label} yet: ${problem.en}. ${COMMENTS_ADVICE.en}`, `Daybook 暂时无法在 ${label} 中工作：${problem.zh}。${COMMENTS_ADVICE.zh}`) : words(`${label} is connected${changed ? ". Restart it to load Daybook" : "; its settings needed no change"}.`, `已连接 ${label}${changed ? "，重启后生效" : "，其设置无需更改"}。`);
	return words(`${state.en} Its past sessions are searched in projects that search sessions. ${trust.en}`.trim(), `${state.zh}在开启了会话搜索的项目中，也会搜索它的历史会话。${trust.zh}`);
}
/** Each change with its backup, and then the outcome. */
const showConnect = (result, language) => printable([...result.changes.flatMap(({ path, lines, backup }) => [
	path,
	...lines.map((line) => `  ${line}`),
	...backup ? [`  ${words("Backup: ", "备份：")[language]}${backup}`] : []
]), connectOutcome(result)[language]].join("\n"));
//#endregion
export { showConnect as i, TRUST_ADVICE as n, commentsProblem as r, COMMENTS_ADVICE as t };
