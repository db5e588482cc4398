import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { backupsFinished } from '../../src/journal/backup/back-up.ts'
import { backupSummaries, discardBackup } from '../../src/journal/backup/manage.ts'
import { initJournal } from '../../src/journal/init.ts'
import { writeEntry } from '../../src/journal/write.ts'
import { restore } from '../../src/journal/restore.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { removeFolder } from '../rig/remove.ts'
import { DAY, folder, git, project, put, workspace } from '../support.ts'

const titles = async journal => (await journal.all()).map(hit => hit.title)
const beside = (journal, root) => workspace({}, {}, root, journal.home)

async function started(root = project(), settings = {}) {
  const journal = workspace({}, settings, root)
  await initJournal(journal.caller(), true)
  await journal.write('Use Postgres')
  await journal.write('Port 3000')
  await backupsFinished()
  return journal
}

function cloneOf(journal, ...flags) {
  const clone = join(folder(), 'clone')
  git(journal.root, 'clone', ...flags, journal.root, clone)
  return clone
}

test.each([
  ['rm -rf', journal => (removeFolder(journal.dir), journal.root)],
  ['git clean -xffd', journal => (git(journal.root, 'clean', '-xffd'), journal.root)],
  ['a fresh clone', journal => [cloneOf(journal), removeFolder(journal.root)][0]],
])('after %s the backup is offered, and one restore brings back entries and commits', async (_, accident) => {
  const before = await started(project(), { 'journal.folder': 'notes' })
  git(join(before.root, 'notes'), 'remote', 'add', 'origin', 'host:journal.git')
  await before.write('Third')
  await backupsFinished()
  const journal = beside(before, accident({ ...before, dir: join(before.root, 'notes') }))
  expect((await journalStatus(journal.caller())).problems).toEqual([expect.stringContaining('backup has 3 entries')])
  await expect(journal.write('Early')).rejects.toThrow('daybook restore')
  await expect(initJournal(journal.caller(), true)).rejects.toThrow('daybook restore')

  expect(await restore(journal.caller())).toMatchObject({ entries: 3, dir: join(journal.root, 'notes') })
  expect((await journal.write('Fourth')).entry.id).toBe(`${DAY}#4`)
  await backupsFinished()
  expect(await journalStatus(journal.caller())).toMatchObject({ problems: [], remote: 'host:journal.git' })
  expect(git(join(journal.root, 'notes'), 'log', '--format=%s')).toContain('#1 Use Postgres')
  expect([
    git(journal.root, 'status', '--porcelain'),
    git(join(journal.root, 'notes'), 'status', '--porcelain'),
  ]).toEqual(['', ''])
  expect(backupSummaries(journal.store.home)).toMatchObject([{ root: journal.root, entries: 4, journalGone: false }])
})

test('what was written into the emptied folder stays beside what is restored', async () => {
  const journal = await started()
  removeFolder(journal.dir)
  put(journal.dir, { [`${DAY}.md`]: 'Summary of today.\n' })
  await restore(journal.caller())
  expect(await titles(journal)).toEqual(['Summary of today.', 'Use Postgres', 'Port 3000'])
})

test('a journal started empty on purpose leaves the old backup, which can be restored or discarded', async () => {
  const journal = await started()
  removeFolder(journal.dir)
  await initJournal(journal.caller(), true, { empty: true })
  journal.now += 60_000
  await journal.write('Anew')
  await backupsFinished()
  const { name } = backupSummaries(journal.store.home).find(backup => backup.journalGone)
  expect((await journalStatus(journal.caller())).problems).toEqual([])
  await restore(journal.caller(), { from: name })
  expect(await titles(journal)).toEqual(['Anew', 'Use Postgres', 'Port 3000'])
  expect((await journal.all()).map(hit => hit.number)).toEqual([3, 1, 2])
  await backupsFinished()
  await discardBackup(journal.store.home, name)
  await expect(discardBackup(journal.store.home, '..')).rejects.toThrow('no backup')
})

test("a second clone may start its own journal and still take the first one's; another project is offered nothing", async () => {
  const first = await started()
  const second = beside(first, cloneOf(first))
  expect((await initJournal(second.caller(), true)).backup).toMatchObject({ root: first.root, journalGone: false })
  await restore(second.caller())
  expect(await titles(second)).toEqual(['Use Postgres', 'Port 3000'])
  await expect(restore(beside(first, project({ other: 'x' })).caller())).rejects.toThrow('no journal yet')
})

test("another project's backup is not mixed into a journal in use, nor the personal one into any", async () => {
  const first = await started()
  await writeEntry(first.caller({ personal: true }), { title: 'Diary', body: 'Mine.' })
  await backupsFinished()
  const [own, personal] = [false, true].map(
    wanted => backupSummaries(first.store.home).find(backup => backup.personal === wanted)!.name,
  )
  const other = beside(first, project({ other: 'x' }))
  await expect(restore(other.caller(), { from: personal })).rejects.toThrow('personal journal')
  await expect(restore(other.caller({ personal: true }), { from: own })).rejects.toThrow('personal journal')
  await initJournal(other.caller(), true)
  await other.write('Its own')
  await expect(restore(other.caller(), { from: own })).rejects.toThrow('a journal of its own')
  expect(await titles(other)).toEqual(['Its own'])
})

