#!/usr/bin/env node
import module, { createRequire } from "node:module";
const { join, resolve } = process.getBuiltinModule("node:path");
const { homedir } = process.getBuiltinModule("node:os");
const { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { Script } = process.getBuiltinModule("node:vm");
const { crc32 } = process.getBuiltinModule("node:zlib");
// src/settings/dsh-home.ts
/** `DSH_HOME`, read as DSH reads it. */
function dshHome() {
	const given = process.env.DSH_HOME?.trim();
	return given ? resolve(given.replace(/^~(?=$|[/\\])/, homedir)) : join(homedir(), ".dsh");
}
// src/shared/node-version.ts
/** Daybook asks for Node 26. But its plugin must run in the Node 24 of DSH 0.2, so that one is not turned away. */
const isUsableNode = (version) => Number.parseInt(version) >= 24;
/** Ends a command or a hook with the reason. Agents take status 1 from a hook as an error that blocks nothing. */
function exitIfNodeIsOld() {
	const { execPath, versions } = process;
	if (isUsableNode(versions.node)) return;
	console.error(`Daybook needs Node 26 or later, and ${execPath} is ${versions.node}. Install it, and run "daybook connect" again for any connected agent.`);
	console.error(`Daybook 需要 Node 26 或更高版本，而 ${execPath} 是 ${versions.node}。请安装；如已连接智能体，再重新运行 daybook connect。`);
	process.exit(1);
}
// src/cli/compiled-script.ts
/** A run that compiled this many more bytes is kept in place of the earlier. */
const GROWTH = 1e4;
/** Each command runs other functions, so this share of the runs may add their own. */
const SAVING_SHARE = .2;
/** They start the file, and keep the code after them aligned. */
const CHECKSUM_BYTES = 8;
/** Built-in modules that are slow to load, and of which the bundles only call functions. */
const SELDOM_USED = /^node:(?:child_process|crypto|fs\/promises|stream\/consumers|querystring)$/;
/** A stand-in for the module `id`, which loads it at the first use. */
function loadedOnUse(id) {
	let loaded;
	const proxy = new Proxy({}, { get: (_, name) => Reflect.get(loaded ??= process.getBuiltinModule(id), name) });
	return Object.create(proxy);
}
/** V8 crashes on code that is damaged, or is from another release of Node. Of the source it checks only the length. */
const checksumOf = (code, signature) => crc32(code, crc32(signature));
function keptCode(path, signature) {
	try {
		const kept = readFileSync(path);
		const code = kept.subarray(CHECKSUM_BYTES);
		return kept.readUInt32LE() === checksumOf(code, signature) ? code : void 0;
	} catch {
		return;
	}
}
function keepCode(path, code, signature) {
	const [temporary, checksum] = [`${path}.${process.pid}`, Buffer.alloc(CHECKSUM_BYTES)];
	checksum.writeUInt32LE(checksumOf(code, signature));
	try {
		writeFileSync(temporary, Buffer.concat([checksum, code]));
		renameSync(temporary, path);
	} catch {
		if (existsSync(temporary)) rmSync(temporary, { force: true });
	}
}
/** The exports of the CommonJS bundle at `path`. Its code is kept in `cachePath`, if that file's folder exists. */
function requireCompiled(path, cachePath) {
	const { size, ctimeMs } = statSync(path);
	const signature = [
		size,
		ctimeMs,
		process.version,
		process.arch,
		process.execPath
	].join();
	const cachedData = keptCode(cachePath, signature);
	const source = `(function(exports,require,__filename){${readFileSync(path, "utf8")}\n})`;
	const script = new Script(source, {
		filename: path,
		cachedData
	});
	const kept = script.cachedDataRejected ? void 0 : cachedData;
	if (!kept || Math.random() < SAVING_SHARE) process.on("exit", () => {
		const code = script.createCachedData();
		if (!kept || code.length >= kept.length + GROWTH) keepCode(cachePath, code, signature);
	});
	const [require, exports] = [createRequire(path), {}];
	require.cache[path] = {
		exports,
		loaded: true
	};
	script.runInThisContext()(exports, (id) => SELDOM_USED.test(id) ? loadedOnUse(id) : require(id), path);
	return exports;
}
// src/cli/main.ts
exitIfNodeIsOld();
module.enableCompileCache();
const { runProgram } = requireCompiled(join(import.meta.dirname, "cli", "program.cjs"), join(dshHome(), "daybook", "cli.v8"));
await runProgram();
export {};
