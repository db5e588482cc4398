import { dirname, join } from 'node:path'
import { Command, CommanderError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { backupOffer } from '../journal/backup/lost.ts'
import { NoJournal } from '../journal/open.ts'
import { realFolder } from '../settings/store.ts'
import { errorCode } from '../shared/files.ts'
import { explain, UserError, words } from '../shared/words.ts'
import { addReadingCommands } from './reading.ts'
import { callerOf, say, store, warn } from './context.ts'
import { addDocumentsCommands } from './documents.ts'
import { addSessionsCommands } from './sessions.ts'
import { addConnectCommands } from './connect.ts'
import { addSetupCommands } from './setup.ts'
import { addRecoveryCommands } from './recovery.ts'
import { addSyncCommand } from './sync.ts'
import { addWritingCommands } from './writing.ts'

const EXAMPLES = `
Examples:
  daybook add --title "Dev server moves to port 8080" --body "3000 is taken by the proxy."
  daybook search port --since "last month"
  daybook log --since "this week"

Exit codes: 0 done (a search without hits too), 1 failed, 2 wrong usage.`

/** `dsh plugin exec` starts in the profile's folder, where only these make sense. */
const ABOUT_DSH = ['migrate', 'doctor', 'inspect']

const program = new Command('daybook')
  .description('A Markdown journal for you and your agents.')
  .version(manifest.version)
  .option('-C, --dir <folder>', 'work in this folder instead of the current one')
  .option('--personal', "use your personal journal instead of the project's")
  .option('--json', 'print data for scripts')
  .configureHelp({ showGlobalOptions: true })
  .addHelpText('after', EXAMPLES)
  .exitOverride()
  .hook('preAction', (_, command) => {
    const { cwd } = callerOf(command)
    if (dirname(cwd) === realFolder(join(store.dshHome, 'profiles')) && !ABOUT_DSH.includes(command.name())) {
      throw new UserError(
        `${cwd} is a DSH profile. Name your project with --dir.`,
        `${cwd} 是 DSH 的配置档。请用 --dir 指定项目。`,
      )
    }
    if (command.name() !== 'doctor') for (const problem of store.resolve(cwd).problems) warn(say(problem))
  })
addReadingCommands(program)
addWritingCommands(program)
addRecoveryCommands(program)
addSyncCommand(program)
addDocumentsCommands(program)
addSessionsCommands(program)
addConnectCommands(program)
addSetupCommands(program)

/** Runs the command that this process was started with. */
export async function runProgram(): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', error => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1))

  try {
    await program.parseAsync()
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && 2
    else {
      const lost = error instanceof NoJournal && !error.declined && (await backupOffer(callerOf(program)))
      const advice =
        error instanceof NoJournal
          ? ` ${say(words('Run "daybook init" to start one.', '运行 daybook init 即可启用。'))}`
          : ''
      warn(`daybook: ${lost ? say(lost) : say(explain(error)) + advice}`)
      process.exitCode = 1
    }
  }
}
