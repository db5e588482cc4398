// Installs Claude Code and Codex once, beside the DSH hosts.
import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { withLock } from '../../../src/shared/lock.ts'

const PINS = join(import.meta.dirname, 'clients')
const TARGET = { x64: 'x86_64', arm64: 'aarch64' }[process.arch as string]

/** The path of each client's program. */
export interface Programs {
  claude: string
  codex: string
}

/** Installs the pinned clients unless they are in the cache. Throws where that cannot be done. */
export async function installClients(): Promise<Programs> {
  if (process.platform !== 'linux' || !TARGET) throw new Error('the clients are driven only on Linux, x64 or arm64')
  const version = hash('sha1', readFileSync(join(PINS, 'package-lock.json'))).slice(0, 8)
  const dir = resolve(process.env.DSH_HOSTS || join(homedir(), '.cache', 'dsh-daybook'), `clients-${version}`)
  const modules = join(dir, 'node_modules')
  const programs = {
    claude: join(modules, `@anthropic-ai/claude-code-linux-${process.arch}/claude`),
    codex: join(modules, `@openai/codex-linux-${process.arch}/vendor/${TARGET}-unknown-linux-musl/bin/codex`),
  }
  const done = join(dir, 'installed')
  async function install(): Promise<void> {
    if (existsSync(done)) return
    console.error(`Installing Claude Code and Codex into ${dir} (once)`)
    cpSync(PINS, dir, { recursive: true })
    const args = ['ci', '--prefix', dir, '--ignore-scripts', '--include=optional', '--no-audit']
    execFileSync('npm', args, { cwd: dir, stdio: ['ignore', 2, 2] })
    // npm passes over an optional package that it cannot fetch.
    for (const path of Object.values(programs)) if (!existsSync(path)) throw new Error(`npm did not install ${path}`)
    writeFileSync(done, '')
  }
  mkdirSync(dir, { recursive: true })
  await withLock(dir, install, 600_000)
  return programs
}
