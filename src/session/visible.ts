// What the model can still see.
import type { HostReading } from '../clock/readings.ts'
import { findDateLine } from '../clock/styles.ts'
import { copiesAfterNote, copiesAfterText, type SkillCopy } from '../pins/due.ts'
import { namedIn } from '../recall/hints/named.ts'
import type { NoteKind } from '../shared/note.ts'
import type { SessionEvent } from './events.ts'
import { asksForPrivacy } from '../recall/sessions/privacy.ts'
import { withMember, withMembers, type StringSet } from './string-set.ts'

/** What is known of the messages in the model's context. */
export interface Visible {
  /** The key of the latest note of each kind. */
  readonly noteKeys: Partial<Record<NoteKind, string>>
  readonly skills: readonly SkillCopy[]
  /** Entries, documents and sessions: see `namedIn`. */
  readonly namedIds: StringSet
  /** The user's sentences that ask for privacy. */
  readonly wishes: StringSet
  /** The latest line of the `date` style, whoever wrote it. */
  readonly dateLine?: string
  readonly hostReading?: HostReading
}

/** An empty context. */
export const NOTHING_VISIBLE: Visible = { noteKeys: {}, skills: [], namedIds: [], wishes: [] }

function withText(visible: Visible, from: string, text: string): Visible {
  const wish = from === 'user' && asksForPrivacy(text)
  return {
    ...visible,
    namedIds: withMembers(visible.namedIds, namedIn(text)),
    ...(wish && { wishes: withMember(visible.wishes, wish) }),
    ...(from === 'tool' && { skills: copiesAfterText(visible.skills, text) }),
    ...(from === 'plugin' && { dateLine: findDateLine(text) ?? visible.dateLine }),
  }
}

/** What is visible after `event`. */
export function visibleAfter(visible: Visible, event: SessionEvent): Visible {
  switch (event.type) {
    case 'context-replaced':
      return NOTHING_VISIBLE
    // The last alert no longer holds, so the same loss would be news again.
    case 'journal-checked': {
      const { alert: _, ...noteKeys } = visible.noteKeys
      return { ...visible, noteKeys }
    }
    case 'host-clock-shown':
      return { ...visible, hostReading: event.reading }
    case 'text-shown':
      return withText(visible, event.from, event.text)
    case 'note-shown': {
      const { kind, key, text } = event.note
      return {
        ...withText(visible, kind === 'clock' ? 'plugin' : kind, text),
        // A reading that names no day has no key, and leaves the day before it in force.
        ...((key || kind !== 'clock') && { noteKeys: { ...visible.noteKeys, [kind]: key } }),
        ...(kind === 'pin' && { skills: copiesAfterNote(visible.skills, event.note) }),
      }
    }
    default:
      return visible
  }
}
