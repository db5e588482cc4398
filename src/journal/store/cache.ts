// Keeps what is derived from each shard, in memory and on disk. Whatever goes wrong here costs only time.
import { existsSync, readFileSync } from 'node:fs'
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { replaceFile, TEMPORARY_PREFIX } from '../../shared/files.ts'
import { breathe, winded } from '../../shared/pace.ts'
import { DAY, MINUTE } from '../../shared/time.ts'
import { loadDay, type LoadedDay } from './day-files.ts'
import type { Shard } from './shards.ts'

/** Raise it with any change to reading, masking, references, terms or the layout of a cached part. */
const VERSION = 1
const STAMP_BYTES = 92
const HEADER_BYTES = 4 + STAMP_BYTES
/** Longer than a tick of a file system's clock: a later change to a settled file gets another stamp. */
const SETTLE_MS = 12
const UNUSED_MS = 90 * DAY
const OWNER_FILE = 'journal'

export interface Derivation<T> {
  extension: string
  /** Anything else that the result depends on, in a few letters. */
  variant?: string
  build(days: LoadedDay[]): Promise<Uint8Array[]>
  /** `bytes` start on a multiple of four. */
  view(bytes: Buffer): T
}

function readSaved(path: string, stamp: string): Buffer | undefined {
  try {
    const bytes = readFileSync(path)
    return bytes.toString('latin1', 4, HEADER_BYTES) === stamp && bytes.readUInt32LE(0) === crc32(bytes.subarray(4))
      ? bytes
      : undefined
  } catch {
    return undefined
  }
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
  #held = new Map<string, { stamp: string; value: T }>()
  #queue: Promise<unknown> = Promise.resolve()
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

  async #load(shards: Shard[], derivation: Derivation<T>, onProgress?: (done: number) => void): Promise<T[]> {
    const held = new Map<string, { stamp: string; value: T }>()
    const saves: Promise<void>[] = []
    for (const [index, shard] of shards.entries()) {
      const name = `${shard.name}.${derivation.extension}`
      const stamp = `${VERSION} ${derivation.variant ?? ''} ${shard.stamp}`.padEnd(STAMP_BYTES)
      let part = this.#held.get(name)
      if (part?.stamp !== stamp) {
        const saved = readSaved(join(this.#dir, name), stamp)
        const { bytes, whole } = saved ? { bytes: saved, whole: true } : await this.#build(shard, stamp, derivation)
        if (!saved && whole)
          saves.push(replaceFile(join(this.#dir, name), bytes, { flush: false, mode: 0o600 }).catch(() => {}))
        if (!saved) onProgress?.((index + 1) / shards.length)
        part = { stamp: whole ? stamp : '', value: derivation.view(bytes.subarray(HEADER_BYTES)) }
        if (winded()) await breathe()
      }
      held.set(name, part)
    }
    const changed = saves.length > 0 || held.size !== this.#held.size || held.size === 0
    this.#held = held
    await Promise.all(saves)
    if (changed) await this.#tidy(derivation.extension, saves.length > 0).catch(() => {})
    return [...held.values()].map(part => part.value)
  }

  async #build(shard: Shard, stamp: string, { build }: Derivation<T>): Promise<{ bytes: Buffer; whole: boolean }> {
    const age = Date.now() - shard.changedAt
    if (age > -SETTLE_MS && age < SETTLE_MS) await sleep(SETTLE_MS - age)
    const days: LoadedDay[] = []
    for (const day of shard.days) {
      days.push(loadDay(day))
      if (winded()) await breathe()
    }
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(stamp, 'latin1'), ...(await build(days))])
    bytes.writeUInt32LE(crc32(bytes.subarray(4)))
    return { bytes, whole: !days.some(day => day.files.some(file => file.unreadable)) }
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
