// A part is what is cached for one partition. Its file holds a checksum, the head's length, a signature, the head,
// which is kept in memory, and the tail, which is read in pieces.
import { closeSync, openSync, readSync } from 'node:fs'
import { open } from 'node:fs/promises'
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

/** A stretch of a tail, counted in 32-bit numbers. */
export interface Stretch {
  start: number
  end: number
  checksum: number
}

/** The large rest of a part, which consists of 32-bit numbers. */
export interface Tail {
  /** Set once a read has failed. */
  lost: boolean
  /** The numbers of each stretch, which must not be changed. Throws `PartLost` if they are not what was saved. */
  read(stretches: Stretch[]): Int32Array[]
  /** Keeps all `length` numbers in memory from now on. If they cannot be read, the file goes on being used. */
  load(length: number): Promise<void>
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

const cutFrom = (numbers: Int32Array, stretches: Stretch[]): Int32Array[] =>
  stretches.map(({ start, end }) => numbers.subarray(start, end))

function readFrom(file: number, offset: number, stretches: Stretch[]): Int32Array[] {
  const numbers = new Int32Array(stretches.reduce((sum, { start, end }) => sum + end - start, 0))
  let at = 0
  return stretches.map(({ start, end }) => {
    const into = numbers.subarray(at, (at += end - start))
    readSync(file, into, 0, into.byteLength, offset + 4 * start)
    return into
  })
}

function tailOnDisk(path: string, offset: number): Tail {
  let loaded: Int32Array | undefined
  let loading: Promise<void> | undefined
  async function readWhole(length: number): Promise<void> {
    const numbers = new Int32Array(length)
    const file = await open(path)
    const { bytesRead } = await file.read(numbers, 0, numbers.byteLength, offset).finally(() => file.close())
    if (bytesRead === numbers.byteLength) loaded = numbers
  }
  return {
    lost: false,
    read(stretches) {
      try {
        const found = loaded ? cutFrom(loaded, stretches) : withFile(path, file => readFrom(file, offset, stretches))
        if (found.some((numbers, at) => crc32(numbers) !== stretches[at]!.checksum)) throw new Error('damaged')
        return found
      } catch {
        this.lost = true
        throw new PartLost(`${path} keeps changing`)
      }
    },
    load: length => (loading ??= readWhole(length).catch(() => {})),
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
  const numbers = new Int32Array(tail.slice().buffer)
  return {
    head: start.subarray(PREFIX_BYTES),
    tail: { lost: false, read: stretches => cutFrom(numbers, stretches), load: async () => {} },
  }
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
