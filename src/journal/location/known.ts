// The list of the projects' journals on this machine: a small file for each, under Daybook's home.
import { hash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, dirname, join, sep } from 'node:path'
import * as v from 'valibot'
import { kindAt, readTextIfPresent, replaceFile } from '../../shared/files.ts'
import { readMarker } from '../marker.ts'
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
}

const listedPath = (home: string, dir: string): string =>
  join(home, 'journals', `${hash('sha1', dir).slice(0, 16)}.json`)

/** Adds the journal to the list or updates it there, and returns whether that changed the list. Never throws. */
export async function listJournal({ home, dir, personal }: Place): Promise<boolean> {
  try {
    const text = `${JSON.stringify({ version: 1, dir, ids: readMarker(dir).ids })}\n`
    if (personal || !kindAt(dir) || readTextIfPresent(listedPath(home, dir)) === text) return false
    await replaceFile(listedPath(home, dir), text, { flush: false })
    return true
  } catch {
    return false
  }
}

/** Takes the journal in `dir` off the list. */
export const unlistJournal = (home: string, dir: string): Promise<void> => rm(listedPath(home, dir), { force: true })

/** What `read` gives for each path in `folder`, less those for which it fails. */
function readEach<T>(folder: string, read: (path: string) => T[]): T[] {
  const attempt = <R>(work: () => R[]): R[] => {
    try {
      return work()
    } catch {
      return []
    }
  }
  return attempt(() => readdirSync(folder)).flatMap(name => attempt(() => read(join(folder, name))))
}

const sharesId = (a: string[], b: string[]): boolean => a.some(id => b.includes(id))

function isGone(dir: string): boolean {
  try {
    return !kindAt(dir)
  } catch {
    // Reading it will name the cause.
    return false
  }
}

/** A renamed project is found beside its old place. One moved further is found once it is used there. */
function whereNow(old: Listed, all: Listed[]): Listed[] {
  if (!isGone(old.dir)) return [old]
  if (all.some(other => !isGone(other.dir) && sharesId(other.ids, old.ids))) return []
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
    if (name !== PERSONAL && !roots.some(other => other !== root && tail(other, length).toLowerCase() === name))
      return tail(root, length)
  }
  return root.replaceAll(sep, '/')
}

/** Every project's journal that was used with this home, by name. */
export function knownJournals(home: string): KnownJournal[] {
  const listed = readEach(join(home, 'journals'), path => [v.parse(LISTED, JSON.parse(readTextIfPresent(path)!))])
  // A journal that was last used before there was a list has left its path in its cache.
  const cached = readEach(join(home, 'cache'), path => {
    const dir = readTextIfPresent(join(path, 'journal'))
    return dir && !dir.startsWith(home + sep) && isDaybookFolder(dir) ? [{ dir, ids: [] }] : []
  })
  const found = [
    ...new Map([...cached, ...listed].flatMap(old => whereNow(old, listed)).map(one => [one.dir, one])).values(),
  ]
  const roots = found.map(({ dir }) => dirname(dir))
  return found
    .map((one, at) => ({ ...one, root: roots[at]!, name: nameAmong(roots[at]!, roots), gone: isGone(one.dir) }))
    .toSorted((a, b) => a.name.localeCompare(b.name))
}
