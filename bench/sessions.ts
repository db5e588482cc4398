// What a step costs as a session grows: in Daybook's own hook, and from the prompt to the model's request.
import type { Host } from '../test/rig/host.ts'
import type { HostName } from '../test/rig/install.ts'
import { writePlugin } from '../test/rig/plugin.ts'
import { bare, timeTool, timeToRequest, TIME_CONTEXT, withDaybook, workspaceOf } from './hosts.ts'
import { queries, scratch } from './journals.ts'
import { median, ratio, table, type Cell } from './measure.ts'

const TURNS = 1020

/** Puts one listener inside Daybook's and one around it. Daybook works between their ends. */
const STOPWATCH = `
export const inject = ['commands']
export function apply(ctx) {
  const taken = []
  ctx.on('agent/created', ({ agent }) => {
    let inner
    const listen = onEnd => agent.ctx.on('agent/pre-step', (_, next) => next().finally(onEnd), { prepend: true })
    listen(() => (inner = performance.now()))
    setImmediate(() => listen(() => taken.push(performance.now() - inner)))
  }, { prepend: true })
  ctx.commands.register({ name: 'taken', description: 'Times', handler: () => ({ kind: 'success', text: JSON.stringify(taken.splice(0)) }) })
}`

export async function benchSessions(name: HostName): Promise<void> {
  const ours = await withDaybook(name, { plugins: [writePlugin(scratch, 'stopwatch', STOPWATCH)] })
  const cwd = await workspaceOf(ours, 20_000)
  const first = await ours.newSession(cwd)
  await timeTool(ours, first, 'annals_query', { query: 'build' })
  await ours.run(first, '/taken')
  const sides: [string, Host, string?][] = [
    ['without Daybook', await bare(name)],
    ['with Daybook', ours, cwd],
  ]
  // The later host has it on already.
  if (name === 'rc8') sides.push(["with the host's time-context", await bare(name, { patchYaml: TIME_CONTEXT })])

  const sessions = await Promise.all(sides.map(([, host, folder]) => host.newSession(folder)))
  const taken = sides.map((): number[] => [])
  for (const text of queries(TURNS, 7))
    for (const [at, [, host]] of sides.entries()) taken[at]!.push(await timeToRequest(host, sessions[at]!, text))
  const near = (times: number[]): number[] => [10, 1000].map(turn => median(times.slice(turn - 9, turn + 20)))
  const base = near(taken[0]!)
  const rows = sides.map(([label], at): Cell[] => [
    `prompt to request, ${label}`,
    ...near(taken[at]!).map((ms, column) => `${ms.toFixed(1)} (${ratio(ms, base[column]!)})`),
  ])
  table(
    `Long sessions on ${name} at 20,000 entries, ms`,
    ['', 'near turn 10', 'near turn 1,000'],
    [...rows, ["Daybook's hook", ...near(JSON.parse(await ours.run(first, '/taken')))]],
  )
  await Promise.all(sides.map(([, host]) => host.stop()))
}
