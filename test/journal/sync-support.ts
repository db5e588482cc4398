import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { syncJournal } from '../../src/journal/sync.ts'
import { DAY, ENABLED, folder, git, put, workspace } from '../support.ts'

export const FILE = `daybook/${DAY}.md`
export const sync = (journal, remote?, options?) => syncJournal(journal.caller(), remote, options)
export const titles = async journal => (await journal.all()).map(hit => `${hit.id.replace(DAY, '')} ${hit.title}`)
export const edit = (journal, from, to) => put(journal.root, { [FILE]: journal.read(FILE).replace(from, to) })
export const objectsOf = remote => git(remote, 'cat-file', '--batch-all-objects', '--batch')
export const script = (dir, name, text) => chmodSync(join(put(dir, { [name]: `#!/bin/sh\n${text}\n` }), name), 0o755)

export function bare(...options) {
  const remote = folder()
  git(remote, 'init', '--bare', ...options)
  return remote
}

/** A repository with one commit, which no other has. */
export function repository(files: object = { 'app.js': '' }) {
  const dir = folder(files)
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', `Begin ${dir}`],
  ])
    git(dir, ...args)
  return dir
}

let shared

/** A workspace in a clone of `project`; by default, of the one that all machines share. */
export function machine(files: object = ENABLED, project = (shared ??= repository())) {
  const root = folder()
  git(root, 'clone', project, '.')
  return workspace(files, {}, root)
}

/** Two machines that share two entries. */
export async function pair() {
  const [remote, a, b] = [bare(), machine(), machine({})]
  await a.write('One', 'First body.')
  await a.write('Two', 'Second body.')
  await sync(a, remote)
  await sync(b, remote)
  return { remote, a, b }
}
