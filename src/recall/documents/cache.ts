// What is derived from one project's documents, shared by every caller in this process.
import { hash } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Place } from '../../journal/location/locate.ts'
import type { CacheFolder, OnProgress } from '../../search/cache.ts'
import { Ranker } from '../../search/rank.ts'
import { keyAt, type Segment } from '../../search/segment.ts'
import { realFolder } from '../../settings/store.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { FolderTracker } from '../../shared/folder-tracker.ts'
import { Upkeep } from '../../shared/upkeep.ts'
import { explain } from '../../shared/words.ts'
import { BackgroundCache } from './background.ts'
import { citedNames, terms, tryToRead } from './derive.ts'
import { readDocument, type Document } from './document.ts'
import { foundAlone, listDocuments, type DocumentFile, type DocumentFiles, type Found, type Skipped } from './files.ts'
import type { Named } from './named.ts'
import { partitionsOf, type DocumentPartition } from './partitions.ts'

/** A project's documents at one moment, and what is known of them without reading one. */
export interface DocumentListing extends DocumentFiles {
  partitions: DocumentPartition[]
}

/** All that documents in use keep in memory. */
interface Memory {
  terms: BackgroundCache<Segment>
  cited: BackgroundCache<Uint32Array>
  listed?: { from: unknown[]; listing: Promise<DocumentListing> }
  ranked?: { from: unknown[]; ranker: Ranker<Document> }
}

const isSame = (a: unknown[] | undefined, b: unknown[]): boolean =>
  a?.length === b.length && a.every((one, at) => one === b[at])

const signatures = new WeakMap<Found, string>()

/** For what no tracker of ours follows, and is made anew without having changed. */
function signatureOfFound(found: Found): string {
  if (!signatures.has(found))
    signatures.set(found, [found.dir, ...[...found.contents.files].map(([name, file]) => name + file.signature)].join())
  return signatures.get(found)!
}

const unindexed = new WeakMap<Segment, Skipped[]>()

/** The files of a partition that its index lacks. Reading them again gives the cause. */
function skippedIn({ files }: DocumentPartition, segment: Segment): Skipped[] {
  if (segment.size === files.length) return []
  if (!unindexed.has(segment)) {
    const indexed = new Set(Array.from({ length: segment.size }, (_, at) => keyAt(segment, at)))
    const skipped: Skipped[] = []
    for (const file of files.filter(({ key }) => !indexed.has(key))) {
      try {
        readDocument(file)
      } catch (error) {
        skipped.push({ name: file.name, cause: explain(error) })
      }
    }
    unindexed.set(segment, skipped)
  }
  return unindexed.get(segment)!
}

/** The document in `file`, or nothing if it cannot be read now. */
export function documentIn(file: DocumentFile | undefined): Document | undefined {
  const document = file && tryToRead(file)
  return typeof document === 'object' ? document : undefined
}

