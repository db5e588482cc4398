// Markdown as React elements. No HTML is ever built from an entry, so none in it can run.
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked'
import { createElement, Fragment, useMemo, type ReactNode } from 'react'
import { ID_PATTERN } from '../../journal/format/names.ts'

const SAFE_URL = /^(?:https?:\/\/|mailto:)/i
const IDS = new RegExp(`(${ID_PATTERN})`)
/** Parsing a longer text would hold the page. */
const LONGEST = 60_000

type Open = ((id: string) => void) | undefined

const all = (nodes: ReactNode[], tag: string | typeof Fragment = Fragment): ReactNode =>
  createElement(tag, null, ...nodes)

const withIds = (text: string, open: Open): ReactNode =>
  open
    ? all(
        text.split(IDS).map((part, at) =>
          at % 2 ? (
            <button type="button" key={at} className="db-link" onClick={() => open(part)}>
              {part}
            </button>
          ) : (
            part
          ),
        ),
      )
    : text

function table({ header, rows }: Tokens.Table, open: Open): ReactNode {
  const row = (cells: Tokens.TableCell[], tag: string): ReactNode =>
    all(
      cells.map(cell => createElement(tag, { style: { textAlign: cell.align } }, render(cell.tokens, open))),
      'tr',
    )
  return all(
    [
      all([row(header, 'th')], 'thead'),
      all(
        rows.map(cells => row(cells, 'td')),
        'tbody',
      ),
    ],
    'table',
  )
}

function element(token: MarkedToken, open: Open): ReactNode {
  switch (token.type) {
    case 'paragraph':
      return <p>{render(token.tokens, open)}</p>
    case 'heading':
      return all([render(token.tokens, open)], token.depth < 3 ? 'h4' : 'h5')
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return all([render(token.tokens, open)], token.type)
    case 'list':
      return createElement(
        token.ordered ? 'ol' : 'ul',
        { start: token.start || undefined },
        ...token.items.map(item => all([render(item.tokens, open)], 'li')),
      )
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ '
    case 'table':
      return table(token, open)
    case 'code':
      return (
        <pre>
          <code>{token.text}</code>
        </pre>
      )
    case 'codespan':
      return <code>{token.text}</code>
    case 'link':
    case 'image':
      // An image is only linked: fetching it would tell its server who reads the journal.
      if (!SAFE_URL.test(token.href)) return token.raw
      return (
        <a href={token.href} target="_blank" rel="noreferrer noopener">
          {token.type === 'link' ? render(token.tokens, undefined) : token.text || token.href}
        </a>
      )
    case 'text':
      return token.tokens ? render(token.tokens, open) : withIds(token.text, open)
    case 'escape':
      return token.text
    case 'br':
    case 'hr':
      return createElement(token.type)
    case 'html':
      return token.block ? <p className="db-verbatim">{token.raw}</p> : token.raw
    default:
      return null
  }
}

const render = (tokens: Token[], open: Open): ReactNode => all(tokens.map(token => element(token as MarkedToken, open)))

export function Markdown({ text, onOpen }: { text: string; onOpen?: Open }): ReactNode {
  const tokens = useMemo(
    () => (text.length > LONGEST ? undefined : new Lexer({ gfm: true, breaks: true }).lex(text)),
    [text],
  )
  return <div className="db-markdown">{tokens ? render(tokens, onOpen) : <p className="db-verbatim">{text}</p>}</div>
}
