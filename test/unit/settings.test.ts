import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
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
