// The web API of DSH 0.1.0-rc.8: dotted method names, no login, one socket for all events.
import type { Channel, User, WebApi } from './channel.ts'

export async function connectRc8({ post, rpc, listen }: Channel, user: User): Promise<WebApi> {
  await listen('/api/events.mux', async ({ rpcId, payload: frame }) => {
    if (frame.type !== 'question/requested' || !user.onQuestion) return
    const value = { sessionId: frame.sessionId, answer: { answers: user.onQuestion(frame.questions) } }
    await post('/api/respond', { type: 'client-response', rpcId, result: { ok: true, value } })
  })

  return {
    createWorkspace: path => rpc('workspace.create', { path }),
    createSession: request => rpc('session.create', request),
    listSessions: () => rpc('session.list'),
    prompt: request => rpc('session.prompt', request),
    fork: sessionId => rpc('session.fork', { sessionId }),
    archive: sessionId => rpc('workspace.archiveSession', { sessionId }),
    cancel: sessionId => rpc('session.cancel', { sessionId }),
    command: (agentId, line) => rpc('commands/execute', { args: { agentId, line, images: [] } }),
    history: async (sessionId, maxMessages) => (await rpc('session.history', { sessionId, maxMessages })).events,
    skipWelcome: () => rpc('settings.update', { ns: 'ui-onboarding', patch: { welcomeNoticeVersion: '2026-08-13.1' } }),
  }
}
