import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { DAY, day, ENABLED, entry, folder, put, workspace } from '../support.ts'

export const AGENTS = ['claude-code', 'codex'] as const

export const JOURNAL = {
  ...ENABLED,
  'src/queue.ts': 'export {}\n',
  ...day(
    '2026-01-05',
    entry(1, 'Zeppelin exports time out behind the gateway', 'The zeppelin exports need the streaming gateway.'),
    entry(2, 'Retries are capped', 'See `src/queue.ts`.'),
    entry(3, 'The ledger lock', '`LedgerLockError: shard lease expired` means that two workers run.'),
  ),
  ...day(
    DAY,
    entry(1, 'Always use pnpm', 'Body.', '[keep=yes]'),
    ...Array.from({ length: 30 }, (_, at) => entry(at + 2, `Filler topic${at}`, `Routine matter${at}.`)),
  ),
}

export const RULES = 'This workspace has a journal'

/** A project, and throwaway homes for the user, DSH and both agents, all with awkward names. */
export function machine(files: object = JOURNAL, settings: object = {}) {
  const user = join(folder(), "Ann O'Neil 的")
  const project = workspace(files, {}, folder(), join(user, 'dsh home'))
  put(project.store.home, { 'settings.json': JSON.stringify({ global: settings }) })
  const folders = {
    HOME: user,
    USERPROFILE: user,
    CLAUDE_CONFIG_DIR: join(user, 'claude dir'),
    CODEX_HOME: join(user, 'codex dir'),
  }
  const env = { ...process.env, ...folders, CLAUDE_PROJECT_DIR: '', DSH_HOME: project.home }
  const daybook = (...args) => project.cli(args, { env })
  const launcher = join(project.store.home, 'agents', 'daybook.cjs')
  const runHook = (agent, input) =>
    spawnSync(process.execPath, [launcher, 'hook', agent], { env, input, encoding: 'utf8' })
  return {
    ...project,
    launcher,
    runHook,
    folders,
    env,
    daybook,
    json: (...args) => JSON.parse(daybook(...args, '--json').stdout),
    /** Runs the hook as the agent would, and gives the notes. */
    hook(agent, hook_event_name, event = {}) {
      const input = JSON.stringify({ session_id: 'one', cwd: project.root, hook_event_name, ...event })
      const { stdout } = runHook(agent, input)
      return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext
    },
  }
}
