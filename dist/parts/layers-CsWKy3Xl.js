import { dirname, join } from "node:path";
import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { lstatSync, readFileSync, statSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
//#region src/shared/words.ts
const words = (en, zh) => ({
	en,
	zh
});
const languageOf = (locale) => /^zh/i.test(locale) ? "zh" : "en";
/** A failure that the caller can mend. Its message says how. */
var UserError = class extends Error {
	words;
	constructor(en, zh) {
		super(en);
		this.words = {
			en,
			zh
		};
	}
};
function explain(error) {
	if (error instanceof UserError) return error.words;
	const message = error instanceof Error ? error.message : String(error);
	return words(message, message);
}
const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
//#endregion
//#region src/shared/files.ts
/** UTF-8, or the encoding that a byte order mark names. */
const decode = (bytes) => legacyHookDecode(bytes);
/** Whether `text` is not all that `bytes` said, as when they were saved as GBK. */
const isMisread = (bytes, text) => text.includes("\0") || text.includes("�") && !isUtf8(bytes);
const errorCode = (error) => error?.code ?? "";
function readTextIfPresent(path) {
	try {
		return decode(readFileSync(path));
	} catch (error) {
		if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return void 0;
		throw error;
	}
}
/** What is at `path` itself, without following a link. */
function kindAt(path) {
	try {
		const stats = lstatSync(path, { throwIfNoEntry: false });
		return stats && (stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other");
	} catch (error) {
		if (errorCode(error) === "ENOTDIR") return void 0;
		throw error;
	}
}
/** Differs whenever the file may have changed. */
const stampOf = (stats) => stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "";
const stampAt = (path) => stampOf(statSync(path, { throwIfNoEntry: false }));
const PASSING = new Set([
	"EPERM",
	"EBUSY",
	"EACCES"
]);
/** Windows refuses a file for a moment while a scanner, an indexer or a sync client has it open. */
async function patiently(action) {
	for (let wait = 10;; wait *= 2) try {
		return await action();
	} catch (error) {
		if (wait > 640 || !PASSING.has(errorCode(error))) throw error;
		await setTimeout(wait);
	}
}
const TEMPORARY_PREFIX = ".daybook-tmp-";
/** Readers see the old content or the new, never a part, even if this process dies. */
async function replaceFile(path, content, { mode, flush = true, guard } = {}) {
	const temporary = join(dirname(path), TEMPORARY_PREFIX + randomUUID());
	await mkdir(dirname(path), { recursive: true });
	try {
		await writeFile(temporary, content, {
			mode,
			flush
		});
		await patiently(() => {
			guard?.();
			return rename(temporary, path);
		});
	} catch (error) {
		await rm(temporary, { force: true });
		throw error;
	}
}
//#endregion
//#region src/shared/text.ts
const isLowSurrogate = (text, at) => (text.charCodeAt(at) & 64512) === 56320;
/** `text.slice`, moved so that no character is cut in half. */
function sliceWhole(text, start, end = text.length) {
	return text.slice(isLowSurrogate(text, start) ? start + 1 : start, isLowSurrogate(text, end) ? end - 1 : end);
}
const clip = (text, length) => text.length <= length ? text : `${sliceWhole(text, 0, length - 1)}…`;
const oneLine = (text) => text.replace(/[\s\u0085]+/g, " ").trim();
const CJK = /[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]/g;
const countCjk = (text) => text.length - text.replace(CJK, "").length;
const PIECES = /( ?[A-Z]?[a-z]{1,8}| ?[A-Z]{1,3}|\d{1,3}|[ -~]|\s+)|([\u3000-\u9fff\uff00-\uffef])|[^]/gu;
/** Near DeepSeek's count, and more often above it; the real tokenizer would weigh several megabytes. */
function estimateTokens(text) {
	let tokens = 0;
	for (const [piece, ascii, cjk] of text.matchAll(PIECES)) tokens += ascii ? 1 : cjk ? .7 : piece.length * 1.2;
	return Math.ceil(tokens);
}
//#endregion
//#region src/shared/time.ts
const MINUTE = 6e4;
const DAY = 864e5;
const formats = /* @__PURE__ */ new Map();
function formatFor(timeZone) {
	let format = formats.get(timeZone);
	if (!format) formats.set(timeZone, format = new Intl.DateTimeFormat("en-US", {
		timeZone,
		timeZoneName: "longOffset"
	}));
	return format;
}
/** One spelling for all the names of a zone, or `undefined` if `name` is none. */
function canonicalZone(name) {
	try {
		return formatFor(name).resolvedOptions().timeZone;
	} catch {
		return;
	}
}
/** A `TZ` that the runtime does not know resolves to nothing usable. */
const processZone = () => canonicalZone(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "") ?? "UTC";
function localTime(instant, zone) {
	const [, sign = "+", hours = "00", minutes = "00"] = /GMT([+-])(\d\d):(\d\d)/.exec(formatFor(zone).format(instant)) ?? [];
	const shift = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
	const iso = new Date(instant + shift).toISOString();
	return {
		date: iso.slice(0, 10),
		time: iso.slice(11, 19),
		offset: `${sign}${hours}:${minutes}`,
		zone
	};
}
const addDays = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;
/** 0 is Sunday. */
const weekdayOf = (date) => new Date(date).getUTCDay();
/** `YYYY-MM-DD`, or `undefined` if the calendar has no such day. */
function calendarDate(year, month, day) {
	const [y, m, d] = [
		Number(year),
		Number(month),
		Number(day)
	];
	if (y < 1e3 || m < 1 || m > 12 || d < 1 || d > 28 && new Date(Date.UTC(y, m - 1, d)).getUTCDate() !== d) return;
	return `${y}-${m < 10 ? "0" : ""}${m}-${d < 10 ? "0" : ""}${d}`;
}
//#endregion
//#region src/settings/choices.ts
const LANGUAGES = [
	"auto",
	"en",
	"zh"
];
const CLOCK_STYLES = [
	"compact",
	"line",
	"stamp",
	"date"
];
const PIN_MODES = ["start-only", "each-prompt"];
const NEW_WORKSPACES = [
	"ask",
	"on",
	"off"
];
const FORMATS = ["plain", "annals"];
const REMINDERS = [
	"smart",
	"every-turn",
	"off"
];
const isOneOf = (choices, value) => choices.includes(value);
//#endregion
//#region src/settings/schema.ts
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/** One path segment that every system can create. A leading dot would allow `..`, `.git` and `.dsh`. */
const isFolderName = (name) => /^[^.\s/\\:*?"<>|~\p{Cc}][^/\\:*?"<>|~\p{Cc}]{0,99}$/u.test(name) && !/[. ]$/.test(name) && !WINDOWS_DEVICE.test(name);
const on = v.optional(v.boolean("true or false"), true);
const off = v.optional(v.boolean("true or false"), false);
const choice = (choices) => v.picklist(choices, choices.join(", "));
const ZONE = "an IANA zone such as Asia/Shanghai";
const FOLDER = "one folder name, without slashes";
const MINUTES = "a number of minutes, 1 or more";
const SKILL = "a skill name such as code-style";
const skillName = v.pipe(v.string(SKILL), v.regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, SKILL));
const pin = v.pipe(v.unknown(), v.transform((item) => typeof item === "string" ? { name: item } : item), v.object({
	name: skillName,
	mode: v.optional(choice(PIN_MODES), "start-only")
}, SKILL));
/** Every setting with its default. Each message says what the value should have been. */
const SCHEMA = v.object({
	enabled: on,
	language: v.optional(choice(LANGUAGES), "auto"),
	timeZone: v.optional(v.pipe(v.string(ZONE), v.trim(), v.check((name) => canonicalZone(name) !== void 0, ZONE))),
	"clock.enabled": on,
	"clock.subagents": on,
	"clock.style": v.optional(choice(CLOCK_STYLES), "compact"),
	"clock.refreshMinutes": v.optional(v.pipe(v.number(MINUTES), v.minValue(1, MINUTES)), 10),
	"pins.enabled": on,
	"pins.subagents": on,
	"pins.indicator": on,
	"pins.skills": v.optional(v.array(pin, "a list of skills"), []),
	"pins.without": v.optional(v.array(skillName, "a list of skill names"), []),
	"journal.enabled": on,
	"journal.subagents": off,
	"journal.newWorkspaces": v.optional(choice(NEW_WORKSPACES), "ask"),
	"journal.folder": v.optional(v.pipe(v.string(FOLDER), v.check(isFolderName, FOLDER))),
	"journal.format": v.optional(choice(FORMATS)),
	"journal.git": on,
	"journal.rules": on,
	"journal.briefing": on,
	"journal.hints": on,
	"journal.skill": on,
	"journal.tools.init": on,
	"journal.tools.write": on,
	"journal.tools.query": on,
	"journal.tools.links": on,
	"journal.reminder": v.optional(choice(REMINDERS), "smart"),
	"journal.probe": off
});
//#endregion
//#region src/settings/layers.ts
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const recordOf = (value) => isRecord(value) ? value : {};
const isKey = (key) => Object.hasOwn(SCHEMA.entries, key);
/** `{clock: {style}}` and `{'clock.style'}` mean the same. */
function flatten(raw, prefix = "") {
	return Object.fromEntries(Object.entries(raw).flatMap(([key, value]) => isRecord(value) && !isKey(prefix + key) ? Object.entries(flatten(value, `${prefix}${key}.`)) : [[prefix + key, value]]));
}
/** What is wrong with `value` as the setting `key`, if anything. */
function objection(key, value) {
	if (!isKey(key)) return words(`"${key}" is not a setting`, `没有“${key}”这项设置`);
	const expected = v.safeParse(SCHEMA.entries[key], value).issues?.[0].message;
	const shown = clip(JSON.stringify(value) ?? "", 80);
	return expected ? words(`${key} is ${shown}; use ${expected}`, `${key} 的值 ${shown} 无效，应为：${expected}`) : void 0;
}
/** A bad value, or a bad item of a list, is dropped alone and named. */
function readLayer(raw, source) {
	const layer = {
		values: {},
		problems: []
	};
	const accept = (key, value) => {
		const problem = objection(key, value);
		if (problem) layer.problems.push(words(`${source}: ${problem.en}. It is ignored.`, `${source}：${problem.zh}。已忽略。`));
		return !problem;
	};
	if (!isRecord(raw)) {
		if (raw != null) layer.problems.push(words(`${source} must be a map of settings.`, `${source} 必须是一组键值设置。`));
		return layer;
	}
	for (const [key, given] of Object.entries(flatten(raw))) {
		const value = Array.isArray(given) && /^pins\.(?:skills|without)$/.test(key) ? given.filter((item) => accept(key, [item])) : given;
		if (value != null && accept(key, value)) Object.assign(layer.values, { [key]: v.parse(SCHEMA.entries[key], value) });
	}
	return layer;
}
/** A pin of the same name keeps its place and takes the later mode. */
const withPins = (pins, more) => [...new Map([...pins, ...more].map((pin) => [pin.name, pin])).values()];
/** The last layer wins, except that a workspace's pins add to the global ones. */
function mergeLayers(row, user, workspace) {
	const global = {
		...v.parse(SCHEMA, {}),
		...row.values,
		...user.values
	};
	const merged = {
		...global,
		...workspace?.values
	};
	const inherited = global["pins.skills"].filter((pin) => !merged["pins.without"].includes(pin.name));
	return {
		...merged,
		"pins.skills": withPins(inherited, workspace?.values["pins.skills"] ?? [])
	};
}
//#endregion
export { isMisread as A, languageOf as B, countCjk as C, TEMPORARY_PREFIX as D, sliceWhole as E, stampAt as F, stampOf as I, UserError as L, patiently as M, readTextIfPresent as N, decode as O, replaceFile as P, count as R, clip as S, oneLine as T, words as V, canonicalZone as _, readLayer as a, processZone as b, isFolderName as c, PIN_MODES as d, isOneOf as f, calendarDate as g, addDays as h, objection as i, kindAt as j, errorCode as k, CLOCK_STYLES as l, MINUTE as m, isRecord as n, recordOf as o, DAY as p, mergeLayers as r, withPins as s, flatten as t, FORMATS as u, daysBetween as v, estimateTokens as w, weekdayOf as x, localTime as y, explain as z };
