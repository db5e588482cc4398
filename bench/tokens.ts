// Tokens and requests on the wire, as the difference from the same session without Daybook.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { initJournal } from '../src/journal/init.ts'
import { CLOCK_STYLES } from '../src/settings/choices.ts'
import { SettingsStore, type Changes } from '../src/settings/store.ts'
import type { Host } from '../test/rig/host.ts'
import type { HostName } from '../test/rig/install.ts'
import { requestTokens, tokens } from '../test/rig/tokens.ts'
import { bare, TIME_CONTEXT, withDaybook, workspaceOf } from './hosts.ts'
import { callerFor } from './journals.ts'
import { table, type Cell } from './measure.ts'

const MESSAGES = 20
const START = '2026-09-10T16:00:00Z'
const ZONE = { clientTimeZone: 'America/Los_Angeles' }

/** A conversation with a message every four minutes or so. Gives the tokens of its last request. */
async function conversation(host: Host, preset?: string): Promise<number> {
  const session = await host.newSession(host.workspace, preset)
  for (let at = 0; at < MESSAGES; at++) {
    await host.setTime(new Date(Date.parse(START) + at * 257_000).toISOString())
    await host.prompt(session, 'hello', ZONE)
  }
  return requestTokens(host.model.requests.at(-1)!)
}

async function officialClock(): Promise<number> {
  const host = await bare('rc8', {
    now: START,
    patchYaml: TIME_CONTEXT,
  })
  await conversation(host)
  const readings = host.model.requests.at(-1)!.messages.filter(message => message.content.startsWith('Time sampled'))
  await host.stop()
  return readings.reduce((sum, { content }) => sum + tokens(content), 0) / MESSAGES
}

async function extraRequests(host: Host, cwd: string): Promise<number> {
  const session = await host.newSession(cwd)
  let extra = 0
  for (let turn = 0; turn < MESSAGES; turn++) {
    host.replies({ toolCalls: [{ name: 'write', args: { file_path: `${turn}.txt`, content: 'x' } }] })
    extra += (await host.prompt(session, 'edit')).length - 2
  }
  return extra
}

async function measure(name: HostName): Promise<[string, Cell][]> {
  const host = await withDaybook(name, { now: START })
  const store = new SettingsStore(join(host.dshHome, 'daybook'))
  async function added(settings: Changes, size: () => Promise<number>): Promise<number> {
    await store.change(undefined, { enabled: false })
    const without = await size()
    await store.change(undefined, { enabled: true, ...settings })
    return (await size()) - without
  }
  const firstRequest = (cwd: string) => async () =>
    requestTokens((await host.prompt(await host.newSession(cwd), 'hello'))[0]!)
  const [full, declined, undecided] = [
    await workspaceOf(host, 2000),
    mkdtempSync(join(host.root, 'w-')),
    mkdtempSync(join(host.root, 'w-')),
  ]
  await initJournal(callerFor(declined), false)

  const rows: [string, Cell][] = [
    [
      'tools, rules and skill listing',
      await added({ 'clock.enabled': false, 'journal.briefing': false }, firstRequest(full)),
    ],
    ['the same with the briefing', await added({ 'journal.briefing': true }, firstRequest(full))],
    ['undecided workspace', await added({}, firstRequest(undecided))],
    ['declined workspace', await added({}, firstRequest(declined))],
    ['extra requests in 20 editing turns without a write', await extraRequests(host, full)],
  ]
  for (const style of CLOCK_STYLES) {
    const settings = { 'journal.enabled': false, 'clock.enabled': true, 'clock.style': style }
    rows.push([`clock, ${style}, a message`, (await added(settings, () => conversation(host))) / MESSAGES])
  }
  await host.stop()
  return rows
}

export async function benchTokens(hosts: HostName[]): Promise<void> {
  const columns: [string, Cell][][] = []
  for (const name of hosts) columns.push(await measure(name))
  const rows = columns[0]!.map(([label], at) => [label, ...columns.map(column => column[at]![1])])
  table(
    'DeepSeek tokens',
    ['', ...hosts],
    [...rows, ["the host's time-context, a message", await officialClock(), ...hosts.slice(1).map(() => '')]],
  )
}
