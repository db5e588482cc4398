import { Gi as realFolder, Sr as ancestors, qa as UserError } from "./query-TnQdgv87.js";
import { r as agentsFolder } from "./connections-ZTPa_-uk.js";
const { existsSync } = process.getBuiltinModule("node:fs");
const { basename, delimiter, dirname, isAbsolute, join } = process.getBuiltinModule("node:path");
const execFileSync = (...args) => process.getBuiltinModule("node:child_process").execFileSync(...args);
const { fileURLToPath } = process.getBuiltinModule("node:url");
//#region src/hosts/agents/setup/launcher.ts
/** Where the script is. */
const launcherPath = (home) => join(agentsFolder(home), "daybook.cjs");
/** pnpm keeps each version in a folder of its own, behind a link that stays. */
const VERSIONED = /[/\\]\.pnpm[/\\][^/\\]+[/\\]node_modules(?=[/\\])/;
/** The paths of this Daybook's command line, the one that outlasts an upgrade first. */
function cliPaths() {
	const cli = join([...ancestors(fileURLToPath(import.meta.url))].find((dir) => existsSync(join(dir, "package.json"))), "dist", "cli.js");
	return [...new Set([cli.replace(VERSIONED, ""), cli])].filter(existsSync);
}
/** The script. It runs the Daybook that wrote it or, once that is gone, the one in a DSH profile. */
function launcherText(home) {
	return `// Written by "daybook connect". Starts the installed Daybook for Claude Code and Codex.
const { existsSync, readdirSync } = require('node:fs')
const { join } = require('node:path')
process.env.DSH_HOME = ${JSON.stringify(dirname(home))}
const profiles = join(process.env.DSH_HOME, 'profiles')
const inProfiles = () =>
  (existsSync(profiles) ? readdirSync(profiles) : []).map(name => join(profiles, name, 'node_modules/dsh-daybook/dist/cli.js'))
const cli = ${JSON.stringify(cliPaths())}.find(existsSync) ?? inProfiles().find(existsSync)
const isHook = process.argv[2] === 'hook'
if (cli && isHook) require(join(cli, '..', 'hook.cjs'))
else if (cli) import(require('node:url').pathToFileURL(cli))
else if (!isHook) throw new Error('Daybook is no longer installed here. Run "daybook connect" again.')
`;
}
const NODE = process.platform === "win32" ? "node.exe" : "node";
/** A project's own programs, and links that last for one shell. */
const PASSING = /node_modules|fnm_multishells/;
function runsDaybook(node) {
	try {
		return execFileSync(node, ["-p", "typeof process.getBuiltinModule"], {
			timeout: 1e4,
			windowsHide: true
		}).toString().trim() === "function";
	} catch {
		return false;
	}
}
/** A Node that lasts: `earlier` while it runs, since Codex distrusts a changed hook. DSH itself may not run on one. */
function chooseNode(earlier) {
	if (earlier && runsDaybook(earlier)) return earlier;
	const onPath = (process.env.PATH ?? "").split(delimiter).filter((dir) => isAbsolute(dir) && !PASSING.test(dir)).map((dir) => join(dir, NODE)).filter((path) => existsSync(path));
	const node = basename(process.execPath).toLowerCase() === NODE ? onPath.find((path) => realFolder(path) === realFolder(process.execPath)) ?? process.execPath : onPath.find(runsDaybook);
	if (node) return node;
	throw new UserError("Connecting needs Node 20.19 or later on PATH. Install it, and try again.", "连接需要 PATH 中有 Node 20.19 或更高版本。请安装后重试。");
}
//#endregion
export { launcherText as i, cliPaths as n, launcherPath as r, chooseNode as t };
