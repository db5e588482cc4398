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
    expect(await work((await rig.open(ENABLED, 'minimal')).id, ['bash', { command: 'mv absent there' }])).toBe('')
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

  test('a fork keeps the quiet that it began with, and a subagent is told', async () => {
    const { id } = await rig.open(ENABLED)
    await rig.say(id)
    const before = await rig.fork(id)
    await rig.say(id, '别碰日志')
    const after = await rig.fork(await rig.fork(id))
    expect(fresh((await rig.delegate(id))[0], /Record nothing/)).toHaveLength(1)
    expect(await work(before, edit())).toBe('ride')
    await rig.run(id, '/daybook quiet off')
    expect(await work(after, edit())).toBe('')
  })

  test("a subagent's edits and entries count as its session's", async () => {
    const { id } = await rig.open(ENABLED)
    const delegated = async (...calls) => {
      await rig.delegate(id, ...calls.map(([name, args]) => ({ name, args })))
      return remindersIn([rig.model.requests.findLast(request => request.sessionId === id)]).join()
    }
    expect(await delegated(edit(), ['annals_write', { title: 'Done', body: 'x' }])).toBe('')
    expect(await delegated(edit())).toBe('ride')
  })

  test('there are none without a journal or in a read-only session', async () => {
    rig.configure({ 'journal.reminder': 'every-turn' })
    expect(await work((await rig.open()).id, edit())).toBe('')
    const { id } = await rig.open(ENABLED)
    await rig.run(id, '/permission read-only')
    expect(await work(id, edit(), ['bash', shell('touch x')])).toBe('')
  })
})
