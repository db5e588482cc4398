// Who cites an entry, a day or a file. Computed from the journal each time, never stored in it.
import { posix } from 'node:path'
import { yieldToEventLoop, shouldYield } from '../../shared/event-loop.ts'
import { clip } from '../../shared/text.ts'
import { dateOfId, numberOfId } from '../format/names.ts'
import { citationsOf, linesOf, type Reference } from '../format/references.ts'
import { forDisplay } from '../open.ts'
import type { Snapshot } from '../cache.ts'
import type { Journal } from '../journal.ts'
import type { Citer } from '../types.ts'
import { isTailOf, type WorkspaceFiles } from './workspace-files.ts'

export type Target = { id: string } | { date: string } | { path: string }

/** `ambiguous`: a name that the target shares with other files. */
type Via = Citer['via'] | 'ambiguous'
export interface Citing {
  id: string
  via: Via
  reference: Reference
}

const CLOSEST_FIRST: Via[] = ['exact', 'range', 'day', 'ambiguous']

function viaJournal(reference: Reference, target: { id: string } | { date: string }): Via | undefined {
  if ('path' in reference) return undefined
  if ('id' in reference)
    return ('id' in target ? reference.id === target.id : dateOfId(reference.id) === target.date) ? 'exact' : undefined
  const { date, range } = reference
  if (date !== ('id' in target ? dateOfId(target.id) : target.date)) return undefined
  if (!range) return 'day'
  return 'date' in target || (numberOfId(target.id) >= range[0] && numberOfId(target.id) <= range[1])
    ? 'range'
    : undefined
}

/** Without `walk`, only what the text of the paths can tell. */
async function viaFile(
  reference: Reference,
  path: string,
  files: WorkspaceFiles,
  walk: boolean,
): Promise<Via | undefined> {
  if (!('path' in reference)) return undefined
  const cited = [reference.path, reference.alternative ?? reference.path].map(reading => files.relative(reading))
  const related = cited.some(
    reading => isTailOf(reading, path) || (/^(?:[a-z]:|\.\.)?\//i.test(reading) && isTailOf(path, reading)),
  )
  if (!related || !walk) return related ? 'exact' : undefined
  const file = await files.resolve(reference)
  if (file?.candidates) return 'ambiguous'
  // `a/x.ts` at the root is not the `b/a/x.ts` that was asked about.
  return file && !file.missing && file.path.length < path.length && file.path.includes('/') ? undefined : 'exact'
}

/** The closest kind of citation first, and the newest first within a kind. */
export async function citersOf(
  { catalog }: Snapshot,
  target: Target,
  files: WorkspaceFiles,
  walk = true,
): Promise<Citing[]> {
  const needle = 'path' in target ? posix.basename(target.path) : 'id' in target ? dateOfId(target.id) : target.date
  const found: Citing[] = []
  for (const [id, references] of (await catalog.citing(needle)).toReversed()) {
    const vias: Citing[] = []
    for (const reference of references) {
      const via = 'path' in target ? await viaFile(reference, target.path, files, walk) : viaJournal(reference, target)
      if (via) vias.push({ id, via, reference })
    }
    found.push(...closestFirst(vias).slice(0, 1))
    if (shouldYield()) await yieldToEventLoop()
  }
  return closestFirst(found)
}

const closestFirst = (citing: Citing[]): Citing[] =>
  citing.toSorted((a, b) => CLOSEST_FIRST.indexOf(a.via) - CLOSEST_FIRST.indexOf(b.via))

export async function loadCiters(journal: Journal, snapshot: Snapshot, citing: Citing[]): Promise<Citer[]> {
  const citers: Citer[] = []
  for (const { id, via, reference } of citing) {
    const entry = journal.cache.entry(id, snapshot.listing)
    if (!entry) continue
    const shown = forDisplay(entry, snapshot)
    const cited = citationsOf(shown, journal.place.folder).find(
      citation => JSON.stringify(citation.reference) === JSON.stringify(reference),
    )
    citers.push({
      ...shown,
      via: via === 'ambiguous' ? 'exact' : via,
      citation: clip(linesOf(shown)[cited?.line ?? 0]!.trim(), 160),
    })
    if (shouldYield()) await yieldToEventLoop()
  }
  return citers
}
