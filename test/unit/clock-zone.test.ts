import { expect, test } from 'vitest'
import { clockNotes } from '../../src/clock/readings.ts'
import { CLOCK_STYLES } from '../../src/settings/choices.ts'

const texts = (style, host) =>
  clockNotes({
    now: 0,
    zone: 'Asia/Tokyo',
    language: 'en',
    style,
    refreshMinutes: 10,
    opensTurn: true,
    human: true,
    host,
  })
    .map(note => note.text)
    .join('\n')

test.each(CLOCK_STYLES)("the %s style says which zone wins, only when the host's clock names another", style => {
  const paris = { date: '1970-01-01', offset: '+01:00', zone: 'Europe/Paris', fresh: true }
  expect(texts(style, paris)).toContain('Asia/Tokyo; use it, not Europe/Paris')
  expect(texts(style, { ...paris, fresh: false })).not.toContain('use it')
  expect(texts(style, { ...paris, offset: '+09:00', zone: 'Japan' })).not.toContain('use it')
})
