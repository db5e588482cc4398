import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { removeFolder } from '../rig/remove.ts'
import { ENABLED, filesIn, put, workspace } from '../support.ts'
import { fresh, onEachHost, shell } from './support.ts'

function helpers(rig) {
  const cache = () => join(rig.dshHome, 'daybook', 'cache')
  const self = {
    cache,
    /** The text of every session's passages. */
    kept() {
      try {
        return filesIn(cache())
          .filter(name => name.includes('/passages/'))
          .map(name => readFileSync(join(cache(), name), 'utf8'))
          .join()
      } catch {
        return ''
      }
    },
    async talk(id, message, reply = 'ok') {
      rig.replies(reply)
      await rig.prompt(id, message)
      return id
    },
    talkIn: async (cwd, ...said: [string, string?]) => self.talk(await rig.newSession(cwd), ...said),
    ask: (id, query) => rig.call(id, 'annals_query', { query }),
    askAnew: async (cwd, query) => self.ask(await rig.newSession(cwd), query),
  }
  return self
}

const EXCERPT = /session-[\da-f]{10}#\d+/

onEachHost('past sessions', { settings: { 'journal.sessions': 'on' } }, rig => {
  const { cache, kept, talk, talkIn, ask, askAnew } = helpers(rig)

  test('finds what another session said a moment ago, and the turns around it', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await talk(id, '队列用哪个方案？', '决定用 Redis 做消息队列，因为部署简单。')
    await talk(id, 'And the retry limit?', 'Seven attempts.')
    const found = await askAnew(cwd, '消息队列')
    expect(found).toMatch(/dsh session, \d{4}-\d\d-\d\d \d\d:\d\d/)
    expect(found).toContain('Agent: 决定用 Redis')
    expect(await askAnew(cwd, EXCERPT.exec(found)![0])).toContain('Seven attempts.')
    expect(await askAnew((await rig.open(ENABLED)).cwd, '消息队列')).not.toContain('Redis')
  })

  test('gives its own turns only once a compaction has hidden them, in a fork too', async () => {
    const { id } = await rig.open(ENABLED)
    await talk(id, 'The walrus cluster listens on 7443.')
    expect(await ask(id, 'walrus cluster')).not.toMatch(EXCERPT)
    expect(await rig.run(id, '/daybook search walrus')).toContain('7443')
    const fork = await rig.fork(id)
    await talk(id, 'The walrus cluster moved to Oslo.')
    const inFork = await ask(fork, 'walrus cluster')
    expect(inFork).toContain('Oslo')
    expect(inFork).not.toContain('7443')
    await rig.compactAll(id)
    await talk(id, 'The walrus cluster is blue.')
    const compacted = await ask(id, 'walrus cluster listens')
    expect(compacted).toContain('7443')
    expect(compacted).not.toContain('blue')
    expect(compacted.match(/7443/g)).toHaveLength(1)
  })

  test("keeps no secret, tool output, summary, note or subagent's talk", async () => {
    const { id } = await rig.open({ ...ENABLED, '.env': 'DB_PASSWORD=Zq81xLm4Tr\nMOTTO=ocelot\n' })
    await talk(id, 'The staging password: Hunter2024x', 'I will log in with Hunter2024x then.')
    rig.replies({ toolCalls: [{ name: 'bash', args: shell('cat .env') }] }, 'It is Zq81xLm4Tr, I see.')
    await rig.prompt(id, 'look')
    rig.replies(
      { toolCalls: [{ name: 'bash', args: shell('echo "API_SECRET=Mn47pQx2Lw" > .env2') }] },
      'I chose Mn47pQx2Lw.',
    )
    await rig.prompt(id, 'make one up')
    await rig.delegate(id)
    await rig.compactAll(id)
    await talk(id, 'the last word')
    await rig.until('the passages', () => kept().includes('the last word'))
    expect(kept()).toContain('I will log in with [masked] then.')
    expect(kept()).not.toMatch(/Hunter2024x|Zq81xLm4Tr|Mn47pQx2Lw|ocelot|child task|Summary of|<daybook>|<journal-/)
  })

  test('leaves out a quiet, an archived and a forgotten session, and takes a quiet one back', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await talk(id, 'The heron budget is alpha.')
    const wished = await talkIn(cwd, 'The heron budget is bravo.')
    const archived = await talkIn(cwd, 'The heron budget is charlie.')
    const writer = await talkIn(cwd, 'The heron budget is delta.')
    const [entry] = /\d{4}-\d\d-\d\d#\d/.exec(await rig.call(writer, 'annals_write', { title: 'Money', body: 'x' }))!
    await rig.say(await rig.fork(writer))
    expect((await askAnew(cwd, 'heron budget')).match(/User: The heron/g)!.length).toBeGreaterThan(1)

    await rig.run(id, '/daybook quiet')
    await talk(wished, 'Keep this out of the journal.')
    await rig.api.archive(archived)
    await rig.until('the deletion', () => !kept().includes('charlie'))
    expect(workspace({}, {}, cwd, rig.dshHome).cli(['forget', '--yes', entry]).status).toBe(0)
    expect(await askAnew(cwd, 'heron budget')).not.toMatch(/alpha|bravo|charlie|delta/)
    expect(kept()).not.toContain('heron')
    await rig.run(id, '/daybook quiet off')
    await expect.poll(() => askAnew(cwd, 'heron budget')).toContain('alpha')
  })

  test('briefs a new session on unfinished work, and lists it for a report', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    expect((await rig.say(id)).text).not.toContain('Where we left off')
    const todos = [
      { content: 'Draft the parser', status: 'completed' },
      { content: 'Test the parser', status: 'pending' },
    ]
    rig.replies(
      { toolCalls: [{ name: 'write', args: { file_path: join(cwd, 'src/parser.ts'), content: 'export {}\n' } }] },
      { toolCalls: [{ name: 'todo_write', args: { todos } }] },
      'The parser is drafted.',
    )
    await rig.prompt(id, 'Write a parser')
    await talkIn(cwd, 'thanks')
    const next = await rig.newSession(cwd)
    const [briefing] = fresh(await rig.say(next), /Where we left off/)
    expect(briefing).toMatch(
      /\(today .*\nEdited: src\/parser.ts\nTo do: Test the parser\nLast reply: The parser is drafted/,
    )
    const report = await rig.call(next, 'annals_query', { since: 'yesterday' })
    expect(report.match(new RegExp(EXCERPT, 'g'))).toHaveLength(1)
    expect(report).toContain('src/parser.ts')
  })

  test('deletes the passages however it is turned off, and reads again after the cache is deleted', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await talk(id, 'The ibis ships on Friday.')
    await rig.until('the passages', () => kept().includes('ibis'))
    removeFolder(cache())
    await expect.poll(() => askAnew(cwd, 'ibis')).toContain('Friday')
    rig.configure({ 'journal.sessions': 'off' })
    await rig.until('the deletion', () => !readdirSync(cache()).some(name => name.startsWith('sessions-')))
    expect(await rig.run(id, '/daybook sessions on')).toContain('are searched')
    expect(kept()).toContain('ibis')
    await rig.run(id, '/daybook sessions off')
    expect(kept()).not.toContain('ibis')
  })
})

