// The two model protocols. `read` brings a request body to one shape; `write` turns a reply into stream events.
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'

export interface WireMessage {
  role: string
  content: string
}

export interface Reply {
  text?: string
  toolCalls?: { name: string; args?: unknown }[]
  /** A large figure makes the host compact at the next step. */
  promptTokens?: number
}

export interface Protocol {
  read(body: any): { messages: WireMessage[]; tools: string[] }
  write(reply: Required<Reply>): Iterable<any>
}

/** The text of a message or block of either protocol, tool results included. */
function textOf({ text, content }: any): string {
  return text ?? (typeof content === 'string' ? content : (content ?? []).map(textOf).join(''))
}

const callId = (): string => `call_${randomUUID()}`

const chunk = (delta: object, finish_reason?: string, usage?: object): object => ({
  choices: [{ index: 0, delta, finish_reason }],
  usage,
})

/** OpenAI-style chat completions, spoken by rc8. */
const chatCompletions: Protocol = {
  read: body => ({
    messages: body.messages.map((message: any) => ({ role: message.role, content: textOf(message) })),
    tools: (body.tools ?? []).map((tool: any) => tool.function.name),
  }),
  *write({ text, toolCalls, promptTokens }) {
    if (text) yield chunk({ role: 'assistant', content: text })
    for (const [index, { name, args = {} }] of toolCalls.entries()) {
      const call = { index, id: callId(), type: 'function', function: { name, arguments: JSON.stringify(args) } }
      yield chunk({ tool_calls: [call] })
    }
    const usage = { prompt_tokens: promptTokens, completion_tokens: 1, total_tokens: promptTokens + 1 }
    yield chunk({}, toolCalls.length > 0 ? 'tool_calls' : 'stop', usage)
    yield '[DONE]'
  },
}

/** 0.2 merges neighbouring user messages and tool results into one message of many blocks. This parts them again. */
function unmerge({ role, content }: any): WireMessage[] {
  if (role !== 'user') return [{ role, content: textOf({ content }) }]
  return content.map((block: any) => ({ role: block.type === 'tool_result' ? 'tool' : 'user', content: textOf(block) }))
}

/** Anthropic-style Messages, spoken by 0.2. */
const messages: Protocol = {
  read: body => ({
    messages: [{ role: 'system', content: body.system ?? '' }, ...body.messages.flatMap(unmerge)],
    tools: (body.tools ?? []).map((tool: any) => tool.name),
  }),
  *write({ text, toolCalls, promptTokens }) {
    const blocks: object[][] = toolCalls.map(({ name, args = {} }) => [
      { type: 'tool_use', id: callId(), name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(args) },
    ])
    if (text)
      blocks.unshift([
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ])
    const usage = { input_tokens: promptTokens, output_tokens: 0 }
    yield { type: 'message_start', message: { id: `msg_${randomUUID()}`, role: 'assistant', usage } }
    for (const [index, [content_block, delta]] of blocks.entries()) {
      yield { type: 'content_block_start', index, content_block }
      yield { type: 'content_block_delta', index, delta }
      yield { type: 'content_block_stop', index }
    }
    const stop_reason = toolCalls.length > 0 ? 'tool_use' : 'end_turn'
    yield { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 1 } }
    yield { type: 'message_stop' }
  },
}

/** Each protocol, by the path it is posted to. */
export const PROTOCOLS = new Map([
  ['/chat/completions', chatCompletions],
  ['/v1/messages', messages],
])

function cacheUnits({ body }: { body: any }): string[] {
  const blocks = body.messages.flatMap((message: any) =>
    Array.isArray(message.content) ? message.content.map((content: unknown) => ({ ...message, content })) : message,
  )
  return [body.system, body.tools, ...blocks].map(part => JSON.stringify(part))
}

/** Whether `later` starts with all that `earlier` sent, unchanged: the condition for a prefix cache hit. */
export function extendsRequest(earlier: { body: any }, later: { body: any }): boolean {
  const before = cacheUnits(earlier)
  return isDeepStrictEqual(cacheUnits(later).slice(0, before.length), before)
}
