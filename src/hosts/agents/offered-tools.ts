// Which tools a connected agent's model gets.
import type { Caller } from '../../journal/caller.ts'
import { placeFor } from '../../journal/open.ts'

/** Whether the caller's folder has a journal. Where it cannot be reached, the tools are there to say why. */
function hasJournal(caller: Caller): boolean {
  try {
    return !['undecided', 'declined'].includes(placeFor(caller).consent)
  } catch {
    return true
  }
}

/** Agents run in any folder, so one without a journal gets only the tool that starts one. */
export function isOffered(caller: Caller, verb: 'init' | 'write' | 'query' | 'links'): boolean {
  const { settings } = caller
  const isOn = settings.enabled && settings['journal.enabled'] && settings[`journal.tools.${verb}`]
  return isOn && (verb === 'init' || hasJournal(caller))
}
