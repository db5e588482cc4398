// The journal's operations as every interface offers them: with what they mean for the briefing, documents and sessions.
import { backupOffer } from '../journal/backup/lost.ts'
import type { Caller } from '../journal/caller.ts'
import { showUnbriefed } from '../journal/display.ts'
import { followId } from '../journal/elsewhere.ts'
import { forgetEntry, previewForget } from '../journal/forget.ts'
import { initJournal } from '../journal/init.ts'
import { keepEntry } from '../journal/keep.ts'
import { PERSONAL } from '../journal/location/personal.ts'
import { journalFor, openJournal } from '../journal/open.ts'
import { journalStatus } from '../journal/status.ts'
import type { Entry, ForgetPreview, ForgetResult, InitResult, JournalStatus, WriteResult } from '../journal/types.ts'
import { writeEntry, type NewEntry } from '../journal/write.ts'
import { suggestDocuments } from './documents/suggest.ts'
import { coverageOf } from './excerpts.ts'
import { nearScopes, openScope, presentTitle, withPrefix } from './scopes.ts'
import { coverSessions, leaveOutSession } from './sessions/consent.ts'
import { showRepeats } from './sessions/repeats.ts'
import { sweepStores } from './sessions/store.ts'
import { similarEntry } from './similar.ts'
import { standingDecisions, unbriefedIds } from './standing.ts'

const MOST_SKIPPED = 5

const prefixed = <T extends { id: string }>(items: T[], prefix: string): T[] =>
  items.map(item => ({ ...item, id: prefix + item.id }))

/** The standing decisions that a session in the caller's workspace would not be told. */
async function unbriefed(caller: Caller): Promise<string[]> {
  const journal = journalFor({ ...caller, personal: false })
  return unbriefedIds(await standingDecisions(caller, await nearScopes(caller, journal)))
}

/** Starts or declines the workspace's journal. A start covers its past sessions too, and offers its documents. */
export async function start(caller: Caller, enabled: boolean, options?: { empty?: boolean }): Promise<InitResult> {
  const result = await initJournal(caller, enabled, options)
  // A decline deletes the passages of the project's sessions.
  if (!enabled) await sweepStores(caller).catch(() => {})
  if (!enabled || caller.personal) return result
  // The journal has started, whatever becomes of these.
  const sessions = await coverSessions(caller).catch(() => false)
  return { ...result, sessions, suggestedDocuments: await suggestDocuments(caller).catch(() => []) }
}

/** Writes an entry, and says what the writer may want to do next. */
export async function record(caller: Caller, given: NewEntry): Promise<WriteResult> {
  const written = await writeEntry(caller, given)
  const prefix = caller.personal ? `${PERSONAL}:` : ''
  const result = {
    ...written,
    entry: withPrefix(written.entry, prefix),
    replaced: prefixed(written.replaced, prefix),
  }
  try {
    const scope = await openScope(caller, openJournal(caller))
    const similar =
      written.duplicate || written.replaced.length > 0 ? undefined : await similarEntry(scope, written.entry)
    const shown = similar && (await presentTitle(similar, scope))
    const left = written.entry.keep ? await unbriefed(caller) : []
    return {
      ...result,
      ...(shown && { similar: { id: shown.id, title: shown.title } }),
      ...(left.length > 0 && { unbriefed: left }),
    }
  } catch {
    // The entry is stored, and must be acknowledged.
    return result
  }
}

/** Makes an entry of any journal a standing decision, or lets it go. */
export async function setKept(
  caller: Caller,
  typed: string,
  keep: boolean,
): Promise<{ entry: Entry; unbriefed: string[] }> {
  const [there, id, prefix] = followId(caller, typed)
  const { entry } = await keepEntry(there, id, keep)
  return { entry: withPrefix(entry, prefix), unbriefed: await unbriefed(caller).catch(() => []) }
}

/** All that `forget` would take. */
export async function previewForgetting(caller: Caller, typed: string): Promise<ForgetPreview> {
  const [there, id, prefix] = followId(caller, typed)
  const preview = await previewForget(there, id)
  return { ...preview, entry: withPrefix(preview.entry, prefix), versions: prefixed(preview.versions, prefix) }
}

/** Forgets an entry of any journal. The sessions that wrote it are left out of search, since they hold its text too. */
export async function forget(caller: Caller, typed: string, options?: { versions?: boolean }): Promise<ForgetResult> {
  const [there, id, prefix] = followId(caller, typed)
  const { title } = (await previewForget(there, id)).entry
  const result = await forgetEntry(there, id, options)
  for (const session of result.sessions) await leaveOutSession(there, session)
  const [alsoForgot, revived] = [result.alsoForgot, result.revived].map(ids => ids.map(one => prefix + one))
  return {
    ...result,
    id: prefix + result.id,
    alsoForgot: alsoForgot!,
    revived: revived!,
    versions: prefixed(result.versions, prefix),
    unreached: result.unreached + (await showRepeats(there, title).catch(() => '')),
  }
}

/** The journal's status, with its documents, its sessions and the standing decisions that do not fit. */
export async function status(caller: Caller, withSync = true): Promise<JournalStatus> {
  const found = await journalStatus(caller, withSync)
  const lostPersonal = !caller.personal && (await backupOffer({ ...caller, personal: true }))
  if (lostPersonal) found.problems.push(lostPersonal[caller.language])
  if (found.consent !== 'enabled' || found.backup) return found
  const coverage = caller.personal ? [] : await coverageOf(caller, openJournal(caller))
  const left = await unbriefed(caller)
  const problems = [
    ...(left.length > 0 ? [showUnbriefed(left)[caller.language]] : []),
    ...coverage.flatMap(({ skipped }) => skipped.slice(0, MOST_SKIPPED)),
  ]
  return { ...found, coverage, problems: [...found.problems, ...problems] }
}
