// BM25F over the segments of a journal.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { COUNT_BITS, IN_TITLE } from './postings.ts'
import type { Question } from './question.ts'
import { readPostings, type Segment } from './segment.ts'
import type { TermKind } from './terms.ts'

const SATURATION = 1.6
const LENGTH_SHARE = 0.6
const TITLE_WEIGHT = 5
/** Added for a term in the title, the more the shorter that is: saturation would otherwise hide it. */
const TITLE_BONUS = 0.3
const WEIGHTS: Record<TermKind, number> = { word: 1, part: 1, character: 1, pair: 0.6 }
export const PROOFS: Record<TermKind, number> = { word: 1, part: 1, character: 0.3, pair: 0.5 }
/** In a journal of three entries every word would look common, so evidence is judged as in one of this size. */
const SMALLEST_SAMPLE = 100
const COMMON = { share: 0.05, entries: 500 }

export interface Scores {
  /** By entry, counting through the segments. */
  score: Float32Array
  /** How much of the question's evidence the entry holds. */
  evidence: Float32Array
  /** The evidence of an entry that held every term. */
  asked: number
  /** Of the terms that some entry holds. */
  weights: Map<number, number>
  proofs: Map<number, number>
}

const idfOf = (holders: number, size: number): number => Math.log(1 + (size - holders + 0.5) / (holders + 0.5))

/** Each entry's length as a multiple of the mean. */
function relativeLengths(columns: Uint32Array[], size: number): Float32Array {
  const lengths = new Float32Array(size)
  let [at, total] = [0, 0]
  for (const column of columns) {
    lengths.set(column, at)
    at += column.length
  }
  for (let doc = 0; doc < size; doc++) total += lengths[doc]!
  for (let doc = 0; doc < size; doc++) lengths[doc]! *= size / (total || 1)
  return lengths
}

export class Ranker {
  readonly size: number
  #segments: Segment[]
  #titleLengths: Float32Array
  #bodyLengths: Float32Array
  /** How many entries hold each. */
  #common = new Map<number, number>()

  constructor(segments: Segment[]) {
    this.#segments = segments
    this.size = segments.reduce((sum, { days }) => sum + days.length, 0)
    this.#titleLengths = relativeLengths(
      segments.map(segment => segment.titleLengths),
      this.size,
    )
    this.#bodyLengths = relativeLengths(
      segments.map(segment => segment.bodyLengths),
      this.size,
    )
  }

  /** How many entries lie before the day with this number. Entries are in the order of their days. */
  before(day: number): number {
    let passed = 0
    for (const { days } of this.#segments) {
      if (days.at(-1)! >= day) return passed + days.findIndex(other => other >= day)
      passed += days.length
    }
    return passed
  }

  whereIs(doc: number): { day: number; place: number } {
    for (const { days, places } of this.#segments) {
      if (doc < days.length) return { day: days[doc]!, place: places[doc]! }
      doc -= days.length
    }
    throw new RangeError('no such entry')
  }

  /** What finding a term proves. */
  proofOf(term: number, kind: TermKind): number {
    return this.#proof(
      kind,
      this.#segments.reduce((sum, segment) => sum + readPostings(segment, [term])[0]!.length, 0),
    )
  }

  /** `hasty` skips the terms that earlier questions have shown to be common: they take most of the time and say least. */
  async score(question: Question, hasty = false): Promise<Scores> {
    const terms = [...question.keys()].filter(term => !hasty || !this.#common.has(term))
    const bySegment: Int32Array[][] = []
    for (const segment of this.#segments) {
      bySegment.push(readPostings(segment, terms))
      if (shouldYield()) await yieldToEventLoop()
    }
    const scores: Scores = {
      score: new Float32Array(this.size),
      evidence: new Float32Array(this.size),
      asked: 0,
      weights: new Map(),
      proofs: new Map(),
    }
    for (const [term, kind] of question) {
      if (this.#common.has(term)) scores.proofs.set(term, this.#proof(kind, this.#common.get(term)!))
    }
    for (const [index, term] of terms.entries()) {
      const kind = question.get(term)!
      const holders = bySegment.reduce((sum, postings) => sum + postings[index]!.length, 0)
      const [weight, proof] = [idfOf(holders, this.size) * WEIGHTS[kind], this.#proof(kind, holders)]
      scores.asked += proof
      if (holders === 0) continue
      if (holders > Math.max(COMMON.entries, COMMON.share * this.size)) this.#common.set(term, holders)
      scores.weights.set(term, weight)
      scores.proofs.set(term, proof)
      let base = 0
      for (const [at, postings] of bySegment.entries()) {
        this.#add(scores, postings[index]!, base, weight, proof)
        base += this.#segments[at]!.days.length
      }
      if (shouldYield()) await yieldToEventLoop()
    }
    return scores
  }

  /** From 0 to 1 at any size of journal. */
  #proof(kind: TermKind, holders: number): number {
    const size = Math.max(this.size, SMALLEST_SAMPLE)
    return (idfOf(holders, size) / Math.log(2 * size + 2)) * PROOFS[kind]
  }

  #add({ score, evidence }: Scores, postings: Int32Array, base: number, weight: number, proof: number): void {
    const [titleLengths, bodyLengths] = [this.#titleLengths, this.#bodyLengths]
    for (let at = 0; at < postings.length; at++) {
      const doc = base + (postings[at]! >> COUNT_BITS)
      const count = postings[at]! & ((1 << COUNT_BITS) - 1)
      let frequency = (count % IN_TITLE) / (1 - LENGTH_SHARE + LENGTH_SHARE * bodyLengths[doc]!)
      let bonus = 0
      if (count >= IN_TITLE) {
        frequency +=
          (TITLE_WEIGHT * Math.floor(count / IN_TITLE)) / (1 - LENGTH_SHARE + LENGTH_SHARE * titleLengths[doc]!)
        bonus = TITLE_BONUS / Math.sqrt(titleLengths[doc]!)
      }
      score[doc]! += weight * (frequency / (frequency + SATURATION) + bonus)
      evidence[doc]! += proof
    }
  }
}
