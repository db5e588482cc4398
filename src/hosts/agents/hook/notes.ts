// Describes an agent's event to `session/`, which chooses its notes.
import { callerIn, type Caller } from '../../../journal/caller.ts'
import { openJournal, placeFor } from '../../../journal/open.ts'
import { isQuiet, NOT_QUIET, quietAfter, readQuiet, saveQuiet, type Quiet } from '../../../recall/sessions/quiet.ts'
import type { SessionEvent } from '../../../session/events.ts'
import { awaitingHints, type SessionState } from '../../../session/state.ts'
import { isFeatureOn, stepNotes, type Step } from '../../../session/step.ts'
import { within } from '../../../shared/event-loop.ts'
import type { Note } from '../../../shared/note.ts'
import type { AgentName } from '../connections.ts'
import { isToolOn } from '../offered-tools.ts'
import {
  announceCall,
  callerInSession,
  changeSession,
  deliveryOf,
  sessionAfter,
  type SavedSession,
  type Speaker,
} from '../saved-session.ts'
import { isClientsMessage } from '../transcripts/claude-code.ts'
import { useTranscripts } from '../transcripts/use.ts'
import { followTranscript, toolEvents, type HookInput } from './events.ts'
import { inherit } from './forks.ts'
import { livePins } from './skills.ts'

/** Characters that one hook can give. Claude Code puts a longer text in a file, and shows only its start. */
const ROOM: Record<AgentName, number> = { 'claude-code': 9900, codex: Infinity }
/** What is not ready by then comes with a later event. */
const PATIENCE_MS = 1500
/** Up to this many entries, building the index takes a moment. */
const SMALL_JOURNAL = 500

const attempt = <T>(work: () => T | Promise<T>): Promise<T | undefined> => Promise.try(work).catch(() => undefined)

/** A hint waits only briefly for the journal, which a new process has yet to open. */
async function openForHints(caller: Caller): Promise<void> {
  const { cache } = openJournal(caller)
  const snapshot = await cache.recentSnapshot()
  if (snapshot.catalog.total <= SMALL_JOURNAL) await cache.index(snapshot)
}

/** The notes that fit. The others are still due at the next event. */
function fitting(notes: Note[], room: number): Note[] {
  return notes.filter(({ text }, at) => {
    // One that can never fit is better cut than withheld.
    if (text.length >= room && at > 0) return false
    room -= text.length + 1
    return true
  })
}

async function heardQuiet({ home }: Caller, session: string, messages: string[]): Promise<Quiet> {
  const known = readQuiet(home, session) ?? NOT_QUIET
  const quiet = quietAfter(known, messages)
  if (quiet !== known && isQuiet(quiet)) await saveQuiet(home, session, quiet)
  return quiet
}

/** A session can be resumed in another project. What it was told of the first journal says nothing of the second. */
function stateInFolder(caller: Caller, { cwd: earlier = caller.cwd, state }: SavedSession): SessionState {
  if (earlier === caller.cwd) return state
  if (placeFor(callerIn(caller.store, caller.caches, earlier, caller.now)).root === placeFor(caller).root) return state
  const { rules: _rules, briefing: _briefing, alert: _alert, ...noteKeys } = state.visible.noteKeys
  return { ...state, past: { ...state.past, hinted: [] }, visible: { ...state.visible, noteKeys, namedIds: [] } }
}

/** The notes for an event, and the session once they are delivered. */
interface Outcome {
  notes: Note[]
  saved: SavedSession
}

async function chooseNotes(agent: AgentName, caller: Caller, input: HookInput, before: SavedSession): Promise<Outcome> {
  const { now, settings } = caller
  const isSubagent = !!input.agent_id
  const opensTurn = input.hook_event_name === 'UserPromptSubmit' || input.hook_event_name === 'SubagentStart'
  // A subagent's prompts are a model's words.
  const messages = input.prompt && !isSubagent && !isClientsMessage(input.prompt) ? [input.prompt] : []
  // The first prompt gets the rest, since it shows the user's language and the session's mode.
  const onlyPins = input.hook_event_name === 'SessionStart' && input.source !== 'compact'
  const shown = messages.map((text): SessionEvent => ({ type: 'text-shown', from: 'user', text }))
  const saved = sessionAfter(before, opensTurn ? [{ type: 'turn-started' }, ...shown] : shown)
  if (!saved.state.visible.noteKeys.rules) useTranscripts(caller.caches)

  const seeksHints = settings['journal.hints'] && messages.length + awaitingHints(saved.state).length > 0
  const step: Step = {
    caller: { ...caller, exitsSoon: true },
    isSubagent,
    quiet: (await attempt(() => heardQuiet(caller, input.session_id, messages))) ?? { kind: 'wish', sentences: [] },
    canAsk: false,
    canWrite: isToolOn(caller, 'journal.tools.write'),
    opensTurn,
    prompts: messages.map(text => ({ text, sentAt: now })),
    pins: async () => (isFeatureOn('pins', settings, isSubagent) ? livePins(caller, agent, ROOM[agent]) : []),
    async attempt(feature, work) {
      if (onlyPins && feature !== 'pins') return undefined
      if (feature === 'hints' && seeksHints) await attempt(() => openForHints(caller))
      return feature === 'journal' ? within(PATIENCE_MS, attempt(work)) : attempt(work)
    },
  }
  const chosen = await stepNotes(saved.state, step)
  const notes = fitting(chosen.notes, ROOM[agent])
  const spoken = messages.map((text): SessionEvent => ({ type: 'user-spoke', text, sentAt: now, time: now }))
  return { notes, saved: sessionAfter(saved, [...chosen.events, ...spoken, ...deliveryOf(notes, now)]) }
}

/** The notes for one event of a connected agent. They count as delivered. */
export async function notesFor(agent: AgentName, caller: Caller, input: HookInput): Promise<Note[]> {
  const { home, now } = caller
  const event = input.hook_event_name
  const speaker: Speaker = { session: input.session_id, subagent: input.agent_id || undefined }
  let happened: SessionEvent[] = []
  const { notes } = await changeSession(home, speaker, async (stored): Promise<Outcome> => {
    const known = { ...stored, ...(input.source === 'fork' && (await attempt(() => inherit(caller, input)))) }
    const state = (await attempt(() => stateInFolder(caller, known))) ?? known.state
    const here = { ...known, state, cwd: caller.cwd, hooked: true }
    const followed = await attempt(() => followTranscript(here, input))
    let saved = followed?.saved ?? here
    if (agent === 'claude-code' && input.permission_mode)
      saved = { ...saved, readOnly: input.permission_mode === 'plan' }
    if (event === 'PreToolUse') return announceCall(home, input.tool_use_id, speaker).then(() => ({ notes: [], saved }))
    if (event === 'SessionStart' && (input.source === 'compact' || input.source === 'clear')) {
      saved = { ...saved, compactedAt: now }
      happened = [{ type: 'context-replaced' }, { type: 'context-measured', share: 0 }]
    }
    if (input.tool_name)
      happened = [{ type: 'other-message', time: now }, ...toolEvents(input, followed?.failed ?? new Set())]
    return chooseNotes(agent, callerInSession(caller, speaker, saved), input, sessionAfter(saved, happened))
  })
  const work = happened.filter(({ type }) => type === 'edited' || type === 'committed' || type === 'recorded')
  if (speaker.subagent && work.length > 0)
    await changeSession(home, { session: speaker.session }, async parent => ({ saved: sessionAfter(parent, work) }))
  return notes
}
