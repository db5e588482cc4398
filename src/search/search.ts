// From a question to the best entries.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import type { Snapshot } from '../journal/cache.ts'
import type { Journal } from '../journal/journal.ts'
import type { Entry } from '../journal/types.ts'
import { answers, supportOf, type Support } from './confidence.ts'
import type { DateRange } from '../shared/date-phrases.ts'
import type { Question } from './question.ts'
import type { Ranker } from './rank.ts'
import { dateOfDayNumber, dayNumber } from './segment.ts'

export interface Index {
  journal: Journal
  snapshot: Snapshot
  ranker: Ranker
  /** For a search that nobody asked for, and every step waits for. */
  hasty?: boolean
}

export interface Match {
  entry: Entry
  weak: boolean
  /** For each wording of the question. Only the first few matches are examined. */
  support: Support[]
}

export interface Matches {
  matches: Match[]
  total: number
  searched: number
  weights: Map<number, number>
}

/** A question counts as answered if one of this many hits answers it. */
export const EXAMINED = 5
/** As shares of the best score: below the first an entry is no hit, and below the second it is a weak one. */
const FLOOR = 0.2
const CONFIDENT = 0.45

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

/** The best `wanted` places, the newer first among equals, and how many are hits at all. */
function best(score: Float32Array, wanted: number): { order: number[]; total: number } {
  const floor = Math.max(highest(score) * FLOOR, Number.MIN_VALUE)
  let order: number[] = []
  let [total, least] = [0, 0]
  const trim = (): number[] => order.toSorted((a, b) => score[b]! - score[a]! || b - a).slice(0, wanted)
  for (let doc = score.length - 1; doc >= 0; doc--) {
    if (score[doc]! < floor) continue
    total++
    if (score[doc]! <= least || order.push(doc) < 2 * wanted + 64) continue
    order = trim()
    least = score[order.at(-1)!]!
  }
  return { order: trim(), total }
}

/** `questions` are wordings of one question, such as the user's and its translation. */
export async function search(
  { journal, snapshot, ranker, hasty }: Index,
  questions: Question[],
  range: DateRange,
  wanted: number,
): Promise<Matches> {
  const from = range.since ? ranker.before(dayNumber(range.since)) : 0
  const to = range.until ? ranker.before(dayNumber(range.until) + 1) : ranker.size
  const scored = await Promise.all(questions.map(question => ranker.score(question, hasty)))
  const score = merge(scored.map(scores => scores.score.subarray(from, to)))
  const { order, total } = best(score, wanted)

  const found: (Match & { share: number; complete: boolean })[] = []
  for (const at of order) {
    const doc = from + at
    const { day, place } = ranker.whereIs(doc)
    const entry = journal.cache.entriesOn(dateOfDayNumber(day), snapshot.listing)[place]
    if (!entry || entry.forgotten) continue
    const support = found.length < EXAMINED ? scored.map(scores => supportOf(ranker, scores, doc, entry.title)) : []
    const complete = scored.some(scores => scores.evidence[doc]! > scores.asked * 0.99)
    found.push({ entry, support, weak: true, share: score[at]! / score[order[0]!]!, complete })
    if (shouldYield()) await yieldToEventLoop()
  }
  const answered = found.some(match => match.support.some(answers))
  return {
    matches: found.map(({ entry, support, share, complete }) => ({
      entry,
      support,
      weak: !complete && !(answered && share >= CONFIDENT),
    })),
    total,
    searched: to - from,
    weights: new Map(scored.flatMap(scores => [...scores.weights])),
  }
}
