// Connects an agent to Daybook, and undoes that. Nothing is written until every file has been understood.
import { hash } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Caller } from '../../../journal/caller.ts'
import { dropAgent } from '../../../recall/sessions/store.ts'
import { realFolder } from '../../../settings/store.ts'
import { kindAt, replaceFile, signatureAt } from '../../../shared/files.ts'
import { withLock } from '../../../shared/lock.ts'
import { UserError } from '../../../shared/words.ts'
import {
  agentsFolder,
  connectionOf,
  currentProfile,
  isConnected,
  saveConnection,
  type AgentName,
  type AgentProfile,
  type Connection,
} from '../connections.ts'
import { headersPath } from '../transcripts/listing.ts'
import { hookAdditions, hookRemovals, ourHooks, serverAdditions, serverRemovals, usersServer } from './entries.ts'
import { chooseNode, launcherPath, launcherText } from './launcher.ts'
import {
  editedText,
  hasComments,
  hasHarmfulMark,
  readSettingsFile,
  requireWritable,
  type Edit,
  type SettingsFile,
} from './settings-file.ts'

/** What happens to one of the agent's files. It quotes none of the user's own settings, which may hold keys. */
export interface FileChange {
  path: string
  /** `+ key = value` for what is set, and `- key` for what is removed. */
  lines: string[]
  /** The copy that was made first. A new file, or a preview, has none. */
  backup?: string
}

/** What connecting or removing did, or would do. */
export interface ConnectResult {
  agent: AgentName
  remove: boolean
  applied: boolean
  changes: FileChange[]
  /** Whether the agent was connected before. */
  wasConnected: boolean
  /** The files that the agent will not read while they have comments. */
  commented: string[]
}

type Outcome = Pick<ConnectResult, 'changes' | 'commented'>

interface Planned {
  file: SettingsFile
  edits: Edit[]
  /** Absent if the file is to be deleted. */
  text?: string
}

const digestOf = (text = ''): string => hash('sha1', text)

const plan = (file: SettingsFile, edits: Edit[], isDue = edits.length > 0): Planned[] =>
  isDue ? [{ file, edits, text: editedText(file, edits) }] : []

const changeOf = ({ file, edits, text }: Planned): FileChange => ({
  path: file.path,
  lines: [
    ...(hasHarmfulMark(file) && !text?.startsWith('\ufeff') ? ['- BOM'] : []),
    ...edits.map(({ path, value }) =>
      value === undefined ? `- ${path.join('.')}` : `+ ${path.join('.')} = ${JSON.stringify(value)}`,
    ),
  ],
})

async function write({ home, now }: Caller, agent: AgentName, planned: Planned): Promise<FileChange> {
  const { path, text: before, signature } = planned.file
  const name = `${new Date(now).toISOString().replaceAll(':', '-')}-${digestOf(path + before).slice(0, 6)}-${basename(path)}`
  const backup = before === undefined ? undefined : join(agentsFolder(home), 'backups', agent, name)
  if (backup) await replaceFile(backup, before!, { mode: 0o600 })
  function guard(): void {
    if (signatureAt(path) === signature) return
    throw new UserError(`${path} changed meanwhile. Run this again.`, `${path} 刚被其他程序修改，请重新运行。`)
  }
  if (planned.text === undefined) {
    guard()
    await rm(path)
  } else {
    // People link their settings from a dotfiles repository.
    await replaceFile(realFolder(path), planned.text, { mode: backup ? statSync(path).mode & 0o777 : 0o600, guard })
  }
  return { ...changeOf(planned), backup }
}

const withProfile = ({ profiles }: Connection, profile: AgentProfile): AgentProfile[] => [
  ...profiles.filter(({ serversFile }) => serversFile !== profile.serversFile),
  profile,
]

