// Earlier versions of the days that have changed: in the last commit, and in the backup.
import type { Repository } from '../../git/repository.ts'
import { decode } from '../../shared/files.ts'
import { backupOf, copiedFiles, filesToCopy, readCopy } from '../backup/store.ts'
import { inIdOrder, type Listing } from '../files/listing.ts'
import { entriesOf } from '../format/day.ts'
import { blockLines } from '../format/edit.ts'
import { dateOfPath } from '../format/names.ts'
import { readDayText } from '../format/read.ts'
import type { Journal } from '../journal.ts'
import { trackingBranch } from '../location/project.ts'
import type { EarlierEntry } from './compare.ts'

/** For each day that has changed since some moment, its entries at that moment. */
export type EarlierDays = Map<string, EarlierEntry[]>

/** The journal's repository, and the paths that differ from its last commit. */
export interface Uncommitted {
  repository: Repository
  paths: string[]
}

/** The entries of one day's `texts`, which are by path from the journal's parent. */
export function earlierEntries(date: string, texts: Map<string, string>): EarlierEntry[] {
  const names = [...texts.keys()].map(file => ({ file, path: file }))
  const files = inIdOrder(date, names).map(({ file }) => ({ file, ...readDayText(texts.get(file)!) }))
  const lines = new Map(
    files.flatMap(({ file, blocks, lines }) =>
      blocks.map(block => [`${file}:${block.start + 1}`, blockLines(block, lines)]),
    ),
  )
  return entriesOf(date, files).map(entry => ({ ...entry, lines: lines.get(`${entry.file}:${entry.line}`)! }))
}

/** `read` gives the earlier bytes of each path, from the journal's folder, that then existed. */
async function earlierDays(
  { place: { folder } }: Journal,
  listing: Listing,
  changed: string[],
  read: (paths: string[]) => Promise<(Uint8Array | undefined)[]>,
): Promise<EarlierDays> {
  const dates = new Set(changed.flatMap(path => dateOfPath(path) ?? []))
  const present = [...dates].flatMap(date => listing.byDate.get(date)?.files ?? [])
  const paths = [
    ...new Set([...changed.filter(dateOfPath), ...present.map(({ file }) => file.slice(folder.length + 1))]),
  ]
  const texts = new Map([...dates].map(date => [date, new Map<string, string>()]))
  for (const [at, bytes] of (paths.length > 0 ? await read(paths) : []).entries())
    if (bytes) texts.get(dateOfPath(paths[at]!)!)?.set(`${folder}/${paths[at]}`, decode(bytes))
  return new Map([...texts].map(([date, files]) => [date, earlierEntries(date, files)]))
}

/** The changed days as the last commit holds them. */
export function committedDays(
  journal: Journal,
  listing: Listing,
  { repository, paths }: Uncommitted,
): Promise<EarlierDays> {
  return earlierDays(journal, listing, paths, async wanted => {
    const input = wanted.map(path => `HEAD:${path.replaceAll('\n', '')}\n`).join('')
    const blobs = (await repository.run(['cat-file', '--batch-check=%(objectname)'], { input })).split('\n')
    const found = blobs.filter(blob => /^[\da-f]+$/.test(blob))
    const contents = found.length > 0 ? await repository.objects(found) : []
    const byBlob = new Map(found.map((blob, at) => [blob, contents[at]]))
    return blobs.map(blob => byBlob.get(blob))
  })
}

/** The changed days as the backup holds them. */
export async function backedUpDays(journal: Journal, listing: Listing): Promise<EarlierDays> {
  const backup = backupOf(journal)
  // A journal that the project tracks changes with the project's branch.
  if (!backup || backup.branch !== trackingBranch(journal.place)) return new Map()
  const [copied, present] = [copiedFiles(backup), filesToCopy(journal.place, listing)]
  const changed = [...new Set([...copied.keys(), ...present.keys()])].filter(
    path => copied.get(path) !== present.get(path),
  )
  return earlierDays(journal, listing, changed, async paths => paths.map(path => readCopy(backup, path)))
}
