// Earlier versions of the days that have changed: in the last commit, and in the backup.
import { posix } from 'node:path'
import { runGit, type Repository } from '../../git/repository.ts'
import { decode } from '../../shared/files.ts'
import { backupOf, copiedFiles, filesToCopy, OUTDATED, readCopy } from '../backup/store.ts'
import { inIdOrder, type Listing } from '../files/listing.ts'
import { entriesOf, isSameEntry } from '../format/day.ts'
import { blockLines } from '../format/edit.ts'
import { dateOfId, dateOfPath } from '../format/names.ts'
import { readDayText } from '../format/read.ts'
import type { Journal } from '../journal.ts'
import { checkoutOf, subfolderOf, trackingBranch } from '../location/project.ts'
import { isOwnEntry, type EarlierEntry } from './compare.ts'

/** For each day that has changed since some moment, its entries at that moment. */
export type EarlierDays = Map<string, EarlierEntry[]>

/** The journal's repository, and the paths that differ from its last commit. */
export interface Uncommitted {
  repository: Repository
  paths: string[]
}

/** Parses one day's entries from the `texts` of its files, keyed by path from the journal's parent. */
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

/** The earlier entries of the days that `changed` touches. `read` returns each path's earlier bytes, if it existed. */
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

/** The bytes of each of `paths` in the commit `revision`. `git` runs a command in the repository. */
async function filesAt(
  git: (args: string[], input: string) => Promise<Buffer>,
  revision: string,
  paths: string[],
): Promise<(Buffer | undefined)[]> {
  const output = await git(
    ['cat-file', '--batch'],
    paths.map(path => `${revision}:${path.replaceAll('\n', '')}\n`).join(''),
  )
  let at = 0
  return paths.map(() => {
    const start = output.indexOf('\n', at) + 1
    const size = Number(/^[\da-f]+ \w+ (\d+)\n$/.exec(output.toString('latin1', at, start))?.[1] ?? -1)
    at = start + size + 1
    return size < 0 ? undefined : output.subarray(start, start + size)
  })
}

/** The changed days as the last commit holds them. */
export function committedDays(
  journal: Journal,
  listing: Listing,
  { repository, paths }: Uncommitted,
): Promise<EarlierDays> {
  return earlierDays(journal, listing, paths, wanted =>
    filesAt((args, input) => repository.bytes(args, { input }), 'HEAD', wanted),
  )
}

/** The changed days as the project's branch `head` holds them. */
function daysOnBranch(journal: Journal, listing: Listing, changed: string[], head: string): Promise<EarlierDays> {
  const { root, folder } = journal.place
  const git = (args: string[], input: string): Promise<Buffer> =>
    runGit([`--git-dir=${checkoutOf(root)!.gitDir}`, ...args], { input })
  const inProject = (path: string): string => posix.join(subfolderOf(root), folder, path)
  return earlierDays(journal, listing, changed, wanted =>
    filesAt(git, head.replace('ref: ', ''), wanted.map(inProject)),
  )
}

const without = (days: EarlierDays, isLeftOut: (entry: EarlierEntry, ofDay: EarlierEntry[]) => boolean): EarlierDays =>
  new Map([...days].map(([date, entries]) => [date, entries.filter(entry => !isLeftOut(entry, entries))]))

/** The changed days as the backup holds them. */
export async function backedUpDays(journal: Journal, listing: Listing): Promise<EarlierDays> {
  const backup = backupOf(journal)
  if (!backup) return new Map()
  const [copied, present] = [copiedFiles(backup), filesToCopy(journal.place, listing)]
  const changed = [...new Set([...copied.keys(), ...present.keys()])].filter(
    path => copied.get(path) !== present.get(path),
  )
  const held = await earlierDays(journal, listing, changed, async paths => paths.map(path => readCopy(backup, path)))
  // An unfinished backup can hold a moved entry twice. One version is enough to show whether it is still there.
  const isOutdated = ({ file }: EarlierEntry): boolean =>
    copied.get(file.slice(journal.place.folder.length + 1)) === OUTDATED
  const days = without(held, (entry, ofDay) => {
    // Hand-typed entries have no time to tell a version from a namesake, and are compared by their lines.
    const versions =
      isOwnEntry(entry) && isOutdated(entry)
        ? ofDay.filter(other => other === entry || (other.file !== entry.file && isSameEntry(other, entry)))
        : [entry]
    return entry !== (versions.find(one => !isOutdated(one)) ?? versions[0])
  })
  const head = trackingBranch(journal.place)
  if (!backup.branch || !head || backup.branch === head) return days
  // A journal that the project tracks changes with the project's branch. What the other branch holds is not lost.
  const elsewhere = await daysOnBranch(journal, listing, changed, backup.branch)
  return without(days, entry => !!elsewhere.get(entry.date)?.some(other => isSameEntry(other, entry)))
}

/** The entry `id` from the newest commit in which it is not forgotten. */
export async function lastCommitted(
  journal: Journal,
  repository: Repository,
  id: string,
): Promise<EarlierEntry | undefined> {
  const log = await repository.run(['log', '--format=', '--raw', '--no-abbrev', '--no-renames', '-m']).catch(() => '')
  for (const [, blob, path] of log.matchAll(/^:\d+ 100\d+ \w+ (\w+) \w\t(.*)$/gm)) {
    if (dateOfPath(path!) !== dateOfId(id)) continue
    const [bytes] = await repository.objects([blob!])
    const entries = earlierEntries(dateOfId(id), new Map([[`${journal.place.folder}/${path}`, decode(bytes!)]]))
    const entry = entries.find(one => one.id === id && !one.forgotten)
    if (entry) return entry
  }
  return undefined
}
