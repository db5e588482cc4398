// What must outlast a compaction or a restart: one fold over the session's log.
import type { Message } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { UnrecordedWork } from '../../session/nudges.ts'
import { isMainlyCjk } from '../../journal/summaries/catalog.ts'
import { isRecord } from '../../settings/layers.ts'
import type { NoteKind } from '../../shared/note.ts'
import { senderOf } from './sender.ts'
import { isHuman, noteIn, textOf } from './messages.ts'
import { toolOutcomeOf, type ToolOutcome } from './releases.ts'
import { HOST_CLOCK } from './visible.ts'

/** The shell tools report these in their text, not as errors. */
const SHELL_FAILED = /^\[(?:(?:Command finished with )?exit code:? (?!0\])|sandbox:|timed out|killed by)/m

export const zoneOf = ({ source }: Message): string | undefined =>
  (source as { clientTimeZone?: string }).clientTimeZone

function argumentsOf(given: unknown): Record<string, unknown> {
  try {
    const args: unknown = typeof given === 'string' ? JSON.parse(given) : given
    return isRecord(args) ? args : {}
  } catch {
    return {}
  }
}

export interface SucceededCall {
  name: string
  args: Record<string, unknown>
}

export class History {
  readonly work = new UnrecordedWork()
  /** The kinds of note that were ever sent. */
  readonly told = new Set<NoteKind>()
  /** Files as the model named them. */
  readonly touched = new Set<string>()
  notesSent = 0
  zone?: string
  userWritesCjk?: boolean
  humanAt?: number
  lastMessageAt?: number
  lastReadingAt?: number
  #arrivals = new Map<string, number>()
  #calls = new Map<string, NonNullable<ToolOutcome['call']>>()

  /** When a message that has not entered yet was sent, which for a queued one is well before its step. */
  arrivalOf(message: Message): number | undefined {
    return this.#arrivals.get(message.id)
  }

  /** Gives the tool call that the event ends, if that succeeded. */
  add(event: SessionEvent): SucceededCall | undefined {
    if (event.type === 'turn/start') {
      this.work.turnStarted()
      this.#calls.clear()
    } else if (event.type === 'agent/inbox/spliced') {
      for (const message of event.data.inserted.filter(isHuman)) {
        if (!this.#arrivals.has(message.id)) this.#arrivals.set(message.id, event.time)
        this.zone = zoneOf(message) ?? this.zone
      }
    } else if (event.type === 'tool/call') this.#calls.set(event.data.callId, event.data)
    // A compaction's summary or a pruned result says nothing new.
    else if ('surfaceOp' in event && typeof event.surfaceOp === 'object') return undefined
    else if (event.type === 'user/message') this.#addMessage(event.data, event.time)
    else if (event.type === 'assistant/message') this.lastMessageAt = event.time
    else return this.#addOutcome(toolOutcomeOf(event), event.time)
    return undefined
  }

  #addMessage(message: Message, time: number): void {
    const note = noteIn(message)
    if (note) this.told.add(note.kind)
    else this.lastMessageAt = time
    if (note) this.notesSent++
    if (note?.kind === 'reminder') this.work.reminded(note.key)
    if (note?.kind === 'clock' || senderOf(message) === HOST_CLOCK) this.lastReadingAt = time
    if (!isHuman(message)) return
    this.humanAt = this.arrivalOf(message) ?? time
    this.#arrivals.delete(message.id)
    this.userWritesCjk = isMainlyCjk(textOf(message.content))
    this.work.userSpoke()
  }

  #addOutcome(outcome: ToolOutcome | undefined, time: number): SucceededCall | undefined {
    if (!outcome) return undefined
    this.lastMessageAt = time
    const call = outcome.call ?? this.#calls.get(outcome.callId)
    if (!call || outcome.isError) return undefined
    const args = argumentsOf(call.arguments)
    if (typeof args.file_path === 'string') this.touched.add(args.file_path)
    if ('command' in args && SHELL_FAILED.test(textOf(outcome.content).slice(-600))) return undefined
    this.work.toolSucceeded(call.name, args)
    return { name: call.name, args }
  }
}
