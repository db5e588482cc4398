// From a question to the best texts.
import type { DateRange } from '../shared/date-phrases.ts'
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { answers, supportOf, type Support } from './confidence.ts'
import { evidenceOf, termsHeldBy, type HeldTerm } from './held-terms.ts'
import { bonusesFor, earned, ON_THE_DAY, type NamedDays } from './named-days.ts'
import { readUnfinished, type Question } from './question.ts'
import type { Ranker, Scores } from './rank.ts'
import { dayNumber } from './segment.ts'
import type { Titled } from './source.ts'

/** What to search for, and between which days. */
export interface Search extends DateRange {
  /** Wordings of one question, such as the user's and its translation. None if it only names days. */
  questions: Question[]
  /** A wording whose last word is still being typed. */
  unfinished?: string
  named?: NamedDays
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
/** A text of a named day answers the question if it holds this share of the rest. */
const COVER_ON_THE_DAY = 0.4
/** One word of any language gives no more evidence than this. */
const ONE_WORD = 1.1

function highest(score: Float32Array): number {
  let top = 0
  for (let doc = 0; doc < score.length; doc++) if (score[doc]! > top) top = score[doc]!
  return top
}

/** Each wording is scaled to its own best, so that the longer one does not drown the other. */
function merge(scores: Float32Array[], size: number): Float32Array {
  if (scores.length === 1) return scores[0]!
  const merged = new Float32Array(size)
  for (const score of scores) {
    const top = highest(score) || 1
    for (let doc = 0; doc < merged.length; doc++) merged[doc] = Math.sqrt(merged[doc]! ** 2 + (score[doc]! / top) ** 2)
  }
  return merged
}

/** Where `doc` belongs in `order`: after every higher score, and after the equal ones of the same or a later day. */
function placeIn(order: number[], doc: number, score: Float32Array, days: Uint32Array): number {
  let low = 0
  for (let high = order.length; low < high;) {
    const middle = (low + high) >> 1
    const other = order[middle]!
    if (score[other] === score[doc] ? days[other]! >= days[doc]! : score[other]! > score[doc]!) low = middle + 1
    else high = middle
  }
  return low
}

/** The best `limit` docs, the newer first among equals, and how many are hits at all. */
function best(
  score: Float32Array,
  days: Uint32Array,
  limit: number,
  floor: number,
): { order: number[]; total: number } {
  const order: number[] = []
  let total = 0
  // An equal score may still win by its day.
  let least = floor
  for (let doc = score.length - 1; doc >= 0; doc--) {
    total += Number(score[doc]! >= floor)
    if (score[doc]! < least) continue
    order.splice(placeIn(order, doc, score, days), 0, doc)
    if (order.length > limit) order.pop()
    if (order.length === limit) least = score[order[limit - 1]!]!
  }
  return { order, total }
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
  /** For its words alone, from 0 to 2. */
  score: number
  /** For its day. */
  bonus: number
  /** For each wording, the terms that it holds. */
  held: HeldTerm[][]
  passage?: number
}

/** Adds to the first texts' scores those of their best passages, as shares of the highest. */
function withPassages(ranker: Ranker, wordings: number, placed: Placed[]): Placed[] {
  const first = placed.slice(0, REORDERED)
  const passages = first.map(({ doc, held }) => held.map(terms => ranker.bestPassage(terms, doc)))
  const added = merge(
    Array.from({ length: wordings }, (_, wording) => new Float32Array(passages.map(all => all[wording]!.score))),
    first.length,
  )
  const top = highest(added) || 1
  const reordered = first.map(({ doc, score, bonus, held }, at) => ({
    doc,
    score: score + added[at]! / top,
    bonus,
    held,
    passage: wordings > 0 ? passages[at]!.reduce((a, b) => (b.score > a.score ? b : a)).passage : undefined,
  }))
  return [...reordered.toSorted((a, b) => b.score + b.bonus - (a.score + a.bonus)), ...placed.slice(REORDERED)]
}

/** The texts in their order, up to the limit or further. */
async function place(
  ranker: Ranker,
  scored: Scores[],
  request: Search,
): Promise<Pick<Matches<never>, 'total' | 'searched'> & { placed: Placed[] }> {
  const { named, only, limit } = request
  const bonuses = named && (await bonusesFor(ranker, named, scored.length > 0))
  const byWording = scored.map(scores => scores.score)
  const columns = bonuses ? [...byWording, bonuses] : byWording
  const searched = keepInRange(columns, ranker.days, request)
  if (only) keepOnly(columns, ranker, only)
  const score = merge(byWording, ranker.size)
  const top = highest(score) || 1
  if (bonuses && scored.length > 0) {
    // One word beside one day, as in "changes on 18 March", need not be the word that the day's texts use.
    const regardless = named.spans.every(([first, last]) => first === last) && scored[0]!.asked <= ONE_WORD
    for (let doc = 0; doc < ranker.size; doc++) bonuses[doc] = earned(bonuses[doc]!, score[doc]! / top, regardless)
  }
  const sum = bonuses?.map((bonus, doc) => score[doc]! + bonus * top) ?? score
  const { order, total } = best(sum, ranker.days, Math.max(limit, REORDERED), top * FLOOR)
  const held = scored.map(({ found }) => termsHeldBy(found, order, ranker.size))
  const placed = order.map((doc, at) => ({
    doc,
    score: score[doc]! / top,
    bonus: bonuses?.[doc] ?? 0,
    held: held.map(byDoc => byDoc[at]!),
  }))
  return { placed: withPassages(ranker, scored.length, placed), total, searched }
}

/** The texts that best match, loaded from their sources. */
export async function search<Item extends Titled>(ranker: Ranker<Item>, request: Search): Promise<Matches<Item>> {
  const { unfinished } = request
  const completed = unfinished ? readUnfinished(unfinished, letters => ranker.wordsStartingWith(letters)) : []
  const questions = [...request.questions, ...completed]
  const scored = await Promise.all(questions.map(question => ranker.score(question, request.skipCommon)))
  const { placed, total, searched } = await place(ranker, scored, request)
  const top = placed.slice(0, REORDERED).reduce((most, { score }) => Math.max(most, score), 0)

  const found: (Omit<Match<Item>, 'weak'> & { share: number; sure: boolean })[] = []
  for (const { doc, passage, score, bonus, held } of placed.slice(0, request.limit)) {
    const item = await ranker.load(doc)
    if (!item) continue
    const evidence = held.map(evidenceOf)
    const support: Support[] = []
    for (const [at, scores] of found.length < EXAMINED ? scored.entries() : [])
      support.push(await supportOf(ranker, scores, evidence[at]!, item.title ?? ''))
    const enough = bonus === ON_THE_DAY ? COVER_ON_THE_DAY : 0.99
    const sure =
      scored.length > 0 ? scored.some(({ asked }, at) => evidence[at]! > asked * enough) : bonus === placed[0]!.bonus
    found.push({ item, support, passage, share: score / top, sure })
    if (shouldYield()) await yieldToEventLoop()
  }
  const answered = found.some(match => match.support.some(answers))
  return {
    matches: found.map(({ share, sure, ...match }) => ({ ...match, weak: !sure && !(answered && share >= CONFIDENT) })),
    total,
    searched,
    weights: new Map(scored.flatMap(scores => [...scores.weights])),
  }
}
