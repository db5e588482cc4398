// How far a journal is from its remote, as of the last sync. It uses no network.
import { withoutCredentials } from '../../git/address.ts'
import { hasRepository, Repository } from '../../git/repository.ts'
import type { Snapshot } from '../cache.ts'
import { dateOfPath } from '../format/names.ts'
import type { Journal } from '../journal.ts'
import { compareEntries } from './changes.ts'
import type { SyncStatus } from './report.ts'
import { trackedTip, URL_KEY } from './tracking.ts'
import { isEditorFile } from '../files/own-files.ts'
import { datesOf, entriesIn, onDates, treeOf } from './trees.ts'

export { TRACKING } from './tracking.ts'

/** The journal's remote, and how many changes it lacks. */
export async function syncStatus(journal: Journal, { catalog, listing }: Snapshot): Promise<SyncStatus> {
  if (!hasRepository(journal.place.dir)) return {}
  const repository = await Repository.open(journal.place.dir)
  const url = repository.config.get(URL_KEY)
  if (!url) return { unsynced: catalog.total }
  const pathsFrom = async (...args: string[]): Promise<string[]> =>
    (await repository.run(args)).split('\0').filter(path => path && !isEditorFile(path))
  const [tip, head] = await Promise.all([trackedTip(repository), repository.resolve('HEAD')])
  const remote = withoutCredentials(url)
  if (!tip) return { remote, unsynced: Math.max(catalog.total, head ? 1 : 0) }

  const [staged, modified, untracked] = await Promise.all([
    pathsFrom('diff-index', '--cached', '-z', '--name-only', tip),
    pathsFrom('ls-files', '-z', '--modified'),
    pathsFrom('ls-files', '-z', '--others'),
  ])
  const changed = [...staged, ...modified, ...untracked.filter(dateOfPath)]
  const dates = datesOf(changed)
  const pushed = await entriesIn(repository, await treeOf(repository, tip), onDates(dates))
  const current = [...dates].flatMap(date => journal.cache.entriesOn(date, listing))
  const { added, edited, kept, removed } = compareEntries(pushed, current)
  // Whatever else waits, such as a new heading, counts as one.
  return { remote, unsynced: Math.max(added + edited + kept + removed, changed.length > 0 || head !== tip ? 1 : 0) }
}
