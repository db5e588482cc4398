import { o as recordOf, x as weekdayOf } from "./layers-CsWKy3Xl.js";
import { St as within } from "./history-Ci0818PY.js";
//#region src/pins/text.ts
const skillFrame = (name) => `<skill_content name="${name}">`;
/** The first line of a pin. A copy without it was loaded by the user or the model. */
const markOf = (name) => `${skillFrame(name)}\n<pinned>`;
const escapeMarkup = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const instructionsOf = (skill) => `<skill_instructions>\n${skill.content}\n</skill_instructions>`;
/** The skill, unchanged, in the frame that the host tells the model to follow. */
function pinText(skill) {
	return [
		`${markOf(skill.name)}The user pinned this skill. Follow it throughout, in place of any earlier copy.</pinned>`,
		...skill.base ? [`<skill_resources>Its relative paths start at ${escapeMarkup(skill.base)}</skill_resources>`] : [],
		instructionsOf(skill),
		"</skill_content>"
	].join("\n");
}
const isPinText = (name, text) => text.startsWith(markOf(name));
const holdsSkill = (text, skill) => text.includes(instructionsOf(skill));
/** The skill that `text` is a copy of, whether the host or Daybook framed it. */
const framedSkillName = (text) => /^<skill_content name="([^"]+)">/.exec(text)?.[1];
//#endregion
//#region src/host/releases.ts
/** A service that some profiles or releases lack. */
const optionalService = (ctx, name) => ctx.get(name);
/** Each log format refuses the other's shape, and an upgrade turns the first into the second. */
const pluginSource = (session, plugin, form) => ({
	...session.header.version >= 4 ? { kind: `plugin:${plugin}` } : {
		kind: "plugin",
		plugin
	},
	...form
});
function eventsOf(session) {
	const later = session;
	return later.eventAt ? Array.from({ length: session.seq }, (_, seq) => later.eventAt(seq)) : session.events;
}
/** Where the agent now works, which later hosts can move away from where the session began. */
function currentDirectory(ctx, { session }) {
	return optionalService(ctx, "workingDirectory")?.get(session) ?? session.header.cwd;
}
/** Run `use` with the scope that sees the user's skill files. Without presets, every scope does. */
async function withStandardScope(ctx, use) {
	const presets = optionalService(ctx, "agentPresets");
	if (!presets?.acquireScope) return use(await presets?.standingKeyFor("standard"));
	const lease = await presets.acquireScope("standard");
	try {
		return await use(lease.key);
	} finally {
		await lease[Symbol.asyncDispose]();
	}
}
function toolOutcomeOf(event) {
	if (event.type === "tool/result") {
		const { message } = event.data;
		const [block] = message.content;
		const { isError, content } = block?.type === "tool-result" ? block : message;
		return {
			callId: message.source.callId,
			isError: !!isError,
			content
		};
	}
	if (event.type !== "tool/code-dispatch" && event.type !== "tool/ptc-dispatch") return void 0;
	const { subCallId, isError, content, ...call } = event.data;
	return {
		callId: subCallId,
		isError,
		content,
		call
	};
}
const FILE_TOOLS = new Set([
	"read",
	"write",
	"edit",
	"str_replace_editor",
	"apply_patch"
]);
function filesOf(call, result) {
	if (result.isError || !FILE_TOOLS.has(call.name)) return [];
	const [args, value] = [recordOf(call.arguments), recordOf(result.value)];
	return [value.affectedPaths ?? value.path ?? args.path].flat().filter((path) => typeof path === "string").map((path) => ({
		path,
		named: typeof args.file_path === "string" ? args.file_path : path
	}));
}
/** A remote folder can have the same path as one on this machine. Only later hosts have such workspaces, and can tell. */
function isRemote(ctx, folder) {
	const files = optionalService(ctx, "fs");
	return !!files?.processPathFromHostPath && files.processPathFromHostPath(folder) === void 0;
}
/** Answer the browser on the host's own channel, behind its origin checks and its login. */
function serveBrowser(ctx, channel, handle) {
	const connection = optionalService(ctx, "connection");
	const answer = async (payload, signal) => ({
		ok: true,
		value: await handle(payload, signal)
	});
	if (!connection.fetch?.register) {
		connection.rpc.handle(`/${channel}`, (_, payload, signal) => answer(payload, signal), { authority: "loopback" });
		return;
	}
	connection.fetch.register({
		path: `/api/${channel}/rpc`,
		methods: ["POST"],
		requestBody: "buffered",
		async fetch(request) {
			const { rpcId, payload } = await request.json();
			return Response.json({
				type: "server-response",
				rpcId,
				result: await answer(payload, request.signal)
			});
		}
	});
}
//#endregion
//#region src/clock/styles.ts
const UNITS = [
	{
		seconds: 86400,
		en: "d",
		zh: " 天"
	},
	{
		seconds: 3600,
		en: "h",
		zh: " 小时"
	},
	{
		seconds: 60,
		en: "m",
		zh: " 分"
	},
	{
		seconds: 1,
		en: "s",
		zh: " 秒"
	}
];
/** Days, hours, minutes and seconds, with `''` for a zero. A clock that was set back gives no time at all. */
function durationParts(ms, language) {
	let rest = Math.max(0, Math.floor(ms / 1e3));
	return UNITS.map((unit) => {
		const amount = Math.floor(rest / unit.seconds);
		rest %= unit.seconds;
		return amount > 0 ? `${amount}${unit[language]}` : "";
	});
}
const twoLargest = (ms, language) => durationParts(ms, language).filter(Boolean).slice(0, 2).join(" ");
const WEEKDAYS = [
	"Sunday",
	"Monday",
	"Tuesday",
	"Wednesday",
	"Thursday",
	"Friday",
	"Saturday"
];
const weekday = ({ date }, language) => language === "zh" ? `周${"日一二三四五六"[weekdayOf(date)]}` : WEEKDAYS[weekdayOf(date)];
const framed = (text, language) => `[${language === "zh" ? "时钟" : "clock"} ${text}]`;
const weekdayLine = (now, language) => framed(weekday(now, language), language);
/** `gap` is the time since the previous human message, if this reading follows one. */
function compactLine(now, language, { full, gap }) {
	const minute = now.time.slice(0, 5);
	const time = full ? `${weekday(now, language)} ${now.date} ${minute} ${now.offset} ${now.zone}` : minute;
	if (gap === void 0) return framed(time, language);
	const elapsed = twoLargest(gap < 6e4 ? gap : gap - gap % 6e4, language) || `0${UNITS[3][language]}`;
	return framed(language === "zh" ? `${time}，距上条 ${elapsed}` : `${time}, ${elapsed} since last message`, language);
}
function injectLine(now, language, gap) {
	const stamp = `${now.date} ${now.time} ${now.offset} ${weekday(now, language)}`;
	const elapsed = gap && twoLargest(gap.ms, language);
	const reading = gap?.since === "reading";
	return language === "zh" ? `[时钟] ${stamp} · ${reading ? "距上次读数" : "距上条消息"} ${gap ? elapsed || "刚刚" : "未知"}` : `[Clock] ${stamp} · since last ${reading ? "reading" : "message"}: ${gap ? elapsed || "just now" : "unknown"}`;
}
function stampSentence(received, language, gap) {
	const stamp = `${received.date}T${received.time}${received.offset}[${received.zone}]`;
	const parts = durationParts(gap ?? 0, language);
	const elapsed = [...parts.slice(0, 3), parts[3] || `0${UNITS[3][language]}`].filter(Boolean).join(" ");
	if (language === "zh") return `【系统时钟】最新一条用户消息的接收时间：${stamp}。${gap === void 0 ? "" : `距上一条用户消息：${elapsed}。`}请以该时刻为基准理解相对时间表述（如「现在、今天、昨天、刚才」）。`;
	return `Time the user's latest message was received: ${stamp}. ${gap === void 0 ? "" : `Elapsed since the previous user message: ${elapsed}. `}Interpret relative time references (now, today, yesterday, 现在, 今天, 刚才) against this instant.`;
}
const dateLine = (now, language) => `${language === "zh" ? "当前日期：" : "Current date: "}${now.date} ${now.zone} ${weekday(now, language)}`;
/** The last `dateLine` in `text`, whoever wrote it. */
const findDateLine = (text) => text.match(/^(?:Current date: |当前日期：)\d{4}-\d\d-\d\d \S+ \S+$/gm)?.at(-1);
//#endregion
//#region src/host/skills.ts
/** A provider that never answers must not hold the user's prompt. */
const PATIENCE_MS = 5e3;
async function inTime(lookUp) {
	const answer = await within(PATIENCE_MS, lookUp.then((value) => ({ value })));
	if (!answer) throw new Error("the host did not list its skills in time");
	return answer.value;
}
function findSkill(ctx, name, { cwd: given, agent }) {
	const find = async (cwd, scope) => {
		const skill = await optionalService(ctx, "skills")?.get(name, {
			cwd,
			scope
		});
		const base = skill?.resourceBase;
		return skill && {
			name,
			content: skill.content,
			base: base?.kind === "directory" ? base.path : base?.kind === "url" ? base.url : void 0
		};
	};
	async function lookUp() {
		for (const cwd of new Set(agent ? [currentDirectory(ctx, agent), agent.session.header.cwd] : [given])) {
			const skill = (agent && await find(cwd, agent)) ?? await withStandardScope(ctx, (scope) => find(cwd, scope));
			if (skill) return skill;
		}
	}
	return inTime(lookUp());
}
function listSkills(ctx, cwd) {
	return inTime(withStandardScope(ctx, async (scope) => await optionalService(ctx, "skills")?.list({
		cwd,
		scope
	}) ?? []));
}
//#endregion
export { framedSkillName as _, findDateLine as a, pinText as b, weekdayLine as c, filesOf as d, isRemote as f, toolOutcomeOf as g, serveBrowser as h, dateLine as i, currentDirectory as l, pluginSource as m, listSkills as n, injectLine as o, optionalService as p, compactLine as r, stampSentence as s, findSkill as t, eventsOf as u, holdsSkill as v, skillFrame as x, isPinText as y };
