// Sessions without a search: those of some days, and the turns around one.
import type { Caller } from '../../journal/caller.ts'
import type { Excerpt } from '../../journal/types.ts'
import { inRange, type DateRange } from '../../shared/date-phrases.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { clip, oneLine } from '../../shared/text.ts'
import { localTime } from '../../shared/time.ts'
import { UserError, words } from '../../shared/words.ts'
import type { SessionsInReach } from './reach.ts'
import { excerptAt, saidBy, unseenTurns, type NumberedTurn } from './show.ts'
import { editedFiles, lastWorkAt } from './work.ts'

const LISTED = { sessions: 100, files: 5, characters: 160 }
/** In characters: the turn that was asked for, each other turn, and all others together. */
const AROUND = { asked: 6000, other: 1200, others: 4000 }

/** The latest sessions that did real work on those of these days on which they wrote no entry, oldest first. */
export async function listSessions(
  caller: Caller,
  { store, records }: SessionsInReach,
  range: DateRange,
): Promise<Excerpt[]> {
  const dayOf = (time: number): string => localTime(time, caller.zone()).date
  const overlapping = records.filter(
    ({ workedAt, start, end }) =>
      workedAt !== undefined &&
      inRange(dayOf(Math.max(end, workedAt)), { since: range.since }) &&
      inRange(dayOf(start), { until: range.until }),
  )
  const listed: [time: number, excerpt: Excerpt][] = []
  for (const record of overlapping.toSorted((a, b) => b.end - a.end)) {
    if (listed.length === LISTED.sessions) break
    if (shouldYield()) await yieldToEventLoop()
    const passages = store.passagesOf(record.key)
    if (!passages) continue
    const recordedDays = new Set(passages.actions.filter(({ kind }) => kind === 'entry').map(({ time }) => dayOf(time)))
    const counts = ({ time }: { time: number }): boolean => {
      const day = dayOf(time)
      return inRange(day, range) && !recordedDays.has(day)
    }
    const [turns, actions] = [unseenTurns(caller, record, passages).filter(counts), passages.actions.filter(counts)]
    if (lastWorkAt({ turns, actions }) === undefined) continue
    const first = turns[0]!
    const ends = [...new Set([first, turns.findLast(({ who }) => who === 'agent') ?? first])]
    const files = editedFiles(actions).slice(0, LISTED.files).toReversed().join(', ')
    const lines = [
      ...ends.map(turn => saidBy(caller, turn, clip(oneLine(turn.text), LISTED.characters))),
      ...(files ? [words(`Edited: ${files}`, `改动：${files}`)[caller.language]] : []),
    ]
    listed.push([first.time, excerptAt(caller, { record, title: passages.title, turns }, first, lines.join('\n'))])
  }
  return listed.toSorted(([a], [b]) => a - b).map(([, excerpt]) => excerpt)
}

/** Turn `number` of the session with this key, and as many of its neighbours as fit. Each has its number, for reading on. */
export function readAround(caller: Caller, { store, records }: SessionsInReach, key: string, number: number): Excerpt {
  const record = records.find(one => one.key === key)
  const passages = record && store.passagesOf(key)
  if (!passages || number < 1 || number > passages.turns.length) {
    throw new UserError(
      'There is no such turn in the sessions that are searched here. Search again for its id.',
      '此处可搜索的会话中没有这段对话。请重新搜索以获得编号。',
    )
  }
  const turns = unseenTurns(caller, record, passages)
  const asked = turns.find(turn => turn.number === number)
  if (!asked) throw new UserError('That turn is in this conversation already.', '这段对话已在当前会话中。')
  const textOf = (turn: NumberedTurn): string => clip(turn.text, turn === asked ? AROUND.asked : AROUND.other)
  let room = AROUND.others
  const shown = turns
    .toSorted((a, b) => Math.abs(a.number - number) - Math.abs(b.number - number) || b.number - a.number)
    .filter(turn => turn === asked || (room -= textOf(turn).length + 20) >= 0)
    .toSorted((a, b) => a.number - b.number)
  const { date: day } = localTime(asked.time, caller.zone())
  const lines = shown.map(turn => {
    const { date, time } = localTime(turn.time, caller.zone())
    // Indented, so that no line of a message can pass for another's.
    const said = saidBy(caller, turn, textOf(turn).replaceAll('\n', '\n  '))
    return `#${turn.number} ${date === day ? '' : `${date} `}${time.slice(0, 5)} ${said}`
  })
  const last = turns.at(-1)!.number
  const rest =
    shown.length < turns.length
      ? [words(`(The session has ${last} turns.)`, `（共 ${last} 条。）`)[caller.language]]
      : []
  return excerptAt(caller, { record, title: passages.title, turns }, asked, [...lines, ...rest].join('\n'))
}
