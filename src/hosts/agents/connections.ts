// Which agents the user has connected, and where those keep their files.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import * as v from 'valibot'
import { JsonFile } from '../../settings/json-file.ts'
import { UserError } from '../../shared/words.ts'

/** The agents that can be connected, as the user types them. */
export const AGENT_NAMES = ['claude-code', 'codex'] as const
/** One of `AGENT_NAMES`. */
export type AgentName = (typeof AGENT_NAMES)[number]

/** As their makers write them. */
export const AGENT_LABELS: Record<AgentName, string> = { 'claude-code': 'Claude Code', codex: 'Codex' }

/** The agent that `typed` names. Throws for any other word. */
export function requireAgent(typed: string): AgentName {
  const agent = AGENT_NAMES.find(name => name === typed.toLowerCase())
  if (agent) return agent
  throw new UserError('Name an agent: claude-code or codex.', '请指定智能体：claude-code 或 codex。')
}

const PROFILE = v.object({ folder: v.string(), hooksFile: v.string(), serversFile: v.string() })

/** One set of an agent's settings. People keep several, for several accounts. */
export type AgentProfile = v.InferOutput<typeof PROFILE>

const CONNECTION = v.object({
  node: v.optional(v.string()),
  profiles: v.optional(v.array(PROFILE), []),
  /** By path: how to take our change out of a file. */
  undo: v.optional(
    v.record(
      v.string(),
      v.object({ digestAfter: v.string(), backup: v.optional(v.string()), replacedServer: v.optional(v.unknown()) }),
    ),
    {},
  ),
})

/** What connecting an agent has done. It has no profiles while the agent is not connected. */
export type Connection = v.InferOutput<typeof CONNECTION>

/** The profile that the agent would use if it were started in this environment. */
export function currentProfile(agent: AgentName): AgentProfile {
  const given = (agent === 'codex' ? process.env.CODEX_HOME : process.env.CLAUDE_CONFIG_DIR)?.trim()
  const folder = given ? resolve(given) : join(homedir(), agent === 'codex' ? '.codex' : '.claude')
  return agent === 'codex'
    ? { folder, hooksFile: join(folder, 'hooks.json'), serversFile: join(folder, 'config.toml') }
    : {
        folder,
        hooksFile: join(folder, 'settings.json'),
        serversFile: join(given ? folder : homedir(), '.claude.json'),
      }
}

/** Holds all that Daybook keeps about other agents. */
export const agentsFolder = (home: string): string => join(home, 'agents')

const fileOf = (home: string): JsonFile => new JsonFile(join(agentsFolder(home), 'connections.json'))

/** The agent's connection. Throws if the record is damaged. */
export function connectionOf(home: string, agent: AgentName): Connection {
  const file = fileOf(home)
  const stored = file.read()[agent]
  if (file.problem) throw new UserError(file.problem.en, file.problem.zh)
  return v.parse(v.fallback(CONNECTION, { profiles: [], undo: {} }), stored)
}

/** Whether the user has connected the agent. */
export const isConnected = (home: string, agent: AgentName): boolean => connectionOf(home, agent).profiles.length > 0

/** Stores the agent's connection, or forgets it. */
export const saveConnection = (home: string, agent: AgentName, connection: Connection | undefined): Promise<void> =>
  fileOf(home).update(content => void (content[agent] = connection))
