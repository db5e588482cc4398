// Lets the agents' readers in this process bring the store up to date before it answers.
import type { JournalCaches } from '../../journal/cache.ts'
import type { Caller } from '../../journal/caller.ts'
import type { SessionStore } from './store.ts'

/** Is called only with consent. With `hurried`, a step is waiting, so it does only what takes a moment. */
export type SessionReader = (caller: Caller, store: SessionStore, hurried: boolean) => Promise<void>

/** The readers of the process that owns `caches`. Add yours to it. */
export const readersOf = (caches: JournalCaches): Set<SessionReader> =>
  caches.hold('session readers', () => ({ readers: new Set<SessionReader>(), release() {} })).readers
