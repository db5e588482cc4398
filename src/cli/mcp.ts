// The journal's tools for any MCP client.
import {
  CLIENT_CAPABILITIES_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type CallToolResult,
  type ClientCapabilities,
  type Tool as Listed,
} from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import manifest from '../../package.json' with { type: 'json' }
import { isConnected, type AgentName } from '../hosts/agents/connections.ts'
import { isToolOn, offeredTools } from '../hosts/agents/offered-tools.ts'
import {
  callerInSession,
  changeSession,
  deleteOldSessions,
  deliveryOf,
  savedSession,
  sessionAfter,
  type SavedSession,
  type Speaker,
} from '../hosts/agents/saved-session.ts'
import { originOf, SANDBOX_CAPABILITY, type CallOrigin } from '../hosts/agents/tool-calls.ts'
import { callerIn, type Caller } from '../journal/caller.ts'
import { printable } from '../journal/display.ts'
import { journalFor, openJournal } from '../journal/open.ts'
import { coverageOf } from '../recall/excerpts.ts'
import { TOOLS, type Tool } from '../recall/tools.ts'
import { currentAlert, firstNotes, openingNotes, stepAlert } from '../session/journal-notes.ts'
import { NEW_SESSION } from '../session/state.ts'
import { recordOf } from '../settings/layers.ts'
import { realFolder } from '../settings/store.ts'
import type { Note } from '../shared/note.ts'
import { clip } from '../shared/text.ts'
import { takingTurns } from '../shared/turns.ts'
import { explain, words } from '../shared/words.ts'
import { askThrough, Unanswered } from './mcp-questions.ts'

const NEEDS_RESTART = "Tell the user that the journal's other tools come once Codex is restarted."

/** How often to look whether a journal was started, or a tool switched on, in another program. */
const TOOLS_CHECK_MS = 2000

/** Where no hook runs, the rules, the briefing and an alert that the model has not had ride on a tool's answer. */
async function ridingNotes(caller: Caller, saved: SavedSession): Promise<{ notes: Note[]; saved: SavedSession }> {
  const step = { caller, journal: journalFor(caller), state: saved.state, messages: [] }
  const { alert, events } = await stepAlert(step)
  const notes = await openingNotes(step, false)
  if (alert && alert.key !== saved.state.visible.noteKeys.alert) notes.push(alert)
  return { notes, saved: sessionAfter(saved, [...events, ...deliveryOf(notes, caller.now)]) }
}

/** Builds what a hook would not wait for. */
async function prepareForHooks(caller: Caller): Promise<void> {
  deleteOldSessions(caller.home, caller.now)
  if (!caller.settings.enabled || !caller.settings['journal.enabled']) return
  const journal = openJournal(caller)
  await journal.cache.index(await journal.cache.snapshot())
  await coverageOf(caller, journal)
  // This also brings edits by hand into the backup.
  await currentAlert(caller, journal)
}

async function requireApproval(
  { askUser, readOnly }: Caller,
  { name }: Tool,
  args: Record<string, unknown>,
): Promise<void> {
  // A personal entry has a question of its own.
  if (readOnly || args.personal === true) return
  const call = `${name} ${clip(printable(JSON.stringify(args)), 1000)}`
  if (!(await askUser?.(words(`Allow this change to the journal?\n${call}`, `允许对日志作此更改吗？\n${call}`))))
    throw new Error('Nothing was written: the user did not approve.')
}

function callerFrom(
  caller: Caller,
  { speaker, cwd, readOnly }: CallOrigin,
  saved: SavedSession,
  follows: boolean,
): Caller {
  const there =
    follows && cwd ? { ...caller, ...callerIn(caller.store, caller.caches, realFolder(cwd), caller.now) } : caller
  return callerInSession(there, speaker, { ...saved, readOnly: readOnly ?? saved.readOnly })
}

