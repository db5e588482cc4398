// How one entry is recognised across versions of a day: to report a loss, and to erase it from past commits.
import { expect, test } from 'vitest'
import { erasure } from '../../src/journal/files/erasure.ts'
import { absentEntries, absentOwnEntries } from '../../src/journal/vanished/compare.ts'
import { earlierEntries } from '../../src/journal/vanished/earlier.ts'
import { DAY } from '../support.ts'

const OTHER_DAY = '2026-11-01'
const read = (text, date = DAY) => earlierEntries(date, new Map([[`daybook/${date}.md`, text]]))
const own = (number, minute, title, body = 'Body.', fields = ` n=${number}`) =>
  `${number}. 09:0${minute}:00 **${title}**${fields && ` <!-- daybook${fields} -->`}\n\n   ${body}\n\n`
const stub = (number, minute) => own(number, minute, '(forgotten)', '', ` n=${number} forgotten=yes`)
const fates = absent => absent.map(({ entry, fate }) => `${entry.title} ${fate}`)
const [A, B, C] = [own(1, 1, 'A', 'One two.'), own(2, 2, 'B', 'Three four.'), own(3, 3, 'C')]

test.each<[string, string, string, string[]]>([
  ['title and body are edited', A, own(1, 1, 'Z', 'New.'), []],
  ['the time is edited', A, own(1, 5, 'A', 'One two.'), []],
  ['another entry takes its number', A, own(1, 5, 'Z'), ['A gone']],
  ['a namesake takes its number', A, own(1, 5, 'A'), ['A gone']],
  ['its number is edited', A, own(4, 1, 'A', 'One two.'), ['A renumbered']],
  ['a sync renumbers it', A, own(4, 1, 'A', 'New.', ' n=4 was=1'), []],
  ['a sync renumbers it again', own(4, 1, 'A', 'x', ' n=4 was=1'), own(6, 1, 'Z', 'y', ' n=6 was=1'), []],
  ['a sync renumbers another of its second', A, own(4, 1, 'Z', 'x', ' n=4 was=2'), ['A gone']],
  ['a namesake of its second stays', A + own(2, 1, 'A'), own(2, 1, 'A'), ['A gone']],
  ['a namesake of its second is new', A, own(2, 1, 'A'), ['A gone']],
  ['an exact twin stays', own(1, 1, 'A') + own(2, 1, 'A'), own(2, 1, 'A'), ['A gone']],
  ['its comment is dropped', A, own(1, 1, 'A', 'One two.', ''), ['A renumbered']],
  ['all but its words are edited', A, own(4, 1, 'Z', 'x', ''), ['A renumbered']],
  ['only its number and body are left', A, '1. **Z**\n\n   One two.\n', ['A renumbered']],
  ['a list item takes its number', own(1, 1, 'A', ''), '1. Milk\n', ['A gone']],
  ['a number is stored in it', own(1, 1, 'A', 'x', ''), own(4, 1, 'A', 'x'), []],
  ['it is forgotten', A + B, stub(1, 1), ['B gone']],
  ['its stub stays', stub(1, 1), stub(1, 1), []],
  ['a later stub stays', stub(1, 1), stub(2, 1), ['(forgotten) gone']],
  ['its text is back', stub(1, 1), A, ['(forgotten) returned']],
  ['the last entry is shortened', A + B, A + own(2, 2, 'B', 'Three'), []],
  ['an earlier one is shortened', A + B + C, own(1, 1, 'A', 'One') + B, ['C gone']],
  ['the file is cut inside it', A + B + C, A + own(2, 2, 'B', 'Three'), ['B cut', 'C gone']],
  ['it is reworded and the next deleted', A + B, own(1, 1, 'A', 'two.'), ['B gone']],
])('what is absent when %s', (_, then, now, expected) => {
  expect(fates(absentOwnEntries(read(then), read(now)))).toEqual(expected)
})

const [PAY, RENT] = ['## Pay\n\nIt is 90k.\n\n', '## Rent\n\nIt is due.\n\n']

