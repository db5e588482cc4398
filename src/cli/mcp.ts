// The journal's tools for any MCP client.
import { ProtocolError, ProtocolErrorCode, Server, type Tool as Listed } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import manifest from '../../package.json' with { type: 'json' }
import type { Caller } from '../journal/caller.ts'
import { openingNotes } from '../journal/context/notes.ts'
import { placeFor } from '../journal/open.ts'
import { journalAt, type Journal } from '../journal/store/journal.ts'
import { TOOLS } from '../journal/tools.ts'
import { explain } from '../shared/words.ts'

export function serveMcp(callerNow: () => Caller): void {
  const first = callerNow()
  // Held, so that the index stays in memory between calls.
  let journal: Journal = journalAt(placeFor(first), first.home)

  serveStdio(async () => {
    const notes = await openingNotes({ caller: first, journal, seen: new Map(), mayAsk: true })
    const instructions = notes.map(note => note.text).join('\n') || undefined
    const server = new Server(
      { name: 'daybook', version: manifest.version },
      { capabilities: { tools: {} }, instructions },
    )

    server.setRequestHandler('tools/list', () => ({
      tools: TOOLS.map(({ name, description, parameters, writes }) => ({
        name,
        description,
        inputSchema: parameters as Listed['inputSchema'],
        annotations: { readOnlyHint: !writes, destructiveHint: false, openWorldHint: false },
      })),
    }))
    server.setRequestHandler('tools/call', async ({ params }) => {
      const tool = TOOLS.find(({ name }) => name === params.name)
      if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`)
      try {
        const caller = callerNow()
        journal = journalAt(placeFor(caller), caller.home)
        const { data, text } = await tool.call(caller, params.arguments)
        return { content: [{ type: 'text', text }], structuredContent: { ...data } }
      } catch (error) {
        return { content: [{ type: 'text', text: explain(error).en }], isError: true }
      }
    })
    return server
  })
}
