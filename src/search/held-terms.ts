// Which of a question's terms each of a few texts holds.
import type { Holders } from './holders.ts'

/** A term of a question that some text holds. */
export interface FoundTerm {
  /** The term's rarity among pieces, which is more telling than among texts when those are few and long. */
  weight: number
  proof: number
  holders: Holders
}

/** A term that one text holds. `place` is that of the text among the term's holders. */
export interface HeldTerm {
  term: FoundTerm
  place: number
}

/** By doc, its place from 1 among those that are asked about. All 0 between calls. */
let placesOfDocs = new Int32Array()

/** For each of `docs`, which differ and are below `size`, those of `terms` that it holds. */
export function termsHeldBy(terms: FoundTerm[], docs: ArrayLike<number>, size: number): HeldTerm[][] {
  if (placesOfDocs.length < size) placesOfDocs = new Int32Array(size)
  const places = placesOfDocs
  const held: HeldTerm[][] = []
  for (let at = 0; at < docs.length; at++) places[docs[at]!] = held.push([])
  for (const term of terms) {
    const holders = term.holders.docs
    for (let place = 0; place < holders.length; place++)
      if (places[holders[place]!]! > 0) held[places[holders[place]!]! - 1]!.push({ term, place })
  }
  for (let at = 0; at < docs.length; at++) places[docs[at]!] = 0
  return held
}

/** How much of the question's evidence a text with these terms holds. */
export const evidenceOf = (held: HeldTerm[]): number => held.reduce((sum, { term }) => sum + term.proof, 0)
