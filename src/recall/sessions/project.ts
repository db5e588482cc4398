// Which project a session's folder belongs to, and whether the user lets its sessions be read.
import type { Caller } from '../../journal/caller.ts'
import { locate, type Place } from '../../journal/location/locate.ts'
import { ancestors, checkoutOf, isHome } from '../../journal/location/project.ts'
import type { Settings } from '../../settings/schema.ts'
import { kindAt } from '../../shared/files.ts'

/** `ask` until the user has chosen. */
export type SessionsChoice = Settings['journal.sessions']

function placeAround(caller: Caller, folder: string): Place {
  const placeOf = (cwd: string): Place => locate({ ...caller, cwd, settings: caller.store.resolve(cwd).settings })
  const own = placeOf(folder)
  const checkout = checkoutOf(folder)
  if (own.state.decision || (checkout && !isHome(checkout.main ?? checkout.root))) return own
  // Without git, only a journal shows where a project starts.
  for (const dir of [...ancestors(folder)].slice(1)) {
    if (isHome(dir)) break
    const above = kindAt(`${dir}/.dsh`) && placeOf(dir)
    if (above && above.state.decision) return above
  }
  return own
}

/**
 * The place of the journal whose project `folder` is part of. A nested repository or journal is a project of its own.
 * Nothing for a folder that is gone or cannot be looked into, which may have been one.
 */
export function projectOf(caller: Caller, folder: string): Place | undefined {
  try {
    return kindAt(folder) === 'folder' ? placeAround(caller, folder) : undefined
  } catch {
    return undefined
  }
}

/**
 * Whether `folder` is part of a repository or a journal's project other than the one at `root`. A folder that is gone
 * may have been, unless it lay in this one.
 */
export function isOtherProject(caller: Caller, root: string, folder: string): boolean {
  const present = [...ancestors(folder)].find(dir => kindAt(dir) === 'folder') ?? folder
  const place = projectOf(caller, present)
  if (place?.root === root) return false
  return !place || present !== folder || !!place.state.decision || !!checkoutOf(folder)
}

/** The folders whose own settings speak for `folder`, nearest first: up to its checkout's top, then the project's root. */
export function settingFolders(place: Place, folder: string): string[] {
  const above = [...ancestors(folder)]
  return [...new Set([folder, ...above.slice(0, above.indexOf(place.sources) + 1), place.root])]
}

/** The choice in force for sessions in `folder`, a part of the project at `place`. It is `off` without a journal or readable settings. */
export function choiceIn({ store }: Caller, place: Place, folder: string): SessionsChoice {
  if (store.isUnread) return 'off'
  const layers = settingFolders(place, folder).map(dir => store.resolve(dir))
  const inForce = <K extends keyof Settings>(key: K): Settings[K] =>
    (layers.find(({ own }) => key in own) ?? layers[0]!).settings[key]
  const hasJournal = place.consent === 'enabled' || place.consent === 'automatic'
  return hasJournal && inForce('enabled') && inForce('journal.enabled') ? inForce('journal.sessions') : 'off'
}
