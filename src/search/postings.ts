// Collects which pieces of text hold which terms, in typed arrays that are reused from one segment to the next.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'

/** A posting is a piece's number and a byte of counts: the title's in two high bits, the body's in the rest. */
export const COUNT_BITS = 8
/** What one occurrence adds to a posting, by field. */
export const IN_TITLE = 64
/** What one occurrence in the body adds to a posting. */
export const IN_BODY = 1

/** How often the posting's term is in the title. */
export const countInTitle = (posting: number): number => (posting >> 6) & 3
/** How often the posting's term is in the body. */
export const countInBody = (posting: number): number => posting & 63

/** About a kilobyte, which is read and checked in one call. */
const POSTINGS_PER_BUCKET = 128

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
  /** Term, posting, term, posting…, a bucket after the other. A term's low bits name its bucket. */
  pairs: Int32Array
  /** Where each bucket starts in `pairs`, and where the last ends. */
  starts: Uint32Array
}

/** Takes the terms of one piece after another. */
export class PostingsBuilder {
  #pairs = new Int32Array(1 << 17)
  #sorted = new Int32Array(1 << 17)
  #length = 0
  /** A hash table from the current piece's terms to their places in `#pairs`. A place before `#pieceStart` is free. */
  #slots = new Int32Array(1 << 12)
  #pieceStart = 0
  #piece = 0

  /** Ends the current piece. */
  nextPiece(): void {
    this.#piece++
    this.#pieceStart = this.#length
  }

  add(term: number, field: number): void {
    const slot = this.#slotOf(term)
    const at = this.#slots[slot]!
    if (at > this.#pieceStart) {
      const full = field === IN_TITLE ? 3 * IN_TITLE : IN_TITLE - 1
      if ((this.#pairs[at]! & full) !== full) this.#pairs[at]! += field
      return
    }
    if (this.#length === this.#pairs.length) this.#pairs = grown(this.#pairs)
    this.#pairs[this.#length++] = term
    this.#slots[slot] = this.#length
    this.#pairs[this.#length++] = (this.#piece << COUNT_BITS) | field
    if (this.#length - this.#pieceStart < this.#slots.length) return
    this.#slots = new Int32Array(this.#slots.length * 2)
    for (let place = this.#pieceStart; place < this.#length; place += 2)
      this.#slots[this.#slotOf(this.#pairs[place]!)] = place + 1
  }

  /** Leaves the builder empty. The pairs are valid until the next call, which reuses their memory. */
  async finish(): Promise<Buckets> {
    const [pairs, length] = [this.#pairs, this.#length]
    if (this.#sorted.length < length) this.#sorted = new Int32Array(pairs.length)
    const sorted = this.#sorted
    const last = 2 ** Math.floor(Math.log2(1 + length / 2 / POSTINGS_PER_BUCKET)) - 1
    const starts = new Uint32Array(last + 2)
    await inSlices(length, (from, to) => {
      for (let at = from; at < to; at += 2) starts[(pairs[at]! & last) + 1]! += 2
    })
    for (let bucket = 0; bucket <= last; bucket++) starts[bucket + 1]! += starts[bucket]!
    const next = starts.slice()
    await inSlices(length, (from, to) => {
      for (let at = from; at < to; at += 2) {
        const end = (next[pairs[at]! & last]! += 2)
        sorted[end - 2] = pairs[at]!
        sorted[end - 1] = pairs[at + 1]!
      }
    })
    this.#slots.fill(0)
    this.#length = this.#pieceStart = 0
    this.#piece = 0
    return { pairs: sorted.subarray(0, length), starts }
  }

  #slotOf(term: number): number {
    const slots = this.#slots
    const last = slots.length - 1
    let slot = term & last
    while (slots[slot]! > this.#pieceStart && this.#pairs[slots[slot]! - 1] !== term) slot = (slot + 1) & last
    return slot
  }
}
