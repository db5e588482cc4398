// Keeps the neutral state of one DSH session up to date. The host's log is its only store.
import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent as LogEvent } from '@deepseek-ai/dsh-session'
import type { PastEvent, SessionEvent } from '../../session/events.ts'
import { awaitingHints, NEW_SESSION, stateAfter, type SessionState } from '../../session/state.ts'
import { LogParser, visibleEventsOf } from './log-events.ts'
import { logInMemory, readLog } from './releases.ts'

/** Reads a session's log once, when first needed, and follows it from then on. */
export class SessionFollower {
  #ctx: Context
  #session: Session
  #parser: LogParser
  #state = NEW_SESSION
  #caughtUp = false
  /** Rows that arrived while the host was still reading the log for us. */
  #waiting?: LogEvent[]
  #reading?: Promise<void>
  /** How far the model's context has been read. */
  #context: { length: number; lastId?: string; generation?: number } = { length: 0 }

  constructor(ctx: Context, session: Session) {
    this.#ctx = ctx
    this.#session = session
    this.#parser = new LogParser(session.header)
  }

  /** On a host that holds no log in memory, it is complete only after `catchUp`. */
  get state(): SessionState {
    this.#catchUpFromMemory()
    return this.#state
  }

  /** The time zone of the user's browser. */
  get zone(): string | undefined {
    this.#catchUpFromMemory()
    return this.#parser.zone
  }

  /** When a prompt that has not entered yet was sent. */
  sentAt(message: Message): number | undefined {
    return this.#parser.sentAt(message)
  }

  /** Ends when the state holds the whole log. */
  async catchUp(): Promise<void> {
    this.#catchUpFromMemory()
    if (!this.#caughtUp) await (this.#reading ??= this.#catchUpFromHost())
  }

  /** Takes in a new row of the log, and gives its events. */
  follow(row: LogEvent): PastEvent[] {
    this.#waiting?.push(row)
    const events = this.#caughtUp ? this.#parser.parse(row) : []
    this.#apply(events)
    return events
  }

  /** Takes in events that the log does not hold. */
  add(events: SessionEvent[]): void {
    this.#catchUpFromMemory()
    this.#apply(events)
  }

  /** Reads what is new in the model's context, or all of it after a compaction. The session does not hold `entering` yet. */
  readContext(entering: Message[]): void {
    const held = this.#session.deriveMessages()
    const at = (index: number): Message | undefined => held[index] ?? entering[index - held.length]
    const generation = this.#session.surface.replaceGeneration
    const known = this.#context
    const extended = generation === known.generation && at(known.length - 1)?.id === known.lastId
    if (!extended) this.#apply([{ type: 'context-replaced' }])
    const length = held.length + entering.length
    for (let index = extended ? known.length : 0; index < length; index++) this.#apply(visibleEventsOf(at(index)!))
    this.#context = { length, lastId: at(length - 1)?.id, generation }
  }

  #apply(events: SessionEvent[]): void {
    this.#state = events.reduce(stateAfter, this.#state)
  }

  #replay(rows: readonly LogEvent[]): void {
    this.#caughtUp = true
    for (const row of rows) this.#apply(this.#parser.parse(row))
    // The log does not say that hints were sought for its commands, but they were.
    this.#apply([{ type: 'hints-sought', for: awaitingHints(this.#state) }])
  }

  #catchUpFromMemory(): void {
    const rows = !this.#caughtUp && logInMemory(this.#session)
    if (rows) this.#replay(rows)
  }

  async #catchUpFromHost(): Promise<void> {
    const waiting: LogEvent[] = (this.#waiting = [])
    try {
      const rows = await readLog(this.#ctx, this.#session)
      const last = rows.at(-1)?.seq ?? -1
      this.#replay([...rows, ...waiting.filter(row => row.seq > last)])
    } finally {
      this.#waiting = this.#reading = undefined
    }
  }
}
