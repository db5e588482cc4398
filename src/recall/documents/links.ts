// The links of an entry, a day or a file, with the documents that cite a file.
import type { Caller } from '../../journal/caller.ts'
import { followId } from '../../journal/elsewhere.ts'
import { withPrefix } from '../scopes.ts'
import { linksOf, type LinksQuery } from '../../journal/links.ts'
import { openJournal } from '../../journal/open.ts'
import type { Excerpt, LinksResult } from '../../journal/types.ts'
import { openDocuments } from './open.ts'

/** Links in the journal, and from documents. */
export interface AllLinks extends LinksResult {
  /** Those that cite the target, a file. Each one's text is its citing line. */
  documents?: Excerpt[]
  /** How many documents could not be read in time. */
  unreadDocuments?: number
}

const DAY_OR_ENTRY = /^\d{4}-\d\d-\d\d(?:#\w+)?$/

/** The links of another journal, with ids as they are called from here. */
const withPrefixedIds = (links: LinksResult, prefix: string): LinksResult => ({
  ...links,
  target: prefix + links.target,
  incoming: links.incoming.map(citer => ({ ...citer, ...withPrefix(citer, prefix) })),
  outgoing: links.outgoing.map(link => ({
    ...link,
    from: prefix + link.from,
    target: (link.kind === 'entry' ? prefix : '') + link.target,
  })),
})

/** What `linksOf` gives, and the documents that cite the target. */
export async function allLinksOf(asker: Caller, query: LinksQuery): Promise<AllLinks> {
  const [caller, target, prefix] = followId(asker, query.target)
  const links = await linksOf(caller, { ...query, target })
  if (prefix) return withPrefixedIds(links, prefix)
  if (query.direction === 'out' || links.candidates.length > 0 || DAY_OR_ENTRY.test(links.target)) return links
  const documents = await openDocuments(caller, openJournal(caller))
  if (!documents) return links
  const { excerpts, unread } = await (await import('./citing.ts')).documentsCiting(documents, links.target, true)
  return { ...links, documents: excerpts, ...(unread > 0 && { unreadDocuments: unread }) }
}
