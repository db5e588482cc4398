// Collects which pieces of text hold which terms, in typed arrays that are reused from one segment to the next.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'

/** A posting is a piece's number and a byte of counts: the title's in two high bits, the body's in the rest. */
const COUNT_BITS = 8
/** What one occurrence adds to a posting, by field. */
export const IN_TITLE = 64
/** What one occurrence in the body adds to a posting. */
export const IN_BODY = 1

/** The number of the piece that holds the posting's term. */
export const pieceOf = (posting: number): number => posting >> COUNT_BITS
/** How often the posting's term is in the title. */
export const countInTitle = (posting: number): number => (posting >> 6) & 3
/** How often the posting's term is in the body. */
export const countInBody = (posting: number): number => posting & 63

/** About a kilobyte, which is read and checked in one call. */
const NUMBERS_PER_BUCKET = 192
/** A list is a term, how many postings it has, and then those. */
const LIST_HEAD = 2

function grown(old: Int32Array): Int32Array<ArrayBuffer> {
  const array = new Int32Array(old.length * 2)
  array.set(old)
  return array
}

const SLICE = 1 << 16

/** Goes through `length` places in slices, between which the event loop can turn. */
async function inSlices(length: number, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < length; from += SLICE) {
    work(from, Math.min(length, from + SLICE))
    if (shouldYield()) await yieldToEventLoop()
  }
}

/** Postings grouped so that one read finds all of a term's. */
export interface Buckets {
  /** Every term's list, a bucket after the other. A term's low bits name its bucket. */
  lists: Int32Array
  /** Where each bucket starts in `lists`, and where the last ends. */
  starts: Uint32Array
}

/** The postings of `term`, as a view into its bucket. */
export function postingsIn(bucket: Int32Array, term: number): Int32Array {
  let at = 0
  while (at < bucket.length && bucket[at] !== term) at += LIST_HEAD + bucket[at + 1]!
  return bucket.subarray(at + LIST_HEAD, at + LIST_HEAD + (bucket[at + 1] ?? 0))
}

/** A term's record: the term, how many postings it has, the place of its latest in the pairs, and of its next in the lists. */
const [TERM, COUNT, LATEST, NEXT] = [0, 1, 2, 3]
const RECORD_SIZE = 4

/** Takes the terms of one piece after another. */
export class PostingsBuilder {
  /** Record, posting, record, posting…, in the order in which they came. */
  #pairs = new Int32Array(1 << 17)
  #length = 0
  /** The first is unused, so that 0 can mean none. */
  #records = new Int32Array(RECORD_SIZE << 12)
  #recordsEnd = RECORD_SIZE
  /** A hash table from terms to the starts of their records. */
  #slots = new Int32Array(1 << 13)
  #lists = new Int32Array()
  #pieceStart = 0
  #piece = 0

  /** Ends the current piece. */
  nextPiece(): void {
    this.#piece++
    this.#pieceStart = this.#length
  }

  add(term: number, field: number): void {
    const record = this.#slots[this.#slotOf(term)]! || this.#newRecord(term)
    const at = this.#records[record + LATEST]!
    if (at > this.#pieceStart) {
      const full = field === IN_TITLE ? 3 * IN_TITLE : IN_TITLE - 1
      if ((this.#pairs[at]! & full) !== full) this.#pairs[at]! += field
      return
    }
    if (this.#length === this.#pairs.length) this.#pairs = grown(this.#pairs)
    this.#pairs[this.#length++] = record
    this.#records[record + COUNT]!++
    this.#records[record + LATEST] = this.#length
    this.#pairs[this.#length++] = (this.#piece << COUNT_BITS) | field
  }

  /** Leaves the builder empty. The lists are valid until the next call, which reuses their memory. */
  async finish(): Promise<Buckets> {
    const [pairs, records] = [this.#pairs, this.#records]
    const size = this.#length / 2 + LIST_HEAD * (this.#recordsEnd / RECORD_SIZE - 1)
    if (this.#lists.length < size) this.#lists = new Int32Array(2 * size)
    const lists = this.#lists
    const last = 2 ** Math.floor(Math.log2(1 + size / NUMBERS_PER_BUCKET)) - 1
    const starts = new Uint32Array(last + 2)
    await inSlices(this.#recordsEnd, (from, to) => {
      for (let record = from || RECORD_SIZE; record < to; record += RECORD_SIZE)
        starts[(records[record + TERM]! & last) + 1]! += LIST_HEAD + records[record + COUNT]!
    })
    for (let bucket = 0; bucket <= last; bucket++) starts[bucket + 1]! += starts[bucket]!
    const next = starts.slice()
    await inSlices(this.#recordsEnd, (from, to) => {
      for (let record = from || RECORD_SIZE; record < to; record += RECORD_SIZE) {
        const bucket = records[record + TERM]! & last
        const at = next[bucket]!
        lists[at] = records[record + TERM]!
        lists[at + 1] = records[record + COUNT]!
        records[record + NEXT] = at + LIST_HEAD
        next[bucket] = at + LIST_HEAD + records[record + COUNT]!
      }
    })
    await inSlices(this.#length, (from, to) => {
      for (let at = from; at < to; at += 2) lists[records[pairs[at]! + NEXT]!++] = pairs[at + 1]!
    })
    this.#slots.fill(0)
    records.fill(0, 0, this.#recordsEnd)
    this.#recordsEnd = RECORD_SIZE
    this.#length = this.#pieceStart = this.#piece = 0
    return { lists: lists.subarray(0, size), starts }
  }

  #newRecord(term: number): number {
    if (this.#recordsEnd === this.#records.length) {
      this.#records = grown(this.#records)
      this.#slots = new Int32Array(this.#slots.length * 2)
      for (let old = RECORD_SIZE; old < this.#recordsEnd; old += RECORD_SIZE)
        this.#slots[this.#slotOf(this.#records[old + TERM]!)] = old
    }
    const record = this.#recordsEnd
    this.#recordsEnd += RECORD_SIZE
    this.#records[record + TERM] = term
    return (this.#slots[this.#slotOf(term)] = record)
  }

  #slotOf(term: number): number {
    const slots = this.#slots
    const last = slots.length - 1
    let slot = term & last
    while (slots[slot] !== 0 && this.#records[slots[slot]! + TERM] !== term) slot = (slot + 1) & last
    return slot
  }
}
