import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'tsdown'
import type { EngineRun } from './engine-child.ts'
import { queries, samples, storeJournal } from './journals.ts'
import { median, ratio, table, type Cell } from './measure.ts'

/** Above this, MiniSearch needs more memory than Node allows by default. */
const PEER_LIMIT = 20_000

const QUERIES = 500

const BUILT = join(import.meta.dirname, '..', 'node_modules', '.cache', 'bench')

/** A child's peak memory starts at its parent's size, so a small process stands between. */
const LAUNCHER = "require('child_process').execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })"

function measure(engine: string, root: string): number[] {
  const run = (phase: string, count: number): EngineRun =>
    JSON.parse(
      execFileSync(process.execPath, ['-e', LAUNCHER, join(BUILT, 'engine-child.mjs'), engine, root, phase], {
        encoding: 'utf8',
        input: JSON.stringify(queries(count)),
      }),
    )
  const built = run('build', QUERIES)
  return [built.p95, median([1, 2, 3].map(() => run('saved', 2).first)), built.first, built.megabytes, built.held]
}

/** The same questions as `measure` asks, of a server that has just started. */
const p95OverMcp = (root: string): number =>
  Number(
    execFileSync(process.execPath, [join(import.meta.dirname, 'mcp-child.ts'), root], {
      encoding: 'utf8',
      input: JSON.stringify(queries(QUERIES)),
    }),
  )

export async function benchEngine(sizes: number[]): Promise<void> {
  // Node's reader of TypeScript would add some 60 MB to both sides.
  await build({
    config: false,
    entry: [join(import.meta.dirname, 'engine-child.ts')],
    outDir: BUILT,
    dts: false,
    logLevel: 'error',
  })
  const rows: Cell[][] = []
  for (const size of sizes) {
    const { cwd } = (await storeJournal(samples(size))).caller
    const ours = measure('daybook', cwd)
    ours.unshift(p95OverMcp(cwd))
    rows.push([size, 'Daybook', ...ours])
    if (size > PEER_LIMIT) continue
    const peer = measure('minisearch', cwd)
    // It has no server, so it is spared the protocol.
    peer.unshift(peer[0]!)
    rows.push([
      '',
      'MiniSearch',
      ...peer.map((value, at) => `${Math.round(value).toLocaleString('en')} (${ratio(value, ours[at]!)})`),
    ])
  }
  table(
    'Search engine',
    [
      'entries',
      'engine',
      'query p95 over MCP, ms',
      'query p95 in process, ms',
      'first query with a saved index, ms',
      'build, ms',
      'peak memory, MB',
      'longest hold of the event loop, ms',
    ],
    rows,
  )
}
