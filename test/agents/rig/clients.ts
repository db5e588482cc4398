// Runs the real Claude Code and Codex in a throwaway home, against the scripted model.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { inject, onTestFinished } from 'vitest'
import { put } from '../../support.ts'
import { machine } from '../support.ts'
import { startModel, type Reply } from './model.ts'

const ALLOW = '--allowedTools'

const codexConfig = url => `model_provider = "mock"
check_for_update_on_startup = false
# On a busy machine, the first request would go out before the tools are listed.
mcp_optional_startup_grace_ms = 30000
[analytics]
enabled = false
[feedback]
enabled = false
[features]
plugins = false
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
`

/** Every text in a request, one a line. */
const textsIn = value =>
  typeof value === 'object'
    ? Object.values(value ?? {})
        .map(textsIn)
        .join('\n')
    : String(value)

/** A machine with both clients. A turn gives the text of each request that its model got. */
export async function startClients(files?: object, settings?: object) {
  const { claude, codex } = inject('clients')!
  const model = await startModel()
  onTestFinished(model.close)
  const { url } = model
  const pc = machine(files, settings)
  put(pc.env.CODEX_HOME, { 'config.toml': codexConfig(url) })
  const env = {
    ...pc.folders,
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    TERM: 'dumb',
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    ALL_PROXY: url,
    NO_PROXY: '127.0.0.1,localhost',
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'dummy',
    MOCK_KEY: 'dummy',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_ENABLE_TODO_TOOLS: '1',
    DISABLE_TELEMETRY: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_ERROR_REPORTING: '1',
  }

  async function turn(agent: string, prompt: string, script: Reply[] = [], ...flags: string[]): Promise<string[]> {
    Object.assign(model, { script: [...script], requests: [] })
    const [program, ...args] =
      agent === 'codex'
        ? [codex, 'exec', '--skip-git-repo-check', ...flags, prompt]
        : [claude, '-p', prompt, ...(flags.includes(ALLOW) ? [] : [ALLOW, 'mcp__daybook,Read,Write,Bash']), ...flags]
    const running = promisify(execFile)(program!, args, { cwd: pc.root, env, timeout: 120_000 })
    running.child.stdin!.end()
    await running
    return model.requests.map(textsIn)
  }

  /** What a user does in Codex's /hooks, here for the throwaway home. */
  async function trustHooks(): Promise<void> {
    const app = spawn(codex, ['app-server'], { cwd: pc.root, env, stdio: ['pipe', 'pipe', 'ignore'] })
    for (const call of [
      { id: 1, method: 'initialize', params: { clientInfo: { name: 'rig', version: '1' } } },
      { method: 'initialized' },
      { id: 2, method: 'hooks/list', params: { cwds: [pc.root] } },
    ])
      app.stdin.write(`${JSON.stringify(call)}\n`)
    for await (const line of createInterface(app.stdout)) {
      const { id, result } = JSON.parse(line)
      if (id !== 2) continue
      for (const { key, currentHash } of result.data[0].hooks) {
        const state = `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`
        appendFileSync(join(env.CODEX_HOME, 'config.toml'), state)
      }
      break
    }
    app.kill()
    await once(app, 'exit')
  }

  async function connect(agent: string): Promise<void> {
    pc.daybook('connect', agent)
    if (agent === 'codex') await trustHooks()
  }
  return { ...pc, model, turn, trustHooks, connect }
}

/** A call of one of Daybook's tools, as each client names it. */
export const annals = (agent: string, verb: string, args: object): Reply =>
  agent === 'codex'
    ? { namespace: 'mcp__daybook', name: `annals_${verb}`, args }
    : { name: `mcp__daybook__annals_${verb}`, args }

/** A call of the client's shell tool. */
export const shell = (agent: string, command: string): Reply =>
  agent === 'codex' ? { name: 'exec_command', args: { cmd: command } } : { name: 'Bash', args: { command } }
