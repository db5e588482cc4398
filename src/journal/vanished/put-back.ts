// Puts one absent entry, or its stub, back into its day. Call these under the journal's lock.
import { hasRepository, Repository } from '../../git/repository.ts'
import { reinsertEntry } from '../files/append.ts'
import { editEntry } from '../files/edit-entry.ts'
import { isSameEntry } from '../format/day.ts'
import { withNumber } from '../format/edit.ts'
import { readEntryLine, withField } from '../format/entry-line.ts'
import { formatId } from '../format/names.ts'
import type { Journal } from '../journal.ts'
import { trackedTip } from '../sync/tracking.ts'
import { entriesByDate, onDates, readTexts, treeOf } from '../sync/trees.ts'
import type { Entry } from '../types.ts'
import type { Absent } from './compare.ts'

/** Whether the remote has a different entry under this one's number. That one keeps it, since other machines may cite it. */
export async function isNumberPushed({ place }: Journal, entry: Entry): Promise<boolean> {
  const repository =
    entry.time && hasRepository(place.dir) ? await Repository.open(place.dir).catch(() => undefined) : undefined
  const tip = repository && (await trackedTip(repository))
  if (!tip) return false
  const { texts } = await readTexts(repository, await treeOf(repository, tip), onDates(new Set([entry.date])))
  const holder = entriesByDate(texts)
    .get(entry.date)
    ?.find(({ id }) => id === entry.id)
  return !!holder?.time && !isSameEntry(holder, entry)
}

/** Repairs what is left of an entry: its old number, its cut-off end, or the fields lost with its comment. */
async function mendInPlace(journal: Journal, { entry, now, fate }: Absent): Promise<void> {
  const old = Object.entries(readEntryLine(entry.lines[0]!)!.fields)
  await editEntry(await journal.cache.list(), now!, (block, lines) => {
    if (fate === 'cut') return entry.lines
    const [head, ...body] = withNumber(lines, entry.number!)
    const lost =
      entry.storesNumber && !now!.storesNumber ? old.filter(([key]) => key !== 'n' && !(key in block.fields)) : []
    return [lost.reduce((line, [key, value]) => withField(line, key, value), head!), ...body]
  })
}

/** Restores an absent entry and returns its id, which is new if the remote has taken the old one. The numbers of `taken` are not reused. */
export async function putBack(journal: Journal, absent: Absent, taken: Entry[]): Promise<string> {
  const { entry, now, fate } = absent
  if (now) {
    if (fate !== 'returned') await mendInPlace(journal, absent)
    return entry.id
  }
  if (await isNumberPushed(journal, entry)) {
    const day = [
      ...journal.cache.entriesOn(entry.date, await journal.cache.list()),
      ...taken.filter(({ date }) => date === entry.date),
    ]
    const number = Math.max(...day.map(other => other.number ?? 0)) + 1
    const [head, ...body] = withNumber(entry.lines, number)
    await reinsertEntry(journal, { ...entry, number }, [
      withField(head!, 'was', String(entry.was ?? entry.number)),
      ...body,
    ])
    return formatId(entry.date, number)
  }
  // An older entry's number is only its list marker, which the next formatter would change.
  const needsNumber = entry.time && !entry.storesNumber && !/[a-z]$/.test(entry.id)
  await reinsertEntry(journal, entry, needsNumber ? withNumber(entry.lines, entry.number!) : entry.lines)
  return entry.id
}
