// Codex's transcripts: sessions/YYYY/MM/DD/rollout-….jsonl
import { recordOf } from '../../../settings/layers.ts'
import { addActions, addTurn, setTodos, type Gain, type Transcript, type TranscriptFormat } from './format.ts'
import { recordsIn, textOf, wordsIn, type Row } from './rows.ts'

const KNOWN = /^(?:session_meta|event_msg|response_item|turn_context|world_state|compacted|token_usage_record)$/
/** Earlier releases have the second pair. Messages of the role `user` are no source: they include injected context. */
const SPEAKERS = new Map<unknown, 'user' | 'agent'>([
  ['UserMessage', 'user'],
  ['AgentMessage', 'agent'],
  ['user_message', 'user'],
  ['agent_message', 'agent'],
])
/** The editor extension puts the open files before the user's words. */
const EDITOR_CONTEXT = /^# Context from my IDE setup:[^]*?^## My request for Codex:/m

function openSteps(given: unknown): string[] | undefined {
  try {
    const { plan } = recordOf(JSON.parse(textOf(given)))
    return recordsIn(plan).flatMap(({ step, status }) => (status === 'completed' ? [] : textOf(step)))
  } catch {
    return undefined
  }
}

function take(row: Row, gain: Gain, { id, parent }: Transcript): void {
  const payload = recordOf(row.payload)
  gain.strange ||= !KNOWN.test(textOf(row.type)) || payload.role === 'assistant'
  if (row.type === 'response_item') {
    if (payload.name === 'update_plan') setTodos(gain, row, openSteps(payload.arguments))
    if (payload.output) gain.toolOutput.push(wordsIn(payload.output))
  }
  if (row.type !== 'event_msg') return
  const item = payload.type === 'item_completed' ? recordOf(payload.item) : payload
  const inherited = !!parent && !!payload.thread_id && payload.thread_id !== id
  const who = SPEAKERS.get(item.type)
  if (who) {
    const said = wordsIn(item.content ?? item.message).replace(EDITOR_CONTEXT, '')
    if (said) gain.understood = true
    addTurn(inherited ? gain.inherited : gain.turns, who, row.timestamp, said)
  }
  if (inherited || (item.status !== 'completed' && item.success !== true)) return
  const edits = Object.keys(recordOf(item.changes)).map(file => ({ kind: 'edit' as const, file }))
  if (edits.length > 0) addActions(gain, item, row, edits)
  if (item.tool === 'annals_write') addActions(gain, item, row, [{ kind: 'entry' }])
}

/** How Codex keeps its sessions. It moves archived ones to another folder. */
export const CODEX: TranscriptFormat = {
  folder: 'sessions',
  depth: 3,
  headerIn(row) {
    const { id, cwd, source, forked_from_id: parent } = recordOf(row.payload)
    if (row.type !== 'session_meta' || typeof id !== 'string' || typeof cwd !== 'string') return undefined
    const { subagent, internal } = recordOf(source)
    return { id, folder: cwd, subagent: !!(subagent ?? internal), parent: textOf(parent) || undefined }
  },
  folderIn: ({ type, payload }) => (type === 'turn_context' ? textOf(recordOf(payload).cwd) : ''),
  isBookkeeping: () => false,
  take,
}
