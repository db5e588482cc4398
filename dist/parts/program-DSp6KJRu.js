import { A as isMisread, L as UserError, O as decode, R as count, V as words, k as errorCode, z as explain } from "./layers-CsWKy3Xl.js";
import { B as DIRECTIONS, H as LIMITS, f as NoJournal, v as requireId } from "./history-Ci0818PY.js";
import { n as dshHome, r as realFolder, t as SettingsStore } from "./store-DQrvRcvp.js";
import { t as callerIn } from "./caller-KuVyD5vG.js";
import { n as queryJournal } from "./query-CmfbEF7V.js";
import { a as showInit, c as showSync, i as printable, l as showWrite, n as entryHead, o as showQuery, s as showStatus, t as UNREACHED } from "./display-Dr2i8N0g.js";
import { t as version } from "./package-BPgJkwbu.js";
import { dirname, join, resolve } from "node:path";
import { createReadStream, realpathSync } from "node:fs";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import colors from "picocolors";
//#region src/cli/session.ts
/** A build that ends sooner needs no progress line. */
const SILENT_MS = 500;
const store = new SettingsStore(join(dshHome(), "daybook"));
/** The library would colour a pipe on Windows and in CI. */
const paint = colors.createColors(!process.env.NO_COLOR && (!!process.stdout.isTTY || !!Number(process.env.FORCE_COLOR)));
function say(text) {
	return text[store.language(store.resolve().settings)];
}
const warn = (text) => console.error(printable(text));
function progressLine() {
	const { stderr } = process;
	const started = performance.now();
	let shown = -1;
	return (done) => {
		const percent = Math.floor(done * 100);
		if (performance.now() - started < SILENT_MS || percent < shown + (stderr.isTTY ? 1 : 25) && done < 1) return;
		shown = percent;
		const line = `${say(words("Indexing", "正在建立索引"))} ${percent}%`;
		stderr.write(stderr.isTTY ? `\r\u001b[K${done < 1 ? line : ""}` : `${line}\n`);
	};
}
function callerOf(command) {
	return {
		...callerIn(store, realFolder(resolve(command.optsWithGlobals().dir ?? ".")), Date.now()),
		onProgress: progressLine()
	};
}
/** Prints the data under `--json`, and otherwise its text. */
function print(command, data, text) {
	process.stdout.write(`${command.optsWithGlobals().json ? JSON.stringify(data, null, 2) : text(data)}\n`);
}
//#endregion
//#region src/cli/input.ts
const wholeNumber = (least) => (text) => {
	if (!/^\d+$/.test(text) || Number(text) < least) throw new InvalidArgumentError(`Use a whole number, ${least} or more.`);
	return Number(text);
};
/** A body from a file, or from standard input for `-`. */
async function readBody(path) {
	const name = path === "-" ? "stdin" : path;
	if (path === "-" && process.stdin.isTTY) warn(say(words("Type the body, then Ctrl-D (Ctrl-Z and Enter on Windows).", "请输入正文，以 Ctrl-D 结束（Windows 上为 Ctrl-Z 加回车）。")));
	const chunks = [];
	let size = 0;
	for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
		if ((size += chunk.length) > LIMITS.body * 4) throw new UserError(`${name} is over the limit of ${LIMITS.body} characters.`, `${name} 超过 ${LIMITS.body} 个字符的上限。`);
		chunks.push(chunk);
	}
	const bytes = Buffer.concat(chunks);
	const text = decode(bytes);
	if (isMisread(bytes, text)) throw new UserError(`${name} is not UTF-8 text. Save it as UTF-8; nothing was written.`, `${name} 不是 UTF-8 文本。请另存为 UTF-8；未写入任何内容。`);
	return text;
}
async function confirm(question) {
	const { createInterface } = await import("node:readline");
	process.stderr.write(`${question} [y/N] `);
	for await (const answer of createInterface({ input: process.stdin })) return /^\s*(?:y|yes|是)\s*$/i.test(answer);
	process.stderr.write("\n");
	return false;
}
//#endregion
//#region src/cli/reading.ts
async function query(command, request) {
	const caller = callerOf(command);
	const result = await queryJournal(caller, request);
	print(command, result, () => showQuery(result, caller.language, paint));
	for (const { file, message } of result.problems) warn(`${file}: ${message}`);
}
const withRange = (command, limits) => command.option("--since <date>", "first day: 2026-11-02, yesterday, \"last week\", 上个月…").option("--until <date>", "last day, in the same forms").option("-n, --limit <n>", `how many entries (default: ${limits})`, wholeNumber(1)).option("--offset <n>", "how many to skip", wholeNumber(0));
function showLinks({ target, missing, incoming, outgoing, ambiguous, candidates }, language) {
	const say = (en, zh) => words(en, zh)[language];
	const gone = paint.red(say(" (missing)", "（不存在）"));
	const citer = (entry) => `${entryHead(entry, language, paint)}\n    ${paint.dim(printable(entry.citation))}`;
	const lines = [
		[missing ? say("Days nearby", "邻近的日期") : say("Ambiguous; it may mean", "有歧义，可能指"), candidates.map(printable)],
		[say("Cited by", "被引用"), incoming.map(citer)],
		[say("Cites", "引用"), outgoing.map((link) => printable(`${link.target} ${link.title ?? link.candidates?.join(" | ") ?? ""}`).trim() + (link.missing ? gone : ""))],
		[say("Citing a name that several files have", "引用了多个文件共有的名字"), ambiguous.map(citer)]
	].flatMap(([head, items]) => items.length > 0 ? [`${head}:`, ...items.map((item) => `  ${item}`)] : []);
	return [paint.bold(printable(target)) + (missing ? gone : ""), ...lines.length > 0 ? lines : [say("No links.", "没有链接。")]].join("\n");
}
function addReadingCommands(program) {
	withRange(program.command("search").description("find entries by their words").argument("<words...>"), "5").option("--translation <words>", "the same query in the other language").action((parts, options, command) => query(command, {
		...options,
		query: parts.join(" ")
	}));
	program.command("show").description("print one entry whole").argument("<id...>", "such as 2026-11-02#3").action((parts, _, command) => query(command, { query: requireId(parts.join(" ")) }));
	withRange(program.command("log").description("list the latest entries, or a range of days in order"), "20, or 100 in a range").action((options, command) => query(command, options));
	program.command("links").description("show what cites an entry, a day or a file, and what it cites").argument("<target...>", "an id, a date or a path").addOption(new Option("--direction <way>", "which links").choices(DIRECTIONS).default("both")).action(async (parts, { direction }, command) => {
		const { linksOf } = await import("./links-DOGcxM2R.js");
		const caller = callerOf(command);
		print(command, await linksOf(caller, {
			target: parts.join(" "),
			direction
		}), (links) => showLinks(links, caller.language));
	});
	program.command("status").description("say where the journal is, and how much is not yet synced").action(async (_, command) => {
		const { journalStatus } = await import("./status-O4pHySL1.js");
		const caller = callerOf(command);
		print(command, await journalStatus(caller), (status) => printable([showStatus(status)[caller.language], ...status.problems].join("\n")));
	});
}
//#endregion
//#region src/cli/setup.ts
function showDiagnosis({ area, level, message, fix }) {
	const colour = paint[{
		ok: "green",
		warning: "yellow",
		error: "red"
	}[level]];
	return `${colour(level.padEnd(8))}${area.padEnd(9)}${printable(message)}${fix ? `\n${" ".repeat(17)}→ ${fix}` : ""}`;
}
function showInspection({ events, injected, unreadable }) {
	const row = (name, ...cells) => printable(name).padEnd(32) + cells.map((cell) => String(cell).padStart(10)).join("");
	return [
		paint.bold(row("event", "count")),
		...Object.entries(events).toSorted((a, b) => b[1] - a[1]).map(([type, count]) => row(type, count)),
		"",
		paint.bold(row("injected by", "count", "bytes", "≈tokens")),
		...Object.entries(injected).toSorted((a, b) => b[1].bytes - a[1].bytes).map(([source, { count, bytes, tokens }]) => row(source, count, bytes, tokens)),
		...unreadable > 0 ? ["", say(words(`Parts that could not be read: ${unreadable}`, `无法读取的部分：${unreadable}`))] : []
	].join("\n");
}
function addSetupCommands(program) {
	program.command("mcp").description("serve the journal to an MCP client over stdio").option("--print-config", "print an entry for the client, and exit").action(async ({ printConfig }, command) => {
		if (!printConfig) return (await import("./mcp-CdMpv-UJ.js")).serveMcp(() => callerOf(command));
		const args = [
			realpathSync(process.argv[1]),
			"mcp",
			"--dir",
			callerOf(command).cwd
		];
		const env = process.env.DSH_HOME ? { DSH_HOME: store.dshHome } : void 0;
		console.log(JSON.stringify({ mcpServers: { daybook: {
			command: process.execPath,
			args,
			env
		} } }, null, 2));
	});
	program.command("migrate").description("switch from dsh-annals, dsh-time-inject, dsh-time-stamp, dsh-date-wrapper and dsh-skill-injector").option("--profile <name>", "the DSH profile", "web").option("--apply", "make the changes, after a backup; without it they are only shown").action(async ({ profile, apply = false }, command) => {
		const { migrate, showMigration } = await import("./migrate-DgWd_S47.js");
		const { now, language } = callerOf(command);
		const migration = await migrate(store, profile, {
			apply,
			now,
			language
		});
		const next = !apply && migration.found.length > 0 ? ` ${say(words("Repeat with --apply to switch.", "加上 --apply 即可切换。"))}` : "";
		print(command, migration, () => printable(showMigration(migration, language)) + next);
	});
	program.command("doctor").description("check the profile, the settings, git, the journal and the index; exits with 1 on an error").action(async (_, command) => {
		const { diagnose } = await import("./doctor-NMZ2TN2v.js");
		const checks = await diagnose(store, callerOf(command));
		print(command, { checks }, () => checks.map(showDiagnosis).join("\n"));
		if (checks.some((check) => check.level === "error")) process.exitCode = 1;
	});
	program.command("inspect").description("tally a DSH session log's events, and what plugins injected").argument("<log>", "a session.jsonl or .jsonl.zstd file, or the session's folder").action(async (log, _, command) => {
		const { inspectLog } = await import("./session-log-D2XXYlDu.js");
		print(command, inspectLog(log), showInspection);
	});
}
//#endregion
//#region src/cli/writing.ts
function showCheck({ problems, repaired, entries }, language) {
	const errors = problems.filter((problem) => problem.level === "error").length;
	const [warnings, fixable] = [problems.length - errors, problems.filter((problem) => problem.fixable).length];
	const summary = words(`${count(entries, "entry", "entries")}, ${count(errors, "error")}, ${count(warnings, "warning")}.${fixable ? ` --fix mends ${fixable}.` : ""}`, `${entries} 条，${errors} 个错误，${warnings} 个警告。${fixable ? `--fix 可修复 ${fixable} 个。` : ""}`);
	return [
		...repaired.map((file) => `${printable(file)}: ${paint.green(words("repaired", "已修复")[language])}`),
		...problems.map(({ file, line, level, message }) => `${printable(file)}:${line}: ${paint[level === "error" ? "red" : "yellow"](level)}: ${printable(message)}`),
		summary[language]
	].join("\n");
}
function addWritingCommands(program) {
	program.command("init").description("start a journal here, or adopt the one that is here").option("--decline", "record that this workspace wants none").action(async ({ decline }, command) => {
		const { initJournal } = await import("./init-BrbWxubP.js");
		print(command, await initJournal(callerOf(command), !decline), (result) => say(showInit(result)));
	});
	program.command("add").description("add an entry; its body comes from --body, --body-file or standard input").requiredOption("-t, --title <title>", "one line that says what happened").addOption(new Option("-b, --body <markdown>", "the body").conflicts("bodyFile")).option("--body-file <path>", "a file that holds the body").option("--replaces <id>", "the entry that this one corrects").option("--keep", "a standing decision, shown in every session").action(async ({ body, bodyFile = "-", ...entry }, command) => {
		const { writeEntry } = await import("./write-CcF7nGon.js");
		const text = body ?? await readBody(bodyFile);
		print(command, await writeEntry(callerOf(command), {
			...entry,
			body: text
		}), (result) => say(showWrite(result)));
	});
	program.command("keep").description("make an entry a standing decision").argument("<id>").option("--let-go", "make it an ordinary entry again").action(async (id, { letGo }, command) => {
		const { keepEntry } = await import("./keep-CED608XR.js");
		const caller = callerOf(command);
		print(command, await keepEntry(caller, id, !letGo), ({ entry }) => entryHead(entry, caller.language, paint));
	});
	program.command("forget").description("take an entry out of the files, the indexes and the unpushed history").argument("<id>").option("-y, --yes", "do not ask first").action(async (id, { yes }, command) => {
		const { forgetEntry } = await import("./forget-BKaCDI-b.js");
		const caller = callerOf(command);
		if (!yes) {
			warn(`${entryHead((await queryJournal(caller, { query: requireId(id) })).hits[0], caller.language)}\n${say(UNREACHED)}`);
			if (!await confirm(say(words("Forget it for good?", "永久遗忘这一条？")))) throw new UserError("Nothing was forgotten. Answer y, or pass --yes.", "未遗忘任何内容。请回答 y，或加上 --yes。");
		}
		print(command, await forgetEntry(caller, id), (result) => `${say(words(`Forgot ${result.id}.`, `已遗忘 ${result.id}。`))}\n${result.unreached}`);
	});
	program.command("check").description("report problems by file and line; exits with 1 on an error").option("--fix", "repair those with a single right answer").action(async ({ fix }, command) => {
		const { checkJournal } = await import("./check-BhrwQsA0.js");
		const caller = callerOf(command);
		const result = await checkJournal(caller, fix);
		print(command, result, () => showCheck(result, caller.language));
		if (result.problems.some((problem) => problem.level === "error")) process.exitCode = 1;
	});
	program.command("sync").description("exchange entries with a git remote; on a new machine, get the journal from it").argument("[remote]", "a URL or a folder, needed the first time").action(async (remote, _, command) => {
		const { syncJournal } = await import("./sync-Cai3TOY8.js");
		print(command, await syncJournal(callerOf(command), remote), (result) => say(showSync(result)));
	});
}
//#endregion
//#region src/cli/program.ts
const EXAMPLES = `
Examples:
  daybook add --title "Dev server moves to port 8080" --body "3000 is taken by the proxy."
  daybook search port --since "last month"
  daybook log --since "this week"

Exit codes: 0 done (a search without hits too), 1 failed, 2 wrong usage.`;
/** `dsh plugin exec` starts in the profile's folder, where only these make sense. */
const ABOUT_DSH = [
	"migrate",
	"doctor",
	"inspect"
];
const program = new Command("daybook").description("A Markdown journal for you and your agents.").version(version).option("-C, --dir <folder>", "work in this folder instead of the current one").option("--json", "print data for scripts").configureHelp({ showGlobalOptions: true }).addHelpText("after", EXAMPLES).exitOverride().hook("preAction", (_, command) => {
	const { cwd } = callerOf(command);
	if (dirname(cwd) === realFolder(join(store.dshHome, "profiles")) && !ABOUT_DSH.includes(command.name())) throw new UserError(`${cwd} is a DSH profile. Name your project with --dir.`, `${cwd} 是 DSH 的配置档。请用 --dir 指定项目。`);
	if (command.name() !== "doctor") for (const problem of store.resolve(cwd).problems) warn(say(problem));
});
addReadingCommands(program);
addWritingCommands(program);
addSetupCommands(program);
process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : 1));
try {
	await program.parseAsync();
} catch (error) {
	if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
	else {
		const advice = error instanceof NoJournal ? ` ${say(words("Run \"daybook init\" to start one.", "运行 daybook init 即可启用。"))}` : "";
		warn(`daybook: ${say(explain(error))}${advice}`);
		process.exitCode = 1;
	}
}
//#endregion
export {};
