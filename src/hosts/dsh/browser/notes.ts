import type { Message } from '@deepseek-ai/dsh-llm'
import { findDateLine } from '../../../clock/styles.ts'
import type { Caller } from '../../../journal/caller.ts'
import { ID_PATTERN } from '../../../journal/format/names.ts'
import type { Note } from '../../../shared/note.ts'
import { estimateTokens } from '../../../shared/text.ts'
import { words } from '../../../shared/words.ts'
import { noteIn, textOf } from '../messages.ts'
import { readLog, storedSession } from '../releases.ts'
import { findHeld } from './handles.ts'
import { callerOf, method } from './request.ts'

/** An entry in a note: its id, the rest of its line, and the lines indented under it. */
const ENTRY_LINES = new RegExp(String.raw`((?:personal:)?${ID_PATTERN}) .*(?:\n {2}.*)*`, 'g')
const FORGOTTEN = words('[forgotten since]', '[此后已遗忘]')

/** The `date` style's line travels in the host's snapshot of its contexts, not in a note. */
function dateLineIn(message: Message): Note | undefined {
  const section = 'sections' in message.source && message.source.sections.find(({ name }) => name === 'daybook:date')
  const text = section && findDateLine(textOf(message.content))
  return text ? { kind: 'clock', key: 'date', text } : undefined
}

async function forgottenIn(caller: Caller, texts: string[]): Promise<Set<string>> {
  const ids = new Set(texts.flatMap(text => text.match(new RegExp(`(?:personal:)?${ID_PATTERN}`, 'g')) ?? []))
  for (const id of ids) if (!(await findHeld(caller, id).catch(() => undefined))?.entry.forgotten) ids.delete(id)
  return ids
}

/** A session's notes, less the words of forgotten entries. They come from the log, so a compaction removes none. */
export const notes = method({}, async request => {
  const { runtime, session = '', language } = request
  const open = runtime.sessions.get(session)
  const events = open
    ? await readLog(runtime.ctx, open.agent.session)
    : ((await storedSession(runtime.ctx, session))?.events ?? [])
  const sent = events.flatMap(event => {
    const note = event.type === 'user/message' && (noteIn(event.data) ?? dateLineIn(event.data))
    return note ? [{ ...note, seq: event.seq, time: event.time, tokens: estimateTokens(note.text) }] : []
  })
  const forgotten = await forgottenIn(
    callerOf(request),
    sent.map(note => note.text),
  )
  return sent.map(note => ({
    ...note,
    text: note.text.replace(ENTRY_LINES, (lines, id) => (forgotten.has(id) ? `${id} ${FORGOTTEN[language]}` : lines)),
  }))
})
