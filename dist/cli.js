#!/usr/bin/env node
import module, { createRequire } from "node:module";
const { join, resolve } = process.getBuiltinModule("node:path");
const { homedir } = process.getBuiltinModule("node:os");
const { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { Script } = process.getBuiltinModule("node:vm");
//#region src/settings/dsh-home.ts
/** `DSH_HOME`, read as DSH reads it. */
function dshHome() {
	const given = process.env.DSH_HOME?.trim();
	return given ? resolve(given.replace(/^~(?=$|[/\\])/, homedir)) : join(homedir(), ".dsh");
}
//#endregion
//#region src/cli/compiled-script.ts
/** A run that compiled this many more bytes is kept in place of the earlier. */
const GROWTH = 1e4;
/** Each command runs other functions, so this share of the runs may add their own. */
const ADDING = .2;
/** Built-in modules that are slow to load, and of which the bundles only call functions. */
const SELDOM_USED = /^node:(?:child_process|crypto|zlib|fs\/promises|stream\/consumers|querystring)$/;
/** A stand-in for the module `id`, which loads it at the first use. */
function loadedOnUse(id) {
	let loaded;
	const proxy = new Proxy({}, { get: (_, name) => Reflect.get(loaded ??= process.getBuiltinModule(id), name) });
	return Object.create(proxy);
}
function keptCode(path, signature) {
	try {
		const kept = readFileSync(path);
		return kept.subarray(0, signature.length).equals(signature) ? kept.subarray(signature.length) : void 0;
	} catch {
		return;
	}
}
function keepCode(path, content) {
	const temporary = `${path}.${process.pid}`;
	try {
		writeFileSync(temporary, content, { flush: true });
		renameSync(temporary, path);
	} catch {
		if (existsSync(temporary)) rmSync(temporary, { force: true });
	}
}
/** The exports of the CommonJS bundle at `path`. Its code is kept in `cachePath`, if that file's folder exists. */
function requireCompiled(path, cachePath) {
	const { size, ctimeMs } = statSync(path);
	const signature = Buffer.from(`${size} ${ctimeMs}\n`);
	const cachedData = keptCode(cachePath, signature);
	const script = new Script(`(function(exports,require,__filename){${readFileSync(path, "utf8")}\n})`, {
		filename: path,
		cachedData
	});
	const kept = script.cachedDataRejected ? void 0 : cachedData;
	if (!kept || Math.random() < ADDING) process.on("exit", () => {
		const code = script.createCachedData();
		if (!kept || code.length >= kept.length + GROWTH) keepCode(cachePath, Buffer.concat([signature, code]));
	});
	const [require, exports] = [createRequire(path), {}];
	require.cache[path] = {
		exports,
		loaded: true
	};
	script.runInThisContext()(exports, (id) => SELDOM_USED.test(id) ? loadedOnUse(id) : require(id), path);
	return exports;
}
//#endregion
//#region src/cli/main.ts
module.enableCompileCache?.();
const { runProgram } = requireCompiled(join(import.meta.dirname, "cli", "program.cjs"), join(dshHome(), "daybook", "cli.v8"));
await runProgram();
//#endregion
export {};
