// Only the user can ask for this: no tool offers it to a model.
import { words } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { UNREACHED } from './display.ts'
import { blockContent, contentOf, FORGOTTEN_TITLE, isStub, timeOf } from './format/day.ts'
import { editBlocks, stubOf } from './format/edit.ts'
import { dateOfPath } from './format/names.ts'
import type { Block } from './format/read.ts'
import { openJournal, requireEntry } from './open.ts'
import { changeJournal } from './store/change.ts'
import { editEntry } from './store/edit-entry.ts'
import { GitMissing, hasRepository, Repository } from './store/git.ts'
import { commitAll, whileBusy } from './store/history.ts'
import { dropUnreachable, rewriteUnpushed, type Rewrite } from './store/rewrite.ts'
import type { Entry, ForgetResult } from './types.ts'

const NO_GIT = words(
  " git is missing, so the journal's history still holds the text.",
  '未安装 git，日志的历史中仍有这段文字。',
)

/** Finds the entry in older versions of its day, also before a hand edit or a new number. */
function erasure(entry: Entry, day: Entry[]): Rewrite {
  const others = new Set(day.filter(other => other.id !== entry.id).map(contentOf))
  const titles = new Set([entry.title])
  const isVersion = (block: Block): boolean =>
    (block.number === entry.number || block.number === entry.was) &&
    !isStub(block) &&
    (blockContent(block) === contentOf(entry) || !others.has(blockContent(block))) &&
    (block.title === entry.title ||
      (!!entry.body && block.body === entry.body) ||
      (block.number === entry.number && !!entry.time && timeOf(block) === entry.time))
  return {
    concerns: path => dateOfPath(path) === entry.date,
    text: text =>
      editBlocks(text, (block, lines) =>
        isVersion(block) && titles.add(block.title) ? stubOf(block, lines) : undefined,
      ),
    // Only where a title ends the line: a short one may be part of another entry's.
    message: message =>
      [...titles].reduce((text, title) => text.replaceAll(` ${title}\n`, ` ${FORGOTTEN_TITLE}\n`), message),
  }
}

/** Leaves a numbered stub, and takes the text out of the files, the indexes and the unpushed history. */
export function forgetEntry(caller: Caller, typed: string): Promise<ForgetResult> {
  const journal = openJournal(caller)
  return changeJournal<ForgetResult>(caller, journal, async () => {
    const { dir } = journal.place
    const listing = await journal.list()
    const entry = requireEntry(journal, listing, typed)
    let unreached = UNREACHED[caller.language]
    const repository = !hasRepository(dir)
      ? undefined
      : await Repository.open(dir).catch(error => {
          if (!(error instanceof GitMissing)) throw error
          unreached += NO_GIT[caller.language]
        })
    const stub = async (): Promise<void> => {
      await editEntry(listing, entry, stubOf)
      await journal.dropCached(entry.date.slice(0, 4))
    }
    if (!repository) await stub()
    else {
      await whileBusy(repository, async () => {
        // History first: if this is cut short, the entry is still there to be forgotten again.
        if (!entry.forgotten) await rewriteUnpushed(repository, erasure(entry, journal.entriesOn(entry.date, listing)))
        await stub()
        await commitAll(repository, `Forget ${entry.id}`)
        await dropUnreachable(repository)
      })
    }
    return [{ id: entry.id, unreached }]
  })
}
