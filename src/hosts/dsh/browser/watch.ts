// The long poll that tells a page what has changed. The journal's tracker makes each check cheap.
import { hash } from 'node:crypto'
import * as v from 'valibot'
import { journalFor } from '../../../journal/open.ts'
import { allScopes } from '../../../recall/scopes.ts'
import { signatureAt } from '../../../shared/files.ts'
import { problemsIn } from '../status.ts'
import { callerOf, flag, folderOf, method, openSessionOf, type BrowserRequest } from './request.ts'
import { journalStateOf, workspaceStates } from './settings.ts'
import { lastSync, trackingSignature } from './sync.ts'

/** What a view depends on. `journal` is the workspace's with the personal one, and `journals` are all on this machine. */
export type Subject = 'settings' | 'session' | 'journal' | 'journals' | 'notes'

/** `settings`, or another subject and a session's id. */
export type Topic = 'settings' | `${Subject} ${string}`

/** Under the minute after which proxies drop a request. */
const POLL_MS = 50_000
const CHECK_MS = 500

/** Differs whenever the settings file has changed. */
export function settingsSignature({ store }: BrowserRequest['runtime']): string {
  try {
    return signatureAt(store.path)
  } catch (error) {
    return String(error)
  }
}

async function journalFacts(request: BrowserRequest): Promise<unknown> {
  const state = [journalStateOf(request), lastSync(request)] as const
  if (state[0].consent !== 'enabled') return state
  const caller = callerOf(request)
  const { place, cache } = journalFor(caller)
  return [state, (await cache.recentSnapshot()).signature, trackingSignature(place.dir)]
}

async function factsOf(request: BrowserRequest, topic: string): Promise<unknown> {
  const { runtime } = request
  const [subject, session = ''] = topic.split(' ')
  const settings = settingsSignature(runtime)
  const host = [settings, runtime.skillsVersion, problemsIn(runtime)]
  if (subject === 'settings') return [host, runtime.changeCount, workspaceStates(request)]
  const open = openSessionOf({ runtime, session })
  const here = { ...request, session, cwd: await folderOf(runtime, { session }) }
  const both = [here, { ...here, personal: true }]
  if (subject === 'session') return [host, journalStateOf(here), both.map(lastSync), open?.unseenReply()]
  const near = [settings, runtime.changeCount, await Promise.all(both.map(journalFacts))]
  if (subject === 'journal') return near
  if (subject === 'journals')
    return [near, (await allScopes(callerOf(here))).scopes.map(({ snapshot }) => snapshot.signature)]
  // The `date` style's line is no note, so any new row of the log may hold one.
  return [near, open?.notesSent(), open?.settings()['clock.style'] === 'date' && open.agent.session.seq]
}

/** Answers with each topic's signature once one differs from the `known` one, or when the poll runs out. */
export const watch = method(
  { known: v.pipe(v.record(v.string(), v.string()), v.maxEntries(20)), timeZone: v.string(), inFront: flag },
  async (request, { known, timeZone, inFront }) => {
    const { runtime, signal } = request
    // Only the page that the user has just turned to says who is looking.
    if (inFront) await runtime.remember({ language: request.browserLanguage, timeZone })
    for (const deadline = performance.now() + POLL_MS; ;) {
      const version = runtime.changeCount
      const signatures: Record<string, string> = {}
      for (const topic of Object.keys(known))
        signatures[topic] = hash('md5', JSON.stringify([await factsOf(request, topic).catch(String)]))
      const changed = Object.keys(known).some(topic => known[topic] !== signatures[topic])
      if (changed || signal.aborted || performance.now() > deadline)
        return {
          signatures,
          language: runtime.store.resolve().settings.language,
          settings: settingsSignature(runtime),
        }
      if (version === runtime.changeCount) await runtime.nextChange(CHECK_MS, signal)
    }
  },
)
