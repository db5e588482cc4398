import { Gi as realFolder, Qi as kindAt, Za as words, ea as replaceFile, sa as withPins } from "./query-TnQdgv87.js";
import { c as withRowsDisabled, i as unswitchedProfiles, n as doneFile, o as readJson, r as planSwitch, s as rowsOf, t as defaultProfile } from "./plan-2L9SxQHX.js";
const { copyFile, mkdir, stat } = process.getBuiltinModule("node:fs/promises");
const { basename, join } = process.getBuiltinModule("node:path");
//#region src/hosts/dsh/profile/migrate.ts
async function backUp(store, files, now) {
	const dir = join(store.home, "backups", new Date(now).toISOString().replaceAll(":", "-"));
	await mkdir(dir, { recursive: true });
	return Promise.all(files.map(async (file, at) => {
		if (!kindAt(file)) return { file };
		const backup = join(dir, `${at + 1}-${basename(file)}`);
		await copyFile(file, backup);
		return {
			file,
			backup
		};
	}));
}
async function apply(store, plan, now) {
	const done = doneFile(store.dshHome);
	const patches = [...new Set(plan.disable.map(({ file }) => file))].map((file) => {
		return {
			file,
			text: withRowsDisabled(file, plan.disable.filter((row) => row.file === file).map(({ id }) => id))
		};
	});
	const restore = await backUp(store, [
		...patches.map(({ file }) => file),
		store.path,
		done
	], now);
	await store.change(void 0, ({ settings }) => ({
		...plan.settings,
		...plan.pins.length > 0 && { "pins.skills": withPins(settings["pins.skills"], plan.pins) }
	}));
	for (const [path, enabled] of Object.entries(plan.workspaces)) await store.change(path, { "clock.enabled": enabled });
	for (const { file, text } of patches) await replaceFile(realFolder(file), text, { mode: kindAt(file) && (await stat(file)).mode });
	await replaceFile(done, JSON.stringify({
		...readJson(done),
		...Object.fromEntries(plan.found.map((name) => [name, true]))
	}));
	return restore;
}
/** Plan the switch of a profile, by default `web` or `desktop`, and make it if `options.apply`. */
async function migrate(store, chosen, options) {
	const dshHome = store.dshHome;
	const profile = chosen ?? defaultProfile(dshHome);
	const otherProfiles = unswitchedProfiles(dshHome).filter((other) => other !== profile);
	const plan = planSwitch(dshHome, profile);
	const applied = options.apply && plan.found.length > 0;
	const installed = rowsOf(dshHome, profile).some((row) => row.id === "daybook" && !row.disabled);
	const restore = applied ? await apply(store, plan, options.now) : [];
	return {
		...plan,
		skipped: plan.skipped.map((reason) => reason[options.language]),
		applied,
		installed,
		otherProfiles,
		restore
	};
}
const NEW_FEATURES = words("New with Daybook: a briefing when a session starts, hints at entries that bear on the work, and annals_write, which does the numbering and the commit. Journal files stay as they are.", "Daybook 新增：会话开始时的简报、与当前工作相关条目的提示，以及负责编号和提交的 annals_write。日志文件保持原样。");
/** A migration as text for the user. */
function showMigration({ profile, found, settings, pins, workspaces, disable, skipped, applied, installed, otherProfiles, restore }, language) {
	const say = (en, zh) => words(en, zh)[language];
	const others = otherProfiles.map((other) => say(`The profile "${other}" still has some of the five plugins: daybook migrate --profile ${other}`, `配置档“${other}”中仍有旧插件：daybook migrate --profile ${other}`));
	if (found.length === 0) return [say(`The profile "${profile}" has none of the five plugins. Nothing to do.`, `配置档“${profile}”中没有这五个插件，无需切换。`), ...others].join("\n");
	const list = (head, items) => items.length > 0 ? [head, ...items.map((item) => `  ${item}`)] : [];
	return [
		say(`Found in the profile "${profile}": ${found.join(", ")}`, `在配置档“${profile}”中找到：${found.join("、")}`),
		...list(say("Settings:", "设置："), [...Object.entries(settings).map(([key, value]) => `${key} = ${value}`), ...Object.entries(workspaces).map(([path, enabled]) => `clock.enabled = ${enabled} (${path})`)]),
		...list(say("Pinned skills:", "固定技能："), pins.map(({ name, mode }) => `${name} (${mode})`)),
		...list(say("Rows to disable:", "停用的插件行："), disable.map(({ id, file }) => `${id} (${file})`)),
		...list(say("Not carried over:", "未迁移："), skipped),
		NEW_FEATURES[language],
		...others,
		...installed ? [] : [say("Daybook is not installed in this profile yet. Add it with dsh plugin add.", "此配置档尚未安装 Daybook，请用 dsh plugin add 添加。")],
		...list(say("Done; restart DSH. To restore, which also undoes settings made from now on:", "已完成，请重启 DSH。如需还原（此后更改的设置也会撤销）："), restore.map(({ file, backup }) => backup ? say(`copy ${backup} to ${file}`, `将 ${backup} 复制到 ${file}`) : say(`delete ${file}`, `删除 ${file}`))),
		...applied ? [] : [say("Nothing has been changed yet.", "目前尚未作任何改动。")]
	].join("\n");
}
//#endregion
export { showMigration as n, migrate as t };
