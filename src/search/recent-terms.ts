// Keeps the holders of the terms that were asked for last. Questions share most of their words and characters, and
// reading those again from every segment would be half of a query's time.
import { shouldYield, yieldToEventLoop } from '../shared/event-loop.ts'
import { holdersOf, type Holders, type MeanLengths } from './holders.ts'
import { loadPostings, readPostings, type Segment } from './segment.ts'

const MOST_HOLDERS_BYTES = 32 << 20
/** About what the objects around a term's arrays take. */
const OVERHEAD_BYTES = 1000

/** After this many look-ups on disk more are likely to follow, so an index up to this size is read into memory. */
const LOADING = { afterLookUps: 8, mostBytes: 32 << 20 }

const bytesOf = ({ postings }: Holders): number => postings.buffer.byteLength + OVERHEAD_BYTES

/** Finds the holders of terms in some segments. */
export class RecentTerms {
  #segments: Segment[]
  #means: MeanLengths
  /** The latest last. */
  #held = new Map<number, Holders>()
  #bytes = 0
  #lookUps = 0

  constructor(segments: Segment[], means: MeanLengths) {
    this.#segments = segments
    this.#means = means
  }

  /** The holders of each of `terms`. */
  async holdersOf(terms: number[]): Promise<Holders[]> {
    const found = new Map(terms.map(term => [term, this.#held.get(term)]))
    const unread = terms.filter(term => !found.get(term))
    if (unread.length > 0 && ++this.#lookUps === LOADING.afterLookUps)
      void loadPostings(this.#segments, LOADING.mostBytes)
    const bySegment: Int32Array[][] = []
    for (const segment of unread.length > 0 ? this.#segments : []) {
      bySegment.push(readPostings(segment, unread))
      if (shouldYield()) await yieldToEventLoop()
    }
    for (const [at, term] of unread.entries()) {
      const postings = bySegment.map(lists => lists[at]!)
      found.set(term, holdersOf(postings, this.#segments, this.#means))
      if (shouldYield()) await yieldToEventLoop()
    }
    return terms.map(term => this.#keep(term, found.get(term)!))
  }

  #keep(term: number, holders: Holders): Holders {
    if (!this.#held.delete(term)) this.#bytes += bytesOf(holders)
    this.#held.set(term, holders)
    while (this.#bytes > MOST_HOLDERS_BYTES) {
      const [oldest, dropped] = this.#held.entries().next().value!
      this.#held.delete(oldest)
      this.#bytes -= bytesOf(dropped)
    }
    return holders
  }
}
