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
  'core.alternateRefsCommand=',
].flatMap(setting => ['-c', setting])

/** Settings that name a program under a name of the repository's choosing, so that each must be found to be switched off. */
const PROGRAM =
  /^(?:filter|diff|merge|hook|trailer)\..*\.(clean|smudge|process|textconv|driver|command|cmd|event|required)$/s

/** Variables that a hook or a rebase around us may have set, which would aim git at another repository. */
const AIMED =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX|CONFIG)$/

export class GitMissing extends UserError {
  constructor() {
    super(
      'git is not installed, so the journal has no history and cannot sync.',
      '未安装 git，日志没有历史记录，也无法同步。',
    )
  }
}

export interface GitOptions {
  input?: string | Uint8Array
  env?: NodeJS.ProcessEnv
  timeoutMs?: number
  /** Away from the terminal, so that nothing can prompt on it. */
  detached?: boolean
}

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

export const hasRepository = (dir: string): boolean => kindAt(join(dir, '.git')) !== undefined

/** Git writes through a link in any of these. Its hooks are never run, and people do link them. */
function holdsLink(dir: string, top = true): boolean {
  return readdirSync(dir, { withFileTypes: true }).some(item =>
    item.isDirectory()
      ? (!top || ['refs', 'logs', 'info'].includes(item.name)) && holdsLink(join(dir, item.name), false)
      : !item.isFile() && !item.isSocket() && item.name !== 'hooks',
  )
}

/** The journal's own repository. */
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

  static async open(dir: string): Promise<Repository> {
    const gitDir = join(dir, '.git')
    if (kindAt(gitDir) !== 'folder' || holdsLink(gitDir) || kindAt(join(gitDir, 'commondir'))) {
      throw new UserError(
        `${gitDir} leads out of the journal, so Daybook does not use it.`,
        `${gitDir} 指向日志之外，Daybook 不会使用它。`,
      )
    }
    const flags = ['-C', dir, `--git-dir=${gitDir}`, `--work-tree=${dir}`]
    const listed = (await runGit([...flags, 'config', '--list', '-z'])).toString().split('\0')
    const config = new Map(listed.map(item => [item.split('\n', 1)[0]!, item.slice(item.indexOf('\n') + 1)]))
    // The first cannot be overridden. Bypassing the second would commit in the clear what was meant to be encrypted.
    const unsafe = [...config.keys()].find(key => /^gc\.recentobjectshook$|^filter\.(?:git-|trans)?crypt\./.test(key))
    if (unsafe)
      throw new UserError(
        `The journal's git config sets ${unsafe}, which Daybook never runs. Commit by hand.`,
        `日志的 git 配置设置了 ${unsafe}，Daybook 不会运行它。请手动提交。`,
      )
    for (const key of config.keys()) if (PROGRAM.test(key)) flags.push(`--config-env=${key}=DAYBOOK_EMPTY`)
    if (!config.get('user.name')) flags.push('-c', 'user.name=Daybook')
    if (!config.get('user.email')) flags.push('-c', 'user.email=daybook@localhost')
    return new Repository(gitDir, flags, config)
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

  store(content: string | Uint8Array): Promise<string> {
    return this.run(['hash-object', '-w', '--no-filters', '--stdin'], { input: content })
  }
}
