// Finds the date in a file's name, or spelled across its folders.
import { calendarDate } from '../../shared/time.ts'

/** Stands for a date such as `04-01-2026`, which has two readings. */
export const AMBIGUOUS = Symbol('ambiguous date')

/** `null` is a date that the calendar lacks, and `undefined` is no date. */
type Found = string | null | undefined | typeof AMBIGUOUS

/** The year and month that the enclosing folders name. */
interface Period {
  year?: string
  month?: number
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const MONTH_NAME = `(?<![a-z])(?:${MONTHS.join('|')}|sept|${MONTHS.map(name => name.slice(0, 3)).join('|')})(?![a-z])`
const YEAR = String.raw`(?<!\d)(?<year>(?:19|20)\d\d)`
const MONTH = String.raw`(?<month>\d\d?)`
const NAMED = `(?<month>${MONTH_NAME})`
const DAY = String.raw`(?<!\d)(?<day>\d\d?)(?!\d)(?:st|nd|rd|th| ?[日号號])?`
const PACKED = String.raw`(?<month>\d\d)(?<day>\d\d)`
const GAP = '[-_., ]{0,2}'

const patterns = (...sources: string[]): RegExp[] => sources.map(source => new RegExp(source, 'i'))

/** The first number of a name, where it looks like a date, is meant as one. */
const LEADING_DATE = /^\D{0,40}?(\d{4})(?:(\d\d)(\d\d)|[-_.年](\d\d?)[-_.月](\d\d?))(?!\d)/
const WHOLE_DATES = patterns(
  `${YEAR}(?:[-_./ ]| ?年 ?)${MONTH}(?:[-_./ ]| ?月 ?)${DAY}`,
  String.raw`${YEAR}${PACKED}(?:[0-2]\d[0-5]\d(?:[0-5]\d)?)?(?!\d)`,
  String.raw`${NAMED}${GAP}${DAY}${GAP}${YEAR}(?!\d)`,
  String.raw`${DAY}${GAP}(?:of )?${NAMED}${GAP}${YEAR}(?!\d)`,
  `${YEAR}${GAP}${NAMED}${GAP}${DAY}`,
)
const YEAR_LAST = /(?<!\d)(\d\d?)[-_. ](\d\d?)[-_. ]((?:19|20)\d\d)(?!\d)/
const SHORT_YEAR = /^\d\d([-_.])\d\d\1\d\d(?![-_.]?\d)/
const MONTH_AND_DAY = patterns(
  `^${MONTH}(?:[-_.]| ?月 ?)${DAY}`,
  String.raw`^${PACKED}(?!\d)`,
  `${NAMED}${GAP}${DAY}`,
  `^${DAY}${GAP}${NAMED}`,
)
const DAY_ALONE = patterns(`^${DAY}(?![a-z])`)
const PERIODS = patterns(
  String.raw`${YEAR}[-_. 年]?${MONTH}(?!\d)`,
  `${YEAR}${GAP}${NAMED}`,
  String.raw`${NAMED}${GAP}${YEAR}(?!\d)`,
  String.raw`${YEAR}(?!\d)`,
  `^${MONTH}(?:月份?)?(?:${GAP}(?:${MONTH_NAME}|[一二三四五六七八九十]+月))?$`,
  `^${NAMED}$`,
)

const monthNumber = (month: string): number =>
  Number(month) || MONTHS.findIndex(name => name.startsWith(month.toLowerCase())) + 1

/** The first match that is a date of the calendar, with `period` for the parts that it lacks. */
function firstDate(text: string, candidates: RegExp[], period: Period = {}): string | undefined {
  for (const pattern of candidates) {
    const parts = pattern.exec(text)?.groups
    const month = parts?.month ? monthNumber(parts.month) : period.month
    const date = parts && month && calendarDate(parts.year ?? period.year!, month, parts.day!)
    if (date && (period.month ?? month) === month) return date
  }
  return undefined
}

function yearLastDate(text: string, period: Period): Found {
  const [, first, second, year] = YEAR_LAST.exec(text) ?? []
  if (!year) return !period.year && SHORT_YEAR.test(text) ? AMBIGUOUS : undefined
  const readings = [...new Set([calendarDate(year, first!, second!), calendarDate(year, second!, first!)])].filter(
    Boolean,
  )
  if (readings.length < 2) return readings[0]
  return readings.find(date => Number(date!.slice(5, 7)) === period.month) ?? AMBIGUOUS
}

function wholeDate(name: string, period: Period): Found {
  const leading = LEADING_DATE.exec(name)
  const date = leading && calendarDate(leading[1]!, leading[2] ?? leading[4]!, leading[3] ?? leading[5]!)
  if (date) return date
  // The time after `04-01-2026` must not pass for a month and a day.
  const yearLast = yearLastDate(name, period)
  const other = firstDate(name, WHOLE_DATES)
  return (/^\d\d?\D\d\d?\D\d{4}/.test(name) ? (yearLast ?? other) : (other ?? yearLast)) ?? (leading ? null : undefined)
}

function periodWith(period: Period, folder: string): Period {
  const { year, month } = PERIODS.map(pattern => pattern.exec(folder)?.groups).find(Boolean) ?? {}
  const number = month ? monthNumber(month) : 0
  return year || number
    ? { year: year ?? period.year, month: number >= 1 && number <= 12 ? number : undefined }
    : period
}

/** The date that `names` spell: folders from the top, then a file's name without its extension. The last whole date wins. */
export function dateInNames(names: string[]): Found {
  let period: Period = {}
  let found: Found
  for (const [at, typed] of names.entries()) {
    const name = typed.normalize('NFKC')
    const whole = wholeDate(name, period)
    const isFile = at === names.length - 1
    if (whole || (whole === null && isFile && !found)) {
      if (whole !== AMBIGUOUS || !found) found = whole
    } else if (!found) {
      const next = periodWith(period, name)
      // `2026/07-July` is a month, where `2026/07 July.md` is a day.
      const isMonth = !isFile && next.month !== undefined && period.month === undefined
      if (period.year && !isMonth) found = firstDate(name, [...MONTH_AND_DAY, ...DAY_ALONE], period)
      // In `2026/02/30.md` nothing but a day can be meant.
      if (!found && isFile && period.year && period.month && /^\d\d$/.test(name)) found = null
      period = next
    }
  }
  return found
}

const ANY_DATE = new RegExp(
  [...WHOLE_DATES, YEAR_LAST].map(({ source }) => source.replace(/\?<[a-z]+>/g, '?:')).join('|'),
  'gi',
)

/** `text` with a space in place of each whole date. */
export const withoutDates = (text: string): string => text.replace(ANY_DATE, ' ')
