// Reads a phrase that is a date and nothing else, in English or Chinese.
import { simplified } from '../chinese.ts'
import { addDays, weekdayOf } from '../time.ts'
import { calendarSpan, latestSpan, period, trailing, type Span, type Unit } from './spans.ts'

/** The days that one phrase names. */
export interface Named {
  span: Span
  /** The phrase gave a month but no year, so `span` is the latest such that has begun. */
  yearless?: true
}

const UNITS: Record<Unit, string> = {
  day: String.raw`days?|(?<=\d)d|天|日`,
  week: String.raw`weeks?|(?<=\d)w|周|星期|礼拜`,
  month: String.raw`months?|(?<=\d)m|月`,
  year: String.raw`years?|(?<=\d)y|年`,
}
const STEPS: Record<string, number> = {
  this: 0,
  last: -1,
  previous: -1,
  本: 0,
  这: 0,
  今: 0,
  当: 0,
  上: -1,
  昨: -1,
  去: -1,
  上上: -2,
  前: -2,
  大前: -3,
}
const NUMBERS = 'an?|one two three four five six seven eight nine ten eleven twelve'.split(' ')
const WEEKDAYS =
  'mon(?:day)? tue(?:s|sday)? wed(?:nesday)? thu(?:rs?|rsday)? fri(?:day)? sat(?:urday)? sun(?:day)?'.split(' ')
const MONTHS = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)?
  oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/)
const SYNONYMS = new Map(
  Object.entries({
    '0daysago': 'today now tonight thismorning thisafternoon 现在 今早 今晚',
    '1dayago': 'yesterday lastnight 昨晚',
    '2daysago': 'daybeforeyesterday 前晚',
  }).flatMap(([meaning, phrases]) => phrases.split(' ').map(phrase => [phrase, meaning] as const)),
)

/** Patterns, in lower case, for an English month, weekday and amount. */
export const [MONTH_NAME, WEEKDAY_NAME, NUMBER_NAME] = [MONTHS, WEEKDAYS, NUMBERS].map(
  names => `(?:${names.join('|')})`,
) as [string, string, string]

const STEP = `(?<step>${Object.keys(STEPS).join('|')})`
const UNIT = `个?(?:${Object.entries(UNITS)
  .map(([unit, names]) => `(?<${unit}s>${names})`)
  .join('|')})`
