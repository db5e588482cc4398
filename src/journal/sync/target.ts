// Works out which remote a sync is meant for.
import { mkdir, rm, rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import { addressOf, isSameAddress, plainUrl, withoutCredentials } from '../../git/address.ts'
import { createRepository } from '../../git/create.ts'
import { userSettings } from '../../git/remote.ts'
import { hasRepository, type Repository, type Setting } from '../../git/repository.ts'
import { kindAt } from '../../shared/files.ts'
import { withLock } from '../../shared/lock.ts'
import { UserError } from '../../shared/words.ts'
import type { Caller } from '../caller.ts'
import { writeFailure } from '../files/day-files.ts'
import type { Place } from '../location/locate.ts'
import { URL_KEY } from './tracking.ts'

/** The remote of one sync. */
export interface Target {
  url: string
  /** The URL without credentials. */
  shown: string
  /** What the user typed. Absent where the URL comes from the journal's git config, which an agent can edit. */
  typed?: string
  /** Whether it is the remote of the last sync. */
  isSaved: boolean
  /** The user's own git settings for the journal's folder. */
  settings: Setting[]
}

/** Git applies `includeIf gitdir:` only to a repository that exists, so a new machine gets one for a moment. */
async function settingsFor({ dir, folder }: Place, url: string): Promise<Setting[]> {
  const gitDir = join(dir, '.git')
  if (hasRepository(dir)) return userSettings(gitDir, url)
  const hadFolder = kindAt(dir)
  try {
    await mkdir(dir, { recursive: true })
    return await withLock(dir, async () => {
      if (hasRepository(dir)) return userSettings(gitDir, url)
      await createRepository(dir)
      return userSettings(gitDir, url).finally(() => rm(gitDir, { recursive: true, force: true }))
    })
  } catch (error) {
    throw writeFailure(`${folder}/`, error)
  } finally {
    // This fails, as it should, if someone has written there meanwhile.
    if (!hadFolder) await rmdir(dir).catch(() => {})
  }
}

/** `given` is a URL, a folder or the name of one of the journal's remotes. Without it, the saved remote is meant. */
export async function targetOf(
  caller: Caller,
  place: Place,
  local: Repository | undefined,
  given: string | undefined,
): Promise<Target> {
  const { dir } = place
  const saved = local?.config.get(URL_KEY)
  const configured = given ? local?.config.get(`remote.${given}.url`) : saved
  if (!configured && !given)
    throw new UserError(
      'No remote is set. Give the URL of a private git repository.',
      '尚未设置远程仓库。请给出一个私有 git 仓库的地址。',
    )
  const url = configured ? plainUrl(configured, dir) : plainUrl(given!, caller.cwd)
  return {
    url,
    shown: withoutCredentials(url),
    typed: configured ? undefined : given!.trim(),
    isSaved: !!saved && isSameAddress(addressOf(saved, dir), addressOf(url)),
    settings: await settingsFor(place, url),
  }
}
