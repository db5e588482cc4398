import { Option, type Command } from 'commander'
import type { SyncOptions } from '../journal/sync.ts'
import { showSync } from '../journal/sync/report.ts'
import { callerOf, print, say } from './context.ts'

/** Adds `daybook sync`. */
export function addSyncCommand(program: Command): void {
  program
    .command('sync')
    .description('exchange entries with a git remote; on a new machine, get the journal from it')
    .argument('[remote]', 'a URL or a folder, needed the first time')
    .option('--merge', 'merge with a journal that may be of another project, or change to an unrelated remote')
    .addOption(new Option('--secrets <choice>', 'push the lines that only may be secrets').choices(['keep']))
    .action(async (remote: string | undefined, { merge, secrets }: SyncOptions, command) => {
      const { syncJournal } = await import('../journal/sync.ts')
      print(command, await syncJournal(callerOf(command), remote, { merge, secrets }), result => say(showSync(result)))
    })
}
