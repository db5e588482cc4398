// How a write's cost grows with the journal. The sizes take turns, so that all meet the same machine.
import { initJournal } from '../src/journal/init.ts'
import { queries, samples, storeJournal } from './journals.ts'
import { startMcp, type McpServer } from './mcp.ts'
import { median, quantile, ratio, table, time } from './measure.ts'

const WRITES = 60

export async function benchWrites(sizes: number[]): Promise<void> {
  const servers: McpServer[] = []
  for (const size of sizes) {
    const { caller } = await storeJournal(samples(size))
    await initJournal(caller, true)
    servers.push(await startMcp(caller.cwd))
  }
  const taken = sizes.map((): number[] => [])
  for (const [run, body] of queries(WRITES).entries()) {
    const entry = { title: `Note ${run}`, body }
    for (const [at, server] of servers.entries()) taken[at]!.push(await time(() => server.call('write', entry)))
  }
  await Promise.all(servers.map(server => server.close()))
  table(
    'A write over MCP with its commit, ms',
    ['entries', 'median', 'p95', `median ÷ that at ${sizes[0]}`],
    taken.map((times, at) => [
      sizes[at]!,
      median(times),
      quantile(times, 0.95),
      ratio(median(times), median(taken[0]!)),
    ]),
  )
}
