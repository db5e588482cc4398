import { appendFileSync, chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readDayText } from '../../src/journal/format/read.ts'
import { repairDayText } from '../../src/journal/format/repair.ts'
import { appendix, cleanBody, layOut } from '../../src/journal/format/write.ts'
import { initJournal } from '../../src/journal/init.ts'
import { keepEntry } from '../../src/journal/keep.ts'
import { openJournal } from '../../src/journal/open.ts'
import { idsToReplace, replacedBy } from '../../src/journal/replacing.ts'
import { screenSecrets } from '../../src/journal/screen-secrets.ts'
import { writeEntry } from '../../src/journal/write.ts'
import { ANNALS, DAY, day, ENABLED, entry, filesIn, put, workspace } from '../support.ts'

const FILE = `daybook/${DAY}.md`

test('the plain layout is as documented', async () => {
  const journal = workspace()
  expect(
    await journal.tool('write', { title: ' Port\n3000 ', body: 'Any *Markdown*.\r\n\r\n```sh\ncode\n```', keep: true }),
  ).toBe(`Recorded ${DAY}#1, kept.`)
  expect(journal.read(FILE)).toBe(
    `# ${DAY}\n\n1. 12:00:00 **Port 3000** <!-- daybook n=1 keep=yes -->\n\n   Any *Markdown*.\n\n   \`\`\`sh\n   code\n   \`\`\`\n`,
  )
})

test("a journal of dsh-annals gets that plugin's layout and index", async () => {
  const journal = workspace({ ...ANNALS, '_日志索引.md': '' })
  await journal.write('端口', '改为 8080。\n\n* 原因\n  ```sh\n  ss -l\n  ```')
  await journal.write('长', '字'.repeat(595))
  expect(journal.read(`日志/${DAY}.md`).split('\r\n').slice(0, 11)).toEqual([
    `# ${DAY}`,
    '',
    '1. [time=12:00:00][tier=A][n=1] **端口**',
    '',
    '   正文：改为 8080。',
    '',
    '   - 原因',
    '     ```sh',
    '       ss -l',
    '     ```',
    '2. [time=12:00:00][tier=B][n=2] **长**',
  ])
  expect(journal.read('_日志索引.md')).toContain(
    `共 1 天 / 2 条。**全篇从新到旧** —— 日期降序，同一天内也倒序。\n\n## 2026-11\n\n- [11-02] [12:00:00] [B]  长 · 日志\\${DAY}.md 第 2 条\n`,
  )
})

const LINES = [
  '',
  ' ',
  'text',
  '  indented',
  '\ttab',
  '```',
  '````js',
  '~~~',
  '# 2026-11-03',
  '## Heading',
  '9. [time=10:00:00][tier=A] **Forged**',
  '2. item',
  '- item',
  '正文：x',
  '<<<<<<< HEAD',
  '=======',
  '| a | b |',
]
const drafts = fc.array(
  fc.record({
    title: fc
      .array(fc.constantFrom('a', '**', '*', '[k=v]', '标题', '—— x', '`'), { minLength: 1, maxLength: 4 })
      .map(parts => parts.join('')),
    body: fc
      .array(fc.oneof(fc.constantFrom(...LINES), fc.string({ unit: 'grapheme' })), { maxLength: 10 })
      .map(lines => cleanBody(lines.join('\n'))),
  }),
  { minLength: 1, maxLength: 11 },
)
const stored = (entries, format) =>
  entries.reduce(
    (text, draft, at) =>
      text + appendix(text, DAY, layOut({ ...draft, number: at + 1, time: '09:00:00', fields: {} }, format), format),
    '',
  )

test('in the plain layout, what is written is read back, and nothing forges an entry', () => {
  fc.assert(
    fc.property(
      drafts,
      entries =>
        void expect(readDayText(stored(entries, 'plain')).blocks.map(({ title, body }) => ({ title, body }))).toEqual(
          entries,
        ),
    ),
  )
})

test('in the annals layout every word survives, in a file that needs no repair', () => {
  const words = text => text.replace(/正文[：:]/g, '').match(/[\p{L}\d]+/gu) ?? []
  fc.assert(
    fc.property(drafts, entries => {
      const text = stored(entries, 'annals')
      const { blocks } = readDayText(text)
      expect(blocks.map(block => block.title)).toEqual(entries.map(({ title }) => title))
      for (const [at, { body }] of entries.entries())
        expect(words(blocks[at].body)).toEqual(expect.arrayContaining(words(body)))
      expect(repairDayText(text, DAY, 'annals').faults).toEqual([])
    }),
  )
})

