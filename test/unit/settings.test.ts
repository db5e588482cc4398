import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { inheritPin, pinSkill, unpinSkill } from '../../src/pins/choose.ts'
import { showSwitch } from '../../src/settings/in-force.ts'
import { isFolderName } from '../../src/settings/schema.ts'
import { SettingsStore } from '../../src/settings/store.ts'
import { folder, put } from '../support.ts'

test('the last layer wins, and a workspace adds to and takes from the pins', () => {
  const saved = {
    global: { clock: { style: 'line' }, 'pins.skills': ['a', 'b'] },
    workspaces: { '/w': { language: 'en', pins: { skills: ['c'], without: ['a'] } } },
  }
  const store = new SettingsStore(folder({ 'settings.json': `\ufeff${JSON.stringify(saved)}` }), {
    language: 'zh',
    clock: { style: 'date', subagents: false },
  })
  expect(store.resolve().settings).toMatchObject({
    language: 'zh',
    'clock.style': 'line',
    'clock.subagents': false,
    'clock.refreshMinutes': 10,
  })
  expect(store.resolve('/w').settings).toMatchObject({
    language: 'en',
    'pins.skills': [{ name: 'b' }, { name: 'c', mode: 'start-only' }],
  })
})

test('a bad value, or a bad item, falls back alone and is named', () => {
  const { settings, problems } = new SettingsStore(folder(), {
    timeZone: 'Mars',
    enabled: false,
    colck: 1,
    pins: { skills: ['ok', 'Not OK'] },
  }).resolve()
  expect([settings.timeZone, settings.enabled, settings['pins.skills'].length]).toEqual([undefined, false, 1])
  expect(problems.map(problem => problem.en).join()).toMatch(/Mars.*colck.*Not OK/)
})

test('writers lose nothing of each other, and never overwrite a broken file', async () => {
  const home = folder()
  const keys = ['enabled', 'clock.enabled', 'pins.enabled', 'journal.git']
  await Promise.all(keys.map(key => new SettingsStore(home).change(undefined, { [key]: false })))
  const store = new SettingsStore(home)
  expect(keys.map(key => store.resolve().settings[key])).toEqual([false, false, false, false])
  put(home, { 'settings.json': '{ broken' })
  await expect(store.change(undefined, { enabled: true })).rejects.toThrow('Mend or delete')
  expect([readFileSync(store.path, 'utf8'), store.resolve().settings.enabled]).toEqual(['{ broken', false])
})

test('the CLI sees the row and the zone that the host left', async () => {
  const home = folder()
  await new SettingsStore(home, {}).remember({ row: { journal: { git: false } }, timeZone: 'Asia/Tokyo' })
  const store = new SettingsStore(home)
  expect([store.resolve().settings['journal.git'], store.zone(store.resolve().settings)]).toEqual([false, 'Asia/Tokyo'])
})

test.each(['..', '.git', 'a/b', 'a\\b', 'C:', 'NUL', 'com1.txt', 'name.', 'name ', 'GIT~1', ''])(
  '%j cannot name a journal on every system',
  name => {
    expect(isFolderName(name)).toBe(false)
  },
)

const storeOf = content => new SettingsStore(folder({ 'settings.json': JSON.stringify(content) }))
const saved = store => JSON.parse(readFileSync(store.path, 'utf8'))

test('pinning and unpinning leave the other items as they were typed', async () => {
  const typed = ['Not OK', { name: 'a', why: 'mine' }, { name: 'b', mode: 'always' }, 7]
  const store = storeOf({ global: { pins: { skills: [...typed, 'gone'] }, later: {} } })
  await pinSkill(store, undefined, { name: 'c', mode: 'each-prompt' })
  await unpinSkill(store, undefined, 'gone')
  expect(saved(store).global).toEqual({ pins: { skills: [...typed, { name: 'c', mode: 'each-prompt' }] }, later: {} })
})

test.each([
  { global: ['TYPED'] },
  { workspaces: [{ '/w': 'TYPED' }] },
  { workspaces: { '/w': ['TYPED'] } },
  { global: { 'pins.skills': 'TYPED' } },
  { global: { pins: ['TYPED'], clock: { style: 'TYPED' }, 'clock.style': 'line' } },
  { workspaces: { '/w': { pins: { skills: { TYPED: true }, without: 'TYPED' } } } },
  { workspaces: { '/w': { 'pins.without': ['TYPED', 'a'] } } },
  { 'pins.skills': ['TYPED'], TYPED: 1 },
])('changes take effect in %j, and what was typed stays and is named', async content => {
  const store = storeOf(content)
  const count = () => readFileSync(store.path, 'utf8').split('TYPED').length
  const before = count()
  expect(store.resolve('/w').problems).not.toEqual([])
  await pinSkill(store, undefined, { name: 'a', mode: 'start-only' })
  await unpinSkill(store, '/w', 'a')
  await inheritPin(store, '/w', 'a')
  await pinSkill(store, '/w', { name: 'b', mode: 'start-only' })
  await store.change('/w', { language: 'zh' })
  const { settings, problems } = store.resolve('/w')
  expect(settings).toMatchObject({ language: 'zh', 'pins.skills': [{ name: 'a' }, { name: 'b' }] })
  expect([count(), problems.length > 0]).toEqual([before, true])
})

test.each([
  [Buffer.from('{"global":{"pins.skills":["a"],\n"pins.skills":["b"]}}'), 'repeats a key on line 2'],
  [Buffer.from('{"workspaces":{"/\xcf\xee\xc4\xbf":{}}}', 'latin1'), 'not UTF-8'],
])('a file that saving would damage is left alone (%#)', async (bytes, cause) => {
  const store = new SettingsStore(folder({ 'settings.json': bytes }))
  await expect(store.change(undefined, { enabled: false })).rejects.toThrow(cause)
  expect(readFileSync(store.path)).toEqual(bytes)
})

test('an abbreviation is no zone, and Chinese says so in Chinese', () => {
  const resolved = timeZone => new SettingsStore(folder(), { timeZone }).resolve()
  for (const zone of ['CST', 'bst', 'IST', 'EST']) expect(resolved(zone).problems[0].zh).toContain('不能是缩写')
  for (const zone of ['UTC', 'PRC', 'Japan', 'Asia/Shanghai']) expect(resolved(zone).settings.timeZone).toBe(zone)
})

test('a workspace that is switched back follows the global switch again', async () => {
  const store = new SettingsStore(folder(), {})
  await store.switchIn('/w', 'enabled', false)
  expect(showSwitch(store.resolve('/w'), 'enabled').en).toContain('off in this workspace, whatever the global')
  await store.switchIn('/w', 'enabled', true)
  await store.change(undefined, { enabled: false })
  expect(store.resolve('/w').settings.enabled).toBe(false)
})

test('a broken file says what is in force meanwhile', () => {
  const running = new SettingsStore(folder({ 'settings.json': '{"enabled":false}' }), {})
  running.resolve()
  put(running.home, { 'settings.json': '{\n broken' })
  const restarted = new SettingsStore(running.home, {})
  expect([running.resolve().problems[0].en, running.isUnread]).toEqual([expect.stringContaining('last good'), false])
  expect([restarted.resolve().problems[0].en, restarted.isUnread]).toEqual([expect.stringContaining('defaults'), true])
  expect(restarted.resolve().problems[0].zh).toContain('不是有效的 JSON')
})
