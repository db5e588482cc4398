// Daybook's state for one agent.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { Caller } from '../../journal/caller.ts'
import { readQuiet, saveQuiet } from '../../session/quiet.ts'
import { placeFor } from '../../journal/open.ts'
import { journalAt, type Journal } from '../../journal/journal.ts'
import type { Settings } from '../../settings/schema.ts'
import { realFolder } from '../../settings/store.ts'
import { History } from './history.ts'
import { Problems } from './problems.ts'
import { eventsOf, type TouchedFile } from './releases.ts'
import type { Runtime } from './runtime.ts'
import { Visible } from './visible.ts'

export class Companion {
  readonly runtime: Runtime
  readonly agent: Agent
  /** The real path that the session began in. */
  readonly cwd: string
  readonly isSubagent: boolean
  readonly problems: Problems
  /** Files that the agent has touched for the first time, and that no hint has been sought for. */
  readonly newFiles = new Set<string>()
  visible = new Visible()
  /** What `/daybook` last answered. */
  reply?: string
  #history?: History
  #quiet?: boolean

  constructor(runtime: Runtime, agent: Agent) {
    const { cwd, origin } = agent.session.header
    this.runtime = runtime
    this.agent = agent
    this.cwd = realFolder(cwd ?? process.cwd())
    this.isSubagent = origin === 'subagent'
    this.problems = new Problems(problem => runtime.report(problem))
  }

  /** The log is read once, when first needed, and followed from then on. */
  get history(): History {
    if (!this.#history) {
      this.#history = new History()
      for (const event of eventsOf(this.agent.session)) this.#history.add(event)
    }
    return this.#history
  }

  follow(event: SessionEvent): void {
    const call = this.#history?.add(event)
    if (!call) return
    // What a subagent does is its session's work, though that session's log never shows it.
    for (let boss = this.#delegator; boss; boss = boss.#delegator) boss.history.work.toolSucceeded(call.name, call.args)
  }

  get #delegator(): Companion | undefined {
    return this.isSubagent ? this.runtime.companions.get(this.agent.session.header.parentSession ?? '') : undefined
  }

  noticeFiles(files: TouchedFile[]): void {
    const { touched } = this.history
    for (const { path, named } of files.filter(file => !touched.has(file.named))) {
      touched.add(named)
      this.newFiles.add(realFolder(path))
    }
  }

  /** The host shows a command's reply only once the session has a message. */
  get unseenReply(): string | undefined {
    return this.history.lastMessageAt === undefined ? this.reply : undefined
  }

  get settings(): Settings {
    const { settings, problems } = this.runtime.store.resolve(this.cwd)
    for (const problem of problems) this.runtime.report(problem)
    return settings
  }

  /** Whether a feature's notes are for this agent. */
  wants(feature: 'clock' | 'pins' | 'journal', settings: Settings): boolean {
    return settings.enabled && settings[`${feature}.enabled`] && (!this.isSubagent || settings[`${feature}.subagents`])
  }

  caller(): Caller {
    const { session } = this.agent
    const caller = this.runtime.caller(this.cwd, this.history.zone)
    return { ...caller, session: session.id, readOnly: this.runtime.isReadOnly(session) }
  }

  /** Whatever has been decided about it. */
  journal(caller: Caller): Journal {
    return journalAt(placeFor(caller), caller.caches)
  }

  /** A fork or a subagent takes what its parent has chosen when it starts, and keeps that. */
  async isQuiet(): Promise<boolean> {
    const { id, parentSession } = this.agent.session.header
    const { home } = this.runtime.store
    this.#quiet ??= readQuiet(home, id)
    if (this.#quiet === undefined && parentSession) {
      const parent = this.runtime.companions.get(parentSession)
      const inherited = (parent && parent.#quiet) ?? readQuiet(home, parentSession) ?? false
      if (inherited || !this.isSubagent) await this.setQuiet(inherited)
    }
    return (this.#quiet ??= false)
  }

  setQuiet(quiet: boolean): Promise<void> {
    this.#quiet = quiet
    return saveQuiet(this.runtime.store.home, this.agent.session.id, quiet)
  }
}
