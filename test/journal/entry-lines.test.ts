import { expect, test } from 'vitest'
import { editBlocks, stubOf, withNumber } from '../../src/journal/format/edit.ts'
import {
  readEntryLine,
  storedNumber,
  unwrapEntryLine,
  withField,
  withMarker,
} from '../../src/journal/format/entry-line.ts'
import { appendix, cleanBody, layOut } from '../../src/journal/format/write.ts'
import { DAY } from '../support.ts'

const PLAIN = '3. 09:05:00 **T**'
const time = '09:05:00'

test.each<[string, object]>([
  [`${PLAIN} <!-- daybook n=3 k=a=b -->`, { form: 'plain', fields: { time, n: '3', k: 'a=b' }, damaged: false }],
  [`${PLAIN} <!-- daybook n=3 --> typed after `, { title: 'T', inline: 'typed after' }],
  [`${PLAIN} and more <!-- daybook n=3 --> after`, { title: 'T', inline: 'and more after' }],
  [`${PLAIN} `, { form: 'plain', fields: { time }, title: 'T', inline: '', damaged: false }],
  ['3. 9:05 **T**', { form: 'brackets', title: '9:05 **T**', marked: false }],
  [`${PLAIN} and more`, { title: '09:05:00 **T** and more', marked: false }],
  ['3. 09:05:00 see **T**', { title: '09:05:00 see **T**', marked: false }],
  ['3. T <!-- daybook n=3 -->', { fields: { n: '3' }, title: 'T', marked: true }],
  ['3. run it --daybook n=3', { title: 'run it --daybook n=3', marked: false }],
  ['3. **T** !-- daybook n=3 -->', { fields: { n: '3' }, damaged: true }],
  ['3. 09:05:00 T !-- daybook n=3 -->', { fields: { n: '3' }, damaged: true }],
  ['3. 09:05:00 **a <!-- daybook n=9 --> b** <!-- daybook n=3 -->', { fields: { n: '3' } }],
  ['09:05:00 T <!-- daybook n=3 -->', { marker: undefined, title: 'T', damaged: true }],
  ['3. **T** —— why **so**', { title: 'T', inline: 'why **so**' }],
  ['3. ** T **: why', { title: 'T', inline: 'why' }],
  ['3. **T** -- why - not', { inline: 'why - not' }],
  ['3. **端口**——原因', { title: '端口', inline: '原因' }],
  ['3. [time=09:05:00 **T**', { fields: { time }, title: 'T', damaged: true }],
  ['3. **T** -v', { inline: '-v' }],
  ['3. **T', { title: '**T', inline: '', marked: false }],
  ['**3. T**', { marker: 3, title: 'T', marked: true, heading: false }],
  ['## ３．  T', { marker: 3, title: 'T', heading: true, textColumn: 7 }],
  ['3. [Time = 09:05:00 ] **a**b**', { fields: { time }, title: 'a**b', damaged: false }],
])('the entry line %s', (line, expected) => {
  expect(readEntryLine(line)).toMatchObject(expected)
})

test.each(['3.14 is pi', 'Set time=5 for **all**', '- [time=09:05:00] call', '- [n=3] **time=5**'])(
  '%s is no entry line',
  line => expect(readEntryLine(line)).toBeUndefined(),
)

test.each([
  ['n=12 keep=no by=Ann', false],
  ['n=3keep=yes', true],
  ['n=x3', true],
  ['n=3 keep=yesterday', true],
  ['n=3 keep=eyes', true],
  ['n=3 by=Annsession=1', true],
  ['n=3 branch=', true],
])('a comment with %s is damaged: %s', (fields, damaged) => {
  expect(readEntryLine(`${PLAIN} <!-- daybook ${fields} -->`)!.damaged).toBe(damaged)
})

test('only digits are a stored number', () => {
  expect(['12', 'x1', '1x', '', undefined].map(n => storedNumber({ n }))).toEqual([12, ...Array(4).fill(undefined)])
})

test('a wrapped entry line is joined, but never with another entry or across a paragraph', () => {
  const comment = '<!-- daybook n=3 -->'
  const line = `${PLAIN} ${comment}`
  expect(unwrapEntryLine([`${PLAIN} `, `   ${comment}`], 0)).toEqual({ line, length: 2 })
  expect(unwrapEntryLine([PLAIN, '', `   ${comment}`], 0)).toEqual({ line, length: 3 })
  for (const lines of [
    [line, comment],
    [PLAIN, line],
    [PLAIN, '', `text ${comment}`],
    [PLAIN, `${comment} text`],
    [PLAIN, ''],
    [PLAIN, ...Array(19).fill('text'), comment],
  ])
    expect(unwrapEntryLine(lines, 0)).toBeUndefined()
})

