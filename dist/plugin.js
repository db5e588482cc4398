import { M as readTextIfPresent, N as replaceFile, V as words, _ as canonicalZone, m as MINUTE, n as isRecord, y as localTime, z as explain } from "./parts/layers-BL4y0E4E.js";
import { a as ownFrame, i as openingNotes, r as hintNotes, t as TOOLS } from "./parts/tools-CYqTAsMF.js";
import { it as journalAt, pt as idsIn, q as placeFor } from "./parts/commits-BB13Ks1Z.js";
import { n as dshHome, r as realFolder, t as SettingsStore } from "./parts/store-AbuA5V5M.js";
import { l as isMainlyCjk } from "./parts/query-DhSa3a7Q.js";
import { t as senderOf } from "./parts/sender-CViihRuH.js";
import { _ as framedSkillName, a as findDateLine, b as pinText, c as weekdayLine, d as filesOf, f as isRemote, g as toolOutcomeOf, h as serveBrowser, i as dateLine, l as currentDirectory, n as listSkills, o as injectLine, p as optionalService, r as compactLine, s as stampSentence, t as findSkill, u as eventsOf, v as holdsSkill, x as skillFrame, y as isPinText } from "./parts/skills-CzhGmpR4.js";
import { a as toMessage, i as textOf, n as isHuman, r as noteIn, t as PLUGIN } from "./parts/messages-CBG9QXxg.js";
import { n as localNow, t as callerIn } from "./parts/caller-BacT7Msf.js";
import { t as JournalCaches } from "./parts/cache-C_ohHx9l.js";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
//#region src/session/quiet.ts
const NO_NEED = "(?:不用|不必|无需|不需要)再?";
const ADVERBS = "[就都也先请]{0,3}";
const THIS = "(?:(?:这[个次些条段轮件种点]?|本次|此次|今天)小?(?:改动|修改|事情?|问题|会话|对话|内容)?)";
const CLAUSE = String.raw`(?<=^|[\n，。！？；：,.!?;:（(]|\p{sc=Han} )\s{0,9}`;
const RECORD = "(?:记录?(?:下来|[到进在]?日志里?)?|(?:写[到进在]?|碰|动)日志里?)";
/** Anything but a word, a quote or a question mark. */
const PAUSE = String.raw`[^\p{L}\p{N}\s?？"'“”‘’「」_/-]|$`;
const CHINESE = new RegExp(`(?:${[
	`(?<![要用需]|密码|口令|账号|地址|命令|快捷键)${NO_NEED}记|(?<![分特区个识级类告性差])别[碰动]日志|(?<![避难])免记`,
	`${CLAUSE}${THIS}?${ADVERBS}(?:${NO_NEED}|不要再?|别再?)${RECORD}`,
	`(?:^|${CLAUSE}${THIS})${ADVERBS}(?:不再?${RECORD}|跳过日志)`
].join("|")})(?:这[个次些条段]|它)?[了啦吧哈哦啊呀]*(?=${PAUSE}|\\s|就[行好]|即可|谢谢)`, "u");
const ENGLISH = new RegExp(String.raw`\b(?:(?:don['’]?t|do not|no need to) (?:(?:log|record|journal) (?:any of )?this(?: (?:one|session|conversation|chat))?|` + String.raw`(?:touch|(?:log|record|write|put|add|save)(?: this| that| it| anything)? (?:to|in)) the journal)|skip the journal|` + String.raw`(?<=^|[\n.,;:(] ?|\b(?:is|this|it|stays) )off the record)` + String.raw`(?= *(?:${PAUSE}|[\r\n]|\p{sc=Han}| - | (?:and|but|because|since|please|thanks|ok)\b))`, "iu");
/** Pasted and quoted text is not the user speaking. */
const QUOTED = /```[^]*?(?:```|$)|`[^`\n]*`|^>.*$/gm;
const SPOKEN = 1e3;
function asksForQuiet(message) {
	const spoken = message.replace(QUOTED, "\"");
	const ends = spoken.length > 2 * SPOKEN ? `${spoken.slice(0, SPOKEN)}"${spoken.slice(-SPOKEN)}` : spoken;
	return CHINESE.test(ends) || ENGLISH.test(ends);
}
const flagPath = (home, session) => join(home, "quiet", encodeURIComponent(session).replaceAll(".", "%2E"));
/** `undefined` if nobody has said. */
function readQuiet(home, session) {
	const flag = readTextIfPresent(flagPath(home, session));
	return flag === void 0 ? void 0 : flag === "on";
}
const saveQuiet = (home, session, quiet) => replaceFile(flagPath(home, session), quiet ? "on" : "off", { flush: false });
/** `seen` is the key of the latest visible note of this kind. */
function quietNotes(quiet, seen) {
	if (quiet === (seen === "on")) return [];
	return [{
		kind: "quiet",
		key: quiet ? "on" : "off",
		text: ownFrame(quiet ? "Record nothing in the journal in this session, unless the user asks. If they did not mean that, /daybook quiet off ends it." : "You may record in the journal again.")
	}];
}
//#endregion
//#region src/session/work.ts
const EDITORS = new Set([
	"write",
	"edit",
	"apply_patch",
	"str_replace_editor"
]);
const SHELLS = new Set(["bash", "pwsh"]);
const START = String.raw`(?:^|[;&|(\n{]|\b(?:sudo|xargs|then|do)\s|-exec\s)\s{0,40}`;
const CHANGERS = [
	String.raw`(?:mv|cp|rm|rmdir|mkdir|touch|tee|patch|ln|truncate|unzip|rsync|del|move|copy|ren|apply_patch)(?![\w-])`,
	String.raw`(?:sed|perl)\s[^;&|\n]{0,200}?(?<=\s)(?:-[a-zA-Z]{0,4}i|--in-place)`,
	String.raw`git\s+(?:commit|apply|am|merge|rebase|revert|cherry-pick|mv|rm|restore|checkout --)(?![\w-])`,
	String.raw`(?:(?:cargo|go) fmt|ruff format|black)(?![\w-]|.{0,200}--check)`,
	String.raw`(?:npm|pnpm|yarn|bun|cargo|uv|poetry)\s+(?:add|remove|uninstall|(?:i|install)\s+(?:-\S+\s+)*[a-z@])`,
	String.raw`(?:(?:Set|Add|Clear)-Content|Out-File|(?:New|Remove|Move|Copy|Rename)-Item)\b`
].join("|");
const CHANGES = new RegExp(String.raw`${START}(?:${CHANGERS})|\s--(?:write|fix)(?![\w-])|(?<![=<>-])>{1,2}\s{0,5}(?![\s&>=]|/dev/|\$null|nul\b)`, "i");
/** A script given inline that writes a file. */
const INTERPRETER = /\b(?:python3?|node)\s+(?:-[ce]?\s|<<)/;
const SCRIPT_WRITES = /\b(?:writeFile(?:Sync)?|write_text|write_bytes)\(|\bopen\([^()\n]{1,200},\s*["'][wa]b?["']/;
const SCRATCH = /(?:>{1,2}\s*|\b(?:mkdir|rm|touch|tee)\s+(?:-\w+\s+)*)["']?(?:\/tmp\/|\$TMPDIR|\$env:TEMP)[^\s;&|]*/gi;
function commandChangesFiles(whole) {
	const command = whole.slice(0, 2e4);
	const unquoted = command.replace(SCRATCH, "").replace(/(<<-?\s*["']?(\w+)["']?.*)\n[^]*?\n\2\b/g, "$1").replace(/'[^']*'|"(?:\\.|[^"\\])*"/g, "x");
	return INTERPRETER.test(command) && SCRIPT_WRITES.test(command) || CHANGES.test(unquoted);
}
/** For a call that succeeded. */
function changesFiles(tool, { command }) {
	if (SHELLS.has(tool)) return typeof command === "string" && commandChangesFiles(command);
	return EDITORS.has(tool) && command !== "view";
}
//#endregion
//#region src/session/nudges.ts
/** Edits that are worth a request of their own. */
const REAL_WORK = 3;
/** Human messages that make a conversation long. */
const LONG_TALK = 12;
const TEXTS = {
	edits: "Files have changed. If this work holds a decision or a pitfall worth finding later, record it with annals_write before you finish.",
	talk: "If this conversation has settled something worth finding later, record it with annals_write.",
	end: "This work is not in the journal. If it is worth finding later, call annals_write now. If not, say so in a few words. Do not repeat your answer."
};
const reminder = (key) => [{
	kind: "reminder",
	key,
	text: ownFrame(TEXTS[key])
}];
/** What has happened since the last entry. The session's log is told to it in order. */
var UnrecordedWork = class {
	#turn = 0;
	#since = {
		edits: 0,
		messages: 0,
		editReminders: 0,
		talkReminders: 0
	};
	#lastTurnOf = {
		edit: -1,
		write: -1,
		reminder: -1
	};
	turnStarted() {
		this.#turn++;
	}
	userSpoke() {
		this.#since.messages++;
	}
	toolSucceeded(tool, args) {
		if (tool === "annals_write") {
			this.#since = {
				edits: 0,
				messages: 0,
				editReminders: 0,
				talkReminders: 0
			};
			this.#lastTurnOf.write = this.#turn;
		} else if (this.#lastTurnOf.write !== this.#turn && changesFiles(tool, args)) {
			this.#since.edits++;
			this.#lastTurnOf.edit = this.#turn;
		}
	}
	reminded(key) {
		this.#since[key === "talk" ? "talkReminders" : "editReminders"]++;
		this.#since.messages = 0;
		this.#lastTurnOf.reminder = this.#turn;
	}
	get #settled() {
		return this.#lastTurnOf.write === this.#turn || this.#lastTurnOf.reminder === this.#turn;
	}
	/** A line for a request that is being made anyway. */
	ridingReminder(mode) {
		const { edits, messages, editReminders, talkReminders } = this.#since;
		if (mode !== "smart" || this.#settled) return [];
		if (edits > 0 && editReminders === 0) return reminder("edits");
		return messages >= LONG_TALK * 2 ** talkReminders ? reminder("talk") : [];
	}
	/** A reminder that costs a request. Each one that is ignored doubles the wait for the next. */
	closingReminder(mode) {
		const { edits, editReminders } = this.#since;
		if (mode === "off" || this.#settled || this.#lastTurnOf.edit !== this.#turn) return [];
		const due = edits >= REAL_WORK && editReminders > 0 && this.#turn - this.#lastTurnOf.reminder >= 2 ** editReminders;
		return mode === "every-turn" || due ? reminder("end") : [];
	}
};
//#endregion
//#region src/pins/due.ts
/** The latest visible copy of each skill. */
var SeenSkills = class extends Map {
	seeText(text) {
		const name = framedSkillName(text);
		if (name === void 0) return;
		const pinned = isPinText(name, text) || this.get(name)?.standing === "pinned";
		this.set(name, {
			text,
			standing: pinned ? "pinned" : "loaded"
		});
	}
	seeNote({ key, text }) {
		const [name = "", standing] = key.split(" ");
		const copy = this.get(name);
		if (standing === void 0) this.seeText(text);
		else if (copy) this.set(name, {
			...copy,
			standing
		});
	}
};
const NOTICES = {
	pinned: "is pinned. Follow its copy above throughout.",
	unpinned: "is no longer pinned. Stop following it unless asked.",
	moved: "has changed. Follow the system prompt, not its copy above."
};
const notice = (name, standing) => ({
	kind: "pin",
	key: `${name} ${standing}`,
	text: `<pinned>The skill "${name}" ${NOTICES[standing]}</pinned>`
});
function noteFor({ name, skill, inSystemPrompt }, copy) {
	if (!skill) return [];
	if (copy && holdsSkill(copy.text, skill)) return copy.standing === "pinned" ? [] : [notice(name, "pinned")];
	if (!inSystemPrompt) return [{
		kind: "pin",
		key: name,
		text: pinText(skill)
	}];
	return copy && copy.standing !== "moved" ? [notice(name, "moved")] : [];
}
function pinNotes(pins, seen) {
	return [...[...seen].filter(([name, copy]) => copy.standing === "pinned" && !pins.some((pin) => pin.name === name)).map(([name]) => notice(name, "unpinned")), ...pins.flatMap((pin) => noteFor(pin, seen.get(pin.name)))];
}
const HOST_READING = /(\d{4}-\d\d-\d\d)T[\d:.]+([+-]\d\d:\d\d|Z)\[(.+?)\]/;
const SPEAKERS = new Set([
	"user",
	"model",
	"tool"
]);
var Visible = class Visible {
	/** The latest key of each kind of note. A clock note without a key leaves the one before in force. */
	notes = /* @__PURE__ */ new Map();
	skills = new SeenSkills();
	ids = /* @__PURE__ */ new Set();
	dateLine;
	hostReading;
	#read = 0;
	#lastId;
	#generation;
	/** This view brought up to date, or a new one. `entering` is the step's batch, which the session does not hold yet. */
	updated(session, entering) {
		const held = session.deriveMessages();
		const at = (index) => held[index] ?? entering[index - held.length];
		const generation = session.surface.replaceGeneration;
		const view = generation === this.#generation && at(this.#read - 1)?.id === this.#lastId ? this : new Visible();
		for (let message; message = at(view.#read); view.#read++) view.#see(message);
		view.#generation = generation;
		return view;
	}
	#see(message) {
		this.#lastId = message.id;
		const sender = senderOf(message);
		if (message.role === "system") return;
		const text = textOf(message.content);
		if (text.includes("#")) for (const id of idsIn(text)) this.ids.add(id);
		const note = noteIn(message);
		if (note && (note.key || note.kind !== "clock")) this.notes.set(note.kind, note.key);
		if (note?.kind === "pin") this.skills.seeNote(note);
		else if (sender === "tool" || sender === "skill-invocation") this.skills.seeText(text);
		else if (sender === "time-context") {
			const [, date, offset, zone] = HOST_READING.exec(text) ?? [];
			this.hostReading = date ? {
				date,
				offset: offset === "Z" ? "+00:00" : offset,
				zone
			} : void 0;
		} else if (!SPEAKERS.has(sender)) this.dateLine = findDateLine(text) ?? this.dateLine;
	}
};
//#endregion
//#region src/hosts/dsh/history.ts
/** The shell tools report these in their text, not as errors. */
const SHELL_FAILED = /^\[(?:(?:Command finished with )?exit code:? (?!0\])|sandbox:|timed out|killed by)/m;
const zoneOf = ({ source }) => source.clientTimeZone;
function argumentsOf(given) {
	try {
		const args = typeof given === "string" ? JSON.parse(given) : given;
		return isRecord(args) ? args : {};
	} catch {
		return {};
	}
}
var History = class {
	work = new UnrecordedWork();
	/** The kinds of note that were ever sent. */
	told = /* @__PURE__ */ new Set();
	/** Files as the model named them. */
	touched = /* @__PURE__ */ new Set();
	notesSent = 0;
	zone;
	userWritesCjk;
	humanAt;
	lastMessageAt;
	lastReadingAt;
	#arrivals = /* @__PURE__ */ new Map();
	#calls = /* @__PURE__ */ new Map();
	/** When a message that has not entered yet was sent, which for a queued one is well before its step. */
	arrivalOf(message) {
		return this.#arrivals.get(message.id);
	}
	/** Gives the tool call that the event ends, if that succeeded. */
	add(event) {
		if (event.type === "turn/start") {
			this.work.turnStarted();
			this.#calls.clear();
		} else if (event.type === "agent/inbox/spliced") for (const message of event.data.inserted.filter(isHuman)) {
			if (!this.#arrivals.has(message.id)) this.#arrivals.set(message.id, event.time);
			this.zone = zoneOf(message) ?? this.zone;
		}
		else if (event.type === "tool/call") this.#calls.set(event.data.callId, event.data);
		else if ("surfaceOp" in event && typeof event.surfaceOp === "object") return void 0;
		else if (event.type === "user/message") this.#addMessage(event.data, event.time);
		else if (event.type === "assistant/message") this.lastMessageAt = event.time;
		else return this.#addOutcome(toolOutcomeOf(event), event.time);
	}
	#addMessage(message, time) {
		const note = noteIn(message);
		if (note) this.told.add(note.kind);
		else this.lastMessageAt = time;
		if (note) this.notesSent++;
		if (note?.kind === "reminder") this.work.reminded(note.key);
		if (note?.kind === "clock" || senderOf(message) === "time-context") this.lastReadingAt = time;
		if (!isHuman(message)) return;
		this.humanAt = this.arrivalOf(message) ?? time;
		this.#arrivals.delete(message.id);
		this.userWritesCjk = isMainlyCjk(textOf(message.content));
		this.work.userSpoke();
	}
	#addOutcome(outcome, time) {
		if (!outcome) return void 0;
		this.lastMessageAt = time;
		const call = outcome.call ?? this.#calls.get(outcome.callId);
		if (!call || outcome.isError) return void 0;
		const args = argumentsOf(call.arguments);
		if (typeof args.file_path === "string") this.touched.add(args.file_path);
		if ("command" in args && SHELL_FAILED.test(textOf(outcome.content).slice(-600))) return void 0;
		this.work.toolSucceeded(call.name, args);
		return {
			name: call.name,
			args
		};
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
	hints: words("Hints", "提示"),
	reminder: words("Reminders", "提醒"),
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
//#region src/hosts/dsh/companion.ts
var Companion = class {
	runtime;
	agent;
	/** The real path that the session began in. */
	cwd;
	isSubagent;
	problems;
	/** Files that the agent has touched for the first time, and that no hint has been sought for. */
	newFiles = /* @__PURE__ */ new Set();
	visible = new Visible();
	/** What `/daybook` last answered. */
	reply;
	#history;
	#quiet;
	constructor(runtime, agent) {
		const { cwd, origin } = agent.session.header;
		this.runtime = runtime;
		this.agent = agent;
		this.cwd = realFolder(cwd ?? process.cwd());
		this.isSubagent = origin === "subagent";
		this.problems = new Problems((problem) => runtime.report(problem));
	}
	/** The log is read once, when first needed, and followed from then on. */
	get history() {
		if (!this.#history) {
			this.#history = new History();
			for (const event of eventsOf(this.agent.session)) this.#history.add(event);
		}
		return this.#history;
	}
	follow(event) {
		const call = this.#history?.add(event);
		if (!call) return;
		for (let boss = this.#delegator; boss; boss = boss.#delegator) boss.history.work.toolSucceeded(call.name, call.args);
	}
	get #delegator() {
		return this.isSubagent ? this.runtime.companions.get(this.agent.session.header.parentSession ?? "") : void 0;
	}
	noticeFiles(files) {
		const { touched } = this.history;
		for (const { path, named } of files.filter((file) => !touched.has(file.named))) {
			touched.add(named);
			this.newFiles.add(realFolder(path));
		}
	}
	/** The host shows a command's reply only once the session has a message. */
	get unseenReply() {
		return this.history.lastMessageAt === void 0 ? this.reply : void 0;
	}
	get settings() {
		const { settings, problems } = this.runtime.store.resolve(this.cwd);
		for (const problem of problems) this.runtime.report(problem);
		return settings;
	}
	/** Whether a feature's notes are for this agent. */
	wants(feature, settings) {
		return settings.enabled && settings[`${feature}.enabled`] && (!this.isSubagent || settings[`${feature}.subagents`]);
	}
	caller() {
		const { session } = this.agent;
		return {
			...this.runtime.caller(this.cwd, this.history.zone),
			session: session.id,
			readOnly: this.runtime.isReadOnly(session)
		};
	}
	/** Whatever has been decided about it. */
	journal(caller) {
		return journalAt(placeFor(caller), caller.caches);
	}
	/** A fork or a subagent takes what its parent has chosen when it starts, and keeps that. */
	async isQuiet() {
		const { id, parentSession } = this.agent.session.header;
		const { home } = this.runtime.store;
		this.#quiet ??= readQuiet(home, id);
		if (this.#quiet === void 0 && parentSession) {
			const parent = this.runtime.companions.get(parentSession);
			const inherited = (parent && parent.#quiet) ?? readQuiet(home, parentSession) ?? false;
			if (inherited || !this.isSubagent) await this.setQuiet(inherited);
		}
		return this.#quiet ??= false;
	}
	setQuiet(quiet) {
		this.#quiet = quiet;
		return saveQuiet(this.runtime.store.home, this.agent.session.id, quiet);
	}
};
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
const clockNotes = (step) => STYLES[step.style](step, localTime(step.now, step.zone));
//#endregion
//#region src/hosts/dsh/step.ts
const FOREIGN_CLOCKS = new Set(["time-inject", "time-stamp"]);
var StepNotes = class {
	#companion;
	#prompt;
	#toolbox;
	#foreignClockTurn;
	constructor(companion, prompt, toolbox) {
		this.#companion = companion;
		this.#prompt = prompt;
		this.#toolbox = toolbox;
	}
	async before(step) {
		const companion = this.#companion;
		const { problems, agent } = companion;
		const caller = companion.caller();
		companion.visible = companion.visible.updated(agent.session, step.entering);
		return [
			problems.attempt("clock", () => this.#clock(step, caller)),
			await problems.attemptAsync("pins", async () => pinNotes(await this.#prompt.livePins(), companion.visible.skills)),
			await problems.attemptAsync("journal", () => this.#journal(step, caller))
		].flatMap((notes) => notes ?? []);
	}
	/** A reminder worth one more request, if the turn is about to end on unrecorded work. */
	async atTurnEnd() {
		const companion = this.#companion;
		const notes = companion.history.work.closingReminder(companion.settings["journal.reminder"]);
		if (notes.length === 0) return [];
		const caller = companion.caller();
		return companion.wants("journal", caller.settings) && ["enabled", "automatic"].includes(companion.journal(caller).place.consent) && this.#mayRemind(caller) && !await companion.isQuiet() ? notes : [];
	}
	#clock({ turn, step, entering }, { settings, now, zone, language }) {
		const { history, visible } = this.#companion;
		const senders = entering.map(senderOf);
		if (senders.some((sender) => FOREIGN_CLOCKS.has(sender))) this.#foreignClockTurn = turn;
		if (this.#foreignClockTurn === turn || this.#prompt.foreignDate && visible.dateLine || !this.#companion.wants("clock", settings)) return [];
		const arrivals = entering.filter(isHuman).map((message) => history.arrivalOf(message) ?? now);
		const humanTimes = [history.humanAt, ...arrivals];
		return clockNotes({
			now,
			zone: zone(),
			language,
			style: settings["clock.style"],
			refreshMinutes: settings["clock.refreshMinutes"],
			opensTurn: step === 1,
			human: arrivals.length > 0,
			humanAt: humanTimes.at(-1),
			previousHumanAt: humanTimes.at(-2),
			lastMessageAt: history.lastMessageAt,
			lastReadingAt: history.lastReadingAt,
			seenDay: visible.notes.get("clock"),
			seenDateLine: visible.dateLine,
			host: visible.hostReading && {
				...visible.hostReading,
				fresh: senders.includes("time-context")
			}
		});
	}
	async #journal({ entering }, caller) {
		const companion = this.#companion;
		const { history, visible, isSubagent, runtime, problems, newFiles } = companion;
		const said = entering.filter(isHuman).map((message) => textOf(message.content));
		if (!isSubagent && said.some(asksForQuiet)) await companion.setQuiet(true);
		const quiet = await companion.isQuiet();
		const wish = quietNotes(quiet, visible.notes.get("quiet"));
		if (!companion.wants("journal", caller.settings)) return this.#toolbox.has("annals_write") ? wish : [];
		const journal = companion.journal(caller);
		const mayAsk = optionalService(runtime.ctx, "connection") !== void 0 && !isSubagent && !quiet && !caller.readOnly && this.#toolbox.has("annals_init") && !history.told.has("consent");
		const step = {
			caller,
			journal,
			seen: visible.notes,
			seenIds: visible.ids,
			mayAsk,
			messages: said,
			userWritesCjk: history.userWritesCjk,
			newFiles
		};
		const opening = await openingNotes(step);
		if (journal.place.consent === "undecided" || journal.place.consent === "declined") return opening;
		const hints = quiet ? [] : await problems.attemptAsync("hints", () => hintNotes(step, opening));
		const reminder = !quiet && this.#mayRemind(caller) ? history.work.ridingReminder(caller.settings["journal.reminder"]) : [];
		return [
			...opening,
			...wish,
			...hints ?? [],
			...reminder
		];
	}
	#mayRemind({ readOnly }) {
		return !readOnly && this.#toolbox.has("annals_write") && !this.#toolbox.shared;
	}
};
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
var PromptParts = class {
	/** Whether dsh-date-wrapper is still mounted. */
	foreignDate = false;
	#companion;
	#pins = [];
	#keepsSections;
	constructor(companion) {
		this.#companion = companion;
	}
	/** Both places exist from the start, empty: later hosts keep what a section last said unless it stays and says nothing. */
	reserve() {
		const host = optionalService(this.#companion.agent.ctx, "systemPrompt");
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
		const { settings } = this.#companion;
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
		const { runtime, agent } = this.#companion;
		if (this.#keepsSections === void 0 && this.#pins.some((pin) => pin.skill && pin.section)) {
			const { sections } = await optionalService(runtime.ctx, "systemPrompt").assemble({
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
		const companion = this.#companion;
		return companion.problems.attempt("prompt", () => {
			const { settings } = companion;
			const caller = companion.wants("clock", settings) && settings["clock.style"] === "date" && !this.foreignDate && companion.caller();
			return caller && dateLine(localNow(caller), caller.language);
		}) || "";
	}
	async #findPins(settings, { sections }) {
		const { runtime, agent, problems } = this.#companion;
		const pins = this.#companion.wants("pins", settings) ? settings["pins.skills"] : [];
		const found = await Promise.allSettled(pins.map(({ name }) => findSkill(runtime.ctx, name, { agent })));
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
var Toolbox = class {
	#companion;
	#registered = /* @__PURE__ */ new Map();
	/** Once offered, the tools stay although the user declines: taking them away would cost the prefix cache. */
	#offersAll = false;
	#dropGuide;
	#guideChecked;
	#disposed = false;
	constructor(companion) {
		this.#companion = companion;
	}
	has(name) {
		return this.#registered.has(name);
	}
	/** Whether dsh-annals, which asks and reminds by itself, still owns a name. */
	get shared() {
		return TOOLS.some(({ name }) => !this.has(name) && this.#tools?.get(name, this.#companion.agent));
	}
	/** The host lists tools before any hook of the step, so this runs between turns and after each tool. */
	sync() {
		const { settings, agent, isSubagent } = this.#companion;
		if (this.#disposed) return;
		this.#offersAll ||= TOOLS.some((tool) => isOn(tool, settings)) && (this.#wereOffered() || !this.#isDeclined());
		for (const tool of TOOLS) if (!(isOn(tool, settings) && (this.#offersAll || tool.name === "annals_init" && !isSubagent))) {
			this.#registered.get(tool.name)?.();
			this.#registered.delete(tool.name);
		} else if (!this.has(tool.name) && this.#tools && !this.#tools.get(tool.name, agent)) this.#registered.set(tool.name, this.#tools.register(this.#define(tool)));
	}
	/** Ours would hide a skill of the same name, since the agent's scope is the nearest. */
	async syncGuide() {
		const companion = this.#companion;
		const { settings, runtime, agent } = companion;
		const wanted = companion.wants("journal", settings) && settings["journal.skill"] && this.#offersAll && this.has("annals_write");
		const state = () => `${wanted} ${runtime.skillsVersion}`;
		if (this.#guideChecked === state()) return;
		this.#guideChecked = state();
		const taken = wanted && (await listSkills(runtime.ctx, currentDirectory(runtime.ctx, agent))).some((skill) => skill.name === GUIDE.name);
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
		return optionalService(this.#companion.agent.ctx, "tools");
	}
	#wereOffered() {
		const { agent, history } = this.#companion;
		return agent.session.requestHeader()?.tools?.some(({ name }) => name === "annals_write") || history.told.has("consent") || history.told.has("rules");
	}
	#isDeclined() {
		const companion = this.#companion;
		return companion.problems.attempt("journal", () => companion.journal(companion.caller()).place.consent) === "declined";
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
				const companion = this.#companion;
				const caller = companion.caller();
				if (!isOn(tool, caller.settings)) throw new Error(`The user has switched ${name} off.`);
				if (name === "annals_init" && companion.isSubagent) throw new Error("Only the main session can ask the user about the journal.");
				const { text } = await tool.call(caller, args);
				if (name === "annals_init") companion.problems.attempt("tools", () => this.sync());
				return text;
			}
		};
	}
};
//#endregion
//#region src/hosts/dsh/agents.ts
/** A step whose claimed messages were all taken away makes no request, unless we add to it. */
function makesRequest(step, claimed, entering) {
	if (step > 1 && claimed.length === 0) return true;
	return entering.some((message) => isHuman(message) || claimed.some(({ id }) => id === message.id));
}
/** Listeners go on the agent's own context: only there do they see what the host's clock adds to the same step. */
function attach(companion) {
	const { agent, problems } = companion;
	const toolbox = new Toolbox(companion);
	const prompt = new PromptParts(companion);
	const notes = new StepNotes(companion, prompt, toolbox);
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
			if (subject !== agent || decision.kind !== "enter" || signal.aborted || !makesRequest(step, claimed, decision.messages)) return decision;
			const added = await problems.attemptAsync("session", () => notes.before({
				turn,
				step,
				entering: decision.messages
			}));
			return added?.length ? {
				...decision,
				messages: [...decision.messages, ...added.map((note) => toMessage(note, agent.session))]
			} : decision;
		}, { prepend: true }),
		agent.ctx.on("agent/turn-stopping", ({ agent: subject, signal }) => problems.attemptAsync("reminder", async () => {
			for (const note of subject === agent && !signal.aborted ? await notes.atTurnEnd() : []) agent.steer(toMessage(note, agent.session));
		})),
		agent.ctx.on("tools/result", (exec, result) => {
			if (exec.agent !== agent) return;
			syncTools();
			problems.attempt("files", () => companion.noticeFiles(filesOf(exec, result)));
		})
	];
	syncTools();
	if (agent.session.header.parentSession) problems.attemptAsync("journal", () => companion.isQuiet());
	return () => disposers.forEach((dispose) => dispose());
}
function serveAgents(runtime) {
	const { ctx, companions, problems } = runtime;
	const detachers = /* @__PURE__ */ new Map();
	const serve = (agent) => problems.attempt("session", () => {
		if (detachers.has(agent)) return;
		const companion = new Companion(runtime, agent);
		companions.set(agent.session.id, companion);
		detachers.set(agent, attach(companion));
	});
	const release = (agent) => {
		problems.attempt("session", () => detachers.get(agent)?.());
		detachers.delete(agent);
		if (companions.get(agent.session.id)?.agent === agent) companions.delete(agent.session.id);
	};
	ctx.on("agent/created", ({ agent }) => serve(agent));
	ctx.on("agent/disposed", ({ agent }) => release(agent));
	ctx.on("skills/change", () => void runtime.skillsVersion++);
	ctx.on("session/event", (session, event) => {
		const companion = companions.get(session.id);
		companion?.problems.attempt("log", () => {
			companion.follow(event);
			const timeZone = event.type === "agent/inbox/spliced" && event.data.inserted.map(zoneOf).findLast(Boolean);
			if (timeZone) runtime.remember({ timeZone });
		});
	});
	ctx.effect(() => () => detachers.forEach((_, agent) => release(agent)));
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
	companions = /* @__PURE__ */ new Map();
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
/** The command's and the browser's code is loaded on first use, so that the host boots without it. */
function start(ctx, row) {
	const runtime = new Runtime(ctx, row);
	const { problems, store, companions } = runtime;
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
					const { runCommand } = await import("./parts/command-DSy4K2za.js");
					const companion = companions.get(agent.session.id) ?? new Companion(runtime, agent);
					const result = await runCommand(companion, rawInput);
					companion.reply = result.text;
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
		problems.attempt("browser", () => serveBrowser(web, PLUGIN, async (payload, signal) => (await import("./parts/serve-0RjS_bqr.js")).answerBrowser(runtime, payload, signal)));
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
