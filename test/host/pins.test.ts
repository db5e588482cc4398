import { join } from 'node:path'
import { expect, test } from 'vitest'
import { removeFolder } from '../rig/remove.ts'
import { extendsRequest } from '../rig/wire.ts'
import { occurrences, put, skill } from '../support.ts'
import { fresh, onEachHost } from './support.ts'

const TEXT = 'Use {{.Id}}, {{}} and {{cwd}} & <b>keep</b> them. 简洁。'
const copies = (request, text = TEXT) => occurrences(request.system + request.text, text)

onEachHost('pinned skills', {}, (rig, host) => {
  const pin = (mode, more = {}) =>
    rig.configure({ 'journal.enabled': false, 'pins.skills': [{ name: 'style', mode }], ...more })

  test.each(['start-only', 'each-prompt'])('%s is there once after resumes, a fork and compactions', async mode => {
    pin(mode)
    const { id } = await rig.open(skill('style', TEXT))
    let last = await rig.say(id)
    expect(occurrences(last.system, TEXT)).toBe(Number(mode === 'each-prompt'))
    for (let resume = 0; resume < 3; resume++) {
      await rig.restart()
      const request = await rig.say(id)
      expect([copies(request), extendsRequest(last, request)]).toEqual([1, true])
      last = request
    }
    expect(copies(await rig.say(await rig.fork(id)))).toBe(1)
    await rig.compactAll(id)
    expect(copies(await rig.say(id))).toBe(1)
    expect(copies(await rig.compactMidTurn(id))).toBe(1)
  })

  test('pinning, editing from A to B to A and unpinning reach an open session', async () => {
    const { id, cwd } = await rig.open(skill('style', 'Version A.'))
    const added = async () => fresh(await rig.say(id), /<pinned>/).join()
    expect(await added()).toBe('')
    await rig.run(id, '/daybook pin style')
    expect(await added()).toContain('Version A.')
    expect(await added()).toBe('')
    for (const text of ['Version B.', 'Version A.']) {
      put(cwd, skill('style', text))
      expect(await added()).toContain(text)
    }
    await rig.run(id, '/daybook unpin style')
    expect(await added()).toMatch(/^<pinned>The skill "style" is no longer pinned/)
    expect(await added()).toBe('')
  })

  test('an edited each-prompt skill is in the next request', async () => {
    pin('each-prompt')
    const { id, cwd } = await rig.open(skill('style', 'Version A.'))
    await rig.say(id)
    put(cwd, skill('style', 'Version B.'))
    expect((await rig.say(id)).system).toContain('Version B.')
    await rig.run(id, '/daybook unpin style')
    expect((await rig.say(id)).system).not.toContain('Version B.')
  })

  test('a skill loaded by hand gets no second copy, and is not taken for a pin', async () => {
    const { id } = await rig.open(skill('style', TEXT))
    await rig.say(id, '/style do it')
    expect(fresh(await rig.say(id), /<pinned>/)).toEqual([])
    pin('start-only')
    const request = await rig.say(id)
    expect([copies(request), fresh(request, /^<pinned>The skill "style" is pinned/).length]).toEqual([1, 1])
    expect(copies(await rig.say((await rig.open(skill('style', TEXT))).id, '/style do it'))).toBe(1)
  })

  test('a deleted skill is reported, the others carry on, and it returns', async () => {
    rig.configure({ 'pins.skills': ['style', 'other'] })
    const { id, cwd } = await rig.open({ ...skill('style', TEXT), ...skill('other', 'Other text.') })
    await rig.run(id, '/daybook')
    removeFolder(join(cwd, '.dsh/skills/style'))
    expect(await rig.run(id, '/daybook')).toContain('style (start-only, missing)')
    expect(copies(await rig.say(id), 'Other text.')).toBe(1)
    put(cwd, skill('style', TEXT))
    await expect.poll(async () => copies(await rig.say(id))).toBe(1)
  })

  test('two workspaces each get their own skill of one name, and their own choices', async () => {
    pin('start-only')
    const [a, b, c] = [
      await rig.open(skill('style', 'Of A.')),
      await rig.open(skill('style', 'Of B.')),
      await rig.open({ ...skill('style', 'Of C.'), ...skill('extra', 'Extra.') }),
    ]
    await rig.run(c.id, '/daybook unpin style --here')
    await rig.run(c.id, '/daybook pin extra each-prompt --here')
    const seen = async ({ id }) => {
      const request = await rig.say(id)
      return ['Of A.', 'Of B.', 'Of C.', 'Extra.'].filter(text => copies(request, text))
    }
    expect([await seen(a), await seen(b), await seen(c)]).toEqual([['Of A.'], ['Of B.'], ['Extra.']])
  })

  test.each([
    ['minimal', 'start-only'],
    ['minimal', 'each-prompt'],
    ['code', 'each-prompt'],
  ])('the %s preset gets a %s pin once', async (preset, mode) => {
    pin(mode)
    const { id } = await rig.open(skill('style', TEXT), preset)
    await rig.say(id)
    expect(copies(await rig.say(id))).toBe(1)
  })

  test.runIf(host === '0.2')("a workspace's pin stays when the model changes its directory", async () => {
    pin('each-prompt')
    const { id, cwd } = await rig.open({ ...skill('style', TEXT), 'src/a.txt': '' })
    const [before, after] = await rig.turn(id, 'go', ['working_directory', { cd: join(cwd, 'src') }])
    expect([after.toolResults[0], after.system]).toEqual([expect.stringContaining('src'), before.system])
    expect(await rig.run(id, '/daybook pin "Style"')).toMatch(/Pinned style .*About/)
    await expect(rig.run(id, '/daybook pin 代码风格')).rejects.toThrow('no skill name')
  })

  test.each(['start-only', 'each-prompt'])('subagents get a %s pin unless that is off', async mode => {
    for (const subagents of [true, false]) {
      pin(mode, { 'pins.subagents': subagents })
      const [request] = await rig.delegate((await rig.open(skill('style', TEXT))).id)
      expect(copies(request)).toBe(Number(subagents))
    }
  })
})
