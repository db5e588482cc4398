// Lays an entry out as lines. Every line of a body is indented, so none can start an entry.
import type { Format } from '../../settings/choices.ts'
import { formatEntryLine, type Fields } from './entry-line.ts'
import { BODY_LABEL, bodyIndent, closesFence, fenceOpener, isBlank, splitLines, trimBlankLines } from './lines.ts'

/** A new entry before it is laid out. */
export interface Draft {
  number: number
  time: string
  title: string
  body: string
  fields: Fields
}

/** Whether dsh-annals takes `line` for the start or end of a code fence. */
export const togglesFence = (line: string): boolean => /^\s*(?:```|~~~)/.test(line)

/** A body as it is stored: one kind of line end, nothing that a text file cannot hold, no blank lines around it. */
export const cleanBody = (body: string): string =>
  trimBlankLines(splitLines(body.toWellFormed().replaceAll('\0', ''))).join('\n')

function plainLines(body: string): string[] {
  // The reader drops one label, so a body that starts with it gets a second.
  return body ? (BODY_LABEL.test(body) ? `正文：${body}` : body).split('\n') : []
}

function annalsLines({ title, body }: Draft): string[] {
  const lines: string[] = []
  let fence: string | undefined
  const addText = (text: string): number => lines.push(...(lines.length === 0 ? [`正文：${text}`, ''] : [`- ${text}`]))
  const fenceLine = (): string => `  ${fence!.slice(0, 3)}`

  for (const line of body.replace(BODY_LABEL, '').split('\n')) {
    if (fence && closesFence(line, fence)) {
      lines.push(fenceLine())
      fence = undefined
    } else if (fence) {
      // A zero-width space keeps a fence shown inside this one from ending it.
      lines.push(isBlank(line) ? '' : `  ${togglesFence(line) ? '\u200b' : ''}${line}`)
    } else if (!isBlank(line)) {
      const text = line.trim().replace(/^[-*]\s+/, '')
      fence = fenceOpener(text)
      if (!fence) {
        addText(text)
        continue
      }
      // Code may only hang under an item.
      if (lines.length === 0) addText(title)
      if (!lines.at(-1)!.startsWith('- ')) addText('代码：')
      lines.push(fenceLine() + text.slice(fence.length))
    }
  }
  if (fence) lines.push(fenceLine())
  if (lines.length === 0) addText(title)
  return trimBlankLines(lines)
}

/** dsh-annals' size class, A to C, for the indented lines of a body. */
function tierOf(lines: string[]): string {
  let fenced = false
  let length = -1
  for (const line of lines) {
    if (togglesFence(line)) fenced = !fenced
    if (fenced || !isBlank(line)) length += line.length + 1
  }
  return length <= 600 ? 'A' : length <= 1500 ? 'B' : 'C'
}

/** The lines of a new entry. */
export function layOut(draft: Draft, format: Format): string[] {
  const indent = ' '.repeat(bodyIndent(draft.number))
  const body = (format === 'annals' ? annalsLines(draft) : plainLines(draft.body)).map(line => line && indent + line)
  const { number, time, fields, title } = draft
  const tier = format === 'annals' ? tierOf(body) : undefined
  const head = formatEntryLine(
    format === 'annals' ? 'brackets' : 'plain',
    number,
    { time, tier, n: String(number), ...fields },
    title,
  )
  return body.length > 0 ? [head, '', ...body] : [head]
}

/** The line end of a new file in this layout. */
export const lineEndOf = (format: Format): string => (format === 'annals' ? '\r\n' : '\n')

/** The text to append to a day file so that `lines` become its last entry. An empty file gets its date heading. */
export function appendix(text: string, date: string, lines: string[], format: Format): string {
  const eol = /\r?\n/.exec(text)?.[0] ?? lineEndOf(format)
  const tail = splitLines(text.slice(text.trimEnd().lastIndexOf('\n') + 1))
  // dsh-annals allows no blank line after a fence.
  const wanted = format === 'annals' && togglesFence(tail[0]!) ? 1 : 2
  const ends = tail.length - 1 - tail.findLastIndex(line => !isBlank(line))
  const lead = isBlank(text) ? `# ${date}${eol}${eol}` : eol.repeat(Math.max(wanted - ends, tail.at(-1) ? 1 : 0))
  // A lone CR at the end would join the LF that follows it.
  return (text.endsWith('\r') && lead.startsWith('\n') ? '\n' : '') + lead + lines.join(eol) + eol
}
