// A remote on this machine runs its own hooks here when it takes a push.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { folderAt, gitDirAt } from './address.ts'
import { programSwitches, settingsOf, shellWord } from './repository.ts'

const PUSH_HOOKS = [
  'pre-receive',
  'update',
  'proc-receive',
  'post-receive',
  'post-update',
  'push-to-checkout',
  'reference-transaction',
]

const WITHOUT_PROGRAMS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=',
  'core.alternateRefsCommand=',
  'receive.denyCurrentBranch=refuse',
  'receive.autoGc=false',
].flatMap(setting => ['-c', setting])

/** Whether a push to `folder` would run a hook, from a file or from the settings. */
export async function hasPushHooks(folder: string): Promise<boolean> {
  const gitDir = gitDirAt(folder)
  const settings = await settingsOf(gitDir)
  // The last core.hooksPath is Daybook's own override, so the repository's is the one before it.
  const [, hooksPath = 'hooks'] = settings.filter(([key]) => key === 'core.hookspath').at(-2) ?? []
  const hooks = folderAt(hooksPath, gitDir)
  return (
    PUSH_HOOKS.some(name => existsSync(resolve(hooks, name))) ||
    settings.some(([key, event]) => /^hook\..*\.event$/s.test(key) && PUSH_HOOKS.includes(event))
  )
}

/** The option of `git push` with which none of `folders` runs a program. */
export async function withoutHooks(folders: string[]): Promise<string> {
  const settings = await Promise.all(folders.map(folder => settingsOf(gitDirAt(folder))))
  const flags = [...WITHOUT_PROGRAMS, ...programSwitches(settings.flat())]
  return `--receive-pack=git ${flags.map(shellWord).join(' ')} receive-pack`
}
