import { Gi as realFolder, J as dropAgent, Qi as kindAt, ea as replaceFile, qa as UserError, qi as withLock, ta as signatureAt } from "./query-TnQdgv87.js";
import { a as currentProfile, i as connectionOf, o as isConnected, r as agentsFolder, s as saveConnection } from "./connections-ZTPa_-uk.js";
import { n as headersPath } from "./listing-CbOMs3SG.js";
import { c as editedText, d as readSettingsFile, f as requireWritable, i as serverAdditions, l as hasComments, n as hookRemovals, o as serverRemovals, r as ourHooks, s as usersServer, t as hookAdditions, u as hasHarmfulMark } from "./entries-COHNX1ih.js";
import { i as launcherText, r as launcherPath, t as chooseNode } from "./launcher-D51wVrt3.js";
const { existsSync, readFileSync, statSync } = process.getBuiltinModule("node:fs");
const { mkdir, rm } = process.getBuiltinModule("node:fs/promises");
const { basename, join } = process.getBuiltinModule("node:path");
const { hash } = process.getBuiltinModule("node:crypto");
//#region src/hosts/agents/setup/connect.ts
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
//#endregion
export { connectAgent as t };
