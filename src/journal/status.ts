import { explain, words, type Words } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { placeFor } from './open.ts'
import { GitMissing } from '../git/repository.ts'
import { commitFailure } from './files/commits.ts'
import { journalAt } from './journal.ts'
import { syncStatus } from './sync/unsynced.ts'
import type { JournalStatus } from './types.ts'

const MOST_FILES = 5

/** Changes nothing. `withSync` costs a few calls of git. */
export async function journalStatus(caller: Caller, withSync = true): Promise<JournalStatus> {
  const place = placeFor(caller)
  const status: JournalStatus = { standing: place.consent, dir: place.dir, entries: 0, problems: [] }
  const problems: (Words | undefined)[] = [place.problem]
  if (place.consent === 'enabled') {
    const journal = journalAt(place, caller.caches)
    const snapshot = await journal.cache.snapshot()
    const { total, findings } = snapshot.catalog
    status.entries = total
    problems.push(
      commitFailure(journal),
      ...findings
        .slice(0, MOST_FILES)
        .map(({ file, message }) => words(`${file}: ${message.en}.`, `${file}：${message.zh}。`)),
    )
    try {
      if (withSync && caller.settings['journal.git']) Object.assign(status, await syncStatus(journal, snapshot))
    } catch (error) {
      if (!(error instanceof GitMissing)) problems.push(explain(error))
    }
  }
  return { ...status, problems: problems.flatMap(problem => problem?.[caller.language] ?? []) }
}
