import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readRange } from '../../src/shared/date-phrases.ts'
import { removeFolder } from '../rig/remove.ts'
import { DAY, day, ENABLED, entry, filesIn, put, workspace } from '../support.ts'

const TEXTS = [
  '今天调整了缓存策略',
  '修复auth-token后重启',
  'データベースを移行した',
  '데이터베이스를 옮겼다',
  'Le café est fermé',
  'ＡＰＩ　ｖ２',
  'Call `parseHTTPHeader` first',
  'Moved src/lib/retry.ts',
  '```sh\nrsync --partial\n```',
  'We chose SQLite or nothing',
]
const FILES = { ...ENABLED, ...day(DAY, ...TEXTS.map((text, at) => entry(at + 1, 'Note', text))) }

test.each([
  ['缓存', 1],
  ['token', 2],
  ['auth-token', 2],
  ['移行', 3],
  ['데이터베이스', 4],
  ['CAFE', 5],
  ['api', 6],
  ['http header', 7],
  ['parsehttpheader', 7],
  ['src\\lib\\retry.ts', 8],
  ['rsync', 9],
  ['what did we choose?', 10],
  ['"缓存*" OR -(', 1],
  ['OR', 10],
])('%s finds its entry with confidence', async (query, number) => {
  expect((await workspace(FILES).query(query)).hits[0]).toMatchObject({ number, weak: false })
})

test.each([
  ['postgresql', '升级到PostgreSQL16'],
  ['oauth', 'OAuth2 回调'],
  ['macos', 'macOS14 签名'],
  ['websocket', 'WebSocketServer 崩溃'],
])('%s is found inside a longer name', async (query, title) => {
  expect(await workspace({ ...ENABLED, ...day(DAY, entry(1, title)) }).ids(query)).toEqual([`${DAY}#1`])
})

test('a call that is no search for words is told how to go on', async () => {
  const journal = workspace(FILES)
  expect(await journal.tool('query', { query: '1999' })).toContain('give since and until')
  await expect(journal.tool('query', '缓存')).rejects.toThrow('must be an object')
})

test('a doubtful hit is weak, and a miss says what was searched', async () => {
  const journal = workspace(FILES)
  expect(await journal.tool('query', { query: 'kubernetes ingress rsync certificates renewal' })).toContain(
    'weak match',
  )
  expect(await journal.tool('query', { query: 'zeppelin', since: 'today' })).toBe(
    `No match for "zeppelin" in 10 entries from ${DAY}. Not searched: documents, past sessions. Other words may find it.`,
  )
  expect((await journal.query('***')).hits).toEqual([])
})

test('a hit has its id, age, place and passage, and no character is cut', async () => {
  const filler = '😀无关的内容'.repeat(150)
  const journal = workspace({
    ...ENABLED,
    ...day('2026-10-30', entry(1, 'Long', `${filler}。原因是连接池耗尽。${filler}`)),
  })
  const text = await journal.tool('query', { query: '连接池' })
  expect(text).toMatch(/2026-10-30#1 Long \(3 days ago, daybook\/2026-10-30\.md:3\)\n {2}…原因是连接池耗尽。/)
  expect([text.isWellFormed(), text.length < 600]).toEqual([true, true])
  expect(await journal.tool('query', { query: '2026-10-30#1' })).toContain(`${filler}。原因`)
})

test('a translation finds entries in the other language', async () => {
  const journal = workspace(FILES)
  expect(await journal.ids('cache policy')).toEqual([])
  expect(await journal.ids({ query: 'cache policy', translation: '缓存策略' })).toEqual([`${DAY}#1`])
})

test.each(['corrup', 'CORR', 'index corruptio'])('while typing, %s finds a word in a body', async query => {
  const journal = workspace({
    ...ENABLED,
    ...day(DAY, entry(1, 'One', 'It is corrupt. Corruption!'), entry(2, 'Two', 'Fine.')),
  })
  expect(await journal.ids({ query, typing: true })).toEqual([`${DAY}#1`])
})

test('an unfinished word is completed only while typing', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Kubernetes upgrade')) })
  expect([await journal.ids('kuber'), await journal.ids({ query: 'kuber', typing: true })]).toEqual([[], [`${DAY}#1`]])
})

