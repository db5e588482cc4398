// An open journal: its files, and the caches over them.
import { hash } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Format } from '../settings/choices.ts'
import { kindAt, stampAt } from '../shared/files.ts'
import { ANNALS_INDEX } from './format/title-list.ts'
import { dateOfId } from './format/names.ts'
import { Ranker } from '../search/rank.ts'
import { segments, type Segment } from '../search/segment.ts'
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
  stamp: string
  listing: Listing
  shards: Shard[]
  catalog: Catalog
  /** The layout of the index file that this journal keeps. */
  indexFormat: Format
}

const DAYS_HELD = 24
const RECENT_MS = 3000

export class Journal {
  readonly cacheDir: string
  place: Place
  #lister: Lister
  #pages: ShardCache<Page>
  #segments: ShardCache<Segment>
  #snapshot?: Snapshot
  #latest?: { at: number; look: Promise<Snapshot> }
  #indexed?: { snapshot: Snapshot; ranker: Promise<Ranker> }
  #days = new Map<string, { stamp: string; entries: Entry[] }>()

  constructor(place: Place, home: string) {
    this.place = place
    this.cacheDir = join(home, 'cache', hash('sha1', place.dir).slice(0, 16))
    this.#lister = new Lister(place.root, place.folder)
    this.#pages = new ShardCache(this.cacheDir, place.dir)
    this.#segments = new ShardCache(this.cacheDir, place.dir)
  }

  list(): Promise<Listing> {
    return this.#lister.list()
  }

  /** Temporary files that the last listing met. Under the lock, they are a killed writer's. */
  get leftovers(): string[] {
    return this.#lister.leftovers
  }

  /** Checks every day file, so that a change by any program is seen. */
  look(): Promise<Snapshot> {
    this.#latest = { at: performance.now(), look: this.#look() }
    return this.#latest.look
  }

  /** For what may lag behind another program by a few seconds. */
  recentLook(): Promise<Snapshot> {
    return this.#latest && performance.now() - this.#latest.at < RECENT_MS ? this.#latest.look : this.look()
  }

  async #look(): Promise<Snapshot> {
    const { root, folder } = this.place
    const listing = await this.list()
    const shards = await shardsOf(listing)
    const indexFormat = folder === ANNALS_FOLDER && kindAt(join(root, ANNALS_INDEX)) === 'file' ? 'annals' : 'plain'
    const stamp = hash(
      'md5',
      [indexFormat, ...shards.map(shard => shard.stamp), ...listing.findings.map(found => found.file)].join(),
    )
    // A file that could not be read may be readable now.
    if (this.#snapshot?.stamp === stamp && this.#snapshot.catalog.findings.length === 0) return this.#snapshot
    const catalog = new Catalog(await this.#pages.load(shards, pages(folder, indexFormat)), listing.findings)
    return (this.#snapshot = { stamp, listing, shards, catalog, indexFormat })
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
    const stamp = day.files.map(({ file, path }) => file + stampAt(path)).join()
    let held = this.#days.get(date)
    this.#days.delete(date)
    if (held?.stamp !== stamp) {
      const { entries, files } = loadDay(day)
      held = { stamp: files.some(file => file.unreadable) ? '' : stamp, entries }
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
    const names = await readdir(this.cacheDir).catch(() => [])
    for (const name of names) if (name.startsWith(year)) await rm(join(this.cacheDir, name), { force: true })
  }

  /** For after a change of our own, which may fall within the tick of the last one. */
  dropHeldDays(): void {
    this.#days.clear()
  }
}

const open = new Map<string, WeakRef<Journal>>()

/** Callers share one `Journal` for as long as any of them holds it, and its memory goes with the last. */
export function journalAt(place: Place, home: string): Journal {
  const key = `${home}\0${place.dir}`
  let journal = open.get(key)?.deref()
  if (journal) journal.place = place
  else open.set(key, new WeakRef((journal = new Journal(place, home))))
  return journal
}
