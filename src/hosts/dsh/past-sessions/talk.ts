// Finds in a DSH log what was said and done.
import type { SessionEvent as LogEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import type { SessionUpdate, Turn } from '../../../recall/sessions/types.ts'
import { recordOf } from '../../../settings/layers.ts'
import { promptIn, textOf } from '../messages.ts'
import { toolOutcomeOf, type ToolOutcome } from '../releases.ts'

/** A session's log. The first `inherited` rows are those that a fork took over. */
export interface Log {
  header: SessionHeader
  rows: readonly LogEvent[]
  inherited: number
}

type Talk = Omit<SessionUpdate, 'agent' | 'id' | 'folder' | 'cursor'>

const EDITORS = new Set(['write', 'edit', 'str_replace_editor', 'apply_patch'])
const PATCHED_FILE = /^\*{3} (?:Add File|Update File|Delete File|Move to): (.+)$/gm

/** A compaction's summary or a pruned result. */
const isReplacement = (row: LogEvent): boolean => 'surfaceOp' in row && typeof row.surfaceOp === 'object'

/** The message of the user or the reply of the model that the row is, if it is one. */
export function turnIn(row: LogEvent, header: SessionHeader): Turn[] {
  const { time } = row
  if (row.type === 'assistant/message') return [{ who: 'agent', time, text: textOf(row.data.message.content) }]
  const text = row.type === 'user/message' ? promptIn(row.data, header) : undefined
  return text === undefined ? [] : [{ who: 'user', time, text }]
}

/** The host's fallback is only the first message's start. */
function titleIn(rows: readonly LogEvent[]): string | undefined {
  const { title, source } = recordOf(rows.findLast(({ type }) => (type as string) === 'session/title')?.data)
  return typeof title === 'string' && recordOf(source).kind !== 'fallback' ? title : undefined
}

function editedBy({ name, arguments: given }: NonNullable<ToolOutcome['call']>): string[] {
  if (!EDITORS.has(name)) return []
  // A patch may be the whole argument, and no JSON.
  const args =
    typeof given !== 'string' ? recordOf(given) : given.startsWith('{') ? recordOf(JSON.parse(given)) : { given }
  if (name === 'apply_patch')
    return [...Object.values(args).join('\n').matchAll(PATCHED_FILE)].map(([, path]) => path!.trim())
  const path = args.file_path ?? args.path
  return typeof path === 'string' && args.command !== 'view' ? [path] : []
}

/** What the log holds from the row numbered `from` on. */
export function talkIn({ header, rows, inherited }: Log, from: number): Talk {
  const calls = new Map<string, ToolOutcome['call']>()
  const [turns, taken, files, toolOutput]: [Turn[], Turn[], string[], string[]] = [[], [], [], []]
  let [todos, recorded]: [string[] | undefined, boolean] = [undefined, false]
  for (const [at, row] of rows.entries()) {
    if (row.type === 'tool/call') calls.set(row.data.callId, row.data)
    if (at < from || isReplacement(row)) continue
    const outcome = toolOutcomeOf(row)
    if (outcome) toolOutput.push(textOf(outcome.content))
    // The model may have made up a password itself, and written it to a file.
    if (row.type === 'tool/call') toolOutput.push(row.data.arguments)
    // Such as the report of a subagent that ran in the background.
    if (row.type === 'user/message' && row.data.source.kind !== 'user') toolOutput.push(textOf(row.data.content))
    const said = at < inherited ? taken : turns
    said.push(...turnIn(row, header))
    if (at < inherited) continue
    if (row.type === 'todo/write')
      todos = row.data.todos.filter(({ status }) => status !== 'completed').map(({ content }) => content)
    const call = outcome && !outcome.isError && (outcome.call ?? calls.get(outcome.callId))
    if (call) files.push(...editedBy(call))
    if (call && call.name === 'annals_write') recorded = true
  }
  // A fork is named after its parent, which may be left out.
  const title = header.parentSession ? undefined : titleIn(rows.slice(from))
  const parent = header.parentSession && from < inherited && { from: header.parentSession, turns: taken }
  return { title, turns, files, todos, recorded, toolOutput, ...(parent && { inherited: parent }) }
}
