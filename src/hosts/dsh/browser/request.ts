// One call from the browser. It names a session or a registered workspace, never a path.
import * as v from 'valibot'
import type { Caller } from '../../../journal/caller.ts'
import { realFolder } from '../../../settings/store.ts'
import { UserError, type Language } from '../../../shared/words.ts'
import type { OpenSession } from '../open-session.ts'
import { optionalService, storedSession } from '../releases.ts'
import type { Runtime } from '../runtime.ts'

/** What a call is about. With neither, the global settings. */
export interface Target {
  session?: string
  workspace?: string
  /** The personal journal, not the workspace's. */
  personal?: boolean
}

interface Workspace {
  id: string
  path: string
  title?: string
  sessionIds: readonly string[]
}

/** The workspaces that the host has registered. */
export const workspacesOf = ({ ctx }: Runtime): Workspace[] =>
  optionalService<{ list(): Workspace[] }>(ctx, 'workspaceRegistry')?.list() ?? []

/** A call with its target looked up. */
export interface BrowserRequest extends Target {
  runtime: Runtime
  /** The user's choice, else the browser's. */
  language: Language
  browserLanguage: Language
  signal: AbortSignal
  /** Absent for the global settings. */
  cwd?: string
}

/** The real path of a call's target. */
export async function folderOf(runtime: Runtime, { session, workspace }: Target): Promise<string | undefined> {
  if (session === undefined && workspace === undefined) return undefined
  const path =
    runtime.sessions.get(session ?? '')?.cwd ??
    workspacesOf(runtime).find(({ id, sessionIds }) =>
      session === undefined ? id === workspace : sessionIds.includes(session),
    )?.path ??
    (session && (await storedSession(runtime.ctx, session)?.catch(() => undefined))?.session.cwd)
  if (!path) throw new UserError('That session or workspace no longer exists.', '该会话或工作区已不存在。')
  return realFolder(path)
}

/** The open session that a call names. */
export const openSessionOf = ({
  runtime,
  session = '',
}: Pick<BrowserRequest, 'runtime' | 'session'>): OpenSession | undefined => runtime.sessions.get(session)

/** The user as the journal's caller, under the sandbox of the session that they are looking at. */
export function callerOf(
  request: Pick<BrowserRequest, 'runtime' | 'cwd' | 'session' | 'language' | 'personal'>,
): Caller {
  const { runtime, cwd, language, personal } = request
  if (!cwd) throw new UserError('Choose a workspace first.', '请先选择工作区。')
  return { ...(openSessionOf(request)?.caller() ?? runtime.caller(cwd)), language, personal, session: undefined }
}

/** The user as the caller of what concerns no workspace. */
export const homeCallerOf = ({ runtime, language }: BrowserRequest): Caller => ({
  ...runtime.caller(runtime.store.dshHome),
  language,
})

/** Whether the host can show this session. */
export const isListedSession = (runtime: Runtime, id: string | undefined): boolean =>
  !!id && workspacesOf(runtime).some(({ sessionIds }) => sessionIds.includes(id))

/** Something that the browser can call. */
export interface Method<A, R> {
  (request: BrowserRequest, args: A): Promise<R>
}

/** The browser is another program, so its arguments are checked. */
export function method<E extends v.ObjectEntries, R>(
  entries: E,
  run: (request: BrowserRequest, args: v.InferOutput<v.ObjectSchema<E, undefined>>) => R | Promise<R>,
): Method<v.InferInput<v.ObjectSchema<E, undefined>>, R> {
  return async (request, args) => run(request, v.parse(v.object(entries), args))
}

/** A method that changes something. Open pages are told at once, also if it failed half way. */
export const changing: typeof method = (entries, run) =>
  method(entries, async (request, args) => {
    try {
      return await run(request, args)
    } finally {
      request.runtime.changed()
    }
  })

/** Schemas of optional arguments. */
export const text = v.optional(v.string())
/** An optional yes or no. */
export const flag = v.optional(v.boolean())
