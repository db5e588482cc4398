import { An as showLost, En as showDispute, Fn as showVanished, Ft as backUpSoon, Gt as asVanished, Ht as summaryOf, It as backupFailure, Jn as hasRepository, Kn as GitMissing, Rt as backupOnOffer, Tr as journalAt, Wt as absentFrom, Ya as explain, Za as words, fn as commitFailure, gi as dateOfPath, hn as isEditorFile, ir as placeFor, qn as Repository } from "./query-TnQdgv87.js";
import { a as entriesIn, c as onDates, g as trackedTip, n as datesOf, p as URL_KEY, u as treeOf } from "./trees-CWtjxwCn.js";
import { n as compareEntries, u as withoutCredentials } from "./changes-DLxWuMpX.js";
//#region src/journal/sync/unsynced.ts
/** The journal's remote, and how many changes it lacks. */
async function syncStatus(journal, { catalog, listing }) {
	if (!hasRepository(journal.place.dir)) return {};
	const repository = await Repository.open(journal.place.dir);
	const url = repository.config.get(URL_KEY);
	if (!url) return { unsynced: catalog.total };
	const pathsFrom = async (...args) => (await repository.run(args)).split("\0").filter((path) => path && !isEditorFile(path));
	const [tip, head] = await Promise.all([trackedTip(repository), repository.resolve("HEAD")]);
	const remote = withoutCredentials(url);
	if (!tip) return {
		remote,
		unsynced: Math.max(catalog.total, head ? 1 : 0)
	};
	const [staged, modified, untracked] = await Promise.all([
		pathsFrom("diff-index", "--cached", "-z", "--name-only", tip),
		pathsFrom("ls-files", "-z", "--modified"),
		pathsFrom("ls-files", "-z", "--others")
	]);
	const changed = [
		...staged,
		...modified,
		...untracked.filter(dateOfPath)
	];
	const dates = datesOf(changed);
	const { added, edited, kept, removed } = compareEntries(await entriesIn(repository, await treeOf(repository, tip), onDates(dates)), [...dates].flatMap((date) => journal.cache.entriesOn(date, listing)));
	return {
		remote,
		unsynced: Math.max(added + edited + kept + removed, changed.length > 0 || head !== tip ? 1 : 0)
	};
}
//#endregion
//#region src/journal/status.ts
const MOST_FILES = 5;
/** Where the journal is, how large, and what is wrong with it. It changes nothing in the journal. `withSync` costs a few calls of git. */
async function journalStatus(caller, withSync = true) {
	const place = placeFor(caller);
	const status = {
		consent: place.consent,
		dir: place.dir,
		entries: 0,
		vanished: [],
		problems: []
	};
	const problems = [place.problem];
	const journal = journalAt(place, caller.caches);
	const backup = place.consent === "declined" ? void 0 : await backupOnOffer(journal);
	if (backup) problems.push(showLost(status.backup = summaryOf(backup)));
	else if (place.consent === "enabled") {
		const snapshot = await journal.cache.snapshot();
		backUpSoon(journal);
		const { total, findings } = snapshot.catalog;
		status.entries = total;
		problems.push(commitFailure(journal), backupFailure(journal), ...snapshot.catalog.corrections.disputes.slice(0, MOST_FILES).map(showDispute), ...findings.slice(0, MOST_FILES).map(({ file, message }) => words(`${file}: ${message.en}.`, `${file}：${message.zh}。`)));
		try {
			status.vanished = asVanished(journal, await absentFrom(journal, snapshot));
			if (status.vanished.length > 0) problems.unshift(showVanished(status.vanished));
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
