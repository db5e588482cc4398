// Which texts hold a term, and how much it says of each, by BM25F. This does not depend on the question.
import { perMeanLength, saturated } from './bm25.ts'
import { countInBody, countInTitle, pieceOf } from './postings.ts'
import type { Segment } from './segment.ts'

const TITLE_WEIGHT = 5
/** Added for a term in the title, since BM25's saturation would hide it. A shorter title gets more. */
const TITLE_BONUS = 0.3

/** How many terms a title, a body and a piece have on average. */
export interface MeanLengths {
  title: number
  body: number
  piece: number
}

/** The texts of some segments that hold one term. */
export interface Holders {
  docs: Int32Array
  /** For each of `docs`, what the term adds to its score at a weight of 1. */
  gains: Float32Array
  /** The postings of one text after another, and where each text's end. */
  postings: Int32Array
  ends: Int32Array
  /** How often the term occurs in all. */
  count: number
}

/** The holders of the term that has the postings `lists` in each of `segments`. */
export function holdersOf(lists: Int32Array[], segments: Segment[], means: MeanLengths): Holders {
  const length = lists.reduce((sum, list) => sum + list.length, 0)
  const memory = new ArrayBuffer(16 * length)
  const column = (at: number): Int32Array => new Int32Array(memory, 4 * length * at, length)
  const [docs, postings, ends] = [column(0), column(1), column(2)]
  const gains = new Float32Array(memory, 12 * length)
  let found = 0
  let count = 0
  for (let place = 0, base = 0; place < segments.length; base += segments[place++]!.size) {
    const { texts, titleLengths, bodyLengths } = segments[place]!
    const list = lists[place]!
    const start = found > 0 ? ends[found - 1]! : 0
    postings.set(list, start)
    for (let at = 0; at < list.length;) {
      const piece = pieceOf(list[at]!)
      const text = texts[piece]!
      const inTitle = countInTitle(list[at]!)
      // A text's opening says what it is about, so it counts twice.
      const inOpening = piece === 0 || texts[piece - 1] !== text ? countInBody(list[at]!) : 0
      let inBody = 0
      do inBody += countInBody(list[at++]!)
      while (at < list.length && texts[pieceOf(list[at]!)] === text)
      let frequency = perMeanLength(inOpening + inBody, bodyLengths[text]! / means.body)
      let bonus = 0
      if (inTitle > 0) {
        frequency += perMeanLength(TITLE_WEIGHT * inTitle, titleLengths[text]! / means.title)
        bonus = TITLE_BONUS / Math.sqrt(titleLengths[text]! / means.title)
      }
      count += inTitle + inBody
      docs[found] = base + text
      ends[found] = start + at
      gains[found++] = saturated(frequency) + bonus
    }
  }
  return { docs: docs.subarray(0, found), gains, postings, ends, count }
}
