import { join } from 'node:path'
import { runGit } from '../../git/repository.ts'
import { kindAt } from '../../shared/files.ts'
import { checkoutOf, isHome } from './project.ts'

/** The root commit of the project around `dir`, which all its clones share. Empty where that cannot be known. */
export async function projectIdsOf(dir: string): Promise<string[]> {
  const checkout = checkoutOf(dir)
  // A shallow clone's oldest commit is not the project's first.
  if (!checkout || isHome(checkout.root) || kindAt(join(checkout.commonDir, 'shallow'))) return []
  const args = [`--git-dir=${checkout.gitDir}`, 'rev-list', '--max-parents=0', '--first-parent', 'HEAD', '--']
  return (await runGit(args).catch(() => '')).toString().match(/^[\da-f]{40,64}$/gm) ?? []
}
