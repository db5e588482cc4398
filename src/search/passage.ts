// The part of a text that best shows why it matched.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { normalize, scan } from './terms.ts'

/** A text up to this length comes whole. */
const SHORT = 400
const PASSAGE = 260
/** A sentence, or as much of a long one as ends at a space. */
const SENTENCES = /(?:[^\n。！？；.!?;]|[.!?;](?=\S)){1,110}(?:[\n。！？；.!?;]+|\w{1,30})?\s{0,20}|[^]/gu

/** What is shown of a hit. */
export interface Passage {
  text: string
  /** The words that matched, as the text spells them. */
  matched: string[]
}

function termsIn(text: string, weights: Map<number, number>): Map<number, string> {
  const found = new Map<number, string>()
  const plain = normalize(text)
  scan(plain, (term, _, start, end) => {
    if (weights.has(term)) found.set(term, plain.slice(start, end))
  })
  return found
}

/** The sentences of `body` that hold the greatest weight of terms. */
export async function passageOf(title: string, body: string, weights: Map<number, number>): Promise<Passage> {
  let text = body
  if (body.length > SHORT) {
    const window: { start: number; terms: number[] }[] = []
    let best = { weight: 0, start: 0 }
    for (const { 0: sentence, index } of body.matchAll(SENTENCES)) {
      const terms = [...termsIn(sentence, weights).keys()]
      if (terms.length > 0) {
        window.push({ start: index, terms })
        while (window.length > 1 && index + sentence.length - window[0]!.start > PASSAGE) window.shift()
        const weight = [...new Set(window.flatMap(part => part.terms))].reduce(
          (sum, term) => sum + weights.get(term)!,
          0,
        )
        if (weight > best.weight) best = { weight, start: window[0]!.start }
      }
      if (shouldYield()) await yieldToEventLoop()
    }
    let end = best.start
    for (const [sentence] of body.slice(best.start, best.start + 2 * PASSAGE).matchAll(SENTENCES)) {
      if (end + sentence.length > best.start + PASSAGE) break
      end += sentence.length
    }
    text = `${best.start > 0 ? '…' : ''}${body.slice(best.start, end).trim()}${end < body.length ? '…' : ''}`
  }
  const matched = [...termsIn(`${title}\n${text}`, weights).values()]
  // A lone character counts only where no word that holds it was found.
  return {
    text,
    matched: matched.filter(word => !matched.some(other => other.length > word.length && other.includes(word))),
  }
}
