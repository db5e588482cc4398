import { join } from 'node:path'
import { kindAt } from '../shared/files.ts'
import { clearLocks } from './locks.ts'
import { runGit } from './repository.ts'

/** Makes `dir` a repository unless it is one. An interrupted `git init` is finished by running it again. */
export async function createRepository(dir: string): Promise<void> {
  const gitDir = join(dir, '.git')
  const kind = kindAt(gitDir)
  if (kind && (kind !== 'folder' || kindAt(join(gitDir, 'objects')))) return
  if (kind) clearLocks(gitDir)
  await runGit(['init', '--quiet', '--template=', '--initial-branch=main', dir])
}