test('in the annals layout the lines of a diff keep their signs', async () => {
  const written = await workspace(ANNALS).write('Diff', 'Changed:\n+ added\n- removed')
  expect(written.entry.body).toContain('+ added\n- removed')
})

test.each([
  ['no final newline', `# ${DAY}\n\n1. **Old**\n\n   text`, FILE],
  ['a fence open inside an entry', `# ${DAY}\n\n1. **Old**\n\n   \`\`\`\n   text\n`, FILE],
  ['a fence open at the margin', `# ${DAY}\n\n1. **Old**\n\n\`\`\`\ntext\n`, `daybook/${DAY}-2.md`],
  ['UTF-16', Buffer.from(`\ufeff# ${DAY}\n\n1. **Old**\n\n   text\n`, 'utf16le'), `daybook/${DAY}-2.md`],
])('appending to a file with %s damages neither text', async (_, content, file) => {
  const journal = workspace({ ...ENABLED, [FILE]: content })
  const [before, [old]] = [journal.read(FILE), await journal.all()]
  expect((await journal.write('New', '```\nnew\n```')).entry).toMatchObject({ id: `${DAY}#2`, file })
  expect(await journal.all()).toMatchObject([old, { title: 'New', body: '```\nnew\n```' }])
  expect(journal.read(FILE).startsWith(before)).toBe(true)
})

test("the day is the user's, and an entry sent again is stored once, also over midnight", async () => {
  const journal = workspace(ENABLED, { timeZone: 'Asia/Shanghai' })
  const writeAt = async time => {
    journal.now = Date.parse(time)
    return journal.tool('write', { title: 'Same', body: 'Same.' })
  }
  expect(await writeAt('2026-04-11T15:59Z')).toBe('Recorded 2026-04-11#1.')
  expect(await writeAt('2026-04-11T16:02Z')).toBe('Already recorded as 2026-04-11#1.')
  expect(await writeAt('2026-04-11T19:53Z')).toBe('Recorded 2026-04-12#1.')
})

test('a hand edit between two writes survives, and reaches the index file', async () => {
  const journal = workspace()
  await journal.write('First')
  appendFileSync(join(journal.root, FILE), '\n7. By hand\n')
  await journal.query('anything')
  expect(journal.read('daybook/INDEX.md')).toContain('By hand')
  expect((await journal.write('Next')).entry.id).toBe(`${DAY}#8`)
})

test('a chain of corrections shows its end as current in every view', async () => {
  const journal = workspace()
  await journal.write('Use port 3000', 'Chosen for express.', { keep: true })
  expect(await journal.tool('write', { title: 'Use 8000', body: 'x', replaces: `\`日志\\${DAY}.md\` 第 1 条` })).toBe(
    `Recorded ${DAY}#2, kept. It replaces ${DAY}#1 "Use port 3000".`,
  )
  await journal.write('Use 8080', 'x', { replaces: `${DAY}#1` })
  expect((await journal.all()).map(hit => hit.replacedBy)).toEqual([`${DAY}#3`, `${DAY}#3`, undefined])
  expect(await journal.ids('express')).toEqual([`${DAY}#3`, `${DAY}#1`])
  expect(await journal.ids('keep=yes')).toEqual([`${DAY}#3`])
  expect(await journal.tool('query', { query: `${DAY}#1` })).toContain(`replaced by ${DAY}#3`)
  await expect(journal.write('x', 'x', { replaces: `${DAY}#9` })).rejects.toThrow(`no entry ${DAY}#9`)
})

test('keeping and letting go change only that field', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'A'), entry(2, 'B')) })
  const before = journal.read(FILE)
  await keepEntry(journal.caller(), `${DAY}#2`, true)
  expect(journal.read(FILE)).toBe(before.replace(' **B', '[keep=yes] **B'))
  await keepEntry(journal.caller(), `${DAY}#2`, false)
  expect(journal.read(FILE)).toBe(before)
})

test('input past a limit, an empty title and a read-only file are refused', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'A')) })
  await expect(journal.write('x'.repeat(501))).rejects.toThrow('limit is 500')
  await expect(journal.write('x', 'x'.repeat(500_001))).rejects.toThrow(/^body .*limit is 500000/)
  await expect(journal.query('x'.repeat(4001))).rejects.toThrow('limit is 4000')
  await expect(journal.write(' \n')).rejects.toThrow('title is empty')
  chmodSync(join(journal.root, FILE), 0o444)
  await expect(journal.write('B')).rejects.toThrow(`Cannot write ${FILE}: it is read-only`)
  expect(await journal.all()).toHaveLength(1)
})

