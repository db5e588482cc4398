// The faults of a day file that have a single right answer, and their repair. No repair changes a word.
import type { Format } from '../../settings/choices.ts'
import { words, type Words } from '../../shared/words.ts'
import { BODY_LABEL, bodyIndent, formatEntryLine, isBlank, readEntryLine } from './lines.ts'
import { readDayText, type Block, type DayText } from './read.ts'
import { lineEndOf, togglesFence } from './write.ts'

export interface Repair {
  text: string
  /** Lines count from 1. */
  faults: { line: number; message: Words }[]
}

const FAULTS = {
  heading: words('the date heading is missing', '缺少日期标题'),
  lineEnds: words('the line ends are mixed or wrong for this layout', '换行符混杂，或与此格式不符'),
  lastLine: words('the file does not end with one line end', '文件未以一个换行结尾'),
  entryLine: words(
    'the entry line is not in the form `1. [time=…] **Title**`',
    '条目行不是 `1. [time=…] **标题**` 的形式',
  ),
  layout: words('indents or blank lines differ from the annals layout', '缩进或空行不符合 annals 格式'),
}

function standardEntryLine(line: string): string {
  const entry = readEntryLine(line)
  // An inline body, a heading, an indent or stray asterisks leave more than one right answer.
  if (!entry?.title || entry.inline || entry.heading || entry.indent > 2 || entry.title.includes('**')) return line
  const standard = formatEntryLine(entry.number, entry.fields, entry.title)
  return standard.replaceAll(' ', '') === line.replaceAll(' ', '') && /^\d+\. \S.*\*\*$/.test(line) ? line : standard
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

function repairLines(
  { lines, blocks, dateHeading }: DayText,
  date: string,
  format: Format,
  faults: Repair['faults'],
): string[] {
  const parts: string[][] = []
  if (blocks[0]?.number != null && lines.slice(0, blocks[0].start).every(isBlank) && !dateHeading) {
    faults.push({ line: 1, message: FAULTS.heading })
    parts.push([`# ${date}`, ''])
  }
  let from = parts.length > 0 ? blocks[0]!.start : 0
  let previous = parts.length > 0 ? '' : undefined
  for (const { number, start, end } of blocks) {
    if (number === null) continue
    let gap = lines.slice(from, start)
    const head = standardEntryLine(lines[start]!)
    let body = lines.slice(start + 1, end)
    if (head !== lines[start]) faults.push({ line: start + 1, message: FAULTS.entryLine })
    const strict = format === 'annals' ? annalsBody(number, body) : undefined
    if (strict) {
      const text = gap.filter(line => !isBlank(line))
      const before = text.at(-1) ?? previous
      const tidy = text.length > 1 ? gap : [...text, ...(!before || togglesFence(before) ? [] : [''])]
      if ([...tidy, head, ...strict].join('\n') !== [...gap, head, ...body].join('\n'))
        faults.push({ line: start + 1, message: FAULTS.layout })
      ;[gap, body] = [tidy, strict]
    }
    parts.push(gap, [head], body)
    previous = body.at(-1) ?? head
    from = end
  }
  return [...parts.flat(), ...lines.slice(from)]
}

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
