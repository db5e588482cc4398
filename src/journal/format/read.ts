// Reads one day file, in either layout and with whatever else people leave in it.
import { clip } from '../../shared/text.ts'
import { isStub } from './day.ts'
import { readEntryLine, storedNumber, unwrapEntryLine, type EntryLine, type Fields } from './entry-line.ts'
import { FenceFinder } from './fences.ts'
import {
  BODY_LABEL,
  bodyIndent,
  CONFLICT_END,
  CONFLICT_MIDDLE,
  CONFLICT_START,
  HEADING_DATE,
  indentOf,
  isBlank,
  LINE_END,
  readHeading,
  trimBlankLines,
  type Heading,
} from './lines.ts'

/** An entry as one file holds it. Lines count from 0, and `end` is past its last line that is not blank. */
export interface Block {
  number: number | null
  fields: Fields
  title: string
  body: string
  preface: string
  start: number
  end: number
  /** Its first line, joined where a formatter has wrapped it, and the line after that. */
  head: string
  bodyStart: number
  /** Its entry line has lost some of its punctuation. */
  damaged: boolean
  /** It was typed at the margin below an entry. */
  detached: boolean
}

export interface DayText {
  lines: string[]
  blocks: Block[]
  /** Titles, labels and front matter with no entry below them. */
  rest: string
  dateHeading?: { line: number; text: string }
  conflicts: number[]
  openFences: number[]
}

interface NumberedLine extends EntryLine {
  number: number
  line: string
  bodyStart: number
}

interface Section {
  start: number
  end: number
  lines: string[]
  entry?: NumberedLine
  /** For text at the margin, the entry above it. */
  below?: NumberedLine
  heading?: Heading
  /** The last number of an unindented list in this section. */
  listed?: number
  /** Whether some of its text is not indented. */
  atMargin?: boolean
}

const OVERVIEW = /^\s*(?:\*\*)?概览(?:\*\*)?[：:]/
const FRONT_MATTER = /^---\n[^]*\n---$/
/** What stands beside the date in any day's heading. */
const ROUTINE_WORDS =
  /(?:星期|周|週|礼拜)[一二三四五六日天]|工作|开发|[日笔][志记报]|记录|\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|daily|work|dev|log|journal|notes?)\b/gi

/** Whether a numbered line starts an entry, rather than an item of a list in the open section. */
function startsEntry(line: NumberedLine, open: Section, labelled: boolean): boolean {
  const above = open.entry ?? open.below
  const own = line.fields.time !== undefined && (line.form === 'brackets' || line.fields.n !== undefined)
  if (line.indent > (above?.indent ?? 0) + 2) return !open.entry && own
  if (own || line.fields.tier !== undefined || line.heading || labelled) return true
  if (line.indent > (above?.indent ?? 2)) return false
  if (line.marked) return true
  if (open.listed !== undefined && line.number === open.listed + 1) return false
  if (line.number === 1 && /[:：]$/.test(open.lines.findLast(text => !isBlank(text))?.trimEnd() ?? '') && above)
    return false
  if (above) return !above.marked || line.number > above.number
  return !open.heading
}

/** Whether `line` stands at the margin below an entry whose own text is indented. */
function leavesEntry(line: string, { entry, lines, atMargin }: Section): boolean {
  if (!entry || atMargin || /^\s/.test(line) || BODY_LABEL.test(line)) return false
  if (entry.fields.n !== undefined) return true
  // In a hand-typed entry a paragraph may run on at the margin.
  const parted = entry.fields.time !== undefined || isBlank(lines.at(-1) ?? '')
  return parted && lines.some(text => !isBlank(text))
}

function numberedLineAt(lines: string[], at: number, previous: number): NumberedLine | undefined {
  const { line, length } = unwrapEntryLine(lines, at) ?? { line: lines[at]!, length: 1 }
  const entry = readEntryLine(line)
  return (
    entry && {
      ...entry,
      number: storedNumber(entry.fields) ?? entry.marker ?? previous + 1,
      line,
      bodyStart: at + length,
    }
  )
}

function labelFollows(lines: string[], at: number): boolean {
  const next = lines[at + 1] ?? ''
  return BODY_LABEL.test(isBlank(next) ? (lines[at + 2] ?? '') : next)
}

/** The date at the start of a heading, or on a line of its own above all entries. */
function typedDate(line: string, heading: Heading | undefined, open: Section): string | undefined {
  if (heading) return HEADING_DATE.exec(heading.text)?.[0]
  const date = open.entry || open.below || open.heading ? undefined : HEADING_DATE.exec(line)?.[0]
  return date === line.trim() ? date : undefined
}

