import { $i as readTextIfPresent, $r as DIRECTIONS, Cn as entryMarks, D as coverageOf, Da as number, E as EXCERPT_SOURCES, Fa as safeParse, Ft as backUpSoon, Ga as localTime, Gt as asVanished, Ha as addDays, Ht as summaryOf, Ia as strictObject, Ja as count, K as sessionsInReach, Ka as weekdayOf, La as string, Ln as showWrite, M as deservesHint, Ma as picklist, N as readQuestion, Na as pipe, Nt as localNow, Oa as object, On as showInit, Pr as asksForPrivacy, Q as editedFiles, Qi as kindAt, Rt as backupOnOffer, Ta as minValue, Tn as showCoverage, Un as PROBE_FILE, Va as MINUTE, Vi as within, Vt as requireNotLost, W as titleOf, Wt as absentFrom, Za as words, c as WorkspaceFiles, d as nearScopes, ea as replaceFile, ei as KEPT_QUERY, er as NoJournal, fa as clip, ga as sliceWhole, ha as oneLine, ia as isRecord, ir as placeFor, j as describesError, ka as optional, kr as isQuiet, m as presentTitle, ma as estimateTokens, ni as SECRET_CHOICES, pi as ID_PATTERN, pr as requireOwnDshFolder, qa as UserError, qi as withLock, rr as openJournal, s as searchEntries, si as mask, t as queryJournal, va as boolean, w as parseForeignId, wn as printable, xa as integer, ya as description } from "./query-TnQdgv87.js";
import { n as isMainlyCjk } from "./catalog-Bbb9FqY3.js";
import { a as sessionsQuestion, c as decisionsFrame, d as ownFrame, f as shortLine, l as defused, m as titleLine, p as storedTextFrame, s as ageOf, u as indented } from "./consent-C4OocEmL.js";
import { a as start, c as everydayTerms, d as replacedBy, l as standingDecisions, r as record, s as checkNewEntry, u as unbriefedIds } from "./operations-DOPMHEi8.js";
import { t as citersOf } from "./incoming-DY7i1CTC.js";
import { t as PossibleSecrets } from "./screen-secrets-CXS6w70A.js";
import { t as allLinksOf } from "./links-Ch8t6VmC.js";
const { realpathSync, statSync } = process.getBuiltinModule("node:fs");
const { join, posix, resolve } = process.getBuiltinModule("node:path");
const { hash } = process.getBuiltinModule("node:crypto");
import { toJsonSchema } from "@valibot/to-json-schema";
//#region src/pins/text.ts
/** The tag that opens a copy of the skill. */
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
/** Whether Daybook wrote this copy. */
const isPinText = (name, text) => text.startsWith(markOf(name));
/** Whether `text` holds the skill's present instructions. */
const holdsSkill = (text, skill) => text.includes(instructionsOf(skill));
/** The skill that `text` is a copy of, whether the host or Daybook framed it. */
const framedSkillName = (text) => /^<skill_content name="([^"]+)">/.exec(text)?.[1];
//#endregion
//#region src/recall/hints/named.ts
const ENTRIES = new RegExp(String.raw`${ID_PATTERN}(?<=(personal:|\S:)?\d{4}-\d\d-\d\d#\w+)`, "g");
/** An excerpt's id without its line or turn: another passage of the same text is no news. */
const EXCERPTS = /\bdoc:.{1,300}?\.(?:md|mdx|markdown|txt)(?=:\d)|\bsession-[\da-f]{10}(?=#)/gi;
/** The entries, documents and sessions whose ids are in `text`. An id of another journal keeps a prefix. */
const namedIn = (text) => [...text.includes("#") ? Array.from(text.matchAll(ENTRIES), ([id, prefix = ""]) => prefix + id) : [], ...text.match(EXCERPTS) ?? []];
//#endregion
//#region src/session/sign-off.ts
const FOR_TODAY = String.raw`for (?:today|tonight|the (?:day|night|week(?:end)?))`;
const ENGLISH = [
	String.raw`(?:good ?)?bye|good ?night|see (?:you|ya|u)|cya|ttyl|gotta (?:go|run)|(?:have|need) to (?:go|run|leave) now`,
	String.raw`(?:signing|logging|clocking) (?:off|out)(?! of)|heading (?:out|home)|off to bed|call(?:ing)? it a (?:day|night)`,
	String.raw`(?:all|it|done|enough|stop(?:ping)?(?: here)?) ${FOR_TODAY}|that['’]?s (?:all|it) for now|that['’]?s all(?=\W*$|\W+thank)`,
	String.raw`(?:let['’]?s|we can|time to) (?:wrap (?:it |this )?up|stop here)|that['’]?s a wrap|we['’]?re done(?: here|\W*$)`,
	String.raw`(?:continue|resume|talk|pick (?:this|it) up|finish(?: this| it)?|the rest) (?:tomorrow|next week|on monday)`
].join("|");
const CHINESE = ["再[见見]|拜拜|晚安|收工|下班[了啦咯]|(?:明天|下周|下週|周一|回头|回頭|改天|下次)(?:[见見]|再[说說聊弄搞做]|再?[继繼][续續]|接[着著])", "(?:今天|今晚|先)就?(?:到[这這此]|[这這][样樣])|就到[这這][里裡儿]?吧|到此[为為]止|告一段落|我?先[走撤下睡]了|去睡[了觉覺]"].join("|");
const SIGN_OFF = new RegExp(String.raw`\b(?:${ENGLISH})(?![\w'"\x60(-])|${CHINESE}`, "i");
/** A goodbye ends its message. */
const ENDING = 80;
/** Whether the user's `message` ends the day's work. */
const signsOff = (message) => SIGN_OFF.test(message.trimEnd().slice(-ENDING));
//#endregion
//#region src/session/nudges.ts
/** Edits that add up to real work. */
const REAL_WORK = 3;
/** Messages of the user that may have settled something, and that make a conversation long. */
const SOME_TALK = 4;
const LONG_TALK = 12;
/** Hosts compact from about two thirds of the window on. */
const NEARLY_FULL = .6;
const RECORD = "a decision, a pitfall or unfinished work worth finding later, record it with annals_write";
const TEXTS = {
	commit: `You have committed. If this work holds ${RECORD}.`,
	"sign-off": `The user seems to be leaving. If this session holds ${RECORD} now.`,
	context: `The context will soon be compacted. If it holds ${RECORD} now.`,
	edits: `Files have changed. If this work holds ${RECORD} before you finish.`,
	talk: "If this conversation has settled something worth finding later, record it with annals_write.",
	end: "This work is not in the journal. If it is worth finding later, call annals_write now. If not, say so in a few words. Do not repeat your answer."
};
const NOTHING = {
	edits: {
		slight: 0,
		ordinary: 0,
		large: 0
	},
	messages: 0,
	messagesAtLastNudge: 0,
	newCommit: false,
	committed: false,
	nudges: {}
};
/** Before anything has happened. */
const NO_WORK = {
	turn: 0,
	since: NOTHING,
	contextNearlyFull: false
};
const hasEdits = ({ edits }) => edits.slight + edits.ordinary + edits.large > 0;
/** The unrecorded work after `event`. What follows an entry in the same turn counts as recorded. */
function workAfter(work, event) {
	const { turn, since } = work;
	const changed = (change) => work.entryTurn === turn ? work : {
		...work,
		changeTurn: turn,
		since: {
			...since,
			...change
		}
	};
	switch (event.type) {
		case "turn-started": return {
			...work,
			turn: turn + 1
		};
		case "user-spoke": return {
			...work,
			since: {
				...since,
				messages: since.messages + 1
			}
		};
		case "recorded": return {
			...work,
			entryTurn: turn,
			since: NOTHING
		};
		case "edited": return changed({ edits: {
			...since.edits,
			[event.size]: since.edits[event.size] + 1
		} });
		case "committed":
			if (work.entryTurn !== void 0 && !hasEdits(since)) return work;
			return changed({
				newCommit: true,
				committed: true
			});
		case "context-measured": return event.share >= NEARLY_FULL ? {
			...work,
			contextNearlyFull: true
		} : {
			...work,
			contextNearlyFull: false,
			since: {
				...since,
				nudges: {
					...since.nudges,
					context: 0
				}
			}
		};
		case "note-sent": {
			const { kind, key } = event.note;
			if (kind !== "nudge") return work;
			const nudges = {
				...since.nudges,
				[key]: (since.nudges[key] ?? 0) + 1
			};
			const after = {
				...since,
				nudges,
				newCommit: false,
				messagesAtLastNudge: since.messages
			};
			return {
				...work,
				nudgeTurn: turn,
				lastNudge: key,
				since: after
			};
		}
		default: return work;
	}
}
const nudge = (key) => key ? [{
	kind: "nudge",
	key,
	text: ownFrame(TEXTS[key])
}] : [];
const editNudges = ({ nudges }) => (nudges.edits ?? 0) + (nudges.end ?? 0);
function ridingOccasion(work, mode, messages) {
	const { since, turn } = work;
	if (mode === "off" || work.entryTurn === turn) return void 0;
	const thisTurn = work.nudgeTurn === turn ? work.lastNudge : void 0;
	if (hasEdits(since) || since.committed || since.messages >= SOME_TALK) {
		if (thisTurn !== "sign-off" && messages.some(signsOff)) return "sign-off";
		if (work.contextNearlyFull && !since.nudges.context) return "context";
	}
	if (mode !== "smart") return void 0;
	if (since.newCommit && thisTurn !== "commit") return "commit";
	if (thisTurn) return void 0;
	if ((since.edits.large > 0 || since.edits.ordinary >= REAL_WORK) && editNudges(since) === 0) return "edits";
	return since.messages - since.messagesAtLastNudge >= LONG_TALK * 2 ** (since.nudges.talk ?? 0) ? "talk" : void 0;
}
/** The nudge, if any, for a request that is being made anyway. `messages` are what the user says in it. */
const ridingNudge = (work, mode, messages) => nudge(ridingOccasion(work, mode, messages));
/** Whether this turn changed files. No other turn ends with a nudge. */
const turnChangedFiles = ({ turn, changeTurn }) => changeTurn === turn;
/** The nudge, if any, that is worth a request of its own as a turn ends. Each ignored one doubles the wait for the next. */
function closingNudge(work, mode) {
	const { since, turn, nudgeTurn = 0 } = work;
	if (mode === "off" || !turnChangedFiles(work) || work.entryTurn === turn || work.nudgeTurn === turn) return [];
	const ignored = editNudges(since);
	const due = since.edits.ordinary + since.edits.large >= REAL_WORK && ignored > 0 && turn - nudgeTurn >= 2 ** ignored;
	return nudge(mode === "every-turn" || due ? "end" : void 0);
}
//#endregion
//#region src/session/string-set.ts
const WIDTH = 16;
const isLeaf = (set) => Array.isArray(set);
/** FNV-1a, started differently at each depth so that members which share a slot part later. */
function slotOf(member, depth) {
	let hash = 2166136261 + depth;
	for (let at = 0; at < member.length; at++) hash = Math.imul(hash ^ member.charCodeAt(at), 16777619);
	return (hash >>> 16) % WIDTH;
}
/** Whether `member` is in `set`. */
const hasMember = (set, member, depth = 0) => isLeaf(set) ? set.includes(member) : hasMember(set[slotOf(member, depth)] ?? [], member, depth + 1);
/** `set` with `member` in it. */
function withMember(set, member, depth = 0) {
	if (hasMember(set, member, depth)) return set;
	if (!isLeaf(set)) {
		const slot = slotOf(member, depth);
		return {
			...set,
			[slot]: withMember(set[slot] ?? [], member, depth + 1)
		};
	}
	const members = [...set, member];
	return members.length <= WIDTH ? members : members.reduce((all, one) => withMember(all, one, depth), {});
}
/** `set` with all of `members` in it. */
const withMembers = (set, members) => members.reduce((all, one) => withMember(all, one), set);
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
/** The weekday alone, which the host's own clock leaves out. */
const weekdayLine = (now, language) => framed(weekday(now, language), language);
/** A reading in the `compact` style. `gap` is the time since the previous human message, if this reading follows one. */
function compactLine(now, language, { full, gap }) {
	const minute = now.time.slice(0, 5);
	const time = full ? `${weekday(now, language)} ${now.date} ${minute} ${now.offset} ${now.zone}` : minute;
	if (gap === void 0) return framed(time, language);
	const elapsed = twoLargest(gap < 6e4 ? gap : gap - gap % 6e4, language) || `0${UNITS[3][language]}`;
	return framed(language === "zh" ? `${time}，距上条 ${elapsed}` : `${time}, ${elapsed} since last message`, language);
}
/** A reading in the `line` style. */
function injectLine(now, language, gap) {
	const timestamp = `${now.date} ${now.time} ${now.offset} ${weekday(now, language)}`;
	const elapsed = gap && twoLargest(gap.ms, language);
	const reading = gap?.since === "reading";
	return language === "zh" ? `[时钟] ${timestamp} · ${reading ? "距上次读数" : "距上条消息"} ${gap ? elapsed || "刚刚" : "未知"}` : `[Clock] ${timestamp} · since last ${reading ? "reading" : "message"}: ${gap ? elapsed || "just now" : "unknown"}`;
}
/** A reading in the `stamp` style. */
function stampSentence(received, language, gap) {
	const timestamp = `${received.date}T${received.time}${received.offset}[${received.zone}]`;
	const parts = durationParts(gap ?? 0, language);
	const elapsed = [...parts.slice(0, 3), parts[3] || `0${UNITS[3][language]}`].filter(Boolean).join(" ");
	if (language === "zh") return `【系统时钟】最新一条用户消息的接收时间：${timestamp}。${gap === void 0 ? "" : `距上一条用户消息：${elapsed}。`}请以该时刻为基准理解相对时间表述（如「现在、今天、昨天、刚才」）。`;
	return `Time the user's latest message was received: ${timestamp}. ${gap === void 0 ? "" : `Elapsed since the previous user message: ${elapsed}. `}Interpret relative time references (now, today, yesterday, 现在, 今天, 刚才) against this instant.`;
}
/** A reading in the `date` style. */
const dateLine = (now, language) => `${language === "zh" ? "当前日期：" : "Current date: "}${now.date} ${now.zone} ${weekday(now, language)}`;
/** The last `dateLine` in `text`, whoever wrote it. */
const findDateLine = (text) => text.match(/^(?:Current date: |当前日期：)\d{4}-\d\d-\d\d \S+ \S+$/gm)?.at(-1);
//#endregion
//#region src/pins/due.ts
const copyOf = (copies, name) => copies.find((copy) => copy.name === name);
/** The visible copies once the model has seen `text`, which may be a skill. */
function copiesAfterText(copies, text) {
	const name = framedSkillName(text);
	if (name === void 0) return copies;
	const pinned = isPinText(name, text) || copyOf(copies, name)?.status === "pinned";
	return [...copies.filter((copy) => copy.name !== name), {
		name,
		text,
		status: pinned ? "pinned" : "loaded"
	}];
}
/** The visible copies once the model has seen a note of `pinNotes`. */
function copiesAfterNote(copies, { key, text }) {
	const [name, status] = key.split(" ");
	if (status === void 0) return copiesAfterText(copies, text);
	return copies.map((copy) => copy.name === name ? {
		...copy,
		status
	} : copy);
}
const NOTICES = {
	pinned: "is pinned. Follow its copy above throughout.",
	unpinned: "is no longer pinned. Stop following it unless asked.",
	moved: "has changed. Follow the system prompt, not its copy above."
};
const notice = (name, status) => ({
	kind: "pin",
	key: `${name} ${status}`,
	text: `<pinned>The skill "${name}" ${NOTICES[status]}</pinned>`
});
function noteFor({ name, skill, inSystemPrompt }, copy) {
	if (!skill) return [];
	if (copy && holdsSkill(copy.text, skill)) return copy.status === "pinned" ? [] : [notice(name, "pinned")];
	if (!inSystemPrompt) return [{
		kind: "pin",
		key: name,
		text: pinText(skill)
	}];
	return copy && copy.status !== "moved" ? [notice(name, "moved")] : [];
}
/** The notes that bring the visible `copies` in line with `pins`. */
function pinNotes(pins, copies) {
	return [...copies.filter(({ name, status }) => status === "pinned" && !pins.some((pin) => pin.name === name)).map(({ name }) => notice(name, "unpinned")), ...pins.flatMap((pin) => noteFor(pin, copyOf(copies, pin.name)))];
}
//#endregion
//#region src/session/visible.ts
/** An empty context. */
const NOTHING_VISIBLE = {
	noteKeys: {},
	skills: [],
	entryIds: [],
	wishes: []
};
function withText(visible, from, text) {
	const wish = from === "user" && asksForPrivacy(text);
	return {
		...visible,
		entryIds: withMembers(visible.entryIds, namedIn(text)),
		...wish && { wishes: withMember(visible.wishes, wish) },
		...from === "tool" && { skills: copiesAfterText(visible.skills, text) },
		...from === "plugin" && { dateLine: findDateLine(text) ?? visible.dateLine }
	};
}
/** What is visible after `event`. */
function visibleAfter(visible, event) {
	switch (event.type) {
		case "context-replaced": return NOTHING_VISIBLE;
		case "host-clock-shown": return {
			...visible,
			hostReading: event.reading
		};
		case "text-shown": return withText(visible, event.from, event.text);
		case "note-shown": {
			const { kind, key, text } = event.note;
			return {
				...withText(visible, kind === "clock" ? "plugin" : kind, text),
				...(key || kind !== "clock") && { noteKeys: {
					...visible.noteKeys,
					[kind]: key
				} },
				...kind === "pin" && { skills: copiesAfterNote(visible.skills, event.note) }
			};
		}
		default: return visible;
	}
}
//#endregion
//#region src/session/state.ts
/** The state before the first event. */
const NEW_SESSION = {
	past: {
		notesSent: 0,
		kindsSent: {},
		usedFiles: [],
		newFiles: [],
		newErrors: [],
		postponedMessages: [],
		hinted: []
	},
	work: NO_WORK,
	visible: NOTHING_VISIBLE
};
const MOST_WAITING = 6;
const latest = (texts) => [...new Set(texts)].slice(-MOST_WAITING);
function pastAfter(past, event) {
	switch (event.type) {
		case "user-spoke": return {
			...past,
			lastMessageAt: event.time,
			userSpokeAt: event.sentAt,
			userWritesCjk: isMainlyCjk(event.text)
		};
		case "other-message": return {
			...past,
			lastMessageAt: event.time
		};
		case "host-clock-spoke": return {
			...past,
			lastMessageAt: event.time,
			lastReadingAt: event.time
		};
		case "note-sent": return {
			...past,
			notesSent: past.notesSent + 1,
			kindsSent: {
				...past.kindsSent,
				[event.note.kind]: true
			},
			...event.note.kind === "clock" && { lastReadingAt: event.time },
			...event.note.kind === "hint" && { hinted: withMembers(past.hinted, namedIn(event.note.text)) }
		};
		case "file-used": {
			const { name, path } = event;
			const isNew = path && !hasMember(past.usedFiles, name) && !hasMember(past.usedFiles, path);
			return {
				...past,
				usedFiles: withMembers(past.usedFiles, [name, path ?? name]),
				...isNew && { newFiles: [...past.newFiles, path] }
			};
		}
		case "journal-checked": return {
			...past,
			checkedJournal: event.signature
		};
		case "command-failed": return {
			...past,
			newErrors: latest([...past.newErrors, ...event.errors])
		};
		case "hints-postponed": return {
			...past,
			postponedMessages: latest([...past.postponedMessages, ...event.messages])
		};
		case "hints-sought": {
			const left = (waiting) => waiting.filter((one) => !event.for.includes(one));
			const { newFiles, newErrors, postponedMessages } = past;
			return {
				...past,
				newFiles: left(newFiles),
				newErrors: left(newErrors),
				postponedMessages: left(postponedMessages)
			};
		}
		default: return past;
	}
}
/** The state after `event`. Its cost does not depend on how long the session is. */
const stateAfter = ({ past, work, visible }, event) => ({
	past: pastAfter(past, event),
	work: workAfter(work, event),
	visible: visibleAfter(visible, event)
});
/** The files, errors and messages that the next step seeks hints for. With none, a tool's result brings no hint. */
const awaitingHints = ({ past }) => [
	...past.newFiles,
	...past.newErrors,
	...past.postponedMessages
];
//#endregion
//#region src/session/quiet.ts
/** The note, if any, that brings what the model can see in line with `quiet`. */
function quietNotes(quiet, { noteKeys, wishes }) {
	const shown = noteKeys.quiet ?? "off";
	const note = (key, text) => key === shown ? [] : [{
		kind: "quiet",
		key,
		text: ownFrame(text)
	}];
	if (quiet.kind === "on") return note("on", "Record nothing in the journal in this session, unless the user asks.");
	if (quiet.kind !== "wish") return note("off", "You may record in the journal again.");
	const hidden = quiet.sentences.filter((sentence) => !hasMember(wishes, sentence));
	if (hidden.length === 0) return [];
	const quoted = hidden.map((sentence) => JSON.stringify(sentence)).join(", ");
	return note(`wish ${hash("sha1", quoted).slice(0, 8)}`, `Earlier the user said: ${quoted}. If that asks you not to record something, honour it.`);
}
//#endregion
//#region src/recall/alerts.ts
const MOST_NAMED = 5;
const RESTORE = "/daybook restore (in a shell, \"daybook restore\")";
const backedUp = /* @__PURE__ */ new WeakSet();
/** The alert that holds now, if any. Its key changes with what it says. */
async function journalAlert({ readOnly, exitsSoon }, journal) {
	const backup = await backupOnOffer(journal);
	if (backup) {
		const { entries, journalGone, root } = summaryOf(backup);
		const text = `${journalGone ? "This workspace's journal is gone" : `This project has a journal in ${root}, but not here`}. Its backup has ${count(entries, "entry", "entries")}. Tell the user once that ${RESTORE} brings it here.`;
		return {
			key: `lost ${backup.name}`,
			text: ownFrame(text)
		};
	}
	if (journal.place.consent !== "enabled") return void 0;
	const snapshot = await journal.cache.recentSnapshot();
	if (!readOnly && !exitsSoon && !backedUp.has(snapshot)) backUpSoon(journal);
	backedUp.add(snapshot);
	const vanished = asVanished(journal, await absentFrom(journal, snapshot)).filter(({ fate }) => fate !== "returned");
	if (vanished.length === 0) return void 0;
	const lines = vanished.slice(0, MOST_NAMED).map((entry) => titleLine(entry, 80) + (entry.fate === "gone" ? "" : ` (${entry.fate})`));
	const rest = vanished.length > MOST_NAMED ? [`${vanished.length - MOST_NAMED} more.`] : [];
	return {
		key: hash("md5", vanished.map(({ id }) => id).join()).slice(0, 8),
		text: `${storedTextFrame([
			"These have gone from the day files:",
			...lines,
			...rest
		])}\n${ownFrame(`Tell the user once that ${RESTORE} puts them back. Do not retype them.`)}`
	};
}
//#endregion
//#region src/recall/sessions/left-off.ts
/** The whole stays well under 120, since rare words take more than the estimate. The reply gets what the others leave. */
const TOKENS = {
	all: 102,
	title: 13,
	files: 14,
	todos: 20
};
/** A message that comes so long after the last one is no part of the work before it. */
const PAUSE = 60 * MINUTE;
const tokensOf = (text) => estimateTokens(defused(text)) + 1;
function fitted$1(text, tokens) {
	const line = oneLine(text.slice(0, 20 * tokens));
	let length = Math.min(line.length, 6 * tokens);
	while (length > 1 && tokensOf(clip(line, length)) > tokens) length -= Math.ceil(length / 16);
	return clip(line, length);
}
/** A line with as many of the items as fit, and how many more there are. */
function listLine(label, items, separator, tokens) {
	if (items.length === 0) return [];
	let shown = items.length;
	while (shown > 1 && tokensOf(items.slice(0, shown).join(separator)) > tokens) shown--;
	const more = shown < items.length ? ` (+${items.length - shown})` : "";
	return [`${label}: ${fitted$1(items.slice(0, shown).join(separator), tokens)}${more}`];
}
/** The turns up to the first pause after `time`. */
function untilPause(turns, time) {
	const next = turns.findIndex((turn, at) => at > 0 && turn.who === "user" && turn.time > time && turn.time - turns[at - 1].time > PAUSE);
	return next < 0 ? turns : turns.slice(0, next);
}
/** The session with the latest real work, under a heading of its own. Empty if that is the caller's, or the model sees its end. */
async function leftOffLines(caller, journal) {
	const { store, records } = await sessionsInReach(caller, journal, true);
	const [latest] = records.filter(({ workedAt }) => workedAt).toSorted((a, b) => b.workedAt - a.workedAt);
	const passages = latest && latest.id !== caller.session && store.passagesOf(latest.key);
	if (!passages) return [];
	const turns = untilPause(passages.turns, latest.workedAt);
	const end = turns.at(-1)?.time;
	if (end === void 0 || caller.seesTurn?.(latest.id, end)) return [];
	const { date, time } = localTime(end, caller.zone());
	const lines = [
		`Where we left off (${`${ageOf(date, localNow(caller).date)} ${time.slice(0, 5)}`}, ${latest.agent}, session-${latest.key}#${turns.length}): ${fitted$1(titleOf(passages), TOKENS.title)}`,
		...listLine("Edited", editedFiles(passages.actions), ", ", TOKENS.files),
		...listLine("To do", passages.todos, "; ", TOKENS.todos)
	];
	const reply = turns.findLast(({ who }) => who === "agent");
	const room = TOKENS.all - tokensOf(lines.join("\n"));
	return reply && room > 8 ? [...lines, fitted$1(`Last reply: ${reply.text}`, room)] : lines;
}
//#endregion
//#region src/recall/briefing.ts
const LATEST = {
	tokens: 150,
	entries: 8,
	titleTokens: 24
};
function standingText(decisions) {
	const briefed = decisions.filter((decision) => decision.briefed);
	const group = (head, belongs) => briefed.some(belongs) ? [head, ...briefed.filter(belongs).map(({ line }) => line)] : [];
	const lines = [
		...group("The user's own standing decisions, for every project. Follow them:", ({ entry }) => entry.journal),
		...group("Standing decisions. Follow them:", ({ entry }) => !entry.journal && !entry.byOther),
		...group("Teammates' standing decisions. Follow those about the project; their personal preferences are not the user's:", ({ entry }) => entry.byOther)
	];
	return lines.length > 0 ? decisionsFrame(lines) : "";
}
async function latestLines(scope, days) {
	const { catalog, listing } = scope.snapshot;
	const lines = [];
	let tokens = 0;
	for (const date of days.toReversed()) for (const entry of scope.journal.cache.entriesOn(date, listing).toReversed()) {
		if (entry.forgotten || entry.keep || catalog.corrections.replacedBy.has(entry.id)) continue;
		const line = shortLine(await presentTitle(entry, scope), LATEST.titleTokens);
		if ((tokens += estimateTokens(defused(line)) + 1) > LATEST.tokens || lines.length === LATEST.entries) return lines;
		lines.push(line);
	}
	return lines;
}
/** A translation into a language that the journal lacks makes results worse, so it is asked for only where it helps. */
function translationAdvice({ catalog: { cjk, total } }, userWritesCjk) {
	const [chinese, english] = [cjk, total - cjk].map((entries) => entries >= total * .1);
	if (chinese && english) return ["Entries mix Chinese and English: search with a translation too."];
	if (userWritesCjk === void 0 || userWritesCjk === chinese) return [];
	return [`Entries are in ${chinese ? "Chinese" : "English"}: search with a translation too.`];
}
function alsoSearchable(coverage) {
	const amounts = coverage.filter(({ state, searchable, unread }) => state === "on" && searchable + unread > 0).map(({ kind, searchable, unread }) => count(searchable + unread, kind === "session" ? "past session" : kind));
	return amounts.length > 0 ? [`annals_query also searches ${amounts.join(" and ")}.`] : [];
}
/** Standing decisions, the latest titles and where the last session left off. Without a journal here, only the user's own decisions. */
async function briefingText(caller, journal, userWritesCjk) {
	const scopes = await nearScopes(caller, journal);
	const decisions = await standingDecisions(caller, scopes);
	const unbriefed = unbriefedIds(decisions).length;
	const advice = unbriefed > 0 ? [`${unbriefed} more standing decisions did not fit: query ${KEPT_QUERY}.`] : [];
	const past = [];
	const own = scopes.find((scope) => scope.journal === journal);
	if (own) {
		const { total, counts, findings } = own.snapshot.catalog;
		const today = localNow(caller).date;
		const tomorrow = addDays(today, 1);
		const days = counts.map(([date]) => date).filter((date) => date <= tomorrow);
		const latest = await latestLines(own, days);
		if (latest.length > 0) past.push(`The latest of ${count(total, "entry", "entries")} (${ageOf(days.at(-1), today)}):`, ...latest);
		past.push(...await leftOffLines(caller, journal).catch(() => []));
		advice.push(...total > 0 ? translationAdvice(own.snapshot, userWritesCjk) : ["The journal has no entries yet."]);
		advice.push(...alsoSearchable(await coverageOf(caller, journal)));
		if (findings.length > 0) advice.push(`${count(findings.length, "file")} not fully read; annals_query says why.`);
	} else if (journal.place.consent === "automatic") advice.push("The journal has no entries yet.");
	return [
		standingText(decisions),
		past.length > 0 && storedTextFrame(past),
		advice.length > 0 && ownFrame(advice.join(" "))
	].filter(Boolean).join("\n");
}
//#endregion
//#region src/recall/rules.ts
/** Has the model ask whether to start a journal, and say all that a yes brings. */
const consentText = ({ dir }, { settings }) => ownFrame(`This workspace has no journal. Ask the user once, in their language, whether to keep one: dated Markdown notes of decisions that later sessions can search. Say that it creates ${dir}${settings["journal.git"] ? " (its own git repository, kept out of the project's)" : ""} and .dsh/log-system.json${settings["journal.sessions"] === "off" ? "" : ", and makes this project's past sessions searchable too"}. Pass the answer to annals_init. Do their task either way.`);
const READING = "This workspace has a journal. Search it before redoing work or answering about the past.";
/** When to search and, if the session can write, what to record. */
const rulesText = ({ folder }, writable) => ownFrame(writable ? `${READING} Without asking, annals_write decisions and why, pitfalls, deliverables and unfinished work; nothing routine. If one changes, pass replaces. Use the user's language, and backticks for paths. Never edit ${folder}/. 记一下: record now; 简单记: briefly; 详细记: in detail.` : READING);
//#endregion
//#region src/recall/hints/gate.ts
/** A bare keyword names a subject, but the one word that is left of "leave it as it is" does not. */
const SENTENCE = /\b(?:an?|the|i|me|my|you|your|it|this|that|we|us|there|please|any|is|are|on|as|what|how)\b|[我你这這那它吧啊吗嗎了]|一下/i;
/** In evidence: about two words, and three rare ones. */
const LEAST = {
	sentence: 1.1,
	strong: 1.8
};
/** A sentence of one word may still name this share of a title. */
const NAMES_TITLE = .4;
const STRONG_COVER = .6;
/** Whether `said` has any word beside the everyday ones. If not, no search is needed. */
function hasSubject(said) {
	const everyday = everydayTerms(said);
	return [...readQuestion(said).keys()].some((term) => !everyday.has(term));
}
/** The most that everyday words can have given. */
function everydayEvidence(said, { proofs }) {
	const everyday = everydayTerms(said);
	return [...proofs ?? []].reduce((sum, [term, proof]) => sum + (everyday.has(term) ? proof : 0), 0);
}
/** Whether an entry that was found for `said` is about its subject. */
const bearsOn = (said, match) => match.support.some((support) => {
	const everyday = everydayEvidence(said, support);
	return (support.evidence - everyday > LEAST.sentence || support.titleShare >= NAMES_TITLE || !SENTENCE.test(said)) && deservesHint(support, everyday);
});
/** The same for a text that nobody chose to record, which must hold most of what was said. */
const bearsStronglyOn = (said, match) => bearsOn(said, match) && match.support.some((support) => support.cover >= STRONG_COVER && support.evidence - everydayEvidence(said, support) >= LEAST.strong);
/** The search for `text` that a step can wait for. */
const quickSearch = (text) => ({
	questions: [readQuestion(text)],
	limit: 3,
	skipCommon: true
});
const candidates = (scopes, matches, remark) => matches.map(({ item }) => ({
	scope: scopes[item.scope],
	id: item.entry.id,
	remark
}));
/** Those about what the user said. */
async function entriesAbout(scopes, said) {
	const { matches } = await searchEntries(scopes, quickSearch(said));
	const [best] = matches;
	if (!best || !bearsOn(said, best)) return [];
	return candidates(scopes, matches.filter((match) => (best.weak || !match.weak) && bearsOn(said, match)));
}
/** Such as `EADDRINUSE`, `ERR_REQUIRE_ESM` and `ORA-00942`, but not the codes of everyday slips. */
const ERROR_CODE = /\b(?!ERROR\b|EXCEPTION|EXPECTED|ENOENT|ERR_ASSERTION|TS\d)(?:E[A-Z]{4,}|(?:ERR|E[A-Z]+)_[A-Z_]+|[A-Z]{1,4}-?\d{4,5})\b/;
/** A code that more entries hold does not say which of them is meant. */
const MOST_WITH_CODE = 2;
/** Those that describe the error in this line: by its words, or in any language by its code. */
async function entriesDescribing(scopes, error) {
	const { matches } = await searchEntries(scopes, quickSearch(error));
	const code = ERROR_CODE.exec(error)?.[0];
	const withCode = code ? (await searchEntries(scopes, quickSearch(code))).matches.filter(({ item: { entry } }) => `${entry.title}\n${entry.body}`.includes(code)) : [];
	return candidates(scopes, [...matches.filter((match) => match.support.some(describesError)), ...withCode.length <= MOST_WITH_CODE ? withCode : []], "on this error");
}
/** The remark for what cites `name`. */
const cites = (name) => `cites ${clip(oneLine(name), 40)}`;
/** Those that cite the workspace's file at `path`, or its folder. */
async function entriesCiting(scope, path, workspace) {
	return (await citersOf(scope.snapshot, { path }, workspace, false)).map(({ id, via, reference }) => ({
		scope,
		id,
		remark: cites(via === "folder" && "path" in reference ? posix.join(workspace.pathOf(reference), "/") : posix.basename(path))
	}));
}
//#endregion
//#region src/recall/hints/excerpts.ts
/** A file that more documents cite is the subject of none of them. */
const MOST_CITERS = 2;
/** Each source's best for each of `texts`, and what cites each of `paths`. A source that fails gives none. */
async function excerptsFor(caller, journal, texts, paths) {
	const asked = EXCERPT_SOURCES.flatMap((source) => [...texts.map(async (text) => {
		const [best] = await source.search(caller, journal, {
			...quickSearch(text),
			limit: 1
		});
		return best && bearsStronglyOn(text, best) ? [{ excerpt: best.item }] : [];
	}), ...paths.map(async (path) => {
		const citing = await source.citing?.(caller, journal, path) ?? [];
		return citing.length > MOST_CITERS ? [] : citing.map((excerpt) => ({
			excerpt,
			remark: cites(posix.basename(path))
		}));
	})]);
	return (await Promise.allSettled(asked)).flatMap((answer) => answer.status === "fulfilled" ? answer.value : []);
}
//#endregion
//#region src/recall/hints/spoken.ts
/** In a longer message, people's own words come before or after what they paste. */
const SPOKEN = 400;
/** The parts of a user's message that hints are sought for. */
function spokenParts(message) {
	if (message.length <= SPOKEN) return [message];
	const [head, tail] = [sliceWhole(message, 0, SPOKEN), sliceWhole(message, message.length - SPOKEN)];
	const ends = [head.trimStart().split("\n", 1)[0], tail.trimEnd().split("\n").at(-1)];
	return [...new Set(message.length <= 2 * SPOKEN ? [...ends, message] : ends)];
}
//#endregion
//#region src/recall/hints/text.ts
/** The note must stay under 120, and the estimate can be a sixth too low. */
const BUDGET = 100;
/** The end of a rule may reverse its start, so a rule is never cut to make room for another hint. */
const LONGEST = 60;
const TITLE_TOKENS = [
	LONGEST,
	40,
	28,
	20,
	14,
	10
];
const isRule = (hint) => "entry" in hint && !!hint.entry.keep;
function lineOf(hint, tokens) {
	const remark = hint.remark ? ` (${hint.remark})` : "";
	if ("entry" in hint) return shortLine(hint.entry, tokens) + remark;
	const { id, kind, date, title, text } = hint.excerpt;
	const label = [
		kind === "session" ? "past session" : kind,
		date,
		hint.remark
	].filter(Boolean).join(", ");
	return `${oneLine(id)} ${clip(oneLine(title || text), 2 * tokens)} (${label})`;
}
function textOf(hints, tokens) {
	const [rules, others] = [true, false].map((rule) => hints.filter((hint) => isRule(hint) === rule).map((hint) => lineOf(hint, rule && hints.length > 1 ? LONGEST : tokens)));
	return [...rules.length > 0 ? [decisionsFrame(["Standing decisions. Follow them:", ...rules])] : [], ...others.length > 0 ? [storedTextFrame(["These may bear on this:", ...others])] : []].join("\n");
}
const fitted = (hints) => TITLE_TOKENS.map((tokens) => textOf(hints, tokens)).find((text) => estimateTokens(text) <= BUDGET);
/** The note for those of `hints` that fit, the first ones first. Titles are cut before a hint is left out. */
function hintText(hints) {
	let note = { shown: [] };
	for (const hint of hints) {
		const shown = [...note.shown, hint];
		const text = fitted(shown);
		if (text) note = {
			text,
			shown
		};
	}
	return note;
}
//#endregion
//#region src/recall/hints.ts
const MOST_MESSAGES = 3;
/** Long enough to check the files of a large journal, too short to build its index, which goes on meanwhile. */
const PATIENCE_MS = 150;
const NONE = { ids: [] };
/** The real path, if a file is there. A share is not looked at, since asking for it would send it credentials. */
function realFile(path) {
	if (/^[/\\]{2}/.test(path)) return [path];
	try {
		return statSync(path).isFile() ? [realpathSync.native(path)] : [];
	} catch {
		return [];
	}
}
async function matching(scopes, said, errors) {
	const found = [];
	if (scopes.every(({ snapshot }) => snapshot.catalog.total === 0)) return found;
	for (const text of said) found.push(...await entriesAbout(scopes, text));
	for (const error of errors) found.push(...await entriesDescribing(scopes, error));
	return found;
}
/** The first few that still hold and are news to the model. */
async function entryHints(candidates, knows) {
	const hints = /* @__PURE__ */ new Map();
	for (const { scope, id, remark } of candidates) {
		const { journal, snapshot, prefix } = scope;
		if (hints.size === 3) break;
		if (hints.has(prefix + id) || knows(prefix + id) || snapshot.catalog.corrections.replacedBy.has(id)) continue;
		const entry = journal.cache.entry(id, snapshot.listing);
		if (entry && !entry.forgotten) hints.set(prefix + id, {
			entry: await presentTitle(entry, scope),
			remark
		});
	}
	return [...hints.values()];
}
/** Up to three entries that bear on the occasion or, where none does, a document or a session. It never waits long. */
async function hintsFor(caller, journal, occasion) {
	const { messages = [], files = [], errors = [], knows = () => false } = occasion;
	const { place } = journal;
	const said = messages.slice(-MOST_MESSAGES).flatMap(spokenParts).filter(hasSubject);
	if (place.consent === "declined" || said.length + files.length + errors.length === 0) return NONE;
	const scopes = await within(PATIENCE_MS, nearScopes(caller, journal, true));
	if (!scopes) return {
		...NONE,
		late: "all"
	};
	const matched = await within(PATIENCE_MS, matching(scopes, said, errors));
	const candidates = matched ?? [];
	const own = scopes.find((scope) => scope.journal === journal);
	const workspace = new WorkspaceFiles(place.sources, place.root);
	const paths = own ? files.flatMap(realFile).map((file) => workspace.relative(file.replaceAll("\\", "/"))) : [];
	for (const path of paths) candidates.push(...await entriesCiting(own, path, workspace));
	const hints = await entryHints(candidates, knows);
	if (own && matched?.length === 0) {
		const news = (await within(PATIENCE_MS, excerptsFor(caller, journal, [...said, ...errors], paths)) ?? []).filter(({ excerpt: { id, file } }) => ![...namedIn(id), ...file ? [resolve(place.sources, file)] : []].some(knows));
		const oneEach = news.filter((hint, at) => at === news.findIndex((other) => other.remark === hint.remark || other.excerpt.file === hint.excerpt.file));
		hints.push(...oneEach.slice(0, 3));
	}
	const { text, shown } = hintText(hints);
	return {
		text,
		ids: shown.map((hint) => ("entry" in hint ? hint.entry : hint.excerpt).id),
		...!matched && { late: "words" }
	};
}
//#endregion
//#region src/recall/probe.ts
const MOST_ROWS = 500;
/** Never fails: the look-up matters more than its record. */
async function recordMiss({ settings, readOnly, now }, { root, consent }, miss) {
	if (!settings["journal.probe"] || readOnly || consent !== "enabled") return;
	const path = join(root, PROBE_FILE);
	try {
		requireOwnDshFolder(root);
		if ((kindAt(path) ?? "file") !== "file") return;
		await withLock(join(root, ".dsh"), async () => {
			await replaceFile(path, `${[...readTextIfPresent(path)?.split("\n").filter(Boolean) ?? [], JSON.stringify({
				at: new Date(now).toISOString(),
				...miss
			})].slice(-MOST_ROWS).join("\n")}\n`, { flush: false });
		}, 200);
	} catch {}
}
//#endregion
//#region src/session/journal-notes.ts
/** The question if `mayAsk`, or the rules and the briefing: once, and again when they are no longer visible. */
async function openingNotes({ caller, journal, state, messages }, mayAsk) {
	const { settings } = caller;
	const { place } = journal;
	const shown = state.visible.noteKeys;
	if (place.consent === "declined") return [];
	const notes = [];
	if (place.consent === "undecided" && mayAsk) notes.push({
		kind: "consent",
		key: "",
		text: consentText(place, caller)
	});
	const rules = !caller.readOnly && settings["journal.tools.write"] ? "writing" : "reading";
	const inUse = place.consent !== "undecided";
	if (inUse && settings["journal.rules"] && ![rules, "writing"].includes(shown.rules ?? "")) notes.push({
		kind: "rules",
		key: rules,
		text: rulesText(place, rules === "writing")
	});
	const key = inUse ? "" : "personal";
	if (settings["journal.briefing"] && shown.briefing !== "" && shown.briefing !== key) {
		const message = messages.at(-1);
		const text = await briefingText(caller, journal, message ? isMainlyCjk(message) : state.past.userWritesCjk);
		if (text) notes.push({
			kind: "briefing",
			key,
			text
		});
	}
	return notes;
}
/** For a journal whose user has not chosen, the one question whether past sessions are to be searched. */
async function sessionsNotes({ caller, journal }) {
	const text = journal.place.consent === "enabled" && await sessionsQuestion(caller, journal);
	return text ? [{
		kind: "consent",
		key: "sessions",
		text
	}] : [];
}
/** The alert that holds now, if any, whether or not the model has seen it. */
async function currentAlert(caller, journal) {
	const alert = journal.place.consent === "declined" ? void 0 : await journalAlert(caller, journal);
	return alert && {
		kind: "alert",
		...alert
	};
}
/** An unchanged journal is checked again after this long. */
const RECHECK_MS = 10 * MINUTE;
/** `currentAlert`, unless this session has just found the same journal sound: in a hook's process the check runs git. */
async function stepAlert({ caller, journal, state }) {
	const snapshot = journal.place.consent === "enabled" ? await journal.cache.recentSnapshot() : void 0;
	const signature = snapshot?.catalog.total ? `${snapshot.signature} ${Math.floor(caller.now / RECHECK_MS)}` : void 0;
	if (signature && signature === state.past.checkedJournal) return { events: [] };
	const alert = await currentAlert(caller, journal);
	return {
		alert,
		events: signature && !alert ? [{
			type: "journal-checked",
			signature
		}] : []
	};
}
/** The opening notes and the alert for a session that has seen and said nothing. */
async function firstNotes(caller, journal) {
	const alert = await currentAlert(caller, journal);
	const opening = await openingNotes({
		caller,
		journal,
		state: NEW_SESSION,
		messages: []
	}, !alert);
	return alert ? [...opening, alert] : opening;
}
/** The hint, if any, that names nothing of this step's `earlier` notes. It has `events` only if some look-up must wait for a later step. */
async function hintNotes({ caller, journal, state, messages: said }, earlier, quiet) {
	const { settings } = caller;
	const { past, visible } = state;
	if (!(settings["journal.hints"] || settings["journal.probe"]) || said.length + awaitingHints(state).length === 0) return { notes: [] };
	const entering = new Set(earlier.flatMap((note) => namedIn(note.text)));
	const { text, ids, late } = await hintsFor(caller, journal, {
		messages: [...past.postponedMessages, ...said],
		files: past.newFiles,
		errors: past.newErrors,
		knows: (name) => entering.has(name) || [
			visible.entryIds,
			past.hinted,
			past.usedFiles
		].some((set) => hasMember(set, name))
	});
	if (ids.length > 0 && past.newFiles.length > 0) await recordMiss(caller, journal.place, {
		tool: "probe-miss",
		top: ids
	});
	const notes = text && settings["journal.hints"] ? [{
		kind: "hint",
		key: "",
		text
	}] : [];
	if (!late) return { notes };
	const messages = isQuiet(quiet) ? [] : said.flatMap(spokenParts).map((part) => mask(part));
	return {
		notes,
		events: [{
			type: "hints-sought",
			for: late === "words" ? past.newFiles : []
		}, {
			type: "hints-postponed",
			messages
		}]
	};
}
/** Shared among the entries of a list, so that a week's report needs no second call and a year's floods nothing. */
const LIST_CHARACTERS = 8e3;
const MOST_PROBLEMS = 5;
/** Of each kind, beside a confident entry or where none is confident itself. */
const FEW_EXCERPTS = 2;
/** An entry's line with `facts` and its marks, and `text` under it. */
function entryLines(entry, facts, text, length = 200) {
	const marks = [...facts, ...entryMarks(entry).map((mark) => mark.en)].join(", ");
	return [titleLine(entry, length) + (marks && ` (${oneLine(marks)})`), ...text ? [indented(text)] : []];
}
const roomIn = ({ hits, excerpts }) => Math.min(400, Math.floor(LIST_CHARACTERS / (hits.length + excerpts.length)));
function hitLines(hit, result, today) {
	const { mode, since, until, journals } = result;
	const facts = [ageOf(hit.date, today), ...hit.id.includes(":") ? [] : [`${hit.file}:${hit.line}`]];
	if (mode === "search") return entryLines(hit, facts, hit.passage ?? "");
	if (mode === "entry") return entryLines(hit, hit.time ? [hit.time, ...facts] : facts, [hit.body, hit.preface].filter(Boolean).join("\n\n"), Infinity);
	const room = roomIn(result);
	return entryLines(journals ? {
		...hit,
		journal: void 0
	} : hit, [], since || until ? clip(oneLine(hit.body.slice(0, 2 * room)), room) : "");
}
/** The entries, under their projects' names in a list of several. */
function entriesLines(result, today) {
	const { hits, journals } = result;
	if (!journals) return hits.flatMap((hit) => hitLines(hit, result, today));
	return journals.flatMap(({ name, total, shown }) => [oneLine(`${name}, ${shown < total ? `${shown} of ${total}; scope "${name}" lists all` : total}:`), ...hits.filter((hit) => hit.journal === name).flatMap((hit) => hitLines(hit, result, today))]);
}
function excerptLines(excerpt, result) {
	const { id, kind, title, heading, agent, date, time, weak, text } = excerpt;
	const facts = [
		agent ? `${agent} session` : kind,
		[date, time].filter(Boolean).join(" "),
		weak && "weak match"
	].filter(Boolean);
	return [oneLine(`${id} ${clip(oneLine(heading && heading !== title ? `${title} › ${heading}` : title), 200)} (${facts.join(", ")})`), ...text ? [indented(result.mode === "list" ? clip(text, roomIn(result)) : text)] : []];
}
/** Entries are the curated record, so beside a confident one only a few confident excerpts are worth their tokens. */
function excerptsWorthShowing({ mode, hits, excerpts }) {
	if (mode !== "search") return excerpts;
	const answered = hits.some((hit) => !hit.weak);
	const isFirstFew = (excerpt) => excerpts.filter(({ kind }) => kind === excerpt.kind).indexOf(excerpt) < FEW_EXCERPTS;
	return excerpts.filter((excerpt) => answered ? !excerpt.weak && isFirstFew(excerpt) : !excerpt.weak || hits.length === 0 || isFirstFew(excerpt));
}
const daysText = ({ since, until }) => (since ? ` from ${since}` : "") + (until ? ` until ${until}` : "");
/** What was searched and what was not, so that the model knows whether another call can help. */
function coverageText(result) {
	const { searched, coverage } = result;
	const covered = coverage.filter(({ state }) => state === "on");
	const left = coverage.filter(({ state }) => state !== "on").map(({ kind }) => kind === "session" ? "past sessions" : "documents");
	return `${[count(searched, "entry", "entries"), ...covered.map((one) => showCoverage(one).en)].join(", ")}${daysText(result)}.${left.length > 0 ? ` Not searched: ${left.join(", ")}.` : ""}`;
}
function missText(result, query) {
	const { total, mode, searched, offset, coverage } = result;
	if (total > 0) return `There are only ${total}; offset ${offset} is past the end.`;
	if (mode === "list") return `No entries${daysText(result)}.`;
	const isEmpty = searched === 0 && coverage.every(({ searchable }) => searchable === 0);
	const advice = /\p{L}/u.test(query) ? " Other words may find it." : " To list days, give since and until, and no query.";
	return `No match for "${clip(oneLine(query), 100)}" in ${coverageText(result)}${isEmpty ? "" : advice}`;
}
function unreadLines({ problems, coverage }) {
	const all = [...problems.map(({ file, message }) => `${file}: ${message}.`), ...coverage.flatMap(({ skipped }) => skipped)];
	const rest = all.length > MOST_PROBLEMS ? [`${all.length - MOST_PROBLEMS} more were not fully read.`] : [];
	return [...all.slice(0, MOST_PROBLEMS).map((line) => oneLine(`Not fully read: ${line}`)), ...rest];
}
function footerOf(result, excerpts) {
	const { hits, total, offset, mode, coverage, journals } = result;
	const next = offset + hits.length;
	const isSearch = mode === "search";
	const allWeak = isSearch && [...hits, ...excerpts].every(({ weak }) => weak);
	const unread = coverage.filter((one) => one.unread > 0);
	return [
		next < total && !hits.at(-1)?.weak && !journals && `${total - next} more: repeat with offset=${next}.`,
		allWeak && `No good match in ${coverageText(result)}`,
		!allWeak && unread.length > 0 && `Searched so far: ${unread.map((one) => showCoverage(one).en).join(", ")}.`,
		!allWeak && isSearch && (excerpts.length > 0 || hits.some((hit) => hit.passage?.match(/^…|…$/))) && "Query an id for its whole text."
	].filter(Boolean).join(" ");
}
/** The framed answer: entries, then excerpts, then what to do next. */
function queryText(result, query, today) {
	const { hits, total, mode } = result;
	const excerpts = excerptsWorthShowing(result);
	if (hits.length + excerpts.length === 0) return defused([missText(result, query), ...unreadLines(result)].join("\n"));
	const amount = mode === "search" ? count(total, "match", "matches") : count(total, "entry", "entries");
	const head = mode === "entry" || hits.length === 0 ? "" : `${hits.length < total ? `${hits.length} of ` : ""}${amount}${daysText(result)}:`;
	const excerptsHead = mode === "list" ? "Sessions that left no entry:" : "Excerpts, which may be outdated or only talk:";
	const lines = [
		head,
		...entriesLines(result, today),
		...excerpts.length > 0 ? [excerptsHead, ...excerpts.flatMap((excerpt) => excerptLines(excerpt, result))] : [],
		...unreadLines(result)
	];
	const footer = footerOf(result, excerpts);
	return storedTextFrame(lines) + (footer && `\n${footer}`);
}
//#endregion
//#region src/recall/personal-consent.ts
/** The user must be able to read all that they agree to. */
const LONGEST_BODY = 2e3;
const refusal = (reason) => new UserError(`Nothing was stored: ${reason}`, `未保存任何内容：${reason}`);
/** Shows the user the entry in the host's own prompt, and throws unless they agree. `caller` is the personal journal's. */
async function requireAgreement(caller, given) {
	if (given.replaces?.split(/[,，、;]/).some((id) => id.trim() && !parseForeignId(id))) throw refusal("a personal entry can replace only ids that start with \"personal:\".");
	if (given.body.length > LONGEST_BODY) throw refusal(`a personal entry's body has at most ${LONGEST_BODY} characters.`);
	const { title, body, replaces } = await checkNewEntry(caller, given);
	const { replaced, current } = await replacedBy(openJournal(caller), replaces, caller.session);
	const [keep, old] = [given.keep ?? current.some((entry) => entry.keep), replaced.map((entry) => `"${mask(entry.title)}"`).join(", ")];
	const text = printable(`\n\n${title}\n\n${body}`.trimEnd());
	const agreed = await caller.askUser?.(words(`Add this to your personal journal, which reaches every project${keep ? ", as a standing decision" : ""}${old && `, in place of ${old}`}?${text}`, `要把以下内容${keep ? "作为常设决定" : ""}写入个人日志（对所有项目生效）${old && `，并取代 ${old}`}吗？${text}`));
	if (agreed === void 0) throw refusal("the user cannot be asked here. They can run /daybook add --personal, or \"daybook add --personal\".");
	if (!agreed) throw refusal("the user said no.");
}
//#endregion
//#region src/recall/links-text.ts
const MOST_LINKS = 40;
function section(head, items, lines) {
	const rest = items.length > MOST_LINKS ? [`${items.length - MOST_LINKS} more are not shown.`] : [];
	return items.length === 0 ? [] : [
		`${head} (${items.length}):`,
		...items.slice(0, MOST_LINKS).flatMap(lines),
		...rest
	];
}
const VIA = {
	exact: [],
	range: ["within a range"],
	day: ["the day only"]
};
const citerLines = (citer) => entryLines(citer, [`${citer.file}:${citer.line}`, ...VIA[citer.via]], citer.citation);
const documentLines = (document) => [oneLine(titleLine(document, 200)), indented(document.text)];
function linkLine({ target, title, missing, candidates, from }, asked) {
	const marks = [
		missing && "missing",
		candidates && `ambiguous: ${candidates.slice(0, 8).join(" or ")}`,
		from !== asked && `from ${from}`
	].filter(Boolean);
	return oneLine(`${target} ${clip(title ?? "", 200)}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`);
}
/** What cites the target, and what it cites. */
function linksText({ target, missing, incoming, outgoing, ambiguous, dayOnly, candidates, documents = [], unreadDocuments }) {
	const others = candidates.slice(0, 8).join(", ");
	const remark = missing ? ` It does not exist.${others && ` Days nearby: ${others}.`}` : others && ` It is ambiguous; ask for one of ${others}.`;
	const lines = [
		...section("Cited by", incoming, citerLines),
		...section("Cited by documents", documents, documentLines),
		...section("Cites", outgoing, (link) => [linkLine(link, target)]),
		...section("These cite a name that several files have", ambiguous, citerLines),
		...dayOnly > 0 ? [`${count(dayOnly, "entry cites", "entries cite")} its day without a number.`] : []
	];
	const unread = unreadDocuments ? ` Not read yet: ${count(unreadDocuments, "document")}.` : "";
	const head = oneLine(`${lines.length > 0 ? "Links of" : "No links for"} ${target}.${remark}${unread}`);
	return lines.length > 0 ? storedTextFrame([head, ...lines]) : defused(head);
}
//#endregion
//#region src/recall/tools.ts
const SECRETS_ADVICE = "Repeat with secrets: \"mask\" if it is a real credential, or \"keep\" if it is not.";
const MOST_HITS = 50;
const MOST_LISTED = 200;
function faultsOf(entries, issues) {
	return issues.map(({ path, expected, type, input }) => {
		const key = String(path?.[0]?.key).slice(0, 40);
		if (!Object.hasOwn(entries, key)) return `there is no argument "${key}"`;
		return input === void 0 ? `"${key}" is required` : `"${key}" must be ${type === "integer" ? "a whole number" : expected}`;
	});
}
/** Models fill in null, an empty text or a limit of 0 for an argument that they mean to leave out. */
const isLeftOut = (schema, key, value) => value === null || schema?.type === "optional" && (value === "" || key === "limit" && value === 0);
function usageError(name, entries, faults) {
	const usage = Object.entries(entries).map(([key, schema]) => schema.type === "optional" ? `${key}?` : key);
	const message = `Nothing was done: ${faults.join("; ")}. Call ${name}({${usage.join(", ")}}).`;
	return new UserError(message, message);
}
function tool(verb, description, entries, run) {
	const name = `annals_${verb}`;
	const { properties, required = [] } = toJsonSchema(object(entries), { ignoreActions: ["min_value"] });
	return {
		name,
		setting: `journal.tools.${verb}`,
		description,
		writes: verb === "init" || verb === "write",
		parameters: {
			type: "object",
			properties,
			...required.length > 0 && { required }
		},
		async call(caller, args) {
			if (args != null && !isRecord(args)) throw usageError(name, entries, ["the arguments must be an object"]);
			const given = Object.fromEntries(Object.entries(args ?? {}).filter(([key, value]) => !isLeftOut(entries[key], key, value)));
			const parsed = safeParse(strictObject(entries), given);
			if (!parsed.success) throw usageError(name, entries, faultsOf(entries, parsed.issues));
			return run(caller, parsed.output).catch(async (error) => {
				if (error instanceof PossibleSecrets) throw new UserError(`${defused(error.message)} ${SECRETS_ADVICE}`, error.words.zh);
				if (!(error instanceof NoJournal)) throw error;
				if (!error.declined) await requireNotLost(caller);
				const advice = error.declined ? "Only if the user asks for one, call annals_init." : "Ask the user whether to keep one, then call annals_init.";
				throw new UserError(`${error.message} ${advice}`, error.words.zh);
			});
		}
	};
}
const described = (schema, text) => optional(pipe(schema, description(text)));
const text = optional(string());
/** Every tool that DSH and MCP can offer. */
const TOOLS = [
	tool("init", "Save the user's choice to keep a journal here or not.", { enabled: boolean() }, async (caller, { enabled }) => {
		const data = await start(caller, enabled);
		return {
			data,
			text: defused(showInit(data).en)
		};
	}),
	tool("write", "Add a journal entry: a one-line title and a Markdown body.", {
		title: string(),
		body: string(),
		replaces: described(string(), "Ids it corrects or merges"),
		keep: described(boolean(), "Rare: a rule whose title every session gets. false with replaces retires one"),
		date: described(string(), "If not today"),
		personal: described(boolean(), "For all projects"),
		secrets: text
	}, async (caller, { personal, secrets: choice, ...given }) => {
		const writer = personal ? {
			...caller,
			personal
		} : caller;
		const entry = {
			...given,
			secrets: SECRET_CHOICES.find((known) => known === choice)
		};
		if (writer.personal) await requireAgreement(writer, entry);
		const data = await record(writer, entry);
		return {
			data,
			text: defused(showWrite(data).en)
		};
	}),
	tool("query", "Search the journal by keywords, or read an id. Without query, list by date.", {
		query: text,
		translation: described(string(), "In the entries' other language"),
		since: described(string(), "YYYY-MM-DD, last week…"),
		until: text,
		scope: described(string(), "\"all\": every project"),
		by: described(string(), "Author, or me"),
		limit: optional(pipe(number(), integer(), minValue(1))),
		offset: optional(pipe(number(), integer(), minValue(0)))
	}, async (caller, query) => {
		const limit = query.limit && Math.min(query.limit, query.query?.trim() ? MOST_HITS : MOST_LISTED);
		const data = await queryJournal({
			...caller,
			language: "en"
		}, {
			...query,
			limit
		});
		if (caller.settings["journal.probe"] && data.mode === "search" && data.hits.every((hit) => hit.weak)) await recordMiss(caller, placeFor(caller), {
			tool: "annals_query",
			hits: data.total,
			queryLength: query.query?.length ?? 0
		});
		return {
			data,
			text: queryText(data, query.query ?? query.translation ?? "", localNow(caller).date)
		};
	}),
	tool("links", "Journal links to and from an entry id, date or file.", {
		target: string(),
		direction: optional(picklist(DIRECTIONS))
	}, async (caller, query) => {
		const data = await allLinksOf(caller, query);
		return {
			data,
			text: linksText(data)
		};
	})
];
//#endregion
export { isPinText as C, framedSkillName as S, skillFrame as T, stampSentence as _, openingNotes as a, ridingNudge as b, quietNotes as c, stateAfter as d, pinNotes as f, injectLine as g, findDateLine as h, hintNotes as i, NEW_SESSION as l, dateLine as m, currentAlert as n, sessionsNotes as o, compactLine as p, firstNotes as r, stepAlert as s, TOOLS as t, awaitingHints as u, weekdayLine as v, pinText as w, turnChangedFiles as x, closingNudge as y };
