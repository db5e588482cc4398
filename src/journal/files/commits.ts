// The journal's commits. Call these under the journal's lock.
import { readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { createRepository } from '../../git/create.ts'
import { withGitLocks } from '../../git/locks.ts'
import { GitMissing, hasRepository, Repository } from '../../git/repository.ts'
import { kindAt, readTextIfPresent, replaceFile } from '../../shared/files.ts'
import { explain, UserError, words, type Words } from '../../shared/words.ts'
import { isEditorPath } from '../format/names.ts'
import type { Journal } from '../journal.ts'
import {
  excludeByProducts,
  excludeFromPackages,
  excludeFromProject,
  isExcluded,
  isTrackedByProject,
} from '../location/exclusions.ts'
import type { Place } from '../location/locate.ts'
import { isEditorFile, isJournalFile } from './own-files.ts'

const FAILURE_FILE = 'commit-failure'
/** Loose objects spread over up to 256 folders; this many is about twenty commits, and triggers a repack. */
const LOOSE_FOLDERS = 52

/** Opens the journal's repository, creating it and its exclusions if needed. Returns nothing if git is off or the project tracks the journal. */
export async function prepareRepository(place: Place, useGit: boolean): Promise<Repository | undefined> {
  const exists = hasRepository(place.dir)
  const tracked = !(exists && isExcluded(place)) && (await isTrackedByProject(place))
  if (!tracked) await excludeFromPackages(place)
  if (!useGit || (tracked && !exists)) return undefined
  if (!tracked) await excludeFromProject(place)
  await createRepository(place.dir)
  const repository = await Repository.open(place.dir)
  await excludeByProducts(repository.gitDir)
  return repository
}

/** Throws during the user's merge or rebase, which a commit by Daybook would conclude. */
export function requireNoMerge({ gitDir }: Repository): void {
  const signs = ['MERGE_HEAD', 'rebase-merge', 'rebase-apply', 'CHERRY_PICK_HEAD', 'REVERT_HEAD']
  if (signs.some(name => kindAt(join(gitDir, name))))
    throw new UserError(
      'A merge or rebase is unfinished in the journal. Finish or abort it.',
      '日志仓库有未完成的合并或变基，请先完成或中止。',
    )
}

/** The paths that differ from the last commit: tracked ones, and new files of the journal. Needs no lock. */
export async function uncommittedPaths(repository: Repository): Promise<string[]> {
  const listed = await repository.bytes([
    '--no-optional-locks',
    // What the user ignores in all projects, such as `*.md`, is not meant for the journal.
    '-c',
    'core.excludesFile=/dev/null',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
    // Git would run inside a nested repository, under that one's settings.
    '--ignore-submodules=all',
  ])
  const items = listed.toString().split('\0').filter(Boolean)
  return items.filter(item => item[0] !== '?' || isJournalFile(item.slice(3))).map(item => item.slice(3))
}

/** Editors' files that are tracked, such as `.obsidian/` and `.trash/`. */
async function trackedEditorFiles(repository: Repository): Promise<string[]> {
  const listed = await repository.run(['ls-files', '-z', '--', '.*', '*/.*', '*~', '*.bak', '*logseq/*'])
  return listed.split('\0').filter(isEditorFile)
}

interface CommitOptions {
  /** The only files to look at. */
  paths?: string[]
  /** In place of git's `user.name`. Beside the user's address, it tells their other machines that this name is theirs. */
  author?: string
}

/** Commits the journal's changed files, hand edits included. */
export async function commitAll(
  repository: Repository,
  message: string,
  { paths, author }: CommitOptions = {},
): Promise<void> {
  requireNoMerge(repository)
  const changed = paths ?? (await uncommittedPaths(repository))
  const dropped = paths && !paths.some(isEditorPath) ? [] : await trackedEditorFiles(repository)
  const stage = (flags: string[], files: string[]): unknown =>
    files.length > 0 && repository.run(['update-index', ...flags, '-z', '--stdin'], { input: files.join('\0') })
  if (changed.length + dropped.length === 0) return
  await stage(
    ['--add', '--remove', '--replace'],
    changed.filter(path => !dropped.includes(path)),
  )
  await stage(['--force-remove'], dropped)
  // `git commit` would check every file once more.
  const [tree, head] = await Promise.all([
    repository.run(['write-tree']),
    repository.run(['rev-parse', 'HEAD', 'HEAD^{tree}', '--']).catch(() => ''),
  ])
  const [parent, parentTree] = head.split('\n')
  if (tree === parentTree) return
  const commit = await repository.run(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], {
    input: `${message}\n`,
    env: author ? { GIT_AUTHOR_NAME: author } : {},
  })
  await repository.run(['update-ref', '-m', 'commit', 'HEAD', commit, parent!])
  // Every commit holds a new list of all day files, which only a pack stores as a difference.
  if (readdirSync(join(repository.gitDir, 'objects')).length > LOOSE_FOLDERS) {
    await repository.run(['repack', '-d', '-q', '-n', '--geometric=2']).catch(() => {})
  }
}

/** Runs a step of committing. A failure is not thrown but saved for `commitFailure`, so that it never fails a write. */
export async function tryCommitting<T>(journal: Journal, step: () => Promise<T>): Promise<T | undefined> {
  try {
    return await step()
  } catch (error) {
    const { en, zh } = explain(error)
    const failure =
      error instanceof GitMissing
        ? error.words
        : words(`Entries are saved, but the last commit failed: ${en}`, `条目已保存，但上次提交失败：${zh}`)
    const path = join(journal.cache.dir, FAILURE_FILE)
    await replaceFile(path, `${failure.en}\0${failure.zh}`, { flush: false }).catch(() => {})
    return undefined
  }
}

/** Commits, and clears the failure of an earlier commit. */
export async function commitChange(
  journal: Journal,
  repository: Repository,
  message: string,
  options?: CommitOptions,
): Promise<void> {
  await withGitLocks(repository, () => commitAll(repository, message, options))
  await rm(join(journal.cache.dir, FAILURE_FILE), { force: true }).catch(() => {})
}

/** Why the last commit failed, if it did. */
export function commitFailure({ cache }: Journal): Words | undefined {
  const [en, zh] = readTextIfPresent(join(cache.dir, FAILURE_FILE))?.split('\0') ?? []
  return en && zh ? words(en, zh) : undefined
}