onEachHost('sessions from before Daybook', { plugins: [] }, rig => {
  const { kept, talk, talkIn, ask } = helpers(rig)

  test('are read after consent and between turns, but for private, nested, damaged and deleted ones', async () => {
    const { id, cwd } = await rig.open()
    mkdirSync(join(cwd, 'sub'))
    put(cwd, { 'nested/.git/HEAD': 'ref: refs/heads/main\n' })
    await talk(id, 'The lynx server is alpha.')
    await talk(await rig.fork(id), 'The lynx server has a fork.')
    await talkIn(join(cwd, 'sub'), 'The lynx server is bravo.')
    await talkIn(join(cwd, 'nested'), 'The lynx server is charlie.')
    const wished = await talkIn(cwd, 'The lynx server is delta. 这段对话不要记录。')
    await talk(await rig.fork(wished), 'The lynx server is echo.')
    const damaged = await talkIn(cwd, 'The lynx server is foxtrot.')
    await talk(damaged, 'More.')
    const deleted = await talkIn(cwd, 'The lynx server is golf.')
    await rig.restart({
      async whileStopped() {
        await rig.addPlugin(inject('tarball'))
        const bytes = readFileSync(rig.logOf(damaged))
        writeFileSync(rig.logOf(damaged), bytes.fill(1, bytes.length >> 1, (bytes.length >> 1) + 40))
      },
    })
    const asker = await rig.newSession(cwd)
    await rig.say(asker)
    expect(kept()).toBe('')

    const requests = await rig.turn(
      asker,
      'yes',
      ['annals_init', { enabled: true }],
      ['annals_query', { query: 'lynx' }],
    )
    expect(requests[2].toolResults[0]).toContain('7 more not read yet')
    await rig.until('the reading', async () => !(await rig.run(asker, '/daybook sessions')).includes('not read yet'))
    const found = await ask(asker, 'lynx server')
    expect(found.match(/(?<=User: The lynx server (?:is|has a) )\w+/g)!.toSorted()).toEqual([
      'alpha',
      'bravo',
      'fork',
      'golf',
    ])
    expect(found).toContain(`session ${damaged} is skipped`)
    expect(kept()).not.toMatch(/charlie|delta|echo/)

    await rig.restart({ whileStopped: () => removeFolder(dirname(rig.logOf(deleted))) })
    expect(await ask(await rig.newSession(cwd), 'lynx server')).not.toContain('golf')
    expect(kept()).not.toContain('golf')
  })
})
