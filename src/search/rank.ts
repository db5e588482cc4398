// Scores the texts of one or more indexes for a question.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { bestPassage, type BestPassage } from './best-passage.ts'
import { idfOf } from './bm25.ts'
import type { FoundTerm, HeldTerm } from './held-terms.ts'
import type { Holders, MeanLengths } from './holders.ts'
import type { Index } from './index-cache.ts'
import type { Question } from './question.ts'
import { RecentTerms } from './recent-terms.ts'
import { keyAt, wordsStartingWith, type Segment } from './segment.ts'
import type { TermKind } from './terms.ts'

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
  /** The evidence of a text that held every term. */
  asked: number
  /** By term, for those that were looked for and that some text holds. */
  weights: Map<number, number>
  foundProofs: Map<number, number>
  /** `foundProofs`, and those of the common terms that were skipped. */
  proofs: Map<number, number>
  found: FoundTerm[]
}

function sumOf(column: Uint32Array): number {
  let total = 0
  for (let doc = 0; doc < column.length; doc++) total += column[doc]!
  return total
}

function addGains(score: Float32Array, { docs, gains }: Holders, weight: number): void {
  for (let at = 0; at < docs.length; at++) score[docs[at]!]! += weight * gains[at]!
}

/** Scores the texts of any number of indexes by the same term statistics. A `doc` numbers a text among them all. */
export class Ranker<Item = unknown> {
  readonly size: number
  /** By doc: its day number, or 0. */
  readonly days: Uint32Array
  #indexes: Index<Item>[]
  #segments: Segment[]
  #terms: RecentTerms
  #pieces: number
  #meanLengths: MeanLengths
  /** For the common terms that questions have had so far, how many texts hold each. */
  #common = new Map<number, number>()

  constructor(indexes: Index<Item>[]) {
    this.#indexes = indexes
    this.#segments = indexes.flatMap(index => index.segments)
    const total = (of: (segment: Segment) => number): number => this.#segments.reduce((sum, one) => sum + of(one), 0)
    this.size = total(({ size }) => size)
    this.#pieces = total(({ texts }) => texts.length)
    const [title, body] = [total(one => sumOf(one.titleLengths)), total(one => sumOf(one.bodyLengths))]
    this.#meanLengths = { title: title / this.size || 1, body: body / this.size || 1, piece: body / this.#pieces || 1 }
    this.#terms = new RecentTerms(this.#segments, this.#meanLengths)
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

  /** What finding each of the question's terms proves. */
  async proofsOf(question: Question): Promise<number[]> {
    const holders = await this.#terms.holdersOf([...question.keys()])
    return [...question.values()].map((kind, at) => this.#proof(kind, holders[at]!.docs.length))
  }

  /** `skipCommon` leaves out the terms that earlier questions showed to be common, which cost most and say least. */
  async score(question: Question, skipCommon = false): Promise<Scores> {
    const terms = [...question.keys()].filter(term => !skipCommon || !this.#common.has(term))
    const byTerm = await this.#terms.holdersOf(terms)
    const scores: Scores = {
      score: new Float32Array(this.size),
      asked: 0,
      weights: new Map(),
      foundProofs: new Map(),
      proofs: new Map(),
      found: [],
    }
    for (const [term, kind] of question) {
      if (this.#common.has(term)) scores.proofs.set(term, this.#proof(kind, this.#common.get(term)!))
    }
    for (const [index, term] of terms.entries()) {
      const kind = question.get(term)!
      const holders = byTerm[index]!
      const texts = holders.docs.length
      const emphasis = WEIGHTS[kind] * Math.sqrt(Math.min(MOST_REPEATS, (holders.count + 1) / (texts + 1)))
      const [weight, proof] = [idfOf(texts, this.size) * emphasis, this.#proof(kind, texts)]
      scores.asked += proof
      if (texts === 0) continue
      if (texts > Math.max(COMMON.texts, COMMON.share * this.size)) this.#common.set(term, texts)
      scores.weights.set(term, weight)
      scores.foundProofs.set(term, proof)
      scores.proofs.set(term, proof)
      scores.found.push({ weight: idfOf(holders.postings.length, this.#pieces) * emphasis, proof, holders })
      addGains(scores.score, holders, weight)
      if (shouldYield()) await yieldToEventLoop()
    }
    return scores
  }

  /** The part of a text that holds most of `held`, which are its terms. */
  bestPassage(held: HeldTerm[], doc: number): BestPassage {
    let at = 0
    while (doc >= this.#segments[at]!.size) doc -= this.#segments[at++]!.size
    return bestPassage(held, this.#segments[at]!, doc, this.#meanLengths.piece)
  }

  /** From 0 to 1, however many texts there are. */
  #proof(kind: TermKind, holders: number): number {
    const size = Math.max(this.size, SMALLEST_SAMPLE)
    return (idfOf(holders, size) / Math.log(2 * size + 2)) * PROOFS[kind]
  }
}
