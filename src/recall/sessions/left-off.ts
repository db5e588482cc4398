// The part of a briefing that says where the project's latest session stopped.
import { localNow, type Caller } from '../../journal/caller.ts'
import type { Journal } from '../../journal/journal.ts'
import { clip, estimateTokens, oneLine } from '../../shared/text.ts'
import { localTime, MINUTE } from '../../shared/time.ts'
import { ageOf, defused } from '../frame.ts'
import { sessionsInReach } from './reach.ts'
import { titleOf } from './show.ts'
import type { Turn } from './types.ts'
import { editedFiles } from './work.ts'

/** The whole stays well under 120, since rare words take more than the estimate. The reply gets what the others leave. */
const TOKENS = { all: 102, title: 13, files: 14, todos: 20 }
/** A message that comes so long after the last one is no part of the work before it. */
const PAUSE = 60 * MINUTE

const tokensOf = (text: string): number => estimateTokens(defused(text)) + 1

function fitted(text: string, tokens: number): string {
  const line = oneLine(text.slice(0, 20 * tokens))
  let length = Math.min(line.length, 6 * tokens)
  while (length > 1 && tokensOf(clip(line, length)) > tokens) length -= Math.ceil(length / 16)
  return clip(line, length)
}

/** A line with as many of the items as fit, and how many more there are. */
function listLine(label: string, items: string[], separator: string, tokens: number): string[] {
  if (items.length === 0) return []
  let shown = items.length
  while (shown > 1 && tokensOf(items.slice(0, shown).join(separator)) > tokens) shown--
  const more = shown < items.length ? ` (+${items.length - shown})` : ''
  return [`${label}: ${fitted(items.slice(0, shown).join(separator), tokens)}${more}`]
}

/** The turns up to the first pause after `time`. */
function untilPause(turns: Turn[], time: number): Turn[] {
  const next = turns.findIndex(
    (turn, at) => at > 0 && turn.who === 'user' && turn.time > time && turn.time - turns[at - 1]!.time > PAUSE,
  )
  return next < 0 ? turns : turns.slice(0, next)
}

/** The session with the latest real work, under a heading of its own. Empty if that is the caller's, or the model sees its end. */
export async function leftOffLines(caller: Caller, journal: Journal): Promise<string[]> {
  const { store, records } = await sessionsInReach(caller, journal, true)
  const [latest] = records.filter(({ workedAt }) => workedAt).toSorted((a, b) => b.workedAt! - a.workedAt!)
  const passages = latest && latest.id !== caller.session && store.passagesOf(latest.key)
  if (!passages) return []
  const turns = untilPause(passages.turns, latest.workedAt!)
  const end = turns.at(-1)?.time
  if (end === undefined || caller.seesTurn?.(latest.id, end)) return []
  const { date, time } = localTime(end, caller.zone())
  const when = `${ageOf(date, localNow(caller).date)} ${time.slice(0, 5)}`
  const lines = [
    `Where we left off (${when}, ${latest.agent}, session-${latest.key}#${turns.length}): ${fitted(titleOf(passages), TOKENS.title)}`,
    ...listLine('Edited', editedFiles(passages.actions), ', ', TOKENS.files),
    ...listLine('To do', passages.todos, '; ', TOKENS.todos),
  ]
  const reply = turns.findLast(({ who }) => who === 'agent')
  const room = TOKENS.all - tokensOf(lines.join('\n'))
  return reply && room > 8 ? [...lines, fitted(`Last reply: ${reply.text}`, room)] : lines
}
