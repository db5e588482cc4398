// Copies a backup into a journal's folder.
import { readFileSync } from 'node:fs'
import { cp, mkdir, rename, rm } from 'node:fs/promises'
import { basename, dirname, join, posix } from 'node:path'
import { GitMissing, hasRepository, Repository } from '../../git/repository.ts'
import { decode, kindAt, replaceFile, TEMPORARY_PREFIX } from '../../shared/files.ts'
import { withLock } from '../../shared/lock.ts'
import { UserError } from '../../shared/words.ts'
import type { Caller } from '../caller.ts'
import { loadFile, saveFile } from '../files/day-files.ts'
import { renumberOurs } from '../sync/merge-days.ts'
import { dateOfPath } from '../format/names.ts'
import { ancestors } from '../location/project.ts'
import type { Place } from '../location/locate.ts'
import { writeState } from '../location/state.ts'
import { extendMarker, joinMarkers, MARKER_FILE, readMarker } from '../marker.ts'
import { copiedFiles, copyPath, readCopy, type Backup } from './store.ts'

/** A day file that exists and differs stays, and the backup's goes beside it. An entry that both hold counts once. */
async function copyFileBack(dir: string, path: string, bytes: Buffer): Promise<void> {
  const { dir: folder, name, ext } = posix.parse(path)
  for (let copy = 0; copy === 0 || dateOfPath(path); copy++) {
    const beside = dateOfPath(`${name}${ext}`) ? posix.join(folder, name) : dateOfPath(path)
    const target = join(dir, copy === 0 ? path : `${beside} (restored${copy > 1 ? ` ${copy}` : ''})${ext}`)
    const linked = [...ancestors(dirname(target))].some(above => above.length > dir.length && kindAt(above) === 'other')
    if (linked) throw new UserError(`${target} lies behind a link.`, `${target} 位于链接之后。`)
    if (!kindAt(target)) return replaceFile(target, bytes, { flush: false })
    if (kindAt(target) === 'file' && readFileSync(target).equals(bytes)) return
  }
}

/** Renumbers entries written since the loss whose numbers the backup's entries need, as a sync would. */
async function makeWay(dir: string, path: string, bytes: Buffer): Promise<void> {
  const file = dateOfPath(path) && kindAt(join(dir, path)) === 'file' && loadFile({ file: path, path: join(dir, path) })
  if (!file || file.damage || !file.blocks.some(block => block.fields.n)) return
  const ours = new Map([[path, file.text]])
  // What the backup has too is not new.
  const theirs = new Map([[path, decode(bytes)]])
  if (renumberOurs({ base: theirs, ours, theirs }, basename(dir)).length > 0) await saveFile(file, ours.get(path)!)
}

async function copyRepositoryBack(dir: string, backup: Backup): Promise<void> {
  if (hasRepository(dir) || !kindAt(copyPath(backup, '.git/HEAD'))) return
  const temporary = join(dir, `${TEMPORARY_PREFIX}git`)
  await rm(temporary, { recursive: true, force: true })
  await cp(copyPath(backup, '.git'), temporary, { recursive: true })
  for (const name of ['objects', 'refs']) await mkdir(join(temporary, name), { recursive: true })
  await rename(temporary, join(dir, '.git'))
  const repository = await Repository.open(dir).catch(error => {
    if (!(error instanceof GitMissing)) throw error
  })
  if (!repository || !(await repository.resolve('HEAD'))) return
  await repository.run(['read-tree', 'HEAD'])
  // Attachments that are tracked have no copy but git's.
  const deleted = (await repository.run(['ls-files', '-z', '--deleted']))
    .split('\0')
    .filter(path => path && !dateOfPath(path))
  await repository.run(['-c', 'core.symlinks=false', 'checkout-index', '-z', '--stdin'], { input: deleted.join('\0') })
}

/** Copies a backup into the journal at `place`, keeping the entries already there. It can be repeated if it is cut short. */
export async function copyBack({ now }: Caller, place: Place, backup: Backup): Promise<void> {
  const isFree = !place.state.folder && !kindAt(place.dir) && !kindAt(join(place.root, backup.folder))
  const folder = isFree ? backup.folder : place.folder
  const dir = join(place.root, folder)
  await writeState(
    place.root,
    { ...place.state, decision: 'enabled', folder, format: place.state.format ?? backup.format },
    now,
  )
  await mkdir(dir, { recursive: true })
  await withLock(dir, () =>
    withLock(backup.path, async () => {
      for (const path of copiedFiles(backup).keys()) {
        const bytes = !path.startsWith('.git/') && path !== MARKER_FILE && readCopy(backup, path)
        if (bytes) await makeWay(dir, path, bytes)
        if (bytes) await copyFileBack(dir, path, bytes)
      }
      // Last, since with these the journal no longer counts as lost.
      await copyRepositoryBack(dir, backup)
      await extendMarker(dir, joinMarkers(readMarker(copyPath(backup, '')), backup))
    }),
  )
}
