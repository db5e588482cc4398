import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** `DSH_HOME`, read as DSH reads it. */
export function dshHome(): string {
  const given = process.env.DSH_HOME?.trim()
  return given ? resolve(given.replace(/^~(?=$|[/\\])/, homedir)) : join(homedir(), '.dsh')
}
