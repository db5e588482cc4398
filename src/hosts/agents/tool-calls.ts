// Tells which session of Claude Code or Codex makes an MCP tool call, and what that session may do.
import { fileURLToPath } from 'node:url'
import { recordOf } from '../../settings/layers.ts'
import type { AgentName } from './connections.ts'
import { speakerOfCall, type Speaker } from './saved-session.ts'
import { textOf, type Row } from './transcripts/rows.ts'

/** A server that declares this capability is told Codex's sandbox with each call. */
export const SANDBOX_CAPABILITY = 'codex/sandbox-state-meta'

/** What a client has said of one tool call. */
export interface CallOrigin {
  agent: AgentName
  speaker: Speaker
  readOnly?: boolean
  cwd?: string
}

function codexOrigin(turn: Row, sandbox: Row): CallOrigin {
  const [session, thread, cwd] = [textOf(turn.session_id), textOf(turn.thread_id), textOf(sandbox.sandboxCwd)]
  const mode = turn.sandbox_mode ?? recordOf(sandbox.sandboxPolicy).type
  return {
    agent: 'codex',
    speaker: { session, subagent: thread && thread !== session ? thread : undefined },
    readOnly: mode === undefined ? undefined : mode === 'read-only',
    cwd: cwd.startsWith('file:') ? fileURLToPath(cwd) : cwd || undefined,
  }
}

/** The origin of the call with this `_meta`. Nothing for other clients. */
export function originOf(home: string, meta: Row = {}): CallOrigin | undefined {
  const turn = recordOf(meta['x-codex-turn-metadata'])
  if (textOf(turn.session_id)) return codexOrigin(turn, recordOf(meta[SANDBOX_CAPABILITY]))
  const id = textOf(meta['claudecode/toolUseId'])
  if (!id) return undefined
  // The variable goes on naming the first session after /clear.
  const session = process.env.CLAUDE_CODE_SESSION_ID
  const speaker = speakerOfCall(home, id) ?? (session && { session })
  return speaker ? { agent: 'claude-code', speaker } : undefined
}
