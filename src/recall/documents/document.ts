// Reads one Markdown file as a title, a date and sections.
import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { itemFenceOpener } from '../../journal/format/fences.ts'
import { readFrontMatter } from '../../journal/format/front-matter.ts'
import { closesFence, fenceOpener, isBlank, readHeading, splitLines } from '../../journal/format/lines.ts'
import { dateOfFile } from '../../journal/format/names.ts'
import { decode, isMisread } from '../../shared/files.ts'
import { UserError } from '../../shared/words.ts'
import { MOST_BYTES, TOO_LARGE, type DocumentFile } from './files.ts'
import { withoutExtension } from './named.ts'

/** The lines from `start` to before `end`: what stands under one heading, or a part of that. */
export interface Section {
  start: number
  end: number
  heading?: string
  /** Where the text under its heading starts. */
  textStart: number
}

/** A document as it was read. Nothing in it is masked. */
export interface Document {
  file: DocumentFile
  title: string
  /** What its file is called, in words. */
  label: string
  date?: string
  /** What else it says of itself at the top: its tags, its aliases, and a heading that is not its title. */
  properties: string[]
  lines: string[]
  /** Never empty. The first holds the front matter and the title. */
  sections: Section[]
}

/** A section this long ends at the next blank line, or failing that at any line outside code. */
const SECTION_CHARACTERS = { atBlank: 2000, atAny: 30_000 }
const DATE_KEYS = ['date|日期', 'created|created[-_ ]?(?:at|on)|date[-_ ]?created|创建(?:时间|日期)'].map(
  keys => new RegExp(`^["']?(?:${keys})["']? *(?:::?|=|：)(.{1,80})$`, 'i'),
)
/** Such a file is called by its folder. */
const FOLDER_PAGE = /^(?:readme|_?index)$/i
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/
/** What starts a list, a quotation, a table, markup or code is not made a heading by a rule under it. */
const PLAIN_TEXT = /^(?!\d+[.)] )[^\s\-*+>|<=]/

function readText(path: string): string {
  // Since it was listed, a link or a pipe may have taken its name.
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    if (fstatSync(file).size > MOST_BYTES) throw new UserError(TOO_LARGE.en, TOO_LARGE.zh)
    const bytes = readFileSync(file)
    const text = decode(bytes)
    if (!isMisread(bytes, text)) return text
    throw new UserError(
      'it is binary or not UTF-8; if it is text, save it as UTF-8',
      '它是二进制文件或不是 UTF-8 编码；如果是文本，请另存为 UTF-8',
    )
  } finally {
    closeSync(file)
  }
}

function dateIn(properties: string[]): string | undefined {
  const values = DATE_KEYS.flatMap(key => properties.flatMap(line => key.exec(line)?.[1] ?? []))
  return values.map(value => dateOfFile(`${value.trim().replace(/[/"']/g, '-')}.md`)).find(Boolean) ?? undefined
}

/** The heading that starts at line `at`, and how many lines it takes. */
function headingAt(lines: string[], at: number, first: number): { level: number; text: string; length: number } | void {
  const line = lines[at]!
  const marked = readHeading(line)
  if (marked) return { level: marked.level, text: marked.text.replace(/\s#+$/, '').trim(), length: 1 }
  const next = lines[at + 1] ?? ''
  if (UNDERLINE.test(next) && PLAIN_TEXT.test(line) && (at === first || /(?:^|>)$/.test(lines[at - 1]!.trim())))
    return { level: next[0] === '=' ? 1 : 2, text: line.trim(), length: 2 }
}

/** The sections, and the first-level heading that stands before all text, if one does. */
function outline(lines: string[], first: number): { sections: Section[]; title?: string } {
  const sections: Section[] = [{ start: 0, end: lines.length, textStart: first }]
  let [title, fence]: (string | undefined)[] = []
  let [length, isTop] = [0, true]
  const open = (start: number, textStart: number, heading?: string): void => {
    sections.at(-1)!.end = start
    sections.push({ start, end: lines.length, textStart, heading })
    length = 0
  }
  for (let at = first; at < lines.length; at++) {
    const line = lines[at]!
    if (!fence && length > SECTION_CHARACTERS.atAny) open(at, at, sections.at(-1)!.heading)
    length += line.length + 1
    if (fence) {
      if (closesFence(line, fence)) fence = undefined
    } else if (isBlank(line)) {
      if (length > SECTION_CHARACTERS.atBlank) open(at, at, sections.at(-1)!.heading)
    } else {
      fence = fenceOpener(line) ?? itemFenceOpener(line)
      const heading = fence ? undefined : headingAt(lines, at, first)
      if (heading) {
        const textStart = at + heading.length
        if (isTop && heading.level === 1) [title, sections[0]!.textStart] = [heading.text, textStart]
        else open(at, textStart, heading.text)
        at = textStart - 1
      }
      // Licence comments, logos and badges come before many a title.
      isTop &&= !heading && /^(?:<|\[?!\[)/.test(line)
    }
  }
  return { sections, title }
}

/** Throws if the file cannot be read, and a `UserError` if it holds no text. */
export function readDocument(file: DocumentFile): Document {
  const lines = splitLines(readText(file.path))
  const front = readFrontMatter(lines)
  const { sections, title } = outline(lines, front?.length ?? 0)
  const name = withoutExtension(basename(file.path))
  const label = FOLDER_PAGE.test(name) ? basename(dirname(file.path)) : name
  const date = dateIn(front?.others ?? []) ?? dateOfFile(`${withoutExtension(file.inFolder)}.md`) ?? undefined
  const properties = (front?.others ?? []).filter(line => !DATE_KEYS.some(key => key.test(line)))
  if (title && front?.title && title !== front.title) properties.push(title)
  return { file, title: front?.title || title || label, label, date, properties, lines, sections }
}

/** `text` without what is encoded in it, such as an embedded picture. */
export const withoutEncoded = (text: string): string => text.replace(/(?<![A-Za-z\d+/=])[A-Za-z\d+/=]{200,}/g, '…')

/** The text of one section, with its heading. */
export const textOf = ({ lines }: Document, { start, end }: Section): string =>
  withoutEncoded(lines.slice(start, end).join('\n'))
