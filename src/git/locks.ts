// Clears the lock files that git leaves when a writer is killed.
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { kindAt } from '../shared/files.ts'
import type { Repository } from './repository.ts'

/** Present while our git runs. If it outlives the journal's lock, the lock files in `.git` are a dead writer's. */
const BUSY_FILE = 'daybook-busy'

/** Deletes git's lock files. Only for a repository that no live git is using. */
export function clearLocks(gitDir: string): void {
  const refs = ['refs', 'reftable']
    .filter(folder => kindAt(join(gitDir, folder)) === 'folder')
    .flatMap(folder => readdirSync(join(gitDir, folder), { recursive: true }).map(name => join(folder, String(name))))
  for (const name of [...readdirSync(gitDir), ...refs])
    if (name.endsWith('.lock')) rmSync(join(gitDir, name), { force: true })
}

/** Runs `work`, after clearing the locks of a writer that died. Call it under the journal's lock. */
export async function withGitLocks<T>({ gitDir }: Repository, work: () => Promise<T>): Promise<T> {
  const busy = join(gitDir, BUSY_FILE)
  if (kindAt(busy)) clearLocks(gitDir)
  else writeFileSync(busy, '')
  try {
    return await work()
  } finally {
    rmSync(busy, { force: true })
  }
}
