// A sync from the page. The host keeps its progress and outcome, so that they outlast the view that started it.
import { join } from 'node:path'
import * as v from 'valibot'
import { placeFor } from '../../../journal/open.ts'
import { syncJournal, type SyncOptions } from '../../../journal/sync.ts'
import { showSync } from '../../../journal/sync/report.ts'
import { TRACKING } from '../../../journal/sync/unsynced.ts'
import { signatureAt } from '../../../shared/files.ts'
import { explain, type Words } from '../../../shared/words.ts'
import { callerOf, changing, text, type BrowserRequest } from './request.ts'

/** The option that a refusal names, for each answer that lets the sync go on. */
const OPTIONS = { merge: '--merge', secrets: '--secrets keep' }

/** A journal's latest sync from a page. With neither a report nor a failure, it is running. */
export interface SyncState {
  startedAt: number
  report?: string
  failure?: string
  /** What the user can answer to the failure. */
  answer?: keyof typeof OPTIONS
}

interface Run {
  startedAt: number
  /** As typed, so it may hold a password, and stays in the host. */
  remote?: string
  options: SyncOptions
  end?: { failed: boolean; words: Words; tracking: string | undefined }
}

/** By the journal's folder. */
const runs = new Map<string, Run>()

/** Differs after each sync that reached the remote, whichever program made it. */
export const trackingSignature = (dir: string): string | undefined => signatureAt(join(dir, '.git', TRACKING))

function folderOfJournal(request: BrowserRequest): string {
  try {
    return placeFor(callerOf(request)).dir
  } catch {
    return ''
  }
}

/** Nothing once a later sync from elsewhere has outdated it. */
export function lastSync(request: BrowserRequest): SyncState | undefined {
  const dir = folderOfJournal(request)
  const run = runs.get(dir)
  if (!run || (run.end && run.end.tracking !== trackingSignature(dir))) return undefined
  const { startedAt, end } = run
  if (!end?.failed) return { startedAt, report: end?.words[request.language] }
  const answer = (['merge', 'secrets'] as const).find(name => end.words.en.includes(OPTIONS[name]))
  // The commands that a refusal names are typed with a slash here.
  return { startedAt, failure: end.words[request.language].replace(/(?<!\/)daybook sync /g, '/daybook sync '), answer }
}

/** The pages' calls for sync. */
export const SYNC_METHODS = {
  /** Starts one, and returns at once. With `answer`, it repeats the last one. */
  sync: changing(
    { remote: text, answer: v.optional(v.picklist(['merge', 'secrets'])) },
    (request, { remote, answer }) => {
      const caller = callerOf(request)
      const { dir } = placeFor(caller)
      const last = runs.get(dir)
      if (last && !last.end) return
      const agreed: SyncOptions = answer === 'merge' ? { merge: true } : { secrets: 'keep' }
      const run: Run =
        answer && last
          ? { startedAt: Date.now(), remote: last.remote, options: { ...last.options, ...agreed } }
          : { startedAt: Date.now(), remote: remote?.trim() || undefined, options: {} }
      runs.set(dir, run)
      const finish = (failed: boolean, words: Words): void => {
        run.end = { failed, words, tracking: trackingSignature(dir) }
        request.runtime.changed()
      }
      void request.runtime.problems.attemptAsync('browser', () =>
        syncJournal(caller, run.remote, run.options).then(
          result => finish(false, showSync(result)),
          error => finish(true, explain(error)),
        ),
      )
    },
  ),

  dismissSync: changing({}, request => {
    const dir = folderOfJournal(request)
    if (runs.get(dir)?.end) runs.delete(dir)
  }),
}
