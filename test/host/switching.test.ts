import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ENABLED, folder, git, occurrences, put, skill, workspace } from '../support.ts'
import { fresh, onEachHost, pluginFrom, shell } from './support.ts'

// Stand-ins that do on the host what the predecessors are documented to do.
const CLOCK = `export function apply(ctx) {
  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    const source = agent.session.header.version >= 4 ? { kind: 'time-inject' } : { kind: 'plugin', plugin: 'time-inject' }
    const message = { id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text: '[时钟] theirs' }], source }
    return step === 1 ? { ...decision, messages: [...decision.messages, message] } : decision
  }, { prepend: true })
}`
const INJECTOR = `export const inject = ['systemPrompt']
export const apply = ctx => void ctx.systemPrompt.section({ name: 'injected', order: 150, text: '<skill_content name="style">\\nBe brief.\\n</skill_content>' })`
const ANNALS = `export const inject = ['tools']
const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
export const apply = ctx => void ctx.tools.register({ name: 'annals_query', description: 'Theirs', parameters: { type: 'object', properties: {} }, output, execute: async () => 'their answer' })`

const beside = [
  pluginFrom('dsh-time-inject', CLOCK, 'time-inject'),
  pluginFrom('dsh-skill-injector', INJECTOR, 'dsh-skill-injector', '{ selected: [style] }'),
  pluginFrom('dsh-annals', ANNALS, 'annals'),
]

onEachHost('beside the predecessors', { beside }, rig => {
  const cli = (...args) =>
    JSON.parse(workspace({}).cli([...args, '--json'], { env: { ...process.env, DSH_HOME: rig.dshHome } }).stdout)

  test('nothing is said twice, and a taken tool is left to its owner', async () => {
    rig.configure({ 'pins.skills': ['style'] })
    const { id } = await rig.open({ ...ENABLED, ...skill('style', 'Be brief.') })
    const last = (await rig.turn(id, 'go', ['bash', shell('true')], ['annals_query', {}])).at(-1)
    expect(last.text.match(/\[(?:clock|时钟)/gi)).toHaveLength(1)
    expect(occurrences(last.system + last.text, 'Be brief.')).toBe(1)
    expect(last.toolResults).toEqual(['their answer'])
    expect(await rig.run(id, '/daybook')).toContain('/daybook migrate')
  })

  test('/daybook migrate hands everything over', async () => {
    const { id, cwd } = await rig.open({ ...ENABLED, ...skill('style', 'Be brief.') })
    const { workspace: registered } = await rig.api.createWorkspace(cwd)
    const projects = { [registered.workspaceId]: { enabled: true } }
    put(rig.dshHome, { 'storages/time_stamp.json': JSON.stringify({ tables: { projects } }) })
    expect(await rig.run(id, '/daybook migrate')).toContain('Nothing has been changed')
    expect(await rig.run(id, '/daybook migrate --apply')).toContain('To restore')
    expect(rig.saved().workspaces).toEqual({ [cwd]: { 'clock.enabled': true } })
    await rig.restart()
    const [first, second] = await rig.turn(await rig.newSession(cwd), 'go', ['annals_query', {}])
    expect(fresh(first, /^\[Clock] .* \+08:00/)).toHaveLength(1)
    expect([occurrences(first.system, 'Be brief.'), first.system.includes('<pinned>'), second.toolResults]).toEqual([
      1,
      true,
      ['No entries.'],
    ])
    expect(cli('doctor').checks.filter(check => check.area === 'profile')).toEqual([
      { area: 'profile', level: 'ok', message: 'installed in web' },
    ])
  })

  test('/daybook sync sets a workspace up from a remote', async () => {
    const remote = folder()
    git(remote, 'init', '--bare')
    const [here, there] = [await rig.open(ENABLED), await rig.open()]
    await rig.run(here.id, '/daybook add Shared decision')
    expect(await rig.run(here.id, `/daybook sync ${remote}`)).toContain('1 sent')
    expect(await rig.run(there.id, `/daybook sync ${remote}`)).toContain('1 entry received')
  })

  test("inspect reads the host's own log", async () => {
    const { id } = await rig.open(ENABLED)
    for (let turn = 0; turn < 3; turn++) await rig.say(id)
    await rig.restart()
    const log = rig.logOf(id)
    const { events, injected, unreadable } = cli('inspect', log)
    expect(await rig.run(id, '/daybook inspect')).toContain(`daybook: ${injected.daybook.count}, about`)
    expect([events['turn/end'], unreadable, readdirSync(join(log, '..')).length > 0]).toEqual([3, 0, true])
    // Three clock readings, the rules, the briefing and the question about past sessions.
    expect(injected.daybook).toEqual({ count: 6, bytes: expect.any(Number), tokens: expect.any(Number) })
  })
})
