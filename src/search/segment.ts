// One partition's index. Only its small head is held in memory; a query reads the few buckets that it needs.
import { crc32 } from 'node:zlib'
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import type { Built, Part, Tail } from './cache-file.ts'
import type { Derivation } from './cache.ts'
import { piecesOf } from './pieces.ts'
import { IN_BODY, IN_TITLE, PostingsBuilder, postingsIn } from './postings.ts'
import { UNREADABLE, type Partition, type Source } from './source.ts'
import { normalize, prefixTerm, scan, type Emit } from './terms.ts'

/** The index of one partition. Its texts, and their pieces, are numbered from 0, in the order in which they came. */
export interface Segment {
  size: number
  /** Per text: its day number or 0, how many terms its fields have, and where its pieces and its key end. */
  days: Uint32Array
  titleLengths: Uint32Array
  bodyLengths: Uint32Array
  pieceEnds: Uint32Array
  keyEnds: Uint32Array
  keys: Buffer
  /** The different words, each between spaces, if the source lists them. */
  words: Buffer
  /** Per piece: its text, its passage in that text, and how many terms it has. The first also holds the title. */
  texts: Uint32Array
  passages: Uint32Array
  pieceLengths: Uint32Array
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

/** What has digits, capitals inside or great length may be a key, and stays out of the cache. */
const listable = (word: string): string => (/^\p{L}\p{Ll}{2,19}$/u.test(word) ? `${word} ` : '')

const PREFIX_LENGTHS = { from: 2, to: 10 }

/** The columns of a head, in their order. */
const PER_TEXT = ['days', 'titleLengths', 'bodyLengths', 'pieceEnds', 'keyEnds'] as const
const PER_PIECE = ['texts', 'passages', 'pieceLengths'] as const

const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array | Uint32Array): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength)

async function buildSegment(
  texts: ReturnType<Source<unknown>['texts']>,
  builder: PostingsBuilder,
  listsWords = false,
): Promise<Built> {
  const perText: Record<(typeof PER_TEXT)[number], number[]> = {
    days: [],
    titleLengths: [],
    bodyLengths: [],
    pieceEnds: [],
    keyEnds: [],
  }
  const perPiece: Record<(typeof PER_PIECE)[number], number[]> = { texts: [], passages: [], pieceLengths: [] }
  let [keys, complete] = ['', true]
  let [field, length, text] = [0, 0, '']
  let words = ' '
  const listed = new Set<number>()
  const emit: Emit = (term, kind, start, end) => {
    builder.add(term, field)
    if (kind !== 'pair') length++
    if (kind !== 'word') return
    // Forms of one word share a term, and mostly differ in length.
    if (listsWords && listed.size < listed.add(term ^ (end - start)).size) words += listable(text.slice(start, end))
    if (field !== IN_TITLE) return
    for (let size = PREFIX_LENGTHS.from; size <= Math.min(end - start, PREFIX_LENGTHS.to); size++) {
      builder.add(prefixTerm(text.slice(start, start + size)), field)
    }
  }
  /** Returns how many terms the piece has. */
  function add(piece: string, to: number): number {
    field = to
    length = 0
    scan((text = normalize(piece)), emit)
    return length
  }

  for await (const next of texts) {
    if (next === UNREADABLE) {
      complete = false
      continue
    }
    const { key, title = '', body = '', passages, date = '' } = next
    let [titleLength, bodyLength] = [0, 0]
    for (const piece of piecesOf(title)) {
      titleLength += add(piece, IN_TITLE)
      if (shouldYield()) await yieldToEventLoop()
    }
    for (const [passage, whole] of (passages?.length ? passages : [body]).entries()) {
      for (const piece of piecesOf(whole)) {
        bodyLength += add(piece, IN_BODY)
        builder.nextPiece()
        perPiece.texts.push(perText.days.length)
        perPiece.passages.push(passage)
        perPiece.pieceLengths.push(length)
        if (shouldYield()) await yieldToEventLoop()
      }
    }
    keys += key
    perText.days.push(dayNumber(date))
    perText.titleLengths.push(titleLength)
    perText.bodyLengths.push(bodyLength)
    perText.pieceEnds.push(perPiece.texts.length)
    perText.keyEnds.push((perText.keyEnds.at(-1) ?? 0) + Buffer.byteLength(key))
  }
  const { lists, starts } = await builder.finish()
  const checksums = starts.subarray(1).map((end, bucket) => crc32(lists.subarray(starts[bucket], end)))
  const columns = [
    [perText.days.length, perPiece.texts.length, checksums.length],
    ...PER_TEXT.map(name => perText[name]),
    ...PER_PIECE.map(name => perPiece[name]),
    checksums,
    starts,
  ]
  const head = [...columns.map(column => bytesOf(Uint32Array.from(column))), Buffer.from(keys + words.toLowerCase())]
  return { head, tail: bytesOf(lists), complete }
}

function viewSegment({ head, tail }: Part): Segment {
  let at = 0
  function take(length: number): Uint32Array {
    const column = new Uint32Array(head.buffer, head.byteOffset + at, length)
    at += column.byteLength
    return column
  }
  const columns = <Name extends string>(names: readonly Name[], length: number): Record<Name, Uint32Array> =>
    Object.fromEntries(names.map(name => [name, take(length)])) as Record<Name, Uint32Array>
  const [size = 0, pieces = 0, buckets = 0] = take(3)
  const perText = columns(PER_TEXT, size)
  const keysLength = perText.keyEnds.at(-1) ?? 0
  return {
    size,
    ...perText,
    ...columns(PER_PIECE, pieces),
    checksums: take(buckets),
    starts: take(buckets + 1),
    keys: head.subarray(at, at + keysLength),
    words: head.subarray(at + keysLength),
    tail,
  }
}

/** Builds the segments of `source`. Make one for each pass over the partitions, which then share its working memory. */
export function segmentsOf<P extends Partition>(source: Source<unknown, P>): Derivation<P, Segment> {
  let builder: PostingsBuilder | undefined
  return {
    build: partition => buildSegment(source.texts(partition), (builder ??= new PostingsBuilder()), source.listsWords),
    view: viewSegment,
  }
}

/** The segment's words that start with `letters`. */
export function wordsStartingWith({ words }: Segment, letters: string): string[] {
  const found: string[] = []
  for (let at = -1; (at = words.indexOf(` ${letters}`, at + 1)) >= 0;)
    found.push(words.toString('utf8', at + 1, words.indexOf(' ', at + 1)))
  return found
}

/** The postings of each of `terms`, in the order of the pieces. */
export function readPostings({ checksums, starts, tail }: Segment, terms: number[]): Int32Array[] {
  const buckets = terms.map(term => {
    const number = term & (checksums.length - 1)
    return { start: starts[number]!, end: starts[number + 1]!, checksum: checksums[number]! }
  })
  return tail.read(buckets).map((bucket, at) => postingsIn(bucket, terms[at]!))
}

const tailLength = ({ starts }: Segment): number => starts.at(-1)!

/** Spares `readPostings` the disk from then on, unless the postings of `segments` take more than `mostBytes`. */
export async function loadPostings(segments: Segment[], mostBytes: number): Promise<void> {
  if (segments.reduce((sum, segment) => sum + 4 * tailLength(segment), 0) > mostBytes) return
  for (const segment of segments) await segment.tail.load(tailLength(segment))
}
