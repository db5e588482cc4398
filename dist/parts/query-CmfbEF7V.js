import { L as UserError, g as calendarDate, h as addDays, x as weekdayOf } from "./layers-CsWKy3Xl.js";
import { Ft as parseId, H as LIMITS, _ as requireEntry, _t as prefixTerm, bt as breathe, ft as PROOFS, g as problemOf, gt as normalize, h as presented, ht as searchedText, mt as dayNumber, p as openJournal, pt as dateOfDayNumber, vt as scan, xt as winded, y as requireWithin, yt as wordTerm } from "./history-Ci0818PY.js";
import { n as localNow } from "./caller-KuVyD5vG.js";
import { i as lookAndKeepUp } from "./change-7jwZJrEd.js";
//#region src/journal/search/dates.ts
const UNITS = {
	d: "day",
	w: "week",
	m: "month",
	y: "year",
	天: "day",
	日: "day",
	周: "week",
	星期: "week",
	礼拜: "week",
	月: "month",
	年: "year"
};
const UNIT = "(?:个?(天|日|周|星期|礼拜|月|年)|(d)(?:ays?)?|(w)(?:eeks?)?|(m)(?:onths?)?|(y)(?:ears?)?)";
const STEPS = {
	this: 0,
	last: -1,
	previous: -1,
	本: 0,
	这: 0,
	今: 0,
	当: 0,
	上: -1,
	昨: -1,
	去: -1,
	上上: -2,
	前: -2,
	大前: -3
};
const NUMBERS = [
	"an?|one|一",
	"two|二|两",
	"three|三",
	"four|四",
	"five|五",
	"six|六",
	"seven|七",
	"eight|八",
	"nine|九",
	"ten|十"
];
const AMOUNT = `(\\d{1,4}|${NUMBERS.join("|")})`;
const WEEKDAYS = [
	"mon|一",
	"tue|二",
	"wed|三",
	"thu|四",
	"fri|五",
	"sat|六",
	"sun|日|天"
];
const MONTHS = [
	"jan",
	"feb",
	"mar",
	"apr",
	"may",
	"jun",
	"jul",
	"aug",
	"sep",
	"oct",
	"nov",
	"dec"
];
const SYNONYMS = {
	today: "thisday",
	now: "thisday",
	现在: "thisday",
	yesterday: "lastday",
	daybeforeyesterday: "2daysago"
};
const indexIn = (patterns, text) => patterns.findIndex((pattern) => new RegExp(`^(?:${pattern})$`).test(text));
const amountOf = (text) => indexIn(NUMBERS, text) + 1 || Number(text);
const unitOf = (groups) => UNITS[groups.find(Boolean)];
const utcDate = (year, month, day) => new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);
const oneDay = (date) => date ? [date, date] : void 0;
/** The whole day, week, month or year that lies `steps` from the one that `date` is in. */
function period(date, unit, steps) {
	const [year, month] = [Number(date.slice(0, 4)), Number(date.slice(5, 7)) - 1];
	if (unit === "year") return [utcDate(year + steps, 0, 1), utcDate(year + steps, 11, 31)];
	if (unit === "month") return [utcDate(year, month + steps, 1), utcDate(year, month + steps + 1, 0)];
	const first = addDays(date, unit === "day" ? steps : steps * 7 - (weekdayOf(date) + 6) % 7);
	return [first, unit === "day" ? first : addDays(first, 6)];
}
const wholeMonth = (year, month) => {
	const first = calendarDate(year, month, 1);
	return first ? period(first, "month", 0) : void 0;
};
/** Without a year, the latest such day or month that has begun. */
function latest(today, inYear) {
	const span = inYear(Number(today.slice(0, 4)));
	return span && span[0] <= today ? span : inYear(Number(today.slice(0, 4)) - 1);
}
function trailing(today, amount, unit) {
	if (unit === "day" || unit === "week") return [addDays(today, 1 - amount * (unit === "week" ? 7 : 1)), today];
	const [first, last] = period(today, "month", -amount * (unit === "year" ? 12 : 1));
	const sameDay = first.slice(0, 8) + today.slice(8);
	return [addDays(sameDay < last ? sameDay : last, 1), today];
}
function weekday(today, step, name) {
	const index = indexIn(WEEKDAYS, name);
	if (index < 0) return void 0;
	const inWeek = addDays(period(today, "week", step === "last" ? 0 : STEPS[step ?? ""] ?? 0)[0], index);
	return oneDay((step === "last" ? inWeek < today : !!step || inWeek <= today) ? inWeek : addDays(inWeek, -7));
}
const STEP = `(${Object.keys(STEPS).join("|")})`;
const MONTH = `(${MONTHS.join("|")})[a-z]{0,6}\\.?`;
/** Each pattern sees the text in lower case and without spaces. */
const FORMS = [
	[String.raw`(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)[日号]?`, (_, year, month, day) => oneDay(calendarDate(year, month, day))],
	[String.raw`(\d{4})(\d\d)(\d\d)`, (_, year, month, day) => oneDay(calendarDate(year, month, day))],
	[String.raw`(\d{4})[-/.年](\d\d?)(?:月份?)?`, (_, year, month) => wholeMonth(year, month)],
	[String.raw`([12]\d{3})年?`, (_, year) => period(`${year}-01-01`, "year", 0)],
	[String.raw`(\d\d?)月(\d\d?)[日号]?`, (today, month, day) => latest(today, (year) => oneDay(calendarDate(year, month, day)))],
	[`${AMOUNT}月份?`, (today, month) => latest(today, (year) => wholeMonth(year, amountOf(month)))],
	[String.raw`${MONTH}(\d{4})`, (_, month, year) => wholeMonth(year, MONTHS.indexOf(month) + 1)],
	[String.raw`${MONTH}(\d\d?),?(\d{4})`, (_, month, day, year) => oneDay(calendarDate(year, MONTHS.indexOf(month) + 1, day))],
	[String.raw`${MONTH}(\d\d?)`, (today, month, day) => latest(today, (year) => oneDay(calendarDate(year, MONTHS.indexOf(month) + 1, day)))],
	[MONTH, (today, month) => latest(today, (year) => wholeMonth(year, MONTHS.indexOf(month) + 1))],
	[`${STEP}?个?(?:周|星期|礼拜)(.)`, (today, step, name) => weekday(today, step, name)],
	[`${STEP}?(mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?`, (today, step, name) => weekday(today, step, name)],
	[`${STEP}${UNIT}`, (today, step, ...unit) => period(today, unitOf(unit), STEPS[step])],
	[`${AMOUNT}${UNIT}(?:ago|[以之]?前)`, (today, amount, ...unit) => period(today, unitOf(unit), -amountOf(amount))],
	[`(?:last|past|最近|近|过去)?${AMOUNT}?${UNIT}内?`, (today, amount, ...unit) => trailing(today, amount ? amountOf(amount) : 1, unitOf(unit))]
];
function spanOf(name, text, today) {
	const packed = text.slice(0, 60).normalize("NFKC").toLowerCase().trim().replace(/[t ]\d\d:\d\d(?::[\d.]+)?$|^the /, "").replace(/[\s_]+|(?<=[a-z])-/g, "");
	for (const [pattern, read] of FORMS) {
		const match = new RegExp(`^(?:${pattern})$`).exec(SYNONYMS[packed] ?? packed);
		const span = match && read(today, ...match.slice(1));
		if (span && /^[12]\d{3}-/.test(span[0])) return span;
	}
	const shown = JSON.stringify(text.slice(0, 60));
	throw new UserError(`${name}: ${shown} is not a date. Use YYYY-MM-DD, or words such as "yesterday", "this week", "last month" or "3 days ago".`, `${name}：${shown} 不是日期。请用 YYYY-MM-DD，或“昨天”“本周”“上个月”“3 天前”等说法。`);
}
/** Both ends are inclusive: `since` takes the first day of what it names, and `until` the last. */
function readRange(given, today) {
	const since = given.since?.trim() ? spanOf("since", given.since, today())[0] : void 0;
	const until = given.until?.trim() ? spanOf("until", given.until, today())[1] : void 0;
	if (since && until && since > until) throw new UserError(`since (${since}) is after until (${until}).`, `since（${since}）晚于 until（${until}）。`);
	return {
		since,
		until
	};
}
const inRange = (date, { since, until }) => date >= (since ?? "") && date <= (until ?? "9");
//#endregion
//#region src/journal/search/passage.ts
/** An entry up to this length comes whole. */
const SHORT = 400;
const PASSAGE = 260;
/** A sentence, or as much of a long one as ends at a space. */
const SENTENCES = /(?:[^\n。！？；.!?;]|[.!?;](?=\S)){1,110}(?:[\n。！？；.!?;]+|\w{1,30})?\s{0,20}|[^]/gu;
function termsIn(text, weights) {
	const found = /* @__PURE__ */ new Map();
	const plain = normalize(text);
	scan(plain, (term, _, start, end) => {
		if (weights.has(term)) found.set(term, plain.slice(start, end));
	});
	return found;
}
async function passageOf(title, body, weights) {
	let text = body;
	if (body.length > SHORT) {
		const window = [];
		let best = {
			weight: 0,
			start: 0
		};
		for (const { 0: sentence, index } of body.matchAll(SENTENCES)) {
			const terms = [...termsIn(sentence, weights).keys()];
			if (terms.length > 0) {
				window.push({
					start: index,
					terms
				});
				while (window.length > 1 && index + sentence.length - window[0].start > PASSAGE) window.shift();
				const weight = [...new Set(window.flatMap((part) => part.terms))].reduce((sum, term) => sum + weights.get(term), 0);
				if (weight > best.weight) best = {
					weight,
					start: window[0].start
				};
			}
			if (winded()) await breathe();
		}
		let end = best.start;
		for (const [sentence] of body.slice(best.start, best.start + 2 * PASSAGE).matchAll(SENTENCES)) {
			if (end + sentence.length > best.start + PASSAGE) break;
			end += sentence.length;
		}
		text = `${best.start > 0 ? "…" : ""}${body.slice(best.start, end).trim()}${end < body.length ? "…" : ""}`;
	}
	const matched = [...termsIn(`${title}\n${text}`, weights).values()];
	return {
		text,
		matched: matched.filter((word) => !matched.some((other) => other.length > word.length && other.includes(word)))
	};
}
//#endregion
//#region src/journal/search/question.ts
const STOP_WORDS = new Set(`a about after all also am an and any are as at be been before being but by can could did do does for from had has have
  he her here him his how i if in into is it its just let me my no not of on or our please s she should so some t than
  that the their them then there these they this those to us was we were what when where which while who whom why will
  with would you your`.split(/\s+/).map(wordTerm));
