// A session's turns as excerpts.
import type { Caller } from '../../journal/caller.ts'
import type { Excerpt } from '../../journal/types.ts'
import { clip, oneLine } from '../../shared/text.ts'
import { localTime } from '../../shared/time.ts'
import type { Passages, SessionRecord, Turn } from './types.ts'

/** A turn with its place in its session, counted from 1. */
export interface NumberedTurn extends Turn {
  number: number
}

/** Some turns of one session. */
export interface Talk {
  record: SessionRecord
  /** The session's own title, if it has one. */
  title?: string
  turns: NumberedTurn[]
}

const SPEAKERS = { en: { user: 'User', agent: 'Agent' }, zh: { user: '用户', agent: '助手' } }
const TITLE = 60

/** The session's turns that the calling model cannot see. */
export const unseenTurns = (
  { seesTurn }: Pick<Caller, 'seesTurn'>,
  { id }: SessionRecord,
  { turns }: Passages,
): NumberedTurn[] => turns.map((turn, at) => ({ ...turn, number: at + 1 })).filter(({ time }) => !seesTurn?.(id, time))

/** The session's title, or the start of the first of these messages. */
export const titleOf = ({ title, turns }: Pick<Passages, 'title' | 'turns'>): string =>
  title ?? clip(oneLine((turns.find(({ who }) => who === 'user') ?? turns[0])?.text.slice(0, 4 * TITLE) ?? ''), TITLE)

/** `text` after the name of who said it. */
export const saidBy = ({ language }: Caller, { who }: Turn, text: string): string =>
  `${SPEAKERS[language][who]}: ${text}`

/** The excerpt whose id and time are those of `turn`. */
export function excerptAt(caller: Caller, talk: Talk, turn: NumberedTurn, text: string): Excerpt {
  const { key, id, agent } = talk.record
  const { date, time } = localTime(turn.time, caller.zone())
  return {
    id: `session-${key}#${turn.number}`,
    kind: 'session',
    date,
    time: time.slice(0, 5),
    title: titleOf(talk),
    text,
    weak: false,
    session: id,
    agent,
  }
}
