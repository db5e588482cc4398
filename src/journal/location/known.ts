// The list of the projects' journals on this machine: a small file for each, under Daybook's home.
import { hash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, dirname, join, sep } from 'node:path'
import * as v from 'valibot'
import { cachingReader, kindAt, replaceFile } from '../../shared/files.ts'
import { readMarker, sharesId } from '../marker.ts'
import type { Place } from './locate.ts'
import { PERSONAL } from './personal.ts'
import { isDaybookFolder } from './state.ts'

const LISTED = v.object({ dir: v.string(), ids: v.array(v.string()) })
type Listed = v.InferOutput<typeof LISTED>

/** A journal on this machine's list. */
export interface KnownJournal extends Listed {
  root: string
  /** The name of its project's folder, with enough parent folders to be unique. */
  name: string
  /** It was found neither at its old path nor in a renamed project beside it. */
  gone: boolean
  /** Every folder that it, or a copy of it, was used in. The user's settings for it may be under any of them. */
  roots: string[]
}

const listFolder = (home: string): string => join(home, 'journals')

/** Adds the journal to the list, and returns whether it was missing. Never throws. */
export async function listJournal({ home, dir, personal }: Place): Promise<boolean> {
  try {
    const text = `${JSON.stringify({ version: 1, dir, ids: readMarker(dir).ids })}\n`
    // Named by its content, so that a new journal in an old one's place leaves that one listed.
    const path = join(listFolder(home), `${hash('sha1', text).slice(0, 16)}.json`)
    if (personal || !kindAt(dir) || kindAt(path)) return false
    await replaceFile(path, text, { flush: false })
    return true
  } catch {
    return false
  }
}

const readListed = cachingReader(text => (text ? [v.parse(LISTED, JSON.parse(text))] : []))
const readCacheOwner = cachingReader(text => text)

const readList = (home: string): (Listed & { path: string })[] =>
  readEach(listFolder(home), path => readListed(path).map(listed => ({ ...listed, path })))

/** Takes the journal that was in `dir` off the list, unless it is still there. */
export async function unlistJournal(home: string, dir: string): Promise<void> {
  for (const listed of readList(home)) if (listed.dir === dir && isGone(listed)) await rm(listed.path, { force: true })
}

/** What `read` gives for each path in `folder`, less those for which it fails. */
export function readEach<T>(folder: string, read: (path: string) => T[]): T[] {
  const attempt = <R>(work: () => R[]): R[] => {
    try {
      return work()
    } catch {
      return []
    }
  }
  return attempt(() => readdirSync(folder)).flatMap(name => attempt(() => read(join(folder, name))))
}

/** Whether `dir` no longer holds the journal with these ids. */
export function isGone({ dir, ids }: Listed): boolean {
  try {
    const now = kindAt(dir) && readMarker(dir).ids
    return !now || (ids.length > 0 && now.length > 0 && !sharesId(ids, now))
  } catch {
    // Reading it will name the cause.
    return false
  }
}

/** A renamed project is found beside its old place. One moved further is found once it is used there. */
function whereNow(old: Listed, present: Listed[]): Listed[] {
  if (present.some(other => sharesId(other.ids, old.ids))) return []
  const [renamed] = readEach(dirname(dirname(old.dir)), root => {
    const dir = join(root, basename(old.dir))
    return sharesId(readMarker(dir).ids, old.ids) ? [{ ...old, dir }] : []
  })
  return [renamed ?? old]
}

function nameAmong(root: string, roots: string[]): string {
  const tail = (path: string, length: number): string => path.split(sep).slice(-length).join('/')
  for (let length = 1; length < root.split(sep).length; length++) {
    const name = tail(root, length).toLowerCase()
    if (
      ![PERSONAL, 'all', 'project'].includes(name) &&
      !roots.some(other => other !== root && tail(other, length).toLowerCase() === name)
    )
      return tail(root, length)
  }
  return root.replaceAll(sep, '/')
}

/** Every project's journal that was used with this home, by name. */
export function knownJournals(home: string): KnownJournal[] {
  const listed = readList(home)
  // A journal that was last used before there was a list has left its path in its cache.
  const cached = readEach(join(home, 'cache'), path => {
    const dir = readCacheOwner(join(path, 'journal'))
    return dir && !dir.startsWith(home + sep) && isDaybookFolder(dir) ? [{ dir, ids: [] }] : []
  })
  const present = [...cached, ...listed].filter(one => !isGone(one))
  const others = listed.filter(one => !present.includes(one)).flatMap(old => whereNow(old, present))
  const byDir = new Map<string, Listed>()
  for (const { dir, ids } of [...present, ...others]) {
    // One that is gone gives way to whatever is in its place now.
    if (!byDir.has(dir) || present.some(one => one.ids === ids))
      byDir.set(dir, { dir, ids: [...(byDir.get(dir)?.ids ?? []), ...ids] })
  }
  const roots = [...byDir.keys()].map(dir => dirname(dir))
  return [...byDir.values()]
    .map((one, at) => ({
      ...one,
      root: roots[at]!,
      name: nameAmong(roots[at]!, roots),
      gone: !present.some(({ dir }) => dir === one.dir) && isGone(one),
      roots: [roots[at]!, ...listed.filter(({ ids }) => sharesId(ids, one.ids)).map(({ dir }) => dirname(dir))],
    }))
    .toSorted((a, b) => a.name.localeCompare(b.name))
}
