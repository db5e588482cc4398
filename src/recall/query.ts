// One question over every source: a search, a list of days, or one entry or excerpt by its id.
import { localNow, type Caller } from '../journal/caller.ts'
import { parseForeignId } from '../journal/elsewhere.ts'
import { dateOfId, parseId } from '../journal/format/names.ts'
import type { Journal } from '../journal/journal.ts'
import { KEPT_QUERY, LIMITS, type SOURCE_NAMES } from '../journal/limits.ts'
import { openJournal, problemOf, requireEntry, requireId, requireWithin } from '../journal/open.ts'
import { searchedText } from '../journal/source.ts'
import type { Hit, QueryResult } from '../journal/types.ts'
import { passageOf } from '../search/passage.ts'
import { EXAMINED, type Search } from '../search/search.ts'
import { inRange, readRange, type DateRange } from '../shared/date-phrases.ts'
import { shouldYield, yieldToEventLoop } from '../shared/event-loop.ts'
import { idsBy } from './entries/by-author.ts'
import { idsOnlyInCopies } from './entries/copies.ts'
import { goneFilesIn } from './entries/gone-files.ts'
import { listEntries } from './entries/list.ts'
import { searchEntries } from './entries/search.ts'
import type { ExcerptSource } from './excerpt-source.ts'
import { EXCERPT_SOURCES, listExcerpts, searchExcerpts, type Excerpts } from './excerpts.ts'
import { allScopes, namedScope, nearScopes, openScope, present, type Reach, type Scope } from './scopes.ts'
import { wordingsToSearch } from './wordings.ts'

/** What a caller asks for. Without words, the range of days is listed. */
export interface Query extends DateRange {
  query?: string
  translation?: string
  limit?: number
  offset?: number
  /** `all`, or the name of one journal. Without it, the workspace's, and for a search the personal one too. */
  scope?: string
  /** An author's name, or `me`. */
  by?: string
  /** Without it, every source. */
  in?: (typeof SOURCE_NAMES)[number][]
  /** The last word may be unfinished. */
  typing?: boolean
  /** Otherwise a range of days is listed in its own order. */
  newestFirst?: boolean
}

const DEFAULT_LIMITS = { search: 5, latest: 20, range: 100 }
/** Only the first hits are checked for files that are gone. */
const CHECKED_HITS = 10

type Entries = Pick<QueryResult, 'hits' | 'total' | 'mode' | 'searched' | 'journals'>

const NO_EXCERPTS: Excerpts = { excerpts: [], coverage: [] }

async function reachOf(caller: Caller, scope: string | undefined, withPersonal: boolean): Promise<Reach> {
  if (scope === 'all') return allScopes(caller)
  if (scope) return { scopes: [await namedScope(caller, scope)], skipped: [] }
  const journal = openJournal(caller)
  return { scopes: withPersonal ? await nearScopes(caller, journal) : [await openScope(caller, journal)], skipped: [] }
}

const withGoneFiles = async (hit: Hit, goneFiles: ReturnType<typeof goneFilesIn>): Promise<Hit> => {
  const gone = hit.replacedBy ? [] : await goneFiles(hit)
  return gone.length > 0 ? { ...hit, goneFiles: gone } : hit
}

async function findEntries(
  caller: Caller,
  scopes: Scope[],
  request: Search,
  offset: number,
  limit: number,
): Promise<Entries> {
  const { matches, total, searched, weights } = await searchEntries(scopes, request, caller.onProgress)
  const hits: Hit[] = []
  for (const { item, weak } of matches.slice(offset, offset + limit)) {
    const shown = await present(item.entry, scopes[item.scope]!)
    const { text, matched } = await passageOf(shown.title, searchedText(shown), weights)
    const hit = { ...shown, weak, passage: text, matched }
    hits.push(
      weak || hits.length >= CHECKED_HITS
        ? hit
        : await withGoneFiles(hit, goneFilesIn(scopes[item.scope]!.journal.place)),
    )
    if (shouldYield()) await yieldToEventLoop()
  }
  return { hits, total, mode: 'search', searched }
}

async function fetchEntry(scope: Scope, id: string): Promise<Entries> {
  const { journal, snapshot } = scope
  const hit = { ...(await present(requireEntry(journal, snapshot.listing, id), scope)), weak: false }
  return {
    hits: [await withGoneFiles(hit, goneFilesIn(journal.place))],
    total: 1,
    mode: 'entry',
    searched: snapshot.catalog.total,
  }
}

function answer(
  caller: Caller,
  { scopes, skipped }: Reach,
  entries: Entries,
  excerpts: Excerpts,
  days: DateRange,
  given: Query,
): QueryResult {
  const findings = scopes.flatMap(({ snapshot, prefix }) =>
    snapshot.catalog.findings
      .filter(({ date }) => (date ? inRange(date, days) : entries.mode !== 'entry'))
      .map(finding => ({ ...finding, file: prefix + finding.file })),
  )
  const problems = [...skipped, ...findings].map(finding => problemOf(finding, caller))
  return { ...entries, ...excerpts, since: given.since, until: given.until, offset: given.offset ?? 0, problems }
}

