import { L as UserError, N as readTextIfPresent, P as replaceFile } from "./layers-CsWKy3Xl.js";
import { Dt as maskSecrets, J as LINE_END, Mt as formatId, Ot as secretLines, U as readDayText, a as whileBusy, at as contentOf, dt as wordsOf, et as isBlank, f as NoJournal, it as blockContent, j as renumberReferences, jt as dateOfPath, l as Repository, m as placeFor, nt as trimBlankLines, p as openJournal, r as prepareRepository, st as isSameEntry, t as commitAll, u as hasRepository, ut as timed, x as journalAt } from "./history-Ci0818PY.js";
import { a as requireWritable, o as checkOut, r as holdJournal, t as catchUp } from "./change-7jwZJrEd.js";
import { t as initJournal } from "./init-Dd0o2fIC.js";
import { t as appendix } from "./write-rqJBegxm.js";
import { i as withField, n as fingerprintOf, r as stubOf, t as editBlocks } from "./edit-DvcfdXZz.js";
import { n as rewriteUnpushed, r as erasure } from "./rewrite-CqBLTTts.js";
import { a as datesOf, c as entriesByDate, d as treeOf, f as Remote, i as trackedTip, l as onDates, n as URL_KEY, o as differingPaths, p as plainUrl, s as entriesAdded, t as TRACKING, u as readTexts } from "./unsynced-BB1_U-si.js";
import { join, posix } from "node:path";
import { rm } from "node:fs/promises";
import { diff3Merge } from "node-diff3";
//#region src/journal/sync/leaks.ts
const MOST_NAMED = 20;
/** Attachments that hold no text, and dsh-annals' scripts. */
const UNREAD = /\.(?:png|jpe?g|gif|webp|pdf|zip|gz|7z|mp[34]|mov|[a-z]{3}x)$|^(?:build-index|log-parse)\.mjs$/i;
const isText = (path) => !UNREAD.test(path);
/** Stops at a secret in the files. One that the user has taken out since is masked in the unpushed commits too. */
async function requireNoSecrets(repository, folder, ours, pushed) {
	const outgoing = (path) => isText(path) && ours.get(path) !== pushed.get(path);
	const [mine, theirs] = [await readTexts(repository, ours, outgoing), await readTexts(repository, pushed, outgoing)];
	const alreadyThere = new Set([...theirs.texts.values()].flatMap((text) => text.split(LINE_END)));
	const newSecrets = (text) => {
		const lines = text.split(LINE_END);
		return secretLines(lines).filter((at) => !alreadyThere.has(lines[at]));
	};
	const places = [...mine.texts].flatMap(([path, text]) => newSecrets(text).map((at) => `${folder}/${path}:${at + 1}`));
	if (places.length > 0) {
		const list = places.slice(0, MOST_NAMED).join("\n") + (places.length > MOST_NAMED ? `\n… +${places.length - MOST_NAMED}` : "");
		throw new UserError(`Nothing was pushed: these lines look like keys or passwords. Take them out, or forget their entries, and sync again.\n${list}`, `未推送任何内容：以下位置像是密钥或密码。请删去，或遗忘相应条目，然后再同步。\n${list}`);
	}
	const masked = (text) => newSecrets(text).length > 0 ? maskSecrets(text).text : text;
	await rewriteUnpushed(repository, {
		concerns: isText,
		text: masked,
		message: masked
	});
}
//#endregion
//#region src/journal/sync/merge-days.ts
function editEntries(files, entries, change) {
	for (const path of new Set(entries.map((entry) => entry.file))) {
		const byLine = new Map(entries.filter((entry) => entry.file === path).map((entry) => [entry.line - 1, entry]));
		files.set(path, editBlocks(files.get(path), (block, lines) => byLine.has(block.start) ? change(byLine.get(block.start), block, lines) : void 0));
	}
}
/** Their copy of an entry that we did not get from them, as when a journal was copied by hand. */
const twinOf = (entry, theirs) => theirs.find((other) => [other.number, other.was].includes(entry.number) && wordsOf(other) === wordsOf(entry) && other.fingerprint === entry.fingerprint);
/** Gives our entries that were never pushed the next free numbers, and makes our references follow. */
function renumberOurs(sides, folder) {
	const [base, theirs] = [entriesByDate(sides.base), entriesByDate(sides.theirs)];
	const moves = /* @__PURE__ */ new Map();
	const moved = [];
	for (const [date, entries] of entriesByDate(sides.ours)) {
		const isOld = (entry) => !!base.get(date)?.some((old) => isSameEntry(old, entry));
		const others = theirs.get(date) ?? [];
		const taken = new Set(others.map((other) => other.number ?? 0));
		let highest = [...others, ...entries.filter(isOld)].reduce((most, entry) => Math.max(most, entry.number ?? 0), 0);
		for (const entry of entries.filter((own) => own.number !== null && !isOld(own))) {
			const number = twinOf(entry, others)?.number ?? (taken.has(entry.number) ? highest + 1 : entry.number);
			if (number !== entry.number) {
				moves.set(entry.id, number);
				moved.push(entry);
				taken.add(number);
			}
			highest = Math.max(highest, number);
		}
	}
	editEntries(sides.ours, moved, (entry, _, [head, ...body]) => {
		const number = moves.get(entry.id);
		const line = withField(head.replace(/[\d０-９]+/, String(number)), "was", String(entry.was ?? entry.number));
		const wider = " ".repeat(Math.max(0, String(number).length - String(entry.number).length));
		return [line, ...body.map((text) => text && wider + text)];
	});
	for (const [path, text] of moves.size > 0 ? sides.ours : []) {
		const pushed = new Set(sides.base.get(path)?.split(LINE_END));
		sides.ours.set(path, text.replace(/[^\r\n]+/g, (line) => pushed.has(line) ? line : renumberReferences(line, folder, moves)));
	}
	return moved.map(({ id, date }) => ({
		from: id,
		to: formatId(date, moves.get(id))
	}));
}
function mergeLines(base, ours, theirs) {
	const regions = diff3Merge(ours, base, theirs, { excludeFalseConflicts: true });
	return regions.some((region) => region.conflict) ? void 0 : regions.flatMap((region) => region.ok ?? []);
}
function splitAdded(text, old) {
	const { blocks, lines } = readDayText(text);
	const added = blocks.slice(blocks.findLastIndex((block) => old.some((before) => isSameEntry(timed(before), timed(block)))) + 1);
	return {
		head: trimBlankLines(lines.slice(0, added[0]?.start)),
		added: added.map((block, at) => ({
			content: blockContent(block) + (block.fields.of ?? ""),
			lines: trimBlankLines(lines.slice(block.start, added[at + 1]?.start))
		}))
	};
}
/** Edits to the shared part merge by line; then come their new entries, then ours. Nothing, if they conflict. */
function mergeDayFile({ base, ours, theirs }, date, format) {
	const old = readDayText(base);
	const [mine, other] = [splitAdded(ours, old.blocks), splitAdded(theirs, old.blocks)];
	const head = isBlank(base) ? [...other.head, ...mine.head.filter((line) => !isBlank(line) && !other.head.includes(line)).flatMap((line) => ["", line])] : mergeLines(trimBlankLines(old.lines), mine.head, other.head);
	if (!head) return void 0;
	const known = new Set(other.added.map((entry) => entry.content));
	const added = [...other.added, ...mine.added.filter((entry) => !known.has(entry.content))];
	const eol = /\r?\n/.exec(theirs)?.[0] ?? "\n";
	const start = (head.length > 0 ? head : [`# ${date}`]).join(eol) + eol;
	const text = added.reduce((merged, { lines }) => merged + appendix(merged, date, lines, format), start);
	const numbered = (blocks) => blocks.filter((block) => block.number !== null).length;
	const expected = numbered(readDayText(start).blocks) + added.filter((entry) => !entry.content.startsWith("null ")).length;
	return numbered(readDayText(text).blocks) === expected ? text : void 0;
}
//#endregion
//#region src/journal/sync/stubs.ts
/** Among a day's entries on another side, those that `stub` stands for. `old` is what it was when the sides parted. */
function victimsOf(stub, old, entries) {
	const live = entries.filter((entry) => !entry.forgotten);
	if (old) {
		const exact = live.filter((entry) => contentOf(entry) === contentOf(old));
		return exact.length > 0 ? exact : live.filter((entry) => (entry.id === old.id || old.number === null) && isSameEntry(entry, old));
	}
	const numbers = new Set([stub.number, stub.was ?? stub.number]);
	return live.filter((entry) => fingerprintOf(entry.title) === stub.fingerprint && entry.time === stub.time && (numbers.has(entry.number) || numbers.has(entry.was ?? -1)));
}
/** Makes an entry that either side forgot a stub on all sides, so that it can neither conflict nor come back. Gives ours. */
function spreadStubs(sides) {
	const entries = {
		base: entriesByDate(sides.base),
		ours: entriesByDate(sides.ours),
		theirs: entriesByDate(sides.theirs)
	};
	const erased = [];
	for (const [source, other] of [["ours", "theirs"], ["theirs", "ours"]]) for (const stub of [...entries[source].values()].flat().filter((entry) => entry.forgotten)) {
		const before = entries.base.get(stub.date)?.find((entry) => entry.id === stub.id && entry.time === stub.time);
		if (before?.forgotten) continue;
		for (const side of ["base", other]) {
			const victims = victimsOf(stub, before, entries[side].get(stub.date) ?? []);
			const doomed = new Set(victims.map(contentOf));
			if (side === "ours") erased.push(...victims);
			for (const [path, text] of victims.length > 0 ? sides[side] : []) {
				if (dateOfPath(path) !== stub.date) continue;
				const stubbed = editBlocks(text, (block, lines) => doomed.has(blockContent(block)) ? stubOf(block, lines, stub.fingerprint) : void 0);
				sides[side].set(path, stubbed);
			}
		}
	}
	return erased;
}
//#endregion
//#region src/journal/sync/merge.ts
/** dsh-annals copied these into each journal, in whatever version it had. */
const SCAFFOLDING = new Set([
	".gitattributes",
	"build-index.mjs",
	"log-parse.mjs"
]);
const conflictIn = (files) => new UserError(`Both sides changed the same place in ${files.join(", ")}. Nothing was changed here. Undo your edit there, sync, and make it again.`, `两边都改了 ${files.join("、")} 的同一处。本机内容未改动。请先撤销你在该处的修改，同步后再改。`);
function mergeText(path, texts, { format }) {
	const date = dateOfPath(path);
	if (date) return mergeDayFile(texts, date, format);
	const [base, ours, theirs] = [
		texts.base,
		texts.ours,
		texts.theirs
	].map((text) => text.split(LINE_END));
	return mergeLines(base, ours, theirs)?.join(/\r?\n/.exec(texts.theirs)?.[0] ?? "\n") ?? (SCAFFOLDING.has(path) ? texts.theirs : void 0);
}
/** A day file that `mover` has archived is the same file in the other two trees. */
function followMoves(base, mover, other) {
	const gone = new Map([...base.keys()].filter((path) => !mover.has(path) && other.has(path)).map((path) => [posix.basename(path), path]));
	for (const to of mover.keys()) {
		const from = gone.get(posix.basename(to));
		if (!from || !other.has(from) || base.has(to) || other.has(to) || !dateOfPath(to) || dateOfPath(to) !== dateOfPath(from)) continue;
		for (const tree of [base, other]) tree.set(to, tree.get(from)).delete(from);
	}
}
async function commitTree(repository, tree, parents) {
	const env = { GIT_INDEX_FILE: join(repository.gitDir, "daybook-index") };
	await rm(env.GIT_INDEX_FILE, { force: true });
	await repository.run([
		"update-index",
		"-z",
		"--index-info"
	], {
		env,
		input: [...tree].map(([path, object]) => `${object}\t${path}\0`).join("")
	});
	const written = await repository.run(["write-tree"], { env });
	await rm(env.GIT_INDEX_FILE);
	return repository.run([
		"commit-tree",
		written,
		...parents.flatMap((parent) => ["-p", parent]),
		"-m",
		"Sync"
	]);
}
async function mergeCommits(repository, place, commits) {
	const [base, ours, theirs] = await Promise.all([
		commits.base,
		commits.ours,
		commits.theirs
	].map((commit) => treeOf(repository, commit)));
	followMoves(base, ours, theirs);
	followMoves(base, theirs, ours);
	const changed = differingPaths(base, ours);
	const changedPaths = new Set(changed);
	const onChangedDay = onDates(datesOf(changed));
	const read = await Promise.all([
		base,
		ours,
		theirs
	].map((tree) => readTexts(repository, tree, (path) => changedPaths.has(path) || onChangedDay(path))));
	const [baseTexts, ourTexts, theirTexts] = read.map(({ texts }) => new Map(texts));
	const sides = {
		base: baseTexts,
		ours: ourTexts,
		theirs: theirTexts
	};
	const erased = spreadStubs(sides);
	const renumbered = renumberOurs(sides, place.folder);
	const merged = new Map(theirs);
	const conflicts = [];
	for (const path of new Set([
		...changed,
		...sides.ours.keys(),
		...sides.theirs.keys()
	])) {
		const [old, mine, other] = [
			sides.base.get(path),
			sides.ours.get(path),
			sides.theirs.get(path)
		];
		const both = mine !== void 0 && other !== void 0 && mine !== old && other !== old && mine !== other;
		const text = both ? mergeText(path, {
			base: old ?? "",
			ours: mine,
			theirs: other
		}, place) : mine === old ? other : other === old ? mine : mine ?? other;
		const oursFirst = changedPaths.has(path) && base.get(path) === theirs.get(path);
		const source = (oursFirst ? [1, 2] : [2, 1]).find((side) => read[side].texts.get(path) === text);
		const lossy = read.some(({ undecodable }) => undecodable.has(path));
		if (lossy && changedPaths.has(path) && !oursFirst && ours.has(path) && theirs.has(path) && ours.get(path) !== theirs.get(path) || both && text === void 0 || lossy && text !== void 0 && source === void 0) conflicts.push(`${place.folder}/${path}`);
		else if (text === void 0) merged.delete(path);
		else merged.set(path, source ? (source === 1 ? ours : theirs).get(path) : `100644 ${await repository.store(text)}`);
	}
	if (conflicts.length > 0) throw conflictIn(conflicts);
	return {
		commit: await commitTree(repository, merged, [commits.ours, commits.theirs]),
		renumbered,
		erased
	};
}
//#endregion
//#region src/journal/sync/take-in.ts
const BOILERPLATE = /^(?:readme|licen[cs]e|\.git\w+$|build-index\.mjs|log-parse\.mjs)/i;
/** A mistyped remote must not pour a project into the journal, or the journal into a project. */
function requireJournal(tree, remote) {
	const paths = [...tree.keys()].filter((path) => !BOILERPLATE.test(path));
	const days = paths.filter(dateOfPath);
	if (days.length * 2 >= paths.length || days.some((path) => !path.includes("/"))) return;
	throw new UserError(`${remote} holds something other than a journal. Use an empty repository.`, `${remote} 里不是日志。请使用空仓库。`);
}
/** What the remote has is the line between history that may be rewritten and history that may not. */
async function track(repository, tip) {
	const name = tip && `refs/remotes/origin/${tip.branch}`;
	const commands = [...(await repository.run([
		"for-each-ref",
		"--format=%(refname)",
		TRACKING
	])).split("\n").filter((ref) => ref && ref !== name).map((ref) => `delete ${ref}\n`), ...tip ? [`update ${name} ${tip.commit}\n`] : []];
	await repository.run([
		"update-ref",
		"--no-deref",
		"--stdin"
	], { input: commands.join("") });
}
/** Leaves HEAD at the commit to push, and adds what came to `result`. */
async function takeIn(repository, journal, tip, result) {
	await commitAll(repository, "Save hand edits");
	const theirs = tip?.commit;
	const theirTree = await treeOf(repository, theirs);
	let ours = await repository.resolve("HEAD");
	const base = ours && theirs ? await repository.run([
		"merge-base",
		ours,
		theirs
	]).catch(() => void 0) : void 0;
	if (!base) requireJournal(theirTree, result.remote);
	await track(repository, tip);
	const ourTree = await treeOf(repository, ours);
	if (ours && ours !== base) {
		await requireNoSecrets(repository, journal.place.folder, ourTree, theirTree);
		ours = await repository.resolve("HEAD");
	}
	if (!theirs || theirs === base) return;
	const merge = ours && ours !== base ? await mergeCommits(repository, journal.place, {
		base,
		ours,
		theirs
	}) : void 0;
	const commit = merge?.commit ?? theirs;
	const tree = await treeOf(repository, commit);
	await checkOut(repository, commit, differingPaths(ourTree, tree).map((path) => ({
		path,
		removed: !tree.has(path)
	})));
	journal.dropHeldDays();
	for (const entry of merge?.erased ?? []) {
		const listing = await journal.list();
		await rewriteUnpushed(repository, erasure(entry, (date) => journal.entriesOn(date, listing)));
	}
	result.renumbered.push(...merge?.renumbered ?? []);
	result.received += await entriesAdded(repository, ourTree, theirTree);
}
//#endregion
//#region src/journal/sync.ts
const ATTEMPTS = 4;
/** In the DSH home, where no agent writes: the remote that the user named. */
const NAMED_REMOTE = "remote";
const NO_REPOSITORY = ["This journal has no repository of its own, because the project tracks it or journal.git is off, so it cannot sync.", "此日志没有自己的仓库（由项目跟踪，或 journal.git 已关闭），无法同步。"];
async function exchange(caller, journal, remote, url, first) {
	const result = {
		remote: remote.shown,
		received: 0,
		sent: 0,
		renumbered: []
	};
	const locked = (work) => holdJournal(caller, journal, async () => {
		const repository = await prepareRepository(journal.place, caller.settings["journal.git"]);
		if (!repository) throw new UserError(...NO_REPOSITORY);
		return whileBusy(repository, () => work(repository));
	});
	const repository = await locked(async (opened) => opened);
	for (let attempt = 1, tip = first;; attempt++) {
		const known = await trackedTip(repository);
		if (tip && tip.commit !== known) tip.commit = await remote.fetch(repository, tip.branch, known);
		const commit = await locked(async () => {
			await takeIn(repository, journal, tip, result);
			await catchUp(journal);
			await repository.run([
				"config",
				"--local",
				"--replace-all",
				URL_KEY,
				url
			]);
			await repository.run([
				"config",
				"--local",
				"--replace-all",
				"remote.origin.fetch",
				`+refs/heads/*:${TRACKING}/*`
			]);
			return repository.resolve("HEAD");
		});
		if (!commit || commit === tip?.commit) return result;
		const branch = tip?.branch ?? await repository.run([
			"symbolic-ref",
			"--short",
			"HEAD"
		]).catch(() => "main");
		try {
			await remote.push(repository, commit, branch);
		} catch (error) {
			const now = await remote.tip();
			if (attempt === ATTEMPTS || now?.commit === tip?.commit) throw error;
			tip = now;
			continue;
		}
		await locked(() => track(repository, {
			branch,
			commit
		}));
		return {
			...result,
			sent: await entriesAdded(repository, await treeOf(repository, tip?.commit), await treeOf(repository, commit))
		};
	}
}
/** With a remote and no journal here yet, this sets the machine up from the remote. */
async function syncJournal(caller, given) {
	requireWritable(caller);
	const place = placeFor(caller);
	if (!caller.settings["journal.git"]) throw new UserError(...NO_REPOSITORY);
	if (!given && place.standing !== "enabled") throw new NoJournal(place);
	const repository = hasRepository(place.dir) ? await Repository.open(place.dir) : void 0;
	const saved = repository?.config.get(given ? `remote.${given}.url` : URL_KEY);
	if (!saved && !given) throw new UserError("No remote is set. Give the URL of a private git repository.", "尚未设置远程仓库。请给出一个私有 git 仓库的地址。");
	const url = saved ? plainUrl(saved, place.dir) : plainUrl(given, caller.cwd);
	const namedFile = join(journalAt(place, caller.home).cacheDir, NAMED_REMOTE);
	return Remote.use(url, !saved || readTextIfPresent(namedFile) === url, repository, async (remote) => {
		const tip = await remote.tip();
		if (place.standing !== "enabled") await initJournal(caller, true);
		if (!saved) await replaceFile(namedFile, url, {
			flush: false,
			mode: 384
		}).catch(() => {});
		return exchange(caller, openJournal(caller), remote, url, tip);
	});
}
//#endregion
export { syncJournal as t };
