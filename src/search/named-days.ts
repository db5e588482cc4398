// Puts first the texts of the days that a question names.
import type { Span } from '../shared/dates/spans.ts'
import { addDays } from '../shared/time.ts'
import { evidenceOf, termsHeldBy } from './held-terms.ts'
import type { Question } from './question.ts'
import type { Ranker } from './rank.ts'
import { dayNumber } from './segment.ts'

/** The days that a question names. */
export interface NamedDays {
  spans: Span[]
  /** Those of `spans` that mean their days in any year. */
  yearless: Span[]
  /** The words that named them, for finding the texts of other days that speak of them. */
  words: Question[]
}

/** Added to a text's score, which is at most 2. People write of a day in the week before and after it too. */
export const ON_THE_DAY = 3
const NEAR = 1
const NEAR_DAYS = 7
/** Below this share of the best score, a text counts as not matching the question. */
const MATCHING = 0.1
/** A text of the named days that holds nothing else of the question comes after the good matches of other days. */
const UNMATCHED = 0.9

function testFor([from, to]: Span, yearless: boolean, margin: number): (day: number) => boolean {
  const [first, last] = [dayNumber(addDays(from, -margin)), dayNumber(addDays(to, margin))]
  if (!yearless) return day => day >= first && day <= last
  // A day number's last four digits are its month and day.
  return day => day > 0 && (day + 10_000 - (first % 10_000)) % 10_000 <= last - first
}

/** Raises each doc's bonus to that of its day. Most docs have the day of the one before. */
function raiseByDay(bonuses: Float32Array, days: Uint32Array, bonusOf: (day: number) => number): void {
  for (let doc = 0, bonus = 0; doc < days.length; doc++) {
    if (doc === 0 || days[doc] !== days[doc - 1]) bonus = bonusOf(days[doc]!)
    if (bonus > bonuses[doc]!) bonuses[doc] = bonus
  }
}

/** By doc, what its day adds to its score. Without `around`, the days before and after add nothing. */
export async function bonusesFor(ranker: Ranker, named: NamedDays, around: boolean): Promise<Float32Array> {
  const bonuses = new Float32Array(ranker.size)
  for (const words of named.words) {
    const { found, asked } = await ranker.score(words)
    // A text with all the words has the most telling one too.
    const docs = found.toSorted((a, b) => b.proof - a.proof)[0]?.holders.docs ?? []
    for (const [at, held] of termsHeldBy(found, docs, ranker.size).entries())
      if (evidenceOf(held) > asked * 0.99) bonuses[docs[at]!] = NEAR
  }
  for (const span of named.spans) {
    const yearless = named.yearless.includes(span)
    const [isOn, isNear] = [testFor(span, yearless, 0), testFor(span, yearless, around ? NEAR_DAYS : 0)]
    raiseByDay(bonuses, ranker.days, day => (isOn(day) ? ON_THE_DAY : isNear(day) ? NEAR : 0))
  }
  return bonuses
}

/** What a bonus comes to for a text with this share of the best score. With `regardless`, it need not match. */
export const earned = (bonus: number, share: number, regardless: boolean): number =>
  share >= MATCHING || (regardless && bonus === ON_THE_DAY) ? bonus : bonus === ON_THE_DAY ? UNMATCHED : 0
