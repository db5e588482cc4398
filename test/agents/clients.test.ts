// The real Claude Code and Codex, with a scripted model.
import { join } from 'node:path'
import { describe, expect, inject, test } from 'vitest'
import { occurrences, skill } from '../support.ts'
import { annals, shell, startClients } from './rig/clients.ts'
import { AGENTS, JOURNAL, RULES } from './support.ts'

/** Codex's own sandbox does not start on every machine. */
const unsandboxed = agent => (agent === 'codex' ? ['-s', 'danger-full-access'] : [])
const writable = agent => (agent === 'codex' ? ['-s', 'workspace-write'] : [])
const resumed = agent => (agent === 'codex' ? ['resume', '--last'] : ['--continue'])
const counts = (text, ...parts) => parts.map(part => occurrences(text, part))
const titles = async pc => (await pc.all()).map(hit => hit.title)

describe.skipIf(!inject('clients'))('the real clients', () => {
  describe.each(AGENTS)('%s', agent => {
    test('gets the rules, the briefing and a pin once, and again after a compaction', async () => {
      const pc = await startClients({ ...JOURNAL, ...skill('tidy', 'Tidy as you go.') }, { 'pins.skills': ['tidy'] })
      await pc.connect(agent)
      const once = [RULES, 'Always use pnpm', 'Tidy as you go.']
      const first = await pc.turn(agent, 'hello', [annals(agent, 'query', { query: 'retries' })])
      expect(counts(first[0], ...once, '[clock ')).toEqual([1, 1, 1, 1])
      expect(first[1]).toContain('Retries are capped')
      const [second] = await pc.turn(agent, 'go on', [], ...resumed(agent))
      expect(counts(second, ...once, '[clock ')).toEqual([1, 1, 1, 2])

      if (agent === 'claude-code') await pc.turn(agent, '/compact', [], '--continue')
      const script = agent === 'codex' ? [{ ...annals(agent, 'query', { query: 'x' }), tokens: 9e6 }] : []
      const compacted = (await pc.turn(agent, 'and then', script, ...resumed(agent))).at(-1)
      expect(compacted).toMatch(/summary/i)
      expect(counts(compacted, ...once)).toEqual([1, 1, 1])
      const checks = pc.json('doctor').checks.filter(check => check.area === 'agents')
      expect(checks).toMatchObject([{ level: 'ok' }])
    })

    test('gets hints for a prompt, a file and an error, and a nudge, on requests that it makes anyway', async () => {
      const pc = await startClients({ ...JOURNAL, 'fail.sh': 'echo "LedgerLockError: shard lease expired"; exit 1' })
      await pc.connect(agent)
      const script = ['cat src/queue.ts', 'sh fail.sh', 'touch a', 'touch b', 'touch c'].map(one => shell(agent, one))
      const requests = await pc.turn(agent, 'why do zeppelin exports time out?', script, ...unsandboxed(agent))
      const firstWith = part => requests.findIndex(request => request.includes(part))
      const parts = ['2026-01-05#1', '2026-01-05#2', '2026-01-05#3', 'Files have changed']
      expect(parts.map(firstWith)).toEqual([0, 1, 2, 5])
      expect(requests).toHaveLength(6)
    })

    test('writes an entry, but not in a read-only session, nor a personal one unasked', async () => {
      const pc = await startClients()
      await pc.connect(agent)
      const write = (title, more = {}) => annals(agent, 'write', { title, body: 'Why.', ...more })
      const readOnly = agent === 'codex' ? ['-s', 'read-only'] : ['--permission-mode', 'plan']
      const refused = await pc.turn(agent, 'note it', [write('Too early')], ...readOnly)
      expect(refused[0]).toContain(RULES)
      expect(refused[0]).not.toContain('Without asking')
      const script = [write('Allowed'), write('About me', { personal: true })]
      expect((await pc.turn(agent, 'note it', script, ...writable(agent))).at(-1)).toContain('Nothing was stored')
      expect((await titles(pc)).filter(title => /Too early|Allowed|About me/.test(title))).toEqual(['Allowed'])
    })

    test('is told only the time in a folder without a journal, and can start one there', async () => {
      const pc = await startClients({})
      await pc.connect(agent)
      const script = [annals(agent, 'init', { enabled: true }), annals(agent, 'write', { title: 'First', body: 'x' })]
      const requests = await pc.turn(agent, 'keep a journal', script, ...writable(agent))
      expect(counts(requests[0], '[clock ', '<daybook', 'annals_write', 'annals_query')).toEqual([1, 0, 0, 0])
      expect(counts(requests.at(-1), RULES)).toEqual([1])
      expect(await titles(pc)).toEqual(['First'])
    })

    test('does not repeat the notes in a fork, or count its inherited turns', async () => {
      const pc = await startClients(JOURNAL, { 'journal.sessions': 'on' })
      await pc.connect(agent)
      await pc.turn(agent, 'The marmalade service uses port 7311')
      const id = () => pc.json('search', 'marmalade').excerpts[0].session
      const flags = agent === 'codex' ? ['fork', id()] : ['--continue', '--fork-session']
      const [forked] = await pc.turn(agent, 'The quokka service uses port 7312', [], ...flags)
      expect(counts(forked, RULES, 'Always use pnpm')).toEqual([1, 1])
      expect(['marmalade', 'quokka'].map(word => pc.json('search', word).excerpts.length)).toEqual([1, 1])
    })
  })

  test('Claude Code asks before a write', async () => {
    const pc = await startClients()
    await pc.connect('claude-code')
    const script = [annals('claude-code', 'write', { title: 'Unasked', body: 'x' })]
    const requests = await pc.turn('claude-code', 'note it', script, '--allowedTools', 'Read')
    expect(requests.at(-1)).toMatch(/permission/)
    expect(await titles(pc)).not.toContain('Unasked')
  })

  test("Claude Code's open tasks are where the next session finds it left off, and a subagent gets no briefing", async () => {
    const pc = await startClients(JOURNAL, { 'journal.sessions': 'on' })
    await pc.connect('claude-code')
    const script = [
      ...['Move the quokka cache', 'Rename the wombat'].map(subject => ({
        name: 'TaskCreate',
        args: { subject, description: 'x' },
      })),
      { name: 'TaskUpdate', args: { taskId: '2', status: 'completed' } },
      { name: 'Agent', args: { description: 'Look', prompt: 'Look at the marmalade', run_in_background: false } },
    ]
    const subagent = (await pc.turn('claude-code', 'Plan the work', script))[4]
    expect(counts(subagent, 'Look at the marmalade', '[clock ', RULES)).toEqual([1, 1, 0])
    expect(counts((await pc.turn('claude-code', 'hello'))[0], 'Move the quokka cache', 'wombat')).toEqual([1, 0])
    expect(pc.json('search', 'marmalade').excerpts).toEqual([])
  })

  test('Codex gets the briefing with a tool until its hooks are trusted, and not again then', async () => {
    const pc = await startClients()
    pc.daybook('connect', 'codex')
    expect(pc.daybook('doctor').stdout).toContain('the hooks are not trusted yet')
    const script = [
      annals('codex', 'query', { query: 'retries' }),
      annals('codex', 'write', { title: 'No', body: 'x' }),
    ]
    const requests = await pc.turn('codex', 'hello', script, '-s', 'read-only')
    expect(requests.map(request => occurrences(request, 'Always use pnpm'))).toEqual([0, 1, 1])
    expect(requests.at(-1)).toContain('This session is read-only')
    await pc.trustHooks()
    const [later] = await pc.turn('codex', 'go on', [], 'resume', '--last')
    expect(counts(later, 'Always use pnpm', '[clock ')).toEqual([1, 1])
  })

  test('what was settled in one agent is found from the other, and the work carries over', async () => {
    const pc = await startClients(JOURNAL, { 'journal.sessions': 'on' })
    const patch = "apply_patch <<'END'\n*** Begin Patch\n*** Add File: broker.ts\n+export {}\n*** End Patch\nEND"
    const settled = { text: 'Settled: the marmalade broker stays on port 7311.' }
    await pc.turn(
      'codex',
      'Which port for the marmalade broker?',
      [shell('codex', patch), settled],
      ...unsandboxed('codex'),
    )
    await pc.connect('claude-code')
    expect(pc.json('search', 'marmalade').excerpts).toEqual([])

    await pc.connect('codex')
    const script = [
      annals('claude-code', 'query', { query: 'marmalade broker' }),
      { name: 'Write', args: { file_path: join(pc.root, 'quokka.ts'), content: 'export {}' } },
      { text: 'The quokka cache expires hourly.' },
    ]
    const requests = await pc.turn('claude-code', 'Set up the cache', script)
    expect(requests[0]).toContain('broker.ts')
    expect(requests[1]).toContain('port 7311')
    expect((await pc.turn('codex', 'hello'))[0]).toContain('quokka.ts')
    expect(pc.json('search', 'quokka').excerpts).toMatchObject([{ kind: 'session', agent: 'claude-code' }])

    pc.daybook('connect', 'codex', '--remove')
    expect(pc.json('search', 'port 7311').excerpts).toEqual([])
  })
})
