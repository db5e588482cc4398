// Gives the blocks of all of a day's files their ids.
import { unescape } from 'node:querystring'
import type { Entry } from '../types.ts'
import { formatId, parseId } from './names.ts'
import type { Block } from './read.ts'

/** The title of a stub, which is what a forgotten entry leaves in its file. */
export const FORGOTTEN_TITLE = '(forgotten)'

/** An entry, with the details needed to match corrections to hand-typed entries. */
export interface DayEntry extends Entry {
  /** For each hand-typed entry that it replaces, the fingerprint that it had. */
  replacedFingerprints?: Record<string, string>
  /** It is hand-typed, and release 0.1.0 may have given its id to other text. */
  idUncertain?: boolean
}

/** The blocks of one file. */
export interface FileBlocks {
  /** Relative to the journal's parent. */
  file: string
  blocks: Block[]
}

/** Whether the block is what a forgotten entry left behind. */
export const isStub = (block: Block): boolean =>
  block.title === FORGOTTEN_TITLE && (block.number === null || block.fields.forgotten === 'yes')

/** The block's time as `HH:MM:SS`, or `null` if it has no valid one. */
export function timeOf({ fields }: Block): string | null {
  const [, hours, minutes, seconds = '00'] =
    /^([01]?\d|2[0-3])[:：]([0-5]\d)(?:[:：]([0-5]\d))?$/.exec(fields.time ?? '') ?? []
  return hours ? `${hours.padStart(2, '0')}:${minutes}:${seconds}` : null
}

type Written = Pick<Entry, 'number' | 'time' | 'title' | 'body'>

/** The block with its time parsed, so that it can be compared with an entry. */
export const timed = (block: Block): Written => ({ ...block, time: timeOf(block) })

/** A key of time, title and body: equal for copies of an entry, whatever their numbers. */
export const wordsOf = ({ time, title, body }: Written): string => `${time} ${title}\n${body}`

/** A key of number, time, title and body: equal only for exact copies of an entry. */
export const contentOf = (entry: Written): string => `${entry.number} ${wordsOf(entry)}`

/** `contentOf` for a block. */
export const blockContent = (block: Block): string => contentOf(timed(block))

/** Whether these are one entry before and after a hand edit. A number alone proves nothing: anyone can type it. */
export const isSameEntry = (a: Written, b: Written): boolean =>
  a.number === b.number &&
  (a.time && b.time
    ? a.time === b.time || (a.title === b.title && a.body === b.body)
    : a.title === b.title || (!!a.body && a.body === b.body))

function toEntry(id: string, date: string, file: string, block: Block): DayEntry {
  const { number, title, body, preface, fields } = block
  const entry: DayEntry = { id, date, number, time: timeOf(block), title, body, file, line: block.start + 1 }
  if (fields.tier) entry.tier = fields.tier
  if (fields.session) entry.session = unescape(fields.session)
  if (fields.by) entry.by = unescape(fields.by)
  if (fields.written) entry.written = fields.written
  if (fields.branch) entry.branch = unescape(fields.branch)
  if (fields.keep === 'yes') entry.keep = true
  if (fields.replaces) {
    const named = fields.replaces.split(',').map(typed => typed.split(/\/(?=[\da-f]{5}$)/))
    const [first, ...others] = named.map(([typed, fingerprint]) => {
      const replaced = parseId(typed!) ?? typed!
      if (fingerprint) entry.replacedFingerprints = { ...entry.replacedFingerprints, [replaced]: fingerprint }
      return replaced
    })
    entry.replaces = first
    if (others.length > 0) entry.alsoReplaces = others
  }
  if (fields.n !== undefined) entry.storesNumber = true
  if (Number(fields.was) > 0) entry.was = Number(fields.was)
  if (isStub(block)) entry.forgotten = true
  if (isStub(block) && fields.of) entry.fingerprint = fields.of
  if (preface) entry.preface = preface
  return entry
}

/** Of several blocks with one number, or with none, the one with the strongest claim gets the plain id. */
const claimOf = ({ fields, detached }: Block): number =>
  fields.n !== undefined ? 2 : fields.time !== undefined ? 1 : detached ? -1 : 0

/** Turns a day's blocks into entries with ids. `files` must be in id order; a copy in a later file is skipped. */
export function entriesOf(date: string, files: FileBlocks[]): DayEntry[] {
  const found: { file: string; block: Block; id: string; skipped: number }[] = []
  const firstSeenIn = new Map<string, string>()
  for (const { file, blocks } of files) {
    let unfilled = 0
    for (const block of blocks) {
      unfilled += block.unfilledAbove
      if (files.length > 1) {
        const content = blockContent(block)
        if ((firstSeenIn.get(content) ?? file) !== file) continue
        // Stubs all look alike, and each must go on holding its id.
        if (!isStub(block) || block.number !== null) firstSeenIn.set(content, file)
      }
      const skipped = block.number === null && !block.detached ? unfilled : 0
      found.push({ file, block, id: '', skipped })
      unfilled -= skipped
    }
  }
  const holders = new Map<number | null, number>()
  for (const item of found.toSorted((a, b) => claimOf(b.block) - claimOf(a.block))) {
    const { number } = item.block
    if (number === null) holders.set(null, (holders.get(null) ?? 0) + item.skipped)
    holders.set(number, (holders.get(number) ?? 0) + 1)
    item.id = formatId(date, number, holders.get(number))
  }
  return found.map(({ id, file, block }) => {
    const entry = toEntry(id, date, file, block)
    // Ids run on from file to file, so only the main file's depend on no other.
    const follows = files.length > 1 && !(file === files[0]!.file && file.endsWith(`/${date}.md`))
    if (claimOf(block) <= 0 && (block.idUncertain || block.detached || follows)) entry.idUncertain = true
    return entry
  })
}
