/** An instant as a clock in `zone` shows it. */
export interface LocalTime {
  /** `YYYY-MM-DD` */
  date: string
  /** `HH:MM:SS` */
  time: string
  /** `+08:00` */
  offset: string
  zone: string
}

/** A minute in milliseconds. */
export const MINUTE = 60_000
/** A day in milliseconds. */
export const DAY = 86_400_000

const formats = new Map<string, Intl.DateTimeFormat>()

function formatFor(timeZone: string): Intl.DateTimeFormat {
  let format = formats.get(timeZone)
  if (!format)
    formats.set(timeZone, (format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })))
  return format
}

/** One spelling for all the names of a zone, or `undefined` if `name` is none. */
export function canonicalZone(name: string): string | undefined {
  try {
    return formatFor(name).resolvedOptions().timeZone
  } catch {
    return undefined
  }
}

/** This process's time zone, or UTC if the runtime does not know its `TZ`. */
export const processZone = (): string =>
  canonicalZone(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? '') ?? 'UTC'

/** The date and time in `zone` at `instant`, which is in epoch milliseconds. */
export function localTime(instant: number, zone: string): LocalTime {
  const [, sign = '+', hours = '00', minutes = '00'] =
    /GMT([+-])(\d\d):(\d\d)/.exec(formatFor(zone).format(instant)) ?? []
  const shift = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE
  const iso = new Date(instant + shift).toISOString()
  return { date: iso.slice(0, 10), time: iso.slice(11, 19), offset: `${sign}${hours}:${minutes}`, zone }
}

/** The `YYYY-MM-DD` that is `days` after `date`. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10)

/** The days from one `YYYY-MM-DD` to another; negative if `to` is earlier. */
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY

/** The weekday of a `YYYY-MM-DD`, where 0 is Sunday. */
export const weekdayOf = (date: string): number => new Date(date).getUTCDay()

/** `YYYY-MM-DD`, or `undefined` if the calendar has no such day. */
export function calendarDate(year: string | number, month: string | number, day: string | number): string | undefined {
  const [y, m, d] = [Number(year), Number(month), Number(day)]
  if (y < 1000 || m < 1 || m > 12 || d < 1 || (d > 28 && new Date(Date.UTC(y, m - 1, d)).getUTCDate() !== d)) return
  return `${y}-${m < 10 ? '0' : ''}${m}-${d < 10 ? '0' : ''}${d}`
}
