// Brings back what has vanished: entries into their days, or the whole journal from its backup.
import { UserError } from '../shared/words.ts'
import { backupOnOffer, backupsOfProject, summaryOf } from './backup/lost.ts'
import { backUp } from './backup/back-up.ts'
import { dateOfId } from './format/names.ts'
import { copyBack } from './backup/copy-back.ts'
import { requireBackup } from './backup/manage.ts'
import { backupOf, type Backup } from './backup/store.ts'
import type { Caller } from './caller.ts'
import { changeJournal, requireWritable } from './files/change.ts'
import { initJournal } from './init.ts'
import type { Journal } from './journal.ts'
import { journalFor, NoJournal, openJournal, requireId } from './open.ts'
import { journalStatus } from './status.ts'
import type { RestoreResult } from './types.ts'
import { asVanished, dropFromRecord, type Absent } from './vanished.ts'
import { putBack } from './vanished/put-back.ts'

function restoreEntries(caller: Caller, journal: Journal, ids: string[]): Promise<RestoreResult['restored']> {
  return changeJournal(caller, journal, async ({ absent, commitHandEdits }) => {
    const chosen = absent.filter(
      ({ entry, fate }) => fate !== 'moved' && (ids.length === 0 ? fate !== 'returned' : ids.includes(entry.id)),
    )
    const unknown = ids.find(id => !chosen.some(({ entry }) => entry.id === id))
    if (unknown)
      throw new UserError(
        `${unknown} has not vanished; "daybook check" lists the entries that have.`,
        `${unknown} 并未消失；daybook check 会列出已消失的条目。`,
      )
    if (chosen.length === 0) return { result: [] }
    await commitHandEdits()
    const restored: Absent[] = []
    // Those still in the file come first, since they may hold the numbers of the others.
    for (const item of chosen.toSorted((a, b) => Number(!a.now) - Number(!b.now))) {
      const id = await putBack(
        journal,
        item,
        absent.map(({ entry }) => entry),
      )
      restored.push({
        ...item,
        entry: { ...(item.fate === 'returned' ? { ...item.entry, ...item.now } : item.entry), id },
      })
    }
    await dropFromRecord(journal, chosen)
    return {
      result: asVanished(journal, restored).map(({ id, title }) => ({ id, title })),
      message: 'Restore vanished entries',
    }
  })
}

/** The backup to restore whole, if any. An empty journal started in a fresh clone still takes its project's. */
async function backupToRestore(journal: Journal): Promise<Backup | undefined> {
  const offered = await backupOnOffer(journal)
  if (offered || (await journal.cache.list()).days.length > 0) return offered
  const own = backupOf(journal)
  return own?.entries ? undefined : (await backupsOfProject(journal)).find(backup => backup.name !== own?.name)
}

/** The backup of this name. Mixing two journals cannot be undone, and the next sync would push both, so that is refused. */
async function chosenBackup(caller: Caller, { place }: Journal, name: string): Promise<Backup> {
  const backup = requireBackup(caller.home, name)
  if (summaryOf(backup).personal !== !!place.personal)
    throw new UserError(
      "Nothing was restored: the personal journal and a project's are kept apart. Restore the personal one with --personal, or in the Journal tab under Personal.",
      '未恢复任何内容：个人日志与项目日志不能混合。恢复个人日志请加 --personal，或在“日志”标签页的“个人”下操作。',
    )
  if (backup.root === place.root) return backup
  const { entries, remote } = await journalStatus(caller)
  if (entries > 0 || remote)
    throw new UserError(
      'Nothing was restored: this workspace has a journal of its own. Choose one that has none.',
      '未恢复任何内容：此工作区已有自己的日志。请选择一个没有日志的工作区。',
    )
  return backup
}

/** What to restore. */
export interface RestoreRequest {
  /** Without any, all that have vanished. */
  ids?: string[]
  /** The name of a backup to take the whole journal from. */
  from?: string
}

/** Puts vanished entries back, or a lost journal from its backup. No entry now in the files is lost. */
export async function restore(caller: Caller, { ids: typed = [], from }: RestoreRequest = {}): Promise<RestoreResult> {
  requireWritable(caller)
  const ids = typed.map(requireId)
  const found = journalFor(caller)
  const backup = await (from ? chosenBackup(caller, found, from) : backupToRestore(found))
  const summary = backup && summaryOf(backup)
  if (backup) {
    await copyBack(caller, found.place, backup)
    await initJournal(caller, true)
  } else if (found.place.consent !== 'enabled') throw new NoJournal(found.place)
  const journal = openJournal(caller)
  const restored = await restoreEntries(caller, journal, backup ? [] : ids)
  // The backup may still hold a restored entry's stub, which would report the entry as returned again.
  await backUp(journal, ids.map(dateOfId)).catch(() => {})
  return { restored, backup: summary, dir: journal.place.dir, entries: (await journal.cache.snapshot()).catalog.total }
}
