// Lists entries by date. Of several journals, each gets an equal share of the page.
import { dateOfId } from '../../journal/format/names.ts'
import type { Hit, QueryResult } from '../../journal/types.ts'
import { inRange, type DateRange } from '../../shared/date-phrases.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { present, type Scope } from '../scopes.ts'

/** Which entries to list by date. */
export interface ListRequest extends DateRange {
  offset: number
  limit: number
  newestFirst: boolean
  /** For each scope, the only ids to list. */
  only?: (Set<string> | undefined)[]
}

/** How many of the first `wanted` places each journal gets, when they take turns until each runs out. */
function shares(totals: number[], wanted: number): number[] {
  const given = totals.map(() => 0)
  for (let left = wanted; left > 0;) {
    const open = totals.flatMap((total, at) => (given[at]! < total ? [at] : [])).slice(0, left)
    if (open.length === 0) break
    const step = Math.min(Math.floor(left / open.length), ...open.map(at => totals[at]! - given[at]!))
    for (const at of open) given[at]! += step
    left -= step * open.length
  }
  return given
}

function countsOf({ snapshot }: Scope, range: DateRange, only?: Set<string>): [date: string, count: number][] {
  const counts = new Map(only ? [] : snapshot.catalog.counts)
  for (const date of [...(only ?? [])].map(dateOfId).toSorted()) counts.set(date, (counts.get(date) ?? 0) + 1)
  return [...counts].filter(([date]) => inRange(date, range))
}

/** Reads only the days that the page touches. */
export async function listEntries(
  scopes: Scope[],
  request: ListRequest,
): Promise<Pick<QueryResult, 'hits' | 'total' | 'journals'>> {
  const inOrder = <T>(items: T[]): T[] => (request.newestFirst ? items.toReversed() : items)
  const counts = scopes.map((scope, at) => countsOf(scope, request, request.only?.[at]))
  const totals = counts.map(days => days.reduce((sum, [, count]) => sum + count, 0))
  const [starts, ends] = [shares(totals, request.offset), shares(totals, request.offset + request.limit)]
  const hits: Hit[] = []
  for (const [at, scope] of scopes.entries()) {
    const [start, end, only] = [starts[at]!, ends[at]!, request.only?.[at]]
    let passed = 0
    for (const [date, count] of inOrder(counts[at]!)) {
      const day =
        passed + count > start && passed < end ? scope.journal.cache.entriesOn(date, scope.snapshot.listing) : []
      const listed = inOrder(day.filter(entry => !entry.forgotten && (!only || only.has(entry.id))))
      for (const entry of listed.slice(Math.max(0, start - passed), end - passed)) {
        hits.push({ ...(await present(entry, scope)), weak: false })
        if (shouldYield()) await yieldToEventLoop()
      }
      passed += count
    }
  }
  const journals = scopes.flatMap(({ name }, at) =>
    name && totals[at] ? [{ name, total: totals[at], shown: ends[at]! - starts[at]! }] : [],
  )
  return {
    hits,
    total: totals.reduce((sum, total) => sum + total, 0),
    ...(scopes.length > 1 && scopes.every(({ name }) => name) && { journals }),
  }
}
