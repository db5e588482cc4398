import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkJournal } from '../../src/journal/check.ts'
import { readDayText } from '../../src/journal/format/read.ts'
import { repairDayText } from '../../src/journal/format/repair.ts'
import { ANNALS, DAY, day, ENABLED, entry, folder, posixOnly, workspace } from '../support.ts'

const CLEAN = `# ${DAY}\n\n${entry(1, '端口 3000', 'First line.\n\n- item')}\n${entry(2, 'Second')}`
const read = async (content, name = `${DAY}.md`) =>
  (await workspace({ ...ENABLED, [`daybook/${name}`]: content }).all()).map(hit => [
    hit.id.replace(DAY, ''),
    hit.title,
    hit.body,
  ])
const utf16 = text => Buffer.from(`\ufeff${text}`, 'utf16le')
const GBK = Buffer.concat([
  Buffer.from(`# ${DAY}\n\n1. **`),
  Buffer.from([0xb6, 0xcb, 0xbf, 0xda]),
  Buffer.from('**\n\n   nginx\n'),
])

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['doubled CR', CLEAN.replaceAll('\n', '\r\r\n')],
  ['a BOM', `\ufeff${CLEAN}`],
  ['UTF-16LE', utf16(CLEAN)],
  ['UTF-16BE', utf16(CLEAN).swap16()],
  ['no final newline', CLEAN.trimEnd()],
  ['a title above the date', `# Work log\n\n${CLEAN}`],
  ['another date in its heading', CLEAN.replace(DAY, '2020-01-01')],
  ['full-width numbers', CLEAN.replace('1. ', '１．').replace('\n2. ', '\n2、')],
  ['titles not in bold', CLEAN.replaceAll('**', '')],
  ['no fields', CLEAN.replace(/\[.*] /g, '')],
])('a file with %s reads like a clean one', async (_, content) => {
  expect(await read(content)).toEqual([
    ['#1', '端口 3000', 'First line.\n\n- item'],
    ['#2', 'Second', 'Body.'],
  ])
})

test.each([
  `${DAY}-补充.md`,
  '20261102.md',
  `archive/2026/${DAY}.md`,
  `${DAY} (conflicted copy 2026-12-01).md`,
  '2026/11/02.md',
])('%s is a file of its day', async name => {
  expect((await read(CLEAN, name)).map(([id]) => id)).toEqual(['#1', '#2'])
})

test.each([
  ['an inline body', '1. **Old** —— inline text\n- item', [['#1', 'Old', 'inline text\n- item']]],
  [
    'a repeated number',
    `${entry(1, 'A')}\n${entry(1, 'B')}`,
    [
      ['#1', 'A', 'Body.'],
      ['#1b', 'B', 'Body.'],
    ],
  ],
  [
    'an unclosed fence',
    `${entry(1, 'A', '```\ncode')}\n${entry(2, 'B')}`,
    [
      ['#1', 'A', '```\ncode'],
      ['#2', 'B', 'Body.'],
    ],
  ],
  ...['```sh', '```'].map(opener => [
    `an unclosed fence at the margin before ${opener}`,
    `1. **A**\n\n\`\`\`\nlog\n\n2. **B**\n\n${opener}\ncode\n\`\`\``,
    [
      ['#1', 'A', '```\nlog'],
      ['#2', 'B', `${opener}\ncode\n\`\`\``],
    ],
  ]),
  [
    'an entry shown as an example',
    '1. **A**\n```\n2. **Example**\n```\n```sh\ncode\n```\n2. **B**',
    [
      ['#1', 'A', '```\n2. **Example**\n```\n```sh\ncode\n```'],
      ['#2', 'B', ''],
    ],
  ],
  [
    'steps under a plain title',
    '1. 修复登录\n步骤如下：\n1. 停服务\n2. 重启\n\n2. 部署上线',
    [
      ['#1', '修复登录', '步骤如下：\n1. 停服务\n2. 重启'],
      ['#2', '部署上线', ''],
    ],
  ],
  [
    'conflict markers',
    `<<<<<<< HEAD\n${entry(1, 'A')}=======\n${entry(1, 'B')}>>>>>>> theirs`,
    [
      ['#1', 'A', 'Body.'],
      ['#1b', 'B', 'Body.'],
    ],
  ],
  [
    'a free note',
    `${entry(1, 'A')}\n## Ideas\n\n1. one\n2. two`,
    [
      ['#1', 'A', 'Body.'],
      ['#n1', 'Ideas', '1. one\n2. two'],
    ],
  ],
])('%s loses nothing', async (_, text, expected) => {
  expect(await read(`# ${DAY}\n\n${text}\n`)).toEqual(expected)
})

test.each([
  [`# ${DAY} 上线日，全天回滚\n`, ['上线日，全天回滚']],
  [`客户拜访纪要\n谈妥了报价\n\n${DAY}\n`, ['客户拜访纪要']],
  [`${CLEAN}\n# 2026-11-20 前要交方案\n`, ['端口 3000', 'Second', '前要交方案']],
  [`# ${DAY} 星期一 工作日志\n`, []],
  [`---\ntags: daily\n---\n# My project\n\n# ${DAY} (Monday)\n`, []],
])('text beside or above a date is a note if no entry follows: %j', async (text, titles) => {
  expect((await read(text)).map(([, title]) => title)).toEqual(titles)
})

