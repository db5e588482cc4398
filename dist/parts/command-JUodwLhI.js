import { Hn as showSync, Ln as showWrite, On as showInit, Xa as sentences, Ya as explain, Za as words, aa as objection, da as isOneOf, ei as KEPT_QUERY, er as NoJournal, fa as clip, jn as showRestore, kn as showKept, la as CLOCK_STYLES, ni as SECRET_CHOICES, qa as UserError, si as mask, t as queryJournal, ua as PIN_MODES } from "./query-TnQdgv87.js";
import { g as readLog } from "./skills-BsgTg4DQ.js";
import { t as chooseSessions } from "./consent-C4OocEmL.js";
import { a as start, i as setKept, r as record } from "./operations-DOPMHEi8.js";
import { t as PossibleSecrets } from "./screen-secrets-CXS6w70A.js";
import { n as AGENT_NAMES } from "./connections-ZTPa_-uk.js";
import { n as showQuery, t as showSessions } from "./display-BZcGdzpp.js";
import { i as showConnect } from "./display-DAI08bV0.js";
import { t as restore } from "./restore-w7nc8Xwp.js";
import { t as syncJournal } from "./sync-C-vWyV17.js";
import { a as skillCost, c as showSwitch, d as pinSkill, f as unpinSkill, i as quietStatus, l as whyOff, o as statusText, s as showEverywhere } from "./status-pTVDAViD.js";
import { n as showMigration, t as migrate } from "./migrate-BNBMuknW.js";
import { n as documentsStatus, r as removeDocuments, t as addDocuments } from "./manage-CaeB9hBV.js";
import { t as showDocuments } from "./display-RApDS8P7.js";
import { n as tallyRows } from "./session-log-CntpC_OH.js";
//#region src/hosts/dsh/verbs/documents.ts
/** `/daybook documents [add|remove <path>]`. The path is all the rest, so its spaces need no quotes. */
const documents = async ({ caller, text }) => {
	const [, action, path] = /^(add|remove)\s+(.+)$/i.exec(text) ?? [];
	if (text && !path) return void 0;
	const change = action?.toLowerCase() === "add" ? addDocuments : removeDocuments;
	return showDocuments(await (path ? change(caller, path) : documentsStatus(caller)), caller.language, "/daybook");
};
//#endregion
//#region src/hosts/dsh/verbs/sessions.ts
/** `/daybook sessions [on|off]`. */
const sessions = async ({ caller, text }) => text === "" || text === "on" || text === "off" ? showSessions(await chooseSessions(caller, text || void 0), "/daybook sessions") : void 0;
//#endregion
//#region src/hosts/dsh/verbs/connect.ts
/** `/daybook connect claude-code|codex [--remove] [--dry-run]` */
const connect = async ({ caller, text }) => {
	const typed = text.toLowerCase().split(/\s+/);
	const [name, ...others] = typed.filter((word) => word !== "--remove" && word !== "--dry-run");
	const agent = AGENT_NAMES.find((known) => known === name);
	if (!agent || others.length > 0) return void 0;
	const { connectAgent } = await import("./connect-DSsFKB_s.js");
	return showConnect(await connectAgent(caller, agent, {
		remove: typed.includes("--remove"),
		preview: typed.includes("--dry-run")
	}), caller.language);
};
//#endregion
//#region src/hosts/dsh/verbs/journal.ts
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
//#endregion
//#region src/hosts/dsh/command.ts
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
//#endregion
export { runCommand };
