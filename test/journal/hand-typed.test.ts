import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkJournal } from '../../src/journal/check.ts'
import { forgetEntry } from '../../src/journal/forget.ts'
import { entriesOf } from '../../src/journal/format/day.ts'
import { editBlocks, stubOf } from '../../src/journal/format/edit.ts'
import { readDayText } from '../../src/journal/format/read.ts'
import { applyCorrections, correctionsOf } from '../../src/journal/summaries/corrections.ts'
import { nameInCorrection } from '../../src/journal/summaries/hand-typed.ts'
import { DAY, ENABLED, entry, git, put, workspace } from '../support.ts'

const FILE = `daybook/${DAY}.md`
const read = (text, date = DAY) => entriesOf(date, [{ file: `daybook/${date}.md`, blocks: readDayText(text).blocks }])
const titles = text => read(text).map(({ id, title }) => `${id.slice(10)} ${title}`)
const facts = ({ id, title, body }) => ({ id, title, body })

const OFFERS = '1. **Pump**: dear\n2. **Boiler**: cheap\n\nWe chose the pump.'
const template = (log = '- ') => `---
tags: [daily]
---
# Monday, November 2nd, 2026
<< [[2026-11-01|Yesterday]] | [[2026-11-03|Tomorrow]] >>

**On this day:** [[2025-11-02]]
**Goals:** [[goals|My goals]]
## To do
- [ ]
1.

## Log
${log}

## What am I grateful for?
> [!note] Prompts
> **Mood:**
<!-- three things -->

| Habit | Done |
|---|---|
| | |

---
## Created today
\`\`\`dataview
table from "" where file.cday = this.file.cday
\`\`\`
## Planned Highlights of the Week
## Timer
`
const OUTLINE = `tags:: home

- Bought a lamp
  collapsed:: true
\t- warm white
-
- ## Moving to Postgres
  1. **Dump**: first
\t- \`\`\`sh
\t  du -sh *
\t  \`\`\`
- id:: 6512bd43-d9ca-4c6f-9a00-000000000000
\t- TODO 修水管
- {{query (todo now)}}
`

const DAYS = [
  ['a list under prose', `## Heating\n\nTwo offers:\n\n${OFFERS}`, ['#n1 Heating']],
  [
    'lists right under headings',
    `## 供暖\n${OFFERS}\n\n## 照明\n1. **灯带**：便宜\n1. **射灯**：贵`,
    ['#n1 供暖', '#n2 照明'],
  ],
  ['a list after a colon', `# ${DAY}\n\nTwo offers:\n\n${OFFERS}`, ['#n1 Two offers: Pump: dear']],
  ['a list under a numbered heading', `## Work\n### 1. Heating\n${OFFERS}\n### 2. Light`, ['#1 Heating', '#2 Light']],
  ['numbered subheadings', '## Release\nIn steps.\n### 1. Build\nmake\n### 2. Ship\nscp', ['#n1 Release']],
  [
    'a list below entries',
    `${entry(1, 'A')}\n## Heating\n${OFFERS}\n\n${entry(2, 'B')}`,
    ['#1 A', '#n1 Heating', '#2 B'],
  ],
  ['older entries under labels', '## 后端\n1. **甲** —— 一\n\n## 前端\n2. **乙**：二', ['#1 甲', '#2 乙']],
  ['older entries under a title', '# 工作日志\n\n**概览**：\n\n1. **甲**: 一\n2. **乙**\n   - 二', ['#1 甲', '#2 乙']],
  ['an unfilled template', template(), []],
  ['a template', template('- Switched the courier'), ['#n3 Log: Switched the courier']],
  [
    'bare headings',
    '## Tasks\n## Fixed the login\n## 今日收获\n## 修好了登录',
    ['#n2 Fixed the login', '#n4 修好了登录'],
  ],
  ['one heading', '## 搬家', ['#n1 搬家']],
  ['a rule under a heading', '## Notes\n---\n### Shop\nNew outlet\n### Home\n', ['#n2 Shop']],
  [
    'sections under the title',
    `# Memory - ${DAY}\nQuiet day.\n## Deploy\nDone at last.`,
    ['#n1 Quiet day.', '#n2 Deploy'],
  ],
  [
    'a routine bullet',
    '- daily work\n\t- [Fix](https://example.com) sent\n- done',
    ['#n1 daily work: Fix sent', '#n2 done'],
  ],
  ['a list that repeats its number', '1. Deploy\n1. Lunch', ['#1 Deploy', '#1b Lunch']],
  ['an empty outline', '-\n-\n\t-', []],
  ['an outline', OUTLINE, ['#n1 Bought a lamp', '#n2 Moving to Postgres', '#n3 TODO 修水管']],
  ['an outline that starts with a heading', '## Lamp\n\t- warm\n- Figs', ['#n1 Lamp', '#n2 Figs']],
  ['a paragraph among bullets', '- Lamp\n\nShopping:\n- figs\n- tea', ['#n1 Lamp', '#n2 Shopping: figs']],
  ['a YAML title', `---\n# comment\nname: x\ntitle: "Heating: offers"\n---\n${OFFERS}`, ['#n1 Heating: offers']],
  [
    'a folded title',
    '---\nname: >-\n  Who signs\n  off\ntype: project\n---\n- The desk\n- Never us',
    ['#n1 Who signs off'],
  ],
  [
    'a TOML title',
    "+++\ntitle = '供暖'\ntags = [\n  'a',\n]\n+++\n\nPump.\n\n## Light\nLamp.",
    ['#n1 供暖', '#n2 Light'],
  ],
  ['a date for a title', `---\ntitle: ${DAY}\n---\nFirst line.\nSecond.`, ['#n1 First line.']],
  ['prose between rules', '---\nJust a thought.\n---\n', ['#n1 Just a thought.']],
]