test("an exact copy in a cloud folder's conflict file counts once", async () => {
  const journal = workspace({
    ...ENABLED,
    [`daybook/${DAY}.md`]: CLEAN,
    [`daybook/${DAY} (1).md`]: CLEAN.replace('Second', 'Other'),
  })
  expect((await journal.all()).map(hit => `${hit.id} ${hit.title}`)).toEqual([
    `${DAY}#1 端口 3000`,
    `${DAY}#2 Second`,
    `${DAY}#2b Other`,
  ])
})

test('an undecodable file gives what it can, is named, and is never rewritten', async () => {
  const journal = workspace({ ...ENABLED, [`daybook/${DAY}.md`]: GBK })
  const before = journal.read(`daybook/${DAY}.md`)
  expect(await journal.tool('query', { query: 'nginx' })).toMatch(
    /#1 [^]*Not fully read: daybook\/2026-11-02\.md: .*UTF-8/,
  )
  expect(await journal.tool('query', { query: '端口' })).toContain('Not fully read')
  expect((await journal.write('New')).entry).toMatchObject({ id: `${DAY}#2`, file: `daybook/${DAY}-2.md` })
  expect((await checkJournal(journal.caller(), true)).problems).toMatchObject([{ level: 'error', line: 3 }])
  expect(journal.read(`daybook/${DAY}.md`)).toBe(before)
})

test.runIf(posixOnly)('links are not followed out of the journal', async () => {
  const outside = folder({ [`${DAY}.md`]: CLEAN })
  const journal = workspace({ ...ENABLED, ...day('2026-01-01', entry(1, 'Ours')) })
  symlinkSync(join(outside, `${DAY}.md`), join(journal.dir, `${DAY}.md`))
  symlinkSync(outside, join(journal.dir, 'archive'))
  expect((await journal.write('New')).entry.file).toBe(`daybook/${DAY}-2.md`)
  expect((await journal.all()).map(hit => hit.title)).toEqual(['Ours', 'New'])
  const linked = workspace()
  symlinkSync(outside, linked.dir)
  await expect(linked.all()).rejects.toThrow('real folder')
})

test('the checker names file and line, and repair changes no word', async () => {
  const text = `# ${DAY}\n1、**标题**\n正文:见 \`gone.ts\`\n- 一项\n\n2. **Key**\n\n   正文：token=ghp_${'a1'.repeat(15)}\n`
  const journal = workspace({ ...ANNALS, [`日志/${DAY}.md`]: text, '日志/2026-02-30.md': '' })
  const { problems, repaired } = await checkJournal(journal.caller(), true)
  expect(repaired).toEqual([`日志/${DAY}.md`])
  expect(journal.read(repaired[0])).toContain(
    `# ${DAY}\r\n\r\n1. **标题**\r\n\r\n   正文：见 \`gone.ts\`\r\n\r\n   - 一项\r\n\r\n2.`,
  )
  expect(problems.map(({ file, line, level }) => `${file}:${line} ${level}`)).toEqual([
    '日志/2026-02-30.md:1 error',
    `日志/${DAY}.md:5 warning`,
    `日志/${DAY}.md:11 error`,
  ])
})

const STARTS = [
  '',
  '',
  '   ',
  '\t',
  '# ',
  '## ',
  '1. ',
  '2、',
  '１．',
  '3. **',
  '4. [time=09:00:00] **',
  '- ',
  '   - ',
  '正文：',
  '   正文：',
  '概览：',
  '> ',
]
const BARE = ['', '', '```', '   ```', '~~~', `# ${DAY}`, '---', '<<<<<<< x', '=======', '>>>>>>> y']
const messy = fc
  .array(
    fc.oneof(
      fc.constantFrom(...BARE),
      fc
        .tuple(fc.constantFrom(...STARTS), fc.constantFrom('', '**', '** —— @'))
        .map(([start, end]) => `${start}@${end}`),
    ),
    { maxLength: 25 },
  )
  .map(lines => {
    let words = 0
    return lines.join('\n').replaceAll('@', () => `word${words++}w`)
  })
const wordsIn = text => [...new Set(text.match(/word\d+w/g))].toSorted()

test('the reader never throws and never drops a word', () => {
  fc.assert(
    fc.property(messy, fc.string({ unit: 'binary' }), (text, noise) => {
      readDayText(noise + text + noise)
      const { blocks, rest } = readDayText(text)
      expect(wordsIn(JSON.stringify([blocks, rest]))).toEqual(wordsIn(text))
    }),
    { numRuns: 2000 },
  )
})

test.each(['plain', 'annals'] as const)('repair of the %s layout is idempotent and keeps every word', format => {
  fc.assert(
    fc.property(messy, text => {
      const once = repairDayText(text, DAY, format).text
      expect(repairDayText(once, DAY, format)).toEqual({ text: once, faults: [] })
      expect(once.match(/word\d+w/g)).toEqual(text.match(/word\d+w/g))
    }),
    { numRuns: 2000 },
  )
})

test.each(['*', ' ', '`', '[a=', '1', 'password=', '缓', '`a/', '\\', '<', '\n```x', '\n```\n9. **x**', '第 1 条、'])(
  'a huge line of %j is read and searched',
  async unit => {
    const huge = unit.repeat(400_000 / unit.length)
    const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Huge', `needle ${huge}x`), `2. ${huge}x\n`) })
    expect(await journal.tool('query', { query: 'needle' })).toContain(`${DAY}#1 Huge`)
    expect((await checkJournal(journal.caller())).entries).toBeGreaterThan(0)
  },
)