test('a secret reaches no file, and an old one no model', async () => {
  const key = `sk-${'0f3a'.repeat(8)}`
  const journal = workspace()
  expect(await journal.tool('write', { title: `密钥${key}已换`, body: 'password=hunter2' })).toContain(
    '2 secrets masked',
  )
  expect(journal.read(FILE) + journal.read('daybook/INDEX.md')).not.toMatch(/0f3a|hunter2/)
  put(journal.root, day('2026-01-01', entry(1, `Old ${key}`, `See \`a.ts\` ${key}`)))
  for (const [verb, args] of [
    ['query', { query: 'old' }],
    ['query', { since: '2026' }],
    ['query', { query: '2026-01-01#1' }],
    ['links', { target: 'a.ts' }],
  ]) {
    expect(await journal.tool(verb, args)).toMatch(/^(?![^]*0f3a)[^]*Old \[masked]/)
  }
})

test('init overwrites nothing, and the state file fixes the folder', async () => {
  const journal = workspace({}, { language: 'zh' })
  expect(await initJournal(journal.caller(), true)).toMatchObject({
    made: ['日志/', '日志/.git/', '日志/INDEX.md', '.dsh/log-system.json'],
    skipped: [],
  })
  const english = workspace({ '日志/INDEX.md': 'My own index' }, { language: 'en' }, journal.root)
  expect((await initJournal(english.caller(), true)).made).toEqual([])
  expect((await english.write('A')).entry.file).toBe(`日志/${DAY}.md`)
  expect([english.read('日志/INDEX.md'), existsSync(english.dir)]).toEqual(['My own index', false])
})

test('an undecided or declined workspace is left as it is', async () => {
  const journal = workspace({})
  await expect(journal.write('A')).rejects.toThrow('no journal yet')
  await initJournal(journal.caller(), false)
  await expect(journal.write('A')).rejects.toThrow('declined')
  expect(filesIn(journal.root)).toEqual(['.dsh/log-system.json'])
})

test('a possible secret is stored only once the writer has said what it is', async () => {
  const journal = workspace()
  const given = { title: 'Login', body: `First line.\nlogin with admin / Admin@123\nKey sk-${'0f3a'.repeat(8)}` }
  await expect(journal.tool('write', given)).rejects.toThrow(
    /^Nothing was stored: .*line 2 after "login with admin \/".*"keep"/,
  )
  expect(await journal.all()).toEqual([])
  expect(await journal.tool('write', { ...given, secrets: 'mask' })).toMatch(
    /2 secrets masked: line 2 .*line 3 after "Key"/,
  )
  await journal.tool('write', { ...given, secrets: 'keep' })
  await journal.tool('write', { ...given, title: 'Asked only once' })
  expect((await journal.all()).map(hit => hit.body.match(/Admin@123|0f3a/g))).toEqual([
    null,
    ['Admin@123'],
    ['Admin@123'],
  ])
})

test('an entry sent again is new if it differs, is late, or has been corrected', async () => {
  const journal = workspace(ENABLED, { 'journal.git': false })
  const isDuplicate = async (...args: [string, string, object?]) => (await journal.write(...args)).duplicate
  await journal.write('A', 'x')
  journal.now += 600_000
  expect([await isDuplicate('A', 'x'), await isDuplicate('A', 'x\ny'), await isDuplicate('B', 'x')]).toEqual([
    true,
    false,
    false,
  ])
  expect([await isDuplicate('A', 'x', { keep: true }), await isDuplicate('A', 'x', { keep: true })]).toEqual([
    false,
    true,
  ])
  expect(await isDuplicate('A', 'x\ny')).toBe(true)
  await journal.write('C', 'x', { replaces: `${DAY}#3` })
  expect(await isDuplicate('B', 'x')).toBe(false)
  journal.now += 601_000
  expect(await isDuplicate('A', 'x\ny')).toBe(false)
})

test('a correction sent again with one more id replaces that entry too', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'A'), entry(2, 'B')) }, { 'journal.git': false })
  await journal.write('C', 'x', { replaces: `${DAY}#1` })
  const both = { replaces: `${DAY}#1，${DAY}#2, ${DAY}#1, ` }
  await journal.write('C', 'x', both)
  expect(await journal.write('C', 'x', both)).toMatchObject({
    duplicate: true,
    replaced: [{ id: `${DAY}#1` }, { id: `${DAY}#2` }],
  })
  expect((await journal.all()).map(hit => hit.replacedBy)).toEqual([...Array(3).fill(`${DAY}#4`), undefined])
})

