// Reads one day file, in either layout and with whatever else people leave in it.
import { clip } from '../../shared/text.ts'
import { isStub } from './day.ts'
import type { Fields } from './entry-line.ts'
import { BODY_LABEL, bodyIndent, indentOf, isBlank, OVERVIEW, splitLines, trimBlankLines } from './lines.ts'
import { splitSections, type NumberedLine, type Section, type Sections } from './sections.ts'
import { isGeneric, isRoutine, isStatement, labelled, openingWords } from './template.ts'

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
  /** How many unfilled sections lie between the block before and this one. Each holds an id for when it is filled. */
  unfilledAbove: number
  /** Release 0.1.0 may have given its id to other text. */
  idUncertain: boolean
}

/** A parsed day file. */
export interface DayText extends Pick<Sections, 'dateHeading' | 'conflicts' | 'openFences'> {
  lines: string[]
  blocks: Block[]
  /** Unfilled parts of a template, and titles, labels and front matter with no entry below them. */
  rest: string
}

/** A preface is shown and searched with the entry below it. An unfilled section is a template's, with nothing typed in. */
type Role = 'entry' | 'preface' | 'unfilled'

const LONGEST_TITLE = 80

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

/** Whether a section's heading stands over what follows. */
const headsNext = ({ heading }: Section, next: Section | undefined): boolean =>
  !!heading && (!!next?.entry || (next?.heading?.level ?? 0) > heading.level)

/** The title in a section's front matter, unless it would suit any day. */
const givenTitle = ({ frontMatter }: Section): string | undefined =>
  frontMatter?.title && !isRoutine(frontMatter.title) ? frontMatter.title : undefined

function titleOf(section: Section, body: string): string {
  const { entry, heading, lines } = section
  const given = entry?.title || givenTitle(section)
  if (given) return given
  const label = heading?.text ?? ''
  if (label && !isGeneric(label)) return label
  const opening = openingWords(entry ? body.split('\n') : lines)
  if (opening === undefined) return label || clip(body.trim().split('\n', 1)[0]!, LONGEST_TITLE)
  // A date would only repeat the id.
  return clip(
    labelled(/\d{4}/.test(label) ? '' : label, opening.replace(/\*\*|!?\[([^[\]]+)\]\([^)]*\)/g, '$1')),
    LONGEST_TITLE,
  )
}

/** Properties follow the text, so that a passage starts with what was written. */
function bodyOf(section: Section): string {
  if (section.entry) return entryBody(section)
  const parts = [section.lines, section.frontMatter?.others ?? []]
  return trimBlankLines(parts.flatMap(lines => [...trimBlankLines(lines), ''])).join('\n')
}

/** Front matter, a title above the date, an overview between the date and the entries, or a label. */
function isPreface(section: Section, body: string, next: Section | undefined, dateLine: number): boolean {
  const { heading, frontMatter, first } = section
  if (frontMatter && !givenTitle(section)) return true
  const aboveDate = section.start < dateLine && (!heading || heading.level === 1 || !body)
  const overview = !heading && !!next && OVERVIEW.test(body)
  const rule = !!section.below && !/[\p{L}\p{N}]/u.test(body)
  const label = first === undefined && (frontMatter ? !!next?.heading : !heading?.text || headsNext(section, next))
  return heading?.level === 0 || aboveDate || overview || rule || label
}

function isUnfilled(section: Section, body: string, isOnlyHeading: boolean): boolean {
  const { entry, heading, lines } = section
  if (entry) return !entry.marked && !entry.title && !body
  if (givenTitle(section) || openingWords(lines) !== undefined) return false
  if (!heading) return true
  return body ? true : isOnlyHeading ? isGeneric(heading.text) : !isStatement(heading.text)
}

/** Whether a preface with no entry below it is an entry itself, such as text that is signed with its date. */
function standsAlone(section: Section): boolean {
  const { heading, lines, first } = section
  if (heading?.level === 0) return !isRoutine(heading.text)
  return first !== undefined && openingWords(lines) !== undefined
}

function rolesOf({ sections, dateHeading }: Sections, bodies: string[]): Role[] {
  // A template has several headings.
  const isOnlyHeading = sections.filter(({ heading }) => heading?.level).length === 1
  return sections.map((section, at) => {
    if (!section.entry && isPreface(section, bodies[at]!, sections[at + 1], dateHeading?.line ?? 0)) return 'preface'
    return isUnfilled(section, bodies[at]!, isOnlyHeading && !section.below) ? 'unfilled' : 'entry'
  })
}

function blockOf(section: Section, body: string, lines: string[]): Block {
  const { entry, heading, frontMatter, end } = section
  let { start } = section
  if (!entry && !heading && !frontMatter) while (start < end - 1 && lines[start] !== section.first) start++
  return {
    number: entry?.number ?? null,
    fields: entry?.fields ?? {},
    title: titleOf(section, body),
    body,
    preface: '',
    start,
    end,
    head: entry?.line ?? lines[start]!,
    bodyStart: entry?.bodyStart ?? start + 1,
    damaged: !!entry?.damaged,
    detached: !!section.below,
    unfilledAbove: 0,
    idUncertain: false,
  }
}

/** Parses a day file. It never throws, and every word ends up in a block, a block's preface or `rest`. */
export function readDayText(text: string): DayText {
  const lines = splitLines(text)
  const split = splitSections(lines)
  const { sections, dateHeading, conflicts, openFences } = split
  const bodies = sections.map(bodyOf)
  const roles = rolesOf(split, bodies)
  const lastEntry = roles.lastIndexOf('entry')
  const lastUnfilled = roles.lastIndexOf('unfilled')
  const blocks: Block[] = []
  const rest: string[] = []
  const bare: string[] = []
  let loose: string[] = []
  let [unfilled, idUncertain] = [0, false]

  for (const [at, section] of sections.entries()) {
    const { heading, frontMatter, entry, bullet, below } = section
    const body = bodies[at]!
    const texts = [heading?.text ?? frontMatter?.title ?? '', body].filter(Boolean)
    if (roles[at] === 'unfilled') {
      const isLabel = headsNext(section, sections[at + 1]) && !sections[at + 1]!.entry
      const text = heading?.text ?? (bullet && /^\W*[^\n[{]*[:：]$/.test(body) ? body : '')
      if (isLabel) loose.push(heading!.text)
      // Taking it for a template's is a guess, so its words can still be found.
      else if (/\p{L}/u.test(text) && !(heading && body) && !isGeneric(text)) bare.push(text)
      rest.push(...texts)
      if (bullet || entry) idUncertain ||= !below
      else if (!below) unfilled++
    } else if (roles[at] === 'preface' && !(at > lastEntry && standsAlone(section))) loose.push(...texts)
    else {
      const block = blockOf(section, body, lines)
      idUncertain ||= block.end > split.idsUncertainFrom
      idUncertain ||=
        roles[at] === 'preface' ? at < lastUnfilled || loose.length > 0 : !!frontMatter && section.first === undefined
      Object.assign(block, { unfilledAbove: unfilled, idUncertain })
      unfilled = 0
      // A stub is never shown, so the text above it goes with the next entry.
      if (!isStub(block)) [block.preface, loose] = [loose.join('\n'), []]
      blocks.push(block)
    }
  }
  const last = blocks.findLast(block => !isStub(block))
  if (last) last.preface = [last.preface, ...bare].filter(Boolean).join('\n')
  return { lines, blocks, rest: [...rest, ...loose].join('\n'), dateHeading, conflicts, openFences }
}
