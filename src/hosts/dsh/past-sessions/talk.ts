// Finds in a DSH log what was said and done.
import { resolve } from 'node:path'
import type { SessionEvent as LogEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import type { Action, SessionUpdate, Turn } from '../../../recall/sessions/types.ts'
import { recordOf } from '../../../settings/layers.ts'
import { answersIn, lateAnswersIn, QUESTION_TOOL, type Answer } from '../answers.ts'
import { promptIn, textOf } from '../messages.ts'
import { directoryIn, toolOutcomeOf, type ToolOutcome } from '../releases.ts'

/** A session's log. The first `inherited` rows are those that a fork took over. */
export interface Log {
  header: SessionHeader
  rows: readonly LogEvent[]
  inherited: number
}

type Talk = Omit<SessionUpdate, 'agent' | 'id' | 'folder' | 'cursor'>

const EDITORS = new Set(['write', 'edit', 'str_replace_editor', 'apply_patch'])
const DELEGATORS = new Set(['subagent', 'subagent_fork'])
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
function titleIn(row: LogEvent): string | undefined {
  if ((row.type as string) !== 'session/title') return undefined
  const { title, source } = recordOf(row.data)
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

/** What a call that succeeded in `directory` did. A subagent's edits are not in its parent's log, so its task stands for them. */
function actionsOf(call: NonNullable<ToolOutcome['call']>, time: number, directory: string): Action[] {
  if (call.name === 'annals_write') return [{ kind: 'entry', time }]
  if (DELEGATORS.has(call.name)) return [{ kind: 'task', time }]
  return editedBy(call).map(file => ({ kind: 'edit', time, file: directory ? resolve(directory, file) : file }))
}

/** The text that nobody said, in which a secret may show: the model may have made one up, or a subagent reported one. */
function outputIn(row: LogEvent, outcome?: ToolOutcome): string[] {
  if (row.type === 'tool/call') return [row.data.arguments]
  if (row.type === 'user/message' && row.data.source.kind !== 'user') return [textOf(row.data.content)]
  return outcome ? [textOf(outcome.content)] : []
}

function answersOf(row: LogEvent, outcome?: ToolOutcome, call?: ToolOutcome['call']): Answer[] {
  if (row.type === 'user/message') return lateAnswersIn(row.data)
  return outcome && call?.name === QUESTION_TOOL ? answersIn(textOf(outcome.content), call.arguments) : []
}

const turnsOf = ({ question, text }: Answer, time: number): Turn[] => [
  { who: 'agent', time, text: question },
  { who: 'user', time, text },
]

/** What the log holds from the row numbered `from` on. `isElsewhere` tells a directory of another project. */
export function talkIn({ header, rows, inherited }: Log, from: number, isElsewhere: (folder: string) => boolean): Talk {
  const calls = new Map<string, ToolOutcome['call']>()
  const [turns, taken, actions, toolOutput]: [Turn[], Turn[], Action[], string[]] = [[], [], [], []]
  let [todos, title]: [string[] | undefined, string | undefined] = [undefined, undefined]
  let [directory, elsewhere, wasElsewhere] = ['', false, false]
  for (const [at, row] of rows.entries()) {
    const { time } = row
    if (row.type === 'tool/call') calls.set(row.data.callId, row.data)
    const moved = directoryIn(row)
    // The host also logs where the session begins.
    if (moved && (directory || moved !== header.cwd)) [directory, elsewhere] = [moved, isElsewhere(moved)]
    wasElsewhere ||= elsewhere
    if (at < from || isReplacement(row)) continue
    const outcome = toolOutcomeOf(row)
    const call = outcome?.isError === false ? (outcome.call ?? calls.get(outcome.callId)) : undefined
    const answers = answersOf(row, outcome, call)
    // A question may be the label of its answer.
    toolOutput.push(...outputIn(row, outcome), ...answers.map(({ question, text }) => `${question} ${text}`))
    const said = [...turnIn(row, header), ...answers.flatMap(answer => turnsOf(answer, time))]
    for (const turn of said) (at < inherited ? taken : turns).push({ ...turn, elsewhere })
    if (at < inherited || elsewhere) continue
    // A fork is named after its parent, which may be left out.
    if (!header.parentSession && !wasElsewhere) title = titleIn(row) ?? title
    if (row.type === 'todo/write') {
      todos = row.data.todos.filter(({ status }) => status !== 'completed').map(({ content }) => content)
      if (todos.length > 0) actions.push({ kind: 'task', time })
    }
    if (call) actions.push(...actionsOf(call, time, directory))
  }
  const parent = header.parentSession && from < inherited && { from: header.parentSession, turns: taken }
  return { title, turns, actions, todos, toolOutput, ...(parent && { inherited: parent }) }
}
