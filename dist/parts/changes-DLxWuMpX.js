import { Gi as realFolder, Jr as isSameEntry, Qr as wordsOf, qa as UserError } from "./query-TnQdgv87.js";
import { a as entriesIn, c as onDates, n as datesOf, r as differingPaths } from "./trees-CWtjxwCn.js";
const { existsSync } = process.getBuiltinModule("node:fs");
const { homedir } = process.getBuiltinModule("node:os");
const { isAbsolute, join, resolve } = process.getBuiltinModule("node:path");
const unescape = (...args) => process.getBuiltinModule("node:querystring").unescape(...args);
//#region src/git/address.ts
const NETWORK = /^(?:(?:https?|ssh|git|git\+ssh|ssh\+git):\/\/[^-\s]|(?:[\w.][\w.@-]+|(?:[\w.-]+@)?\[[^\]]+\]):(?!:|\/\/))/i;
const URL_FORM = /^[\w+]+:\/\/(?:[^/]*@)?(\[[^\]]*\]|[^/:]*)(?::\d*)?(.*)$/;
const SCP_FORM = /^(?:[^/:]*@)?(\[[^\]]*\]|[^:]*):(.*)$/;
/** `text` without the user name and password of any web address in it. */
const withoutCredentials = (text) => text.replace(/(https?:\/\/)[^\s/]+@/gi, "$1");
/** `path` made absolute from `base`, with `~` as the home folder. */
const folderAt = (path, base) => resolve(base, path.replace(/^~(?=$|[/\\])/, homedir));
/** A URL, `host:path` or an absolute folder. Git's other forms name a program to run, and are refused. */
function plainUrl(given, base) {
	const url = given.trim();
	const isUrl = NETWORK.test(url) || url.startsWith("file://");
	if (!url || /^-|^[\w+.-]*::|\p{Cc}/u.test(url) || /^[\w+.-]{2,}:\/\//.test(url) && !isUrl) {
		const shown = JSON.stringify(withoutCredentials(url).slice(0, 200));
		throw new UserError(`${shown} is not a plain git URL or folder.`, `${shown} 不是普通的 git 地址或文件夹。`);
	}
	return isUrl || isAbsolute(url) ? url : folderAt(url, base);
}
/** The folder on this machine that `url` names, if it names one. A relative path starts from `base`. */
function folderOf(url, base = "") {
	if (NETWORK.test(url)) return void 0;
	const path = /^file:\/\/(?![a-z]:)[^/]*(?:\/(?=[a-z]:))?(.*)|^file:\/\/(.*)/i.exec(url);
	return folderAt(path ? unescape(path[1] ?? path[2]) : url, base);
}
/** The git folder that git finds when it is given `folder` as a remote. */
function gitDirAt(folder) {
	const tried = [
		join(folder, ".git"),
		folder,
		join(`${folder}.git`, ".git"),
		`${folder}.git`
	];
	const isGitDir = (path) => existsSync(path === folder ? join(path, "HEAD") : path);
	return realFolder(tried.find(isGitDir) ?? folder);
}
/** Leaves out what does not tell repositories apart: protocol, user, port, case, `.git` and links. */
function addressOf(url, base = "") {
	const folder = folderOf(url, base);
	if (folder) return {
		host: "",
		path: gitDirAt(folder)
	};
	const [, host = "", path = ""] = URL_FORM.exec(url.toLowerCase()) ?? SCP_FORM.exec(url.toLowerCase()) ?? [];
	const named = new URL(`x://host/${path}`).pathname.split("/").map((part) => unescape(part).toLowerCase()).filter((part) => !/^(?:|~|\.git|_git|v3|scm)$/.test(part));
	return {
		host: host.replace(/^(?:www|ssh|altssh)\.|\.$/g, ""),
		path: named.join("/").replace(/\.git$/, "")
	};
}
/** Whether two addresses name one repository. */
const isSameAddress = (a, b) => a.host === b.host && a.path === b.path;
/** `url`, and what the `insteadOf` and `pushInsteadOf` among `settings` make of it. */
function spellingsOf(url, settings) {
	return [url, ...settings.flatMap(([key, prefix]) => {
		const replacement = /^url\.(.*)\.(?:push)?insteadof$/s.exec(key)?.[1];
		return replacement !== void 0 && url.startsWith(prefix) ? [replacement + url.slice(prefix.length)] : [];
	})];
}
//#endregion
//#region src/journal/sync/changes.ts
const identity = (entry) => `${entry.date} ${wordsOf(entry)}`;
const isEditOf = (old, entry) => old.date === entry.date && [entry.number, entry.was ?? entry.number].some((number) => isSameEntry(old, {
	...entry,
	number
}));
/** What turned the entries `before` into those `after`. A new number alone is no change. */
function compareEntries(before, after) {
	const changes = {
		added: 0,
		edited: 0,
		kept: 0,
		removed: 0
	};
	const unmatched = /* @__PURE__ */ new Map();
	for (const old of before) if (!old.forgotten) unmatched.set(identity(old), [...unmatched.get(identity(old)) ?? [], old]);
	const pairs = after.filter((entry) => !entry.forgotten).map((entry) => ({
		entry,
		same: unmatched.get(identity(entry))?.shift()
	}));
	const left = new Set([...unmatched.values()].flat());
	for (const { entry, same } of pairs) {
		const old = same ?? [...left].find((candidate) => isEditOf(candidate, entry));
		if (!old) changes.added++;
		else if (left.delete(old)) changes.edited++;
		if (old && old.keep !== entry.keep) changes.kept++;
	}
	return {
		...changes,
		removed: left.size
	};
}
/** The same for two trees, of which only the days that differ are read. */
async function changesBetween(repository, from, to) {
	const wanted = onDates(datesOf(differingPaths(from, to)));
	return compareEntries(await entriesIn(repository, from, wanted), await entriesIn(repository, to, wanted));
}
//#endregion
export { folderOf as a, plainUrl as c, folderAt as i, spellingsOf as l, compareEntries as n, gitDirAt as o, addressOf as r, isSameAddress as s, changesBetween as t, withoutCredentials as u };
