// Whether each agent is connected, and whether that connection still works.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { dirname, basename, join } from 'node:path'
import type { Caller } from '../../../journal/caller.ts'
import { recordOf } from '../../../settings/layers.ts'
import { realFolder } from '../../../settings/store.ts'
import { count, explain, words, type Words } from '../../../shared/words.ts'
import {
  AGENT_LABELS,
  AGENT_NAMES,
  connectionOf,
  currentProfile,
  type AgentName,
  type AgentProfile,
} from '../connections.ts'
import { unreadableTranscripts } from '../transcripts/read.ts'
import { COMMENTS_ADVICE, commentsProblem, TRUST_ADVICE } from './display.ts'
import { hookAdditions, ourHooks, serverAdditions, serverIn, type Launch } from './entries.ts'
import { launcherPath } from './launcher.ts'
import { hasComments, hasHarmfulMark, readSettingsFile, type SettingsFile } from './settings-file.ts'

/** Something that keeps a connection from working fully. */
export interface AgentProblem {
  level: 'warning' | 'error'
  message: Words
  fix: Words
}

/** One agent, for `doctor` and the settings page. It is healthy if it is connected and has no problems. */
export interface AgentStatus {
  agent: AgentName
  label: string
  /** Whether the agent has a settings folder on this machine. */
  found: boolean
  connected: boolean
  /** Its connected settings folders. */
  folders: string[]
  problems: AgentProblem[]
}

const reconnect = (agent: AgentName, message: Words): AgentProblem => ({
  level: 'error',
  message,
  fix: words(`daybook connect ${agent}`, `daybook connect ${agent}`),
})

function areTrusted(hooks: SettingsFile, config: SettingsFile): boolean {
  const states = recordOf(recordOf(config.content.hooks).state)
  const paths = [hooks.path, join(realFolder(dirname(hooks.path)), basename(hooks.path))]
  return ourHooks(hooks).every(({ event, group, position }) =>
    paths.some(path => {
      const state = recordOf(states[`${path}:${event.replace(/\B[A-Z]/g, '_$&').toLowerCase()}:${group}:${position}`])
      return state.trusted_hash && state.enabled !== false
    }),
  )
}

function settingsProblems({ hooksFile, serversFile }: AgentProfile, launch: Launch): AgentProblem[] {
  const { agent } = launch
  const [hooks, servers] = [readSettingsFile(hooksFile), readSettingsFile(serversFile)]
  const outdated = [
    hookAdditions(hooks, launch).length > 0 && hooksFile,
    serverAdditions(servers, launch).length > 0 && serversFile,
  ].filter(Boolean)
  if (outdated.length > 0)
    return outdated.map(path =>
      reconnect(
        agent,
        words(`Daybook's entries in ${path} are missing or changed`, `${path} 中 Daybook 的配置缺失或已被修改`),
      ),
    )
  const commented = [hooks, servers].filter(hasComments)
  if (commented.length > 0)
    return commented.map(({ path }) => ({ level: 'error', message: commentsProblem(path), fix: COMMENTS_ADVICE }))
  if (hasHarmfulMark(hooks))
    return [
      reconnect(
        agent,
        words(`${hooksFile} has a byte order mark, so Codex skips it`, `${hooksFile} 带有 BOM，Codex 会忽略该文件`),
      ),
    ]
  const switchedOff = [
    hooks.content.disableAllHooks === true && `disableAllHooks (${hooksFile})`,
    recordOf(servers.content.features).hooks === false && `features.hooks (${serversFile})`,
    serverIn(servers, agent)?.enabled === false && `mcp_servers.daybook.enabled (${serversFile})`,
  ].filter(Boolean)
  const problems = switchedOff.map((setting): AgentProblem => ({
    level: 'warning',
    message: words(`${setting} switches a part of Daybook off`, `${setting} 关闭了 Daybook 的部分功能`),
    fix: words('Remove that setting.', '请删除该设置。'),
  }))
  if (agent === 'codex' && !areTrusted(hooks, servers))
    problems.push({
      level: 'warning',
      message: words('the hooks are not trusted yet', '钩子尚未受信任'),
      fix: TRUST_ADVICE,
    })
  return problems
}

async function launchProblems({ agent, node, launcher }: Launch): Promise<AgentProblem[]> {
  const child = spawn(node, [launcher, '--version'], { stdio: 'ignore', timeout: 20_000, windowsHide: true })
  const [status] = await once(child, 'exit').catch(() => [])
  return status === 0 ? [] : [reconnect(agent, words(`${node} cannot run ${launcher}`, `${node} 无法运行 ${launcher}`))]
}

async function transcriptProblems(caller: Caller, agent: AgentName): Promise<AgentProblem[]> {
  const paths = await unreadableTranscripts(caller, agent)
  if (paths.length === 0) return []
  const message = words(
    `the format of ${count(paths.length, 'transcript')} is not understood, such as ${paths[0]}`,
    `有 ${paths.length} 份会话记录的格式无法识别，例如 ${paths[0]}`,
  )
  const fix = words(
    'Upgrade Daybook. Until then those sessions are not searched.',
    '请升级 Daybook。在此之前无法搜索这些会话。',
  )
  return [{ level: 'warning', message, fix }]
}

async function statusOf(caller: Caller, agent: AgentName): Promise<AgentStatus> {
  const { home } = caller
  const { node = process.execPath, profiles } = connectionOf(home, agent)
  const launch = { agent, node, launcher: launcherPath(home) }
  const connected = profiles.length > 0
  const problems = connected ? [...(await launchProblems(launch)), ...(await transcriptProblems(caller, agent))] : []
  for (const profile of profiles) {
    try {
      problems.push(...settingsProblems(profile, launch))
    } catch (error) {
      problems.push(reconnect(agent, explain(error)))
    }
  }
  const found = connected || existsSync(currentProfile(agent).folder)
  return {
    agent,
    label: AGENT_LABELS[agent],
    found,
    connected,
    folders: [...new Set(profiles.map(one => one.folder))],
    problems,
  }
}

/** Every agent's status. No file of an agent that is not connected is read. */
export const agentStatuses = (caller: Caller): Promise<AgentStatus[]> =>
  Promise.all(AGENT_NAMES.map(agent => statusOf(caller, agent)))
