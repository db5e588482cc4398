// Only the user can ask for this: no tool offers it to a model.
import { words, type Words } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { UNREACHED } from './display.ts'
import { stubOf } from './format/edit.ts'
import { openJournal, requireEntry } from './open.ts'
import { catchUp, withJournalLock } from './files/change.ts'
import { loadDay, requireSavable } from './files/day-files.ts'
import { editEntry } from './files/edit-entry.ts'
import { erasure } from './files/erasure.ts'
import { GitMissing, hasRepository, Repository } from '../git/repository.ts'
import { withGitLocks } from '../git/locks.ts'
import { commitAll } from './files/commits.ts'
import { dropUnreachable, rewriteUnpushed } from '../git/rewrite.ts'
import type { ForgetResult } from './types.ts'

const NO_GIT = words(
  " git is missing, so the journal's history still holds the text.",
  '未安装 git，日志的历史中仍有这段文字。',
)

const prefaceStays = (file: string): Words =>
  words(
    ` The heading or overview above the entry is the day's, and stays in ${file}.`,
    `条目上方的标题或概览属于当天，仍留在 ${file} 中。`,
  )

/** Leaves a numbered stub, and takes the text out of the files, the indexes and the unpushed history. */
export function forgetEntry(caller: Caller, typed: string): Promise<ForgetResult> {
  const journal = openJournal(caller)
  return withJournalLock(caller, journal, async () => {
    const { dir } = journal.place
    const listing = await journal.cache.list()
    const entry = requireEntry(journal, listing, typed)
    // Any file of the day may hold a copy.
    loadDay(listing.byDate.get(entry.date)!).files.forEach(requireSavable)
    let unreached = UNREACHED[caller.language] + (entry.preface ? prefaceStays(entry.file)[caller.language] : '')
    const repository = !hasRepository(dir)
      ? undefined
      : await Repository.open(dir).catch(error => {
          if (!(error instanceof GitMissing)) throw error
          unreached += NO_GIT[caller.language]
        })
    const stub = async (): Promise<void> => {
      if (!entry.forgotten) await editEntry(listing, entry, stubOf)
      await journal.cache.dropCached(entry.date.slice(0, 4))
      await catchUp(journal)
    }
    if (!repository) await stub()
    else {
      await withGitLocks(repository, async () => {
        // History first: if this is cut short, the entry is still there to be forgotten again.
        if (!entry.forgotten)
          await rewriteUnpushed(
            repository,
            erasure(entry, date => journal.cache.entriesOn(date, listing)),
          )
        await stub()
        await commitAll(repository, `Forget ${entry.id}`)
        await dropUnreachable(repository)
      })
    }
    return { id: entry.id, unreached }
  })
}
