// The way to a project's documents. Without any, it loads and starts nothing.
import type { Caller } from '../../journal/caller.ts'
import type { Journal } from '../../journal/journal.ts'
import type { Place } from '../../journal/location/locate.ts'
import { within } from '../../shared/event-loop.ts'
import type { DocumentCache, DocumentListing } from './cache.ts'
import { foundInJournal } from './files.ts'
import { occupy } from '../../journal/location/occupants.ts'
import { namedFor, type Named } from './named.ts'

/** A project's documents as one caller found them. */
export interface Documents {
  caller: Caller
  place: Place
  named: Named[]
  cache: DocumentCache
  listing: DocumentListing
  /** Digests of the possible secrets that are to be shown as written. */
  notSecret: ReadonlySet<string>
}

/** How long a build is waited for, by someone who asked and by a step that did not. */
const PATIENCE_MS = { asked: 1000, unasked: 100 }

/** The cache of the documents that these names give. A subfolder that adds names of its own has its own. */
export async function cacheFor({ caches, home }: Caller, place: Place, named: Named[]): Promise<DocumentCache> {
  const { DocumentCache } = await import('./cache.ts')
  const key = ['documents', ...new Set([place.dir, place.sources, place.root, ...named.map(one => one.holder)])].join()
  return caches.hold(key, () => new DocumentCache(place, home, key))
}

/** Nothing if none is named and the journal's folder has none. `recent` ones may lag a few seconds. */
export async function openDocuments(caller: Caller, journal: Journal, recent = false): Promise<Documents | undefined> {
  const { place } = journal
  await occupy(caller, place)
  const named = place.personal ? [] : namedFor(caller, place)
  // Whoever asks has just looked at the journal, for its entries.
  const { listing, notSecret } = await journal.cache.recentSnapshot()
  const inJournal = foundInJournal(listing.others, place)
  if (named.length === 0 && inJournal.contents.files.size === 0) return undefined
  const cache = await cacheFor(caller, place, named)
  return { caller, place, named, cache, notSecret, listing: await cache.list(inJournal, named, recent) }
}

/** A caller that shows progress waits for all of `build`. Any other waits a while, and the build goes on after that. */
export async function waitFor(build: Promise<void>, { onProgress }: Caller, asked: boolean): Promise<void> {
  await (asked && onProgress ? build : within(PATIENCE_MS[asked ? 'asked' : 'unasked'], build))
}
