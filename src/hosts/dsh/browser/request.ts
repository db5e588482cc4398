// One call from the browser. It names a session or a registered workspace, never a path.
import type { SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import * as v from 'valibot'
import type { Caller } from '../../../journal/caller.ts'
import { realFolder } from '../../../settings/store.ts'
import { UserError, type Language } from '../../../shared/words.ts'
import type { Companion } from '../companion.ts'
import { optionalService } from '../releases.ts'
import type { Runtime } from '../runtime.ts'

export interface Target {
  session?: string
  workspace?: string
}

interface Workspace {
  id: string
  path: string
  title?: string
  sessionIds: readonly string[]
}

interface SessionQuery {
  readSession(id: string): Promise<{ session: SessionHeader; events: SessionEvent[] }>
}

export const workspacesOf = ({ ctx }: Runtime): Workspace[] =>
  optionalService<{ list(): Workspace[] }>(ctx, 'workspaceRegistry')?.list() ?? []

export const storedSession = ({ ctx }: Runtime, id: string): ReturnType<SessionQuery['readSession']> | undefined =>
  optionalService<SessionQuery>(ctx, 'sessionQuery')?.readSession(id)

export interface BrowserRequest extends Target {
  runtime: Runtime
  /** The user's choice, else the browser's. */
  language: Language
  browserLanguage: Language
  signal: AbortSignal
  /** Absent for the global settings. */
  cwd?: string
  companion?: Companion
}

export async function folderOf(runtime: Runtime, { session, workspace }: Target): Promise<string | undefined> {
  if (session === undefined && workspace === undefined) return undefined
  const path =
    runtime.companions.get(session ?? '')?.cwd ??
    workspacesOf(runtime).find(({ id, sessionIds }) =>
      session === undefined ? id === workspace : sessionIds.includes(session),
    )?.path ??
    (session && (await storedSession(runtime, session)?.catch(() => undefined))?.session.cwd)
  if (!path) throw new UserError('That session or workspace no longer exists.', '该会话或工作区已不存在。')
  return realFolder(path)
}

export function callerOf({
  runtime,
  cwd,
  companion,
  language,
}: Pick<BrowserRequest, 'runtime' | 'cwd' | 'companion' | 'language'>): Caller {
  if (!cwd) throw new UserError('Choose a workspace first.', '请先选择工作区。')
  return { ...(companion?.caller() ?? runtime.caller(cwd)), language, session: undefined }
}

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
