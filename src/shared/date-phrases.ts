// The days that people mean by `since`, `until` and `date`.
import { readPhrase } from './dates/phrase.ts'
import type { Span } from './dates/spans.ts'
import { addDays } from './time.ts'
import { UserError } from './words.ts'

/** A day without a year that lies further back is nearer in the future. */
const HALF_YEAR_DAYS = 182

const quoted = (text: string): string => JSON.stringify(text.slice(0, 60))

function requireSpan(name: string, text: string, today: string): Span {
  const named = readPhrase(text, today)
  if (named) return named.span
  throw new UserError(
    `${name}: ${quoted(text)} is not a date. Use YYYY-MM-DD, or words such as "yesterday", "this week", "last month" or "3 days ago".`,
    `${quoted(text)} 不是日期。请用 YYYY-MM-DD，或“昨天”“本周”“上个月”“3 天前”等说法。`,
  )
}

/** The one day, today or earlier, that `text` names. Anything else is a `UserError`. */
export function dayNamed(text: string, today: string): string {
  const named = readPhrase(text, today)
  const [first, last] = named?.span ?? []
  if (!first || first !== last) {
    throw new UserError(
      `date: ${quoted(text)} does not name one day. Use YYYY-MM-DD, or words such as "yesterday" or "last Friday". A future day is refused.`,
      `${quoted(text)} 不是具体的某一天。请用 YYYY-MM-DD，或“昨天”“上周五”等说法；不能是未来的日期。`,
    )
  }
  if (first > today) throw new UserError(`date: ${first} is after today (${today}).`, `${first} 晚于今天（${today}）。`)
  if (named!.yearless && first < addDays(today, -HALF_YEAR_DAYS)) {
    throw new UserError(
      `date: ${quoted(text)} may mean a day that is still ahead. Add the year if you mean ${first}.`,
      `${quoted(text)} 可能指还没到的一天。如果指 ${first}，请写上年份。`,
    )
  }
  return first
}

/** Days from `since` to `until`, both included. Either end may be open. */
export interface DateRange {
  since?: string
  until?: string
}

/** Both ends are inclusive: `since` takes the first day of what it names, and `until` the last. */
export function readRange(given: DateRange, today: () => string): DateRange {
  const since = given.since?.trim() ? requireSpan('since', given.since, today())[0] : undefined
  const until = given.until?.trim() ? requireSpan('until', given.until, today())[1] : undefined
  if (since && until && since > until)
    throw new UserError(`since (${since}) is after until (${until}).`, `起始日期（${since}）晚于截止日期（${until}）。`)
  return { since, until }
}

/** Whether `date` lies in a range that `readRange` gave. */
export const inRange = (date: string, { since, until }: DateRange): boolean =>
  date >= (since ?? '') && date <= (until ?? '9')
