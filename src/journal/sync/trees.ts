// The journal as a commit holds it.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { decode, isMisread } from '../../shared/files.ts'
import { entriesOf } from '../format/day.ts'
import { dateOfPath } from '../format/names.ts'
import { readDayText } from '../format/read.ts'
import type { Repository } from '../../git/repository.ts'
import { inIdOrder } from '../files/listing.ts'
import { isEditorFile } from '../files/own-files.ts'
import { MARKER_FILE, parseMarker, type Marker } from '../marker.ts'
import type { Entry } from '../types.ts'

/** Each file's mode and blob, by path. */
export type Tree = Map<string, string>

/** Whether `path` is a picture, a recording, an archive or an office file. */
export const isAttachment = (path: string): boolean =>
  /\.(?:png|jpe?g|gif|webp|bmp|heic|pdf|zip|gz|7z|mp[34]|m4a|wav|mov|(?:doc|xls|ppt)x?)$/i.test(path)

/** The files of `commit`, without editors' files. Empty for no commit. */
export async function treeOf(repository: Repository, commit: string | undefined): Promise<Tree> {
  const listed = commit ? await repository.run(['ls-tree', '-r', '-z', commit]) : ''
  const files = [...listed.matchAll(/(\d+) blob ([\da-f]+)\t([^\0]+)/g)].filter(([, , , path]) => !isEditorFile(path!))
  return new Map(files.map(([, mode, blob, path]) => [path!, `${mode} ${blob}`]))
}

/** Makes a commit of `tree`, and moves neither HEAD nor a file. */
export async function commitTree(repository: Repository, tree: Tree, parents: string[]): Promise<string> {
  const env = { GIT_INDEX_FILE: join(repository.gitDir, 'daybook-index') }
  await rm(env.GIT_INDEX_FILE, { force: true })
  await repository.run(['update-index', '-z', '--index-info'], {
    env,
    input: [...tree].map(([path, object]) => `${object}\t${path}\0`).join(''),
  })
  const written = await repository.run(['write-tree'], { env })
  await rm(env.GIT_INDEX_FILE)
  return repository.run(['commit-tree', written, ...parents.flatMap(parent => ['-p', parent]), '-m', 'Sync'])
}

/** `commit` itself or, if 0.1.0 put editors' files into it, a child without them. */
export async function withoutEditorFiles(repository: Repository, commit: string): Promise<string> {
  const paths = (await repository.run(['ls-tree', '-r', '-z', '--name-only', commit])).split('\0')
  return paths.some(isEditorFile) ? commitTree(repository, await treeOf(repository, commit), [commit]) : commit
}

/** The paths that only one tree has, or whose contents differ. */
export const differingPaths = (a: Tree, b: Tree): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter(path => a.get(path) !== b.get(path))

/** The days of the day files among `paths`. */
export const datesOf = (paths: string[]): Set<string> => new Set(paths.flatMap(path => dateOfPath(path) ?? []))

interface Texts {
  texts: Map<string, string>
  /** Paths whose bytes would not survive being written back. */
  undecodable: Set<string>
}

/** The texts of the `wanted` files. */
export async function readTexts(repository: Repository, tree: Tree, wanted: (path: string) => boolean): Promise<Texts> {
  const paths = [...tree.keys()].filter(wanted)
  const blobs = paths.length > 0 ? await repository.objects(paths.map(path => tree.get(path)!.split(' ')[1]!)) : []
  const texts = new Map(paths.map((path, at) => [path, decode(blobs[at]!)]))
  return { texts, undecodable: new Set(paths.filter((path, at) => isMisread(blobs[at]!, texts.get(path)!))) }
}

/** The marker in `commit`; empty if it has none. */
export async function markerAt(repository: Repository, commit: string): Promise<Marker> {
  const { texts } = await readTexts(repository, await treeOf(repository, commit), path => path === MARKER_FILE)
  return parseMarker(texts.get(MARKER_FILE) ?? '')
}

/** Picks the day files of `dates`. */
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

/** The entries in the day files of `tree`, or in the `wanted` ones. */
export async function entriesIn(
  repository: Repository,
  tree: Tree,
  wanted = (path: string): boolean => !!dateOfPath(path),
): Promise<Entry[]> {
  return [...entriesByDate((await readTexts(repository, tree, wanted)).texts).values()].flat()
}
