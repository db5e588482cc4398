// The journal's tools for any MCP client.
import { ProtocolError, ProtocolErrorCode, Server, type Tool as Listed } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import manifest from '../../package.json' with { type: 'json' }
import type { Caller } from '../journal/caller.ts'
import { currentAlert, firstNotes } from '../session/journal-notes.ts'
import { placeFor } from '../journal/open.ts'
import { journalAt } from '../journal/journal.ts'
import { TOOLS } from '../recall/tools.ts'
import { explain } from '../shared/words.ts'

/** Serve the tools on stdio until the client leaves. */
export function serveMcp(callerNow: () => Caller): void {
  async function briefing(): Promise<string> {
    const caller = callerNow()
    const journal = journalAt(placeFor(caller), caller.caches)
    return (await firstNotes(caller, journal)).map(note => note.text).join('\n')
  }

  serveStdio(async () => {
    let alerted: string | undefined
    /** An alert that the model has not had yet rides on a tool's answer. */
    async function newAlert(caller: Caller): Promise<string[]> {
      const alert = await currentAlert(caller, journalAt(placeFor(caller), caller.caches))
      const isNew = alert && alert.key !== alerted
      alerted = alert?.key
      return isNew ? [alert.text] : []
    }
    const instructions = (await briefing().catch(error => explain(error).en)) || undefined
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
        const { data, text } = await tool.call(caller, params.arguments)
        // Clients show their model `structuredContent` in place of the framed text, and never `_meta`.
        const texts = [text, ...(await newAlert(caller).catch(() => []))]
        return { content: [{ type: 'text', text: texts.join('\n') }], _meta: { 'daybook/data': data } }
      } catch (error) {
        return { content: [{ type: 'text', text: explain(error).en }], isError: true }
      }
    })
    return server
  })
}
