import { formatId } from '../format/names.ts'
import { citationsOf, type Reference } from '../format/references.ts'
import { mask } from '../../shared/secrets/find.ts'
import type { Journal } from '../journal.ts'
import type { Listing } from '../files/listing.ts'
import type { Entry, Link } from '../types.ts'
import { WorkspaceFiles } from './workspace-files.ts'

const LONGEST_RANGE = 200

/** Follows what entries cite to what is there now. */
export class LinkFollower {
  readonly files: WorkspaceFiles
  #journal: Journal
  #listing: Listing

  constructor(journal: Journal, listing: Listing) {
    this.#journal = journal
    this.#listing = listing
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
    if ('path' in reference) {
      const file = await this.files.resolve(reference)
      return file
        ? [
            {
              target: mask(file.path),
              missing: file.missing,
              kind: 'file',
              ...(file.candidates && { candidates: file.candidates }),
            },
          ]
        : []
    }
    const { date, range } = reference
    if (!range) return [{ target: date, missing: !this.#listing.byDate.has(date), kind: 'day' }]
    return Array.from({ length: Math.min(range[1] - range[0] + 1, LONGEST_RANGE) }, (_, at) =>
      this.#toEntry(formatId(date, range[0] + at)),
    )
  }

  #toEntry(id: string): Omit<Link, 'from'> {
    const entry = this.#journal.cache.entry(id, this.#listing)
    return {
      target: id,
      missing: !entry || !!entry.forgotten,
      kind: 'entry',
      ...(entry && { title: mask(entry.title) }),
    }
  }
}
