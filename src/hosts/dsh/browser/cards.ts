// The data for a tool call's card in the chat. The host keeps it in the session's log, and never sends it to the model.
import type { QueryResult, WriteResult } from '../../../journal/types.ts'
import type { Answer } from '../../../recall/tools.ts'

/** What the chat's card for a tool call shows. */
export interface Card {
  write?: WriteResult
  query?: QueryResult
}

/** It holds no text that the call and its answer lack. */
export function cardOf(tool: string, { data, text }: Answer): Card {
  if (tool === 'annals_write') return { write: data as WriteResult }
  if (tool !== 'annals_query') return {}
  const result = data as QueryResult
  const isWhole = result.mode === 'entry'
  const hits = result.hits.map(hit => (isWhole ? hit : { ...hit, body: '', preface: undefined }))
  const excerpts = result.excerpts
    .filter(({ id }) => text.includes(`${id} `))
    .map(excerpt => (result.mode === 'list' ? { ...excerpt, text: '' } : excerpt))
  return { query: { ...result, hits, excerpts } }
}
