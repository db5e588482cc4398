// Keeps the postings of the terms that were asked for last. Questions share most of their words and characters, and
// reading those again from every segment would be half of a query's time.
import { shouldYield, yieldToEventLoop } from '../shared/event-loop.ts'
import { readPostings, type Postings, type Segment } from './segment.ts'

const MOST_BYTES = 8 << 20
/** About what the objects around one list take. */
const OVERHEAD_BYTES = 200

const bytesOf = (bySegment: Postings[]): number =>
  bySegment.reduce((sum, { list }) => sum + list.byteLength + OVERHEAD_BYTES, 0)

/** Reads the postings of some segments. */
export class RecentPostings {
  #segments: Segment[]
  /** The latest last. */
  #held = new Map<number, Postings[]>()
  #bytes = 0

  constructor(segments: Segment[]) {
    this.#segments = segments
  }

  /** For each of `terms`, its postings in each segment. */
  async of(terms: number[]): Promise<Postings[][]> {
    const byTerm = new Map(terms.map(term => [term, this.#held.get(term) ?? []]))
    const unread = terms.filter(term => !this.#held.has(term))
    for (const segment of this.#segments) {
      if (unread.length === 0) break
      readPostings(segment, unread).forEach((postings, at) => byTerm.get(unread[at]!)!.push(postings))
      if (shouldYield()) await yieldToEventLoop()
    }
    for (const [term, postings] of byTerm) {
      if (!this.#held.delete(term)) this.#bytes += bytesOf(postings)
      this.#held.set(term, postings)
    }
    for (const [term, postings] of this.#held) {
      if (this.#bytes <= MOST_BYTES) break
      this.#held.delete(term)
      this.#bytes -= bytesOf(postings)
    }
    return [...byTerm.values()]
  }
}
