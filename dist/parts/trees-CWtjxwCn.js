import { Hr as readDayText, Yi as decode, Zi as isMisread, gi as dateOfPath, hn as isEditorFile, hr as MARKER_FILE, qr as entriesOf, rn as inIdOrder, yr as parseMarker } from "./query-TnQdgv87.js";
const { rm } = process.getBuiltinModule("node:fs/promises");
const { join } = process.getBuiltinModule("node:path");
//#region src/journal/sync/tracking.ts
/** The setting that holds the remote's URL. */
const URL_KEY = "remote.origin.url";
/** Where the remote's branch is mirrored. */
const TRACKING = "refs/remotes/origin";
/** The commit that the remote had at the last sync. */
async function trackedTip(repository) {
	return await repository.run([
		"for-each-ref",
		"--count=1",
		"--format=%(objectname)",
		"refs/remotes/origin"
	]) || void 0;
}
/** Records what the remote has. Commits beyond it may be rewritten, and those within it may not. */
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
/** Makes `url` the remote of later syncs. */
async function saveRemote(repository, url) {
	if (repository.config.get("remote.origin.url") === url && repository.config.has("remote.origin.fetch")) return;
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
}
//#endregion
//#region src/journal/sync/trees.ts
/** Whether `path` is a picture, a recording, an archive or an office file. */
const isAttachment = (path) => /\.(?:png|jpe?g|gif|webp|bmp|heic|pdf|zip|gz|7z|mp[34]|m4a|wav|mov|(?:doc|xls|ppt)x?)$/i.test(path);
/** The files of `commit`, without editors' files. Empty for no commit. */
async function treeOf(repository, commit) {
	const files = [...(commit ? await repository.run([
		"ls-tree",
		"-r",
		"-z",
		commit
	]) : "").matchAll(/(\d+) blob ([\da-f]+)\t([^\0]+)/g)].filter(([, , , path]) => !isEditorFile(path));
	return new Map(files.map(([, mode, blob, path]) => [path, `${mode} ${blob}`]));
}
/** Makes a commit of `tree`, and moves neither HEAD nor a file. */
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
/** `commit` itself or, if 0.1.0 put editors' files into it, a child without them. */
async function withoutEditorFiles(repository, commit) {
	return (await repository.run([
		"ls-tree",
		"-r",
		"-z",
		"--name-only",
		commit
	])).split("\0").some(isEditorFile) ? commitTree(repository, await treeOf(repository, commit), [commit]) : commit;
}
/** The paths that only one tree has, or whose contents differ. */
const differingPaths = (a, b) => [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
/** The days of the day files among `paths`. */
const datesOf = (paths) => new Set(paths.flatMap((path) => dateOfPath(path) ?? []));
/** The texts of the `wanted` files. */
async function readTexts(repository, tree, wanted) {
	const paths = [...tree.keys()].filter(wanted);
	const blobs = paths.length > 0 ? await repository.objects(paths.map((path) => tree.get(path).split(" ")[1])) : [];
	const texts = new Map(paths.map((path, at) => [path, decode(blobs[at])]));
	return {
		texts,
		undecodable: new Set(paths.filter((path, at) => isMisread(blobs[at], texts.get(path))))
	};
}
/** The marker in `commit`; empty if it has none. */
async function markerAt(repository, commit) {
	const { texts } = await readTexts(repository, await treeOf(repository, commit), (path) => path === MARKER_FILE);
	return parseMarker(texts.get(".daybook.json") ?? "");
}
/** Picks the day files of `dates`. */
const onDates = (dates) => (path) => dates.has(dateOfPath(path) ?? "");
/** The entries of each day among `texts`. `file` is the path in the tree. */
function entriesByDate(texts) {
	const files = /* @__PURE__ */ new Map();
	for (const path of texts.keys()) {
		const date = dateOfPath(path);
		if (date) files.set(date, [...files.get(date) ?? [], {
			file: `/${path}`,
			path
		}]);
	}
	const read = (date) => entriesOf(date, inIdOrder(date, files.get(date)).map(({ path }) => ({
		file: path,
		blocks: readDayText(texts.get(path)).blocks
	})));
	return new Map([...files.keys()].map((date) => [date, read(date)]));
}
/** The entries in the day files of `tree`, or in the `wanted` ones. */
async function entriesIn(repository, tree, wanted = (path) => !!dateOfPath(path)) {
	return [...entriesByDate((await readTexts(repository, tree, wanted)).texts).values()].flat();
}
//#endregion
export { entriesIn as a, onDates as c, withoutEditorFiles as d, TRACKING as f, trackedTip as g, track as h, entriesByDate as i, readTexts as l, saveRemote as m, datesOf as n, isAttachment as o, URL_KEY as p, differingPaths as r, markerAt as s, commitTree as t, treeOf as u };
