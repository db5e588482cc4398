// How far a journal is from its remote, as of the last sync. It uses no network.
import { hasRepository, Repository } from '../../git/repository.ts'
import type { Snapshot } from '../cache.ts'
import type { Journal } from '../journal.ts'
import type { SyncStatus } from './report.ts'
import { withoutCredentials } from '../../git/remote.ts'
import { countNew, datesOf, entriesByDate, onDates, readTexts, treeOf } from './trees.ts'

export const URL_KEY = 'remote.origin.url'
export const TRACKING = 'refs/remotes/origin'

export async function trackedTip(repository: Repository): Promise<string | undefined> {
  return (await repository.run(['for-each-ref', '--count=1', '--format=%(objectname)', TRACKING])) || undefined
}

export async function syncStatus(journal: Journal, { catalog, listing }: Snapshot): Promise<SyncStatus> {
  if (!hasRepository(journal.place.dir)) return {}
  const repository = await Repository.open(journal.place.dir)
  const url = repository.config.get(URL_KEY)
  const tip = url && (await trackedTip(repository))
  const remote = url ? { remote: withoutCredentials(url) } : {}
  if (!tip) return { ...remote, unsynced: catalog.total }
  const listed = await Promise.all([
    repository.run(['diff-index', '--cached', '-z', '--name-only', tip]),
    repository.run(['ls-files', '-z', '--modified', '--others']),
  ])
  const dates = datesOf(listed.flatMap(paths => paths.split('\0')))
  const pushed = entriesByDate((await readTexts(repository, await treeOf(repository, tip), onDates(dates))).texts)
  const unsynced = [...dates].reduce(
    (sum, date) => sum + countNew(journal.cache.entriesOn(date, listing), pushed.get(date) ?? []),
    0,
  )
  return { ...remote, unsynced }
}