test.each<[string, string, string, string, string[]]>([
  ['one is deleted', PAY + RENT, RENT, '', []],
  ['the day is emptied', PAY + RENT, '', '', ['Pay gone', 'Rent gone']],
  ['the day is overwritten', PAY, 'Other text', '', ['Pay gone']],
  ['a single line is reworded', 'Call Ann', 'Ring Bob', '', []],
  ['a single line is wiped', 'Call Ann', '', '', ['Call Ann gone']],
  ['they are reformatted and an entry is lost', PAY + A, '1. *It* is  90k!', '', ['A gone']],
  ['they go with an entry', PAY + A + B, B, '', ['A gone', 'Pay gone']],
  ['they go with a stub', PAY + stub(1, 1) + B, B, '', ['(forgotten) gone']],
  ['they go, and an entry moves', PAY + A + B, B, A, ['A moved']],
  ['all move to another day', PAY + A, '', PAY + A, ['A moved']],
  ['another day has other entries', A, '', B, ['A gone']],
])('hand-typed entries, when %s', (_, then, now, elsewhere, expected) => {
  const nearby = [...read(now), ...read(elsewhere, OTHER_DAY)]
  expect(fates(absentEntries(read(then), read(now), nearby, true))).toEqual(expected)
})

const SECRET = own(2, 2, 'Plan', 'Pier nine.', ' n=2 was=1')
const erasureOf = (stays = '', date = DAY) =>
  erasure(read(SECRET)[0]!, day => read((day === DAY ? SECRET : '') + (day === date ? stays : ''), day))

test.each<[string, boolean, string, string, string?]>([
  ['itself', true, DAY, SECRET],
  ['itself, though a twin stays', true, DAY, SECRET, own(5, 2, 'Plan', 'Pier nine.')],
  ['its words before a hand edit renumbered it', true, DAY, own(5, 2, 'Plan', 'Pier nine.')],
  ['its first wording', true, DAY, own(2, 2, 'Draft', 'x')],
  ['its wording before a sync renumbered it', true, DAY, own(1, 2, 'Draft', 'x')],
  ['its wording between two syncs', true, DAY, own(7, 2, 'Draft', 'x', ' n=7 was=1')],
  ['its text on another day', true, OTHER_DAY, own(5, 5, 'Plan', 'Pier nine.'), own(5, 5, 'Other')],
  ['its title and time on another day', true, OTHER_DAY, own(5, 2, 'Plan', 'x'), own(6, 6, 'Plan')],
  ['another entry under its number', false, DAY, own(2, 5, 'Other')],
  ['another entry of its second', false, DAY, own(3, 2, 'Other')],
  ['its stub', false, DAY, stub(2, 2)],
  ['a namesake', false, OTHER_DAY, own(2, 5, 'Plan')],
  ["another day's entry with its number and time", false, OTHER_DAY, own(2, 2, 'Other', 'Pier nine.')],
  ['a twin that stays', false, DAY, own(5, 2, 'Plan', 'Pier nine.'), own(5, 2, 'Plan', 'Pier nine.')],
  ['a copy that stays on another day', false, OTHER_DAY, SECRET, SECRET],
  ['a twin that stays, edited', false, OTHER_DAY, own(5, 5, 'Plan', 'Pier nine.'), own(5, 5, 'Plan', 'x')],
])('forgetting an entry, for %s in a past commit, erases: %s', (_, erased, date, old, stays) => {
  const text = erasureOf(stays, date).text(old, `${date}.md`)
  expect(text).toEqual(erased ? expect.stringMatching(/^\d\. \S+ \*\*\(forgotten\)\*\* <!--.*-->\s*$/) : old)
})

test("forgetting takes each of an entry's titles out of the messages of its own commits only", () => {
  const rewrite = erasureOf()
  rewrite.text(own(2, 2, 'Draft'), `${DAY}.md`)
  rewrite.text(own(2, 2, 'ed'), `${DAY}.md`)
  const after = (message, ...dates) =>
    rewrite.message(
      `${message}\n`,
      dates.map(date => `${date}.md`),
    )
  expect([
    after(`docs: ${DAY}#12 Draft`, DAY, OTHER_DAY),
    after(`docs: ${DAY}#13 Plan B`, DAY),
    after(`docs: ${DAY}#2 Plan\n\nPlan added`, DAY),
    after('Plan added', OTHER_DAY),
  ]).toEqual([
    `docs: ${DAY}#12 (forgotten)\n`,
    `docs: ${DAY}#13 Plan B\n`,
    `docs: ${DAY}#2 (forgotten)\n\n(forgotten) added\n`,
    'Plan added\n',
  ])
  rewrite.text(SECRET, `${OTHER_DAY}.md`)
  expect(after('Plan added', OTHER_DAY)).toBe('(forgotten) added\n')
  expect([`${DAY}.md`, 'photo.png'].map(rewrite.concerns)).toEqual([true, false])
})