/** One project's documents. It frees its memory and its watchers when idle. */
export class DocumentCache {
  #place: Place
  #home: string
  #folder: CacheFolder
  #trackers = new Map<string, FolderTracker>()
  #memory?: Memory
  #upkeep = new Upkeep({
    used: () => this.#trackers.forEach(tracker => void tracker.scan()),
    idle: () => {
      if (!this.#memory?.terms.busy && !this.#memory?.cited.busy) this.release()
    },
  })

  /** `key` tells it from the other caches under `home`. */
  constructor(place: Place, home: string, key: string) {
    this.#place = place
    this.#home = home
    this.#folder = { dir: join(home, 'cache', hash('sha1', key).slice(0, 16)), owner: place.sources }
  }

  #use(): Memory {
    this.#upkeep.noteUse()
    return (this.#memory ??= {
      terms: new BackgroundCache(this.#folder, 'terms'),
      cited: new BackgroundCache(this.#folder, 'cited'),
    })
  }

  /** Stops building, and frees the memory and the watchers. It stays usable. */
  release(): void {
    this.#upkeep.stop()
    this.#memory?.terms.stop()
    this.#memory?.cited.stop()
    this.#memory = undefined
    this.#follow([])
  }

  /** Releases it, and deletes its files. */
  async discard(): Promise<void> {
    this.release()
    await rm(this.#folder.dir, { recursive: true, force: true })
  }

  #follow(folders: string[]): void {
    for (const [dir, tracker] of this.#trackers) {
      if (folders.includes(dir)) continue
      void tracker.release()
      this.#trackers.delete(dir)
    }
    for (const dir of folders) if (!this.#trackers.has(dir)) this.#trackers.set(dir, new FolderTracker(dir))
  }

  /** The documents as they are now, or if `recent` as they were up to a few seconds ago. */
  async list(inJournal: Found, named: Named[], recent: boolean): Promise<DocumentListing> {
    const memory = this.#use()
    const folders = named.filter(({ kind }) => kind === 'folder').map(({ path }) => path)
    this.#follow(folders)
    const tracked = await Promise.all(
      folders.map(async dir => ({ dir, contents: await this.#trackers.get(dir)![recent ? 'recent' : 'current']() })),
    )
    const alone = named.filter(({ kind }) => kind === 'file').map(foundAlone)
    const from = [...[inJournal, ...alone].map(signatureOfFound), ...tracked.map(({ contents }) => contents)]
    if (!isSame(memory.listed?.from, from))
      memory.listed = { from, listing: this.#listingOf(inJournal, [...tracked, ...alone], memory.listed?.listing) }
    return memory.listed!.listing
  }

  async #listingOf(inJournal: Found, named: Found[], old?: Promise<DocumentListing>): Promise<DocumentListing> {
    const files = await listDocuments(inJournal, named, this.#place, realFolder(this.#home), await old)
    return { ...files, partitions: await partitionsOf([...files.byKey.values()]) }
  }

  /** Builds the index where no saved part is current. */
  index({ partitions }: DocumentListing, onProgress?: OnProgress): Promise<void> {
    return this.#use().terms.update(partitions, terms(), onProgress)
  }

  /** Reads what the documents cite, where no saved part is current. */
  readCitations({ partitions }: DocumentListing, onProgress?: OnProgress): Promise<void> {
    return this.#use().cited.update(partitions, citedNames(this.#place.folder), onProgress)
  }

  /** Builds the index, and then reads the citations, for which a hint cannot wait. */
  async prepare(listing: DocumentListing, onProgress?: OnProgress): Promise<void> {
    const memory = this.#use()
    await this.index(listing, onProgress)
    if (memory === this.#memory && (await memory.listed?.listing) === listing) await this.readCitations(listing)
  }

  /** How many documents are indexed so far, how many are still to come, and those that turned out unreadable. */
  async progress({ partitions }: DocumentListing): Promise<{ indexed: number; unread: number; skipped: Skipped[] }> {
    const { terms } = this.#use()
    const progress = { indexed: 0, unread: 0, skipped: [] as Skipped[] }
    for (const partition of partitions) {
      const segment = terms.valueOf(partition)
      progress.indexed += segment?.size ?? 0
      if (segment) progress.skipped.push(...skippedIn(partition, segment))
      else progress.unread += partition.files.length
      if (shouldYield()) await yieldToEventLoop()
    }
    return progress
  }

  /** Ranks the documents that are indexed so far. */
  ranker(listing: DocumentListing): Ranker<Document> {
    const memory = this.#use()
    const segments = listing.partitions.flatMap(partition => memory.terms.valueOf(partition) ?? [])
    const from = [listing, ...segments]
    if (!isSame(memory.ranked?.from, from)) {
      const source = { load: (key: string) => documentIn(listing.byKey.get(key)) }
      memory.ranked = { from, ranker: new Ranker([{ segments, source }]) }
    }
    return memory.ranked!.ranker
  }

  /** Of the documents whose citations are read so far, those that cite a path with this `lastNameHash`. */
  citingName({ partitions }: DocumentListing, name: number): { files: DocumentFile[]; unread: number } {
    const { cited } = this.#use()
    const files = new Set<DocumentFile>()
    let unread = 0
    for (const partition of partitions) {
      const pairs = cited.valueOf(partition)
      if (!pairs) unread += partition.files.length
      else
        for (let at = 0; at < pairs.length; at += 2) if (pairs[at] === name) files.add(partition.files[pairs[at + 1]!]!)
    }
    return { files: [...files], unread }
  }
}
