import { cpSync, renameSync } from 'node:fs'
import * as fs from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { forgetEntry } from '../../src/journal/forget.ts'
import { renumberReferences } from '../../src/journal/format/references.ts'
import { keepEntry } from '../../src/journal/keep.ts'
import { writeEntry } from '../../src/journal/write.ts'
import { ANNALS, DAY, ENABLED, git, put } from '../support.ts'
import { bare, edit, FILE, machine, objectsOf, pair, sync, titles } from './sync-support.ts'

vi.mock('node:fs/promises', { spy: true })

test("of two #3s the unpushed one moves, with its references and its session's later correction", async () => {
  const { a, b } = await pair()
  const write = (title, more = {}) => writeEntry(b.caller({ session: 's1' }), { title, body: 'x', ...more })
  await a.write('Theirs')
  await sync(a)
  await write('Ours')
  b.now += 86_400_000
  await write('Citing', { body: `See ${DAY}#3, ${DAY}#1 and \`日志\\${DAY}.md\` 第 2–3 条.` })
  expect((await sync(b)).renumbered).toEqual([{ from: `${DAY}#3`, to: `${DAY}#4` }])
  expect(await b.all()).toMatchObject([
    {},
    {},
    { title: 'Theirs' },
    { title: 'Ours', was: 3 },
    { body: `See ${DAY}#4, ${DAY}#1 and \`日志\\${DAY}.md\` 第 2、4 条.` },
  ])
  expect((await write('Corrected', { replaces: `${DAY}#3` })).replaced).toEqual([{ id: `${DAY}#4`, title: 'Ours' }])
  await sync(a)
  expect(a.read(FILE)).toBe(b.read(FILE))
})

test.each([
  ['第 1 条；', '第 2 条；'],
  ['第1条和第 5 条「第 1 条」', '第2条和第 5 条「第 1 条」'],
  ['第　１　条', '第　2　条'],
  ['第 1 条至第 2 条', '第 2、3 条'],
  ['第 1 页', '第 1 页'],
  ['第 1/5 条', '第 1/5 条'],
])('a reference to %s becomes %s', (old, expected) => {
  const moves = new Map([1, 2].map(number => [`${DAY}#${number}`, number + 1]))
  const line = numbers => `\`日志\\${DAY}.md\` ${numbers} \`${DAY}.md ${numbers}\``
  expect(renumberReferences(line(old), '日志', moves)).toBe(line(expected))
})

test('journals begun apart merge, on master and under eol=crlf too', async () => {
  const [remote, a, b] = [bare(), machine(ANNALS), machine({ ...ANNALS, '日志/build-index.mjs': 'newer' })]
  git(join(a.root, '日志'), 'init', '-b', 'master')
  for (let n = 1; n <= 9; n++) await a.write(`A${n}`)
  await b.write('B', 'text\n- item\n```\ncode\n```')
  for (const journal of [a, b, a]) await sync(journal, remote)
  const text = b.read(`日志/${DAY}.md`)
  expect(text).toContain(
    '\r\n\r\n10. [time=12:00:00][tier=A][n=10][was=1] **B**\r\n\r\n    正文：text\r\n\r\n    - item\r\n      ```\r\n',
  )
  expect([
    a.read(`日志/${DAY}.md`),
    git(remote, 'branch', '--format=%(refname:short)'),
    git(join(b.root, '日志'), 'status', '--porcelain'),
  ]).toEqual([text, 'master', ''])
})

test('a journal copied by hand is not doubled', async () => {
  const [remote, a, b] = [bare(), machine(), machine()]
  await a.write('One')
  cpSync(join(a.root, FILE), join(b.root, FILE))
  await b.write('Two')
  await sync(a, remote)
  await sync(b, remote)
  expect(await titles(b)).toEqual(['#1 One', '#2 Two'])
})

