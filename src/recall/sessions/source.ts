// Past sessions as a source of excerpts.
import type { Caller } from '../../journal/caller.ts'
import type { Coverage } from '../../journal/types.ts'
import { words } from '../../shared/words.ts'
import type { ExcerptSource } from '../excerpt-source.ts'
import { sessionsInReach, type SessionsInReach } from './reach.ts'
import { listSessions, readAround } from './read.ts'
import { searchSessions } from './search.ts'

const ID = /^session-([\da-f]{10})#(\d{1,7})$/

/** How many of the sessions in reach can be searched, and which are skipped. */
export function coverageOfSessions(caller: Caller, { choice, store, records }: SessionsInReach): Coverage {
  if (caller.store.isUnread) {
    const { path } = caller.store
    const why = words(`Past sessions are not searched until ${path} is mended.`, `修正 ${path} 之前，不搜索过往会话。`)
    return { kind: 'session', state: 'off', searchable: 0, unread: 0, skipped: [why[caller.language]] }
  }
  if (choice !== 'on')
    return { kind: 'session', state: choice === 'ask' ? 'unset' : 'off', searchable: 0, unread: 0, skipped: [] }
  const skipped = store
    .records()
    .filter(({ state }) => state === 'damaged')
    .map(
      ({ agent, id, cause }) =>
        words(`The ${agent} session ${id} is skipped: ${cause}`, `已跳过 ${agent} 会话 ${id}：${cause}`)[
          caller.language
        ],
    )
  const searchable = records.filter(({ id, start }) => id !== caller.session || !caller.seesTurn?.(id, start)).length
  return { kind: 'session', state: 'on', searchable, unread: store.unread(), skipped }
}

/** Past sessions, as a source of excerpts. */
export const SESSIONS: ExcerptSource = {
  kind: 'session',

  async open(caller, journal, hurried) {
    const reach = await sessionsInReach(caller, journal, hurried)
    const { store, records } = reach
    return {
      coverage: () => coverageOfSessions(caller, reach),
      search: async request => (records.length > 0 ? searchSessions(caller, store, records, request) : []),
    }
  },

  list: async (caller, journal, range) => listSessions(caller, await sessionsInReach(caller, journal, false), range),

  isId: text => ID.test(text),

  async read(caller, journal, id) {
    const [, key = '', number] = ID.exec(id) ?? []
    return readAround(caller, await sessionsInReach(caller, journal, false), key, Number(number))
  },
}
