import { Fr as isOwnEntry, Za as words, hi as dateOfId } from "./query-TnQdgv87.js";
const { hash } = process.getBuiltinModule("node:crypto");
//#region src/journal/summaries/hand-typed.ts
const OPENING_DIGITS = 3;
/** Only the letters and digits, which formatters and ticked checkboxes leave alone. */
const lettersOf = (text) => text.replace(/\[[xX]\]|^[ \t]*\d+[.)] |[^\p{L}\p{N}]/gmu, "");
/** Twelve bits for the title and first line, which most edits leave alone, and eight for the whole text. */
function fingerprintOf({ title, body }) {
	const digest = (text) => hash("sha1", `${lettersOf(title)} ${lettersOf(text)}`);
	return digest(body.split("\n", 1)[0]).slice(0, OPENING_DIGITS) + digest(body).slice(-2);
}
/** What a new correction's `replaces` stores for `entry`: its id, and a fingerprint if it is hand-typed. */
const nameInCorrection = (entry) => isOwnEntry(entry) || entry.forgotten ? entry.id : `${entry.id}/${fingerprintOf(entry)}`;
/** A day's hand-typed entries, and those of Daybook's whose number a list item may once have had. */
function targetsOf(day) {
	const hasUncertainIds = day.some((entry) => entry.idUncertain);
	return day.flatMap((entry) => {
		const { id, idUncertain, forgotten, storesNumber, was } = entry;
		if (isOwnEntry(entry)) return hasUncertainIds && storesNumber && !was ? [{
			id,
			idUncertain: true
		}] : [];
		return [forgotten ? {
			id,
			stub: true
		} : {
			id,
			fingerprint: fingerprintOf(entry),
			...idUncertain && { idUncertain }
		}];
	});
}
/** Makes a function that returns the current id of a correction's target, or nothing if unsure. `storesNumber` is the correction's. */
function targetFinder(targets) {
	const byDate = /* @__PURE__ */ new Map();
	for (const target of targets) {
		const date = dateOfId(target.id);
		if (!byDate.get(date)?.push(target)) byDate.set(date, [target]);
	}
	return (named, fingerprint, storesNumber) => {
		const day = byDate.get(dateOfId(named)) ?? [];
		const holder = day.find((target) => target.id === named);
		if (!fingerprint) return holder?.idUncertain && (holder.fingerprint || !storesNumber) ? void 0 : named;
		if (holder?.fingerprint === fingerprint) return named;
		const same = day.filter((target) => target.fingerprint === fingerprint);
		if (same.length === 1 && !holder?.stub) return same[0].id;
		if (holder?.stub) return same.length === 0 ? named : void 0;
		const alike = day.filter((target) => target.fingerprint?.startsWith(fingerprint.slice(0, OPENING_DIGITS)));
		return alike.length === 1 && alike[0] === holder ? named : void 0;
	};
}
/** What `check` says of a correction whose target cannot be matched. */
const showUnmatched = ({ id, named }) => words(`${id} corrects the hand-typed entry that was ${named}, but which entry that is now is unclear, so none is marked as replaced; write the correction again, replacing both ${id} and that entry`, `${id} 更正的是原编号为 ${named} 的手写条目，但现在无法确定是哪一条，因此未将任何条目标为已取代；请重写这条更正，同时取代 ${id} 和那一条`);
//#endregion
export { targetsOf as i, showUnmatched as n, targetFinder as r, nameInCorrection as t };
