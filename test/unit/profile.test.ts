import { copyFileSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { SettingsStore } from '../../src/settings/store.ts'
import { DAY, day, ENABLED, entry, filesIn, put, workspace } from '../support.ts'

const PATCH = 'profiles/web/cordis.patch.yml'
const OWN = `# My tweaks\r\n- id: annals # the journal\r\n  config:\r\n    linksTool: false\r\n- id: other\r\n  config: { home: !!js process.env.HOME, id: 12345678901234567890, pin: 007 }\r\n  inject:\r\n`

function profile(bundles, files = {}) {
  const user = workspace()
  put(user.home, {
    'profiles/web/package.json': JSON.stringify({ dsh: { profile: { bundles: Object.keys(bundles) } } }),
    [PATCH]: '# Template\n[]\n',
    ...files,
  })
  for (const [name, row] of Object.entries(bundles))
    put(user.home, { [`profiles/web/node_modules/${name}/cordis.patch.yml`]: `- insert: [{ name: ${name}, ${row} }]` })
  return {
    ...user,
    settings: cwd => new SettingsStore(join(user.home, 'daybook')).resolve(cwd).settings,
    patch: () => readFileSync(join(user.home, PATCH), 'utf8'),
  }
}

const ALL = {
  'dsh-annals': 'id: annals',
  'dsh-time-inject': 'id: time-inject',
  'dsh-time-stamp': 'id: dsh-time-stamp',
  'dsh-date-wrapper': 'id: date-wrapper, config: { timeZone: Europe/Paris }',
  'skill-injector-plugin': 'id: skill-injector-plugin',
}
const STORES = {
  [PATCH]: OWN,
  'settings.yaml':
    'time-stamp:\n  projects: { w1: false, w2: false }\nskill-injector:\n  selected: [style, Bad Name]\n',
  'storages/workspace.json': '{"tables":{"workspaces":{"w1":{"path":"/projects/one"}}}}',
}

test('migrate shows its plan, applies it on request, keeps comments, and can be repeated and undone', () => {
  const user = profile(ALL, STORES)
  const before = filesIn(user.home)
  expect(user.cli(['migrate']).stdout).toMatch(
    /clock\.style = line[^]*style \(each-prompt\)[^]*w2 no longer exists[^]*Bad Name[^]*hints[^]*--apply/,
  )
  expect([filesIn(user.home), user.patch()]).toEqual([before, OWN])

  const { restore } = user.json('migrate', '--apply')
  expect(user.settings('/projects/one')).toMatchObject({
    'clock.style': 'line',
    'clock.enabled': false,
    timeZone: 'Asia/Shanghai',
    'pins.skills': [{ name: 'style', mode: 'each-prompt' }],
    'journal.tools.links': false,
    'journal.reminder': 'smart',
    'journal.probe': false,
    'journal.subagents': false,
  })
  const patched = user.patch()
  expect([patched.startsWith(OWN), patched.match(/disabled: true\r\n/g).length]).toEqual([true, 5])
  expect([user.json('migrate', '--apply').found, user.patch()]).toEqual([[], patched])

  for (const { file, backup } of restore)
    if (backup) copyFileSync(backup, file)
    else rmSync(file)
  expect([user.patch(), user.settings()['clock.style']]).toEqual([OWN, 'compact'])
})

test('a clock that is off does not win, and an empty patch file takes the rows', () => {
  const user = profile({
    'dsh-time-inject': 'id: time-inject, config: { enabled: false }',
    'dsh-date-wrapper': ALL['dsh-date-wrapper'],
  })
  user.cli(['migrate', '--apply'])
  expect(user.settings()).toMatchObject({ 'clock.style': 'date', 'clock.enabled': true, timeZone: 'Europe/Paris' })
  expect(user.patch()).toBe('# Template\n- id: date-wrapper\n  disabled: true\n- id: time-inject\n  disabled: true\n')
})

test("dsh-time-stamp's form without a row is taken once", () => {
  const user = profile({}, { 'storages/time_stamp.json': '{"tables":{"projects":{"__default__":{"enabled":false}}}}' })
  expect(user.json('migrate', '--apply').settings).toEqual({ 'clock.style': 'stamp', 'clock.enabled': false })
  expect(user.json('migrate').found).toEqual([])
})

test("a second profile's rows are disabled, and the settings taken from the first stay", () => {
  const user = profile(
    { 'dsh-annals': 'id: annals, config: { reminder: false }' },
    { 'profiles/headless/cordis.patch.yml': '- insert: [{ id: annals }]' },
  )
  user.cli(['migrate', '--apply'])
  expect(user.json('migrate', '--profile', 'headless', '--apply').disable).toMatchObject([{ id: 'annals' }])
  expect(user.settings()['journal.reminder']).toBe('off')
})

test('a broken patch file or an unknown profile stops migrate with the cause', () => {
  const user = profile(ALL, { [PATCH]: '- id: [' })
  expect(user.cli(['migrate', '--apply'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cordis.patch.yml cannot be read'),
  })
  expect(user.cli(['migrate', '--profile', 'wbe']).stderr).toContain('It has: web')
})

test('doctor names a fix for each fault', () => {
  const healthy = profile({ 'dsh-daybook': 'id: daybook' })
  expect(healthy.json('doctor').checks.map(check => `${check.area} ${check.level}`)).toEqual([
    'profile ok',
    'settings ok',
    'git ok',
    'journal ok',
    'index ok',
  ])
  const user = profile(ALL, { 'daybook/settings.json': '{"timeZone":"Mars"}', 'daybook/cache': '' })
  put(user.root, { ...ENABLED, ...day(DAY, entry(1, 'Leak', 'password=hunter2')) })
  const { status, stdout } = user.cli(['doctor', '--json'], { env: { DSH_HOME: user.home, PATH: '' } })
  const faults = JSON.parse(stdout).checks.filter(check => check.level !== 'ok')
  expect([status, faults.map(check => check.fix && check.area)]).toEqual([
    1,
    ['profile', 'profile', 'settings', 'git', 'journal', 'index'],
  ])
})

test('inspect reads plain, multi-frame and torn logs alike', () => {
  const message = (source, text) => ({ type: 'user/message', data: { source, content: [{ type: 'text', text }] } })
  const lines = [
    { type: 'session' },
    message({ kind: 'user' }, 'hi'),
    message({ kind: 'plugin', plugin: 'p' }, '时钟'),
    message({ kind: 'plugin:p' }, 'x'),
  ].map(row => `${JSON.stringify(row)}\n`)
  const frames = Buffer.concat(lines.map(line => zstdCompressSync(line)))
  const user = workspace({
    plain: lines.join(''),
    frames,
    torn: Buffer.concat([frames, frames.subarray(0, 25)]),
    other: 'hello',
  })
  for (const name of ['plain', 'frames', 'torn']) {
    expect(user.json('inspect', name)).toMatchObject({
      events: { session: 1, 'user/message': 3 },
      injected: { p: { count: 2, bytes: 7 } },
      unreadable: Number(name === 'torn'),
    })
  }
  expect(user.cli(['inspect', 'other']).stderr).toContain('not a DSH session log')
})

test('migrate reads the settings that DSH 0.2 has renamed', () => {
  const user = profile(ALL, {
    'settings.yaml.imported': 'time-inject: { timeZone: Asia/Tokyo }\nskill-injector: { selected: [style] }\n',
    'settings.yaml': 'skill-injector: { mode: start-only }\n',
  })
  user.cli(['migrate', '--apply'])
  expect(user.settings()).toMatchObject({
    timeZone: 'Asia/Tokyo',
    'pins.skills': [{ name: 'style', mode: 'start-only' }],
  })
})

test("migrate finds the desktop app's profile, and names it beside another", () => {
  const desktop = { 'profiles/desktop/cordis.patch.yml': '- insert: [{ id: annals }]' }
  expect(profile({}, desktop).json('migrate')).toMatchObject({ profile: 'desktop', found: ['dsh-annals'] })
  expect(profile(ALL, desktop).cli(['migrate']).stdout).toMatch(/profile "web"[^]*--profile desktop/)
})
