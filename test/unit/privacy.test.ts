import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { asksForPrivacy } from '../../src/recall/sessions/privacy.ts'
import { inheritedQuiet, isQuiet, NOT_QUIET, quietAfter, readQuiet, saveQuiet } from '../../src/session/quiet.ts'
import { filesIn, folder } from '../support.ts'

const WISHES = readFileSync(new URL('phrases/wishes.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)

test('wishes are heard in English and in both Chinese scripts', () => {
  expect(WISHES.filter(wish => !asksForPrivacy(wish))).toEqual([])
})

test('ordinary talk is no wish', () => {
  const talk = [
    '我不记得了',
    '别动这个文件',
    '先不要写，先讨论方案',
    '先别保存',
    '别忘记',
    '要不要记？',
    '要不要记',
    '不要记录密码',
    '分别记录',
    '不记录一下吗',
    '别动不动就重启',
    '记一下',
    '支持免记',
    "don't log this error",
    "We don't log this.",
    'Take the flag off the record.',
    "don't log this `token`",
    'The test says `不用记`',
    "// don't log this",
    "> don't log this",
    "```\ndon't log this\n```",
    "Don't forget this.",
    'Keep this function private to the module',
    "Don't forget to record this in the journal.",
    'Stop and check the journal.',
    'There is no journal entry about ports, is there?',
    '别忘了记日志',
  ]
  expect(talk.filter(asksForPrivacy)).toEqual([])
})

test('the sentence comes alone, masked and short', () => {
  expect(asksForPrivacy('Fix a.ts first. Please don’t log this! Thanks.')).toBe('Please don’t log this!')
  expect(asksForPrivacy('先改端口。這個不用記。謝謝')).toBe('這個不用記。')
  const late = `${'so '.repeat(30)}don't log this`
  expect(asksForPrivacy(late)).toBe(late)
  const token = `ghp_${'a1B2c3'.repeat(6)}`
  const long = asksForPrivacy(`${'so '.repeat(200)}don't log this: ${token} ${'and on '.repeat(100)}`)!
  expect([long.length, long.includes("don't log this"), long.includes(token.slice(4, 20))]).toEqual([200, true, false])
})

test('a wish is heard anywhere in a long message', () => {
  const paste = 'a line of output\r\n'.repeat(5000)
  expect([`不用记\n${paste}`, `${paste}不用记`, `${paste}不用记\n${paste}`].map(asksForPrivacy)).toEqual([
    '不用记',
    '不用记',
    '不用记',
  ])
})

test('wishes add up, never weaken an order, and are heard again after quiet off', () => {
  const wished = quietAfter(NOT_QUIET, ['hello', '不用记'])
  expect(wished).toEqual({ kind: 'wish', sentences: ['不用记'] })
  expect(quietAfter(wished, ['不用记', 'go on'])).toBe(wished)
  expect(quietAfter(wished, ['别记', '免记', '甭记了'])).toEqual({
    kind: 'wish',
    sentences: ['别记', '免记', '甭记了'],
  })
  expect(quietAfter({ kind: 'on' }, ['不用记'])).toEqual({ kind: 'on' })
  expect([quietAfter({ kind: 'off' }, ['hello']), quietAfter({ kind: 'off' }, ['不用记'])]).toEqual([
    { kind: 'off' },
    wished,
  ])
  expect([inheritedQuiet(wished), inheritedQuiet({ kind: 'off' })]).toEqual([wished, NOT_QUIET])
})

test('a decision is stored outside the cache, and the flags of 0.1.0 are read', async () => {
  const home = folder({ 'quiet/a': 'on', 'quiet/b': '\ufeffoff\r\n', 'quiet/torn': '{"kind":"wi' })
  await saveQuiet(home, '../c', { kind: 'wish', sentences: ['不用记'] })
  expect(['a', 'b', '../c', 'd'].map(id => readQuiet(home, id))).toEqual([
    { kind: 'on' },
    { kind: 'off' },
    { kind: 'wish', sentences: ['不用记'] },
    undefined,
  ])
  expect(['a', 'b', 'torn'].map(id => isQuiet(readQuiet(home, id)!))).toEqual([true, false, true])
  expect(filesIn(home).filter(name => !name.startsWith('quiet/'))).toEqual([])
})
