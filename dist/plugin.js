import { c as explain, u as words } from "./parts/text-CGKy-DHo.js";
import { Z as MINUTE, _ as recordOf, et as canonicalZone, nt as localTime } from "./parts/files-DbBrtBo6.js";
import { n as dshHome, r as realFolder, t as SettingsStore } from "./parts/store-KnhQvZgn.js";
import { j as placeFor, nt as journalAt } from "./parts/lost-3gjKrJFe.js";
import { _ as stampSentence, a as openingNotes, b as closingNudge, f as pinText, g as injectLine, h as dateLine, i as hintNotes, l as pinNotes, m as compactLine, n as currentAlert, o as NEW_SESSION, p as skillFrame, s as stateAfter, t as TOOLS, v as weekdayLine, x as ridingNudge } from "./parts/tools-DdTpqK1Y.js";
import { t as senderOf } from "./parts/sender-CYvkr_rM.js";
import { _ as readLog, a as isQuiet, b as toolOutcomeOf, c as readQuiet, d as filesOf, f as isRemote, h as optionalService, i as inheritedQuiet, l as saveQuiet, m as logInMemory, n as listSkills, o as quietAfter, p as isToolTaken, r as NOT_QUIET, s as quietNotes, t as findSkill, u as currentDirectory, v as serveBrowser } from "./parts/skills-Cqres-A0.js";
import { a as toMessage, i as textOf, n as noteIn, o as zoneOf, r as promptIn, t as PLUGIN } from "./parts/messages-hYLNw6bB.js";
import { v as callerIn, y as localNow } from "./parts/date-phrases-Da7jFEox.js";
import { t as JournalCaches } from "./parts/cache-D1MXECb8.js";
const { basename, join } = process.getBuiltinModule("node:path");
const { setTimeout } = process.getBuiltinModule("node:timers/promises");
const { fileURLToPath } = process.getBuiltinModule("node:url");
//#region src/session/work.ts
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
//#endregion
//#region src/hosts/dsh/log-events.ts
/** The sender of the host's own clock readings. */
const HOST_CLOCK = "time-context";
const HOST_READING = /(\d{4}-\d\d-\d\d)T[\d:.]+([+-]\d\d:\d\d|Z)\[(.+?)\]/;
const EDITORS = new Set([
	"write",
	"edit",
	"apply_patch",
	"str_replace_editor"
]);
const SHELLS = new Set(["bash", "pwsh"]);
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
function workOf(tool, args, { content }) {
	if (tool === "annals_write") return [{ type: "recorded" }];
	if (SHELLS.has(tool)) return SHELL_FAILED.test(textOf(content).slice(-600)) ? [] : commandWork(firstText(args.command));
	if (!EDITORS.has(tool) || args.command === "view") return [];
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
		const work = workOf(call.name, args, outcome);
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
//#endregion
//#region src/hosts/dsh/follower.ts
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
//#endregion
//#region src/hosts/dsh/problems.ts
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
//#endregion
//#region src/hosts/dsh/open-session.ts
/** Opens the session of `agent`. A fork or a subagent takes its parent's quiet now, and keeps that. */
function openSession(runtime, agent, follower) {
	const { id, cwd: given, origin, parentSession } = agent.session.header;
	const { store } = runtime;
	const cwd = realFolder(given ?? process.cwd());
	let quiet;
	let reply;
	const session = {
		agent,
		cwd,
		isSubagent: origin === "subagent",
		problems: new Problems((problem) => runtime.report(problem)),
		settings() {
			const { settings, problems } = store.resolve(cwd);
			for (const problem of problems) runtime.report(problem);
			return settings;
		},
		caller: () => ({
			...runtime.caller(cwd, follower.zone),
			session: id,
			readOnly: runtime.isReadOnly(agent.session)
		}),
		quiet: () => quiet ??= readQuiet(store.home, id) ?? NOT_QUIET,
		setQuiet: (decision) => saveQuiet(store.home, id, quiet = decision),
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
//#endregion
//#region src/clock/readings.ts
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
/** The reading that this step needs, if any. */
const clockNotes = (step) => STYLES[step.style](step, localTime(step.now, step.zone));
//#endregion
//#region src/session/step.ts
/** Whether a feature is on for a main session, or for a subagent. */
const isFeatureOn = (feature, settings, isSubagent) => settings.enabled && settings[`${feature}.enabled`] && (!isSubagent || settings[`${feature}.subagents`]);
const journalOf = (caller) => journalAt(placeFor(caller), caller.caches);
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
async function journalNotes(state, step) {
	const { caller, quiet, isSubagent } = step;
	const privacy = quietNotes(quiet, state.visible);
	if (!isFeatureOn("journal", caller.settings, isSubagent)) return { notes: step.canWrite ? privacy : [] };
	const messages = step.prompts.map((prompt) => prompt.text);
	const journalStep = {
		caller,
		journal: journalOf(caller),
		state,
		messages
	};
	const mayAsk = step.canAsk && !isSubagent && !caller.readOnly && quiet.kind !== "on" && !state.past.kindsSent.consent;
	const alert = await step.attempt("alerts", () => currentAlert(caller, journalStep.journal));
	const newAlerts = alert && alert.key !== state.visible.noteKeys.alert ? [alert] : [];
	const opening = [...await openingNotes(journalStep, mayAsk && !alert), ...newAlerts];
	if (!isInUse(journalStep.journal)) return { notes: opening };
	const hints = await step.attempt("hints", () => hintNotes(journalStep, opening));
	const nudges = mayNudge(step) ? ridingNudge(state.work, caller.settings["journal.reminder"], messages) : [];
	return {
		notes: [
			...opening,
			...privacy,
			...hints?.notes ?? [],
			...nudges
		],
		postponed: hints?.postponed
	};
}
/** The notes to append to `step`, and the events of choosing them, which the adapter applies to its state. */
async function stepNotes(state, step) {
	const clock = await step.attempt("clock", () => readingNotes(state, step));
	const pins = await step.attempt("pins", async () => pinNotes(await step.pins(), state.visible.skills));
	const journal = await step.attempt("journal", () => journalNotes(state, step));
	return {
		notes: [
			clock,
			pins,
			journal?.notes
		].flatMap((notes) => notes ?? []),
		events: journal?.postponed ? [] : [{
			type: "files-looked-up",
			paths: [...state.past.newFiles]
		}]
	};
}
/** The nudge, if any, that is worth one more request before the turn ends. */
function turnEndNotes({ work }, recipient) {
	const { caller, isSubagent } = recipient;
	if (!mayNudge(recipient) || !isFeatureOn("journal", caller.settings, isSubagent)) return [];
	const notes = closingNudge(work, caller.settings["journal.reminder"]);
	return notes.length > 0 && isInUse(journalOf(caller)) ? notes : [];
}
//#endregion
//#region src/hosts/dsh/step.ts
const PREDECESSOR_CLOCKS = new Set(["time-inject", "time-stamp"]);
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
	async function hearWishes(messages) {
		const quiet = quietAfter(session.quiet(), messages);
		if (quiet !== session.quiet()) await session.setQuiet(quiet);
	}
	return {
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
			if (!isSubagent) await problems.attemptAsync("saveQuiet", () => hearWishes(prompts.map(({ text }) => text)));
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
		atTurnEnd: () => turnEndNotes(follower.state, recipient())
	};
}
//#endregion
//#region src/hosts/dsh/system-prompt.ts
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
//#endregion
//#region src/recall/guide.ts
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
//#endregion
//#region src/hosts/dsh/toolbox.ts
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
		return {
			name,
			description,
			parameters,
			output: {
				schema: { type: "string" },
				render: (_, text) => [{
					type: "text",
					text
				}]
			},
			isConcurrencySafe: () => !writes,
			execute: async (args) => {
				const session = this.#session;
				const caller = session.caller();
				if (!isOn(tool, caller.settings)) throw new Error(`The user has switched ${name} off.`);
				if (name === "annals_init" && session.isSubagent) throw new Error("Only the main session can ask the user about the journal.");
				const { text } = await tool.call(caller, args);
				if (name === "annals_init") session.problems.attempt("tools", () => this.sync());
				return text;
			}
		};
	}
};
//#endregion
//#region src/hosts/dsh/agents.ts
const WORK = new Set([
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
//#endregion
//#region src/hosts/dsh/runtime.ts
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
//#endregion
//#region src/hosts/dsh/start.ts
/** Starts Daybook in a host. The command's and the browser's code is loaded on first use, so that the host boots without it. */
function start(ctx, row) {
	const runtime = new Runtime(ctx, row);
	const { problems, store, sessions } = runtime;
	for (const problem of store.resolve().problems) runtime.report(problem);
	runtime.remember({ row: row ?? {} });
	serveAgents(runtime);
	ctx.inject(["commands"], ({ commands }) => {
		problems.attempt("command", () => commands.register({
			name: PLUGIN,
			description: store.language(store.resolve().settings) === "zh" ? "时钟、固定技能与日志" : "Clock, pinned skills and journal",
			input: { hint: "search | add | pin | unpin | clock | quiet | sync | help" },
			recordInput: false,
			async handler({ agent, rawInput }) {
				try {
					const { runCommand } = await import("./parts/command-D8b3nNcl.js");
					const session = sessions.get(agent.session.id) ?? openSession(runtime, agent, new SessionFollower(ctx, agent.session));
					const result = await runCommand(runtime, session, rawInput);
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
		problems.attempt("browser", () => serveBrowser(web, PLUGIN, async (payload, signal) => (await import("./parts/serve-B9tv-B2y.js")).answerBrowser(runtime, payload, signal)));
	});
}
//#endregion
//#region src/plugin.ts
const name = "daybook";
/** Everything else is optional: a name that a profile lacks would leave the plugin waiting for ever. */
const inject = ["agents"];
function apply(ctx, config) {
	try {
		start(ctx, config);
	} catch (error) {
		console.error("daybook: could not start", error);
	}
}
//#endregion
export { apply, inject, name };
