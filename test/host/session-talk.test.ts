import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ENABLED, put } from '../support.ts'
import { fresh, onEachHost } from './support.ts'

const ON = { 'journal.sessions': 'on' }
const write = file_path => ['write', { file_path, content: 'x' }]
const question = text => [
  'ask_user_question',
  { questions: [{ id: 'a', question: text, options: [{ label: 'Yes' }] }] },
]

onEachHost('what is kept of a session', { now: '2027-02-01T09:00:00Z', settings: ON }, (rig, host) => {
  const askAnew = async (cwd, args) => rig.call(await rig.newSession(cwd), 'annals_query', args)
  const leftOff = async cwd => fresh(await rig.say(await rig.newSession(cwd)), /Where we left off/).join()
  const answer = custom => (rig.user.onQuestion = () => [{ id: 'a', selected: [], custom }])

  async function delegate(id, background, calls, report, reply) {
    const args = { description: 'task', prompt: 'child task', run_in_background: background }
    const steps = [{ toolCalls: [{ name: 'subagent', args }] }]
    rig.script(({ sessionId }) =>
      sessionId === id ? (steps.shift() ?? reply) : calls.length > 0 ? { toolCalls: [calls.shift()] } : report,
    )
    const first = rig.model.requests.length
    await rig.prompt(id, 'Build the parser')
    await rig.reportHeard(id, first)
  }

  test.each([false, true])("a secret in a subagent's report is masked, in the background: %s", async background => {
    const { id, cwd } = await rig.open(ENABLED)
    await delegate(id, background, [], 'The DB password is Zq81xLm4Tr.', 'The parser got in with Zq81xLm4Tr.')
    await expect.poll(() => askAnew(cwd, { query: 'parser' })).toContain('got in with [masked]')
  })

  test('a question and its answer are turns, which the model that sees them is not given', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    answer('CockroachDB, because of Oslo')
    await rig.turn(id, 'Set up storage', question('Which database?'))
    expect(await askAnew(cwd, { query: 'CockroachDB' })).toMatch(/Agent: Which database\?\s+User: CockroachDB, because/)
    expect(await rig.call(id, 'annals_query', { query: 'CockroachDB' })).not.toContain('Oslo')
  })

  test('a password that answers a question is masked', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    answer('Zq81xLm4Tr')
    await rig.turn(id, 'Set up storage', question('What is the database password?'))
    expect(await askAnew(cwd, { query: 'database password' })).toContain('User: [masked]')
  })

  test('a wish in an answer is heard at once', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    rig.configure({ 'journal.sessions': 'off' })
    answer('No. Keep this out of the journal.')
    const requests = await rig.turn(id, 'Marta earns 91000', question('Record it?'))
    expect(readFileSync(join(rig.dshHome, 'daybook/quiet', id), 'utf8')).toContain('Keep this out of the journal.')
    expect(fresh(requests[1], /Earlier the user said/)).toEqual([])
    rig.configure(ON)
    expect(await askAnew(cwd, { query: 'Marta' })).not.toContain('91000')
  })

  test('after a compaction, an older session is not passed off as the latest', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await rig.turn(id, 'Old work', write('old.ts'))
    const later = await rig.newSession(cwd)
    expect(fresh((await rig.turn(later, 'New work', write('new.ts')))[0], /Edited: old.ts/)).toHaveLength(1)
    await rig.compactAll(later)
    expect(fresh(await rig.say(later, 'go on'), /Where we left off/)).toEqual([])
  })

  test('nor after a compaction in the turn that did the work', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    const later = await rig.newSession(cwd)
    await rig.say(later, 'oldest words '.repeat(500))
    await rig.say(later, 'filler '.repeat(100_000))
    await rig.turn(id, 'Old work', write('old.ts'))
    rig.replies({ toolCalls: [{ name: 'write', args: { file_path: 'new.ts', content: 'x' } }], promptTokens: 900_000 })
    const [, compacted] = await rig.prompt(later, 'New work')
    expect(compacted.text).not.toContain('oldest words oldest')
    expect(compacted.text).not.toContain('Where we left off')
  })

  test('work that a subagent did is real work', async () => {
    const { id, cwd } = await rig.open(ENABLED)
    await delegate(id, false, [{ name: 'write', args: { file_path: 'p.ts', content: 'x' } }], 'done', 'Parser built.')
    await expect.poll(() => leftOff(cwd)).toContain('Last reply: Parser built.')
  })

  test.skipIf(host === 'rc8')(
    'a change of directory moves the files, and keeps out talk in another project',
    async () => {
      const other = await rig.open(ENABLED)
      const { id, cwd } = await rig.open(ENABLED)
      put(cwd, { 'pkg/a.ts': '' })
      await rig.turn(id, 'Move over', ['working_directory', { cd: other.cwd }])
      await rig.say(id, 'Client Acme pays 40000')
      await rig.turn(id, 'Come back', ['working_directory', { cd: join(cwd, 'pkg') }])
      await rig.turn(id, 'Write the heron index', write('index.ts'))
      await expect.poll(() => leftOff(cwd)).toContain('Edited: pkg/index.ts')
      const found = await askAnew(cwd, { query: 'heron' })
      const whole = await askAnew(cwd, { query: /session-\w+#\d+/.exec(found)![0] })
      expect(whole).toContain('Move over')
      expect(whole).not.toContain('Acme')
    },
  )

  test('a report and the briefing go by when the work was done', async () => {
    const { id: billing, cwd } = await rig.open(ENABLED)
    await rig.turn(billing, 'Monday', ['annals_write', { title: 'Use Redis', body: 'x' }], write('redis.ts'))
    const login = await rig.newSession(cwd)
    await rig.setTime('2027-02-02T10:00:00Z')
    await rig.turn(login, 'Week one', write('login.ts'))
    await rig.setTime('2027-02-10T10:00:00Z')
    await rig.turn(billing, 'Build the export', write('billing.ts'))
    await rig.setTime('2027-02-11T10:00:00Z')
    await rig.say(login, 'thanks')
    const report = await askAnew(cwd, { since: '2027-02-08', until: '2027-02-14' })
    expect(report.match(/Edited: .*/g)).toEqual(['Edited: billing.ts'])
    expect(report).not.toContain('thanks')
    const before = await askAnew(cwd, { since: '2027-02-01', until: '2027-02-07' })
    expect(before.match(/Edited: .*/g)).toEqual(['Edited: login.ts'])
    await expect.poll(() => leftOff(cwd)).toMatch(/yesterday[^]*Edited: billing.ts/)
  })
})
