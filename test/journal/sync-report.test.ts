import { expect, test } from 'vitest'
import { forgetEntry } from '../../src/journal/forget.ts'
import { keepEntry } from '../../src/journal/keep.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { showSync } from '../../src/journal/sync/report.ts'
import { DAY, day, entry, git, put } from '../support.ts'
import { edit, pair, sync } from './sync-support.ts'

const unsynced = async journal => (await journalStatus(journal.caller())).unsynced

test('a new machine is set up from the remote, and the status counts what is not synced', async () => {
  const { remote, b } = await pair()
  expect(await journalStatus(b.caller())).toMatchObject({ entries: 2, unsynced: 0, remote })
  await b.write('Three')
  put(b.root, day('2026-01-01', entry(1, 'By hand')))
  expect((await journalStatus(b.caller())).unsynced).toBe(2)
  expect(await sync(b)).toMatchObject({ received: 0, sent: 2 })
  expect([(await journalStatus(b.caller())).unsynced, git(b.dir, 'status', '--porcelain')]).toEqual([0, ''])
})

test('the status and the report count edits, keeps and removals each way', async () => {
  const { a, b } = await pair()
  await a.write('Three')
  for (const journal of [a, b]) await sync(journal)
  await keepEntry(a.caller(), `${DAY}#1`, true)
  expect(await unsynced(a)).toBe(1)
  await forgetEntry(a.caller(), `${DAY}#3`)
  expect(await unsynced(a)).toBe(2)
  edit(a, 'Second', 'Edited')
  expect(await unsynced(a)).toBe(3)
  const [all, none] = [
    { edited: 1, kept: 1, removed: 1 },
    { edited: 0, kept: 0, removed: 0 },
  ]
  expect(await sync(a)).toMatchObject({ sent: 0, received: 0, outgoing: all, incoming: none })
  await b.write('Four')
  const result = await sync(b)
  expect(result).toMatchObject({ sent: 1, received: 0, outgoing: none, incoming: all })
  expect(showSync(result).en).toContain('Also received: 1 edit, 1 kept or let go, 1 removal.')
  expect([await unsynced(a), await unsynced(b)]).toEqual([0, 0])
})

test('a change to no entry is unsynced too, and a file that sync leaves alone is not', async () => {
  const { a } = await pair()
  put(a.dir, { '.obsidian/app.json': '{}', [`.trash/${DAY}.md`]: 'Gone' })
  expect(await unsynced(a)).toBe(0)
  git(a.dir, 'commit', '--allow-empty', '-m', 'By hand')
  expect(await unsynced(a)).toBe(1)
  await sync(a)
  edit(a, /$/, '\n\n')
  expect(await unsynced(a)).toBe(1)
})

test('two corrections of one entry are a dispute on both machines, until the next correction', async () => {
  const { a, b } = await pair()
  await a.write('Mine', 'x', { replaces: `${DAY}#1` })
  b.now += 60_000
  await b.write('Yours', 'x', { replaces: `${DAY}#1` })
  expect((await sync(a)).disputes).toEqual([])
  for (const journal of [b, a]) expect(showSync(await sync(journal)).en).toContain(`In dispute: ${DAY}#3 and ${DAY}#4`)
  a.now += 120_000
  await a.write('Agreed', 'x', { replaces: `${DAY}#3` })
  for (const journal of [a, b]) expect((await sync(journal)).disputes).toEqual([])
})

test('a vanished entry stops the sync, and is not removed elsewhere', async () => {
  const { remote, a } = await pair()
  const pushed = git(remote, 'rev-parse', 'main')
  edit(a, /\n2\. [^]*/, '')
  await expect(sync(a)).rejects.toThrow(`${DAY}#2`)
  expect([git(remote, 'rev-parse', 'main'), await unsynced(a)]).toEqual([pushed, 1])
})
