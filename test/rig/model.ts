// The loopback stand-in for the model, and for everything else a host might try to reach.
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { PROTOCOLS, type Protocol, type Reply, type WireMessage } from './wire.ts'

export interface ModelRequest {
  kind: 'chat' | 'title' | 'compaction'
  sessionId: string
  /** The system prompt in force, also where 0.2 sent it as an update in the history. */
  system: string
  messages: WireMessage[]
  /** The texts of the messages since the model last spoke. */
  fresh: string[]
  /** All of `messages` as one string. */
  text: string
  toolResults: string[]
  tools: string[]
  /** The wire form, without the `dsh_*` fields that the model does not read. */
  body: any
}

export type Script = (request: ModelRequest) => string | Reply | void | Promise<string | Reply | void>

export interface Model {
  url: string
  requests: ModelRequest[]
  /** Titles and summaries. */
  sideRequests: ModelRequest[]
  /** What else the host tried to reach. */
  strays: string[]
  script?: Script
  close(): void
}

const TITLE_PROMPT = 'Create a concise title'
const CANNED = { chat: undefined, title: 'Scripted session', compaction: 'Summary of the earlier conversation.' }

function describe(protocol: Protocol, headers: IncomingHttpHeaders, json: object): ModelRequest {
  const body = Object.fromEntries(Object.entries(json).filter(([key]) => !key.startsWith('dsh_')))
  const { messages: all, tools } = protocol.read(body)
  const system = all.findLast(message => message.role === 'system' && message.content)?.content ?? ''
  const messages = all.filter(message => message.role !== 'system')
  const fresh = messages.slice(messages.findLastIndex(message => message.role === 'assistant') + 1)
  return {
    kind: headers['x-deepseek-harness-compact'] ? 'compaction' : system.startsWith(TITLE_PROMPT) ? 'title' : 'chat',
    sessionId: String(headers['x-deepseek-harness-session-id']),
    system,
    messages,
    fresh: fresh.map(message => message.content),
    text: messages.map(message => message.content).join('\n'),
    toolResults: fresh.filter(message => message.role === 'tool').map(message => message.content),
    tools,
    body,
  }
}

function frame(event: any): string {
  const name = event.type ? `event: ${event.type}\n` : ''
  return `${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`
}

/** Start a server that records each model request and answers it from `script`. Anything else is refused. */
export async function startModel(): Promise<Model> {
  async function answer(protocol: Protocol, incoming: IncomingMessage): Promise<string> {
    const request = describe(protocol, incoming.headers, JSON.parse(Buffer.concat(await incoming.toArray()).toString()))
    model[request.kind === 'chat' ? 'requests' : 'sideRequests'].push(request)
    const reply = CANNED[request.kind] ?? (await model.script?.(request)) ?? 'ok'
    const defaults = { text: '', toolCalls: [], promptTokens: Math.ceil(JSON.stringify(request.body).length / 4) }
    return [...protocol.write({ ...defaults, ...(typeof reply === 'string' ? { text: reply } : reply) })]
      .map(frame)
      .join('')
  }

  const server = createServer(async (incoming, response) => {
    const protocol = incoming.method === 'POST' && PROTOCOLS.get(incoming.url!)
    if (!protocol) {
      model.strays.push(`${incoming.method} ${incoming.url}`)
      return void response.writeHead(404).end()
    }
    try {
      const stream = await answer(protocol, incoming)
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream)
    } catch (error) {
      // No host retries a 400, so a throwing script ends the turn with its message.
      response
        .writeHead(400, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error: { message: String(error) } }))
    }
  })
  // The host also has this server as its proxy, so an HTTPS call to the outside ends here.
  server.on('connect', (incoming, socket) => {
    model.strays.push(`CONNECT ${incoming.url}`)
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const model: Model = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    sideRequests: [],
    strays: [],
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
  return model
}

/** Variables that send all of a host's traffic to the stand-in at `url`. */
export function loopbackEnv(url: string): Record<string, string> {
  return {
    DEEPSEEK_API_KEY: 'sk-scripted',
    DEEPSEEK_BASE_URL: url,
    DEEPSEEK_SEARCH_BASE_URL: `${url}/search`,
    DSH_TELEMETRY_DISABLED: '1',
    DSH_TELEMETRY_OTLP_URL: `${url}/telemetry`,
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    NO_PROXY: '127.0.0.1,localhost',
    NODE_USE_ENV_PROXY: '1',
    pnpm_config_offline: 'true',
  }
}
