// Counts how two versions of a journal differ.
import type { Repository } from '../../git/repository.ts'
import { isSameEntry, wordsOf } from '../format/day.ts'
import type { Entry } from '../types.ts'
import type { Changes } from './report.ts'
import { datesOf, differingPaths, entriesIn, onDates, type Tree } from './trees.ts'

const identity = (entry: Entry): string => `${entry.date} ${wordsOf(entry)}`

const isEditOf = (old: Entry, entry: Entry): boolean =>
  old.date === entry.date &&
  [entry.number, entry.was ?? entry.number].some(number => isSameEntry(old, { ...entry, number }))

/** What turned the entries `before` into those `after`. A new number alone is no change. */
export function compareEntries(before: Entry[], after: Entry[]): Changes & { added: number } {
  const changes = { added: 0, edited: 0, kept: 0, removed: 0 }
  const unmatched = new Map<string, Entry[]>()
  for (const old of before)
    if (!old.forgotten) unmatched.set(identity(old), [...(unmatched.get(identity(old)) ?? []), old])
  const pairs = after
    .filter(entry => !entry.forgotten)
    .map(entry => ({ entry, same: unmatched.get(identity(entry))?.shift() }))
  const left = new Set([...unmatched.values()].flat())
  for (const { entry, same } of pairs) {
    const old = same ?? [...left].find(candidate => isEditOf(candidate, entry))
    if (!old) changes.added++
    else if (left.delete(old)) changes.edited++
    if (old && old.keep !== entry.keep) changes.kept++
  }
  return { ...changes, removed: left.size }
}

/** The same for two trees, of which only the days that differ are read. */
export async function changesBetween(
  repository: Repository,
  from: Tree,
  to: Tree,
): Promise<Changes & { added: number }> {
  const wanted = onDates(datesOf(differingPaths(from, to)))
  return compareEntries(await entriesIn(repository, from, wanted), await entriesIn(repository, to, wanted))
}
