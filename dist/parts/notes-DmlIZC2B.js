import { E as sliceWhole } from "./layers-pNJJYCv1.js";
import { a as rulesText, c as titleLine, i as consentText, n as recordMiss, o as historyFrame, r as briefingText } from "./tools-CzH9zsq3.js";
import { Et as mask, Nt as idsIn, O as isMainlyCjk, St as within } from "./history-IKE78Xpg.js";
import { n as localNow } from "./caller-DApvNuZS.js";
import { i as lookAndKeepUp } from "./change-DoCMh9FC.js";
import { n as WorkspaceFiles } from "./outgoing-y8dtMH5b.js";
import { n as citersOf } from "./links-CMv5kxSl.js";
import { a as readQuestion, i as deservesHint, r as search, t as correctionsFirst } from "./query-zKp-rFHk.js";
//#region src/journal/context/hints.ts
const MOST_HINTS = 3;
/** Long enough to check the files of a large journal, too short to build its index, which goes on meanwhile. */
const PATIENCE_MS = 150;
/** What people say stands before or after what they paste. */
const SPOKEN = 400;
function spokenParts(message) {
	if (message.length <= SPOKEN) return [message];
	const [head, tail] = [sliceWhole(message, 0, SPOKEN), sliceWhole(message, message.length - SPOKEN)];
	const ends = [head.trimStart().split("\n", 1)[0], tail.trimEnd().split("\n").at(-1)];
	return [...new Set(message.length <= 2 * SPOKEN ? [...ends, message] : ends)];
}
async function matching(index, message) {
	const found = [];
	for (const part of spokenParts(message)) {
		const { matches } = await search(index, [readQuestion(part)], {}, MOST_HINTS);
		const sure = matches.filter((match) => !match.weak && match.support.some(deservesHint));
		found.push(...correctionsFirst(index.journal, index.snapshot, sure).map((match) => match.entry));
	}
	return found;
}
async function hintsFor(journal, { message, files, sees }) {
	const snapshot = await within(PATIENCE_MS, journal.recentLook());
	if (!snapshot) return {
		ids: [],
		looked: false
	};
	const hints = /* @__PURE__ */ new Map();
	const offer = (id, remark = "") => {
		if (hints.size === MOST_HINTS || hints.has(id) || sees(id) || snapshot.catalog.replacedBy.has(id)) return;
		const entry = journal.entry(id, snapshot.listing);
		if (entry && !entry.forgotten) hints.set(id, titleLine({
			id,
			title: mask(entry.title)
		}, 100) + remark);
	};
	if (message && snapshot.catalog.total > 0) {
		const found = await within(PATIENCE_MS, journal.withIndex(snapshot, (ranker) => matching({
			journal,
			snapshot,
			ranker,
			hasty: true
		}, message)));
		for (const { id } of found ?? []) offer(id);
	}
	const workspace = new WorkspaceFiles(journal.place.sources, journal.place.root);
	for (const file of files) {
		const path = workspace.relative(file.replaceAll("\\", "/"));
		for (const { id } of await citersOf(snapshot, { path }, workspace, false)) offer(id, ` (cites ${path.split("/").at(-1)})`);
	}
	return {
		text: hints.size > 0 ? historyFrame(["These may bear on this:", ...hints.values()]) : void 0,
		ids: [...hints.keys()],
		looked: true
	};
}
//#endregion
//#region src/journal/context/notes.ts
/** The question, or the rules and the briefing: once, and again when they are no longer visible. */
async function openingNotes({ caller, journal, seen, mayAsk, message, userWritesCjk }) {
	const { settings } = caller;
	const { place } = journal;
	if (place.standing === "declined") return [];
	if (place.standing === "undecided") return mayAsk ? [{
		kind: "consent",
		key: "",
		text: consentText(place, settings["journal.git"])
	}] : [];
	const notes = [];
	const rules = !caller.readOnly && settings["journal.tools.write"] ? "writing" : "reading";
	if (settings["journal.rules"] && ![rules, "writing"].includes(seen.get("rules") ?? "")) notes.push({
		kind: "rules",
		key: rules,
		text: rulesText(place, rules === "writing")
	});
	if (settings["journal.briefing"] && !seen.has("briefing")) {
		const text = briefingText(journal, await lookAndKeepUp(caller, journal), localNow(caller).date, message ? isMainlyCjk(message) : userWritesCjk);
		notes.push({
			kind: "briefing",
			key: "",
			text
		});
	}
	return notes;
}
/** `earlier` are this step's other notes, whose ids the model is about to see. */
async function hintNotes({ caller, journal, seenIds, message, newFiles }, earlier) {
	const { settings } = caller;
	const files = [...newFiles];
	const wanted = settings["journal.hints"] || settings["journal.probe"];
	if (!wanted || journal.place.standing !== "enabled") newFiles.clear();
	if (!wanted || journal.place.standing !== "enabled" || !message && files.length === 0) return [];
	const entering = new Set(earlier.flatMap((note) => idsIn(note.text)));
	const { text, ids, looked } = await hintsFor(journal, {
		message,
		files,
		sees: (id) => seenIds.has(id) || entering.has(id)
	});
	if (looked) newFiles.clear();
	if (ids.length > 0 && files.length > 0) await recordMiss(caller, journal.place, {
		tool: "probe-miss",
		top: ids
	});
	return text && settings["journal.hints"] ? [{
		kind: "hint",
		key: "",
		text
	}] : [];
}
//#endregion
export { openingNotes as n, hintNotes as t };
