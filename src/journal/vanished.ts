// Notices entries that have gone from the day files, or lost their ids, without having been forgotten.
import { isDeepStrictEqual } from 'node:util'
import { hasRepository, Repository } from '../git/repository.ts'
import { signatureAt } from '../shared/files.ts'
import { mask } from '../shared/secrets/find.ts'
import { UserError } from '../shared/words.ts'
import type { Snapshot } from './cache.ts'
import { showVanished } from './display.ts'
import { uncommittedPaths } from './files/commits.ts'
import { loadDay } from './files/day-files.ts'
import type { Listing } from './files/listing.ts'
import { wordsOf } from './format/day.ts'
import { formatId } from './format/names.ts'
import type { Journal } from './journal.ts'
import { readMarker } from './marker.ts'
import type { Entry, VanishedEntry } from './types.ts'
import { absentEntries, absentOwnEntries, absentTypedEntries, type Absent } from './vanished/compare.ts'
import { backedUpDays, committedDays, type EarlierDays, type Uncommitted } from './vanished/earlier.ts'
import { readRecord, recordPath, writeRecord } from './vanished/record.ts'

export type { Absent }

/** The day's entries, or nothing if one of its files cannot be read: they may well be there. */
function entriesNow(listing: Listing, date: string): Entry[] | undefined {
  const { files, entries } = loadDay(listing.byDate.get(date) ?? { date, files: [] })
  return files.some(file => file.unreadable || (file.damage && file.bytes.length === 0)) ? undefined : entries
}

function absentSince(earlier: EarlierDays, listing: Listing, withTyped: boolean): Absent[] {
  const days = [...earlier].map(([date, entries]) => [entries, entriesNow(listing, date)] as const)
  const nearby = days.flatMap(([, now]) => now ?? [])
  return days.flatMap(([then, now]) => (now ? absentEntries(then, now, nearby, withTyped) : []))
}

/** Of the recorded entries, those that have not come back. */
function stillAbsent(recorded: Absent[], listing: Listing): Absent[] {
  return [...new Set(recorded.map(({ entry }) => entry.date))].flatMap(date => {
    const [ofDay, now] = [recorded.filter(({ entry }) => entry.date === date), entriesNow(listing, date)]
    if (!now) return ofDay
    const entries = ofDay.filter(({ fate }) => fate !== 'moved').map(({ entry }) => entry)
    return [
      ...absentOwnEntries(entries, now, true),
      ...absentTypedEntries(entries, now),
      ...ofDay.filter(({ fate }) => fate === 'moved'),
    ]
  })
}

/** The journal's uncommitted paths. A broken repository gives nothing here; the next commit reports it. */
async function uncommittedIn({ place: { dir } }: Journal): Promise<Uncommitted | undefined> {
  try {
    const repository = hasRepository(dir) ? await Repository.open(dir) : undefined
    return repository && { repository, paths: await uncommittedPaths(repository) }
  } catch {
    return undefined
  }
}

/** The entries that the backup holds, the files have lost, and `vanished.json` does not list yet. */
export async function absentOnlyInBackup(journal: Journal, listing: Listing): Promise<Absent[]> {
  const recorded = new Set(readRecord(journal).map(keyOf))
  const absent = absentSince(await backedUpDays(journal, listing), listing, !hasRepository(journal.place.dir))
  return absent.filter(item => !recorded.has(keyOf(item)))
}

const keyOf = ({ entry }: Absent): string =>
  `${entry.date} ${entry.time ? `${entry.number} ${entry.time}` : wordsOf(entry)}`

async function findAbsent(journal: Journal, listing: Listing, uncommitted: Uncommitted | undefined): Promise<Absent[]> {
  const found = [
    ...stillAbsent(readRecord(journal), listing),
    ...(uncommitted ? absentSince(await committedDays(journal, listing, uncommitted), listing, true) : []),
    // A backup that cannot be read is reported when it next fails.
    ...(await absentOnlyInBackup(journal, listing).catch(() => [])),
  ]
  // The first report of an entry wins: a later commit may have the entry under its wrong number already.
  const seen = new Set<string>()
  const absent = found.filter(item => {
    const keys = [keyOf(item), ...(item.now ? [item.now.id] : [])]
    const isNew = !keys.some(key => seen.has(key))
    for (const key of isNew ? keys : []) seen.add(key)
    return isNew
  })
  return withFreeIds(absent, date => journal.cache.entriesOn(date, listing))
}

