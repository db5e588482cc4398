// Keeps the journal's index file current.
import { join } from 'node:path'
import { decode, kindAt, readIfPresent, replaceFile, stampAt } from '../../shared/files.ts'
import { ANNALS_INDEX, PLAIN_INDEX, PLAIN_INDEX_HEAD } from '../format/index-file.ts'
import type { Journal, Snapshot } from './journal.ts'
import { hasAnnalsChecker } from './state.ts'

/** The states of journal and index file that last agreed. */
const agreed = new WeakMap<Journal, string>()

function pathOf({ place }: Journal, { indexFormat }: Snapshot): string | undefined {
  if (indexFormat === 'annals') return join(place.root, ANNALS_INDEX)
  const path = join(place.dir, PLAIN_INDEX)
  const ours = kindAt(place.dir) === 'folder' && !hasAnnalsChecker(place.root, place.folder)
  return ours && (kindAt(path) ?? 'file') === 'file' ? path : undefined
}

/** The write that would bring the index file up to date, if it needs one. */
export function indexFileUpdate(journal: Journal, snapshot: Snapshot): (() => Promise<void>) | undefined {
  const path = pathOf(journal, snapshot)
  if (!path || agreed.get(journal) === snapshot.stamp + stampAt(path)) return undefined
  const agree = (): void => void agreed.set(journal, snapshot.stamp + stampAt(path))
  const [old, content] = [readIfPresent(path), snapshot.catalog.indexFile(snapshot.indexFormat)]
  const usersOwn =
    snapshot.indexFormat === 'plain' &&
    old?.length &&
    !decode(old.subarray(0, 400)).replaceAll('\r', '').startsWith(PLAIN_INDEX_HEAD)
  if (usersOwn || old?.equals(content)) return void agree()
  return () => replaceFile(path, content, { flush: false }).then(agree)
}
