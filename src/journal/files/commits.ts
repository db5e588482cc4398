// The journal's commits. Call these under the journal's lock.
import { readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { kindAt, readTextIfPresent, replaceFile } from '../../shared/files.ts'
import { explain, UserError, words, type Words } from '../../shared/words.ts'
import {
  excludeByProducts,
  excludeFromPackages,
  excludeFromProject,
  isExcluded,
  isTrackedByProject,
} from '../location/exclusions.ts'
import { createRepository } from '../../git/create.ts'
import { withGitLocks } from '../../git/locks.ts'
import { GitMissing, hasRepository, Repository } from '../../git/repository.ts'
import type { Journal } from '../journal.ts'
import type { Place } from '../location/locate.ts'

const FAILURE_FILE = 'commit-failure'
/** Loose objects spread over up to 256 folders; this many means about twenty commits. */
const LOOSE_FOLDERS = 52

/** Creates what is missing. Gives nothing where the journal is to have no history of its own. */
export async function prepareRepository(place: Place, useGit: boolean): Promise<Repository | undefined> {
  const exists = hasRepository(place.dir)
  const tracked = !(exists && isExcluded(place)) && (await isTrackedByProject(place))
  if (!tracked) await excludeFromPackages(place)
  if (!useGit || (tracked && !exists)) return undefined
  if (!tracked) await excludeFromProject(place)
  const gitDir = join(place.dir, '.git')
  await createRepository(place.dir)
  const repository = await Repository.open(place.dir)
  await excludeByProducts(gitDir)
  return repository
}

/** Commits everything that has changed, hand edits too. */
export async function commitAll(repository: Repository, message: string): Promise<void> {
  const unfinished = ['MERGE_HEAD', 'rebase-merge', 'rebase-apply', 'CHERRY_PICK_HEAD'].some(name =>
    kindAt(join(repository.gitDir, name)),
  )
  if (unfinished)
    throw new UserError(
      'A merge or rebase is unfinished in the journal. Finish or abort it.',
      '日志仓库有未完成的合并或变基，请先完成或中止。',
    )
  const listed = (await repository.run(['ls-files', '-z', '-t', '--stage', '--others', '--exclude-standard'])).split(
    '\0',
  )
  // Git would run inside a nested repository, under that one's settings.
  if (listed.some(item => item.startsWith('160000 ', 2))) {
    throw new UserError(
      'The journal tracks a nested repository, so commit it by hand.',
      '日志仓库跟踪了一个嵌套仓库，请手动提交。',
    )
  }
  const added = listed.filter(item => item.startsWith('? ') && !item.endsWith('/')).map(item => item.slice(2))
  if (added.length > 0)
    await repository.run(['update-index', '--add', '--replace', '-z', '--stdin'], { input: added.join('\0') })
  try {
    await repository.run(
      ['commit', '--all', '--quiet', '--no-verbose', '--no-verify', '--cleanup=verbatim', '--file=-'],
      { input: `${message}\n` },
    )
  } catch (error) {
    if (!/^nothing (?:added )?to commit/m.test(explain(error).en)) throw error
  }
  // Every commit holds a new list of all day files, which only a pack stores as a difference.
  if (readdirSync(join(repository.gitDir, 'objects')).length > LOOSE_FOLDERS) {
    await repository.run(['repack', '-d', '-q', '-n', '--geometric=2']).catch(() => {})
  }
}

/** A failure here never fails the write: it is kept for the status, until a commit succeeds. */
export async function recordChange(journal: Journal, useGit: boolean, message: string): Promise<void> {
  const path = join(journal.cache.dir, FAILURE_FILE)
  try {
    const repository = await prepareRepository(journal.place, useGit)
    if (repository) await withGitLocks(repository, () => commitAll(repository, message))
    await rm(path, { force: true }).catch(() => {})
  } catch (error) {
    const { en, zh } = explain(error)
    const failure =
      error instanceof GitMissing
        ? error.words
        : words(`Entries are saved, but the last commit failed: ${en}`, `条目已保存，但上次提交失败：${zh}`)
    await replaceFile(path, `${failure.en}\0${failure.zh}`, { flush: false }).catch(() => {})
  }
}

export function commitFailure({ cache }: Journal): Words | undefined {
  const [en, zh] = readTextIfPresent(join(cache.dir, FAILURE_FILE))?.split('\0') ?? []
  return en && zh ? words(en, zh) : undefined
}
