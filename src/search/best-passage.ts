// Finds the two neighbouring pieces of a text that hold most of a question, by BM25.
import { perMeanLength, saturated } from './bm25.ts'
import { COUNT_BITS, countInBody, countInTitle } from './postings.ts'
import type { Segment } from './segment.ts'

/** A term of a question that some text holds. */
export interface FoundTerm {
  /** The term's rarity among pieces, which is more telling than among texts when those are few and long. */
  weight: number
  proof: number
  /** By segment. */
  postings: Int32Array[]
}

/** The best part of a text. The title counts as said in every part. */
export interface BestPassage {
  score: number
  /** How much of the question's evidence it holds. */
  evidence: number
  /** Its place in `Text.passages`, unless only the title matches. */
  passage?: number
}

/** The place of the first posting of `piece` or of a later one. */
function seek(postings: Int32Array, piece: number): number {
  let low = 0
  for (let high = postings.length; low < high;) {
    const middle = (low + high) >> 1
    if (postings[middle]! >> COUNT_BITS < piece) low = middle + 1
    else high = middle
  }
  return low
}

const tallyFor = (pieces: number): Record<'counts' | 'alone' | 'scores' | 'evidence', Float64Array> => ({
  counts: new Float64Array(pieces),
  alone: new Float64Array(pieces),
  scores: new Float64Array(pieces),
  evidence: new Float64Array(pieces),
})

/** Reused, since a query examines dozens of texts. */
let tally = tallyFor(64)

/** For the text with this number in the segment at `place`. */
export function bestPassage(
  terms: FoundTerm[],
  segment: Segment,
  place: number,
  text: number,
  meanLength: number,
): BestPassage {
  const { pieceEnds, pieceLengths, passages } = segment
  const first = pieceEnds[text - 1] ?? 0
  const size = pieceEnds[text]! - first
  // A pair is numbered by its first piece. A lone piece is a pair with nothing.
  const pairs = Math.max(1, size - 1)
  if (tally.counts.length <= size) tally = tallyFor(2 * size)
  const { counts, alone, scores, evidence } = tally
  for (let piece = 0; piece <= size; piece++) alone[piece] = scores[piece] = evidence[piece] = 0
  for (const { weight, proof, postings: bySegment } of terms) {
    const postings = bySegment[place]!
    let at = seek(postings, first)
    if (at === postings.length || postings[at]! >> COUNT_BITS >= first + size) continue
    const inTitle = countInTitle(postings[at]!) > 0
    for (let piece = 0; piece <= size; piece++) counts[piece] = 0
    for (; at < postings.length && postings[at]! >> COUNT_BITS < first + size; at++) {
      const piece = (postings[at]! >> COUNT_BITS) - first
      if ((counts[piece] = countInBody(postings[at]!)) > 0) alone[piece]! += weight
    }
    for (let pair = 0; pair < pairs; pair++) {
      const count = counts[pair]! + counts[pair + 1]!
      if (count === 0 && !inTitle) continue
      const length = pieceLengths[first + pair]! + (size > 1 ? pieceLengths[first + pair + 1]! : 0)
      scores[pair]! += inTitle ? weight : weight * saturated(perMeanLength(count, length / (2 * meanLength)))
      evidence[pair]! += proof
    }
  }
  let best = 0
  for (let pair = 1; pair < pairs; pair++) if (scores[pair]! > scores[best]!) best = pair
  const piece = alone[best + 1]! > alone[best]! ? best + 1 : best
  return {
    score: scores[best]!,
    evidence: evidence[best]!,
    passage: alone[piece]! > 0 ? passages[first + piece] : undefined,
  }
}
