import { Vi as within, oa as recordOf } from "./query-TnQdgv87.js";
//#region src/hosts/dsh/releases.ts
/** A service that some profiles or releases lack. */
const optionalService = (ctx, name) => ctx.get(name);
/** The source of a plugin's message. Each log format refuses the other's shape, and an upgrade turns the first into the second. */
const pluginSource = (session, plugin, form) => ({
	...session.header.version >= 4 ? { kind: `plugin:${plugin}` } : {
		kind: "plugin",
		plugin
	},
	...form
});
/** The session's log, on a host that still gives it without waiting. */
function logInMemory(session) {
	const later = session;
	return later.eventAt ? Array.from({ length: session.seq }, (_, seq) => later.eventAt(seq)) : session.events;
}
/** Any session's header and log, without resuming it. Nothing in a profile without that service. */
const storedSession = (ctx, id) => optionalService(ctx, "sessionQuery")?.readSession(id);
/** Whether the services that list and read stored sessions are there. Some profiles lack them, and they may start late. */
const canListSessions = (ctx) => ["sessionPersistence", "sessionQuery"].every((name) => optionalService(ctx, name));
/** The stored sessions of every workspace. It needs `canListSessions`. */
function listSessions(ctx) {
	const persistence = optionalService(ctx, "sessionPersistence");
	return persistence.listSnapshots?.() ?? persistence.list();
}
/** The ids of the sessions that the user has archived, as far as this host knows. Nothing in a profile without that list. */
const archivedSessions = (ctx) => optionalService(ctx, "workspaceRegistry")?.archivedSessionIds;
/** Calls `listener` after each change to one of the host's storage domains. */
const onStorageChange = (ctx, listener) => void ctx.on("domain/changed", () => void listener());
/** How many rows a fork took over from its parent. Later hosts say so on the open or stored session, not in its header. */
const inheritedRows = (header, session) => session.inheritedEventCount ?? header.seedLength ?? 0;
/** The log of an open session, on any host. */
const readLog = async (ctx, session) => logInMemory(session) ?? (await storedSession(ctx, session.id))?.events ?? [];
/** Whether some plugin has given `agent` a journal tool of this name. */
function isToolTaken(agent, name) {
	const tools = optionalService(agent.ctx, "tools");
	if (tools?.get(name, agent)) return true;
	if (!tools?.setRoot || !tools.get("run_code", agent)) return false;
	return [...optionalService(agent.ctx, "loader")?.entries() ?? []].some(({ disabled, options }) => !disabled && /(?:^|\/)dsh-annals$/.test(options.name ?? ""));
}
/** Where the agent now works, which later hosts can move away from where the session began. */
function currentDirectory(ctx, { session }) {
	return optionalService(ctx, "workingDirectory")?.get(session) ?? session.header.cwd;
}
/** The directory that a row of the log moves the agent to, if it does. Only later hosts can. */
const directoryIn = (row) => row.type === "working-directory/change" ? row.data.cwd : void 0;
/** Run `use` with the scope that sees the user's skill files. Without presets, every scope does. */
async function withStandardScope(ctx, use) {
	const presets = optionalService(ctx, "agentPresets");
	if (!presets?.acquireScope) return use(await presets?.standingKeyFor("standard"));
	const lease = await presets.acquireScope("standard");
	try {
		return await use(lease.key);
	} finally {
		await lease[Symbol.asyncDispose]();
	}
}
/** The outcome that a row of the log tells of, if it does. */
function toolOutcomeOf(event) {
	if (event.type === "tool/result") {
		const { message } = event.data;
		const [block] = message.content;
		const { isError, content } = block?.type === "tool-result" ? block : message;
		return {
			callId: message.source.callId,
			isError: !!isError,
			content
		};
	}
	if (event.type !== "tool/code-dispatch" && event.type !== "tool/ptc-dispatch") return void 0;
	const { subCallId, isError, content, ...call } = event.data;
	return {
		callId: subCallId,
		isError,
		content,
		call
	};
}
const FILE_TOOLS = new Set([
	"read",
	"write",
	"edit",
	"str_replace_editor",
	"apply_patch"
]);
/** The files that a call of a file tool read or changed. */
function filesOf(call, result) {
	if (result.isError || !FILE_TOOLS.has(call.name)) return [];
	const [args, value] = [recordOf(call.arguments), recordOf(result.value)];
	return [value.affectedPaths ?? value.path ?? args.path].flat().filter((path) => typeof path === "string").map((path) => ({
		path,
		named: typeof args.file_path === "string" ? args.file_path : path
	}));
}
/** A remote folder can have the same path as one on this machine. Only later hosts have such workspaces, and can tell. */
function isRemote(ctx, folder) {
	const files = optionalService(ctx, "fs");
	return !!files?.processPathFromHostPath && files.processPathFromHostPath(folder) === void 0;
}
/** Answer the browser on the host's own channel, behind its origin checks and its login. */
function serveBrowser(ctx, channel, handle) {
	const connection = optionalService(ctx, "connection");
	const answer = async (payload, signal) => ({
		ok: true,
		value: await handle(payload, signal)
	});
	if (!connection.fetch?.register) {
		connection.rpc.handle(`/${channel}`, (_, payload, signal) => answer(payload, signal), { authority: "loopback" });
		return;
	}
	connection.fetch.register({
		path: `/api/${channel}/rpc`,
		methods: ["POST"],
		requestBody: "buffered",
		async fetch(request) {
			const { rpcId, payload } = await request.json();
			return Response.json({
				type: "server-response",
				rpcId,
				result: await answer(payload, request.signal)
			});
		}
	});
}
//#endregion
//#region src/hosts/dsh/skills.ts
/** A provider that never answers must not hold the user's prompt. */
const PATIENCE_MS = 5e3;
async function inTime(lookUp) {
	const answer = await within(PATIENCE_MS, lookUp.then((value) => ({ value })));
	if (!answer) throw new Error("the host did not list its skills in time");
	return answer.value;
}
/** The skill of this name, as a session or a folder sees it. */
function findSkill(ctx, name, { cwd: given, agent }) {
	const find = async (cwd, scope) => {
		const skill = await optionalService(ctx, "skills")?.get(name, {
			cwd,
			scope
		});
		const base = skill?.resourceBase;
		return skill && {
			name,
			content: skill.content,
			base: base?.kind === "directory" ? base.path : base?.kind === "url" ? base.url : void 0
		};
	};
	async function lookUp() {
		for (const cwd of new Set(agent ? [currentDirectory(ctx, agent), agent.session.header.cwd] : [given])) {
			const skill = (agent && await find(cwd, agent)) ?? await withStandardScope(ctx, (scope) => find(cwd, scope));
			if (skill) return skill;
		}
	}
	return inTime(lookUp());
}
/** The skills that can be pinned in `cwd`. */
function listSkills(ctx, cwd) {
	return inTime(withStandardScope(ctx, async (scope) => await optionalService(ctx, "skills")?.list({
		cwd,
		scope
	}) ?? []));
}
//#endregion
export { serveBrowser as _, currentDirectory as a, inheritedRows as c, listSessions as d, logInMemory as f, readLog as g, pluginSource as h, canListSessions as i, isRemote as l, optionalService as m, listSkills as n, directoryIn as o, onStorageChange as p, archivedSessions as r, filesOf as s, findSkill as t, isToolTaken as u, storedSession as v, toolOutcomeOf as y };
