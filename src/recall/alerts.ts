// What the model must hear of at once: entries, or the whole journal, have gone.
import { hash } from 'node:crypto'
import { backUpSoon } from '../journal/backup/back-up.ts'
import { backupOnOffer, summaryOf } from '../journal/backup/lost.ts'
import type { Snapshot } from '../journal/cache.ts'
import type { Caller } from '../journal/caller.ts'
import type { Journal } from '../journal/journal.ts'
import { absentFrom, asVanished } from '../journal/vanished.ts'
import { count } from '../shared/words.ts'
import { ownFrame, storedTextFrame, titleLine } from './frame.ts'

const MOST_NAMED = 5
const RESTORE = '/daybook restore (in a shell, "daybook restore")'

const backedUp = new WeakSet<Snapshot>()

/** The alert that holds now, if any. Its key changes with what it says. */
export async function journalAlert(
  { readOnly, exitsSoon }: Caller,
  journal: Journal,
): Promise<{ key: string; text: string } | undefined> {
  const backup = await backupOnOffer(journal)
  if (backup) {
    const { entries, journalGone, root } = summaryOf(backup)
    const state = journalGone
      ? "This workspace's journal is gone"
      : `This project has a journal in ${root}, but not here`
    const text = `${state}. Its backup has ${count(entries, 'entry', 'entries')}. Tell the user once that ${RESTORE} brings it here.`
    return { key: `lost ${backup.name}`, text: ownFrame(text) }
  }
  if (journal.place.consent !== 'enabled') return undefined
  const snapshot = await journal.cache.recentSnapshot()
  // Hand edits reach the backup this way, without waiting for a write.
  if (!readOnly && !exitsSoon && !backedUp.has(snapshot)) backUpSoon(journal)
  backedUp.add(snapshot)
  const vanished = asVanished(journal, await absentFrom(journal, snapshot)).filter(({ fate }) => fate !== 'returned')
  if (vanished.length === 0) return undefined
  const lines = vanished
    .slice(0, MOST_NAMED)
    .map(entry => titleLine(entry, 80) + (entry.fate === 'gone' ? '' : ` (${entry.fate})`))
  const rest = vanished.length > MOST_NAMED ? [`${vanished.length - MOST_NAMED} more.`] : []
  return {
    key: hash('md5', vanished.map(({ id }) => id).join()).slice(0, 8),
    text: `${storedTextFrame(['These have gone from the day files:', ...lines, ...rest])}\n${ownFrame(`Tell the user once that ${RESTORE} puts them back. Do not retype them.`)}`,
  }
}