test('the backup follows a moved project', async () => {
  const before = await started()
  renameSync(before.root, `${before.root}-moved`)
  const journal = beside(before, `${before.root}-moved`)
  await journal.write('Third')
  await backupsFinished()
  expect(backupSummaries(journal.store.home)).toMatchObject([{ root: journal.root, entries: 3 }])
})

const nameFolder = (journal, name) =>
  put(journal.root, { '.dsh/log-system.json': JSON.stringify({ state: 'enabled', folder: name }) })

test('the backup follows a renamed folder, without a write', async () => {
  const journal = await started()
  renameSync(journal.dir, join(journal.root, 'notes'))
  nameFolder(journal, 'notes')
  await journalStatus(journal.caller())
  await backupsFinished()
  expect(backupSummaries(journal.store.home)).toMatchObject([{ folder: 'notes', entries: 2, journalGone: false }])
})

test('a folder that is renamed and deleted before its next use is restored under its new name', async () => {
  const journal = await started()
  removeFolder(journal.dir)
  nameFolder(journal, 'notes')
  expect((await journalStatus(journal.caller())).problems).toEqual([expect.stringContaining('backup has 2 entries')])
  expect(await restore(journal.caller())).toMatchObject({ entries: 2, dir: join(journal.root, 'notes') })
})

test('a second folder can be started beside a journal that is still there', async () => {
  const journal = await started()
  nameFolder(journal, 'notes')
  expect((await journal.write('Elsewhere')).entry.file).toBe(`notes/${DAY}.md`)
})

test('a backup that fails fails no write, and shows in the status until one succeeds', async () => {
  const journal = workspace()
  put(journal.store.home, { 'journal-backups': 'not a folder' })
  await journal.write('One')
  await backupsFinished()
  expect((await journalStatus(journal.caller())).problems).toEqual([expect.stringContaining('last backup failed')])
  rmSync(join(journal.store.home, 'journal-backups'))
  await journal.write('Two')
  await backupsFinished()
  expect((await journalStatus(journal.caller())).problems).toEqual([])
})

test.each(['daybook', 'notes'])('an intact journal in %s works after its .dsh/ was cleaned away', async name => {
  const before = await started(project(), { 'journal.folder': name })
  git(before.root, 'clean', '-xfd')
  const journal = beside(before, before.root)
  expect([existsSync(join(journal.root, '.dsh')), (await journal.write('Third')).entry.file]).toEqual([
    false,
    `${name}/${DAY}.md`,
  ])
  expect(await titles(beside(before, join(before.root, name)))).toHaveLength(3)
})

test('the worktrees of a bare clone share one journal, which outlives each', async () => {
  const [source, trees] = [project(), folder()]
  git(trees, 'clone', '--bare', source, '.bare')
  put(trees, { '.git': 'gitdir: ./.bare\n' })
  git(trees, 'worktree', 'add', 'main')
  git(trees, 'worktree', 'add', 'labels')
  const journal = await started(join(trees, 'labels'))
  git(trees, 'worktree', 'remove', 'labels')
  for (const dir of ['main', '.'])
    expect(await titles(beside(journal, join(trees, dir)))).toEqual(['Use Postgres', 'Port 3000'])
})

test('a project that becomes a repository later stays clean', async () => {
  const journal = await started(folder({ 'app.js': '' }))
  git(journal.root, 'init')
  expect(git(journal.root, 'add', '-An')).toBe("add 'app.js'")
})

test("a journal that the project tracks raises no alarm on the project's other branches", async () => {
  const journal = await started(project(), { 'journal.git': false })
  for (const args of [
    ['switch', '-c', 'notes'],
    ['add', 'daybook'],
    ['commit', '-m', 'Notes'],
  ])
    git(journal.root, ...args)
  await journal.write('On the branch')
  await backupsFinished()
  for (const args of [
    ['commit', '-am', 'More'],
    ['switch', 'main'],
  ])
    git(journal.root, ...args)
  expect((await journalStatus(journal.caller())).problems).toEqual([])
})

test.each([
  ['overwritten', journal => put(journal.dir, { [`${DAY}.md`]: 'Summary.\n' })],
  ['cleaned away', journal => git(journal.root, 'clean', '-fd')],
])('a journal without a repository that is %s after a switch of branch comes back', async (_, accident) => {
  const journal = await started(project(), { 'journal.git': false })
  git(journal.root, 'switch', '-c', 'feature')
  accident(journal)
  await restore(journal.caller())
  expect(await titles(journal)).toEqual(expect.arrayContaining(['Use Postgres', 'Port 3000']))
})

test('another project in the place of a deleted one is not offered its journal, and leaves its backup', async () => {
  const old = await started()
  removeFolder(old.root)
  renameSync(project({ other: 'x' }), old.root)
  const journal = beside(old, old.root)
  await initJournal(journal.caller(), true)
  await journal.write('Mine')
  await backupsFinished()
  expect(
    backupSummaries(journal.store.home)
      .map(backup => backup.entries)
      .toSorted(),
  ).toEqual([1, 2])
})

test('a damaged backup is made whole again by the next one', async () => {
  const journal = await started()
  const backup = join(journal.store.home, 'journal-backups', backupSummaries(journal.store.home)[0].name)
  rmSync(join(backup, 'files', `${DAY}.md`))
  put(backup, { 'signatures.json': '[["20' })
  await journalStatus(journal.caller())
  await backupsFinished()
  removeFolder(journal.dir)
  expect((await restore(journal.caller())).entries).toBe(2)
})
