import { array, assert, constantFrom, property } from 'fast-check'
import { expect, test } from 'vitest'
import { dayNamed, readRange } from '../../src/shared/date-phrases.ts'
import { datesNamedIn } from '../../src/shared/dates/in-text.ts'
import { UserError } from '../../src/shared/words.ts'

/** A Wednesday. */
const TODAY = '2026-04-15'

test.each([
  ['2026-03-18T00:00:00Z', '2026-03-18'],
  ['2026-03-18T23:59:59.999+08:00', '2026-03-18'],
  ['2026-03-18 09:30 -0500', '2026-03-18'],
  ['Wed, 18 Mar 2026 10:00:00 GMT', '2026-03-18'],
  ['18 March', '2026-03-18'],
  ['the 18th of March, 2025', '2025-03-18'],
  ['18-Mar-2026', '2026-03-18'],
  ['Sept. 3rd', '2025-09-03'],
  ['Feb 29', '2024-02-29'],
  ['last April', '2025-04-01', '2025-04-30'],
  ['前三天', '2026-04-12', '2026-04-14'],
  ['前兩週', '2026-03-30', '2026-04-12'],
  ['上個月', '2026-03-01', '2026-03-31'],
  ['上一个月', '2026-03-01', '2026-03-31'],
  ['上禮拜五', '2026-04-10'],
  ['過去十五天', '2026-04-01', TODAY],
  ['最近半年', '2025-10-16', TODAY],
  ['三月十八號', '2026-03-18'],
  ['十一月', '2025-11-01', '2025-11-30'],
  ['去年3月', '2025-03-01', '2025-03-31'],
  ['二〇二六年三月十八日 星期三', '2026-03-18'],
])('%s starts on %s', (text, since, until = since) => {
  expect(readRange({ since: text, until: text }, () => TODAY)).toEqual({ since, until })
})

test.each(['decision', 'marketing', 'maybe', 'junk', 'novel 3', 'and', 'any', 'm', 'constructor', '31 April'])(
  '%s is no date',
  since => expect(() => readRange({ since }, () => TODAY)).toThrow('not a date'),
)

test('an entry is filed under one day that has begun', () => {
  expect(['yesterday', '上周五', TODAY].map(text => dayNamed(text, TODAY))).toEqual(['2026-04-14', '2026-04-10', TODAY])
  for (const text of ['last week', 'March', 'soon', '']) expect(() => dayNamed(text, TODAY)).toThrow('one day')
  expect(() => dayNamed('2026-04-16', TODAY)).toThrow('after today')
})

test('a day without a year is not filed a year back when the one ahead is nearer', () => {
  for (const text of ['4月16日', 'May 5', '14 October']) expect(() => dayNamed(text, TODAY)).toThrow('Add the year')
  expect(() => dayNamed('1月5日', '2026-12-30')).toThrow('2026-01-05')
  expect(['4月15日', 'March 3', '20 October', '去年4月16日'].map(text => dayNamed(text, TODAY))).toEqual([
    TODAY,
    '2026-03-03',
    '2025-10-20',
    '2025-04-16',
  ])
  expect(dayNamed('12月30日', '2027-01-04')).toBe('2026-12-30')
})

test.each([
  ['2026-03-18', '2026-03-18', ''],
  ['March 18', '2026-03-18 in any year', ''],
  ['may 5', '2025-05-05 in any year', ''],
  ['３月１８日發佈了什麼', '2026-03-18 in any year', '發佈了什麼'],
  ['Where was Evan in May 2023?', '2023-05-01 to 2023-05-31', 'Where was Evan ?'],
  ['what broke on 8th December, 2023', '2023-12-08', 'what broke'],
  ['the photo of December 1,2023 taken', '2023-12-01', 'the photo taken'],
  ['what shipped in May and why', '2025-05-01 to 2025-05-31 in any year', 'what shipped and why'],
  ['trips between August 11 and August 15 2023', '2023-08-11 to 2023-08-15', 'trips'],
  ['2025年3月1日到3月5日的故障', '2025-03-01 to 2025-03-05', '的故障'],
  ['what did we fix yesterday', '2026-04-14', 'what did we fix'],
  ['the outage 3 days ago', '2026-04-12', 'the outage'],
  ['上週五的部署', '2026-04-10', '的部署'],
  ['昨天晚上的告警', '2026-04-14', '晚上的告警'],
  ['我们上个月改了什么', '2026-03-01 to 2026-03-31', '我们 改了什么'],
  ['redis 7.2.4 on 2026/3/18.', '2026-03-18', 'redis 7.2.4 .'],
])('%s names %s', (text, expected, rest) => {
  const named = datesNamedIn(text, TODAY)
  const shown = named.spans.map(
    span => [...new Set(span)].join(' to ') + (named.yearless.includes(span) ? ' in any year' : ''),
  )
  expect([shown, named.rest]).toEqual([[expected], rest])
})

test.each([
  'step 3 may fail',
  'May I retry',
  'May 2 workers share it',
  'this may break',
  'log in may fail',
  'clients MAY 3 times retry',
  "in April's branch",
  'a review of Jan',
  'PyCharm 2024.1.2 and 3.18',
  'see 2026-03-18#2',
  'daybook/2026-03-18.md',
  'gpt-4o-2024-08-06',
  'CVE-2024-12',
  'order 20260318',
  'Cyberpunk 2077',
  '2026-02-30',
  '目前天气',
  '基本周期',
  '每周五发布',
  '保留3个月',
])('%s names no date', text => {
  expect(datesNamedIn(text, TODAY)).toEqual({ spans: [], yearless: [], rest: text })
})

test('any mix of date words gives real spans or a clear error', () => {
  const parts = '0|9999|2026|31|02|-|/| |may|last|days|ago|to|年|月|日|前|十|周|到|T00:00Z'.split('|')
  const texts = array(constantFrom(...parts), { maxLength: 7 }).map(chosen => chosen.join(''))
  assert(
    property(texts, text => {
      for (const [first, last] of datesNamedIn(text, TODAY).spans) expect(first <= last).toBe(true)
      try {
        dayNamed(text, TODAY)
      } catch (error) {
        if (!(error instanceof UserError)) throw error
      }
    }),
    { seed: 1, numRuns: 2000 },
  )
})
