// One partition's index. Only its small head is held in memory; a query reads the few buckets that it needs.
import { crc32 } from 'node:zlib'
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { sliceWhole } from '../shared/text.ts'
import type { Built, Part, Tail } from './cache-file.ts'
import type { Derivation } from './cache.ts'
import { IN_BODY, IN_TITLE, PostingsBuilder } from './postings.ts'
import { UNREADABLE, type Partition, type Source } from './source.ts'
import { normalize, prefixTerm, scan, type Emit } from './terms.ts'

/** The index of one partition. Its texts are numbered from 0, in the order in which they came. */
export interface Segment {
  size: number
  /** Per text: its day number or 0, how many terms its fields have, and where its key ends in `keys`. */
  days: Uint32Array
  titleLengths: Uint32Array
  bodyLengths: Uint32Array
  keyEnds: Uint32Array
  keys: Buffer
  /** Per bucket. */
  checksums: Uint32Array
  starts: Uint32Array
  tail: Tail
}

/** `2026-11-02` as 20261102. */
export const dayNumber = (date: string): number => Number(date.replaceAll('-', ''))

/** The key of the segment's text with this number. */
export const keyAt = ({ keys, keyEnds }: Segment, text: number): string =>
  keys.toString('utf8', keyEnds[text - 1] ?? 0, keyEnds[text])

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

async function buildSegment(texts: ReturnType<Source<unknown>['texts']>, builder: PostingsBuilder): Promise<Built> {
  const [days, titleLengths, bodyLengths, keyEnds]: [number[], number[], number[], number[]] = [[], [], [], []]
  let [keys, complete] = ['', true]
  let [field, length, text] = [0, 0, '']
  const emit: Emit = (term, kind, start, end) => {
    builder.add(term, field)
    if (kind !== 'pair') length++
    if (field !== IN_TITLE || kind !== 'word') return
    for (let size = PREFIX_LENGTHS.from; size <= Math.min(end - start, PREFIX_LENGTHS.to); size++) {
      builder.add(prefixTerm(text.slice(start, start + size)), field)
    }
  }

  for await (const next of texts) {
    if (next === UNREADABLE) {
      complete = false
      continue
    }
    const { key, title = '', body, date = '' } = next
    builder.nextText()
    days.push(dayNumber(date))
    keys += key
    keyEnds.push((keyEnds.at(-1) ?? 0) + Buffer.byteLength(key))
    for (field of [IN_TITLE, IN_BODY]) {
      length = 0
      for (const piece of pieces(field === IN_TITLE ? title : body)) {
        scan((text = normalize(piece)), emit)
        if (shouldYield()) await yieldToEventLoop()
      }
      const lengths = field === IN_TITLE ? titleLengths : bodyLengths
      lengths.push(length)
    }
  }
  const { pairs, starts } = await builder.finish()
  const checksums = starts.subarray(1).map((end, bucket) => crc32(pairs.subarray(starts[bucket], end)))
  const columns = [[days.length, checksums.length], days, titleLengths, bodyLengths, keyEnds, checksums, starts]
  const head = [...columns.map(column => bytesOf(Uint32Array.from(column))), Buffer.from(keys)]
  return { head, tail: bytesOf(pairs), complete }
}

function viewSegment({ head, tail }: Part): Segment {
  let at = 0
  function take(length: number): Uint32Array {
    const column = new Uint32Array(head.buffer, head.byteOffset + at, length)
    at += column.byteLength
    return column
  }
  const [size = 0, buckets = 0] = take(2)
  const [days, titleLengths, bodyLengths, keyEnds] = [take(size), take(size), take(size), take(size)]
  const [checksums, starts] = [take(buckets), take(buckets + 1)]
  return { size, days, titleLengths, bodyLengths, keyEnds, checksums, starts, keys: head.subarray(at), tail }
}

/** Builds the segments of `source`. Make one for each pass over the partitions, which then share its working memory. */
export function segmentsOf<P extends Partition>(source: Source<unknown, P>): Derivation<P, Segment> {
  let builder: PostingsBuilder | undefined
  return {
    build: partition => buildSegment(source.texts(partition), (builder ??= new PostingsBuilder())),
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
