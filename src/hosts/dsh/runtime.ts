// What all sessions of one host share.
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type { SandboxPolicyService } from '@deepseek-ai/dsh-sandbox-policy'
import type { Session } from '@deepseek-ai/dsh-session'
import { JournalCaches } from '../../journal/cache.ts'
import { callerIn, type Caller } from '../../journal/caller.ts'
import { dshHome } from '../../settings/dsh-home.ts'
import { SettingsStore } from '../../settings/store.ts'
import type { Words } from '../../shared/words.ts'
import { useTranscripts } from '../agents/transcripts/use.ts'
import type { OpenSession } from './open-session.ts'
import { PLUGIN } from './messages.ts'
import { Problems } from './problems.ts'
import { isRemote, optionalService } from './releases.ts'

/** What the plugin's parts share while DSH runs. */
export class Runtime {
  readonly ctx: Context
  readonly store: SettingsStore
  readonly caches: JournalCaches
  readonly problems = new Problems(problem => this.report(problem))
  /** By session id. */
  readonly sessions = new Map<string, OpenSession>()
  /** Counts the host's announcements that its skills have changed. */
  skillsVersion = 0
  /** Counts changes made through this host, which open pages should show at once. */
  changeCount = 0
  #waiting = new Set<() => void>()
  #stop = new AbortController()
  #logged = new Set<string>()

  constructor(ctx: Context, row: unknown) {
    this.ctx = ctx
    const home = optionalService<(name: string) => string>(ctx, 'dshHomePath')?.(PLUGIN) ?? join(dshHome(), PLUGIN)
    this.store = new SettingsStore(home, row ?? {})
    this.caches = new JournalCaches(home)
    useTranscripts(this.caches)
    ctx.effect(() => () => {
      this.#stop.abort()
      this.caches.close()
    })
  }

  get stopped(): AbortSignal {
    return this.#stop.signal
  }

  /** The host's loader is rooted in the profile's folder. */
  get profile(): string {
    return this.ctx.baseUrl ? basename(fileURLToPath(this.ctx.baseUrl)) : 'web'
  }

  changed(): void {
    this.changeCount++
    for (const wake of this.#waiting) wake()
  }

  /** Ends at the next change, after `ms`, or when `signal` aborts. */
  async nextChange(ms: number, signal: AbortSignal): Promise<void> {
    const woken = new AbortController()
    const wake = (): void => woken.abort()
    this.#waiting.add(wake)
    await sleep(ms, undefined, { signal: AbortSignal.any([signal, woken.signal]) }).catch(() => {})
    this.#waiting.delete(wake)
  }

  /** Into the host's log, once. */
  report({ en }: Words): void {
    if (this.#logged.has(en)) return
    if (this.#logged.size > 100) this.#logged.clear()
    this.#logged.add(en)
    console.error(`daybook: ${en}`)
  }

  remember(facts: Parameters<SettingsStore['remember']>[0]): Promise<void> {
    return this.problems.attemptAsync('settings', () => this.store.remember(facts))
  }

  caller(cwd: string, browserZone?: string): Caller {
    return { ...callerIn(this.store, this.caches, cwd, Date.now(), browserZone), remote: isRemote(this.ctx, cwd) }
  }

  /** Our files go through `node:fs`, so the session's sandbox is ours to honour. */
  isReadOnly(session: Session): boolean {
    return optionalService<SandboxPolicyService>(this.ctx, 'sandboxPolicy')?.resolve({ session }).mode === 'read-only'
  }
}
