// The user's choices about past sessions: whether a project's are searched, and which are left out.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import type { Caller } from '../../journal/caller.ts'
import type { Journal } from '../../journal/journal.ts'
import { occupantAt, occupy } from '../../journal/location/occupants.ts'
import { openJournal, placeFor } from '../../journal/open.ts'
import type { Coverage } from '../../journal/types.ts'
import { kindAt, replaceFile } from '../../shared/files.ts'
import { words } from '../../shared/words.ts'
import { ownFrame } from '../frame.ts'
import { endExclusions, exclusionOf, markForgotten, type Exclusion } from './exclusions.ts'
import { choiceIn, settingFolders } from './project.ts'
import { readQuiet } from './quiet.ts'
import { sessionsInReach } from './reach.ts'
import { coverageOfSessions } from './source.ts'
import { sweepStores } from './store.ts'

const KEY = 'journal.sessions'

/** Sets the choice at the project's root, and takes out those on the way there, which would outrank it. */
async function saveChoice(caller: Caller, choice: 'on' | 'off'): Promise<void> {
  const { store, cwd } = caller
  const place = placeFor(caller)
  await occupy(caller, place)
  await store.change(place.root, { [KEY]: choice })
  for (const folder of settingFolders(place, cwd))
    if (folder !== place.root && KEY in store.resolve(folder).own) await store.change(folder, { [KEY]: undefined })
}

/** Makes the project's sessions searchable, unless the user has turned that off. Says whether they now are. */
export async function coverSessions(caller: Caller): Promise<boolean> {
  await occupy(caller, placeFor(caller))
  const choice = (): string => choiceIn(caller, placeFor(caller), caller.cwd)
  if (choice() === 'ask') await saveChoice(caller, 'on')
  return choice() === 'on'
}

/** How much of the project's sessions is searched, after `choice` if one is given. `off` deletes their passages. */
export async function chooseSessions(asker: Caller, choice?: 'on' | 'off'): Promise<Coverage> {
  const caller = { ...asker, personal: false }
  const journal = choice === 'off' ? undefined : openJournal(caller)
  if (choice) await saveChoice(caller, choice)
  await sweepStores(caller)
  if (!journal) return { kind: 'session', state: 'off', searchable: 0, unread: 0, skipped: [] }
  const coverage = coverageOfSessions(caller, await sessionsInReach(caller, journal, false))
  const moves = (occupantAt(caller.home, journal.place.root)?.movedFrom ?? []).map(
    root =>
      words(
        `The project was moved. Sessions that began in ${root} are not searched.`,
        `项目已移动。在 ${root} 开始的会话不再被搜索。`,
      )[caller.language],
  )
  return coverage.state === 'on' ? { ...coverage, skipped: [...coverage.skipped, ...moves] } : coverage
}

/** For a journal whose user has not chosen: a note that has the model ask. It is given once for each project. */
export async function sessionsQuestion(caller: Caller, { place }: Journal): Promise<string | undefined> {
  await occupy(caller, place)
  if (place.personal || caller.readOnly || choiceIn(caller, place, caller.cwd) !== 'ask') return undefined
  const asked = join(caller.home, 'asked-about-sessions', hash('sha1', place.root).slice(0, 16))
  if (kindAt(asked)) return undefined
  await replaceFile(asked, place.root)
  return ownFrame(
    "After the task, ask once if this project's past sessions may be searched too. A yes is saved by annals_init({enabled: true}); a no needs no call.",
  )
}

/** Leaves a session out of search for good, and deletes its passages. A fork keeps no copy of the turns that it inherited. */
export async function leaveOutSession(caller: Caller, session: string): Promise<void> {
  await markForgotten(caller.home, session)
  await sweepStores(caller)
}

/** A session that a decision keeps out of search. Its title is not kept. */
export interface LeftOutSession {
  /** The agent's own id for it. */
  session: string
  agent: string
  /** When it began, in milliseconds since 1970, or 0. */
  start: number
  reason: Exclusion
  /** For a wish, the masked sentences that made it. */
  sentences: string[]
}

/** The project's sessions that are left out, the latest first. */
export async function leftOutSessions(caller: Caller): Promise<LeftOutSession[]> {
  const { store } = await sessionsInReach(caller, openJournal(caller), true)
  return store
    .records()
    .filter(({ state }) => state === 'left-out')
    .flatMap(({ id, agent, start }) => {
      const [reason, quiet] = [exclusionOf(caller.home, id), readQuiet(caller.home, id)]
      return reason
        ? [{ session: id, agent, start, reason, sentences: quiet?.kind === 'wish' ? quiet.sentences : [] }]
        : []
    })
    .toSorted((a, b) => b.start - a.start)
}

/** Lets a left-out session be searched again, which also ends its quiet. Its agent's reader then reads it anew. */
export const takeBackSession = (caller: Caller, session: string): Promise<void> => endExclusions(caller.home, session)
