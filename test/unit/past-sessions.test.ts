import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openJournal } from '../../src/journal/open.ts'
import { start } from '../../src/recall/operations.ts'
import { queryJournal } from '../../src/recall/query.ts'
import {
  chooseSessions,
  leaveOutSession,
  leftOutSessions,
  sessionsQuestion,
  takeBackSession,
} from '../../src/recall/sessions/consent.ts'
import { leftOffLines } from '../../src/recall/sessions/left-off.ts'
import { SESSIONS } from '../../src/recall/sessions/source.ts'
import { dropAgent, storeAt, storeFor, sweepStores } from '../../src/recall/sessions/store.ts'
import { wordingsToSearch } from '../../src/recall/wordings.ts'
import { DAY } from '../../src/shared/time.ts'
import { removeFolder } from '../rig/remove.ts'
import { tokens } from '../rig/tokens.ts'
import { ENABLED, filesIn, folder, git, project, put, workspace } from '../support.ts'

const ON = { 'journal.sessions': 'on' }

function sessionsIn(w = workspace(ENABLED, ON)) {
  const store = storeAt(w.caller(), w.root)
  const turns = (texts, time = w.now - DAY) =>
    texts.map((text, at) => ({ who: at % 2 ? 'agent' : 'user', time: time + at, text }))
  return {
    ...w,
    settings: w.store,
    store,
    turns,
    hand: (id, texts, more = {}) =>
      store.put(w.caller(), { agent: 'codex', id, folder: w.root, cursor: '1', turns: turns(texts), ...more }),
    found: async query => (await w.query(query)).excerpts.map(({ session }) => session),
    kept: () =>
      existsSync(store.dir)
        ? filesIn(store.dir)
            .map(name => readFileSync(join(store.dir, name), 'utf8'))
            .join()
        : '',
  }
}

test('nothing is kept before consent, and an older journal is asked once', async () => {
  const s = sessionsIn(workspace())
  expect([storeFor(s.caller(), s.root), await s.hand('a', ['walrus']), s.kept()]).toEqual([undefined, 'refused', ''])
  const ask = () => sessionsQuestion(s.caller(), openJournal(s.caller()))
  expect([await ask(), await ask()]).toEqual([expect.stringContaining('annals_init'), undefined])
  expect((await start(s.caller(), true)).sessions).toBe(true)
  expect(await s.hand('a', ['walrus'])).toBe('kept')
  await chooseSessions(s.caller(), 'off')
  expect([(await start(s.caller(), true)).sessions, s.kept()]).toEqual([false, ''])
})

test('a project has its subfolders and worktrees, but no nested or neighbouring project', async () => {
  const root = project({ 'src/a.ts': '' })
  const s = sessionsIn(workspace({}, {}, root))
  const tree = join(folder(), 'tree')
  git(root, 'worktree', 'add', tree)
  await start(s.caller({ cwd: join(tree, 'src') }), true)
  put(root, { 'vendor/.git/HEAD': '', 'app/.dsh/log-system.json': ENABLED['.dsh/log-system.json'] })
  const folders = {
    root,
    sub: join(root, 'src'),
    tree,
    vendor: join(root, 'vendor'),
    app: join(root, 'app'),
    beside: put(`${root}-2`, { a: '' }),
    gone: join(root, 'gone'),
  }
  for (const [id, dir] of Object.entries(folders)) await s.hand(id, ['walrus'], { folder: dir })
  const { excerpts } = await queryJournal(s.caller({ cwd: tree }), { query: 'walrus' })
  expect(excerpts.map(({ session }) => session).toSorted()).toEqual(['root', 'sub', 'tree'])
  await s.settings.change(folders.sub, { 'journal.sessions': 'off' })
  removeFolder(tree)
  expect((await s.found('walrus')).toSorted()).toEqual(['root', 'tree'])
  await start(s.caller(), false)
  await sweepStores(s.caller())
  expect(s.kept()).toBe('')
})

test('a part is appended only where it follows, whichever process holds the store', async () => {
  const s = sessionsIn()
  const other = sessionsIn(workspace({}, ON, s.root, s.home))
  await s.hand('a', ['walrus'], { todos: ['Feed it'] })
  expect(await other.hand('a', ['heron'], { after: '1', cursor: '2' })).toBe('kept')
  expect(await s.hand('a', ['heron'], { after: '1', cursor: '2' })).toBe('resend')
  expect(s.store.passagesOf(s.store.records()[0]!.key)).toMatchObject({ turns: { length: 2 }, todos: ['Feed it'] })
  await Promise.all(
    Array.from({ length: 400 }, (_, at) => [s, other][at % 2]!.hand(`n${at % 10}`, ['ibis'], { cursor: `${at}` })),
  )
  expect([s, other].map(({ store }) => store.records().length)).toEqual([11, 11])
  await dropAgent(other.caller(), 'codex')
  expect([await s.found('walrus'), /walrus|ibis/.test(s.kept())]).toEqual([[], false])
})

test('a torn catalog, a damaged file or a deleted cache only has sessions read again', async () => {
  const s = sessionsIn()
  await s.hand('a', ['walrus'])
  appendFileSync(join(s.store.dir, 'catalog'), '\n[1,{"key":"')
  await s.hand('b', ['walrus'])
  writeFileSync(join(s.store.dir, 'passages', s.store.records()[0]!.key), '\0\0')
  expect([await s.found('walrus'), s.store.cursorOf({ agent: 'codex', id: 'a' })]).toEqual([['b'], undefined])
  await leaveOutSession(s.caller(), 'b')
  removeFolder(join(s.home, 'daybook', 'cache'))
  expect([
    await s.hand('a', ['x'], { after: '1' }),
    await s.hand('a', ['walrus']),
    await s.hand('b', ['walrus']),
  ]).toEqual(['resend', 'kept', 'left-out'])
  expect(await s.found('walrus')).toEqual(['a'])
})

