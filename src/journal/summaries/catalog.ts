// What is known of a whole journal without its words: counts, corrections, kept entries, citations, the index's rows.
import type { Format } from '../../settings/choices.ts'
import { breathe, winded } from '../../shared/event-loop.ts'
import { clip, countCjk } from '../../shared/text.ts'
import { indexHead, indexMonth, indexRow } from '../format/title-list.ts'
import { citationsOf, type Reference } from '../format/references.ts'
import { mask } from '../../shared/secrets/find.ts'
import { LIMITS } from '../limits.ts'
import type { Entry } from '../types.ts'
import type { Built } from '../../search/cache-file.ts'
import type { Derivation } from '../../search/cache.ts'
import { damageOf, type LoadedDay } from '../files/day-files.ts'
import type { Finding } from '../files/listing.ts'

interface Summary {
  /** Entries a day, without the forgotten ones. */
  counts: [date: string, count: number][]
  /** Entries written mainly in Chinese, Japanese or Korean. */
  cjk: number
  kept: string[]
  corrections: [id: string, replaces: string][]
  findings: Finding[]
}

export type Citing = [id: string, references: Reference[]]

export interface Page extends Summary {
  /** JSON, parsed only when a search of its text says that it matters. */
  citing: Buffer
  rows: Buffer
}

/** One Han character says about as much as three letters, and code and paths are in Latin letters anyway. */
export const isMainlyCjk = (text: string): boolean => countCjk(text.slice(0, 200)) * 6 > Math.min(text.length, 200)

/** In the order of writing: the file's, unless a sync has put one machine's entries after another's. */
function correctionsOf(day: Entry[]): Summary['corrections'] {
  const corrections = day.filter(entry => entry.replaces)
  if (corrections.some(entry => entry.was) && corrections.every(entry => entry.time))
    corrections.sort((a, b) => a.time!.localeCompare(b.time!))
  return corrections.map(({ id, replaces }) => [id, replaces!])
}

async function buildPage(days: AsyncIterable<LoadedDay>, folder: string, indexFormat: Format): Promise<Built> {
  const summary: Summary = { counts: [], cjk: 0, kept: [], corrections: [], findings: [] }
  const citing: Citing[] = []
  const rows: string[] = []
  for await (const day of days) {
    const { date, entries } = day
    summary.findings.push(...damageOf(day))
    summary.corrections.push(...correctionsOf(entries))
    const before = rows.length
    for (const entry of entries) {
      if (entry.forgotten) continue
      if (entry.keep) summary.kept.push(entry.id)
      if (isMainlyCjk(entry.title + entry.body.slice(0, 200))) summary.cjk++
      const references = citationsOf(entry, folder).map(citation => citation.reference)
      if (references.length > 0) citing.push([entry.id, references])
      rows.push(indexRow({ ...entry, title: clip(mask(entry.title), LIMITS.title) }, indexFormat))
      if (winded()) await breathe()
    }
    if (rows.length > before) summary.counts.push([date, rows.length - before])
  }
  return { head: [Buffer.from(`${JSON.stringify(summary)}\n${JSON.stringify(citing)}\n${rows.toReversed().join('')}`)] }
}

export const pages = (folder: string, indexFormat: Format): Derivation<Page> => ({
  extension: 'page',
  variant: indexFormat,
  build: days => buildPage(days, folder, indexFormat),
  view(bytes) {
    const first = bytes.indexOf('\n')
    const second = bytes.indexOf('\n', first + 1)
    const summary: Summary = JSON.parse(bytes.toString('utf8', 0, first))
    return { ...summary, citing: bytes.subarray(first + 1, second), rows: bytes.subarray(second + 1) }
  },
})

/** Each replaced entry's current successor. Of two corrections to one entry, the later also replaces the earlier. */
function successors(corrections: Summary['corrections']): Map<string, string> {
  const next = new Map<string, string>()
  const endOf = (id: string): string => {
    const passed: string[] = []
    for (; next.has(id); id = next.get(id)!) passed.push(id)
    for (const earlier of passed) next.set(earlier, id)
    return id
  }
  for (const [id, replaces] of corrections) {
    const end = endOf(replaces)
    // Hand edits can close a circle.
    if (end !== endOf(id)) next.set(end, id)
  }
  for (const id of next.keys()) endOf(id)
  return next
}

export class Catalog {
  readonly counts: Summary['counts']
  readonly total: number
  readonly cjk: number
  readonly findings: Finding[]
  readonly replacedBy: Map<string, string>
  /** Current kept entries, newest first. */
  readonly kept: string[]
  #pages: Page[]

  constructor(parts: Page[], findings: Finding[]) {
    this.#pages = parts
    this.counts = parts.flatMap(page => page.counts)
    this.total = this.counts.reduce((sum, [, count]) => sum + count, 0)
    this.cjk = parts.reduce((sum, page) => sum + page.cjk, 0)
    this.findings = [...findings, ...parts.flatMap(page => page.findings)]
    this.replacedBy = successors(parts.flatMap(page => page.corrections))
    this.kept = parts
      .flatMap(page => page.kept)
      .filter(id => !this.replacedBy.has(id))
      .toReversed()
  }

  /** Oldest first, every entry that may cite something holding `text`, in any case. */
  async citing(text: string): Promise<Citing[]> {
    const needle = JSON.stringify(text.toLowerCase()).slice(1, -1)
    const found: Citing[][] = []
    for (const page of this.#pages) {
      const json = page.citing.toString()
      if (json.toLowerCase().includes(needle)) found.push(JSON.parse(json))
      if (winded()) await breathe()
    }
    return found.flat()
  }

  indexFile(format: Format): Buffer {
    const parts: Buffer[] = [Buffer.from(indexHead(this.counts.length, this.total, format))]
    let last = ''
    for (const { counts, rows } of this.#pages.toReversed()) {
      const month = counts[0]?.[0].slice(0, 7) ?? last
      if (month !== last) parts.push(Buffer.from(indexMonth((last = month))))
      parts.push(rows)
    }
    return Buffer.concat(parts)
  }
}
