// The merging of day files, as plain functions over texts.
import { expect, test } from 'vitest'
import { fingerprintOf } from '../../src/journal/format/edit.ts'
import { compareEntries } from '../../src/journal/sync/changes.ts'
import { mergeDayFile, renumberOurs } from '../../src/journal/sync/merge-days.ts'
import { spreadStubs } from '../../src/journal/sync/stubs.ts'
import { entriesByDate } from '../../src/journal/sync/trees.ts'
import { DAY } from '../support.ts'

const PATH = `${DAY}.md`
const item = (n, title, { body = 'Body.', fields = '', marker = n, time = `09:00:0${n % 10}` } = {}) =>
  `${marker}. ${time} **${title}** <!-- daybook n=${n}${fields && ` ${fields}`} -->\n\n${body.replace(/^(?=.)/gm, ' '.repeat(`${marker}. `.length))}\n`
const stub = (n, title, more = {}) =>
  item(n, '(forgotten)', { fields: `forgotten=yes of=${fingerprintOf(title)}`, ...more })
const text = (...items) => [`# ${DAY}\n`, ...items].join('\n')
const files = (base, ours, theirs) => ({
  base: new Map([[PATH, text(...base)]]),
  ours: new Map([[PATH, text(...ours)]]),
  theirs: new Map([[PATH, text(...theirs)]]),
})
const merged = (base, ours, theirs) =>
  mergeDayFile({ base: text(...base), ours: text(...ours), theirs: text(...theirs) }, DAY, 'plain')
const entriesOf = content => entriesByDate(new Map([[PATH, content]])).get(DAY)!
const listed = content => entriesOf(content).map(entry => `${entry.id.slice(10)} ${entry.title}`)
const [ONE, TWO] = [item(1, 'One'), item(2, 'Two')]
const LATE = { time: '18:00:00' }

test('a keep, an edit and a new list marker of one entry merge, whichever side made which', () => {
  const formatted = item(2, 'Two', { marker: 1, body: 'Edited.' })
  const kept = item(2, 'Two', { fields: 'keep=yes' })
  for (const [ours, theirs] of [
    [formatted, kept],
    [kept, formatted],
  ])
    expect(entriesOf(merged([ONE, TWO], [ONE, ours], [ONE, theirs]))[1]).toMatchObject({
      number: 2,
      keep: true,
      body: 'Edited.',
    })
})

test('letting go merges with a new title', () => {
  const [kept, retitled] = ['One', 'First'].map(title => item(1, title, { fields: 'keep=yes' }))
  const [entry] = entriesOf(merged([kept], [ONE], [retitled]))
  expect([entry.title, entry.keep]).toEqual(['First', undefined])
})

test('one machine formats while the other writes', () => {
  const formatted = [ONE, item(2, 'Two', { marker: 1 }), item(3, 'Three', { marker: 1 })]
  expect(listed(merged([ONE, TWO], [ONE, TWO, item(4, 'Four')], formatted))).toEqual([
    '#1 One',
    '#2 Two',
    '#3 Three',
    '#4 Four',
  ])
})

test('edits to different lines of one entry merge; the same line or field conflicts, unless changed alike', () => {
  const [old, first, last] = ['a\n\nb\n\nc', 'A\n\nb\n\nc', 'a\n\nb\n\nC'].map(body => item(1, 'One', { body }))
  expect(entriesOf(merged([old], [first], [last]))[0].body).toBe('A\n\nb\n\nC')
  expect(merged([ONE], [item(1, 'Mine')], [item(1, 'Yours')])).toBeUndefined()
  const [mine, yours] = ['branch=a', 'branch=b'].map(fields => item(1, 'One', { fields }))
  expect(merged([ONE], [mine], [yours])).toBeUndefined()
  const alike = [1, 7].map(marker => item(1, 'First', { fields: 'keep=yes', marker }))
  expect(entriesOf(merged([ONE], [alike[0]], [alike[1]]))).toMatchObject([{ title: 'First', keep: true }])
})

test('their line ends are kept, and so is text above the entries of a day that both began', () => {
  const [ours, theirs] = [text('Mine.\n', TWO), text('Yours.\n', ONE).replaceAll('\n', '\r\n')]
  const result = mergeDayFile({ base: '', ours, theirs }, DAY, 'plain')!
  expect(result).toMatch(/Yours\.[^]*One[^]*Two/)
  expect([result.includes('Mine.'), /[^\r]\n/.test(result), result.split(`# ${DAY}`).length]).toEqual([true, false, 2])
})

test('a fence left open swallows no entry', () => {
  const open = `${ONE}\n## Note\n\n~~~\nopen\n`
  expect(listed(merged([], [TWO], [open]))).toContain('#2 Two')
  expect(listed(merged([], ['7. **Typed**\n\n~~~\ncode\n~~~\n'], [open]))).toContain('#7 Typed')
})

