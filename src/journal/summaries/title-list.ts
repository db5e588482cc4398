// Keeps the journal's index file current.
import { createReadStream, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { Format } from '../../settings/choices.ts'
import { decode, kindAt, replaceFile, stampAt } from '../../shared/files.ts'
import { breathe, winded } from '../../shared/event-loop.ts'
import { ANNALS_INDEX, PLAIN_INDEX, PLAIN_INDEX_HEAD } from '../format/title-list.ts'
import type { Journal, Snapshot } from '../journal.ts'
import { hasAnnalsChecker } from '../location/state.ts'

const HEAD_BYTES = 400

/** The states of journal and index file that last agreed. */
const agreed = new WeakMap<Journal, string>()

function pathOf({ place }: Journal, { indexFormat }: Snapshot): string | undefined {
  if (indexFormat === 'annals') return join(place.root, ANNALS_INDEX)
  const path = join(place.dir, PLAIN_INDEX)
  const ours = kindAt(place.dir) === 'folder' && !hasAnnalsChecker(place.root, place.folder)
  return ours && (kindAt(path) ?? 'file') === 'file' ? path : undefined
}

/** Whether the file is to stay as it is: it says `content` already, or is a user's own. */
async function stands(path: string, content: Buffer, format: Format): Promise<boolean> {
  const size = statSync(path, { throwIfNoEntry: false })?.size
  if (!size) return false
  // It runs to megabytes, and after a write only its start matters.
  const old = size === content.length ? await readFile(path) : await buffer(createReadStream(path, { end: HEAD_BYTES }))
  const head = decode(old.subarray(0, HEAD_BYTES)).replaceAll('\r', '')
  return (format === 'plain' && !head.startsWith(PLAIN_INDEX_HEAD)) || (size === content.length && old.equals(content))
}

/** The write that would bring the index file up to date, if it needs one. */
export async function indexFileUpdate(
  journal: Journal,
  snapshot: Snapshot,
): Promise<(() => Promise<void>) | undefined> {
  const path = pathOf(journal, snapshot)
  if (!path) return undefined
  const state = (): string => snapshot.stamp + stampAt(path)
  const before = state()
  if (agreed.get(journal) === before) return undefined
  if (winded()) await breathe()
  const content = snapshot.catalog.indexFile(snapshot.indexFormat)
  if (await stands(path, content, snapshot.indexFormat)) return void agreed.set(journal, before)
  return () => replaceFile(path, content, { flush: false }).then(() => void agreed.set(journal, state()))
}
