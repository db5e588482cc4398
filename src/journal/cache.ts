// What is derived from one journal's files, shared by every caller in this process.
import { hash } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { PartitionCache, type CacheFolder, type OnProgress } from '../search/cache.ts'
import { IndexCache, type Index } from '../search/index-cache.ts'
import type { Format } from '../settings/choices.ts'
import { kindAt } from '../shared/files.ts'
import { FolderTracker, type FolderContents } from '../shared/folder-tracker.ts'
import { Upkeep } from '../shared/upkeep.ts'
import { loadDay } from './files/day-files.ts'
import { Lister, type Listing } from './files/listing.ts'
import { dateOfId } from './format/names.ts'
import { ANNALS_TITLE_LIST } from './format/title-list.ts'
import type { Place } from './location/locate.ts'
import { ANNALS_FOLDER } from './location/state.ts'
import { readMarker } from './marker.ts'
import { entrySource } from './source.ts'
import { Catalog, summaries, type Summary } from './summaries/catalog.ts'
import { partitionsOf, signatureOfDay, type DayPartition } from './summaries/partitions.ts'
import type { Entry } from './types.ts'

/** A journal's files at one moment, and what is known of them without reading one. */
export interface Snapshot {
  /** Differs whenever the entries, or how they are shown, may have changed. */
  signature: string
  listing: Listing
  partitions: DayPartition[]
  catalog: Catalog
  /** Digests of the possible secrets that are to be shown as written. */
  notSecret: ReadonlySet<string>
  /** The layout of the title list that this journal keeps. */
  titleListFormat: Format
}

type Location = Pick<Place, 'root' | 'folder' | 'dir'>

/** All that a journal in use keeps in memory. */
interface Memory {
  lister: Lister
  summaries: PartitionCache<Summary>
  index: IndexCache
  /** The dates of the last days that were read and not kept. */
  readOnce: string[]
  /** The last days that were read more than once, the latest last. */
  days: Map<string, { signature: string; entries: Entry[] }>
  snapshot?: Snapshot
}

const DAYS_HELD = 128

/** One journal's listing, summaries and index. It frees its memory and its watchers when idle. */
export class JournalCache {
  /** Where its files are. They can all be made again. */
  readonly dir: string
  /** The paths of the temporary files that the last listing met. Under the lock, they are a killed writer's. */
  leftovers: string[] = []
  #location: Location
  #tracker: FolderTracker
  #memory?: Memory
  #upkeep = new Upkeep({ used: () => void this.#tracker.scan(), idle: () => this.release() })

  constructor(place: Location, home: string) {
    this.#location = place
    this.dir = join(home, 'cache', hash('sha1', place.dir).slice(0, 16))
    this.#tracker = new FolderTracker(place.dir)
  }

