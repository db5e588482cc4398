// What Daybook needs to know of the project's own git repository, read from its files.
import { existsSync, lstatSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { realFolder } from '../../settings/store.ts'
import { readTextIfPresent } from '../../shared/files.ts'

export interface Checkout {
  root: string
  gitDir: string
  /** Holds what the worktrees of one repository share. */
  commonDir: string
  /** The main checkout, if this is a linked worktree. */
  main?: string
}

/** `dir`, then each folder above it. */
export function* ancestors(dir: string): Generator<string> {
  for (let at = dir, below; at !== below; below = at, at = dirname(at)) yield at
}

/** Reading a pipe or a device that has a file's name would never end. */
function pointer(file: string): string | undefined {
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readTextIfPresent(file)?.trim() : undefined
}

function checkoutAt(root: string): Checkout | undefined {
  const dotGit = join(root, '.git')
  if (!existsSync(dotGit)) return undefined
  const link = pointer(dotGit)?.replace(/^gitdir:\s*/, '')
  const gitDir = link ? realFolder(resolve(root, link)) : dotGit
  const [common, back] = link ? [pointer(join(gitDir, 'commondir')), pointer(join(gitDir, 'gitdir'))] : []
  // Any folder can claim to be a worktree. Only the repository's own record of it counts.
  if (!common || !back || realFolder(resolve(gitDir, back)) !== dotGit) return { root, gitDir, commonDir: gitDir }
  const commonDir = realFolder(resolve(gitDir, common))
  if (dirname(dirname(gitDir)) !== commonDir) return { root, gitDir, commonDir: gitDir }
  return { root, gitDir, commonDir, main: basename(commonDir) === '.git' ? dirname(commonDir) : undefined }
}

export function checkoutOf(dir: string): Checkout | undefined {
  for (const root of ancestors(dir)) {
    const checkout = checkoutAt(root)
    if (checkout) return checkout
  }
  return undefined
}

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
