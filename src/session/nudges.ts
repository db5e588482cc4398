// When to remind the model of work that it has not recorded.
import type { Settings } from '../settings/schema.ts'
import type { Note } from '../shared/note.ts'
import { ownFrame } from '../recall/frame.ts'
import { changesFiles } from './work.ts'

/** Edits that are worth a request of their own. */
const REAL_WORK = 3
/** Human messages that make a conversation long. */
const LONG_TALK = 12

const TEXTS = {
  edits:
    'Files have changed. If this work holds a decision or a pitfall worth finding later, record it with annals_write before you finish.',
  talk: 'If this conversation has settled something worth finding later, record it with annals_write.',
  end: 'This work is not in the journal. If it is worth finding later, call annals_write now. If not, say so in a few words. Do not repeat your answer.',
}

const reminder = (key: keyof typeof TEXTS): Note[] => [{ kind: 'reminder', key, text: ownFrame(TEXTS[key]) }]

type Mode = Settings['journal.reminder']

/** What has happened since the last entry. The session's log is told to it in order. */
export class UnrecordedWork {
  #turn = 0
  #since = { edits: 0, messages: 0, editReminders: 0, talkReminders: 0 }
  #lastTurnOf = { edit: -1, write: -1, reminder: -1 }

  turnStarted(): void {
    this.#turn++
  }

  userSpoke(): void {
    this.#since.messages++
  }

  toolSucceeded(tool: string, args: Record<string, unknown>): void {
    if (tool === 'annals_write') {
      this.#since = { edits: 0, messages: 0, editReminders: 0, talkReminders: 0 }
      this.#lastTurnOf.write = this.#turn
    } else if (this.#lastTurnOf.write !== this.#turn && changesFiles(tool, args)) {
      this.#since.edits++
      this.#lastTurnOf.edit = this.#turn
    }
  }

  reminded(key: string): void {
    this.#since[key === 'talk' ? 'talkReminders' : 'editReminders']++
    this.#since.messages = 0
    this.#lastTurnOf.reminder = this.#turn
  }

  get #settled(): boolean {
    return this.#lastTurnOf.write === this.#turn || this.#lastTurnOf.reminder === this.#turn
  }

  /** A line for a request that is being made anyway. */
  ridingReminder(mode: Mode): Note[] {
    const { edits, messages, editReminders, talkReminders } = this.#since
    if (mode !== 'smart' || this.#settled) return []
    if (edits > 0 && editReminders === 0) return reminder('edits')
    return messages >= LONG_TALK * 2 ** talkReminders ? reminder('talk') : []
  }

  /** A reminder that costs a request. Each one that is ignored doubles the wait for the next. */
  closingReminder(mode: Mode): Note[] {
    const { edits, editReminders } = this.#since
    if (mode === 'off' || this.#settled || this.#lastTurnOf.edit !== this.#turn) return []
    const due = edits >= REAL_WORK && editReminders > 0 && this.#turn - this.#lastTurnOf.reminder >= 2 ** editReminders
    return mode === 'every-turn' || due ? reminder('end') : []
  }
}
