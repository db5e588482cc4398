import { readFileSync, renameSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { backupsFinished } from '../../src/journal/backup/back-up.ts'
import { openJournal } from '../../src/journal/open.ts'
import { allLinksOf } from '../../src/recall/documents/links.ts'
import { addDocuments, documentsStatus, removeDocuments } from '../../src/recall/documents/manage.ts'
import { DOCUMENTS } from '../../src/recall/documents/source.ts'
import { suggestDocuments } from '../../src/recall/documents/suggest.ts'
import { linksText } from '../../src/recall/links-text.ts'
import { readQuestion } from '../../src/search/question.ts'
import { removeFolder } from '../rig/remove.ts'
import { DAY, day, ENABLED, entry, filesIn, folder, git, posixOnly, project, put, workspace } from '../support.ts'

const NOTE = `---
title: Crossing the strait
date: 2026-03-04T10:00:00Z
tags: [logistics]
---

Why this page exists, and who keeps it up to date through the year.

## Options

\`\`\`sh
# not a heading
\`\`\`

## Decision

We take the ferry, since the bridge closes in winter.
`

async function withDocuments(files, ...paths) {
  const journal = workspace({ ...ENABLED, ...files })
  await journal.store.change(journal.root, { 'journal.documents': paths })
  return journal
}

const found = async (journal, query) => (await journal.query(query)).excerpts.map(({ file }) => file).toSorted()
const coverage = async journal => (await journal.query('anything')).coverage.find(({ kind }) => kind === 'document')
const slashed = path => path.replaceAll('\\', '/')
const cacheFiles = ({ store }) => filesIn(join(store.home, 'cache')).map(name => join(store.home, 'cache', name))
const prose = (at, words) => Array.from({ length: words }, (_, word) => `w${(at * 31 + word * 7) % 997}`).join(' ')

afterEach(() => void vi.useRealTimers())

test('a hit gives the file, the heading, the passage and the date', async () => {
  const journal = await withDocuments({ 'docs/crossing.md': NOTE }, 'docs')
  expect((await journal.query('ferry')).excerpts).toMatchObject([
    {
      id: 'doc:docs/crossing.md:17',
      kind: 'document',
      file: 'docs/crossing.md',
      title: 'Crossing the strait',
      heading: 'Decision',
      date: '2026-03-04',
      text: 'We take the ferry, since the bridge closes in winter.',
      weak: false,
    },
  ])
  expect((await journal.query('heading')).excerpts[0].heading).toBe('Options')
  expect(await found(journal, 'logistics')).toEqual(['docs/crossing.md'])
  expect(await found(journal, { query: 'ferry', since: '2026-04-01' })).toEqual([])
})

test.each([
  ['2025-12-01-ferry.md', '# Boats\n\nferry', 'Boats', '2025-12-01'],
  ['2025/12/02.md', 'ferry', '02', '2025-12-02'],
  ['2025-12-01.md', '---\ncreated: "2024/1/5 10:00"\n---\nferry', '2025-12-01', '2024-01-05'],
  ['a.md', '---\ncreated: "[[2024-01-06]]"\nupdated: 2025-01-01\n---\nferry', 'a', '2024-01-06'],
  ['a.mdx', '+++\ndate = 2024-01-07\n+++\n<!-- MIT -->\nBoats\n=====\nferry', 'Boats', '2024-01-07'],
  ['04-01-2026.md', '---\ndate: {{date}}\n---\n## Part\nferry', '04-01-2026', null],
  ['boats/README.MD', Buffer.from('\ufeffferry\r\n', 'utf16le'), 'boats', null],
])('%s has its title and date', async (name, text, title, date) => {
  const journal = await withDocuments({ [`docs/${name}`]: text }, 'docs')
  expect((await journal.query('ferry')).excerpts).toMatchObject([{ title, date, text: 'ferry' }])
})

test('a match of the title shows more than the line under it', async () => {
  const text = `# Ferry\n\nDate: today\n\n## Context\n\n${'Filler here. '.repeat(40)}\n\n## Decision\n\nA ferry. ${prose(1, 300)}`
  const journal = await withDocuments({ 'docs/a.md': text }, 'docs')
  expect((await journal.query('ferry')).excerpts[0].text).toContain('A ferry.')
})

test("undated files in the journal's folder are documents, and no file is found twice", async () => {
  const journal = workspace()
  await journal.write('Ferry booked')
  expect(await coverage(journal)).toMatchObject({ state: 'unset' })
  put(journal.root, { 'daybook/choices.md': 'ferry' })
  expect(await found(journal, 'ferry')).toEqual(['daybook/choices.md'])

  const ignored = ['node_modules/p/a.md', '.trash/a.md', 'docs/a.md~', 'docs/~$a.md', 'logseq/bak/a.md', '_日志索引.md']
  put(journal.root, Object.fromEntries([...ignored, 'docs/INDEX.md', 'docs/a.txt'].map(name => [name, 'ferry'])))
  for (const path of ['.', 'docs', 'docs/INDEX.md']) await addDocuments(journal.caller(), path)
  expect(await found(journal, 'ferry')).toEqual(['daybook/choices.md', 'docs/INDEX.md'])
  await expect(addDocuments(journal.caller(), 'daybook')).rejects.toThrow('searched already')
})

test('edits, new files, moves and deletions show at once', async () => {
  const journal = await withDocuments({ 'docs/a.md': 'ferry', 'one.md': 'ferry' }, 'docs', 'one.md')
  expect(await found(journal, 'ferry')).toEqual(['docs/a.md', 'one.md'])
  put(journal.root, { 'docs/a.md': 'barge', 'one.md': 'barge', 'docs/new/b.md': 'ferry' })
  expect(await found(journal, 'ferry')).toEqual(['docs/new/b.md'])
  renameSync(join(journal.root, 'docs/new'), join(journal.root, 'docs/old'))
  expect(await found(journal, 'ferry')).toEqual(['docs/old/b.md'])
  removeFolder(join(journal.store.home, 'cache'))
  expect(await found(journal, 'barge')).toEqual(['docs/a.md', 'one.md'])
  removeFolder(join(journal.root, 'docs'))
  expect(await coverage(journal)).toMatchObject({ searchable: 1, skipped: ['docs: it does not exist'] })
})

test('a huge, binary or undecodable file is named and skipped, by a new process too', async () => {
  const files = {
    'docs/good.md': 'ferry',
    'docs/huge.md': 'ferry '.repeat(400_000),
    'docs/binary.md': Buffer.from('ferry\0\0\x01'),
    'docs/gbk.md': Buffer.from([0xb6, 0xcb, 0xbf, 0xda]),
  }
  const journal = await withDocuments(files, 'docs')
  for (const { searchable, skipped } of [await coverage(journal), journal.json('documents')]) {
    expect(searchable).toBe(1)
    expect(skipped.toSorted()).toEqual([
      expect.stringMatching(/^docs\/binary.md: .*binary/),
      expect.stringMatching(/^docs\/gbk.md: .*save it as UTF-8/),
      'docs/huge.md: it is larger than 2 MB',
    ])
  }
  expect(journal.cli(['status']).stdout).toContain('docs/gbk.md')
})

test('an id returns a bounded part, whose ids lead through the whole file', async () => {
  const lines = Array.from({ length: 400 }, (_, at) => `Line${at} ${prose(at, 12)}`)
  const journal = await withDocuments({ 'docs/a  b.md': lines.join('\n'), 'docs/short.md': NOTE }, 'docs')
  expect((await journal.query('doc:docs/short.md:17')).excerpts[0].text).toBe(NOTE.trim())
  const [hit] = (await journal.query('Line300')).excerpts
  expect(journal.cli(['show', ...hit.id.split(/ +/)]).stdout).toContain(lines.slice(295, 305).join('\n'))

  let seen = ''
  for (let id: string | undefined = 'doc:docs/a b.md'; id;) {
    const { text } = (await journal.query(id)).excerpts[0]
    expect(text.length).toBeLessThan(6100)
    seen += text
    id = /\[… (.*)\]$/.exec(text)?.[1]
  }
  expect(lines.filter(line => !seen.includes(line))).toEqual([])
})

test('an id reads no file that is not a document', async () => {
  const files = { 'docs/a.md': 'x', 'docs/.hidden/b.md': 'x', 'private.md': 'x', ...day(DAY, entry(1, 'x')) }
  const journal = await withDocuments(files, 'docs')
  const others = ['private.md', 'docs/../private.md', 'docs/.hidden/b.md', `daybook/${DAY}.md`]
  for (const name of [...others, join(folder({ 'c.md': 'x' }), 'c.md')])
    await expect(journal.query(`doc:${name}:1`)).rejects.toThrow('not among the documents')
})

test.runIf(posixOnly)('no link leads out of a named folder, or out of the project in place of one', async () => {
  const outside = folder({ 'sub/b.md': 'ferry' })
  const journal = await withDocuments({ 'docs/a.md': 'ferry' }, 'docs', 'notes', 'notes/sub', 'one.md')
  const links = { notes: outside, 'docs/out': outside, 'one.md': `${outside}/sub/b.md`, 'docs/same.md': 'a.md' }
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(journal.root, name))
  expect(await found(journal, 'ferry')).toEqual(['docs/a.md'])
  expect((await coverage(journal)).skipped.map(line => line.split(':')[0])).toEqual([
    'notes',
    'notes/sub',
    'one.md',
    'docs/out',
  ])
  await expect(addDocuments(journal.caller(), 'notes')).rejects.toThrow(`add ${outside}`)
  await addDocuments(journal.caller(), outside)
  expect(await found(journal, 'ferry')).toEqual([`${outside}/sub/b.md`, 'docs/a.md'])
})

