// Which project occupies a path. Settings and sessions are kept by path, but a project can move, and another take its place.
import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import type { SettingsStore } from '../../settings/store.ts'
import { cachingReader, replaceFile } from '../../shared/files.ts'
import { withLock } from '../../shared/lock.ts'
import type { Caller } from '../caller.ts'
import { readMarker, sharesId } from '../marker.ts'
import { isGone, readEach } from './known.ts'
import type { Place } from './locate.ts'
import { projectIdsOf } from './project-id.ts'
import { isUnder } from './project.ts'

const STRINGS = v.array(v.string())
const OCCUPANT = v.object({
  root: v.string(),
  /** The journal's folder. Empty once it was found elsewhere. */
  dir: v.string(),
  /** The journal's ids and the project's root commits. */
  ids: STRINGS,
  projects: STRINGS,
  /** The root's, which tells two folders apart that have neither. */
  inode: v.string(),
  /** When it took the place of another project, or 0. */
  since: v.number(),
  /** The journal ids of the projects that were here before it. */
  earlier: STRINGS,
  /** The roots that it has moved from. */
  movedFrom: STRINGS,
})
type Occupant = v.InferOutput<typeof OCCUPANT>

/** The settings that give a project access to something, and so must not pass to another. */
const GRANTS = ['journal.sessions', 'journal.documents'] as const

/** The folder under Daybook's home with a file for each path. */
export const occupantsFolder = (home: string): string => join(home, 'occupants')

const pathOf = (home: string, root: string): string => join(occupantsFolder(home), hash('sha1', root).slice(0, 16))
const read = cachingReader((text): Occupant[] => {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), OCCUPANT), text)
  return parsed.success ? [parsed.output] : []
})
const allOccupants = (home: string): Occupant[] => readEach(occupantsFolder(home), read)
const inodeOf = (root: string): string => String(statSync(root, { bigint: true }).ino)

/** The project that was last used at `root`. */
export const occupantAt = (home: string, root: string): Occupant | undefined => read(pathOf(home, root))[0]

/** Those at other paths that are this journal, which is no longer there. */
const leftBehind = ({ home, root }: Place, ids: string[]): Occupant[] =>
  allOccupants(home).filter(one => one.root !== root && one.dir && sharesId(one.ids, ids) && isGone(one))

function isNewOccupant(before: Occupant, now: Pick<Occupant, 'ids' | 'projects' | 'inode'>): boolean {
  const fields = ['ids', 'projects'] as const
  if (fields.some(field => sharesId(before[field], now[field]))) return false
  return before.inode !== now.inode || fields.some(field => before[field].length > 0 && now[field].length > 0)
}

/** Whether the place is as it was recorded. */
function isRecorded({ root, dir }: Place, known: Occupant | undefined): boolean {
  const { ids, projects } = readMarker(dir)
  return (
    known?.inode === inodeOf(root) &&
    known.dir === dir &&
    ids.every(id => known.ids.includes(id)) &&
    projects.every(id => known.projects.includes(id))
  )
}

/** Where an earlier occupant's settings wait for it. */
const parked = (workspace: string, id: string): string => `${workspace} (journal ${id})`

/** The workspaces with settings in the project at `root`, less those of projects nested in it. */
function workspacesOf(store: SettingsStore, root: string): string[] {
  const nested = allOccupants(store.home).filter(one => one.root !== root && isUnder(root, one.root))
  return store.workspaces.filter(
    path => isUnder(root, path) && !path.includes(' (journal ') && !nested.some(one => isUnder(one.root, path)),
  )
}

/** An `off` wins where it arrives, and also stays where it was, since a folder may only be out of reach for a while. */
async function moveGrants(store: SettingsStore, from: string, to: string): Promise<void> {
  for (const key of GRANTS) {
    const value = store.resolve(from).own[key]
    if (value === undefined) continue
    await store.change(to, ({ own }) => (key in own && value !== 'off' ? {} : { [key]: value }))
    if (value !== 'off' || from.includes(' (journal ')) await store.change(from, { [key]: undefined })
  }
}

async function record({ store, now }: Pick<Caller, 'store' | 'now'>, place: Place): Promise<void> {
  const { home, root, dir } = place
  const known = occupantAt(home, root)
  if (isRecorded(place, known)) return
  const { ids, projects: marked } = readMarker(dir)
  const found = { ids, projects: marked.length > 0 ? marked : await projectIdsOf(root), inode: inodeOf(root) }
  const same = known && !isNewOccupant(known, found) ? known : undefined
  const replaced = same ? undefined : known
  if (replaced)
    for (const path of workspacesOf(store, root)) await moveGrants(store, path, parked(path, replaced.ids[0] ?? 'none'))

  const earlier = [...(known?.earlier ?? []), ...(replaced?.ids ?? [])]
  const left = leftBehind(place, ids)
  const displacers = [...allOccupants(home), { root, earlier }].filter(one => sharesId(one.earlier, ids))
  for (const old of left)
    for (const path of workspacesOf(store, old.root)) await moveGrants(store, path, root + path.slice(old.root.length))
  for (const old of displacers)
    for (const key of store.workspaces) {
      const suffix = ids.map(id => parked('', id)).find(one => key.endsWith(one))
      const path = suffix && key.slice(0, -suffix.length)
      if (path && isUnder(old.root, path)) await moveGrants(store, key, root + path.slice(old.root.length))
    }

  const union = (...lists: (string[] | undefined)[]): string[] => [...new Set(lists.flatMap(list => list ?? []))]
  const occupant: Occupant = {
    root,
    dir,
    ids: union(same?.ids, ids),
    projects: union(same?.projects, found.projects),
    inode: found.inode,
    since: replaced ? now : (same?.since ?? 0),
    earlier,
    movedFrom: union(
      same?.movedFrom,
      [...left, ...displacers].map(one => one.root),
    ).filter(one => one !== root),
  }
  await replaceFile(pathOf(home, root), JSON.stringify(occupant), { mode: 0o600 })
  // So that a move back is noticed too.
  for (const old of left)
    await replaceFile(pathOf(home, old.root), JSON.stringify({ ...old, dir: '' }), { mode: 0o600 })
}

/** Call it before using a project's grants. It sets aside those of an earlier occupant, and fetches its own from where it was. */
export async function occupy(caller: Pick<Caller, 'store' | 'now'>, place: Place): Promise<void> {
  const { home, root, dir, personal } = place
  const known = occupantAt(home, root)
  if (personal || caller.store.isUnread || isRecorded(place, known)) return
  try {
    await mkdir(occupantsFolder(home), { recursive: true })
    await withLock(occupantsFolder(home), () => record(caller, place))
  } catch (error) {
    // A project without a past can be searched though the home cannot be written.
    if (known || leftBehind(place, readMarker(dir).ids).length > 0) throw error
  }
}
