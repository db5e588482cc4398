// Two clones of a project on one machine hold the same entries, which count once.
import { wordsOf } from '../../journal/format/day.ts'
import { readMarker } from '../../journal/marker.ts'
import type { Entry } from '../../journal/types.ts'
import { inRange, type DateRange } from '../../shared/date-phrases.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import type { Scope } from '../scopes.ts'

/** For each scope that is a copy of an earlier one, the ids in `range` of the entries that only it has. */
export async function idsOnlyInCopies(scopes: Scope[], range: DateRange): Promise<(Set<string> | undefined)[]> {
  const ids = scopes.map(({ journal }) => (scopes.length > 1 ? readMarker(journal.place.dir).ids : []))
  const entriesOn = ({ journal, snapshot }: Scope, date: string): Entry[] =>
    journal.cache.entriesOn(date, snapshot.listing)
  async function ownIds(scope: Scope, at: number): Promise<Set<string> | undefined> {
    const originals = scopes.slice(0, at).filter((_, other) => ids[other]!.some(id => ids[at]!.includes(id)))
    if (originals.length === 0) return undefined
    const own = new Set<string>()
    for (const [date] of scope.snapshot.catalog.counts.filter(([day]) => inRange(day, range))) {
      const known = new Set(originals.flatMap(original => entriesOn(original, date)).map(wordsOf))
      for (const entry of entriesOn(scope, date)) if (!entry.forgotten && !known.has(wordsOf(entry))) own.add(entry.id)
      if (shouldYield()) await yieldToEventLoop()
    }
    return own
  }
  return Promise.all(scopes.map(ownIds))
}
