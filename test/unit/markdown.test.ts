import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { markdownTree, plainText, textOf } from '../../src/web/journal/markdown-tree.ts'

const shown = text => textOf(markdownTree(text))
const elements = (trees, tag) =>
  trees.flatMap(tree => (tree.tag ? [...(tree.tag === tag ? [tree] : []), ...elements(tree.children, tag)] : []))
const inside = (text, tag) => elements(markdownTree(text), tag).map(({ children }) => textOf(children))

test.each([
  '[ERROR]: ECONNREFUSED',
  '[^1]: A footnote',
  '3~5 秒改为 8~10 秒',
  String.raw`C:\Users\me\.config\_cache`,
  '__init__.py and _private_',
  '&amp; &lt;b&gt; <b>x</b>',
  '2**10 and 3**4',
  'src/**/*.ts and lib/**/*.js',
  'f(*args, **kwargs) or g(**more)',
  'a * b * c, *.ts and *.js',
  '[click](javascript:alert(1))',
])('%s is shown as it is stored, in a preview too', text => {
  expect([shown(text), plainText(text)]).toEqual([text, text])
})

test('markup that can be nothing else is formatted', () => {
  expect(inside('**注意：**文字, a **bold** word', 'strong')).toEqual(['注意：', 'bold'])
  expect(inside('an *odd* and ~~old~~ one', 'em')).toEqual(['odd'])
  expect(inside('```sh\n a  b\n```', 'code')).toEqual([' a  b'])
  expect(inside('- [x] done\n- open', 'li')).toHaveLength(2)
})

test('a link ends with its address, and shows it', () => {
  expect(inside('见 https://a.example/wiki/番茄，然后(https://b.example/x).', 'a')).toEqual([
    'https://a.example/wiki/番茄',
    'https://b.example/x',
  ])
  expect(shown('[docs](https://a.example)')).toBe('docs (https://a.example)')
})

test('a table keeps a pipe in code, and a cell too many', () => {
  expect(inside('| a | b |\n|---|---|\n| `x | y` | 2 | 3 |\n| | z |', 'td')).toEqual(['x | y', '2', '3', '', 'z'])
})

test('a list keeps its own numbers', () => {
  expect(elements(markdownTree('1. a\n1. b\n7. c'), 'li').map(item => item.attributes.value)).toEqual(['1', '1', '7'])
})

test('no text loses, gains or changes a word', () => {
  const marks =
    '\n|\n\n|\r\n|* |- |1. |07) |> |# |    |```|`|**|*|__|~~|~|[|]|](|)|]: |[^|[x] |![|<|>|<!--|-->|\\|&amp;| |---|===|，'
  const piece = fc.constantFrom(...marks.split('|'), '|', '\n|---|---|\n', 'https://a.example/', 'word', '番茄', '42')
  const words = text => text.match(/[\p{L}\p{N}]+/gu) ?? []
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), pieces => {
      const text = pieces.join('')
      expect(words(textOf(markdownTree(text), ' '))).toEqual(words(text))
    }),
    { seed: 1, numRuns: 3000 },
  )
})
