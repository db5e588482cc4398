// The text of each clock style. `line`, `stamp` and `date` match their predecessors character for character.
import { weekdayOf, type LocalTime } from '../shared/time.ts'
import type { Language } from '../shared/words.ts'

const UNITS = [
  { seconds: 86_400, en: 'd', zh: ' 天' },
  { seconds: 3600, en: 'h', zh: ' 小时' },
  { seconds: 60, en: 'm', zh: ' 分' },
  { seconds: 1, en: 's', zh: ' 秒' },
]

/** Days, hours, minutes and seconds, with `''` for a zero. A clock that was set back gives no time at all. */
function durationParts(ms: number, language: Language): string[] {
  let rest = Math.max(0, Math.floor(ms / 1000))
  return UNITS.map(unit => {
    const amount = Math.floor(rest / unit.seconds)
    rest %= unit.seconds
    return amount > 0 ? `${amount}${unit[language]}` : ''
  })
}

const twoLargest = (ms: number, language: Language): string =>
  durationParts(ms, language).filter(Boolean).slice(0, 2).join(' ')

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

const weekday = ({ date }: LocalTime, language: Language): string =>
  language === 'zh' ? `周${'日一二三四五六'[weekdayOf(date)]}` : WEEKDAYS[weekdayOf(date)]!

const framed = (text: string, language: Language): string => `[${language === 'zh' ? '时钟' : 'clock'} ${text}]`

/** The weekday alone, which the host's own clock leaves out. */
export const weekdayLine = (now: LocalTime, language: Language): string => framed(weekday(now, language), language)

/** A reading in the `compact` style. `gap` is the time since the previous human message, if this reading follows one. */
export function compactLine(
  now: LocalTime,
  language: Language,
  { full, gap }: { full: boolean; gap?: number },
): string {
  const minute = now.time.slice(0, 5)
  const time = full ? `${weekday(now, language)} ${now.date} ${minute} ${now.offset} ${now.zone}` : minute
  if (gap === undefined) return framed(time, language)
  // Beside a clock that shows minutes, seconds matter only when there is nothing larger.
  const elapsed = twoLargest(gap < 60_000 ? gap : gap - (gap % 60_000), language) || `0${UNITS[3]![language]}`
  return framed(language === 'zh' ? `${time}，距上条 ${elapsed}` : `${time}, ${elapsed} since last message`, language)
}

/** The time since the last message or, without one, since the last reading. */
export interface LineGap {
  since: 'message' | 'reading'
  ms: number
}

/** A reading in the `line` style. */
export function injectLine(now: LocalTime, language: Language, gap?: LineGap): string {
  const timestamp = `${now.date} ${now.time} ${now.offset} ${weekday(now, language)}`
  const elapsed = gap && twoLargest(gap.ms, language)
  const reading = gap?.since === 'reading'
  return language === 'zh'
    ? `[时钟] ${timestamp} · ${reading ? '距上次读数' : '距上条消息'} ${gap ? elapsed || '刚刚' : '未知'}`
    : `[Clock] ${timestamp} · since last ${reading ? 'reading' : 'message'}: ${gap ? elapsed || 'just now' : 'unknown'}`
}

/** A reading in the `stamp` style. */
export function stampSentence(received: LocalTime, language: Language, gap?: number): string {
  const timestamp = `${received.date}T${received.time}${received.offset}[${received.zone}]`
  const parts = durationParts(gap ?? 0, language)
  const elapsed = [...parts.slice(0, 3), parts[3] || `0${UNITS[3]![language]}`].filter(Boolean).join(' ')
  if (language === 'zh') {
    const since = gap === undefined ? '' : `距上一条用户消息：${elapsed}。`
    return `【系统时钟】最新一条用户消息的接收时间：${timestamp}。${since}请以该时刻为基准理解相对时间表述（如「现在、今天、昨天、刚才」）。`
  }
  const since = gap === undefined ? '' : `Elapsed since the previous user message: ${elapsed}. `
  return `Time the user's latest message was received: ${timestamp}. ${since}Interpret relative time references (now, today, yesterday, 现在, 今天, 刚才) against this instant.`
}

/** A reading in the `date` style. */
export const dateLine = (now: LocalTime, language: Language): string =>
  `${language === 'zh' ? '当前日期：' : 'Current date: '}${now.date} ${now.zone} ${weekday(now, language)}`

/** The last `dateLine` in `text`, whoever wrote it. */
export const findDateLine = (text: string): string | undefined =>
  text.match(/^(?:Current date: |当前日期：)\d{4}-\d\d-\d\d \S+ \S+$/gm)?.at(-1)
