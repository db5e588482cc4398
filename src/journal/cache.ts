// What is derived from one journal's files, shared by every caller in this process.
import { hash } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Format } from '../settings/choices.ts'
import { kindAt, signatureAt } from '../shared/files.ts'
import { ANNALS_TITLE_LIST } from './format/title-list.ts'
import { dateOfId } from './format/names.ts'
import { Ranker } from '../search/rank.ts'
import { segments, type Segment } from '../search/segment.ts'
import { readMarker } from './marker.ts'
import type { Entry } from './types.ts'
import { PartLost } from '../search/cache-file.ts'
import { ShardCache } from '../search/cache.ts'
import { Catalog, pages, type Page } from './summaries/catalog.ts'
import { loadDay } from './files/day-files.ts'
import { Lister, type Listing } from './files/listing.ts'
import type { Place } from './location/locate.ts'
import { joinOldShards, shardsOf, type Shard } from './summaries/shards.ts'
import { ANNALS_FOLDER } from './location/state.ts'

/** The journal as one look at all of its files found it. */
export interface Snapshot {
  signature: string
  listing: Listing
  shards: Shard[]
  catalog: Catalog
  /** Digests of the possible secrets that are to be shown as written. */
  notSecret: ReadonlySet<string>
  /** The layout of the index file that this journal keeps. */
  titleListFormat: Format
}

type Location = Pick<Place, 'root' | 'folder' | 'dir'>

const DAYS_HELD = 24
const RECENT_MS = 3000

export class JournalCache {
  readonly dir: string
  #location: Location
  #lister: Lister
  #pages: ShardCache<Page>
  #segments: ShardCache<Segment>
  #snapshot?: Snapshot
  #latest?: { at: number; look: Promise<Snapshot> }
  #indexed?: { snapshot: Snapshot; ranker: Promise<Ranker> }
  #days = new Map<string, { signature: string; entries: Entry[] }>()

  constructor(place: Location, home: string) {
    this.#location = place
    this.dir = join(home, 'cache', hash('sha1', place.dir).slice(0, 16))
    this.#lister = new Lister(place.root, place.folder)
    this.#pages = new ShardCache(this.dir, place.dir)
    this.#segments = new ShardCache(this.dir, place.dir)
  }

  list(): Promise<Listing> {
    return this.#lister.list()
  }

  /** Temporary files that the last listing met. Under the lock, they are a killed writer's. */
  get leftovers(): string[] {
    return this.#lister.leftovers
  }

  /** Checks every day file, so that a change by any program is seen. */
  snapshot(): Promise<Snapshot> {
    this.#latest = { at: performance.now(), look: this.#takeSnapshot() }
    return this.#latest.look
  }

  /** For what may lag behind another program by a few seconds. */
  recentSnapshot(): Promise<Snapshot> {
    return this.#latest && performance.now() - this.#latest.at < RECENT_MS ? this.#latest.look : this.snapshot()
  }

  async #takeSnapshot(): Promise<Snapshot> {
    const { root, folder } = this.#location
    const listing = await this.list()
    const shards = await shardsOf(listing)
    const titleListFormat =
      folder === ANNALS_FOLDER && kindAt(join(root, ANNALS_TITLE_LIST)) === 'file' ? 'annals' : 'plain'
    const notSecret = new Set(readMarker(this.#location.dir).notSecret)
    const signature = hash(
      'md5',
      [
        titleListFormat,
        ...notSecret,
        ...shards.map(shard => shard.signature),
        ...listing.findings.map(found => found.file),
      ].join(),
    )
    // A file that could not be read may be readable now.
    if (this.#snapshot?.signature === signature && this.#snapshot.catalog.findings.length === 0) return this.#snapshot
    const catalog = new Catalog(await this.#pages.load(shards, pages(folder, titleListFormat)), listing.findings)
    return (this.#snapshot = { signature, listing, shards, catalog, notSecret, titleListFormat })
  }

  /** The search index of `snapshot`, built where no saved part is current. */
  index(snapshot: Snapshot, onProgress?: (done: number) => void): Promise<Ranker> {
    if (this.#indexed?.snapshot !== snapshot) {
      const ranker = this.#segments
        .load(joinOldShards(snapshot.shards), segments(), onProgress)
        .then(parts => new Ranker(parts))
      this.#indexed = { snapshot, ranker }
    }
    return this.#indexed.ranker
  }

  /** Runs `work` again if a part of the index is lost under it. */
  async withIndex<T>(
    snapshot: Snapshot,
    work: (ranker: Ranker) => Promise<T>,
    onProgress?: (done: number) => void,
  ): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await work(await this.index(snapshot, onProgress))
      } catch (error) {
        if (!(error instanceof PartLost) || attempt > snapshot.shards.length + 3) throw error
        this.#segments.lose(error.path)
        this.#indexed = undefined
      }
    }
  }

  /** As the files hold them now, unmasked. */
  entriesOn(date: string, { byDate }: Listing): Entry[] {
    const day = byDate.get(date)
    if (!day) return []
    const signature = day.files.map(({ file, path }) => file + signatureAt(path)).join()
    let held = this.#days.get(date)
    this.#days.delete(date)
    if (held?.signature !== signature) {
      const { entries, files } = loadDay(day)
      held = { signature: files.some(file => file.unreadable) ? '' : signature, entries }
    }
    this.#days.set(date, held)
    if (this.#days.size > DAYS_HELD) this.#days.delete(this.#days.keys().next().value!)
    return held.entries
  }

  entry(id: string, listing: Listing): Entry | undefined {
    return this.entriesOn(dateOfId(id), listing).find(entry => entry.id === id)
  }

  /** Deletes what was derived from a year's files, now rather than at the next search. */
  async dropCached(year: string): Promise<void> {
    const names = await readdir(this.dir).catch(() => [])
    for (const name of names) if (name.startsWith(year)) await rm(join(this.dir, name), { force: true })
  }

  /** For after a change of our own, which may fall within the tick of the last one. */
  dropHeldDays(): void {
    this.#days.clear()
  }
}

/** The caches of all journals that one process has open. Whoever starts the process owns it, and closes it. */
export class JournalCaches {
  #home: string
  #byFolder = new Map<string, JournalCache>()

  constructor(home: string) {
    this.#home = home
  }

  of(place: Location): JournalCache {
    let cache = this.#byFolder.get(place.dir)
    if (!cache) this.#byFolder.set(place.dir, (cache = new JournalCache(place, this.#home)))
    return cache
  }

  close(): void {
    this.#byFolder.clear()
  }
}
