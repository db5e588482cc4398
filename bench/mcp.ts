import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'

export const CLI = join(import.meta.dirname, '..', 'dist', 'cli.js')

/** The options of a process that works in a generated journal. */
export const processIn = (cwd: string): { cwd: string; env: Record<string, string> } => ({
  cwd,
  env: { ...(process.env as Record<string, string>), DSH_HOME: `${cwd}-home` },
})

export interface McpServer {
  /** Throws if the tool fails, so that no error is timed as a result. */
  call(verb: string, args: Record<string, unknown>): Promise<void>
  close(): Promise<void>
}

/** Starts `daybook mcp` in a generated journal. */
export async function startMcp(cwd: string): Promise<McpServer> {
  const client = new Client({ name: 'bench', version: '1' })
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], ...processIn(cwd) }))
  return {
    async call(verb, args) {
      const { isError, content } = await client.callTool({ name: `annals_${verb}`, arguments: args })
      if (isError) throw new Error(JSON.stringify(content))
    },
    close: () => client.close(),
  }
}
