// Drives a running host's sessions as the browser does.
import type { ModelRequest, Script } from './model.ts'
import { Server } from './server.ts'
import type { Reply } from './wire.ts'

interface PromptOptions {
  mode?: 'queue' | 'steer'
  clientTimeZone?: string
}

export class Host extends Server {
  script(script?: Script): void {
    this.model.script = script
  }

  /** Answer the next requests with these replies, and with `ok` after them. */
  replies(...queue: (string | Reply)[]): void {
    this.script(() => queue.shift())
  }

  /** The preset `code` works on both hosts. */
  async newSession(cwd = this.workspace, agentPreset?: string): Promise<string> {
    const { workspace } = await this.api.createWorkspace(cwd)
    return (await this.api.createSession({ workspaceId: workspace.workspaceId, agentPreset })).sessionId
  }

  async fork(sessionId: string): Promise<string> {
    return (await this.api.fork(sessionId)).sessionId
  }

  /** The session's log. On 0.2, reading it resumes the session. */
  async events(sessionId: string, maxMessages = 1_000_000): Promise<any[]> {
    return (await this.api.history(sessionId, maxMessages)).map(record => record.event)
  }

  /** Wait for one session, or for all of them and their subagents. */
  async idle(sessionId?: string): Promise<void> {
    await this.until('the turn to end', async () => {
      const { items } = await this.api.listSessions()
      return !items.some((item: any) => item.running && (sessionId === undefined || item.sessionId === sessionId))
    })
  }

  send(sessionId: string, text: string, { mode = 'queue', clientTimeZone }: PromptOptions = {}): Promise<unknown> {
    return this.api.prompt({ sessionId, mode, content: [{ type: 'text', text }], clientTimeZone })
  }

  /** Wait for the turn to end, and return the log's event for that. Throws if the turn failed. */
  async turnEnd(sessionId: string): Promise<any> {
    await this.idle(sessionId)
    const end = (await this.events(sessionId, 2)).findLast(event => event.type === 'turn/end')
    if (end?.data.reason?.kind === 'error') throw new Error(`the turn failed: ${end.data.reason.error.message}`)
    return end
  }

  /** Run a turn and return its requests. Throws if the turn failed. */
  async prompt(sessionId: string, text: string, options?: PromptOptions): Promise<ModelRequest[]> {
    const first = this.model.requests.length
    await this.send(sessionId, text, options)
    await this.turnEnd(sessionId)
    return this.model.requests.slice(first).filter(request => request.sessionId === sessionId)
  }

  async command(sessionId: string, line: string): Promise<{ kind: string; text: string }> {
    const execution = await this.api.command(sessionId, line)
    if (!execution) throw new Error(`unknown command: ${line}`)
    return execution.result
  }

  /** Run a command that must succeed, and return its reply. */
  async run(sessionId: string, line: string): Promise<string> {
    const { kind, text } = await this.command(sessionId, line)
    if (kind !== 'success') throw new Error(`${line}: ${text}`)
    return text
  }

  async compact(sessionId: string): Promise<void> {
    const first = this.model.sideRequests.length
    await this.run(sessionId, '/compact')
    if (!this.model.sideRequests.slice(first).some(request => request.kind === 'compaction')) {
      throw new Error('/compact found nothing to compact')
    }
  }

  /** A URL that logs a browser in, with the welcome notice skipped. */
  async browserUrl(): Promise<string> {
    await this.api.skipWelcome()
    return this.url
  }
}
