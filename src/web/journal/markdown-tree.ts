// Reads an entry's Markdown so that no stored word is hidden or changed. Entries are full of paths, globs and
// operators, so only marks that can be nothing else are taken as markup.
import { Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from 'marked'

/** One formatted part of an entry. */
export interface Element {
  tag: string
  children: Tree[]
  attributes?: Record<string, unknown>
  /** The stored characters that the element shows by itself, such as an item's number. */
  shows?: string
}

/** Text, or an element that holds more. */
export type Tree = string | Element

/** Parsing a longer text would hold the page. */
const LONGEST = 60_000

const element = (tag: string, children: Tree[], attributes?: Element['attributes']): Element => ({
  tag,
  children,
  attributes,
})

const verbatim = (text: string): Element => element('p', [text.replace(/^\n+|\n+$/g, '')], { className: 'db-verbatim' })

/** A URL ends where a Chinese sentence goes on, but a part of its path may be Chinese. */
const URL = String.raw`https?:\/\/(?:[!#-;=?-_a-~]|(?<=[/=#])[^\P{L}!-~]+)+`
const CODE = String.raw`(?<!\x60)(?<ticks>\x60+)(?!\x60)(?<code>[^\n]+?)(?<!\x60)\k<ticks>(?!\x60)`
const INLINE = new RegExp(
  [
    CODE,
    String.raw`!?\[(?<label>[^[\]\n]{1,300})\]\((?<href>(?:https?:\/\/|mailto:)[^\s()]+)\)`,
    `(?<url>${URL})`,
    String.raw`(?<![\w*/\\.])\*\*(?![\s*/.])(?<strong>[^\n]{1,500}?)(?<![\s*/\\])\*\*(?![\w*/])`,
    String.raw`(?<![^\s(])\*(?<em>\p{L}[^*\n]{0,200}?)(?<![\s/\\])\*(?![^\s).,;:!?])`,
    String.raw`(?<![\w~])~~(?![\s~])(?<del>[^~\n]{1,500})(?<!\s)~~(?![\w~])`,
  ].join('|'),
  'gu',
)

const link = (href: string, children: Tree[] = [href]): Element =>
  element('a', children, { href, target: '_blank', rel: 'noreferrer noopener' })

/** Without the punctuation of the sentence around it. */
function bareUrl(found: string): string {
  const url = found.replace(/[.,;:!?'*~\]]+$/, '')
  return url.endsWith(')') && url.split(')').length > url.split('(').length ? bareUrl(url.slice(0, -1)) : url
}

function inlineElements({ 0: found, groups = {} }: RegExpExecArray): Tree[] {
  const { code, label, href, url } = groups
  if (code) return [element('code', [code])]
  // An image is only linked: fetching it would tell its server who reads the journal.
  if (href) return [link(href, [label!]), element('span', [` (${href})`], { className: 'db-dim db-small' })]
  if (url) return [link(bareUrl(url)), url.slice(bareUrl(url).length)]
  const tag = ['strong', 'em', 'del'].find(name => groups[name])
  return [tag ? element(tag, inline(groups[tag]!)) : found]
}

function inline(text: string): Tree[] {
  const parts: Tree[] = []
  let end = 0
  for (const match of text.matchAll(INLINE)) {
    parts.push(text.slice(end, match.index), ...inlineElements(match))
    end = match.index + match[0].length
  }
  return [...parts, text.slice(end)].filter(Boolean)
}

const CELL = new RegExp(String.raw`(?<cell>(?:${CODE}|\\\||[^|])*)(?:\||$)`, 'g')

/** A pipe in code parts no cells, and a row may have more cells than the heading. */
function table({ raw, align }: Tokens.Table): Element {
  const [head = '', , ...rows] = raw.trim().split('\n')
  const row = (line: string, tag: string): Element => {
    const cells = [...line.trim().replace(/^\|/, '').matchAll(CELL)].filter(([found]) => found)
    return element(
      'tr',
      cells.map(({ groups }, at) =>
        element(tag, inline(groups!.cell!.trim().replaceAll('\\|', '|')), { style: { textAlign: align[at] } }),
      ),
    )
  }
  return element('table', [
    element('thead', [row(head, 'th')]),
    element(
      'tbody',
      rows.map(line => row(line, 'td')),
    ),
  ])
}

function item({ raw, tokens }: Tokens.ListItem): Element {
  const number = /^\s*(\d+)/.exec(raw)?.[1]
  return { ...element('li', blocks(tokens), { value: number }), shows: number && String(Number(number)) }
}

function block(token: MarkedToken): Tree[] {
  switch (token.type) {
    case 'paragraph':
    case 'text':
      return [element(token.type === 'text' ? 'div' : 'p', inline(token.text))]
    case 'heading':
      return [element(token.depth < 3 ? 'h4' : 'h5', inline(token.text))]
    case 'blockquote':
      return [element('blockquote', blocks(token.tokens))]
    case 'list':
      return [element(token.ordered ? 'ol' : 'ul', token.items.map(item))]
    case 'checkbox':
      return [{ ...element('span', [token.checked ? '☑' : '☐'], { className: 'db-task' }), shows: token.raw }]
    case 'table':
      return [table(token)]
    case 'code':
      return [element('pre', [...(token.lang ? [element('small', [token.lang])] : []), element('code', [token.text])])]
    case 'hr':
      return [element('hr', [])]
    case 'space':
      return []
    default:
      return [verbatim(token.raw)]
  }
}

const blocks = (tokens: Token[]): Tree[] => tokens.flatMap(token => block(token as MarkedToken))

/** All the text that `trees` show, with `between` around each element. */
export const textOf = (trees: Tree[], between = ''): string =>
  trees
    .map(tree =>
      typeof tree === 'string'
        ? tree
        : between + (tree.shows ?? '') + between + textOf(tree.children, between) + between,
    )
    .join('')

const wordsIn = (text: string): string => text.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? ''

/** `[ERROR]: refused` and a footnote look like definitions of links, which Markdown hides. */
class WithoutDefinitions extends Tokenizer {
  override def(): undefined {
    return undefined
  }
}

/** The elements that show `stored`. A block that would lose a word is shown as it is stored. */
export function markdownTree(stored: string): Tree[] {
  const text = stored.replace(/\r\n?/g, '\n')
  try {
    const lexer = new Lexer({ gfm: true, tokenizer: new WithoutDefinitions() })
    const trees = (text.length > LONGEST ? [] : lexer.blockTokens(text)).flatMap(token => {
      const shown = blocks([token])
      return wordsIn(textOf(shown, ' ')) === wordsIn(token.raw) ? shown : [verbatim(token.raw)]
    })
    return wordsIn(textOf(trees, ' ')) === wordsIn(text) ? trees : [verbatim(text)]
  } catch {
    // Nesting can be deep enough to exhaust the stack.
    return [verbatim(text)]
  }
}

/** For a preview of two lines, where Markdown's own marks are noise. */
export const plainText = (text: string): string =>
  textOf(inline(text.replace(/^[ \t]*(?:`{3,}|[-*>] |#+ |[|: \t-]{5,}$)/gm, '')))