test.runIf(posixOnly).each(['~', '.. ', 'a\\..\\..'])('a folder called "%s" is not stored as another', async name => {
  const journal = workspace({ ...ENABLED, [`${name}/.obsidian/app.json`]: '', [`${name}/a.md`]: 'ferry' })
  symlinkSync(name, join(journal.root, 'docs'))
  expect(await suggestDocuments(journal.caller())).toEqual([])
  await expect(addDocuments(journal.caller(), 'docs')).rejects.toThrow('would be read as another path')
})

test('a hidden folder or file counts where it is named itself', async () => {
  const journal = await withDocuments({ '.notes/a.md': 'ferry', '.b.md': 'ferry' }, '.notes', '.b.md')
  expect(await found(journal, 'ferry')).toEqual(['.b.md', '.notes/a.md'])
})

test('secrets are masked, and no text of a document is copied or changed', async () => {
  const token = `ghp_${'aB3dE6gH9k'.repeat(4).slice(0, 36)}`
  const key = `-----BEGIN RSA PRIVATE KEY-----\n${'MIIEowIBAAKCAQEAx7Zq9Lm2Vb8Rt4Yw\n'.repeat(300)}-----END RSA PRIVATE KEY-----`
  const text = `# Harbour ${token}\n\n${key}\n\n## Ferry ${token}\n\nThe ferry uses ${token} in \`src/gangway.ts\`.\n`
  const journal = await withDocuments({ 'docs/lighthouse.md': text, 'src/gangway.ts': '' }, 'docs')
  await journal.write('Something else')
  const shown = [
    await journal.query('ferry'),
    await journal.query('doc:docs/lighthouse.md:250'),
    await allLinksOf(journal.caller(), { target: 'src/gangway.ts' }),
  ]
  expect(shown[0]).toMatchObject({ excerpts: [{ line: 308, text: expect.stringContaining('uses [masked] in') }] })
  expect(shown[2]).toMatchObject({ documents: [{ line: 308 }] })
  expect(JSON.stringify(shown)).not.toMatch(/aB3dE6|MIIEow/i)

  await backupsFinished()
  for (const name of filesIn(journal.home))
    expect(readFileSync(join(journal.home, name), 'latin1')).not.toMatch(/aB3dE6|ferry|harbour|lighthouse|gangway/i)
  expect([filesIn(join(journal.root, 'docs')), journal.read('docs/lighthouse.md')]).toEqual([['lighthouse.md'], text])
})

