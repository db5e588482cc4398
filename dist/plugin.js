import { FolderTracker, IndexCache, Lister, MINUTE, NOT_QUIET, PartitionCache, SettingsStore, allStores, array, callerIn, canonicalZone, dateOfId, entrySource, exclusionOf, explain, fileNameOf, indexSessions, inheritedQuiet, isOtherProject, isQuiet, isRecord, journalFor, kindAt, loadDay, localNow, localTime, mask, object, occupantsFolder, oneLine, optional, parseJson, partitionsOf, passOnForgotten, pipe, placeFor, quietAfter, quietSignature, readMarker, readQuiet, readTextIfPresent, readersOf, realFolder, recordOf, safeParse, saveQuiet, shouldYield, signatureAt, signatureOfDay, sliceWhole, storeFor, string, sweepStores, takingTurns, within, words, yieldToEventLoop } from "./parts/query-c9de1371.js";
import { PLUGIN, noteIn, promptIn, textOf, toMessage, zoneOf } from "./parts/messages-42fa360d.js";
import { Catalog, NEW_SESSION, TOOLS, archivedSessions, awaitingHints, canListSessions, closingNudge, compactLine, currentDirectory, dateLine, directoryIn, filesOf, findSkill, hintNotes, inheritedRows, injectLine, isRemote, isToolTaken, listSessions, listSkills, logInMemory, onStorageChange, openingNotes, optionalService, pinNotes, pinText, quietNotes, readLog, ridingNudge, senderOf, serveBrowser, sessionsNotes, skillFrame, stampSentence, stateAfter, stepAlert, storedSession, summaries, toolOutcomeOf, turnChangedFiles, weekdayLine } from "./parts/tools-49d9fea1.js";
const { basename, join, posix, resolve, win32 } = process.getBuiltinModule("node:path");
const { stripVTControlCharacters } = process.getBuiltinModule("node:util");
const { mkdirSync, readdirSync, rmSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { setTimeout } = process.getBuiltinModule("node:timers/promises");
const { fileURLToPath } = process.getBuiltinModule("node:url");
const { hash } = process.getBuiltinModule("node:crypto");
const { readdir, rm } = process.getBuiltinModule("node:fs/promises");
import { Upkeep } from "./parts/upkeep-a0d5207c.js";
const { homedir } = process.getBuiltinModule("node:os");
import { AGENT_NAMES, isConnected } from "./parts/connections-be39e1c0.js";
const ASKED = object({ questions: array(object({
	id: string(),
	question: string()
})) });
const ANSWERED = object({ answers: array(object({
	id: string(),
	selected: array(string()),
	custom: optional(string(), "")
})) });
function parsed(schema, given) {
	const result = safeParse(typeof given === "string" ? pipe(string(), parseJson(), schema) : schema, given);
	return result.success ? result.output : void 0;
}
/** The answers in the tool's `result`, to the questions in the arguments `asked`. */
function answersIn(result, asked) {
	return (result.startsWith("{") && parsed(ANSWERED, result)?.answers || []).map(({ id, selected, custom }) => ({
		question: parsed(ASKED, asked)?.questions.find((one) => one.id === id)?.question ?? "",
		text: [...selected, custom].join("\n").trim()
	})).filter(({ text }) => text);
}
/** The answers in `message`, if it brings them after the tool has stopped waiting. */
function lateAnswersIn(message) {
	if (senderOf(message) !== "user-question-reply") return [];
	const text = textOf(message.content);
	return answersIn(text, text);
}
// src/session/errors.ts
const MOST_ERRORS = 3;
const LONGEST = 200;
/** Of a long output, this many characters are read at each end. */
const END = 8e3;
const NAMES_ERROR = /(?:error|exception)\b|\b(?:err|fatal|panic(?:ked)?)\b|错误|异常/i;
const TELLS_TROUBLE = /\b(?:fail(?:ed|ure)?|cannot|can't|could ?n[o']t|unable|denied|refused|not (?:found|recognized)|no such|timed out|invalid|missing)\b|失败|无法|拒绝|找不到|不是内部/i;
/** Stack frames, quoted source, and what tools say of every failure. */
const SAYS_NOTHING = /^(?:at |File "|Traceback|throw |raise |[>+✓✔] |\d+ ?[|│]|\[(?:sandbox|stderr|timed out|killed))|exit(?:ed with)? (?:code|status)|ELIFECYCLE|complete log|see above|\b\d+ (?:errors?|failed|passed)\b|^npm (?:error|ERR!) (?:path|command|errno|syscall)|^make.*Error \d+$/i;
/** Folders and positions differ from one run to the next. */
const withoutPlaces = (line) => line.replace(/(?<![^\s'"(])(?:file:\/\/|[a-z]:)?[/\\](?:[^\s/\\]+[/\\])+|:\d+:\d+|\(\d+,\d+\)|^\[?\d[\d:.TZ -]{7,}\]?/gi, " ");
/** At most three lines, masked and cut short. Where none sounds like an error, the last one. */
function errorsIn(output) {
	const ends = output.length > 2 * END ? `${output.slice(0, END)}\n${output.slice(-8e3)}` : output;
	const lines = stripVTControlCharacters(ends).split(/[\r\n]+/).map(oneLine).filter((line) => /\p{L}/u.test(line) && !SAYS_NOTHING.test(line));
	const telling = [NAMES_ERROR, TELLS_TROUBLE].flatMap((pattern) => lines.filter((line) => pattern.test(line)));
	return [...new Set(telling.length > 0 ? telling : lines.slice(-1))].slice(0, MOST_ERRORS).map((line) => sliceWhole(oneLine(withoutPlaces(mask(line))), 0, LONGEST));
}
// src/session/shell-reads.ts
const names = (list) => new Set(list.split(" "));
const READERS = names("cat tac head tail less more bat nl diff type get-content gc import-csv");
/** Their first argument is a pattern or a program. */
const FILTERS = names("sed awk grep egrep rg ag jq yq select-string sls findstr");
const GIT_READERS = names("show diff blame log");
const MOVERS = names("cd chdir pushd set-location sl push-location");
const SHELLS$1 = names("bash sh zsh pwsh powershell cmd");
const BEFORE_PROGRAM = /^(?:sudo|time|command|if|then|else|do|!|\$?\w+=.*|\$\w+|=)$/;
const MOST_FILES = 20;
const HERE_DOCUMENT = /<<-?\s*["']?(\w+)["']?(.*)\n[^]*?\n\s*\1\b/g;
/** A comment, a redirection of output with its target, a separator, or a word. */
const TOKEN = /#.*|\d?>+&?\s*[^\s;&|()]*|([;&|(){}\n])|((?:'[^']*'|"(?:\\"|[^"])*"|\\ |[^\s;&|(){}<>,'"])+)/g;
/** A backslash escapes only a space or a quote, since on Windows it parts folders. */
const unquoted = (word) => word.replace(/'([^']*)'|"((?:\\"|[^"])*)"|\\( )/g, (_, single, double, space) => double === void 0 ? single ?? space : double.replaceAll("\\\"", "\""));
function simpleCommands(script) {
	const commands = [[]];
	const joined = script.replace(HERE_DOCUMENT, "$2").replace(/[\\`]\r?\n/g, " ");
	for (const [, separator, word] of joined.matchAll(TOKEN)) {
		const words = commands.at(-1);
		if (separator) commands.push([]);
		else if (word && (words.length > 0 || !BEFORE_PROGRAM.test(word))) words.push(unquoted(word));
	}
	return commands;
}
function resolved(folder, given) {
	if (!/^(?:[a-z]:|\\\\)/i.test(folder)) return posix.resolve(folder, given.replaceAll("\\", "/"));
	return win32.resolve(folder, given.replace(/^\/([a-z])\//i, "$1:/"));
}
function operandsOf(program, args) {
	const operands = args.filter((arg) => !/^(?:[-+]|\d+$|\/[a-z]$)/i.test(arg));
	if (program === "git") return GIT_READERS.has(operands[0]) ? operands.slice(1).map((arg) => arg.replace(/^[^:]{2,}:/, "")) : [];
	if (!FILTERS.has(program)) return READERS.has(program) || MOVERS.has(program) ? operands : [];
	const named = args.findIndex((arg) => /^-(?:literal)?path$/i.test(arg));
	return named < 0 ? operands.slice(1) : args.slice(named + 1, named + 2);
}
/** The absolute paths that `command`, started in `cwd`, seems to read. Nothing is run, and the disk is not asked. */
function filesReadBy(command, cwd) {
	const files = [];
	let folder = cwd;
	for (const [first = "", ...args] of simpleCommands(command.slice(0, 2e4))) {
		const program = win32.basename(first.toLowerCase(), ".exe");
		const script = SHELLS$1.has(program) ? args.findIndex((arg) => /^(?:-l?c|-command|\/c)$/i.test(arg)) : -1;
		if (script >= 0) files.push(...filesReadBy(args.slice(script + 1).join(" "), folder));
		const paths = operandsOf(program, args).filter((operand) => /^[^*?$|\n]{1,300}$/.test(operand)).map((operand) => resolved(folder, operand));
		if (MOVERS.has(program)) folder = paths[0] ?? folder;
		else files.push(...paths);
	}
	return [...new Set(files)].slice(0, MOST_FILES);
}
// src/session/work.ts
const START = String.raw`(?:^|[;&|(\n{]|\b(?:sudo|xargs|then|do)\s|-exec\s)\s{0,40}`;
const CHANGERS = [
	String.raw`(?:mv|cp|rm|rmdir|mkdir|touch|tee|patch|ln|truncate|unzip|rsync|del|move|copy|ren|apply_patch)(?![\w-])`,
	String.raw`(?:sed|perl)\s[^;&|\n]{0,200}?(?<=\s)(?:-[a-zA-Z]{0,4}i|--in-place)`,
	String.raw`git\s+(?:apply|am|merge|rebase|revert|cherry-pick|mv|rm|restore|checkout --)(?![\w-])`,
	String.raw`(?:(?:cargo|go) fmt|ruff format|black)(?![\w-]|.{0,200}--check)`,
	String.raw`(?:npm|pnpm|yarn|bun|cargo|uv|poetry)\s+(?:add|remove|uninstall|(?:i|install)\s+(?:-\S+\s+)*[a-z@])`,
	String.raw`(?:(?:Set|Add|Clear)-Content|Out-File|(?:New|Remove|Move|Copy|Rename)-Item)\b`
].join("|");
const CHANGES = new RegExp(String.raw`${START}(?:${CHANGERS})|\s--(?:write|fix)(?![\w-])|(?<![=<>-])>{1,2}\s{0,5}(?![\s&>=]|/dev/|\$null|nul\b)`, "i");
/** A script given inline that writes a file. */
const INTERPRETER = /\b(?:python3?|node)\s+(?:-[ce]?\s|<<)/;
const SCRIPT_WRITES = /\b(?:writeFile(?:Sync)?|write_text|write_bytes)\(|\bopen\([^()\n]{1,200},\s*["'][wa]b?["']/;
const SCRATCH = /(?:>{1,2}\s*|\b(?:mkdir|rm|touch|tee)\s+(?:-\w+\s+)*)["']?(?:\/tmp\/|\$TMPDIR|\$env:TEMP)[^\s;&|]*/gi;
const COMMITS = new RegExp(String.raw`${START}(?:git(?:\.exe)?(?:\s+-c\s+\S+|\s+--[\w-]+(?:=\S+)?){0,9}|jj|hg|svn)\s+commit(?![\w-]|[^;&|\n]{0,200}--(?:dry-run|help))`, "i");
/** The work of a shell command that succeeded. */
function commandWork(whole) {
	const command = whole.slice(0, 2e4);
	const unquoted = command.replace(SCRATCH, "").replace(/(<<-?\s*["']?(\w+)["']?.*)\n[^]*?\n\2\b/g, "$1").replace(/'[^']*'|"(?:\\.|[^"\\])*"/g, "x");
	const work = [];
	if (INTERPRETER.test(command) && SCRIPT_WRITES.test(command) || CHANGES.test(unquoted)) work.push({
		type: "edited",
		size: "ordinary"
	});
	if (COMMITS.test(unquoted)) work.push({ type: "committed" });
	return work;
}
/** In characters: about a word, and about a page. */
const SLIGHT = 12;
const LARGE = 1500;
/** The work of an edit that put `after` in the place of `before`, which is empty for new text. */
function editWork(before, after) {
	const shorter = Math.min(before.length, after.length);
	let [head, tail] = [0, 0];
	while (head < shorter && before[head] === after[head]) head++;
	while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
	const changed = Math.max(before.length, after.length) - head - tail;
	return {
		type: "edited",
		size: changed >= LARGE ? "large" : before && changed <= SLIGHT ? "slight" : "ordinary"
	};
}
// src/session/commands.ts
/** The files that the command read, and its work or else its errors. */
function commandEvents({ command, cwd, failed, output }) {
	const reads = filesReadBy(command, cwd).map((path) => ({
		type: "file-used",
		name: path,
		path
	}));
	if (!failed) return [...reads, ...commandWork(command)];
	const errors = errorsIn(output);
	return errors.length > 0 ? [...reads, {
		type: "command-failed",
		errors
	}] : reads;
}
// src/hosts/dsh/log-events.ts
/** The sender of the host's own clock readings. */
const HOST_CLOCK = "time-context";
const HOST_READING = /(\d{4}-\d\d-\d\d)T[\d:.]+([+-]\d\d:\d\d|Z)\[(.+?)\]/;
const EDITORS$1 = /* @__PURE__ */ new Set([
	"write",
	"edit",
	"apply_patch",
	"str_replace_editor"
]);
const SHELLS = /* @__PURE__ */ new Set(["bash", "pwsh"]);
/** The shell tools report these in their text, not as errors. */
const SHELL_FAILED = /^\[(?:(?:Command finished with )?exit code:? (?!0\])|sandbox:|timed out|killed by)/m;
function argumentsOf(given) {
	try {
		return recordOf(typeof given === "string" ? JSON.parse(given) : given);
	} catch {
		return {};
	}
}
const firstText = (...values) => values.find((value) => typeof value === "string") ?? "";
function workOf(tool, args) {
	if (tool === "annals_write") return [{ type: "recorded" }];
	if (!EDITORS$1.has(tool) || args.command === "view") return [];
	const after = firstText(args.new_string, args.new_str, args.content, args.file_text);
	return [editWork(firstText(args.old_string, args.old_str), after)];
}
/** Reads one session's log in order, holding what a later row refers back to. */
var LogParser = class {
	/** The time zone of the browser that sent the latest message. */
	zone;
	#header;
	#sentTimes = /* @__PURE__ */ new Map();
	#calls = /* @__PURE__ */ new Map();
	#contextWindow;
	#directory;
	constructor(header) {
		this.#header = header;
	}
	/** When a prompt that has not entered yet was sent, which for a queued one is well before its step. */
	sentAt(message) {
		return this.#sentTimes.get(message.id);
	}
	/** What the log's next row says has happened. */
	parse(row) {
		const { time } = row;
		if ("surfaceOp" in row && typeof row.surfaceOp === "object") return [];
		switch (row.type) {
			case "turn/start":
				this.#calls.clear();
				return [{ type: "turn-started" }];
			case "agent/inbox/spliced":
				for (const message of row.data.inserted.filter((one) => promptIn(one, this.#header) !== void 0)) {
					this.#sentTimes.set(message.id, this.sentAt(message) ?? time);
					this.zone = zoneOf(message) ?? this.zone;
				}
				return [];
			case "tool/call":
				this.#calls.set(row.data.callId, row.data);
				return [];
			case "request/context":
				this.#contextWindow = row.data.contextWindow;
				return [];
			case "user/message": return [this.#messageEvent(row.data, time)];
			case "assistant/message": {
				const { usage } = row.data;
				const reply = {
					type: "other-message",
					time
				};
				if (!usage || !this.#contextWindow) return [reply];
				const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
				return [reply, {
					type: "context-measured",
					share: (inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens) / this.#contextWindow
				}];
			}
			default: {
				this.#directory = directoryIn(row) ?? this.#directory;
				const outcome = toolOutcomeOf(row);
				return outcome ? [{
					type: "other-message",
					time
				}, ...this.#callEvents(outcome)] : [];
			}
		}
	}
	#messageEvent(message, time) {
		const note = noteIn(message);
		if (note) return {
			type: "note-sent",
			note,
			time
		};
		const text = promptIn(message, this.#header);
		if (text === void 0) return {
			type: senderOf(message) === "time-context" ? "host-clock-spoke" : "other-message",
			time
		};
		const sentAt = this.sentAt(message) ?? time;
		this.#sentTimes.delete(message.id);
		return {
			type: "user-spoke",
			text,
			sentAt,
			time
		};
	}
	#callEvents(outcome) {
		const call = outcome.call ?? this.#calls.get(outcome.callId);
		this.#calls.delete(outcome.callId);
		if (!call || outcome.isError) return [];
		const args = argumentsOf(call.arguments);
		if (SHELLS.has(call.name)) {
			const output = textOf(outcome.content);
			const cwd = resolve(this.#directory ?? this.#header.cwd ?? "", firstText(args.workdir));
			return commandEvents({
				command: firstText(args.command),
				cwd,
				failed: SHELL_FAILED.test(output.slice(-600)),
				output
			});
		}
		const work = workOf(call.name, args);
		return typeof args.file_path === "string" ? [{
			type: "file-used",
			name: args.file_path
		}, ...work] : work;
	}
};
/** What a message in the model's context shows it. */
function visibleEventsOf(message) {
	if (message.role === "system") return [];
	const note = noteIn(message);
	if (note) return [{
		type: "note-shown",
		note
	}];
	const [sender, text] = [senderOf(message), textOf(message.content)];
	if (sender === "time-context") {
		const [, date, offset, zone] = HOST_READING.exec(text) ?? [];
		return [{
			type: "host-clock-shown",
			reading: date ? {
				date,
				offset: offset === "Z" ? "+00:00" : offset,
				zone
			} : void 0
		}];
	}
	const answers = sender === "tool" ? answersIn(text) : lateAnswersIn(message);
	if (answers.length > 0) return answers.map((answer) => ({
		type: "text-shown",
		from: "user",
		text: answer.text
	}));
	if (sender === "user" || sender === "model" || sender === "tool") return [{
		type: "text-shown",
		from: sender,
		text
	}];
	return [{
		type: "text-shown",
		from: sender === "skill-invocation" ? "tool" : "plugin",
		text
	}];
}
// src/hosts/dsh/follower.ts
/** Reads a session's log once, when first needed, and follows it from then on. */
var SessionFollower = class {
	#ctx;
	#session;
	#parser;
	#state = NEW_SESSION;
	#caughtUp = false;
	/** Rows that arrived while the host was still reading the log for us. */
	#waiting;
	#reading;
	/** How far the model's context has been read. */
	#context = { length: 0 };
	constructor(ctx, session) {
		this.#ctx = ctx;
		this.#session = session;
		this.#parser = new LogParser(session.header);
	}
	/** On a host that holds no log in memory, it is complete only after `catchUp`. */
	get state() {
		this.#catchUpFromMemory();
		return this.#state;
	}
	/** The time zone of the user's browser. */
	get zone() {
		this.#catchUpFromMemory();
		return this.#parser.zone;
	}
	/** When a prompt that has not entered yet was sent. */
	sentAt(message) {
		return this.#parser.sentAt(message);
	}
	/** Ends when the state holds the whole log. */
	async catchUp() {
		this.#catchUpFromMemory();
		if (!this.#caughtUp) await (this.#reading ??= this.#catchUpFromHost());
	}
	/** Takes in a new row of the log, and gives its events. */
	follow(row) {
		this.#waiting?.push(row);
		const events = this.#caughtUp ? this.#parser.parse(row) : [];
		this.#apply(events);
		return events;
	}
	/** Takes in events that the log does not hold. */
	add(events) {
		this.#catchUpFromMemory();
		this.#apply(events);
	}
	/** Reads what is new in the model's context, or all of it after a compaction. The session does not hold `entering` yet. */
	readContext(entering) {
		const held = this.#session.deriveMessages();
		const at = (index) => held[index] ?? entering[index - held.length];
		const generation = this.#session.surface.replaceGeneration;
		const known = this.#context;
		const extended = generation === known.generation && at(known.length - 1)?.id === known.lastId;
		if (!extended) this.#apply([{ type: "context-replaced" }]);
		const length = held.length + entering.length;
		for (let index = extended ? known.length : 0; index < length; index++) this.#apply(visibleEventsOf(at(index)));
		this.#context = {
			length,
			lastId: at(length - 1)?.id,
			generation
		};
	}
	#apply(events) {
		this.#state = events.reduce(stateAfter, this.#state);
	}
	#replay(rows) {
		this.#caughtUp = true;
		for (const row of rows) this.#apply(this.#parser.parse(row));
		this.#apply([{
			type: "hints-sought",
			for: awaitingHints(this.#state)
		}]);
	}
	#catchUpFromMemory() {
		const rows = !this.#caughtUp && logInMemory(this.#session);
		if (rows) this.#replay(rows);
	}
	async #catchUpFromHost() {
		const waiting = this.#waiting = [];
		try {
			const rows = await readLog(this.#ctx, this.#session);
			const last = rows.at(-1)?.seq ?? -1;
			this.#replay([...rows, ...waiting.filter((row) => row.seq > last)]);
		} finally {
			this.#waiting = this.#reading = void 0;
		}
	}
};
// src/hosts/dsh/past-sessions/talk.ts
const EDITORS = /* @__PURE__ */ new Set([
	"write",
	"edit",
	"str_replace_editor",
	"apply_patch"
]);
const DELEGATORS = /* @__PURE__ */ new Set(["subagent", "subagent_fork"]);
const PATCHED_FILE = /^\*{3} (?:Add File|Update File|Delete File|Move to): (.+)$/gm;
/** A compaction's summary or a pruned result. */
const isReplacement = (row) => "surfaceOp" in row && typeof row.surfaceOp === "object";
/** The message of the user or the reply of the model that the row is, if it is one. */
function turnIn(row, header) {
	const { time } = row;
	if (row.type === "assistant/message") return [{
		who: "agent",
		time,
		text: textOf(row.data.message.content)
	}];
	const text = row.type === "user/message" ? promptIn(row.data, header) : void 0;
	return text === void 0 ? [] : [{
		who: "user",
		time,
		text
	}];
}
/** The host's fallback is only the first message's start. */
function titleIn(row) {
	if (row.type !== "session/title") return void 0;
	const { title, source } = recordOf(row.data);
	return typeof title === "string" && recordOf(source).kind !== "fallback" ? title : void 0;
}
function editedBy({ name, arguments: given }) {
	if (!EDITORS.has(name)) return [];
	const args = typeof given !== "string" ? recordOf(given) : given.startsWith("{") ? recordOf(JSON.parse(given)) : { given };
	if (name === "apply_patch") return [...Object.values(args).join("\n").matchAll(PATCHED_FILE)].map(([, path]) => path.trim());
	const path = args.file_path ?? args.path;
	return typeof path === "string" && args.command !== "view" ? [path] : [];
}
/** What a call that succeeded in `directory` did. A subagent's edits are not in its parent's log, so its task stands for them. */
function actionsOf(call, time, directory) {
	if (call.name === "annals_write") return [{
		kind: "entry",
		time
	}];
	if (DELEGATORS.has(call.name)) return [{
		kind: "task",
		time
	}];
	return editedBy(call).map((file) => ({
		kind: "edit",
		time,
		file: directory ? resolve(directory, file) : file
	}));
}
/** The text that nobody said, in which a secret may show: the model may have made one up, or a subagent reported one. */
function outputIn(row, outcome) {
	if (row.type === "tool/call") return [row.data.arguments];
	if (row.type === "user/message" && row.data.source.kind !== "user") return [textOf(row.data.content)];
	return outcome ? [textOf(outcome.content)] : [];
}
function answersOf(row, outcome, call) {
	if (row.type === "user/message") return lateAnswersIn(row.data);
	return outcome && call?.name === "ask_user_question" ? answersIn(textOf(outcome.content), call.arguments) : [];
}
const turnsOf = ({ question, text }, time) => [{
	who: "agent",
	time,
	text: question
}, {
	who: "user",
	time,
	text
}];
/** What the log holds from the row numbered `from` on. `isElsewhere` tells a directory of another project. */
function talkIn({ header, rows, inherited }, from, isElsewhere) {
	const calls = /* @__PURE__ */ new Map();
	const [turns, taken, actions, toolOutput] = [
		[],
		[],
		[],
		[]
	];
	let [todos, title] = [void 0, void 0];
	let [directory, elsewhere, wasElsewhere] = [
		"",
		false,
		false
	];
	for (const [at, row] of rows.entries()) {
		const { time } = row;
		if (row.type === "tool/call") calls.set(row.data.callId, row.data);
		const moved = directoryIn(row);
		if (moved && (directory || moved !== header.cwd)) [directory, elsewhere] = [moved, isElsewhere(moved)];
		wasElsewhere ||= elsewhere;
		if (at < from || isReplacement(row)) continue;
		const outcome = toolOutcomeOf(row);
		const call = outcome?.isError === false ? outcome.call ?? calls.get(outcome.callId) : void 0;
		const answers = answersOf(row, outcome, call);
		toolOutput.push(...outputIn(row, outcome), ...answers.map(({ question, text }) => `${question} ${text}`));
		const said = [...turnIn(row, header), ...answers.flatMap((answer) => turnsOf(answer, time))];
		for (const turn of said) (at < inherited ? taken : turns).push({
			...turn,
			elsewhere
		});
		if (at < inherited || elsewhere) continue;
		if (!header.parentSession && !wasElsewhere) title = titleIn(row) ?? title;
		if (row.type === "todo/write") {
			todos = row.data.todos.filter(({ status }) => status !== "completed").map(({ content }) => content);
			if (todos.length > 0) actions.push({
				kind: "task",
				time
			});
		}
		if (call) actions.push(...actionsOf(call, time, directory));
	}
	const parent = header.parentSession && from < inherited && {
		from: header.parentSession,
		turns: taken
	};
	return {
		title,
		turns,
		actions,
		todos,
		toolOutput,
		...parent && { inherited: parent }
	};
}
// src/hosts/dsh/past-sessions/sight.ts
/** When each turn that the model can see was logged. A fork's copies have their originals' times. Answers come as a tool's result. */
function visibleTimes(session) {
	const rows = logInMemory(session);
	const mayBeTurn = (row) => row.type === "tool/result" || turnIn(row, session.header).length > 0 || row.type === "user/message" && lateAnswersIn(row.data).length > 0;
	return rows && new Set(session.surface.nodes.flatMap((seq) => mayBeTurn(rows[seq]) ? rows[seq].time : []));
}
/** Tells which turns the session's model can still see. It looks at the log only when asked. */
function sightOf(session) {
	let known;
	return (id, time) => {
		if (id !== session.id && !session.header.parentSession) return false;
		if (known?.seq !== session.seq) known = {
			seq: session.seq,
			times: visibleTimes(session)
		};
		return known.times?.has(time) ?? (id === session.id || id === session.header.parentSession);
	};
}
// src/hosts/dsh/problems.ts
const FEATURES = {
	session: words("Daybook", "Daybook"),
	settings: words("Saving settings", "保存设置"),
	clock: words("The clock", "时钟"),
	pins: words("Pinned skills", "固定技能"),
	skills: words("Looking up a pinned skill", "查找固定技能"),
	prompt: words("The system prompt section", "系统提示词段落"),
	log: words("Following the session's log", "读取会话日志"),
	files: words("Hints for files", "文件提示"),
	command: words("The /daybook command", "/daybook 命令"),
	tools: words("The journal's tools", "日志工具"),
	guide: words("The journal's skill", "日志技能"),
	journal: words("The journal", "日志"),
	alerts: words("Checking for lost entries", "检查丢失的条目"),
	hints: words("Hints", "提示"),
	nudges: words("Reminders", "提醒"),
	quiet: words("Reading whether the session is quiet", "读取会话的静默状态"),
	saveQuiet: words("Saving a wish for privacy", "保存保密要求"),
	browser: words("The web UI", "网页界面")
};
/** Nothing of ours may fail a turn or the boot. A feature that fails is skipped, and named until it works again. */
var Problems = class {
	#current = /* @__PURE__ */ new Map();
	#onNew;
	constructor(onNew) {
		this.#onNew = onNew;
	}
	get all() {
		return [...this.#current.values()];
	}
	attempt(feature, work) {
		try {
			const result = work();
			this.#current.delete(feature);
			return result;
		} catch (error) {
			return this.#fail(feature, error);
		}
	}
	async attemptAsync(feature, work) {
		try {
			const result = await work();
			this.#current.delete(feature);
			return result;
		} catch (error) {
			return this.#fail(feature, error);
		}
	}
	#fail(feature, error) {
		const [name, cause] = [FEATURES[feature], explain(error)];
		const problem = words(`${name.en} failed and was skipped: ${cause.en}`, `${name.zh}出错，已跳过：${cause.zh}`);
		const known = this.#current.get(feature)?.en === problem.en;
		this.#current.set(feature, problem);
		if (!known) this.#onNew(problem);
	}
};
// src/hosts/dsh/open-session.ts
/** Opens the session of `agent`. A fork or a subagent takes its parent's quiet now, and keeps that. */
function openSession(runtime, agent, follower) {
	const { id, cwd: given, origin, parentSession } = agent.session.header;
	const { store } = runtime;
	const cwd = realFolder(given ?? process.cwd());
	const seesTurn = sightOf(agent.session);
	/** The web page and the reading of old sessions change the stored decision too. */
	let known;
	let reply;
	const session = {
		agent,
		cwd,
		isSubagent: origin === "subagent",
		mainId: origin === "subagent" && parentSession ? runtime.sessions.get(parentSession)?.mainId ?? parentSession : id,
		problems: new Problems((problem) => runtime.report(problem)),
		settings() {
			const { settings, problems } = store.resolve(cwd);
			for (const problem of problems) runtime.report(problem);
			return settings;
		},
		caller: () => ({
			...runtime.caller(cwd, follower.zone),
			session: session.mainId,
			seesTurn,
			readOnly: runtime.isReadOnly(agent.session)
		}),
		quiet() {
			const signature = quietSignature(store.home, id);
			if (signature !== known?.signature) known = {
				quiet: readQuiet(store.home, id) ?? NOT_QUIET,
				signature
			};
			return known.quiet;
		},
		setQuiet(quiet) {
			known = {
				quiet,
				signature: quietSignature(store.home, id)
			};
			return saveQuiet(store.home, id, quiet);
		},
		notesSent: () => follower.state.past.notesSent,
		unseenReply: () => follower.state.past.lastMessageAt === void 0 ? reply : void 0,
		setReply: (text) => void (reply = text)
	};
	session.problems.attemptAsync("quiet", async () => {
		if (!parentSession || readQuiet(store.home, id)) return;
		const parent = runtime.sessions.get(parentSession)?.quiet() ?? readQuiet(store.home, parentSession) ?? NOT_QUIET;
		if (isQuiet(parent) || !session.isSubagent) await session.setQuiet(inheritedQuiet(parent));
	});
	return session;
}
// src/clock/readings.ts
const dayKey = ({ date, offset, zone }) => `${date} ${offset} ${canonicalZone(zone)}`;
const note = (key, text) => [{
	kind: "clock",
	key,
	text
}];
const gapOf = ({ humanAt, previousHumanAt }) => humanAt === void 0 || previousHumanAt === void 0 ? void 0 : Math.max(0, humanAt - previousHumanAt);
function compact(step, now) {
	const today = dayKey(now);
	const weekdayKey = `weekday ${today}`;
	const hostAgrees = step.host !== void 0 && dayKey(step.host) === today;
	const seesToday = step.seenDay === today || hostAgrees && step.seenDay === weekdayKey;
	if (step.host?.fresh && hostAgrees) return seesToday ? [] : note(weekdayKey, weekdayLine(now, step.language));
	const full = !seesToday || step.host?.fresh === true;
	const stale = Math.abs(step.now - (step.lastReadingAt ?? 0)) >= step.refreshMinutes * MINUTE;
	if (!full && !step.human && !stale) return [];
	return note(full ? today : "", compactLine(now, step.language, {
		full,
		gap: step.human ? gapOf(step) : void 0
	}));
}
function line(step, now) {
	if (!step.opensTurn && !step.human && step.seenDay === dayKey(now)) return [];
	const since = step.lastMessageAt === void 0 ? "reading" : "message";
	const baseline = step.lastMessageAt ?? step.lastReadingAt;
	return note(dayKey(now), injectLine(now, step.language, baseline === void 0 ? void 0 : {
		since,
		ms: step.now - baseline
	}));
}
function stamp(step, now) {
	if (!step.human && step.seenDay !== void 0) return [];
	const received = step.humanAt === void 0 ? now : localTime(step.humanAt, step.zone);
	return note(dayKey(received), stampSentence(received, step.language, gapOf(step)));
}
function date(step, now) {
	const text = dateLine(now, step.language);
	return step.seenDateLine === text ? [] : note("", `<clock>\n${text}\n</clock>`);
}
const STYLES = {
	compact,
	line,
	stamp,
	date
};
/** The host's clock tells the model to use the browser's zone, so each of its readings in another zone is answered. */
function zoneNotes({ host, zone }) {
	if (!host?.fresh || canonicalZone(host.zone) === canonicalZone(zone)) return [];
	return note("", `[clock: the user's zone is ${zone}; use it, not ${host.zone}]`);
}
/** The reading that this step needs, if any. */
const clockNotes = (step) => [...STYLES[step.style](step, localTime(step.now, step.zone)), ...zoneNotes(step)];
// src/session/step.ts
/** Whether a feature is on for a main session, or for a subagent. */
const isFeatureOn = (feature, settings, isSubagent) => settings.enabled && settings[`${feature}.enabled`] && (!isSubagent || settings[`${feature}.subagents`]);
const isInUse = ({ place }) => place.consent !== "undecided" && place.consent !== "declined";
const mayNudge = ({ caller, quiet, canWrite, otherNudges }) => canWrite && !caller.readOnly && !otherNudges && !isQuiet(quiet);
function readingNotes({ past, visible }, step) {
	const { settings, now, zone, language } = step.caller;
	if (step.otherClock || !isFeatureOn("clock", settings, step.isSubagent)) return [];
	const sentTimes = [past.userSpokeAt, ...step.prompts.map((prompt) => prompt.sentAt)];
	return clockNotes({
		now,
		zone: zone(),
		language,
		style: settings["clock.style"],
		refreshMinutes: settings["clock.refreshMinutes"],
		opensTurn: step.opensTurn,
		human: step.prompts.length > 0,
		humanAt: sentTimes.at(-1),
		previousHumanAt: sentTimes.at(-2),
		lastMessageAt: past.lastMessageAt,
		lastReadingAt: past.lastReadingAt,
		seenDay: visible.noteKeys.clock,
		seenDateLine: visible.dateLine,
		host: visible.hostReading && {
			...visible.hostReading,
			fresh: !!step.hostClockSpeaks
		}
	});
}
const allSought = (state) => [{
	type: "hints-sought",
	for: awaitingHints(state)
}];
async function journalNotes(state, step) {
	const { caller, quiet, isSubagent } = step;
	const privacy = quietNotes(quiet, state.visible);
	if (!isFeatureOn("journal", caller.settings, isSubagent)) return { notes: step.canWrite ? privacy : [] };
	const messages = step.prompts.map((prompt) => prompt.text);
	const journalStep = {
		caller,
		journal: journalFor(caller),
		state,
		messages
	};
	const mayAsk = step.canAsk && !isSubagent && !caller.readOnly && quiet.kind !== "on" && !state.past.kindsSent.consent;
	const { alert, events: checked = [] } = await step.attempt("alerts", () => stepAlert(journalStep)) ?? {};
	const newAlerts = alert && alert.key !== state.visible.noteKeys.alert ? [alert] : [];
	const first = await openingNotes(journalStep, mayAsk && !alert);
	const question = mayAsk && !alert && first.length > 0 ? await step.attempt("journal", () => sessionsNotes(journalStep)) : [];
	const opening = [
		...first,
		...question ?? [],
		...newAlerts
	];
	const hints = await step.attempt("hints", () => hintNotes(journalStep, opening, quiet));
	const events = [...checked, ...hints?.events ?? allSought(state)];
	if (!isInUse(journalStep.journal)) return {
		notes: [...opening, ...hints?.notes ?? []],
		events
	};
	const nudges = mayNudge(step) ? ridingNudge(state.work, caller.settings["journal.reminder"], messages) : [];
	return {
		notes: [
			...opening,
			...privacy,
			...hints?.notes ?? [],
			...nudges
		],
		events
	};
}
/** The notes to append to `step`, and the events of choosing them, which the adapter applies to its state. */
async function stepNotes(state, step) {
	const clock = await step.attempt("clock", () => readingNotes(state, step));
	const pins = await step.attempt("pins", async () => pinNotes(await step.pins(), state.visible.skills).filter(({ key }) => !step.caller.store.isUnread || !key.endsWith(" unpinned")));
	const journal = await step.attempt("journal", () => journalNotes(state, step));
	return {
		notes: [
			clock,
			pins,
			journal?.notes
		].flatMap((notes) => notes ?? []),
		events: journal?.events ?? allSought(state)
	};
}
/** The nudge, if any, that is worth one more request before the turn ends. */
function turnEndNotes({ work }, recipient) {
	const { caller, isSubagent } = recipient;
	if (!mayNudge(recipient) || !isFeatureOn("journal", caller.settings, isSubagent)) return [];
	const notes = closingNudge(work, caller.settings["journal.reminder"]);
	return notes.length > 0 && isInUse(journalFor(caller)) ? notes : [];
}
// src/hosts/dsh/step.ts
const PREDECESSOR_CLOCKS = /* @__PURE__ */ new Set(["time-inject", "time-stamp"]);
/** Chooses the notes of one agent. */
function noteChooser(ctx, { session, follower, prompt, toolbox }) {
	const { agent, problems, isSubagent } = session;
	let predecessorClockTurn;
	const recipient = () => ({
		caller: session.caller(),
		isSubagent,
		quiet: problems.attempt("quiet", session.quiet) ?? {
			kind: "wish",
			sentences: []
		},
		canAsk: optionalService(ctx, "connection") !== void 0 && toolbox.has("annals_init"),
		canWrite: toolbox.has("annals_write"),
		otherNudges: toolbox.shared
	});
	async function hearWishes(said) {
		await problems.attemptAsync("saveQuiet", async () => {
			const messages = said.map(({ text }) => text);
			const quiet = quietAfter(session.quiet(), messages);
			if (quiet !== session.quiet()) await session.setQuiet(quiet);
		});
	}
	return {
		hearWishes,
		async beforeStep(turn, step, entering) {
			await problems.attemptAsync("log", () => follower.catchUp());
			follower.readContext(entering);
			const prompts = entering.flatMap((message) => {
				const text = promptIn(message, agent.session.header);
				return text === void 0 ? [] : [{
					text,
					sentAt: follower.sentAt(message) ?? Date.now()
				}];
			});
			if (!isSubagent) await hearWishes([...prompts, ...entering.flatMap(lateAnswersIn)]);
			const senders = entering.map(senderOf);
			if (senders.some((sender) => PREDECESSOR_CLOCKS.has(sender))) predecessorClockTurn = turn;
			const { state } = follower;
			const { notes, events } = await stepNotes(state, {
				...recipient(),
				opensTurn: step === 1,
				prompts,
				hostClockSpeaks: senders.includes(HOST_CLOCK),
				otherClock: predecessorClockTurn === turn || prompt.foreignDate && !!state.visible.dateLine,
				pins: () => prompt.livePins(),
				attempt: (feature, work) => problems.attemptAsync(feature, work)
			});
			follower.add(events);
			return notes;
		},
		atTurnEnd: () => turnChangedFiles(follower.state.work) ? turnEndNotes(follower.state, recipient()) : []
	};
}
// src/hosts/dsh/system-prompt.ts
const PINS_SECTION = "daybook:pins";
/** The host fails a turn on `{{x}}` in a section, but passes a variable's value unchanged. */
const PINS_VARIABLE = "daybook_pins";
const DATE_CONTEXT = "daybook:date";
const DATE_WRAPPER = "date-wrapper:date";
const filled = (parts, name, text) => parts.map((part) => part.name === name ? {
	...part,
	text
} : part);
/** Daybook's parts of one agent's system prompt. */
var PromptParts = class {
	/** Whether dsh-date-wrapper is still mounted. */
	foreignDate = false;
	#ctx;
	#session;
	#pins = [];
	#keepsSections;
	constructor(ctx, session) {
		this.#ctx = ctx;
		this.#session = session;
	}
	/** Both places exist from the start, empty: later hosts keep what a section last said unless it stays and says nothing. */
	reserve() {
		const host = optionalService(this.#session.agent.ctx, "systemPrompt");
		return host ? [host.section({
			name: PINS_SECTION,
			order: 9500,
			text: ""
		}), host.context({
			name: DATE_CONTEXT,
			order: 130,
			text: () => this.#dateText()
		})] : [];
	}
	/** Runs before each step's notes. */
	async extend(assembly) {
		const settings = this.#session.settings();
		const { sections, contexts, variables } = assembly;
		this.foreignDate = contexts.some((context) => context.name === DATE_WRAPPER && context.text);
		await this.#findPins(settings, assembly);
		const pinned = this.#pins.flatMap(({ skill, section }) => skill && section === "ours" ? [pinText(skill)] : []).join("\n\n");
		return {
			...assembly,
			contexts: filled(contexts, DATE_CONTEXT, this.#dateText()),
			sections: filled(sections, PINS_SECTION, pinned && `{{${PINS_VARIABLE}}}`),
			variables: {
				...variables,
				[PINS_VARIABLE]: pinned
			}
		};
	}
	/** The pins of this step. A preset may have dropped the sections, which shows only in a finished assembly. */
	async livePins() {
		const { agent } = this.#session;
		if (this.#keepsSections === void 0 && this.#pins.some((pin) => pin.skill && pin.section)) {
			const { sections } = await optionalService(this.#ctx, "systemPrompt").assemble({
				agent,
				scope: agent
			});
			this.#keepsSections = sections.some(({ name }) => name === PINS_SECTION);
		}
		return this.#pins.map(({ name, skill, section }) => ({
			name,
			skill,
			inSystemPrompt: !!section && !!this.#keepsSections
		}));
	}
	/** Later hosts ask again after the step's hooks. */
	#dateText() {
		const session = this.#session;
		return session.problems.attempt("prompt", () => {
			const settings = session.settings();
			const caller = isFeatureOn("clock", settings, session.isSubagent) && settings["clock.style"] === "date" && !this.foreignDate && session.caller();
			return caller && dateLine(localNow(caller), caller.language);
		}) || "";
	}
	async #findPins(settings, { sections }) {
		const { agent, problems } = this.#session;
		const pins = isFeatureOn("pins", settings, this.#session.isSubagent) ? settings["pins.skills"] : [];
		const found = await Promise.allSettled(pins.map(({ name }) => findSkill(this.#ctx, name, { agent })));
		this.#pins = pins.map(({ name, mode }, at) => {
			const result = found[at];
			return {
				name,
				skill: result.status === "fulfilled" ? result.value : this.#pins.find((pin) => pin.name === name)?.skill,
				section: sections.some((section) => section.text.includes(skillFrame(name))) ? "theirs" : mode === "each-prompt" ? "ours" : void 0
			};
		});
		problems.attempt("skills", () => {
			for (const result of found) if (result.status === "rejected") throw result.reason;
		});
	}
};
// src/recall/guide.ts
/** The `annals` skill. Nothing in it is needed to write a valid entry. */
const GUIDE = {
	name: "annals",
	description: "Optional tips for journal entries.",
	content: `# Writing a journal entry

Write for a reader who arrives months later, knows nothing of this conversation and found the entry by a search.

- **One subject an entry.** The title states the outcome: "Sessions move to Redis", not "Session work".
- **Say why.** Give the reason, and what was tried, ruled out or left untested. That is what the code cannot tell.
- **Use the words that someone would search for:** exact error messages, identifiers, versions, commands.
- **Cite** files as \`src/app.ts\` in backticks, and entries by id, as 2026-11-02#3. Cite only what exists.
- **Length:** a few sentences or items. For 简单记, one or two sentences. For 详细记, add evidence, commands and alternatives.
- **When a decision changes,** write a new entry with \`replaces\`. Do not restate the old one.
- **Use \`keep\`** only for a rule that every later session must know. Its title is all that they are shown, so make it complete.
- **Leave out** credentials, routine lookups, and anything that the user asked you not to record.

annals_write does the numbering, time, layout, index and commit.`
};
// src/hosts/dsh/ask-user.ts
const [YES, NO] = [words("Yes", "同意"), words("No", "不同意")];
/** The agent that the user talks to. A subagent has no prompt of its own. */
function mainAgentOf(agent) {
	const { origin, parentSession } = agent.session.header;
	const parent = origin === "subagent" && agent.ctx.agents.list().find(({ session }) => session.id === parentSession);
	return parent ? mainAgentOf(parent) : agent;
}
/** The `askUser` of a tool call's caller. `signal` is the call's, and withdraws the question. */
function askerOf(agent, toolName, language, signal) {
	return async (question) => {
		const text = question[language];
		const approval = optionalService(agent.ctx, "approval");
		if (approval && (approval.overrideOf(agent.session) ?? approval.config.policy) !== "never") {
			const outcome = await approval.request({
				agent,
				toolName,
				reason: text,
				signal
			});
			if (outcome !== "unavailable") return outcome.startsWith("allowed");
		}
		const questions = [{
			id: "daybook",
			question: text,
			options: [YES, NO].map((label) => ({ label: label[language] }))
		}];
		const asked = await optionalService(agent.ctx, "userQuestions")?.ask({
			agent: mainAgentOf(agent),
			signal,
			questions
		}).catch(() => void 0);
		return asked && asked.answers[0]?.selected[0] === YES[language];
	};
}
// src/hosts/dsh/browser/cards.ts
/** It holds no text that the call and its answer lack. */
function cardOf(tool, { data, text }) {
	if (tool === "annals_write") return { write: data };
	if (tool !== "annals_query") return {};
	const result = data;
	const isWhole = result.mode === "entry";
	const hits = result.hits.map((hit) => isWhole ? hit : {
		...hit,
		body: "",
		preface: void 0
	});
	const excerpts = result.excerpts.filter(({ id }) => text.includes(`${id} `)).map((excerpt) => result.mode === "list" ? {
		...excerpt,
		text: ""
	} : excerpt);
	return { query: {
		...result,
		hits,
		excerpts
	} };
}
// src/hosts/dsh/toolbox.ts
const isOn = (tool, settings) => settings.enabled && settings["journal.enabled"] && !!settings[tool.setting];
/** Keeps one agent's tools and skill in line with the settings and the user's consent. */
var Toolbox = class {
	#host;
	#session;
	#kindsSent;
	#registered = /* @__PURE__ */ new Map();
	/** Once offered, the tools stay although the user declines: taking them away would cost the prefix cache. */
	#offersAll = false;
	#dropGuide;
	#guideChecked;
	#disposed = false;
	constructor(host, session, kindsSent) {
		this.#host = host;
		this.#session = session;
		this.#kindsSent = kindsSent;
	}
	has(name) {
		return this.#registered.has(name);
	}
	/** Whether dsh-annals, which asks and reminds by itself, still owns a name. */
	get shared() {
		return TOOLS.some(({ name }) => !this.has(name) && isToolTaken(this.#session.agent, name));
	}
	/** The host lists tools before any hook of the step, so this runs between turns and after each tool. */
	sync() {
		const { agent, isSubagent } = this.#session;
		const settings = this.#session.settings();
		if (this.#disposed) return;
		this.#offersAll ||= TOOLS.some((tool) => isOn(tool, settings)) && (this.#wereOffered() || !this.#isDeclined());
		for (const tool of TOOLS) if (!(isOn(tool, settings) && (this.#offersAll || tool.name === "annals_init" && !isSubagent))) {
			this.#registered.get(tool.name)?.();
			this.#registered.delete(tool.name);
		} else if (!this.has(tool.name) && this.#tools && !isToolTaken(agent, tool.name)) this.#registered.set(tool.name, this.#tools.register(this.#define(tool)));
	}
	/** Ours would hide a skill of the same name, since the agent's scope is the nearest. */
	async syncGuide() {
		const { agent, isSubagent } = this.#session;
		const settings = this.#session.settings();
		const wanted = isFeatureOn("journal", settings, isSubagent) && settings["journal.skill"] && this.#offersAll && this.has("annals_write");
		const state = () => `${wanted} ${this.#host.skillsVersion}`;
		if (this.#guideChecked === state()) return;
		this.#guideChecked = state();
		const taken = wanted && (await listSkills(this.#host.ctx, currentDirectory(this.#host.ctx, agent))).some((skill) => skill.name === GUIDE.name);
		if (wanted && !taken && !this.#disposed) this.#dropGuide ??= optionalService(agent.ctx, "skills")?.register({
			...GUIDE,
			source: "runtime"
		});
		else {
			this.#dropGuide?.();
			this.#dropGuide = void 0;
		}
		this.#guideChecked = state();
	}
	dispose() {
		this.#disposed = true;
		for (const dispose of [...this.#registered.values(), this.#dropGuide]) dispose?.();
	}
	get #tools() {
		return optionalService(this.#session.agent.ctx, "tools");
	}
	#wereOffered() {
		const { consent, rules } = this.#kindsSent();
		return !!(this.#session.agent.session.requestHeader()?.tools?.some(({ name }) => name === "annals_write") || consent || rules);
	}
	#isDeclined() {
		const session = this.#session;
		return session.problems.attempt("journal", () => placeFor(session.caller()).consent) === "declined";
	}
	#define(tool) {
		const { name, description, parameters, writes } = tool;
		const cards = /* @__PURE__ */ new WeakMap();
		return {
			name,
			description,
			parameters,
			output: {
				schema: { type: "string" },
				render: (_, text) => [{
					type: "text",
					text
				}],
				presentationMeta: (args) => JSON.parse(JSON.stringify(cards.get(args) ?? {}))
			},
			isConcurrencySafe: () => !writes,
			execute: async (args, { signal }) => {
				const session = this.#session;
				const caller = session.caller();
				if (!isOn(tool, caller.settings)) throw new Error(`The user has switched ${name} off.`);
				if (name === "annals_init" && session.isSubagent) throw new Error("Only the main session can ask the user about the journal.");
				const answer = await tool.call({
					...caller,
					askUser: askerOf(session.agent, name, caller.language, signal)
				}, args);
				if (isRecord(args)) cards.set(args, cardOf(name, answer));
				if (name === "annals_init") session.problems.attempt("tools", () => this.sync());
				return answer.text;
			}
		};
	}
};
// src/hosts/dsh/agents.ts
const WORK = /* @__PURE__ */ new Set([
	"edited",
	"committed",
	"recorded"
]);
/** A step whose claimed messages were all taken away makes no request, unless we add to it. */
function makesRequest({ session }, step, claimed, entering) {
	if (step > 1 && claimed.length === 0) return true;
	return entering.some((message) => promptIn(message, session.header) !== void 0 || claimed.some(({ id }) => id === message.id));
}
/** Listeners go on the agent's own context: only there do they see what the host's clock adds to the same step. */
function attach(runtime, session, follower) {
	const { agent, problems } = session;
	const toolbox = new Toolbox(runtime, session, () => follower.state.past.kindsSent);
	const prompt = new PromptParts(runtime.ctx, session);
	const notes = noteChooser(runtime.ctx, {
		session,
		follower,
		prompt,
		toolbox
	});
	const syncTools = () => problems.attempt("tools", () => toolbox.sync());
	const disposers = [
		() => toolbox.dispose(),
		...problems.attempt("prompt", () => prompt.reserve()) ?? [],
		agent.ctx.on("agent/status", ({ agent: subject, status }) => {
			if (subject === agent && status === "running") syncTools();
		}),
		agent.ctx.on("system-prompt/assemble", async (_, { agent: subject }, next) => {
			const assembly = await next();
			if (subject !== agent) return assembly;
			await problems.attemptAsync("guide", () => toolbox.syncGuide());
			return await problems.attemptAsync("prompt", () => prompt.extend(assembly)) ?? assembly;
		}, { prepend: true }),
		agent.ctx.on("agent/pre-step", async ({ agent: subject, messages: claimed, turn, step, signal }, next) => {
			const decision = await next();
			if (subject !== agent || decision.kind !== "enter" || signal.aborted || !makesRequest(agent, step, claimed, decision.messages)) return decision;
			const added = await problems.attemptAsync("session", () => notes.beforeStep(turn, step, decision.messages));
			return added?.length ? {
				...decision,
				messages: [...decision.messages, ...added.map((note) => toMessage(note, agent.session))]
			} : decision;
		}, { prepend: true }),
		agent.ctx.on("agent/turn-stopping", ({ agent: subject, signal }) => problems.attemptAsync("nudges", () => {
			for (const note of subject === agent && !signal.aborted ? notes.atTurnEnd() : []) agent.steer(toMessage(note, agent.session));
		})),
		agent.ctx.on("tools/result", (exec, result) => {
			if (exec.agent !== agent) return;
			syncTools();
			if (exec.name === "ask_user_question") notes.hearWishes(answersIn(textOf(result.content)));
			problems.attempt("files", () => follower.add(filesOf(exec, result).map(({ path, named }) => ({
				type: "file-used",
				name: named,
				path: realFolder(path)
			}))));
		})
	];
	syncTools();
	return () => disposers.forEach((dispose) => dispose());
}
/** Serves every agent of the host until it or the plugin is disposed. */
function serveAgents(runtime) {
	const { ctx, sessions, problems } = runtime;
	/** By session id. */
	const served = /* @__PURE__ */ new Map();
	const release = (agent) => {
		const { id } = agent.session;
		if (served.get(id)?.session.agent !== agent) return;
		problems.attempt("session", served.get(id).detach);
		served.delete(id);
		sessions.delete(id);
	};
	const serve = (agent) => problems.attempt("session", () => {
		const { id } = agent.session;
		const earlier = served.get(id)?.session.agent;
		if (earlier === agent) return;
		if (earlier) release(earlier);
		const follower = new SessionFollower(ctx, agent.session);
		const session = openSession(runtime, agent, follower);
		served.set(id, {
			session,
			follower,
			detach: attach(runtime, session, follower)
		});
		sessions.set(id, session);
	});
	/** What a subagent does is also the work of the sessions above it, whose logs never show it. */
	const creditParents = ({ agent, isSubagent }, work) => {
		const parent = isSubagent && served.get(agent.session.header.parentSession ?? "");
		if (!parent) return;
		parent.follower.add(work);
		creditParents(parent.session, work);
	};
	ctx.on("agent/created", ({ agent }) => serve(agent));
	ctx.on("agent/disposed", ({ agent }) => release(agent));
	ctx.on("skills/change", () => void runtime.skillsVersion++);
	ctx.on("session/event", ({ id }, row) => {
		const one = served.get(id);
		one?.session.problems.attempt("log", () => {
			const work = one.follower.follow(row).filter((event) => WORK.has(event.type));
			if (work.length > 0) creditParents(one.session, work);
			const timeZone = row.type === "agent/inbox/spliced" && row.data.inserted.map(zoneOf).findLast(Boolean);
			if (timeZone) runtime.remember({ timeZone });
		});
	});
	ctx.effect(() => () => served.forEach(({ session }) => release(session.agent)));
	ctx.agents.list().forEach(serve);
}
// src/hosts/dsh/past-sessions/archive.ts
/** An empty file for each archived session, under Daybook's home and outside the cache. */
var Archive = class {
	dir;
	#runtime;
	/** This host's list, as it was last saved. */
	#saved;
	constructor(runtime) {
		this.#runtime = runtime;
		this.dir = join(runtime.store.home, "archived");
	}
	/** Whether any host has archived the session. */
	has(session) {
		this.save();
		return !!kindAt(join(this.dir, fileNameOf(session)));
	}
	/** `has` as it is now, and quick for thousands of sessions. */
	test() {
		this.save();
		const names = new Set(this.#names());
		return (session) => names.size > 0 && names.has(fileNameOf(session));
	}
	#names() {
		return kindAt(this.dir) ? readdirSync(this.dir) : [];
	}
	/** Tells the other hosts. A host's first list is the truth. Later only its changes count, since the rest may be outdated. */
	save() {
		const list = archivedSessions(this.#runtime.ctx);
		if (!list || list.join() === this.#saved?.join()) return;
		const [before, now] = [new Set(this.#saved?.map(fileNameOf) ?? this.#names()), new Set(list.map(fileNameOf))];
		if (now.size > 0) mkdirSync(this.dir, { recursive: true });
		for (const name of now) if (!before.has(name)) writeFileSync(join(this.dir, name), "");
		for (const name of before) if (!now.has(name)) rmSync(join(this.dir, name), { force: true });
		this.#saved = [...list];
	}
};
// src/hosts/dsh/past-sessions/reader.ts
const AGENT = "dsh";
/** A cursor is how many rows were read and, if they came from storage, its revision. */
const cursorAt = (rows, revision = "") => `${rows} ${revision}`;
const rowsOf = (cursor = "") => Number.parseInt(cursor) || 0;
const revisionOf = (cursor) => cursor?.slice(cursor.indexOf(" ") + 1);
/** One for each host. */
var DshReader = class {
	archive;
	#runtime;
	/** The newest last. */
	#unread = [];
	/** The damaged sessions that this run has met. Each run tries them once, since the fault may have passed. */
	#failed = /* @__PURE__ */ new Set();
	constructor(runtime) {
		this.#runtime = runtime;
		this.archive = new Archive(runtime);
	}
	/** The store needs a caller only for the settings and caches, so any folder does. */
	#caller(folder = this.#runtime.store.home) {
		return this.#runtime.caller(folder);
	}
	#storeOf({ cwd }) {
		if (!cwd || isRemote(this.#runtime.ctx, cwd)) return void 0;
		const folder = realFolder(cwd);
		const store = storeFor(this.#caller(), folder);
		return store && {
			folder,
			store
		};
	}
	#elsewhereTest({ root }) {
		return (folder) => isOtherProject(this.#caller(), root, realFolder(folder));
	}
	/** Hands over what an open session has gained. */
	async follow(session) {
		const { id, header } = session;
		const found = header.origin !== "subagent" && !this.archive.has(id) && this.#storeOf(header);
		const all = found && logInMemory(session);
		if (!all) return;
		const { folder, store } = found;
		const quiet = this.#runtime.sessions.get(id)?.quiet();
		if (quiet && isQuiet(quiet) && !exclusionOf(this.#runtime.store.home, id)) return store.drop(AGENT, [id]);
		const log = {
			header,
			rows: [...all],
			inherited: inheritedRows(header, session)
		};
		const place = {
			agent: AGENT,
			id,
			folder,
			cursor: cursorAt(all.length)
		};
		const cursor = store.cursorOf(place);
		const from = rowsOf(cursor);
		if (from === all.length) return;
		const put = (start, after) => store.put(this.#caller(folder), {
			...place,
			...talkIn(log, start, this.#elsewhereTest(store)),
			after
		});
		if (from === 0 || from > all.length || await put(from, cursor) === "resend") await put(0);
	}
	/** Deletes what is kept of archived sessions. */
	async dropArchived(store) {
		const ids = store.records(AGENT).map(({ id }) => id);
		await store.drop(AGENT, ids.filter(this.archive.test()));
	}
	/** Deletes what is archived, and what settings and decisions no longer allow. */
	async sweep() {
		this.archive.save();
		await sweepStores(this.#caller());
		for (const store of allStores(this.#caller())) await this.dropArchived(store);
	}
	/** Compares the host's list with the stores: deletes what is gone, and counts what is to be read. Gives the stores in use. */
	async survey() {
		const { ctx, sessions: open } = this.#runtime;
		const listed = await listSessions(ctx);
		const isArchived = this.archive.test();
		const byFolder = /* @__PURE__ */ new Map();
		const unread = [];
		const damaged = allStores(this.#caller()).flatMap((store) => store.records(AGENT).filter(({ state }) => state === "damaged"));
		const untried = new Set(damaged.map(({ id }) => id).filter((id) => !this.#failed.has(id)));
		for (const { header, revision } of listed) {
			if (header.origin === "subagent" && header.parentSession) await passOnForgotten(this.#runtime.store.home, header.id, header.parentSession);
			if (header.origin === "subagent" || isArchived(header.id)) continue;
			if (!byFolder.has(header.cwd)) byFolder.set(header.cwd, this.#storeOf(header));
			const found = byFolder.get(header.cwd);
			const cursor = found?.store.cursorOf({
				agent: AGENT,
				id: header.id
			});
			const session = open.get(header.id)?.agent.session;
			const isFollowed = session && logInMemory(session);
			if (found && isFollowed) await this.follow(session);
			else if (found && (revisionOf(cursor) !== revision || untried.has(header.id))) unread.push({
				header,
				revision,
				...found
			});
			if (shouldYield()) await yieldToEventLoop();
		}
		this.#unread = unread.toSorted((a, b) => a.header.createdAt - b.header.createdAt);
		const present = new Set(listed.map(({ header }) => header.id));
		const stores = [.../* @__PURE__ */ new Set([...allStores(this.#caller()), ...unread.map(({ store }) => store)])];
		for (const store of stores) {
			const gone = store.records(AGENT).filter(({ id }) => isArchived(id) || !(present.has(id) || open.has(id)));
			await store.drop(AGENT, gone.map(({ id }) => id));
			this.#count(store);
		}
		return stores;
	}
	/** A session that was followed while it was open is searchable already, though it is read once more. */
	#count(store) {
		const known = new Set(store.records(AGENT).filter(({ state }) => state !== "left-out").map(({ id }) => id));
		store.setUnread(AGENT, this.#unread.filter((one) => one.store === store && !known.has(one.header.id)).length);
	}
	/** Reads the newest session that is still unread. False if there is none. */
	async readNext() {
		const next = this.#unread.at(-1);
		if (!next) return false;
		const { header, revision, folder, store } = next;
		const place = (rows) => ({
			agent: AGENT,
			id: header.id,
			folder,
			cursor: cursorAt(rows, revision)
		});
		const isAllowed = () => this.#storeOf(header)?.store === store && !this.archive.has(header.id);
		try {
			const read = isAllowed() && await this.#talkOf(next).catch((error) => explain(error).en);
			if (typeof read === "string") this.#failed.add(header.id);
			if (read && !this.#runtime.stopped.aborted && isAllowed()) {
				if (typeof read === "string") await store.skip(place(0), read);
				else await store.put(this.#caller(folder), {
					...place(read.rows),
					...read.talk
				});
			}
		} finally {
			this.#unread = this.#unread.filter((one) => one.header.id !== header.id);
			if (this.#storeOf(header)) this.#count(store);
		}
		return true;
	}
	async #talkOf({ header: { id }, store }) {
		const stored = await storedSession(this.#runtime.ctx, id);
		if (!stored) throw new Error("this profile cannot read stored sessions");
		const { session: header, events: rows } = stored;
		return {
			rows: rows.length,
			talk: talkIn({
				header,
				rows,
				inherited: inheritedRows(header, stored)
			}, 0, this.#elsewhereTest(store))
		};
	}
	/** Brings every project's index up to date. */
	async index() {
		for (const store of allStores(this.#caller())) await indexSessions(this.#caller(store.root), store);
	}
};
// src/hosts/dsh/past-sessions/schedule.ts
const TICK_MS = 500;
/** The host says nothing when another program adds or deletes a session. */
const SURVEY_MS = 2 * MINUTE;
/** A query lists the host's sessions again only after this many times as long as that took. */
const SURVEY_REST = 10;
const PATIENCE_MS = {
	step: 100,
	query: 2e3
};
/** The index is brought up to date after so long without a turn. */
const INDEX_AFTER_MS = 2e3;
var Schedule = class {
	#runtime;
	#reader;
	/** Open sessions with rows that were not handed over. */
	#changed = /* @__PURE__ */ new Set();
	#inTurn = takingTurns();
	#surveying;
	#working;
	#survey = {
		signature: "",
		ended: -1e400,
		took: 0,
		stores: []
	};
	#sweptAt = "";
	#indexAt;
	constructor(runtime) {
		this.#runtime = runtime;
		this.#reader = new DshReader(runtime);
	}
	async #attempt(work) {
		try {
			await work();
		} catch (error) {
			const { en, zh } = explain(error);
			if (!this.#runtime.stopped.aborted) this.#runtime.report(words(`Reading past sessions failed: ${en}`, `读取过往会话出错：${zh}`));
		}
	}
	get #isIdle() {
		const { stopped, sessions } = this.#runtime;
		return !stopped.aborted && ![...sessions.values()].some(({ agent }) => agent.status === "running");
	}
	/** Until some setting mentions sessions, there is no consent anywhere, and the host is not even asked for its list. */
	get #mayBeOn() {
		const { store } = this.#runtime;
		return store.resolve().settings["journal.sessions"] === "on" || !!readTextIfPresent(store.path)?.includes("sessions");
	}
	/** Differs whenever other sessions may be allowed than before, or a store was deleted. */
	get #signature() {
		const { ctx, store } = this.#runtime;
		const decisions = [
			store.path,
			join(store.home, "quiet"),
			join(store.home, "left-out"),
			join(store.home, "journals"),
			occupantsFolder(store.home),
			this.#reader.archive.dir
		].map(signatureAt);
		return [
			canListSessions(ctx),
			...decisions,
			archivedSessions(ctx)
		].join();
	}
	get #isSurveyStale() {
		const { signature, stores } = this.#survey;
		return signature !== this.#signature || stores.some(({ dir }) => !kindAt(dir));
	}
	noteChange(session) {
		this.#changed.add(session);
	}
	/** Hands over what open sessions have gained, but for the one with the id `except`. */
	follow(except) {
		return this.#inTurn(async () => {
			for (const session of [...this.#changed].filter(({ id }) => id !== except)) {
				this.#changed.delete(session);
				await this.#attempt(() => this.#reader.follow(session));
				this.#indexAt = performance.now() + INDEX_AFTER_MS;
			}
		});
	}
	#surveyNow() {
		return this.#surveying ??= this.#attempt(async () => {
			const started = performance.now();
			this.#survey = {
				signature: this.#signature,
				ended: started,
				took: 0,
				stores: []
			};
			const stores = this.#mayBeOn && canListSessions(this.#runtime.ctx) ? await this.#reader.survey() : [];
			const ended = performance.now();
			this.#survey = {
				...this.#survey,
				ended,
				took: ended - started,
				stores: stores.filter(({ dir }) => kindAt(dir))
			};
		}).finally(() => this.#surveying = void 0);
	}
	/** Deletes what is no longer allowed, if anything has changed. It does not wait for a turn to end. */
	sweep() {
		return this.#attempt(async () => {
			const state = `${this.#signature} ${this.#runtime.changeCount}`;
			if (state === this.#sweptAt) return;
			this.#sweptAt = state;
			await this.#reader.sweep();
		});
	}
	/** Does what is due, for as long as no turn is running. */
	work() {
		return this.#working ??= this.#attempt(async () => {
			const runtime = this.#runtime;
			if (!this.#isIdle) return;
			await this.follow();
			if (this.#isSurveyStale || performance.now() > this.#survey.ended + SURVEY_MS) await this.#surveyNow();
			let hasRead = false;
			while (this.#isIdle && await this.#reader.readNext()) hasRead = true;
			if (hasRead) {
				this.#indexAt = 0;
				runtime.changed();
			}
			if (!this.#isIdle || performance.now() < (this.#indexAt ?? 1e400)) return;
			this.#indexAt = void 0;
			await this.#reader.index();
		}).finally(() => this.#working = void 0);
	}
	/** Brings `store` up to date for a caller in the session `own`, as far as that may take. */
	async beforeAnswer(store, own, hurried) {
		await this.#reader.dropArchived(store);
		const catchUp = async () => {
			await this.follow(hurried ? own : void 0);
			if (hurried) return;
			await this.#surveying;
			const { ended, took } = this.#survey;
			if (this.#isSurveyStale || performance.now() > ended + SURVEY_REST * took) await this.#surveyNow();
			await this.#working;
			await this.work();
		};
		await within(hurried ? PATIENCE_MS.step : PATIENCE_MS.query, catchUp());
	}
};
/** Keeps the store of past sessions up to date for as long as the plugin runs. */
function servePastSessions(runtime) {
	const { ctx, caches } = runtime;
	const schedule = new Schedule(runtime);
	readersOf(caches).add((caller, store, hurried) => schedule.beforeAnswer(store, caller.session, hurried));
	ctx.on("session/event", (session, { type }) => {
		schedule.noteChange(session);
		if (type === "compaction/end") schedule.follow();
		if (type === "turn/end") setImmediate(() => void schedule.follow());
	});
	onStorageChange(ctx, () => setImmediate(() => void schedule.sweep()));
	ctx.effect(() => {
		const timer = setInterval(() => void schedule.sweep().then(() => schedule.work()), TICK_MS).unref();
		return () => {
			clearInterval(timer);
			return within(PATIENCE_MS.query, schedule.follow());
		};
	});
}
// src/journal/cache.ts
const DAYS_HELD = 128;
/** One journal's listing, summaries and index. It frees its memory and its watchers when idle. */
var JournalCache = class {
	/** Where its files are. They can all be made again. */
	dir;
	/** The paths of the temporary files that the last listing met. Under the lock, they are a killed writer's. */
	leftovers = [];
	#location;
	#tracker;
	#memory;
	#upkeep = new Upkeep({
		used: () => void this.#tracker.scan(),
		idle: () => this.release()
	});
	constructor(place, home) {
		this.#location = place;
		this.dir = join(home, "cache", hash("sha1", place.dir).slice(0, 16));
		this.#tracker = new FolderTracker(place.dir);
	}
	#use() {
		this.#upkeep.noteUse();
		if (this.#memory) return this.#memory;
		const { root, folder, dir } = this.#location;
		const cacheFolder = {
			dir: this.dir,
			owner: dir
		};
		return this.#memory = {
			lister: new Lister(root, folder),
			summaries: new PartitionCache(cacheFolder, "page"),
			index: new IndexCache(cacheFolder),
			readOnce: [],
			days: /* @__PURE__ */ new Map()
		};
	}
	/** Frees the memory, and the watchers, which on Windows keep the project from being moved. It stays usable. */
	release() {
		this.#upkeep.stop();
		this.#memory = void 0;
		this.#tracker.release();
	}
	/** The files, with every change that any program made before this call. */
	list() {
		return this.#listingOf(this.#tracker.current());
	}
	async #listingOf(tracked) {
		const { lister } = this.#use();
		const contents = await tracked;
		this.leftovers = contents.temporary.map((name) => join(this.#location.dir, name));
		return lister.listingOf(contents);
	}
	/** The journal, with every change that any program made before this call. */
	async snapshot() {
		return this.#snapshotOf(this.#use(), await this.list());
	}
	/** For what may lag a few seconds behind another program, where the folder cannot be watched. */
	async recentSnapshot() {
		return this.#snapshotOf(this.#use(), await this.#listingOf(this.#tracker.recent()));
	}
	async #snapshotOf(memory, listing) {
		const { root, folder, dir } = this.#location;
		const old = memory.snapshot;
		const partitions = old?.listing.days === listing.days ? old.partitions : partitionsOf(listing.days, old?.partitions);
		const titleListFormat = folder === "日志" && kindAt(join(root, "_日志索引.md")) === "file" ? "annals" : "plain";
		const notSecret = new Set(readMarker(dir).notSecret);
		if (old?.titleListFormat === titleListFormat && [...old.notSecret].join() === [...notSecret].join() && old.listing === listing && old.catalog.complete) return old;
		const signature = hash("md5", [
			titleListFormat,
			...notSecret,
			...partitions.map((partition) => partition.signature),
			...listing.findings.map((found) => found.file)
		].join());
		if (old?.signature === signature && old.catalog.complete) return memory.snapshot = {
			...old,
			listing
		};
		const parts = await memory.summaries.load(partitions, summaries({
			folder,
			titleListFormat,
			notSecret
		}));
		return memory.snapshot = {
			signature,
			listing,
			partitions,
			catalog: new Catalog(parts, listing.findings),
			notSecret,
			titleListFormat
		};
	}
	/** The search index of `snapshot`, built where no saved part is current. */
	index({ partitions, listing }, onProgress) {
		return this.#use().index.indexOf(entrySource(partitions, (id) => this.entry(id, listing)), onProgress);
	}
	/** A day's entries, unmasked, and at least as new as `listing`. */
	entriesOn(date, { byDate }) {
		const day = byDate.get(date);
		if (!day) return [];
		const { days, readOnce } = this.#use();
		const signature = signatureOfDay(day);
		let held = days.get(date);
		days.delete(date);
		if (held?.signature !== signature) {
			const loaded = loadDay(day);
			if (signatureOfDay(loaded) !== signature || loaded.files.some((file) => file.unreadable)) return loaded.entries;
			if (!held && !readOnce.includes(date)) {
				if (readOnce.push(date) > DAYS_HELD) readOnce.shift();
				return loaded.entries;
			}
			held = {
				signature,
				entries: loaded.entries
			};
		}
		days.set(date, held);
		if (days.size > DAYS_HELD) days.delete(days.keys().next().value);
		return held.entries;
	}
	/** The entry with this id, as `entriesOn` gives it. */
	entry(id, listing) {
		return this.entriesOn(dateOfId(id), listing).find((entry) => entry.id === id);
	}
	/** Deletes what was derived from a year's files, now rather than at the next search. */
	async dropCached(year) {
		const names = await readdir(this.dir).catch(() => []);
		for (const name of names) if (name.startsWith(year)) await rm(join(this.dir, name), { force: true });
	}
	/** Makes `entriesOn` read the files again, for a caller that has changed one and keeps its old listing. */
	dropHeldDays() {
		this.#memory?.days.clear();
	}
};
/** The caches of all journals that one process has open. Whoever starts the process owns it, and closes it. */
var JournalCaches = class {
	#home;
	#others = /* @__PURE__ */ new Map();
	#byFolder = /* @__PURE__ */ new Map();
	constructor(home) {
		this.#home = home;
	}
	/** The one cache of the journal at `place`. */
	of(place) {
		let cache = this.#byFolder.get(place.dir);
		if (!cache) this.#byFolder.set(place.dir, cache = new JournalCache(place, this.#home));
		return cache;
	}
	/** The one value under `key`, made on first use and released with the journals. For documents' and sessions' caches. */
	hold(key, create) {
		if (!this.#others.has(key)) this.#others.set(key, create());
		return this.#others.get(key);
	}
	/** Releases everything. */
	close() {
		for (const other of this.#others.values()) other.release();
		this.#others.clear();
		for (const cache of this.#byFolder.values()) cache.release();
		this.#byFolder.clear();
	}
};
// src/settings/dsh-home.ts
/** `DSH_HOME`, read as DSH reads it. */
function dshHome() {
	const given = process.env.DSH_HOME?.trim();
	return given ? resolve(given.replace(/^~(?=$|[/\\])/, homedir)) : join(homedir(), ".dsh");
}
// src/hosts/agents/transcripts/use.ts
const reader = async (caller, store, hurried) => {
	if (AGENT_NAMES.some((agent) => isConnected(caller.home, agent) || store.records(agent).length > 0)) await (await import("./parts/read-1e6d83d3.js").then((n) => n.read_exports)).readTranscripts(caller, store, hurried);
};
/** Lets every search and briefing that uses `caches` read them. It is safe to repeat. */
const useTranscripts = (caches) => void readersOf(caches).add(reader);
// src/hosts/dsh/runtime.ts
/** What the plugin's parts share while DSH runs. */
var Runtime = class {
	ctx;
	store;
	caches;
	problems = new Problems((problem) => this.report(problem));
	/** By session id. */
	sessions = /* @__PURE__ */ new Map();
	/** Counts the host's announcements that its skills have changed. */
	skillsVersion = 0;
	/** Counts changes made through this host, which open pages should show at once. */
	changeCount = 0;
	#waiting = /* @__PURE__ */ new Set();
	#stop = new AbortController();
	#logged = /* @__PURE__ */ new Set();
	constructor(ctx, row) {
		this.ctx = ctx;
		const home = optionalService(ctx, "dshHomePath")?.("daybook") ?? join(dshHome(), "daybook");
		this.store = new SettingsStore(home, row ?? {});
		this.caches = new JournalCaches(home);
		useTranscripts(this.caches);
		ctx.effect(() => () => {
			this.#stop.abort();
			this.caches.close();
		});
	}
	get stopped() {
		return this.#stop.signal;
	}
	/** The host's loader is rooted in the profile's folder. */
	get profile() {
		return this.ctx.baseUrl ? basename(fileURLToPath(this.ctx.baseUrl)) : "web";
	}
	changed() {
		this.changeCount++;
		for (const wake of this.#waiting) wake();
	}
	/** Ends at the next change, after `ms`, or when `signal` aborts. */
	async nextChange(ms, signal) {
		const woken = new AbortController();
		const wake = () => woken.abort();
		this.#waiting.add(wake);
		await setTimeout(ms, void 0, { signal: AbortSignal.any([signal, woken.signal]) }).catch(() => {});
		this.#waiting.delete(wake);
	}
	/** Into the host's log, once. */
	report({ en }) {
		if (this.#logged.has(en)) return;
		if (this.#logged.size > 100) this.#logged.clear();
		this.#logged.add(en);
		console.error(`daybook: ${en}`);
	}
	remember(facts) {
		return this.problems.attemptAsync("settings", () => this.store.remember(facts));
	}
	caller(cwd, browserZone) {
		return {
			...callerIn(this.store, this.caches, cwd, Date.now(), browserZone),
			remote: isRemote(this.ctx, cwd)
		};
	}
	/** Our files go through `node:fs`, so the session's sandbox is ours to honour. */
	isReadOnly(session) {
		return optionalService(this.ctx, "sandboxPolicy")?.resolve({ session }).mode === "read-only";
	}
};
// src/hosts/dsh/start.ts
/** Starts Daybook in a host. The command's and the browser's code is loaded on first use, so that the host boots without it. */
function start(ctx, row) {
	const runtime = new Runtime(ctx, row);
	const { problems, store, sessions } = runtime;
	for (const problem of store.resolve().problems) runtime.report(problem);
	runtime.remember({ row: row ?? {} });
	serveAgents(runtime);
	problems.attempt("session", () => servePastSessions(runtime));
	ctx.inject(["commands"], ({ commands }) => {
		problems.attempt("command", () => commands.register({
			name: PLUGIN,
			description: store.language(store.resolve().settings) === "zh" ? "时钟、固定技能与日志" : "Clock, pinned skills and journal",
			input: { hint: "search | add | pin | unpin | clock | quiet | sync | help" },
			recordInput: false,
			async handler({ agent, rawInput }) {
				try {
					const { runCommand } = await import("./parts/command-918d8679.js");
					const session = sessions.get(agent.session.id) ?? openSession(runtime, agent, new SessionFollower(ctx, agent.session));
					const caller = () => ({
						...session.caller(),
						seesTurn: void 0
					});
					const result = await runCommand(runtime, {
						...session,
						caller
					}, rawInput);
					session.setReply(result.text);
					return result;
				} catch (error) {
					return {
						kind: "error",
						text: explain(error).en
					};
				} finally {
					runtime.changed();
				}
			}
		}));
	});
	ctx.inject(["connection"], (web) => {
		problems.attempt("browser", () => serveBrowser(web, PLUGIN, async (payload, signal) => (await import("./parts/serve-20481c0c.js")).answerBrowser(runtime, payload, signal)));
	});
}
// src/plugin.ts
/** The plugin's name in DSH. */
const name = "daybook";
/** Everything else is optional: a name that a profile lacks would leave the plugin waiting for ever. */
const inject = ["agents"];
/** DSH calls this to start the plugin. */
function apply(ctx, config) {
	try {
		start(ctx, config);
	} catch (error) {
		console.error("daybook: could not start", error);
	}
}
export { apply, inject, name };
