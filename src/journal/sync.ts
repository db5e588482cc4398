// Shares a journal through a git remote. The network is used outside the journal's lock, so writers never wait for it.
import { join } from 'node:path'
import { convertRepository, createRepository } from '../git/create.ts'
import { withGitLocks } from '../git/locks.ts'
import { Remote, type Refs } from '../git/remote.ts'
import { hasRepository, Repository } from '../git/repository.ts'
import { kindAt } from '../shared/files.ts'
import { explain, UserError } from '../shared/words.ts'
import { requireNotLost } from './backup/lost.ts'
import type { Caller } from './caller.ts'
import { catchUp, requireWritable, withJournalLock } from './files/change.ts'
import { prepareRepository } from './files/commits.ts'
import { initJournal } from './init.ts'
import { journalAt, type Journal } from './journal.ts'
import { isTrackedByProject } from './location/exclusions.ts'
import { extendMarker, MARKER_FILE } from './marker.ts'
import { NoJournal, placeFor } from './open.ts'
import { changesBetween } from './sync/changes.ts'
import { mayRunHooks, rememberNamed } from './sync/named-remote.ts'
import { requireNotOwnRemote } from './sync/own-remotes.ts'
import { requireRemoteUnshared } from './sync/unshared.ts'
import { requireBelonging } from './sync/belonging.ts'
import { emptyResult, resultAfter, showRenumbered, type OnSynced, type SyncResult } from './sync/report.ts'
import { takeIn } from './sync/take-in.ts'
import { targetOf, type Target } from './sync/target.ts'
import { track } from './sync/tracking.ts'
import { markerAt, treeOf } from './sync/trees.ts'

const ATTEMPTS = 4

const NO_REPOSITORY = [
  'This journal has no repository of its own, because the project tracks it or journal.git is off, so it cannot sync.',
  '此日志没有自己的仓库（由项目跟踪，或 journal.git 已关闭），无法同步。',
] as const

/** The user's answers to what a sync would otherwise stop at. */
export interface SyncOptions {
  /** Merge with a journal that may be another project's, or change to an unrelated remote. */
  merge?: boolean
  /** Push the lines that are only possibly secrets, and remember that they are none. */
  secrets?: 'keep'
}

interface Sync extends SyncOptions {
  caller: Caller
  journal: Journal
  target: Target
  remote: Remote
  onSynced: OnSynced
}

const existingRepository = ({ place }: Journal): Promise<Repository> | undefined =>
  hasRepository(place.dir) ? Repository.open(place.dir) : undefined

function withRepository<T>({ caller, journal }: Sync, work: (repository: Repository) => Promise<T>): Promise<T> {
  return withJournalLock(caller, journal, async () => {
    const repository = await prepareRepository(journal.place, true)
    if (!repository) throw new UserError(...NO_REPOSITORY)
    return withGitLocks(repository, () => work(repository))
  })
}

/** Makes sure of a journal whose repository can exchange commits with the remote. */
async function prepareJournal({ caller, journal }: Sync, { format, tip }: Refs, fetched: Repository): Promise<void> {
  const { dir } = journal.place
  await withJournalLock(caller, journal, async () => {
    await createRepository(dir, format)
    const repository = await Repository.open(dir)
    if (repository.format !== format) await convertRepository(repository, format)
    // A new machine's journal is the remote's, and needs no id of its own.
    if (tip && !kindAt(join(dir, MARKER_FILE))) await extendMarker(dir, await markerAt(fetched, tip.commit))
  })
  if (placeFor(caller).consent !== 'enabled') await initJournal(caller, true)
}

/** Takes in what `refs` hold. Gives the push that remains, if any does. */
async function receive(sync: Sync, refs: Refs): Promise<(() => Promise<void>) | undefined> {
  const { caller, journal, target, remote } = sync
  const { tip } = refs
  const local = await existingRepository(journal)
  const fetched = await remote.fetch(refs, local)
  await requireBelonging({ journal, local, fetched, refs, target }, !!sync.merge)
  const runHooks = await mayRunHooks(caller, journal, target, remote)

  await prepareJournal(sync, refs, fetched)
  if (runHooks) await rememberNamed(caller, journal, target)
  const [repository, commit] = await withRepository(sync, async opened => {
    if (tip) await remote.copyTo(opened, tip.commit)
    await takeIn(opened, journal, { url: target.url, tip, keep: sync.secrets === 'keep' }, sync.onSynced)
    await catchUp(journal)
    return [opened, await opened.resolve('HEAD')] as const
  })
  if (!commit || commit === tip?.commit) return undefined
  const branch = tip?.branch ?? (await repository.run(['symbolic-ref', '--short', 'HEAD']).catch(() => 'main'))
  return async () => {
    await remote.push(repository, { branch, commit }, runHooks)
    await withRepository(sync, opened => track(opened, { branch, commit }))
    const [before, after] = [await treeOf(repository, tip?.commit), await treeOf(repository, commit)]
    const { added, ...others } = await changesBetween(repository, before, after)
    sync.onSynced({ sent: added, outgoing: others })
  }
}

async function exchange(sync: Sync): Promise<void> {
  let refs = await sync.remote.list()
  for (let attempt = 1; ; attempt++) {
    const push = await receive(sync, refs)
    try {
      return await push?.()
    } catch (error) {
      // Only a remote that has moved meanwhile is worth another try.
      const before = refs.tip?.commit
      refs = await sync.remote.list().catch(() => refs)
      if (attempt === ATTEMPTS || refs.tip?.commit === before) throw error
    }
  }
}

/** Exchanges entries with the remote `given`, or else the saved one. With no journal here yet, it gets the remote's. */
export async function syncJournal(caller: Caller, given?: string, options: SyncOptions = {}): Promise<SyncResult> {
  requireWritable(caller)
  await requireNotLost(caller)
  const place = placeFor(caller)
  if (!caller.settings['journal.git']) throw new UserError(...NO_REPOSITORY)
  if (!given && place.consent !== 'enabled' && !place.personal) throw new NoJournal(place)
  const journal = journalAt(place, caller.caches)
  const local = await existingRepository(journal)
  if (!local && (await isTrackedByProject(place))) throw new UserError(...NO_REPOSITORY)
  const target = await targetOf(caller, place, local, given)
  await requireNotOwnRemote(place, target, !!options.merge)
  await requireRemoteUnshared(caller, place, target)

  let result = emptyResult(target.shown)
  const onSynced: OnSynced = done => void (result = resultAfter(result, done))
  try {
    await Remote.use(target.url, target.settings, remote =>
      exchange({ ...options, caller, journal, target, remote, onSynced }),
    )
  } catch (error) {
    if (result.renumbered.length === 0) throw error
    // The new numbers stay although the push failed.
    const [cause, moves] = [explain(error), showRenumbered(result)]
    throw new UserError(`${cause.en}\n${moves.en}`, `${cause.zh}\n${moves.zh}`)
  }
  const { disputes } = (await journal.cache.snapshot()).catalog.corrections
  return { ...result, disputes }
}
