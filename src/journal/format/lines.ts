// The kinds of line in a day file. Every pattern here runs in time linear in its line.

/** `\r\r\n` is what a second conversion to CRLF leaves. */
export const LINE_END = /\r{0,2}\n|\r/

export const isBlank = (line: string): boolean => line.trim() === ''

export function trimBlankLines(lines: string[]): string[] {
  const first = lines.findIndex(line => !isBlank(line))
  return first < 0 ? [] : lines.slice(first, lines.findLastIndex(line => !isBlank(line)) + 1)
}

export function indentOf(line: string): number {
  let width = 0
  for (let at = 0; line[at] === ' ' || line[at] === '\t'; at++) width += line[at] === '\t' ? 4 : 1
  return width
}

/** How far the text under an entry is indented. */
export const bodyIndent = (number: number): number => String(number).length + 2

export const BODY_LABEL = /^[ \t\u3000]*正文(?:：|: ?)/

export type Fields = Record<string, string | undefined>

export interface EntryLine {
  indent: number
  number: number
  fields: Fields
  title: string
  /** Text after the title, where older journals put the body. */
  inline: string
  /** Has fields or a bold title, which an ordinary list item lacks. */
  marked: boolean
  /** Is a heading as well. */
  heading: boolean
}

const NUMBER = /^[ \t\u3000\u00a0\ufeff]*(#{1,6} )?(\*\*)?([\d０-９]{1,9})(?:\\?[.．](?![\d０-９])|[、)）。])/
const FIELD = /\s*\\?\[([a-z][a-z\d-]{0,40}) ?= ?([^\]\\]{0,300})\\?\]/iy

function splitTitle(text: string, current: boolean): [title: string, inline: string] | undefined {
  if (!text.startsWith('**')) return undefined
  // In the current layout nothing follows the title, which may hold asterisks of its own.
  const end = current && text.endsWith('**') ? text.length - 2 : text.indexOf('**', 2)
  return end < 2
    ? undefined
    : [text.slice(2, end).trim(), text.slice(end + 2).replace(/^\s*(?:——|[—–:：]|-+(?= ))?\s*/, '')]
}

export function readEntryLine(line: string): EntryLine | undefined {
  const start = NUMBER.exec(line)
  if (!start) return undefined
  const fields: Fields = {}
  let at = (FIELD.lastIndex = start[0].length)
  for (let field; (field = FIELD.exec(line)); at = FIELD.lastIndex) fields[field[1]!.toLowerCase()] = field[2]!.trim()
  const text = (start[2] ?? '') + line.slice(at).trim()
  const bold = splitTitle(text, fields.time !== undefined)
  const [title, inline] = bold ?? [text, '']
  const number = Number(start[3]!.normalize('NFKC'))
  return {
    indent: indentOf(line),
    number,
    fields,
    title,
    inline,
    marked: !!bold || at > start[0].length,
    heading: !!start[1],
  }
}

export function formatEntryLine(number: number, fields: Fields, title: string): string {
  const written = Object.entries(fields)
    .map(([key, value]) => (value === undefined ? '' : `[${key}=${value}]`))
    .join('')
  return `${number}. ${written}${written && ' '}**${title}**`
}

export interface Heading {
  level: number
  text: string
}

export function readHeading(line: string): Heading | undefined {
  // `#待办` is a tag, but `##标题` is a heading typed without its space.
  const match = /^\ufeff?(#{2,6}(?!#)|#(?=[\s\u3000]|\d{4}))(.*)$/s.exec(line)
  return match ? { level: match[1]!.length, text: match[2]!.trim() } : undefined
}

/** The date that a day's heading starts with, as it was typed. */
export const HEADING_DATE = /^\d{4}(?:\d{4}| ?[-_./年] ?\d\d? ?[-_./月] ?\d\d?(?: ?日)?)(?!\d)/

/** The run of backticks or tildes with which `line` opens a code fence. */
export const fenceOpener = (line: string): string | undefined => /^[ \t]*(`{3,}(?!`)(?=[^`]*$)|~{3,})/.exec(line)?.[1]

export function closesFence(line: string, opener: string): boolean {
  const text = line.trim()
  return text.startsWith(opener) && !text.replaceAll(opener[0]!, '')
}

export const CONFLICT_START = /^<{7}(?: |$)/
export const CONFLICT_MIDDLE = /^(?:={7}$|\|{7}(?: |$))/
export const CONFLICT_END = /^>{7}(?: |$)/
