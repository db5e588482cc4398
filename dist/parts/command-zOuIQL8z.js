import { L as UserError, S as clip, V as words, d as PIN_MODES, f as isOneOf, i as objection, l as CLOCK_STYLES, z as explain } from "./layers-CsWKy3Xl.js";
import { Et as mask, f as NoJournal } from "./history-Ci0818PY.js";
import { n as queryJournal } from "./query-CmfbEF7V.js";
import { a as showInit, c as showSync, l as showWrite, o as showQuery } from "./display-Dr2i8N0g.js";
import { t as initJournal } from "./init-Dd0o2fIC.js";
import { t as writeEntry } from "./write-DSRMAwSR.js";
import { t as syncJournal } from "./sync-D24VDfVF.js";
import { a as statusText, c as unpinSkill, i as skillCost, s as pinSkill } from "./status-DWLVxRtf.js";
import { n as showMigration, t as migrate } from "./migrate-D-cuy_IW.js";
//#region src/host/command.ts
const FORMS = `/daybook
/daybook on|off
/daybook clock on|off
/daybook clock ${CLOCK_STYLES.join("|")} [--here]
/daybook pin <skill> [${PIN_MODES.join("|")}] [--here]
/daybook unpin <skill> [--here]
/daybook init
/daybook search <words>
/daybook add <text>
/daybook quiet [off]
/daybook sync [remote]
/daybook migrate [--apply]`;
const USAGE = words(`Use one of these:\n${FORMS}`, `用法：\n${FORMS}`);
const LONGEST_TITLE = 100;
const whereOf = (here) => here ? words("in this workspace", "在此工作区") : words("everywhere", "在所有工作区");
async function switchHere({ companion, caller, args }, key, on, name) {
	if (args.length > 1) return void 0;
	await companion.runtime.store.change(caller.cwd, { [key]: on });
	return words(`${name.en} is ${on ? "on" : "off"} in this workspace.`, `${name.zh}已在此工作区${on ? "开启" : "关闭"}。`);
}
async function clock(call) {
	const { companion, caller, args, here } = call;
	const [choice] = args;
	if (choice === "on" || choice === "off") return switchHere(call, "clock.enabled", choice === "on", words("The clock", "时钟"));
	if (!isOneOf(CLOCK_STYLES, choice) || args.length > 1) return void 0;
	const { store } = companion.runtime;
	await store.change(here, { "clock.style": choice });
	const own = store.resolve(caller.cwd).settings["clock.style"];
	const rest = own === choice ? words("", "") : words(` This workspace keeps its own, ${own}; add --here to change that.`, `此工作区仍用自己的 ${own}；加 --here 可更改。`);
	return words(`The clock's style is ${choice} ${whereOf(here).en}.${rest.en}`, `时钟样式已${whereOf(here).zh}设为 ${choice}。${rest.zh}`);
}
const skillNamed = (typed) => typed.replace(/^["“/]+|["”]$/g, "").toLowerCase();
async function pin({ companion: { runtime, agent }, args: [typed, mode = "start-only", extra], here }) {
	if (!typed || extra || !isOneOf(PIN_MODES, mode)) return void 0;
	const name = skillNamed(typed);
	if (objection("pins.skills", [name])) throw new UserError(`"${clip(typed, 60)}" is no skill name, which looks like code-style.`, `“${clip(typed, 60)}”不是技能名；技能名形如 code-style。`);
	await pinSkill(runtime.store, here, {
		name,
		mode
	});
	const { missing, tokens } = await skillCost(runtime, name, { agent });
	const cost = missing ? words("It is missing here, and applies once it exists.", "此处缺失该技能，出现后即生效。") : words(`About ${tokens} tokens.`, `约 ${tokens} token。`);
	const cache = mode === "each-prompt" ? words(" Open sessions may lose their prefix cache once.", "已打开的会话可能失去一次前缀缓存。") : words("", "");
	return words(`Pinned ${name} (${mode}) ${whereOf(here).en}. ${cost.en}${cache.en}`, `已${whereOf(here).zh}固定 ${name}（${mode}）。${cost.zh}${cache.zh}`);
}
async function unpin({ companion: { runtime }, caller, args: [typed, extra], here }) {
	if (!typed || extra) return void 0;
	const name = skillNamed(typed);
	const pinnedIn = (workspace) => runtime.store.resolve(workspace).settings["pins.skills"].some((known) => known.name === name);
	if (!pinnedIn() && !pinnedIn(caller.cwd)) throw new UserError(`${name} is not pinned.`, `${name} 未被固定。`);
	if (!here) await unpinSkill(runtime.store, void 0, name);
	if (pinnedIn(caller.cwd)) await unpinSkill(runtime.store, caller.cwd, name);
	return words(`Unpinned ${name} ${whereOf(here).en}.`, `已${whereOf(here).zh}取消固定 ${name}。`);
}
/** The first line is the title. A line too long for one is the body as well. */
async function add({ caller, text }) {
	if (!text) return void 0;
	const [first = "", ...rest] = text.split("\n");
	return showWrite(await writeEntry(caller, first.length > LONGEST_TITLE ? {
		title: clip(mask(first.slice(0, 5e3)), LONGEST_TITLE),
		body: text
	} : {
		title: first,
		body: rest.join("\n")
	}));
}
async function quiet({ companion, text }) {
	if (![
		"",
		"on",
		"off"
	].includes(text)) return void 0;
	await companion.setQuiet(text !== "off");
	return text === "off" ? words("Reminders and hints are back in this session.", "本会话已恢复提醒和提示。") : words("This session is quiet: no reminders or hints. /daybook quiet off ends that.", "本会话已静默：不再提醒或提示。用 /daybook quiet off 恢复。");
}
async function switchOver({ companion: { runtime }, caller, text }) {
	if (!["", "--apply"].includes(text)) return void 0;
	const migration = await migrate(runtime.store, runtime.profile, {
		...caller,
		apply: !!text
	});
	return showMigration(migration, caller.language) + (!text && migration.found.length > 0 ? "\n/daybook migrate --apply" : "");
}
const DAYBOOK = words("Daybook", "Daybook ");
/** A verb that answers nothing did not understand its arguments. */
const VERBS = new Map(Object.entries({
	status: ({ companion }) => statusText(companion),
	help: () => USAGE,
	on: (call) => call.args.length > 0 ? void 0 : switchHere(call, "enabled", true, DAYBOOK),
	off: (call) => call.args.length > 0 ? void 0 : switchHere(call, "enabled", false, DAYBOOK),
	init: async ({ caller, text }) => text ? void 0 : showInit(await initJournal(caller, true)),
	search: async ({ caller, text }) => {
		const result = await queryJournal(caller, { query: text });
		return [showQuery(result, caller.language), ...result.problems.map(({ file, message }) => `! ${file}: ${message}`)].join("\n");
	},
	sync: async ({ caller, text }) => showSync(await syncJournal(caller, text.replace(/^"(.*)"$/, "$1") || void 0)),
	migrate: switchOver,
	clock,
	pin,
	unpin,
	add,
	quiet
}));
async function runCommand(companion, input) {
	const caller = companion.caller();
	const { language, cwd } = caller;
	const [, verb = "status", text = ""] = /^(\S+)\s*(.*)$/s.exec(input.trim()) ?? [];
	const all = text.split(/\s+/, 5).filter(Boolean);
	try {
		const call = {
			companion,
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
