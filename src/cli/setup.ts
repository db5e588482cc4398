// The commands about DSH and other clients, rather than about entries.
import { Option, type Command } from 'commander'
import { AGENT_NAMES } from '../hosts/agents/connections.ts'
import { printable } from '../journal/display.ts'
import type { Diagnosis } from '../hosts/dsh/profile/doctor.ts'
import type { Inspection } from '../hosts/dsh/profile/session-log.ts'
import { words } from '../shared/words.ts'
import { callerOf, paint, print, say, store } from './context.ts'

function showDiagnosis({ area, level, message, fix }: Diagnosis): string {
  const colour = paint[({ ok: 'green', warning: 'yellow', error: 'red' } as const)[level]]
  return `${colour(level.padEnd(8))}${area.padEnd(9)}${printable(message)}${fix ? `\n${' '.repeat(17)}→ ${fix}` : ''}`
}

function showInspection({ events, injected, unreadable }: Inspection): string {
  const row = (name: string, ...cells: (string | number)[]): string =>
    printable(name).padEnd(32) + cells.map(cell => String(cell).padStart(10)).join('')
  return [
    paint.bold(row('event', 'count')),
    ...Object.entries(events)
      .toSorted((a, b) => b[1] - a[1])
      .map(([type, count]) => row(type, count)),
    '',
    paint.bold(row('injected by', 'count', 'bytes', '≈tokens')),
    ...Object.entries(injected)
      .toSorted((a, b) => b[1].bytes - a[1].bytes)
      .map(([source, { count, bytes, tokens }]) => row(source, count, bytes, tokens)),
    ...(unreadable > 0
      ? ['', say(words(`Parts that could not be read: ${unreadable}`, `无法读取的部分：${unreadable}`))]
      : []),
  ].join('\n')
}

/** Adds `mcp`, `migrate`, `doctor` and `inspect`. */
export function addSetupCommands(program: Command): void {
  program
    .command('mcp')
    .description('serve the journal to an MCP client over stdio')
    .option('--print-config', 'print an entry for the client, and exit')
    .addOption(new Option('--agent <name>', 'as "connect" registers it').choices(AGENT_NAMES).hideHelp())
    .action(async ({ printConfig, agent }, command) => {
      if (!printConfig)
        return (await import('./mcp.ts')).serveMcp(() => ({ ...callerOf(command), onProgress: undefined }), agent)
      const { cliPaths } = await import('../hosts/agents/setup/launcher.ts')
      // Without a folder, the server takes the one that the client starts it in.
      const args = [cliPaths()[0], 'mcp', ...(command.optsWithGlobals().dir ? ['--dir', callerOf(command).cwd] : [])]
      const env = process.env.DSH_HOME ? { DSH_HOME: store.dshHome } : undefined
      console.log(JSON.stringify({ mcpServers: { daybook: { command: process.execPath, args, env } } }, null, 2))
    })

  program
    .command('migrate')
    .description('switch from dsh-annals, dsh-time-inject, dsh-time-stamp, dsh-date-wrapper and dsh-skill-injector')
    .option('--profile <name>', "the DSH profile; by default web, or the desktop app's desktop")
    .option('--apply', 'make the changes, after a backup; without it they are only shown')
    .action(async ({ profile, apply = false }, command) => {
      const { migrate, showMigration } = await import('../hosts/dsh/profile/migrate.ts')
      const { now, language } = callerOf(command)
      const migration = await migrate(store, profile, { apply, now, language })
      const next =
        !apply && migration.found.length > 0
          ? ` ${say(words('Repeat with --apply to switch.', '加上 --apply 即可切换。'))}`
          : ''
      print(command, migration, () => printable(showMigration(migration, language)) + next)
    })

  program
    .command('doctor')
    .description(
      'check the profile, the settings, git, the journal, the index and connected agents; exits with 1 on an error',
    )
    .action(async (_, command) => {
      const { diagnose } = await import('../hosts/dsh/profile/doctor.ts')
      const checks = await diagnose(store, callerOf(command))
      print(command, { checks }, () => checks.map(showDiagnosis).join('\n'))
      if (checks.some(check => check.level === 'error')) process.exitCode = 1
    })

  program
    .command('inspect')
    .description("tally a DSH session log's events, and what plugins injected")
    .argument('<log>', "a session.jsonl or .jsonl.zstd file, or the session's folder")
    .action(async (log: string, _, command) => {
      const { inspectLog } = await import('../hosts/dsh/profile/session-log.ts')
      print(command, inspectLog(log), showInspection)
    })
}
