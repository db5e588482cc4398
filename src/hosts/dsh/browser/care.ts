// Looking after a journal: its problems, vanished entries and backups.
import * as v from 'valibot'
import { backupSummaries, discardBackup } from '../../../journal/backup/manage.ts'
import { checkJournal, keepPossibleSecrets } from '../../../journal/check.ts'
import { showDispute, showVanished } from '../../../journal/display.ts'
import { openJournal } from '../../../journal/open.ts'
import { restore } from '../../../journal/restore.ts'
import { journalStatus } from '../../../journal/status.ts'
import { forget } from '../../../recall/operations.ts'
import { openScope, present } from '../../../recall/scopes.ts'
import { UserError } from '../../../shared/words.ts'
import { withHandle } from './handles.ts'
import { callerOf, changing, method, text } from './request.ts'

/** The pages' calls for problems, restoring and backups. */
export const CARE_METHODS = {
  problems: method({ limit: v.number() }, async (request, { limit }) => {
    const caller = callerOf(request)
    const { problems: all } = await checkJournal(caller)
    const { vanished } = await journalStatus(caller, false)
    const scope = await openScope(caller, openJournal(caller))
    const { catalog, listing } = scope.snapshot
    const { disputes } = catalog.corrections
    const told = new Set(
      [...vanished.map(entry => showVanished([entry])), ...disputes.map(showDispute)].map(
        words => words[caller.language],
      ),
    )
    const problems = all
      .filter(({ message }) => !told.has(message))
      .toSorted((a, b) => a.level.localeCompare(b.level) || Number(!a.fixable) - Number(!b.fixable))
    const versions = (ids: string[]) =>
      Promise.all(
        ids
          .flatMap(id => scope.journal.cache.entry(id, listing) ?? [])
          .map(async entry => withHandle(await present(entry, scope))),
      )
    return {
      vanished,
      disputes: await Promise.all(disputes.map(versions)),
      problems: problems.slice(0, limit),
      total: problems.length,
      fixable: problems.filter(problem => problem.fixable).length,
      hasPossibleSecrets: problems.some(({ message }) => message.includes('--secrets keep')),
    }
  }),

  /** Gives the files that it changed. */
  repair: changing({}, async request => (await checkJournal(callerOf(request), true)).repaired),

  keepPossibleSecrets: changing({}, request => keepPossibleSecrets(callerOf(request))),

  restore: changing({ ids: v.optional(v.array(v.string())), from: text }, (request, chosen) =>
    restore(callerOf(request), chosen),
  ),

  forgetVanished: changing({ id: v.string() }, async (request, { id }) => {
    const caller = callerOf(request)
    if (!(await journalStatus(caller, false)).vanished.some(entry => entry.id === id))
      throw new UserError(`${id} is back, so nothing was forgotten.`, `${id} 已恢复，未遗忘任何内容。`)
    await forget(caller, id)
  }),

  backups: method({}, ({ runtime }) => backupSummaries(runtime.store.home)),

  discardBackup: changing({ name: v.string() }, ({ runtime }, { name }) => discardBackup(runtime.store.home, name)),
}
