// From a question to the best texts.
import type { DateRange } from '../shared/date-phrases.ts'
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { answers, supportOf, type Support } from './confidence.ts'
import type { Question } from './question.ts'
import type { Ranker, Scores } from './rank.ts'
import { dayNumber } from './segment.ts'
import type { Titled } from './source.ts'

/** What to search for, and between which days. */
export interface Search extends DateRange {
  /** Wordings of one question, such as the user's and its translation. */
  questions: Question[]
  limit: number
  /** Keeps the search to some texts, each named by the place of its index in the ranker and by its key. */
  only?: (index: number, key: string) => boolean
  /** Quicker and rougher, for a search that nobody asked for and that a step waits for. */
  skipCommon?: boolean
}

/** A text that was found. */
export interface Match<Item> {
  item: Item
  /** It shares words with the question, but may not answer it. */
  weak: boolean
  /** For each wording of the question. Only the first few matches are examined. */
  support: Support[]
  /** The place in `Text.passages` of the one that matches best. Absent if none holds a word of the question. */
  passage?: number
}

/** The outcome of a search. */
export interface Matches<Item> {
  /** Best first. */
  matches: Match<Item>[]
  /** How many texts match, beyond the limit too. */
  total: number
  /** How many texts lie in the range of days. */
  searched: number
  /** By term, for choosing a passage. */
  weights: Map<number, number>
}

/** A question counts as answered if one of this many hits answers it. */
export const EXAMINED = 5
/** As shares of the best score: below the first a text is no hit, and below the second it is a weak one. */
const FLOOR = 0.2
const CONFIDENT = 0.45
/** So many of the best texts are ordered again with their best passages. */
const REORDERED = 50

function highest(score: Float32Array): number {
  let top = 0
  for (let doc = 0; doc < score.length; doc++) if (score[doc]! > top) top = score[doc]!
  return top
}

/** Each wording is scaled to its own best, so that the longer one does not drown the other. */
function merge(scores: Float32Array[]): Float32Array {
  if (scores.length === 1) return scores[0]!
  const merged = new Float32Array(scores[0]!.length)
  for (const score of scores) {
    const top = highest(score) || 1
    for (let doc = 0; doc < merged.length; doc++) merged[doc] = Math.sqrt(merged[doc]! ** 2 + (score[doc]! / top) ** 2)
  }
  return merged
}

/** The best `limit` docs, the newer first among equals, and how many are hits at all. */
function best(score: Float32Array, days: Uint32Array, limit: number): { order: number[]; total: number } {
  const floor = Math.max(highest(score) * FLOOR, Number.MIN_VALUE)
  const compare = (a: number, b: number): number => score[b]! - score[a]! || days[b]! - days[a]! || b - a
  let order: number[] = []
  let total = 0
  let worstKept: number | undefined
  for (let doc = score.length - 1; doc >= 0; doc--) {
    if (score[doc]! < floor) continue
    total++
    if (worstKept !== undefined && compare(doc, worstKept) > 0) continue
    if (order.push(doc) < 2 * limit + 64) continue
    order = order.toSorted(compare).slice(0, limit)
    worstKept = order.at(-1)
  }
  return { order: order.toSorted(compare).slice(0, limit), total }
}

/** Sets the scores of the texts outside the range to 0, and counts those inside. */
function keepInRange(scores: Float32Array[], days: Uint32Array, { since, until }: DateRange): number {
  if (!since && !until) return days.length
  const [first, last] = [since ? dayNumber(since) : 1, until ? dayNumber(until) : Infinity]
  let inside = 0
  for (let doc = 0; doc < days.length; doc++) {
    if (days[doc]! >= first && days[doc]! <= last) inside++
    else for (const score of scores) score[doc] = 0
  }
  return inside
}

function keepOnly(scores: Float32Array[], ranker: Ranker, only: NonNullable<Search['only']>): void {
  for (let doc = 0; doc < ranker.size; doc++) {
    if (scores.some(score => score[doc]! > 0) && !only(...ranker.placeOf(doc)))
      for (const score of scores) score[doc] = 0
  }
}

interface Placed {
  doc: number
  score: number
  passage?: number
}

/** Adds to the first texts' scores those of their best passages, each as a share of the highest. */
function withPassages(ranker: Ranker, scored: Scores[], order: number[], score: Float32Array): Placed[] {
  const first = order.slice(0, REORDERED)
  const passages = scored.map(scores => first.map(doc => ranker.bestPassage(scores, doc)))
  const added = merge(passages.map(all => Float32Array.from(all, passage => passage.score)))
  const top = highest(added) || 1
  return order
    .map((doc, at) => ({
      doc,
      score: score[doc]! / score[order[0]!]! + (added[at] ?? 0) / top,
      passage: passages.map(all => all[at]).reduce((a, b) => (b && b.score > a!.score ? b : a))?.passage,
    }))
    .toSorted((a, b) => b.score - a.score)
}

/** The texts that best match, loaded from their sources. */
export async function search<Item extends Titled>(ranker: Ranker<Item>, request: Search): Promise<Matches<Item>> {
  const scored = await Promise.all(request.questions.map(question => ranker.score(question, request.skipCommon)))
  const byWording = scored.map(scores => scores.score)
  const searched = keepInRange(byWording, ranker.days, request)
  if (request.only) keepOnly(byWording, ranker, request.only)
  const score = merge(byWording)
  const { order, total } = best(score, ranker.days, Math.max(request.limit, REORDERED))
  const placed = withPassages(ranker, scored, order, score).slice(0, request.limit)

  const found: (Omit<Match<Item>, 'weak'> & { share: number; complete: boolean })[] = []
  for (const { doc, passage, score: own } of placed) {
    const item = await ranker.load(doc)
    if (!item) continue
    const support =
      found.length < EXAMINED ? scored.map(scores => supportOf(ranker, scores, doc, item.title ?? '')) : []
    const complete = scored.some(scores => scores.evidence[doc]! > scores.asked * 0.99)
    found.push({ item, support, passage, share: own / placed[0]!.score, complete })
    if (shouldYield()) await yieldToEventLoop()
  }
  const answered = found.some(match => match.support.some(answers))
  return {
    matches: found.map(({ share, complete, ...match }) => ({
      ...match,
      weak: !complete && !(answered && share >= CONFIDENT),
    })),
    total,
    searched,
    weights: new Map(scored.flatMap(scores => [...scores.weights])),
  }
}
