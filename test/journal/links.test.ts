import { join } from 'node:path'
import { expect, test } from 'vitest'
import { linksOf } from '../../src/journal/links.ts'
import { fromRoot } from '../../src/journal/links/workspace-files.ts'
import { DAY, day, ENABLED, entry, git, workspace } from '../support.ts'

const OLD = '2026-10-01'
const SOURCES = {
  'src/app.tsx': '',
  'my docs/read me.md': '',
  Makefile: '',
  'go.mod': '',
  'a/notes.md': '',
  'b/notes.md': '',
  'tools/run.mjs': '',
}
const citing = (...bodies) =>
  workspace({
    ...ENABLED,
    ...SOURCES,
    ...day(OLD, ...[1, 2, 3, 4].map(n => entry(n, `Old ${n}`))),
    ...day(DAY, ...bodies.map((body, at) => entry(at + 1, 'New', body))),
  })

test.each([
  [`${OLD}#2，另见`, ['#2']],
  [`\`日志\\${OLD}.md\` 第 1 条「Old 1」与第 3 条`, ['#1', '#3']],
  [`\`daybook/${OLD}.md 第 2–4 条\``, ['#2', '#3', '#4']],
  [`\`${OLD}.md 第 1、4 条\``, ['#1', '#4']],
  [`\`${OLD}.md\` 第 3/5 条`, ['']],
  [`${OLD}#9`, ['#9 missing']],
  ['`.\\src\\app.tsx:12-20`', ['src/app.tsx']],
  ['`my docs\\read me.md`', ['my docs/read me.md']],
  ['`node tools/run.mjs --all`', ['tools/run.mjs']],
  ['`Makefile`, `go.mod` and `app.tsx`', ['Makefile', 'go.mod', 'src/app.tsx']],
  ['`src/gone.rs`', ['src/gone.rs missing']],
  ['`YYYY-MM-DD.md`, `user.name`, `<name>.ts`, `https://a.example/b.js`, 第 2 条', []],
])('%s links to %j', async (body, expected) => {
  const { outgoing } = await linksOf(citing(body).caller(), { target: `${DAY}#1` })
  expect(outgoing.map(link => link.target.replace(OLD, '') + (link.missing ? ' missing' : ''))).toEqual(expected)
})

test('incoming links come exact first, and day-only ones are counted apart', async () => {
  const journal = citing(`${OLD}#2`, `\`${OLD}.md\` 第 1-3 条`, `\`${OLD}.md\``, '`SRC/App.tsx`', '`run.mjs`')
  const incoming = async target => (await linksOf(journal.caller(), { target })).incoming.map(citer => citer.number)
  expect([
    await incoming(`${OLD}#2`),
    await incoming(OLD),
    await incoming('src\\app.tsx'),
    await incoming(`${journal.root}/tools/run.mjs`),
  ]).toEqual([[1, 2], [1, 2, 3], [4], [5]])
  expect(await journal.tool('links', { target: `${OLD}#2`, direction: 'in' })).toContain('1 entry cites its day')
  expect(await journal.tool('links', { target: '2026-10-02' })).toContain(`Days nearby: ${OLD}`)
})

test('an ambiguous bare name is reported, not guessed', async () => {
  const journal = citing('`notes.md`')
  expect(await linksOf(journal.caller(), { target: 'a/notes.md' })).toMatchObject({
    incoming: [],
    ambiguous: [{ id: `${DAY}#1` }],
  })
  expect(await journal.tool('links', { target: `${DAY}#1` })).toContain('ambiguous: a/notes.md or b/notes.md')
})

test.each([
  ['C:\\Work\\App', 'c:/work/app/src/a.ts', 'src/a.ts'],
  ['C:\\', 'C:/a.ts', 'a.ts'],
  ['C:\\Work\\App', 'C:/Work/Apple/a.ts', 'C:/Work/Apple/a.ts'],
  ['\\\\server\\share\\app', '//server/share/app/a.ts', 'a.ts'],
  ['C:\\Work', '//other/share/a.ts', '//other/share/a.ts'],
])('from the Windows root %s, %s is %s', (root, path, expected) => {
  expect(fromRoot([root], path)).toBe(expected)
})

test("a target that starts with dots is taken from the caller's folder", async () => {
  const journal = citing('`b/notes.md`')
  git(journal.root, 'init')
  expect(await linksOf(journal.caller({ cwd: join(journal.root, 'a') }), { target: '..\\b\\notes.md' })).toMatchObject({
    target: 'b/notes.md',
    missing: false,
    incoming: [{ id: `${DAY}#1` }],
  })
})
