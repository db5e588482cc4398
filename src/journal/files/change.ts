// The one way in which a journal's files are changed.
import { mkdir, rm } from 'node:fs/promises'
import { withLock } from '../../shared/lock.ts'
import { UserError } from '../../shared/words.ts'
import type { Caller } from '../caller.ts'
import { finishCheckout } from '../../git/checkout.ts'
import { retryIfEdited, writeFailure } from './day-files.ts'
import { recordChange } from './commits.ts'
import { titleListUpdate } from '../summaries/title-list.ts'
import type { Snapshot } from '../cache.ts'
import type { Journal } from '../journal.ts'

export function requireWritable({ readOnly }: Caller): void {
  if (readOnly)
    throw new UserError('This session is read-only, so nothing was written.', '当前会话为只读，未写入任何内容。')
}

/** The index file is a convenience: failing to write it fails nothing else. */
async function updateTitleList(journal: Journal): Promise<void> {
  try {
    const update = await titleListUpdate(journal, await journal.cache.snapshot())
    await update?.()
  } catch {}
}

/** Run `work` under the journal's lock, and again if an editor gets in between. Committing is up to it. */
export async function withJournalLock<T>(caller: Caller, journal: Journal, work: () => Promise<T>): Promise<T> {
  requireWritable(caller)
  const { dir, folder } = journal.place
  try {
    await mkdir(dir, { recursive: true })
    return await withLock(dir, async () => {
      await finishCheckout(dir)
      return retryIfEdited(work)
    })
  } catch (error) {
    throw writeFailure(`${folder}/`, error)
  }
}

/** What follows any change to the files. */
export async function catchUp(journal: Journal): Promise<void> {
  journal.cache.dropHeldDays()
  for (const path of journal.cache.leftovers) await rm(path, { force: true }).catch(() => {})
  await updateTitleList(journal)
}

/** Run `edit` under the lock, then bring the index file up to date and, given a message, commit. */
export function changeJournal<T>(
  caller: Caller,
  journal: Journal,
  edit: () => Promise<[result: T, message?: string]>,
): Promise<T> {
  return withJournalLock(caller, journal, async () => {
    const [result, message] = await edit()
    await Promise.all([message && recordChange(journal, caller.settings['journal.git'], message), catchUp(journal)])
    return result
  })
}

/** A fresh look. If it finds hand edits, the index file follows them. */
export async function currentSnapshot(caller: Caller, journal: Journal): Promise<Snapshot> {
  const snapshot = await journal.cache.snapshot()
  try {
    if (!caller.readOnly && (await titleListUpdate(journal, snapshot)))
      await withLock(journal.place.dir, () => updateTitleList(journal), 0)
  } catch {
    // Whoever holds the lock updates the file, and an unwritable journal is still read.
  }
  return snapshot
}