test.each(DAYS)('%s is read as its writer means it', (_, text, expected) => {
  expect(titles(text)).toEqual(expected)
  expect(read(text.replaceAll('\n', '\r\n'))).toEqual(read(text))
  expect(readDayText(text).openFences).toEqual([])
})

test.each(DAYS)('an entry written below %s reads back whole, and changes no other', async (_, text) => {
  const journal = workspace({ ...ENABLED, [FILE]: text })
  const body = `- one\n\n${OFFERS}`
  const { entry: written } = await journal.write('New', body)
  expect((await journal.all()).map(facts)).toEqual([...read(text).map(facts), { id: written.id, title: 'New', body }])
  // A heading on the last line would turn into the entry's label.
  expect(written.file).toBe(/## \D*$/.test(text.split('\n').at(-1)) ? FILE.replace('.md', '-2.md') : FILE)
})

function expectEachForgottenAlone(text) {
  const before = read(text)
  for (const gone of before) {
    const after = read(
      editBlocks(text, (block, lines) => (block.start + 1 === gone.line ? stubOf(block, lines) : undefined)),
    )
    expect(after.filter(one => !one.forgotten).map(facts)).toEqual(before.filter(one => one !== gone).map(facts))
  }
}

test.each(DAYS.filter(([, , notes]) => notes.length > 0))(
  'forgetting a note of %s leaves the others as they were',
  (_, text) => {
    expectEachForgottenAlone(text)
  },
)

test('forgetting leaves the other notes as they were, in any mix of outlines, sections and entries', () => {
  const part = fc.constantFrom(
    '- @',
    '-',
    '\t- @',
    '',
    '',
    '@',
    '@:\n1. **@**\n2. **@**',
    '## @\n@',
    '### @\n- @',
    '## Log\n- ',
    '\n7. 09:00:00 **@** <!-- daybook n=7 -->\n\n   @\n',
  )
  fc.assert(
    fc.property(
      fc.constantFrom('', '---\ntitle: @\n---\n@\n', 'a:: b\n'),
      fc.array(part, { maxLength: 8 }),
      (top, parts) => {
        let count = 0
        const text = (top + parts.join('\n')).replaceAll('@', () => `word${count++}w`)
        expectEachForgottenAlone(text.replace(/7(\. .* n=)7/g, (_, between) => `${++count + 9}${between}${count + 9}`))
      },
    ),
    { numRuns: 1000 },
  )
})

test('front matter is searched with its note, and forgotten with it if it gave the title', async () => {
  const journal = workspace({
    ...ENABLED,
    [FILE]: '---\nname: Zanzibar\ndescription: quixotic\n---\nText.\n\n## Other\nStays.\n',
  })
  expect(await journal.ids('quixotic')).toEqual([`${DAY}#n1`])
  await forgetEntry(journal.caller(), `${DAY}#n1`)
  expect(journal.read(FILE)).toBe('(forgotten)\n\n## Other\nStays.\n')
})

test('an ordinary numbered list is no fault to repair', async () => {
  const journal = workspace({ ...ENABLED, [FILE]: '1. Deploy\n2. Lunch\n' })
  expect(await checkJournal(journal.caller(), true)).toMatchObject({ problems: [], repaired: [], entries: 2 })
})

test('text typed below a forgotten note is not hidden with it', () => {
  expect(titles('## (forgotten)\n\n(forgotten)\n\nNew text')).toEqual(['#n1 (forgotten)', '#n2 New text'])
})

test('a section keeps its id when one above it is filled', () => {
  expect(titles(template('- Ran').replace('- [ ]', '- [ ] Pay rent'))).toEqual([
    '#n2 To do: [ ] Pay rent',
    '#n3 Log: Ran',
  ])
})

test.each([
  '- \n',
  '- ```\n',
  '1.\n',
  '**a:**\n',
  '<!--\n',
  '[[',
  '## a\n',
  'a:: b\n',
  '- ',
  '{{query',
  '### 1. a\n1. **b**\n',
])('a huge day of %j is read and checked', async unit => {
  const journal = workspace({
    ...ENABLED,
    [FILE]: `## Top\n${unit.repeat(100_000 / unit.length)}\n\n${entry(1, 'Last')}`,
  })
  expect((await checkJournal(journal.caller())).entries).toBeGreaterThan(0)
})

const LATER = '2026-11-09'

/** What a later correction that names `named` replaces in `text`, and whether it is reported. */
function corrected(text, named, fields = '') {
  const day = read(text)
  const correction = read(entry(1, 'Fix', 'x', `${fields}[replaces=${named}]`), LATER)
  const { replacedBy, unmatched } = applyCorrections([...correctionsOf(day), ...correctionsOf(correction)])
  return unmatched.length > 0
    ? ['reported', ...replacedBy.keys()]
    : day.filter(({ id }) => replacedBy.has(id)).map(one => one.body)
}

const PORT = '## Port\n3000\n- [ ] tell Ann\n'
const TWIN = '## Port\n4000\n'

test.each([
  ['nothing changes', PORT + TWIN, ['3000\n- [ ] tell Ann']],
  ['a note is typed above it', TWIN + PORT, ['3000\n- [ ] tell Ann']],
  ['it moves and is formatted', `${TWIN}## Port\n\n3000\n\n* [x] tell Ann`, ['3000\n\n* [x] tell Ann']],
  ['a line is added to it', `${PORT}more`, ['3000\n- [ ] tell Ann\nmore']],
  ['it is deleted', TWIN, ['reported']],
  ['it is edited and a like one takes its place', `## Port\n3000\n${PORT}more`, ['reported']],
  ['it is forgotten', `## (forgotten)\n\n(forgotten)\n${TWIN}`, ['(forgotten)']],
])('a correction of a hand-typed note, when %s', (_, text, expected) => {
  expect(corrected(text, nameInCorrection(read(PORT)[0]), '[n=1]')).toEqual(expected)
})

test.each([
  ['plain sections', PORT + TWIN, '#n2', ['4000']],
  ['a template', `## To do\n- \n${TWIN}## Other\ntext`, '#n2', ['4000']],
  ['an outline', `- a\n- b\n${TWIN}`, '#n2', ['reported']],
  ['a whole outline', '- a\n- b', '#n1', ['reported']],
  ['a list that was read as entries', `## Heating\n${OFFERS}\n## Work\n### 1. Light\nLamp`, '#1', ['reported']],
  [
    'a list whose number is free again',
    `## Heating\n${OFFERS}\n\n${entry(1, 'New', 'x', '[n=1]')}`,
    '#1',
    ['reported'],
  ],
  ['an entry among outlines', `- a\n- b\n\n${entry(1, 'Ours')}`, '#1', ['Body.']],
])('a correction by 0.1.0 in %s names the same text or is reported', (_, text, id, expected) => {
  expect(corrected(text, DAY + id)).toEqual(expected)
})

test('a written correction follows its hand-typed note, and is reported once that is gone', async () => {
  const file = 'daybook/2026-10-01.md'
  const journal = workspace({ ...ENABLED, [file]: '- Lamp\n- Port 3000\n' })
  const correct = () => journal.write('Port 8080', 'Moved.', { replaces: '2026-10-01#n2' })
  await correct()
  expect((await correct()).duplicate).toBe(true)
  put(journal.root, { [file]: '- Figs\n- Lamp\n- Port 3000\n' })
  expect((await journal.all()).map(hit => hit.replacedBy ?? hit.replaces)).toEqual([
    undefined,
    undefined,
    `${DAY}#1`,
    '2026-10-01#n3',
  ])
  put(journal.root, { [file]: '- Figs\n- Lamp\n' })
  expect((await journal.all()).filter(hit => hit.replacedBy ?? hit.replaces)).toEqual([])
  expect((await checkJournal(journal.caller())).problems).toMatchObject([
    { file: FILE, message: expect.stringContaining('unclear') },
  ])
})

test('forgetting follows a note with a made-up title to the day that it was moved from', async () => {
  const [from, to] = ['daybook/2026-10-01.md', 'daybook/2026-10-02.md']
  const journal = workspace({ ...ENABLED, [from]: '## Log\n- Zanzibar\n' })
  await journal.write('One')
  put(journal.root, { [from]: '## Log\n- Other\n', [to]: '## Log\n- Zanzibar\n' })
  await journal.write('Two')
  await forgetEntry(journal.caller(), '2026-10-02#n1')
  expect(git(journal.dir, 'cat-file', '--batch-all-objects', '--batch')).not.toContain('Zanzibar')
})

test('a short heading with nothing under it can be found, though it is no entry', async () => {
  const journal = workspace({
    ...ENABLED,
    [`daybook/${DAY}.md`]: '## 服务器宕机\n\n## Log\n\n- Switched the courier\n\n## Gateway outage\n',
  })
  expect([await journal.ids('宕机'), await journal.ids('outage'), await journal.ids({})]).toEqual([
    [`${DAY}#n2`],
    [`${DAY}#n2`],
    [`${DAY}#n2`],
  ])
})
