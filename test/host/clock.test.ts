import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tokens } from '../rig/tokens.ts'
import { occurrences } from '../support.ts'
import { fresh, onEachHost, shell } from './support.ts'

const CLOCK = /^\[(?:clock|时钟) /
const LA = { clientTimeZone: 'America/Los_Angeles' }
const quietJournal = { 'journal.enabled': false }

onEachHost('the clock', { now: '2026-09-03T01:00:00Z', settings: quietJournal }, (rig, host) => {
  // This preset has no clock of the host's, on either release.
  const alone = () => rig.open({}, 'minimal')
  const reading = async (id, time, options?) => {
    await rig.setTime(time)
    return fresh(await rig.say(id, 'hello', options), CLOCK).join()
  }
  const configure = settings => rig.configure({ ...quietJournal, ...settings })
  const forgetZone = () => rmSync(join(rig.dshHome, 'daybook', 'host.json'), { force: true })

  test("uses the browser's zone, then gives only the time and the gap", async () => {
    const { id } = await alone()
    expect(await reading(id, '2026-09-03T01:00:00Z', LA)).toBe(
      '[clock Wednesday 2026-09-02 18:00 -07:00 America/Los_Angeles]',
    )
    expect(await reading(id, '2026-09-03T01:05:20Z')).toBe('[clock 18:05, 5m since last message]')
  })

  test('names the new day after midnight, and shows no negative gap when set back', async () => {
    forgetZone()
    const { id } = await alone()
    await reading(id, '2026-09-03T23:59:00Z')
    expect(await reading(id, '2026-09-04T00:01:20Z')).toBe(
      '[clock Friday 2026-09-04 00:01 +00:00 UTC, 2m since last message]',
    )
    expect(await reading(id, '2026-09-04T00:00:10Z')).toBe('[clock 00:00, 0s since last message]')
  })

  test('keeps the gap through a restart, and gives the full date after a compaction', async () => {
    configure({ timeZone: 'Asia/Kolkata' })
    const { id } = await rig.open()
    await reading(id, '2026-09-05T01:00:00Z')
    await rig.restart()
    expect(await reading(id, '2026-09-05T03:00:20Z')).toMatch(/08:30.*, 2h since last message]$/)
    await rig.compactAll(id)
    expect(await reading(id, '2026-09-05T03:03:50Z')).toBe(
      '[clock Saturday 2026-09-05 08:33 +05:30 Asia/Kolkata, 3m since last message]',
    )
  })

  test('has the date in the first request after a compaction in mid-turn', async () => {
    await rig.setTime('2026-09-05T05:00:00Z')
    for (const style of ['compact', 'date']) {
      configure({ timeZone: 'UTC', 'clock.style': style })
      expect((await rig.compactMidTurn((await rig.open()).id)).text).toMatch(
        /Saturday 2026-09-05|2026-09-05 UTC Saturday/,
      )
    }
  })

  test('speaks for a steering message and after refreshMinutes, not at every step', async () => {
    configure({ timeZone: 'UTC' })
    const { id } = await alone()
    await rig.setTime('2026-09-06T10:00:00Z')
    const steps = [
      () => {},
      () => rig.send(id, 'steering', { mode: 'steer' }),
      () => rig.setTime('2026-09-06T10:11:00Z'),
    ]
    rig.script(async () => {
      const step = steps.shift()
      await step?.()
      return step && { toolCalls: [{ name: 'bash', args: { command: 'true' } }] }
    })
    const readings = (await rig.prompt(id, 'work')).map(request => fresh(request, CLOCK).join())
    expect(readings.slice(1)).toEqual(['', expect.stringMatching(/^\[clock 10:00, \d+s since/), '[clock 10:11]'])
  })

  test.runIf(host === '0.2')("adds only what the host's own clock lacks", async () => {
    await rig.setTime('2026-09-03T01:00:00Z')
    const request = await rig.say((await rig.open()).id, 'hello', LA)
    expect(fresh(request, CLOCK)).toEqual(['[clock Wednesday]'])
    expect(occurrences(request.text, 'Time sampled')).toBe(1)
  })

  test.each([
    ['line', 'zh', /^\[时钟] 2026-09-25 21:34:\d\d \+08:00 周五 · 距上条消息 8 分( \d+ 秒)?$/],
    [
      'stamp',
      'en',
      /^Time the user's latest message was received: 2026-09-25T21:34:\d\d\+08:00\[Asia\/Shanghai]\. Elapsed since the previous user message: 8m \d+s\. Interpret/,
    ],
  ])('speaks the %s style', async (style, language, line) => {
    configure({ 'clock.style': style, language, timeZone: 'Asia/Shanghai' })
    const { id } = await alone()
    await reading(id, '2026-09-25T13:25:50Z')
    await rig.setTime('2026-09-25T13:34:00Z')
    expect(fresh(await rig.say(id), line)).toHaveLength(1)
  })

  test.each([undefined, 'minimal'])('gives the date once a day (preset %s)', async preset => {
    configure({ 'clock.style': 'date', timeZone: 'Asia/Shanghai' })
    const { id } = await rig.open({}, preset)
    await rig.setTime('2026-09-08T01:00:00Z')
    await rig.say(id)
    const second = await rig.say(id)
    expect(occurrences(second.text, 'Current date: 2026-09-08 Asia/Shanghai Tuesday')).toBe(1)
    expect(second.text.includes('<clock>')).toBe(preset === 'minimal')
    await rig.setTime('2026-09-08T16:01:00Z')
    expect(occurrences((await rig.say(id)).text, 'Current date: 2026-09-09 Asia/Shanghai Wednesday')).toBe(1)
  })

  test('falls back from a bad zone and names it', async () => {
    configure({ timeZone: 'Mars/Olympus' })
    const { id } = await alone()
    expect(await reading(id, '2026-09-03T01:00:00Z', LA)).toContain('America/Los_Angeles')
    expect(await rig.run(id, '/daybook')).toContain('Mars/Olympus')
    expect(rig.log).toContain('Mars/Olympus')
  })

  test('is switched by commands, for one workspace, without a request', async () => {
    const [here, there] = [await alone(), await alone()]
    const before = rig.model.requests.length
    await rig.run(here.id, '/daybook clock off')
    expect(rig.model.requests).toHaveLength(before)
    expect(fresh(await rig.say(here.id), CLOCK)).toEqual([])
    expect(fresh(await rig.say(there.id), CLOCK)).toHaveLength(1)
    await rig.run(here.id, '/daybook clock on')
    await rig.run(here.id, '/daybook clock line --here')
    await rig.run(there.id, '/daybook clock stamp')
    expect(fresh(await rig.say(here.id), /^\[Clock] /)).toHaveLength(1)
    expect(fresh(await rig.say(there.id), /^Time the user's/)).toHaveLength(1)
    await rig.run(there.id, '/daybook off')
    expect((await rig.say(there.id)).fresh).toEqual(['hello'])
    expect(await rig.command(here.id, '/daybook clock sideways')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('compact|line'),
    })
  })

  test("reaches subagents in the browser's zone, unless switched off for them", async () => {
    const { id } = await rig.open()
    await rig.say(id, 'hello', LA)
    expect(fresh((await rig.delegate(id))[0], CLOCK)[0]).toContain('America/Los_Angeles')
    configure({ 'clock.subagents': false })
    expect(fresh((await rig.delegate(id))[0], CLOCK)).toEqual([])
  })

  test.each(['en', 'zh'])('costs at most 16 tokens a message in %s', async language => {
    configure({ language })
    const { id } = await alone()
    let total = 0
    for (let at = 0; at < 20; at++)
      total += tokens(await reading(id, new Date(Date.parse('2026-09-10T16:00:00Z') + at * 257_000).toISOString(), LA))
    expect(total / 20).toBeLessThanOrEqual(16)
  })

  test('leaves tool steps alone', async () => {
    const requests = await rig.turn((await rig.open()).id, 'work', ['bash', shell('true')])
    expect(requests[1].fresh).toEqual(requests[1].toolResults)
  })
})
