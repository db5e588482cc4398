// Cuts a journal into the partitions that are cached on their own: a month, or a piece of a heavy one.
import { hash } from 'node:crypto'
import type { Partition } from '../../search/source.ts'
import type { Day, ListedFile } from '../files/listing.ts'

/** Consecutive days. Its name starts with their year. */
export interface DayPartition extends Partition {
  days: Day<ListedFile>[]
  bytes: number
}

const PARTITION_BYTES = 400_000
const JOINED_BYTES = 3_000_000

/** Differs whenever one of the day's files has changed, come or gone. */
export const signatureOfDay = ({ files }: { files: Pick<ListedFile, 'file' | 'signature'>[] }): string =>
  files.map(({ file, signature }) => `${file} ${signature}`).join()

/** The partitions of `days`, oldest first. Those of `previous` that have not changed are reused. */
export function partitionsOf(days: Day<ListedFile>[], previous: DayPartition[] = []): DayPartition[] {
  const known = new Map(previous.map(partition => [partition.name, partition]))
  const partitions: DayPartition[] = []
  for (let from = 0, at = 0; from < days.length; from = at) {
    const month = days[from]!.date.slice(0, 7)
    let bytes = 0
    for (; bytes < PARTITION_BYTES && at < days.length; at++) {
      if (!days[at]!.date.startsWith(month)) break
      for (const { size } of days[at]!.files) bytes += size
    }
    const name = partitions.at(-1)?.name.startsWith(month) ? days[from]!.date : month
    const [own, old] = [days.slice(from, at), known.get(name)]
    const unchanged = old?.days.length === own.length && own.every((day, place) => day === old.days[place])
    partitions.push(
      unchanged ? old : { name, days: own, bytes, signature: hash('md5', own.map(signatureOfDay).join()) },
    )
  }
  return partitions
}

/** Joins each year's past months, which seldom change, since a query opens every partition of the index. */
export function joinPastMonths(partitions: DayPartition[]): DayPartition[] {
  const joined: DayPartition[] = []
  for (const partition of partitions) {
    const [last, year] = [joined.at(-1), partition.name.slice(0, 4)]
    if (partition === partitions.at(-1) || !last?.name.startsWith(year) || last.bytes > JOINED_BYTES)
      joined.push({ ...partition })
    else {
      last.days = [...last.days, ...partition.days]
      last.signature += partition.signature
      last.bytes += partition.bytes
    }
  }
  return joined
}
