// The kinds of line in a day file. Every pattern here runs in time linear in its line.

/** Any line end, including the `\r\r\n` that a second conversion to CRLF leaves. */
export const LINE_END = /\r{0,2}\n|\r/

/** The lines of `text`. Most files have no `\r`, and a plain split is several times quicker. */
export const splitLines = (text: string): string[] => text.split(text.includes('\r') ? LINE_END : '\n')

/** Whether the line is empty or only whitespace. */
export const isBlank = (line: string): boolean => line.trim() === ''

/** `lines` without the blank ones at either end. */
export function trimBlankLines(lines: string[]): string[] {
  const first = lines.findIndex(line => !isBlank(line))
  return first < 0 ? [] : lines.slice(first, lines.findLastIndex(line => !isBlank(line)) + 1)
}

/** The width of the line's indent, counting a tab as four. */
export function indentOf(line: string): number {
  let width = 0
  for (let at = 0; line[at] === ' ' || line[at] === '\t'; at++) width += line[at] === '\t' ? 4 : 1
  return width
}

/** How far the text under an entry is indented. */
export const bodyIndent = (number: number): number => String(number).length + 2

/** The label with which dsh-annals starts a body. */
export const BODY_LABEL = /^[ \t\u3000]*正文(?:：|: ?)/

/** dsh-annals' summary of a day. */
export const OVERVIEW = /^\s*(?:\*\*)?概览(?:\*\*)?[：:]/

/** A bullet at the margin. `- - -` is a rule. */
export const BULLET = /^[-*+](?:$|\s(?![-*] [-*]\s*$))/

/** Logseq's and Dataview's `key:: value`. */
export const PROPERTY = /^[\p{L}_][\p{L}\p{N}_.-]{0,60}::(?: |$)/u

/** A Markdown heading. `level` is its number of `#`. */
export interface Heading {
  level: number
  text: string
}

/** Parses `line` as a `#` heading, if it is one. */
export function readHeading(line: string): Heading | undefined {
  // `#待办` is a tag, but `##标题` is a heading typed without its space.
  const match = /^\ufeff?(#{2,6}(?!#)|#(?=[\s\u3000]|\d{4}))(.*)$/s.exec(line)
  return match ? { level: match[1]!.length, text: match[2]!.trim() } : undefined
}

/** The date that a day's heading starts with, as it was typed. */
export const HEADING_DATE = /^\d{4}(?:\d{4}| ?[-_./年] ?\d\d? ?[-_./月] ?\d\d?(?: ?日)?)(?!\d)/

/** The run of backticks or tildes with which `line` opens a code fence. */
export const fenceOpener = (line: string): string | undefined => /^[ \t]*(`{3,}(?!`)(?=[^`]*$)|~{3,})/.exec(line)?.[1]

/** Whether `line` closes the code fence that `opener` opened. */
export function closesFence(line: string, opener: string): boolean {
  const text = line.trim()
  return text.startsWith(opener) && !text.replaceAll(opener[0]!, '')
}

/** The line that opens a git conflict. */
export const CONFLICT_START = /^<{7}(?: |$)/
/** A line between the sides of a git conflict. */
export const CONFLICT_MIDDLE = /^(?:={7}$|\|{7}(?: |$))/
/** The line that closes a git conflict. */
export const CONFLICT_END = /^>{7}(?: |$)/
