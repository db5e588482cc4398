// The HTTP and WebSocket transport that the browser uses. Both hosts share its envelope.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { join } from 'node:path'

export interface Channel {
  logIn(): Promise<void>
  post(path: string, body: unknown): Promise<any>
  rpc(method: string, payload?: unknown, prefix?: string): Promise<any>
  /** Pass each JSON frame at `path` to `onFrame`, and return a function that sends one. The socket ends with the host. */
  listen(path: string, onFrame: (frame: any) => Promise<unknown>): Promise<(frame: unknown) => void>
}

/** What the person at the browser answers. */
export interface User {
  onQuestion?: (questions: any[]) => { id: string; selected: string[] }[]
}

/** One release's web API. */
export interface WebApi {
  createWorkspace(path: string): Promise<any>
  createSession(request: { workspaceId: string; agentPreset?: string }): Promise<any>
  listSessions(): Promise<any>
  prompt(request: object): Promise<unknown>
  fork(sessionId: string): Promise<any>
  archive(sessionId: string): Promise<unknown>
  unarchive?(sessionId: string): Promise<unknown>
  cancel(sessionId: string): Promise<unknown>
  command(sessionId: string, line: string): Promise<any>
  history(sessionId: string, maxMessages: number): Promise<any[]>
  skipWelcome(): Promise<unknown>
}

interface Options {
  tools: string
  timeoutMs: number
  onError(error: Error): void
}

/** Open a channel with the URL that the host printed. On 0.2 its token is exchanged for a cookie, as in a browser. */
export async function openChannel(printedUrl: string, { tools, timeoutMs, onError }: Options): Promise<Channel> {
  const WebSocket = createRequire(join(tools, 'package.json'))('ws')
  const { origin } = new URL(printedUrl)
  let cookie = ''

  const channel: Channel = {
    async logIn() {
      const response = await fetch(printedUrl, { redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) })
      await response.arrayBuffer()
      cookie = response.headers
        .getSetCookie()
        .map(line => line.split(';')[0])
        .join('; ')
    },
    async post(path, body) {
      const response = await fetch(origin + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', cookie },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(timeoutMs),
      })
      if (!response.ok) throw new Error(`${path}: HTTP ${response.status} ${await response.text()}`)
      return response.json()
    },
    async rpc(method, payload = {}, prefix = '/api') {
      const { result } = await channel.post(`${prefix}/${method}`, {
        type: 'client-request',
        rpcId: randomUUID(),
        method,
        payload,
      })
      if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
      return result.value
    },
    async listen(path, onFrame) {
      const socket = new WebSocket(origin.replace('http', 'ws') + path, {
        headers: { cookie },
        handshakeTimeout: timeoutMs,
      })
      socket.on('error', onError).on('message', (data: string) => onFrame(JSON.parse(data)).catch(onError))
      await once(socket, 'open')
      return frame => socket.send(JSON.stringify(frame))
    },
  }
  await channel.logIn()
  return channel
}
