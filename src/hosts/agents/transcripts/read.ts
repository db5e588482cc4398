// Hands what the connected agents' transcripts have gained to a project's store of sessions.
import { hash } from 'node:crypto'
import { existsSync, statSync, type Stats } from 'node:fs'
import type { Caller } from '../../../journal/caller.ts'
import { ancestors } from '../../../journal/location/project.ts'
import { hearWishes } from '../../../recall/sessions/exclusions.ts'
import { projectOf } from '../../../recall/sessions/project.ts'
import { storeFor, type SessionStore } from '../../../recall/sessions/store.ts'
import type { Turn } from '../../../recall/sessions/types.ts'
import { realFolder } from '../../../settings/store.ts'
import { shouldYield, yieldToEventLoop } from '../../../shared/event-loop.ts'
import { signatureOf } from '../../../shared/files.ts'
import { explain } from '../../../shared/words.ts'
import { AGENT_NAMES, isConnected, type AgentName } from '../connections.ts'
import { rowKey, type Gain, type Transcript } from './format.ts'
import { FORMATS, listTranscripts } from './listing.ts'
import { bytesBefore, rowsFrom } from './rows.ts'

/** How long a waiting step lets the transcripts be read. */
const HURRIED_MS = 400
/** A long transcript is handed over in parts of this many bytes. */
const PART = 4_000_000

interface Reading {
  caller: Caller
  store: SessionStore
  agent: AgentName
  deadline: number
  /** The agent's transcripts, in which a fork's parent is sought. */
  transcripts?: Transcript[]
}

/** Tells a file that has grown from one that was rewritten. */
const sealAt = (path: string, offset: number): string => hash('md5', bytesBefore(path, offset, 256)).slice(0, 8)

const emptyGain = (): Gain => ({ turns: [], inherited: [], actions: new Map(), toolOutput: [] })

/** Whether a session that goes on in `folder` has left the project. Its shell may enter a submodule, or a folder that is gone now. */
function hasLeft({ caller, store }: Reading, transcript: Transcript, folder: string): boolean {
  const real = realFolder(folder)
  if (real === transcript.folder || storeFor(caller, real) === store) return false
  const isBelow = [...ancestors(real)].some(dir => dir === transcript.folder || dir === store.root)
  return !isBelow || !!projectOf(caller, real)?.state.decision
}

/** The rows of one reading. */
interface Part {
  gain: Gain
  /** What happened while the session was in another project. */
  elsewhere: Gain
  /** Whether it is there at `end`. */
  away: boolean
  end: number
  /** Whether `end` is the file's. */
  all: boolean
}

async function partFrom(reading: Reading, transcript: Transcript, start: number, away: boolean): Promise<Part> {
  const format = FORMATS[reading.agent]
  const part: Part = { gain: emptyGain(), elsewhere: emptyGain(), away, end: start, all: true }
  let current = ''
  for (const [row, end] of rowsFrom(transcript.path, start)) {
    const folder = format.folderIn(row) || current
    if (folder !== current) part.away = hasLeft(reading, transcript, folder)
    current = folder
    format.take(row, part.away ? part.elsewhere : part.gain, transcript)
    part.end = end
    if (end - start > PART) return { ...part, all: false }
    if (shouldYield()) await yieldToEventLoop()
  }
  return part
}

const createdAt = ({ path }: Transcript): number => statSync(path).birthtimeMs

/** Claude Code's fork begins with a copy of its parent's rows, and does not name it. */
function withCopiedRows(fork: Transcript, transcripts: Transcript[]): Transcript {
  const elders = transcripts
    .filter(({ id, firstRow }) => firstRow && firstRow === fork.firstRow && id !== fork.id)
    .filter(other => (createdAt(other) - createdAt(fork) || other.id.localeCompare(fork.id)) < 0)
  if (elders.length === 0) return fork
  const keys = elders.flatMap(({ path }) => Array.from(rowsFrom(path, 0), ([row]) => rowKey(row) ?? []).flat())
  return { ...fork, parent: elders[0]!.id, copiedRows: new Set(keys) }
}

/** Codex's fork names its parent and copies nothing, so the wishes and secrets that it inherits are read there. */
function ancestorsTurns(agent: AgentName, { parent }: Transcript, transcripts: Transcript[]): Turn[] {
  const found = transcripts.find(({ id }) => id === parent)
  if (!found) return []
  const gain = emptyGain()
  for (const [row] of rowsFrom(found.path, 0)) FORMATS[agent].take(row, gain, found)
  return [
    ...ancestorsTurns(
      agent,
      found,
      transcripts.filter(other => other !== found),
    ),
    ...gain.turns,
  ]
}

