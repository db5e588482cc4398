// One shard's search index. Only its small head is held in memory; a query reads the few buckets that it needs.
import { crc32 } from 'node:zlib'
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { sliceWhole } from '../shared/text.ts'
import type { Built, Tail } from './cache-file.ts'
import type { Derivation } from './cache.ts'
import type { LoadedDay } from '../journal/files/day-files.ts'
import type { Entry } from '../journal/types.ts'
import { IN_BODY, IN_TITLE, PostingsBuilder } from './postings.ts'
import { normalize, prefixTerm, scan, type Emit } from './terms.ts'

export interface Segment {
  /** Per entry: its day as the number `YYYYMMDD`, its place in that day, and how many terms its fields have. */
  days: Uint32Array
  places: Uint32Array
  titleLengths: Uint32Array
  bodyLengths: Uint32Array
  /** Per bucket. */
  checksums: Uint32Array
  starts: Uint32Array
  tail: Tail
}

export const dayNumber = (date: string): number => Number(date.replaceAll('-', ''))

export const dateOfDayNumber = (day: number): string => String(day).replace(/(....)(..)/, '$1-$2-')

/** The text of an entry that is searched, beside its title. */
export const searchedText = ({ preface, body }: Entry): string => (preface ? `${body}\n${preface}` : body)

const PREFIX_LENGTHS = { from: 2, to: 10 }
const PIECE = 40_000

/** A long text in pieces that end at a line's end where one is near, so that the event loop can turn between them. */
function* pieces(text: string): Generator<string> {
  for (let at = 0, piece; at < text.length; at += piece.length) {
    piece = sliceWhole(text, at, at + PIECE)
    const cut =
      at + piece.length < text.length
        ? Math.max(piece.lastIndexOf('\n'), piece.lastIndexOf(' '), piece.lastIndexOf('。'))
        : -1
    if (cut > 0) piece = piece.slice(0, cut)
    yield piece
  }
}

const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array | Uint32Array): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength)

async function buildSegment(days: AsyncIterable<LoadedDay>, builder: PostingsBuilder): Promise<Built> {
  const columns: [number[], number[], number[], number[]] = [[], [], [], []]
  let [field, length, text] = [0, 0, '']
  const emit: Emit = (term, kind, start, end) => {
    builder.add(term, field)
    if (kind !== 'pair') length++
    if (field !== IN_TITLE || kind !== 'word') return
    for (let size = PREFIX_LENGTHS.from; size <= Math.min(end - start, PREFIX_LENGTHS.to); size++) {
      builder.add(prefixTerm(text.slice(start, start + size)), field)
    }
  }

  for await (const { date, entries } of days) {
    for (const [place, entry] of entries.entries()) {
      if (entry.forgotten) continue
      builder.nextEntry()
      columns[0].push(dayNumber(date))
      columns[1].push(place)
      for (field of [IN_TITLE, IN_BODY]) {
        length = 0
        for (const piece of pieces(field === IN_TITLE ? entry.title : searchedText(entry))) {
          scan((text = normalize(piece)), emit)
          if (shouldYield()) await yieldToEventLoop()
        }
        columns[field === IN_TITLE ? 2 : 3].push(length)
      }
    }
  }
  const { pairs, starts } = await builder.finish()
  const checksums = starts.subarray(1).map((end, bucket) => crc32(pairs.subarray(starts[bucket], end)))
  const arrays = [
    Uint32Array.of(columns[0].length, checksums.length),
    ...columns.map(column => Uint32Array.from(column)),
    checksums,
    starts,
  ]
  return { head: arrays.map(bytesOf), tail: bytesOf(pairs) }
}

function viewSegment({ buffer, byteOffset }: Buffer, tail: Tail): Segment {
  let at = byteOffset
  const take = (length: number): Uint32Array => new Uint32Array(buffer, (at += 4 * length) - 4 * length, length)
  const [entries = 0, buckets = 0] = take(2)
  const [days, places, titleLengths, bodyLengths] = [take(entries), take(entries), take(entries), take(entries)]
  return { days, places, titleLengths, bodyLengths, checksums: take(buckets), starts: take(buckets + 1), tail }
}

/** One for each pass over the shards, which shares its arrays among them. */
export function segments(): Derivation<Segment> {
  let builder: PostingsBuilder | undefined
  return {
    extension: 'terms',
    build: days => buildSegment(days, (builder ??= new PostingsBuilder())),
    view: viewSegment,
  }
}

let bucket = new Int32Array(1 << 12)

/** The postings of each of `terms`. */
export function readPostings({ checksums, starts, tail }: Segment, terms: number[]): Int32Array[] {
  const numbers = terms.map(term => term & (checksums.length - 1))
  const lengthOf = (number: number): number => starts[number + 1]! - starts[number]!
  return tail.use(read =>
    numbers.map((number, index) => {
      const [term, length] = [terms[index]!, lengthOf(number)]
      if (bucket.length < length) bucket = new Int32Array(length)
      const pairs = bucket.subarray(0, length)
      read(pairs, 4 * starts[number]!, checksums[number]!)
      let found = 0
      for (let at = 0; at < length; at += 2) if (pairs[at] === term) pairs[found++] = pairs[at + 1]!
      return pairs.slice(0, found)
    }),
  )
}
