// The list of a project's sessions: a file of JSON lines, in which a later line about a key replaces the earlier.
// So a change costs one appended line, and a reader that has the list reads only what is new.
import { randomUUID } from 'node:crypto'
import { appendFileSync, readFileSync } from 'node:fs'
import { kindAt, replaceFile, signatureAt } from '../../shared/files.ts'
import type { SessionRecord } from './types.ts'

/** Starts the file's first line. Raise it with any change to what is kept or how it is masked: all is then read again. */
const VERSION = 'sessions 1 '
const SPARE_LINES = 200

const lineOf = (record: SessionRecord): string => `\n${JSON.stringify(record)}`

/** One process's copy of the list. Changing it needs the store's lock. */
export class Catalog {
  #path: string
  #records = new Map<string, SessionRecord>()
  #signature = ''
  /** The first line, which is new in each rewritten file, and how many bytes and lines have been read. */
  #read = { head: '', bytes: 0, lines: 0 }

  constructor(path: string) {
    this.#path = path
  }

  /** By key, as the file is now. */
  records(): ReadonlyMap<string, SessionRecord> {
    const signature = signatureAt(this.#path)
    if (signature === this.#signature) return this.#records
    const bytes = kindAt(this.#path) ? readFileSync(this.#path) : Buffer.alloc(0)
    const [first = ''] = bytes.toString('latin1', 0, 100).split('\n')
    const head = first.startsWith(VERSION) ? first : ''
    if (!head || head !== this.#read.head || bytes.length < this.#read.bytes) {
      this.#records = new Map()
      this.#read = { head, bytes: head.length, lines: 0 }
    }
    if (head) {
      for (const line of bytes.toString('utf8', this.#read.bytes).split('\n')) this.#take(line)
      // The last line may still be growing, so it is read again.
      this.#read.bytes = Math.max(head.length, bytes.lastIndexOf('\n'))
    }
    this.#signature = signature
    return this.#records
  }

  #take(line: string): void {
    try {
      const record = JSON.parse(line) as SessionRecord
      if (record.key && record.id && record.folder) this.#records.set(record.key, record)
      this.#read.lines++
    } catch {
      // A torn line. Its session counts as unread.
    }
  }

  /** Adds or replaces a record. */
  async set(record: SessionRecord): Promise<void> {
    const { size } = this.records()
    if (!this.#read.head || this.#read.lines > 2 * size + SPARE_LINES)
      return this.replaceAll([...this.#records.values(), record])
    const line = lineOf(record)
    appendFileSync(this.#path, line)
    this.#take(line)
    this.#signature = signatureAt(this.#path)
  }

  /** Makes these the only records. */
  replaceAll(records: SessionRecord[]): Promise<void> {
    return replaceFile(this.#path, VERSION + randomUUID() + records.map(lineOf).join(''), { flush: false, mode: 0o600 })
  }
}
