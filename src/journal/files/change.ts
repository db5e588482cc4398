// Wraps every change to a journal's files: the lock, the commit, the title list and the backup.
import { mkdir, rm } from 'node:fs/promises'
import { withLock } from '../../shared/lock.ts'
import { UserError } from '../../shared/words.ts'
import type { Caller } from '../caller.ts'
import { finishCheckout } from '../../git/checkout.ts'
import { retryIfEdited, writeFailure } from './day-files.ts'
import { commitChange, prepareRepository, tryCommitting, uncommittedPaths } from './commits.ts'
import { backUpSoon } from '../backup/back-up.ts'
import { listJournal } from '../location/known.ts'
import { requireNotLost } from '../backup/lost.ts'
import { ensureMarker } from '../backup/identity.ts'
import { recordAbsent, type Absent } from '../vanished.ts'
import { titleListUpdate } from '../summaries/title-list.ts'
import type { Snapshot } from '../cache.ts'
import type { Journal } from '../journal.ts'

/** Throws in a session whose sandbox is read-only. */
export function requireWritable({ readOnly }: Caller): void {
  if (readOnly)
    throw new UserError('This session is read-only, so nothing was written.', '当前会话为只读，未写入任何内容。')
}

/** The title list is a convenience: failing to write it fails nothing else. */
async function updateTitleList(journal: Journal): Promise<void> {
  try {
    const update = await titleListUpdate(journal, await journal.cache.snapshot())
    await update?.()
  } catch {}
}

/** Runs `work` under the journal's lock, and again if an editor gets in between; then starts the backup. Committing is up to `work`. */
export async function withJournalLock<T>(caller: Caller, journal: Journal, work: () => Promise<T>): Promise<T> {
  requireWritable(caller)
  await requireNotLost(caller)
  const { dir, folder } = journal.place
  try {
    await mkdir(dir, { recursive: true })
    return await withLock(dir, async () => {
      await finishCheckout(dir)
      await ensureMarker(journal)
      await listJournal(journal.place)
      return retryIfEdited(work)
    })
  } catch (error) {
    throw writeFailure(`${folder}/`, error)
  } finally {
    backUpSoon(journal)
  }
}

/** After a change to the files: drops the days held in memory, deletes leftover temporary files and updates the title list. */
export async function catchUp(journal: Journal): Promise<void> {
  journal.cache.dropHeldDays()
  for (const path of journal.cache.leftovers) await rm(path, { force: true }).catch(() => {})
  await updateTitleList(journal)
}

/** What an edit returns to `changeJournal`. */
export interface Change<T> {
  result: T
  /** The commit message. Without one, nothing is committed. */
  message?: string
  /** The files written, relative to the journal's folder. Without them, git is asked. */
  paths?: string[]
}

/** What `changeJournal` passes to an edit. */
export interface ChangeContext {
  /** The entries that have gone from the files, whose numbers stay taken. */
  absent: Absent[]
  /** Whether the check for them ran, and found none. */
  isIntact: boolean
  /** Commits the files as they are. Throws if the commit fails. */
  commitHandEdits(): Promise<void>
}

/** Runs `edit` under the lock, after recording what has vanished; then commits, and updates the title list and the backup. */
export function changeJournal<T>(
  caller: Caller,
  journal: Journal,
  edit: (context: ChangeContext) => Promise<Change<T>>,
): Promise<T> {
  return withJournalLock(caller, journal, async () => {
    const uncommitted = await tryCommitting(journal, async () => {
      const repository = await prepareRepository(journal.place, caller.settings['journal.git'])
      return repository && { repository, paths: await uncommittedPaths(repository) }
    })
    // If the vanished entries cannot be recorded, nothing is committed: the last commit may be their only copy.
    const recorded = await tryCommitting(journal, () => recordAbsent(journal, uncommitted))
    const [absent, before] = [recorded ?? [], recorded && uncommitted]
    async function commitHandEdits(): Promise<void> {
      if (before) await commitChange(journal, before.repository, 'Save hand edits')
    }
    const { result, message, paths } = await edit({ absent, isIntact: recorded?.length === 0, commitHandEdits })
    const commit =
      before &&
      message &&
      (() =>
        commitChange(journal, before.repository, message, {
          paths: paths && [...before.paths, ...paths],
          author: caller.settings['journal.author'],
        }))
    await Promise.all([commit && tryCommitting(journal, commit), catchUp(journal)])
    return result
  })
}

const listed = new WeakSet<Journal['cache']>()

/** Reads the journal as it is now, and updates the title list if hand edits have outdated it. */
export async function currentSnapshot(caller: Caller, journal: Journal): Promise<Snapshot> {
  const snapshot = await journal.cache.snapshot()
  // A journal that is new to the list of journals has no backup yet.
  if (!listed.has(journal.cache) && (await listJournal(journal.place))) backUpSoon(journal)
  listed.add(journal.cache)
  try {
    if (!caller.readOnly && (await titleListUpdate(journal, snapshot)))
      await withLock(journal.place.dir, () => updateTitleList(journal), 0)
  } catch {
    // Whoever holds the lock updates the file, and an unwritable journal is still read.
  }
  return snapshot
}
