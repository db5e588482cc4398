import { expect, test } from 'vitest'
import { record } from '../../src/recall/operations.ts'
import { ANNALS, day, ENABLED, entry, filesIn, workspace } from '../support.ts'
import { CHINESE, ENGLISH } from './small-journals.ts'

const write = async (journal, title, more = {}) =>
  (await record(journal.caller(), { title, body: 'x', ...more })).similar
const chores = day('2026-10-02', ...Array.from({ length: 30 }, (_, at) => entry(at + 1, `Weekly meeting ${at}`)))
const withOld = title => workspace({ ...ENABLED, ...day('2026-01-05', entry(1, title)), ...chores })

test.each([
  ['timeout is 120 ms', 'timeout is 300 ms'],
  ['Timeout is 120ms', 'Raised the timeouts to 300 ms'],
  ['Dev server port is 3000', 'Dev server moved to port 8080'],
  ['接口超时是 120 毫秒', '接口超时改为 300 毫秒'],
  ['缓存策略改为写穿', '缓存策略改为写回'],
])('%s is named when %s is written, and no search index is built', async (old, title) => {
  const journal = withOld(old)
  expect(await write(journal, title)).toEqual({ id: '2026-01-05#1', title: old })
  expect(filesIn(journal.home).filter(name => name.endsWith('.terms'))).toEqual([])
})

test.each([
  ['Use pnpm', 'Use tabs'],
  ['Fix the login bug', 'Fix the export bug'],
  ['Fix the tests', 'Fixed a test'],
  ['修复登录问题', '修复导出问题'],
  ['Timeout is 120 ms', 'Weekly meeting 31'],
  ['120', '(*) [300'],
])('%s is not named when %s is written', async (old, title) => {
  expect(await write(withOld(old), title)).toBeUndefined()
})

test('only the current version is named, in either layout', async () => {
  for (const files of [ENABLED, { ...ANNALS, '_日志索引.md': '' }]) {
    const journal = workspace(files)
    const { entry: first } = await journal.write('Timeout is 120 ms')
    const { entry: second } = await journal.write('Timeout is now 200 ms', 'x', { replaces: first.id })
    expect((await write(journal, 'Timeout is 300 ms'))?.id).toBe(second.id)
  }
})

test('no entry of a small journal is similar to another', async () => {
  const journal = workspace()
  for (const [title] of [...ENGLISH, ...CHINESE]) expect(await write(journal, title)).toBeUndefined()
})
