// What Daybook adds to an agent's settings, and how it knows its own additions again.
import { isRecord, recordOf } from '../../../settings/layers.ts'
import { UserError } from '../../../shared/words.ts'
import type { AgentName } from '../connections.ts'
import { isSameValue, unusable, type Edit, type SettingsFile } from './settings-file.ts'

/** How an agent starts Daybook. */
export interface Launch {
  agent: AgentName
  node: string
  launcher: string
}

/** The events that each agent's hook runs at, with the tools that it runs for. */
const HOOKED: Record<AgentName, Record<string, string | undefined>> = {
  'claude-code': {
    SessionStart: undefined,
    SubagentStart: undefined,
    UserPromptSubmit: undefined,
    PreToolUse: '^mcp__daybook__',
    PostToolUse: '^(Read|Edit|MultiEdit|Write|NotebookEdit|Bash|PowerShell|mcp__daybook__.*)$',
    PostToolUseFailure: '^(Bash|PowerShell)$',
  },
  codex: {
    SessionStart: undefined,
    SubagentStart: undefined,
    UserPromptSubmit: undefined,
    PostToolUse: '^(Bash|apply_patch|mcp__daybook__.*)$',
  },
}

const TIMEOUT_SECONDS = 10

/** One form that both cmd and PowerShell run, since Codex uses either. */
function windowsCommand(paths: string[]): string {
  const risky = paths.find(path => /[$%`^&]/.test(path))
  if (!risky) return `cmd /d /c call ${paths.map(path => `"${path}"`).join(' ')}`
  throw new UserError(
    `Codex's shell would misread ${risky}. Use a folder whose name has none of $ % \` ^ &.`,
    `Codex 的 shell 会误解 ${risky}。请改用名称不含 $ % \` ^ & 的文件夹。`,
  )
}

function handlerOf({ agent, node, launcher }: Launch): object {
  const windows = process.platform === 'win32'
  const common = { type: 'command', timeout: TIMEOUT_SECONDS }
  if (windows && agent === 'claude-code') return { ...common, command: node, args: [launcher, 'hook', agent] }
  const start = windows
    ? windowsCommand([node, launcher])
    : [node, launcher].map(path => `'${path.replaceAll("'", `'\\''`)}'`).join(' ')
  // Codex would cut a long note in the middle.
  return { ...common, command: `${start} hook ${agent}`, ...(agent === 'codex' && { additionalContextLimit: 0 }) }
}

const isOurs = (entry: unknown): boolean => {
  const { command, args } = recordOf(entry)
  return /agents[/\\]daybook\.cjs['"]? (?:hook|mcp) /.test([command, args].flat().join(' '))
}

/** Where one of our hooks is among the user's. */
export interface HookPlace {
  event: string
  group: number
  position: number
  /** Whether no hook of the user's is in its group. */
  alone: boolean
}

function groupsOf({ path, content: { hooks = {} } }: SettingsFile, event: string): unknown[] {
  const groups = isRecord(hooks) && (hooks[event] === undefined ? [] : hooks[event])
  if (!Array.isArray(groups)) throw unusable(path, `hooks.${event} is not a list`)
  return groups
}

/** Our hooks in the file, in its order. */
export const ourHooks = (file: SettingsFile): HookPlace[] =>
  Object.entries(recordOf(file.content.hooks)).flatMap(([event, groups]) =>
    (Array.isArray(groups) ? groups : []).flatMap((entry, group) => {
      const { hooks } = recordOf(entry)
      const handlers: unknown[] = Array.isArray(hooks) ? hooks : []
      return handlers.flatMap((one, position) =>
        isOurs(one) ? [{ event, group, position, alone: handlers.length === 1 }] : [],
      )
    }),
  )

/** The edits that give the file our hooks. One that is there keeps its place, by which Codex knows it. */
export function hookAdditions(file: SettingsFile, launch: Launch): Edit[] {
  const [present, handler] = [ourHooks(file), handlerOf(launch)]
  return Object.entries(HOOKED[launch.agent]).flatMap(([event, matcher]): Edit[] => {
    const groups = groupsOf(file, event)
    const wanted = { ...(matcher && { matcher }), hooks: [handler] }
    const place = present.find(hook => hook.event === event)
    if (!place) return [{ path: ['hooks', event, groups.length], value: wanted }]
    const [path, group] = [['hooks', event, place.group], recordOf(groups[place.group])]
    if (place.alone) return isSameValue(group, wanted) ? [] : [{ path, value: wanted }]
    const same = isSameValue((group.hooks as unknown[])[place.position], handler)
    return same ? [] : [{ path: [...path, 'hooks', place.position], value: handler }]
  })
}

/** The edits that take our hooks out of the file. */
export const hookRemovals = (file: SettingsFile, agent: AgentName): Edit[] =>
  ourHooks(file)
    .toReversed()
    .map(({ event, group, position, alone }) => {
      const { length } = groupsOf(file, event)
      // Codex trusts a hook by its position, so the user's later ones must not move.
      if (!alone || (agent === 'codex' && group < length - 1))
        return { path: ['hooks', event, group, 'hooks', position] }
      return { path: length === 1 ? ['hooks', event] : ['hooks', event, group] }
    })

const serversKey = (agent: AgentName): string => (agent === 'codex' ? 'mcp_servers' : 'mcpServers')

/** The MCP server named daybook in the file, whoever put it there. */
export function serverIn({ path, content }: SettingsFile, agent: AgentName): Record<string, unknown> | undefined {
  const { [serversKey(agent)]: servers = {} } = content
  if (!isRecord(servers)) throw unusable(path, `${serversKey(agent)} is not a table of servers`)
  if (servers.daybook === undefined || typeof recordOf(servers.daybook).command === 'string')
    return servers.daybook as Record<string, unknown> | undefined
  throw unusable(path, 'another MCP server is named daybook')
}

/** How the user started a server named daybook before, if the file has one that is not ours. */
export function usersServer(file: SettingsFile, agent: AgentName): object | undefined {
  const server = serverIn(file, agent)
  return server && !isOurs(server) ? { command: server.command, args: server.args, cwd: server.cwd } : undefined
}

/** Only the keys that say how to start it, so that the user's timeouts and approvals stay. */
const startEdits = (server: Record<string, unknown>, agent: AgentName, start: Record<string, unknown>): Edit[] =>
  ['command', 'args', 'cwd']
    .filter(key => !isSameValue(server[key], start[key]))
    .map(key => ({ path: [serversKey(agent), 'daybook', key], value: start[key] }))

/** The edits that give the file our MCP server. It names no folder, so each project gets its own journal. */
export function serverAdditions(file: SettingsFile, { agent, node, launcher }: Launch): Edit[] {
  const server = serverIn(file, agent)
  const start = { command: node, args: [launcher, 'mcp', '--agent', agent] }
  return server ? startEdits(server, agent, start) : [{ path: [serversKey(agent), 'daybook'], value: start }]
}

/** The edits that take our server out of the file, or put back the one that it `replaced`. */
export function serverRemovals(file: SettingsFile, agent: AgentName, replaced: unknown): Edit[] {
  const servers = recordOf(file.content[serversKey(agent)])
  if (!isOurs(servers.daybook)) return []
  if (isRecord(replaced)) return startEdits(recordOf(servers.daybook), agent, replaced)
  return [{ path: Object.keys(servers).length === 1 ? [serversKey(agent)] : [serversKey(agent), 'daybook'] }]
}
