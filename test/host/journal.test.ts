import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { requestTokens } from '../rig/tokens.ts'
import { extendsRequest } from '../rig/wire.ts'
import { day, ENABLED, entry, filesIn, occurrences, put, skill } from '../support.ts'
import { fresh, onEachHost, shell } from './support.ts'

const DECLINED = { '.dsh/log-system.json': '{"version":1,"state":"declined"}' }
const QUESTION = /has no journal\. Ask the user once/
const HINT = /may bear on this/
const ours = request => request.tools.filter(name => name.startsWith('annals_')).toSorted()
const chores = (date, count) =>
  day(date, ...Array.from({ length: count }, (_, at) => entry(at + 1, `Routine chore ${at}`)))
const OLD = {
  ...ENABLED,
  ...day(
    '2026-01-05',
    entry(1, 'Webhook retries use exponential backoff', 'See `src/hooks.ts`.'),
    entry(2, '缓存策略改为写穿', '避免脏读。'),
    entry(3, 'Parser quirk', 'In `src/parse.ts`.'),
  ),
  ...chores('2026-02-01', 20),
  'src/parse.ts': 'export {}\n',
}

onEachHost('the journal', { now: '2026-04-11T19:53:00Z' }, rig => {
  test("asks once, records on the user's day, and a new session finds the decision", async () => {
    const { id, cwd } = await rig.open()
    expect(fresh(await rig.say(id, 'hi', { clientTimeZone: 'Asia/Shanghai' }), QUESTION)[0]).toContain(
      join(cwd, 'daybook'),
    )
    expect(await rig.call(id, 'annals_write', { title: 'Early', body: 'x' })).toContain('call annals_init')
    expect(filesIn(cwd)).toEqual([])
    await rig.compactAll(id)
    expect((await rig.say(id)).text).not.toMatch(QUESTION)

    const requests = await rig.turn(
      id,
      'yes',
      ['annals_init', { enabled: true }],
      ['annals_write', { title: 'Port 8080', body: 'The proxy has {{3000}}.' }],
    )
    expect(fresh(requests[1], /This workspace has a journal/)).toHaveLength(1)
    expect(requests[2].toolResults).toEqual(['Recorded 2026-04-12#1.'])
    expect(readFileSync(join(cwd, 'daybook/2026-04-12.md'), 'utf8')).toContain(
      `**Port 8080** <!-- daybook n=1 session=${id}`,
    )

    const [first, second] = await rig.turn(await rig.newSession(cwd), 'which one?', [
      'annals_query',
      { query: 'proxy' },
    ])
    expect(first.text).toContain('2026-04-12#1 Port 8080')
    expect(second.toolResults[0]).toContain('The proxy has {{3000}}.')
  })

  test('declining keeps the prefix, and later sessions get one tool that can undo it', async () => {
    const { id, cwd } = await rig.open()
    const [before] = await rig.turn(id, 'no', ['annals_init', { enabled: false }])
    await rig.restart()
    expect(extendsRequest(before, await rig.say(id))).toBe(true)
    const [declined, enabled] = await rig.turn(await rig.newSession(cwd), 'start one after all', [
      'annals_init',
      { enabled: true },
    ])
    expect([ours(declined), fresh(declined, /<daybook>/)]).toEqual([['annals_init'], []])
    expect(ours(enabled)).toHaveLength(4)
  })

  test('newWorkspaces decides without asking', async () => {
    rig.configure({ 'journal.newWorkspaces': 'on', language: 'zh' })
    const { id, cwd } = await rig.open()
    await rig.say(id)
    expect(filesIn(cwd)).toEqual([])
    await rig.call(id, 'annals_write', { title: '端口', body: '8080' })
    expect(existsSync(join(cwd, '日志/.git'))).toBe(true)
    rig.configure({ 'journal.newWorkspaces': 'off' })
    expect(ours(await rig.say((await rig.open()).id))).toEqual(['annals_init'])
  })

  test('a wrong call is told how to be right', async () => {
    expect(await rig.call((await rig.open(ENABLED)).id, 'annals_write', { title: 5, text: 'x' })).toMatch(
      /"title" must be string.*"body" is required.*no argument "text".*annals_write\(\{title, body, replaces\?, keep\?.*}\)/,
    )
  })

  test('a read-only session writes nothing', async () => {
    const { id, cwd } = await rig.open(OLD)
    const before = filesIn(cwd)
    await rig.run(id, '/permission read-only')
    expect(await rig.call(id, 'annals_write', { title: 'No', body: 'x' })).toContain('read-only')
    expect(await rig.call(id, 'annals_query', { query: 'webhook' })).toContain('2026-01-05#1')
    expect(filesIn(cwd)).toEqual(before)
  })

  test('the briefing comes once, and again after a compaction', async () => {
    const { id } = await rig.open(OLD)
    await rig.call(id, 'annals_write', { title: 'Newest thing', body: 'x' })
    expect(occurrences((await rig.say(id)).text, 'The latest of')).toBe(1)
    await rig.compactAll(id)
    expect(fresh(await rig.say(id), /The latest of .*:\n\S+ Newest thing/)).toHaveLength(1)
  })

  test('hints follow a matching message and a cited file, once each', async () => {
    const { id, cwd } = await rig.open(OLD)
    await rig.buildIndex(cwd)
    expect(fresh(await rig.say(id, 'ok, continue'), HINT)).toEqual([])
    expect(fresh(await rig.say(id, 'How do webhook retries work?'), HINT)[0]).toContain(
      '2026-01-05#1 Webhook retries use exponential backoff',
    )
    expect(fresh(await rig.say(id, 'How do webhook retries work?'), HINT)).toEqual([])
    expect(fresh(await rig.say(id, '缓存策略是怎么定的？'), HINT)[0]).toContain('2026-01-05#2')
    const read = ['read', { file_path: 'src/parse.ts' }]
    const requests = await rig.turn(id, 'look', read, read)
    expect(requests.map(request => fresh(request, /#3 Parser quirk \(cites parse\.ts\)/).length)).toEqual([0, 1, 0])
  })

  test('a failed command and a file read in the shell bring hints within the turn, and not again', async () => {
    const error = entry(4, '端口被占用', '启动时报 EADDRINUSE，先停掉旧进程。')
    const { id, cwd } = await rig.open({ ...OLD, ...day('2026-01-06', error), 'src/hooks.ts': '' })
    await rig.buildIndex(cwd)
    const failing = ['bash', shell('echo "Error: listen EADDRINUSE: address already in use :::3000" >&2; exit 1')]
    const calls = [
      ['bash', shell('echo "Error: listen EADDRINUSE"')],
      failing,
      ['bash', shell('cd src && sed -n 1,5p parse.ts')],
      ['bash', { ...shell('cat hooks.ts'), workdir: 'src' }],
    ]
    const named = async () =>
      (await rig.turn(id, 'go', ...calls)).map(request => fresh(request, HINT)[0]?.split('\n')[2])
    expect(await named()).toEqual([
      undefined,
      undefined,
      '2026-01-06#4 端口被占用 (on this error)',
      '2026-01-05#3 Parser quirk (cites parse.ts)',
      '2026-01-05#1 Webhook retries use exponential backoff (cites hooks.ts)',
    ])
    await rig.compactAll(id)
    await rig.restart()
    expect((await named()).filter(Boolean)).toEqual([])
  })

  test('a past session is hinted on strong evidence, once', async () => {
    rig.configure({ 'journal.sessions': 'on' })
    const { id, cwd } = await rig.open(OLD)
    await rig.say(id, 'The walrus cluster listens on 7443 behind the Oslo bastion.')
    const later = await rig.newSession(cwd)
    await rig.call(later, 'annals_query', { query: 'chore' })
    const hinted = async text => fresh(await rig.say(later, text), /\nsession-\S+ .*\(past session/).length
    const asked = 'Is the walrus cluster behind the Oslo bastion?'
    expect([await hinted('walrus'), await hinted(asked), await hinted(asked)]).toEqual([0, 1, 0])
  })

  test('the probe notes misses without any words', async () => {
    rig.configure({ 'journal.probe': true })
    const { id, cwd } = await rig.open(OLD)
    await rig.turn(id, 'look', ['annals_query', { query: 'zeppelin' }], ['read', { file_path: 'src/parse.ts' }])
    const rows = readFileSync(join(cwd, '.dsh/annals-probe.jsonl'), 'utf8')
    expect(
      rows
        .trim()
        .split('\n')
        .map(row => JSON.parse(row).tool),
    ).toEqual(['annals_query', 'probe-miss'])
    expect(rows).not.toMatch(/zeppelin|look/)
  })

  test('subagents have the tools, but get no notes and cannot decide', async () => {
    const [request] = await rig.delegate((await rig.open(OLD)).id)
    expect([ours(request).length, fresh(request, /<daybook>|<journal-history>/)]).toEqual([4, []])
    const { id, cwd } = await rig.open()
    const [asked, refused] = await rig.delegate(id, { name: 'annals_init', args: { enabled: true } })
    expect([fresh(asked, QUESTION), filesIn(cwd)]).toEqual([[], []])
    expect(refused.toolResults[0]).toContain('main session')
  })

  test('works in the minimal and code presets', async () => {
    const { id, cwd } = await rig.open(ENABLED, 'minimal')
    expect(await rig.call(id, 'annals_write', { title: 'From minimal', body: 'x' })).toMatch(/^Recorded/)
    const code = 'return await tools.annals_query({ query: "minimal" })'
    expect(await rig.call(await rig.newSession(cwd, 'code'), 'run_code', { code, description: 'Search' })).toContain(
      'From minimal',
    )
  })

  test("the annals skill yields to the workspace's own", async () => {
    const load = async files => rig.call((await rig.open({ ...ENABLED, ...files })).id, 'skill', { name: 'annals' })
    expect(await load({})).toContain('Writing a journal entry')
    expect(await load(skill('annals', 'Our house style.'))).toContain('Our house style.')
  })

  test('switches take tools away from an open session', async () => {
    const { id } = await rig.open(ENABLED)
    await rig.say(id)
    rig.configure({ journal: { tools: { links: false } } })
    expect(ours(await rig.say(id))).toEqual(['annals_init', 'annals_query', 'annals_write'])
    await rig.run(id, '/daybook off')
    expect(ours(await rig.say(id))).toEqual([])
  })

  test('commands add and search without the model', async () => {
    const { id } = await rig.open()
    const before = rig.model.requests.length
    expect(await rig.command(id, '/daybook add x')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('/daybook init'),
    })
    await rig.run(id, '/daybook init')
    expect(await rig.run(id, '/daybook add Use pnpm\nIt is --here to stay.')).toMatch(/^Recorded/)
    expect(await rig.run(id, '/daybook search pnpm')).toContain('It is --here to stay.')
    expect(await rig.run(id, '/daybook')).toMatch(/Journal: 1 entry in .*1 not yet synced/)
    expect(rig.model.requests).toHaveLength(before)
    await rig.run(id, '/daybook add password=hunter2')
    expect(JSON.stringify(await rig.events(id))).not.toContain('hunter2')
  })

  test('stays within its token budgets on the wire, and says about what it costs', async () => {
    const long = (at, fields) =>
      entry(at, `${'决定将缓存策略🧭改为写穿并 7f3a9c1e2b refactor '.repeat(5)}${at}`, 'x', fields)
    const full = kept =>
      day(
        '2026-01-05',
        ...Array.from({ length: 400 }, (_, at) =>
          at % 2 ? long(at + 1, at < 100 ? kept : '') : entry(at + 1, `English title ${at}`),
        ),
      )
    const cost = async (files, settings) => {
      const { cwd } = await rig.open()
      put(cwd, files)
      const size = async more => {
        rig.configure({ 'clock.enabled': false, ...more })
        return requestTokens(await rig.say(await rig.newSession(cwd)))
      }
      const without = await size({ enabled: false })
      const added = (await size(settings)) - without
      const [, said] = /(\d+) tokens a request/.exec(await rig.run(await rig.newSession(cwd), '/daybook'))
      expect(Math.abs(said - added)).toBeLessThan(30 + added / 8)
      return added
    }
    expect(await cost(DECLINED, {})).toBeLessThanOrEqual(100)
    expect(await cost(ENABLED, { 'journal.briefing': false })).toBeLessThanOrEqual(700)
    expect(await cost({ ...ENABLED, ...full('') }, {})).toBeLessThanOrEqual(1000)
    // Standing decisions have a budget of their own.
    expect(await cost({ ...ENABLED, ...full('[keep=yes]') }, {})).toBeLessThanOrEqual(1000 + 1200)
  })
})
