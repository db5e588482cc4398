// Finds the two neighbouring pieces of a text that hold most of a question, by BM25.
import { perMeanLength, saturated } from './bm25.ts'
import type { HeldTerm } from './held-terms.ts'
import { countInBody, countInTitle, pieceOf } from './postings.ts'
import type { Segment } from './segment.ts'

/** The best part of a text. The title counts as said in every part. */
export interface BestPassage {
  score: number
  /** Its place in `Text.passages`, unless only the title matches. */
  passage?: number
}

/** By piece, the weight of the terms that it holds; by pair, its score and its length as a multiple of the mean. */
const tallyFor = (pieces: number): Record<'alone' | 'scores' | 'relativeLengths', Float64Array> => ({
  alone: new Float64Array(pieces),
  scores: new Float64Array(pieces),
  relativeLengths: new Float64Array(pieces),
})

/** Reused, since a query examines dozens of texts. */
let tally = tallyFor(64)

/** For the text with this number in the segment, which holds the terms `held`. */
export function bestPassage(held: HeldTerm[], segment: Segment, text: number, meanLength: number): BestPassage {
  const { pieceEnds, pieceLengths, passages } = segment
  const first = text > 0 ? pieceEnds[text - 1]! : 0
  const size = pieceEnds[text]! - first
  // A pair is numbered by its first piece. A lone piece is a pair with nothing.
  const pairs = Math.max(1, size - 1)
  if (tally.alone.length <= size) tally = tallyFor(2 * size)
  const { alone, scores, relativeLengths } = tally
  for (let piece = 0; piece <= size; piece++) alone[piece] = scores[piece] = 0
  for (let pair = 0; pair < pairs; pair++)
    relativeLengths[pair] =
      (pieceLengths[first + pair]! + (size > 1 ? pieceLengths[first + pair + 1]! : 0)) / (2 * meanLength)
  let titleScore = 0
  for (const { term, place } of held) {
    const { weight, holders } = term
    const { postings, ends } = holders
    const start = place > 0 ? ends[place - 1]! : 0
    const end = ends[place]!
    const inTitle = countInTitle(postings[start]!) > 0
    if (inTitle) titleScore += weight
    for (let at = start; at < end; at++) {
      const piece = pieceOf(postings[at]!) - first
      const count = countInBody(postings[at]!)
      if (count > 0) alone[piece]! += weight
      if (inTitle) continue
      // A pair with the term in both pieces is scored at its first.
      if (piece > 0 && (at === start || pieceOf(postings[at - 1]!) !== first + piece - 1))
        scores[piece - 1]! += weight * saturated(perMeanLength(count, relativeLengths[piece - 1]!))
      if (piece === pairs) continue
      const inNext =
        at + 1 < end && pieceOf(postings[at + 1]!) === first + piece + 1 ? countInBody(postings[at + 1]!) : 0
      scores[piece]! += weight * saturated(perMeanLength(count + inNext, relativeLengths[piece]!))
    }
  }
  let best = 0
  for (let pair = 1; pair < pairs; pair++) if (scores[pair]! > scores[best]!) best = pair
  const piece = alone[best + 1]! > alone[best]! ? best + 1 : best
  return {
    score: titleScore + scores[best]!,
    passage: alone[piece]! > 0 ? passages[first + piece] : undefined,
  }
}