const CHINESE_FILLERS = /为什么|是什么|什么时候|什么|怎么样|怎么|怎样|如何|哪[些个里儿一位种年]?|多少|是否|是谁|有没有|请问|帮我|一下|我们|关于|[吗呢谁的了]/g;
function termsOf(text) {
	const terms = /* @__PURE__ */ new Map();
	scan(text, (term, kind) => {
		if (terms.get(term) !== "word") terms.set(term, kind);
	});
	return terms;
}
/** Words that only frame a question are left out, unless there is nothing else. */
function readQuestion(query) {
	const text = normalize(query);
	const terms = termsOf(text.length > 3 ? text.replace(CHINESE_FILLERS, " ") : text);
	for (const term of STOP_WORDS) terms.delete(term);
	return terms.size > 0 ? terms : termsOf(text);
}
/** The same question with its last word taken as unfinished. */
function readUnfinished(query) {
	const [, before = "", letters] = /^(.*?)([\p{sc=Latin}\d]{2,})$/su.exec(normalize(query).slice(-200)) ?? [];
	return letters ? [readQuestion(before).set(prefixTerm(letters.slice(0, 10)), "word")] : [];
}
//#endregion
//#region src/journal/search/confidence.ts
/** What a word of a long title is taken to prove. Looking each up would double a query's cost. */
const USUAL_PROOF = .5;
const SHORT_TITLE = 4;
function supportOf(ranker, scores, doc, title) {
	const terms = readQuestion(title.slice(0, 200));
	const titleEvidence = [...terms.keys()].reduce((sum, term) => sum + (scores.proofs.get(term) ?? 0), 0);
	let whole = 0;
	for (const [term, kind] of titleEvidence > 0 ? terms : []) whole += scores.proofs.get(term) ?? (terms.size > SHORT_TITLE ? USUAL_PROOF * PROOFS[kind] : ranker.proofOf(term, kind));
	const evidence = scores.evidence[doc];
	return {
		evidence,
		cover: evidence / (scores.asked || 1),
		titleEvidence,
		titleShare: titleEvidence / (whole || 1)
	};
}
/** Fitted so that 95% of questions without an answer get no confident hit. */
const answers = ({ cover, evidence, titleShare }) => 8.3 * cover + 1.25 * evidence + 8.33 * titleShare >= 7.35;
/** Nobody asked for a hint, so one word in common is too little, and a long paste proves nothing by its length. */
function deservesHint(support) {
	const { evidence, cover, titleEvidence, titleShare } = support;
	if (cover < .15) return titleShare >= .7 && titleEvidence >= 1.4;
	return (evidence >= 1.2 || titleShare >= .5 && titleEvidence >= .6) && answers({
		...support,
		evidence: Math.min(evidence, 2.5)
	});
}
/** As shares of the best score: below the first an entry is no hit, and below the second it is a weak one. */
const FLOOR = .2;
const CONFIDENT = .45;
function highest(score) {
	let top = 0;
	for (let doc = 0; doc < score.length; doc++) if (score[doc] > top) top = score[doc];
	return top;
}
/** Each wording is scaled to its own best, so that the longer one does not drown the other. */
function merge(scores) {
	if (scores.length === 1) return scores[0];
	const merged = new Float32Array(scores[0].length);
	for (const score of scores) {
		const top = highest(score) || 1;
		for (let doc = 0; doc < merged.length; doc++) merged[doc] = Math.sqrt(merged[doc] ** 2 + (score[doc] / top) ** 2);
	}
	return merged;
}
/** The best `wanted` places, the newer first among equals, and how many are hits at all. */
function best(score, wanted) {
	const floor = Math.max(highest(score) * FLOOR, Number.MIN_VALUE);
	let order = [];
	let [total, least] = [0, 0];
	const trim = () => order.toSorted((a, b) => score[b] - score[a] || b - a).slice(0, wanted);
	for (let doc = score.length - 1; doc >= 0; doc--) {
		if (score[doc] < floor) continue;
		total++;
		if (score[doc] <= least || order.push(doc) < 2 * wanted + 64) continue;
		order = trim();
		least = score[order.at(-1)];
	}
	return {
		order: trim(),
		total
	};
}
/** `questions` are wordings of one question, such as the user's and its translation. */
async function search({ journal, snapshot, ranker, hasty }, questions, range, wanted) {
	const from = range.since ? ranker.before(dayNumber(range.since)) : 0;
	const to = range.until ? ranker.before(dayNumber(range.until) + 1) : ranker.size;
	const scored = await Promise.all(questions.map((question) => ranker.score(question, hasty)));
	const score = merge(scored.map((scores) => scores.score.subarray(from, to)));
	const { order, total } = best(score, wanted);
	const found = [];
	for (const at of order) {
		const doc = from + at;
		const { day, place } = ranker.whereIs(doc);
		const entry = journal.entriesOn(dateOfDayNumber(day), snapshot.listing)[place];
		if (!entry || entry.forgotten) continue;
		const support = found.length < 5 ? scored.map((scores) => supportOf(ranker, scores, doc, entry.title)) : [];
		const complete = scored.some((scores) => scores.evidence[doc] > scores.asked * .99);
		found.push({
			entry,
			support,
			weak: true,
			share: score[at] / score[order[0]],
			complete
		});
		if (winded()) await breathe();
	}
	const answered = found.some((match) => match.support.some(answers));
	return {
		matches: found.map(({ entry, support, share, complete }) => ({
			entry,
			support,
			weak: !complete && !(answered && share >= CONFIDENT)
		})),
		total,
		searched: to - from,
		weights: new Map(scored.flatMap((scores) => [...scores.weights]))
	};
}
//#endregion
//#region src/journal/query.ts
const DEFAULT_LIMITS = {
	search: 5,
	latest: 20,
	range: 100
};
const asHit = (entry, snapshot) => ({
	...presented(entry, snapshot),
	weak: false
});
/** Reads only the days that the page touches. */
async function list(journal, snapshot, query) {
	const ranged = !!(query.since ?? query.until);
	const { offset = 0, limit = DEFAULT_LIMITS[ranged ? "range" : "latest"], newestFirst = !ranged } = query;
	const inOrder = (items) => newestFirst ? items.toReversed() : items;
	const hits = [];
	let total = 0;
	for (const [date, count] of inOrder(snapshot.catalog.counts.filter(([day]) => inRange(day, query)))) {
		if (total + count > offset && total < offset + limit) {
			const entries = inOrder(journal.entriesOn(date, snapshot.listing).filter((entry) => !entry.forgotten));
			for (const entry of entries.slice(Math.max(0, offset - total), offset + limit - total)) {
				hits.push(asHit(entry, snapshot));
				if (winded()) await breathe();
			}
		}
		total += count;
	}
	return {
		hits,
		total,
		mode: "list",
		searched: total
	};
}
function listKept(journal, snapshot, { offset = 0, limit = DEFAULT_LIMITS.range, ...range }) {
	const kept = snapshot.catalog.kept.filter((id) => inRange(id.slice(0, 10), range));
	return {
		hits: kept.slice(offset, offset + limit).flatMap((id) => journal.entry(id, snapshot.listing) ?? []).map((entry) => asHit(entry, snapshot)),
		total: kept.length,
		mode: "list",
		searched: snapshot.catalog.total
	};
}
/** A replaced entry comes after the one that now holds, which therefore need not match. */
function correctionsFirst(journal, { catalog, listing }, matches) {
	const ordered = /* @__PURE__ */ new Map();
	for (const match of matches) {
		const successor = catalog.replacedBy.get(match.entry.id);
		const entry = successor && !ordered.has(successor) && journal.entry(successor, listing);
		if (entry && !entry.forgotten) ordered.set(entry.id, {
			...match,
			entry
		});
		if (!ordered.has(match.entry.id)) ordered.set(match.entry.id, match);
	}
	return [...ordered.values()];
}
async function find(caller, journal, snapshot, wordings, query) {
	const { offset = 0, limit = DEFAULT_LIMITS.search } = query;
	const questions = [...wordings.map(readQuestion), ...query.typing ? readUnfinished(query.query ?? "") : []];
	const { matches, total, searched, weights } = await journal.withIndex(snapshot, (ranker) => search({
		journal,
		snapshot,
		ranker
	}, questions, query, Math.max(offset + limit, 5)), caller.onProgress);
	const ordered = correctionsFirst(journal, snapshot, matches);
	const hits = [];
	for (const { entry, weak } of ordered.slice(offset, offset + limit)) {
		const shown = presented(entry, snapshot);
		const { text, matched } = await passageOf(shown.title, searchedText(shown), weights);
		hits.push({
			...shown,
			weak,
			passage: text,
			matched
		});
		if (winded()) await breathe();
	}
	return {
		hits,
		total: Math.max(total, ordered.length),
		mode: "search",
		searched
	};
}
function fetchEntry(journal, snapshot, id) {
	return {
		hits: [asHit(requireEntry(journal, snapshot.listing, id), snapshot)],
		total: 1,
		mode: "entry",
		searched: snapshot.catalog.total
	};
}
async function queryJournal(caller, given) {
	requireWithin("query", given.query, LIMITS.query);
	requireWithin("translation", given.translation, LIMITS.query);
	const range = readRange(given, () => localNow(caller).date);
	const query = {
		...given,
		...range
	};
	const wordings = [...new Set([given.query?.trim(), given.translation?.trim()])].filter((text) => !!text);
	const journal = openJournal(caller);
	const snapshot = await lookAndKeepUp(caller, journal);
	const [first] = wordings;
	const id = first && parseId(first);
	let found;
	if (!first) found = await list(journal, snapshot, query);
	else if (first === "keep=yes") found = listKept(journal, snapshot, query);
	else if (id) found = fetchEntry(journal, snapshot, id);
	else found = await find(caller, journal, snapshot, wordings, query);
	const shownDays = id ? {
		since: id.slice(0, 10),
		until: id.slice(0, 10)
	} : range;
	const findings = snapshot.catalog.findings.filter(({ date }) => date ? inRange(date, shownDays) : !id);
	return {
		...found,
		...range,
		offset: given.offset ?? 0,
		problems: findings.map((finding) => problemOf(finding, caller))
	};
}
//#endregion
export { readQuestion as a, deservesHint as i, queryJournal as n, search as r, correctionsFirst as t };
