// Tells real work, which a report or the next session would miss, from a short exchange.
import type { Passages, Turn } from './types.ts'

/** Without an action, real work is this much talk, or a fifth of it over this many messages of the user. */
const WORK = { messages: 3, characters: 2000 }

/** When the latest stretch of talk that is long enough began. */
function longTalkAt(turns: Turn[]): number | undefined {
  let [messages, characters] = [0, 0]
  return turns.findLast(({ who, text }) => {
    messages += Number(who === 'user')
    characters += text.length
    return characters >= (messages >= WORK.messages ? WORK.characters / 5 : WORK.characters)
  })?.time
}

/** The time of the latest real work, if there is any. A few words after it do not move that. */
export function lastWorkAt({ turns, actions }: Pick<Passages, 'turns' | 'actions'>): number | undefined {
  const times = [longTalkAt(turns), actions.at(-1)?.time].filter(time => time !== undefined)
  return turns.length > 0 && times.length > 0 ? Math.max(...times) : undefined
}

/** The files that these actions edited, the latest first. */
export const editedFiles = (actions: Passages['actions']): string[] => [
  ...new Set(actions.flatMap(({ file }) => file ?? []).toReversed()),
]
