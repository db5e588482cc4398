import { CLOCK_STYLES, KEPT_QUERY, NoJournal, PIN_MODES, SECRET_CHOICES, UNPAINTED, UserError, clip, count, entryHead, estimateTokens, explain, isOneOf, isRecord, mask, objection, oneLine, printable, queryJournal, recordOf, sentences, showCoverage, showInit, showKept, showRestore, showSync, showWrite, words } from "./query-c9de1371.js";
import { addDocuments, documentsStatus, migrate, pinSkill, quietStatus, removeDocuments, restore, showConnect, showEverywhere, showMigration, showSwitch, skillCost, statusText, syncJournal, unpinSkill, whyOff } from "./display-a674f245.js";
import { PossibleSecrets, chooseSessions, readLog, record, senderOf, setKept, start } from "./tools-49d9fea1.js";
import { AGENT_NAMES } from "./connections-be39e1c0.js";
import "fzstd";
// src/recall/documents/display.ts
const MOST_SKIPPED = 20;
/** What is searched, skipped and worth adding. `command` is how Daybook is called here: `daybook` or `/daybook`. */
function showDocuments(status, language, command) {
	const { named, inJournal, searchable, unread, skipped, suggested, journal } = status;
	const say = (en, zh) => words(en, zh)[language];
	const row = (name, files) => say(`  ${name}: ${count(files, "file")}`, `  ${name}：${files} 个文件`);
	const amount = showCoverage({
		kind: "document",
		state: "on",
		searchable,
		unread,
		skipped
	})[language];
	const isUnset = named.length === 0 && inJournal === 0;
	const [rest, folders] = [skipped.length - MOST_SKIPPED, suggested.join(say(", ", "、"))];
	const lines = [
		isUnset ? say("No documents are searched.", "没有搜索任何文档。") : journal ? say(`Searching ${amount}:`, `正在搜索 ${amount}：`) : say(`${amount} will be searched once "${command} init" has started the journal:`, `用 ${command} init 启用日志后，将搜索 ${amount}：`),
		...named.map(({ path, files }) => row(path, files)),
		inJournal > 0 && row(say("the journal's folder", "日志文件夹"), inJournal),
		skipped.length > 0 && say("Skipped:", "已跳过："),
		...skipped.slice(0, MOST_SKIPPED).map((line) => `  ${line}`),
		rest > 0 && say(`  and ${rest} more`, `  另有 ${rest} 项`),
		folders && say(`Could be searched too: ${folders}`, `还可搜索：${folders}`),
		(isUnset || folders) && say(`To add a folder or a file: ${command} documents add PATH`, `添加文件夹或文件：${command} documents add 路径`)
	];
	return printable(lines.filter(Boolean).join("\n"));
}
// src/hosts/dsh/verbs/documents.ts
/** `/daybook documents [add|remove <path>]`. The path is all the rest, so its spaces need no quotes. */
const documents = async ({ caller, text }) => {
	const [, action, path] = /^(add|remove)\s+(.+)$/i.exec(text) ?? [];
	if (text && !path) return void 0;
	const change = action?.toLowerCase() === "add" ? addDocuments : removeDocuments;
	return showDocuments(await (path ? change(caller, path) : documentsStatus(caller)), caller.language, "/daybook");
};
// src/recall/sessions/display.ts
/** Whether past sessions are searched, for the user who typed `command`. */
function showSessions(coverage, command) {
	const [why] = coverage.skipped;
	if (coverage.state === "off" && why) return words(why, why);
	if (coverage.state === "off") return words("Past sessions are not searched here, and no passage of them is kept.", "此处不搜索过往会话，也不保留其片段。");
	if (coverage.state === "unset") return words(`Past sessions are not searched here. "${command} on" starts that.`, `此处尚未搜索过往会话。用“${command} on”即可开启。`);
	const amount = showCoverage(coverage);
	const skipped = coverage.skipped.map((line) => `\n${line}`).join("");
	return words(`This project's past sessions are searched: ${amount.en}. DSH reads its own while it is open and no turn is running.${skipped}`, `会搜索此项目的过往会话：${amount.zh}。DSH 会在运行且空闲时读取它的会话。${skipped}`);
}
// src/hosts/dsh/verbs/sessions.ts
/** `/daybook sessions [on|off]`. */
const sessions = async ({ caller, text }) => text === "" || text === "on" || text === "off" ? showSessions(await chooseSessions(caller, text || void 0), "/daybook sessions") : void 0;
// src/hosts/dsh/verbs/connect.ts
/** `/daybook connect claude-code|codex [--remove] [--dry-run]` */
const connect = async ({ caller, text }) => {
	const typed = text.toLowerCase().split(/\s+/);
	const [name, ...others] = typed.filter((word) => word !== "--remove" && word !== "--dry-run");
	const agent = AGENT_NAMES.find((known) => known === name);
	if (!agent || others.length > 0) return void 0;
	const { connectAgent } = await import("./connect-416faa4f.js").then((n) => n.connect_exports);
	const options = {
		remove: typed.includes("--remove"),
		preview: typed.includes("--dry-run")
	};
	return showConnect(await connectAgent(caller, agent, options), caller.language);
};
// src/journal/display-query.ts
function block(head, place, text, whole, paint) {
	const [where, shown] = [paint.dim(printable(place)), printable(whole ? text : oneLine(text))];
	const lines = place ? [head, where] : [head];
	return whole ? `${lines.join("\n")}\n\n${shown}`.trimEnd() : [...lines, shown].filter(Boolean).join("\n  ");
}
function hitBlock(hit, { mode, journals }, language, paint) {
	const head = entryHead(journals ? {
		...hit,
		journal: void 0
	} : hit, language, paint);
	if (mode === "list") return `${paint.dim(hit.time?.slice(0, 5) ?? "--:--")} ${head}`;
	const text = mode === "entry" ? [hit.preface, hit.body].filter(Boolean).join("\n\n") : hit.passage ?? "";
	return block(head, `${hit.file}:${hit.line}${hit.time ? `  ${hit.time}` : ""}`, text, mode === "entry", paint);
}
function excerptBlock(excerpt, { mode }, language, paint) {
	const { id, kind, title, heading, weak, agent, date, time, text } = excerpt;
	const marks = [kind === "document" ? words("document", "文档") : words("session", "会话"), ...weak ? [words("weak match", "弱匹配")] : []];
	return block(`${paint.cyan(printable(id))} ${paint.bold(printable(oneLine(title)))}${paint.yellow(` (${marks.map((mark) => mark[language]).join(", ")})`)}`, [
		heading,
		agent,
		date,
		time
	].filter(Boolean).join("  "), text, mode === "entry", paint);
}
function missOf({ mode, total, searched, coverage }) {
	if (mode !== "search" || total > 0) return words("No entries.", "没有条目。");
	const searchedIn = [words(count(searched, "entry", "entries"), `${searched} 条`), ...coverage.filter(({ state }) => state === "on").map(showCoverage)];
	return words(`No match in ${searchedIn.map((part) => part.en).join(", ")}.`, `${searchedIn.map((part) => part.zh).join("、")}中没有匹配。`);
}
/** The entries, under their journals' names if there are several, and then the excerpts. */
function showQuery(result, language, paint = UNPAINTED) {
	const { hits, excerpts, total, offset, mode, journals, coverage } = result;
	if (hits.length + excerpts.length === 0) return missOf(result)[language];
	const blocks = hits.flatMap((hit, at) => {
		const group = hit.journal !== hits[at - 1]?.journal && journals?.find(({ name }) => name === hit.journal);
		return [...group ? [`${at > 0 ? "\n" : ""}${paint.bold(printable(group.name))} ${paint.dim(`${group.shown}/${group.total}`)}`] : [], hitBlock(hit, result, language, paint)];
	});
	const rest = total - offset - hits.length;
	const remarks = (shown) => shown.map((remark) => paint.dim(remark[language]));
	return [
		...blocks,
		...remarks(rest > 0 ? [words(`${rest} more.`, `还有 ${rest} 条。`)] : []),
		...excerpts.map((excerpt) => excerptBlock(excerpt, result, language, paint)),
		...remarks(coverage.filter(({ unread }) => unread > 0).map(showCoverage))
	].join(mode === "list" ? "\n" : "\n\n");
}
// src/hosts/dsh/verbs/journal.ts
/** Their lines in the command's help. */
const JOURNAL_FORMS = `/daybook init [--empty]
/daybook search [--all] <words>
/daybook add [--personal] [--keep] [--date <day>] [--secrets mask|keep] <text>
/daybook keep [<id>] [--let-go]
/daybook restore [<id>] [--personal]
/daybook sync [remote] [--merge] [--secrets keep] [--personal]`;
const LONGEST_TITLE = 100;
/** The options at the start or the end of `text`, and the rest. Among the words of an entry, they are its words. */
function takeOptions(text, known) {
	const option = `(${known.join("|").replaceAll(" ", "[ =]")})`;
	const edge = new RegExp(String.raw`^${option}(?:\s+|$)|\s${option}$`);
	const options = [];
	let rest = text;
	for (let found; found = edge.exec(rest); rest = rest.replace(edge, "").trim()) options.push((found[1] ?? found[2]).replace("=", " "));
	return {
		options,
		rest
	};
}
const chosen = (caller, options) => ({
	...caller,
	personal: options.includes("--personal")
});
/** The first line is the title. A line too long for one is the body as well. */
async function add({ caller, text }) {
	const { options, rest: typed } = takeOptions(text, [
		"--secrets mask",
		"--secrets keep",
		"--personal",
		"--keep",
		String.raw`--date \S+`
	]);
	if (!typed) return void 0;
	const [first = "", ...rest] = typed.split("\n");
	const entry = first.length > LONGEST_TITLE ? {
		title: clip(mask(first.slice(0, 5e3)), LONGEST_TITLE),
		body: typed
	} : {
		title: first,
		body: rest.join("\n")
	};
	const date = options.find((option) => option.startsWith("--date "))?.slice(7);
	const secrets = SECRET_CHOICES.find((choice) => options.includes(`--secrets ${choice}`));
	try {
		return showWrite(await record(chosen(caller, options), {
			...entry,
			secrets,
			date,
			keep: options.includes("--keep")
		}));
	} catch (error) {
		if (!(error instanceof PossibleSecrets)) throw error;
		throw new UserError(`${error.message} Repeat with /daybook add --secrets mask, or --secrets keep.`, `${error.words.zh}请用 /daybook add --secrets mask（遮盖）或 --secrets keep（保留）重试。`);
	}
}
async function search({ caller, text }) {
	const { options, rest } = takeOptions(text, ["--all", "--personal"]);
	const result = await queryJournal(chosen(caller, options), {
		query: rest,
		scope: options.includes("--all") ? "all" : void 0
	});
	return [showQuery(result, caller.language), ...result.problems.map(({ file, message }) => `! ${file}: ${message}`)].join("\n");
}
async function sync({ caller, text }) {
	const { options, rest } = takeOptions(text, [
		"--merge",
		"--secrets keep",
		"--personal"
	]);
	const choices = {
		merge: options.includes("--merge"),
		secrets: options.includes("--secrets keep") ? "keep" : void 0
	};
	return showSync(await syncJournal(chosen(caller, options), rest.replace(/^"(.*)"$/, "$1") || void 0, choices));
}
/** Without an id, it lists the standing decisions. */
async function keep(call) {
	const { options, rest } = takeOptions(call.text, ["--let-go"]);
	if (!rest) return options.length > 0 ? void 0 : search({
		...call,
		text: KEPT_QUERY
	});
	return showKept(await setKept(call.caller, rest, options.length === 0), call.caller.language);
}
async function restoreVerb({ caller, text }) {
	const { options, rest } = takeOptions(text, ["--personal"]);
	return showRestore(await restore(chosen(caller, options), { ids: rest.split(/[\s,，]+/).filter(Boolean) }));
}
/** The journal's verbs, by name. */
const JOURNAL_VERBS = {
	init: async ({ caller, text }) => ["", "--empty"].includes(text) ? showInit(await start(caller, true, { empty: !!text })) : void 0,
	restore: restoreVerb,
	keep,
	add,
	search,
	sync
};
// src/hosts/dsh/profile/session-log.ts
/** Counts the rows of a log, and the messages in it that no person sent. */
function tallyRows(rows) {
	const result = {
		events: Object.create(null),
		injected: Object.create(null),
		unreadable: 0
	};
	for (const { type, data } of rows) {
		if (typeof type !== "string") {
			result.unreadable++;
			continue;
		}
		result.events[type] = (result.events[type] ?? 0) + 1;
		const { source, content } = recordOf(data);
		if (type !== "user/message" || !isRecord(source) || typeof source.kind !== "string" || source.kind === "user") continue;
		const text = [content].flat().map((block) => recordOf(block).text ?? "").join("");
		const tally = result.injected[senderOf({ source: {
			...source,
			kind: source.kind
		} })] ??= {
			count: 0,
			bytes: 0,
			tokens: 0
		};
		tally.count++;
		tally.bytes += Buffer.byteLength(text);
		tally.tokens += estimateTokens(text);
	}
	return result;
}
// src/hosts/dsh/command.ts
const FORMS = `/daybook
/daybook on|off
/daybook clock on|off
/daybook clock ${CLOCK_STYLES.join("|")} [--here]
/daybook pin <skill> [${PIN_MODES.join("|")}] [--here]
/daybook unpin <skill> [--here]
${JOURNAL_FORMS}
/daybook documents [add|remove <path>]
/daybook sessions [on|off]
/daybook connect claude-code|codex [--remove] [--dry-run]
/daybook quiet [off]
/daybook inspect
/daybook migrate [--apply]`;
const USAGE = words(`Use one of these:\n${FORMS}`, `用法：\n${FORMS}`);
async function switchDaybook({ runtime: { store }, caller: { cwd }, args }, on) {
	if (args.length > 0) return void 0;
	await store.switchIn(cwd, "enabled", on);
	return showSwitch(store.resolve(cwd), "enabled");
}
async function clock({ runtime: { store }, caller: { cwd }, args: [choice, extra], here }) {
	if (extra) return void 0;
	if (choice === "on" || choice === "off") {
		await store.switchIn(cwd, "clock.enabled", choice === "on");
		return showSwitch(store.resolve(cwd), "clock.enabled");
	}
	if (!isOneOf(CLOCK_STYLES, choice)) return void 0;
	await store.change(here, { "clock.style": choice });
	return sentences(showEverywhere(store, cwd, ({ "clock.style": style }) => words(`The clock's style is ${style}`, `时钟样式为 ${style}`)), whyOff("clock", store.resolve(cwd).settings));
}
const showPin = ({ runtime, caller }, name) => showEverywhere(runtime.store, caller.cwd, (settings) => {
	const mode = settings["pins.skills"].find((known) => known.name === name)?.mode;
	return mode ? words(`Pinned ${name} (${mode})`, `已固定 ${name}（${mode}）`) : words(`${name} is unpinned`, `未固定 ${name}`);
});
const skillNamed = (typed) => typed.replace(/^["“/]+|["”]$/g, "").toLowerCase();
async function pin(call) {
	const { runtime, session, caller, args, here } = call;
	const [typed, mode = "start-only", extra] = args;
	if (!typed || extra || !isOneOf(PIN_MODES, mode)) return void 0;
	const name = skillNamed(typed);
	if (objection("pins.skills", [name])) throw new UserError(`"${clip(typed, 60)}" is no skill name, which looks like code-style.`, `“${clip(typed, 60)}”不是技能名；技能名形如 code-style。`);
	await pinSkill(runtime.store, here, {
		name,
		mode
	});
	const { missing, tokens } = await skillCost(runtime, name, { agent: session.agent });
	const cost = missing ? words("It is missing here, and applies once it exists.", "此处缺失该技能，出现后即生效。") : words(`About ${tokens} tokens.`, `约 ${tokens} token。`);
	const off = whyOff("pins", runtime.store.resolve(caller.cwd).settings);
	const cache = words("Open sessions may lose their prefix cache once.", "已打开的会话可能失去一次前缀缓存。");
	return sentences(showPin(call, name), off, cost, !off && mode === "each-prompt" && cache);
}
async function unpin(call) {
	const { runtime, caller, args, here } = call;
	const [typed, extra] = args;
	if (!typed || extra) return void 0;
	const name = skillNamed(typed);
	const pinnedIn = (workspace) => runtime.store.resolve(workspace).settings["pins.skills"].some((known) => known.name === name);
	if (!pinnedIn() && !pinnedIn(caller.cwd)) throw new UserError(showPin(call, name).en, showPin(call, name).zh);
	if (!here) await unpinSkill(runtime.store, void 0, name);
	if (pinnedIn(caller.cwd)) await unpinSkill(runtime.store, caller.cwd, name);
	return showPin(call, name);
}
async function quiet({ session, text }) {
	if (![
		"",
		"on",
		"off"
	].includes(text)) return void 0;
	await session.setQuiet({ kind: text === "off" ? "off" : "on" });
	return quietStatus(session.quiet()) ?? words("This session is not quiet.", "本会话未静默。");
}
/** The host reads its own storage, so this also works where a session has no log file. */
async function inspect({ runtime, session, text }) {
	if (text) return void 0;
	const rows = await readLog(runtime.ctx, session.agent.session);
	const sources = Object.entries(tallyRows(rows).injected);
	return words([`Events: ${rows.length}`, ...sources.map(([name, { count, tokens }]) => `${name}: ${count}, about ${tokens} tokens`)].join("\n"), [`事件：${rows.length}`, ...sources.map(([name, { count, tokens }]) => `${name}：${count} 条，约 ${tokens} token`)].join("\n"));
}
async function switchOver({ runtime, caller, text }) {
	if (!["", "--apply"].includes(text)) return void 0;
	const migration = await migrate(runtime.store, runtime.profile, {
		...caller,
		apply: !!text
	});
	return showMigration(migration, caller.language) + (!text && migration.found.length > 0 ? "\n/daybook migrate --apply" : "");
}
/** A verb that answers nothing did not understand its arguments. */
const VERBS = new Map(Object.entries({
	status: ({ runtime, session }) => statusText(runtime, session),
	help: () => USAGE,
	on: (call) => switchDaybook(call, true),
	off: (call) => switchDaybook(call, false),
	...JOURNAL_VERBS,
	connect,
	sessions,
	documents,
	migrate: switchOver,
	clock,
	pin,
	unpin,
	quiet,
	inspect
}));
/** Runs what the user typed after `/daybook`. */
async function runCommand(runtime, session, input) {
	const caller = session.caller();
	const { language, cwd } = caller;
	const [, verb = "status", text = ""] = /^(\S+)\s*(.*)$/s.exec(input.trim()) ?? [];
	const all = text.split(/\s+/, 5).filter(Boolean);
	try {
		const call = {
			runtime,
			session,
			caller,
			text,
			args: all.filter((arg) => arg !== "--here"),
			here: all.includes("--here") ? cwd : void 0
		};
		const reply = await VERBS.get(verb.toLowerCase())?.(call);
		if (reply !== void 0) return {
			kind: "success",
			text: typeof reply === "string" ? reply : reply[language]
		};
		const typed = clip(mask(input.trim().slice(0, 500)), 60);
		return {
			kind: "error",
			text: words(`"${typed}" is not understood. `, `无法理解“${typed}”。`)[language] + USAGE[language]
		};
	} catch (error) {
		const advice = error instanceof NoJournal ? words(" /daybook init starts one.", "用 /daybook init 即可启用。")[language] : "";
		return {
			kind: "error",
			text: explain(error)[language] + advice
		};
	}
}
export { runCommand };
