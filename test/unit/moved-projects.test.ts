import { mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { backupsFinished } from '../../src/journal/backup/back-up.ts'
import { addDocuments, documentsStatus } from '../../src/recall/documents/manage.ts'
import { start } from '../../src/recall/operations.ts'
import { chooseSessions } from '../../src/recall/sessions/consent.ts'
import { leftOffLines } from '../../src/recall/sessions/left-off.ts'
import { storeAt } from '../../src/recall/sessions/store.ts'
import { openJournal } from '../../src/journal/open.ts'
import { removeFolder } from '../rig/remove.ts'
import { ENABLED, folder, project, workspace } from '../support.ts'

const ON = { 'journal.sessions': 'on' }
const at = (root, { home }, files = {}) => workspace(files, ON, root, home)
const hand = (w, id, time) =>
  storeAt(w.caller(), w.root).put(w.caller(), {
    agent: 'dsh',
    id,
    folder: w.root,
    cursor: '1',
    turns: [{ who: 'user', time, text: 'Acme pays for the merger.' }],
    files: ['a.ts'],
  })
const found = async w => (await w.query('Acme')).excerpts.map(({ session, kind }) => session ?? kind)

async function move(w, to) {
  await backupsFinished()
  renameSync(w.root, to)
  return at(to, w)
}

async function started(root = folder()) {
  const w = workspace({}, ON, root)
  await start(w.caller(), true)
  await addDocuments(w.caller(), folder({ 'v.md': 'Client Acme' }))
  await hand(w, 'old', w.now - 1000)
  expect((await found(w)).toSorted()).toEqual(['document', 'old'])
  return w
}

test.each(['before', 'after'])(
  'a new project gets nothing of one that left its path and is used %s it',
  async order => {
    const old = await started()
    const moved = await move(old, join(folder(), 'far'))
    if (order === 'before') await found(moved)
    mkdirSync(old.root)
    const next = at(old.root, old)
    await start(next.caller(), true)
    expect(await leftOffLines(next.caller(), openJournal(next.caller()))).toEqual([])
    removeFolder(join(old.store.home, 'cache'))
    expect([await hand(next, 'old', old.now - 1000), await hand(next, 'new', old.now + 1)]).toEqual([
      'left-out',
      'kept',
    ])
    expect(await found(next)).toEqual(['new'])
    expect(await found(moved)).toEqual(['document'])
    expect((await chooseSessions(moved.caller())).skipped).toEqual([expect.stringContaining(old.root)])
  },
)

test('projects are told apart before either has written an entry', async () => {
  const old = workspace(ENABLED, ON, project({ a: '' }))
  await hand(old, 'old', old.now - 1000)
  await move(old, `${old.root}-2`)
  renameSync(project({ b: '' }), old.root)
  expect(await found(at(old.root, old, ENABLED))).toEqual([])
})

test('a project that is moved, and moved back, keeps its off and its documents', async () => {
  const w = await started()
  await chooseSessions(w.caller(), 'off')
  const moved = await move(w, `${w.root}-2`)
  expect(await hand(moved, 'new', w.now)).toBe('refused')
  expect((await documentsStatus(moved.caller())).searchable).toBe(1)
  expect((await chooseSessions(moved.caller())).state).toBe('off')
  expect((await chooseSessions(moved.caller(), 'on')).state).toBe('on')
  expect(await found(await move(moved, w.root))).toEqual(['document'])
})

test('a journal that is begun anew in the same project keeps its sessions and documents', async () => {
  const w = await started(project())
  await backupsFinished()
  removeFolder(w.dir)
  await start(w.caller(), true, { empty: true })
  expect((await found(w)).toSorted()).toEqual(['document', 'old'])
})
