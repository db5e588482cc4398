import { existsSync, mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, inject } from 'vitest'
import { Host } from '../rig/host.ts'
import { HOSTS, whyUnavailable } from '../rig/install.ts'
import { writePlugin } from '../rig/plugin.ts'
import { filesIn, folder, put } from '../support.ts'

class Rig extends Host {
  /** A session in a workspace of its own. */
  async open(files = {}, preset?) {
    const cwd = put(mkdtempSync(join(this.root, 'w-')), files)
    return { cwd, id: await this.newSession(cwd, preset) }
  }

  configure(global) {
    put(this.dshHome, { 'daybook/settings.json': typeof global === 'string' ? global : JSON.stringify({ global }) })
  }

  saved() {
    const path = join(this.dshHome, 'daybook', 'settings.json')
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}
  }

  /** Run a turn in which the model makes these calls, one a step. */
  turn(id, text, ...calls) {
    this.replies(...calls.map(([name, args]) => ({ toolCalls: [{ name, args }] })))
    return this.prompt(id, text)
  }

  async call(id, name, args) {
    return (await this.turn(id, 'go', [name, args]))[1].toolResults[0]
  }

  /** A hint waits only briefly for an index, which a search builds for certain. */
  async buildIndex(cwd) {
    await this.call(await this.newSession(cwd), 'annals_query', { query: 'index' })
  }

  /** The path of the session's log. */
  logOf(id) {
    const sessions = join(this.dshHome, 'sessions')
    return join(
      sessions,
      filesIn(sessions).find(name => name.includes(id) && name.includes('.jsonl'))!,
    )
  }

  async say(id, text = 'hello', options?) {
    this.script()
    return (await this.prompt(id, text, options))[0]
  }

  async compactAll(id) {
    await this.say(id, 'filler '.repeat(3000))
    await this.compact(id)
  }

  /** Gives the first request after a compaction inside a turn. */
  async compactMidTurn(id) {
    await this.say(id, 'oldest words '.repeat(500))
    await this.say(id, 'filler '.repeat(100_000))
    const before = this.model.sideRequests.length
    this.replies({ toolCalls: [{ name: 'bash', args: shell('true') }], promptTokens: 900_000 })
    const requests = await this.prompt(id, 'go on')
    if (!this.model.sideRequests.slice(before).some(request => request.kind === 'compaction'))
      throw new Error('no compaction')
    return requests[1]
  }

  /** Gives the requests of a subagent that makes these calls. */
  async delegate(id, ...calls) {
    const first = this.model.requests.length
    const parent = [
      {
        toolCalls: [
          { name: 'subagent', args: { description: 'task', prompt: 'child task', run_in_background: false } },
        ],
      },
    ]
    this.script(request =>
      request.sessionId === id ? parent.shift() : calls.length > 0 ? { toolCalls: [calls.shift()] } : 'done',
    )
    await this.prompt(id, 'delegate')
    await this.reportHeard(id, first)
    return this.model.requests.slice(first).filter(request => request.sessionId !== id)
  }

  /** Waits until `id` has answered its subagent's report. Between a background subagent's end and that turn, nothing runs. */
  async reportHeard(id, firstRequest) {
    const isReport = request => request.fresh.some(text => /^Background subagent \S+ finished/.test(text))
    await this.until("the subagent's report", () => {
      const requests = this.model.requests.slice(firstRequest).filter(request => request.sessionId === id)
      return requests.some(isReport) || !requests.some(request => request.toolResults.join().startsWith('started '))
    })
    await this.idle()
  }
}

export const shell = command => ({ command, description: 'Run it' })

export const fresh = (request, pattern) => request.fresh.filter(text => pattern.test(text))

export const pluginFrom = (...args) => writePlugin(folder(), ...args)

/** Runs the tests of `define` on each host. They share one, with its settings emptied for each test. */
export function onEachHost(title, options, define) {
  for (const host of HOSTS) {
    const reason = whyUnavailable(host)
    describe.skipIf(reason)(`${title} on ${host}${reason ? ` (${reason})` : ''}`, () => {
      if (reason) return define(undefined, host)
      const rig = new Rig({
        host,
        ...options,
        plugins: options.plugins ?? [inject('tarball'), ...(options.beside ?? [])],
      })
      beforeAll(async () => void (await rig.start()))
      beforeEach(() => rig.configure(options.settings ?? {}))
      afterAll(() => rig.stop())
      define(rig, host)
    })
  }
}
