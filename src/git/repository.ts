// Calls the user's git so that nothing in a repository can make it run a program.
import { spawn } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, parse } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { errorCode, kindAt } from '../shared/files.ts'
import { clip } from '../shared/text.ts'
import { UserError } from '../shared/words.ts'

const FIXED = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=',
  'commit.gpgSign=false',
  'tag.gpgSign=false',
  'log.showSignature=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'core.safecrlf=false',
  'core.quotePath=false',
  'core.longpaths=true',
  'core.alternateRefsCommand=',
].flatMap(setting => ['-c', setting])

/** Settings that name a program under a name of the repository's choosing, so that each must be found to be switched off. */
const PROGRAM =
  /^(?:filter|diff|merge|hook|trailer)\..*\.(clean|smudge|process|textconv|driver|command|cmd|event|required)$/s

/** Variables that a hook or a rebase around us may have set, which would aim git at another repository. */
const AIMED =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX|CONFIG)$/

/** Thrown by every call where git is not installed. */
export class GitMissing extends UserError {
  constructor() {
    super(
      'git is not installed, so the journal has no history and cannot sync.',
      '未安装 git，日志没有历史记录，也无法同步。',
    )
  }
}

/** The hash by which a repository names its objects. */
export type ObjectFormat = 'sha1' | 'sha256'

/** One line of git's configuration. A key may repeat. */
export type Setting = [key: string, value: string]

/** How one call of git is run. */
export interface GitOptions {
  input?: string | Uint8Array
  env?: NodeJS.ProcessEnv
  timeoutMs?: number
  /** Away from the terminal, so that nothing can prompt on it. */
  detached?: boolean
}

/** Runs git with no hook, prompt or network unless `env` allows it. Gives its output, or throws its complaint. */
export async function runGit(
  args: string[],
  { input, env, timeoutMs = 120_000, detached }: GitOptions = {},
): Promise<Buffer> {
  const inherited = Object.entries(process.env).filter(([name]) => !AIMED.test(name))
  const child = spawn('git', [...FIXED, ...args], {
    // Windows looks for the program in the working folder first, so that must not be a workspace.
    cwd: parse(tmpdir()).root,
    env: {
      ...Object.fromEntries(inherited),
      GIT_ALLOW_PROTOCOL: 'none',
      GIT_NO_LAZY_FETCH: '1',
      GIT_TERMINAL_PROMPT: '0',
      LC_ALL: 'C',
      DAYBOOK_EMPTY: '',
      ...env,
    },
    windowsHide: true,
    detached,
  })
  child.stdin.on('error', () => {}).end(input)
  const ended = new Promise<number | null>((resolve, reject) => child.once('error', reject).once('close', resolve))
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`git gave no answer in ${timeoutMs / 1000} s`))
      if (detached) process.kill(-child.pid!)
      else child.kill()
    }, timeoutMs)
  })
  try {
    const [output, complaint, status] = await Promise.race([
      Promise.all([buffer(child.stdout), text(child.stderr), ended]),
      late,
    ])
    if (status !== 0)
      throw new Error(clip(complaint.trim() || output.toString().trim() || `git exited with ${status}`, 600))
    return output
  } catch (error) {
    throw errorCode(error) === 'ENOENT' ? new GitMissing() : error
  } finally {
    clearTimeout(timer)
  }
}

/** Reads the output of `git config --list -z`. */
export const parseSettings = (listed: string): Setting[] =>
  [...listed.matchAll(/([^\n\0]+)(?:\n([^\0]*))?\0/g)].map(([, key, value]) => [key!, value ?? 'true'])

/** Every setting in force in the repository `gitDir`. */
export const settingsOf = async (gitDir: string): Promise<Setting[]> =>
  parseSettings((await runGit([`--git-dir=${gitDir}`, 'config', '--list', '-z'])).toString())

/** Git's options that switch off each program that `settings` name. */
export const programSwitches = (settings: Setting[]): string[] =>
  settings.filter(([key]) => PROGRAM.test(key)).map(([key]) => `--config-env=${key}=DAYBOOK_EMPTY`)

/** `word` quoted for the shell through which git runs a command, on Windows too. */
export const shellWord = (word: string): string => `'${word.replaceAll("'", String.raw`'\''`)}'`

