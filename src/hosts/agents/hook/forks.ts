// A fork's model sees what its parent's did, so it starts from the parent's state.
import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { inheritedQuiet, isQuiet, NOT_QUIET, readQuiet, saveQuiet } from '../../../recall/sessions/quiet.ts'
import { recordOf } from '../../../settings/layers.ts'
import type { Caller } from '../../../journal/caller.ts'
import { savedSession, type SavedSession } from '../saved-session.ts'
import { rowsFrom, textOf } from '../transcripts/rows.ts'
import type { HookInput } from './events.ts'

const TAIL_BYTES = 300_000
const MOST_CANDIDATES = 20
/** The time given is rounded, and the hook starts a little later. */
const LEEWAY_MS = 5000

/** Claude Code names no parent, only how long ago that one last answered. */
function sessionThatAnsweredAt(time: number, dir: string): string | undefined {
  const candidates = readdirSync(dir)
    .filter(name => name.endsWith('.jsonl'))
    .map(name => ({ path: join(dir, name), stats: statSync(join(dir, name)) }))
    .filter(({ stats }) => stats.mtimeMs >= time - LEEWAY_MS)
    .toSorted((a, b) => a.stats.mtimeMs - b.stats.mtimeMs)
    .slice(0, MOST_CANDIDATES)
  const [nearest] = candidates
    .map(({ path, stats }) => {
      const last = [...rowsFrom(path, Math.max(0, stats.size - TAIL_BYTES))].findLast(
        ([row]) => row.type === 'assistant',
      )
      return { path, distance: Math.abs(Date.parse(textOf(last?.[0].timestamp)) - time) }
    })
    .filter(({ distance }) => distance <= LEEWAY_MS)
    .toSorted((a, b) => a.distance - b.distance)
  return nearest && basename(nearest.path, '.jsonl')
}

function parentOf(
  { transcript_path: path, seconds_since_last_response: seconds }: HookInput,
  now: number,
): string | undefined {
  if (typeof seconds === 'number') return sessionThatAnsweredAt(now - seconds * 1000, dirname(path))
  const [first] = rowsFrom(path, 0)
  return textOf(recordOf(first?.[0].payload).forked_from_id)
}

/** What a session that has just been forked takes from its parent, whose wish for privacy is saved for it. Without a parent, its notes come again. */
export async function inherit({ home, now }: Caller, input: HookInput): Promise<Partial<SavedSession>> {
  const session = parentOf(input, now)
  if (!session) return {}
  const quiet = inheritedQuiet(readQuiet(home, session) ?? NOT_QUIET)
  if (isQuiet(quiet)) await saveQuiet(home, input.session_id, quiet)
  const { state, cwd } = savedSession(home, { session })
  return { state, cwd }
}
