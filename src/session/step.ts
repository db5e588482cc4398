// Chooses the notes of a step, by comparing what the model can still see with what it should know.
import { clockNotes } from '../clock/readings.ts'
import type { Caller } from '../journal/caller.ts'
import type { Journal } from '../journal/journal.ts'
import { journalFor } from '../journal/open.ts'
import { pinNotes, type LivePin } from '../pins/due.ts'
import type { Settings } from '../settings/schema.ts'
import type { Note } from '../shared/note.ts'
import type { SessionEvent } from './events.ts'
import { hintNotes, openingNotes, sessionsNotes, stepAlert } from './journal-notes.ts'
import { closingNudge, ridingNudge } from './nudges.ts'
import { isQuiet, quietNotes, type Quiet } from './quiet.ts'
import { awaitingHints, type SessionState } from './state.ts'

/** The agent that notes are chosen for, as things are now. */
export interface Recipient {
  caller: Caller
  isSubagent: boolean
  /** With this step's messages already heard: see `quietAfter`. */
  quiet: Quiet
  /** Whether there is a user to ask about a journal, and a tool that takes the answer. */
  canAsk: boolean
  /** Whether the model has Daybook's tool for writing entries. */
  canWrite: boolean
  /** Whether another plugin reminds the model to record. */
  otherNudges?: boolean
}

/** A request that is about to be made. The state has been shown its messages, but not yet told that they happened. */
export interface Step extends Recipient {
  opensTurn: boolean
  /** What the user says in it. */
  prompts: { text: string; sentAt: number }[]
  /** Whether the host's own clock speaks in it. */
  hostClockSpeaks?: boolean
  /** Whether another plugin tells the time in our place. */
  otherClock?: boolean
  pins(): Promise<LivePin[]>
  /** Runs one feature. If that fails, it reports the failure and gives nothing, so that the others go on. */
  attempt<T>(
    feature: 'clock' | 'pins' | 'journal' | 'alerts' | 'hints',
    work: () => T | Promise<T>,
  ): Promise<T | undefined>
}

/** Whether a feature is on for a main session, or for a subagent. */
export const isFeatureOn = (feature: 'clock' | 'pins' | 'journal', settings: Settings, isSubagent: boolean): boolean =>
  settings.enabled && settings[`${feature}.enabled`] && (!isSubagent || settings[`${feature}.subagents`])

const isInUse = ({ place }: Journal): boolean => place.consent !== 'undecided' && place.consent !== 'declined'

const mayNudge = ({ caller, quiet, canWrite, otherNudges }: Recipient): boolean =>
  canWrite && !caller.readOnly && !otherNudges && !isQuiet(quiet)

function readingNotes({ past, visible }: SessionState, step: Step): Note[] {
  const { settings, now, zone, language } = step.caller
  if (step.otherClock || !isFeatureOn('clock', settings, step.isSubagent)) return []
  const sentTimes = [past.userSpokeAt, ...step.prompts.map(prompt => prompt.sentAt)]
  return clockNotes({
    now,
    zone: zone(),
    language,
    style: settings['clock.style'],
    refreshMinutes: settings['clock.refreshMinutes'],
    opensTurn: step.opensTurn,
    human: step.prompts.length > 0,
    humanAt: sentTimes.at(-1),
    previousHumanAt: sentTimes.at(-2),
    lastMessageAt: past.lastMessageAt,
    lastReadingAt: past.lastReadingAt,
    seenDay: visible.noteKeys.clock,
    seenDateLine: visible.dateLine,
    host: visible.hostReading && { ...visible.hostReading, fresh: !!step.hostClockSpeaks },
  })
}

const allSought = (state: SessionState): SessionEvent[] => [{ type: 'hints-sought', for: awaitingHints(state) }]

async function journalNotes(state: SessionState, step: Step): Promise<{ notes: Note[]; events?: SessionEvent[] }> {
  const { caller, quiet, isSubagent } = step
  const privacy = quietNotes(quiet, state.visible)
  // A subagent without the journal's notes can still write.
  if (!isFeatureOn('journal', caller.settings, isSubagent)) return { notes: step.canWrite ? privacy : [] }

  const messages = step.prompts.map(prompt => prompt.text)
  const journalStep = { caller, journal: journalFor(caller), state, messages }
  const mayAsk = step.canAsk && !isSubagent && !caller.readOnly && quiet.kind !== 'on' && !state.past.kindsSent.consent
  const { alert, events: checked = [] } = (await step.attempt('alerts', () => stepAlert(journalStep))) ?? {}
  const newAlerts = alert && alert.key !== state.visible.noteKeys.alert ? [alert] : []
  // Where a journal has been lost, the question is whether to restore it, not whether to start one.
  const first = await openingNotes(journalStep, mayAsk && !alert)
  const question =
    mayAsk && !alert && first.length > 0 ? await step.attempt('journal', () => sessionsNotes(journalStep)) : []
  const opening = [...first, ...(question ?? []), ...newAlerts]
  const hints = await step.attempt('hints', () => hintNotes(journalStep, opening, quiet))
  const events = [...checked, ...(hints?.events ?? allSought(state))]
  if (!isInUse(journalStep.journal)) return { notes: [...opening, ...(hints?.notes ?? [])], events }
  const nudges = mayNudge(step) ? ridingNudge(state.work, caller.settings['journal.reminder'], messages) : []
  return { notes: [...opening, ...privacy, ...(hints?.notes ?? []), ...nudges], events }
}

/** The notes to append to `step`, and the events of choosing them, which the adapter applies to its state. */
export async function stepNotes(state: SessionState, step: Step): Promise<{ notes: Note[]; events: SessionEvent[] }> {
  const clock = await step.attempt('clock', () => readingNotes(state, step))
  const pins = await step.attempt('pins', async () =>
    // Settings that cannot be read do not show that a pin has ended.
    pinNotes(await step.pins(), state.visible.skills).filter(
      ({ key }) => !step.caller.store.isUnread || !key.endsWith(' unpinned'),
    ),
  )
  const journal = await step.attempt('journal', () => journalNotes(state, step))
  return {
    notes: [clock, pins, journal?.notes].flatMap(notes => notes ?? []),
    events: journal?.events ?? allSought(state),
  }
}

/** The nudge, if any, that is worth one more request before the turn ends. */
export function turnEndNotes({ work }: SessionState, recipient: Recipient): Note[] {
  const { caller, isSubagent } = recipient
  if (!mayNudge(recipient) || !isFeatureOn('journal', caller.settings, isSubagent)) return []
  const notes = closingNudge(work, caller.settings['journal.reminder'])
  return notes.length > 0 && isInUse(journalFor(caller)) ? notes : []
}
