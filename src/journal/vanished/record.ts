// The file that holds vanished entries until they are restored or forgotten, since later commits no longer do.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { kindAt, readTextIfPresent, replaceFile } from '../../shared/files.ts'
import { explain, UserError } from '../../shared/words.ts'
import { backupOf } from '../backup/store.ts'
import type { Journal } from '../journal.ts'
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

/** The path of `vanished.json`: in the journal's `.git`, or else in its backup, out of reach of `git clean` and the project's commits. */
export function recordPath(journal: Journal): string | undefined {
  const gitDir = join(journal.place.dir, '.git')
  const folder = kindAt(gitDir) === 'folder' ? gitDir : backupOf(journal)?.path
  return folder && join(folder, 'vanished.json')
}

/** The entries recorded as vanished. Some may have come back since. */
export function readRecord(journal: Journal): Absent[] {
  const path = recordPath(journal)
  if (!path || kindAt(path) !== 'file') return []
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
export async function writeRecord(journal: Journal, absent: Absent[]): Promise<void> {
  const path = recordPath(journal)
  if (!path) return undefined
  if (absent.length === 0) return kindAt(path) && rm(path)
  const entries = absent.map(({ entry: { id, file, lines, number, time }, fate }) => ({
    id,
    file,
    // The text of a moved entry is in its new day, where forgetting finds it.
    lines: fate === 'moved' ? [`${number}. [time=${time}] **moved**`] : lines,
    moved: fate === 'moved' || undefined,
  }))
  const text = `${JSON.stringify({ version: 1, entries }, null, 2)}\n`
  if (kindAt(path) !== 'file' || text !== readTextIfPresent(path)) await replaceFile(path, text)
}
