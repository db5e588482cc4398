import { Ja as count, Nn as showStatus, Ya as explain, Za as words, Zn as runGit, ir as placeFor, rr as openJournal } from "./query-TnQdgv87.js";
import { t as journalStatus } from "./status-hDwzqgNx.js";
import { t as checkJournal } from "./check-CJYo6EHw.js";
import { a as profilesIn, r as planSwitch, s as rowsOf } from "./plan-2L9SxQHX.js";
const { mkdir, mkdtemp, rm } = process.getBuiltinModule("node:fs/promises");
const { join } = process.getBuiltinModule("node:path");
//#region src/hosts/dsh/profile/doctor.ts
const OLDEST_GIT = [2, 32];
const asIs = (text) => words(text, text);
function checkProfiles(dshHome) {
	const profiles = profilesIn(dshHome);
	const serving = profiles.filter((profile) => rowsOf(dshHome, profile).some((row) => row.id === "daybook" && !row.disabled));
	const mounted = profiles.flatMap((profile) => {
		const names = planSwitch(dshHome, profile).found.join(", ");
		return names ? [[
			"warning",
			words(`${profile} still has ${names}`, `${profile} 仍有 ${names}`),
			asIs(`daybook migrate --profile ${profile}`)
		]] : [];
	});
	return [serving.length > 0 ? ["ok", words(`installed in ${serving.join(", ")}`, `已安装于 ${serving.join("、")}`)] : [
		"warning",
		words(`no profile in ${dshHome} has Daybook enabled`, `${dshHome} 中没有启用 Daybook 的配置档`),
		words("Run dsh plugin --profile web add ./dsh-daybook-VERSION.tgz, or set DSH_HOME.", "运行 dsh plugin --profile web add ./dsh-daybook-VERSION.tgz，或设置 DSH_HOME。")
	], ...mounted];
}
function checkSettings(store, { cwd, zone }) {
	const { problems } = store.resolve(cwd);
	const fix = words("Correct or remove it in that file.", "请在该文件中修正或删除。");
	return problems.length > 0 ? problems.map((problem) => [
		"error",
		problem,
		fix
	]) : [["ok", asIs(`${store.path} (${zone()})`)]];
}
async function checkGit() {
	const version = (await runGit(["--version"])).toString().trim();
	const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
	return [(major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) < 0 ? [
		"warning",
		asIs(version),
		GIT_FIX
	] : ["ok", asIs(version)]];
}
const GIT_FIX = words(`Install git ${OLDEST_GIT.join(".")} or later, on PATH.`, `请安装 git ${OLDEST_GIT.join(".")} 或更高版本，并加入 PATH。`);
async function checkEntries(caller) {
	const status = await journalStatus(caller);
	const fix = words("Mend the cause named; the next write commits what is waiting.", "请按所述原因处理；下次写入会提交积压的改动。");
	const faults = status.problems.map((problem) => [
		"error",
		asIs(problem),
		fix
	]);
	if (status.consent !== "enabled") return [[
		status.consent === "undecided" ? "warning" : "ok",
		showStatus(status),
		status.consent === "undecided" ? asIs("daybook init") : void 0
	], ...faults];
	const { problems } = await checkJournal({
		...caller,
		readOnly: true
	});
	const errors = problems.filter((problem) => problem.level === "error").length;
	const found = words(`${count(errors, "error")} and ${count(problems.length - errors, "warning")} in day files`, `日志文件有 ${errors} 个错误、${problems.length - errors} 个警告`);
	const checked = problems.length > 0 ? [[
		errors > 0 ? "error" : "warning",
		found,
		problems.every((problem) => problem.fixable) ? asIs("daybook check --fix") : words("Run daybook check, and edit the lines that it names.", "运行 daybook check，并修改它指出的行。")
	]] : [];
	return [
		["ok", showStatus(status)],
		...faults,
		...checked
	];
}
async function checkIndex(caller) {
	const dir = join(caller.home, "cache");
	await mkdir(dir, { recursive: true });
	await rm(await mkdtemp(join(dir, "doctor-")), { recursive: true });
	if (placeFor(caller).consent !== "enabled") return [["ok", asIs(dir)]];
	const journal = openJournal(caller);
	const { segments } = await journal.cache.index(await journal.cache.snapshot(), caller.onProgress);
	const indexed = segments.reduce((sum, { size }) => sum + size, 0);
	return [["ok", words(`${count(indexed, "entry", "entries")} in ${journal.cache.dir}`, `${journal.cache.dir}，共 ${indexed} 条`)]];
}
async function checkAgents(caller) {
	const { agentStatuses } = await import("./health-Bv8ZxjHd.js");
	return (await agentStatuses(caller)).flatMap(({ label, connected, folders, problems }) => {
		if (connected && problems.length === 0) return [["ok", words(`${label} is connected (${folders.join(", ")})`, `已连接 ${label}（${folders.join("、")}）`)]];
		return problems.map(({ level, message, fix }) => [
			level,
			words(`${label}: ${message.en}`, `${label}：${message.zh}`),
			fix
		]);
	});
}
/** Runs every check. One that fails is reported, and the others go on. */
async function diagnose(store, caller) {
	const mend = words("Mend the file or folder named.", "请修正所述的文件或文件夹。");
	const checks = [
		[
			"profile",
			() => checkProfiles(store.dshHome),
			"error",
			mend
		],
		[
			"settings",
			() => checkSettings(store, caller),
			"error",
			mend
		],
		[
			"git",
			checkGit,
			"warning",
			GIT_FIX
		],
		[
			"journal",
			() => checkEntries(caller),
			"error",
			mend
		],
		[
			"index",
			() => checkIndex(caller),
			"warning",
			words(`Make ${caller.home} writable. Until then each search builds its index anew.`, `请让 ${caller.home} 可写，否则每次搜索都要重建索引。`)
		],
		[
			"agents",
			() => checkAgents(caller),
			"error",
			mend
		]
	];
	const found = [];
	for (const [area, check, failure, remedy] of checks) {
		const verdicts = await Promise.resolve().then(check).catch((error) => [[
			failure,
			explain(error),
			remedy
		]]);
		found.push(...verdicts.map(([level, message, fix]) => ({
			area,
			level,
			message: message[caller.language],
			fix: fix?.[caller.language]
		})));
	}
	return found;
}
//#endregion
export { diagnose };
