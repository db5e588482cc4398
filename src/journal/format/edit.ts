// The few changes that are ever made to an entry in place. Every other byte of the file stays.
import { hash } from 'node:crypto'
import { FORGOTTEN_TITLE, timeOf } from './day.ts'
import { bodyIndent, CONFLICT_END, CONFLICT_MIDDLE, CONFLICT_START, formatEntryLine, LINE_END } from './lines.ts'
import { readDayText, type Block } from './read.ts'

const LINE_AND_END = new RegExp(`(${LINE_END.source})`)

/** Put new lines in place of each block for which `change` returns some. */
export function editBlocks(text: string, change: (block: Block, lines: string[]) => string[] | undefined): string {
  const { blocks, lines } = readDayText(text)
  const parts = text.split(LINE_AND_END)
  for (const block of blocks.toReversed()) {
    const changed = change(block, lines.slice(block.start, block.end))
    if (changed) parts.splice(block.start * 2, (block.end - block.start) * 2 - 1, changed.join(parts[1] ?? '\n'))
  }
  return parts.join('')
}

/** An entry line with one field set, or taken out. */
export function withField(line: string, key: string, value: string | undefined): string {
  const [, number = '', fields = '', rest = ''] =
    /^(.*?[\d０-９]\\?[.．、)）。]\s*)((?:\s*\[[a-z][a-z\d-]* ?=[^\]]*\])*)(.*)$/is.exec(line) ?? []
  const others = fields.replace(new RegExp(String.raw`\s*\[${key} ?=[^\]]*\]`, 'gi'), '')
  const all = others + (value === undefined ? '' : `[${key}=${value}]`)
  return number + all + (all ? ' ' : '') + rest.trimStart()
}

/** Enough to know another machine's copy of a forgotten entry by, and too little to recover a word from. */
export const fingerprintOf = (title: string): string => hash('sha1', title).slice(0, 3)

/** Keeps the entry's id and its place in a chain of corrections, and is legal in both layouts. */
export function stubOf(block: Block, lines: string[], of = fingerprintOf(block.title)): string[] {
  const markers = lines
    .slice(1)
    .filter(line => [CONFLICT_START, CONFLICT_MIDDLE, CONFLICT_END].some(marker => marker.test(line)))
  if (block.number === null)
    return [`${/^#+/.exec(lines[0]!)?.[0] ?? '##'} ${FORGOTTEN_TITLE}`, '', FORGOTTEN_TITLE, ...markers]
  const { replaces, was } = block.fields
  const fields = { time: timeOf(block) ?? undefined, tier: 'A', replaces, was, forgotten: 'yes', of }
  const body = `${' '.repeat(bodyIndent(block.number))}正文：${FORGOTTEN_TITLE}`
  return [formatEntryLine(block.number, fields, FORGOTTEN_TITLE), '', body, ...markers]
}
