// What Daybook adds to a host's boot, turns and tool calls.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Host } from '../test/rig/host.ts'
import type { HostName } from '../test/rig/install.ts'
import { bare, timeTool, timeToRequest, timeTurn, withDaybook, workspaceOf } from './hosts.ts'
import { queries } from './journals.ts'
import { bySize, median, paired, ratio, table, type Cell, type Row } from './measure.ts'

/** Longer than Daybook trusts a scan where it cannot watch. Both hosts get it before each turn. */
const PAUSE_MS = 5500

const compared = (without: number[], ours: number[]): [Cell, Cell, Cell] => [
  median(without),
  median(ours),
  ratio(median(ours), median(without)),
]

async function measureSize(hosts: [Host, Host], size: number): Promise<Row> {
  const [plain, ours] = hosts
  const asked = queries(200, 7)
  const cwd = await workspaceOf(ours, size)
  const open = async (): Promise<[string, string]> => [await plain.newSession(cwd), await ours.newSession(cwd)]
  let sessions = await open()
  const row: Row = {
    'first step, nothing cached': await timeToRequest(ours, sessions[1], 'hello'),
    'first annals_query, with the build': await timeTool(ours, sessions[1], 'annals_query', { query: asked[0] }),
  }
  await timeToRequest(plain, sessions[0], 'hello')

  sessions = await open()
  const turn = (side: 0 | 1, run: number): Promise<number> => timeTurn(hosts[side], sessions[side], asked[run]!)
  ;[row['turn without Daybook'], row['turn with it'], row['turn, ratio']] = compared(...(await paired(100, turn)))
  // One host's pause also passes during the other's. Single turns vary by a third, so a median needs many.
  const afterPause: [number[], number[]] = [[], []]
  for (let run = 100; run < 160; run++) {
    for (const side of [0, 1] as const) {
      await sleep(run === 100 ? PAUSE_MS : PAUSE_MS / 2)
      afterPause[side].push(await turn(side, run))
    }
  }
  ;[row['turn after a pause, without Daybook'], row['turn after a pause, with it'], row['turn after a pause, ratio']] =
    compared(...afterPause)

  // Last, so that during the turns neither host has a long session beside them.
  sessions = await open()
  const tool = async (verb: string, args: (run: number) => object): Promise<number> => {
    const taken: number[] = []
    for (let run = 0; run < 21; run++) taken.push(await timeTool(ours, sessions[1], `annals_${verb}`, args(run)))
    return median(taken)
  }
  row.annals_query = await tool('query', run => ({ query: asked[run] }))
  row.annals_links = await tool('links', run => ({ target: `src/part-${run + 20}.ts` }))
  row.annals_write = await tool('write', run => ({ title: `Note ${run}`, body: asked.slice(run, run + 20).join(' ') }))

  return row
}

export async function benchTurns(name: HostName, sizes: number[]): Promise<void> {
  const hosts: [Host, Host] = [await bare(name), await withDaybook(name)]
  const boots = await paired(21, async side => {
    await hosts[side].restart()
    await sleep(500)
    return hosts[side].bootMs
  })
  await bySize(`Hooks and tools on ${name}, ms`, sizes, size => measureSize(hosts, size))

  table(`Boot of ${name}, ms`, ['without Daybook', 'with it', 'ratio'], [compared(...boots)])
  await Promise.all(hosts.map(host => host.stop()))
}
