// What a reader needs to know of one agent's transcripts. Neither agent documents them, so unknown rows are skipped.
import { hash } from 'node:crypto'
import type { Action, Turn } from '../../../recall/sessions/types.ts'
import { recordOf } from '../../../settings/layers.ts'
import type { Row } from './rows.ts'

/** What a transcript's first rows say of its session. */
export interface Header {
  id: string
  /** Where it began, as the agent wrote it. */
  folder: string
  subagent?: boolean
  /** The session that it is a fork of. */
  parent?: string
  /** The key of its first row, where a fork is known only by starting with the same. */
  firstRow?: string
}

/** What the rows of one reading hold. */
export interface Gain {
  turns: Turn[]
  /** The turns that a fork took over from `parent`. */
  inherited: Turn[]
  parent?: string
  /** By the call that did them, so that a failed one can be taken back. */
  actions: Map<unknown, Action[]>
  toolOutput: string[]
  title?: string
  todos?: string[]
  /** Whether a row was a message in a known form, and whether one suggests talk in an unknown form. */
  understood?: boolean
  strange?: boolean
}

/** The same for a row and for a fork's copy of it. Nothing for a row without an id. */
export const rowKey = ({ uuid, timestamp, message }: Row): string | undefined =>
  uuid ? hash('md5', JSON.stringify([uuid, timestamp, recordOf(message).content])) : undefined

/** The transcript that is being read. */
export interface Transcript extends Header {
  path: string
  /** The keys of the rows that it may have copied from its parent. */
  copiedRows?: Set<string | undefined>
}

/** One agent's way of keeping transcripts. */
export interface TranscriptFormat {
  /** Their folder in the agent's own, and how many folders lie between that and a file. */
  folder: string
  depth: number
  headerIn(row: Row, path: string): Header | undefined
  /** The folder in which the session works from this row on, if the row says. */
  folderIn(row: Row): string
  /** Whether the row is known to come in files that hold no session. */
  isBookkeeping(row: Row): boolean
  take(row: Row, gain: Gain, transcript: Transcript): void
}

/** Adds what the `call` in `row` did. */
export function addActions(gain: Gain, call: unknown, row: Row, actions: Omit<Action, 'time'>[]): void {
  const time = new Date(row.timestamp as string | number).getTime() || (gain.turns.at(-1)?.time ?? 0)
  gain.actions.set(
    call,
    actions.map(action => ({ ...action, time })),
  )
}

/** Replaces the open to-dos, unless `row`'s could not be read. */
export function setTodos(gain: Gain, row: Row, todos: string[] | undefined): void {
  gain.todos = todos ?? gain.todos
  if (todos?.length) addActions(gain, row, row, [{ kind: 'task' }])
}

/** Adds a turn, unless it is empty or repeats the last one. */
export function addTurn(turns: Turn[], who: Turn['who'], time: unknown, spoken: string): void {
  const [text, last] = [spoken.trim(), turns.at(-1)]
  if (text && (last?.who !== who || last.text !== text))
    turns.push({ who, text, time: new Date(time as string | number).getTime() || (last?.time ?? 0) })
}
