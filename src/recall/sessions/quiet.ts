// What the user has decided about a session's privacy. The decision is kept under Daybook's home, outside the cache.
import { join } from 'node:path'
import * as v from 'valibot'
import { readTextIfPresent, replaceFile, signatureAt } from '../../shared/files.ts'
import { asksForPrivacy } from './privacy.ts'

const QUIET = v.variant('kind', [
  v.object({ kind: v.picklist(['none', 'on', 'off']) }),
  v.object({ kind: v.literal('wish'), sentences: v.array(v.string()) }),
])

/**
 * `on` and `off` are the user's commands, and `off` overrides every wish before it.
 * `wish` holds the masked sentences that asked for privacy. `none` is no decision.
 */
export type Quiet = v.InferOutput<typeof QUIET>

/** Nobody has said anything. */
export const NOT_QUIET: Quiet = { kind: 'none' }

const MOST_SENTENCES = 3

/** The name of a file about `session`, whatever its id holds. */
export const fileNameOf = (session: string): string => encodeURIComponent(session).replaceAll('.', '%2E')

/** Whether the session gets no nudges and is left out of search. */
export const isQuiet = ({ kind }: Quiet): boolean => kind === 'on' || kind === 'wish'

/** The decision after the user's `messages`: `quiet` itself if they change nothing. */
export function quietAfter(quiet: Quiet, messages: string[]): Quiet {
  if (quiet.kind === 'on') return quiet
  const known = quiet.kind === 'wish' ? quiet.sentences : []
  const all = [...new Set([...known, ...messages.flatMap(message => asksForPrivacy(message) ?? [])])]
  return all.length === known.length ? quiet : { kind: 'wish', sentences: all.slice(-MOST_SENTENCES) }
}

/** What a fork or a subagent starts with. */
export const inheritedQuiet = (parent: Quiet): Quiet => (isQuiet(parent) ? parent : NOT_QUIET)

const pathOf = (home: string, session: string): string => join(home, 'quiet', fileNameOf(session))

/** Differs whenever the stored decision may have changed. */
export const quietSignature = (home: string, session: string): string => signatureAt(pathOf(home, session))

/** Whether the decision is an `off` of 0.1.0, which gave one to every ordinary fork without the user saying so. */
export const isOldOff = (home: string, session: string): boolean =>
  readTextIfPresent(pathOf(home, session))?.trim() === 'off'

/** The stored decision, if there is one. A damaged file counts as a wish, which is harmless when wrong. */
export function readQuiet(home: string, session: string): Quiet | undefined {
  const text = readTextIfPresent(pathOf(home, session))?.trim()
  if (text === undefined) return undefined
  // As 0.1.0 stored it.
  if (text === 'on' || text === 'off') return { kind: text }
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), QUIET), text)
  return parsed.success ? parsed.output : { kind: 'wish', sentences: [] }
}

/** Stores the decision in a file that only the user can read. */
export const saveQuiet = (home: string, session: string, quiet: Quiet): Promise<void> =>
  replaceFile(pathOf(home, session), JSON.stringify(quiet), { mode: 0o600 })
