// One shard's search index: typed arrays laid end to end, used in place without parsing.
import { breathe, winded } from '../../shared/pace.ts'
import { sliceWhole } from '../../shared/text.ts'
import type { Derivation } from '../store/cache.ts'
import type { LoadedDay } from '../store/day-files.ts'
import type { Entry } from '../types.ts'
import { docArrayFor, IN_BODY, IN_TITLE, PostingsBuilder, type Postings } from './postings.ts'
import { normalize, prefixTerm, scan, type Emit } from './terms.ts'

export interface Segment extends Postings {
  /** Per entry: its day as the number `YYYYMMDD`, its place in that day, and how many terms its fields have. */
  days: Uint32Array
  places: Uint32Array
  titleLengths: Uint32Array
  bodyLengths: Uint32Array
  titleTotal: number
  bodyTotal: number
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

let idle: WeakRef<PostingsBuilder> | undefined

async function buildSegment(days: LoadedDay[]): Promise<Uint8Array[]> {
  const builder = idle?.deref() ?? new PostingsBuilder()
  idle = undefined
  const columns: [number[], number[], number[], number[]] = [[], [], [], []]
  let [doc, field, length, text] = [0, 0, 0, '']
  const emit: Emit = (term, kind, start, end) => {
    builder.add(term, doc, field)
    if (kind !== 'pair') length++
    if (field !== IN_TITLE || kind !== 'word') return
    for (let size = PREFIX_LENGTHS.from; size <= Math.min(end - start, PREFIX_LENGTHS.to); size++) {
      builder.add(prefixTerm(text.slice(start, start + size)), doc, field)
    }
  }

  for (const { date, entries } of days) {
    for (const [place, entry] of entries.entries()) {
      if (entry.forgotten) continue
      columns[0].push(dayNumber(date))
      columns[1].push(place)
      for (field of [IN_TITLE, IN_BODY]) {
        length = 0
        for (const piece of pieces(field === IN_TITLE ? entry.title : searchedText(entry))) {
          scan((text = normalize(piece)), emit)
          if (winded()) await breathe()
        }
        columns[field === IN_TITLE ? 2 : 3].push(length)
      }
      doc++
    }
  }
  await breathe()
  const sorted = builder.sortedTerms()
  await breathe()
  const { terms, starts, docs, counts } = builder.finish(sorted, doc)
  idle = new WeakRef(builder)
  const arrays = [
    Uint32Array.of(doc, terms.length, docs.length),
    ...columns.map(column => Uint32Array.from(column)),
    terms,
    starts,
    docs,
    counts,
  ]
  return arrays.map(array => new Uint8Array(array.buffer))
}

function viewSegment({ buffer, byteOffset }: Buffer): Segment {
  let at = byteOffset
  const take = <T extends { byteLength: number }>(
    View: new (buffer: ArrayBuffer, offset: number, length: number) => T,
    length: number,
  ): T => {
    const array = new View(buffer as ArrayBuffer, at, length)
    at += array.byteLength
    return array
  }
  const [docCount = 0, termCount = 0, postingCount = 0] = take(Uint32Array, 3)
  const column = (): Uint32Array => take(Uint32Array, docCount)
  const [days, places, titleLengths, bodyLengths] = [column(), column(), column(), column()]
  const sum = (array: Uint32Array): number => array.reduce((total, value) => total + value, 0)
  return {
    days,
    places,
    titleLengths,
    bodyLengths,
    titleTotal: sum(titleLengths),
    bodyTotal: sum(bodyLengths),
    terms: take(Int32Array, termCount),
    starts: take(Uint32Array, termCount + 1),
    docs: take<Postings['docs']>(docArrayFor(docCount), postingCount),
    counts: take(Uint8Array, postingCount),
  }
}

export const segments: Derivation<Segment> = { extension: 'terms', build: buildSegment, view: viewSegment }

/** The place of `term` in the segment's terms, or -1. */
export function findTerm({ terms }: Segment, term: number): number {
  let [low, high] = [0, terms.length - 1]
  while (low <= high) {
    const middle = (low + high) >>> 1
    if (terms[middle]! < term) low = middle + 1
    else if (terms[middle]! > term) high = middle - 1
    else return middle
  }
  return -1
}
