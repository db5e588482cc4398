// BM25F over the segments of one or more indexes.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { bestPassage, type BestPassage, type FoundTerm } from './best-passage.ts'
import { idfOf, perMeanLength, saturated } from './bm25.ts'
import type { Index } from './index-cache.ts'
import { COUNT_BITS, countInBody, countInTitle } from './postings.ts'
import type { Question } from './question.ts'
import { RecentPostings } from './recent-postings.ts'
import { keyAt, wordsStartingWith, readPostings, type Segment } from './segment.ts'
import type { TermKind } from './terms.ts'

const TITLE_WEIGHT = 5
/** Added for a term in the title, since BM25's saturation would hide it. A shorter title gets more. */
const TITLE_BONUS = 0.3
const WEIGHTS: Record<TermKind, number> = { word: 1, part: 1, character: 0.6, pair: 0.6 }
/** Topic words repeat within a text, and incidental ones do not. A term's mean count per text is capped at this. */
const MOST_REPEATS = 3
/** The most evidence that one term of each kind can give. */
export const PROOFS: Record<TermKind, number> = { word: 1, part: 1, character: 0.3, pair: 0.5 }
/** Among three texts every word would look common, so evidence is judged as among at least this many. */
const SMALLEST_SAMPLE = 100
/** A term is common when more than this share of the texts, and this many, hold it. */
const COMMON = { share: 0.05, texts: 500 }

/** A score orders texts. Evidence, the sum of what each term found proves, says whether a text answers at all. */
export interface Scores {
  /** By doc. */
  score: Float32Array
  /** How much of the question's evidence the text holds. */
  evidence: Float32Array
  /** The evidence of a text that held every term. */
  asked: number
  /** By term, for those that some text holds. */
  weights: Map<number, number>
  proofs: Map<number, number>
  found: FoundTerm[]
}

function sumOf(column: Uint32Array): number {
  let total = 0
  for (let doc = 0; doc < column.length; doc++) total += column[doc]!
  return total
}

/** Scores the texts of any number of indexes by the same term statistics. A `doc` numbers a text among them all. */
export class Ranker<Item = unknown> {
  readonly size: number
  /** By doc: its day number, or 0. */
  readonly days: Uint32Array
  #indexes: Index<Item>[]
  #segments: Segment[]
  #postings: RecentPostings
  #pieces: number
  #meanLengths: { title: number; body: number; piece: number }
  /** For the common terms that questions have had so far, how many texts hold each. */
  #common = new Map<number, number>()

  constructor(indexes: Index<Item>[]) {
    this.#indexes = indexes
    this.#segments = indexes.flatMap(index => index.segments)
    this.#postings = new RecentPostings(this.#segments)
    const total = (of: (segment: Segment) => number): number => this.#segments.reduce((sum, one) => sum + of(one), 0)
    this.size = total(({ size }) => size)
    this.#pieces = total(({ texts }) => texts.length)
    const [title, body] = [total(one => sumOf(one.titleLengths)), total(one => sumOf(one.bodyLengths))]
    this.#meanLengths = { title: title / this.size || 1, body: body / this.size || 1, piece: body / this.#pieces || 1 }
    this.days = new Uint32Array(this.size)
    let at = 0
    for (const { days, size } of this.#segments) {
      this.days.set(days, at)
      at += size
    }
  }

  /** Whether a segment's file was found damaged or gone, so that the indexes must be loaded again. */
  get lost(): boolean {
    return this.#segments.some(segment => segment.tail.lost)
  }

  /** The words of all texts that start with `letters`, each once, the shortest first. */
  wordsStartingWith(letters: string): string[] {
    const words = new Set(this.#segments.flatMap(segment => wordsStartingWith(segment, letters)))
    return [...words].toSorted((a, b) => a.length - b.length)
  }

  /** The place of the text's index among all, and the text's key in it. */
  placeOf(doc: number): [index: number, key: string] {
    for (const [index, { segments }] of this.#indexes.entries()) {
      for (const segment of segments) {
        if (doc < segment.size) return [index, keyAt(segment, doc)]
        doc -= segment.size
      }
    }
    throw new RangeError('no such text')
  }

  /** Asks the text's source for it. */
  async load(doc: number): Promise<Item | undefined> {
    const [index, key] = this.placeOf(doc)
    return this.#indexes[index]!.source.load(key)
  }

  /** What finding a term proves. */
  proofOf(term: number, kind: TermKind): number {
    return this.#proof(
      kind,
      this.#segments.reduce((sum, segment) => sum + readPostings(segment, [term])[0]!.holders, 0),
    )
  }

