// Releases of DSH that cannot be run here, as their upgrade guides describe them, and logs that 0.1.0 wrote.
import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SessionFollower } from '../../src/hosts/dsh/follower.ts'
import { LogParser } from '../../src/hosts/dsh/log-events.ts'
import { inspectLog } from '../../src/hosts/dsh/profile/session-log.ts'
import { isToolTaken } from '../../src/hosts/dsh/releases.ts'
import { folder } from '../support.ts'

const context = (services): any => ({ get: name => services[name] })
const row = (source, ...texts): any => ({
  type: 'user/message',
  time: 5,
  data: { id: 'm', source, content: texts.map(text => ({ type: 'text', text })) },
})

test("a subagent's relayed task is its prompt, and another agent's message is not", () => {
  const parser = new LogParser({ origin: 'subagent', parentSession: 'parent' } as any)
  const from = senderSessionId =>
    parser.parse(row({ kind: 'agent-message', senderSessionId }, 'Agent x sent a message: ', 'the task'))
  expect([...from('parent'), ...from('sibling')]).toMatchObject([
    { type: 'user-spoke', text: 'the task' },
    { type: 'other-message' },
  ])
})

test('a reminder that 0.1.0 logged is a nudge', () => {
  const source = { kind: 'plugin', plugin: 'daybook', sections: [{ name: 'reminder edits', text: 'x' }] }
  expect(new LogParser({} as any).parse(row(source, 'x'))).toMatchObject([{ note: { kind: 'nudge', key: 'edits' } }])
})

test('a log that is not in memory is read from the host, and each row counts once', async () => {
  const turns: any[] = [0, 1, 2, 3].map(seq => ({ type: 'turn/start', seq }))
  const sessionQuery = { readSession: async () => ({ events: turns.slice(0, 2) }) }
  const follower = new SessionFollower(context({ sessionQuery }), { header: {} } as any)
  const reading = follower.catchUp()
  follower.follow(turns[1])
  follower.follow(turns[2])
  await reading
  follower.follow(turns[3])
  expect(follower.state.work.turn).toBe(4)
})

test('dsh-annals keeps its tools where code mode hides them', () => {
  const tools = { setRoot() {}, get: name => name === 'run_code' }
  const taken = (name, disabled?) =>
    isToolTaken(
      { ctx: context({ tools, loader: { entries: () => [{ disabled, options: { name } }] } }) } as any,
      'annals_query',
    )
  expect([taken('dsh-annals'), taken('dsh-annals', true), taken('dsh-daybook')]).toEqual([true, false, false])
})

test('inspect gives no stale counts for a session that a database has taken over', () => {
  const root = folder({
    '.segments/sessions.sqlite': '',
    'project/old/session.jsonl': '{"type":"turn/start"}',
    'project/new/other': '',
  })
  const date = seconds => utimesSync(join(root, 'project/old/session.jsonl'), seconds, seconds)
  date(1)
  for (const session of ['old', 'new'])
    expect(() => inspectLog(join(root, 'project', session))).toThrow('/daybook inspect')
  date(Date.now() / 1000 + 60)
  expect(inspectLog(join(root, 'project/old')).events['turn/start']).toBe(1)
})
