// Talks to a remote with the user's own git settings, and none of the journal's, which an agent can edit.
// What is fetched lies in a scratch repository until it is accepted.
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readTextIfPresent } from '../shared/files.ts'
import { explain, UserError } from '../shared/words.ts'
import { folderOf, spellingsOf, withoutCredentials } from './address.ts'
import { initRepository } from './create.ts'
import { withoutHooks } from './hooks.ts'
import { GitMissing, parseSettings, Repository, runGit, type ObjectFormat, type Setting } from './repository.ts'
import { promptlessSsh } from './ssh.ts'

/** A branch and its commit. */
export interface Tip {
  branch: string
  commit: string
}

/** What a remote says that it holds. */
export interface Refs {
  format: ObjectFormat
  /** Its main branch. Absent where it has no branch. */
  tip?: Tip
  /** The commits of all its branches and tags. */
  commits: string[]
}

/** The user's own settings as they apply to `url` in the repository `gitDir`, with what `includeIf` adds there. */
export async function userSettings(gitDir: string, url: string): Promise<Setting[]> {
  const args = [`--git-dir=${gitDir}`, '-c', `remote.origin.url=${url}`, 'config', '--list', '--show-scope', '-z']
  const listed = [...(await runGit(args)).toString().matchAll(/([^\0]*)\0([^\0]*\0)/g)]
  return listed.flatMap(([, scope, setting]) => (/^(?:global|system)$/.test(scope!) ? parseSettings(setting!) : []))
}

function asVariables(settings: Setting[]): NodeJS.ProcessEnv {
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0)
  const pairs = settings.flatMap(([key, value], at) => [
    [`GIT_CONFIG_KEY_${first + at}`, key],
    [`GIT_CONFIG_VALUE_${first + at}`, value],
  ])
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + settings.length) }
}

/** One remote, for the length of one sync. */
export class Remote {
  /** Its URL without credentials. */
  readonly shown: string
  /** The folders on this machine that a push may reach. */
  readonly folders: string[]
  #url: string
  #scratch: string
  #format: ObjectFormat = 'sha1'
  #env: NodeJS.ProcessEnv = {}

  private constructor(url: string, settings: Setting[], scratch: string) {
    this.shown = withoutCredentials(url)
    this.folders = spellingsOf(url, settings).flatMap(spelling => folderOf(spelling) ?? [])
    this.#url = url
    this.#scratch = scratch
  }

  /** Runs `work` with the remote at `url`. `settings` come from `userSettings`. */
  static async use<T>(url: string, settings: Setting[], work: (remote: Remote) => Promise<T>): Promise<T> {
    const remote = new Remote(url, settings, await mkdtemp(join(tmpdir(), 'daybook-sync-')))
    try {
      await initRepository(remote.#format, '--bare', remote.#gitDir)
      const inForce = new Set(parseSettings(await remote.#git(['config', '--list', '-z'])).map(String))
      remote.#env = {
        GIT_ALLOW_PROTOCOL: 'file:git:http:https:ssh',
        GIT_ASKPASS: '',
        GCM_INTERACTIVE: 'never',
        ...promptlessSsh(new Map(settings).get('core.sshcommand'), process.env),
        ...asVariables(settings.filter(setting => !inForce.has(String(setting)))),
      }
      return await work(remote)
    } finally {
      await rm(remote.#scratch, { recursive: true, force: true })
    }
  }

  /** Asks the remote what it holds now. */
  async list(): Promise<Refs> {
    // An empty remote states its object format only in the protocol's greeting.
    const trace = join(this.#scratch, 'packets')
    const args = ['ls-remote', '--symref', '--', this.#url, 'HEAD', 'refs/heads/*', 'refs/tags/*']
    const listed = await this.#git(args, { GIT_TRACE_PACKET: trace })
    const refs = new Map(
      [...listed.matchAll(/^([\da-f]+)\t(refs\/(?:heads|tags)\/.+?)(?:\^\{\})?$/gm)].map(([, id, ref]) => [ref!, id!]),
    )
    const branches = [...refs.keys()].flatMap(ref => /^refs\/heads\/(.+)/.exec(ref)?.[1] ?? [])
    const preferred = [/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1], 'main', 'master', ...branches]
    const branch = preferred.find(name => name && branches.includes(name))
    return {
      format: /[ 0]object-format=sha256/.test(readTextIfPresent(trace) ?? '') ? 'sha256' : 'sha1',
      tip: branch ? { branch, commit: refs.get(`refs/heads/${branch}`)! } : undefined,
      commits: [...new Set(refs.values())],
    }
  }

  /** Gives a scratch repository that holds the commits of `refs`, and can read those of `local` if its format is the same. */
  async fetch({ format, commits }: Refs, local: Repository | undefined): Promise<Repository> {
    if (format !== this.#format) {
      this.#format = format
      await initRepository(format, '--bare', this.#gitDir)
    }
    if (local?.format === format) await this.#borrowFrom(local)
    const scratch = Repository.scratch(this.#gitDir, format)
    // A commit that the journal merely holds may lack its history, so only the walk proves that nothing is missing.
    const isComplete = await scratch
      .run(['rev-list', '--quiet', '--objects', '--stdin', '--not', '--alternate-refs'], { input: commits.join('\n') })
      .then(
        () => true,
        () => false,
      )
    if (!isComplete) {
      const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--', this.#url]
      await this.#git([
        '-c',
        'fetch.fsckObjects=true',
        ...fetch,
        '+refs/heads/*:refs/fetched/heads/*',
        '+refs/tags/*:refs/fetched/tags/*',
      ])
    }
    return scratch
  }

  /** Copies a fetched commit and its history into `local`. */
  async copyTo(local: Repository, commit: string): Promise<void> {
    const args = ['pack-objects', '--quiet', '--revs', '--local', '--stdout']
    const pack = await Repository.scratch(this.#gitDir, this.#format).bytes(args, { input: `${commit}\n` })
    const objectCount = pack.readUInt32BE(8)
    if (objectCount > 0) await local.run(['index-pack', '--stdin'], { input: pack })
  }

  /** Pushes a commit of `local`. A remote on this machine runs its hooks only with `runHooks`. */
  async push(local: Repository, { branch, commit }: Tip, runHooks: boolean): Promise<void> {
    await this.#borrowFrom(local)
    const guard = runHooks || this.folders.length === 0 ? [] : [await withoutHooks(this.folders)]
    const push = ['push', '--quiet', '--no-verify', '--no-signed', '--no-follow-tags', ...guard]
    await this.#git([...push, '--', this.#url, `${commit}:refs/heads/${branch}`])
  }

  get #gitDir(): string {
    return join(this.#scratch, this.#format)
  }

  #borrowFrom(local: Repository): Promise<void> {
    return writeFile(join(this.#gitDir, 'objects', 'info', 'alternates'), `${join(local.gitDir, 'objects')}\n`)
  }

  async #git(args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
    const options = { env: { ...this.#env, ...env }, detached: process.platform !== 'win32' }
    try {
      return (await runGit([`--git-dir=${this.#gitDir}`, ...args], options)).toString()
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