test('days are inclusive, listed in order, and a cut list says how to go on', async () => {
  const journal = workspace({
    ...ENABLED,
    ...Object.assign(
      {},
      ...['10-25', '10-26', '11-01', '11-02'].map(date => day(`2026-${date}`, entry(1, 'Deploy'), entry(2, 'Deploy'))),
    ),
  })
  const week = { since: '上周', until: 'last week' }
  expect(await journal.ids(week)).toEqual(['2026-10-26#1', '2026-10-26#2', '2026-11-01#1', '2026-11-01#2'])
  expect((await journal.ids({ ...week, query: 'deploy' })).toSorted()).toEqual(await journal.ids(week))
  expect(await journal.tool('query', { ...week, limit: 3 })).toMatch(
    /3 of 4 entries[^]*Body\.[^]*1 more: repeat with offset=3/,
  )
  expect(await journal.ids({ ...week, offset: 3 })).toEqual(['2026-11-01#2'])
  const pages = [...(await journal.ids({ query: 'deploy' })), ...(await journal.ids({ query: 'deploy', offset: 5 }))]
  expect(pages).toEqual(await journal.ids({}))
})

test.each([
  ['yesterday', '2026-03-03', '2026-03-03'],
  ['昨天', '2026-03-03', '2026-03-03'],
  ['前天', '2026-03-02', '2026-03-02'],
  ['this week', '2026-03-02', '2026-03-08'],
  ['本周', '2026-03-02', '2026-03-08'],
  ['上周五', '2026-02-27', '2026-02-27'],
  ['Last Month', '2026-02-01', '2026-02-28'],
  ['上个月', '2026-02-01', '2026-02-28'],
  ['去年', '2025-01-01', '2025-12-31'],
  ['3 days ago', '2026-03-01', '2026-03-01'],
  ['最近7天', '2026-02-26', '2026-03-04'],
  ['2026年1月5日', '2026-01-05', '2026-01-05'],
  ['2024-02', '2024-02-01', '2024-02-29'],
])('%s means %s to %s', (text, since, until) => {
  expect(readRange({ since: text, until: text }, () => '2026-03-04')).toEqual({ since, until })
})

test.each([
  { since: '2026-02-30' },
  { until: 'soonish' },
  { since: '01/02/2026' },
  { since: 'today', until: 'yesterday' },
])('%j is an error', range => {
  expect(() => readRange(range, () => DAY)).toThrow(/not a date|after until/)
})

test('an edit of the same size a moment later is seen, and a deleted file is gone', async () => {
  const journal = workspace()
  for (const word of ['alpha', 'bravo', 'delta']) {
    put(journal.root, day(DAY, entry(1, word)))
    expect(
      await Promise.all(
        ['alpha', 'bravo', 'delta'].map(async other => (await journal.ids(other)).length === Number(other === word)),
      ),
    ).toEqual([true, true, true])
  }
  rmSync(join(journal.dir, `${DAY}.md`))
  expect(await journal.ids('delta')).toEqual([])
  expect(filesIn(journal.home).filter(name => /\.(?:terms|page)$/.test(name))).toEqual([])
})

test('a damaged, deleted or unwritable index changes no result', () => {
  const journal = workspace(FILES)
  const search = () => journal.json('search', '缓存', 'token')
  const expected = search()
  const cached = filesIn(journal.home)
    .filter(name => /\.(?:terms|page)$/.test(name))
    .map(name => join(journal.home, name))
  expect([expected.total, cached.length]).toEqual([2, 2])
  for (const damage of [bytes => bytes.subarray(0, 120), bytes => bytes.fill(7, 130, 150), () => '']) {
    for (const path of cached) writeFileSync(path, damage(readFileSync(path)))
    expect(search()).toEqual(expected)
  }
  removeFolder(join(journal.home, 'daybook/cache'))
  put(journal.home, { 'daybook/cache': 'a file' })
  expect(search()).toEqual(expected)
})
