// The journal as a commit holds it.
import { decode, isMisread } from '../../shared/files.ts'
import { entriesOf, wordsOf } from '../format/day.ts'
import { dateOfPath } from '../format/names.ts'
import { readDayText } from '../format/read.ts'
import type { Repository } from '../../git/repository.ts'
import { inIdOrder } from '../files/listing.ts'
import type { Entry } from '../types.ts'

/** Each file's mode and blob, by path. */
export type Tree = Map<string, string>

export async function treeOf(repository: Repository, commit: string | undefined): Promise<Tree> {
  const listed = commit ? await repository.run(['ls-tree', '-r', '-z', commit]) : ''
  return new Map(
    [...listed.matchAll(/(\d+) blob ([\da-f]+)\t([^\0]+)/g)].map(([, mode, blob, path]) => [path!, `${mode} ${blob}`]),
  )
}

export const differingPaths = (a: Tree, b: Tree): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter(path => a.get(path) !== b.get(path))

export const datesOf = (paths: string[]): Set<string> => new Set(paths.flatMap(path => dateOfPath(path) ?? []))

export interface Texts {
  texts: Map<string, string>
  /** Paths whose bytes would not survive being written back. */
  undecodable: Set<string>
}

export async function readTexts(repository: Repository, tree: Tree, wanted: (path: string) => boolean): Promise<Texts> {
  const paths = [...tree.keys()].filter(wanted)
  const blobs = paths.length > 0 ? await repository.objects(paths.map(path => tree.get(path)!.split(' ')[1]!)) : []
  const texts = new Map(paths.map((path, at) => [path, decode(blobs[at]!)]))
  return { texts, undecodable: new Set(paths.filter((path, at) => isMisread(blobs[at]!, texts.get(path)!))) }
}

export const onDates =
  (dates: Set<string>) =>
  (path: string): boolean =>
    dates.has(dateOfPath(path) ?? '')

/** The entries of each day among `texts`. `file` is the path in the tree. */
export function entriesByDate(texts: Map<string, string>): Map<string, Entry[]> {
  const files = new Map<string, { file: string; path: string }[]>()
  for (const path of texts.keys()) {
    const date = dateOfPath(path)
    if (date) files.set(date, [...(files.get(date) ?? []), { file: `/${path}`, path }])
  }
  const read = (date: string): Entry[] =>
    entriesOf(
      date,
      inIdOrder(date, files.get(date)!).map(({ path }) => ({
        file: path,
        blocks: readDayText(texts.get(path)!).blocks,
      })),
    )
  return new Map([...files.keys()].map(date => [date, read(date)]))
}

/** How many of `entries` are not among `others`, whatever their numbers. */
export function countNew(entries: Entry[], others: Entry[]): number {
  const identity = (entry: Entry): string => `${entry.date} ${wordsOf(entry)}`
  const known = new Set(others.map(identity))
  return entries.filter(entry => !known.has(identity(entry))).length
}

/** How many entries `to` has that `from` lacks. */
export async function entriesAdded(repository: Repository, from: Tree, to: Tree): Promise<number> {
  const wanted = onDates(datesOf(differingPaths(from, to)))
  const entriesIn = async (tree: Tree): Promise<Entry[]> =>
    [...entriesByDate((await readTexts(repository, tree, wanted)).texts).values()].flat()
  return countNew(
    (await entriesIn(to)).filter(entry => !entry.forgotten),
    await entriesIn(from),
  )
}