/** A cursor is the file's signature once all is read, the offset, its seal, and `away` if so. Gives whether the end was reached. */
async function readTranscript(reading: Reading, transcript: Transcript, stats: Stats): Promise<boolean> {
  const { caller, store, agent, deadline, transcripts = [] } = reading
  const { id, folder, path } = transcript
  const signature = signatureOf(stats)
  for (let resends = 0; resends < 3;) {
    const known = store.cursorOf({ agent, id })
    const [readAt, offset, seal, wasAway] = known?.split(' ') ?? []
    if (readAt === signature) return true
    if (performance.now() > deadline) return false
    const isEditedInPlace = readAt !== '-' && Number(offset) === stats.size
    const start =
      resends === 0 && !isEditedInPlace && seal && sealAt(path, Number(offset)) === seal ? Number(offset) : 0
    if ((start === 0 || readAt === '-') && !transcript.copiedRows) transcript = withCopiedRows(transcript, transcripts)
    const { gain, elsewhere, away, end, all } = await partFrom(reading, transcript, start, start > 0 && !!wasAway)
    gain.understood ||= elsewhere.understood
    if (start === 0 && gain.inherited.length === 0) gain.inherited = ancestorsTurns(agent, transcript, transcripts)
    if (start === 0 && all && gain.strange && !gain.understood) {
      await store.skip({ agent, id, folder, cursor: signature }, 'its format is not understood')
      return true
    }
    const parent = transcript.parent ?? gain.parent
    const cursor = `${all ? signature : '-'} ${end} ${sealAt(path, end)}${away ? ' away' : ''}`
    // Words from another project are not kept, but their wishes and secrets count.
    const foreign = [...elsewhere.inherited, ...elsewhere.turns]
    if (foreign.length > 0) await hearWishes(caller.home, { agent, id, folder, cursor, turns: foreign })
    const outcome = await store.put(caller, {
      agent,
      id,
      folder,
      // Until a message has been understood, the file is read from its start.
      cursor: start > 0 || gain.understood || !all ? cursor : signature,
      after: start > 0 ? known : undefined,
      title: gain.title,
      turns: gain.turns,
      actions: [...gain.actions.values()].flat(),
      todos: gain.todos,
      inherited: parent ? { from: parent, turns: gain.inherited } : undefined,
      toolOutput: [...gain.toolOutput, ...elsewhere.toolOutput, ...foreign.map(({ text }) => text)],
    })
    if (outcome === 'resend') resends++
    else if (all || outcome !== 'kept') return true
    else resends = 0
  }
  return false
}

async function readAgent(reading: Reading): Promise<void> {
  const { caller, store, agent, deadline } = reading
  const { transcripts, complete } = await listTranscripts(caller.home, agent, deadline - HURRIED_MS / 2)
  const folders = new Map<string, string>()
  const named = [...new Set(transcripts.map(transcript => transcript.folder))]
  for (const folder of named) {
    const real = realFolder(folder)
    try {
      if (storeFor(caller, real) === store) folders.set(folder, real)
    } catch {
      // A folder that cannot be looked into is no part of this project.
    }
  }
  const latestFirst = transcripts
    .flatMap(transcript => {
      const folder = folders.get(transcript.folder)
      const stats = folder && statSync(transcript.path, { throwIfNoEntry: false })
      return stats ? [{ transcript: { ...transcript, folder }, stats }] : []
    })
    .toSorted((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
  const seen = new Set<string>()
  let unread = complete ? 0 : 1
  for (const { transcript, stats } of latestFirst) {
    const { id, folder } = transcript
    // Two profiles can hold copies of one session.
    if (seen.has(id)) continue
    seen.add(id)
    const done = await readTranscript({ ...reading, transcripts }, transcript, stats).catch(error =>
      store.skip({ agent, id, folder, cursor: '' }, explain(error).en).then(() => true),
    )
    if (!done) unread++
  }
  store.setUnread(agent, unread)
  // A worktree that was removed keeps its sessions.
  const foreign = new Set(named.filter(folder => !folders.has(folder) && existsSync(folder)))
  const listed = new Set(transcripts.flatMap(({ id, folder }) => (foreign.has(folder) ? [] : id)))
  if (complete)
    await store.drop(
      agent,
      store.records(agent).flatMap(({ id }) => (listed.has(id) ? [] : id)),
    )
}

/** Brings the store up to date with every connected agent, and empties it of the others. */
export async function readTranscripts(caller: Caller, store: SessionStore, hurried: boolean): Promise<void> {
  for (const agent of AGENT_NAMES) {
    const deadline = hurried ? performance.now() + HURRIED_MS : Infinity
    if (isConnected(caller.home, agent)) await readAgent({ caller, store, agent, deadline })
    else await store.drop(agent)
  }
}

/** The paths of the agent's transcripts that cannot be read, as far as the caller's project shows. */
export async function unreadableTranscripts(caller: Caller, agent: AgentName): Promise<string[]> {
  const store = storeFor(caller, caller.cwd)
  if (store) await readAgent({ caller, store, agent, deadline: Infinity })
  const damaged = new Set(store?.records(agent).flatMap(({ id, state }) => (state === 'damaged' ? id : [])))
  const { transcripts, strange } = await listTranscripts(caller.home, agent)
  return [...strange, ...transcripts.filter(({ id }) => damaged.has(id)).map(({ path }) => path)]
}
