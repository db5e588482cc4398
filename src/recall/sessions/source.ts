// Past sessions as a source of excerpts.
import { words } from '../../shared/words.ts'
import type { ExcerptSource } from '../excerpt-source.ts'
import { sessionsInReach } from './reach.ts'
import { listSessions, readAround } from './read.ts'
import { searchSessions } from './search.ts'

const ID = /^session-([\da-f]{10})#(\d{1,7})$/

/** Past sessions, as a source of excerpts. */
export const SESSIONS: ExcerptSource = {
  kind: 'session',

  async coverage(caller, journal) {
    const { choice, store, records } = await sessionsInReach(caller, journal, true)
    if (caller.store.isUnread) {
      const { path } = caller.store
      const why = words(
        `Past sessions are not searched until ${path} is mended.`,
        `修正 ${path} 之前，不搜索过往会话。`,
      )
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
  },

  async search(caller, journal, request) {
    const { store, records } = await sessionsInReach(caller, journal, !!request.skipCommon)
    return records.length > 0 ? searchSessions(caller, store, records, request) : []
  },

  list: async (caller, journal, range) => listSessions(caller, await sessionsInReach(caller, journal, false), range),

  isId: text => ID.test(text),

  async read(caller, journal, id) {
    const [, key = '', number] = ID.exec(id) ?? []
    return readAround(caller, await sessionsInReach(caller, journal, false), key, Number(number))
  },
}
