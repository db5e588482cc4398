// What the journal's repository remembers of its remote.
import type { Tip } from '../../git/remote.ts'
import type { Repository } from '../../git/repository.ts'

/** The setting that holds the remote's URL. */
export const URL_KEY = 'remote.origin.url'
/** Where the remote's branch is mirrored. */
export const TRACKING = 'refs/remotes/origin'

/** The commit that the remote had at the last sync. */
export async function trackedTip(repository: Repository): Promise<string | undefined> {
  return (await repository.run(['for-each-ref', '--count=1', '--format=%(objectname)', TRACKING])) || undefined
}

/** Records what the remote has. Commits beyond it may be rewritten, and those within it may not. */
export async function track(repository: Repository, tip: Tip | undefined): Promise<void> {
  const name = tip && `${TRACKING}/${tip.branch}`
  const refs = (await repository.run(['for-each-ref', '--format=%(refname)', TRACKING])).split('\n')
  const commands = [
    ...refs.filter(ref => ref && ref !== name).map(ref => `delete ${ref}\n`),
    ...(tip ? [`update ${name} ${tip.commit}\n`] : []),
  ]
  await repository.run(['update-ref', '--no-deref', '--stdin'], { input: commands.join('') })
}

/** Makes `url` the remote of later syncs. */
export async function saveRemote(repository: Repository, url: string): Promise<void> {
  if (repository.config.get(URL_KEY) === url && repository.config.has('remote.origin.fetch')) return
  await repository.run(['config', '--local', '--replace-all', URL_KEY, url])
  await repository.run(['config', '--local', '--replace-all', 'remote.origin.fetch', `+refs/heads/*:${TRACKING}/*`])
}
