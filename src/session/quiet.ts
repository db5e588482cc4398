// What the model is told of a session's privacy.
import { hash } from 'node:crypto'
import { ownFrame } from '../recall/frame.ts'
import type { Quiet } from '../recall/sessions/quiet.ts'
import type { Note } from '../shared/note.ts'
import { hasMember } from './string-set.ts'
import type { Visible } from './visible.ts'

export {
  inheritedQuiet,
  isQuiet,
  NOT_QUIET,
  quietAfter,
  readQuiet,
  saveQuiet,
  type Quiet,
} from '../recall/sessions/quiet.ts'

/** The note, if any, that brings what the model can see in line with `quiet`. */
export function quietNotes(quiet: Quiet, { noteKeys, wishes }: Visible): Note[] {
  const shown = noteKeys.quiet ?? 'off'
  const note = (key: string, text: string): Note[] =>
    key === shown ? [] : [{ kind: 'quiet', key, text: ownFrame(text) }]
  if (quiet.kind === 'on') return note('on', 'Record nothing in the journal in this session, unless the user asks.')
  if (quiet.kind !== 'wish') return note('off', 'You may record in the journal again.')
  const hidden = quiet.sentences.filter(sentence => !hasMember(wishes, sentence))
  if (hidden.length === 0) return []
  const quoted = hidden.map(sentence => JSON.stringify(sentence)).join(', ')
  return note(
    `wish ${hash('sha1', quoted).slice(0, 8)}`,
    `Earlier the user said: ${quoted}. If that asks you not to record something, honour it.`,
  )
}
