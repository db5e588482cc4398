// What the command, the browser and the parts that serve an agent may know of an open session.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Caller } from '../../journal/caller.ts'
import {
  inheritedQuiet,
  isQuiet,
  NOT_QUIET,
  quietSignature,
  readQuiet,
  saveQuiet,
  type Quiet,
} from '../../recall/sessions/quiet.ts'
import type { Settings } from '../../settings/schema.ts'
import { realFolder } from '../../settings/store.ts'
import type { SessionFollower } from './follower.ts'
import { sightOf } from './past-sessions/sight.ts'
import { Problems } from './problems.ts'
import type { Runtime } from './runtime.ts'

/** A session that has an agent. It leads neither to the runtime nor to the session's state. */
export interface OpenSession {
  readonly agent: Agent
  /** The real path that the session began in. */
  readonly cwd: string
  readonly isSubagent: boolean
  /** The id of the session that the user talks in. A subagent's entries count as that session's. */
  readonly mainId: string
  readonly problems: Problems
  settings(): Settings
  caller(): Caller
  quiet(): Quiet
  /** In force at once, even if it cannot be stored. */
  setQuiet(quiet: Quiet): Promise<void>
  notesSent(): number
  /** What `/daybook` last answered, while the host does not show it: until the session has a message. */
  unseenReply(): string | undefined
  setReply(reply: string | undefined): void
}

/** Opens the session of `agent`. A fork or a subagent takes its parent's quiet now, and keeps that. */
export function openSession(runtime: Runtime, agent: Agent, follower: SessionFollower): OpenSession {
  const { id, cwd: given, origin, parentSession } = agent.session.header
  const { store } = runtime
  const cwd = realFolder(given ?? process.cwd())
  const seesTurn = sightOf(agent.session)
  /** The web page and the reading of old sessions change the stored decision too. */
  let known: { quiet: Quiet; signature: string } | undefined
  let reply: string | undefined
  const session: OpenSession = {
    agent,
    cwd,
    isSubagent: origin === 'subagent',
    mainId:
      origin === 'subagent' && parentSession ? (runtime.sessions.get(parentSession)?.mainId ?? parentSession) : id,
    problems: new Problems(problem => runtime.report(problem)),
    settings() {
      const { settings, problems } = store.resolve(cwd)
      for (const problem of problems) runtime.report(problem)
      return settings
    },
    caller: () => ({
      ...runtime.caller(cwd, follower.zone),
      session: session.mainId,
      seesTurn,
      readOnly: runtime.isReadOnly(agent.session),
    }),
    quiet() {
      const signature = quietSignature(store.home, id)
      if (signature !== known?.signature) known = { quiet: readQuiet(store.home, id) ?? NOT_QUIET, signature }
      return known.quiet
    },
    setQuiet(quiet) {
      known = { quiet, signature: quietSignature(store.home, id) }
      return saveQuiet(store.home, id, quiet)
    },
    notesSent: () => follower.state.past.notesSent,
    unseenReply: () => (follower.state.past.lastMessageAt === undefined ? reply : undefined),
    setReply: text => void (reply = text),
  }
  void session.problems.attemptAsync('quiet', async () => {
    if (!parentSession || readQuiet(store.home, id)) return
    const parent = runtime.sessions.get(parentSession)?.quiet() ?? readQuiet(store.home, parentSession) ?? NOT_QUIET
    if (isQuiet(parent) || !session.isSubagent) await session.setQuiet(inheritedQuiet(parent))
  })
  return session
}
