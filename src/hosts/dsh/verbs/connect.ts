import { AGENT_NAMES } from '../../agents/connections.ts'
import { showConnect } from '../../agents/setup/display.ts'
import type { Verb } from './verb.ts'

/** `/daybook connect claude-code|codex [--remove] [--dry-run]` */
export const connect: Verb = async ({ caller, text }) => {
  const typed = text.toLowerCase().split(/\s+/)
  const [name, ...others] = typed.filter(word => word !== '--remove' && word !== '--dry-run')
  const agent = AGENT_NAMES.find(known => known === name)
  if (!agent || others.length > 0) return undefined
  const { connectAgent } = await import('../../agents/setup/connect.ts')
  const options = { remove: typed.includes('--remove'), preview: typed.includes('--dry-run') }
  return showConnect(await connectAgent(caller, agent, options), caller.language)
}
