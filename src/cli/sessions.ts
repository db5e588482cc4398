import { Argument, type Command } from 'commander'
import { printable } from '../journal/display.ts'
import { chooseSessions } from '../recall/sessions/consent.ts'
import { showSessions } from '../recall/sessions/display.ts'
import { callerOf, print, say } from './context.ts'

/** Adds `daybook sessions`. */
export function addSessionsCommands(program: Command): void {
  program
    .command('sessions')
    .description("show or choose whether this project's past sessions are searched")
    .addArgument(new Argument('[choice]', 'off also deletes what is kept of them').choices(['on', 'off']))
    .action(async (choice: 'on' | 'off' | undefined, _, command) => {
      const coverage = await chooseSessions(callerOf(command), choice)
      print(command, coverage, () => printable(say(showSessions(coverage, 'daybook sessions'))))
    })
}