  /** `skipCommon` leaves out the terms that earlier questions showed to be common, which cost most and say least. */
  async score(question: Question, skipCommon = false): Promise<Scores> {
    const terms = [...question.keys()].filter(term => !skipCommon || !this.#common.has(term))
    const byTerm = await this.#postings.of(terms)
    const scores: Scores = {
      score: new Float32Array(this.size),
      evidence: new Float32Array(this.size),
      asked: 0,
      weights: new Map(),
      proofs: new Map(),
      found: [],
    }
    for (const [term, kind] of question) {
      if (this.#common.has(term)) scores.proofs.set(term, this.#proof(kind, this.#common.get(term)!))
    }
    for (const [index, term] of terms.entries()) {
      const kind = question.get(term)!
      const postings = byTerm[index]!
      let [holders, pieces, count] = [0, 0, 0]
      for (const some of postings) {
        holders += some.holders
        pieces += some.list.length
        count += some.count
      }
      const emphasis = WEIGHTS[kind] * Math.sqrt(Math.min(MOST_REPEATS, (count + 1) / (holders + 1)))
      const [weight, proof] = [idfOf(holders, this.size) * emphasis, this.#proof(kind, holders)]
      scores.asked += proof
      if (holders === 0) continue
      if (holders > Math.max(COMMON.texts, COMMON.share * this.size)) this.#common.set(term, holders)
      scores.weights.set(term, weight)
      scores.proofs.set(term, proof)
      scores.found.push({
        weight: idfOf(pieces, this.#pieces) * emphasis,
        proof,
        postings: postings.map(({ list }) => list),
      })
      let base = 0
      for (const [at, { list }] of postings.entries()) {
        this.#add(scores, list, this.#segments[at]!, base, weight, proof)
        base += this.#segments[at]!.size
      }
      if (shouldYield()) await yieldToEventLoop()
    }
    return scores
  }

  /** The part of a text that holds most of the question behind `scores`. */
  bestPassage(scores: Scores, doc: number): BestPassage {
    let at = 0
    while (doc >= this.#segments[at]!.size) doc -= this.#segments[at++]!.size
    return bestPassage(scores.found, this.#segments[at]!, at, doc, this.#meanLengths.piece)
  }

  /** From 0 to 1, however many texts there are. */
  #proof(kind: TermKind, holders: number): number {
    const size = Math.max(this.size, SMALLEST_SAMPLE)
    return (idfOf(holders, size) / Math.log(2 * size + 2)) * PROOFS[kind]
  }

  #add(
    { score, evidence }: Scores,
    postings: Int32Array,
    { texts, titleLengths, bodyLengths }: Segment,
    base: number,
    weight: number,
    proof: number,
  ): void {
    const perTitle = 1 / this.#meanLengths.title
    const perBody = 1 / this.#meanLengths.body
    for (let at = 0; at < postings.length;) {
      const piece = postings[at]! >> COUNT_BITS
      const text = texts[piece]!
      const doc = base + text
      const inTitle = countInTitle(postings[at]!)
      // A text's opening says what it is about, so it counts twice.
      let inBody = piece === 0 || texts[piece - 1] !== text ? countInBody(postings[at]!) : 0
      do inBody += countInBody(postings[at++]!)
      while (at < postings.length && texts[postings[at]! >> COUNT_BITS] === text)
      let frequency = perMeanLength(inBody, bodyLengths[text]! * perBody)
      let bonus = 0
      if (inTitle > 0) {
        frequency += perMeanLength(TITLE_WEIGHT * inTitle, titleLengths[text]! * perTitle)
        bonus = TITLE_BONUS / Math.sqrt(titleLengths[text]! * perTitle)
      }
      score[doc]! += weight * (saturated(frequency) + bonus)
      evidence[doc]! += proof
    }
  }
}
