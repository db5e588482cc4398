// Searching, listing, and fetching one entry.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { localNow, type Caller } from '../journal/caller.ts'
import { parseId } from '../journal/format/names.ts'
import { KEPT_QUERY, LIMITS } from '../journal/limits.ts'
import { openJournal, forDisplay, problemOf, requireEntry, requireWithin } from '../journal/open.ts'
import { inRange, readRange, type DateRange } from '../shared/date-phrases.ts'
import { passageOf } from '../search/passage.ts'
import { readQuestion, readUnfinished } from '../search/question.ts'
import { EXAMINED, search, type Match } from '../search/search.ts'
import { searchedText } from '../journal/source.ts'
import { currentSnapshot } from '../journal/files/change.ts'
import type { Snapshot } from '../journal/cache.ts'
import type { Journal } from '../journal/journal.ts'
import type { Entry, Hit, QueryResult } from '../journal/types.ts'

/** What a caller asks for. Without words, the range of days is listed. */
export interface Query extends DateRange {
  query?: string
  translation?: string
  limit?: number
  offset?: number
  /** The last word may be unfinished. */
  typing?: boolean
  /** Otherwise a range of days is listed in its own order. */
  newestFirst?: boolean
}

const DEFAULT_LIMITS = { search: 5, latest: 20, range: 100 }

type Found = Pick<QueryResult, 'hits' | 'total' | 'mode' | 'searched'>

const asHit = (entry: Entry, snapshot: Snapshot): Hit => ({ ...forDisplay(entry, snapshot), weak: false })

/** Reads only the days between `offset` and `limit`. */
async function list(journal: Journal, snapshot: Snapshot, query: Query): Promise<Found> {
  const ranged = !!(query.since ?? query.until)
  const { offset = 0, limit = DEFAULT_LIMITS[ranged ? 'range' : 'latest'], newestFirst = !ranged } = query
  const inOrder = <T>(items: T[]): T[] => (newestFirst ? items.toReversed() : items)
  const hits: Hit[] = []
  let total = 0
  for (const [date, count] of inOrder(snapshot.catalog.counts.filter(([day]) => inRange(day, query)))) {
    if (total + count > offset && total < offset + limit) {
      const entries = inOrder(journal.cache.entriesOn(date, snapshot.listing).filter(entry => !entry.forgotten))
      for (const entry of entries.slice(Math.max(0, offset - total), offset + limit - total)) {
        hits.push(asHit(entry, snapshot))
        if (shouldYield()) await yieldToEventLoop()
      }
    }
    total += count
  }
  return { hits, total, mode: 'list', searched: total }
}

function listKept(
  journal: Journal,
  snapshot: Snapshot,
  { offset = 0, limit = DEFAULT_LIMITS.range, ...range }: Query,
): Found {
  const kept = snapshot.catalog.kept.filter(id => inRange(id.slice(0, 10), range))
  const entries = kept.slice(offset, offset + limit).flatMap(id => journal.cache.entry(id, snapshot.listing) ?? [])
  return {
    hits: entries.map(entry => asHit(entry, snapshot)),
    total: kept.length,
    mode: 'list',
    searched: snapshot.catalog.total,
  }
}

/** Puts each replaced entry's current successor before it, whether or not the successor matched. */
export function correctionsFirst(
  journal: Journal,
  { catalog, listing }: Snapshot,
  matches: Match<Entry>[],
): Match<Entry>[] {
  const ordered = new Map<string, Match<Entry>>()
  for (const match of matches) {
    const successor = catalog.corrections.replacedBy.get(match.item.id)
    const entry = successor && !ordered.has(successor) && journal.cache.entry(successor, listing)
    if (entry && !entry.forgotten) ordered.set(entry.id, { ...match, item: entry })
    if (!ordered.has(match.item.id)) ordered.set(match.item.id, match)
  }
  return [...ordered.values()]
}

async function find(
  caller: Caller,
  journal: Journal,
  snapshot: Snapshot,
  wordings: string[],
  query: Query,
): Promise<Found> {
  const { since, until, offset = 0, limit = DEFAULT_LIMITS.search } = query
  const questions = [...wordings.map(readQuestion), ...(query.typing ? readUnfinished(query.query ?? '') : [])]
  const { matches, total, searched, weights } = await journal.cache.withIndex(
    snapshot,
    ranker => search(ranker, { questions, since, until, limit: Math.max(offset + limit, EXAMINED) }),
    caller.onProgress,
  )
  const ordered = correctionsFirst(journal, snapshot, matches)
  const hits: Hit[] = []
  for (const { item, weak } of ordered.slice(offset, offset + limit)) {
    const shown = forDisplay(item, snapshot)
    const { text, matched } = await passageOf(shown.title, searchedText(shown), weights)
    hits.push({ ...shown, weak, passage: text, matched })
    if (shouldYield()) await yieldToEventLoop()
  }
  return { hits, total: Math.max(total, ordered.length), mode: 'search', searched }
}

function fetchEntry(journal: Journal, snapshot: Snapshot, id: string): Found {
  const hit = asHit(requireEntry(journal, snapshot.listing, id), snapshot)
  return { hits: [hit], total: 1, mode: 'entry', searched: snapshot.catalog.total }
}

/** Searches, lists, or fetches the entry that an id names. */
export async function queryJournal(caller: Caller, given: Query): Promise<QueryResult> {
  requireWithin('query', given.query, LIMITS.query)
  requireWithin('translation', given.translation, LIMITS.query)
  const range = readRange(given, () => localNow(caller).date)
  const query = { ...given, ...range }
  const wordings = [...new Set([given.query?.trim(), given.translation?.trim()])].filter(
    (text): text is string => !!text,
  )
  const journal = openJournal(caller)
  const snapshot = await currentSnapshot(caller, journal)

  const [first] = wordings
  const id = first && parseId(first)
  let found: Found
  if (!first) found = await list(journal, snapshot, query)
  else if (first === KEPT_QUERY) found = listKept(journal, snapshot, query)
  else if (id) found = fetchEntry(journal, snapshot, id)
  else found = await find(caller, journal, snapshot, wordings, query)

  const shownDays = id ? { since: id.slice(0, 10), until: id.slice(0, 10) } : range
  const findings = snapshot.catalog.findings.filter(({ date }) => (date ? inRange(date, shownDays) : !id))
  return {
    ...found,
    ...range,
    offset: given.offset ?? 0,
    problems: findings.map(finding => problemOf(finding, caller)),
  }
}
