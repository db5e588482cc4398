// The process that an agent starts for each event: JSON in, notes out. Whatever happens, it ends well and soon.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { JournalCaches } from '../../../journal/cache.ts'
import { callerIn } from '../../../journal/caller.ts'
import { dshHome } from '../../../settings/dsh-home.ts'
import { realFolder, SettingsStore } from '../../../settings/store.ts'
import { isConnected, requireAgent } from '../connections.ts'
import { HOOK_INPUT } from './events.ts'
import { notesFor } from './notes.ts'

/** Well before the agent would report a timeout. */
const LONGEST_MS = 7000

const leave = (): never => process.exit(0)

async function answer(name: string): Promise<string> {
  const agent = requireAgent(name)
  const input = v.parse(HOOK_INPUT, JSON.parse(readFileSync(0, 'utf8').trim()))
  const store = new SettingsStore(join(dshHome(), 'daybook'))
  if (!isConnected(store.home, agent)) return ''
  // Claude Code's `cwd` follows its shell, while its MCP server stays in the project.
  const cwd = realFolder((agent === 'claude-code' && process.env.CLAUDE_PROJECT_DIR) || input.cwd)
  const notes = await notesFor(agent, callerIn(store, new JournalCaches(store.home), cwd, Date.now()), input)
  if (notes.length === 0) return ''
  const additionalContext = notes.map(note => note.text).join('\n')
  // In ASCII, since a Windows shell may pass it on in another code page.
  return JSON.stringify({ hookSpecificOutput: { hookEventName: input.hook_event_name, additionalContext } }).replace(
    /[^ -~]/g,
    character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Answers the event on standard input, and ends the process without waiting for an index. */
export async function runHook(agent: string): Promise<void> {
  process.on('uncaughtException', leave)
  setTimeout(leave, LONGEST_MS)
  try {
    // Opening `process.stdout` takes longer than this.
    writeFileSync(1, await answer(agent))
  } catch (error) {
    // The agents show this only in their debug logs.
    console.error(error)
  }
  leave()
}