test.each([
  [`${PLAIN} <!-- daybook keep=no n=3 keep=no --> x`, 'yes', `${PLAIN} <!-- daybook keep=yes n=3 --> x`],
  [PLAIN, '-a--b>-', `${PLAIN} <!-- daybook keep=%2Da-%2Db%3E%2D -->`],
  [`${PLAIN} <!-- daybook keep=yes -->`, undefined, PLAIN],
  ['  3. [keep=no][a=b] **T**', 'yes', '  3. [keep=yes][a=b] **T**'],
  ['3. [keep=yes] T', undefined, '3. T'],
])('in %s, keep is set to %s and nothing else changes', (line, value, expected) => {
  expect(withField(line, 'keep', value)).toBe(expected)
})

test('a new number replaces the whole marker, and the body is indented to match', () => {
  const nine = ['9. [n=9] **T**', '', '   a  b', '     c', 'margin text']
  const hundred = ['100. [n=100] **T**', '', '     a  b', '       c', '  margin text']
  expect([withNumber(nine, 100), withNumber(hundred, 9), withNumber(nine, 9)]).toEqual([hundred, nine, nine])
  expect(withMarker('- [time=09:05:00] **T**', 4)).toBe('4. [time=09:05:00] **T**')
})

test.each([
  [
    '3. 09:05:00 **T** <!-- daybook n=3 by=Ann keep=yes replaces=2026-01-01#1 was=2 -->\r\n\r\n   x\r\n',
    '3. 09:05:00 **(forgotten)** <!-- daybook n=3 replaces=2026-01-01#1 was=2 forgotten=yes of=abc -->\r\n',
  ],
  ['3. **T** <!-- daybook n=3 -->', '3. **(forgotten)** <!-- daybook n=3 forgotten=yes of=abc -->'],
  [
    '3. [time=9:05][tier=C] **T**\r\n',
    '3. [time=09:05:00][tier=A][forgotten=yes][of=abc] **(forgotten)**\r\n\r\n   正文：(forgotten)\r\n',
  ],
  ['3. T', '3. [tier=A][forgotten=yes][of=abc][bare=yes] **(forgotten)**\n\n   正文：(forgotten)'],
  ['### Pay\n\n90k\n', '### (forgotten)\n\n(forgotten)\n'],
  ['- Pay is 90k\n', '- (forgotten)\n'],
  ['Pay is\n<<<<<<< a\n90k\n=======\n80k\n>>>>>>> b\nnow\n', '(forgotten)\n<<<<<<< a\n=======\n>>>>>>> b\n'],
])('the stub of %j keeps its shape and none of its words', (text, expected) => {
  expect(editBlocks(text, (block, lines) => stubOf(block, lines, 'abc'))).toBe(expected)
})

const annals = body => layOut({ number: 1, time, title: 'T', body, fields: {} }, 'annals')

test.each([
  ['', ['正文：T']],
  ['正文：a - b\n  *   c\n-d', ['正文：a - b', '', '- c', '- -d']],
  ['````sh\nx\n\n```\n````', ['正文：T', '', '- 代码：', '  ```sh', '  x', '', '  \u200b```', '  ```']],
  ['a\nb\n~~~\nsay ```', ['正文：a', '', '- b', '  ~~~', '  say ```', '  ~~~']],
])('the annals layout of the body %j', (body, expected) => {
  expect(annals(body).slice(2)).toEqual(expected.map(line => line && `   ${line}`))
})

test("the tier changes at dsh-annals' limits, and blank lines count only in code", () => {
  const tier = body => readEntryLine(annals(body)[0]!)!.fields.tier
  expect([594, 595, 1494, 1495].map(length => tier('x'.repeat(length)))).toEqual(['A', 'B', 'B', 'C'])
  expect([587, 588].map(length => tier(`${'x'.repeat(length)}\ny`))).toEqual(['A', 'B'])
  expect([500, 600].map(length => tier(`\`\`\`${'\n'.repeat(length)}x`))).toEqual(['A', 'B'])
})

test('a body loses only what a text file cannot hold, and an empty one takes no lines', () => {
  expect(cleanBody('\n a\0b\ud800\rc\n\n')).toBe(' ab\ufffd\nc')
  expect(layOut({ number: 3, time, title: 'T', body: '', fields: {} }, 'plain')).toEqual([
    `${PLAIN} <!-- daybook n=3 -->`,
  ])
})

test.each<[string, 'plain' | 'annals', string]>([
  ['a', 'plain', '\n\nE\n'],
  ['a\r\n', 'plain', '\r\nE\r\n'],
  ['a\n\n\n', 'annals', 'E\n'],
  ['a\n\n  ', 'plain', '\nE\n'],
  ['a\r', 'plain', '\n\nE\n'],
  ['a\r', 'annals', '\r\nE\r\n'],
  ['a\n```\n', 'plain', '\nE\n'],
  ['a\n```\n', 'annals', 'E\n'],
  ['', 'annals', `# ${DAY}\r\n\r\nE\r\n`],
])("after %j in the %s layout, an entry gets the right gap and the file's line ends", (text, layout, expected) => {
  expect(appendix(text, DAY, ['E'], layout)).toBe(expected)
})
