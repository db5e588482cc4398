// A remote on this machine may run its hooks only if the user named it. That is kept where no agent writes.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import { hasPushHooks } from '../../git/hooks.ts'
import type { Remote } from '../../git/remote.ts'
import { readTextIfPresent, replaceFile } from '../../shared/files.ts'
import { UserError } from '../../shared/words.ts'
import type { Caller } from '../caller.ts'
import type { Journal } from '../journal.ts'
import type { Target } from './target.ts'

const fileFor = ({ home }: Caller, { place }: Journal): string =>
  join(home, 'remotes', hash('sha256', place.dir).slice(0, 16))

/** Records that the user named `target` for this journal. */
export async function rememberNamed(caller: Caller, journal: Journal, { url }: Target): Promise<void> {
  const file = fileFor(caller, journal)
  if (readTextIfPresent(file) !== url) await replaceFile(file, url, { mode: 0o600 })
}

/** Whether the user named `target`. Where that is no longer known and it has hooks, the user is asked to name it. */
export async function mayRunHooks(caller: Caller, journal: Journal, target: Target, remote: Remote): Promise<boolean> {
  if (target.typed) return true
  // 0.1.0 kept it in the cache.
  const named = readTextIfPresent(fileFor(caller, journal)) ?? readTextIfPresent(join(journal.cache.dir, 'remote'))
  if (named !== undefined) return named === target.url
  if (!(await Promise.all(remote.folders.map(hasPushHooks))).includes(true)) return false
  throw new UserError(
    `${target.shown} has git hooks, which run only for a remote that you named. Nothing was changed. If it is yours, name it once: daybook sync ${target.shown}`,
    `${target.shown} 带有 git 钩子，只有你亲自指定的远程仓库才会运行钩子。未做任何改动。如果它是你的，请指定一次：daybook sync ${target.shown}`,
  )
}
