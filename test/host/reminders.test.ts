import { expect, test } from 'vitest'
import { day, ENABLED, entry, git } from '../support.ts'
import { fresh, onEachHost, shell } from './support.ts'

const RIDING = /Files have changed/
const CLOSING = /This work is not in the journal/
let edits = 0
const edit = () => ['write', { file_path: `file-${edits++}.txt`, content: 'x' }]
const page = () => ['write', { file_path: `file-${edits++}.txt`, content: 'word '.repeat(400) }]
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
    expect(turns).toEqual({ 3: 'ride', 5: 'extra', 9: 'extra', 17: 'extra' })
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
    await work(id, edit(), edit())
    expect(await work(id, ['bash', shell('ls 2>&1 >/dev/null')], ['bash', shell('mv absent there')], failed)).toBe('')
    expect(await work(id, ['bash', shell('echo x > made.txt')])).toBe('ride')
    const move = ['bash', { command: 'mv absent there' }]
    expect(await work((await rig.open(ENABLED, 'minimal')).id, move, move, move)).toBe('')
    const code = 'await tools.write({ file_path: "a.txt", content: "x".repeat(2000) })'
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

  test('a typo gets none; a commit, a full context and a goodbye get a line and no extra request', async () => {
    const { id, cwd } = await rig.open({ ...ENABLED, 'a.txt': 'teh' })
    git(cwd, 'init')
    const told = requests =>
      requests.map(request =>
        fresh(request, /record it with/)
          .join()
          .slice(9, 27),
      )
    const fix = ['edit', { file_path: 'a.txt', old_string: 'teh', new_string: 'the' }]
    expect(told(await rig.turn(id, 'fix it', ['read', { file_path: 'a.txt' }], fix))).toEqual(['', '', ''])
    const commit = shell('git add a.txt && git -c user.name=T -c user.email=t@localhost commit -m fix')
    expect(told(await rig.turn(id, 'commit', ['bash', commit]))).toEqual(['', 'You have committed'])
    rig.replies({ toolCalls: [{ name: 'bash', args: shell('true') }], promptTokens: 640_000 })
    expect(told(await rig.prompt(id, 'go on'))).toEqual(['', 'The context will s'])
    expect(told(await rig.turn(id, 'bye'))).toEqual(['The user seems to '])
  })

  test('a wish is left to the model, is shown by /daybook, and stops no hint', async () => {
    const { id } = await rig.open({
      ...ENABLED,
      ...day(
        '2026-01-05',
        entry(1, 'Port', 'See `a.txt`.'),
        ...Array.from({ length: 9 }, (_, at) => entry(at + 2, `Other ${at}`)),
      ),
      'a.txt': 'x',
    })
    const requests = await rig.turn(id, 'Look around. 这个不用记', ['read', { file_path: 'a.txt' }])
    expect(requests[1].text).not.toMatch(/Record nothing|the user said/)
    expect(fresh(requests[1], /2026-01-05#1 Port/)).toHaveLength(1)
    expect(await rig.run(id, '/daybook')).toContain('because you said “这个不用记”')
    await rig.run(id, '/daybook quiet off')
    expect(await rig.run(id, '/daybook')).not.toContain('quiet')
  })

  test.each([
    ['这个不用记', /the user said: "这个不用记"/],
    ['/daybook quiet', /Record nothing/],
  ])('%s silences the session for good', async (wish, note) => {
    rig.configure({ 'journal.reminder': 'every-turn' })
    const { id } = await rig.open(ENABLED)
    await (wish.startsWith('/') ? rig.run(id, wish) : rig.say(id, wish))
    await rig.say(id)
    await rig.compactAll(id)
    await rig.restart()
    const requests = await rig.turn(id, 'work', edit())
    expect([remindersIn(requests), fresh(requests[0], note).length]).toEqual([[], 1])
    expect(await work(await rig.fork(id), edit())).toBe('')
    await rig.run(id, '/daybook quiet off')
    expect(await work(id, edit())).toBe('extra')
  })

  test('a fork keeps the quiet that it began with, and a subagent is told', async () => {
    const { id } = await rig.open(ENABLED)
    await rig.say(id)
    const before = await rig.fork(id)
    await rig.say(id, '别碰日志')
    const after = await rig.fork(await rig.fork(id))
    expect(fresh((await rig.delegate(id))[0], /the user said: "别碰日志"/)).toHaveLength(1)
    expect(await work(before, page())).toBe('ride')
    await rig.run(id, '/daybook quiet off')
    expect(await work(after, page())).toBe('')
  })

  test("a subagent's edits and entries count as its session's", async () => {
    const { id } = await rig.open(ENABLED)
    const delegated = async (...calls) => {
      await rig.delegate(id, ...calls.map(([name, args]) => ({ name, args })))
      return remindersIn([rig.model.requests.findLast(request => request.sessionId === id)]).join()
    }
    expect(await delegated(page(), ['annals_write', { title: 'Done', body: 'x' }])).toBe('')
    expect(await delegated(page())).toBe('ride')
  })

  test('there are none without a journal or in a read-only session', async () => {
    rig.configure({ 'journal.reminder': 'every-turn' })
    expect(await work((await rig.open()).id, edit())).toBe('')
    const { id } = await rig.open(ENABLED)
    await rig.run(id, '/permission read-only')
    expect(await work(id, edit(), ['bash', shell('touch x')])).toBe('')
  })
})
