import { $i as readTextIfPresent, Gi as realFolder, Qi as kindAt, Ya as explain, Za as words, aa as objection, ia as isRecord, oa as recordOf, qa as UserError } from "./query-TnQdgv87.js";
const { readdirSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");
import { isSeq, parseDocument } from "yaml";
//#region src/hosts/dsh/profile/predecessors.ts
/** Of several clocks that are on, the first here wins. */
const PREDECESSORS = [
	{
		name: "dsh-time-inject",
		row: /(?:^|\/)(?:dsh-)?time-inject$/,
		section: "time-inject",
		carry: ({ enabled = true, timeZone = "Asia/Shanghai", includeSubagents = true }) => ({ global: {
			"clock.style": "line",
			"clock.enabled": enabled,
			timeZone,
			"clock.subagents": includeSubagents
		} })
	},
	{
		name: "dsh-time-stamp",
		row: /(?:^|\/)(?:dsh-)?time-stamp$/,
		section: "time-stamp",
		carry: ({ defaultEnabled = true, projects }) => ({
			global: {
				"clock.style": "stamp",
				"clock.enabled": defaultEnabled
			},
			clockByWorkspace: recordOf(projects)
		})
	},
	{
		name: "dsh-date-wrapper",
		row: /(?:^|\/)(?:dsh-)?date-wrapper$/,
		section: "date-wrapper",
		carry: ({ timeZone }) => ({ global: {
			"clock.style": "date",
			"clock.enabled": true,
			timeZone
		} })
	},
	{
		name: "dsh-skill-injector",
		row: /(?:^|\/)(?:dsh-)?skill-injector(?:-plugin)?$/,
		section: "skill-injector",
		carry: ({ mode = "each-prompt", selected = [], showDock = true }) => ({
			global: { "pins.indicator": showDock },
			pins: [selected].flat().map((name) => ({
				name,
				mode
			}))
		})
	},
	{
		name: "dsh-annals",
		row: /(?:^|\/)(?:dsh-)?(?:annals|worklog)$/,
		section: "annals",
		carry: ({ enabled = true, skill = true, section = true, reminder = true, initTool = true, queryTool = true, linksTool = true, skipSubagents = true, probe }) => ({ global: {
			"journal.enabled": enabled,
			"journal.skill": skill,
			"journal.rules": section,
			"journal.reminder": typeof reminder === "boolean" ? reminder ? "smart" : "off" : reminder,
			"journal.tools.init": initTool,
			"journal.tools.query": queryTool,
			"journal.tools.links": linksTool,
			"journal.subagents": typeof skipSubagents === "boolean" ? !skipSubagents : skipSubagents,
			"journal.probe": probe
		} })
	}
];
//#endregion
//#region src/hosts/dsh/profile/rows.ts
const PATCH = "cordis.patch.yml";
function unreadable(path, error) {
	const cause = explain(error).en.split("\n", 1)[0];
	return new UserError(`${path} cannot be read: ${cause}`, `无法读取 ${path}：${cause}`);
}
/** The YAML file as a document, which keeps its comments. */
function readYaml(path, schema = "core") {
	const document = parseDocument(readTextIfPresent(path)?.replace(/\r\n?/g, "\n") ?? "", {
		logLevel: "silent",
		schema
	});
	if (document.errors[0]) throw unreadable(path, document.errors[0]);
	return document;
}
/** The JSON file's object. */
function readJson(path) {
	try {
		return recordOf(JSON.parse(readTextIfPresent(path)?.trim() || "{}"));
	} catch (error) {
		throw unreadable(path, error);
	}
}
/** The names of DSH's profiles. */
function profilesIn(dshHome) {
	const dir = join(dshHome, "profiles");
	return kindAt(dir) ? readdirSync(dir).filter((name) => ["package.json", PATCH].some((file) => kindAt(join(dir, name, file)))) : [];
}
function patchesIn(path) {
	const document = readYaml(path);
	if (document.contents !== null && !isSeq(document.contents) && document.toJS() !== null) throw unreadable(path, "it must be a list of rows");
	return (document.toJS() ?? []).filter(isRecord);
}
/** The rows of installed bundles, except the host's own. */
function bundlePatches(dir) {
	const { bundles } = recordOf(recordOf(readJson(join(dir, "package.json")).dsh).profile);
	return (Array.isArray(bundles) ? bundles : []).map(String).filter((name) => !name.startsWith("@deepseek-ai/")).flatMap((name) => {
		const root = join(dir, "node_modules", name);
		const { patch = PATCH } = recordOf(recordOf(readJson(join(root, "package.json")).dsh).bundle);
		return [patch].flat().flatMap((file) => patchesIn(join(root, String(file))));
	});
}
/** The plugins that a profile configures. */
function rowsOf(dshHome, profile) {
	const dir = join(dshHome, "profiles", profile);
	const own = join(dir, PATCH);
	const layers = [
		[bundlePatches(dir), own],
		[patchesIn(own), own],
		[patchesIn(join(dshHome, PATCH)), join(dshHome, PATCH)]
	];
	const rows = /* @__PURE__ */ new Map();
	for (const [patches, patchFile] of layers) for (const { id, name, config, disabled } of patches.flatMap((patch) => Array.isArray(patch.insert) ? patch.insert.filter(isRecord) : [patch])) {
		if (typeof id !== "string") continue;
		const row = rows.get(id) ?? {
			id,
			name: typeof name === "string" ? name : void 0,
			config: {},
			disabled: false
		};
		rows.set(id, {
			...row,
			patchFile,
			...config !== void 0 && { config: recordOf(config) },
			...disabled !== void 0 && { disabled: disabled === true }
		});
	}
	return [...rows.values()];
}
/** The patch file with these rows switched off, and the user's comments kept. */
function withRowsDisabled(path, ids) {
	const document = readYaml(path, "failsafe");
	if (!isSeq(document.contents)) {
		document.commentBefore ??= document.contents?.commentBefore ?? null;
		document.contents = document.createNode([]);
	}
	if (isSeq(document.contents)) document.contents.flow = false;
	for (const id of ids) document.add(document.createNode({
		id,
		disabled: "true"
	}));
	const text = document.toString({ lineWidth: 0 });
	return readTextIfPresent(path)?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
}
//#endregion
//#region src/hosts/dsh/profile/plan.ts
/** Lists the plugins whose settings were taken, so that a repeat leaves later choices alone. */
const doneFile = (dshHome) => join(dshHome, "daybook", "migrated.json");
const tableIn = (dshHome, store, table) => recordOf(recordOf(readJson(join(dshHome, "storages", `${store}.json`)).tables)[table]);
/** What a plugin saved outside its row. dsh-time-stamp can run without any row. */
function storedConfig(dshHome, { section }) {
	const sections = ["settings.yaml.imported", "settings.yaml"].map((file) => recordOf(readYaml(join(dshHome, file)).toJS())[section]).filter((config) => config != null);
	const saved = sections.length > 0 ? Object.assign({}, ...sections.map(recordOf)) : void 0;
	const table = Object.entries(section === "time-stamp" ? tableIn(dshHome, "time_stamp", "projects") : {});
	if (table.length === 0) return saved == null ? void 0 : recordOf(saved);
	const { __default__: defaultEnabled, ...projects } = Object.fromEntries(table.map(([id, value]) => [id, recordOf(value).enabled]));
	return {
		defaultEnabled,
		...recordOf(saved),
		projects: {
			...projects,
			...recordOf(recordOf(saved).projects)
		}
	};
}
const withoutNulls = (config) => Object.fromEntries(Object.entries(config).filter(([, value]) => value != null));
function find(dshHome, rows, done) {
	return PREDECESSORS.flatMap((predecessor) => {
		const own = rows.filter(({ id, name }) => predecessor.row.test(id) || predecessor.row.test(name ?? ""));
		const active = own.filter((row) => !row.disabled);
		const stored = storedConfig(dshHome, predecessor);
		if (own.length > 0 ? active.length === 0 : !stored || done[predecessor.name]) return [];
		return [{
			name: predecessor.name,
			rows: active,
			...predecessor.carry({
				...withoutNulls(active[0]?.config ?? {}),
				...withoutNulls(stored ?? {})
			})
		}];
	});
}
/** The profiles in which a predecessor's row is on. One that cannot be read is left to `doctor`. */
const unswitchedProfiles = (dshHome) => profilesIn(dshHome).filter((profile) => {
	try {
		return planSwitch(dshHome, profile).disable.length > 0;
	} catch {
		return false;
	}
});
/** The browser's profile or the desktop app's: the first with something to switch, else the first that exists. */
function defaultProfile(dshHome) {
	const usual = ["web", "desktop"].filter((profile) => profilesIn(dshHome).includes(profile));
	return usual.find((profile) => unswitchedProfiles(dshHome).includes(profile)) ?? usual[0] ?? "web";
}
/** What switching `profile` would carry over, disable and skip. */
function planSwitch(dshHome, profile) {
	const profiles = profilesIn(dshHome);
	if (!profiles.includes(profile)) throw new UserError(`${dshHome} has no profile "${profile}". It has: ${profiles.join(", ") || "none"}.`, `${dshHome} 中没有配置档“${profile}”。现有：${profiles.join("、") || "无"}。`);
	const done = readJson(doneFile(dshHome));
	const found = find(dshHome, rowsOf(dshHome, profile), done);
	const plan = {
		profile,
		found: found.map(({ name }) => name),
		settings: {},
		pins: [],
		workspaces: {},
		disable: [],
		skipped: []
	};
	const accepts = (name, key, value) => {
		const problem = objection(key, value);
		if (problem) plan.skipped.push(words(`${name}: ${problem.en}`, `${name}：${problem.zh}`));
		return !problem;
	};
	const speaks = ({ global, clockByWorkspace = {} }) => global["clock.enabled"] !== false || Object.values(clockByWorkspace).includes(true);
	const registered = tableIn(dshHome, "workspace", "workspaces");
	for (const { name, rows, global, pins = [], clockByWorkspace = {} } of [...found.filter(speaks), ...found.filter((plugin) => !speaks(plugin))]) {
		plan.disable.push(...rows.map(({ id, patchFile }) => ({
			id,
			file: patchFile
		})));
		if (done[name]) {
			plan.skipped.push(words(`${name}: its settings were taken before`, `${name}：其设置此前已迁移`));
			continue;
		}
		for (const [key, value] of Object.entries(withoutNulls(global))) {
			const taken = plan.settings[key];
			const open = taken === void 0 || key === "clock.enabled" && taken === false;
			if (open && accepts(name, key, value)) Object.assign(plan.settings, { [key]: value });
			if (!open && key === "timeZone" && taken !== value) plan.skipped.push(words(`${name}: the zone ${value}`, `${name}：时区 ${value}`));
		}
		plan.pins.push(...pins.filter((pin) => accepts(name, "pins.skills", [pin])));
		for (const [id, enabled] of Object.entries(clockByWorkspace)) {
			const { path } = recordOf(registered[id]);
			if (typeof path !== "string") plan.skipped.push(words(`${name}: the workspace ${id} no longer exists`, `${name}：工作区 ${id} 已不存在`));
			else if (accepts(name, "clock.enabled", enabled)) plan.workspaces[realFolder(path)] = enabled;
		}
	}
	return plan;
}
//#endregion
export { profilesIn as a, withRowsDisabled as c, unswitchedProfiles as i, doneFile as n, readJson as o, planSwitch as r, rowsOf as s, defaultProfile as t };
