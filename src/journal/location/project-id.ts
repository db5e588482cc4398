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

/** Those of `commits` that the project around `dir` has. Unlike finding its root commit, this is quick in any project. */
export async function commitsInProject(dir: string, commits: string[]): Promise<string[]> {
  const [checkout, names] = [checkoutOf(dir), commits.filter(commit => /^[\da-f]{40,64}$/.test(commit))]
  if (!checkout || names.length === 0) return []
  const args = [`--git-dir=${checkout.gitDir}`, 'cat-file', '--batch-check']
  const listed = await runGit(args, { input: names.map(name => `${name}\n`).join('') }).catch(() => '')
  return listed.toString().match(/^[\da-f]+(?= commit )/gm) ?? []
}
