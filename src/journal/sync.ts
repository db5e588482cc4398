// Shares a journal through a git remote. The network is used outside the journal's lock, so writers never wait for it.
import { join } from 'node:path'
import { readTextIfPresent, replaceFile } from '../shared/files.ts'
import { UserError } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { dateOfPath } from './format/names.ts'
import { initJournal } from './init.ts'
import { NoJournal, openJournal, placeFor } from './open.ts'
import { changeJournal, requireWritable } from './store/change.ts'
import { checkOut } from './store/checkout.ts'
import { hasRepository, Repository } from './store/git.ts'
import { commitAll, prepareRepository, whileBusy } from './store/history.ts'
import { journalAt, type Journal } from './store/journal.ts'
import { requireNoSecrets } from './sync/leaks.ts'
import { mergeCommits } from './sync/merge.ts'
import { plainUrl, Remote, type Tip } from './sync/remote.ts'
import { differingPaths, entriesAdded, treeOf, type Tree } from './sync/trees.ts'
import { trackedTip, TRACKING, URL_KEY } from './sync/unsynced.ts'
import type { SyncResult } from './types.ts'

const ATTEMPTS = 4
/** In the DSH home, where no agent writes: the remote that the user named. */
const NAMED_REMOTE = 'remote'

const NO_REPOSITORY = [
  'This journal has no repository of its own, because the project tracks it or journal.git is off, so it cannot sync.',
  '此日志没有自己的仓库（由项目跟踪，或 journal.git 已关闭），无法同步。',
] as const

/** A mistyped remote must not pour a project into the journal, or the journal into a project. */
function requireJournal(tree: Tree, { shown }: Remote): void {
  const paths = [...tree.keys()].filter(
    path => !/^(?:readme|licen[cs]e|\.git\w+$|build-index\.mjs|log-parse\.mjs)/i.test(path),
  )
  if (
    paths.length === 0 ||
    paths.some(path => dateOfPath(path) && !path.includes('/')) ||
    paths.filter(dateOfPath).length * 2 > paths.length
  )
    return
  throw new UserError(
    `${shown} holds something other than a journal. Use an empty repository.`,
    `${shown} 里不是日志。请使用空仓库。`,
  )
}

/** Brings their commit into the files, and gives the commit to push. */
async function takeIn(
  repository: Repository,
  { place }: Journal,
  remote: Remote,
  tip: Tip | undefined,
  result: SyncResult,
): Promise<string | undefined> {
  await commitAll(repository, 'Save hand edits')
  const theirs = tip?.commit
  const theirTree = await treeOf(repository, theirs)
  let ours = await repository.resolve('HEAD')
  const base = ours && theirs ? await repository.run(['merge-base', ours, theirs]).catch(() => undefined) : undefined
  if (!base) requireJournal(theirTree, remote)
  await track(repository, tip)
  const ourTree = await treeOf(repository, ours)
  if (ours && ours !== base) {
    await requireNoSecrets(repository, place.folder, ourTree, theirTree)
    ours = await repository.resolve('HEAD')
  }
  if (!theirs || theirs === base) return ours

  const { commit, renumbered } =
    ours && ours !== base
      ? await mergeCommits(repository, place, { base, ours, theirs })
      : { commit: theirs, renumbered: [] }
  const tree = await treeOf(repository, commit)
  const paths = differingPaths(ourTree, tree)
  await checkOut(
    repository,
    commit,
    paths.filter(path => tree.has(path)),
    paths.filter(path => !tree.has(path)),
  )
  result.renumbered.push(...renumbered)
  result.received += await entriesAdded(repository, ourTree, theirTree)
  return commit
}

/** What the remote has is the line between history that may be rewritten and history that may not. */
async function track(repository: Repository, tip: Tip | undefined): Promise<void> {
  const name = tip && `${TRACKING}/${tip.branch}`
  const stale = (await repository.run(['for-each-ref', '--format=%(refname)', TRACKING]))
    .split('\n')
    .filter(ref => ref && ref !== name)
  const commands = [...stale.map(ref => `delete ${ref}\n`), ...(tip ? [`update ${name} ${tip.commit}\n`] : [])]
  await repository.run(['update-ref', '--no-deref', '--stdin'], { input: commands.join('') })
}

async function exchange(
  caller: Caller,
  journal: Journal,
  remote: Remote,
  url: string,
  first: Tip | undefined,
): Promise<SyncResult> {
  const result: SyncResult = { remote: remote.shown, received: 0, sent: 0, renumbered: [] }
  const locked = <T>(work: (repository: Repository) => Promise<T>): Promise<T> =>
    changeJournal(caller, journal, async () => {
      const repository = await prepareRepository(journal.place, caller.settings['journal.git'])
      if (!repository) throw new UserError(...NO_REPOSITORY)
      return [await whileBusy(repository, () => work(repository))]
    })
  const repository = await locked(async opened => opened)

  for (let attempt = 1, tip = first; ; attempt++) {
    const known = await trackedTip(repository)
    if (tip && tip.commit !== known) tip.commit = await remote.fetch(repository, tip.branch, known)
    const commit = await locked(async () => {
      const joined = await takeIn(repository, journal, remote, tip, result)
      await repository.run(['config', '--local', '--replace-all', URL_KEY, url])
      await repository.run(['config', '--local', '--replace-all', 'remote.origin.fetch', `+refs/heads/*:${TRACKING}/*`])
      return joined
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

/** With a remote and no journal here yet, this sets the machine up from the remote. */
export async function syncJournal(caller: Caller, given?: string): Promise<SyncResult> {
  requireWritable(caller)
  const place = placeFor(caller)
  if (!caller.settings['journal.git']) throw new UserError(...NO_REPOSITORY)
  if (!given && place.standing !== 'enabled') throw new NoJournal(place)
  const config = hasRepository(place.dir) ? (await Repository.open(place.dir)).config : undefined
  const saved = config?.get(given ? `remote.${given}.url` : URL_KEY)
  if (!saved && !given)
    throw new UserError(
      'No remote is set. Give the URL of a private git repository.',
      '尚未设置远程仓库。请给出一个私有 git 仓库的地址。',
    )
  const url = saved ? plainUrl(saved, place.dir) : plainUrl(given!, caller.cwd)
  const namedFile = join(journalAt(place, caller.home).cacheDir, NAMED_REMOTE)

  return Remote.use(url, !saved || readTextIfPresent(namedFile) === url, async remote => {
    const tip = await remote.tip()
    if (place.standing !== 'enabled') await initJournal(caller, true)
    if (!saved) await replaceFile(namedFile, url, { flush: false, mode: 0o600 }).catch(() => {})
    return exchange(caller, openJournal(caller), remote, url, tip)
  })
}
