import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkJournal } from '../../src/journal/check.ts'
import { forgetEntry } from '../../src/journal/forget.ts'
import { citationsOf } from '../../src/journal/format/references.ts'
import { openJournal } from '../../src/journal/open.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { hintsFor } from '../../src/recall/hints.ts'
import { linksOf } from '../../src/journal/links.ts'
import { fromRoot } from '../../src/journal/links/workspace-files.ts'
import { DAY, day, ENABLED, entry, folder, git, put, workspace } from '../support.ts'

const OLD = '2026-10-01'
const SOURCES = {
  'src/app.tsx': '',
  'my docs/read me.md': '',
  'docs/设计.md': '',
  'daybook/shot.png': '',
  Makefile: '',
  'go.mod': '',
  'a/notes.md': '',
  'b/notes.md': '',
  'tools/run.mjs': '',
  'app/[id]/page.tsx': '',
  'app/(auth)/[[...slug]].tsx': '',
  'app/+page.svelte': '',
  'app/$id.tsx': '',
  'app/users.$id.tsx': '',
  '前端/[[lang]]/+layout.ts': '',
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
  ['[x](src/app.tsx), [y](../tools/run.mjs#L3 "Run")', ['src/app.tsx', 'tools/run.mjs']],
  ['[x](../my%20docs/read%20me.md#top) [y](<my docs/read me.md>)', ['my docs/read me.md']],
  ['[`notes.md`](/a/notes.md) ![shot](shot.png)', ['a/notes.md', 'daybook/shot.png']],
  ['[ref]: ../src/app.tsx  \nMore.', ['src/app.tsx']],
  ['[x](src/gone.rs) and src/gone.rs, [y](100%.md)', ['src/gone.rs missing', '100%.md missing']],
  [`[then](${OLD}.md)`, ['']],
  [`[[${OLD}]] [[${OLD}#2]] [[2026-10-09]]`, ['', '#2']],
  ['[[Oct 1st, 2026]]', ['']],
  ['[[Unwritten]]/[[notes]]/[[Read me]] API/[[设计]]', ['my docs/read me.md', 'docs/设计.md']],
  [`Mon/[[${OLD}]]/[[设计]]`, ['', 'docs/设计.md']],
  ['[[Read me#Top|the manual]] [[Unwritten]] ![[shot.png]]', ['my docs/read me.md', 'daybook/shot.png']],
  ['See src/app.tsx:12, then run.mjs.', ['src/app.tsx', 'tools/run.mjs']],
  ['修改了src\\app.tsx文件和docs/设计.md里的说明', ['src/app.tsx', 'docs/设计.md']],
  ['See app/[id]/page.tsx and app\\(auth)\\[[...slug]].tsx.', ['app/[id]/page.tsx', 'app/(auth)/[[...slug]].tsx']],
  ['改了app/+page.svelte和app/$id.tsx', ['app/+page.svelte', 'app/$id.tsx']],
  ['`app/(auth)/[[...slug]].tsx` `app/$id.tsx`', ['app/(auth)/[[...slug]].tsx', 'app/$id.tsx']],
  ['app/[gone]/page.tsx `$HOME/a.ts` `app/$name.ts` `app/.../a.ts`', []],
  ['改了src/+tools/两个目录', ['src', 'tools']],
  ['app/users.$id.tsx and `前端/[[lang]]/+layout.ts`', ['app/users.$id.tsx', '前端/[[lang]]/+layout.ts']],
  ['`npx eslint app/(auth)/[[...slug]].tsx` [x](app/$id.tsx)', ['app/(auth)/[[...slug]].tsx', 'app/$id.tsx']],
  ['`app/[...gone]/page.tsx`', ['app/[...gone]/page.tsx missing']],
  ['`src/[...]/a.ts` `src/(...)/a.ts` `daybook/[YYYY-MM-DD].md`', []],
  ['tools/(see below) and src/[1]', ['tools', 'src']],
  ['`tools/`, src/ and `gone/`', ['tools', 'src']],
  ['`app.tsx:30–58` `run.mjs#main`', ['src/app.tsx', 'tools/run.mjs']],
  ['and/or TCP/IP 2026/10/01 Node.js notes.md https://a.example/src/app.tsx src/gone.rs', []],
  ['[x](https://a.example/b.js) [y](#top) [z](mailto:a@b.md) [w](a.example/b.html) calls[0](a.c)', []],
  ['```\n[x](src/gone.rs) src/app.tsx\n```\nrun.mjs', ['tools/run.mjs']],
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

const copies = (name, count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`pkg/${n}/${name}`, '']))

