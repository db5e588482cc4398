import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { applyFixes } from 'markdownlint'
import { lint } from 'markdownlint/sync'
import { marked } from 'marked'
import { format } from 'prettier'
import { remark } from 'remark'
import { expect, test } from 'vitest'
import { checkJournal } from '../../src/journal/check.ts'
import { entriesOf } from '../../src/journal/format/day.ts'
import { readDayText } from '../../src/journal/format/read.ts'
import { repairDayText } from '../../src/journal/format/repair.ts'
import { appendix, layOut } from '../../src/journal/format/write.ts'
import { keepEntry } from '../../src/journal/keep.ts'
import { applyCorrections, correctionsOf } from '../../src/journal/summaries/corrections.ts'
import { DAY, day, ENABLED, entry, git, PACKAGE, workspace } from '../support.ts'

const FILE = `daybook/${DAY}.md`
const read = text => entriesOf(DAY, [{ file: FILE, blocks: readDayText(text).blocks }])
const laidOut = (number, layout, fields = {}) => {
  const draft = {
    time: '09:00:00',
    title: `Entry ${number} has a title of some length`,
    body: `Body ${number}.\n\n- item`,
  }
  return layOut({ ...draft, number, fields: { branch: 'fix_a--b', ...fields } }, layout)
}

const ACCIDENTS = {
  prettier: text => format(text, { parser: 'markdown' }),
  markdownlint: text => applyFixes(text, lint({ strings: { text } }).text),
  remark: text => String(remark().processSync(text)),
  remarkOnes: text =>
    String(remark().data('settings', { incrementListMarker: false, listItemIndent: 'tab' }).processSync(text)),
  listAbove: text => text.replace(/\n\s*\n/, '\n\n1. Buy stamps\n2. Pay rent\n\n'),
  heading: text => text.replace(/^(?=\d.*n=9\b)/m, '## Afternoon\n\n'),
  deleteNeighbour: text => text.replace(/^\d.*n=2\b.*\n(?:(?: .*)?\r?\n)*/m, ''),
}

test.each(['plain', 'annals'] as const)(
  'in the %s layout no formatter or hand edit moves an id or a correction',
  async layout => {
    const numbers = Array.from({ length: 11 }, (_, at) => at + 1)
    const clean = numbers.reduce(
      (text, n) =>
        text + appendix(text, DAY, laidOut(n, layout, n === 11 ? { replaces: `${DAY}#10`, keep: 'yes' } : {}), layout),
      '',
    )
    const facts = text =>
      read(text)
        .filter(one => one.time && one.number !== 2)
        .map(({ id, title, keep, replaces, body }) => [id, title, keep, replaces, body.match(/\w+/g)])
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...Object.keys(ACCIDENTS)), { minLength: 1, maxLength: 4 }),
        async names => {
          let text = clean
          for (const name of names) text = await ACCIDENTS[name](text)
          expect(facts(text)).toEqual(facts(clean))
        },
      ),
      { numRuns: 80 },
    )
  },
)

test('an entry line that Prettier wraps, at any width, reads the same and can be kept', async () => {
  const clean = [3, 7].map(n => laidOut(n, 'plain', { session: 'session-0f3a9c1e' }).join('\n')).join('\n\n')
  const facts = text => read(text).map(({ id, title, body, session }) => [id, title, body, session])
  let text = clean
  for (const printWidth of [80, 60, 40, 20, 20]) {
    text = await format(text, { parser: 'markdown', proseWrap: 'always', printWidth })
    expect(facts(text)).toEqual(facts(clean))
  }
  const journal = workspace({ ...ENABLED, [FILE]: text })
  expect((await keepEntry(journal.caller(), `${DAY}#7`, true)).entry.keep).toBe(true)
  expect(facts(journal.read(FILE))).toEqual(facts(clean))
})

test('a plain entry renders as its time and title', () => {
  const html = marked.parse(laidOut(1, 'plain', { keep: 'yes', branch: 'a-->b' }).join('\n'))
  expect(
    html
      .replace(/<!--(?:(?!--).)*-->|<[^>]*>/g, '')
      .trim()
      .split('\n')[0]
      .trim(),
  ).toBe('09:00:00 Entry 1 has a title of some length')
})

test.each([
  ['plain', '2. 09:02:00 **B** <!-- daybook n=2 keep=yes -->'],
  ['brackets', '2. [time=09:02:00][tier=A][keep=yes] **B**'],
])('a %s entry line that loses its number, dot or a bracket is named, and repaired', (_, line) => {
  const text = head => `# ${DAY}\n\n${entry(1, 'A')}\n${head}\n\n   Second.\n`
  const damaged = [
    line.slice(3),
    ...[...line.matchAll(/^2|[.[\]<!>]/g)].map(({ index }) => line.slice(0, index) + line.slice(index + 1)),
  ]
  for (const head of damaged) {
    expect([head, read(text(head))]).toMatchObject([
      head,
      [{ body: 'Body.' }, { id: `${DAY}#2`, title: 'B', keep: true, body: 'Second.' }],
    ])
    expect(repairDayText(text(head), DAY, 'plain')).toMatchObject({ text: text(line), faults: [{ line: 7 }] })
  }
})

