import { AsyncLocalStorage } from 'node:async_hooks'
import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { afterEach, expect, test, vi } from 'vitest'
import { FolderTracker } from '../../src/shared/folder-tracker.ts'
import { DAY, day, ENABLED, entry, folder, put, workspace } from '../support.ts'
import { openJournal } from '../../src/journal/open.ts'

vi.mock('node:fs', async original => {
  const real = await original<typeof fs>()
  return { ...real, watch: vi.fn(real.watch), lstatSync: vi.fn(real.lstatSync), statfsSync: vi.fn(real.statfsSync) }
})

const linux = process.platform === 'linux'
const trackers: FolderTracker[] = []

afterEach(async () => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
  vi.resetAllMocks()
  await Promise.all(trackers.splice(0).map(tracker => tracker.release()))
})

const sizesOf = contents => Object.fromEntries([...contents.files].map(([name, file]) => [name, file.size]))
const examined = () => vi.mocked(fs.lstatSync).mock.calls.filter(([path]) => String(path).endsWith('.md')).length
const silent = () => ({ on: vi.fn().mockReturnThis(), close: vi.fn() }) as any

/** A tracker that has been used twice, and so watches. */
async function watched() {
  const top = folder({ 'project/notes/a.md': '1', 'project/notes/old/b.md': '1' })
  const dir = join(top, 'project', 'notes')
  const tracker = new FolderTracker(dir)
  trackers.push(tracker)
  await tracker.current()
  await tracker.current()
  vi.mocked(fs.lstatSync).mockClear()
  return { top, dir, tracker, sizes: async () => sizesOf(await tracker.current()) }
}

test('a single use starts no watcher', async () => {
  await new FolderTracker(folder({ 'a.md': '1' })).current()
  expect(fs.watch).not.toHaveBeenCalled()
})

test.runIf(linux)('only files that have changed are examined', async () => {
  const { dir, tracker, sizes } = await watched()
  const before = await tracker.current()
  put(dir, { '.hidden': '1' })
  expect(await tracker.current()).toBe(before)
  expect(examined()).toBe(0)
  put(dir, { 'old/b.md': '22' })
  expect([await sizes(), examined()]).toEqual([{ 'a.md': 1, 'old/b.md': 2 }, 1])
})

test('an edit in the same tick is seen, from any phase of the event loop', async () => {
  const { dir, sizes } = await watched()
  const phases = [
    () => {},
    () => fs.promises.stat(dir),
    () => new Promise(setImmediate),
    () => new Promise(r => setTimeout(r)),
  ]
  for (let size = 2; size < 100; size++) {
    await phases[size % phases.length]!()
    put(dir, { 'a.md': 'x'.repeat(size) })
    expect((await sizes())['a.md']).toBe(size)
  }
})

test("another process's edit is seen", async () => {
  const { dir, sizes } = await watched()
  execFileSync(process.execPath, ['-e', 'fs.appendFileSync("a.md", "2")'], { cwd: dir })
  expect((await sizes())['a.md']).toBe(2)
})

test.runIf(process.platform !== 'win32').each([
  ['the folder is deleted', ({ dir }) => fs.rmSync(dir, { recursive: true })],
  ['the folder is renamed', ({ dir }) => fs.renameSync(dir, `${dir}-2`)],
  ['its parent is renamed', ({ top }) => fs.renameSync(join(top, 'project'), join(top, 'moved'))],
  ['a subfolder is deleted', ({ dir }) => fs.rmSync(join(dir, 'old'), { recursive: true })],
  ['a subfolder is moved out', ({ dir, top }) => fs.renameSync(join(dir, 'old'), join(top, 'old'))],
])('when %s and made again, the new one is followed', async (_, remove) => {
  for (const seenMissing of [false, true]) {
    const place = await watched()
    remove(place)
    if (seenMissing) expect(await place.sizes()).not.toHaveProperty(['old/b.md'])
    for (const text of ['22', '333', '4444']) {
      put(place.dir, { 'old/b.md': text })
      expect((await place.sizes())['old/b.md']).toBe(text.length)
    }
  }
})

