// Decides when DSH's sessions are read: open ones after each turn, and stored ones only while no turn is running.
import { join } from 'node:path'
import type { Session } from '@deepseek-ai/dsh-session'
import { occupantsFolder } from '../../../journal/location/occupants.ts'
import { readersOf } from '../../../recall/sessions/readers.ts'
import type { SessionStore } from '../../../recall/sessions/store.ts'
import { within } from '../../../shared/event-loop.ts'
import { kindAt, readTextIfPresent, signatureAt } from '../../../shared/files.ts'
import { MINUTE } from '../../../shared/time.ts'
import { takingTurns } from '../../../shared/turns.ts'
import { explain, words } from '../../../shared/words.ts'
import { archivedSessions, canListSessions, onStorageChange } from '../releases.ts'
import type { Runtime } from '../runtime.ts'
import { DshReader } from './reader.ts'

const TICK_MS = 500
/** The host says nothing when another program adds or deletes a session. */
const SURVEY_MS = 2 * MINUTE
/** A query lists the host's sessions again only after this many times as long as that took. */
const SURVEY_REST = 10
const PATIENCE_MS = { step: 100, query: 2000 }
/** The index is brought up to date after so long without a turn. */
const INDEX_AFTER_MS = 2000

class Schedule {
  #runtime: Runtime
  #reader: DshReader
  /** Open sessions with rows that were not handed over. */
  #changed = new Set<Session>()
  #inTurn = takingTurns()
  #surveying?: Promise<void>
  #working?: Promise<void>
  #survey = { signature: '', ended: -Infinity, took: 0, stores: [] as SessionStore[] }
  #sweptAt = ''
  #indexAt?: number

  constructor(runtime: Runtime) {
    this.#runtime = runtime
    this.#reader = new DshReader(runtime)
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await work()
    } catch (error) {
      const { en, zh } = explain(error)
      if (!this.#runtime.stopped.aborted)
        this.#runtime.report(words(`Reading past sessions failed: ${en}`, `读取过往会话出错：${zh}`))
    }
  }

  get #isIdle(): boolean {
    const { stopped, sessions } = this.#runtime
    return !stopped.aborted && ![...sessions.values()].some(({ agent }) => agent.status === 'running')
  }

  /** Until some setting mentions sessions, there is no consent anywhere, and the host is not even asked for its list. */
  get #mayBeOn(): boolean {
    const { store } = this.#runtime
    return (
      store.resolve().settings['journal.sessions'] === 'on' || !!readTextIfPresent(store.path)?.includes('sessions')
    )
  }

  /** Differs whenever other sessions may be allowed than before, or a store was deleted. */
  get #signature(): string {
    const { ctx, store } = this.#runtime
    const decisions = [
      store.path,
      join(store.home, 'quiet'),
      join(store.home, 'left-out'),
      join(store.home, 'journals'),
      occupantsFolder(store.home),
      this.#reader.archive.dir,
    ].map(signatureAt)
    return [canListSessions(ctx), ...decisions, archivedSessions(ctx)].join()
  }

  get #isSurveyStale(): boolean {
    const { signature, stores } = this.#survey
    return signature !== this.#signature || stores.some(({ dir }) => !kindAt(dir))
  }

  noteChange(session: Session): void {
    this.#changed.add(session)
  }

  /** Hands over what open sessions have gained, but for the one with the id `except`. */
  follow(except?: string): Promise<void> {
    return this.#inTurn(async () => {
      for (const session of [...this.#changed].filter(({ id }) => id !== except)) {
        this.#changed.delete(session)
        await this.#attempt(() => this.#reader.follow(session))
        this.#indexAt = performance.now() + INDEX_AFTER_MS
      }
    })
  }

  #surveyNow(): Promise<void> {
    return (this.#surveying ??= this.#attempt(async () => {
      const started = performance.now()
      this.#survey = { signature: this.#signature, ended: started, took: 0, stores: [] }
      const stores = this.#mayBeOn && canListSessions(this.#runtime.ctx) ? await this.#reader.survey() : []
      const ended = performance.now()
      this.#survey = { ...this.#survey, ended, took: ended - started, stores: stores.filter(({ dir }) => kindAt(dir)) }
    }).finally(() => (this.#surveying = undefined)))
  }

  /** Deletes what is no longer allowed, if anything has changed. It does not wait for a turn to end. */
  sweep(): Promise<void> {
    return this.#attempt(async () => {
      const state = `${this.#signature} ${this.#runtime.changeCount}`
      if (state === this.#sweptAt) return
      this.#sweptAt = state
      await this.#reader.sweep()
    })
  }

  /** Does what is due, for as long as no turn is running. */
  work(): Promise<void> {
    return (this.#working ??= this.#attempt(async () => {
      const runtime = this.#runtime
      if (!this.#isIdle) return
      await this.follow()
      if (this.#isSurveyStale || performance.now() > this.#survey.ended + SURVEY_MS) await this.#surveyNow()
      let hasRead = false
      while (this.#isIdle && (await this.#reader.readNext())) hasRead = true
      if (hasRead) {
        this.#indexAt = 0
        runtime.changed()
      }
      if (!this.#isIdle || performance.now() < (this.#indexAt ?? Infinity)) return
      this.#indexAt = undefined
      await this.#reader.index()
    }).finally(() => (this.#working = undefined)))
  }

  /** Brings `store` up to date for a caller in the session `own`, as far as that may take. */
  async beforeAnswer(store: SessionStore, own: string | undefined, hurried: boolean): Promise<void> {
    await this.#reader.dropArchived(store)
    const catchUp = async (): Promise<void> => {
      await this.follow(hurried ? own : undefined)
      if (hurried) return
      // One that is under way may have begun before the user's choice.
      await this.#surveying
      const { ended, took } = this.#survey
      if (this.#isSurveyStale || performance.now() > ended + SURVEY_REST * took) await this.#surveyNow()
      await this.#working
      await this.work()
    }
    await within(hurried ? PATIENCE_MS.step : PATIENCE_MS.query, catchUp())
  }
}

/** Keeps the store of past sessions up to date for as long as the plugin runs. */
export function servePastSessions(runtime: Runtime): void {
  const { ctx, caches } = runtime
  const schedule = new Schedule(runtime)
  readersOf(caches).add((caller, store, hurried) => schedule.beforeAnswer(store, caller.session, hurried))
  ctx.on('session/event', (session, { type }) => {
    schedule.noteChange(session)
    // The briefing that follows must know of this turn's work.
    if ((type as string) === 'compaction/end') void schedule.follow()
    if (type === 'turn/end') setImmediate(() => void schedule.follow())
  })
  // The list of archived sessions is kept in a storage domain.
  onStorageChange(ctx, () => setImmediate(() => void schedule.sweep()))
  ctx.effect(() => {
    const timer = setInterval(() => void schedule.sweep().then(() => schedule.work()), TICK_MS).unref()
    return () => {
      clearInterval(timer)
      // A run without a server ends with its turn.
      return within(PATIENCE_MS.query, schedule.follow())
    }
  })
}
