import { expect, test } from 'vitest'
import { inspectLog } from '../../src/hosts/dsh/profile/session-log.ts'
import { extendsRequest } from '../rig/wire.ts'
import { ENABLED, put, skill } from '../support.ts'
import { fresh, onEachHost, pluginFrom } from './support.ts'

/** Empties, rejects or fails a step on a word, and breaks the look-up of one skill. */
const MEDDLER = `
export const inject = ['skills']
export function apply(ctx) {
  ctx.on('agent/pre-step', async ({ messages }, next) => {
    const word = messages.find(message => message.source.kind === 'user')?.content[0].text
    if (word === 'THROW') throw new Error('downstream failure')
    return word === 'EMPTY' ? { kind: 'enter', messages: [] } : word === 'REJECT' ? { kind: 'reject' } : next()
  })
  const cursed = { name: 'cursed', description: 'x', rank: 1, source: 'runtime', provider: 'cursed', invocation: { modelInvocable: false, userInvocable: false } }
  ctx.skills.registerProvider(() => ({ name: 'cursed', list: async () => [cursed], get() { throw new Error('the provider broke') } }))
}`

onEachHost("Daybook's promises", { beside: [pluginFrom('meddler', MEDDLER)] }, rig => {
  test('each request extends the last, across turns, writes, settings and a crash', async () => {
    rig.configure({ 'pins.skills': ['a', { name: 'b', mode: 'each-prompt' }] })
    const { id, cwd } = await rig.open({ ...skill('a', 'A'), ...skill('b', 'B') })
    await rig.turn(
      id,
      'yes',
      ['annals_init', { enabled: true }],
      ['write', { file_path: 'x', content: 'x' }],
      ['annals_write', { title: 'T', body: 'B' }],
    )
    put(cwd, skill('a', 'A, edited'))
    await rig.run(id, '/daybook clock date')
    await rig.turn(id, 'again', ['annals_query', {}])
    await rig.run(id, '/daybook unpin a')
    await rig.say(id)
    const turns = (await rig.events(id)).filter(event => event.type === 'turn/end').length
    await expect.poll(() => inspectLog(rig.logOf(id)).events['turn/end']).toBe(turns)
    await rig.restart({ signal: 'SIGKILL' })
    await rig.say(id)
    const requests = rig.model.requests.filter(request => request.sessionId === id)
    expect(requests.slice(1).map((request, at) => extendsRequest(requests[at], request))).toEqual(Array(7).fill(true))
    expect(rig.model.strays).toEqual([])
    expect(await rig.run(id, '/daybook')).not.toContain('Problems')
  })

  test.each(['EMPTY', 'REJECT'])(
    'a step that another plugin leaves %s gets no note and makes no request',
    async word => {
      const { id } = await rig.open(ENABLED, 'minimal')
      expect(await rig.prompt(id, word)).toEqual([])
      expect(fresh(await rig.say(id), /^\[clock \w+day|<daybook>This workspace/)).toHaveLength(2)
    },
  )

  test("another listener's error passes through", async () => {
    await expect(rig.prompt((await rig.open()).id, 'THROW')).rejects.toThrow('downstream failure')
  })

  test('a feature that throws is skipped and named, and the others go on', async () => {
    rig.configure({ 'pins.skills': ['cursed', 'a'] })
    const { id } = await rig.open({
      ...ENABLED,
      ...skill('a', 'Text of A.'),
      daybook: 'a file where the folder should be',
    })
    const request = await rig.say(id, 'my prompt')
    expect(fresh(request, /^my prompt$|^\[clock|Text of A/)).toHaveLength(3)
    expect(await rig.run(id, '/daybook')).toMatch(
      /the provider broke[^]*must be a real folder|must be a real folder[^]*the provider broke/,
    )
  })

  test('with a broken settings file and a wrong row, the host boots and the prompt is answered', async () => {
    rig.configure('{ "global": ')
    await rig.restart({
      patchYaml: '- id: daybook\n  config: { clock: { style: 7, refreshMinutes: 3 }, pins: true, language: zh }',
    })
    const { id } = await rig.open()
    expect(fresh(await rig.say(id), /^\[时钟/)).toHaveLength(1)
    expect(await rig.run(id, '/daybook')).toMatch(/settings\.json[^]*clock\.style[^]*pins/)
    expect((await rig.command(id, '/daybook off')).kind).toBe('error')
  })
})
