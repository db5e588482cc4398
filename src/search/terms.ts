// Turns text into terms, each a 32-bit hash. Chinese, Japanese and Korean give characters and pairs; other scripts, stems.
import { stemmer } from 'stemmer'
import { simplifiedCode } from '../shared/chinese.ts'
import { literalsIn } from './literals.ts'

/** A `pair` repeats text that other terms cover, so it weighs less and adds nothing to a text's length. */
export type TermKind = 'word' | 'part' | 'character' | 'pair'
/** `start` and `end` are places in the text that was scanned. */
export type Emit = (term: number, kind: TermKind, start: number, end: number) => void

const [UNKNOWN, GAP, LETTER, IDEOGRAPH] = [0, 1, 2, 3]
const classes = new Uint8Array(0x10000)
// Patterns of Unicode properties are slow to compile, so the usual characters are set beforehand: ASCII, the
// punctuation of English and Chinese, and the main block of Han.
classes.fill(GAP, 0, 0x80).fill(GAP, 0x2010, 0x2030).fill(GAP, 0x3001, 0x3004).fill(GAP, 0x3008, 0x3012)
classes.fill(LETTER, 0x30, 0x3a).fill(LETTER, 0x41, 0x5b).fill(LETTER, 0x61, 0x7b).fill(IDEOGRAPH, 0x4e00, 0xa000)

function classOf(code: number): number {
  if (code > 0xffff) return IDEOGRAPH
  if (classes[code] === UNKNOWN) {
    const character = String.fromCharCode(code)
    const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{Emoji_Presentation}ー]/u.test(
      character,
    )
    classes[code] = unspaced ? IDEOGRAPH : /[\p{L}\p{N}\p{M}]/u.test(character) ? LETTER : GAP
  }
  return classes[code]!
}

function mix(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, 0x85ebca6b)
  return mixed ^ (mixed >>> 15)
}

function hashOf(text: string, seed = 0x2545f491): number {
  let hash = seed
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at))
  return hash
}

const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ł: 'l', ı: 'i' }

/** Lower case, without accents. */
function fold(word: string): string {
  const lower = word.toLowerCase()
  if (/^[a-z\d]*$/.test(lower)) return lower
  return lower
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøđłı]/g, letter => PLAIN_LETTERS[letter]!)
}

const LONGEST_WORD = 64

/** The first pattern is the second for ASCII, which compiles far quicker. */
const partsOf = (word: string): string[] =>
  word.match(
    /^\w+$/.test(word)
      ? /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g
      : /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\d]+|\d+/gu,
  ) ?? []

/** The forms that a stemmer cannot trace. Questions say "did we choose" where entries say "chose". */
const IRREGULAR = new Map(
  `begin began begun,break broke broken,bring brought,build built,buy bought,catch caught,choose chose chosen,come came,\
draw drew drawn,drive drove driven,eat ate eaten,fall fell fallen,feel felt,find found,forget forgot forgotten,freeze froze frozen,\
get got gotten,give gave given,go went gone goes,grow grew grown,hang hung,hear heard,hide hid hidden,hold held,keep kept,\
know knew known,lose lost,make made,mean meant,meet met,pay paid,run ran,say said,see saw seen,sell sold,send sent,\
speak spoke spoken,spend spent,take took taken,teach taught,tell told,think thought,throw threw thrown,win won,\
write wrote written,rewrite rewrote rewritten,rebuild rebuilt,child children,person people,index indices`
    .split(',')
    .map(forms => forms.split(' '))
    .flatMap(([base, ...forms]) => forms.map(form => [form, base!] as const)),
)

/** The term that all forms of a word share. */
export function wordTerm(word: string): number {
  const folded = fold(word)
  return hashOf(word.length > LONGEST_WORD ? folded : stemmer(IRREGULAR.get(folded) ?? folded))
}

/** Stands for every title word that starts with `letters`, for a search box that answers while a word is typed. */
export const prefixTerm = (letters: string): number => hashOf(fold(letters), 0x1b873593)

/** Stands for a literal and for those that go on from it: `7.2` for `7.2.4` too. */
export const stepTerm = (step: string): number => hashOf(step, 0x27d4eb2f)

/** Stands for a literal with nothing after it. */
export const wholeTerm = (literal: string): number => hashOf(literal, 0x165667b1)

/** A name of two parts inside a longer word, which people type in one: `websocket` in `WebSocketServer`. */
const namesIn = (parts: string[]): string[] =>
  parts.length > 2
    ? parts
        .slice(1)
        .map((part, at) => parts[at] + part)
        .filter(name => !/\d/.test(name))
    : []

/** The word's own term, then those of its parts: `parseHTTPHeader2` is also `parse`, `HTTP`, `Header` and `2`. */
function termsOf(word: string): number[] {
  if (word.length > LONGEST_WORD) return [wordTerm(word)]
  const parts = partsOf(word)
  // The runs of a hash or a key are no words.
  const isCompound = parts.length > 1 && parts.length * 2 <= word.length + 1 && !/^[\da-f]{7,}$/.test(word)
  return (isCompound ? [word, ...parts, ...namesIn(parts)] : [word]).map(wordTerm)
}

/** The words that were met last, by the low bits of their hashes. A `Map` would need each word cut out of its text. */
const known: ({ word: string; terms: number[] } | undefined)[] = []
known.length = 1 << 16

/** `termsOf` for the word from `start` to `end`, whose characters have this hash. */
function termsAt(text: string, start: number, end: number, hash: number): number[] {
  const slot = hash & (known.length - 1)
  const last = known[slot]
  if (last?.word.length === end - start) {
    let at = start
    while (at < end && text.charCodeAt(at) === last.word.charCodeAt(at - start)) at++
    if (at === end) return last.terms
  }
  const word = text.slice(start, end)
  const terms = termsOf(word)
  // A slice would keep the whole file that it was cut from in memory.
  if (word.length <= LONGEST_WORD) known[slot] = { word: word.length < 13 ? word : Buffer.from(word).toString(), terms }
  return terms
}

/** Full-width and other compatibility forms become the plain ones. `scan` expects it. */
export const normalize = (text: string): string => text.normalize('NFKC')

/** Emits the terms of words and characters, in the text's order. */
export function scanWords(text: string, emit: Emit): void {
  let previous = 0
  let previousStart = -1
  for (let at = 0; at < text.length;) {
    const start = at
    const code = text.codePointAt(at)!
    const kind = classOf(code)
    at += code > 0xffff ? 2 : 1
    if (kind === IDEOGRAPH) {
      const plain = simplifiedCode(code)
      const term = mix(0x7feb352d, plain)
      emit(term, 'character', start, at)
      if (previousStart >= 0) emit(mix(previous, plain), 'pair', previousStart, at)
      previous = term
      previousStart = start
      continue
    }
    previousStart = -1
    if (kind !== LETTER) continue
    let hash = mix(0, code)
    for (; at < text.length && classOf(text.charCodeAt(at)) === LETTER; at++) hash = mix(hash, text.charCodeAt(at))
    const terms = termsAt(text, start, at, hash)
    emit(terms[0]!, 'word', start, at)
    for (let part = 1; part < terms.length; part++) emit(terms[part]!, 'part', start, at)
  }
}

/** Emits every term that a text is found by: those of its words in order, then those of its literals. */
export function scan(text: string, emit: Emit): void {
  scanWords(text, emit)
  for (const { start, end, steps, wholes } of literalsIn(text)) {
    for (const step of steps) emit(stepTerm(step), 'pair', start, end)
    for (const whole of wholes) emit(wholeTerm(whole), 'pair', start, end)
  }
}
