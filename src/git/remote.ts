// Talks to a remote with the user's own git settings, and none of the journal's, which an agent can edit.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { explain, UserError } from '../shared/words.ts'
import { GitMissing, runGit, type Repository } from './repository.ts'

const NETWORK = /^(?:(?:https?|ssh|git):\/\/[^-\s]|[\w.][\w.@-]+:(?!:|\/\/))/
const TIMEOUT_MS = 120_000

export const withoutCredentials = (text: string): string => text.replace(/(https?:\/\/)[^\s/@]+@/g, '$1')

/** A URL, `host:path` or a folder. Git's other forms name a program to run. */
export function plainUrl(given: string, base: string): string {
  const url = given.trim()
  if (
    !url ||
    /^-|^[\w+.-]*::|\p{Cc}/u.test(url) ||
    (/^[\w+.-]{2,}:\/\//.test(url) && !NETWORK.test(url) && !url.startsWith('file://'))
  ) {
    const shown = JSON.stringify(withoutCredentials(url).slice(0, 200))
    throw new UserError(`${shown} is not a plain git URL or folder.`, `${shown} 不是普通的 git 地址或文件夹。`)
  }
  return NETWORK.test(url) || url.startsWith('file://') || isAbsolute(url) ? url : resolve(base, url)
}

/** A remote on this machine runs its own hooks here. */
const WITHOUT_PROGRAMS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=',
  'core.alternateRefsCommand=',
  'receive.denyCurrentBranch=refuse',
  'receive.autoGc=false',
]

export interface Tip {
  branch: string
  commit: string
}

export class Remote {
  readonly shown: string
  #url: string
  #trusted: boolean
  #gitDir: string
  #env: NodeJS.ProcessEnv = {
    GIT_ALLOW_PROTOCOL: 'file:git:http:https:ssh',
    GIT_ASKPASS: '',
    SSH_ASKPASS_REQUIRE: 'never',
    GCM_INTERACTIVE: 'never',
  }

  private constructor(url: string, trusted: boolean, gitDir: string) {
    this.shown = withoutCredentials(url)
    this.#url = url
    this.#trusted = trusted
    this.#gitDir = gitDir
  }

  /** `trusted`: the user has named this remote to Daybook. */
  static async use<T>(
    url: string,
    trusted: boolean,
    journal: Repository | undefined,
    work: (remote: Remote) => Promise<T>,
  ): Promise<T> {
    const gitDir = await mkdtemp(join(tmpdir(), 'daybook-sync-'))
    try {
      await runGit(['init', '--quiet', '--bare', '--template=', gitDir])
      const remote = new Remote(url, trusted, gitDir)
      if (journal) await remote.#adoptIncludes(journal)
      const ownSsh =
        process.env.GIT_SSH_COMMAND ??
        process.env.GIT_SSH ??
        (await remote.#git(['config', '--default=', 'core.sshCommand']))
      if (!ownSsh) remote.#env.GIT_SSH_COMMAND = 'ssh -o BatchMode=yes -o ConnectTimeout=20'
      return await work(remote)
    } finally {
      await rm(gitDir, { recursive: true, force: true })
    }
  }

  /** The branch that holds the journal, and its commit. Nothing, for an empty remote. */
  async tip(): Promise<Tip | undefined> {
    const listed = await this.#git(['ls-remote', '--symref', '--', this.#url, 'HEAD', 'refs/heads/*'])
    const heads = new Map(
      [...listed.matchAll(/^([\da-f]+)\trefs\/heads\/(.+)$/gm)].map(([, commit, branch]) => [branch!, commit!]),
    )
    const branch = [/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1], 'main', 'master', ...heads.keys()].find(
      name => name && heads.has(name),
    )
    return branch ? { branch, commit: heads.get(branch)! } : undefined
  }

  /** Brings the branch's objects into the journal's repository, and gives its commit. `known` spares what both have. */
  async fetch(repository: Repository, branch: string, known: string | undefined): Promise<string> {
    if (known) await this.#git(['update-ref', 'refs/known', known], repository)
    await this.#git(
      [
        '-c',
        'fetch.fsckObjects=true',
        'fetch',
        '--quiet',
        '--no-tags',
        '--no-recurse-submodules',
        '--',
        this.#url,
        `+refs/heads/${branch}:refs/fetched`,
      ],
      repository,
    )
    return this.#git(['rev-parse', 'refs/fetched'], repository)
  }

  async push(repository: Repository, commit: string, branch: string): Promise<void> {
    const guarded =
      this.#trusted || NETWORK.test(this.#url)
        ? []
        : [`--receive-pack=git -c ${WITHOUT_PROGRAMS.join(' -c ')} receive-pack`]
    await this.#git(
      [
        'push',
        '--quiet',
        '--no-verify',
        '--no-signed',
        '--no-follow-tags',
        ...guarded,
        '--',
        this.#url,
        `${commit}:refs/heads/${branch}`,
      ],
      repository,
    )
  }

  /** The user's global configuration may choose a key or a helper by the repository's folder. */
  async #adoptIncludes(journal: Repository): Promise<void> {
    const args = ['config', '--list', '--show-scope', '-z']
    const usersOwn = (listed: string): string[] =>
      [...listed.matchAll(/([^\0]*)\0([^\0]*)\0/g)].filter(([, scope]) => scope === 'global').map(match => match[2]!)
    const here = usersOwn(await this.#git(args))
    const missing = usersOwn(await journal.run(args)).filter(setting => !here.includes(setting))
    let count = Number(process.env.GIT_CONFIG_COUNT ?? 0)
    for (const setting of missing) {
      const [key, ...value] = setting.split('\n')
      Object.assign(this.#env, {
        [`GIT_CONFIG_KEY_${count}`]: key,
        [`GIT_CONFIG_VALUE_${count}`]: value.length > 0 ? value.join('\n') : 'true',
        GIT_CONFIG_COUNT: String(++count),
      })
    }
  }

  async #git(args: string[], repository?: Repository): Promise<string> {
    const env = { ...this.#env, ...(repository && { GIT_OBJECT_DIRECTORY: join(repository.gitDir, 'objects') }) }
    try {
      return (
        await runGit([`--git-dir=${this.#gitDir}`, ...args], {
          env,
          timeoutMs: TIMEOUT_MS,
          detached: process.platform !== 'win32',
        })
      )
        .toString()
        .trim()
    } catch (error) {
      if (error instanceof GitMissing) throw error
      const cause = withoutCredentials(explain(error).en)
      throw new UserError(
        `Cannot sync with ${this.shown}. Every entry is still here.\n${cause}`,
        `无法与 ${this.shown} 同步。所有条目仍在本机。\n${cause}`,
      )
    }
  }
}