test('a repair first commits the files as they are, and keeps a repeated field', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, '1、[owner=a][owner=b] **A**\n') })
  await checkJournal(journal.caller(), true)
  expect(journal.read(FILE)).toContain('1. [owner=a][owner=b] **A**')
  expect(git(journal.dir, 'show', `HEAD~1:${DAY}.md`)).toContain('1、[owner=a]')
})

test('an entry whose brackets a formatter has escaped can be let go', async () => {
  const journal = workspace({
    ...ENABLED,
    ...day(DAY, entry(1, 'A', 'x', '[branch=a\\_b][keep=yes]').replaceAll('[', '\\[')),
  })
  const { entry: after } = await keepEntry(journal.caller(), `${DAY}#1`, false)
  expect([after.keep, after.branch, after.time]).toEqual([undefined, 'a_b', '09:01:00'])
})

test('what 0.1.0 stored opens with the same ids and corrections', async () => {
  const fixture = name => readFileSync(join(PACKAGE, 'test/fixtures/journal-0.1.0', name), 'utf8')
  const days = Object.fromEntries(['2026-03-01.md', '2027-01-04.md'].map(name => [`daybook/${name}`, fixture(name)]))
  const entries = await workspace({ ...ENABLED, ...days }).all()
  const facts = entries.map(({ id, title, time, keep, replaces, replacedBy, disputedBy }) => ({
    id,
    title,
    time,
    keep,
    replaces,
    replacedBy,
    disputedBy,
  }))
  const isMarginNote = ({ title }) => title === 'A paragraph at the margin.'
  expect(facts.filter(one => !isMarginNote(one))).toEqual(JSON.parse(fixture('entries.json')))
  expect(facts.filter(isMarginNote)).toMatchObject([{ id: '2027-01-04#n2' }])
})

const correction = ([id, replaces, forgotten]) => ({ id, replaces: [...replaces], namesAll: true, forgotten })

test.each([
  ['a chain', ['ba', 'cb'], { a: 'c', b: 'c' }, []],
  ['two that know nothing of each other', ['ba', 'ca'], { a: 'c' }, [['b', 'c']]],
  ['a dispute that goes on', ['ba', 'ca', 'db'], { a: 'd', b: 'd' }, [['c', 'd']]],
  ['a settled dispute', ['ba', 'ca', ['d', 'bc']], { a: 'd', b: 'd', c: 'd' }, []],
  ['a forgotten end', ['ba', ['c', 'b', true]], { a: 'b' }, []],
  ['a forgotten middle', [['b', 'a', true], 'cb'], { a: 'c', b: 'c' }, []],
  ['one that names itself', ['aa', 'ba'], { a: 'b' }, []],
  ['a circle', ['ba', 'ab'], { a: 'b' }, []],
])('corrections: %s', (_, corrections, replacedBy, disputes) => {
  const applied = applyCorrections(corrections.map(correction))
  expect([Object.fromEntries(applied.replacedBy), applied.disputes]).toEqual([replacedBy, disputes])
})

test.each([
  ['two that name the same entry form a chain', ['ba', 'ca'], { a: 'c', b: 'c' }],
  ['one that names itself replaces nothing', ['aa'], {}],
  ['one that closes a circle replaces nothing', ['ba', 'cb', 'ac'], { a: 'c', b: 'c' }],
])('corrections that 0.1.0 wrote: %s', (_, corrections, replacedBy) => {
  const applied = applyCorrections(corrections.map(([id, replaces]) => ({ id: id!, replaces: [replaces!] })))
  expect([Object.fromEntries(applied.replacedBy), applied.disputes]).toEqual([replacedBy, []])
})

test('disputes that share a correction are one, and every entry in it knows all its current versions', () => {
  const { disputes, current, redirected } = applyCorrections(['ca', ['d', 'ab'], 'eb'].map(correction))
  const group = ['c', 'd', 'e']
  expect([disputes, redirected.size]).toEqual([[group], 0])
  expect(Object.fromEntries(current)).toEqual({ a: group, b: group, c: group, d: group, e: group })
})

test.each([
  ['by the file', '', '[time=08:00:00]', ['#2', '#3']],
  ['by time once a sync has renumbered one', '[was=2]', '[time=08:00:00]', ['#3', '#2']],
  ['by the file where one has no time', '[was=2]', '', ['#2', '#3']],
])("a day's corrections are ordered %s", (_, was, time, order) => {
  const replaces = `[replaces=${DAY}#1]`
  const text = `${entry(2, 'B', 'x', replaces)}\n3. ${time}[n=3]${replaces}${was} **C**\n`
  expect(correctionsOf(read(text)).map(({ id }) => id.slice(10))).toEqual(order)
})
