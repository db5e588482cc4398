import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { inRange, type DateRange } from '../../shared/date-phrases.ts'
import type { Scope } from '../scopes.ts'

/** The ids of the entries in `range` by the user, for `me`, or else by anyone with `who` as a name or a word of it. */
export async function idsBy(
  { journal, snapshot, authors }: Scope,
  who: string,
  range: DateRange,
): Promise<Set<string>> {
  const [known, wanted] = [await authors(), who.trim().toLowerCase()]
  const isNamed = (name = ''): boolean => ` ${name.toLowerCase()} `.includes(` ${wanted} `)
  const meansMe = ['me', '我'].includes(wanted) || isNamed(known.own)
  const ids = new Set<string>()
  for (const [date] of snapshot.catalog.counts.filter(([day]) => inRange(day, range))) {
    for (const entry of journal.cache.entriesOn(date, snapshot.listing)) {
      const by = known.of(entry)
      if (!entry.forgotten && (isNamed(by) || (meansMe && (!by || known.isMe(by))))) ids.add(entry.id)
    }
    if (shouldYield()) await yieldToEventLoop()
  }
  return ids
}
