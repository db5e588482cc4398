// Brings the remote's commit into the journal. Call these under the journal's lock.
import { UserError } from '../../shared/words.ts'
import { dateOfPath } from '../format/names.ts'
import { checkOut } from '../../git/checkout.ts'
import { erasure } from '../files/erasure.ts'
import type { Repository } from '../../git/repository.ts'
import { commitAll } from '../files/commits.ts'
import type { Journal } from '../journal.ts'
import { rewriteUnpushed } from '../../git/rewrite.ts'
import type { SyncResult } from './report.ts'
import { requireNoSecrets } from './leaks.ts'
import { mergeCommits } from './merge.ts'
import type { Tip } from '../../git/remote.ts'
import { differingPaths, entriesAdded, treeOf, type Tree } from './trees.ts'
import { TRACKING } from './unsynced.ts'

const BOILERPLATE = /^(?:readme|licen[cs]e|\.git\w+$|build-index\.mjs|log-parse\.mjs)/i

/** A mistyped remote must not pour a project into the journal, or the journal into a project. */
function requireJournal(tree: Tree, remote: string): void {
  const paths = [...tree.keys()].filter(path => !BOILERPLATE.test(path))
  const days = paths.filter(dateOfPath)
  if (days.length * 2 >= paths.length || days.some(path => !path.includes('/'))) return
  throw new UserError(
    `${remote} holds something other than a journal. Use an empty repository.`,
    `${remote} 里不是日志。请使用空仓库。`,
  )
}

/** What the remote has is the line between history that may be rewritten and history that may not. */
export async function track(repository: Repository, tip: Tip | undefined): Promise<void> {
  const name = tip && `${TRACKING}/${tip.branch}`
  const refs = (await repository.run(['for-each-ref', '--format=%(refname)', TRACKING])).split('\n')
  const commands = [
    ...refs.filter(ref => ref && ref !== name).map(ref => `delete ${ref}\n`),
    ...(tip ? [`update ${name} ${tip.commit}\n`] : []),
  ]
  await repository.run(['update-ref', '--no-deref', '--stdin'], { input: commands.join('') })
}

/** Leaves HEAD at the commit to push, and adds what came to `result`. */
export async function takeIn(
  repository: Repository,
  journal: Journal,
  tip: Tip | undefined,
  result: SyncResult,
): Promise<void> {
  await commitAll(repository, 'Save hand edits')
  const theirs = tip?.commit
  const theirTree = await treeOf(repository, theirs)
  let ours = await repository.resolve('HEAD')
  const base = ours && theirs ? await repository.run(['merge-base', ours, theirs]).catch(() => undefined) : undefined
  if (!base) requireJournal(theirTree, result.remote)
  await track(repository, tip)
  const ourTree = await treeOf(repository, ours)
  if (ours && ours !== base) {
    await requireNoSecrets(repository, journal.place.folder, ourTree, theirTree)
    ours = await repository.resolve('HEAD')
  }
  if (!theirs || theirs === base) return

  const merge =
    ours && ours !== base ? await mergeCommits(repository, journal.place, { base, ours, theirs }) : undefined
  const commit = merge?.commit ?? theirs
  const tree = await treeOf(repository, commit)
  await checkOut(
    repository,
    commit,
    differingPaths(ourTree, tree).map(path => ({ path, removed: !tree.has(path) })),
  )
  journal.cache.dropHeldDays()
  for (const entry of merge?.erased ?? []) {
    const listing = await journal.cache.list()
    await rewriteUnpushed(
      repository,
      erasure(entry, date => journal.cache.entriesOn(date, listing)),
    )
  }
  result.renumbered.push(...(merge?.renumbered ?? []))
  result.received += await entriesAdded(repository, ourTree, theirTree)
}
