// Turns DSH's log and messages into the neutral events of `session/`.
import { resolve } from 'node:path'
import type { Message } from '@deepseek-ai/dsh-llm'
import type { SessionEvent as LogEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import type { PastEvent, VisibleEvent, WorkEvent } from '../../session/events.ts'
import { commandEvents } from '../../session/commands.ts'
import { editWork } from '../../session/work.ts'
import { recordOf } from '../../settings/layers.ts'
import { answersIn, lateAnswersIn } from './answers.ts'
import { noteIn, promptIn, textOf, zoneOf } from './messages.ts'
import { directoryIn, toolOutcomeOf, type ToolOutcome } from './releases.ts'
import { senderOf } from './sender.ts'

/** The sender of the host's own clock readings. */
export const HOST_CLOCK = 'time-context'

const HOST_READING = /(\d{4}-\d\d-\d\d)T[\d:.]+([+-]\d\d:\d\d|Z)\[(.+?)\]/
const EDITORS = new Set(['write', 'edit', 'apply_patch', 'str_replace_editor'])
const SHELLS = new Set(['bash', 'pwsh'])
/** The shell tools report these in their text, not as errors. */
const SHELL_FAILED = /^\[(?:(?:Command finished with )?exit code:? (?!0\])|sandbox:|timed out|killed by)/m

function argumentsOf(given: unknown): Record<string, unknown> {
  try {
    return recordOf(typeof given === 'string' ? JSON.parse(given) : given)
  } catch {
    return {}
  }
}

const firstText = (...values: unknown[]): string => values.find(value => typeof value === 'string') ?? ''

function workOf(tool: string, args: Record<string, unknown>): WorkEvent[] {
  if (tool === 'annals_write') return [{ type: 'recorded' }]
  if (!EDITORS.has(tool) || args.command === 'view') return []
  const after = firstText(args.new_string, args.new_str, args.content, args.file_text)
  return [editWork(firstText(args.old_string, args.old_str), after)]
}

/** Reads one session's log in order, holding what a later row refers back to. */
export class LogParser {
  /** The time zone of the browser that sent the latest message. */
  zone?: string
  #header: SessionHeader
  #sentTimes = new Map<string, number>()
  #calls = new Map<string, NonNullable<ToolOutcome['call']>>()
  #contextWindow?: number
  #directory?: string

  constructor(header: SessionHeader) {
    this.#header = header
  }

  /** When a prompt that has not entered yet was sent, which for a queued one is well before its step. */
  sentAt(message: Message): number | undefined {
    return this.#sentTimes.get(message.id)
  }

  /** What the log's next row says has happened. */
  parse(row: LogEvent): PastEvent[] {
    const { time } = row
    // A compaction's summary or a pruned result says nothing new.
    if ('surfaceOp' in row && typeof row.surfaceOp === 'object') return []
    switch (row.type) {
      case 'turn/start':
        this.#calls.clear()
        return [{ type: 'turn-started' }]
      case 'agent/inbox/spliced':
        for (const message of row.data.inserted.filter(one => promptIn(one, this.#header) !== undefined)) {
          this.#sentTimes.set(message.id, this.sentAt(message) ?? time)
          this.zone = zoneOf(message) ?? this.zone
        }
        return []
      case 'tool/call':
        this.#calls.set(row.data.callId, row.data)
        return []
      case 'request/context':
        this.#contextWindow = row.data.contextWindow
        return []
      case 'user/message':
        return [this.#messageEvent(row.data, time)]
      case 'assistant/message': {
        const { usage } = row.data
        const reply: PastEvent = { type: 'other-message', time }
        if (!usage || !this.#contextWindow) return [reply]
        const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage
        const share = (inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens) / this.#contextWindow
        return [reply, { type: 'context-measured', share }]
      }
      default: {
        this.#directory = directoryIn(row) ?? this.#directory
        const outcome = toolOutcomeOf(row)
        return outcome ? [{ type: 'other-message', time }, ...this.#callEvents(outcome)] : []
      }
    }
  }

  #messageEvent(message: Message, time: number): PastEvent {
    const note = noteIn(message)
    if (note) return { type: 'note-sent', note, time }
    const text = promptIn(message, this.#header)
    if (text === undefined)
      return { type: senderOf(message) === HOST_CLOCK ? 'host-clock-spoke' : 'other-message', time }
    const sentAt = this.sentAt(message) ?? time
    this.#sentTimes.delete(message.id)
    return { type: 'user-spoke', text, sentAt, time }
  }

  #callEvents(outcome: ToolOutcome): PastEvent[] {
    const call = outcome.call ?? this.#calls.get(outcome.callId)
    this.#calls.delete(outcome.callId)
    if (!call || outcome.isError) return []
    const args = argumentsOf(call.arguments)
    if (SHELLS.has(call.name)) {
      const output = textOf(outcome.content)
      const cwd = resolve(this.#directory ?? this.#header.cwd ?? '', firstText(args.workdir))
      return commandEvents({
        command: firstText(args.command),
        cwd,
        failed: SHELL_FAILED.test(output.slice(-600)),
        output,
      })
    }
    const work = workOf(call.name, args)
    return typeof args.file_path === 'string' ? [{ type: 'file-used', name: args.file_path }, ...work] : work
  }
}

/** What a message in the model's context shows it. */
export function visibleEventsOf(message: Message): VisibleEvent[] {
  // Later hosts keep the system prompt among the messages.
  if (message.role === 'system') return []
  const note = noteIn(message)
  if (note) return [{ type: 'note-shown', note }]
  const [sender, text] = [senderOf(message), textOf(message.content)]
  if (sender === HOST_CLOCK) {
    const [, date, offset, zone] = HOST_READING.exec(text) ?? []
    const reading = date ? { date, offset: offset === 'Z' ? '+00:00' : offset!, zone: zone! } : undefined
    return [{ type: 'host-clock-shown', reading }]
  }
  const answers = sender === 'tool' ? answersIn(text) : lateAnswersIn(message)
  if (answers.length > 0) return answers.map(answer => ({ type: 'text-shown', from: 'user', text: answer.text }))
  if (sender === 'user' || sender === 'model' || sender === 'tool') return [{ type: 'text-shown', from: sender, text }]
  return [{ type: 'text-shown', from: sender === 'skill-invocation' ? 'tool' : 'plugin', text }]
}
