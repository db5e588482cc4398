// Cuts a day file's lines into sections: entries, headings with their text, bullets of an outline, and loose text.
import { FORGOTTEN_TITLE } from './day.ts'
import { readEntryLine, storedNumber, unwrapEntryLine, type EntryLine } from './entry-line.ts'
import { FenceFinder, itemFenceOpener } from './fences.ts'
import { readFrontMatter, type FrontMatter } from './front-matter.ts'
import {
  BODY_LABEL,
  BULLET,
  CONFLICT_END,
  CONFLICT_MIDDLE,
  CONFLICT_START,
  HEADING_DATE,
  isBlank,
  OVERVIEW,
  readHeading,
  type Heading,
} from './lines.ts'
import { isRoutine, labelIn, openingWords } from './template.ts'

/** The first line of a numbered entry, joined where a formatter has wrapped it. */
export interface NumberedLine extends EntryLine {
  number: number
  line: string
  bodyStart: number
}

/** Lines that belong together. `lines` lacks the heading, the entry line and the front matter. */
export interface Section {
  start: number
  end: number
  lines: string[]
  entry?: NumberedLine
  /** For text at the margin, the entry above it. */
  below?: NumberedLine
  /** Level 0 is the day's date, with the text beside it. */
  heading?: Heading
  frontMatter?: FrontMatter
  /** It is a top-level bullet of an outline. */
  bullet?: boolean
  /** Its first and last lines that are not blank. */
  first?: string
  last?: string
  /** The last number of an unindented list in this section. */
  listed?: number
  /** Whether some of its text is not indented. */
  atMargin?: boolean
  /** It is known to hold more than a template's lines. */
  filled?: boolean
}

/** A file's sections, and the lines at which something was noticed. */
export interface Sections {
  sections: Section[]
  dateHeading?: { line: number; text: string }
  conflicts: number[]
  openFences: number[]
  /** From this line on, release 0.1.0 cut the file differently, and so gave its hand-typed entries other ids. */
  idsUncertainFrom: number
}

const PART_OF_DAY = /^(?:[上中下]午|[早晚]上|凌晨|morning|afternoon|evening|night|am|pm)$/i
/** How dsh-annals' older entries part the title from the body. */
const ANNALS_DASH = /\*\* ?——/

const endsWithColon = ({ last = '' }: Section): boolean => /[:：](?:\*\*)?$/.test(last.trimEnd().slice(-3))

const isOwn = ({ fields, form }: NumberedLine): boolean =>
  fields.time !== undefined && (form === 'brackets' || fields.n !== undefined)

/** Whether a numbered line has the looks of an entry, given the section above it. */
function looksLikeEntry(line: NumberedLine, open: Section, labelled: boolean): boolean {
  const above = open.entry ?? open.below
  if (line.indent > (above?.indent ?? 0) + 2) return !open.entry && isOwn(line)
  if (isOwn(line) || line.fields.tier !== undefined || line.heading || labelled) return true
  if (line.indent > (above?.indent ?? 2)) return false
  if (line.marked) return true
  if (open.listed !== undefined && line.number === open.listed + 1) return false
  if (line.number === 1 && endsWithColon(open) && above) return false
  if (above) return !above.marked || !!above.fields.bare || line.number > above.number
  return !open.heading
}

/** Whether the section is a forgotten hand-typed entry. It takes in no more text, which would be hidden with it. */
const isStubSection = ({ entry, first, last }: Section): boolean =>
  !entry && first === last && (first === FORGOTTEN_TITLE || first === `- ${FORGOTTEN_TITLE}`)

const isFilled = (section: Section): boolean => (section.filled ||= openingWords(section.lines) !== undefined)

const titleOf = ({ heading, entry }: Section): Heading | undefined =>
  heading ?? (entry?.heading ? readHeading(entry.line) : undefined)

