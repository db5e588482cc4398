// The properties at the top of a file: YAML, TOML or Logseq's `key:: value`.
import { isBlank, PROPERTY } from './lines.ts'

/** A file's opening properties. */
export interface FrontMatter {
  /** In lines, with its delimiters. */
  length: number
  title?: string
  /** Its lines without the delimiters and the title. */
  others: string[]
}

const KEY = /^["']?[\p{L}_][^:=]{0,60}[:=]/u
/** What else can stand between keys: nested values, lists, comments, tables and closing brackets. */
const BETWEEN_KEYS = /^(?:$|[\s#[\]}]|- |-$)/
const TITLE_KEYS = ['title', 'name', '标题'].map(key => new RegExp(`^${key} *(?:::?|=)`, 'i'))

function withTitle(lines: string[], length: number): FrontMatter {
  const at = TITLE_KEYS.map(key => lines.findIndex(line => key.test(line))).find(index => index >= 0)
  if (at === undefined) return { length, others: lines }
  let end = at + 1
  while (/^\s+\S/.test(lines[end] ?? '')) end++
  const title = lines
    .slice(at, end)
    .map(line => line.trim())
    .join(' ')
    .replace(/^[^:=]*(?:::?|=) *(?:[>|][-+]? )?/, '')
    .replace(/^(["'])(.*)\1$/, '$2')
  return { length, title, others: lines.toSpliced(at, end - at) }
}

/** The front matter of a file with these lines. Prose between two rules is none. */
export function readFrontMatter(lines: string[]): FrontMatter | undefined {
  const opener = lines[0]!.trimEnd()
  if (opener !== '---' && opener !== '+++') {
    const end = lines.findIndex(line => !PROPERTY.test(line))
    const length = end < 0 ? lines.length : end
    return length > 0 ? withTitle(lines.slice(0, length), length) : undefined
  }
  const end = lines.findIndex((line, at) => at > 0 && !KEY.test(line) && !BETWEEN_KEYS.test(line))
  if (![opener, '...'].includes(lines[end]?.trimEnd() ?? '')) return undefined
  const inside = lines.slice(1, end)
  const first = inside.find(line => !isBlank(line) && !line.startsWith('#'))
  return (first === undefined ? inside.every(isBlank) : KEY.test(first)) ? withTitle(inside, end + 1) : undefined
}
