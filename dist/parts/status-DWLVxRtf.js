import { V as words, m as MINUTE, s as withPins, w as estimateTokens, y as localTime, z as explain } from "./layers-CsWKy3Xl.js";
import { n as firstNotes, t as TOOLS } from "./tools-BR7vOkbm.js";
import { b as pinText, i as dateLine, o as injectLine, r as compactLine, s as stampSentence, t as findSkill } from "./skills-Cmu8YhJG.js";
import { s as showStatus } from "./display-Dr2i8N0g.js";
import { t as journalStatus } from "./status-BFkGmk3Z.js";
import { n as planSwitch } from "./plan-ZiVNp13D.js";
//#region src/pins/choose.ts
const without = (pins, name) => (pins ?? []).filter((pin) => pin.name !== name);
/** Pin everywhere, or only in `workspace`. */
function pinSkill(store, workspace, pin) {
	return store.change(workspace, ({ settings, own }) => workspace === void 0 ? { "pins.skills": withPins(settings["pins.skills"], [pin]) } : {
		"pins.skills": withPins(own["pins.skills"] ?? [], [pin]),
		"pins.without": own["pins.without"]?.filter((name) => name !== pin.name)
	});
}
/** Unpin globally, or only in `workspace`, where a global pin is left out. */
function unpinSkill(store, workspace, name) {
	return store.change(workspace, ({ settings, own }) => {
		if (workspace === void 0) return { "pins.skills": without(settings["pins.skills"], name) };
		const global = store.resolve().settings["pins.skills"].some((pin) => pin.name === name);
		return {
			"pins.skills": without(own["pins.skills"], name),
			"pins.without": global ? [...new Set([...own["pins.without"] ?? [], name])] : own["pins.without"]
		};
	});
}
/** Let `workspace` follow the global choice for this skill again. */
async function inheritPin(store, workspace, name) {
	const { own } = store.resolve(workspace);
	if (!own["pins.without"]?.includes(name) && !own["pins.skills"]?.some((pin) => pin.name === name)) return;
	await store.change(workspace, (current) => ({
		"pins.skills": without(current.own["pins.skills"], name),
		"pins.without": current.own["pins.without"]?.filter((other) => other !== name)
	}));
}
//#endregion
//#region src/clock/preview.ts
const GAP = 5 * MINUTE;
/** What a style would say now, five minutes after the previous message. The last line is the usual one. */
function previewClock(style, instant, zone, language) {
	const now = localTime(instant, zone);
	return {
		compact: [compactLine(now, language, { full: true }), compactLine(now, language, {
			full: false,
			gap: GAP
		})],
		line: [injectLine(now, language, {
			since: "message",
			ms: GAP
		})],
		stamp: [stampSentence(now, language, GAP)],
		date: [dateLine(now, language)]
	}[style];
}
//#endregion
//#region src/host/status.ts
async function skillCost(runtime, name, view) {
	try {
		const skill = await findSkill(runtime.ctx, name, view);
		return {
			missing: !skill,
			tokens: skill ? estimateTokens(pinText(skill)) : 0
		};
	} catch {
		return {
			missing: false,
			tokens: 0
		};
	}
}
const pinStatuses = (runtime, pins, view) => Promise.all(pins.map(async (pin) => ({
	...pin,
	...await skillCost(runtime, pin.name, view)
})));
/** Of the host, and of the sessions in `cwd`, or in every workspace. */
function problemsIn({ store, problems, companions }, cwd) {
	const sessions = [...companions.values()].filter((companion) => !cwd || companion.cwd === cwd);
	const all = [
		...store.resolve(cwd).problems,
		...problems.all,
		...sessions.flatMap((companion) => companion.problems.all)
	];
	return [...new Map(all.map((problem) => [problem.en, problem])).values()];
}
function mountedPredecessors({ store, profile }) {
	try {
		return planSwitch(store.dshHome, profile).found;
	} catch {
		return [];
	}
}
const OFF = words("off", "关");
function clockStatus(caller) {
	const { settings, now, language } = caller;
	const zone = caller.zone();
	if (!settings["clock.enabled"]) return OFF;
	const style = settings["clock.style"];
	const tokens = estimateTokens(previewClock(style, now, zone, language).at(-1));
	const per = style === "date" ? words("a day", "每天") : words("a message", "每条消息");
	return words(`${style}, ${zone}, about ${tokens} tokens ${per.en}`, `${style}，${zone}，${per.zh}约 ${tokens} token`);
}
async function pinsStatus({ runtime, agent }, { settings }) {
	if (!settings["pins.enabled"]) return OFF;
	const pins = await pinStatuses(runtime, settings["pins.skills"], { agent });
	if (pins.length === 0) return words("none", "无");
	return words(pins.map(({ name, mode, missing, tokens }) => `${name} (${mode}, ${missing ? "missing" : `about ${tokens} tokens`})`).join(", "), pins.map(({ name, mode, missing, tokens }) => `${name}（${mode}，${missing ? "缺失" : `约 ${tokens} token`}）`).join("、"));
}
/** What a new session here is sent with every request. */
async function journalCost(companion, caller) {
	const journal = companion.journal(caller);
	const tools = (journal.place.standing === "declined" ? TOOLS.slice(0, 1) : TOOLS).filter((tool) => caller.settings[tool.setting]).map(({ name, description, parameters }) => JSON.stringify({
		name,
		description,
		parameters
	}));
	const notes = await firstNotes(caller, journal);
	return estimateTokens([...tools, ...notes.map((note) => note.text)].join(""));
}
async function journalLine(companion, caller, problems) {
	if (!caller.settings["journal.enabled"]) return OFF;
	try {
		const status = await journalStatus(caller);
		problems.push(...status.problems);
		const tokens = await journalCost(companion, caller);
		const [{ en, zh }, quiet] = [showStatus(status), await companion.isQuiet()];
		return words(`${en}; about ${tokens} tokens a request${quiet ? "; quiet in this session" : ""}`, `${zh}；每次请求约 ${tokens} token${quiet ? "；本会话已静默" : ""}`);
	} catch (error) {
		return explain(error);
	}
}
async function statusText(companion) {
	const caller = companion.caller();
	const { settings, language, cwd } = caller;
	const say = (en, zh) => words(en, zh)[language];
	const problems = problemsIn(companion.runtime, cwd).map((problem) => problem[language]);
	const mounted = mountedPredecessors(companion.runtime).join(", ");
	if (mounted) problems.push(say(`Still installed: ${mounted}. Switch with /daybook migrate.`, `仍装有 ${mounted}。可用 /daybook migrate 切换。`));
	const lines = settings.enabled ? [
		say("Clock: ", "时钟：") + clockStatus(caller)[language],
		say("Pinned skills: ", "固定技能：") + (await pinsStatus(companion, caller))[language],
		say("Journal: ", "日志：") + (await journalLine(companion, caller, problems))[language]
	] : [];
	return [
		(settings.enabled ? say("Daybook is on.", "Daybook 已开启。") : say("Daybook is off in this workspace.", "Daybook 在此工作区已关闭。")) + (problems.length > 0 ? say(` Problems: ${problems.length}.`, `有 ${problems.length} 个问题。`) : ""),
		...lines,
		...problems.map((problem) => `! ${problem}`)
	].join("\n");
}
//#endregion
export { statusText as a, unpinSkill as c, skillCost as i, pinStatuses as n, inheritPin as o, problemsIn as r, pinSkill as s, mountedPredecessors as t };
