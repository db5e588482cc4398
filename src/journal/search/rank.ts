// BM25F over the segments of a journal.
import { breathe, winded } from '../../shared/pace.ts'
import { IN_TITLE } from './postings.ts'
import type { Question } from './question.ts'
import { findTerm, type Segment } from './segment.ts'
import type { TermKind } from './terms.ts'

const SATURATION = 1.6
const LENGTH_SHARE = 0.6
const TITLE_WEIGHT = 5
/** Added for a term in the title, the more the shorter that is: saturation would otherwise hide it. */
const TITLE_BONUS = 0.3
const WEIGHTS: Record<TermKind, number> = { word: 1, part: 1, character: 1, pair: 0.6 }
const PROOFS: Record<TermKind, number> = { word: 1, part: 1, character: 0.3, pair: 0.5 }
const MOST_TERMS = 256
/** In a journal of three entries every word would look common, so evidence is judged as in one of this size. */
const SMALLEST_SAMPLE = 100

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

export class Ranker {
  readonly size: number
  #segments: Segment[]
  #titleMean: number
  #bodyMean: number

  constructor(segments: Segment[]) {
    const total = (of: (segment: Segment) => number): number => segments.reduce((sum, segment) => sum + of(segment), 0)
    this.#segments = segments
    this.size = total(segment => segment.days.length)
    this.#titleMean = total(segment => segment.titleTotal) / this.size || 1
    this.#bodyMean = total(segment => segment.bodyTotal) / this.size || 1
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

  /** What finding a term proves, from 0 to 1 at any size of journal. */
  proofOf(term: number, kind: TermKind, holders = this.#holders(term)): number {
    const size = Math.max(this.size, SMALLEST_SAMPLE)
    return (idfOf(holders, size) / Math.log(2 * size + 2)) * PROOFS[kind]
  }

  async score(question: Question): Promise<Scores> {
    const scores: Scores = {
      score: new Float32Array(this.size),
      evidence: new Float32Array(this.size),
      asked: 0,
      weights: new Map(),
    }
    const held: { term: number; weight: number; proof: number }[] = []
    for (const [term, kind] of question) {
      const holders = this.#holders(term)
      const proof = this.proofOf(term, kind, holders)
      scores.asked += proof
      if (holders > 0) held.push({ term, weight: idfOf(holders, this.size) * WEIGHTS[kind], proof })
      if (winded()) await breathe()
    }
    for (const { term, weight, proof } of held.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_TERMS)) {
      scores.weights.set(term, weight)
      this.#add(scores, term, weight, proof)
      if (winded()) await breathe()
    }
    return scores
  }

  #holders(term: number): number {
    let holders = 0
    for (const segment of this.#segments) {
      const at = findTerm(segment, term)
      if (at >= 0) holders += segment.starts[at + 1]! - segment.starts[at]!
    }
    return holders
  }

  #add({ score, evidence }: Scores, term: number, weight: number, proof: number): void {
    const [perTitleTerm, perBodyTerm] = [1 / this.#titleMean, 1 / this.#bodyMean]
    let base = 0
    for (const segment of this.#segments) {
      const { starts, docs, counts, titleLengths, bodyLengths } = segment
      const found = findTerm(segment, term)
      for (let at = found < 0 ? 0 : starts[found]!, end = found < 0 ? 0 : starts[found + 1]!; at < end; at++) {
        const doc = docs[at]!
        const count = counts[at]!
        let frequency = (count % IN_TITLE) / (1 - LENGTH_SHARE + LENGTH_SHARE * bodyLengths[doc]! * perBodyTerm)
        let bonus = 0
        if (count >= IN_TITLE) {
          const length = titleLengths[doc]! * perTitleTerm
          frequency += (TITLE_WEIGHT * Math.floor(count / IN_TITLE)) / (1 - LENGTH_SHARE + LENGTH_SHARE * length)
          bonus = TITLE_BONUS / Math.sqrt(length)
        }
        score[base + doc]! += weight * (frequency / (frequency + SATURATION) + bonus)
        evidence[base + doc]! += proof
      }
      base += segment.days.length
    }
  }
}
