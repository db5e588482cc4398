// Tallies a DSH session log of any release.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Decompress } from 'fzstd'
import { isRecord, recordOf } from '../../../settings/layers.ts'
import { decode } from '../../../shared/files.ts'
import { senderOf } from '../sender.ts'
import { estimateTokens } from '../../../shared/text.ts'
import { UserError } from '../../../shared/words.ts'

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

/** `path` is a log, or a session's folder. */
export function inspectLog(path: string): Inspection {
  const inside = statSync(path).isDirectory()
    ? readdirSync(path).filter(name => /^session.*\.jsonl/.test(name))
    : undefined
  // `session.v4.jsonl` is the upgraded form of a `session.jsonl` beside it.
  const file = inside ? join(path, inside.toSorted().at(-1) ?? 'session.jsonl') : path
  if (statSync(file).size > LARGEST) throw new UserError(`${file} is over 400 MB.`, `${file} 超过 400 MB。`)
  const raw = readFileSync(file)
  const { bytes, torn } =
    raw.length >= 4 && raw.readUInt32LE() === ZSTD_MAGIC ? decompress(raw) : { bytes: raw, torn: false }
  const result: Inspection = {
    file,
    events: Object.create(null),
    injected: Object.create(null),
    unreadable: Number(torn),
  }

  for (const line of decode(bytes).split(/[\r\n]+/)) {
    const { type, data } = rowOf(line)
    if (typeof type !== 'string') {
      if (line.trim()) result.unreadable++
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
  if (Object.keys(result.events).length === 0)
    throw new UserError(`${file} is not a DSH session log.`, `${file} 不是 DSH 会话日志。`)
  return result
}
