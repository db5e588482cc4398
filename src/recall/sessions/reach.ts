// The sessions that a caller may see at this moment.
import type { Caller } from '../../journal/caller.ts'
import type { Journal } from '../../journal/journal.ts'
import { occupy } from '../../journal/location/occupants.ts'
import { choiceIn, type SessionsChoice } from './project.ts'
import { readersOf } from './readers.ts'
import { storeAt, type SessionStore } from './store.ts'
import type { SessionRecord } from './types.ts'

/** The past sessions that a caller may search. */
export interface SessionsInReach {
  choice: SessionsChoice
  store: SessionStore
  /** Those that may be searched. Empty unless the choice is `on`. */
  records: SessionRecord[]
}

/** Lets the agents' readers catch up, and deletes what is no longer allowed. With `hurried`, a step is waiting. */
export async function sessionsInReach(caller: Caller, { place }: Journal, hurried: boolean): Promise<SessionsInReach> {
  await occupy(caller, place)
  const choice = place.personal ? 'off' : choiceIn(caller, place, caller.cwd)
  const store = storeAt(caller, place.root)
  if (choice === 'on') for (const read of readersOf(caller.caches)) await read(caller, store, hurried)
  const records = await store.searchable(caller)
  return { choice, store, records: choice === 'on' ? records : [] }
}
