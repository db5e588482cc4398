import { V as words, z as explain } from "./layers-CsWKy3Xl.js";
import { c as GitMissing, m as placeFor, n as commitFailure, x as journalAt } from "./history-Ci0818PY.js";
import { r as syncStatus } from "./unsynced-BB1_U-si.js";
//#region src/journal/status.ts
const MOST_FILES = 5;
/** Changes nothing. `withSync` costs a few calls of git. */
async function journalStatus(caller, withSync = true) {
	const place = placeFor(caller);
	const status = {
		standing: place.standing,
		dir: place.dir,
		entries: 0,
		problems: []
	};
	const problems = [place.problem];
	if (place.standing === "enabled") {
		const journal = journalAt(place, caller.home);
		const snapshot = await journal.look();
		const { total, findings } = snapshot.catalog;
		status.entries = total;
		problems.push(commitFailure(journal), ...findings.slice(0, MOST_FILES).map(({ file, message }) => words(`${file}: ${message.en}.`, `${file}：${message.zh}。`)));
		try {
			if (withSync && caller.settings["journal.git"]) Object.assign(status, await syncStatus(journal, snapshot));
		} catch (error) {
			if (!(error instanceof GitMissing)) problems.push(explain(error));
		}
	}
	return {
		...status,
		problems: problems.flatMap((problem) => problem?.[caller.language] ?? [])
	};
}
//#endregion
export { journalStatus as t };
