import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Host } from '../rig/host.ts'
import { day, DAY, ENABLED, entry, put, workspace } from '../support.ts'
import { onEachHost } from './support.ts'

onEachHost('left-out sessions', { settings: { 'journal.sessions': 'on' } }, (rig, host) => {
  const cli = (cwd, ...args) => workspace({}, {}, cwd, rig.dshHome).cli(args).stdout

  test("forgetting a subagent's entry leaves out the session that the user talked in", async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await rig.say(id, 'Marta earns 91000 at Kestrel.')
    await rig.delegate(id, { name: 'annals_write', args: { title: 'Salary', body: 'x' } })
    await rig.until('the reading', () => cli(cwd, 'search', 'Marta').includes('Kestrel'))
    cli(cwd, 'forget', '--yes', /\d{4}-\d\d-\d\d#\d/.exec(cli(cwd, 'log'))![0])
    expect(cli(cwd, 'search', 'Marta')).not.toContain('Kestrel')
  })

  test("so does an entry of 0.1.0, which names the subagent's own session", async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await rig.say(id, 'Marta earns 91000 at Kestrel.')
    const [{ sessionId }] = await rig.delegate(id)
    put(cwd, day(DAY, entry(1, 'Salary', 'x', `[session=${sessionId}]`)))
    await rig.until('the reading', () => cli(cwd, 'search', 'Marta').includes('Kestrel'))
    expect(cli(cwd, 'forget', '--yes', `${DAY}#1`)).toContain('left out')
    await rig.until('the deletion', () => !cli(cwd, 'search', 'Marta').includes('Kestrel'))
  })

  test('a session that one host has archived is left out by another, until it is unarchived', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await rig.say(id, 'The ibis is charlie.')
    const other = new Host({ host, env: { DSH_HOME: rig.dshHome } })
    await other.start()
    try {
      const ask = async () => {
        const asker = await other.newSession(cwd)
        other.replies({ toolCalls: [{ name: 'annals_query', args: { query: 'ibis' } }] })
        return (await other.prompt(asker, 'go'))[1].toolResults[0]
      }
      await expect.poll(ask).toContain('charlie')
      await rig.api.archive(id)
      await rig.until('the deletion', () => !cli(cwd, 'search', 'ibis').includes('charlie'))
      expect(await ask()).not.toContain('charlie')
      // Once idle, it reads whatever the query found unread.
      await setTimeout(2000)
      expect(cli(cwd, 'search', 'ibis')).not.toContain('charlie')
      // Only later hosts can unarchive.
      if (host === 'rc8') return
      await rig.api.unarchive(id)
      await rig.until('the reading', () => cli(cwd, 'search', 'ibis').includes('charlie'))
      await expect.poll(ask).toContain('charlie')
    } finally {
      await other.stop()
    }
  })
})