test('new subfolders are followed, and a renamed file has only its new name', async () => {
  const { dir, sizes } = await watched()
  for (const text of ['1', '22']) {
    put(dir, { 'new/deep/c.md': text })
    expect((await sizes())['new/deep/c.md']).toBe(text.length)
  }
  fs.renameSync(join(dir, 'a.md'), join(dir, 'A.md'))
  expect(await sizes()).toEqual({ 'A.md': 1, 'old/b.md': 1, 'new/deep/c.md': 2 })
})

test.runIf(linux)("an edit is seen after another folder has overflowed the system's queue", async () => {
  const [busy, quiet] = [await watched(), await watched()]
  const files = ['.x', '.y'].map(name => fs.openSync(join(busy.dir, name), 'w'))
  for (let at = 0; at < 17_000; at++) fs.writeSync(files[at % 2]!, 'x')
  files.forEach(file => fs.closeSync(file))
  put(quiet.dir, { 'a.md': '22' })
  expect((await quiet.sizes())['a.md']).toBe(2)
})

test('an edit through a hard link is seen', async () => {
  const { top, dir, tracker, sizes } = await watched()
  fs.linkSync(join(dir, 'a.md'), join(top, 'link.md'))
  await tracker.scan()
  put(top, { 'link.md': '22' })
  expect((await sizes())['a.md']).toBe(2)
})

test.runIf(linux).each([
  ['a share', () => vi.mocked(fs.statfsSync).mockReturnValue({ type: 0x6969 } as any)],
  [
    'macOS, whose events come late',
    () => vi.stubGlobal('process', Object.create(process, { platform: { value: 'darwin' } })),
  ],
  [
    'a system that is out of watches',
    () =>
      vi.mocked(fs.watch).mockImplementation(() => {
        throw new Error('ENOSPC')
      }),
  ],
])('an edit is seen without its event on %s', async (_, arrange) => {
  vi.mocked(fs.watch).mockImplementation(silent)
  arrange()
  const { dir, sizes } = await watched()
  put(dir, { 'a.md': '22' })
  expect((await sizes())['a.md']).toBe(2)
})

test.runIf(linux).each([
  ['an error', watcher => watcher.on.mock.calls[0][1](new Error('EPERM'))],
  ['an overflow', (_, listener) => listener('change', null)],
])('after %s the folder is scanned', async (_, fail) => {
  const watch = vi.mocked(fs.watch).mockImplementation(silent)
  const { dir, sizes } = await watched()
  put(dir, { 'a.md': '22' })
  fail(watch.mock.results[0]!.value, (watch.mock.calls[0] as any)[2])
  expect((await sizes())['a.md']).toBe(2)
})

test.runIf(linux)('a journal in use is scanned now and then, and an idle one is released', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const watch = vi.mocked(fs.watch).mockImplementation(silent)
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Before')) })
  const { cache } = openJournal(journal.caller())
  const listing = await cache.list()
  expect(await cache.list()).toBe(listing)
  put(journal.root, day(DAY, entry(1, 'Zeppelin')))
  expect(await cache.list()).toBe(listing)
  await vi.advanceTimersToNextTimerAsync()
  expect(await journal.ids('zeppelin')).toEqual([`${DAY}#1`])
  const snapshot = await cache.snapshot()
  await vi.advanceTimersToNextTimerAsync()
  await vi.advanceTimersToNextTimerAsync()
  await vi.waitFor(() => expect(watch.mock.results.every(({ value }) => value.close.mock.calls.length > 0)).toBe(true))
  expect(vi.getTimerCount()).toBe(0)
  expect((await cache.snapshot()).catalog).not.toBe(snapshot.catalog)
})

test("an open journal's watcher and timer keep nothing of the session that first used it", async () => {
  setFlagsFromString('--expose-gc')
  const { cache } = openJournal(workspace({ ...ENABLED, ...day(DAY, entry(1, 'First')) }).caller())
  const sessions = new AsyncLocalStorage()
  const session = await sessions.run({}, async () => {
    await cache.list()
    await cache.list()
    return new WeakRef(sessions.getStore()!)
  })
  await nextTurn()
  runInNewContext('gc')()
  expect(session.deref()).toBeUndefined()
  cache.release()
})
