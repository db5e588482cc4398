import { expect, test } from 'vitest'
import { ENABLED } from '../support.ts'
import { fresh, onEachHost, shell } from './support.ts'

const RIDING = /Files have changed/
const CLOSING = /This work is not in the journal/
let edits = 0
const edit = () => ['write', { file_path: `file-${edits++}.txt`, content: 'x' }]
const remindersIn = requests =>
  requests.flatMap(request => [
    ...fresh(request, RIDING).map(() => 'ride'),
    ...fresh(request, CLOSING).map(() => 'extra'),
  ])

onEachHost('reminders', {}, rig => {
  const work = async (id, ...calls) => remindersIn(await rig.turn(id, 'work', ...calls)).join()

  test('ride first, then back off, also across a restart', async () => {
    const { id } = await rig.open(ENABLED)
    const turns = {}
    for (let turn = 1; turn <= 20; turn++) {
      if (turn === 5) await rig.restart()
      const reminders = await work(id, edit())
      if (reminders) turns[turn] = reminders
    }
    expect(turns).toEqual({ 1: 'ride', 3: 'extra', 7: 'extra', 15: 'extra' })
  })

  test('every-turn reminds once a turn, and never after a write', async () => {
    rig.configure({ 'journal.reminder': 'every-turn' })
    const { id } = await rig.open(ENABLED)
    const record = ['annals_write', { title: 'Done', body: 'x' }]
    expect([
      await work(id, edit(), edit()),
      await work(id),
      await work(id, edit(), record),
      await work(id, record, edit()),
    ]).toEqual(['extra', '', '', ''])
  })

  test('work is a change that succeeded, by any tool', async () => {
    const { id } = await rig.open(ENABLED)
    const failed = ['edit', { file_path: 'absent.txt', old_string: 'a', new_string: 'b' }]
    expect(await work(id, ['bash', shell('ls 2>&1 >/dev/null')], ['bash', shell('mv absent there')], failed)).toBe('')
    expect(await work(id, ['bash', shell('echo x > made.txt')])).toBe('ride')
    const code = 'await tools.write({ file_path: "a.txt", content: "x" })'
    expect(await work((await rig.open(ENABLED, 'code')).id, ['run_code', { code, description: 'Edit' }])).toBe('ride')
  })

  test('a long conversation gets a line, and no extra request', async () => {
    const { id } = await rig.open(ENABLED)
    await work(id, edit())
    const requests = []
    for (let turn = 0; turn < 15; turn++) requests.push(...(await rig.turn(id, `thought ${turn}`)))
    expect([requests.length, requests.flatMap(request => fresh(request, /conversation has settled/)).length]).toEqual([
      15, 1,
    ])
  })

  test.each(['这个不用记', "Fix it, but don't log this.", '/daybook quiet'])(
    '%s silences the session for good',
    async wish => {
      rig.configure({ 'journal.reminder': 'every-turn' })
      const { id } = await rig.open(ENABLED)
      await (wish.startsWith('/') ? rig.run(id, wish) : rig.say(id, wish))
      await rig.say(id)
      await rig.compactAll(id)
      await rig.restart()
      const requests = await rig.turn(id, 'work', edit())
      expect([remindersIn(requests), fresh(requests[0], /Record nothing/).length]).toEqual([[], 1])
      expect(await work(await rig.fork(id), edit())).toBe('')
      await rig.run(id, '/daybook quiet off')
      expect(await work(id, edit())).toBe('extra')
    },
  )

  test('there are none without a journal or in a read-only session', async () => {
    rig.configure({ 'journal.reminder': 'every-turn' })
    expect(await work((await rig.open()).id, edit())).toBe('')
    const { id } = await rig.open(ENABLED)
    await rig.run(id, '/permission read-only')
    expect(await work(id, edit(), ['bash', shell('touch x')])).toBe('')
  })
})
