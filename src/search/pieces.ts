// Cuts a passage into pieces. Words that share a piece, or lie in two neighbouring ones, count as said together.
import { sliceWhole } from '../shared/text.ts'

const PIECE = 300
/** A piece may be this much longer, to end with its sentence or at least its word. */
const SLACK = 150
const ENDS = [/[\n。！？]|[.!?]\s/, /[\s，、；]/, /[^\w.:@+#-]/]

/** Pieces that add up to `text`, and at least one. */
export function* piecesOf(text: string): Generator<string> {
  let start = 0
  while (text.length - start > PIECE + SLACK) {
    const from = start + PIECE - SLACK
    const near = text.slice(from, start + PIECE + SLACK)
    let end = -1
    for (const pattern of ENDS) if (end < 0) end = near.search(pattern)
    const piece = sliceWhole(text, start, from + (end < 0 ? near.length : end + 1))
    yield piece
    start += piece.length
  }
  yield text.slice(start)
}
