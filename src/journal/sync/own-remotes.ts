// Keeps the journal out of the project's own repositories, which are known by address before anything is asked of them.
import { addressOf, isSameAddress, spellingsOf, type Address } from '../../git/address.ts'
import { runGit, settingsOf } from '../../git/repository.ts'
import { UserError } from '../../shared/words.ts'
import type { Place } from '../location/locate.ts'
import { ancestors, checkoutOf, type Checkout } from '../location/project.ts'
import type { Target } from './target.ts'

const REMOTE_URL = /^remote\.(.*)\.(?:push)?url$|^branch\..*\.(?:push)?remote$|^remote\.pushdefault$/s

/** The project's checkout and those around it, such as a submodule's parent. */
function checkoutsAround({ root, sources }: Place): Checkout[] {
  const found = [...ancestors(root), ...ancestors(sources)].flatMap(dir => checkoutOf(dir) ?? [])
  return [...new Map(found.map(checkout => [checkout.gitDir, checkout])).values()]
}

/** Whether any of `commits` is in the project's history, on any branch. */
export async function projectHasAny(place: Place, commits: string[]): Promise<boolean> {
  const input = commits.map(commit => `${commit}\n`).join('')
  for (const { gitDir } of input ? checkoutsAround(place) : []) {
    const found = await runGit([`--git-dir=${gitDir}`, 'cat-file', '--batch-check'], { input }).catch(() => '')
    if (found.includes(' commit ')) return true
  }
  return false
}

/** The refusal of a remote that is the project's. */
export const ownRemoteError = (shown: string): UserError =>
  new UserError(
    `${shown} is the project's own repository, so nothing was synced. The journal needs an empty, private repository of its own.`,
    `${shown} 是项目自己的仓库，未同步任何内容。日志需要一个专用的空私有仓库。`,
  )

/** Refuses the project's folder and remotes. Its path on another host may be an ssh alias, so that needs `merge`. */
export async function requireNotOwnRemote(place: Place, target: Target, merge: boolean): Promise<void> {
  const { url, shown, typed } = target
  const own: Address[] = [addressOf(place.root)]
  const spellings = spellingsOf(url, target.settings)
  for (const { root, gitDir, commonDir } of checkoutsAround(place)) {
    const settings = await settingsOf(gitDir)
    const remotes = settings.filter(([key]) => REMOTE_URL.test(key))
    if (remotes.some(([key]) => typed && REMOTE_URL.exec(key)![1] === typed)) throw ownRemoteError(typed!)
    const urls = remotes.flatMap(([, value]) => spellingsOf(value, settings))
    own.push(...[root, gitDir, commonDir, ...urls].map(address => addressOf(address, root)))
    spellings.push(...spellingsOf(url, settings))
  }
  const addresses = spellings.map(spelling => addressOf(spelling))
  if (addresses.some(address => own.some(other => isSameAddress(address, other)))) throw ownRemoteError(shown)
  if (addresses.some(address => isSameAddress(address, addressOf(place.dir))))
    throw new UserError(`${shown} is this journal itself.`, `${shown} 就是此日志本身。`)

  const namesake = own.find(other => other.host && addresses.some(({ host, path }) => host && path === other.path))
  if (namesake && !merge && !target.isSaved)
    throw new UserError(
      `${shown} may be the project's own repository on ${namesake.host} under another host name, so nothing was synced. If it is not, repeat with --merge.`,
      `${shown} 可能就是项目在 ${namesake.host} 上的仓库，只是主机名不同，未同步任何内容。如果不是，请加上 --merge 重试。`,
    )
}
