// Loads day files, and saves them without overwriting what an editor saved meanwhile.
import { accessSync, constants, readFileSync, statSync } from 'node:fs'
import { decode, errorCode, isMisread, replaceFile, signatureAt, signatureOf } from '../../shared/files.ts'
import { explain, UserError, words, type Words } from '../../shared/words.ts'
import { entriesOf } from '../format/day.ts'
import { readDayText, type DayText } from '../format/read.ts'
import { LIMITS } from '../limits.ts'
import type { Entry } from '../types.ts'
import type { Day, DayFile, Finding } from './listing.ts'

/** A day file's bytes and what was parsed from them. */
export interface LoadedFile extends DayFile, DayText {
  bytes: Buffer
  text: string
  /** `''` for a file that does not exist yet. */
  signature: string
  mode?: number
  /** Why the file could not be read whole. Such a file is never written. */
  damage?: Words
  /** The cause may pass without the file changing, as when another program has it open. */
  unreadable?: boolean
}

/** A day's files, and the entries in them. */
export interface LoadedDay {
  date: string
  files: LoadedFile[]
  entries: Entry[]
}

const UNDECODABLE = words(
  'some bytes are not UTF-8, so part of its text is unreadable (saved as GBK or ANSI?); save it as UTF-8',
  '部分字节不是 UTF-8，这些文字无法读取（是否存成了 GBK 或 ANSI？）；请另存为 UTF-8',
)
const MEGABYTES = LIMITS.dayFileBytes / 2 ** 20
const TOO_LARGE = words(
  `it is over ${MEGABYTES} MB and was not read; split it`,
  `文件超过 ${MEGABYTES} MB，未读取；请拆分`,
)

/** Reads and parses a file. A missing one is empty; any other failure is returned as `damage`. */
export function loadFile(file: DayFile): LoadedFile {
  const read: Omit<LoadedFile, keyof DayText> = { ...file, bytes: Buffer.alloc(0), text: '', signature: '' }
  try {
    const stats = statSync(file.path)
    Object.assign(read, { signature: signatureOf(stats), mode: stats.mode & 0o777 })
    if (stats.size > LIMITS.dayFileBytes) read.damage = TOO_LARGE
    else read.text = decode((read.bytes = readFileSync(file.path)))
    if (isMisread(read.bytes, read.text)) read.damage = UNDECODABLE
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') Object.assign(read, { damage: explain(error), unreadable: true })
  }
  return { ...read, ...readDayText(read.text) }
}

/** Reads a day's files, and gives their entries ids. */
export function loadDay({ date, files }: Day): LoadedDay {
  const loaded = files.map(loadFile)
  return { date, files: loaded, entries: entriesOf(date, loaded) }
}

/** An error for each of the day's files that could not be read whole. */
export function damageOf({ date, files }: LoadedDay): Finding[] {
  return files.flatMap(({ file, damage, lines }) =>
    damage
      ? [
          {
            file,
            date,
            line: lines.findIndex(line => /[\0\ufffd]/.test(line)) + 1 || 1,
            level: 'error' as const,
            message: damage,
          },
        ]
      : [],
  )
}

/** Someone saved the file between our reading and our writing it. */
class ChangedMeanwhile extends Error {}

const FULL = words('the disk is full', '磁盘已满')
const PROTECTED = words('it is read-only or in use', '它是只读的，或正被占用')
const CAUSES: Record<string, Words> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EACCES: PROTECTED,
  EPERM: PROTECTED,
  EROFS: PROTECTED,
  EBUSY: PROTECTED,
}

/** Turns a full disk or a denied write into a `UserError` that names `what`. Other errors are returned unchanged. */
export function writeFailure(what: string, error: unknown): unknown {
  const code = errorCode(error)
  const cause = CAUSES[code]
  return cause
    ? new UserError(
        `Cannot write ${what}: ${cause.en} (${code}). Nothing was changed.`,
        `无法写入 ${what}：${cause.zh}（${code}）。未作任何改动。`,
      )
    : error
}

/** Throws if the file is damaged or read-only. */
export function requireSavable({ file, path, mode, damage }: LoadedFile): void {
  if (damage) throw new UserError(`${file} is left as it is: ${damage.en}.`, `${file} 未改动：${damage.zh}。`)
  try {
    // A rename would replace a read-only file without asking.
    if (mode !== undefined && !(mode & 0o222)) throw Object.assign(new Error('read-only'), { code: 'EACCES' })
    if (mode !== undefined) accessSync(path, constants.W_OK)
  } catch (error) {
    throw writeFailure(file, error)
  }
}

/** `text` as UTF-8, with a byte order mark if the file has one. Some Windows programs misread Chinese without it. */
const encodeFor = ({ bytes }: LoadedFile, text: string): Buffer =>
  Buffer.from(bytes.toString('utf8', 0, 3) === '\ufeff' ? `\ufeff${text}` : text)

/** Replaces a loaded file. Throws if it has changed since it was loaded; see `retryIfEdited`. */
export async function saveFile(loaded: LoadedFile, text: string): Promise<void> {
  const { file, path, signature, mode } = loaded
  requireSavable(loaded)
  try {
    await replaceFile(path, encodeFor(loaded, text), {
      mode,
      guard() {
        if (signatureAt(path) !== signature) throw new ChangedMeanwhile(`${file} keeps changing; try again`)
      },
    })
  } catch (error) {
    throw writeFailure(file, error)
  }
}

/** Runs `edit` again, up to ten times in all, when its `saveFile` finds that the file has changed. */
export async function retryIfEdited<T>(edit: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await edit()
    } catch (error) {
      if (attempt === 10 || !(error instanceof ChangedMeanwhile)) throw error
    }
  }
}
