// What an adapter tells of a session, in words that belong to no host. Times are in milliseconds since 1970.
import type { HostReading } from '../clock/readings.ts'
import type { Note } from '../shared/note.ts'

/** How much an edit changed: a few characters, an ordinary or unknown amount, or a page and more. */
export type EditSize = 'slight' | 'ordinary' | 'large'

/** Something that the agent or one of its subagents did, and that succeeded. */
export type WorkEvent = { type: 'edited'; size: EditSize } | { type: 'committed' } | { type: 'recorded' }

/** Something that happened. It stays true after a compaction. */
export type PastEvent =
  | WorkEvent
  | { type: 'turn-started' }
  /** `sentAt` is before `time` for a message that waited in a queue. */
  | { type: 'user-spoke'; text: string; sentAt: number; time: number }
  /** A reply, a tool's result or another plugin's message. */
  | { type: 'other-message'; time: number }
  | { type: 'host-clock-spoke'; time: number }
  | { type: 'note-sent'; note: Note; time: number }
  /** `share` is how much of the context window the last request took, from 0 to 1. */
  | { type: 'context-measured'; share: number }
  /** `name` is the file as the model wrote it. Without the absolute `path`, no hint is sought for it. */
  | { type: 'file-used'; name: string; path?: string }
  /** `errors` are the masked lines that say what went wrong: see `commandEvents`. */
  | { type: 'command-failed'; errors: string[] }
  /** The journal gave no cause for an alert while it had this signature. */
  | { type: 'journal-checked'; signature: string }
  /** Hints have been sought for these files, errors and postponed messages. */
  | { type: 'hints-sought'; for: readonly string[] }
  /** The journal did not answer in time for these masked words of the user. */
  | { type: 'hints-postponed'; messages: string[] }

/** A change in what the model can see. After `context-replaced`, the adapter tells again what is left. */
export type VisibleEvent =
  | { type: 'context-replaced' }
  | { type: 'note-shown'; note: Note }
  /** A skill that the user or the model loaded comes from `tool`. */
  | { type: 'text-shown'; from: 'user' | 'model' | 'tool' | 'plugin'; text: string }
  | { type: 'host-clock-shown'; reading?: HostReading }

/** All that changes a session's state. */
export type SessionEvent = PastEvent | VisibleEvent
