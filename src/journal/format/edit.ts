// The few changes that are ever made to an entry in place. Every other byte of the file stays.
import { hash } from 'node:crypto'
import { FORGOTTEN_TITLE, timeOf } from './day.ts'
import { formatEntryLine, readEntryLine, withField, withMarker } from './entry-line.ts'
import { bodyIndent, BULLET, CONFLICT_END, CONFLICT_MIDDLE, CONFLICT_START, LINE_END, readHeading } from './lines.ts'
import { readDayText, type Block } from './read.ts'

const LINE_AND_END = new RegExp(`(${LINE_END.source})`)

/** The block's lines out of its file's `lines`, with a wrapped entry line joined. */
export const blockLines = ({ head, bodyStart, end }: Block, lines: string[]): string[] => [
  head,
  ...lines.slice(bodyStart, end),
]

/** Returns `text` with each block replaced by the lines that `change` returns for it, if any. */
export function editBlocks(text: string, change: (block: Block, lines: string[]) => string[] | undefined): string {
  const { blocks, lines } = readDayText(text)
  const parts = text.split(LINE_AND_END)
  for (const block of blocks.toReversed()) {
    const changed = change(block, blockLines(block, lines))
    if (changed) parts.splice(block.start * 2, (block.end - block.start) * 2 - 1, changed.join(parts[1] ?? '\n'))
  }
  return parts.join('')
}

/** An entry's lines with `number` as both list marker and stored number, and the body indented to match. */
export function withNumber([head, ...body]: string[], number: number): string[] {
  const { marker = number } = readEntryLine(head!)!
  // A longer number indents the body further.
  const wider = bodyIndent(number) - bodyIndent(marker)
  const indented = (line: string): string =>
    wider >= 0 ? line && ' '.repeat(wider) + line : line.replace(new RegExp(`^ {1,${-wider}}`), '')
  return [withField(withMarker(head!, number), 'n', String(number)), ...body.map(indented)]
}

/** Twelve bits of a title's hash: enough to recognise another machine's copy of a forgotten entry, too few to recover the title. */
export const fingerprintOf = (title: string): string => hash('sha1', title).slice(0, 3)

/** Stays a heading, a bullet or a paragraph, so that the text around it splits into the same entries. */
function unnumberedStub({ head }: Block): string[] {
  const level = readHeading(head)?.level
  if (level) return [`${'#'.repeat(level)} ${FORGOTTEN_TITLE}`, '', FORGOTTEN_TITLE]
  return [BULLET.test(head) ? `- ${FORGOTTEN_TITLE}` : FORGOTTEN_TITLE]
}

/** The lines that replace a forgotten entry. They keep its number, time and `replaces`, and any conflict markers. */
export function stubOf(block: Block, lines: string[], of = fingerprintOf(block.title)): string[] {
  const markers = lines
    .slice(1)
    .filter(line => [CONFLICT_START, CONFLICT_MIDDLE, CONFLICT_END].some(marker => marker.test(line)))
  if (block.number === null) return [...unnumberedStub(block), ...markers]
  const { n, replaces, was } = block.fields
  const { form, marked } = readEntryLine(block.head)!
  // Any numbered line below a bare list item is an entry, and must stay one.
  const bare = marked ? block.fields.bare : 'yes'
  const [time, rest] = [timeOf(block) ?? undefined, { n, replaces, was, forgotten: 'yes', of, bare }]
  if (form === 'plain') return [formatEntryLine('plain', block.number, { time, ...rest }, FORGOTTEN_TITLE), ...markers]
  const body = `${' '.repeat(bodyIndent(block.number))}正文：${FORGOTTEN_TITLE}`
  return [
    formatEntryLine('brackets', block.number, { time, tier: 'A', ...rest }, FORGOTTEN_TITLE),
    '',
    body,
    ...markers,
  ]
}
