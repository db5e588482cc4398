// Runs a real DSH web host in a throwaway home, with the stand-in as its model.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { removeFolder } from './remove.ts'
import { connect02 } from './api-0.2.ts'
import { connectRc8 } from './api-rc8.ts'
import { openChannel, type Channel, type User, type WebApi } from './channel.ts'
import { installHost, packageEnv, type HostName } from './install.ts'
import { loopbackEnv, startModel, type Model } from './model.ts'
import { Processes } from './processes.ts'

export interface HostOptions {
  host: HostName
  /** For `dsh plugin add`: tarball paths or any pnpm specs. */
  plugins?: string[]
  /** A `--patch` overlay. */
  patchYaml?: string
  /** Extra variables for the host, which inherits only PATH. */
  env?: NodeJS.ProcessEnv
  /** Where the host's clock starts; it runs on from there. */
  now?: string
  /** Leave the model to `env` instead of the stand-in. */
  realModel?: boolean
}

interface RestartOptions extends Partial<HostOptions> {
  signal?: NodeJS.Signals
  whileStopped?: () => unknown
}

const TIMEOUT_MS = 120_000
const requireFlag = (file: string): string => `--require ${JSON.stringify(join(import.meta.dirname, file))}`

export class Server {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'dsh-rig-')))
  readonly home = join(this.root, 'home')
  readonly dshHome = join(this.root, 'dsh')
  readonly workspace = join(this.root, 'workspace')
  readonly user: User = {}
  options: HostOptions
  model!: Model
  channel!: Channel
  api!: WebApi
  /** On 0.2 it holds the token that logs a browser in. */
  url = ''
  pid = 0
  /** How long the last boot took, in milliseconds. */
  bootMs = 0
  #processes = new Processes()
  #clockFile = join(this.root, 'clock')

  constructor(options: HostOptions) {
    this.options = options
    for (const dir of [this.home, this.dshHome, this.workspace, join(this.root, 'tmp')]) mkdirSync(dir)
  }

  get log(): string {
    return this.#processes.log
  }

  async start(): Promise<this> {
    process
      .on('exit', this.#cleanUp)
      .on('SIGINT', this.#interrupted)
      .on('SIGTERM', this.#interrupted)
      .on('SIGHUP', this.#interrupted)
    this.model = await startModel()
    try {
      if (this.options.now) await this.setTime(this.options.now)
      for (const spec of this.options.plugins ?? []) await this.addPlugin(spec)
      await this.#boot()
    } catch (error) {
      await this.stop()
      throw error
    }
    return this
  }

  /** Same home and port. `host: '0.2'` upgrades, and `signal: 'SIGKILL'` crashes. */
  async restart({ signal, whileStopped, ...options }: RestartOptions = {}): Promise<void> {
    await this.#processes.stop(signal)
    this.options = { ...this.options, ...options }
    await whileStopped?.()
    await this.#boot()
  }

  /** Also deletes `root`. */
  async stop(): Promise<void> {
    await this.#processes.stop()
    this.model.close()
    this.#cleanUp()
    process
      .off('exit', this.#cleanUp)
      .off('SIGINT', this.#interrupted)
      .off('SIGTERM', this.#interrupted)
      .off('SIGHUP', this.#interrupted)
  }

  /** Run `dsh` to its end and return what it printed. */
  async cli(...args: string[]): Promise<string> {
    const { command, bin } = installHost(this.options.host)
    const env = args[0] === 'plugin' ? { ...packageEnv(bin), DSH_HOME: this.dshHome } : this.#env()
    const child = this.#processes.launch([...command, ...args], { cwd: this.workspace, env })
    await this.until(`dsh ${args.join(' ')}`, () => child.closed)
    if (child.process.exitCode !== 0) throw new Error(`dsh ${args.join(' ')} failed\n${child.output}`)
    return child.output
  }

  addPlugin(spec: string, profile = 'web'): Promise<string> {
    return this.cli('plugin', '--profile', profile, 'add', existsSync(spec) ? resolve(spec) : spec)
  }

  /** Moves `Date` in a host that was started with `now`. */
  async setTime(time: string): Promise<void> {
    writeFileSync(`${this.#clockFile}.next`, String(Date.parse(time) - Date.now()))
    renameSync(`${this.#clockFile}.next`, this.#clockFile)
    // The login cookie of 0.2 is dated.
    await this.channel?.logIn()
  }

  async until<T>(what: string, check: () => T | Promise<T>): Promise<NonNullable<T>> {
    for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(5)) {
      const value = await check()
      if (value) return value
    }
    throw new Error(`timed out waiting for ${what}\n${this.log.slice(-4000)}`)
  }

  #env(): NodeJS.ProcessEnv {
    const { host, now, env = {}, realModel } = this.options
    const { bin, tools } = installHost(host)
    const preloads = [host === '0.2' && requireFlag('host-0.2/preload.cjs'), now && requireFlag('clock.cjs')]
    return {
      PATH: bin + delimiter + process.env.PATH,
      LANG: 'C.UTF-8',
      TZ: 'UTC',
      HOME: this.home,
      USERPROFILE: this.home,
      TMPDIR: join(this.root, 'tmp'),
      DSH_HOME: this.dshHome,
      RIG_TOOLS: tools,
      RIG_CLOCK: this.#clockFile,
      ...(realModel ? {} : loopbackEnv(this.model.url)),
      ...env,
      NODE_OPTIONS: [...preloads, env.NODE_OPTIONS].filter(Boolean).join(' '),
    }
  }

  async #boot(): Promise<void> {
    const { command, tools } = installHost(this.options.host)
    const patchFile = join(this.root, 'patch.yml')
    writeFileSync(patchFile, this.options.patchYaml || '[]')
    // The host tells the model its URL, so a restart keeps the port to keep the request prefix.
    const port = this.url ? new URL(this.url).port : '0'
    const args = ['--profile', 'web', '--patch', patchFile, '--no-open', '--host', '127.0.0.1', '--port', port]
    const started = performance.now()
    const server = this.#processes.launch([...command, ...args], { cwd: this.home, env: this.#env() })
    this.url = await this.until('the host to print its URL', () => {
      if (server.closed) throw new Error(`the host exited during boot\n${server.output}`)
      return /dsh web: (http:\/\/127\.0\.0\.1:\S+)\s/.exec(server.output)?.[1]
    })
    this.bootMs = performance.now() - started
    this.pid = server.process.pid!
    const onError = (error: Error): void => void (this.#processes.log += `rig: ${error.stack}\n`)
    this.channel = await openChannel(this.url, { tools, timeoutMs: TIMEOUT_MS, onError })
    this.api = await (this.options.host === 'rc8' ? connectRc8 : connect02)(this.channel, this.user)
  }

  #cleanUp = (): void => {
    this.#processes.kill()
    removeFolder(this.root, { force: true })
  }

  // Shell commands run in process groups of their own; only a graceful shutdown of the host ends them.
  #interrupted = (): void => void this.#processes.stop().finally(() => process.exit(130))
}
