// An MCP client in a process of its own, since the pauses to collect the benchmark's large heap would count as the server's.
import { readFileSync } from 'node:fs'
import { startMcp } from './mcp.ts'
import { median, quantile, times } from './measure.ts'

const SERVERS = 7

const questions: string[] = JSON.parse(readFileSync(0, 'utf8'))

async function p95OfNewServer(): Promise<number> {
  const server = await startMcp(process.argv[2]!)
  const taken = await times(questions.length, run => server.call('query', { query: questions[run] }))
  await server.close()
  return quantile(taken.slice(1), 0.95)
}

const measured: number[] = []
while (measured.length < SERVERS) measured.push(await p95OfNewServer())
console.log(median(measured))
