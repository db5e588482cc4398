// Reads a file of JSON lines that another program is still appending to.
import { closeSync, openSync, readSync } from 'node:fs'
import { isRecord } from '../../../settings/layers.ts'

/** One line of a transcript. */
export type Row = Record<string, unknown>

const CHUNK = 64 * 1024

function rowIn(parts: Buffer[]): Row | undefined {
  try {
    const row: unknown = JSON.parse(Buffer.concat(parts).toString().trim())
    return isRecord(row) ? row : undefined
  } catch {
    return undefined
  }
}

/** The rows from byte `start` on, each with the byte that follows it. Damaged lines, and a torn last one, are skipped. */
export function* rowsFrom(path: string, start: number): Generator<[row: Row, end: number]> {
  const file = openSync(path, 'r')
  try {
    let parts: Buffer[] = []
    for (let position = start; ;) {
      const buffer = Buffer.allocUnsafe(CHUNK)
      const chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK, position))
      if (chunk.length === 0) {
        const last = rowIn(parts)
        if (last) yield [last, position]
        return
      }
      let from = 0
      for (let end; (end = chunk.indexOf('\n', from)) >= 0; from = end + 1, parts = []) {
        const row = rowIn([...parts, chunk.subarray(from, end)])
        if (row) yield [row, position + end + 1]
      }
      parts.push(chunk.subarray(from))
      position += chunk.length
    }
  } finally {
    closeSync(file)
  }
}

/** Up to `length` bytes that end at byte `end`. */
export function bytesBefore(path: string, end: number, length: number): Buffer {
  const [file, buffer] = [openSync(path, 'r'), Buffer.alloc(Math.min(end, length))]
  try {
    return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, end - buffer.length))
  } finally {
    closeSync(file)
  }
}

/** `value` if it is a text, and otherwise the empty one. */
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '')

/** The objects in `value`, if it is a list. */
export const recordsIn = (value: unknown): Row[] => (Array.isArray(value) ? value.filter(isRecord) : [])

/** The words of a message or a tool's result: a text, or blocks of which some have one. */
export const wordsIn = (content: unknown): string =>
  textOf(content) ||
  recordsIn(content)
    .flatMap(block => textOf(block.text) || [])
    .join('\n')
