// What is known of a whole journal without its words: counts, corrections, kept entries, citations, title rows.
import type { Format } from '../../settings/choices.ts'
import { yieldToEventLoop, shouldYield } from '../../shared/event-loop.ts'
import { clip, countCjk } from '../../shared/text.ts'
import { titleListHead, titleListMonth, titleListRow } from '../format/title-list.ts'
import { citationsOf, type Reference } from '../format/references.ts'
import { mask } from '../../shared/secrets/find.ts'
import { LIMITS } from '../limits.ts'
import type { Built } from '../../search/cache-file.ts'
import type { Derivation } from '../../search/cache.ts'
import { damageOf, loadDay } from '../files/day-files.ts'
import type { Finding } from '../files/listing.ts'
import { applyCorrections, correctionsOf, type Correction, type Corrections } from './corrections.ts'
import type { DayPartition } from './partitions.ts'

interface Facts {
  /** Entries a day, without the forgotten ones. */
  counts: [date: string, count: number][]
  /** Entries written mainly in Chinese, Japanese or Korean. */
  cjk: number
  kept: string[]
  corrections: Correction[]
  findings: Finding[]
  /** False if a file could not be read just now. */
  complete: boolean
}

/** An entry and what it cites. */
export type Citing = [id: string, references: Reference[]]

/** What the catalog knows of one partition. */
export interface Summary extends Facts {
  /** JSON, parsed only when a search of its text says that it matters. */
  citing: Buffer
  /** Its rows of the title list, newest first. */
  rows: Buffer
}

/** Whether `text` starts mainly in Chinese, Japanese or Korean. A sixth is enough: such characters say more, and code is in Latin letters. */
export const isMainlyCjk = (text: string): boolean => countCjk(text.slice(0, 200)) * 6 > Math.min(text.length, 200)

/** What a summary depends on, beside its day files. */
interface SummaryOptions {
  folder: string
  titleListFormat: Format
  notSecret: ReadonlySet<string>
}

async function buildSummary(
  { days }: DayPartition,
  { folder, titleListFormat, notSecret }: SummaryOptions,
): Promise<Built> {
  const summary: Facts = { counts: [], cjk: 0, kept: [], corrections: [], findings: [], complete: true }
  const citing: Citing[] = []
  const rows: string[] = []
  for (const listed of days) {
    const day = loadDay(listed)
    summary.complete &&= !day.files.some(file => file.unreadable)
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
      rows.push(titleListRow({ ...entry, title: clip(mask(entry.title, notSecret), LIMITS.title) }, titleListFormat))
      if (shouldYield()) await yieldToEventLoop()
    }
    if (rows.length > before) summary.counts.push([date, rows.length - before])
  }
  return {
    head: [Buffer.from(`${JSON.stringify(summary)}\n${JSON.stringify(citing)}\n${rows.toReversed().join('')}`)],
    complete: summary.complete,
  }
}

/** Builds and reads the summaries of a journal's partitions. */
export const summaries = (options: SummaryOptions): Derivation<DayPartition, Summary> => ({
  variant: [options.titleListFormat, ...options.notSecret].join(),
  build: partition => buildSummary(partition, options),
  view({ head: bytes }) {
    const first = bytes.indexOf('\n')
    const second = bytes.indexOf('\n', first + 1)
    const summary: Facts = JSON.parse(bytes.toString('utf8', 0, first))
    return { ...summary, citing: bytes.subarray(first + 1, second), rows: bytes.subarray(second + 1) }
  },
})

/** The summaries of all partitions, taken together. */
export class Catalog {
  readonly counts: Summary['counts']
  readonly total: number
  readonly cjk: number
  readonly findings: Finding[]
  /** False if a file could not be read just now. */
  readonly complete: boolean
  readonly corrections: Corrections
  /** Current kept entries, newest first. */
  readonly kept: string[]
  #summaries: Summary[]

  constructor(parts: Summary[], findings: Finding[]) {
    this.#summaries = parts
    this.counts = parts.flatMap(part => part.counts)
    this.total = this.counts.reduce((sum, [, count]) => sum + count, 0)
    this.cjk = parts.reduce((sum, part) => sum + part.cjk, 0)
    this.findings = [...findings, ...parts.flatMap(part => part.findings)]
    this.complete = parts.every(part => part.complete)
    this.corrections = applyCorrections(parts.flatMap(part => part.corrections))
    this.kept = parts
      .flatMap(part => part.kept)
      .filter(id => !this.corrections.replacedBy.has(id))
      .toReversed()
  }

  /** Oldest first, every entry that may cite something holding `text`, in any case. */
  async citing(text: string): Promise<Citing[]> {
    const needle = JSON.stringify(text.toLowerCase()).slice(1, -1)
    const found: Citing[][] = []
    for (const part of this.#summaries) {
      const json = part.citing.toString()
      if (json.toLowerCase().includes(needle)) found.push(JSON.parse(json))
      if (shouldYield()) await yieldToEventLoop()
    }
    return found.flat()
  }

  /** The whole text of the title list. */
  titleList(format: Format): Buffer {
    const parts: Buffer[] = [Buffer.from(titleListHead(this.counts.length, this.total, format))]
    let last = ''
    for (const { counts, rows } of this.#summaries.toReversed()) {
      const month = counts[0]?.[0].slice(0, 7) ?? last
      if (month !== last) parts.push(Buffer.from(titleListMonth((last = month))))
      parts.push(rows)
    }
    return Buffer.concat(parts)
  }
}
