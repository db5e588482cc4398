// Installs each host once, into a cache folder shared by all runs.
import { execSync, spawnSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'

export const HOSTS = ['rc8', '0.2'] as const
export type HostName = (typeof HOSTS)[number]

export interface Install {
  /** The argv of the host's `dsh`. */
  command: string[]
  /** The rc8 folder, which lends both hosts pnpm and `ws`. */
  tools: string
  bin: string
}

const cache = resolve(process.env.DSH_HOSTS || join(homedir(), '.cache', 'dsh-daybook'))
const windows = process.platform === 'win32'
const system = { darwin: 'macos', win32: 'win' }[process.platform as string] ?? process.platform
const exe = windows ? '.exe' : ''
const python = windows ? 'python' : 'python3'

const RECIPES = {
  rc8: {
    pins: 'package-lock.json',
    install: 'npm ci --include=dev',
    runtime: [process.execPath],
    program: 'node_modules/@deepseek-ai/dsh/lib/bin.js',
  },
  '0.2': {
    pins: 'requirements.txt',
    install: `${python} -m pip install --only-binary=:all: --no-deps --target=. -r requirements.txt`,
    runtime: [],
    program: `deepseek_harness_runtime/runtime/deepseek-harness-sdk-runtime-${system}-${process.arch}${exe}`,
  },
}

const sourceOf = (host: HostName): string => join(import.meta.dirname, `host-${host}`)

/** Named by its pins, so that a changed pin installs afresh. */
const folderOf = (host: HostName): string =>
  join(cache, `host-${host}-${hash('sha1', readFileSync(join(sourceOf(host), RECIPES[host].pins))).slice(0, 8)}`)

/** The user's environment without what `npm run` adds, which would aim a nested npm at this package. */
const shellEnv = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^npm_(?:config_local_prefix|package_|lifecycle_)/.test(key)),
  )

/** Build beside the final folder and rename, so that a parallel or interrupted run never sees half a host. */
function build(host: HostName, dir: string): void {
  console.error(`Installing the DSH ${host} host into ${dir} (once, about a minute)`)
  mkdirSync(cache, { recursive: true })
  const staging = mkdtempSync(`${dir}.partial-`)
  try {
    cpSync(sourceOf(host), staging, { recursive: true })
    execSync(RECIPES[host].install, { cwd: staging, env: shellEnv(), stdio: ['ignore', 2, 2] })
    renameSync(staging, dir)
  } catch (error) {
    if (!existsSync(dir)) throw error
  } finally {
    rmSync(staging, { recursive: true, force: true })
  }
}

/** Why `host` cannot be installed on this machine, if it cannot. */
export function whyUnavailable(host: HostName): string | undefined {
  if (host === 'rc8' || existsSync(folderOf(host)) || spawnSync(python, ['-m', 'pip', '--version']).status === 0) return
  return `DSH 0.2 is installed from PyPI, and "${python} -m pip" was not found`
}

/** Install a host unless it is in the cache, and say where it is. */
export function installHost(host: HostName): Install {
  const tools = host === 'rc8' ? folderOf(host) : installHost('rc8').tools
  const dir = folderOf(host)
  if (!existsSync(dir)) build(host, dir)
  const program = join(dir, RECIPES[host].program)
  if (!existsSync(program)) throw new Error(`${program} is missing; delete ${dir} and run again`)
  return { command: [...RECIPES[host].runtime, program], tools, bin: join(tools, 'node_modules', '.bin') }
}

let registry: string | undefined

/** The environment of `dsh plugin`: the user's own, so that pnpm reaches the registry that their npm does. */
export function packageEnv(bin: string): NodeJS.ProcessEnv {
  registry ??= process.env.npm_config_registry ?? execSync('npm config get registry', { encoding: 'utf8' }).trim()
  return {
    pnpm_config_registry: registry,
    pnpm_config_store_dir: join(cache, 'pnpm', 'store'),
    pnpm_config_cache_dir: join(cache, 'pnpm', 'cache'),
    // Hard links would be shared between rigs, and one install would make another's host reload the plugin.
    pnpm_config_package_import_method: 'copy',
    pnpm_config_prefer_offline: 'true',
    pnpm_config_update_notifier: 'false',
    ...shellEnv(),
    PATH: bin + delimiter + process.env.PATH,
  }
}

/** Pack this package as it would be published, and return the tarball's path. */
export function packDaybook(into: string): string {
  const cwd = join(import.meta.dirname, '..', '..')
  const name = execSync(`npm pack --silent --pack-destination "${into}"`, { cwd, encoding: 'utf8' })
  return join(into, name.trim())
}
