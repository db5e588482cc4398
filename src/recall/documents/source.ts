// Documents as a source of excerpts: the Markdown in the journal's folder and in what `journal.documents` names.
import { clip } from '../../shared/text.ts'
import { UserError } from '../../shared/words.ts'
import type { ExcerptSource, OpenSource } from '../excerpt-source.ts'
import { parseDocumentId } from './id.ts'
import { openDocuments } from './open.ts'

const NONE: OpenSource = {
  coverage: () => ({ kind: 'document', state: 'unset', searchable: 0, unread: 0, skipped: [] }),
  search: async () => [],
}

/** A project's documents. They are only ever read. */
export const DOCUMENTS: ExcerptSource = {
  kind: 'document',

  async open(caller, journal, hurried) {
    const documents = await openDocuments(caller, journal, hurried)
    if (!documents) return NONE
    const { coverageOfDocuments, searchDocuments } = await import('./reading.ts')
    return {
      coverage: () => coverageOfDocuments(documents),
      search: request => searchDocuments(documents, request),
    }
  },

  async citing(caller, journal, path) {
    const documents = await openDocuments(caller, journal, true)
    return documents ? (await (await import('./citing.ts')).documentsCiting(documents, path, false)).excerpts : []
  },

  isId: text => !!parseDocumentId(text),

  async read(caller, journal, id) {
    const named = parseDocumentId(id)
    const documents = named && (await openDocuments(caller, journal))
    const excerpt = documents && (await import('./reading.ts')).readAround(documents, named.file, named.line)
    if (excerpt) return excerpt
    const shown = clip(named?.file ?? id, 200)
    throw new UserError(
      `${shown} is not among the documents that can be read. Search for the right id.`,
      `${shown} 不在可读取的文档之中。请先搜索，找到正确的编号。`,
    )
  },
}
