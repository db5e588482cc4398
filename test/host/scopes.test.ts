import { basename, join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { removeFolder } from '../rig/remove.ts'
import { day, ENABLED, entry } from '../support.ts'
import { fresh, onEachHost, pluginFrom } from './support.ts'

/** Answers approvals as a user would: no to what mentions yarn. */
const APPROVER = pluginFrom(
  'approver',
  `export const apply = ctx => ctx.on('approval/request', async ({ reason }) => (reason.includes('yarn') ? 'rejected' : 'allowed-once'), { prepend: true })`,
)
const rule = title => ({ title, body: 'Everywhere.', personal: true, keep: true })

onEachHost(
  'across projects',
  { now: '2026-04-11T10:00:00Z', settings: { timeZone: 'UTC' }, beside: [APPROVER] },
  rig => {
    // A running host may still be backing up the last test's entries.
    beforeEach(() =>
      rig.restart({
        whileStopped() {
          for (const name of ['personal', 'journal-backups', 'journals'])
            removeFolder(join(rig.dshHome, 'daybook', name), { force: true })
        },
      }),
    )
    const answering = label => {
      const asked = []
      rig.user.onQuestion = ([{ id, question }]) => (asked.push(question), [{ id, selected: [label] }])
      return asked
    }

    test("an approved personal decision leads another project's briefing", async () => {
      const { id } = await rig.open(ENABLED)
      expect(await rig.call(id, 'annals_write', rule('Use yarn'))).toContain('said no')
      expect(await rig.call(id, 'annals_write', rule('Use pnpm'))).toContain('Recorded personal:2026-04-11#1, kept.')
      await rig.run(id, '/daybook add --personal --keep Answer briefly')
      expect(fresh(await rig.say((await rig.open()).id), /journal-decisions/)[0]).toMatch(
        /user's own.*\npersonal:\S+ Use pnpm\npersonal:\S+ Answer briefly\n/,
      )
    })

    test('with approvals off the user is asked a question, from code mode too', async () => {
      const { id } = await rig.open(ENABLED, 'code')
      await rig.run(id, '/permission danger-full-access')
      const call = () =>
        rig.call(id, 'run_code', {
          description: 'Record',
          code: `return await tools.annals_write(${JSON.stringify(rule('Use pnpm'))})`,
        })
      const asked = answering('No')
      expect([await call(), asked]).toEqual([expect.stringContaining('said no'), [expect.stringContaining('Use pnpm')]])
      answering('Yes')
      expect(await call()).toContain('Recorded personal:')
    })

    test("a subagent's write is put to the user as well", async () => {
      const { id } = await rig.open(ENABLED)
      const asked = answering('No')
      const requests = await rig.delegate(id, { name: 'annals_write', args: rule('Use yarn') })
      expect([requests[1].toolResults[0], await rig.run(id, '/daybook keep')]).toEqual([
        expect.stringContaining('said no'),
        'No entries.',
      ])
      expect(asked.length).toBeLessThan(2)
    })

    test('one call lists the week of every project, with authors and entries filed late', async () => {
      const other = await rig.open({
        ...ENABLED,
        ...day('2026-04-09', entry(1, 'Tabs everywhere', 'x', '[by=Bo%20Li][keep=yes]')),
      })
      expect(fresh(await rig.say(other.id), /Teammates'.*\n.*Tabs everywhere \(by Bo Li\)/)).toHaveLength(1)
      const { id, cwd } = await rig.open(ENABLED)
      expect(await rig.call(id, 'annals_write', { title: 'Shipped labels', body: 'x', date: 'yesterday' })).toContain(
        '2026-04-10#1',
      )
      expect(await rig.run(id, '/daybook keep 2026-04-10#1')).toContain('(kept')
      const report = await rig.call(id, 'annals_query', { since: 'this week', scope: 'all' })
      expect(report).toContain(`${basename(cwd)}, 1:\n2026-04-10#1 Shipped labels`)
      expect(report).toContain(`${basename(other.cwd)}:2026-04-09#1 Tabs everywhere (by Bo Li`)
      expect(await rig.call(id, 'annals_query', { since: 'this week', scope: 'all', by: 'me' })).not.toContain('Tabs')
    })
  },
)
