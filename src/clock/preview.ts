import type { ClockStyle } from '../settings/choices.ts'
import { localTime, MINUTE } from '../shared/time.ts'
import type { Language } from '../shared/words.ts'
import { compactLine, dateLine, injectLine, stampSentence } from './styles.ts'

const GAP = 5 * MINUTE

/** What a style would say now, five minutes after the previous message. The last line is the usual one. */
export function previewClock(style: ClockStyle, instant: number, zone: string, language: Language): string[] {
  const now = localTime(instant, zone)
  return {
    compact: [compactLine(now, language, { full: true }), compactLine(now, language, { full: false, gap: GAP })],
    line: [injectLine(now, language, { since: 'message', ms: GAP })],
    stamp: [stampSentence(now, language, GAP)],
    date: [dateLine(now, language)],
  }[style]
}