/** Serves the tools on stdio until the client leaves. A connected `agent` gets its notes from hooks, not as instructions. */
export function serveMcp(callerNow: () => Caller, agent?: AgentName): void {
  const { home } = callerNow()
  // A project's own entry for this server takes the place of ours, and the hooks still run.
  const hasHooks = !!agent || (!!process.env.CLAUDE_PROJECT_DIR && isConnected(home, 'claude-code'))

  const offered = (caller: Caller): Tool[] => (agent ? offeredTools(caller, agent, TOOLS) : TOOLS)

  serveStdio(async () => {
    /** What the client's model was told, as far as no file of a connected agent's session says. */
    let told: SavedSession = { state: NEW_SESSION }
    async function instructions(caller: Caller): Promise<string> {
      const notes = await firstNotes(caller, journalFor(caller))
      told = sessionAfter(told, deliveryOf(notes, caller.now))
      return notes.map(note => note.text).join('\n')
    }
    const server = new Server(
      { name: 'daybook', version: manifest.version },
      {
        capabilities: { tools: { listChanged: !!agent }, experimental: { [SANDBOX_CAPABILITY]: {} } },
        instructions: (!hasHooks && (await instructions(callerNow()).catch(error => explain(error).en))) || undefined,
      },
    )
    let listed: Tool[] | undefined

    /** Tells the client if there are tools that it has not listed, and gives whether so. */
    async function announceNewTools(caller: Caller): Promise<boolean> {
      const hasNewTools = !!listed && offered(caller).some(one => !listed!.includes(one))
      if (hasNewTools) await server.sendToolListChanged()
      return hasNewTools
    }
    // The hooks' rules name the tools as soon as there is a journal. Codex would not list them again.
    if (agent === 'claude-code')
      setInterval(
        () =>
          Promise.try(callerNow)
            .then(announceNewTools)
            .catch(() => {}),
        TOOLS_CHECK_MS,
      ).unref()

    /** Parallel calls take turns, so that only one of them carries a note. */
    const inTurn = takingTurns()
    async function notesToRide(caller: Caller, speaker?: Speaker): Promise<Note[]> {
      if (speaker) return (await changeSession(home, speaker, saved => ridingNotes(caller, saved))).notes
      return inTurn(async () => {
        const { notes, saved } = await ridingNotes(caller, told)
        told = saved
        return notes
      })
    }

    async function answer(
      tool: Tool,
      args: Record<string, unknown>,
      asker: Caller,
      origin?: CallOrigin,
    ): Promise<CallToolResult> {
      const speaker = origin && isConnected(home, origin.agent) ? origin.speaker : undefined
      const saved = speaker ? savedSession(home, speaker) : told
      const caller = origin ? callerFrom(asker, origin, saved, !!agent) : asker
      if (agent && !isToolOn(caller, tool.setting)) throw new Error(`The user has switched ${tool.name} off.`)
      if (tool.name === 'annals_init' && origin?.speaker.subagent)
        throw new Error('Only the main session can ask the user about the journal.')
      if (tool.writes && saved.approvesEdits) await requireApproval(caller, tool, args)
      const { data, text } = await tool.call(caller, args)
      const hasNewTools = await announceNewTools(caller)
      const restart = hasNewTools && agent === 'codex' ? [NEEDS_RESTART] : []
      const riding = saved.hooked || origin?.speaker.subagent ? [] : await notesToRide(caller, speaker).catch(() => [])
      // Clients show their model `structuredContent` in place of the framed text, and never `_meta`.
      return {
        content: [{ type: 'text', text: [text, ...restart, ...riding.map(note => note.text)].join('\n') }],
        // The SDK keeps an answer until a full garbage collection, and an entry's text would keep its whole day file.
        _meta: { 'daybook/data': structuredClone(data) },
      }
    }

    server.setRequestHandler('tools/list', () => {
      const tools = offered(callerNow())
      // Not sooner, since Codex waits only a second for this list.
      if (hasHooks) setTimeout(() => prepareForHooks({ ...callerNow(), onProgress: undefined }).catch(() => {})).unref()
      listed = tools
      return {
        tools: tools.map(({ name, description, parameters, writes }) => ({
          name,
          description,
          inputSchema: parameters as Listed['inputSchema'],
          // With these Codex asks as little as for its own edits in the workspace.
          annotations: { readOnlyHint: !writes, destructiveHint: false, openWorldHint: false },
          // Claude Code would show only the names of the tools that the rules speak of.
          ...((name === 'annals_query' || name === 'annals_write') && { _meta: { 'anthropic/alwaysLoad': true } }),
        })),
      }
    })
    server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
      const tool = TOOLS.find(({ name }) => name === params.name)
      if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`)
      try {
        const caller = callerNow()
        const { elicitation } = (recordOf(mcpReq.envelope)[CLIENT_CAPABILITIES_META_KEY] ??
          server.getClientCapabilities() ??
          {}) as ClientCapabilities
        const hasForms = elicitation && (elicitation.form || !elicitation.url)
        const askUser = hasForms ? askThrough(mcpReq.inputResponses, caller.language) : undefined
        return await answer(tool, params.arguments ?? {}, { ...caller, askUser }, originOf(home, mcpReq._meta))
      } catch (error) {
        if (error instanceof Unanswered) return error.result
        return { content: [{ type: 'text', text: explain(error).en }], isError: true }
      }
    })
    return server
  })
}
