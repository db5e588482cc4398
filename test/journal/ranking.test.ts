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
