// The days that people mean by `since` and `until`. Weeks run from Monday to Sunday.
import { addDays, calendarDate, weekdayOf } from './time.ts'
import { UserError } from './words.ts'

type Span = [first: string, last: string]
type Unit = 'day' | 'week' | 'month' | 'year'

const UNITS: Record<string, Unit> = {
  d: 'day',
  w: 'week',
  m: 'month',
  y: 'year',
  天: 'day',
  日: 'day',
  周: 'week',
  星期: 'week',
  礼拜: 'week',
  月: 'month',
  年: 'year',
}
const UNIT = '(?:个?(天|日|周|星期|礼拜|月|年)|(d)(?:ays?)?|(w)(?:eeks?)?|(m)(?:onths?)?|(y)(?:ears?)?)'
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
const NUMBERS = [
  'an?|one|一',
  'two|二|两',
  'three|三',
  'four|四',
  'five|五',
  'six|六',
  'seven|七',
  'eight|八',
  'nine|九',
  'ten|十',
]
const AMOUNT = `(\\d{1,4}|${NUMBERS.join('|')})`
const WEEKDAYS = ['mon|一', 'tue|二', 'wed|三', 'thu|四', 'fri|五', 'sat|六', 'sun|日|天']
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const SYNONYMS: Record<string, string> = {
  today: 'thisday',
  now: 'thisday',
  现在: 'thisday',
  yesterday: 'lastday',
  daybeforeyesterday: '2daysago',
}

const indexIn = (patterns: string[], text: string): number =>
  patterns.findIndex(pattern => new RegExp(`^(?:${pattern})$`).test(text))
const amountOf = (text: string): number => indexIn(NUMBERS, text) + 1 || Number(text)
const unitOf = (groups: (string | undefined)[]): Unit => UNITS[groups.find(Boolean)!]!
const utcDate = (year: number, month: number, day: number): string =>
  new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10)
const oneDay = (date: string | undefined): Span | undefined => (date ? [date, date] : undefined)

/** The whole day, week, month or year that lies `steps` from the one that `date` is in. */
function period(date: string, unit: Unit, steps: number): Span {
  const [year, month] = [Number(date.slice(0, 4)), Number(date.slice(5, 7)) - 1]
  if (unit === 'year') return [utcDate(year + steps, 0, 1), utcDate(year + steps, 11, 31)]
  if (unit === 'month') return [utcDate(year, month + steps, 1), utcDate(year, month + steps + 1, 0)]
  const first = addDays(date, unit === 'day' ? steps : steps * 7 - ((weekdayOf(date) + 6) % 7))
  return [first, unit === 'day' ? first : addDays(first, 6)]
}

const wholeMonth = (year: string | number, month: string | number): Span | undefined => {
  const first = calendarDate(year, month, 1)
  return first ? period(first, 'month', 0) : undefined
}

/** Without a year, the latest such day or month that has begun. */
function latest(today: string, inYear: (year: number) => Span | undefined): Span | undefined {
  const span = inYear(Number(today.slice(0, 4)))
  return span && span[0] <= today ? span : inYear(Number(today.slice(0, 4)) - 1)
}

function trailing(today: string, amount: number, unit: Unit): Span {
  if (unit === 'day' || unit === 'week') return [addDays(today, 1 - amount * (unit === 'week' ? 7 : 1)), today]
  const [first, last] = period(today, 'month', -amount * (unit === 'year' ? 12 : 1))
  const sameDay = first.slice(0, 8) + today.slice(8)
  return [addDays(sameDay < last ? sameDay : last, 1), today]
}

function weekday(today: string, step: string | undefined, name: string): Span | undefined {
  const index = indexIn(WEEKDAYS, name)
  if (index < 0) return undefined
  // 上周五 lies in last week, but "last Friday" is the latest one before today.
  const inWeek = addDays(period(today, 'week', step === 'last' ? 0 : (STEPS[step ?? ''] ?? 0))[0], index)
  const passed = step === 'last' ? inWeek < today : !!step || inWeek <= today
  return oneDay(passed ? inWeek : addDays(inWeek, -7))
}

