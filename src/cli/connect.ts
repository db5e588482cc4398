// The commands that bring Daybook to Claude Code and Codex.
import { Argument, type Command } from 'commander'
import { AGENT_NAMES, type AgentName } from '../hosts/agents/connections.ts'
import { useTranscripts } from '../hosts/agents/transcripts/use.ts'
import { callerOf, print } from './context.ts'

/** Adds `connect`, and lets every command search the sessions of connected agents. */
export function addConnectCommands(program: Command): void {
  program.hook('preAction', (_, command) => useTranscripts(callerOf(command).caches))

  program
    .command('connect')
    .description("give another agent Daybook's tools and notes in every project, and search its sessions")
    .addArgument(new Argument('<agent>').choices(AGENT_NAMES))
    .option('--remove', 'undo it')
    .option('--dry-run', 'only show the changes')
    .action(async (agent: AgentName, { remove, dryRun }, command) => {
      const { connectAgent } = await import('../hosts/agents/setup/connect.ts')
      const { showConnect } = await import('../hosts/agents/setup/display.ts')
      const caller = callerOf(command)
      const result = await connectAgent(caller, agent, { remove, preview: dryRun })
      print(command, result, () => showConnect(result, caller.language))
    })
}
