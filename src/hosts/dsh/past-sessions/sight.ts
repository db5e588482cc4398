import type { Session } from '@deepseek-ai/dsh-session'
import type { Caller } from '../../../journal/caller.ts'
import { logInMemory } from '../releases.ts'
import { turnIn } from './talk.ts'

/** When each turn that the model can see was logged. A fork's copies have their originals' times. */
function visibleTimes(session: Session): Set<number> | undefined {
  const rows = logInMemory(session)
  return (
    rows && new Set(session.surface.nodes.flatMap(seq => turnIn(rows[seq]!, session.header)).map(({ time }) => time))
  )
}

/** Tells which turns the session's model can still see. It looks at the log only when asked. */
export function sightOf(session: Session): NonNullable<Caller['seesTurn']> {
  let known: { seq: number; times?: Set<number> } | undefined
  return (id, time) => {
    if (id !== session.id && !session.header.parentSession) return false
    if (known?.seq !== session.seq) known = { seq: session.seq, times: visibleTimes(session) }
    return known.times?.has(time) ?? (id === session.id || id === session.header.parentSession)
  }
}
