// Keeps what is derived from each partition, in memory and on disk. Whatever goes wrong here costs only time.
import { hash } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { replaceFile, TEMPORARY_PREFIX } from '../shared/files.ts'
import { DAY, MINUTE } from '../shared/time.ts'
import { takingTurns } from '../shared/turns.ts'
import { pack, partInMemory, partOnDisk, savedPart, type Built, type Part } from './cache-file.ts'
import type { Partition } from './source.ts'

/** Raise it with any change to reading, masking, references, terms or the layout of a cached part. */
const VERSION = 8
const UNUSED_MS = 90 * DAY
/** Names the cache's owner. Existing caches have it under this name. */
const OWNER_FILE = 'journal'

/** How one kind of value is made from a partition. */
export interface Derivation<P extends Partition, T> {
  /** Anything beside the partition that the value depends on. */
  variant?: string
  build(partition: P): Promise<Built>
  view(part: Part): T
}

/** Where a cache keeps its files. */
export interface CacheFolder {
  /** Its siblings must be cache folders too, since the unused ones are deleted. */
  dir: string
  /** The path that the texts come from. The cache is deleted once that is gone. */
  owner: string
}

/** Is told the share of the partitions that is done, after each one that had to be built. */
export type OnProgress = (done: number) => void

interface Held<T> {
  /** Absent if the value is to be built again. */
  signature?: string
  part: Part
  value: T
}

const ageOf = async (path: string): Promise<number> => Date.now() - (await stat(path)).mtimeMs

/** Deletes the caches beside this one whose owners are gone, or that are long unused. */
async function deleteUnusedCaches({ dir, owner }: CacheFolder): Promise<void> {
  await writeFile(join(dir, OWNER_FILE), owner)
  for (const name of await readdir(dirname(dir))) {
    const other = join(dirname(dir), name)
    const itsOwner = await readFile(join(other, OWNER_FILE), 'utf8').catch(() => '')
    const unused = itsOwner ? !existsSync(itsOwner) || (await ageOf(other)) > UNUSED_MS : (await ageOf(other)) > DAY
    if (unused) await rm(other, { recursive: true, force: true })
  }
}

/** One value for each partition of a source, in files with one extension. */
export class PartitionCache<T> {
  #folder: CacheFolder
  #extension: string
  #held = new Map<string, Held<T>>()
  #inTurn = takingTurns()
  #unusedDeleted = false

  constructor(folder: CacheFolder, extension: string) {
    this.#folder = folder
    this.#extension = `.${extension}`
  }

  /** The values of `partitions`; those of any others are deleted. Calls take turns, so that none is built twice. */
  load<P extends Partition>(partitions: P[], derivation: Derivation<P, T>, onProgress?: OnProgress): Promise<T[]> {
    return this.#inTurn(() => this.#load(partitions, derivation, onProgress))
  }

  async #load<P extends Partition>(
    partitions: P[],
    derivation: Derivation<P, T>,
    onProgress?: OnProgress,
  ): Promise<T[]> {
    const held = new Map<string, Held<T>>()
    // Where one file was deleted, the others probably were too.
    const anyLost = [...this.#held.values()].some(({ part }) => part.tail.lost)
    let anyBuilt = false
    for (const [index, partition] of partitions.entries()) {
      const name = partition.name + this.#extension
      const signature = `${VERSION} ${derivation.variant} ${partition.signature}`
      let kept = this.#held.get(name)
      const lost = kept?.part.tail.lost
      if (kept?.signature !== signature || lost || (anyLost && !existsSync(join(this.#folder.dir, name)))) {
        const [path, digest] = [join(this.#folder.dir, name), hash('md5', signature)]
        let [part, complete] = [lost ? undefined : savedPart(path, digest), true]
        if (!part) {
          const built = await derivation.build(partition)
          part = await save(path, digest, built)
          complete = built.complete
          anyBuilt = true
          onProgress?.((index + 1) / partitions.length)
        }
        kept = { signature: complete ? signature : undefined, part, value: derivation.view(part) }
        if (shouldYield()) await yieldToEventLoop()
      }
      held.set(name, kept)
    }
    const changed = anyBuilt || held.size !== this.#held.size || held.size === 0
    this.#held = held
    if (changed) await this.#deleteOrphans().catch(() => {})
    if (anyBuilt && !this.#unusedDeleted) {
      this.#unusedDeleted = true
      await deleteUnusedCaches(this.#folder).catch(() => {})
    }
    return [...held.values()].map(({ value }) => value)
  }

  async #deleteOrphans(): Promise<void> {
    for (const name of readdirSync(this.#folder.dir)) {
      const path = join(this.#folder.dir, name)
      const orphan = name.startsWith(TEMPORARY_PREFIX)
        ? (await ageOf(path)) > MINUTE
        : name.endsWith(this.#extension) && !this.#held.has(name)
      if (orphan) await rm(path, { force: true })
    }
  }
}

async function save(path: string, signature: string, built: Built): Promise<Part> {
  const start = pack(signature, built)
  if (!built.complete) return partInMemory(start, built)
  return replaceFile(path, built.tail ? [start, built.tail] : start, { flush: false, mode: 0o600 }).then(
    () => partOnDisk(path, start),
    () => partInMemory(start, built),
  )
}
