import type { JournalCache, JournalCaches } from './cache.ts'
import type { Place } from './location/locate.ts'

/** A journal as one caller found it. Operations take it as an argument. */
export interface Journal {
  readonly place: Place
  readonly cache: JournalCache
}

/** The journal at `place`, whether or not it exists yet. */
export const journalAt = (place: Place, caches: JournalCaches): Journal => ({ place, cache: caches.of(place) })
