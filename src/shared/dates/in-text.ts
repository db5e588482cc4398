// Finds the days, weeks and months that a free question names.
import { simplified } from '../chinese.ts'
import { MONTH_NAME, NUMBER_NAME, readPhrase, WEEKDAY_NAME, type Named } from './phrase.ts'
import type { Span } from './spans.ts'

/** The days that a text names, and the rest of that text. */
export interface NamedDates {
  /** In the text's order. "From A to B" is one span. */
  spans: Span[]
  /** Those of `spans` that were given no year. Each is the latest that has begun, but any year may be meant. */
  yearless: Span[]
  /** The text without them. */
  rest: string
}

const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`
const YEAR = String.raw`(?:, ?| )(?:19|20)\d\d`
/** Numbers with dots are left alone, since `2026.3.18` is as often a version. */
const ENGLISH = [
  String.raw`\d{4}(?:-\d\d?-|/\d\d?/)\d\d?(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?`,
  String.raw`(?:19|20)\d\d-\d\d`,
  String.raw`${DAY}(?: of |[ -])${MONTH_NAME}(?:\.?${YEAR}|-\d{4})?`,
  String.raw`${MONTH_NAME}\.?(?: (?:the )?${DAY}(?:${YEAR})?|(?: of)?${YEAR})`,
  `(?:last|this) (?:week|month|${WEEKDAY_NAME}(?<=day)|${MONTH_NAME})`,
  String.raw`(?<=^|\b(?:in|during|of|since|early|mid|late|between|from|and|to)[ -])${MONTH_NAME}`,
  String.raw`(?<=^|\bon )${WEEKDAY_NAME}(?<=day)`,
  '(?:the )?day before yesterday|yesterday|today|last night|this (?:morning|afternoon)',
  String.raw`(?:\d{1,3}|${NUMBER_NAME}) (?:day|week|month)s? ago`,
  String.raw`(?:last|past) (?:\d{1,3}|${NUMBER_NAME}) (?:day|week|month)s`,
]
const NUMBER = String.raw`(?:\d{1,2}|[一二两三四五六七八九十]{1,3})`
const UNIT = ' ?(?:天|周|个?星期|个?礼拜|个月)'
const CHINESE = [
  String.raw`(?:(?:[\d〇零一二三四五六七八九]{4} ?|[今去前])年 ?)?${NUMBER} ?月(?:份| ?${NUMBER} ?[日号]|\d\d?(?![\d个次条]))?`,
  '(?:(?:上上|[上本这])个?|(?<![每一]))(?:周|星期|礼拜)[一二三四五六日天](?![个次共起直些])',
  '(?:上上|[上本这])一?个?(?:周|星期|礼拜|月)',
  '(?:大前|[今昨前])[天日晚]',
  `(?:最近|过去|近|前) ?${NUMBER}${UNIT}`,
  `${NUMBER}${UNIT}[以之]?前`,
]
/** A date that is joined to more is part of an id, a version or a path. */
const CANDIDATES = new RegExp(
  String.raw`(?<![\w#/\\@=]|\w\.|(?<!\bmid)(?<=\w)-)(?:${ENGLISH.join('|')})(?![\w#%]|[-./:]\w)|(?<![\d.])(?:${CHINESE.join('|')})`,
  'gi',
)
const PREPOSITION = /\b(?:on|in|during|since|of|from|between|until|by|before|after)\s+(?:the\s+)?$/i
const THROUGH = /^\s*(?:to|through|until|[-–—~到至])\s*$/i

interface Found extends Named {
  start: number
  end: number
}

/** Whether an English phrase is rather a verb ("3 may fail"), a name ("of Jan") or a shortened word ("in dec"). */
function isOtherEnglish(phrase: string, before: string, after: string): boolean {
  if (/\d{4}|\d(?:st|nd|rd|th)/i.test(phrase) || !new RegExp(String.raw`\b${MONTH_NAME}\b`, 'i').test(phrase))
    return false
  const ends = !/^\s*\w/.test(after)
  const introduced = PREPOSITION.test(before)
  if (!/\d/.test(phrase)) {
    const alone = !before && !/[\p{L}\d]/u.test(after)
    if (/^['’]s/.test(after) || /\b(?!may)[a-z]{3}$/i.test(phrase) || (!before && !alone && !phrase.includes(' ')))
      return true
  }
  const verb = /\b(?:may|MAY|march)\b/.test(phrase) || (!before && phrase.startsWith('May '))
  return verb && !ends && !(introduced && /\d/.test(phrase))
}

let segmenter: Intl.Segmenter | undefined

/** Whether a Chinese phrase starts or ends inside a word, as 前天 does in 目前天气. */
function cutsWord(text: string, start: number, end: number): boolean {
  const words = (segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })).segment(text)
  const [first, last] = [words.containing(start)!, words.containing(end - 1)!]
  // The dictionary has 昨天晚上 and 上周末 as words.
  return first.index < start || !/^(?:[早晚上中下][上午]|[末初底])?$/.test(last.segment.slice(end - last.index))
}

function findAll(text: string, today: string): Found[] {
  const found: Found[] = []
  for (const { 0: phrase, index: start } of text.matchAll(CANDIDATES)) {
    const end = start + phrase.length
    const mistaken = /^[\u3007-\u9fff]+$/.test(phrase)
      ? cutsWord(text, start, end)
      : isOtherEnglish(phrase, text.slice(Math.max(0, start - 20), start).trimStart(), text.slice(end, end + 20))
    const named = mistaken ? undefined : readPhrase(phrase, today)
    if (named) found.push({ ...named, start, end })
  }
  return found
}

/** One span from `from` to `to`, if the words between them say so. An end without a year takes the other's. */
function joined(text: string, from: Found, to: Found): Found | undefined {
  const between = text.slice(from.end, to.start)
  if (!THROUGH.test(between) && !(/^ and $/i.test(between) && /\bbetween $/i.test(text.slice(0, from.start))))
    return undefined
  const again = ({ start, end, span }: Found, by: string): Span => readPhrase(text.slice(start, end), by)?.span ?? span
  const yearAfter = `${Number(from.span[0].slice(0, 4)) + 1}${from.span[0].slice(4)}`
  const first = from.yearless ? again(from, to.span[1])[0] : from.span[0]
  const last = to.yearless && !from.yearless ? again(to, yearAfter)[1] : to.span[1]
  if (first > last) return undefined
  return {
    span: [first, last],
    start: from.start,
    end: to.end,
    ...(from.yearless && to.yearless && { yearless: true }),
  }
}

/** Each character keeps its place, so that the text's own spelling can be cut at the same places. */
const plainOf = (text: string): string =>
  simplified(text.replace(/[！-～\u3000\u00a0]/g, character => character.normalize('NFKC')))

/** Every date has one of these, and they are far quicker to compile than `CANDIDATES`. */
const SIGNS =
  /\d[-/]\d|day|week|month|night|morning|afternoon|\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)|[月周期拜天日晚]/i

/** False if `datesNamedIn` would find nothing, which spares working out what day it is. */
export function mayNameDates(text: string): boolean {
  const plain = plainOf(text)
  return SIGNS.test(plain) && plain.search(CANDIDATES) >= 0
}

/** The days, weeks and months that `text` names. Versions, ids, paths and bare years are none. */
export function datesNamedIn(text: string, today: string): NamedDates {
  const plain = plainOf(text)
  const found: Found[] = []
  for (const date of findAll(plain, today)) {
    const range = found.length > 0 && joined(plain, found.at(-1)!, date)
    if (range) found.pop()
    found.push(range || date)
  }
  const kept = found.map(({ start }, at) => text.slice(found[at - 1]?.end ?? 0, start).replace(PREPOSITION, ''))
  return {
    spans: found.map(({ span }) => span),
    yearless: found.filter(date => date.yearless).map(({ span }) => span),
    rest: [...kept, text.slice(found.at(-1)?.end ?? 0)]
      .map(part => part.trim())
      .filter(Boolean)
      .join(' '),
  }
}
