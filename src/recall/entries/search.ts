// Ranks the entries of one or several journals together.
import type { Entry } from '../../journal/types.ts'
import type { OnProgress } from '../../search/cache.ts'
import { retryIfIndexLost } from '../../search/index-cache.ts'
import { Ranker } from '../../search/rank.ts'
import { search, type Match, type Matches, type Search } from '../../search/search.ts'
import type { Scope } from '../scopes.ts'

/** An entry, unmasked, and the place of its journal among the scopes that were searched. */
export interface Found {
  entry: Entry
  title: string
  scope: number
}

const found = (entry: Entry | undefined, scope: number): Found | undefined =>
  entry && { entry, title: entry.title, scope }

const rankers = new WeakMap<object, { catalogs: object[]; ranker: Ranker<Found> }>()

async function rankerOf(scopes: Scope[], onProgress?: OnProgress): Promise<Ranker<Found>> {
  const catalogs = scopes.map(({ snapshot }) => snapshot.catalog)
  const last = catalogs.at(-1) ?? {}
  const held = rankers.get(last)
  if (
    held &&
    !held.ranker.lost &&
    held.catalogs.length === catalogs.length &&
    held.catalogs.every((one, at) => one === catalogs[at])
  )
    return held.ranker
  const indexes = await Promise.all(scopes.map(({ journal, snapshot }) => journal.cache.index(snapshot, onProgress)))
  const ranker = new Ranker(
    indexes.map(({ source, segments }, at) => ({
      segments,
      source: { load: async key => found(await source.load(key), at) },
    })),
  )
  rankers.set(last, { catalogs, ranker })
  return ranker
}

/** Puts the versions that hold now before each replaced entry, whether or not they matched. */
function correctionsFirst(scopes: Scope[], matches: Match<Found>[]): Match<Found>[] {
  const ordered = new Map<string, Match<Found>>()
  for (const match of matches) {
    const { entry, scope } = match.item
    const { journal, snapshot } = scopes[scope]!
    const later = snapshot.catalog.corrections.current.get(entry.id)?.toReversed() ?? []
    for (const id of [...later, entry.id].filter(one => !ordered.has(`${scope} ${one}`))) {
      const item = id === entry.id ? match.item : found(journal.cache.entry(id, snapshot.listing), scope)
      if (item) ordered.set(`${scope} ${id}`, { ...match, item })
    }
  }
  return [...ordered.values()]
}

/** The entries that best match, each after its corrections. */
export function searchEntries(scopes: Scope[], request: Search, onProgress?: OnProgress): Promise<Matches<Found>> {
  const partitions = scopes.reduce((sum, { snapshot }) => sum + snapshot.partitions.length, 0)
  return retryIfIndexLost(partitions, async () => {
    const result = await search(await rankerOf(scopes, onProgress), request)
    const matches = correctionsFirst(scopes, result.matches)
    return { ...result, matches, total: Math.max(result.total, matches.length) }
  })
}