function splitSections(day: DayText): Section[] {
  const { lines } = day
  const fences = new FenceFinder(lines)
  let open: Section = { start: 0, end: 0, lines: [] }
  const sections = [open]
  const begin = (start: number, head: Partial<Section>): number =>
    sections.push((open = { start, end: start + 1, lines: [], ...head }))
  let conflicted = false
  let fenceEnd = -1
  let lastNumber: number | undefined

  for (const [at, line] of lines.entries()) {
    if (at < (open.entry?.bodyStart ?? 0)) continue
    if (at > fenceEnd && line !== '') {
      if (CONFLICT_START.test(line) || (conflicted && (CONFLICT_MIDDLE.test(line) || CONFLICT_END.test(line)))) {
        if (!conflicted) day.conflicts.push(at)
        conflicted = !CONFLICT_END.test(line)
        continue
      }
      const heading = readHeading(line)
      const date = day.dateHeading && heading?.level !== 1 ? undefined : typedDate(line, heading, open)
      if (date) {
        if (lastNumber === undefined) day.dateHeading ??= { line: at, text: date }
        const beside = heading?.text.slice(date.length).trim()
        begin(at, { heading: { level: 0, text: beside ?? '' } })
        // What follows the date is free text again.
        begin(at + 1, {})
        continue
      }
      const entry = numberedLineAt(lines, at, lastNumber ?? 0)
      if (entry && startsEntry(entry, open, labelFollows(lines, at))) {
        begin(at, { entry, end: entry.bodyStart })
        lastNumber = entry.number
        continue
      }
      const subheading = open.heading && heading && heading.level > open.heading.level && open.end > open.start + 1
      if (heading && !subheading) {
        begin(at, { heading })
        continue
      }
      if (leavesEntry(line, open)) begin(at, { below: open.entry })
      if (entry?.indent === 0) open.listed = entry.number
      open.atMargin ||= /^\S/.test(line)
      const end = fences.endOf(at, (open.entry ?? open.below)?.number ?? 0)
      if (end === -1) day.openFences.push(at)
      else fenceEnd = end ?? -1
    }
    open.lines.push(line)
    if (!isBlank(line)) open.end = at + 1
  }
  return sections
}

function dedent(line: string, width: number): string {
  let at = line[0] === '\t' ? 1 : 0
  while (line[0] === ' ' && at < width && line[at] === ' ') at++
  return line.slice(at)
}

/** A formatter that rewrites a list marker may or may not indent the text under it anew. */
function bodyWidth({ indent, number, marker, textColumn, fields }: NumberedLine, lines: string[]): number {
  const written = indent + bodyIndent(number)
  if (fields.n === undefined || (marker === number && textColumn === written)) return written
  return lines.reduce(
    (least, line) => (isBlank(line) ? least : Math.min(least, indentOf(line))),
    Math.max(written, textColumn, indent + 4),
  )
}

function entryBody({ entry, lines }: Section): string {
  const width = bodyWidth(entry!, lines)
  const body = trimBlankLines([entry!.inline, ...lines.map(line => dedent(line, width))])
  return body.join('\n').replace(BODY_LABEL, '')
}

/** A heading with nothing of its own under it only labels what follows. */
function isLabel({ heading, lines }: Section, next: Section | undefined): boolean {
  if (heading?.level === 0) return true
  return lines.every(isBlank) && (!heading?.text || !!next?.entry || (next?.heading?.level ?? 0) > heading.level)
}

const titleFrom = (body: string): string =>
  clip(
    body
      .trimStart()
      .split('\n', 1)[0]!
      .replace(/^[-*+>] /, '')
      .trim(),
    80,
  )

const bodyOf = (section: Section): string =>
  section.entry ? entryBody(section) : trimBlankLines(section.lines).join('\n')

/** A title or front matter above the date, an overview between the date and the entries, or a label. */
function isPreface(section: Section, body: string, next: Section | undefined, { dateHeading }: DayText): boolean {
  const { entry, heading } = section
  if (entry) return false
  const aboveDate = section.start < (dateHeading?.line ?? 0) && (!heading || heading.level === 1 || !body)
  const aside = !heading && !!next && (OVERVIEW.test(body) || FRONT_MATTER.test(body))
  const rule = !!section.below && !/[\p{L}\p{N}]/u.test(body)
  return aboveDate || aside || rule || isLabel(section, next)
}

/** Whether a preface with no entry below it is a note itself, such as one signed with its date. */
function standsAlone({ heading }: Section, body: string): boolean {
  return heading?.level === 0
    ? /\p{L}/u.test(heading.text.replace(ROUTINE_WORDS, ''))
    : /[\p{L}\p{N}]/u.test(body) && !FRONT_MATTER.test(body)
}

/** Never throws, and keeps every word: in a block, in a block's preface or in `rest`. */
export function readDayText(text: string): DayText {
  const day: DayText = { lines: text.split(LINE_END), blocks: [], rest: '', conflicts: [], openFences: [] }
  const sections = splitSections(day)
  const bodies = sections.map(bodyOf)
  const prefaces = sections.map((section, index) => isPreface(section, bodies[index]!, sections[index + 1], day))
  const lastEntry = prefaces.lastIndexOf(false)
  let loose: string[] = []

  for (const [index, section] of sections.entries()) {
    const { entry, heading, end } = section
    const body = bodies[index]!
    if (prefaces[index] && !(index > lastEntry && standsAlone(section, body))) {
      loose.push(...[heading?.text ?? '', body].filter(Boolean))
      continue
    }
    const start =
      entry || heading ? section.start : day.lines.findIndex((line, at) => at >= section.start && !isBlank(line))
    const title = (entry?.title ?? heading?.text) || titleFrom(body)
    const block: Block = {
      number: entry?.number ?? null,
      fields: entry?.fields ?? {},
      title,
      body,
      preface: '',
      start,
      end,
      head: entry?.line ?? day.lines[start]!,
      bodyStart: entry?.bodyStart ?? start + 1,
      damaged: !!entry?.damaged,
      detached: !!section.below,
    }
    // A stub is never shown, so what stands above it goes with the next entry.
    if (!isStub(block)) [block.preface, loose] = [loose.join('\n'), []]
    day.blocks.push(block)
  }
  day.rest = loose.join('\n')
  return day
}
