import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { formatId } from '../format/names.ts'
import type { PathReference } from '../format/paths.ts'
import { citationsOf, type Reference } from '../format/references.ts'
import { mask } from '../../shared/secrets/find.ts'
import type { Journal } from '../journal.ts'
import type { Listing } from '../files/listing.ts'
import type { Entry, Link } from '../types.ts'
import { WorkspaceFiles, type Resolved } from './workspace-files.ts'

const LONGEST_RANGE = 200

/** Follows what entries cite to what is there now. */
export class LinkFollower {
  readonly files: WorkspaceFiles
  #journal: Journal
  #listing: Listing
  #notSecret?: ReadonlySet<string>

  constructor(journal: Journal, listing: Listing, notSecret?: ReadonlySet<string>) {
    this.#journal = journal
    this.#listing = listing
    this.#notSecret = notSecret
    this.files = new WorkspaceFiles(journal.place.sources, journal.place.root)
  }

  /** In order of appearance, each target once. `line` counts from 0, the title. */
  async linksOf(entry: Entry): Promise<(Link & { line: number })[]> {
    const links = new Map<string, Link & { line: number }>()
    for (const { reference, line } of citationsOf(entry, this.#journal.place.folder)) {
      for (const link of await this.#follow(reference))
        if (!links.has(link.target)) links.set(link.target, { ...link, from: entry.id, line })
    }
    return [...links.values()]
  }

  async #follow(reference: Reference): Promise<Omit<Link, 'from'>[]> {
    if ('id' in reference) return [this.#toEntry(reference.id)]
    if ('path' in reference) return this.#toFile(reference)
    const { date, range, doubtful } = reference
    const missing = !this.#listing.byDate.has(date)
    if (!range) return missing && doubtful ? [] : [{ target: date, missing, kind: 'day' }]
    return Array.from({ length: Math.min(range[1] - range[0] + 1, LONGEST_RANGE) }, (_, at) =>
      this.#toEntry(formatId(date, range[0] + at)),
    )
  }

  async #toFile(reference: PathReference): Promise<Omit<Link, 'from'>[]> {
    const { root, folder } = this.#journal.place
    // The journal's own files, such as attachments, are not in a worktree.
    const attached = [reference.alternative, reference.path].find(
      path => path?.startsWith(`${folder}/`) && existsSync(join(root, path)),
    )
    const file: Resolved | undefined = attached
      ? { path: attached, missing: false }
      : await this.files.resolve(reference)
    if (!file || (file.candidates && reference.doubtful)) return []
    const { path, ...rest } = file
    return [{ target: mask(path, this.#notSecret), kind: 'file', ...rest }]
  }

  #toEntry(id: string): Omit<Link, 'from'> {
    const entry = this.#journal.cache.entry(id, this.#listing)
    return {
      target: id,
      missing: !entry || !!entry.forgotten,
      kind: 'entry',
      ...(entry && { title: mask(entry.title, this.#notSecret) }),
    }
  }
}
