import { estimateTokens } from '../../../shared/text.ts'
import { noteIn } from '../messages.ts'
import { readLog, storedSession } from '../releases.ts'
import { method } from './request.ts'

/** A session's notes. They come from the log, so notes that a compaction has removed are still shown. */
export const notes = method({}, async ({ runtime: { ctx, sessions }, session = '' }) => {
  const open = sessions.get(session)
  const events = open ? await readLog(ctx, open.agent.session) : ((await storedSession(ctx, session))?.events ?? [])
  return events.flatMap(event => {
    const note = event.type === 'user/message' && noteIn(event.data)
    return note
      ? [{ kind: note.kind, text: note.text, seq: event.seq, time: event.time, tokens: estimateTokens(note.text) }]
      : []
  })
})
