// Which tools a connected agent's model gets.
import type { Caller } from '../../journal/caller.ts'
import { placeFor } from '../../journal/open.ts'
import type { SettingKey } from '../../settings/schema.ts'
import { readTextIfPresent } from '../../shared/files.ts'
import { connectionOf, type AgentName } from './connections.ts'

/** Whether the tool with this `setting` is switched on. */
export const isToolOn = ({ settings }: Caller, setting: SettingKey): boolean =>
  settings.enabled && settings['journal.enabled'] && !!settings[setting]

/** Where the journal cannot be reached, the tools are there to say why. */
function hasJournal(caller: Caller): boolean {
  try {
    return !['undecided', 'declined'].includes(placeFor(caller).consent)
  } catch {
    return true
  }
}

/** Codex's own models look tools up on demand. Any other is sent them all with each request. */
const areToolsFree = ({ home }: Caller): boolean =>
  connectionOf(home, 'codex').profiles.every(
    ({ serversFile }) => !/^\s*model\s*=\s*["'](?!gpt-)/m.test(readTextIfPresent(serversFile) ?? ''),
  )

/**
 * Those of `tools` to list. Agents run in any folder, so one without a journal gets only the tool that
 * starts one. Codex never lists tools again, so it gets the others too where they cost nothing.
 */
export function offeredTools<T extends { setting: SettingKey }>(caller: Caller, agent: AgentName, tools: T[]): T[] {
  const all = hasJournal(caller) || (agent === 'codex' && areToolsFree(caller))
  return tools.filter(({ setting }) => isToolOn(caller, setting) && (all || setting === 'journal.tools.init'))
}
