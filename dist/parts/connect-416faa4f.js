const { hash } = process.getBuiltinModule("node:crypto");
const { accessSync, constants, existsSync, readFileSync, statSync } = process.getBuiltinModule("node:fs");
const { mkdir, rm } = process.getBuiltinModule("node:fs/promises");
const { basename, delimiter, dirname, isAbsolute, join } = process.getBuiltinModule("node:path");
import { UserError, ancestors, dropAgent, explain, isRecord, kindAt, realFolder, recordOf, replaceFile, signatureAt, withLock } from "./query-c9de1371.js";
import { agentsFolder, connectionOf, currentProfile, isConnected, saveConnection } from "./connections-be39e1c0.js";
import { __exportAll, headersPath } from "./listing-b38060f7.js";
const { isUtf8 } = process.getBuiltinModule("node:buffer");
const { isDeepStrictEqual } = process.getBuiltinModule("node:util");
import * as toml from "@decimalturn/toml-patch";
import * as jsonc from "jsonc-parser";
const execFileSync = (...args) => process.getBuiltinModule("node:child_process").execFileSync(...args);
const { fileURLToPath } = process.getBuiltinModule("node:url");
// src/hosts/agents/setup/settings-file.ts
const BOM = "﻿";
/** The error for a file that Daybook will not change. */
const unusable = (path, cause) => new UserError(`${path} cannot be used (${cause}), so nothing was changed. Mend it, and try again.`, `无法使用 ${path}（${cause}），因此未作任何更改。请修正后重试。`);
function parseJson(text) {
	const errors = [];
	const content = jsonc.parse(text, errors, { allowEmptyContent: true });
	const [first] = errors;
	if (!first) return content === void 0 ? {} : content;
	throw new Error(`${jsonc.printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split("\n").length}`);
}
/** The library's own removal takes the neighbours' comments with it. */
function withoutJsonValue(text, path) {
	const value = jsonc.findNodeAtLocation(jsonc.parseTree(text), path);
	const node = value.parent.type === "property" ? value.parent : value;
	const siblings = node.parent.children;
	const start = node.offset - /(?:\r?\n)?[ \t]*$/.exec(text.slice(Math.max(0, node.offset - 200), node.offset))[0].length;
	const end = node.offset + node.length;
	const from = /^,?[ \t]*\r?\n/.test(text.slice(end)) ? start : node.offset;
	const edits = [{
		offset: from,
		length: end - from,
		content: ""
	}];
	const beforeComma = node === siblings.at(-1) ? siblings.at(-2) : node;
	if (beforeComma) {
		const scanner = jsonc.createScanner(text, true);
		scanner.setPosition(beforeComma.offset + beforeComma.length);
		scanner.scan();
		edits.push({
			offset: scanner.getTokenOffset(),
			length: 1,
			content: ""
		});
	}
	return jsonc.applyEdits(text, edits);
}
function editedJson(text, { path, value }) {
	if (value === void 0) return withoutJsonValue(text, path);
	const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
	const formattingOptions = {
		insertSpaces: indent[0] === " ",
		tabSize: indent[0] === " " ? indent.length : 4
	};
	return jsonc.applyEdits(text, jsonc.modify(text, path, value, { formattingOptions }));
}
function parse(path, text) {
	const content = path.endsWith(".toml") ? toml.parse(text) : parseJson(text);
	if (!isRecord(content)) throw new Error("not an object");
	return content;
}
/** Reads the file. Throws if it cannot be parsed. */
function readSettingsFile(path) {
	try {
		const signature = signatureAt(path);
		if (!existsSync(path)) return {
			path,
			signature,
			content: {}
		};
		const bytes = readFileSync(path);
		if (!isUtf8(bytes) || bytes.includes(0)) throw new Error("not saved as UTF-8");
		const text = bytes.toString();
		return {
			path,
			signature,
			text,
			content: parse(path, text.replace(/^\ufeff/, ""))
		};
	} catch (error) {
		throw unusable(path, explain(error).en.split("\n")[0].replace(/:$/, ""));
	}
}
/** Throws if the file may not be replaced, as when it is read-only or a link that leads nowhere. */
function requireWritable({ path, text }) {
	if (text === void 0 && kindAt(path)) throw unusable(path, "it is a link to a file that is missing");
	try {
		for (const one of [path, dirname(realFolder(path))].filter(existsSync)) accessSync(one, constants.W_OK);
		if (text === void 0 || statSync(path).mode & 128) return;
	} catch {}
	throw unusable(path, "it is read-only");
}
/** Whether a JSON file has comments. Neither agent reads such a file. */
const hasComments = ({ path, text = "" }) => path.endsWith(".json") && jsonc.stripComments(text, " ") !== text;
/** Whether it is Codex's file of hooks with a byte order mark, which Codex skips. */
const hasHarmfulMark = ({ path, text = "" }) => basename(path) === "hooks.json" && text.startsWith(BOM);
function change(content, { path, value }) {
	let parent = content;
	for (const [at, key] of path.slice(0, -1).entries()) parent = parent[key] ??= typeof path[at + 1] === "number" ? [] : {};
	const last = path.at(-1);
	if (value !== void 0) parent[last] = value;
	else if (Array.isArray(parent)) parent.splice(last, 1);
	else delete parent[last];
}
/** Whether two parsed values say the same, whatever objects their parsers made. */
const isSameValue = (a, b) => isDeepStrictEqual(structuredClone(a), structuredClone(b));
/** The library would write a new table on one line at the top, which a later `[table.part]` could not extend. */
function editedToml(text, [first], meant) {
	if (isRecord(first?.value)) {
		const table = `[${first.path.join(".")}]\n${toml.stringify(first.value)}`;
		const appended = text + (text && "\n").concat(table).replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n");
		try {
			if (isSameValue(toml.parse(appended), meant)) return appended;
		} catch {}
	}
	return toml.patch(text, meant);
}
/** The file's text after `edits`. Throws unless that text says just what was meant. */
function editedText(file, edits) {
	const { path, text = "" } = file;
	const mark = text.startsWith(BOM) ? BOM : "";
	const before = text.slice(mark.length);
	const meant = parse(path, before);
	for (const edit of edits) change(meant, edit);
	const after = path.endsWith(".toml") ? editedToml(before, edits, meant) : edits.reduce(editedJson, before.trim() ? before : "{}\n");
	if (!isSameValue(parse(path, after), meant)) throw unusable(path, "a key is repeated, or laid out unusually");
	return hasHarmfulMark(file) ? after : mark + after;
}
// src/hosts/agents/setup/entries.ts
/** The events that each agent's hook runs at, with the tools that it runs for. */
const HOOKED = {
	"claude-code": {
		SessionStart: void 0,
		SubagentStart: void 0,
		UserPromptSubmit: void 0,
		PreToolUse: "^mcp__daybook__",
		PostToolUse: "^(Read|Edit|MultiEdit|Write|NotebookEdit|Bash|PowerShell|mcp__daybook__.*)$",
		PostToolUseFailure: "^(Bash|PowerShell)$"
	},
	codex: {
		SessionStart: void 0,
		SubagentStart: void 0,
		UserPromptSubmit: void 0,
		PostToolUse: "^(Bash|apply_patch|mcp__daybook__.*)$"
	}
};
const TIMEOUT_SECONDS = 10;
/** One form that both cmd and PowerShell run, since Codex uses either. */
function windowsCommand(paths) {
	const risky = paths.find((path) => /[$%`^&]/.test(path));
	if (!risky) return `cmd /d /c call ${paths.map((path) => `"${path}"`).join(" ")}`;
	throw new UserError(`Codex's shell would misread ${risky}. Use a folder whose name has none of $ % \` ^ &.`, `Codex 的 shell 会误解 ${risky}。请改用名称不含 $ % \` ^ & 的文件夹。`);
}
function handlerOf({ agent, node, launcher }) {
	const windows = process.platform === "win32";
	const common = {
		type: "command",
		timeout: TIMEOUT_SECONDS
	};
	if (windows && agent === "claude-code") return {
		...common,
		command: node,
		args: [
			launcher,
			"hook",
			agent
		]
	};
	const start = windows ? windowsCommand([node, launcher]) : [node, launcher].map((path) => `'${path.replaceAll("'", `'\\''`)}'`).join(" ");
	return {
		...common,
		command: `${start} hook ${agent}`,
		...agent === "codex" && { additionalContextLimit: 0 }
	};
}
const isOurs = (entry) => {
	const { command, args } = recordOf(entry);
	return /agents[/\\]daybook\.cjs['"]? (?:hook|mcp) /.test([command, args].flat().join(" "));
};
function groupsOf({ path, content: { hooks = {} } }, event) {
	const groups = isRecord(hooks) && (hooks[event] === void 0 ? [] : hooks[event]);
	if (!Array.isArray(groups)) throw unusable(path, `hooks.${event} is not a list`);
	return groups;
}
/** Our hooks in the file, in its order. */
const ourHooks = (file) => Object.entries(recordOf(file.content.hooks)).flatMap(([event, groups]) => (Array.isArray(groups) ? groups : []).flatMap((entry, group) => {
	const { hooks } = recordOf(entry);
	const handlers = Array.isArray(hooks) ? hooks : [];
	return handlers.flatMap((one, position) => isOurs(one) ? [{
		event,
		group,
		position,
		alone: handlers.length === 1
	}] : []);
}));
/** The edits that give the file our hooks. One that is there keeps its place, by which Codex knows it. */
function hookAdditions(file, launch) {
	const [present, handler] = [ourHooks(file), handlerOf(launch)];
	return Object.entries(HOOKED[launch.agent]).flatMap(([event, matcher]) => {
		const groups = groupsOf(file, event);
		const wanted = {
			...matcher && { matcher },
			hooks: [handler]
		};
		const place = present.find((hook) => hook.event === event);
		if (!place) return [{
			path: [
				"hooks",
				event,
				groups.length
			],
			value: wanted
		}];
		const [path, group] = [[
			"hooks",
			event,
			place.group
		], recordOf(groups[place.group])];
		if (place.alone) return isSameValue(group, wanted) ? [] : [{
			path,
			value: wanted
		}];
		return isSameValue(group.hooks[place.position], handler) ? [] : [{
			path: [
				...path,
				"hooks",
				place.position
			],
			value: handler
		}];
	});
}
/** The edits that take our hooks out of the file. */
const hookRemovals = (file, agent) => ourHooks(file).toReversed().map(({ event, group, position, alone }) => {
	const { length } = groupsOf(file, event);
	if (!alone || agent === "codex" && group < length - 1) return { path: [
		"hooks",
		event,
		group,
		"hooks",
		position
	] };
	return { path: length === 1 ? ["hooks", event] : [
		"hooks",
		event,
		group
	] };
});
const serversKey = (agent) => agent === "codex" ? "mcp_servers" : "mcpServers";
/** The MCP server named daybook in the file, whoever put it there. */
function serverIn({ path, content }, agent) {
	const { [serversKey(agent)]: servers = {} } = content;
	if (!isRecord(servers)) throw unusable(path, `${serversKey(agent)} is not a table of servers`);
	if (servers.daybook === void 0 || typeof recordOf(servers.daybook).command === "string") return servers.daybook;
	throw unusable(path, "another MCP server is named daybook");
}
/** How the user started a server named daybook before, if the file has one that is not ours. */
function usersServer(file, agent) {
	const server = serverIn(file, agent);
	return server && !isOurs(server) ? {
		command: server.command,
		args: server.args,
		cwd: server.cwd
	} : void 0;
}
/** Only the keys that say how to start it, so that the user's timeouts and approvals stay. */
const startEdits = (server, agent, start) => [
	"command",
	"args",
	"cwd"
].filter((key) => !isSameValue(server[key], start[key])).map((key) => ({
	path: [
		serversKey(agent),
		"daybook",
		key
	],
	value: start[key]
}));
/** The edits that give the file our MCP server. It names no folder, so each project gets its own journal. */
function serverAdditions(file, { agent, node, launcher }) {
	const server = serverIn(file, agent);
	const start = {
		command: node,
		args: [
			launcher,
			"mcp",
			"--agent",
			agent
		]
	};
	return server ? startEdits(server, agent, start) : [{
		path: [serversKey(agent), "daybook"],
		value: start
	}];
}
/** The edits that take our server out of the file, or put back the one that it `replaced`. */
function serverRemovals(file, agent, replaced) {
	const servers = recordOf(file.content[serversKey(agent)]);
	if (!isOurs(servers.daybook)) return [];
	if (isRecord(replaced)) return startEdits(recordOf(servers.daybook), agent, replaced);
	return [{ path: Object.keys(servers).length === 1 ? [serversKey(agent)] : [serversKey(agent), "daybook"] }];
}
// src/shared/node-version.ts
/** Daybook asks for Node 26. But its plugin must run in the Node 24 of DSH 0.2, so that one is not turned away. */
const isUsableNode = (version) => Number.parseInt(version) >= 24;
// src/hosts/agents/setup/launcher.ts
/** Where the script is. */
const launcherPath = (home) => join(agentsFolder(home), "daybook.cjs");
/** pnpm keeps each version in a folder of its own, behind a link that stays. */
const VERSIONED = /[/\\]\.pnpm[/\\][^/\\]+[/\\]node_modules(?=[/\\])/;
/** The paths of this Daybook's command line, the one that outlasts an upgrade first. */
function cliPaths() {
	const root = [...ancestors(fileURLToPath(import.meta.url))].find((dir) => existsSync(join(dir, "package.json")));
	const cli = join(root, "dist", "cli.js");
	return [.../* @__PURE__ */ new Set([cli.replace(VERSIONED, ""), cli])].filter(existsSync);
}
/** The script. It runs the Daybook that wrote it or, once that is gone, the one in a DSH profile. */
function launcherText(home) {
	return `// Written by "daybook connect". Starts the installed Daybook for Claude Code and Codex.
const { existsSync, readdirSync } = require('node:fs')
const { join } = require('node:path')
process.env.DSH_HOME = ${JSON.stringify(dirname(home))}
const profiles = join(process.env.DSH_HOME, 'profiles')
const inProfiles = () =>
  (existsSync(profiles) ? readdirSync(profiles) : []).map(name => join(profiles, name, 'node_modules/dsh-daybook/dist/cli.js'))
const cli = ${JSON.stringify(cliPaths())}.find(existsSync) ?? inProfiles().find(existsSync)
const isHook = process.argv[2] === 'hook'
if (cli && isHook) require(join(cli, '..', 'hook.cjs'))
else if (cli) import(require('node:url').pathToFileURL(cli))
else if (!isHook) throw new Error('Daybook is no longer installed here. Run "daybook connect" again.')
`;
}
const NODE = process.platform === "win32" ? "node.exe" : "node";
/** A project's own programs, and links that last for one shell. */
const PASSING = /node_modules|fnm_multishells/;
function runsDaybook(node) {
	try {
		return isUsableNode(execFileSync(node, ["-p", "process.versions.node"], {
			timeout: 1e4,
			windowsHide: true
		}).toString());
	} catch {
		return false;
	}
}
/** A Node that lasts: `earlier` while it runs, since Codex distrusts a changed hook. DSH itself may not run on one. */
function chooseNode(earlier) {
	if (earlier && runsDaybook(earlier)) return earlier;
	const onPath = (process.env.PATH ?? "").split(delimiter).filter((dir) => isAbsolute(dir) && !PASSING.test(dir)).map((dir) => join(dir, NODE)).filter((path) => existsSync(path));
	const node = basename(process.execPath).toLowerCase() === NODE ? onPath.find((path) => realFolder(path) === realFolder(process.execPath)) ?? process.execPath : onPath.find(runsDaybook);
	if (node) return node;
	throw new UserError("Connecting needs Node 26 or later on PATH. Install it, and try again.", "连接需要 PATH 中有 Node 26 或更高版本。请安装后重试。");
}
// src/hosts/agents/setup/connect.ts
var connect_exports = /* @__PURE__ */ __exportAll({ connectAgent: () => connectAgent });
const digestOf = (text = "") => hash("sha1", text);
const plan = (file, edits, isDue = edits.length > 0) => isDue ? [{
	file,
	edits,
	text: editedText(file, edits)
}] : [];
const changeOf = ({ file, edits, text }) => ({
	path: file.path,
	lines: [...hasHarmfulMark(file) && !text?.startsWith("﻿") ? ["- BOM"] : [], ...edits.map(({ path, value }) => value === void 0 ? `- ${path.join(".")}` : `+ ${path.join(".")} = ${JSON.stringify(value)}`)]
});
async function write({ home, now }, agent, planned) {
	const { path, text: before, signature } = planned.file;
	const name = `${new Date(now).toISOString().replaceAll(":", "-")}-${digestOf(path + before).slice(0, 6)}-${basename(path)}`;
	const backup = before === void 0 ? void 0 : join(agentsFolder(home), "backups", agent, name);
	if (backup) await replaceFile(backup, before, { mode: 384 });
	function guard() {
		if (signatureAt(path) === signature) return;
		throw new UserError(`${path} changed meanwhile. Run this again.`, `${path} 刚被其他程序修改，请重新运行。`);
	}
	if (planned.text === void 0) {
		guard();
		await rm(path);
	} else await replaceFile(realFolder(path), planned.text, {
		mode: backup ? statSync(path).mode & 511 : 384,
		guard
	});
	return {
		...changeOf(planned),
		backup
	};
}
const withProfile = ({ profiles }, profile) => [...profiles.filter(({ serversFile }) => serversFile !== profile.serversFile), profile];
async function add(caller, agent, apply) {
	const { home } = caller;
	const [connection, profile] = [connectionOf(home, agent), currentProfile(agent)];
	const launch = {
		agent,
		node: chooseNode(connection.node),
		launcher: launcherPath(home)
	};
	const [hooks, servers] = [readSettingsFile(profile.hooksFile), readSettingsFile(profile.serversFile)];
	const hookEdits = hookAdditions(hooks, launch);
	const planned = [...plan(servers, serverAdditions(servers, launch)), ...plan(hooks, hookEdits, hookEdits.length > 0 || hasHarmfulMark(hooks))];
	for (const { file } of planned) requireWritable(file);
	const commented = [servers, hooks].filter(hasComments).map(({ path }) => path);
	if (!apply) return {
		changes: planned.map(changeOf),
		commented
	};
	await replaceFile(launch.launcher, launcherText(home));
	const changes = [];
	for (const one of planned) {
		const { file, text } = one;
		const change = await write(caller, agent, one);
		const earlier = connection.undo[file.path];
		const hadOurs = ourHooks(file).length + serverRemovals(file, agent, void 0).length > 0;
		connection.undo[file.path] = hadOurs ? {
			...earlier,
			digestAfter: earlier?.digestAfter === digestOf(file.text) ? digestOf(text) : ""
		} : {
			digestAfter: digestOf(text),
			backup: change.backup,
			replacedServer: file === servers ? usersServer(file, agent) : void 0
		};
		await saveConnection(home, agent, connection);
		changes.push(change);
	}
	await saveConnection(home, agent, {
		...connection,
		node: launch.node,
		profiles: withProfile(connection, profile)
	});
	return {
		changes,
		commented
	};
}
async function remove(caller, agent, apply) {
	const connection = connectionOf(caller.home, agent);
	/** A file that nobody has changed since gets its old bytes back. */
	function undo(file, edits) {
		const { digestAfter, backup } = connection.undo[file.path] ?? {};
		const canRestore = backup ? existsSync(backup) : kindAt(file.path) === "file";
		if (edits.length === 0 || digestAfter !== digestOf(file.text) || !canRestore) return plan(file, edits);
		return [{
			file,
			edits,
			text: backup && readFileSync(backup, "utf8")
		}];
	}
	const ofEachProfile = withProfile(connection, currentProfile(agent)).flatMap(({ hooksFile, serversFile }) => {
		const [hooks, servers] = [readSettingsFile(hooksFile), readSettingsFile(serversFile)];
		return [...undo(servers, serverRemovals(servers, agent, connection.undo[serversFile]?.replacedServer)), ...undo(hooks, hookRemovals(hooks, agent))];
	});
	const byTarget = /* @__PURE__ */ new Map();
	for (const one of ofEachProfile) {
		const target = realFolder(one.file.path);
		if (!byTarget.has(target) || connection.undo[one.file.path]) byTarget.set(target, one);
	}
	const planned = [...byTarget.values()];
	for (const { file } of planned) requireWritable(file);
	if (!apply) return {
		changes: planned.map(changeOf),
		commented: []
	};
	const changes = [];
	for (const one of planned) changes.push(await write(caller, agent, one));
	await saveConnection(caller.home, agent, void 0);
	await dropAgent(caller, agent);
	await rm(headersPath(caller.home, agent), { force: true });
	return {
		changes,
		commented: []
	};
}
/** Registers Daybook's MCP server and hooks with the agent or, with `remove`, takes them out. `preview` writes nothing. */
async function connectAgent(caller, agent, options = {}) {
	const work = async () => ({
		agent,
		remove: !!options.remove,
		applied: !options.preview,
		wasConnected: isConnected(caller.home, agent),
		...await (options.remove ? remove : add)(caller, agent, !options.preview)
	});
	if (options.preview) return work();
	const backups = join(agentsFolder(caller.home), "backups");
	await mkdir(backups, {
		recursive: true,
		mode: 448
	});
	return withLock(backups, work);
}
export { connectAgent, connect_exports, hasComments, hasHarmfulMark, hookAdditions, launcherPath, ourHooks, readSettingsFile, serverAdditions, serverIn };
