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

/** A word of a text that gives one of the question's terms. */
interface Occurrence {
  term: number
  word: string
}

type Finder = (text: string) => Occurrence[]

const LOW_BITS = 511

/** Finds the terms that `weights` has. */
function finderOf(weights: Map<number, number>): Finder {
  // Most terms of a text are not asked for, which their low bits show sooner than the map.
  const mayBeAsked = new Uint8Array(LOW_BITS + 1)
  for (const term of weights.keys()) mayBeAsked[term & LOW_BITS] = 1
  return text => {
    const found: Occurrence[] = []
    const plain = normalize(text)
    scan(plain, (term, _, start, end) => {
      if (mayBeAsked[term & LOW_BITS] && weights.has(term)) found.push({ term, word: plain.slice(start, end) })
    })
    return found
  }
}

interface Sentence {
  start: number
  end: number
  found: Occurrence[]
}

/** Sums of the same weights in another order may differ by this much. */
const ROUNDING = 1e-9

/** The sentence from which a passage's length of text holds the greatest weight of terms. */
function bestStart(sentences: Sentence[], weights: Map<number, number>): number {
  const window: Sentence[] = []
  const counts = new Map<number, number>()
  let weight = 0
  function count({ found }: Sentence, change: 1 | -1): void {
    for (const { term } of found) {
      const before = counts.get(term) ?? 0
      counts.set(term, before + change)
      if (before === 0 || before + change === 0) weight += change * weights.get(term)!
    }
  }
  let best = { weight: 0, start: 0 }
  for (const sentence of sentences) {
    if (sentence.found.length === 0) continue
    window.push(sentence)
    count(sentence, 1)
    while (window.length > 1 && sentence.end - window[0]!.start > PASSAGE) count(window.shift()!, -1)
    if (weight > best.weight + ROUNDING) best = { weight, start: window[0]!.start }
  }
  return best.start
}

async function shownSentences(body: string, find: Finder, weights: Map<number, number>): Promise<Sentence[]> {
  if (body.length <= SHORT) return [{ start: 0, end: body.length, found: find(body) }]
  const sentences: Sentence[] = []
  let start = 0
  for (const text of body.match(SENTENCES)!) {
    sentences.push({ start, end: (start += text.length), found: find(text) })
    if (shouldYield()) await yieldToEventLoop()
  }
  const from = bestStart(sentences, weights)
  return sentences.filter(sentence => sentence.start >= from && sentence.end <= from + PASSAGE)
}

/** The sentences of `body` that hold the greatest weight of terms. */
export async function passageOf(title: string, body: string, weights: Map<number, number>): Promise<Passage> {
  const find = finderOf(weights)
  const sentences = await shownSentences(body, find, weights)
  const [start, end] = [sentences[0]?.start ?? 0, sentences.at(-1)?.end ?? 0]
  const byTerm = new Map<number, string>()
  for (const { term, word } of find(title)) byTerm.set(term, word)
  for (const { found } of sentences) for (const { term, word } of found) byTerm.set(term, word)
  const matched = [...new Set(byTerm.values())]
  return {
    text:
      body.length <= SHORT
        ? body
        : `${start > 0 ? '…' : ''}${body.slice(start, end).trim()}${end < body.length ? '…' : ''}`,
    // A lone character counts only where no word that holds it was found.
    matched: matched.filter(word => !matched.some(other => other.length > word.length && other.includes(word))),
  }
}
