// The faults of a day file that have a single right answer, and their repair. No repair changes a word.
import type { Format } from '../../settings/choices.ts'
import { words, type Words } from '../../shared/words.ts'
import { readEntryLine, withField, withMarker } from './entry-line.ts'
import { BODY_LABEL, bodyIndent, isBlank } from './lines.ts'
import { readDayText, type Block, type DayText } from './read.ts'
import { lineEndOf, togglesFence } from './write.ts'

/** A day file's repaired text, and the faults that were mended. */
export interface Repair {
  text: string
  /** Lines count from 1. */
  faults: { line: number; message: Words }[]
}

/** What `check` says of a damaged entry line. */
export const DAMAGED_LINE = words(
  'the entry line is damaged: a number, a dot, a bracket or part of its comment is missing',
  '条目行已损坏：缺少编号、句点、方括号或注释的一部分',
)

const FAULTS = {
  heading: words('the date heading is missing', '缺少日期标题'),
  lineEnds: words('the line ends are mixed or wrong for this layout', '换行符混杂，或与此格式不符'),
  lastLine: words('the file does not end with one line end', '文件未以一个换行结尾'),
  entryLine: words('the entry line is not in the usual form', '条目行不是通常的形式'),
  damagedLine: DAMAGED_LINE,
  layout: words('indents or blank lines differ from the annals layout', '缩进或空行不符合 annals 格式'),
}

/** The entry line as Daybook would write it, or as it is where there is more than one right answer. */
function standardEntryLine({ head, number, damaged }: Block): string {
  const { form, written, fields, title, inline, heading, indent, marker = number! } = readEntryLine(head)!
  if (form === 'plain') {
    const sound = written.fields.every(({ key, value }) => /^[a-z][a-z\d-]*$/.test(key) && value)
    return damaged && sound ? withField(withMarker(head, marker), 'n', String(number)) : head
  }
  if (!damaged && (!title || inline || heading || indent > 2 || title.includes('**'))) return head
  const brackets = written.fields.map(({ key, value }) => `[${key}=${value}]`).join('')
  const rest = damaged ? head.slice(written.to).trim() : `**${title}**`
  const standard = [`${marker}.`, brackets, rest].filter(Boolean).join(' ')
  // Formatters escape brackets, and would do so again.
  const spelling = (line: string): string => line.replace(fields.time ? /[ \\]/g : / /g, '')
  return spelling(standard) === spelling(head) && /^\d+\. +\S.*\*\*$/.test(head) ? head : standard
}

/** The lines under an entry in dsh-annals' layout, or `undefined` if one of them is of no kind that it knows. */
function annalsBody(number: number, lines: string[]): string[] | undefined {
  const indent = ' '.repeat(bodyIndent(number))
  const [label, ...rest] = lines.slice(lines.findIndex(line => !isBlank(line)))
  if (!label || !BODY_LABEL.test(label)) return undefined
  const items: string[] = []
  let fenced = false
  for (const line of rest) {
    if (fenced) items.push(line)
    else if (togglesFence(line)) items.push(`${indent}  ${line.trimStart()}`)
    else if (/^\s*- /.test(line)) items.push(indent + line.trimStart())
    else if (!isBlank(line)) return undefined
    if (togglesFence(line)) fenced = !fenced
  }
  return fenced
    ? undefined
    : ['', `${indent}正文：${label.replace(BODY_LABEL, '')}`, ...(items.length > 0 ? ['', ...items] : [])]
}

const wordsOf = ({ number, title, body }: Block): string => `${number} ${title} ${body.replace(/\s+/g, '')}`

/** In the plain layout, a list that someone typed in ordinary Markdown has no fault. */
const isOrdinaryItem = ({ head, fields }: Block, format: Format): boolean =>
  format === 'plain' && Object.keys(fields).length === 0 && /^ {0,3}\d+[.)] /.test(head)

function repairLines(
  { lines, blocks, dateHeading }: DayText,
  date: string,
  format: Format,
  faults: Repair['faults'],
): string[] {
  const parts: string[][] = []
  const startsWithEntry = blocks[0]?.number != null && !isOrdinaryItem(blocks[0], format)
  if (startsWithEntry && lines.slice(0, blocks[0]!.start).every(isBlank) && !dateHeading) {
    faults.push({ line: 1, message: FAULTS.heading })
    parts.push([`# ${date}`, ''])
  }
  let from = parts.length > 0 ? blocks[0]!.start : 0
  let previous = parts.length > 0 ? '' : undefined
  for (const block of blocks) {
    const { number, start, bodyStart, end } = block
    if (number === null) continue
    let gap = lines.slice(from, start)
    const head = isOrdinaryItem(block, format) ? block.head : standardEntryLine(block)
    let body = lines.slice(bodyStart, end)
    if (head !== block.head)
      faults.push({ line: start + 1, message: block.damaged ? FAULTS.damagedLine : FAULTS.entryLine })
    const strict = format === 'annals' ? annalsBody(number, body) : undefined
    if (strict) {
      const text = gap.filter(line => !isBlank(line))
      const before = text.at(-1) ?? previous
      const tidy = text.length > 1 ? gap : [...text, ...(!before || togglesFence(before) ? [] : [''])]
      if ([...tidy, head, ...strict].join('\n') !== [...gap, head, ...body].join('\n'))
        faults.push({ line: start + 1, message: FAULTS.layout })
      ;[gap, body] = [tidy, strict]
    }
    parts.push(gap, head === block.head ? lines.slice(start, bodyStart) : [head], body)
    previous = body.at(-1) ?? head
    from = end
  }
  return [...parts.flat(), ...lines.slice(from)]
}

/** Mends a day file's layout. If that would change an entry's words, it returns the text as it is, with no faults. */
export function repairDayText(text: string, date: string, format: Format): Repair {
  const day = readDayText(text)
  const faults: Repair['faults'] = []
  if (isBlank(text)) return { text, faults }

  const ends = new Set(text.match(/\r{0,2}\n|\r/g))
  // A plain file that a Windows editor saved with CRLF throughout is in order.
  const eol = ends.size === 1 && ends.has('\r\n') ? '\r\n' : lineEndOf(format)
  if ([...ends].some(end => end !== eol)) faults.push({ line: 1, message: FAULTS.lineEnds })
  const lines = repairLines(day, date, format, faults)
  const length = lines.findLastIndex(line => !isBlank(line)) + 1
  if (format === 'annals' && (lines.length !== length + 1 || lines.at(-1)))
    faults.push({ line: day.lines.length, message: FAULTS.lastLine })

  const repaired = [...lines.slice(0, length), ''].join(eol)
  const same = readDayText(repaired).blocks.map(wordsOf).join('\n') === day.blocks.map(wordsOf).join('\n')
  return faults.length > 0 && same ? { text: repaired, faults } : { text, faults: [] }
}