test('only our new entries whose numbers are taken move, past every number in use', () => {
  const ours = [ONE, item(2, 'Mine', LATE), item(3, 'Next', { ...LATE, body: `See ${DAY}#2.` }), item(9, 'Far')]
  const sides = files([ONE], ours, [ONE, TWO])
  expect(renumberOurs(sides, 'daybook').map(({ from, to }) => [from, to].map(id => id.slice(10)).join(''))).toEqual([
    '#2#3',
    '#3#4',
  ])
  expect(entriesOf(sides.ours.get(PATH))).toMatchObject([
    {},
    { number: 3, was: 2 },
    { number: 4, was: 3, body: `See ${DAY}#3.` },
    { number: 9 },
  ])
})

test('a second move keeps the first number, and a line that was pushed keeps its reference', () => {
  const citing = item(1, 'One', { body: `See ${DAY}#2.` })
  const sides = files([citing], [citing, item(2, 'Mine', { ...LATE, fields: 'was=1' })], [citing, TWO])
  renumberOurs(sides, 'daybook')
  expect(entriesOf(sides.ours.get(PATH))).toMatchObject([{ body: `See ${DAY}#2.` }, { number: 3, was: 1 }])
})

test('a copy of our entry that they have renumbered takes their number, and is merged once', () => {
  const sides = files([], [item(1, 'Mine', LATE)], [ONE, item(2, 'Mine', { ...LATE, fields: 'was=1' })])
  renumberOurs(sides, 'daybook')
  const result = mergeDayFile({ base: '', ours: sides.ours.get(PATH)!, theirs: sides.theirs.get(PATH)! }, DAY, 'plain')
  expect(listed(result)).toEqual(['#1 One', '#2 Mine'])
})

test('their stub erases our edited entry, and not another with its number or its title', () => {
  const edited = files([ONE, TWO], [item(1, 'One', { body: 'Edited.' }), TWO], [stub(1, 'One'), TWO])
  expect(spreadStubs(edited).map(entry => entry.body)).toEqual(['Edited.'])
  expect([edited.base, edited.ours].map(side => listed(side.get(PATH))[0])).toEqual([
    '#1 (forgotten)',
    '#1 (forgotten)',
  ])
  for (const other of [item(1, 'Other'), item(1, 'One', LATE), item(2, 'One', { time: '09:00:01' })])
    expect(spreadStubs(files([], [other], [stub(1, 'One')]))).toEqual([])
  expect(spreadStubs(files([], [ONE], [stub(1, 'One')]))).toHaveLength(1)
})

test('a new number is no change, an edit with it is one, and a stub is no entry', () => {
  const before = entriesOf(text(ONE, TWO, stub(5, 'Old')))
  const moved = [
    item(3, 'One', { time: '09:00:01', fields: 'was=1' }),
    item(4, 'Second', { time: '09:00:02', fields: 'was=2' }),
  ]
  expect(compareEntries(before, entriesOf(text(...moved, stub(6, 'New'))))).toEqual({
    added: 0,
    edited: 1,
    kept: 0,
    removed: 0,
  })
})

test('an entry that a file holds twice is merged by line, so that neither copy overwrites the other', () => {
  const copy = item(1, 'One', { body: 'Copy.' })
  const result = merged([ONE, copy], [item(1, 'One', { body: 'Edited.' }), copy], [ONE, copy, TWO])
  expect(entriesOf(result).map(entry => entry.body)).toEqual(['Edited.', 'Copy.', 'Body.'])
})

test("an entry's new marker merges with a line typed right above it", () => {
  const formatted = item(2, 'Two', { marker: 1 })
  expect(merged([ONE, TWO], [ONE, formatted], [ONE, `## Afternoon\n${TWO}`])).toContain(`## Afternoon\n${formatted}`)
})

test('a number that they deleted is not taken while we still hold it', () => {
  const five = item(5, 'Five')
  const sides = files([five], [five, item(2, 'Mine', LATE)], [TWO])
  expect(renumberOurs(sides, 'daybook')).toEqual([{ from: `${DAY}#2`, to: `${DAY}#6` }])
})

test('stubs of two entries stay two, also where they had one number and one time', () => {
  const sides = files([], [stub(1, 'Mine')], [stub(1, 'Yours')])
  expect(renumberOurs(sides, 'daybook')).toEqual([{ from: `${DAY}#1`, to: `${DAY}#2` }])
})

test('our stub erases their copy under a new number, and theirs ours under the old one', () => {
  const moved = { time: '09:00:01' }
  const sides = files([], [stub(1, 'One')], [item(2, 'One', { ...moved, fields: 'was=1' })])
  spreadStubs(sides)
  expect(listed(sides.theirs.get(PATH))).toEqual(['#2 (forgotten)'])
  const theirs = stub(2, 'One', { ...moved, fields: `was=1 forgotten=yes of=${fingerprintOf('One')}` })
  expect(spreadStubs(files([], [ONE], [theirs]))).toHaveLength(1)
})
