import { estimateTokens } from '../../../shared/text.ts'
import { noteIn } from '../messages.ts'
import { eventsOf } from '../releases.ts'
import { method, storedSession } from './request.ts'

/** From the log, so notes that a compaction has removed are still shown. */
export const notes = method({}, async ({ runtime, companion, session = '' }) => {
  const events = companion ? eventsOf(companion.agent.session) : ((await storedSession(runtime, session))?.events ?? [])
  return events.flatMap(event => {
    const note = event.type === 'user/message' && noteIn(event.data)
    return note
      ? [{ kind: note.kind, text: note.text, seq: event.seq, time: event.time, tokens: estimateTokens(note.text) }]
      : []
  })
})
