// Brings a journal's backup up to date. It copies files, so it needs neither git nor the journal's lock.
import { hash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { errorCode, kindAt, readTextIfPresent, replaceFile, signatureAt } from '../../shared/files.ts'
import { withLock } from '../../shared/lock.ts'
import { explain, words, type Words } from '../../shared/words.ts'
import type { Listing } from '../files/listing.ts'
import { dateOfPath } from '../format/names.ts'
import type { Journal } from '../journal.ts'
import { isTrackedByProject } from '../location/exclusions.ts'
import type { Place } from '../location/locate.ts'
import { subfolderOf, trackingBranch } from '../location/project.ts'
import { readMarker, type Marker } from '../marker.ts'
import { absentOnlyInBackup, needsAttention } from '../vanished.ts'
import { isEmptied } from './lost.ts'
import {
  ABOUT_FILE,
  backupOf,
  backupsFolder,
  copiedFiles,
  copyPath,
  filesToCopy,
  OUTDATED,
  SIGNATURES_FILE,
  type About,
} from './store.ts'

/** Says why the last backup failed. It lies in the journal, since the usual cause is a home that cannot be written. */
const FAILURE_FILE = '.daybook-backup-failed'
/** Files in `.git` that are rebuilt on restoring, temporary, or programs. */
const NOT_COPIED = /^(?:index|hooks|daybook-.*|COMMIT_EDITMSG|.*\.lock|\.?tmp[-_].*)$/

/** References come first and packs last, so that a commit or a repack meanwhile leaves no object out. */
function repositoryFiles(dir: string, folder = '.git'): [path: string, signature: string][] {
  const items = kindAt(join(dir, folder)) === 'folder' ? readdirSync(join(dir, folder), { withFileTypes: true }) : []
  const order = (name: string): number => Number(name === 'objects' || name === 'pack')
  return items
    .filter(({ name }) => !NOT_COPIED.test(name) || folder.startsWith('.git/refs'))
    .toSorted((a, b) => order(a.name) - order(b.name))
    .flatMap((item): [string, string][] => {
      const path = `${folder}/${item.name}`
      if (item.isDirectory()) return repositoryFiles(dir, path)
      // An object's name stands for its content.
      return item.isFile()
        ? [[path, /\/[\da-f]{2}\/[\da-f]{38,}$/.test(path) ? 'object' : signatureAt(join(dir, path))]]
        : []
    })
}

const placeIn = (about?: About): unknown[] => [about?.root, about?.folder, about?.branch]

class ChangedMeanwhile extends Error {}

/** The days whose old copies must stay: until a loss is on record, the backup may be all that holds those entries. */
async function daysToPreserve(journal: Journal, listing: Listing, settledDays: string[]): Promise<Set<string>> {
  const lost = (await absentOnlyInBackup(journal, listing)).filter(needsAttention)
  return new Set(lost.map(({ entry }) => entry.date).filter(date => !settledDays.includes(date)))
}

async function describeJournal(place: Place, { ids, projects }: Marker, entries: number): Promise<About> {
  return {
    root: place.root,
    folder: place.folder,
    format: place.format,
    ids,
    projects,
    subfolder: subfolderOf(place.sources),
    branch: trackingBranch(place) && (await isTrackedByProject(place)) ? trackingBranch(place) : undefined,
    entries,
    at: new Date().toISOString(),
  }
}

/** Those of `paths` whose day has another of them. Entries may have moved between such files. */
function sharingDays(paths: string[]): string[] {
  const byDate = new Map<string, string[]>()
  for (const path of paths) {
    const date = dateOfPath(path)
    if (date) byDate.set(date, [...(byDate.get(date) ?? []), path])
  }
  return [...byDate.values()].filter(ofDay => ofDay.length > 1).flat()
}

/** Copies the files that have changed since the last backup, and deletes the copies of those that are gone. */
async function copyChanges(journal: Journal, backup: { path: string }, settledDays: string[]): Promise<void> {
  const { place } = journal
  const { listing, catalog } = await journal.cache.snapshot()
  const marker = readMarker(place.dir)
  const copied = copiedFiles(backup)
  const present = new Map([...filesToCopy(place, listing), ...repositoryFiles(place.dir)])
  const preserved = await daysToPreserve(journal, listing, settledDays)
  const isPreserved = (path: string): boolean => preserved.size > 0 && preserved.has(dateOfPath(path) ?? '')
  const changed = [...present.keys()].filter(path => present.get(path) !== copied.get(path) && !isPreserved(path))
  const removed = [...copied.keys()].filter(path => !present.has(path) && !isPreserved(path))
  const about = await describeJournal(place, marker, catalog.total)
  if (changed.length + removed.length === 0 && isDeepStrictEqual(placeIn(backupOf(journal)), placeIn(about))) return

  const saveSignatures = (): Promise<void> =>
    replaceFile(join(backup.path, SIGNATURES_FILE), JSON.stringify([...copied]), { flush: false })
  const outdated = sharingDays([...changed, ...removed]).filter(path => copied.has(path))
  for (const path of outdated) copied.set(path, OUTDATED)
  if (outdated.length > 0) await saveSignatures()

  // Objects go before the references that need them.
  const isObject = (path: string): number => Number(path.startsWith('.git/objects/'))
  for (const path of changed.toSorted((a, b) => isObject(b) - isObject(a))) {
    const bytes = await readFile(join(place.dir, path))
    if (!isObject(path) && signatureAt(join(place.dir, path)) !== present.get(path)) throw new ChangedMeanwhile()
    await replaceFile(copyPath(backup, path), bytes, { flush: false })
    copied.set(path, present.get(path)!)
  }
  if (isEmptied(journal)) return
  for (const path of removed) {
    await rm(copyPath(backup, path), { force: true })
    copied.delete(path)
  }
  await saveSignatures()
  await replaceFile(join(backup.path, ABOUT_FILE), `${JSON.stringify({ version: 1, ...about }, null, 2)}\n`)
}

async function copyJournal(journal: Journal, settledDays: string[]): Promise<void> {
  const { dir } = journal.place
  // The same name for every process that makes the first backup at once.
  const name = hash('sha1', [dir, ...readMarker(dir).ids].join()).slice(0, 8)
  const path = backupOf(journal)?.path ?? join(backupsFolder(journal.place.home), name)
  await mkdir(path, { recursive: true, mode: 0o700 })
  await withLock(path, async () => {
    for (let attempt = 1; kindAt(dir) && !isEmptied(journal); attempt++) {
      try {
        return await copyChanges(journal, { path }, settledDays)
      } catch (error) {
        if (attempt === 10 || !(error instanceof ChangedMeanwhile || errorCode(error) === 'ENOENT')) throw error
      }
    }
  })
}

const queues = new Map<string, { last: Promise<void>; waiting: boolean }>()

/** Updates the backup. A day that has lost entries keeps its old copy, unless it is in `settledDays`. A failure is thrown, and saved for `backupFailure`. */
export function backUp(journal: Journal, settledDays: string[] = []): Promise<void> {
  const { dir } = journal.place
  const [key, failure] = [`${journal.place.home}\0${dir}`, join(dir, FAILURE_FILE)]
  const before = queues.get(key)
  if (before?.waiting && settledDays.length === 0) return before.last
  async function run(): Promise<void> {
    await before?.last.catch(() => {})
    // The reply to the write goes out first.
    await nextTurn()
    queue.waiting = false
    try {
      if (kindAt(dir) !== 'folder' || isEmptied(journal)) return
      await copyJournal(journal, settledDays)
      if (kindAt(failure)) await rm(failure, { force: true })
    } catch (error) {
      await rm(failure, { force: true }).catch(() => {})
      await writeFile(failure, explain(error).en || 'the files keep changing', { flag: 'wx' }).catch(() => {})
      throw error
    } finally {
      if (queues.get(key) === queue) queues.delete(key)
    }
  }
  const queue = { last: run(), waiting: true }
  queues.set(key, queue)
  return queue.last
}

/** Starts `backUp`, and does not wait for it. */
export const backUpSoon = (journal: Journal): void => void backUp(journal).catch(() => {})

/** Resolves when the backups that this process has started are over. */
export const backupsFinished = (): Promise<unknown> => Promise.allSettled([...queues.values()].map(({ last }) => last))

/** Why the last backup failed, if it did. */
export function backupFailure({ place }: Journal): Words | undefined {
  const path = join(place.dir, FAILURE_FILE)
  const cause = kindAt(path) === 'file' && readTextIfPresent(path)?.slice(0, 500)
  return cause
    ? words(`Entries are saved, but the last backup failed: ${cause}`, `条目已保存，但上次备份失败：${cause}`)
    : undefined
}
