// What a user can do with the backups themselves.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { unlistJournal } from '../location/known.ts'
import { clip } from '../../shared/text.ts'
import { UserError } from '../../shared/words.ts'
import type { BackupSummary } from '../types.ts'
import { summaryOf } from './lost.ts'
import { listBackups, type Backup } from './store.ts'

/** All backups under Daybook's home, newest first. */
export const backupSummaries = (home: string): BackupSummary[] => listBackups(home).map(summaryOf)

/** The backup called `name`. Throws if there is none. */
export function requireBackup(home: string, name: string): Backup {
  const backup = listBackups(home).find(known => known.name === name)
  if (backup) return backup
  throw new UserError(
    `There is no backup "${clip(name, 60)}"; "daybook backups" lists them.`,
    `没有名为“${clip(name, 60)}”的备份；daybook backups 会列出所有备份。`,
  )
}

/** Deletes a backup. A journal that is still in use makes a new one with its next change; one that is gone is no longer looked for. */
export async function discardBackup(home: string, name: string): Promise<BackupSummary> {
  const backup = requireBackup(home, name)
  await rm(backup.path, { recursive: true, force: true, maxRetries: 3 })
  const summary = summaryOf(backup)
  await unlistJournal(home, join(backup.root, backup.folder))
  return summary
}
