// The fixture is a journal that 0.1.0 wrote: `pushed` is what its remote had, and `main` has one more entry.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { git, PACKAGE, put } from '../support.ts'
import { bare, machine, objectsOf, sync } from './sync-support.ts'

const HISTORY = readFileSync(join(PACKAGE, 'test', 'fixtures', 'sync-0.1.0.fast-export'))
const PANES = 'daybook/.obsidian/workspace.json'
const entries = async journal => (await journal.all()).map(hit => `${hit.id} ${hit.title}`)
const [ONE, TWO, UNPUSHED] = ['1 One', '2 Two', '3 Unpushed'].map(rest => `2027-01-04#${rest}`)

function oldCloneAndRemote() {
  const [remote, clone] = [bare(), machine()]
  mkdirSync(clone.dir)
  git(clone.dir, 'init', '-b', 'main')
  execFileSync('git', ['fast-import', '--quiet'], { cwd: clone.dir, input: HISTORY })
  git(clone.dir, 'reset', '--hard')
  git(clone.dir, 'remote', 'add', 'origin', remote)
  git(clone.dir, 'push', 'origin', 'pushed:main')
  git(clone.dir, 'branch', '-D', 'pushed')
  return { remote, clone }
}

test("a clone syncs on, keeps its editor's files and pushes none of them", async () => {
  const { remote, clone } = oldCloneAndRemote()
  expect((await sync(clone)).sent).toBe(1)
  expect([clone.read(PANES), clone.read('daybook/.trash/note.md')]).toEqual(['{"pane":"local"}\n', 'Thrown away\n'])
  expect(git(remote, 'ls-tree', '-r', '--name-only', 'main')).not.toMatch(/obsidian|trash/)
  expect(objectsOf(remote)).not.toMatch(/Thrown away|"local"/)
})

test("a new machine gets the entries and attachments, and its own editor's files stay", async () => {
  const { remote, clone } = oldCloneAndRemote()
  const fresh = machine({ [PANES]: 'mine' })
  expect((await sync(fresh, remote)).received).toBe(2)
  expect([fresh.read(PANES), existsSync(join(fresh.dir, 'attachments/a.png'))]).toEqual(['mine', true])
  put(clone.root, { [PANES]: 'moved' })
  for (const journal of [clone, fresh]) await sync(journal)
  expect(await entries(fresh)).toEqual([ONE, TWO, UNPUSHED])
  expect([fresh.read(PANES), clone.read(PANES)]).toEqual(['mine', 'moved'])
})

test('a journal begun apart merges with it once the user agrees, since it names no project', async () => {
  const { remote, clone } = oldCloneAndRemote()
  const apart = machine()
  await apart.write('Apart')
  await expect(sync(apart, remote)).rejects.toThrow('may be of another project')
  for (const journal of [apart, clone, apart]) await sync(journal, remote, { merge: true })
  expect(await entries(clone)).toEqual(['2026-11-02#1 Apart', ONE, TWO, UNPUSHED])
  expect(await entries(apart)).toEqual(await entries(clone))
})