async function add(caller: Caller, agent: AgentName, apply: boolean): Promise<Outcome> {
  const { home } = caller
  const [connection, profile] = [connectionOf(home, agent), currentProfile(agent)]
  const launch = { agent, node: chooseNode(connection.node), launcher: launcherPath(home) }
  const [hooks, servers] = [readSettingsFile(profile.hooksFile), readSettingsFile(profile.serversFile)]
  const hookEdits = hookAdditions(hooks, launch)
  const planned = [
    ...plan(servers, serverAdditions(servers, launch)),
    ...plan(hooks, hookEdits, hookEdits.length > 0 || hasHarmfulMark(hooks)),
  ]
  for (const { file } of planned) requireWritable(file)
  const commented = [servers, hooks].filter(hasComments).map(({ path }) => path)
  if (!apply) return { changes: planned.map(changeOf), commented }

  await replaceFile(launch.launcher, launcherText(home))
  const changes: FileChange[] = []
  for (const one of planned) {
    const { file, text } = one
    const change = await write(caller, agent, one)
    const earlier = connection.undo[file.path]
    const hadOurs = ourHooks(file).length + serverRemovals(file, agent, undefined).length > 0
    // A backup undoes the change only if it has nothing of ours.
    connection.undo[file.path] = hadOurs
      ? { ...earlier, digestAfter: earlier?.digestAfter === digestOf(file.text) ? digestOf(text) : '' }
      : {
          digestAfter: digestOf(text),
          backup: change.backup,
          replacedServer: file === servers ? usersServer(file, agent) : undefined,
        }
    await saveConnection(home, agent, connection)
    changes.push(change)
  }
  await saveConnection(home, agent, { ...connection, node: launch.node, profiles: withProfile(connection, profile) })
  return { changes, commented }
}

async function remove(caller: Caller, agent: AgentName, apply: boolean): Promise<Outcome> {
  const connection = connectionOf(caller.home, agent)
  /** A file that nobody has changed since gets its old bytes back. */
  function undo(file: SettingsFile, edits: Edit[]): Planned[] {
    const { digestAfter, backup } = connection.undo[file.path] ?? {}
    // A file of our making is not ours to delete once the user has made it a link.
    const canRestore = backup ? existsSync(backup) : kindAt(file.path) === 'file'
    if (edits.length === 0 || digestAfter !== digestOf(file.text) || !canRestore) return plan(file, edits)
    return [{ file, edits, text: backup && readFileSync(backup, 'utf8') }]
  }
  const ofEachProfile = withProfile(connection, currentProfile(agent)).flatMap(({ hooksFile, serversFile }) => {
    const [hooks, servers] = [readSettingsFile(hooksFile), readSettingsFile(serversFile)]
    return [
      ...undo(servers, serverRemovals(servers, agent, connection.undo[serversFile]?.replacedServer)),
      ...undo(hooks, hookRemovals(hooks, agent)),
    ]
  })
  // Accounts may share a file through a link. It is changed once, by the path that it was connected by.
  const byTarget = new Map<string, Planned>()
  for (const one of ofEachProfile) {
    const target = realFolder(one.file.path)
    if (!byTarget.has(target) || connection.undo[one.file.path]) byTarget.set(target, one)
  }
  const planned = [...byTarget.values()]
  for (const { file } of planned) requireWritable(file)
  if (!apply) return { changes: planned.map(changeOf), commented: [] }
  const changes: FileChange[] = []
  for (const one of planned) changes.push(await write(caller, agent, one))
  await saveConnection(caller.home, agent, undefined)
  await dropAgent(caller, agent)
  await rm(headersPath(caller.home, agent), { force: true })
  return { changes, commented: [] }
}

/** Registers Daybook's MCP server and hooks with the agent or, with `remove`, takes them out. `preview` writes nothing. */
export async function connectAgent(
  caller: Caller,
  agent: AgentName,
  options: { remove?: boolean; preview?: boolean } = {},
): Promise<ConnectResult> {
  const work = async (): Promise<ConnectResult> => ({
    agent,
    remove: !!options.remove,
    applied: !options.preview,
    wasConnected: isConnected(caller.home, agent),
    ...(await (options.remove ? remove : add)(caller, agent, !options.preview)),
  })
  if (options.preview) return work()
  const backups = join(agentsFolder(caller.home), 'backups')
  await mkdir(backups, { recursive: true, mode: 0o700 })
  return withLock(backups, work)
}
