// The part of a briefing that says where the project's latest session stopped.
import { localNow, type Caller } from '../../journal/caller.ts'
import type { Journal } from '../../journal/journal.ts'
import { clip, estimateTokens, oneLine } from '../../shared/text.ts'
import { localTime } from '../../shared/time.ts'
import { ageOf, defused } from '../frame.ts'
import { sessionsInReach } from './reach.ts'
import { titleOf } from './show.ts'

/** The whole stays well under 120, since rare words take more than the estimate. The reply gets what the others leave. */
const TOKENS = { all: 102, title: 13, files: 14, todos: 20 }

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

/** The latest other session with real work, under a heading of its own. Empty if there is none, or the model sees its end. */
export async function leftOffLines(caller: Caller, journal: Journal): Promise<string[]> {
  const { store, records } = await sessionsInReach(caller, journal, true)
  const [latest] = records.filter(({ id, worked }) => worked && id !== caller.session).toSorted((a, b) => b.end - a.end)
  const passages = latest && !caller.seesTurn?.(latest.id, latest.end) && store.passagesOf(latest.key)
  if (!passages) return []
  const { date, time } = localTime(latest.end, caller.zone())
  const when = `${ageOf(date, localNow(caller).date)} ${time.slice(0, 5)}`
  const lines = [
    `Where we left off (${when}, ${latest.agent}, session-${latest.key}#${passages.turns.length}): ${fitted(titleOf(passages), TOKENS.title)}`,
    ...listLine('Edited', passages.files.toReversed(), ', ', TOKENS.files),
    ...listLine('To do', passages.todos, '; ', TOKENS.todos),
  ]
  const reply = passages.turns.findLast(({ who }) => who === 'agent')
  const room = TOKENS.all - tokensOf(lines.join('\n'))
  return reply && room > 8 ? [...lines, fitted(`Last reply: ${reply.text}`, room)] : lines
}