test('a password is masked where it comes again without its label', async () => {
  const journal = await withDocuments(
    { 'docs/a.md': 'password: Hunter2024x\n\nThe ferry takes Hunter2024x too.' },
    'docs',
  )
  expect((await journal.query('ferry')).excerpts[0].text).toContain('takes [masked] too')
})

test("a nested project's journal is no folder of documents", async () => {
  const files = { 'all/a.md': 'ferry', 'all/app/daybook/.daybook.json': '{}', [`all/app/daybook/${DAY}.md`]: 'ferry' }
  expect(await found(await withDocuments(files, 'all'), 'ferry')).toEqual(['all/a.md'])
})

test('documents cite files as entries do', async () => {
  const journal = await withDocuments(
    {
      'src/net/retry.ts': '',
      'other/retry.ts': '',
      'docs/folder.md': 'All of `src/net/` is new.',
      'docs/link.md': '# Retries\n\n## Code\n\nSee [the loop](../src/net/retry.ts) and [[folder]].',
      'docs/other.md': 'See `other/retry.ts`, or `retry.ts`.\n\n```\nsrc/net/retry.ts\n```',
    },
    'docs',
  )
  const links = await allLinksOf(journal.caller(), { target: 'src/net/retry.ts' })
  expect(links.documents!.map(({ id }) => id)).toEqual(['doc:docs/link.md:5', 'doc:docs/folder.md:1'])
  expect(linksText(links)).toContain('Cited by documents (2):\ndoc:docs/link.md:5 Retries\n  See [the loop]')
  expect(await DOCUMENTS.citing!(journal.caller(), openJournal(journal.caller()), 'docs/folder.md')).toMatchObject([
    { file: 'docs/link.md', heading: 'Code' },
  ])
})

