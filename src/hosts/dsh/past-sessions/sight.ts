import type { Session, SessionEvent as LogEvent } from '@deepseek-ai/dsh-session'
import type { Caller } from '../../../journal/caller.ts'
import { logInMemory } from '../releases.ts'
import { lateAnswersIn } from '../answers.ts'
import { turnIn } from './talk.ts'

/** When each turn that the model can see was logged. A fork's copies have their originals' times. Answers come as a tool's result. */
function visibleTimes(session: Session): Set<number> | undefined {
  const rows = logInMemory(session)
  const mayBeTurn = (row: LogEvent): boolean =>
    row.type === 'tool/result' ||
    turnIn(row, session.header).length > 0 ||
    (row.type === 'user/message' && lateAnswersIn(row.data).length > 0)
  return rows && new Set(session.surface.nodes.flatMap(seq => (mayBeTurn(rows[seq]!) ? rows[seq]!.time : [])))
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