/** An unnumbered entry keeps its id, unless something typed since has taken it. */
function withFreeIds(absent: Absent[], entriesOn: (date: string) => Entry[]): Absent[] {
  const given = new Set<string>()
  const isPresent = (id: string, date: string): boolean => entriesOn(date).some(entry => entry.id === id)
  const wanted = new Set(absent.map(({ entry }) => entry.id))
  return absent.map(item => {
    const { date, number } = item.entry
    let { id } = item.entry
    const isFree = (): boolean => !given.has(id) && !isPresent(id, date) && (id === item.entry.id || !wanted.has(id))
    if (number === null) for (let holder = 1; !isFree(); holder++) id = formatId(date, null, holder)
    given.add(id)
    return { ...item, entry: { ...item.entry, id } }
  })
}

/** Finds what is absent and saves it, so that the files can be committed. Call it under the journal's lock. */
export async function recordAbsent(journal: Journal, uncommitted?: Uncommitted): Promise<Absent[]> {
  const absent = await findAbsent(journal, await journal.cache.list(), uncommitted ?? (await uncommittedIn(journal)))
  await writeRecord(journal, absent)
  return absent
}

/** Whether the user is to be told. A stub, or an entry moved to another day, only keeps its number taken. */
export const needsAttention = ({ entry, fate }: Absent): boolean =>
  fate !== 'moved' && !(fate === 'gone' && entry.forgotten)

/** Those of `absent` that need the user's attention, with their titles masked. */
export function asVanished({ place }: Journal, absent: Absent[]): VanishedEntry[] {
  const notSecret = new Set(absent.length > 0 ? readMarker(place.dir).notSecret : [])
  return absent.filter(needsAttention).map(({ entry: { id, title, file }, fate }) => ({
    id,
    title: mask(title, notSecret),
    file,
    fate: fate as VanishedEntry['fate'],
  }))
}

/** What another program writes meanwhile is in its commit and backup, and not in `listing`. So a loss is checked against a new one. */
async function absentWithoutLock(journal: Journal, listing: Listing, retries = 3): Promise<Absent[]> {
  const absent = await findAbsent(journal, listing, await uncommittedIn(journal))
  const newer = absent.length > 0 && retries > 0 ? await journal.cache.list() : listing
  return newer === listing ? absent : absentWithoutLock(journal, newer, retries - 1)
}

const known = new WeakMap<Snapshot, { record: string; absent: Promise<Absent[]> }>()

function recordSignature(journal: Journal): string {
  const path = recordPath(journal)
  return path ? signatureAt(path) : ''
}

/** The entries absent from `snapshot`. It writes nothing, and is cached until the files change. */
export function absentFrom(journal: Journal, snapshot: Snapshot): Promise<Absent[]> {
  const record = recordSignature(journal)
  if (known.get(snapshot)?.record !== record) {
    known.set(snapshot, { record, absent: absentWithoutLock(journal, snapshot.listing) })
  }
  return known.get(snapshot)!.absent
}

/** A journal's files, and the entries of one day, before a write to that day. */
interface BeforeWrite {
  listing: Listing
  entries: Entry[]
}

/** After a write that found nothing absent: spares the next check, if `added` is all that has changed since `before`. */
export async function skipCheckAfterWrite(journal: Journal, before: BeforeWrite, added: Entry): Promise<void> {
  const now = await journal.cache.snapshot()
  const otherDays = ({ days }: Listing): Listing['days'] => days.filter(({ date }) => date !== added.date)
  const [old, current] = [otherDays(before.listing), otherDays(now.listing)]
  const othersUnchanged = old.length === current.length && old.every((day, at) => day === current[at])
  if (
    othersUnchanged &&
    isDeepStrictEqual(journal.cache.entriesOn(added.date, now.listing), [...before.entries, added])
  )
    known.set(now, { record: recordSignature(journal), absent: Promise.resolve([]) })
}

/** Throws if entries have vanished, since a sync would spread the loss. Call it under the journal's lock. */
export async function requireNothingVanished(journal: Journal): Promise<void> {
  const vanished = asVanished(journal, await recordAbsent(journal))
  if (vanished.length === 0) return
  const { en, zh } = showVanished(vanished)
  throw new UserError(`Nothing was synced. ${en}`, `未同步任何内容。${zh}`)
}

/** Takes entries that were restored or forgotten off the record. Call it under the journal's lock. */
export function dropFromRecord(journal: Journal, settled: Absent[]): Promise<void> {
  const keys = new Set(settled.map(keyOf))
  return writeRecord(
    journal,
    readRecord(journal).filter(item => !keys.has(keyOf(item))),
  )
}
