import { expect, test } from 'vitest'
import { DAY, day, ENABLED, entry, folder, workspace } from '../support.ts'

const FILES = {
  ...ENABLED,
  ...day(DAY, entry(1, 'Port 3000', 'See `gone.ts`. \u001b[31m'), entry(2, 'Port 8080', 'x', `[replaces=${DAY}#1]`)),
}

test('init, add from each source, and read back', () => {
  const journal = workspace({
    'body.txt': Buffer.from('\ufeff来自文件\r\n', 'utf16le'),
    'gbk.txt': Buffer.from([0xb6, 0xcb]),
  })
  expect(journal.cli(['add', '-t', 'Early', '-b', 'x'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('daybook init'),
  })
  expect(journal.json('init').made).toContain('daybook/')
  const { entry: first } = journal.json('add', '--title', 'A', '--body', '- item', '--keep')
  journal.cli(['add', '--title', 'B', '--body-file', 'body.txt', '--replaces', first.id])
  journal.cli(['add', '--title', 'C'], { input: 'From a pipe.\n' })
  expect(journal.cli(['add', '-t', 'D', '--body-file', 'gbk.txt']).stderr).toContain('not UTF-8')
  expect(journal.json('log', '--since', 'yesterday').hits.map(hit => hit.body)).toEqual([
    '- item',
    '来自文件',
    'From a pipe.',
  ])
})

test('--json has the documented shapes, and --dir works from elsewhere', () => {
  const journal = workspace(FILES)
  const old = {
    id: `${DAY}#1`,
    date: DAY,
    number: 1,
    time: '09:01:00',
    title: 'Port 3000',
    file: `daybook/${DAY}.md`,
    line: 3,
    replacedBy: `${DAY}#2`,
  }
  expect(
    JSON.parse(journal.cli(['--dir', journal.dir, 'show', `${DAY}#1`, '--json'], { cwd: folder() }).stdout),
  ).toMatchObject({ hits: [{ ...old, weak: false }], total: 1 })
  expect(journal.json('search', 'port', '--limit', '1')).toMatchObject({ hits: [{ number: 2 }], total: 2 })
  expect(journal.json('links', `${DAY}#1`)).toMatchObject({
    incoming: [{ number: 2 }],
    outgoing: [{ target: 'gone.ts', missing: true }],
  })
  expect(journal.json('check').problems).toMatchObject([{ file: old.file, line: 5, level: 'warning' }])
  expect(journal.json('keep', `${DAY}#2`).entry.keep).toBe(true)
  expect(journal.json('status')).toMatchObject({ consent: 'enabled', entries: 2, unsynced: 2 })
})

test('text is plain in a pipe, coloured on request, and Chinese in a Chinese locale', () => {
  const journal = workspace(FILES)
  const show = env => journal.cli(['show', `${DAY}#1`], { env: { ...process.env, ...env } }).stdout
  expect(show({ CI: 'true' })).toMatch(/^2026-11-02#1 Port 3000 \(replaced by 2026-11-02#2\)\n\P{Cc}*\n\n\P{Cc}*\n$/u)
  expect(show({ FORCE_COLOR: '1', NO_COLOR: '' })).toContain('\u001b[36m')
  expect(show({ LC_ALL: 'zh_CN.UTF-8' })).toContain('取代')
})

test.each([
  [['search', 'nothing'], 0],
  [['check'], 0],
  [['--help'], 0],
  [['show', `${DAY}#9`], 1],
  [['show', 'port'], 1],
  [['log', '--since', 'soon'], 1],
  [['log', '--dir', 'absent'], 1],
  [['log', '--limit', '0'], 2],
  [['add'], 2],
  [['frobnicate'], 2],
])('%j exits with %i', (args, status) => {
  const result = workspace(FILES).cli(args)
  expect([result.status, result.stderr !== '']).toEqual([status, status !== 0])
})

test('check exits with 1 on an error, and forget asks first', () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Leak', 'password=hunter2')) })
  expect(journal.cli(['check']).status).toBe(1)
  expect(journal.cli(['forget', `${DAY}#1`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot reach'),
  })
  expect(journal.cli(['forget', `${DAY}#1`], { input: 'y\n' }).stdout).toContain(`Forgot ${DAY}#1`)
  expect(journal.cli(['check']).status).toBe(0)
})
