import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DAY, day, ENABLED, entry, filesIn, put, workspace } from '../support.ts'

/** The numbers of the hits, best first. Ties go to the later entry, so each test puts its winner early. */
async function ranked(query, ...entries) {
  const files = day(DAY, ...entries.map(([title, body], at) => entry(at + 1, title, body)))
  return (await workspace({ ...ENABLED, ...files }).query(query)).hits.map(hit => hit.number)
}

test('an entry that holds more of the question comes first', async () => {
  const bodies = ['redis timeout other', 'redis timeout failover', 'redis some other']
  expect(await ranked('redis timeout failover', ...bodies.map(body => ['Note', body]))).toEqual([2, 1])
})

test('a rare word counts for more than a common one', async () => {
  const common = Array.from({ length: 3 }, () => ['Note', 'deploy done'])
  expect((await ranked('deploy zeppelin', ['Note', 'zeppelin done'], ...common))[0]).toBe(1)
})

test('a word in the title counts for more than three in the body', async () => {
  expect(await ranked('redis', ['Redis', 'one two three'], ['Other', 'redis redis redis'])).toEqual([1, 2])
})

test('a word in a title outweighs two other words of the question in a body', async () => {
  const entries = [
    ['Redis', 'one two'],
    ['Other', 'timeout failover'],
    ['Other', 'redis timeout'],
    ['Other', 'failover two'],
  ]
  const order = await ranked('redis timeout failover', ...entries)
  expect(order.indexOf(1)).toBeLessThan(order.indexOf(2))
})

test('damage anywhere in the postings changes no result', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Note', 'zeppelin')) })
  expect(await journal.ids('zeppelin')).toEqual([`${DAY}#1`])
  const path = join(
    journal.home,
    filesIn(journal.home).find(name => name.endsWith('.terms'))!,
  )
  const bytes = readFileSync(path)
  writeFileSync(path, bytes.fill(0, bytes.length - 8))
  expect(await journal.ids('zeppelin')).toEqual([`${DAY}#1`])
})

test.each(['01', '02', '03', '04'])('an edit to month %s of a year is found', async month => {
  const months = ['01', '02', '03', '04'].map(other => day(`2026-${other}-05`, entry(1, 'Before')))
  const journal = workspace(Object.assign({}, ENABLED, ...months))
  expect(await journal.ids('before')).toHaveLength(4)
  put(journal.root, day(`2026-${month}-05`, entry(1, 'Zeppelin')))
  expect(await journal.ids('zeppelin')).toEqual([`2026-${month}-05#1`])
})

const MARCH = {
  ...ENABLED,
  ...day('2025-12-30', entry(1, 'Redis failover', 'What happened: redis, redis. The changes are in.')),
  ...day('2026-03-18', entry(1, 'Cache work', 'Moved it to redis, among many other things.'), entry(2, 'Lunch')),
  ...day('2026-03-20', entry(1, 'Weekly report', 'Covers 2026-03-01 to 2026-03-18. March 18 and 3月18日 too.')),
  ...day('2026-06-01', entry(1, 'Redis', 'zeppelin timeout')),
}
const hitsOf = async query =>
  (await workspace(MARCH).query(query)).hits.map(({ id, weak }) => (weak ? `${id} weak` : id))

test.each([
  '2026-03-18',
  '2026/3/18',
  'March 18',
  '18 March 2026',
  '3月18日',
  '３月１８日',
  'What happened on March 18?',
  '3月18日我们做了什么？',
])('%s finds that day, and any other day only as a weak hit', async query => {
  const hits = await hitsOf(query)
  expect(hits.slice(0, 2)).toEqual(['2026-03-18#2', '2026-03-18#1'])
  expect(hits.slice(2).filter(hit => !hit.endsWith('weak'))).toEqual([])
})

test.each(['redis on March 18', '2026-03-18 redis', '3月18日的redis', 'redis in March'])(
  '%s puts that day before better matches',
  async query => expect((await hitsOf(query))[0]).toBe('2026-03-18#1'),
)

test('a day comes first whatever one word stands beside it, but does not bury an answer from another day', async () => {
  expect((await hitsOf('changes on March 18')).slice(0, 2)).toEqual(['2026-03-18#2 weak', '2026-03-18#1 weak'])
  expect((await hitsOf('the zeppelin timeout is back since March 18'))[0]).toMatch('2026-06-01#1')
})

test('a day without entries finds those that speak of it', async () => {
  expect(await hitsOf('2026-03-01')).toEqual(['2026-03-20#1'])
})

test('a named day stays out of a range that leaves it out', async () => {
  const { hits } = await workspace(MARCH).query({ query: 'redis on March 18', since: '2026-04-01' })
  expect(hits.map(hit => hit.id)).toEqual(['2026-06-01#1'])
})
