// Finds what an entry or a document cites: ids, days, files and folders.
import { readPhrase } from '../../shared/dates/phrase.ts'
import { calendarDate } from '../../shared/time.ts'
import { itemFenceOpener } from './fences.ts'
import { closesFence, fenceOpener } from './lines.ts'
import { ID_PATTERN } from './names.ts'
import { barePathsIn, readLink, readPath, readWikiLink, ROUTE, type PathReference } from './paths.ts'

/** An entry's id, a range of a day's numbers, a day, or a path. What is `doubtful` counts only if it exists. */
export type Reference = { id: string } | { date: string; range?: [number, number]; doubtful?: true } | PathReference

/** An entry or a document. */
export interface CitingText {
  title: string
  body: string
  /** With `/`, from the workspace's root or absolute. Relative links start beside it. */
  file: string
  replaces?: string
  alsoReplaces?: string[]
}

/** A reference, and the line on which it appears. */
export interface Citation {
  reference: Reference
  /** Counts from 0, where 0 is the title. */
  line: number
}

const N = String.raw`[\d０-９]{1,6}`
const GAP = '[ \u3000]?'
/** A number, or a range. */
const ITEM = `(${N})(?:${GAP}条?${GAP}[–\\-~～—至到]${GAP}第?${GAP}(${N}))?`
const JOIN = `${GAP}(?:与|和|以及|及|[、,，/])${GAP}`
/** `第 2 条`, `第 2、5 条`, `第 3–6 条`, and several of these in a row. */
const NUMBERS = new RegExp(
  `^${GAP}(?:(?:${JOIN}|${GAP})第${GAP}${ITEM}(?:(?:${GAP}条)?${JOIN}${ITEM}){0,50}${GAP}条?(?:「[^」]{0,200}」)?){1,50}`,
)
const QUOTED = /「[^」]*」/g
const ITEMS = new RegExp(`${QUOTED.source}|${ITEM}`, 'g')
const LONGEST_RANGE = 1000
/** After `name:` an id is another journal's. */
const OWN_ID = String.raw`(?<!\d|[\w-]:)${ID_PATTERN}`
const MARKS = new RegExp(
  [
    OWN_ID,
    '`(?<code>[^`]{1,500})`',
    // In a path, as in `app/[[lang]]/page.tsx`, the brackets are part of a name. `[[a]]/[[b]]` are two links.
    String.raw`(?!(?<!\]\]/)${ROUTE}(?!/\[\[))\[\[(?<wiki>[^[\]]{1,300})\]\]`,
    String.raw`(?<![\w\]])\[[^[\]]{0,300}\]\( ?(?<link><[^<>]{1,500}>|(?:[^\s()]|\([^\s()]{0,99}\)){1,500})(?: ["'][^)]{0,300})? ?\)`,
    String.raw`^ {0,3}\[[^^[\]][^[\]]{0,99}\]: (?<defined>\S{1,500})(?: ".*")?\s*$`,
    String.raw`(?:://|\bwww\.)[!-_a-~]+`,
  ].join('|'),
  'g',
)
const DAY_PATH = /^(?:\.\/)?(?:([^/]+)\/)?(\d{4})-(\d\d)-(\d\d)\.md(?::\d+(?:-\d+)?)?(?= ?第|[。，,.;；]?$)/
const IDS = new RegExp(OWN_ID, 'g')

/** The list of entries' numbers that `text` starts with, or `''`. */
function listAt(text: string): string {
  const list = NUMBERS.exec(text)?.[0] ?? ''
  const bare = list.replace(QUOTED, '').normalize('NFKC')
  // `第 3/5 条` may be "3 and 5" or "3 of 5", so it names only the day.
  return bare.includes('条') && !/\d ?\/ ?\d/.test(bare) ? list : ''
}

const endsOf = (from: string, to = from): [number, number] =>
  [from, to].map(digits => Number(digits.normalize('NFKC'))).toSorted((a, b) => a - b) as [number, number]

function numbersAt(text: string, date: string): Reference[] {
  return [...listAt(text).matchAll(ITEMS)].flatMap(([, from, to]): Reference[] =>
    from ? [to ? { date, range: endsOf(from, to) } : { id: `${date}#${endsOf(from)[0]}` }] : [],
  )
}

/** The day of this journal that a path starts with, and how long that start is. */
function dayIn(path: string, folder: string): { date: string; length: number } | undefined {
  const day = DAY_PATH.exec(path)
  const date = day && [undefined, folder, '日志', 'daybook'].includes(day[1]) && calendarDate(day[2]!, day[3]!, day[4]!)
  return date ? { date, length: day[0].length } : undefined
}

const idsOf = (text: string): Reference[] => (text.match(IDS) ?? []).map(id => ({ id }))

