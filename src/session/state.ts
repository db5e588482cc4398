// A session's state: plain JSON that can be saved between any two events.
import { isMainlyCjk } from '../journal/summaries/catalog.ts'
import { namedIn } from '../recall/hints/named.ts'
import type { NoteKind } from '../shared/note.ts'
import type { SessionEvent } from './events.ts'
import { NO_WORK, workAfter, type UnrecordedWork } from './nudges.ts'
import { hasMember, withMembers, type StringSet } from './string-set.ts'
import { NOTHING_VISIBLE, visibleAfter, type Visible } from './visible.ts'

/** What has happened in a session, whether or not the model can still see it. */
export interface Past {
  readonly notesSent: number
  readonly kindsSent: Partial<Record<NoteKind, true>>
  /** When the user sent their latest message. */
  readonly userSpokeAt?: number
  readonly userWritesCjk?: boolean
  /** The latest message that is no note. */
  readonly lastMessageAt?: number
  /** The latest clock reading, ours or the host's. */
  readonly lastReadingAt?: number
  /** As the model named them, and by their absolute paths. */
  readonly usedFiles: StringSet
  /** Absolute paths of files used for the first time, for which no hint has been sought. */
  readonly newFiles: readonly string[]
  /** The latest errors and words of the user for which no hint has been sought. */
  readonly newErrors: readonly string[]
  readonly postponedMessages: readonly string[]
  /** From the latest `journal-checked`. */
  readonly checkedJournal?: string
  /** What hints have named: see `namedIn`. */
  readonly hinted: StringSet
}

/** All that the choice of notes needs to know of a session. */
export interface SessionState {
  readonly past: Past
  readonly work: UnrecordedWork
  readonly visible: Visible
}

/** The state before the first event. */
export const NEW_SESSION: SessionState = {
  past: { notesSent: 0, kindsSent: {}, usedFiles: [], newFiles: [], newErrors: [], postponedMessages: [], hinted: [] },
  work: NO_WORK,
  visible: NOTHING_VISIBLE,
}

const MOST_WAITING = 6

const latest = (texts: string[]): string[] => [...new Set(texts)].slice(-MOST_WAITING)

function pastAfter(past: Past, event: SessionEvent): Past {
  switch (event.type) {
    case 'user-spoke':
      return { ...past, lastMessageAt: event.time, userSpokeAt: event.sentAt, userWritesCjk: isMainlyCjk(event.text) }
    case 'other-message':
      return { ...past, lastMessageAt: event.time }
    case 'host-clock-spoke':
      return { ...past, lastMessageAt: event.time, lastReadingAt: event.time }
    case 'note-sent':
      return {
        ...past,
        notesSent: past.notesSent + 1,
        kindsSent: { ...past.kindsSent, [event.note.kind]: true },
        ...(event.note.kind === 'clock' && { lastReadingAt: event.time }),
        ...(event.note.kind === 'hint' && { hinted: withMembers(past.hinted, namedIn(event.note.text)) }),
      }
    case 'file-used': {
      const { name, path } = event
      const isNew = path && !hasMember(past.usedFiles, name) && !hasMember(past.usedFiles, path)
      return {
        ...past,
        usedFiles: withMembers(past.usedFiles, [name, path ?? name]),
        ...(isNew && { newFiles: [...past.newFiles, path] }),
      }
    }
    case 'journal-checked':
      return { ...past, checkedJournal: event.signature }
    case 'command-failed':
      return { ...past, newErrors: latest([...past.newErrors, ...event.errors]) }
    case 'hints-postponed':
      return { ...past, postponedMessages: latest([...past.postponedMessages, ...event.messages]) }
    case 'hints-sought': {
      const left = (waiting: readonly string[]): string[] => waiting.filter(one => !event.for.includes(one))
      const { newFiles, newErrors, postponedMessages } = past
      return {
        ...past,
        newFiles: left(newFiles),
        newErrors: left(newErrors),
        postponedMessages: left(postponedMessages),
      }
    }
    default:
      return past
  }
}

/** The state after `event`. Its cost does not depend on how long the session is. */
export const stateAfter = ({ past, work, visible }: SessionState, event: SessionEvent): SessionState => ({
  past: pastAfter(past, event),
  work: workAfter(work, event),
  visible: visibleAfter(visible, event),
})

/** The files, errors and messages that the next step seeks hints for. With none, a tool's result brings no hint. */
export const awaitingHints = ({ past }: SessionState): string[] => [
  ...past.newFiles,
  ...past.newErrors,
  ...past.postponedMessages,
]
