// Each hook is a new process, so a session's state lives in a file, which the MCP server shares.
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Caller } from '../../journal/caller.ts'
import { fileNameOf } from '../../recall/sessions/quiet.ts'
import type { SessionEvent } from '../../session/events.ts'
import { NEW_SESSION, stateAfter, type SessionState } from '../../session/state.ts'
import { recordOf } from '../../settings/layers.ts'
import { kindAt, readTextIfPresent, replaceFile } from '../../shared/files.ts'
import { withLock } from '../../shared/lock.ts'
import type { Note } from '../../shared/note.ts'
import { DAY } from '../../shared/time.ts'
import { agentsFolder } from './connections.ts'

/** A session, or one of its subagents. */
export interface Speaker {
  /** The agent's own id for the session. */
  session: string
  subagent?: string
}

/** What is known of one model's context. */
export interface SavedSession {
  readonly state: SessionState
  /** Whether hooks run in it. Otherwise its notes ride on the tools' answers. */
  readonly hooked?: boolean
  readonly compactedAt?: number
  /** The folder of its latest event. */
  readonly cwd?: string
  /** How many bytes of the transcript have been followed. */
  readonly offset?: number
  /** In tokens. */
  readonly contextWindow?: number
  readonly readOnly?: boolean
  /** Whether the user approves each of the agent's own edits, where the agent would not ask about ours. */
  readonly approvesEdits?: boolean
}

const UNUSED_MS = 90 * DAY
const PATIENCE_MS = 4000

const sessionsFolder = (home: string): string => join(agentsFolder(home), 'sessions')
const folderOf = (home: string, { session }: Speaker): string => join(sessionsFolder(home), fileNameOf(session))
const pathOf = (home: string, speaker: Speaker): string =>
  join(folderOf(home, speaker), `${fileNameOf(speaker.subagent ?? 'main')}.json`)
const callPath = (home: string, id: string): string => join(sessionsFolder(home), `${fileNameOf(id)}.call`)

function readJson(path: string): Record<string, unknown> {
  try {
    return recordOf(JSON.parse(readTextIfPresent(path) ?? '{}'))
  } catch {
    return {}
  }
}

/** The session as it was saved. What a damaged file or an earlier release lacks is as in a new session. */
export function savedSession(home: string, speaker: Speaker): SavedSession {
  const saved = readJson(pathOf(home, speaker))
  const { past, work, visible } = recordOf(saved.state)
  return {
    ...saved,
    state: {
      past: { ...NEW_SESSION.past, ...recordOf(past) },
      work: { ...NEW_SESSION.work, ...recordOf(work) },
      visible: { ...NEW_SESSION.visible, ...recordOf(visible) },
    },
  }
}

/** Saves the session that `work` makes of the saved one, and gives all that `work` gave. Hooks of parallel tools take turns. */
export function changeSession<T extends { saved: SavedSession }>(
  home: string,
  speaker: Speaker,
  work: (saved: SavedSession) => Promise<T>,
): Promise<T> {
  mkdirSync(folderOf(home, speaker), { recursive: true, mode: 0o700 })
  async function change(): Promise<T> {
    const result = await work(savedSession(home, speaker))
    await replaceFile(pathOf(home, speaker), JSON.stringify(result.saved), { flush: false, mode: 0o600 })
    return result
  }
  return withLock(folderOf(home, speaker), change, PATIENCE_MS)
}

/** The session after `events`. */
export const sessionAfter = (saved: SavedSession, events: SessionEvent[]): SavedSession => ({
  ...saved,
  state: events.reduce(stateAfter, saved.state),
})

/** The events of giving the model these notes. */
export const deliveryOf = (notes: Note[], time: number): SessionEvent[] =>
  notes.flatMap(note => [
    { type: 'note-sent', note, time },
    { type: 'note-shown', note },
  ])

/** `caller`, as the model of this session. */
export const callerInSession = (caller: Caller, speaker: Speaker, saved: SavedSession): Caller => ({
  ...caller,
  session: speaker.session,
  readOnly: saved.readOnly,
  seesTurn: (session, time) => !speaker.subagent && session === speaker.session && time > (saved.compactedAt ?? 0),
})

/** Leaves word of who makes a tool call. Claude Code tells its hooks that, and tells the server only the call's id. */
export const announceCall = (home: string, id: string, speaker: Speaker): Promise<void> =>
  replaceFile(callPath(home, id), JSON.stringify(speaker), { flush: false, mode: 0o600 })

/** Who makes the tool call, if a hook has said so. */
export function speakerOfCall(home: string, id: string): Speaker | undefined {
  const { session, subagent } = readJson(callPath(home, id)) as Partial<Speaker>
  return session ? { session, subagent } : undefined
}

/** Deletes what is saved of sessions that have long been idle, and of past calls. */
export function deleteOldSessions(home: string, now: number): void {
  for (const name of kindAt(sessionsFolder(home)) ? readdirSync(sessionsFolder(home)) : []) {
    const path = join(sessionsFolder(home), name)
    const age = now - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now)
    if (age > (name.endsWith('.call') ? DAY : UNUSED_MS)) rmSync(path, { recursive: true, force: true })
  }
}
