import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { removeFolder } from '../rig/remove.ts'
import { ENABLED, filesIn } from '../support.ts'
import { fresh, onEachHost } from './support.ts'

const FILE = 'daybook/2026-04-11.md'

onEachHost('accidents', { now: '2026-04-11T10:00:00Z', settings: { timeZone: 'UTC' } }, rig => {
  test('the agent overwrites the day file, is told once, and the user restores it', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await rig.call(id, 'annals_write', { title: 'Use Postgres', body: 'It locks less.' })
    const requests = await rig.turn(
      id,
      'sum up',
      ['read', { file_path: FILE }],
      ['write', { file_path: FILE, content: 'Summary.\n' }],
    )
    requests.push(await rig.say(id), await rig.say(id))
    expect(
      requests.flatMap(request => fresh(request, /have gone from the day files:\n2026-04-11#1 Use Postgres/)),
    ).toHaveLength(1)
    expect(await rig.run(id, '/daybook')).toContain('Gone from the day files')
    expect(await rig.run(id, '/daybook restore')).toBe('Restored 2026-04-11#1 "Use Postgres".')
    expect(readFileSync(join(cwd, FILE), 'utf8')).toMatch(/^Summary\.[^]*It locks less/)
  })

  test('a deleted journal is offered from its backup, not begun anew', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await rig.call(id, 'annals_write', { title: 'Kiln fires at 980', body: 'x' })
    const backups = join(rig.dshHome, 'daybook/journal-backups')
    const isBackedUp = name =>
      name.endsWith('about.json') && JSON.parse(readFileSync(join(backups, name), 'utf8')).root === cwd
    await expect.poll(() => filesIn(backups).some(isBackedUp)).toBe(true)
    for (const name of ['daybook', '.dsh']) removeFolder(join(cwd, name))
    const next = await rig.newSession(cwd)
    expect(fresh(await rig.say(next), /journal is gone|Ask the user once/)).toEqual([
      expect.stringContaining('backup has 1 entry'),
    ])
    expect(await rig.call(next, 'annals_init', { enabled: true })).toContain('/daybook restore')
    await rig.run(next, '/daybook restore')
    expect(await rig.call(next, 'annals_query', { query: 'kiln' })).toContain('Kiln fires at 980')
  })

  test('a possible secret is stored once the model has said what it is', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    const entry = { title: 'Login', body: 'login with admin / Admin@123' }
    expect(await rig.call(id, 'annals_write', entry)).toContain('Repeat with secrets')
    await rig.call(id, 'annals_write', { ...entry, secrets: 'mask' })
    expect(readFileSync(join(cwd, FILE), 'utf8')).toContain('admin / [masked]')
  })
})
