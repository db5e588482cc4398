// Keeps the journal's title list current.
import { createReadStream, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { Format } from '../../settings/choices.ts'
import { decode, kindAt, replaceFile, signatureAt } from '../../shared/files.ts'
import { yieldToEventLoop, shouldYield } from '../../shared/event-loop.ts'
import { ANNALS_TITLE_LIST, PLAIN_TITLE_LIST, PLAIN_TITLE_LIST_HEAD } from '../format/title-list.ts'
import type { JournalCache, Snapshot } from '../cache.ts'
import type { Journal } from '../journal.ts'
import { hasAnnalsChecker } from '../location/state.ts'

const HEAD_BYTES = 400

/** The signatures of the journal and of its title list when the two last agreed. */
const agreed = new WeakMap<JournalCache, string>()

function pathOf({ place }: Journal, { titleListFormat }: Snapshot): string | undefined {
  if (titleListFormat === 'annals') return join(place.root, ANNALS_TITLE_LIST)
  const path = join(place.dir, PLAIN_TITLE_LIST)
  const ours = kindAt(place.dir) === 'folder' && !hasAnnalsChecker(place.root, place.folder)
  return ours && (kindAt(path) ?? 'file') === 'file' ? path : undefined
}

/** Whether the file is to stay as it is: it says `content` already, or is a user's own. */
async function needsNoWrite(path: string, content: Buffer, format: Format): Promise<boolean> {
  const size = statSync(path, { throwIfNoEntry: false })?.size
  if (!size) return false
  // It runs to megabytes, and after a write only its start matters.
  const old = size === content.length ? await readFile(path) : await buffer(createReadStream(path, { end: HEAD_BYTES }))
  const head = decode(old.subarray(0, HEAD_BYTES)).replaceAll('\r', '')
  return (
    (format === 'plain' && !head.startsWith(PLAIN_TITLE_LIST_HEAD)) || (size === content.length && old.equals(content))
  )
}

/** A function that writes the title list, or nothing if the list is up to date or is the user's own file. */
export async function titleListUpdate(
  journal: Journal,
  snapshot: Snapshot,
): Promise<(() => Promise<void>) | undefined> {
  const path = pathOf(journal, snapshot)
  if (!path) return undefined
  const state = (): string => snapshot.signature + signatureAt(path)
  const before = state()
  if (agreed.get(journal.cache) === before) return undefined
  if (shouldYield()) await yieldToEventLoop()
  const content = snapshot.catalog.titleList(snapshot.titleListFormat)
  if (await needsNoWrite(path, content, snapshot.titleListFormat)) return void agreed.set(journal.cache, before)
  return () => replaceFile(path, content, { flush: false }).then(() => void agreed.set(journal.cache, state()))
}