/** Whether a hand-typed numbered line, whatever its looks, is an item of a list that the open section holds. */
function isListItem(line: NumberedLine, open: Section, lastNumber: number | undefined): boolean {
  if (line.fields.time !== undefined || line.fields.tier !== undefined || isStubSection(open)) return false
  const title = titleOf(open)
  if (line.heading) return false
  if (open.entry && !title) return false
  if (open.bullet && line.indent > 0) return true
  if (open.listed !== undefined && [1, open.listed + 1].includes(line.number)) return true
  if (line.number > (lastNumber ?? Infinity)) return false
  const dashed = ANNALS_DASH.test(line.line)
  if (OVERVIEW.test(open.first ?? '') || (dashed && title?.text === '概览')) return false
  if (open.frontMatter) return !dashed
  if (!title) return line.number === 1 && endsWithColon(open) && !dashed
  return open.first !== undefined || !!open.entry || !(title.level === 1 || dashed || PART_OF_DAY.test(title.text))
}

/** Whether `line` stands at the margin below an entry whose own text is indented. */
function leavesEntry(line: string, { entry, lines, atMargin, first }: Section): boolean {
  if (!entry || atMargin || /^\s/.test(line) || BODY_LABEL.test(line)) return false
  if (entry.fields.n !== undefined) return true
  // In a hand-typed entry a paragraph may run on at the margin.
  const parted = entry.fields.time !== undefined || isBlank(lines.at(-1) ?? '')
  return parted && first !== undefined
}

/** Whether a bullet at the margin starts an entry, rather than continues a paragraph or a heading's list. */
function startsBullet(open: Section): boolean {
  if (open.entry || open.frontMatter) return false
  if (open.bullet || isStubSection(open)) return true
  // Logseq writes a first block that is a heading without its bullet.
  if (open.heading) return !open.atMargin && /^(?:\t- |\s+[\w-]+:: )/.test(open.first ?? '')
  open.filled ||= labelIn(open.last ?? '') !== undefined
  return !isFilled(open)
}

