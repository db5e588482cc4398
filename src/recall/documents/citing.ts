// Which documents cite a file, by the same rules as entries.
import type { Snapshot } from '../../journal/cache.ts'
import type { Citation, Reference } from '../../journal/format/references.ts'
import { citersOf } from '../../journal/links/incoming.ts'
import { WorkspaceFiles } from '../../journal/links/workspace-files.ts'
import type { Excerpt } from '../../journal/types.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { documentIn } from './cache.ts'
import { citationsIn, lastNameHash } from './derive.ts'
import type { Document } from './document.ts'
import { citationExcerpt } from './excerpt.ts'
import { waitFor, type Documents } from './open.ts'

/** The documents that cite a file, the closest citation first. */
export interface CitingDocuments {
  /** Each one's text is its citing line. */
  excerpts: Excerpt[]
  /** How many documents could not be read in time. */
  unread: number
}

/** For a step that did not ask, no more are opened, or shown. */
const MOST_UNASKED = { opened: 50, shown: 10 }

/** `path` is from the workspace, with `/`. Unless someone `asked`, it takes only a short look. */
export async function documentsCiting(documents: Documents, path: string, asked: boolean): Promise<CitingDocuments> {
  const { caller, place, cache, listing, notSecret } = documents
  await waitFor(cache.readCitations(listing, caller.onProgress), caller, asked)
  // A citation names the file or a folder around it.
  const names = path.split('/').map(lastNameHash).toReversed()
  const found = names.map(name => cache.citingName(listing, name))
  const files = [...new Set(found.flatMap(({ files }) => files))].filter(({ name }) => name !== path)

  const read: { document: Document; citations: Citation[] }[] = []
  for (const file of asked ? files : files.slice(0, MOST_UNASKED.opened)) {
    const document = documentIn(file)
    if (document) read.push({ document, citations: await citationsIn(document, place.folder) })
  }
  // As an entry's does, an id starts with the date, which orders equally close citations.
  const byId = new Map(read.map(one => [`${one.document.date ?? '0000-00-00'}${one.document.file.key}`, one]))
  const references = [...byId].map(([id, { citations }]): [string, Reference[]] => [
    id,
    citations.map(({ reference }) => reference),
  ])
  const catalog: Pick<Snapshot['catalog'], 'citing'> = { citing: async () => references }
  const workspace = new WorkspaceFiles(place.sources, place.root)
  const citing = (await citersOf({ catalog } as Snapshot, { path }, workspace, asked)).filter(
    ({ via }) => via !== 'ambiguous',
  )

  const excerpts: Excerpt[] = []
  for (const { id, reference } of asked ? citing : citing.slice(0, MOST_UNASKED.shown)) {
    const { document, citations } = byId.get(id)!
    excerpts.push(citationExcerpt(document, citations.find(one => one.reference === reference)!.line, notSecret))
    if (shouldYield()) await yieldToEventLoop()
  }
  return { excerpts, unread: found[0]!.unread }
}
