// Finds the current entry that a new one may outdate. It compares titles, so that a write needs no search index.
import type { Entry } from '../journal/types.ts'
import { readQuestion } from '../search/question.ts'
import { normalize, scanWords } from '../search/terms.ts'
import { everydayTerms } from './everyday.ts'
import type { Scope } from './scopes.ts'

/** The share of their words that two titles must have in common. */
const SIMILAR = 0.62
const EVERYDAY_WEIGHT = 0.4
/** More similar titles than this are a series, such as "Weekly meeting", and outdate nothing. */
const MOST_SIMILAR = 3
const MOST_DAYS = 8
const MOST_WORDS = 24
/** The letters by which a word is found in any of its forms. */
const STEM = 4

/** By term, the text of a title's words and pairs of Han characters. Numbers are left out: they are what changes. */
function wordsOf(title: string): Map<number, string> {
  // The unit of `120ms` stays, and so does the name `s3`.
  const text = normalize(title.slice(0, 200)).replace(/(?<![\p{sc=Latin}\d])\d+/gu, ' ')
  const [kept, words] = [readQuestion(text), new Map<number, string>()]
  scanWords(text, (term, kind, start, end) => {
    if ((kind === 'word' || kind === 'pair') && kept.has(term)) words.set(term, text.slice(start, end))
  })
  return words
}

/** From 0 to 1. Everyday words alone make no two titles similar. */
function similarity(own: Map<number, string>, other: Map<number, string>): number {
  const shared = [...own.keys()].filter(term => other.has(term))
  if (shared.length === 0) return 0
  const everyday = everydayTerms([...own.values(), ...other.values()].join(' '))
  if (shared.every(term => everyday.has(term))) return 0
  const weightOf = (terms: number[]): number =>
    terms.reduce((sum, term) => sum + (everyday.has(term) ? EVERYDAY_WEIGHT : 1), 0)
  return (2 * weightOf(shared)) / weightOf([...own.keys(), ...other.keys()])
}

/** The days with the titles that hold most of `words`, the newer first among equals. */
function likelyDays({ snapshot: { catalog, titleListFormat } }: Scope, words: string[]): string[] {
  const stems = [...new Set(words.map(word => word.slice(0, STEM).toLowerCase()))].slice(0, MOST_WORDS)
  const anyStem = new RegExp(stems.join('|'), 'gi')
  // The title list has a row for each entry that the catalog counts, newest first.
  const rows = catalog.titleList(titleListFormat).toString().split('\n- [')
  const found: { date: string; held: number }[] = []
  let row = 1
  for (const [date, count] of catalog.counts.toReversed()) {
    for (const end = row + count; row < end; row++) {
      const hits = rows[row]?.match(anyStem)
      if (hits && hits.length >= stems.length / 3) found.push({ date, held: new Set(hits).size })
    }
  }
  return [...new Set(found.toSorted((a, b) => b.held - a.held).map(({ date }) => date))].slice(0, MOST_DAYS)
}

/** The current entry whose title says much the same as that of the stored `entry`, numbers aside. */
export async function similarEntry(scope: Scope, entry: Entry): Promise<Entry | undefined> {
  const { journal, snapshot } = scope
  const own = wordsOf(entry.title)
  if (own.size === 0 || snapshot.catalog.total < 2) return undefined
  const similar = likelyDays(scope, [...own.values()])
    .flatMap(date => journal.cache.entriesOn(date, snapshot.listing).toReversed())
    .filter(({ id, forgotten }) => id !== entry.id && !forgotten && !snapshot.catalog.corrections.replacedBy.has(id))
    .map(other => ({ other, share: similarity(own, wordsOf(other.title)) }))
    .filter(({ share }) => share >= SIMILAR)
  return similar.length > MOST_SIMILAR ? undefined : similar.toSorted((a, b) => b.share - a.share)[0]?.other
}
