import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openJournal } from '../../src/journal/open.ts'
import { forget, start } from '../../src/recall/operations.ts'
import { sessionsQuestion } from '../../src/recall/sessions/consent.ts'
import { readersOf } from '../../src/recall/sessions/readers.ts'
import { storeAt, sweepStores } from '../../src/recall/sessions/store.ts'
import { ENABLED, put, workspace } from '../support.ts'

const hand = (w, id, text) =>
  storeAt(w.caller(), w.root).put(w.caller(), {
    agent: 'dsh',
    id,
    folder: w.root,
    cursor: '1',
    turns: [{ who: 'user', time: w.now, text }],
  })
const found = async (w, query) => (await w.query(query)).excerpts.map(({ session }) => session)

test('while the settings cannot be read, no session is returned, deleted or asked about', async () => {
  const w = workspace()
  await start(w.caller(), true)
  await hand(w, 'a', 'The ibis ships on Friday.')
  const good = readFileSync(w.store.path, 'utf8')
  writeFileSync(w.store.path, good.trim().slice(0, -1))
  const later = workspace({}, {}, w.root, w.home)
  await sweepStores(later.caller())
  expect(await found(later, 'ibis')).toEqual([])
  expect(await sessionsQuestion(later.caller(), openJournal(later.caller()))).toBeUndefined()
  expect(later.cli(['sessions']).stdout).toMatch(/^Past sessions are not searched until .*settings\.json/)
  writeFileSync(w.store.path, good)
  expect(await found(later, 'ibis')).toEqual(['a'])
})

test('forgetting names the other sessions that repeat the entry', async () => {
  const w = workspace(ENABLED, { 'journal.sessions': 'on' })
  const { entry } = await w.write('Marta earns 91000')
  await hand(w, 'quoter', 'The journal says marta earns\n91000.')
  await hand(w, 'other', 'The ibis ships on Friday.')
  const [excerpt] = (await w.query('Marta')).excerpts
  const { unreached } = await forget(w.caller(), entry.id)
  expect(unreached.match(/session-\w+#\d+/g)).toEqual([excerpt!.id])
})

test('a query gives no session if the journal is declined while it waits for sessions to be read', async () => {
  const w = workspace(ENABLED, { 'journal.sessions': 'on' })
  await hand(w, 'a', 'The ibis ships on Friday.')
  expect(await found(w, 'ibis')).toEqual(['a'])
  const declined = { '.dsh/log-system.json': '{"version":1,"state":"declined"}' }
  readersOf(w.caller().caches).add(async () => void put(w.root, declined))
  expect(await found(w, 'ibis')).toEqual([])
})