const AMOUNT = String.raw`(?<amount>\d{1,4}|${NUMBER_NAME})`
const YEAR = String.raw`(?<year>\d{4})`
const MONTH = String.raw`(?<month>\d\d?)`
const NAMED_MONTH = String.raw`(?<month>${MONTH_NAME})\.?`
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|日|号)?`
/** A time of day is dropped with its zone: the day is the one that was written. */
const TIME = /(?:t|,? (?:at )?)\d\d?:\d\d(?::[\d.,]+)? ?(?:[ap]m)? ?(?:z|utc|gmt)?(?:[+-]\d\d?(?::?\d\d)?)?$/
/** The weekday beside a full date adds nothing. */
const SPARE_WEEKDAY = new RegExp(String.raw`^${WEEKDAY_NAME},? (?=.*\d)|(?<=[\d日号]) ?\(?(?:周|星期)[1-6日天]\)?$`)

type Groups = Partial<Record<string, string>>

const placeIn = (names: string[], text: string): number =>
  names.findIndex(name => new RegExp(`^(?:${name})$`).test(text)) + 1
const amountOf = ({ amount = '1' }: Groups): number => placeIn(NUMBERS, amount) || Number(amount)
const unitOf = (groups: Groups): Unit => (Object.keys(UNITS) as Unit[]).find(unit => groups[`${unit}s`])!

/** 十八 becomes 18, and 二〇二六 becomes 2026. */
const withDigits = (text: string): string =>
  text
    .replace(/[〇零一二两三四五六七八九]/g, digit =>
      String('零一二三四五六七八九'.indexOf({ 〇: '零', 两: '二' }[digit] ?? digit)),
    )
    .replace(/(\d?)十(\d?)/g, (_, tens, ones) => `${tens || 1}${ones || 0}`)

function onCalendar({ year, step, month, day }: Groups, today: string): Named | undefined {
  const date = [placeIn(MONTHS, month!) || Number(month), day ? Number(day) : undefined] as const
  const inYear = year ?? (step && period(today, 'year', STEPS[step]!)[0].slice(0, 4))
  const span = inYear ? calendarSpan(Number(inYear), ...date) : latestSpan(today, ...date)
  return span && (inYear ? { span } : { span, yearless: true })
}

function onWeekday({ step, weekday }: Groups, today: string): Span {
  const place = placeIn(WEEKDAYS, weekday!) || Number(weekday) || 7
  // 上周五 lies in last week, but "last Friday" is the latest one before today.
  const inWeek = addDays(today, place - (weekdayOf(today) || 7) + (step && step !== 'last' ? 7 * STEPS[step]! : 0))
  const passed = step === 'last' ? inWeek < today : !!step || inWeek <= today
  return period(inWeek, 'day', passed ? 0 : -7)
}

/** Each pattern sees the text in lower case, with digits for Chinese numbers, and without spaces. */
const CALENDAR_FORMS = [
  `${YEAR}[-/.年]${MONTH}(?:[-/.月]${DAY}|月份?)?`,
  String.raw`${YEAR}(?<month>\d\d)(?<day>\d\d)`,
  `(?:${STEP}年)?${MONTH}月(?:${DAY}|份)?`,
  `${NAMED_MONTH}(?:,?|of)${YEAR}`,
  `${NAMED_MONTH}(?:(?:the)?${DAY}(?:,?${YEAR})?)?`,
  `${DAY}(?:of|[-.])?${NAMED_MONTH}(?:,?${YEAR})?`,
  `(?<step>this)${NAMED_MONTH}`,
]
const OTHER_FORMS: [string, (groups: Groups, today: string) => Span | undefined][] = [
  [`${YEAR}年?`, ({ year }) => period(`${year}-01-01`, 'year', 0)],
  [`last${NAMED_MONTH}`, (groups, today) => onCalendar(groups, period(today, 'month', -1)[1])?.span],
  [`${STEP}?个?(?:周|星期|礼拜)(?<weekday>[1-6日天])`, onWeekday],
  [`${STEP}?(?<weekday>${WEEKDAY_NAME})`, onWeekday],
  [`${STEP}${UNIT}`, (groups, today) => period(today, unitOf(groups), STEPS[groups.step!]!)],
  [`${AMOUNT}${UNIT}(?:ago|[以之]?前)`, (groups, today) => period(today, unitOf(groups), -amountOf(groups))],
  [
    `(?:前|previous)${AMOUNT}${UNIT}`,
    (groups, today) => [period(today, unitOf(groups), -amountOf(groups))[0], period(today, unitOf(groups), -1)[1]],
  ],
  [
    `(?:last|past|最近|近|过去的?|这)?${AMOUNT}?${UNIT}(?:以?内|以?来)?`,
    (groups, today) => trailing(today, amountOf(groups), unitOf(groups)),
  ],
]

function pack(text: string): string {
  const packed = withDigits(
    simplified(text.normalize('NFKC').toLowerCase())
      .replace(/([上这])一/, '$1')
      .replace('半年', '6个月')
      .replace(/半个?月/, '15天'),
  )
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^the /, '')
    .replace(TIME, '')
    .replace(SPARE_WEEKDAY, '')
    .replace(/[ _]|(?<=[a-z])-/g, '')
  return SYNONYMS.get(packed) ?? packed
}

const LONGEST = 80

/** The days that all of `text` names, or nothing if it is no date. */
export function readPhrase(text: string, today: string): Named | undefined {
  if (text.trim().length > LONGEST) return undefined
  const packed = pack(text)
  const groupsOf = (pattern: string): Groups | undefined => new RegExp(`^${pattern}$`).exec(packed)?.groups
  const isUsable = (span?: Span): span is Span => !!span && /^[12]\d{3}-/.test(span[0]) && span[0] <= span[1]
  for (const pattern of CALENDAR_FORMS) {
    const groups = groupsOf(pattern)
    const named = groups && onCalendar(groups, today)
    if (isUsable(named?.span)) return named
  }
  for (const [pattern, read] of OTHER_FORMS) {
    const groups = groupsOf(pattern)
    const span = groups && read(groups, today)
    if (isUsable(span)) return { span }
  }
  return undefined
}
