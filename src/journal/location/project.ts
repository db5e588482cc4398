// What Daybook needs to know of the project's own git repository, read from its files.
import { existsSync, lstatSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { realFolder } from '../../settings/store.ts'
import { readTextIfPresent } from '../../shared/files.ts'

/** A git working tree and its repository. */
export interface Checkout {
  root: string
  gitDir: string
  /** Holds what the worktrees of one repository share. */
  commonDir: string
  /** What outlives this worktree, if it is a linked one: the main checkout, or a bare repository's own folder. */
  main?: string
  bare?: boolean
}

/** `dir`, then each folder above it. */
export function* ancestors(dir: string): Generator<string> {
  for (let at = dir, below; at !== below; below = at, at = dirname(at)) yield at
}

/** Whether the real path `path` is `root` or lies under it. */
export const isUnder = (root: string, path: string): boolean => (path + sep).startsWith(root + sep)

/** The trimmed text of a regular file. Reading a pipe or a device would never end. */
function pointer(file: string): string | undefined {
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readTextIfPresent(file)?.trim() : undefined
}

/** Whether `root` has only the `.git/info/exclude` that a later `git init` will keep. */
const awaitsRepository = (root: string): boolean =>
  existsSync(join(root, '.git', 'info')) && !existsSync(join(root, '.git', 'HEAD'))

const isBare = (gitDir: string): boolean => /^\s*bare\s*=\s*true\s*$/m.test(pointer(join(gitDir, 'config')) ?? '')

function checkoutAt(root: string): Checkout | undefined {
  const dotGit = join(root, '.git')
  // A folder with nothing but our exclusions in it is no repository yet.
  if (!existsSync(dotGit) || awaitsRepository(root)) return undefined
  const link = pointer(dotGit)?.replace(/^gitdir:\s*/, '')
  const gitDir = link ? realFolder(resolve(root, link)) : dotGit
  const [common, back] = link ? [pointer(join(gitDir, 'commondir')), pointer(join(gitDir, 'gitdir'))] : []
  // Any folder can claim to be a worktree. Only the repository's own record of it counts.
  if (!common || !back || realFolder(resolve(gitDir, back)) !== dotGit) {
    // The folder around a bare clone and its worktrees often points at the clone.
    const holdsClone = !!link && dirname(gitDir) === root && isBare(gitDir)
    return { root, gitDir, commonDir: gitDir, ...(holdsClone && { main: gitDir, bare: true }) }
  }
  const commonDir = realFolder(resolve(gitDir, common))
  if (dirname(dirname(gitDir)) !== commonDir) return { root, gitDir, commonDir: gitDir }
  if (basename(commonDir) === '.git') return { root, gitDir, commonDir, main: dirname(commonDir) }
  return { root, gitDir, commonDir, ...(isBare(commonDir) && { main: commonDir, bare: true }) }
}

/** The git checkout that `dir` lies in. */
export function checkoutOf(dir: string): Checkout | undefined {
  for (const root of ancestors(dir)) {
    const checkout = checkoutAt(root)
    if (checkout) return checkout
  }
  return undefined
}

/** Whether `dir` is the user's home folder. */
export const isHome = (dir: string): boolean => dir === realFolder(homedir())

/** The branch checked out around `dir`, unless it is the default one. */
export function featureBranch(dir: string): string | undefined {
  const checkout = checkoutOf(dir)
  const branch = checkout && /^ref: refs\/heads\/(.+)$/.exec(pointer(join(checkout.gitDir, 'HEAD')) ?? '')?.[1]
  // `.invalid` stands in HEAD when the references are kept in a reftable.
  if (!checkout || !branch || branch === '.invalid') return undefined
  const remote = pointer(join(checkout.commonDir, 'refs', 'remotes', 'origin', 'HEAD'))?.replace(
    'ref: refs/remotes/origin/',
    '',
  )
  return (remote ? [remote] : ['main', 'master']).includes(branch) ? undefined : branch
}

/** Where `dir` lies in its checkout, with `/`. */
export const subfolderOf = (dir: string): string => relative(checkoutOf(dir)?.root ?? dir, dir).replaceAll(sep, '/')

/** The project's `HEAD`, if the journal has no repository of its own and so may change with the project's branch. */
export function trackingBranch({ root, dir }: { root: string; dir: string }): string | undefined {
  const checkout = existsSync(join(dir, '.git')) ? undefined : checkoutOf(root)
  return checkout && pointer(join(checkout.gitDir, 'HEAD'))
}