  #use(): Memory {
    this.#upkeep.noteUse()
    if (this.#memory) return this.#memory
    const { root, folder, dir } = this.#location
    const cacheFolder: CacheFolder = { dir: this.dir, owner: dir }
    return (this.#memory = {
      lister: new Lister(root, folder),
      // Existing caches have their summaries under this extension, and a file with another is never cleaned away.
      summaries: new PartitionCache(cacheFolder, 'page'),
      index: new IndexCache(cacheFolder),
      readOnce: [],
      days: new Map(),
    })
  }

  /** Frees the memory, and the watchers, which on Windows keep the project from being moved. It stays usable. */
  release(): void {
    this.#upkeep.stop()
    this.#memory = undefined
    void this.#tracker.release()
  }

  /** The files, with every change that any program made before this call. */
  list(): Promise<Listing> {
    return this.#listingOf(this.#tracker.current())
  }

  async #listingOf(tracked: Promise<FolderContents>): Promise<Listing> {
    const { lister } = this.#use()
    const contents = await tracked
    this.leftovers = contents.temporary.map(name => join(this.#location.dir, name))
    return lister.listingOf(contents)
  }

  /** The journal, with every change that any program made before this call. */
  async snapshot(): Promise<Snapshot> {
    return this.#snapshotOf(this.#use(), await this.list())
  }

  /** For what may lag a few seconds behind another program, where the folder cannot be watched. */
  async recentSnapshot(): Promise<Snapshot> {
    return this.#snapshotOf(this.#use(), await this.#listingOf(this.#tracker.recent()))
  }

  async #snapshotOf(memory: Memory, listing: Listing): Promise<Snapshot> {
    const { root, folder, dir } = this.#location
    const old = memory.snapshot
    const partitions = old?.listing.days === listing.days ? old.partitions : partitionsOf(listing.days, old?.partitions)
    const titleListFormat =
      folder === ANNALS_FOLDER && kindAt(join(root, ANNALS_TITLE_LIST)) === 'file' ? 'annals' : 'plain'
    const notSecret = new Set(readMarker(dir).notSecret)
    const hasSameOptions =
      old?.titleListFormat === titleListFormat && [...old.notSecret].join() === [...notSecret].join()
    if (hasSameOptions && old.listing === listing && old.catalog.complete) return old
    const signature = hash(
      'md5',
      [
        titleListFormat,
        ...notSecret,
        ...partitions.map(partition => partition.signature),
        ...listing.findings.map(found => found.file),
      ].join(),
    )
    // A file that could not be read may be readable now.
    if (old?.signature === signature && old.catalog.complete) return (memory.snapshot = { ...old, listing })
    const parts = await memory.summaries.load(partitions, summaries({ folder, titleListFormat, notSecret }))
    const catalog = new Catalog(parts, listing.findings)
    return (memory.snapshot = { signature, listing, partitions, catalog, notSecret, titleListFormat })
  }

  /** The search index of `snapshot`, built where no saved part is current. */
  index({ partitions, listing }: Snapshot, onProgress?: OnProgress): Promise<Index<Entry>> {
    return this.#use().index.indexOf(
      entrySource(partitions, id => this.entry(id, listing)),
      onProgress,
    )
  }

  /** A day's entries, unmasked, and at least as new as `listing`. */
  entriesOn(date: string, { byDate }: Listing): Entry[] {
    const day = byDate.get(date)
    if (!day) return []
    const { days, readOnce } = this.#use()
    const signature = signatureOfDay(day)
    let held = days.get(date)
    days.delete(date)
    if (held?.signature !== signature) {
      const loaded = loadDay(day)
      if (signatureOfDay(loaded) !== signature || loaded.files.some(file => file.unreadable)) return loaded.entries
      // Most hits of a search are not asked for again, and keeping them makes garbage collection slow.
      if (!held && !readOnce.includes(date)) {
        if (readOnce.push(date) > DAYS_HELD) readOnce.shift()
        return loaded.entries
      }
      held = { signature, entries: loaded.entries }
    }
    days.set(date, held)
    if (days.size > DAYS_HELD) days.delete(days.keys().next().value!)
    return held.entries
  }

  /** The entry with this id, as `entriesOn` gives it. */
  entry(id: string, listing: Listing): Entry | undefined {
    return this.entriesOn(dateOfId(id), listing).find(entry => entry.id === id)
  }

  /** Deletes what was derived from a year's files, now rather than at the next search. */
  async dropCached(year: string): Promise<void> {
    const names = await readdir(this.dir).catch(() => [])
    for (const name of names) if (name.startsWith(year)) await rm(join(this.dir, name), { force: true })
  }

  /** Makes `entriesOn` read the files again, for a caller that has changed one and keeps its old listing. */
  dropHeldDays(): void {
    this.#memory?.days.clear()
  }
}

interface Releasable {
  release(): void
}

/** The caches of all journals that one process has open. Whoever starts the process owns it, and closes it. */
export class JournalCaches {
  #home: string
  #others = new Map<string, Releasable>()
  #byFolder = new Map<string, JournalCache>()

  constructor(home: string) {
    this.#home = home
  }

  /** The one cache of the journal at `place`. */
  of(place: Location): JournalCache {
    let cache = this.#byFolder.get(place.dir)
    if (!cache) this.#byFolder.set(place.dir, (cache = new JournalCache(place, this.#home)))
    return cache
  }

  /** The one value under `key`, made on first use and released with the journals. For documents' and sessions' caches. */
  hold<T extends Releasable>(key: string, create: () => T): T {
    if (!this.#others.has(key)) this.#others.set(key, create())
    return this.#others.get(key) as T
  }

  /** Releases everything. */
  close(): void {
    for (const other of this.#others.values()) other.release()
    this.#others.clear()
    for (const cache of this.#byFolder.values()) cache.release()
    this.#byFolder.clear()
  }
}
