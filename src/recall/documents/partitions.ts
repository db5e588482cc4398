// Cuts the documents into the partitions that are cached on their own.
import { hash } from 'node:crypto'
import type { Partition } from '../../search/source.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import type { DocumentFile } from './files.ts'

/** The documents whose keys start with the same bits. Its signature is an MD5 digest. */
export interface DocumentPartition extends Partition {
  files: DocumentFile[]
  /** When its files' signatures were taken, or later. */
  listedAt: number
}

const PARTITION_BYTES = 1_000_000
const MOST_BITS = 24

const bitOf = ({ key }: DocumentFile, bit: number): number => (Number.parseInt(key[bit >> 2]!, 16) >> (bit & 3)) & 1

/** A heavy partition is halved by the next bit of the keys, so a file that comes, goes or changes affects only its own. */
export async function partitionsOf(files: DocumentFile[], bits = ''): Promise<DocumentPartition[]> {
  if (shouldYield()) await yieldToEventLoop()
  if (files.length === 0) return []
  if (files.length > 1 && bits.length < MOST_BITS && files.reduce((sum, { size }) => sum + size, 0) > PARTITION_BYTES) {
    const half = (bit: number): DocumentFile[] => files.filter(file => bitOf(file, bits.length) === bit)
    return [...(await partitionsOf(half(0), `${bits}0`)), ...(await partitionsOf(half(1), `${bits}1`))]
  }
  const sorted = files.toSorted((a, b) => (a.key < b.key ? -1 : 1))
  const signature = hash('md5', sorted.map(file => `${file.key} ${file.inFolder} ${file.signature}`).join())
  return [{ name: `part${bits}`, signature, files: sorted, listedAt: Date.now() }]
}
