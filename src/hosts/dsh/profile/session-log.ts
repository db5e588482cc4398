// Tallies a DSH session log of any release.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Decompress } from 'fzstd'
import { isRecord, recordOf } from '../../../settings/layers.ts'
import { decode } from '../../../shared/files.ts'
import { senderOf } from '../sender.ts'
import { estimateTokens } from '../../../shared/text.ts'
import { UserError } from '../../../shared/words.ts'

/** What a session's log holds. */
export interface Inspection {
  file: string
  /** Rows by type. rc.8 packs runs of streamed chunks into one row. */
  events: Record<string, number>
  /** Messages that no person sent, by source. `tokens` is an estimate. */
  injected: Record<string, { count: number; bytes: number; tokens: number }>
  /** Lines that could not be read, such as the torn end of a log that is still being written. */
  unreadable: number
}

const ZSTD_MAGIC = 0xfd2fb528
const LARGEST = 400 * 2 ** 20

/** The host appends a frame for each batch, and Node's own decoder stops after the first. */
function decompress(bytes: Buffer): { bytes: Buffer; torn: boolean } {
  const parts: Uint8Array[] = []
  let size = 0
  try {
    new Decompress(part => {
      if ((size += part.length) > LARGEST) throw new RangeError('too large')
      parts.push(part.slice())
    }).push(bytes, true)
    return { bytes: Buffer.concat(parts), torn: false }
  } catch {
    return { bytes: Buffer.concat(parts), torn: true }
  }
}

function rowOf(line: string): Record<string, unknown> {
  try {
    return recordOf(JSON.parse(line))
  } catch {
    return {}
  }
}

/** Counts the rows of a log, and the messages in it that no person sent. */
export function tallyRows(rows: Iterable<{ type?: unknown; data?: unknown }>): Omit<Inspection, 'file'> {
  const result: Omit<Inspection, 'file'> = { events: Object.create(null), injected: Object.create(null), unreadable: 0 }
  for (const { type, data } of rows) {
    if (typeof type !== 'string') {
      result.unreadable++
      continue
    }
    result.events[type] = (result.events[type] ?? 0) + 1
    const { source, content } = recordOf(data)
    if (type !== 'user/message' || !isRecord(source) || typeof source.kind !== 'string' || source.kind === 'user')
      continue
    const text = [content]
      .flat()
      .map(block => recordOf(block).text ?? '')
      .join('')
    const tally = (result.injected[senderOf({ source: { ...source, kind: source.kind } })] ??= {
      count: 0,
      bytes: 0,
      tokens: 0,
    })
    tally.count++
    tally.bytes += Buffer.byteLength(text)
    tally.tokens += estimateTokens(text)
  }
  return result
}

/** Later hosts can keep sessions in a database under their root, and then stop writing to the log files. */
function requireCurrentLog(file: string): void {
  const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0
  const database = ['..', '../..', '../../..']
    .map(root => resolve(file, root, '.segments', 'sessions.sqlite'))
    .find(path =>
      [path, `${path}-wal`].some(part => (statSync(part, { throwIfNoEntry: false })?.mtimeMs ?? 0) > written),
    )
  if (!database) return
  throw new UserError(
    `DSH keeps these sessions in ${database}, so their log files are missing or may be out of date. Run /daybook inspect in the session.`,
    `DSH 把这些会话存放在 ${database}，其日志文件不存在或可能已过时。请在该会话中运行 /daybook inspect。`,
  )
}

function* rowsIn(text: string): Iterable<Record<string, unknown>> {
  for (const line of text.split(/[\r\n]+/)) if (line.trim()) yield rowOf(line)
}

/** Tallies the log at `path`, or in the session's folder at `path`. */
export function inspectLog(path: string): Inspection {
  const inside = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(path).filter(name => /^session.*\.jsonl/.test(name))
    : undefined
  // `session.v4.jsonl` is the upgraded form of a `session.jsonl` beside it.
  const file = inside ? join(path, inside.toSorted().at(-1) ?? 'session.jsonl') : path
  requireCurrentLog(file)
  if (statSync(file).size > LARGEST) throw new UserError(`${file} is over 400 MB.`, `${file} 超过 400 MB。`)
  const raw = readFileSync(file)
  const { bytes, torn } =
    raw.length >= 4 && raw.readUInt32LE() === ZSTD_MAGIC ? decompress(raw) : { bytes: raw, torn: false }
  const tally = tallyRows(rowsIn(decode(bytes)))
  if (Object.keys(tally.events).length === 0)
    throw new UserError(`${file} is not a DSH session log.`, `${file} 不是 DSH 会话日志。`)
  return { file, ...tally, unreadable: tally.unreadable + Number(torn) }
}
