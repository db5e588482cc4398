import { isUtf8 } from 'node:buffer'
import { randomUUID } from 'node:crypto'
import { lstatSync, readFileSync, statSync, type Stats } from 'node:fs'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** UTF-8, or the encoding that a byte order mark names. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes)

/** Whether `text` is not all that `bytes` said, as when they were saved as GBK. */
export const isMisread = (bytes: Uint8Array, text: string): boolean =>
  text.includes('\0') || (text.includes('\ufffd') && !isUtf8(bytes))

/** A system error's code, such as `ENOENT`; otherwise empty. */
export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? ''

/** The file's text, or nothing if there is no such file. */
export function readTextIfPresent(path: string): string | undefined {
  try {
    return decode(readFileSync(path))
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined
    throw error
  }
}

function statsAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch (error) {
    if (errorCode(error) === 'ENOTDIR') return undefined
    throw error
  }
}

/** What is at `path` itself, without following a link. */
export function kindAt(path: string): 'file' | 'folder' | 'other' | undefined {
  const stats = statsAt(path)
  return stats && (stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other')
}

/** Differs whenever the file may have changed. */
export const signatureOf = (stats: Stats | undefined): string =>
  stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : ''

/** The signature of the file at `path`; empty if there is none. */
export const signatureAt = (path: string): string => signatureOf(statSync(path, { throwIfNoEntry: false }))

/** Longer than a tick of the clock that dates files, on any usual file system. */
const SETTLED_MS = 2500

/** A reader of small files that are asked for often. It parses one again only if it may have changed. A link reads as no file. */
export function cachingReader<T>(parse: (text: string | undefined) => T): (path: string) => T {
  const known = new Map<string, { signature: string; value: T }>()
  const absent = parse(undefined)
  return path => {
    const stats = statsAt(path)
    if (!stats?.isFile()) return absent
    const [signature, old] = [`${stats.ino} ${signatureOf(stats)}`, known.get(path)]
    if (old?.signature === signature) return old.value
    const value = parse(readTextIfPresent(path))
    // A file that has just changed could change again and keep its signature.
    if (Date.now() - stats.ctimeMs > SETTLED_MS) known.set(path, { signature, value })
    return value
  }
}

const PASSING = new Set(['EPERM', 'EBUSY', 'EACCES'])

/** Windows refuses a file for a moment while a scanner, an indexer or a sync client has it open. */
export async function retryWhileInUse<T>(action: () => T | Promise<T>): Promise<T> {
  for (let wait = 10; ; wait *= 2) {
    try {
      return await action()
    } catch (error) {
      if (wait > 640 || !PASSING.has(errorCode(error))) throw error
      await sleep(wait)
    }
  }
}

/** Starts the name of a file that `replaceFile` has not finished. */
export const TEMPORARY_PREFIX = '.daybook-tmp-'

interface ReplaceOptions {
  mode?: number
  /** Off for files that can be made again. */
  flush?: boolean
  /** Runs last before the file is replaced, and throws to leave it alone. */
  guard?: () => void
}

/** Readers see the old content or the new, never a part, even if this process dies. */
export async function replaceFile(
  path: string,
  content: string | Uint8Array | Uint8Array[],
  { mode, flush = true, guard }: ReplaceOptions = {},
): Promise<void> {
  const temporary = join(dirname(path), TEMPORARY_PREFIX + randomUUID())
  await mkdir(dirname(path), { recursive: true })
  try {
    await writeFile(temporary, content, { mode, flush })
    await retryWhileInUse(() => {
      guard?.()
      return rename(temporary, path)
    })
  } catch (error) {
    await rm(temporary, { force: true })
    throw error
  }
}
