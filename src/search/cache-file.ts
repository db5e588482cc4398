// A part is what is cached for one partition. Its file holds a checksum, the head's length, a signature, the head,
// which is kept in memory, and the tail, which is read in pieces.
import { closeSync, openSync, readSync } from 'node:fs'
import { crc32 } from 'node:zlib'

/** An MD5 digest in hexadecimal. */
const SIGNATURE_BYTES = 32
const PREFIX_BYTES = 8 + SIGNATURE_BYTES

/** A part before it is saved. */
export interface Built {
  head: Uint8Array[]
  /** Valid only until the next build, which reuses its memory. */
  tail?: Uint8Array
  /** False if some of the partition could not be read. Such a part is used once and not saved. */
  complete: boolean
}

type Read = (into: Int32Array, position: number, checksum: number) => void

/** The large rest of a part. */
export interface Tail {
  /** Set once a read has failed. */
  lost: boolean
  /** Opens the tail for `work`. Throws `PartLost` if it is not what was saved. */
  use<T>(work: (read: Read) => T): T
}

/** The file was damaged, deleted or replaced after its head was read. */
export class PartLost extends Error {}

/** A part that is ready for use. */
export interface Part {
  /** Aligned for 32-bit arrays. */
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
        throw new Error('damaged')
    }
  return {
    lost: false,
    use(work) {
      try {
        return withFile(path, file => work(check(file)))
      } catch {
        this.lost = true
        throw new PartLost(`${path} keeps changing`)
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

/** The part whose file at `path` begins with `start`. */
export const partOnDisk = (path: string, start: Buffer): Part => ({
  head: start.subarray(PREFIX_BYTES),
  tail: tailOnDisk(path, start.length),
})

/** A part that could not be saved. */
export function partInMemory(start: Buffer, { tail = new Uint8Array() }: Built): Part {
  const words = new Int32Array(tail.slice().buffer)
  const read: Read = (into, position) => into.set(words.subarray(position / 4, position / 4 + into.length))
  return { head: start.subarray(PREFIX_BYTES), tail: { lost: false, use: work => work(read) } }
}

/** The part at `path`, if it is undamaged and has this signature. */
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
