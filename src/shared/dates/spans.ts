// Runs of days. Weeks go from Monday to Sunday.
import { addDays, calendarDate, weekdayOf } from '../time.ts'

/** Both days are included. */
export type Span = [first: string, last: string]
/** A length of the calendar. */
export type Unit = 'day' | 'week' | 'month' | 'year'

const utcDate = (year: number, month: number, day: number): string =>
  new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10)

/** The whole day, week, month or year that lies `steps` from the one that `date` is in. */
export function period(date: string, unit: Unit, steps: number): Span {
  const [year, month] = [Number(date.slice(0, 4)), Number(date.slice(5, 7)) - 1]
  if (unit === 'year') return [utcDate(year + steps, 0, 1), utcDate(year + steps, 11, 31)]
  if (unit === 'month') return [utcDate(year, month + steps, 1), utcDate(year, month + steps + 1, 0)]
  const first = addDays(date, unit === 'day' ? steps : steps * 7 - ((weekdayOf(date) + 6) % 7))
  return [first, unit === 'day' ? first : addDays(first, 6)]
}

/** So many days, weeks, months or years that end today. */
export function trailing(today: string, amount: number, unit: Unit): Span {
  if (unit === 'day' || unit === 'week') return [addDays(today, 1 - amount * (unit === 'week' ? 7 : 1)), today]
  const [first, last] = period(today, 'month', -amount * (unit === 'year' ? 12 : 1))
  const sameDay = first.slice(0, 8) + today.slice(8)
  return [addDays(sameDay < last ? sameDay : last, 1), today]
}

/** A day, or without one a whole month. Nothing if the calendar lacks it. */
export function calendarSpan(year: number, month: number, day?: number): Span | undefined {
  const first = calendarDate(year, month, day ?? 1)
  return first ? period(first, day === undefined ? 'month' : 'day', 0) : undefined
}

/** The latest such day or month that has begun by `today`. 29 February can lie eight years back. */
export function latestSpan(today: string, month: number, day?: number): Span | undefined {
  return Array.from({ length: 9 }, (_, back) => calendarSpan(Number(today.slice(0, 4)) - back, month, day)).find(
    span => span && span[0] <= today,
  )
}
