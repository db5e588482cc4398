// A session's state: plain JSON that can be saved between any two events.
import { isMainlyCjk } from '../journal/summaries/catalog.ts'
import type { NoteKind } from '../shared/note.ts'
import type { SessionEvent } from './events.ts'
import { NO_WORK, workAfter, type UnrecordedWork } from './nudges.ts'
import { hasMember, withMember, type StringSet } from './string-set.ts'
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
  /** As the model named them. */
  readonly usedFiles: StringSet
  /** Absolute paths of files used for the first time, for which no hint has been sought. */
  readonly newFiles: readonly string[]
}

/** All that the choice of notes needs to know of a session. */
export interface SessionState {
  readonly past: Past
  readonly work: UnrecordedWork
  readonly visible: Visible
}

/** The state before the first event. */
export const NEW_SESSION: SessionState = {
  past: { notesSent: 0, kindsSent: {}, usedFiles: [], newFiles: [] },
  work: NO_WORK,
  visible: NOTHING_VISIBLE,
}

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
      }
    case 'file-used':
      return {
        ...past,
        usedFiles: withMember(past.usedFiles, event.name),
        ...(event.path && !hasMember(past.usedFiles, event.name) && { newFiles: [...past.newFiles, event.path] }),
      }
    case 'files-looked-up':
      return { ...past, newFiles: past.newFiles.filter(path => !event.paths.includes(path)) }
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
