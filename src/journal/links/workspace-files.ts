// Finds the files that entries cite. It looks only when asked about links, and never at another machine.
import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { isAbsolute, join, posix } from 'node:path'
import type { PathReference } from '../format/paths.ts'

const SKIPPED = new Set(['.git', 'node_modules', '.venv', '__pycache__'])
const MOST_NAMES = 100_000

export interface Resolved {
  path: string
  missing: boolean
  /** The files that it may mean, if there are several. */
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

export class WorkspaceFiles {
  #roots: string[]
  #walked?: Promise<{ byName: Map<string, string[]>; complete: boolean }>

  /** Cited paths start from the first root. */
  constructor(...roots: string[]) {
    this.#roots = roots
  }

  relative(path: string): string {
    return fromRoot(this.#roots, path)
  }

  /** Nothing, if the reference is no file after all. */
  async resolve({ path: cited, alternative, doubtful }: PathReference): Promise<Resolved | undefined> {
    const path = this.relative(alternative && this.#exists(this.relative(alternative)) ? alternative : cited)
    // A share or another system's path cannot be checked, and asking for a share would send credentials to it.
    if (/^(?:\/\/|~|%)/.test(path) || (/^[a-z]:\//i.test(path) && !isAbsolute(path)))
      return doubtful ? undefined : { path, missing: false }
    const exists = this.#exists(path)
    if (exists && (path.includes('/') || doubtful)) return { path, missing: false }
    if (doubtful) return undefined
    const { byName, complete } = await (this.#walked ??= this.#walk())
    const found = (byName.get(posix.basename(path).toLowerCase()) ?? []).filter(file => isTailOf(path, file))
    if (found.length > 1) return { path, missing: false, candidates: found.toSorted() }
    return { path: found[0] ?? path, missing: !exists && found.length === 0 && (complete || path.includes('/')) }
  }

  #exists(path: string): boolean {
    return !path.startsWith('//') && existsSync(isAbsolute(path) ? path : join(this.#roots[0]!, path))
  }

  async #walk(): Promise<{ byName: Map<string, string[]>; complete: boolean }> {
    const byName = new Map<string, string[]>()
    const folders = ['']
    let seen = 0
    for (const folder of folders) {
      if (seen > MOST_NAMES) return { byName, complete: false }
      for (const item of await readdir(join(this.#roots[0]!, folder), { withFileTypes: true }).catch(() => [])) {
        const name = item.name.toLowerCase()
        seen++
        if (!item.isDirectory()) byName.set(name, [...(byName.get(name) ?? []), folder + item.name])
        else if (!SKIPPED.has(name)) folders.push(`${folder}${item.name}/`)
      }
    }
    return { byName, complete: true }
  }
}
