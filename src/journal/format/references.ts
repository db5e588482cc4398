// Finds what an entry cites: our ids anywhere, and days and paths in backticks.
import { calendarDate } from '../../shared/time.ts'
import type { Entry } from '../types.ts'
import { ID_PATTERN } from './names.ts'
import { readPath, type PathReference } from './paths.ts'

/** An entry's id, a range of a day's numbers, a day, or a file. */
export type Reference = { id: string } | { date: string; range?: [number, number] } | PathReference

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
const SPANS = new RegExp(String.raw`(?<!\d)(${ID_PATTERN})|\x60([^\x60]{1,500})\x60`, 'g')
const DAY_PATH = /^(?:\.\/)?(?:([^/]+)\/)?(\d{4})-(\d\d)-(\d\d)\.md(?::\d+(?:-\d+)?)?(?= ?第|[。，,.;；]?$)/
const IDS = new RegExp(String.raw`(?<!\d)${ID_PATTERN}`, 'g')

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

function readSpan(span: string, after: string, folder: string): Reference[] {
  const text = span.trim().replaceAll('\\', '/')
  const day = dayIn(text, folder)
  if (day) {
    const lists = [numbersAt(after, day.date), numbersAt(text.slice(day.length), day.date)]
    return lists.find(found => found.length > 0) ?? [{ date: day.date }]
  }
  const ids = text.match(IDS)
  if (ids) return ids.map(id => ({ id }))
  const path = readPath(text)
  return path ? [path] : []
}

export const linesOf = ({ title, body }: Pick<Entry, 'title' | 'body'>): string[] => [title, ...body.split('\n')]

/** In order of appearance, each once. `folder` is the journal's name. */
export function citationsOf(entry: Entry, folder: string): Citation[] {
  const found = new Map<string, Citation>()
  const add = (reference: Reference, line: number): void => {
    const key = 'path' in reference ? reference.path.toLowerCase() : JSON.stringify(reference)
    if (!found.has(key)) found.set(key, { reference, line })
  }
  if (entry.replaces) add({ id: entry.replaces }, 0)
  for (const [line, text] of linesOf(entry).entries()) {
    for (const match of text.includes('`') || text.includes('#') ? text.matchAll(SPANS) : []) {
      const end = match.index + match[0].length
      const references = match[1] ? [{ id: match[1] }] : readSpan(match[2]!, text.slice(end, end + 600), folder)
      for (const reference of references) add(reference, line)
    }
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
