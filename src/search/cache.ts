// Keeps what is derived from each shard, in memory and on disk. Whatever goes wrong here costs only time.
import { existsSync } from 'node:fs'
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { replaceFile, TEMPORARY_PREFIX } from '../shared/files.ts'
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { DAY, MINUTE } from '../shared/time.ts'
import {
  pack,
  partInMemory,
  partOnDisk,
  savedPart,
  SIGNATURE_BYTES,
  type Built,
  type Part,
  type Tail,
} from './cache-file.ts'
import { loadDay, type LoadedDay } from '../journal/files/day-files.ts'
import type { Shard } from '../journal/summaries/shards.ts'

/** Raise it with any change to reading, masking, references, terms or the layout of a cached part. */
const VERSION = 2
/** Longer than a tick of a file system's clock: a later change to a settled file gets another signature. */
const SETTLE_MS = 12
const UNUSED_MS = 90 * DAY
const OWNER_FILE = 'journal'

export interface Derivation<T> {
  extension: string
  /** Anything else that the result depends on, in a few letters. */
  variant?: string
  build(days: AsyncIterable<LoadedDay>): Promise<Built>
  view(head: Buffer, tail: Tail): T
}

const ageOf = async (path: string): Promise<number> => Date.now() - (await stat(path)).mtimeMs

/** Deletes the caches of journals that are gone or long unused. */
async function sweepNeighbours(dir: string, journalDir: string): Promise<void> {
  await writeFile(join(dir, OWNER_FILE), journalDir)
  for (const name of await readdir(dirname(dir))) {
    const other = join(dirname(dir), name)
    const owner = await readFile(join(other, OWNER_FILE), 'utf8').catch(() => '')
    const dead = owner ? !existsSync(owner) || (await ageOf(other)) > UNUSED_MS : (await ageOf(other)) > DAY
    if (dead) await rm(other, { recursive: true, force: true })
  }
}

export class ShardCache<T> {
  #dir: string
  #journalDir: string
  #held = new Map<string, { signature: string; value: T }>()
  #queue: Promise<unknown> = Promise.resolve()
  #lost = new Set<string>()
  #swept = false

  constructor(dir: string, journalDir: string) {
    this.#dir = dir
    this.#journalDir = journalDir
  }

  /** One value per shard. Calls take turns, so that no shard is built twice. */
  load(shards: Shard[], derivation: Derivation<T>, onProgress?: (done: number) => void): Promise<T[]> {
    const loading = this.#queue.then(() => this.#load(shards, derivation, onProgress))
    this.#queue = loading.catch(() => {})
    return loading
  }

  /** The next load builds this part again, and checks that the others are still there. */
  lose(path: string): void {
    this.#lost.add(path)
  }

  async #load(shards: Shard[], derivation: Derivation<T>, onProgress?: (done: number) => void): Promise<T[]> {
    const held = new Map<string, { signature: string; value: T }>()
    const lost = this.#lost
    this.#lost = new Set()
    let built = false
    for (const [index, shard] of shards.entries()) {
      const name = `${shard.name}.${derivation.extension}`
      const signature = `${VERSION} ${derivation.variant ?? ''} ${shard.signature}`.padEnd(SIGNATURE_BYTES)
      let kept = this.#held.get(name)
      const path = `${this.#dir}${sep}${name}`
      if (kept?.signature !== signature || lost.has(path) || (lost.size > 0 && !existsSync(path))) {
        const saved = lost.has(path) ? undefined : savedPart(path, signature)
        const { head, tail, whole } = saved
          ? { ...saved, whole: true }
          : await this.#build(shard, path, signature, derivation)
        kept = { signature: whole ? signature : '', value: derivation.view(head, tail) }
        built ||= !saved
        if (!saved) onProgress?.((index + 1) / shards.length)
        if (shouldYield()) await yieldToEventLoop()
      }
      held.set(name, kept)
    }
    const changed = built || held.size !== this.#held.size || held.size === 0
    this.#held = held
    if (changed) await this.#tidy(derivation.extension, built).catch(() => {})
    return [...held.values()].map(part => part.value)
  }

  async #build(
    shard: Shard,
    path: string,
    signature: string,
    { build }: Derivation<T>,
  ): Promise<Part & { whole: boolean }> {
    const age = Date.now() - shard.changedAt
    if (age > -SETTLE_MS && age < SETTLE_MS) await sleep(SETTLE_MS - age)
    let whole = true
    // A day at a time, so that a build needs little memory.
    async function* days(): AsyncGenerator<LoadedDay> {
      for (const listed of shard.days) {
        const day = loadDay(listed)
        whole &&= !day.files.some(file => file.unreadable)
        yield day
        if (shouldYield()) await yieldToEventLoop()
      }
    }
    const built = await build(days())
    const start = pack(signature, built)
    const content = built.tail ? [start, built.tail] : start
    const saved =
      whole &&
      (await replaceFile(path, content, { flush: false, mode: 0o600 }).then(
        () => true,
        () => false,
      ))
    return { ...(saved ? partOnDisk(path, start) : partInMemory(start, built)), whole }
  }

  async #tidy(extension: string, saved: boolean): Promise<void> {
    for (const name of await readdir(this.#dir)) {
      const path = join(this.#dir, name)
      const orphan = name.startsWith(TEMPORARY_PREFIX)
        ? (await ageOf(path)) > MINUTE
        : name.endsWith(`.${extension}`) && !this.#held.has(name)
      if (orphan) await rm(path, { force: true })
    }
    if (!saved || this.#swept) return
    this.#swept = true
    await sweepNeighbours(this.#dir, this.#journalDir)
  }
}
