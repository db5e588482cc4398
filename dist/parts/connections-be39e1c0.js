const { homedir } = process.getBuiltinModule("node:os");
const { join, resolve } = process.getBuiltinModule("node:path");
import { JsonFile, UserError, array, fallback, object, optional, parse as parse$1, record, string, unknown } from "./query-c9de1371.js";
// src/hosts/agents/connections.ts
/** The agents that can be connected, as the user types them. */
const AGENT_NAMES = ["claude-code", "codex"];
/** As their makers write them. */
const AGENT_LABELS = {
	"claude-code": "Claude Code",
	codex: "Codex"
};
const PROFILE = object({
	folder: string(),
	hooksFile: string(),
	serversFile: string()
});
const CONNECTION = object({
	node: optional(string()),
	profiles: optional(array(PROFILE), []),
	/** By path: how to take our change out of a file. */
	undo: optional(record(string(), object({
		digestAfter: string(),
		backup: optional(string()),
		replacedServer: optional(unknown())
	})), {})
});
/** The profile that the agent would use if it were started in this environment. */
function currentProfile(agent) {
	const given = (agent === "codex" ? process.env.CODEX_HOME : process.env.CLAUDE_CONFIG_DIR)?.trim();
	const folder = given ? resolve(given) : join(homedir(), agent === "codex" ? ".codex" : ".claude");
	return agent === "codex" ? {
		folder,
		hooksFile: join(folder, "hooks.json"),
		serversFile: join(folder, "config.toml")
	} : {
		folder,
		hooksFile: join(folder, "settings.json"),
		serversFile: join(given ? folder : homedir(), ".claude.json")
	};
}
/** Holds all that Daybook keeps about other agents. */
const agentsFolder = (home) => join(home, "agents");
const fileOf = (home) => new JsonFile(join(agentsFolder(home), "connections.json"));
/** The agent's connection. Throws if the record is damaged. */
function connectionOf(home, agent) {
	const file = fileOf(home);
	const stored = file.read()[agent];
	if (file.problem) throw new UserError(file.problem.en, file.problem.zh);
	return parse$1(fallback(CONNECTION, {
		profiles: [],
		undo: {}
	}), stored);
}
/** Whether the user has connected the agent. */
const isConnected = (home, agent) => connectionOf(home, agent).profiles.length > 0;
/** Stores the agent's connection, or forgets it. */
const saveConnection = (home, agent, connection) => fileOf(home).update((content) => void (content[agent] = connection));
export { AGENT_LABELS, AGENT_NAMES, agentsFolder, connectionOf, currentProfile, isConnected, saveConnection };
