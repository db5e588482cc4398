// Tells a journal that was deleted, or left behind by a fresh clone, from one that never existed.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { hasRepository } from '../../git/repository.ts'
import { kindAt } from '../../shared/files.ts'
import { UserError, type Words } from '../../shared/words.ts'
import type { Caller } from '../caller.ts'
import { showLost } from '../display.ts'
import { PLAIN_TITLE_LIST } from '../format/title-list.ts'
import type { Journal } from '../journal.ts'
import { PERSONAL } from '../location/personal.ts'
import { commitsInProject, projectIdsOf } from '../location/project-id.ts'
import { subfolderOf, trackingBranch } from '../location/project.ts'
import { readMarker, sharesId } from '../marker.ts'
import { journalFor } from '../open.ts'
import type { BackupSummary } from '../types.ts'
import { backupsMadeAt, isInPlace, listBackups, type Backup } from './store.ts'

const hasIdentity = (dir: string): boolean => readMarker(dir).ids.length > 0 || hasRepository(dir)

/** Whether every name in the folder fits. Checking for the title list first avoids listing thousands of files. */
const holdsOnly = (dir: string, fits: (name: string) => boolean): boolean =>
  !kindAt(join(dir, PLAIN_TITLE_LIST)) && (kindAt(dir) !== 'folder' || readdirSync(dir).every(fits))

function backupOfEmptied({ place }: Journal): Backup | undefined {
  if (hasIdentity(place.dir)) return undefined
  const empty = holdsOnly(place.dir, name => name.startsWith('.'))
  const backups = listBackups(place.home)
  const [ofFolder, ofRoot] = [backupsMadeAt(backups, place.dir), backups.filter(({ root }) => root === place.root)]
  // The folder may have been renamed since its last backup. With `.dsh/` gone too, its name is no longer known.
  const ofEmpty = (): Backup[] =>
    place.state.folder ? [...ofFolder, ...ofRoot.filter(one => !isInPlace(one))] : ofRoot
  const here = empty ? ofEmpty() : ofFolder
  return here.find(({ entries, ids, branch }) => {
    const onOtherBranch = branch !== undefined && branch !== trackingBranch(place)
    return entries > 0 && (empty || ids.length > 0) && !onOtherBranch
  })
}

/** Whether the journal's folder has a backup but no longer holds the journal that was backed up. */
export const isEmptied = (journal: Journal): boolean => backupOfEmptied(journal) !== undefined

/** The backups of this project's journal, the fullest first. */
export async function backupsOfProject({ place }: Journal): Promise<Backup[]> {
  const backups = listBackups(place.home).filter(
    backup => backup.entries > 0 && backup.subfolder === subfolderOf(place.sources),
  )
  const shared = await commitsInProject(
    place.sources,
    backups.flatMap(backup => backup.projects),
  )
  return backups.filter(backup => sharesId(backup.projects, shared)).toSorted((a, b) => b.entries - a.entries)
}

/** Another project can come to lie where a deleted one was. */
async function isOfOtherProject({ projects }: Backup, { place }: Journal): Promise<boolean> {
  const known = place.personal || projects.length === 0 || (await commitsInProject(place.sources, projects)).length > 0
  return !known && (await projectIdsOf(place.sources)).length > 0
}

/** The backup to offer where the journal is missing: this folder's own, or that of another clone of the project. */
export async function backupOnOffer(journal: Journal): Promise<Backup | undefined> {
  const { dir } = journal.place
  if (hasIdentity(dir)) return undefined
  const unused = holdsOnly(dir, () => false)
  const elsewhere = async (): Promise<Backup | undefined> =>
    (await backupsOfProject(journal)).find(({ root }) => root !== journal.place.root)
  const emptied = backupOfEmptied(journal)
  return emptied && !(await isOfOtherProject(emptied, journal)) ? emptied : unused ? elsewhere() : undefined
}

/** What the user is shown of a backup. */
export const summaryOf = (backup: Backup): BackupSummary => {
  const { name, root, folder, entries, at } = backup
  return {
    name,
    root,
    folder,
    entries,
    at,
    personal: backup.projects.includes(PERSONAL),
    journalGone: !isInPlace(backup) || !kindAt(root),
  }
}

/** The journal is gone, and its backup is not. */
class JournalLost extends UserError {
  constructor(backup: Backup) {
    const { en, zh } = showLost(summaryOf(backup))
    super(en, zh)
  }
}

/** Throws rather than let an empty journal be started where the only copy of the old one is its backup. */
export async function requireNotLost(caller: Caller): Promise<void> {
  const journal = journalFor(caller)
  const backup = await backupOnOffer(journal)
  if (backup && (backup.root === journal.place.root || !isInPlace(backup))) throw new JournalLost(backup)
}

/** The offer of a backup, if the caller has no journal and there is one. */
export async function backupOffer(caller: Caller): Promise<Words | undefined> {
  const backup = await backupOnOffer(journalFor(caller))
  return backup && showLost(summaryOf(backup))
}
