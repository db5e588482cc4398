// The file that holds vanished entries until they are restored or forgotten, since later commits no longer do.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { kindAt, readTextIfPresent, replaceFile } from '../../shared/files.ts'
import { explain, UserError } from '../../shared/words.ts'
import { VANISHED_FILE } from '../files/own-files.ts'
import { dateOfId, ID_PATTERN } from '../format/names.ts'
import type { Absent } from './compare.ts'
import { earlierEntries } from './earlier.ts'

const RECORD = v.object({
  entries: v.array(
    v.object({
      id: v.pipe(v.string(), v.regex(new RegExp(`^${ID_PATTERN}$`))),
      file: v.string(),
      lines: v.array(v.string()),
      moved: v.optional(v.boolean()),
    }),
  ),
})

/** What the journal in `dir` has on record. Some of it may have come back since. */
export function readRecord(dir: string): Absent[] {
  const path = join(dir, VANISHED_FILE)
  if (kindAt(path) !== 'file') return []
  try {
    return v.parse(RECORD, JSON.parse(readTextIfPresent(path)!)).entries.flatMap(({ id, file, lines, moved }) =>
      earlierEntries(dateOfId(id), new Map([[file, lines.join('\n')]]))
        .slice(0, 1)
        .map((entry): Absent => ({ entry: { ...entry, id, lines }, fate: moved ? 'moved' : 'gone' })),
    )
  } catch (error) {
    const cause = explain(error).en
    throw new UserError(
      `${path}, which holds vanished entries, cannot be read (${cause}). Mend or delete it.`,
      `无法读取保存着消失条目的 ${path}（${cause}）。请修正或删除该文件。`,
    )
  }
}

/** Makes the record hold exactly `absent`. Call it under the journal's lock. */
export async function writeRecord(dir: string, absent: Absent[]): Promise<void> {
  const path = join(dir, VANISHED_FILE)
  if (absent.length === 0) return kindAt(path) && rm(path)
  const entries = absent.map(({ entry: { id, file, lines }, fate }) => ({
    id,
    file,
    lines,
    moved: fate === 'moved' || undefined,
  }))
  const text = `${JSON.stringify({ version: 1, entries }, null, 2)}\n`
  if (kindAt(path) !== 'file' || text !== readTextIfPresent(path)) await replaceFile(path, text)
}
