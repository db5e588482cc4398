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
import { journalAt, type Journal } from './journal.ts'
import { NoJournal, openJournal, placeFor, requireId } from './open.ts'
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
  const found = journalAt(placeFor(caller), caller.caches)
  const backup = from ? requireBackup(caller.home, from) : await backupToRestore(found)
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
