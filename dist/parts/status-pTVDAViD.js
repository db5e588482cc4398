import { Ga as localTime, Nn as showStatus, Va as MINUTE, Ya as explain, Za as words, kr as isQuiet, ma as estimateTokens, nr as journalFor, sa as withPins } from "./query-TnQdgv87.js";
import { _ as stampSentence, g as injectLine, m as dateLine, p as compactLine, r as firstNotes, t as TOOLS, w as pinText } from "./tools-DQ9eEKaO.js";
import { t as findSkill } from "./skills-BsgTg4DQ.js";
import { o as status } from "./operations-DOPMHEi8.js";
import { r as planSwitch } from "./plan-2L9SxQHX.js";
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
//#region src/settings/in-force.ts
const SWITCHED_OFF = {
	clock: words("The clock is off, so the agent is not told the time.", "时钟已关闭，不会告诉智能体时间。"),
	pins: words("Pinned skills are off, so none is sent.", "固定技能已关闭，不会发送。"),
	journal: words("Journals are off, so the agent neither reads nor writes one.", "日志已关闭，智能体不会读写。")
};
/** Why a feature does nothing under these settings, if that is so. */
function whyOff(feature, settings) {
	if (!settings.enabled) return words("Daybook is off, so this has no effect.", "Daybook 已关闭，此项不生效。");
	return settings[`${feature}.enabled`] ? void 0 : SWITCHED_OFF[feature];
}
/** How a switch stands in a workspace, and whether that is its own choice. */
function showSwitch({ settings, own }, key) {
	if (key !== "enabled" && settings[key] && !settings.enabled) return words("The clock stays off, because Daybook is off in this workspace.", "Daybook 在此工作区已关闭，时钟仍不生效。");
	const name = key === "enabled" ? words("Daybook", "Daybook ") : words("The clock", "时钟");
	const source = key in own ? words("whatever the global switch says", "不跟随全局开关") : words("following the global switch", "跟随全局开关");
	return words(`${name.en} is ${settings[key] ? "on" : "off"} in this workspace, ${source.en}.`, `${name.zh}在此工作区已${settings[key] ? "开启" : "关闭"}，${source.zh}。`);
}
/** What `describe` says in `cwd`, in the other workspaces where it says something else, and in the rest. */
function showEverywhere(store, cwd, describe) {
	const at = (workspace) => describe(store.resolve(workspace).settings);
	const differing = store.workspaces.filter((path) => path !== cwd && at(path).en !== at().en);
	const places = differing.length === 0 && at(cwd).en === at().en ? [[at(), words("in all workspaces", "所有工作区")]] : [
		[at(cwd), words("in this workspace", "此工作区")],
		...differing.map((path) => [at(path), words(`in ${path}`, path)]),
		[at(), words("elsewhere", "其他工作区")]
	];
	return words(places.map(([what, where]) => `${what.en} ${where.en}.`).join(" "), places.map(([what, where]) => `${where.zh}：${what.zh}。`).join(""));
}
//#endregion
//#region src/hosts/dsh/status.ts
/** Whether a skill is missing, and the tokens that pinning it costs. */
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
/** The status of each of `pins`. */
const pinStatuses = (runtime, pins, view) => Promise.all(pins.map(async (pin) => ({
	...pin,
	...await skillCost(runtime, pin.name, view)
})));
/** The problems of the host, and of the sessions in `cwd`, or in every workspace. */
function problemsIn({ store, problems, sessions }, cwd) {
	const here = [...sessions.values()].filter((session) => !cwd || session.cwd === cwd);
	const all = [
		...store.resolve(cwd).problems,
		...problems.all,
		...here.flatMap((session) => session.problems.all)
	];
	return [...new Map(all.map((problem) => [problem.en, problem])).values()];
}
/** The plugins that Daybook replaces and the profile still has. */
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
async function pinsStatus(runtime, { agent }, { settings }) {
	if (!settings["pins.enabled"]) return OFF;
	const pins = await pinStatuses(runtime, settings["pins.skills"], { agent });
	if (pins.length === 0) return words("none", "无");
	return words(pins.map(({ name, mode, missing, tokens }) => `${name} (${mode}, ${missing ? "missing" : `about ${tokens} tokens`})`).join(", "), pins.map(({ name, mode, missing, tokens }) => `${name}（${mode}，${missing ? "缺失" : `约 ${tokens} token`}）`).join("、"));
}
/** What a new session here is sent with every request. */
async function journalCost(caller) {
	const journal = journalFor(caller);
	const tools = (journal.place.consent === "declined" ? TOOLS.slice(0, 1) : TOOLS).filter((tool) => caller.settings[tool.setting]).map(({ name, description, parameters }) => JSON.stringify({
		name,
		description,
		parameters
	}));
	const notes = await firstNotes(caller, journal);
	return estimateTokens([...tools, ...notes.map((note) => note.text)].join(""));
}
async function journalLine(caller, problems) {
	if (!caller.settings["journal.enabled"]) return OFF;
	try {
		const status$1 = await status(caller);
		problems.push(...status$1.problems);
		const tokens = await journalCost(caller);
		const { en, zh } = showStatus(status$1);
		return words(`${en}; about ${tokens} tokens a request`, `${zh}；每次请求约 ${tokens} token`);
	} catch (error) {
		return explain(error);
	}
}
/** Why the session is quiet and what that does, or nothing if it is not. */
function quietStatus(quiet) {
	if (!isQuiet(quiet)) return void 0;
	const said = quiet.kind === "wish" ? quiet.sentences.map((sentence) => `“${sentence}”`).join(" ") : "";
	const cause = said ? words(`, because you said ${said}`, `，因为你说了${said}`) : words("", "");
	const order = quiet.kind === "on" ? words(" The model is told to record nothing.", "已要求模型不作记录。") : words("", "");
	return words(`This session is quiet${cause.en}: it gets no reminders and is left out of search.${order.en} /daybook quiet off ends that.`, `本会话已静默${cause.zh}：不再提醒，也不会被搜索到。${order.zh}用 /daybook quiet off 恢复。`);
}
/** The reply to a bare `/daybook`. */
async function statusText(runtime, session) {
	const caller = session.caller();
	const { settings, language, cwd } = caller;
	const say = (en, zh) => words(en, zh)[language];
	const problems = problemsIn(runtime, cwd).map((problem) => problem[language]);
	const mounted = mountedPredecessors(runtime).join(", ");
	if (mounted) problems.push(say(`Still installed: ${mounted}. Switch with /daybook migrate.`, `仍装有 ${mounted}。可用 /daybook migrate 切换。`));
	const lines = settings.enabled ? [
		say("Clock: ", "时钟：") + clockStatus(caller)[language],
		say("Pinned skills: ", "固定技能：") + (await pinsStatus(runtime, session, caller))[language],
		say("Journal: ", "日志：") + (await journalLine(caller, problems))[language]
	] : [];
	const resolved = runtime.store.resolve(cwd);
	const head = settings.enabled && !("enabled" in resolved.own) ? say("Daybook is on.", "Daybook 已开启。") : showSwitch(resolved, "enabled")[language];
	const verdict = problems.length > 0 ? say(` Problems: ${problems.length}.`, `有 ${problems.length} 个问题。`) : "";
	const quiet = quietStatus(session.quiet())?.[language] ?? [];
	return [
		head + verdict,
		...lines,
		quiet,
		...problems.map((problem) => `! ${problem}`)
	].flat().join("\n");
}
//#endregion
export { skillCost as a, showSwitch as c, pinSkill as d, unpinSkill as f, quietStatus as i, whyOff as l, pinStatuses as n, statusText as o, problemsIn as r, showEverywhere as s, mountedPredecessors as t, inheritPin as u };