function numberedLineAt(lines: string[], at: number, previous: number): NumberedLine | undefined {
  const { line, length } = unwrapEntryLine(lines, at) ?? { line: lines[at]!, length: 1 }
  const entry = readEntryLine(line)
  if (!entry) return undefined
  // Spreading it into a new object would take as long as parsing it.
  return Object.assign(entry, {
    number: storedNumber(entry.fields) ?? entry.marker ?? previous + 1,
    line,
    bodyStart: at + length,
  })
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

class Splitter {
  readonly found: Sections = { sections: [], conflicts: [], openFences: [], idsUncertainFrom: Infinity }
  #lines: string[]
  #fences: FenceFinder
  #open!: Section
  #conflicted = false
  #fenceEnd = -1
  #lastNumber?: number

  constructor(lines: string[]) {
    this.#lines = lines
    this.#fences = new FenceFinder(lines)
    for (let at = this.#readTop(); at < lines.length; at = Math.max(at + 1, this.#open.entry?.bodyStart ?? 0)) {
      const line = lines[at]!
      if (at > this.#fenceEnd && line !== '' && !this.#isText(at)) continue
      this.#open.lines.push(line)
      if (isBlank(line)) continue
      this.#open.end = at + 1
      this.#open.first ??= line
      this.#open.last = line
    }
  }

  #begin(start: number, head: Partial<Section> = {}): void {
    // Release 0.1.0 took any loose text from one rule to another for front matter.
    const { heading, entry, first, last } = this.#open ?? {}
    if (!heading && !entry && last === '---' && [first, this.#lines[0]].includes('---')) this.#markIdsUncertain()
    this.found.sections.push((this.#open = { start, end: start + 1, lines: [], ...head }))
  }

  #markIdsUncertain(at = this.#open.start): void {
    this.found.idsUncertainFrom = Math.min(this.found.idsUncertainFrom, at)
  }

  /** Takes the front matter, and gives the line after it. One with a title heads the text below it. */
  #readTop(): number {
    const frontMatter = readFrontMatter(this.#lines)
    const end = frontMatter?.length ?? 0
    if (frontMatter) {
      this.#begin(0, { frontMatter, end })
      const next = this.#lines.find((line, at) => at >= end && !isBlank(line)) ?? ''
      if (this.#lines[0] !== '---' || frontMatter.others.some(readHeading) || OVERVIEW.test(next))
        this.#markIdsUncertain()
    }
    if (!frontMatter?.title || isRoutine(frontMatter.title)) this.#begin(end, { end })
    return end
  }

  /** Begins a section if the line at `at` calls for one, and says whether the line is text of the open section. */
  #isText(at: number): boolean {
    const line = this.#lines[at]!
    if (CONFLICT_START.test(line) || (this.#conflicted && (CONFLICT_MIDDLE.test(line) || CONFLICT_END.test(line)))) {
      if (!this.#conflicted) this.found.conflicts.push(at)
      this.#conflicted = !CONFLICT_END.test(line)
      return false
    }
    const heading = readHeading(line)
    if (this.#beginsDate(at, heading)) return false
    const entry = numberedLineAt(this.#lines, at, this.#lastNumber ?? 0)
    if (entry && this.#beginsEntry(at, entry, heading)) return false
    if (heading && !this.#isSubheading(heading)) {
      this.#begin(at, { heading })
      return false
    }
    if (!isBlank(line)) this.#beginLooseText(at, !!entry)
    const open = this.#open
    if (entry?.indent === 0 && !heading) open.listed = entry.number
    open.atMargin ||= /^\S/.test(line)
    const end = this.#fences.endOf(at, (open.entry ?? open.below)?.number ?? 0)
    if (end === -1) this.found.openFences.push(at)
    else this.#fenceEnd = end ?? -1
    if (end !== undefined && itemFenceOpener(line)) this.#markIdsUncertain(end < 0 ? at : end + 1)
    return true
  }

  #beginsDate(at: number, heading: Heading | undefined): boolean {
    if (this.found.dateHeading && heading?.level !== 1) return false
    const date = typedDate(this.#lines[at]!, heading, this.#open)
    if (!date) return false
    if (this.#lastNumber === undefined) this.found.dateHeading ??= { line: at, text: date }
    this.#begin(at, { heading: { level: 0, text: heading?.text.slice(date.length).trim() ?? '' } })
    // What follows the date is free text again.
    this.#begin(at + 1)
    return true
  }

  #beginsEntry(at: number, entry: NumberedLine, heading: Heading | undefined): boolean {
    const labelled = labelFollows(this.#lines, at)
    if (!looksLikeEntry(entry, this.#open, labelled)) return false
    const inSection =
      heading && entry.written.fields.length === 0
        ? entry.number - 1 !== this.#lastNumber && this.#isSubheading(heading)
        : isListItem(entry, this.#open, this.#lastNumber)
    if (inSection && !labelled) {
      this.#markIdsUncertain()
      return false
    }
    this.#begin(at, { entry, end: entry.bodyStart })
    this.#lastNumber = entry.number
    return true
  }

  /** A heading with text of its own holds the lower ones. The day's title and a template's empty heading do not. */
  #isSubheading({ level }: Heading): boolean {
    const open = this.#open
    if (!open.heading || level <= open.heading.level || open.first === undefined) return false
    const holds = isFilled(open) && !isStubSection(open) && !(open.heading.level === 1 && isRoutine(open.heading.text))
    if (!holds) this.#markIdsUncertain()
    return holds
  }

  #beginLooseText(at: number, isItem: boolean): void {
    const line = this.#lines[at]!
    if (leavesEntry(line, this.#open)) this.#begin(at, { below: this.#open.entry })
    const open = this.#open
    const bullet = BULLET.test(line) && startsBullet(open)
    const leavesBullet = open.bullet && !isItem && /^\S/.test(line) && isBlank(open.lines.at(-1) ?? '')
    if (!bullet && !leavesBullet && !isStubSection(open)) return
    if (open.first !== undefined && !open.below) this.#markIdsUncertain()
    this.#begin(at, { bullet, below: open.below })
  }
}

/** Splits a file into sections. Every line but conflict markers lands in exactly one. */
export const splitSections = (lines: string[]): Sections => new Splitter(lines).found