async function hinted(journal, file) {
  put(journal.root, { [file]: '' })
  const occasion = { messages: [], files: [join(journal.root, file)], sees: () => false }
  // Hints do not wait for a journal's first reading.
  await journal.all()
  return (await hintsFor(journal.caller(), openJournal(journal.caller()), occasion)).ids.map(id => Number(id.slice(11)))
}

test.each([
  ['[x](../src/app.tsx)', 'src/app.tsx', [1]],
  ['Fixed src/app.tsx today', 'src/app.tsx', [1]],
  ['`app.tsx:30–58`', 'src/app.tsx', [1]],
  ['[[read me]]', 'my docs/read me.md', [1]],
  ['`tools/`', 'tools/run.mjs', [1]],
  ['All of src/billing is frozen', 'src/billing/tax/rates.ts', [1]],
  ['`src/`', 'src/billing/tax/rates.ts', []],
  ['`src/bill`', 'src/billing/rates.ts', []],
  ['`notes.md`', 'a/notes.md', []],
  ['`a/notes.md`', 'b/notes.md', []],
  ['`Makefile`', 'a/Makefile', []],
])('after %s, reading %s hints at %j', async (body, file, expected) => {
  expect(await hinted(citing(body), file)).toEqual(expected)
})

test('an entry that cites a file is hinted before a later one that cites its folder', async () => {
  expect(await hinted(citing('`tools/run.mjs`', '`tools/`'), 'tools/run.mjs')).toEqual([1, 2])
})

test("the root's file is not ambiguous, and a shared name lists few candidates", async () => {
  const journal = citing('`package.json` and `index.ts`')
  put(journal.root, { 'package.json': '', ...copies('package.json', 30), ...copies('index.ts', 30) })
  const links = target => linksOf(journal.caller(), { target })
  expect((await links(`${DAY}#1`)).outgoing.map(link => [link.target, link.candidates?.length])).toEqual([
    ['package.json', undefined],
    ['index.ts', 8],
  ])
  expect(await links('package.json')).toMatchObject({ incoming: [{ number: 1 }], ambiguous: [], candidates: [] })
  expect(await links('pkg/1/package.json')).toMatchObject({ incoming: [], ambiguous: [] })
})

test('a document cites from its own folder, and a correction cites all that it replaces', () => {
  const body = `[a](../../src/a.ts) [b](${OLD}.md)`
  const text = { title: 'T', body, file: 'docs/adr/1.md', replaces: `${OLD}#1`, alsoReplaces: [`${OLD}#2`] }
  expect(citationsOf(text, 'daybook').map(({ reference }) => reference)).toEqual([
    { id: `${OLD}#1` },
    { id: `${OLD}#2` },
    { path: 'src/a.ts' },
    { path: `${OLD}.md`, alternative: `docs/adr/${OLD}.md` },
  ])
})

test('links from a worktree see its files while the main checkout asks for the status', async () => {
  const journal = citing('`src/new.ts` ![shot](shot.png)')
  const worktree = join(folder(), 'feature')
  git(journal.root, 'init')
  git(journal.root, 'commit', '--allow-empty', '-m', 'Start')
  git(journal.root, 'worktree', 'add', worktree)
  put(worktree, { 'src/new.ts': '' })
  const [{ outgoing }] = await Promise.all([
    linksOf(journal.caller({ cwd: worktree }), { target: `${DAY}#1` }),
    journalStatus(journal.caller()),
  ])
  expect(outgoing).toMatchObject([
    { target: 'src/new.ts', missing: false },
    { target: 'daybook/shot.png', missing: false },
  ])
})

test('check warns of a cited id that never was, and not of one that was forgotten', async () => {
  const journal = citing(`${OLD}#2 and ${OLD}#9`)
  await forgetEntry(journal.caller(), `${OLD}#2`)
  const { problems } = await checkJournal(journal.caller())
  expect(problems.map(({ message }) => message)).toEqual([`it cites ${OLD}#9, which does not exist`])
})