test('a forgotten entry stays forgotten, and one never pushed reaches no remote', async () => {
  const { remote, a, b } = await pair()
  await forgetEntry(a.caller(), `${DAY}#2`)
  await sync(a)
  await keepEntry(b.caller(), `${DAY}#2`, true)
  await b.write('Private')
  await b.write('Four')
  await forgetEntry(b.caller(), `${DAY}#3`)
  await sync(b)
  await sync(a)
  expect([await titles(a), await titles(b)]).toEqual([
    ['#1 One', '#4 Four'],
    ['#1 One', '#4 Four'],
  ])
  expect(objectsOf(remote)).not.toContain('Private')
})

test('a forgotten entry is known by its content in a conflict copy', async () => {
  const { a, b } = await pair()
  for (const number of [1, 2]) await forgetEntry(a.caller(), `${DAY}#${number}`)
  await sync(a)
  cpSync(join(b.root, FILE), join(b.dir, `${DAY} (conflicted copy).md`))
  b.now += 60_000
  await b.write('New')
  await sync(b)
  expect(await titles(b)).toEqual(['#3 New'])
})

test('forgetting holds after a push whose answer was lost, and in a journal copied by hand', async () => {
  const { remote, a, b } = await pair()
  const before = git(a.dir, 'rev-parse', 'HEAD')
  await a.write('Three')
  await sync(a)
  git(a.dir, 'update-ref', 'refs/remotes/origin/main', before)
  await b.write('Private')
  const copy = machine({ ...ENABLED, [FILE]: b.read(FILE) })
  for (const journal of [a, b]) await forgetEntry(journal.caller(), `${DAY}#3`)
  for (const journal of [a, b, copy]) await sync(journal, remote)
  expect(await titles(copy)).toEqual(['#1 One', '#2 Two'])
  expect(git(remote, 'log', '--all', '-p')).not.toContain('Private')
})

test('a hand edit saved during a sync survives', async () => {
  const { a, b } = await pair()
  await a.write('Theirs')
  await sync(a)
  await b.write('Ours')
  const { rm } = await vi.importActual<typeof fs>('node:fs/promises')
  vi.mocked(fs.rm).mockImplementation((path, options) => {
    if (String(path).endsWith('daybook-index')) edit(b, 'First body', 'Typed meanwhile')
    return rm(path, options)
  })
  await sync(b)
  vi.mocked(fs.rm).mockReset()
  expect(await b.ids('meanwhile')).toHaveLength(1)
})

test('hand edits merge, or stop with the journal as it was', async () => {
  const { a, b } = await pair()
  edit(a, 'First', 'Edited first')
  await a.write('Three')
  edit(b, 'Second', 'Edited second')
  for (const journal of [a, b, a]) await sync(journal)
  expect((await a.all()).map(hit => hit.body)).toEqual(['Edited first body.', 'Edited second body.', 'Body.'])
  edit(a, 'Edited first', 'Mine')
  edit(b, 'Edited first', 'Yours')
  await sync(a)
  const before = b.read(FILE)
  await expect(sync(b)).rejects.toThrow(`Both sides changed the same place in ${FILE}`)
  expect(b.read(FILE)).toBe(before)
})

test('a day archived on one machine and changed on another keeps every entry once', async () => {
  const { a, b } = await pair()
  put(a.dir, { 'old/.keep': '' })
  renameSync(join(a.root, FILE), join(a.dir, `old/${DAY}.md`))
  edit(b, 'First', 'Edited')
  await b.write('Three')
  for (const journal of [a, b, a]) await sync(journal)
  expect(await titles(a)).toEqual(['#1 One', '#2 Two', '#3 Three'])
})

test('interrupted while moving files, the next write finishes the sync', async () => {
  const { a, b } = await pair()
  await a.write('Theirs')
  await sync(a)
  await b.write('Ours')
  const { rename } = await vi.importActual<typeof fs>('node:fs/promises')
  vi.mocked(fs.rename).mockImplementation((from, to) =>
    String(from).includes('daybook-stage') ? Promise.reject(new Error('power cut')) : rename(from, to),
  )
  await expect(sync(b)).rejects.toThrow('power cut')
  vi.mocked(fs.rename).mockReset()
  await b.write('Later')
  await sync(b)
  expect(await titles(b)).toEqual(['#1 One', '#2 Two', '#3 Theirs', '#4 Ours', '#5 Later'])
})
