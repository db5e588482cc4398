// The decisions that leave a session out of search. They are kept outside the cache, so that they outlive it.
import { readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { kindAt, replaceFile } from '../../shared/files.ts'
import { fileNameOf, isOldOff, isQuiet, NOT_QUIET, quietAfter, readQuiet, saveQuiet } from './quiet.ts'
import type { SessionUpdate } from './types.ts'

/** `quiet`: the user's command. `wish`: their words. `forgotten`: it wrote an entry that was forgotten. */
export type Exclusion = 'quiet' | 'wish' | 'forgotten'

const FORGOTTEN = 'left-out'

const forgottenPath = (home: string, session: string): string => join(home, FORGOTTEN, fileNameOf(session))

/** Why the session is left out, if it is. */
export function exclusionOf(home: string, session: string): Exclusion | undefined {
  if (kindAt(forgottenPath(home, session))) return 'forgotten'
  const quiet = readQuiet(home, session) ?? NOT_QUIET
  return isQuiet(quiet) ? (quiet.kind === 'on' ? 'quiet' : 'wish') : undefined
}

/** A test of whether a session is left out now, which is quick for thousands of them. */
export function exclusionTest(home: string): (session: string) => boolean {
  const folders = [FORGOTTEN, 'quiet'].map(name => join(home, name)).filter(kindAt)
  const decided = new Set(folders.flatMap(folder => readdirSync(folder)))
  return session => decided.size > 0 && decided.has(fileNameOf(session)) && !!exclusionOf(home, session)
}

/** Leaves the session out because an entry that it wrote was forgotten. */
export const markForgotten = (home: string, session: string): Promise<void> =>
  replaceFile(forgottenPath(home, session), '', { mode: 0o600 })

/** An entry of 0.1.0 names the subagent that wrote it. If that was forgotten, its parent is left out in its place. */
export async function passOnForgotten(home: string, subagent: string, parent: string): Promise<void> {
  if (!kindAt(forgottenPath(home, subagent))) return
  await markForgotten(home, parent)
  await rm(forgottenPath(home, subagent), { force: true })
}

/** Ends every exclusion of the session. */
export async function endExclusions(home: string, session: string): Promise<void> {
  if (isQuiet(readQuiet(home, session) ?? NOT_QUIET)) await saveQuiet(home, session, { kind: 'off' })
  await rm(forgottenPath(home, session), { force: true })
}

/** Stores a wish for privacy in the update that nobody has heard yet, as in a session from before Daybook. */
export async function hearWishes(home: string, { id, turns, inherited }: SessionUpdate): Promise<void> {
  const known = readQuiet(home, id)
  if (known && known.kind !== 'none' && !(inherited && isOldOff(home, id))) return
  const parent = inherited && readQuiet(home, inherited.from)
  if (!known && parent?.kind === 'on') return saveQuiet(home, id, parent)
  // A fork that began as `none` was made from a parent whose wishes, if any, the user had taken back.
  const spoken = [...(known?.kind === 'none' && parent?.kind === 'off' ? [] : (inherited?.turns ?? [])), ...turns]
  const heard = quietAfter(
    NOT_QUIET,
    spoken.filter(({ who }) => who === 'user').map(({ text }) => text),
  )
  if (isQuiet(heard)) await saveQuiet(home, id, heard)
}
