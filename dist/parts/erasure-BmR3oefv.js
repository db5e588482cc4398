import { $t as fingerprintOf, Bi as shouldYield, Hi as yieldToEventLoop, Jr as isSameEntry, Kr as contentOf, Qr as wordsOf, Qt as editBlocks, Wr as FORGOTTEN_TITLE, Yi as decode, Yr as isStub, Zi as isMisread, Zr as timed, en as stubOf, gi as dateOfPath, qa as UserError } from "./query-TnQdgv87.js";
const { rm } = process.getBuiltinModule("node:fs/promises");
const { join } = process.getBuiltinModule("node:path");
//#region src/git/rewrite.ts
const CHANGE = /^M (\d+) ([\da-f]{40,64}) (.*)$/s;
const BATCH = 200;
/** Git quotes a path with a space or a byte outside ASCII. */
const pathOf = (written) => Buffer.from(written.replace(/^"|"$/g, "").replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))), "latin1").toString();
function versionOf(line) {
	const [, mode, blob, path] = CHANGE.exec(line.trimEnd()) ?? [];
	return mode?.startsWith("100") ? {
		line,
		blob,
		path: pathOf(path)
	} : void 0;
}
function parse$1(stream) {
	const commits = [{
		head: "",
		changes: []
	}];
	for (let at = 0; at < stream.length;) {
		const end = stream.indexOf("\n", at) + 1 || stream.length;
		const line = stream.toString("latin1", at, end);
		at = end;
		if (/^(?:commit|reset|tag) /.test(line)) commits.push({
			head: "",
			changes: []
		});
		const commit = commits.at(-1);
		if (commit.message) commit.changes.push(line);
		else if (line.startsWith("data ")) commit.message = stream.subarray(at, at += Number(line.slice(5)));
		else commit.head += line;
	}
	return commits;
}
/** Applies `rewrite` to every commit on a branch or tag that no remote has. The working files are left alone. */
async function rewriteUnpushed(repository, rewrite) {
	if (!await repository.run(["branch", "--show-current"])) throw new UserError("The journal's repository is on no branch. Switch to one first.", "日志仓库不在任何分支上。请先切换到一个分支。");
	const commits = parse$1(await repository.bytes([
		"fast-export",
		...[
			"--no-data",
			"--reference-excluded-parents",
			"--reencode=no",
			"--signed-tags=strip",
			"--tag-of-filtered-object=rewrite"
		],
		"--branches",
		"--tags",
		"--not",
		"--remotes"
	]));
	const versionsIn = ({ changes }) => changes.flatMap((line) => versionOf(line) ?? []).filter(({ path }) => rewrite.concerns(path));
	const byCommit = new Map(commits.map((commit) => [commit, versionsIn(commit)]));
	const versions = [...byCommit.values()].flat();
	const replacements = /* @__PURE__ */ new Map();
	for (let from = 0; from < versions.length; from += BATCH) {
		const batch = versions.slice(from, from + BATCH);
		for (const [at, bytes] of (await repository.objects(batch.map((version) => version.blob))).entries()) {
			const { line, blob, path } = batch[at];
			const encoding = isMisread(bytes, decode(bytes)) ? "latin1" : "utf8";
			const old = encoding === "utf8" ? decode(bytes) : bytes.toString(encoding);
			const text = rewrite.text(old, path);
			if (text !== old) replacements.set(line, line.replace(blob, await repository.store(Buffer.from(text, encoding))));
			if (shouldYield()) await yieldToEventLoop();
		}
	}
	let changed = replacements.size > 0;
	for (const [commit, own] of byCommit) {
		const [old, paths] = [commit.message?.toString(), own.map((version) => version.path)];
		const message = old && rewrite.message(old, paths);
		if (message && message !== old) [commit.message, changed] = [Buffer.from(message), true];
		commit.changes = commit.changes.map((line) => replacements.get(line) ?? line);
	}
	if (!changed) return;
	const parts = commits.flatMap(({ head, message, changes }) => [
		Buffer.from(message ? `${head}data ${message.length}\n` : head, "latin1"),
		message ?? Buffer.alloc(0),
		Buffer.from(changes.join(""), "latin1")
	]);
	await repository.run([
		"fast-import",
		"--quiet",
		"--force"
	], { input: Buffer.concat(parts) });
	await repository.run([
		"read-tree",
		"--reset",
		"HEAD"
	]);
}
/** Deletes the reflogs and the objects that only the commits before a rewrite held. The user's stashes stay. */
async function dropUnreachable(repository) {
	const refs = (await repository.run([
		"for-each-ref",
		"--format=%(refname)",
		"refs/heads",
		"refs/remotes"
	])).split("\n");
	for (const ref of ["HEAD", ...refs.filter(Boolean)]) await repository.run([
		"reflog",
		"expire",
		"--expire=all",
		"--expire-unreachable=all",
		ref
	]).catch(() => {});
	await rm(join(repository.gitDir, "COMMIT_EDITMSG"), { force: true });
	await repository.run([
		"repack",
		"-a",
		"-d",
		"-q",
		"-n"
	]);
	await repository.run(["prune", "--expire=now"]);
}
//#endregion
//#region src/journal/files/erasure.ts
const OWN_MESSAGE = /^docs: \d{4}-\d\d-\d\d#\w+ (.*)\n$/;
/** The rewrite that turns each past version of `entry` into a stub, even one since edited, renumbered or moved to another day. */
function erasure(entry, entriesOn) {
	const [titles, dates] = [new Set([entry.title]), new Set([entry.date])];
	/** Whether an old block is this entry, and not a look-alike that stays in the journal. */
	function isVersion(block, date) {
		const [old, sameDay] = [timed(block), date === entry.date];
		if (sameDay && contentOf(old) === contentOf(entry)) return true;
		const renumbered = entry.was !== void 0 && [block.number, Number(block.fields.was)].includes(entry.was);
		const edited = sameDay && isSameEntry(renumbered ? {
			...old,
			number: entry.number
		} : old, entry);
		const moved = old.title === entry.title && (old.body === entry.body || !!old.time && old.time === entry.time);
		if (isStub(block) || !(edited || moved)) return false;
		return !entriesOn(date).filter((other) => !sameDay || contentOf(other) !== contentOf(entry)).some((other) => wordsOf(other) === wordsOf(old) || !edited && other.title === old.title && isSameEntry(other, old));
	}
	return {
		concerns: (path) => !!dateOfPath(path),
		text(text, path) {
			const date = dateOfPath(path);
			const signs = [entry.title.slice(0, 60), entry.body.split("\n", 1)[0].trim()].filter(Boolean);
			if (date !== entry.date && !signs.some((sign) => text.includes(sign))) return text;
			return editBlocks(text, (block, lines) => {
				if (!isVersion(block, date)) return void 0;
				titles.add(block.title);
				dates.add(date);
				return stubOf(block, lines, fingerprintOf(entry.title));
			});
		},
		message(message, paths) {
			const concerned = paths.some((path) => dates.has(dateOfPath(path)));
			const own = OWN_MESSAGE.exec(message)?.[1];
			return [...titles].filter((title) => concerned && (own === void 0 ? title.length > 2 : title === own)).reduce((text, title) => own === void 0 ? text.replaceAll(title, FORGOTTEN_TITLE) : `${text.slice(0, -title.length - 1)}${FORGOTTEN_TITLE}\n`, message);
		}
	};
}
//#endregion
export { dropUnreachable as n, rewriteUnpushed as r, erasure as t };
