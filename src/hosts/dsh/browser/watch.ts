// The long poll that tells a page what has changed. The journal's tracker makes each check cheap.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import * as v from 'valibot'
import { openJournal } from '../../../journal/open.ts'
import { TRACKING } from '../../../journal/sync/unsynced.ts'
import { signatureAt } from '../../../shared/files.ts'
import { problemsIn } from '../status.ts'
import { callerOf, folderOf, method, openSessionOf, type BrowserRequest } from './request.ts'
import { standingOf, workspaceStandings } from './settings.ts'

/** `settings`, or one of the others and a session's id. */
export type Topic = 'settings' | `${'session' | 'journal' | 'notes'} ${string}`

/** Under the minute after which proxies drop a request. */
const POLL_MS = 50_000
const CHECK_MS = 500

async function factsOf(request: BrowserRequest, topic: string): Promise<unknown> {
  const { runtime } = request
  const [kind, session = ''] = topic.split(' ')
  const shared = [signatureAt(runtime.store.path), runtime.skillsVersion, problemsIn(runtime)]
  if (kind === 'settings') return [shared, workspaceStandings(request)]
  const open = openSessionOf({ runtime, session })
  if (kind === 'notes') return open?.notesSent()
  const here = { ...request, session, cwd: await folderOf(runtime, { session }) }
  const standing = standingOf(here)
  if (kind === 'session') return [shared, standing, open?.unseenReply()]
  if (standing.standing !== 'enabled') return standing
  const journal = openJournal(callerOf(here))
  return [
    standing,
    (await journal.cache.recentSnapshot()).signature,
    signatureAt(join(journal.place.dir, '.git', TRACKING)),
  ]
}

/** Answers with each topic's signature once one differs from the `known` one, or when the poll runs out. */
export const watch = method(
  { known: v.pipe(v.record(v.string(), v.string()), v.maxEntries(20)), timeZone: v.string() },
  async (request, { known, timeZone }) => {
    const { runtime, signal } = request
    // The first poll of a page says who is looking. Later ones must not overrule another tab.
    if (Object.values(known).every(signature => !signature))
      await runtime.remember({ language: request.browserLanguage, timeZone })
    for (const deadline = performance.now() + POLL_MS; ;) {
      const version = runtime.changeCount
      const signatures: Record<string, string> = {}
      for (const topic of Object.keys(known))
        signatures[topic] = hash('md5', JSON.stringify([await factsOf(request, topic).catch(String)]))
      const changed = Object.keys(known).some(topic => known[topic] !== signatures[topic])
      if (changed || signal.aborted || performance.now() > deadline)
        return { signatures, language: runtime.store.resolve().settings.language }
      if (version === runtime.changeCount) await runtime.nextChange(CHECK_MS, signal)
    }
  },
)
