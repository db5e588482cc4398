// A scripted model on loopback for both clients. It is also their proxy, and refuses every other address.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

/** Words or a tool call. A high enough count of `tokens` makes Codex compact. */
export interface Reply {
  text?: string
  name?: string
  namespace?: string
  args?: object
  tokens?: number
}

const PROTOCOLS = {
  messages: ({ text, name, args, tokens = 10 }: Reply, n: number) => [
    {
      type: 'message_start',
      message: {
        id: `msg_${n}`,
        type: 'message',
        model: 'mock',
        role: 'assistant',
        content: [],
        usage: { input_tokens: tokens, output_tokens: 0 },
      },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: name ? { type: 'tool_use', id: `toolu_${n}`, name, input: {} } : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: name ? { type: 'input_json_delta', partial_json: JSON.stringify(args) } : { type: 'text_delta', text },
    },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: name ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 1 } },
    { type: 'message_stop' },
  ],
  responses: ({ text, name, args, namespace, tokens = 10 }: Reply, n: number) => [
    { type: 'response.created', response: { id: `r${n}` } },
    {
      type: 'response.output_item.done',
      item: name
        ? { type: 'function_call', call_id: `c${n}`, name, namespace, arguments: JSON.stringify(args) }
        : { type: 'message', role: 'assistant', id: `m${n}`, content: [{ type: 'output_text', text }] },
    },
    {
      type: 'response.completed',
      response: { id: `r${n}`, usage: { input_tokens: tokens, output_tokens: 1, total_tokens: tokens + 1 } },
    },
  ],
}

/** Answers from `script`, and then with "ok". `requests` holds what it was sent. */
export async function startModel() {
  let count = 0
  const server = createServer(async (request, response) => {
    const protocol = request.method === 'POST' && /^\/.*\/(messages|responses)(\?|$)/.exec(request.url!)?.[1]
    if (!protocol) return void response.writeHead(404).end()
    const body: any = await json(request)
    const isSideRequest = protocol === 'messages' && !body.tools?.length
    if (!isSideRequest) model.requests.push(body)
    const events = PROTOCOLS[protocol]((!isSideRequest && model.script.shift()) || { text: 'ok' }, ++count)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(events.map(event => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
  })
  server.on('connect', (_, socket) => socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const model = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script: [] as Reply[],
    requests: [] as any[],
    close: () => server.close().closeAllConnections(),
  }
  return model
}
