import { randomUUID } from 'node:crypto'
import { hasRepository } from '../../git/repository.ts'
import type { Journal } from '../journal.ts'
import { PERSONAL } from '../location/personal.ts'
import { projectIdsOf } from '../location/project-id.ts'
import { extendMarker, readMarker } from '../marker.ts'
import { isEmptied } from './lost.ts'
import { backupOf } from './store.ts'

/** Gives the journal an id and its project's, where it lacks them. Call it under the journal's lock. */
export async function ensureMarker(journal: Journal): Promise<void> {
  const { dir, sources, personal } = journal.place
  const { ids, projects } = readMarker(dir)
  if (ids.length > 0 && projects.length > 0) return
  // A marker that was deleted by hand is still known to the backup. A journal begun anew leaves the old one's backup alone.
  const backup = ids.length > 0 || isEmptied(journal) ? undefined : backupOf(journal)
  const known = backup && (backup.entries > 0 || hasRepository(dir)) ? backup.ids : ids
  await extendMarker(dir, {
    ids: known.length > 0 ? known : [randomUUID()],
    projects: projects.length > 0 ? projects : personal ? [PERSONAL] : await projectIdsOf(sources),
  })
}