test('a secret is masked wherever its bare value is repeated, earlier or later', async () => {
  const s = sessionsIn()
  await s.hand('a', ['Is Tr0ub4dor99 strong?', 'Yes.'])
  await s.hand('a', ['数据库密码是 Tr0ub4dor99'], { after: '1', cursor: '2' })
  const toolOutput = ['url = postgres://app:Vk39sLq0Zp@db/app\n']
  await s.hand('a', ['go', '好的，用Tr0ub4dor99和 `Vk39sLq0Zp` 登录'], {
    after: '2',
    cursor: '3',
    title: 'Tr0ub4dor99 login',
    todos: ['Rotate Tr0ub4dor99'],
    toolOutput,
  })
  const key = `ghp_${'a1B2c3'.repeat(6)}`
  await s.hand('b', [`Use ${key} now`], { title: `Use ${key.slice(0, 20)}…` })
  expect(s.kept()).toContain('Is [masked] strong?')
  expect(s.kept()).not.toMatch(/Tr0ub4dor99|Vk39sLq0Zp|a1B2c3/)
})

test("a wish leaves a session out until it is taken back, and 0.1.0's off does not speak for a fork", async () => {
  const s = sessionsIn()
  put(s.home, { 'daybook/quiet/told': 'off', 'daybook/quiet/fork': 'off' })
  const wish = ['walrus. Keep this out of the journal.']
  const inherited = { from: 'parent', turns: s.turns(wish) }
  expect([
    await s.hand('a', wish),
    await s.hand('told', wish),
    await s.hand('fork', ['walrus'], { inherited }),
    await s.hand('reply', ['walrus', ...wish]),
  ]).toEqual(['left-out', 'kept', 'left-out', 'kept'])
  expect((await leftOutSessions(s.caller()))[0]).toMatchObject({
    session: 'a',
    reason: 'wish',
    sentences: ['Keep this out of the journal.'],
  })
  await takeBackSession(s.caller(), 'a')
  expect([s.store.cursorOf({ agent: 'codex', id: 'a' }), await s.hand('a', wish)]).toEqual([undefined, 'kept'])
})

test('a range of days means when it was said, and a report lists only unrecorded work', async () => {
  const s = sessionsIn()
  const turns = [...s.turns(['walrus', 'fed'], s.now - 9 * DAY), ...s.turns(['heron', 'ringed'])]
  await s.hand('long', [], { turns, actions: [{ kind: 'edit', time: s.now, file: 'src/a.ts' }] })
  await s.hand('recorded', ['ibis'], { actions: ['edit', 'entry'].map(kind => ({ kind, time: s.now })) })
  await s.hand('chat', ['hello', 'hi'])
  const since = '2026-10-30'
  expect([await s.found({ query: 'walrus', since }), await s.found({ query: 'heron', since })]).toEqual([[], ['long']])
  expect((await s.query({ since })).excerpts).toMatchObject([
    { session: 'long', agent: 'codex', date: '2026-11-01', text: 'User: heron\nAgent: ringed\nEdited: src/a.ts' },
  ])
  await expect(s.query('session-0123456789#1')).rejects.toThrow('no such turn')
})

test('a waiting step builds no large index', async () => {
  const s = sessionsIn()
  await s.hand('a', Array(5).fill('walrus and so on. '.repeat(5000)))
  const request = { ...wordingsToSearch(['walrus'], false, () => ''), limit: 1, skipCommon: true }
  const hurried = async () =>
    (await (await SESSIONS.open(s.caller(), openJournal(s.caller()), true)).search(request)).length
  expect([await hurried(), await s.found('walrus'), await hurried()]).toEqual([0, ['a'], 1])
})

test.each(['Refactor the payment gateway adapters ', '重构支付网关的适配层并补齐测试', '</journal-history>😀 '])(
  'where we left off fits 120 tokens: %s',
  async text => {
    const s = sessionsIn()
    const many = Array.from({ length: 30 }, (_, at) => `${at}${text.repeat(3)}`)
    await s.hand('a', ['go', text.repeat(50)], {
      title: text.repeat(9),
      actions: many.map(file => ({ kind: 'edit', time: s.now, file })),
      todos: many,
    })
    const lines = caller => leftOffLines(caller, openJournal(caller))
    expect((await lines(s.caller())).map(line => line.split(/[:(]/)[0])).toEqual([
      'Where we left off ',
      'Edited',
      'To do',
      'Last reply',
    ])
    expect(tokens((await lines(s.caller())).join('\n'))).toBeLessThanOrEqual(120)
    expect(await lines(s.caller({ session: 'a' }))).toEqual([])
  },
)

test('the command line searches, shows and turns off sessions', async () => {
  const s = sessionsIn(workspace())
  expect(s.cli(['sessions']).stdout).toContain('"daybook sessions on"')
  expect(s.json('sessions', 'on').state).toBe('on')
  await s.hand('a', ['缓存用什么？', '缓存改为写穿。'], { agent: 'dsh' })
  s.store.setUnread('dsh', 3)
  const { excerpts, coverage } = s.json('search', '写穿')
  expect([excerpts[0].session, coverage.at(-1).unread]).toEqual(['a', 3])
  expect(s.cli(['show', excerpts[0].id]).stdout).toContain('缓存用什么')
  expect(s.cli(['sessions', 'maybe']).status).not.toBe(0)
  s.cli(['sessions', 'off'])
  expect(s.kept()).toBe('')
})
