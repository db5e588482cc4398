import { expect, test } from 'vitest'
import { DAY, day, ENABLED, entry, workspace } from '../support.ts'

const journalOf = (...entries) =>
  workspace({ ...ENABLED, ...day(DAY, ...entries.map(([title, body], at) => entry(at + 1, title, body))) })

test.each([
  ['7.2.4', '7.2.4', '7.4.2'],
  ['7.2.4', 'v7.2.4', '7.2.5'],
  ['v7.2.4', 'redis-7.2.4', 'v7.2.40'],
  ['3.11', 'python3.11', '11.3'],
  ['1.0.0-rc.8', '1.0.0-rc.8', '1.0.0-rc.9'],
  ['10.0.1.2', '10.0.1.2:8080', '10.0.2.1'],
  ['10.0.1.2:8080', 'http://10.0.1.2:8080/a', '10.0.1.2:9090'],
  ['C++', '用C++写', 'Plan C'],
  ['c++', 'C++17', 'C#'],
  ['C#', 'Ｃ＃', 'C++'],
  ['F#', 'F#', 'Plan F'],
  ['.NET', 'ASP.NET', 'net'],
  ['.env', '.env', 'env'],
])('%s finds %s in a body before %s in a title', async (query, exact, loose) => {
  const journal = journalOf(
    ['Staging', `It has ${exact}.`],
    [`Uses ${loose}`, 'No faults here.'],
    ['Other', 'No more.'],
  )
  expect((await journal.query(query)).hits[0]).toMatchObject({ number: 1, weak: false })
})

test.each([
  ['db.eu.example', 'db.eu.example:5432', 'eu.db.example:5432'],
  ['fe80::1:2', 'fe80::1:2', 'fe80::2:1'],
  ['7.2', '7.2', '7.2.4'],
])('%s finds %s before %s', async (query, exact, loose) => {
  expect(await journalOf([exact], [loose]).ids(query)).toEqual([`${DAY}#1`, `${DAY}#2`])
})

test.each([
  ['7.2.4', 'Redis 7.2.5'],
  ['10.0.1.2:8080', 'Host 10.0.1.2'],
  ['notepad++', 'Notepad'],
])('%s still finds %s', async (query, title) => {
  expect(await journalOf([title]).ids(query)).toEqual([`${DAY}#1`])
})

test.each([
  ['网关证书', '網關證書', '網關'],
  ['為什麼網關證書', '网关证书', '网关'],
  ['里面跑着', '裡面跑著', '跑著'],
])('%s finds %s, and marks it as it is spelt', async (query, title, marked) => {
  expect((await journalOf([title]).query(query)).hits[0]).toMatchObject({
    weak: false,
    matched: expect.arrayContaining([marked]),
  })
})
