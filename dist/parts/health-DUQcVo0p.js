import { Gi as realFolder, Ja as count, Ya as explain, Za as words, oa as recordOf } from "./query-TnQdgv87.js";
import { a as currentProfile, i as connectionOf, n as AGENT_NAMES, t as AGENT_LABELS } from "./connections-ZTPa_-uk.js";
import { a as serverIn, d as readSettingsFile, i as serverAdditions, l as hasComments, r as ourHooks, t as hookAdditions, u as hasHarmfulMark } from "./entries-COHNX1ih.js";
import { r as launcherPath } from "./launcher-D51wVrt3.js";
import { n as TRUST_ADVICE, r as commentsProblem, t as COMMENTS_ADVICE } from "./display-DAI08bV0.js";
import { n as unreadableTranscripts } from "./read-Co7aHk5h.js";
const { existsSync } = process.getBuiltinModule("node:fs");
const { basename, dirname, join } = process.getBuiltinModule("node:path");
const spawn = (...args) => process.getBuiltinModule("node:child_process").spawn(...args);
const { once } = process.getBuiltinModule("node:events");
//#region src/hosts/agents/setup/health.ts
const reconnect = (agent, message) => ({
	level: "error",
	message,
	fix: words(`daybook connect ${agent}`, `daybook connect ${agent}`)
});
function areTrusted(hooks, config) {
	const states = recordOf(recordOf(config.content.hooks).state);
	const paths = [hooks.path, join(realFolder(dirname(hooks.path)), basename(hooks.path))];
	return ourHooks(hooks).every(({ event, group, position }) => paths.some((path) => {
		const state = recordOf(states[`${path}:${event.replace(/\B[A-Z]/g, "_$&").toLowerCase()}:${group}:${position}`]);
		return state.trusted_hash && state.enabled !== false;
	}));
}
function settingsProblems({ hooksFile, serversFile }, launch) {
	const { agent } = launch;
	const [hooks, servers] = [readSettingsFile(hooksFile), readSettingsFile(serversFile)];
	const outdated = [hookAdditions(hooks, launch).length > 0 && hooksFile, serverAdditions(servers, launch).length > 0 && serversFile].filter(Boolean);
	if (outdated.length > 0) return outdated.map((path) => reconnect(agent, words(`Daybook's entries in ${path} are missing or changed`, `${path} 中 Daybook 的配置缺失或已被修改`)));
	const commented = [hooks, servers].filter(hasComments);
	if (commented.length > 0) return commented.map(({ path }) => ({
		level: "error",
		message: commentsProblem(path),
		fix: COMMENTS_ADVICE
	}));
	if (hasHarmfulMark(hooks)) return [reconnect(agent, words(`${hooksFile} has a byte order mark, so Codex skips it`, `${hooksFile} 带有 BOM，Codex 会忽略该文件`))];
	const problems = [
		hooks.content.disableAllHooks === true && `disableAllHooks (${hooksFile})`,
		recordOf(servers.content.features).hooks === false && `features.hooks (${serversFile})`,
		serverIn(servers, agent)?.enabled === false && `mcp_servers.daybook.enabled (${serversFile})`
	].filter(Boolean).map((setting) => ({
		level: "warning",
		message: words(`${setting} switches a part of Daybook off`, `${setting} 关闭了 Daybook 的部分功能`),
		fix: words("Remove that setting.", "请删除该设置。")
	}));
	if (agent === "codex" && !areTrusted(hooks, servers)) problems.push({
		level: "warning",
		message: words("the hooks are not trusted yet", "钩子尚未受信任"),
		fix: TRUST_ADVICE
	});
	return problems;
}
async function launchProblems({ agent, node, launcher }) {
	const [status] = await once(spawn(node, [launcher, "--version"], {
		stdio: "ignore",
		timeout: 2e4,
		windowsHide: true
	}), "exit").catch(() => []);
	return status === 0 ? [] : [reconnect(agent, words(`${node} cannot run ${launcher}`, `${node} 无法运行 ${launcher}`))];
}
async function transcriptProblems(caller, agent) {
	const paths = await unreadableTranscripts(caller, agent);
	if (paths.length === 0) return [];
	return [{
		level: "warning",
		message: words(`the format of ${count(paths.length, "transcript")} is not understood, such as ${paths[0]}`, `有 ${paths.length} 份会话记录的格式无法识别，例如 ${paths[0]}`),
		fix: words("Upgrade Daybook. Until then those sessions are not searched.", "请升级 Daybook。在此之前无法搜索这些会话。")
	}];
}
async function statusOf(caller, agent) {
	const { home } = caller;
	const { node = process.execPath, profiles } = connectionOf(home, agent);
	const launch = {
		agent,
		node,
		launcher: launcherPath(home)
	};
	const connected = profiles.length > 0;
	const problems = connected ? [...await launchProblems(launch), ...await transcriptProblems(caller, agent)] : [];
	for (const profile of profiles) try {
		problems.push(...settingsProblems(profile, launch));
	} catch (error) {
		problems.push(reconnect(agent, explain(error)));
	}
	const found = connected || existsSync(currentProfile(agent).folder);
	return {
		agent,
		label: AGENT_LABELS[agent],
		found,
		connected,
		folders: [...new Set(profiles.map((one) => one.folder))],
		problems
	};
}
/** Every agent's status. No file of an agent that is not connected is read. */
const agentStatuses = (caller) => Promise.all(AGENT_NAMES.map((agent) => statusOf(caller, agent)));
//#endregion
export { agentStatuses as t };