function readSpan(span: string, after: string, folder: string): Reference[] {
  const text = span.trim().replaceAll('\\', '/')
  const day = dayIn(text, folder)
  if (day) {
    const lists = [numbersAt(after, day.date), numbersAt(text.slice(day.length), day.date)]
    return lists.find(found => found.length > 0) ?? [{ date: day.date }]
  }
  const ids = idsOf(text)
  if (ids.length > 0) return ids
  const path = readPath(text)
  return path ? [path] : []
}

/** The day of this journal that a link leads to, else the path. */
function dayOrPath(link: PathReference, folder: string): Reference {
  const inJournal = [link.alternative, link.path].find(path => path?.startsWith(`${folder}/`))
  const day = inJournal && dayIn(inJournal.slice(inJournal.lastIndexOf('/') + 1), folder)
  return day ? { date: day.date, ...(link.doubtful && { doubtful: true }) } : link
}

function readWiki(text: string, file: string, folder: string): Reference[] {
  const name = text.replace(/\\?[|#^].*/, '').trim()
  // With a year in it, the name means the same on any day.
  const [first, last] = (/\d{4}/.test(name) && readPhrase(name, '2000-01-01')?.span) || []
  if (first && first === last) return [{ date: first, doubtful: true }]
  return name ? [dayOrPath(readWikiLink(name, file), folder)] : []
}

function readMark(mark: RegExpExecArray, file: string, folder: string): Reference[] {
  const { code, wiki, link, defined } = mark.groups!
  const end = mark.index + mark[0].length
  if (code) return readSpan(code, mark.input.slice(end, end + 600), folder)
  const ids = idsOf(mark[0])
  if (wiki) return ids.length > 0 ? ids : readWiki(wiki, file, folder)
  const path = readLink((link ?? defined ?? '').replace(/^<|>$/g, ''), file)
  return path ? [...ids, dayOrPath(path, folder)] : ids
}

function referencesIn(line: string, file: string, folder: string): Reference[] {
  const found: Reference[] = []
  for (let at = 0; ; at = MARKS.lastIndex) {
    const mark = MARKS.exec(line)
    for (const path of barePathsIn(line.slice(at, mark?.index))) found.push(dayOrPath(path, folder))
    if (!mark) return found
    found.push(...readMark(mark, file, folder))
  }
}

/** The title, then the lines of the body. `Citation.line` counts in these. */
export const linesOf = ({ title, body }: Pick<CitingText, 'title' | 'body'>): string[] => [title, ...body.split('\n')]

const isDoubtful = (reference: Reference): boolean => 'doubtful' in reference

/** What `text` cites, in order and each once. In a code block only ids count. `folder` is the journal's name. */
export function citationsOf(text: CitingText, folder: string): Citation[] {
  const found = new Map<string, Citation>()
  const add = (reference: Reference, line: number): void => {
    const key =
      'path' in reference
        ? `${reference.path}\n${reference.alternative}`.toLowerCase()
        : JSON.stringify({ ...reference, doubtful: undefined })
    const known = found.get(key)?.reference
    if (!known || (isDoubtful(known) && !isDoubtful(reference))) found.set(key, { reference, line })
  }
  for (const id of [text.replaces, ...(text.alsoReplaces ?? [])]) if (id) add({ id }, 0)
  let fence: string | undefined
  for (const [at, line] of linesOf(text).entries()) {
    for (const reference of fence ? idsOf(line) : referencesIn(line, text.file, folder)) add(reference, at)
    if (!fence) fence = at > 0 ? (fenceOpener(line) ?? itemFenceOpener(line)) : undefined
    else if (closesFence(line, fence)) fence = undefined
  }
  return [...found.values()]
}

/** `line`, with its references to the entries in `moves` (by id) given their new numbers. */
export function renumberReferences(line: string, folder: string, moves: Map<string, number>): string {
  function moved(date: string, [from, to]: [number, number]): string | undefined {
    const old = Array.from({ length: to - from < LONGEST_RANGE ? to - from + 1 : 0 }, (_, at) => from + at)
    const now = old.map(number => moves.get(`${date}#${number}`) ?? number)
    // As a range it would take in the other machine's entries.
    return now.some((number, at) => number !== old[at]) ? now.join('、') : undefined
  }
  function inList(text: string, date: string): string {
    const list = listAt(text)
    const changed = list.replace(ITEMS, (item, from, to) => (from && moved(date, endsOf(from, to))) ?? item)
    return changed + text.slice(list.length)
  }
  const parts = line.replace(IDS, id => (moves.has(id) ? `${id.slice(0, 10)}#${moves.get(id)}` : id)).split('`')
  for (let at = 1; at < parts.length - 1; at += 2) {
    const day = dayIn(parts[at]!.replaceAll('\\', '/'), folder)
    if (!day) continue
    parts[at] = parts[at]!.slice(0, day.length) + inList(parts[at]!.slice(day.length), day.date)
    parts[at + 1] = inList(parts[at + 1]!, day.date)
  }
  return parts.join('`')
}