/** The entry or the excerpt that `typed` is the id of, if it is one. */
async function fetchById(caller: Caller, typed: string, query: Query): Promise<QueryResult | undefined> {
  const source = EXCERPT_SOURCES.find(one => one.isId(typed))
  if (source) {
    const excerpts = [await source.read(caller, openJournal({ ...caller, personal: false }), typed)]
    const entries: Entries = { hits: [], total: 0, mode: 'entry', searched: 0 }
    return answer(caller, { scopes: [], skipped: [] }, entries, { excerpts, coverage: [] }, {}, query)
  }
  const foreign = parseForeignId(typed)
  const id = foreign?.id ?? parseId(typed)
  if (!id) return undefined
  const reach = await reachOf(caller, foreign?.name ?? (query.scope === 'all' ? undefined : query.scope), false)
  const day = { since: dateOfId(id), until: dateOfId(id) }
  return answer(caller, reach, await fetchEntry(reach.scopes[0]!, id), NO_EXCERPTS, day, query)
}

/** `typed`, which must be the id of an entry in any journal or of an excerpt. */
export const requireAnyId = (typed: string): string =>
  parseForeignId(typed) || EXCERPT_SOURCES.some(source => source.isId(typed)) ? typed : requireId(typed)

/** Documents and sessions are those of the workspace alone, and have no authors. */
function sourcesFor({ scopes }: Reach, query: Query): { journal: Journal; sources: ExcerptSource[] } | undefined {
  const journal = scopes.find(({ prefix }) => !prefix)?.journal
  const sources = EXCERPT_SOURCES.filter(({ kind }) => !query.in || query.in.includes(`${kind}s`))
  return journal && (!query.by || query.by === 'me') ? { journal, sources } : undefined
}

/** For each scope, the only ids that may be shown, if not all may. */
async function allowedIds(scopes: Scope[], query: Query): Promise<(Set<string> | undefined)[]> {
  const [by, inCopies] = [query.by?.trim(), await idsOnlyInCopies(query.scope === 'all' ? scopes : [], query)]
  if (!by) return inCopies
  const byAuthor = await Promise.all(scopes.map(scope => idsBy(scope, by, query)))
  return byAuthor.map((ids, at) => new Set([...ids].filter(id => inCopies[at]?.has(id) ?? true)))
}

/** Searches, lists, or fetches what an id names. */
export async function queryJournal(caller: Caller, given: Query): Promise<QueryResult> {
  for (const name of ['query', 'translation', 'scope', 'by'] as const) requireWithin(name, given[name], LIMITS.query)
  const today = (): string => localNow(caller).date
  const range = readRange(given, today)
  const query = { ...given, ...range, scope: given.scope?.trim() === 'project' ? undefined : given.scope?.trim() }
  const wordings = [...new Set([given.query?.trim(), given.translation?.trim()])].filter(
    (text): text is string => !!text,
  )
  const [first] = wordings
  const fetched = first && (await fetchById(caller, first, query))
  if (fetched) return fetched

  const reach = await reachOf(caller, query.scope, !!first)
  const scopes = !query.in || query.in.includes('entries') ? reach.scopes : []
  const { offset = 0 } = query
  const allowed = await allowedIds(scopes, query)
  const beside = sourcesFor(reach, query)

  if (first && first !== KEPT_QUERY) {
    const { limit = DEFAULT_LIMITS.search } = query
    const request = { ...wordingsToSearch(wordings, !!query.typing, today), ...range, limit: offset + limit }
    const only = allowed.some(Boolean) ? (scope: number, id: string) => allowed[scope]?.has(id) ?? true : undefined
    const [entries, excerpts] = await Promise.all([
      findEntries(caller, scopes, { ...request, limit: Math.max(request.limit, EXAMINED), only }, offset, limit),
      beside ? searchExcerpts(caller, beside.journal, beside.sources, request, offset) : NO_EXCERPTS,
    ])
    return answer(caller, reach, entries, excerpts, range, query)
  }

  const ranged = !!(range.since ?? range.until)
  const { limit = DEFAULT_LIMITS[ranged || first ? 'range' : 'latest'], newestFirst = !ranged || !!first } = query
  const kept =
    first && scopes.map(({ snapshot }, at) => new Set(snapshot.catalog.kept.filter(id => allowed[at]?.has(id) ?? true)))
  const listed = await listEntries(scopes, { ...range, offset, limit, newestFirst, only: kept || allowed })
  const excerpts =
    beside && ranged && !first && offset === 0
      ? await listExcerpts(caller, beside.journal, beside.sources, range)
      : NO_EXCERPTS
  return answer(caller, reach, { ...listed, mode: 'list', searched: listed.total }, excerpts, range, query)
}
