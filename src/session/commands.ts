// Turns a finished shell command into events. An adapter passes it on as it is, from bash or from PowerShell.
import { errorsIn } from './errors.ts'
import type { PastEvent } from './events.ts'
import { filesReadBy } from './shell-reads.ts'
import { commandWork } from './work.ts'

/** A shell command that has ended. */
export interface Command {
  command: string
  /** The absolute folder that it started in. */
  cwd: string
  failed: boolean
  /** Both streams. It is read only if the command failed. */
  output: string
}

/** The files that the command read, and its work or else its errors. */
export function commandEvents({ command, cwd, failed, output }: Command): PastEvent[] {
  const reads = filesReadBy(command, cwd).map((path): PastEvent => ({ type: 'file-used', name: path, path }))
  if (!failed) return [...reads, ...commandWork(command)]
  const errors = errorsIn(output)
  return errors.length > 0 ? [...reads, { type: 'command-failed', errors }] : reads
}
