// Cuts a journal into the parts that are indexed and cached on their own: a month, or a piece of a heavy one.
import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { yieldToEventLoop, shouldYield } from '../../shared/event-loop.ts'
import type { Day, Listing } from '../files/listing.ts'

export interface Shard {
  name: string
  days: Day[]
  /** Differs whenever one of its files has changed, come or gone. */
  signature: string
  changedAt: number
  bytes: number
}

const SHARD_BYTES = 400_000
const JOINED_BYTES = 3_000_000

function statOf(path: string): { size: number; mtimeMs: number; ctimeMs: number } {
  try {
    return statSync(path)
  } catch {
    // Reading the file will name the cause.
    return { size: -1, mtimeMs: 0, ctimeMs: 0 }
  }
}

export async function shardsOf({ days }: Listing): Promise<Shard[]> {
  const shards: Shard[] = []
  for (let from = 0, at = 0; from < days.length; from = at) {
    const month = days[from]!.date.slice(0, 7)
    const facts: number[] = []
    let [names, bytes, changedAt] = ['', 0, 0]
    for (; bytes < SHARD_BYTES && at < days.length; at++) {
      if (!days[at]!.date.startsWith(month)) break
      for (const { file, path } of days[at]!.files) {
        const { size, mtimeMs, ctimeMs } = statOf(path)
        facts.push(size, mtimeMs, ctimeMs)
        names += file
        bytes += size
        changedAt = Math.max(changedAt, ctimeMs)
      }
    }
    const name = shards.at(-1)?.name.startsWith(month) ? days[from]!.date : month
    shards.push({
      name,
      days: days.slice(from, at),
      signature: hash('md5', Float64Array.from(facts)) + hash('md5', names),
      changedAt,
      bytes,
    })
    if (shouldYield()) await yieldToEventLoop()
  }
  return shards
}

/** A query opens every part of the index, so a year's past months, which seldom change, are joined. */
export function joinOldShards(shards: Shard[]): Shard[] {
  const joined: Shard[] = []
  for (const shard of shards) {
    const [last, year] = [joined.at(-1), shard.name.slice(0, 4)]
    if (shard === shards.at(-1) || !last?.name.startsWith(year) || last.bytes > JOINED_BYTES) joined.push({ ...shard })
    else {
      last.days = [...last.days, ...shard.days]
      last.signature = hash('md5', last.signature + shard.signature)
      last.changedAt = Math.max(last.changedAt, shard.changedAt)
      last.bytes += shard.bytes
    }
  }
  return joined
}