test.each(['plain', 'annals'])('in the %s layout a branch and a session read back as they were given', async layout => {
  const [branch, session] = ['fix--50%-', 'a--b [c]*']
  const files = { ...ENABLED, '.git/HEAD': `ref: refs/heads/${branch}\n` }
  const journal = workspace(files, { 'journal.git': false, 'journal.format': layout })
  const written = await writeEntry(journal.caller({ session }), { title: 'A', body: 'x' })
  expect(written.entry).toMatchObject({ branch, session })
})

test('writing and keeping leave the byte order mark of a file in place', async () => {
  const journal = workspace({ ...ENABLED, [FILE]: `\ufeff# ${DAY}\n\n${entry(1, '端口')}` }, { 'journal.git': false })
  await journal.write('B')
  const before = journal.read(FILE)
  await keepEntry(journal.caller(), `${DAY}#1`, true)
  expect([before[0], journal.read(FILE).replace('[keep=yes]', '')]).toEqual(['\ufeff', before])
})

test('an entry goes to a further file where a folder has the name of its day', async () => {
  const journal = workspace({ ...ENABLED, [`${FILE}/photo.png`]: '' }, { 'journal.git': false })
  expect((await journal.write('A')).entry.file).toBe(`daybook/${DAY}-2.md`)
})

test('ids that cannot be replaced are refused in both languages, with where to write instead', () => {
  const refusal = (typed, personal = false) => {
    try {
      return idsToReplace({ personal } as any, typed)
    } catch (error: any) {
      return `${error.words.en} ${error.words.zh}`
    }
  }
  const id = `${DAY}#1`
  expect(refusal(`personal:${id}`)).toMatch(/another journal.*as a personal entry.*另一份日志.*个人条目/)
  expect(refusal(`shop:${id}`, true)).toMatch(/shop:.*in that project.*该项目/)
  expect(refusal(`personal:${id};${id}、 `, true)).toEqual([id])
  expect(refusal(Array(100).fill(id).join())).toEqual([id])
  expect(refusal(Array(101).fill(id).join())).toMatch(/at most 100.*最多取代 100/)
})

test('after a sync has renumbered an entry, only the session that wrote it reaches it by its old id', async () => {
  const moved = entry(2, 'Ours', 'x', '[session=s1][was=1]')
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Theirs'), moved, entry(3, 'Last', 'x', '[was=1]')) })
  const titles = async (number, session?) =>
    (await replacedBy(openJournal(journal.caller()), [`${DAY}#${number}`], session)).replaced.map(old => old.title)
  expect([await titles(1, 's1'), await titles(1, 's2'), await titles(1), await titles(3, 's1')]).toEqual([
    ['Ours'],
    ['Theirs'],
    ['Theirs'],
    ['Last'],
  ])
})

test('a correction stays a standing decision only if the current version is one, and says when that ends', async () => {
  const kept = [1, 2].map(number => entry(number, 'Rule', 'x', '[keep=yes]'))
  const journal = workspace({ ...ENABLED, ...day(DAY, ...kept, entry(3, 'Other')) }, { 'journal.git': false })
  const correct = async (title, replaces, more = {}) => {
    const written = await journal.write(title, 'x', { replaces, ...more })
    return [written.entry.keep, written.endsStanding]
  }
  expect(await correct('Dropped', `${DAY}#1`, { keep: false })).toEqual([undefined, true])
  expect(await correct('Still dropped', `${DAY}#1`)).toEqual([undefined, undefined])
  expect(await correct('Merged', `${DAY}#2,${DAY}#3`)).toEqual([true, undefined])
})

test('where journals start by themselves, the first entry records that one has', async () => {
  const journal = workspace({}, { 'journal.newWorkspaces': 'on', 'journal.git': false })
  expect((await journal.write('A\u001b[0m\ud800', 'x', { date: ' ' })).entry).toMatchObject({
    id: `${DAY}#1`,
    title: 'A [0m\ufffd',
  })
  expect(JSON.parse(journal.read('.dsh/log-system.json')).state).toBe('enabled')
})

test('the place of a secret is named by the words before it, which show no other secret', () => {
  const key = `sk-${'0f3a'.repeat(8)}`
  const body = `First line.\nA long run of words before ${key} and ${key}\nlogin with admin / Admin@123`
  const screened = choice => screenSecrets(`Key ${key}`, body, new Set(), choice)
  expect(screened('keep')).toMatchObject({
    title: 'Key [masked]',
    masked: 3,
    maskedAt: [
      { line: 0, after: 'Key' },
      { line: 2, after: 'ong run of words before' },
      { line: 2, after: 'rds before [masked] and' },
    ],
    kept: [expect.any(String)],
  })
  expect(screened('mask')).toMatchObject({ masked: 4, kept: [] })
})
