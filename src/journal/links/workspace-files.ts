// Finds the files that entries cite. It looks only when asked about links, and never at another machine.
import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { isAbsolute, join, posix } from 'node:path'
import { namesFile, type PathReference } from '../format/paths.ts'

const SKIPPED = new Set(['.git', 'node_modules', '.venv', '__pycache__', 'worktrees', '.worktrees'])
const MOST_NAMES = 100_000
const MOST_CANDIDATES = 8
const FOLDERS_AT_ONCE = 32
/** As long as a hint may hold up the agent. */
const GLANCE_MS = 150

/** What a cited path turned out to name. */
export interface Resolved {
  path: string
  missing: boolean
  /** The first of the files that it may mean, if there are several. */
  candidates?: string[]
}

/** Whether `cited` is all of `path`, or its end. People on Windows type paths in any case. */
export const isTailOf = (cited: string, path: string): boolean =>
  `/${path}`.toLowerCase().endsWith(`/${cited.replace(/^\//, '')}`.toLowerCase())

/** `path` from the first of `roots` that holds it, else as it is. Both use `/`. */
export function fromRoot(roots: string[], path: string): string {
  const root = roots
    .map(dir => `${dir.replaceAll('\\', '/').replace(/\/$/, '')}/`)
    .find(dir => path.toLowerCase().startsWith(dir.toLowerCase()))
  return root || !path.startsWith('//') ? posix.normalize(path.slice(root?.length ?? 0)) : path
}

interface Walked {
  /** Paths by their last name, in lower case. */
  byName: Map<string, string[]>
  complete: boolean
}

/** Lists the nearest files first, until there are too many or the time is up. */
async function walk(root: string, allowedMs: number): Promise<Walked> {
  const deadline = performance.now() + allowedMs
  const byName = new Map<string, string[]>()
  const folders = ['']
  for (let [at, seen] = [0, 0]; at < folders.length;) {
    if (seen > MOST_NAMES || performance.now() > deadline) return { byName, complete: false }
    const batch = folders.slice(at, at + FOLDERS_AT_ONCE)
    at += batch.length
    const listed = await Promise.all(
      batch.map(folder => readdir(join(root, folder), { withFileTypes: true }).catch(() => [])),
    )
    for (const [index, items] of listed.entries()) {
      seen += items.length
      for (const item of items) {
        const [name, path] = [item.name.toLowerCase(), batch[index] + item.name]
        if (!item.isDirectory()) (byName.get(name) ?? byName.set(name, []).get(name)!).push(path)
        else if (!SKIPPED.has(name)) folders.push(`${path}/`)
      }
    }
  }
  return { byName, complete: true }
}

const endingIn = (tail: string, { byName }: Walked): string[] =>
  (byName.get(posix.basename(tail).toLowerCase()) ?? []).filter(file => isTailOf(tail, file))

/** A share or another system's path cannot be checked, and asking for a share would send credentials to it. */
const isElsewhere = (path: string): boolean =>
  /^(?:\/\/|~|%)/.test(path) || (/^[a-z]:\//i.test(path) && !isAbsolute(path))

/** The workspace's files during one operation. It remembers what it has seen. */
export class WorkspaceFiles {
  #roots: string[]
  #walked?: Promise<Walked>
  #glanced?: Promise<Walked>
  #searched = new Map<string, string[]>()
  #shared = new Map<string, boolean>()

  /** Cited paths start from the first root. */
  constructor(...roots: string[]) {
    this.#roots = roots
  }

  relative(path: string): string {
    return fromRoot(this.#roots, path)
  }

  /** The reading of a reference that holds here, from the root. */
  pathOf({ path, alternative }: PathReference): string {
    return this.relative(alternative && this.exists(this.relative(alternative)) ? alternative : path)
  }

  exists(path: string): boolean {
    return !isElsewhere(path) && existsSync(isAbsolute(path) ? path : join(this.#roots[0]!, path))
  }

  /** A path that exists is that file; any other may be the end of one. Nothing, if a doubtful one is not found. */
  async resolve(reference: PathReference): Promise<Resolved | undefined> {
    const path = this.pathOf(reference)
    if (this.exists(path)) return { path, missing: false }
    if (isElsewhere(path)) return reference.doubtful ? undefined : { path, missing: false }
    if (reference.doubtful && !namesFile(path)) return undefined
    const walked = await this.#walk(true)
    if (!this.#searched.has(path)) this.#searched.set(path, endingIn(path, walked).toSorted().slice(0, MOST_CANDIDATES))
    const found = this.#searched.get(path)!
    if (found.length > 1) return { path, missing: false, candidates: found }
    if (found[0]) return { path: found[0], missing: false }
    return reference.doubtful ? undefined : { path, missing: walked.complete || path.includes('/') }
  }

  /** Whether the cited file is nowhere, as far as a short look can be sure. */
  async isSurelyGone(reference: PathReference): Promise<boolean> {
    const path = this.pathOf(reference)
    if (reference.doubtful || isElsewhere(path) || isAbsolute(path) || this.exists(path)) return false
    if (path.includes('/') && this.exists(posix.dirname(path))) return true
    const walked = await this.#walk(false)
    return walked.complete && endingIn(path, walked).length === 0
  }

  /** Whether a file other than `path` ends in `tail`. Unless `thorough`, among those that a short look finds. */
  async isShared(tail: string, path: string, thorough: boolean): Promise<boolean> {
    const walked = await this.#walk(thorough)
    const key = JSON.stringify([tail, path, thorough])
    if (!this.#shared.has(key))
      this.#shared.set(
        key,
        endingIn(tail, walked).some(file => file.toLowerCase() !== path.toLowerCase()),
      )
    return this.#shared.get(key)!
  }

  #walk(thorough: boolean): Promise<Walked> {
    const root = this.#roots[0]!
    return thorough ? (this.#walked ??= walk(root, Infinity)) : (this.#glanced ??= walk(root, GLANCE_MS))
  }
}
