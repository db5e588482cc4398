// When to remind the model of work that it has not recorded.
import { ownFrame } from '../recall/frame.ts'
import type { Settings } from '../settings/schema.ts'
import type { Note } from '../shared/note.ts'
import type { EditSize, SessionEvent } from './events.ts'
import { signsOff } from './sign-off.ts'

/** Edits that add up to real work. */
const REAL_WORK = 3
/** Messages of the user that may have settled something, and that make a conversation long. */
const SOME_TALK = 4
const LONG_TALK = 12
/** Hosts compact from about two thirds of the window on. */
const NEARLY_FULL = 0.6

const RECORD = 'a decision, a pitfall or unfinished work worth finding later, record it with annals_write'
const TEXTS = {
  commit: `You have committed. If this work holds ${RECORD}.`,
  'sign-off': `The user seems to be leaving. If this session holds ${RECORD} now.`,
  context: `The context will soon be compacted. If it holds ${RECORD} now.`,
  edits: `Files have changed. If this work holds ${RECORD} before you finish.`,
  talk: 'If this conversation has settled something worth finding later, record it with annals_write.',
  end: 'This work is not in the journal. If it is worth finding later, call annals_write now. If not, say so in a few words. Do not repeat your answer.',
}

type Occasion = keyof typeof TEXTS
type Mode = Settings['journal.reminder']

/** What has happened since the last entry. */
interface SinceEntry {
  readonly edits: Record<EditSize, number>
  readonly messages: number
  readonly messagesAtLastNudge: number
  /** Whether there is a commit that no nudge has followed. */
  readonly newCommit: boolean
  readonly committed: boolean
  readonly nudges: Partial<Record<string, number>>
}

/** What nudges are decided by. */
export interface UnrecordedWork {
  readonly turn: number
  readonly since: SinceEntry
  /** The latest turn with a change of files, with an entry, and with a nudge. */
  readonly changeTurn?: number
  readonly entryTurn?: number
  readonly nudgeTurn?: number
  /** The occasion of the latest nudge. */
  readonly lastNudge?: string
  readonly contextNearlyFull: boolean
}

const NOTHING: SinceEntry = {
  edits: { slight: 0, ordinary: 0, large: 0 },
  messages: 0,
  messagesAtLastNudge: 0,
  newCommit: false,
  committed: false,
  nudges: {},
}

/** Before anything has happened. */
export const NO_WORK: UnrecordedWork = { turn: 0, since: NOTHING, contextNearlyFull: false }

const hasEdits = ({ edits }: SinceEntry): boolean => edits.slight + edits.ordinary + edits.large > 0

/** The unrecorded work after `event`. What follows an entry in the same turn counts as recorded. */
export function workAfter(work: UnrecordedWork, event: SessionEvent): UnrecordedWork {
  const { turn, since } = work
  const changed = (change: Partial<SinceEntry>): UnrecordedWork =>
    work.entryTurn === turn ? work : { ...work, changeTurn: turn, since: { ...since, ...change } }
  switch (event.type) {
    case 'turn-started':
      return { ...work, turn: turn + 1 }
    case 'user-spoke':
      return { ...work, since: { ...since, messages: since.messages + 1 } }
    case 'recorded':
      return { ...work, entryTurn: turn, since: NOTHING }
    case 'edited':
      return changed({ edits: { ...since.edits, [event.size]: since.edits[event.size] + 1 } })
    case 'committed':
      // With no edit since the last entry, the commit holds nothing unrecorded.
      if (work.entryTurn !== undefined && !hasEdits(since)) return work
      return changed({ newCommit: true, committed: true })
    case 'context-measured':
      return event.share >= NEARLY_FULL
        ? { ...work, contextNearlyFull: true }
        : { ...work, contextNearlyFull: false, since: { ...since, nudges: { ...since.nudges, context: 0 } } }
    case 'note-sent': {
      const { kind, key } = event.note
      if (kind !== 'nudge') return work
      const nudges = { ...since.nudges, [key]: (since.nudges[key] ?? 0) + 1 }
      const after = { ...since, nudges, newCommit: false, messagesAtLastNudge: since.messages }
      return { ...work, nudgeTurn: turn, lastNudge: key, since: after }
    }
    default:
      return work
  }
}

const nudge = (key: Occasion | undefined): Note[] => (key ? [{ kind: 'nudge', key, text: ownFrame(TEXTS[key]) }] : [])

const editNudges = ({ nudges }: SinceEntry): number => (nudges.edits ?? 0) + (nudges.end ?? 0)

function ridingOccasion(work: UnrecordedWork, mode: Mode, messages: string[]): Occasion | undefined {
  const { since, turn } = work
  if (mode === 'off' || work.entryTurn === turn) return undefined
  const thisTurn = work.nudgeTurn === turn ? work.lastNudge : undefined
  if (hasEdits(since) || since.committed || since.messages >= SOME_TALK) {
    if (thisTurn !== 'sign-off' && messages.some(signsOff)) return 'sign-off'
    if (work.contextNearlyFull && !since.nudges.context) return 'context'
  }
  if (mode !== 'smart') return undefined
  if (since.newCommit && thisTurn !== 'commit') return 'commit'
  if (thisTurn) return undefined
  const realWork = since.edits.large > 0 || since.edits.ordinary >= REAL_WORK
  if (realWork && editNudges(since) === 0) return 'edits'
  return since.messages - since.messagesAtLastNudge >= LONG_TALK * 2 ** (since.nudges.talk ?? 0) ? 'talk' : undefined
}

/** The nudge, if any, for a request that is being made anyway. `messages` are what the user says in it. */
export const ridingNudge = (work: UnrecordedWork, mode: Mode, messages: string[]): Note[] =>
  nudge(ridingOccasion(work, mode, messages))

/** Whether this turn changed files. No other turn ends with a nudge. */
export const turnChangedFiles = ({ turn, changeTurn }: UnrecordedWork): boolean => changeTurn === turn

/** The nudge, if any, that is worth a request of its own as a turn ends. Each ignored one doubles the wait for the next. */
export function closingNudge(work: UnrecordedWork, mode: Mode): Note[] {
  const { since, turn, nudgeTurn = 0 } = work
  if (mode === 'off' || !turnChangedFiles(work) || work.entryTurn === turn || work.nudgeTurn === turn) return []
  const ignored = editNudges(since)
  const due = since.edits.ordinary + since.edits.large >= REAL_WORK && ignored > 0 && turn - nudgeTurn >= 2 ** ignored
  return nudge(mode === 'every-turn' || due ? 'end' : undefined)
}
