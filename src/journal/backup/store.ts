// The backups under Daybook's home. Each is a folder: `about.json`, `signatures.json` and a copy of the journal in `files/`.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import * as v from 'valibot'
import { FORMATS } from '../../settings/choices.ts'
import { isFolderName } from '../../settings/schema.ts'
import { kindAt, readTextIfPresent, signatureAt } from '../../shared/files.ts'
import type { Listing } from '../files/listing.ts'
import { SUPPORT_FILES } from '../files/own-files.ts'
import type { Journal } from '../journal.ts'
import type { Place } from '../location/locate.ts'
import { readMarker, sharesId } from '../marker.ts'

/** The file that describes a backup. */
export const ABOUT_FILE = 'about.json'
/** The file that holds each original's signature at the time it was copied. */
export const SIGNATURES_FILE = 'signatures.json'
/** Stands for the signature of a copy that an unfinished backup was to replace or delete. */
export const OUTDATED = 'outdated'

const ABOUT = v.object({
  /** The journal's parent, and its name. */
  root: v.string(),
  folder: v.pipe(v.string(), v.check(isFolderName)),
  format: v.picklist(FORMATS),
  /** Copied from the journal's marker. */
  ids: v.array(v.string()),
  projects: v.array(v.string()),
  /** Where the journal's parent lies in its project. */
  subfolder: v.string(),
  /** For a journal that the project tracks, what the project had checked out. */
  branch: v.optional(v.string()),
  entries: v.number(),
  /** When it was last brought up to date. */
  at: v.string(),
})

/** What a backup records about its journal. */
export type About = v.InferOutput<typeof ABOUT>

/** A backup: its description, its name and its folder. */
export interface Backup extends About {
  name: string
  path: string
}

/** The folder that holds all backups. */
export const backupsFolder = (home: string): string => join(home, 'journal-backups')

function readBackup(home: string, name: string): Backup | undefined {
  const path = join(backupsFolder(home), name)
  try {
    return { ...v.parse(ABOUT, JSON.parse(readTextIfPresent(join(path, ABOUT_FILE))!)), name, path }
  } catch {
    return undefined
  }
}

/** Every readable backup under Daybook's home, newest first. */
export function listBackups(home: string): Backup[] {
  const names = existsSync(join(backupsFolder(home), sep)) ? readdirSync(backupsFolder(home)) : []
  return names.flatMap(name => readBackup(home, name) ?? []).toSorted((a, b) => b.at.localeCompare(a.at))
}

const dirOf = ({ root, folder }: Backup): string => join(root, folder)

/** Whether the journal that was backed up is still where it was. */
export function isInPlace(backup: Backup): boolean {
  const { ids } = readMarker(dirOf(backup))
  return backup.ids.length > 0 ? sharesId(backup.ids, ids) : kindAt(dirOf(backup)) === 'folder'
}

/** The backups that were made of the folder `dir`, whatever it holds now. */
export const backupsMadeAt = (backups: Backup[], dir: string): Backup[] =>
  backups.filter(backup => dirOf(backup) === dir)

/** The backup that this journal keeps up to date. It follows a journal that was moved. */
export function backupOf({ place: { dir, home } }: Journal): Backup | undefined {
  const [backups, { ids }] = [listBackups(home), readMarker(dir)]
  const isOurs = (backup: Backup): boolean => sharesId(backup.ids, ids)
  return (
    backupsMadeAt(backups, dir).find(backup => isOurs(backup) || ids.length === 0 || backup.ids.length === 0) ??
    backups.find(backup => isOurs(backup) && !isInPlace(backup))
  )
}

/** The signatures of the journal's day files and support files, by path from its folder. */
export function filesToCopy({ dir, folder }: Place, { days }: Listing): Map<string, string> {
  const support = SUPPORT_FILES.filter(name => kindAt(join(dir, name)) === 'file')
  return new Map([
    ...days.flatMap(day => day.files.map(({ file, signature }) => [file.slice(folder.length + 1), signature] as const)),
    ...support.map(name => [name, signatureAt(join(dir, name))] as const),
  ])
}

function savedSignatures({ path }: Pick<Backup, 'path'>): Map<string, string> {
  try {
    return new Map(JSON.parse(readTextIfPresent(join(path, SIGNATURES_FILE))!))
  } catch {
    // Then every file is copied again.
    return new Map()
  }
}

/** The copies that a backup holds, by path from the journal's folder, each with the signature of its original if that is known. */
export function copiedFiles(backup: Pick<Backup, 'path'>): Map<string, string> {
  const [signatures, copies] = [savedSignatures(backup), new Map<string, string>()]
  const folders = kindAt(copyPath(backup, '')) ? [''] : []
  for (const folder of folders) {
    for (const item of readdirSync(copyPath(backup, folder), { withFileTypes: true })) {
      const path = folder + item.name
      if (item.isDirectory()) folders.push(`${path}/`)
      else copies.set(path, signatures.get(path) ?? '')
    }
  }
  return copies
}

/** Where the backup keeps the file at `path` from the journal's folder. */
export const copyPath = (backup: Pick<Backup, 'path'>, path: string): string => join(backup.path, 'files', path)

/** The backup's copy of the file at `path`, if it has one. */
export const readCopy = (backup: Backup, path: string): Buffer | undefined =>
  kindAt(copyPath(backup, path)) === 'file' ? readFileSync(copyPath(backup, path)) : undefined
