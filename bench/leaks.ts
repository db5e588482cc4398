// Opens and closes sessions from inside a real host, and reads its memory and handles there.
import type { Host } from '../test/rig/host.ts'
import type { HostName } from '../test/rig/install.ts'
import { writePlugin } from '../test/rig/plugin.ts'
import { bare, withDaybook, workspaceOf } from './hosts.ts'
import { queries, scratch } from './journals.ts'
import { table, type Cell } from './measure.ts'

// The web API has no call that closes a session.
const PROBE = `
import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
export const inject = ['commands', 'agents']
export function apply(ctx) {
  setFlagsFromString('--expose-gc')
  const gc = runInNewContext('gc')
  const closed = []
  ctx.commands.register({ name: 'churn', description: 'Open and close sessions', input: { hint: 'folders' }, async handler({ agent: { options }, rawInput }) {
    for (const cwd of JSON.parse(rawInput)) {
      const handle = await ctx.agents.create({ sessionId: crypto.randomUUID(), meta: { cwd }, agentOptions: options })
      handle.agent.followup({ id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text: 'search' }], source: { kind: 'user' } })
      await handle.agent.whenIdle()
      closed.push(new WeakRef(handle.agent))
      await handle.dispose()
    }
    for (let round = 0; round < 4; round++) await sleep(1000).then(() => gc())
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    const handles = process.getActiveResourcesInfo().filter(kind => kind !== 'TCPSocketWrap').length
    return { kind: 'success', text: JSON.stringify([(heapUsed + arrayBuffers) / 2 ** 20, handles, closed.filter(agent => agent.deref()).length]) }
  } })
}`

async function churn(host: Host, searches: boolean): Promise<Cell[]> {
  const folders: string[] = []
  for (let at = 0; at < 21; at++) folders.push(await workspaceOf(host, 2000))
  const [query] = queries(1)
  host.script(({ toolResults }) =>
    searches && toolResults.length === 0 ? { toolCalls: [{ name: 'annals_query', args: { query } }] } : 'ok',
  )
  const session = await host.newSession()
  const run = async (cwds: string[]): Promise<number[]> =>
    JSON.parse(await host.run(session, `/churn ${JSON.stringify(cwds)}`))
  const before = await run(Array<string>(40).fill(folders[20]!))
  const after = await run(Array.from({ length: 200 }, (_, at) => folders[at % 20]!))
  const answered = host.model.requests.filter(request =>
    searches ? request.toolResults[0]?.includes('matches') : true,
  ).length
  await host.stop()
  if (answered < 240) throw new Error(`only ${answered} of the sessions ran`)
  return [before[0]!, after[0]!, before[1]!, after[1]!, after[2]! - before[2]!]
}

/** Prints what 200 closed sessions leave behind, with and without Daybook. A session that the host retains holds our notes too. */
export async function benchLeaks(name: HostName): Promise<void> {
  const plugins = [writePlugin(scratch, 'probe', PROBE)]
  table(
    `200 sessions over 20 workspaces on ${name}`,
    ['', 'MB before', 'MB after', 'handles before', 'handles after', 'closed sessions still in memory'],
    [
      ['without Daybook', ...(await churn(await bare(name, { plugins }), false))],
      ['with it', ...(await churn(await withDaybook(name, { plugins }), true))],
    ],
  )
}
