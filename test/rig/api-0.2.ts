// The web API of DSH 0.2.1-rc.2: `service/method` with named arguments, and streams that share one socket.
import { randomUUID } from 'node:crypto'
import type { Channel, User, WebApi } from './channel.ts'

export async function connect02({ rpc, listen }: Channel, user: User): Promise<WebApi> {
  const call = (method: string, args: object): Promise<any> => rpc(method, { args })
  const streams = new Map<string, (frame: any) => unknown>()
  const send = await listen('/api/remote.mux', async frame => streams.get(frame.streamId)?.(frame))

  /** Open a stream and return its first item. Later items go to `onItem`; without one the stream is closed. */
  function open(endpoint: string, args: object, onItem?: (item: any) => unknown): Promise<any> {
    const streamId = randomUUID()
    return new Promise((resolve, reject) => {
      streams.set(streamId, ({ type, value, error }) => {
        streams.set(streamId, frame => frame.type === 'item' && onItem?.(frame.value))
        if (type !== 'item') return reject(new Error(`${endpoint}: ${error?.message ?? 'the stream was empty'}`))
        if (!onItem) send({ type: 'cancel', streamId })
        resolve(value)
      })
      send({ type: 'open', streamId, endpoint, payload: { args } })
    })
  }

  const events: Promise<any> = open('$events', {}, async ({ event, eventId, request }) => {
    if (event !== 'user-questions/request' || !user.onQuestion) return
    const outcome = { kind: 'result', value: { answers: user.onQuestion(request.questions) } }
    await call('$events/result', { clientId: (await events).clientId, eventId, outcome })
  })
  await events

  const listSessions = (): Promise<any> => call('session/list', { _request: {} })

  async function history(sessionId: string, maxMessages: number): Promise<any[]> {
    const { origin, parentSessionId } =
      (await listSessions()).items.find((item: any) => item.sessionId === sessionId) ?? {}
    const address =
      origin === 'subagent'
        ? { kind: 'subagent', parentSessionId, childSessionId: sessionId, mode: 'unknown' }
        : { kind: 'session', sessionId }
    return (await open('session/follow', { request: { address, maxMessages } })).records
  }

  return {
    createWorkspace: path => call('workspace/create', { request: { path } }),
    createSession: ({ workspaceId, agentPreset }) =>
      call('session/create', { request: { workspaceId, agentPreset: agentPreset === 'code' ? 'ptc' : agentPreset } }),
    listSessions,
    prompt: request => call('session/prompt', { request: { requestId: randomUUID(), ...request } }),
    fork: sessionId => call('session/fork', { request: { sessionId } }),
    archive: sessionId => call('workspace/archiveSession', { request: { sessionId } }),
    unarchive: sessionId => call('workspace/unarchiveSession', { request: { sessionId } }),
    cancel: sessionId => call('session/cancel', { request: { sessionId } }),
    command: (agentId, line) => call('commands/execute', { agentId, line, submittedAttachments: [] }),
    history,
    skipWelcome: () =>
      call('settings/update', { ns: 'ui-settings-general', patch: { welcomeNoticeVersion: '2026-09-28.1' } }),
  }
}
