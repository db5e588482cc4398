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

/** An entry, a day or a file that may be cited. */
export type Target = { id: string } | { date: string } | { path: string }

/** `folder`: one that holds the target. `ambiguous`: a name that the target shares with other files. */
type Via = Citer['via'] | 'folder' | 'ambiguous'
/** An entry that cites the target, and how closely. */
export interface Citing {
  id: string
  via: Via
  reference: Reference
}

const CLOSEST_FIRST: Via[] = ['exact', 'range', 'day', 'folder', 'ambiguous']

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

/** A folder at the root, such as `src`, says too little about the files deep inside it. */
function holds(folder: string, path: string): boolean {
  const [cited, parent] = [folder.toLowerCase(), posix.dirname(path).toLowerCase()]
  return cited !== '.' && (parent === cited || (cited.lastIndexOf('/') > 0 && parent.startsWith(`${cited}/`)))
}

/** The same file as another machine or checkout has it. */
const isCopyOf = (cited: string, path: string): boolean => /^(?:[a-z]:|\.\.)?\//i.test(cited) && isTailOf(path, cited)

async function viaFile(
  reference: Reference,
  path: string,
  files: WorkspaceFiles,
  walk: boolean,
): Promise<Via | undefined> {
  if (!('path' in reference)) return undefined
  const isRelated = (cited: string): boolean => isTailOf(cited, path) || isCopyOf(cited, path) || holds(cited, path)
  // The text rules out nearly all, without asking the disk.
  if (![reference.path, reference.alternative].some(cited => cited && isRelated(files.relative(cited))))
    return undefined
  const cited = files.pathOf(reference)
  if (cited.toLowerCase() === path.toLowerCase() || isCopyOf(cited, path)) return 'exact'
  if (holds(cited, path)) return 'folder'
  // The root's `package.json` is not the `a/package.json` that was asked about.
  if (!isTailOf(cited, path) || files.exists(cited)) return undefined
  if (!(await files.isShared(cited, path, walk))) return 'exact'
  return walk ? 'ambiguous' : undefined
}

/** Texts of which every citation of `target` holds one. */
function needlesOf(target: Target): string[] {
  if (!('path' in target)) return ['id' in target ? dateOfId(target.id) : target.date]
  const folders = target.path.split('/')
  return [folders.pop()!, folders.slice(0, 2).join('/')].filter(Boolean)
}

/**
 * The closest kind of citation first, and the newest first within a kind.
 * Without `walk` the workspace gets only a short look, and names that several files share are left out.
 */
export async function citersOf(
  { catalog }: Snapshot,
  target: Target,
  files: WorkspaceFiles,
  walk = true,
): Promise<Citing[]> {
  const citing = new Map((await Promise.all(needlesOf(target).map(needle => catalog.citing(needle)))).flat())
  const found: Citing[] = []
  for (const [id, references] of [...citing].toReversed()) {
    const vias: Citing[] = []
    for (const reference of references) {
      const via = 'path' in target ? await viaFile(reference, target.path, files, walk) : viaJournal(reference, target)
      if (via) vias.push({ id, via, reference })
    }
    found.push(...closestFirst(vias).slice(0, 1))
    if (shouldYield()) await yieldToEventLoop()
  }
  // Two needles may bring the days out of order.
  return closestFirst(found.toSorted((a, b) => dateOfId(b.id).localeCompare(dateOfId(a.id))))
}

const closestFirst = (citing: Citing[]): Citing[] =>
  citing.toSorted((a, b) => CLOSEST_FIRST.indexOf(a.via) - CLOSEST_FIRST.indexOf(b.via))

/** The citing entries whole, each with the line that cites. */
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
      via: via === 'ambiguous' || via === 'folder' ? 'exact' : via,
      citation: clip(linesOf(shown)[cited?.line ?? 0]!.trim(), 160),
    })
    if (shouldYield()) await yieldToEventLoop()
  }
  return citers
}
