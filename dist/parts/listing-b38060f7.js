const { closeSync, existsSync, openSync, readFileSync, readSync, readdirSync, statSync } = process.getBuiltinModule("node:fs");
const { basename, join } = process.getBuiltinModule("node:path");
import { JsonFile, errorCode, isRecord, recordOf, replaceFile, shouldYield, signatureAt, yieldToEventLoop } from "./query-c9de1371.js";
import { agentsFolder, connectionOf } from "./connections-be39e1c0.js";
const { hash } = process.getBuiltinModule("node:crypto");
// \0rolldown/runtime.js
var __defProp = Object.defineProperty;
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
// src/hosts/agents/transcripts/format.ts
/** The same for a row and for a fork's copy of it. Nothing for a row without an id. */
const rowKey = ({ uuid, timestamp, message }) => uuid ? hash("md5", JSON.stringify([
	uuid,
	timestamp,
	recordOf(message).content
])) : void 0;
/** Adds what the `call` in `row` did. */
function addActions(gain, call, row, actions) {
	const time = new Date(row.timestamp).getTime() || (gain.turns.at(-1)?.time ?? 0);
	gain.actions.set(call, actions.map((action) => ({
		...action,
		time
	})));
}
/** Replaces the open to-dos, unless `row`'s could not be read. */
function setTodos(gain, row, todos) {
	gain.todos = todos ?? gain.todos;
	if (todos?.length) addActions(gain, row, row, [{ kind: "task" }]);
}
/** Adds a turn, unless it is empty or repeats the last one. */
function addTurn(turns, who, time, spoken) {
	const [text, last] = [spoken.trim(), turns.at(-1)];
	if (text && (last?.who !== who || last.text !== text)) turns.push({
		who,
		text,
		time: new Date(time).getTime() || (last?.time ?? 0)
	});
}
// src/hosts/agents/transcripts/rows.ts
const CHUNK = 65536;
function rowIn(parts) {
	try {
		const row = JSON.parse(Buffer.concat(parts).toString().trim());
		return isRecord(row) ? row : void 0;
	} catch {
		return;
	}
}
/** The rows from byte `start` on, each with the byte that follows it. Damaged lines, and a torn last one, are skipped. */
function* rowsFrom(path, start) {
	const file = openSync(path, "r");
	try {
		let parts = [];
		for (let position = start;;) {
			const buffer = Buffer.allocUnsafe(CHUNK);
			const chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK, position));
			if (chunk.length === 0) {
				const last = rowIn(parts);
				if (last) yield [last, position];
				return;
			}
			let from = 0;
			for (let end; (end = chunk.indexOf("\n", from)) >= 0; from = end + 1, parts = []) {
				const row = rowIn([...parts, chunk.subarray(from, end)]);
				if (row) yield [row, position + end + 1];
			}
			parts.push(chunk.subarray(from));
			position += chunk.length;
		}
	} finally {
		closeSync(file);
	}
}
/** Up to `length` bytes that end at byte `end`. */
function bytesBefore(path, end, length) {
	const [file, buffer] = [openSync(path, "r"), Buffer.alloc(Math.min(end, length))];
	try {
		return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, end - buffer.length));
	} finally {
		closeSync(file);
	}
}
/** `value` if it is a text, and otherwise the empty one. */
const textOf = (value) => typeof value === "string" ? value : "";
/** The objects in `value`, if it is a list. */
const recordsIn = (value) => Array.isArray(value) ? value.filter(isRecord) : [];
/** The words of a message or a tool's result: a text, or blocks of which some have one. */
const wordsIn = (content) => textOf(content) || recordsIn(content).flatMap((block) => textOf(block.text) || []).join("\n");
// src/hosts/agents/transcripts/claude-code.ts
const BOOKKEEPING = /^(?:summary|system|attachment|progress|queue-operation|file-history-.*|.*-title|.*mode|agent-.*|api-request-route|atis-latch|last-prompt)$/;
const CLIENTS_MESSAGE = /^\s*(?:<(?:local-command-\w+|command-(?:name|message)|bash-(?:input|stdout|stderr)|task-notification|teammate-message|user-prompt-submit-hook)[ >]|\[Request interrupted by user)/;
const INSERTED = /<(system-reminder|ide_\w+)>[^]*?<\/\1>/g;
const EDITORS = /* @__PURE__ */ new Set([
	"Edit",
	"MultiEdit",
	"Write",
	"NotebookEdit"
]);
/** Whether the client wrote this message in the user's place. */
const isClientsMessage = (text) => CLIENTS_MESSAGE.test(text);
/** What follows a slash command's name is the user's own. */
const usersWords = (text) => isClientsMessage(text) ? /^\s*<command-message>[^]*<command-args>([^]*)<\/command-args>/.exec(text)?.[1] ?? "" : text.replace(INSERTED, "");
const openOnes = (todos) => todos.filter(({ status }) => status !== "completed").map((todo) => textOf(todo.content ?? todo.subject));
/** The task tools change one task a call, and keep the list in a file for each. */
function storedTasks({ path, id }) {
	const dir = join(path, "..", "..", "..", "tasks", id);
	try {
		const inOrder = readdirSync(dir).filter((name) => name.endsWith(".json")).toSorted((a, b) => parseInt(a) - parseInt(b));
		return openOnes(recordsIn(inOrder.map((name) => JSON.parse(readFileSync(join(dir, name), "utf8")))));
	} catch {
		return;
	}
}
function takeBlock(block, row, gain) {
	const [name, input] = [textOf(block.name), recordOf(block.input)];
	if (EDITORS.has(name)) addActions(gain, block.id, row, [{
		kind: "edit",
		file: textOf(input.file_path ?? input.notebook_path) || void 0
	}]);
	if (name.endsWith("__annals_write")) addActions(gain, block.id, row, [{ kind: "entry" }]);
	if (name === "TodoWrite") setTodos(gain, row, openOnes(recordsIn(input.todos)));
	if (block.type === "tool_result" && block.is_error) gain.actions.delete(block.tool_use_id);
}
function take$1(row, gain, transcript) {
	gain.title = textOf(row.customTitle ?? row.aiTitle) || gain.title;
	const [attachment, message] = [recordOf(row.attachment), recordOf(row.message)];
	const queued = attachment.type === "queued_command" && attachment.commandMode === "prompt";
	const content = queued ? attachment.prompt : message.content;
	const who = row.type === "user" || queued ? "user" : row.type === "assistant" ? "agent" : void 0;
	if (!who || typeof content !== "string" && !Array.isArray(content)) {
		gain.strange ||= !CLAUDE_CODE.isBookkeeping(row);
		return;
	}
	gain.understood = true;
	const blocks = recordsIn(content);
	for (const block of blocks) if (block.type === "tool_result") gain.toolOutput.push(wordsIn(block.content));
	if (row.isMeta || row.isCompactSummary || row.isSidechain || row.isApiErrorMessage) return;
	if (message.model === "<synthetic>") return;
	const parent = textOf(recordOf(row.forkedFrom).sessionId);
	const inherited = !!parent || !!transcript.copiedRows?.has(rowKey(row));
	gain.parent ||= parent;
	if (!inherited) for (const block of blocks) takeBlock(block, row, gain);
	const { task, taskId } = recordOf(row.toolUseResult);
	if (task ?? taskId) setTodos(gain, row, storedTasks(transcript));
	const said = wordsIn(content);
	addTurn(inherited ? gain.inherited : gain.turns, who, row.timestamp, who === "user" ? usersWords(said) : said);
}
/** How Claude Code keeps its sessions. */
const CLAUDE_CODE = {
	folder: "projects",
	depth: 1,
	headerIn(row, path) {
		const id = basename(path, ".jsonl");
		if (typeof row.cwd !== "string") return void 0;
		return {
			id,
			folder: row.cwd,
			subagent: id.startsWith("agent-"),
			firstRow: rowKey(row)
		};
	},
	folderIn: ({ cwd, isSidechain }) => isSidechain ? "" : textOf(cwd),
	isBookkeeping: ({ type }) => BOOKKEEPING.test(textOf(type)),
	take: take$1
};
// src/hosts/agents/transcripts/codex.ts
const KNOWN = /^(?:session_meta|event_msg|response_item|turn_context|world_state|compacted|token_usage_record)$/;
/** Earlier releases have the second pair. Messages of the role `user` are no source: they include injected context. */
const SPEAKERS = /* @__PURE__ */ new Map([
	["UserMessage", "user"],
	["AgentMessage", "agent"],
	["user_message", "user"],
	["agent_message", "agent"]
]);
/** The editor extension puts the open files before the user's words. */
const EDITOR_CONTEXT = /^# Context from my IDE setup:[^]*?^## My request for Codex:/m;
function openSteps(given) {
	try {
		const { plan } = recordOf(JSON.parse(textOf(given)));
		return recordsIn(plan).flatMap(({ step, status }) => status === "completed" ? [] : textOf(step));
	} catch {
		return;
	}
}
function take(row, gain, { id, parent }) {
	const payload = recordOf(row.payload);
	gain.strange ||= !KNOWN.test(textOf(row.type)) || payload.role === "assistant";
	if (row.type === "response_item") {
		if (payload.name === "update_plan") setTodos(gain, row, openSteps(payload.arguments));
		if (payload.output) gain.toolOutput.push(wordsIn(payload.output));
	}
	if (row.type !== "event_msg") return;
	const item = payload.type === "item_completed" ? recordOf(payload.item) : payload;
	const inherited = !!parent && !!payload.thread_id && payload.thread_id !== id;
	const who = SPEAKERS.get(item.type);
	if (who) {
		const said = wordsIn(item.content ?? item.message).replace(EDITOR_CONTEXT, "");
		if (said) gain.understood = true;
		addTurn(inherited ? gain.inherited : gain.turns, who, row.timestamp, said);
	}
	if (inherited || item.status !== "completed" && item.success !== true) return;
	const edits = Object.keys(recordOf(item.changes)).map((file) => ({
		kind: "edit",
		file
	}));
	if (edits.length > 0) addActions(gain, item, row, edits);
	if (item.tool === "annals_write") addActions(gain, item, row, [{ kind: "entry" }]);
}
// src/hosts/agents/transcripts/listing.ts
/** Each agent's format. */
const FORMATS = {
	"claude-code": CLAUDE_CODE,
	codex: {
		folder: "sessions",
		depth: 3,
		headerIn(row) {
			const { id, cwd, source, forked_from_id: parent } = recordOf(row.payload);
			if (row.type !== "session_meta" || typeof id !== "string" || typeof cwd !== "string") return void 0;
			const { subagent, internal } = recordOf(source);
			return {
				id,
				folder: cwd,
				subagent: !!(subagent ?? internal),
				parent: textOf(parent) || void 0
			};
		},
		folderIn: ({ type, payload }) => type === "turn_context" ? textOf(recordOf(payload).cwd) : "",
		isBookkeeping: () => false,
		take
	}
};
const ROWS_FOR_HEADER = 200;
/** Where the headers are remembered. The file can be deleted. */
const headersPath = (home, agent) => join(agentsFolder(home), `${agent}-transcripts.json`);
function filesIn(dir, depth) {
	try {
		return readdirSync(dir).flatMap((name) => /\.jsonl(?:\.zst)?$/.test(name) ? join(dir, name) : depth > 0 ? filesIn(join(dir, name), depth - 1) : []);
	} catch (error) {
		if ([
			"ENOENT",
			"ENOTDIR",
			"EACCES",
			"EPERM"
		].includes(errorCode(error))) return [];
		throw error;
	}
}
function headerOf(path, format) {
	const headless = {
		signature: signatureAt(path),
		strange: false
	};
	let rows = 0;
	for (const [row] of rowsFrom(path, 0)) {
		const header = format.headerIn(row, path);
		if (header) return {
			...header,
			signature: headless.signature
		};
		headless.strange ||= !format.isBookkeeping(row);
		if (++rows === ROWS_FOR_HEADER) break;
	}
	return rows === 0 ? {
		...headless,
		strange: statSync(path).size > 0
	} : headless;
}
/** The transcripts of every connected profile. After `deadline`, by `performance.now()`, no new file is opened. */
async function listTranscripts(home, agent, deadline = 1e400) {
	const format = FORMATS[agent];
	const paths = [...new Set(connectionOf(home, agent).profiles.map(({ folder }) => folder))].flatMap((folder) => filesIn(join(folder, format.folder), format.depth));
	const known = new JsonFile(headersPath(home, agent)).read();
	const headers = {};
	const list = {
		transcripts: [],
		strange: [],
		complete: true
	};
	let changed = Object.keys(known).length !== paths.length;
	for (const path of paths.toReversed()) {
		let header = known[path];
		try {
			if (header?.signature !== signatureAt(path)) {
				if (performance.now() > deadline) {
					list.complete = false;
					continue;
				}
				header = headerOf(path, format);
				changed = true;
				if (shouldYield()) await yieldToEventLoop();
			}
		} catch {
			if (existsSync(path)) list.strange.push(path);
			continue;
		}
		headers[path] = header;
		if ("id" in header && !header.subagent) list.transcripts.push({
			...header,
			path
		});
		else if ("strange" in header && header.strange) list.strange.push(path);
	}
	if (changed) await replaceFile(headersPath(home, agent), JSON.stringify(headers), {
		flush: false,
		mode: 384
	});
	return list;
}
export { FORMATS, __exportAll, bytesBefore, headersPath, listTranscripts, rowKey, rowsFrom };
