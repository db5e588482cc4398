import { R as count, V as words, z as explain } from "./layers-CsWKy3Xl.js";
import { d as runGit, m as placeFor, p as openJournal } from "./history-Ci0818PY.js";
import { s as showStatus } from "./display-Dr2i8N0g.js";
import { t as checkJournal } from "./check-2sNVc0wO.js";
import { t as journalStatus } from "./status-BFkGmk3Z.js";
import { a as rowsOf, n as planSwitch, r as profilesIn } from "./plan-ZiVNp13D.js";
import { join } from "node:path";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
//#region src/profile/doctor.ts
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
	if (status.standing !== "enabled") return [[
		status.standing === "undecided" ? "warning" : "ok",
		showStatus(status),
		status.standing === "undecided" ? asIs("daybook init") : void 0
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
	if (placeFor(caller).standing !== "enabled") return [["ok", asIs(dir)]];
	const journal = openJournal(caller);
	const { size: indexed } = await journal.index(await journal.look(), caller.onProgress);
	return [["ok", words(`${count(indexed, "entry", "entries")} in ${journal.cacheDir}`, `${journal.cacheDir}，共 ${indexed} 条`)]];
}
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
