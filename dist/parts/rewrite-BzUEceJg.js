import { A as isMisread, L as UserError, O as decode } from "./layers-pNJJYCv1.js";
import { at as contentOf, bt as breathe, ct as isStub, dt as wordsOf, jt as dateOfPath, rt as FORGOTTEN_TITLE, st as isSameEntry, ut as timed, xt as winded } from "./history-IKE78Xpg.js";
import { n as fingerprintOf, r as stubOf, t as editBlocks } from "./edit-OGJTeNVx.js";
import { join } from "node:path";
import { rm } from "node:fs/promises";
//#region src/journal/store/erasure.ts
const OWN_MESSAGE = /^docs: \d{4}-\d\d-\d\d#\w+ (.*)\n$/;
/** Finds an entry in older versions of its day, also before a hand edit or a new number. `day` holds the entries that stay. */
function erasure(entry, day) {
	const staying = new Set(day.filter((other) => contentOf(other) !== contentOf(entry)).map(wordsOf));
	const titles = new Set([entry.title]);
	function isVersion(block) {
		const old = timed(block);
		if (contentOf(old) === contentOf(entry)) return true;
		const renumbered = entry.was !== void 0 && [block.number, Number(block.fields.was)].includes(entry.was);
		return !isStub(block) && !staying.has(wordsOf(old)) && isSameEntry(renumbered ? {
			...old,
			number: entry.number
		} : old, entry);
	}
	return {
		concerns: (path) => dateOfPath(path) === entry.date,
		text: (text) => editBlocks(text, (block, lines) => isVersion(block) && titles.add(block.title) ? stubOf(block, lines, fingerprintOf(entry.title)) : void 0),
		message(message, concerned) {
			const own = OWN_MESSAGE.exec(message)?.[1];
			return [...titles].filter((title) => concerned && (own === void 0 ? title.length > 2 : title === own)).reduce((text, title) => own === void 0 ? text.replaceAll(title, FORGOTTEN_TITLE) : `${text.slice(0, -title.length - 1)}${FORGOTTEN_TITLE}\n`, message);
		}
	};
}
//#endregion
//#region src/journal/store/rewrite.ts
const CHANGE = /^M (\d+) ([\da-f]{40,64}) (.*)$/s;
const BATCH = 200;
/** Git quotes a path with a space or a byte outside ASCII. */
const pathOf = (written) => Buffer.from(written.replace(/^"|"$/g, "").replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))), "latin1").toString();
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
/** The working files are left alone. */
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
	const blobOf = (line) => {
		const [, mode, blob, path] = CHANGE.exec(line.trimEnd()) ?? [];
		return mode?.startsWith("100") && rewrite.concerns(pathOf(path)) ? [blob] : [];
	};
	const concerned = new Set(commits.filter((commit) => commit.changes.some((line) => blobOf(line).length > 0)));
	const blobs = [...new Set([...concerned].flatMap((commit) => commit.changes.flatMap(blobOf)))];
	const replacements = /* @__PURE__ */ new Map();
	for (let from = 0; from < blobs.length; from += BATCH) {
		const names = blobs.slice(from, from + BATCH);
		for (const [at, bytes] of (await repository.objects(names)).entries()) {
			const encoding = isMisread(bytes, decode(bytes)) ? "latin1" : "utf8";
			const old = encoding === "utf8" ? decode(bytes) : bytes.toString(encoding);
			const text = rewrite.text(old);
			if (text !== old) replacements.set(names[at], await repository.store(Buffer.from(text, encoding)));
			if (winded()) await breathe();
		}
	}
	let changed = replacements.size > 0;
	for (const commit of commits) {
		const old = commit.message?.toString();
		const message = old && rewrite.message(old, concerned.has(commit));
		if (message && message !== old) [commit.message, changed] = [Buffer.from(message), true];
		commit.changes = commit.changes.map((line) => line.replace(/(?<=^M \d+ )[\da-f]+/, (blob) => replacements.get(blob) ?? blob));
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
/** Deletes what only the old commits held. A stash is the user's, so its log stays. */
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
export { rewriteUnpushed as n, erasure as r, dropUnreachable as t };
