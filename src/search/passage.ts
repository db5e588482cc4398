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

interface Sentence {
  start: number
  end: number
  terms: Map<number, string>
}

/** The sentence from which a passage's length of text holds the greatest weight of terms. */
function bestStart(sentences: Sentence[], weights: Map<number, number>): number {
  const window: Sentence[] = []
  let best = { weight: 0, start: 0 }
  for (const sentence of sentences) {
    if (sentence.terms.size === 0) continue
    window.push(sentence)
    while (window.length > 1 && sentence.end - window[0]!.start > PASSAGE) window.shift()
    const held = new Set<number>()
    for (const { terms } of window) for (const term of terms.keys()) held.add(term)
    let weight = 0
    for (const term of held) weight += weights.get(term)!
    if (weight > best.weight) best = { weight, start: window[0]!.start }
  }
  return best.start
}

async function shownSentences(body: string, weights: Map<number, number>): Promise<Sentence[]> {
  if (body.length <= SHORT) return [{ start: 0, end: body.length, terms: termsIn(body, weights) }]
  const sentences: Sentence[] = []
  let start = 0
  for (const text of body.match(SENTENCES)!) {
    sentences.push({ start, end: (start += text.length), terms: termsIn(text, weights) })
    if (shouldYield()) await yieldToEventLoop()
  }
  const from = bestStart(sentences, weights)
  return sentences.filter(sentence => sentence.start >= from && sentence.end <= from + PASSAGE)
}

/** The sentences of `body` that hold the greatest weight of terms. */
export async function passageOf(title: string, body: string, weights: Map<number, number>): Promise<Passage> {
  const sentences = await shownSentences(body, weights)
  const [start, end] = [sentences[0]?.start ?? 0, sentences.at(-1)?.end ?? 0]
  const byTerm = termsIn(title, weights)
  for (const { terms } of sentences) for (const [term, word] of terms) byTerm.set(term, word)
  const matched = [...byTerm.values()]
  return {
    text:
      body.length <= SHORT
        ? body
        : `${start > 0 ? '…' : ''}${body.slice(start, end).trim()}${end < body.length ? '…' : ''}`,
    // A lone character counts only where no word that holds it was found.
    matched: matched.filter(word => !matched.some(other => other.length > word.length && other.includes(word))),
  }
}
