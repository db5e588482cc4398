// A cached part on disk: a checksum, the head's length, a signature, the head, and a tail that is read in pieces.
import { closeSync, openSync, readSync } from 'node:fs'
import { crc32 } from 'node:zlib'

export const SIGNATURE_BYTES = 88
const PREFIX_BYTES = 8 + SIGNATURE_BYTES

export interface Built {
  head: Uint8Array[]
  /** Holds only until the next build. */
  tail?: Uint8Array
}

type Read = (into: Int32Array, position: number, checksum: number) => void

export interface Tail {
  use<T>(work: (read: Read) => T): T
}

/** The file was damaged, deleted or replaced after its head was read. */
export class PartLost extends Error {
  readonly path: string

  constructor(path: string) {
    super(`${path} keeps changing`)
    this.path = path
  }
}

export interface Part {
  /** Starts on a multiple of four. */
  head: Buffer
  tail: Tail
}

function withFile<T>(path: string, work: (file: number) => T): T {
  const file = openSync(path, 'r')
  try {
    return work(file)
  } finally {
    closeSync(file)
  }
}

function tailOnDisk(path: string, offset: number): Tail {
  const check =
    (file: number): Read =>
    (into, position, checksum) => {
      if (readSync(file, into, 0, into.byteLength, offset + position) < into.byteLength || crc32(into) !== checksum)
        throw new PartLost(path)
    }
  return {
    use(work) {
      try {
        return withFile(path, file => work(check(file)))
      } catch {
        throw new PartLost(path)
      }
    },
  }
}

/** The file's start, up to its tail. */
export function pack(signature: string, { head }: Built): Buffer {
  const start = Buffer.concat([Buffer.alloc(8), Buffer.from(signature, 'latin1'), ...head])
  start.writeUInt32LE(start.length, 4)
  start.writeUInt32LE(crc32(start.subarray(4)))
  return start
}

export const partOnDisk = (path: string, start: Buffer): Part => ({
  head: start.subarray(PREFIX_BYTES),
  tail: tailOnDisk(path, start.length),
})

/** For where nothing can be saved. */
export function partInMemory(start: Buffer, { tail = new Uint8Array() }: Built): Part {
  const words = new Int32Array(tail.slice().buffer)
  const read: Read = (into, position) => into.set(words.subarray(position / 4, position / 4 + into.length))
  return { head: start.subarray(PREFIX_BYTES), tail: { use: work => work(read) } }
}

export function savedPart(path: string, signature: string): Part | undefined {
  try {
    return withFile(path, file => {
      const prefix = Buffer.alloc(PREFIX_BYTES)
      readSync(file, prefix)
      if (prefix.toString('latin1', 8) !== signature) return undefined
      const start = Buffer.alloc(prefix.readUInt32LE(4))
      const whole =
        readSync(file, start, 0, start.length, 0) === start.length && start.readUInt32LE() === crc32(start.subarray(4))
      return whole ? partOnDisk(path, start) : undefined
    })
  } catch {
    return undefined
  }
}
