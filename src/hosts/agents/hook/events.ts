// Turns what Claude Code and Codex tell a hook into the neutral events of `session/`.
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import * as v from 'valibot'
import { commandEvents } from '../../../session/commands.ts'
import type { SessionEvent } from '../../../session/events.ts'
import { editWork } from '../../../session/work.ts'
import { recordOf } from '../../../settings/layers.ts'
import { realFolder } from '../../../settings/store.ts'
import { sessionAfter, type SavedSession } from '../saved-session.ts'
import { recordsIn, rowsFrom, textOf, wordsIn, type Row } from '../transcripts/rows.ts'

const text = v.fallback(v.string(), '')

/** The JSON that a hook is given. */
export const HOOK_INPUT = v.looseObject({
  session_id: v.pipe(v.string(), v.nonEmpty()),
  hook_event_name: v.string(),
  cwd: v.string(),
  agent_id: text,
  transcript_path: text,
  prompt: text,
  tool_name: text,
  tool_use_id: text,
})

/** One event of an agent. */
export type HookInput = v.InferOutput<typeof HOOK_INPUT>

/** What is further back in a transcript is out of date. */
const FOLLOWED_BYTES = 1_000_000

function tokensIn(row: Row): number {
  const { usage } = recordOf(row.message)
  const { input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens } = recordOf(usage)
  const { total_tokens } = recordOf(recordOf(recordOf(row.payload).info).last_token_usage)
  return [
    input_tokens,
    output_tokens,
    cache_read_input_tokens,
    cache_creation_input_tokens,
    total_tokens,
  ].reduce<number>((sum, tokens) => sum + (Number(tokens) || 0), 0)
}

/** The session with what the transcript's new rows say and the event leaves out, and the ids of the commands that failed. */
export function followTranscript(
  before: SavedSession,
  input: HookInput,
): { saved: SavedSession; failed: Set<unknown> } {
  const failed = new Set<unknown>()
  let { offset, readOnly, approvesEdits } = before
  let contextWindow = Number(recordOf(input.context_window).context_window_size) || before.contextWindow
  const size = (input.transcript_path && statSync(input.transcript_path, { throwIfNoEntry: false })?.size) || 0
  const start = Math.max(0, size - FOLLOWED_BYTES, offset && offset <= size ? offset : 0)
  let tokens = 0
  for (const [row, end] of size > 0 ? rowsFrom(input.transcript_path, start) : []) {
    const payload = recordOf(row.payload)
    const item = recordOf(payload.item)
    if (item.type === 'CommandExecution' && item.status !== 'completed') failed.add(item.id)
    if (row.type === 'turn_context') {
      readOnly = recordOf(payload.sandbox_policy).type === 'read-only'
      approvesEdits = payload.approval_policy === 'untrusted'
    }
    contextWindow = Number(recordOf(payload.info).model_context_window) || contextWindow
    tokens = tokensIn(row) || tokens
    // A parallel command's hook needs the same rows, so they are passed only at the model's next answer.
    if (tokensIn(row) || row.type === 'turn_context') offset = end
  }
  const measured: SessionEvent[] =
    tokens && contextWindow && !input.agent_id ? [{ type: 'context-measured', share: tokens / contextWindow }] : []
  return { saved: sessionAfter({ ...before, offset, readOnly, approvesEdits, contextWindow }, measured), failed }
}

const fileUsed = (name: string, cwd: string): SessionEvent => ({
  type: 'file-used',
  name: realFolder(resolve(cwd, name)),
  path: realFolder(resolve(cwd, name)),
})

/** Codex's own format: a header for each file, and lines that start with + or -. */
function patchEvents(patch: string, cwd: string): SessionEvent[] {
  return patch
    .split(/^\*\*\* (?:Add|Update|Delete) File: /m)
    .slice(1)
    .flatMap(part => {
      const [name, ...lines] = part.split(/\r?\n/)
      const side = (sign: string): string => lines.flatMap(line => (line[0] === sign ? line.slice(1) : [])).join('\n')
      return [fileUsed(name!, cwd), editWork(side('-'), side('+'))]
    })
}

/** What a tool that has ended did. `failed` is what `followTranscript` gave. */
export function toolEvents(input: HookInput, failed: Set<unknown>): SessionEvent[] {
  const { tool_name: tool, tool_response: response } = input
  const [args, cwd] = [recordOf(input.tool_input), realFolder(input.cwd)]
  if (tool === 'Bash' || tool === 'PowerShell') {
    return commandEvents({
      command: textOf(args.command),
      cwd,
      failed: input.hook_event_name === 'PostToolUseFailure' || failed.has(input.tool_use_id),
      output: textOf(input.error) || textOf(response),
    })
  }
  if (tool === 'apply_patch') return patchEvents(textOf(args.command), cwd)
  if (tool.startsWith('mcp__daybook__')) {
    const { content = response, isError } = recordOf(response)
    const shown: SessionEvent = { type: 'text-shown', from: 'tool', text: wordsIn(content) }
    return tool.endsWith('annals_write') && !isError ? [shown, { type: 'recorded' }] : [shown]
  }
  const path = textOf(args.file_path ?? args.notebook_path)
  if (!path) return []
  const edits = tool === 'Read' ? [] : Array.isArray(args.edits) ? recordsIn(args.edits) : [args]
  return [
    fileUsed(path, cwd),
    ...edits.map(edit => editWork(textOf(edit.old_string), textOf(edit.new_string ?? edit.content ?? edit.new_source))),
  ]
}
