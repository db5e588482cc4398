// Brings the remote's commit into the journal. Call these under the journal's lock.
import { checkOut } from '../../git/checkout.ts'
import type { Tip } from '../../git/remote.ts'
import type { Repository } from '../../git/repository.ts'
import { rewriteUnpushed } from '../../git/rewrite.ts'
import { commitAll } from '../files/commits.ts'
import { erasure } from '../files/erasure.ts'
import type { Journal } from '../journal.ts'
import { MARKER_FILE } from '../marker.ts'
import { requireNothingVanished } from '../vanished.ts'
import { changesBetween } from './changes.ts'
import { requireNoLeaks } from './leaks.ts'
import { mergeCommits } from './merge.ts'
import type { OnSynced } from './report.ts'
import { saveRemote, track } from './tracking.ts'
import { differingPaths, treeOf, withoutEditorFiles, type Tree } from './trees.ts'

/** A journal that was only just started becomes a clone of the remote's, and so has nothing to push. */
async function isOnlyStarted(repository: Repository, ours: Tree, theirs: Tree): Promise<boolean> {
  const isReplaced = (path: string): boolean => [MARKER_FILE, '.gitattributes'].includes(path) && theirs.has(path)
  return [...ours.keys()].every(isReplaced) && !(await repository.resolve('HEAD^'))
}

/** Leaves HEAD at the commit to push. `keep` lets possible secrets pass. */
export async function takeIn(
  repository: Repository,
  journal: Journal,
  { url, tip, keep }: { url: string; tip: Tip | undefined; keep: boolean },
  onSynced: OnSynced,
): Promise<void> {
  await requireNothingVanished(journal)
  await commitAll(repository, 'Save hand edits')
  const theirs = tip?.commit
  const theirTree = await treeOf(repository, theirs)
  const head = await repository.resolve('HEAD')
  const base = head && theirs && (await repository.mergeBase(head, theirs))
  await saveRemote(repository, url)
  await track(repository, tip)
  if (head && head !== base)
    await requireNoLeaks(repository, journal.place, { ours: await treeOf(repository, head), pushed: theirTree }, keep)
  if (!theirs || theirs === base) return

  const ours = await repository.resolve('HEAD')
  const ourTree = await treeOf(repository, ours)
  const hasOwnWork = ours && ours !== base && !(await isOnlyStarted(repository, ourTree, theirTree))
  const merge = hasOwnWork ? await mergeCommits(repository, journal.place, { base, ours, theirs }) : undefined
  const commit = merge?.commit ?? (await withoutEditorFiles(repository, theirs))
  const tree = await treeOf(repository, commit)
  await checkOut(
    repository,
    commit,
    differingPaths(ourTree, tree).map(path => ({ path, removed: !tree.has(path) })),
  )
  onSynced({ renumbered: merge?.renumbered })
  journal.cache.dropHeldDays()
  for (const entry of merge?.erased ?? []) {
    const listing = await journal.cache.list()
    await rewriteUnpushed(
      repository,
      erasure(entry, date => journal.cache.entriesOn(date, listing)),
    )
  }

  const { added: _, ...changes } = await changesBetween(repository, await treeOf(repository, base), theirTree)
  onSynced({ incoming: changes, received: (await changesBetween(repository, ourTree, tree)).added })
}