test('what is added holds in subfolders and worktrees', async () => {
  const root = project({ 'docs/a.md': 'ferry', 'pkg/notes/b.md': 'ferry' })
  const [tree, vault] = [join(folder(), 'tree'), folder({ 'c.md': 'ferry' })]
  git(root, 'worktree', 'add', '-b', 'side', tree)
  const main = workspace({ ...ENABLED, 'untracked/d.md': 'ferry' }, {}, root)
  const at = dir => workspace({}, {}, dir, main.home)
  await addDocuments(at(join(root, 'pkg')).caller(), 'notes')
  for (const path of ['docs/', `"${vault}"`, 'untracked', './docs']) await addDocuments(at(tree).caller(), path)
  expect(main.caller().settings['journal.documents']).toEqual(['pkg/notes', 'docs', slashed(vault), 'untracked'])

  const all = [`${slashed(vault)}/c.md`, 'docs/a.md', 'pkg/notes/b.md', 'untracked/d.md'].toSorted()
  for (const dir of [root, join(root, 'pkg'), join(tree, 'pkg')]) expect(await found(at(dir), 'ferry')).toEqual(all)
  put(tree, { 'docs/a.md': 'barge' })
  expect([await found(at(tree), 'barge'), await found(main, 'barge')]).toEqual([['docs/a.md'], []])
  await removeDocuments(at(join(tree, 'pkg')).caller(), 'docs')
  expect(await found(main, 'ferry')).not.toContain('docs/a.md')
})

test('a global name holds wherever it exists, and a project can remove it', async () => {
  const journal = workspace({ ...ENABLED, 'docs/a.md': 'ferry' })
  await journal.store.change(undefined, { 'journal.documents': ['docs', 'adr'] })
  expect(await documentsStatus(journal.caller())).toMatchObject({ named: [{ path: 'docs', files: 1 }], skipped: [] })
  await removeDocuments(journal.caller(), 'docs')
  expect(await found(journal, 'ferry')).toEqual([])
  expect(journal.store.resolve().settings['journal.documents']).toEqual(['docs', 'adr'])
})

