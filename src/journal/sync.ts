// Shares a journal through a git remote. The network is used outside the journal's lock, so writers never wait for it.
import { join } from 'node:path'
import { readTextIfPresent, replaceFile } from '../shared/files.ts'
import { UserError } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { initJournal } from './init.ts'
import { NoJournal, openJournal, placeFor } from './open.ts'
import { catchUp, withJournalLock, requireWritable } from './files/change.ts'
import { hasRepository, Repository } from '../git/repository.ts'
import { withGitLocks } from '../git/locks.ts'
import { prepareRepository } from './files/commits.ts'
import { journalAt, type Journal } from './journal.ts'
import { plainUrl, Remote, type Tip } from '../git/remote.ts'
import { takeIn, track } from './sync/take-in.ts'
import { entriesAdded, treeOf } from './sync/trees.ts'
import { trackedTip, TRACKING, URL_KEY } from './sync/unsynced.ts'
import type { SyncResult } from './sync/report.ts'

const ATTEMPTS = 4
/** In the DSH home, where no agent writes: the remote that the user named. */
const NAMED_REMOTE = 'remote'

const NO_REPOSITORY = [
  'This journal has no repository of its own, because the project tracks it or journal.git is off, so it cannot sync.',
  '此日志没有自己的仓库（由项目跟踪，或 journal.git 已关闭），无法同步。',
] as const

async function exchange(
  caller: Caller,
  journal: Journal,
  remote: Remote,
  url: string,
  first: Tip | undefined,
): Promise<SyncResult> {
  const result: SyncResult = { remote: remote.shown, received: 0, sent: 0, renumbered: [] }
  const locked = <T>(work: (repository: Repository) => Promise<T>): Promise<T> =>
    withJournalLock(caller, journal, async () => {
      const repository = await prepareRepository(journal.place, caller.settings['journal.git'])
      if (!repository) throw new UserError(...NO_REPOSITORY)
      return withGitLocks(repository, () => work(repository))
    })
  const repository = await locked(async opened => opened)

  for (let attempt = 1, tip = first; ; attempt++) {
    const known = await trackedTip(repository)
    if (tip && tip.commit !== known) tip.commit = await remote.fetch(repository, tip.branch, known)
    const commit = await locked(async () => {
      await takeIn(repository, journal, tip, result)
      await catchUp(journal)
      await repository.run(['config', '--local', '--replace-all', URL_KEY, url])
      await repository.run(['config', '--local', '--replace-all', 'remote.origin.fetch', `+refs/heads/*:${TRACKING}/*`])
      return repository.resolve('HEAD')
    })
    if (!commit || commit === tip?.commit) return result
    const branch = tip?.branch ?? (await repository.run(['symbolic-ref', '--short', 'HEAD']).catch(() => 'main'))
    try {
      await remote.push(repository, commit, branch)
    } catch (error) {
      // Only a remote that has moved meanwhile is worth another try.
      const now = await remote.tip()
      if (attempt === ATTEMPTS || now?.commit === tip?.commit) throw error
      tip = now
      continue
    }
    await locked(() => track(repository, { branch, commit }))
    return {
      ...result,
      sent: await entriesAdded(repository, await treeOf(repository, tip?.commit), await treeOf(repository, commit)),
    }
  }
}

export interface SyncOptions {
  /** Merge with a journal that may be another project's. */
  merge?: boolean
  /** Push the lines that are only possibly secrets, and remember that they are none. */
  secrets?: 'keep'
}

/** With a remote and no journal here yet, this sets the machine up from the remote. */
export async function syncJournal(caller: Caller, given?: string, _options: SyncOptions = {}): Promise<SyncResult> {
  requireWritable(caller)
  const place = placeFor(caller)
  if (!caller.settings['journal.git']) throw new UserError(...NO_REPOSITORY)
  if (!given && place.consent !== 'enabled') throw new NoJournal(place)
  const repository = hasRepository(place.dir) ? await Repository.open(place.dir) : undefined
  const saved = repository?.config.get(given ? `remote.${given}.url` : URL_KEY)
  if (!saved && !given)
    throw new UserError(
      'No remote is set. Give the URL of a private git repository.',
      '尚未设置远程仓库。请给出一个私有 git 仓库的地址。',
    )
  const url = saved ? plainUrl(saved, place.dir) : plainUrl(given!, caller.cwd)
  const namedFile = join(journalAt(place, caller.caches).cache.dir, NAMED_REMOTE)

  return Remote.use(url, !saved || readTextIfPresent(namedFile) === url, repository, async remote => {
    const tip = await remote.tip()
    if (place.consent !== 'enabled') await initJournal(caller, true)
    if (!saved) await replaceFile(namedFile, url, { flush: false, mode: 0o600 }).catch(() => {})
    return exchange(caller, openJournal(caller), remote, url, tip)
  })
}
