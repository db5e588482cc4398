import { explain, words, type Words } from '../shared/words.ts'
import { backupFailure, backUpSoon } from './backup/back-up.ts'
import { backupOnOffer, summaryOf } from './backup/lost.ts'
import { showDispute, showLost, showVanished } from './display.ts'
import { absentFrom, asVanished } from './vanished.ts'
import type { Caller } from './caller.ts'
import { placeFor } from './open.ts'
import { GitMissing } from '../git/repository.ts'
import { commitFailure } from './files/commits.ts'
import { journalAt } from './journal.ts'
import { syncStatus } from './sync/unsynced.ts'
import type { JournalStatus } from './types.ts'

const MOST_FILES = 5

/** Where the journal is, how large, and what is wrong with it. It changes nothing in the journal. `withSync` costs a few calls of git. */
export async function journalStatus(caller: Caller, withSync = true): Promise<JournalStatus> {
  const place = placeFor(caller)
  const status: JournalStatus = { consent: place.consent, dir: place.dir, entries: 0, vanished: [], problems: [] }
  const problems: (Words | undefined)[] = [place.problem]
  const journal = journalAt(place, caller.caches)
  const backup = place.consent === 'declined' ? undefined : await backupOnOffer(journal)
  if (backup) problems.push(showLost((status.backup = summaryOf(backup))))
  else if (place.consent === 'enabled') {
    const snapshot = await journal.cache.snapshot()
    // Hand edits reach the backup this way, without waiting for a write.
    backUpSoon(journal)
    const { total, findings } = snapshot.catalog
    status.entries = total
    problems.push(
      commitFailure(journal),
      backupFailure(journal),
      ...snapshot.catalog.corrections.disputes.slice(0, MOST_FILES).map(showDispute),
      ...findings
        .slice(0, MOST_FILES)
        .map(({ file, message }) => words(`${file}: ${message.en}.`, `${file}：${message.zh}。`)),
    )
    try {
      status.vanished = asVanished(journal, await absentFrom(journal, snapshot))
      if (status.vanished.length > 0) problems.unshift(showVanished(status.vanished))
      if (withSync && caller.settings['journal.git']) Object.assign(status, await syncStatus(journal, snapshot))
    } catch (error) {
      if (!(error instanceof GitMissing)) problems.push(explain(error))
    }
  }
  return { ...status, problems: problems.flatMap(problem => problem?.[caller.language] ?? []) }
}
