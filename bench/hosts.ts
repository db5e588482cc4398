// Real hosts with and without Daybook, side by side, with a model that answers at once.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { initJournal } from '../src/journal/init.ts'
import { Host } from '../test/rig/host.ts'
import { packDaybook, type HostName } from '../test/rig/install.ts'
import type { HostOptions } from '../test/rig/server.ts'
import { samples, scratch, storeJournal } from './journals.ts'

export const TIME_CONTEXT = '- insert: [{ id: time-context, name: "@deepseek-ai/dsh-time-context" }]'

let tarball: string | undefined

export const withDaybook = (host: HostName, options: Partial<HostOptions> = {}): Promise<Host> =>
  new Host({ host, ...options, plugins: [(tarball ??= packDaybook(scratch)), ...(options.plugins ?? [])] }).start()

export const bare = (host: HostName, options: Partial<HostOptions> = {}): Promise<Host> =>
  new Host({ host, ...options }).start()

/** A workspace whose journal is committed. */
export async function workspaceOf(host: Host, size: number): Promise<string> {
  const { caller } = await storeJournal(samples(size), mkdtempSync(join(host.root, 'w-')))
  await initJournal(caller, true)
  return caller.cwd
}

/** From sending a prompt until the model has its request: all the hooks of a step, and no polling. */
export async function timeToRequest(host: Host, session: string, text: string): Promise<number> {
  let arrived = 0
  host.script(() => void (arrived ||= performance.now()))
  const started = performance.now()
  await host.send(session, text)
  await host.until('the request', () => arrived)
  await host.idle(session)
  return arrived - started
}

/** Longer than a host takes from the model's reply to the end of the turn. */
const ENDING_MS = 50

/** From sending a prompt until the host logs the end of the turn. Polling meanwhile would add a wait of its own. */
export async function timeTurn(host: Host, session: string, text: string): Promise<number> {
  const asked = new Promise<void>(resolve => host.script(() => void resolve()))
  const started = performance.timeOrigin + performance.now()
  await host.send(session, text)
  await asked
  await sleep(ENDING_MS)
  const end = await host.turnEnd(session)
  // The log cuts off the fraction of a millisecond.
  return end.time + 0.5 - started
}

/** From the model's call until it has the result. */
export async function timeTool(host: Host, session: string, name: string, args: object): Promise<number> {
  const moments: number[] = []
  host.script(() => (moments.push(performance.now()) === 1 ? { toolCalls: [{ name, args }] } : 'ok'))
  await host.prompt(session, 'go')
  return moments[1]! - moments[0]!
}
