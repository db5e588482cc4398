import type { Command } from 'commander'
import { showSync } from '../journal/sync/report.ts'
import { callerOf, print, say } from './context.ts'

/** Adds `daybook sync`. */
export function addSyncCommand(program: Command): void {
  program
    .command('sync')
    .description('exchange entries with a git remote; on a new machine, get the journal from it')
    .argument('[remote]', 'a URL or a folder, needed the first time')
    .action(async (remote: string | undefined, _, command) => {
      const { syncJournal } = await import('../journal/sync.ts')
      print(command, await syncJournal(callerOf(command), remote), result => say(showSync(result)))
    })
}
