// Keeps the personal journal and the projects away from each other's remotes, even while those are empty.
import { join } from 'node:path'
import { addressOf, isSameAddress } from '../../git/address.ts'
import { hasRepository, settingsOf } from '../../git/repository.ts'
import { UserError } from '../../shared/words.ts'
import type { Caller } from '../caller.ts'
import { knownJournals } from '../location/known.ts'
import type { Place } from '../location/locate.ts'
import { personalPlace } from '../location/personal.ts'
import { requireNotOwnRemote } from './own-remotes.ts'
import type { Target } from './target.ts'

async function syncsWith(dir: string, { url }: Target): Promise<boolean> {
  const settings = hasRepository(dir) ? await settingsOf(join(dir, '.git')) : []
  return settings.some(
    ([key, value]) => key === 'remote.origin.url' && isSameAddress(addressOf(value, dir), addressOf(url)),
  )
}

/** Checks a remote that is named for the first time. */
export async function requireRemoteUnshared(caller: Caller, place: Place, target: Target): Promise<void> {
  if (target.isSaved) return
  const known = place.personal ? knownJournals(caller.home).filter(journal => !journal.gone) : []
  for (const root of place.personal ? [caller.cwd, ...known.map(journal => journal.root)] : [])
    await requireNotOwnRemote({ ...place, root, sources: root }, target, true)
  for (const dir of place.personal ? known.map(journal => journal.dir) : [personalPlace(caller.home).dir]) {
    if (await syncsWith(dir, target))
      throw new UserError(
        `${target.shown} is the remote of ${dir}, so nothing was synced. The personal journal needs a remote of its own.`,
        `${target.shown} 是 ${dir} 的远程仓库，未同步任何内容。个人日志需要专用的远程仓库。`,
      )
  }
}
