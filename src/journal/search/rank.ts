// BM25F over the segments of a journal.
import { breathe, winded } from '../../shared/pace.ts'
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
const PROOFS: Record<TermKind, number> = { word: 1, part: 1, character: 0.3, pair: 0.5 }
/** In a journal of three entries every word would look common, so evidence is judged as in one of this size. */
const SMALLEST_SAMPLE = 100
/** Enough to tell a common word from a rare one. */
const SAMPLED_SEGMENTS = 4

export interface Scores {
  /** By entry, counting through the segments. */
  score: Float32Array
  /** How much of the question's evidence the entry holds. */
  evidence: Float32Array
  /** The evidence of an entry that held every term. */
  asked: number
  weights: Map<number, number>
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

  /** What finding each term would prove, judged from a sample of the journal. The terms are known to occur. */
  proofsOf(question: Question): number[] {
    const step = Math.ceil(this.#segments.length / SAMPLED_SEGMENTS)
    const [terms, holders] = [[...question.keys()], new Uint32Array(question.size)]
    let sampled = 0
    for (const segment of this.#segments.filter((_, at) => at % step === 0)) {
      readPostings(segment, terms, index => holders[index]!++)
      sampled += segment.days.length
    }
    return [...question.values()].map((kind, index) =>
      this.#proof(kind, Math.max(1, (holders[index]! * this.size) / (sampled || 1))),
    )
  }

  async score(question: Question): Promise<Scores> {
    const terms = [...question.keys()]
    const postings = terms.map((): number[] => [])
    let base = 0
    const found = (index: number, posting: number): number => postings[index]!.push(base + posting)
    for (const segment of this.#segments) {
      readPostings(segment, terms, found)
      base += segment.days.length << COUNT_BITS
      if (winded()) await breathe()
    }

    const scores: Scores = {
      score: new Float32Array(this.size),
      evidence: new Float32Array(this.size),
      asked: 0,
      weights: new Map(),
    }
    for (const [index, [term, kind]] of [...question].entries()) {
      const holders = postings[index]!.length
      const [weight, proof] = [idfOf(holders, this.size) * WEIGHTS[kind], this.#proof(kind, holders)]
      scores.asked += proof
      if (holders > 0) scores.weights.set(term, weight)
      this.#add(scores, postings[index]!, weight, proof)
      if (winded()) await breathe()
    }
    return scores
  }

  /** From 0 to 1 at any size of journal. */
  #proof(kind: TermKind, holders: number): number {
    const size = Math.max(this.size, SMALLEST_SAMPLE)
    return (idfOf(holders, size) / Math.log(2 * size + 2)) * PROOFS[kind]
  }

  #add({ score, evidence }: Scores, postings: number[], weight: number, proof: number): void {
    const [titleLengths, bodyLengths] = [this.#titleLengths, this.#bodyLengths]
    for (let at = 0; at < postings.length; at++) {
      const doc = postings[at]! >> COUNT_BITS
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