/** Whether `dir` has a `.git` of its own. */
export const hasRepository = (dir: string): boolean => kindAt(join(dir, '.git')) !== undefined

/** Git writes through a link in any of these. Its hooks are never run, and people do link them. */
function holdsLink(dir: string, top = true): boolean {
  return readdirSync(dir, { withFileTypes: true }).some(item =>
    item.isDirectory()
      ? (!top || ['refs', 'reftable', 'logs', 'info'].includes(item.name)) && holdsLink(join(dir, item.name), false)
      : !item.isFile() && !item.isSocket() && item.name !== 'hooks',
  )
}

/** A repository in which git runs no program that its settings name. */
export class Repository {
  readonly gitDir: string
  /** Every setting in force, the last value of each. */
  readonly config: Map<string, string>
  #flags: string[]

  private constructor(gitDir: string, flags: string[], config: Map<string, string>) {
    this.gitDir = gitDir
    this.config = config
    this.#flags = flags
  }

  /** A bare repository that this process has just made, so that its settings need no check. */
  static scratch(gitDir: string, format: ObjectFormat): Repository {
    return new Repository(gitDir, [`--git-dir=${gitDir}`], new Map([['extensions.objectformat', format]]))
  }

  /** The repository whose files are in `dir`. Refuses one that would make git write elsewhere or run a program. */
  static async open(dir: string): Promise<Repository> {
    const gitDir = join(dir, '.git')
    if (kindAt(gitDir) !== 'folder' || holdsLink(gitDir) || kindAt(join(gitDir, 'commondir'))) {
      throw new UserError(
        `${gitDir} leads out of the journal, so Daybook does not use it.`,
        `${gitDir} 指向日志之外，Daybook 不会使用它。`,
      )
    }
    const flags = ['-C', dir, `--git-dir=${gitDir}`, `--work-tree=${dir}`]
    const config = new Map(await settingsOf(gitDir))
    // gc.recentObjectsHook cannot be overridden. Skipping an encryption filter would commit plain text.
    const unsafe = [...config.keys()].find(key => /^gc\.recentobjectshook$|^filter\.(?:git-|trans)?crypt\./.test(key))
    if (unsafe)
      throw new UserError(
        `The journal's git config sets ${unsafe}, which Daybook never runs. Commit by hand.`,
        `日志的 git 配置设置了 ${unsafe}，Daybook 不会运行它。请手动提交。`,
      )
    flags.push(...programSwitches([...config]))
    if (!config.get('user.name')) flags.push('-c', 'user.name=Daybook')
    if (!config.get('user.email')) flags.push('-c', 'user.email=daybook@localhost')
    return new Repository(gitDir, flags, config)
  }

  get format(): ObjectFormat {
    return this.config.get('extensions.objectformat') === 'sha256' ? 'sha256' : 'sha1'
  }

  bytes(args: string[], options?: GitOptions): Promise<Buffer> {
    return runGit([...this.#flags, ...args], options)
  }

  async run(args: string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().trimEnd()
  }

  /** The commit that `revision` names, if any. */
  resolve(revision: string): Promise<string | undefined> {
    return this.run(['rev-parse', '--quiet', '--verify', `${revision}^{commit}`]).catch(() => undefined)
  }

  /** The newest commit in the history of both, if any. */
  mergeBase(a: string, b: string): Promise<string | undefined> {
    return this.run(['merge-base', a, b]).catch(() => undefined)
  }

  /** The contents of several objects, from one call. */
  async objects(names: string[]): Promise<Buffer[]> {
    const output = await this.bytes(['cat-file', '--batch'], { input: names.map(name => `${name}\n`).join('') })
    let at = 0
    return names.map(() => {
      const start = output.indexOf('\n', at) + 1
      const size = Number(output.toString('latin1', at, start).trim().split(' ').at(-1))
      at = start + size + 1
      return output.subarray(start, start + size)
    })
  }

  /** Writes a blob, and gives its id. */
  store(content: string | Uint8Array): Promise<string> {
    return this.run(['hash-object', '-w', '--no-filters', '--stdin'], { input: content })
  }
}
