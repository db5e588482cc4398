// Decides whether a step needs a clock reading, by comparing the time with what the model can still see.
import type { ClockStyle } from '../settings/choices.ts'
import type { Note } from '../shared/note.ts'
import { canonicalZone, localTime, MINUTE, type LocalTime } from '../shared/time.ts'
import type { Language } from '../shared/words.ts'
import { compactLine, dateLine, injectLine, stampSentence, weekdayLine } from './styles.ts'

/** The day that a reading of the host's own clock names. */
export type HostReading = Omit<LocalTime, 'time'>

/** What the choice of a reading depends on. Times are in milliseconds since 1970. */
export interface ClockStep {
  now: number
  zone: string
  language: Language
  style: ClockStyle
  refreshMinutes: number
  opensTurn: boolean
  /** Whether a human message enters at this step. */
  human: boolean
  /** When the latest human message arrived, and the one before it. */
  humanAt?: number
  previousHumanAt?: number
  /** The latest message of any kind but our own, before this step. */
  lastMessageAt?: number
  /** The latest reading, ours or the host's, before this step. */
  lastReadingAt?: number
  /** The key of our latest visible note that named a day. */
  seenDay?: string
  seenDateLine?: string
  /** The host's latest visible reading, and whether it enters at this step. */
  host?: HostReading & { fresh: boolean }
}

const dayKey = ({ date, offset, zone }: HostReading): string => `${date} ${offset} ${canonicalZone(zone)}`

const note = (key: string, text: string): Note[] => [{ kind: 'clock', key, text }]

const gapOf = ({ humanAt, previousHumanAt }: ClockStep): number | undefined =>
  humanAt === undefined || previousHumanAt === undefined ? undefined : Math.max(0, humanAt - previousHumanAt)

function compact(step: ClockStep, now: LocalTime): Note[] {
  const today = dayKey(now)
  const weekdayKey = `weekday ${today}`
  const hostAgrees = step.host !== undefined && dayKey(step.host) === today
  // A weekday alone names the day only beside the host's reading.
  const seesToday = step.seenDay === today || (hostAgrees && step.seenDay === weekdayKey)
  if (step.host?.fresh && hostAgrees) return seesToday ? [] : note(weekdayKey, weekdayLine(now, step.language))

  const full = !seesToday || step.host?.fresh === true
  const stale = Math.abs(step.now - (step.lastReadingAt ?? 0)) >= step.refreshMinutes * MINUTE
  if (!full && !step.human && !stale) return []
  return note(full ? today : '', compactLine(now, step.language, { full, gap: step.human ? gapOf(step) : undefined }))
}

function line(step: ClockStep, now: LocalTime): Note[] {
  if (!step.opensTurn && !step.human && step.seenDay === dayKey(now)) return []
  const since = step.lastMessageAt === undefined ? 'reading' : 'message'
  const baseline = step.lastMessageAt ?? step.lastReadingAt
  return note(
    dayKey(now),
    injectLine(now, step.language, baseline === undefined ? undefined : { since, ms: step.now - baseline }),
  )
}

function stamp(step: ClockStep, now: LocalTime): Note[] {
  if (!step.human && step.seenDay !== undefined) return []
  const received = step.humanAt === undefined ? now : localTime(step.humanAt, step.zone)
  return note(dayKey(received), stampSentence(received, step.language, gapOf(step)))
}

function date(step: ClockStep, now: LocalTime): Note[] {
  const text = dateLine(now, step.language)
  // On a line of its own between delimiters, because newer hosts join a note to the user's words.
  return step.seenDateLine === text ? [] : note('', `<clock>\n${text}\n</clock>`)
}

const STYLES = { compact, line, stamp, date }

/** The host's clock tells the model to use the browser's zone, so each of its readings in another zone is answered. */
function zoneNotes({ host, zone }: ClockStep): Note[] {
  if (!host?.fresh || canonicalZone(host.zone) === canonicalZone(zone)) return []
  return note('', `[clock: the user's zone is ${zone}; use it, not ${host.zone}]`)
}

/** The reading that this step needs, if any. */
export const clockNotes = (step: ClockStep): Note[] => [
  ...STYLES[step.style](step, localTime(step.now, step.zone)),
  ...zoneNotes(step),
]
