// Finds the other places that hold an entry's text: its corrections, and other journals' backups.
import { decode } from '../../shared/files.ts'
import { copiedFiles, backupOf, listBackups, readCopy, type Backup } from '../backup/store.ts'
import type { Snapshot } from '../cache.ts'
import { dateOfPath } from '../format/names.ts'
import type { Journal } from '../journal.ts'
import type { Entry } from '../types.ts'
import { earlierEntries } from '../vanished/earlier.ts'

/** A shorter line that two versions share is no sign of a copy. */
const TELLING_LINE = 16

function sharesText(entry: Entry, other: Entry): boolean {
  const lines = entry.body.split('\n').map(line => line.trim())
  return (
    entry.title === other.title ||
    (!!entry.body && other.body.includes(entry.body)) ||
    lines.some(line => Buffer.byteLength(line) >= TELLING_LINE && other.body.includes(line))
  )
}

/** The entries that `entry` corrects or is corrected by, at any remove, and that repeat its title or part of its body. */
export function versionsWithSameText(journal: Journal, { catalog, listing }: Snapshot, entry: Entry): Entry[] {
  const ids = new Set([entry.id, ...(catalog.corrections.current.get(entry.id) ?? [])])
  const versions: Entry[] = []
  for (const id of ids) {
    const version = id === entry.id ? entry : journal.cache.entry(id, listing)
    for (const older of [version?.replaces ?? [], version?.alsoReplaces ?? []].flat()) ids.add(older)
    if (version && version !== entry && !version.forgotten && sharesText(entry, version)) versions.push(version)
  }
  return versions
}

/** The backups of other folders that hold `entry`. */
export function otherBackupsWith(journal: Journal, { date, time, title }: Entry): Backup[] {
  const own = backupOf(journal)?.name
  const holdsEntry = (backup: Backup): boolean =>
    [...copiedFiles(backup).keys()]
      .filter(path => path.includes(date.slice(0, 4)) && dateOfPath(path) === date)
      .flatMap(path => earlierEntries(date, new Map([[path, decode(readCopy(backup, path) ?? new Uint8Array())]])))
      .some(other => other.time === time && other.title === title)
  return listBackups(journal.place.home).filter(backup => backup.name !== own && holdsEntry(backup))
}