test('the command line offers, adds, searches and removes', () => {
  const journal = workspace({ '设计 文档/渡轮.md': '冬天改坐渡轮。', 'a.txt': '' })
  expect(journal.json('init').suggestedDocuments).toEqual(['设计 文档'])
  expect(journal.cli(['documents', 'add', '设计 文档']).stdout).toBe('Searching 1 document:\n  设计 文档: 1 file\n')
  expect(journal.json('search', '渡轮').excerpts).toMatchObject([{ file: '设计 文档/渡轮.md' }])
  for (const [action, path, cause] of [
    ['add', 'nowhere', 'does not exist'],
    ['add', 'a.txt', 'neither a folder nor a Markdown file'],
    ['add', ' ', 'Name a folder'],
    ['remove', 'docs', 'These can be removed: 设计 文档'],
  ])
    expect(journal.cli(['documents', action, path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    })
  expect(journal.cli(['documents', 'list']).status).toBe(2)
  expect(journal.cli(['documents', 'remove', '设计 文档']).stdout).toContain('No documents are searched.')
  expect(cacheFiles(journal).filter(name => name.endsWith('.terms'))).toEqual([])
})

test('suggests the folders that look like notes', async () => {
  const many = dir => [1, 2, 3, 4, 5, 6].map(at => `${dir}/${at}.md`)
  const names = [
    ...many('.agents/notes/done'),
    ...many('thoughts').slice(1),
    'docs/adr/1.md',
    'docs/2.md',
    'docs/3.md',
    'mine/.obsidian/app.json',
    'mine/a.md',
    'mine/b.md',
    'packages/a/design/1.md',
    'packages/a/README.md',
    'README.md',
    'specs/a.ts',
    'added-docs/a.md',
    ...['node_modules/p/docs', 'test/fixtures/docs', '.claude/commands', 'daybook'].flatMap(many),
  ]
  const journal = await withDocuments(Object.fromEntries(names.map(name => [name, 'x'])), 'added-docs')
  expect(await suggestDocuments(journal.caller())).toEqual([
    '.agents/notes',
    'thoughts',
    'docs',
    'mine',
    'packages/a/design',
  ])
})

test('a search during a build answers with what is ready, and one edit rebuilds one partition', async () => {
  const files = Array.from({ length: 120 }, (_, at) => [`docs/${at}.md`, `ferry\n\n${prose(at, 8000)}`])
  const journal = await withDocuments(Object.fromEntries(files), 'docs')
  const [caller, request] = [journal.caller(), { questions: [readQuestion('ferry')], limit: 3, skipCommon: true }]
  // Every wait runs out at once, however quick the machine is.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const hurried = async work => {
    const state = { done: false }
    const result = work.finally(() => (state.done = true))
    while (!state.done) await vi.advanceTimersByTimeAsync(1000)
    return result
  }
  const open = () => DOCUMENTS.open(caller, openJournal(caller), true)
  let seen = { searchable: 0, unread: 0 }
  while (seen.searchable === 0) seen = await hurried(open().then(source => source.coverage()))
  expect(seen.unread).toBeGreaterThan(0)
  expect(seen.searchable + seen.unread).toBe(120)
  expect(await hurried(open().then(source => source.search(request)))).toHaveLength(3)
  vi.useRealTimers()

  const waiting = journal.caller({ onProgress: () => {} })
  expect(await documentsStatus(waiting)).toMatchObject({ searchable: 120, unread: 0 })
  const parts = () => cacheFiles(journal).map(name => `${name} ${statSync(name).mtimeMs}`)
  const before = parts()
  put(journal.root, { 'docs/7.md': `barge\n\n${prose(7, 8000)}` })
  await documentsStatus(waiting)
  expect(await found(journal, 'barge')).toEqual(['docs/7.md'])
  expect(before.length).toBeGreaterThan(4)
  // Its terms and its citations.
  expect(parts().filter(part => !before.includes(part))).toHaveLength(2)
})
