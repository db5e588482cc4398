// Claude Code's transcripts: projects/<folder>/<session>.jsonl
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { recordOf } from '../../../settings/layers.ts'
import { addActions, addTurn, rowKey, setTodos, type Gain, type Transcript, type TranscriptFormat } from './format.ts'
import { recordsIn, textOf, wordsIn, type Row } from './rows.ts'

const BOOKKEEPING =
  /^(?:summary|system|attachment|progress|queue-operation|file-history-.*|.*-title|.*mode|agent-.*|api-request-route|atis-latch|last-prompt)$/
const CLIENTS_MESSAGE =
  /^\s*(?:<(?:local-command-\w+|command-(?:name|message)|bash-(?:input|stdout|stderr)|task-notification|teammate-message|user-prompt-submit-hook)[ >]|\[Request interrupted by user)/
const INSERTED = /<(system-reminder|ide_\w+)>[^]*?<\/\1>/g
const EDITORS = new Set(['Edit', 'MultiEdit', 'Write', 'NotebookEdit'])

/** Whether the client wrote this message in the user's place. */
export const isClientsMessage = (text: string): boolean => CLIENTS_MESSAGE.test(text)

/** What follows a slash command's name is the user's own. */
const usersWords = (text: string): string =>
  isClientsMessage(text)
    ? (/^\s*<command-message>[^]*<command-args>([^]*)<\/command-args>/.exec(text)?.[1] ?? '')
    : text.replace(INSERTED, '')

const openOnes = (todos: Row[]): string[] =>
  todos.filter(({ status }) => status !== 'completed').map(todo => textOf(todo.content ?? todo.subject))

/** The task tools change one task a call, and keep the list in a file for each. */
function storedTasks({ path, id }: Transcript): string[] | undefined {
  const dir = join(path, '..', '..', '..', 'tasks', id)
  try {
    const names = readdirSync(dir).filter(name => name.endsWith('.json'))
    const inOrder = names.toSorted((a, b) => parseInt(a) - parseInt(b))
    return openOnes(recordsIn(inOrder.map(name => JSON.parse(readFileSync(join(dir, name), 'utf8')))))
  } catch {
    return undefined
  }
}

function takeBlock(block: Row, row: Row, gain: Gain): void {
  const [name, input] = [textOf(block.name), recordOf(block.input)]
  if (EDITORS.has(name))
    addActions(gain, block.id, row, [
      { kind: 'edit', file: textOf(input.file_path ?? input.notebook_path) || undefined },
    ])
  if (name.endsWith('__annals_write')) addActions(gain, block.id, row, [{ kind: 'entry' }])
  if (name === 'TodoWrite') setTodos(gain, row, openOnes(recordsIn(input.todos)))
  if (block.type === 'tool_result' && block.is_error) gain.actions.delete(block.tool_use_id)
}

function take(row: Row, gain: Gain, transcript: Transcript): void {
  gain.title = textOf(row.customTitle ?? row.aiTitle) || gain.title
  const [attachment, message] = [recordOf(row.attachment), recordOf(row.message)]
  // What the user types while the agent works arrives as an attachment.
  const queued = attachment.type === 'queued_command' && attachment.commandMode === 'prompt'
  const content = queued ? attachment.prompt : message.content
  const who = row.type === 'user' || queued ? 'user' : row.type === 'assistant' ? 'agent' : undefined
  if (!who || (typeof content !== 'string' && !Array.isArray(content))) {
    gain.strange ||= !CLAUDE_CODE.isBookkeeping(row)
    return
  }
  gain.understood = true
  const blocks = recordsIn(content)
  for (const block of blocks) if (block.type === 'tool_result') gain.toolOutput.push(wordsIn(block.content))
  if (row.isMeta || row.isCompactSummary || row.isSidechain || row.isApiErrorMessage) return
  if (message.model === '<synthetic>') return
  const parent = textOf(recordOf(row.forkedFrom).sessionId)
  const inherited = !!parent || !!transcript.copiedRows?.has(rowKey(row))
  gain.parent ||= parent
  if (!inherited) for (const block of blocks) takeBlock(block, row, gain)
  const { task, taskId } = recordOf(row.toolUseResult)
  if (task ?? taskId) setTodos(gain, row, storedTasks(transcript))
  const said = wordsIn(content)
  addTurn(inherited ? gain.inherited : gain.turns, who, row.timestamp, who === 'user' ? usersWords(said) : said)
}

/** How Claude Code keeps its sessions. */
export const CLAUDE_CODE: TranscriptFormat = {
  folder: 'projects',
  depth: 1,
  headerIn(row, path) {
    const id = basename(path, '.jsonl')
    if (typeof row.cwd !== 'string') return undefined
    return { id, folder: row.cwd, subagent: id.startsWith('agent-'), firstRow: rowKey(row) }
  },
  folderIn: ({ cwd, isSidechain }) => (isSidechain ? '' : textOf(cwd)),
  isBookkeeping: ({ type }) => BOOKKEEPING.test(textOf(type)),
  take,
}
