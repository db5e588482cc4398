// Finds the two neighbouring pieces of a text that hold most of a question, by BM25.
import { perMeanLength, saturated } from './bm25.ts'
import type { HeldTerm } from './held-terms.ts'
import { COUNT_BITS, countInBody, countInTitle } from './postings.ts'
import type { Segment } from './segment.ts'

/** The best part of a text. The title counts as said in every part. */
export interface BestPassage {
  score: number
  /** Its place in `Text.passages`, unless only the title matches. */
  passage?: number
}

const tallyFor = (pieces: number): Record<'counts' | 'alone' | 'scores', Float64Array> => ({
  counts: new Float64Array(pieces),
  alone: new Float64Array(pieces),
  scores: new Float64Array(pieces),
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
  if (tally.counts.length <= size) tally = tallyFor(2 * size)
  const { counts, alone, scores } = tally
  for (let piece = 0; piece <= size; piece++) alone[piece] = scores[piece] = 0
  for (const { term, place } of held) {
    const { weight, holders } = term
    const { postings, ends } = holders
    const start = place > 0 ? ends[place - 1]! : 0
    const inTitle = countInTitle(postings[start]!) > 0
    for (let piece = 0; piece <= size; piece++) counts[piece] = 0
    for (let at = start; at < ends[place]!; at++) {
      const piece = (postings[at]! >> COUNT_BITS) - first
      if ((counts[piece] = countInBody(postings[at]!)) > 0) alone[piece]! += weight
    }
    for (let pair = 0; pair < pairs; pair++) {
      const count = counts[pair]! + counts[pair + 1]!
      if (count === 0 && !inTitle) continue
      const length = pieceLengths[first + pair]! + (size > 1 ? pieceLengths[first + pair + 1]! : 0)
      scores[pair]! += inTitle ? weight : weight * saturated(perMeanLength(count, length / (2 * meanLength)))
    }
  }
  let best = 0
  for (let pair = 1; pair < pairs; pair++) if (scores[pair]! > scores[best]!) best = pair
  const piece = alone[best + 1]! > alone[best]! ? best + 1 : best
  return {
    score: scores[best]!,
    passage: alone[piece]! > 0 ? passages[first + piece] : undefined,
  }
}