const STEP = `(${Object.keys(STEPS).join('|')})`
const MONTH = `(${MONTHS.join('|')})[a-z]{0,6}\\.?`

/** Each pattern sees the text in lower case and without spaces. */
const FORMS: [string, (today: string, ...groups: string[]) => Span | undefined][] = [
  [
    String.raw`(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)[日号]?`,
    (_, year, month, day) => oneDay(calendarDate(year!, month!, day!)),
  ],
  [String.raw`(\d{4})(\d\d)(\d\d)`, (_, year, month, day) => oneDay(calendarDate(year!, month!, day!))],
  [String.raw`(\d{4})[-/.年](\d\d?)(?:月份?)?`, (_, year, month) => wholeMonth(year!, month!)],
  [String.raw`([12]\d{3})年?`, (_, year) => period(`${year}-01-01`, 'year', 0)],
  [
    String.raw`(\d\d?)月(\d\d?)[日号]?`,
    (today, month, day) => latest(today, year => oneDay(calendarDate(year, month!, day!))),
  ],
  [`${AMOUNT}月份?`, (today, month) => latest(today, year => wholeMonth(year, amountOf(month!)))],
  [String.raw`${MONTH}(\d{4})`, (_, month, year) => wholeMonth(year!, MONTHS.indexOf(month!) + 1)],
  [
    String.raw`${MONTH}(\d\d?),?(\d{4})`,
    (_, month, day, year) => oneDay(calendarDate(year!, MONTHS.indexOf(month!) + 1, day!)),
  ],
  [
    String.raw`${MONTH}(\d\d?)`,
    (today, month, day) => latest(today, year => oneDay(calendarDate(year, MONTHS.indexOf(month!) + 1, day!))),
  ],
  [MONTH, (today, month) => latest(today, year => wholeMonth(year, MONTHS.indexOf(month!) + 1))],
  [`${STEP}?个?(?:周|星期|礼拜)(.)`, (today, step, name) => weekday(today, step, name!)],
  [`${STEP}?(mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?`, (today, step, name) => weekday(today, step, name!)],
  [`${STEP}${UNIT}`, (today, step, ...unit) => period(today, unitOf(unit), STEPS[step!]!)],
  [`${AMOUNT}${UNIT}(?:ago|[以之]?前)`, (today, amount, ...unit) => period(today, unitOf(unit), -amountOf(amount!))],
  [
    `(?:last|past|最近|近|过去)?${AMOUNT}?${UNIT}内?`,
    (today, amount, ...unit) => trailing(today, amount ? amountOf(amount) : 1, unitOf(unit)),
  ],
]

function spanOf(name: string, text: string, today: string): Span {
  const bare = text
    .slice(0, 60)
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/[t ]\d\d:\d\d(?::[\d.]+)?$|^the /, '')
  const packed = bare.replace(/[\s_]+|(?<=[a-z])-/g, '')
  for (const [pattern, read] of FORMS) {
    const match = new RegExp(`^(?:${pattern})$`).exec(SYNONYMS[packed] ?? packed)
    const span = match && read(today, ...match.slice(1))
    if (span && /^[12]\d{3}-/.test(span[0])) return span
  }
  const shown = JSON.stringify(text.slice(0, 60))
  throw new UserError(
    `${name}: ${shown} is not a date. Use YYYY-MM-DD, or words such as "yesterday", "this week", "last month" or "3 days ago".`,
    `${name}：${shown} 不是日期。请用 YYYY-MM-DD，或“昨天”“本周”“上个月”“3 天前”等说法。`,
  )
}

export interface DateRange {
  since?: string
  until?: string
}

/** Both ends are inclusive: `since` takes the first day of what it names, and `until` the last. */
export function readRange(given: DateRange, today: () => string): DateRange {
  const since = given.since?.trim() ? spanOf('since', given.since, today())[0] : undefined
  const until = given.until?.trim() ? spanOf('until', given.until, today())[1] : undefined
  if (since && until && since > until)
    throw new UserError(`since (${since}) is after until (${until}).`, `since（${since}）晚于 until（${until}）。`)
  return { since, until }
}

export const inRange = (date: string, { since, until }: DateRange): boolean =>
  date >= (since ?? '') && date <= (until ?? '9')
