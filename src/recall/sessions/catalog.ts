// The list of a project's sessions: a file of JSON lines, in which a later line about a key replaces the earlier.
// So a change costs one appended line, and needs no lock. A line that is lost only has its session read again.
import { appendFileSync, readFileSync, statSync } from 'node:fs'
import { replaceFile, signatureAt, signatureOf } from '../../shared/files.ts'
import type { SessionRecord } from './types.ts'

/** Raise it with any change to what is kept or how it is masked: every session is then read again. */
const VERSION = 2
/** The file is written anew once it has more than this for each record, and the spare. */
const BYTES = { record: 600, spare: 50_000 }

/** A line with only a key removes its record. */
type Line = SessionRecord | Pick<SessionRecord, 'key'>

/** The line break comes first, so that a torn line spoils no other. */
const textOf = (lines: Line[]): string => lines.map(line => `\n${JSON.stringify([VERSION, line])}`).join('')

/** One process's copy of the list. */
export class Catalog {
  #path: string
  #records = new Map<string, SessionRecord>()
  #signature = ''
  #size = 0
  /** The file's start, as far as it need not be parsed again. */
  #parsed = Buffer.alloc(0)

  constructor(path: string) {
    this.#path = path
  }

  /** By key, as the file is now. */
  records(): ReadonlyMap<string, SessionRecord> {
    const signature = signatureAt(this.#path)
    if (signature === this.#signature) return this.#records
    const bytes = signature ? readFileSync(this.#path) : Buffer.alloc(0)
    const from = bytes.subarray(0, this.#parsed.length).equals(this.#parsed) ? this.#parsed.length : 0
    if (from === 0) this.#records = new Map()
    this.#take(bytes.toString('utf8', from))
    // The last line may still be growing.
    this.#parsed = bytes.subarray(0, Math.max(0, bytes.lastIndexOf('\n')))
    this.#signature = signature
    this.#size = bytes.length
    return this.#records
  }

  #take(text: string): void {
    for (const line of text.split('\n').slice(1)) {
      try {
        const [version, record] = JSON.parse(line) as [number, SessionRecord]
        if (version === VERSION && record.id && record.folder) this.#records.set(record.key, record)
        else this.#records.delete(record.key)
      } catch {
        // A torn line.
      }
    }
  }

  /** Adds, replaces or removes records. */
  async change(lines: Line[]): Promise<void> {
    const text = textOf(lines)
    this.records()
    appendFileSync(this.#path, text, { mode: 0o600 })
    const stats = statSync(this.#path)
    if (stats.size !== this.#size + Buffer.byteLength(text)) return
    this.#take(text)
    this.#signature = signatureOf(stats)
    this.#size = stats.size
    if (stats.size < BYTES.record * this.#records.size + BYTES.spare) return
    const guard = (): void => {
      if (signatureAt(this.#path) !== signatureOf(stats)) throw new Error('another process has added to it')
    }
    await replaceFile(this.#path, textOf([...this.#records.values()]), { flush: false, mode: 0o600, guard }).catch(
      () => {},
    )
  }
}
