// Every difference between DSH releases. The types are rc.8's; what later hosts add is declared here by hand.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock, Message, MessageSource } from '@deepseek-ai/dsh-llm'
import type { ScopeKey } from '@deepseek-ai/dsh-scope'
import type { Session, SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import type { ToolRuntime } from '@deepseek-ai/dsh-tools'
import { recordOf } from '../../settings/layers.ts'

/** A service that some profiles or releases lack. */
export const optionalService = <T>(ctx: Context, name: string): T | undefined => ctx.get(name) as T | undefined

/** The source of a plugin's message. Each log format refuses the other's shape, and an upgrade turns the first into the second. */
export const pluginSource = (session: Session, plugin: string, form: object): MessageSource =>
  ({
    ...(session.header.version >= 4 ? { kind: `plugin:${plugin}` } : { kind: 'plugin', plugin }),
    ...form,
  }) as MessageSource

/** The session's log, on a host that still gives it without waiting. */
export function logInMemory(session: Session): readonly SessionEvent[] | undefined {
  const later = session as Session & { eventAt?(seq: number): SessionEvent }
  return later.eventAt ? Array.from({ length: session.seq }, (_, seq) => later.eventAt!(seq)) : session.events
}

interface SessionQuery {
  readSession(id: string): Promise<{ session: SessionHeader; events: SessionEvent[] }>
}

/** Any session's header and log, without resuming it. Nothing in a profile without that service. */
export const storedSession = (ctx: Context, id: string): ReturnType<SessionQuery['readSession']> | undefined =>
  optionalService<SessionQuery>(ctx, 'sessionQuery')?.readSession(id)

/** A stored session, with a revision that changes whenever its log does. */
interface ListedSession {
  header: SessionHeader
  revision: string
}

interface Persistence {
  listSnapshots?(): Promise<ListedSession[]>
  list(): Promise<ListedSession[]>
}

/** Whether the services that list and read stored sessions are there. Some profiles lack them, and they may start late. */
export const canListSessions = (ctx: Context): boolean =>
  ['sessionPersistence', 'sessionQuery'].every(name => optionalService(ctx, name))

/** The stored sessions of every workspace. It needs `canListSessions`. */
export function listSessions(ctx: Context): Promise<ListedSession[]> {
  const persistence = optionalService<Persistence>(ctx, 'sessionPersistence')!
  return persistence.listSnapshots?.() ?? persistence.list()
}

/** The ids of the sessions that the user has archived, as far as this host knows. Nothing in a profile without that list. */
export const archivedSessions = (ctx: Context): readonly string[] | undefined =>
  optionalService<{ archivedSessionIds: readonly string[] }>(ctx, 'workspaceRegistry')?.archivedSessionIds

/** Calls `listener` after each change to one of the host's storage domains. */
export const onStorageChange = (ctx: Context, listener: () => unknown): void =>
  void (ctx.on as (name: string, listener: () => void) => unknown)('domain/changed', () => void listener())

/** How many rows a fork took over from its parent. Later hosts say so on the open or stored session, not in its header. */
export const inheritedRows = (header: SessionHeader, session: object): number =>
  (session as { inheritedEventCount?: number }).inheritedEventCount ?? header.seedLength ?? 0

/** The log of an open session, on any host. */
export const readLog = async (ctx: Context, session: Session): Promise<readonly SessionEvent[]> =>
  logInMemory(session) ?? (await storedSession(ctx, session.id))?.events ?? []

interface Loader {
  entries(): Iterable<{ disabled?: boolean; options: { name?: string } }>
}

/** Whether some plugin has given `agent` a journal tool of this name. */
export function isToolTaken(agent: Agent, name: string): boolean {
  const tools = optionalService<ToolRuntime & { setRoot?: unknown }>(agent.ctx, 'tools')
  if (tools?.get(name, agent)) return true
  if (!tools?.setRoot || !tools.get('run_code', agent)) return false
  // In code mode, hosts with root registries show no other tool. The one known owner of our names is dsh-annals.
  const plugins = optionalService<Loader>(agent.ctx, 'loader')?.entries() ?? []
  return [...plugins].some(({ disabled, options }) => !disabled && /(?:^|\/)dsh-annals$/.test(options.name ?? ''))
}

/** Where the agent now works, which later hosts can move away from where the session began. */
export function currentDirectory(ctx: Context, { session }: Agent): string | undefined {
  return optionalService<{ get(session: Session): string }>(ctx, 'workingDirectory')?.get(session) ?? session.header.cwd
}

/** The directory that a row of the log moves the agent to, if it does. Only later hosts can. */
export const directoryIn = (row: SessionEvent): string | undefined =>
  (row.type as string) === 'working-directory/change' ? (row.data as { cwd?: string }).cwd : undefined

interface Presets {
  standingKeyFor(id: string): Promise<ScopeKey>
  acquireScope?(id: string): Promise<{ key: ScopeKey } & AsyncDisposable>
}

/** Run `use` with the scope that sees the user's skill files. Without presets, every scope does. */
export async function withStandardScope<T>(ctx: Context, use: (scope: ScopeKey | undefined) => Promise<T>): Promise<T> {
  const presets = optionalService<Presets>(ctx, 'agentPresets')
  if (!presets?.acquireScope) return use(await presets?.standingKeyFor('standard'))
  const lease = await presets.acquireScope('standard')
  try {
    return await use(lease.key)
  } finally {
    await lease[Symbol.asyncDispose]()
  }
}

/** How a tool call ended. */
export interface ToolOutcome {
  callId: string
  isError: boolean
  content: ContentBlock[]
  /** Only for a call made by a program in code mode, which has no `tool/call` event. */
  call?: { name: string; arguments: unknown }
}

/** The outcome that a row of the log tells of, if it does. */
export function toolOutcomeOf(event: SessionEvent): ToolOutcome | undefined {
  if (event.type === 'tool/result') {
    const { message } = event.data
    const [block] = message.content
    const { isError, content } = block?.type === 'tool-result' ? block : (message as Message & { isError?: boolean })
    return { callId: message.source.callId, isError: !!isError, content }
  }
  if (event.type !== 'tool/code-dispatch' && (event.type as string) !== 'tool/ptc-dispatch') return undefined
  const { subCallId, isError, content, ...call } = (event as SessionEvent<'tool/code-dispatch'>).data
  return { callId: subCallId, isError, content, call }
}

const FILE_TOOLS = new Set(['read', 'write', 'edit', 'str_replace_editor', 'apply_patch'])

interface TouchedFile {
  /** Absolute. */
  path: string
  /** As the model wrote it, which is all that the log keeps. */
  named: string
}

/** The files that a call of a file tool read or changed. */
export function filesOf(
  call: { name: string; arguments: unknown },
  result: { isError: boolean; value?: unknown },
): TouchedFile[] {
  if (result.isError || !FILE_TOOLS.has(call.name)) return []
  const [args, value] = [recordOf(call.arguments), recordOf(result.value)]
  const paths = [value.affectedPaths ?? value.path ?? args.path].flat().filter(path => typeof path === 'string')
  return paths.map(path => ({ path, named: typeof args.file_path === 'string' ? args.file_path : path }))
}

/** A remote folder can have the same path as one on this machine. Only later hosts have such workspaces, and can tell. */
export function isRemote(ctx: Context, folder: string): boolean {
  const files = optionalService<{ processPathFromHostPath?(path: string): string | undefined }>(ctx, 'fs')
  return !!files?.processPathFromHostPath && files.processPathFromHostPath(folder) === undefined
}

type Handler = (payload: unknown, signal: AbortSignal) => Promise<unknown>

interface Connection {
  rpc: {
    handle(
      path: string,
      handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<object>,
      options: object,
    ): unknown
  }
  fetch?: {
    register?(route: {
      path: string
      methods: string[]
      requestBody: string
      fetch(request: Request): Promise<Response>
    }): unknown
  }
}

/** Answer the browser on the host's own channel, behind its origin checks and its login. */
export function serveBrowser(ctx: Context, channel: string, handle: Handler): void {
  const connection = optionalService<Connection>(ctx, 'connection')!
  const answer = async (payload: unknown, signal: AbortSignal): Promise<object> => ({
    ok: true,
    value: await handle(payload, signal),
  })
  if (!connection.fetch?.register) {
    // This release has no login, so only a browser on the same machine is served.
    return void connection.rpc.handle(`/${channel}`, (_, payload, signal) => answer(payload, signal), {
      authority: 'loopback',
    })
  }
  connection.fetch.register({
    path: `/api/${channel}/rpc`,
    methods: ['POST'],
    requestBody: 'buffered',
    async fetch(request) {
      const { rpcId, payload } = await request.json()
      return Response.json({ type: 'server-response', rpcId, result: await answer(payload, request.signal) })
    },
  })
}
