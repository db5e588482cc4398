import { $i as readTextIfPresent, Ba as DAY, D as coverageOf, Dr as fileNameOf, Gi as realFolder, Mt as callerIn, Qi as kindAt, Ya as explain, Za as words, ea as replaceFile, fa as clip, ir as placeFor, nr as journalFor, oa as recordOf, qi as withLock, rr as openJournal, wn as printable } from "./query-TnQdgv87.js";
import { a as openingNotes, d as stateAfter, l as NEW_SESSION, n as currentAlert, r as firstNotes, t as TOOLS } from "./tools-DQ9eEKaO.js";
import { i as connectionOf, o as isConnected, r as agentsFolder } from "./connections-ZTPa_-uk.js";
import { t as version } from "./package-ekMfGUmv.js";
import { i as textOf } from "./rows-CNd4Qu0U.js";
const { mkdirSync, readdirSync, rmSync, statSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");
const { hash } = process.getBuiltinModule("node:crypto");
const { fileURLToPath } = process.getBuiltinModule("node:url");
import { CLIENT_CAPABILITIES_META_KEY, ProtocolError, ProtocolErrorCode, Server, inputRequired, inputResponse } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
//#region src/hosts/agents/offered-tools.ts
/** Whether the tool with this `setting` is switched on. */
const isToolOn = ({ settings }, setting) => settings.enabled && settings["journal.enabled"] && !!settings[setting];
/** Where the journal cannot be reached, the tools are there to say why. */
function hasJournal(caller) {
	try {
		return !["undecided", "declined"].includes(placeFor(caller).consent);
	} catch {
		return true;
	}
}
/** Codex's own models look tools up on demand. Any other is sent them all with each request. */
const areToolsFree = ({ home }) => connectionOf(home, "codex").profiles.every(({ serversFile }) => !/^\s*model\s*=\s*["'](?!gpt-)/m.test(readTextIfPresent(serversFile) ?? ""));
/**
* Those of `tools` to list. Agents run in any folder, so one without a journal gets only the tool that
* starts one. Codex never lists tools again, so it gets the others too where they cost nothing.
*/
function offeredTools(caller, agent, tools) {
	const all = hasJournal(caller) || agent === "codex" && areToolsFree(caller);
	return tools.filter(({ setting }) => isToolOn(caller, setting) && (all || setting === "journal.tools.init"));
}
//#endregion
//#region src/hosts/agents/saved-session.ts
const UNUSED_MS = 90 * DAY;
const PATIENCE_MS = 4e3;
const sessionsFolder = (home) => join(agentsFolder(home), "sessions");
const folderOf = (home, { session }) => join(sessionsFolder(home), fileNameOf(session));
const pathOf = (home, speaker) => join(folderOf(home, speaker), `${fileNameOf(speaker.subagent ?? "main")}.json`);
const callPath = (home, id) => join(sessionsFolder(home), `${fileNameOf(id)}.call`);
function readJson(path) {
	try {
		return recordOf(JSON.parse(readTextIfPresent(path) ?? "{}"));
	} catch {
		return {};
	}
}
/** The session as it was saved. What a damaged file or an earlier release lacks is as in a new session. */
function savedSession(home, speaker) {
	const saved = readJson(pathOf(home, speaker));
	const { past, work, visible } = recordOf(saved.state);
	return {
		...saved,
		state: {
			past: {
				...NEW_SESSION.past,
				...recordOf(past)
			},
			work: {
				...NEW_SESSION.work,
				...recordOf(work)
			},
			visible: {
				...NEW_SESSION.visible,
				...recordOf(visible)
			}
		}
	};
}
/** Lets `work` change the session, and saves it. Hooks of parallel tools take turns. */
function changeSession(home, speaker, work) {
	mkdirSync(folderOf(home, speaker), {
		recursive: true,
		mode: 448
	});
	async function change() {
		const saved = savedSession(home, speaker);
		const result = await work(saved);
		await replaceFile(pathOf(home, speaker), JSON.stringify(saved), {
			flush: false,
			mode: 384
		});
		return result;
	}
	return withLock(folderOf(home, speaker), change, PATIENCE_MS);
}
/** Tells the session what has happened. */
function addEvents(saved, events) {
	saved.state = events.reduce(stateAfter, saved.state);
}
/** The events of giving the model these notes. */
const deliveryOf = (notes, time) => notes.flatMap((note) => [{
	type: "note-sent",
	note,
	time
}, {
	type: "note-shown",
	note
}]);
/** `caller`, as the model of this session. */
const callerInSession = (caller, speaker, saved) => ({
	...caller,
	session: speaker.session,
	readOnly: saved.readOnly,
	seesTurn: (session, time) => !speaker.subagent && session === speaker.session && time > (saved.compactedAt ?? 0)
});
/** Who makes the tool call, if a hook has said so. */
function speakerOfCall(home, id) {
	const { session, subagent } = readJson(callPath(home, id));
	return session ? {
		session,
		subagent
	} : void 0;
}
/** Deletes what is saved of sessions that have long been idle, and of past calls. */
function deleteOldSessions(home, now) {
	for (const name of kindAt(sessionsFolder(home)) ? readdirSync(sessionsFolder(home)) : []) {
		const path = join(sessionsFolder(home), name);
		if (now - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now) > (name.endsWith(".call") ? 864e5 : UNUSED_MS)) rmSync(path, {
			recursive: true,
			force: true
		});
	}
}
//#endregion
//#region src/hosts/agents/tool-calls.ts
/** A server that declares this capability is told Codex's sandbox with each call. */
const SANDBOX_CAPABILITY = "codex/sandbox-state-meta";
function codexOrigin(turn, sandbox) {
	const [session, thread, cwd] = [
		textOf(turn.session_id),
		textOf(turn.thread_id),
		textOf(sandbox.sandboxCwd)
	];
	const mode = turn.sandbox_mode ?? recordOf(sandbox.sandboxPolicy).type;
	return {
		agent: "codex",
		speaker: {
			session,
			subagent: thread && thread !== session ? thread : void 0
		},
		readOnly: mode === void 0 ? void 0 : mode === "read-only",
		cwd: cwd.startsWith("file:") ? fileURLToPath(cwd) : cwd || void 0
	};
}
/** The origin of the call with this `_meta`. Nothing for other clients. */
function originOf(home, meta = {}) {
	const turn = recordOf(meta["x-codex-turn-metadata"]);
	if (textOf(turn.session_id)) return codexOrigin(turn, recordOf(meta[SANDBOX_CAPABILITY]));
	const id = textOf(meta["claudecode/toolUseId"]);
	if (!id) return void 0;
	const session = process.env.CLAUDE_CODE_SESSION_ID;
	const speaker = speakerOfCall(home, id) ?? (session && { session });
	return speaker ? {
		agent: "claude-code",
		speaker
	} : void 0;
}
//#endregion
//#region src/cli/mcp-questions.ts
/** Thrown by `askUser` for a question that has no answer yet. `result` is what the call returns. */
var Unanswered = class extends Error {
	result;
	constructor(key, message, language) {
		super(message);
		const requestedSchema = {
			type: "object",
			properties: { agree: {
				type: "boolean",
				title: words("I agree", "我同意")[language]
			} },
			required: ["agree"]
		};
		this.result = inputRequired({ inputRequests: { [key]: inputRequired.elicit({
			message,
			requestedSchema
		}) } });
	}
};
/** The `askUser` of a call that carries `responses`. An answer counts only for the very words that were shown. */
const askThrough = (responses, language) => async (question) => {
	const key = hash("sha1", question[language]);
	const response = inputResponse(responses, key);
	if (response.kind !== "elicit") throw new Unanswered(key, question[language], language);
	return response.action === "cancel" ? void 0 : response.action === "accept" && response.content?.agree === true;
};
//#endregion
//#region src/cli/mcp.ts
const NEEDS_RESTART = "Tell the user that the journal's other tools come once Codex is restarted.";
/** How often to look whether a journal was started, or a tool switched on, in another program. */
const TOOLS_CHECK_MS = 2e3;
/** Where no hook runs, the rules, the briefing and an alert that the model has not had ride on a tool's answer. */
async function ridingTexts(caller, saved) {
	const [journal, { state }] = [journalFor(caller), saved];
	const alert = await currentAlert(caller, journal);
	const notes = await openingNotes({
		caller,
		journal,
		state,
		messages: []
	}, false);
	if (alert && alert.key !== state.visible.noteKeys.alert) notes.push(alert);
	addEvents(saved, deliveryOf(notes, caller.now));
	return notes.map((note) => note.text);
}
/** Builds what a hook would not wait for. */
async function prepareForHooks(caller) {
	deleteOldSessions(caller.home, caller.now);
	if (!caller.settings.enabled || !caller.settings["journal.enabled"]) return;
	const journal = openJournal(caller);
	await journal.cache.index(await journal.cache.snapshot());
	await coverageOf(caller, journal);
	await currentAlert(caller, journal);
}
async function requireApproval({ askUser, readOnly }, { name }, args) {
	if (readOnly || args.personal === true) return;
	const call = `${name} ${clip(printable(JSON.stringify(args)), 1e3)}`;
	if (!await askUser?.(words(`Allow this change to the journal?\n${call}`, `允许对日志作此更改吗？\n${call}`))) throw new Error("Nothing was written: the user did not approve.");
}
function callerFrom(caller, { speaker, cwd, readOnly }, saved, follows) {
	return callerInSession(follows && cwd ? {
		...caller,
		...callerIn(caller.store, caller.caches, realFolder(cwd), caller.now)
	} : caller, speaker, {
		...saved,
		readOnly: readOnly ?? saved.readOnly
	});
}
/** Serves the tools on stdio until the client leaves. A connected `agent` gets its notes from hooks, not as instructions. */
function serveMcp(callerNow, agent) {
	const { home } = callerNow();
	const hasHooks = !!agent || !!process.env.CLAUDE_PROJECT_DIR && isConnected(home, "claude-code");
	const offered = (caller) => agent ? offeredTools(caller, agent, TOOLS) : TOOLS;
	serveStdio(async () => {
		/** What the client's model was told, as far as no file of a connected agent's session says. */
		const told = { state: NEW_SESSION };
		async function instructions(caller) {
			const notes = await firstNotes(caller, journalFor(caller));
			addEvents(told, deliveryOf(notes, caller.now));
			return notes.map((note) => note.text).join("\n");
		}
		const server = new Server({
			name: "daybook",
			version
		}, {
			capabilities: {
				tools: { listChanged: !!agent },
				experimental: { [SANDBOX_CAPABILITY]: {} }
			},
			instructions: !hasHooks && await instructions(callerNow()).catch((error) => explain(error).en) || void 0
		});
		let listed;
		/** Tells the client if there are tools that it has not listed, and gives whether so. */
		async function announceNewTools(caller) {
			const hasNewTools = !!listed && offered(caller).some((one) => !listed.includes(one));
			if (hasNewTools) await server.sendToolListChanged();
			return hasNewTools;
		}
		if (agent === "claude-code") setInterval(() => Promise.resolve().then(callerNow).then(announceNewTools).catch(() => {}), TOOLS_CHECK_MS).unref();
		async function answer(tool, args, asker, origin) {
			const speaker = origin && isConnected(home, origin.agent) ? origin.speaker : void 0;
			const saved = speaker ? savedSession(home, speaker) : told;
			const caller = origin ? callerFrom(asker, origin, saved, !!agent) : asker;
			if (agent && !isToolOn(caller, tool.setting)) throw new Error(`The user has switched ${tool.name} off.`);
			if (tool.name === "annals_init" && origin?.speaker.subagent) throw new Error("Only the main session can ask the user about the journal.");
			if (tool.writes && saved.approvesEdits) await requireApproval(caller, tool, args);
			const { data, text } = await tool.call(caller, args);
			const restart = await announceNewTools(caller) && agent === "codex" ? [NEEDS_RESTART] : [];
			const riding = saved.hooked || origin?.speaker.subagent ? [] : await (speaker ? changeSession(home, speaker, (now) => ridingTexts(caller, now)) : ridingTexts(caller, told)).catch(() => []);
			return {
				content: [{
					type: "text",
					text: [
						text,
						...restart,
						...riding
					].join("\n")
				}],
				_meta: { "daybook/data": data }
			};
		}
		server.setRequestHandler("tools/list", () => {
			const tools = offered(callerNow());
			if (hasHooks) setTimeout(() => prepareForHooks({
				...callerNow(),
				onProgress: void 0
			}).catch(() => {})).unref();
			listed = tools;
			return { tools: tools.map(({ name, description, parameters, writes }) => ({
				name,
				description,
				inputSchema: parameters,
				annotations: {
					readOnlyHint: !writes,
					destructiveHint: false,
					openWorldHint: false
				},
				...(name === "annals_query" || name === "annals_write") && { _meta: { "anthropic/alwaysLoad": true } }
			})) };
		});
		server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
			const tool = TOOLS.find(({ name }) => name === params.name);
			if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
			try {
				const caller = callerNow();
				const { elicitation } = recordOf(mcpReq.envelope)[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities() ?? {};
				const askUser = elicitation && (elicitation.form || !elicitation.url) ? askThrough(mcpReq.inputResponses, caller.language) : void 0;
				return await answer(tool, params.arguments ?? {}, {
					...caller,
					askUser
				}, originOf(home, mcpReq._meta));
			} catch (error) {
				if (error instanceof Unanswered) return error.result;
				return {
					content: [{
						type: "text",
						text: explain(error).en
					}],
					isError: true
				};
			}
		});
		return server;
	});
}
//#endregion
export { serveMcp };
