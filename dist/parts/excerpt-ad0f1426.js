import { MASK, clip, findSecrets, formatDocumentId, mask, maskAt, oneLine, passageOf } from "./query-c9de1371.js";
import { withoutEncoded } from "./cache-80d4b576.js";
// src/recall/documents/excerpt.ts
/** In characters: all that an id returns, and how much of that may come before its line. */
const SURROUNDING = {
	all: 6e3,
	before: 1200
};
const SHORT_OPENING = 60;
const OPENING_SECTIONS = 6;
const LONGEST_TITLE = 200;
const LONGEST_CITATION = 160;
/** A secret that is masked where it comes again without its label. A plain word is not. */
const REPEATABLE = /^(?=.*[^\p{L}])\S{6,200}$/u;
const sectionAt = ({ sections }, line) => sections.findLast(({ start }) => start <= line);
/** The lines from `from` to before `to`, masked, and each in its place. */
function maskedLines(document, from, to, notSecret) {
	const start = sectionAt(document, Math.max(0, sectionAt(document, from).start - 1)).start;
	const text = document.lines.slice(start, sectionAt(document, Math.max(from, to - 1)).end).join("\n");
	let [masked, at] = ["", 0];
	const secrets = findSecrets(text, notSecret);
	for (const secret of secrets) {
		const lineEnds = text.slice(secret.start, secret.end).replace(/[^\n]+/g, "");
		masked += maskAt(text.slice(at, secret.end), [{
			...secret,
			start: secret.start - at
		}]) + lineEnds;
		at = secret.end;
	}
	return [...new Set(secrets.map((secret) => text.slice(secret.start, secret.end)))].filter((value) => REPEATABLE.test(value)).reduce((rest, value) => rest.replaceAll(value, MASK), masked + text.slice(at)).split("\n").slice(from - start, to - start).map(withoutEncoded);
}
/** `line` counts from 0. */
function excerptAt(document, line, text, notSecret) {
	const shown = (words) => clip(mask(words.slice(0, 2e3), notSecret), LONGEST_TITLE);
	const [file, { heading }] = [mask(document.file.name, notSecret), sectionAt(document, line)];
	return {
		id: formatDocumentId(file, line + 1),
		kind: "document",
		date: document.date ?? null,
		title: shown(document.title),
		text,
		weak: false,
		file,
		line: line + 1,
		...heading && { heading: shown(heading) }
	};
}
/** The lines in which to look for the passage, if the section at `best` matched best. */
function linesToShow({ sections, lines }, best) {
	const textIn = ({ textStart, end }) => lines.slice(textStart, end).join("").trim();
	const section = sections.slice(best).find(textIn);
	if (!section) return [(sections[best] ?? sections[0]).start, lines.length];
	const isOpening = best === 0 && textIn(section).length < SHORT_OPENING;
	return [section.textStart, Math.max(section.end, isOpening ? sections.slice(0, OPENING_SECTIONS).at(-1).end : 0)];
}
/** The passage that shows why a document matched, given the place of its best section. */
async function matchExcerpt(document, best, weights, notSecret) {
	const [from, to] = linesToShow(document, best);
	const whole = maskedLines(document, from, to, notSecret).join("\n");
	const named = mask(`${document.title}\n${sectionAt(document, from).heading ?? ""}`, notSecret);
	const { text, matched } = await passageOf(named, whole.trim(), weights);
	return {
		...excerptAt(document, from + whole.slice(0, Math.max(0, whole.indexOf(text.replace(/^…|…$/g, "")))).split("\n").length - 1, text, notSecret),
		matched
	};
}
/** The line at which a document cites something. */
function citationExcerpt(document, line, notSecret) {
	const [text = ""] = maskedLines(document, line, line + 1, notSecret);
	return excerptAt(document, line, clip(oneLine(text), LONGEST_CITATION), notSecret);
}
/** A short document whole, and of a longer one the part around `wanted`, with the ids of the rest. */
function surroundingExcerpt(document, wanted, notSecret) {
	const sizes = document.lines.map((text) => withoutEncoded(text).length + 1);
	const line = Math.max(0, Math.min(wanted, sizes.length - 1));
	let [from, to, size] = [
		line,
		line + 1,
		sizes[line]
	];
	const reachBack = (most) => {
		while (from > 0 && size + sizes[from - 1] <= most) size += sizes[--from];
	};
	reachBack(SURROUNDING.before);
	while (to < sizes.length && size + sizes[to] <= SURROUNDING.all) size += sizes[to++];
	if (to === sizes.length) reachBack(SURROUNDING.all);
	const text = clip(maskedLines(document, from, to, notSecret).join("\n").trim(), SURROUNDING.all);
	const excerpt = excerptAt(document, line, text, notSecret);
	const pointer = (at) => `[… ${formatDocumentId(excerpt.file, at)}]`;
	const isCut = document.lines.slice(to).some((rest) => rest.trim());
	return {
		...excerpt,
		text: [
			from > 0 && pointer(1),
			text,
			isCut && pointer(to + 1)
		].filter(Boolean).join("\n")
	};
}
export { citationExcerpt, matchExcerpt, surroundingExcerpt };
