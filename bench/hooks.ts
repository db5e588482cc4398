// The hook of a connected agent, which is a new process for each event.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { queries, samples, storeJournal } from './journals.ts'
import { CLI, processIn } from './mcp.ts'
import { bySize, median, paired, ratio, time, type Row } from './measure.ts'

async function measure(size: number): Promise<Row> {
  const { cwd, home } = (await storeJournal(samples(size))).caller
  const options = processIn(cwd)
  const env = { ...options.env, CLAUDE_CONFIG_DIR: `${cwd}-claude`, CLAUDE_PROJECT_DIR: cwd }
  const node = (args: string[], input = ''): string =>
    execFileSync(process.execPath, args, { ...options, env, input, stdio: 'pipe', encoding: 'utf8' })
  const hook = (session_id: string, hook_event_name: string, event: object): string =>
    node(
      [join(home, 'agents', 'daybook.cjs'), 'hook', 'claude-code'],
      JSON.stringify({ session_id, cwd, hook_event_name, ...event }),
    )
  const prompts = queries(30)
  const prompt = (session: string, at: number): string => hook(session, 'UserPromptSubmit', { prompt: prompts[at] })
  node([CLI, 'init'])
  node([CLI, 'connect', 'claude-code'])
  const row: Row = { 'first prompt, with no index yet': await time(() => prompt('cold', 0)) }
  node([CLI, 'search', 'first'])
  if (!prompt('long', 0).includes('This workspace has a journal')) throw new Error('The hook gave no notes.')

  const events: Record<string, (at: number) => unknown> = {
    "a session's first prompt": at => prompt(`new-${at}`, at),
    'a later prompt': at => prompt('long', at),
    'a file read': at =>
      hook('long', 'PostToolUse', { tool_name: 'Read', tool_input: { file_path: `src/part-${at}.ts` } }),
  }
  for (const [name, run] of Object.entries(events)) {
    const [bare, taken] = await paired(prompts.length, (side, at) => time(() => (side ? run(at) : node(['-e', '0']))))
    row[name] = median(taken)
    row[`${name} ÷ node -e 0`] = ratio(median(taken), median(bare))
  }
  return row
}

/** Prints the hook's times, each beside Node's own start-up. */
export const benchHooks = (sizes: number[]): Promise<void> => bySize("An agent's hook, ms", sizes, measure)
