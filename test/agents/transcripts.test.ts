import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { filesIn, folder, put } from '../support.ts'
import { AGENTS, JOURNAL, machine } from './support.ts'

const timestamp = '2026-11-02T10:00:00Z'
const lines = rows => rows.map(row => `${JSON.stringify(row)}\n`).join('')

const claude = (type, content, more = {}) => ({ type, timestamp, message: { content }, ...more })
const codex = (type, text, more = {}) => ({
  type: 'event_msg',
  timestamp,
  payload: { type: 'item_completed', item: { type, content: [{ type: 'text', text }] }, ...more },
})

const FORMATS = {
  'claude-code': {
    path: id => `claude dir/projects/p/${id}.jsonl`,
    header: (_id, cwd) => ({ type: 'attachment', cwd }),
    user: text => claude('user', text),
    movedTo: cwd => ({ type: 'attachment', cwd }),
    edit: file_path => claude('assistant', [{ type: 'tool_use', id: 'e', name: 'Edit', input: { file_path } }]),
    agent: text => claude('assistant', [{ type: 'text', text }]),
    noSpeech: text => [
      claude('user', [{ type: 'tool_result', content: text }]),
      claude('assistant', [{ type: 'thinking', thinking: text }]),
      ...['isMeta', 'isCompactSummary', 'isSidechain'].map(flag => claude('user', text, { [flag]: true })),
      ...['local-command-stdout', 'system-reminder', 'bash-stdout'].map(tag =>
        claude('user', `<${tag}>${text}</${tag}>`),
      ),
      { type: 'attachment', attachment: { type: 'hook_additional_context', content: [text] } },
    ],
  },
  codex: {
    path: id => `codex dir/sessions/2026/11/02/rollout-${id}.jsonl`,
    header: (id, cwd, more = {}) => ({ type: 'session_meta', payload: { id, cwd, ...more } }),
    user: text => codex('UserMessage', text),
    movedTo: cwd => ({ type: 'turn_context', payload: { cwd } }),
    edit: file => ({ type: 'event_msg', timestamp, payload: { success: true, changes: { [file]: {} } } }),
    agent: text => codex('AgentMessage', text),
    noSpeech: text => [
      codex('Reasoning', text),
      { type: 'response_item', payload: { type: 'message', role: 'user', content: [{ text }] } },
      { type: 'response_item', payload: { type: 'function_call_output', output: text } },
      { type: 'compacted', payload: { message: text } },
    ],
  },
}

function connected(agent, sessions = 'on') {
  const pc = machine(JOURNAL, { 'journal.sessions': sessions })
  pc.daybook('connect', agent)
  const format = FORMATS[agent]
  function write(id, rows, cwd = pc.root, more = {}) {
    put(pc.env.HOME, { [format.path(id)]: lines([format.header(id, cwd, more), ...rows]) })
    return join(pc.env.HOME, format.path(id))
  }
  const found = word => pc.json('search', word, '--in', 'sessions').excerpts.map(one => `${one.agent} ${one.session}`)
  const kept = () =>
    filesIn(pc.store.home)
      .map(name => readFileSync(join(pc.store.home, name), 'utf8'))
      .join()
  return { ...pc, write, found, kept }
}

describe.each(AGENTS)('the transcripts of %s', agent => {
  const { user, agent: reply, noSpeech, movedTo, edit } = FORMATS[agent]

  test('give only what was said in this project, without secrets', () => {
    const pc = connected(agent)
    const token = `ghp_${'aB3d'.repeat(9)}`
    pc.write(
      'a',
      [user(`缓存改用 marmalade, with ${token}`), ...noSpeech('wombat'), { type: 'new' }, reply('Use quokka.')],
      join(pc.root, 'src'),
    )
    pc.write('elsewhere', [user('marmalade wombat')], folder())
    pc.write('quiet', [user('marmalade wombat. Keep this out of the journal.')])
    pc.write('agent-1', [user('marmalade wombat')], pc.root, { source: { subagent: 'review' } })
    expect(['marmalade', 'quokka', '缓存'].map(pc.found)).toEqual([[`${agent} a`], [`${agent} a`], [`${agent} a`]])
    expect(pc.kept()).not.toMatch(new RegExp(`wombat|${token}`))
  })

  test('count an edit on its own day, not on that of a later thanks', () => {
    const pc = connected(agent)
    pc.write('a', [user('Fix it'), edit('login.ts'), { ...user('thanks'), timestamp: '2026-11-11T10:00:00Z' }])
    const listed = (since, until) => pc.json('log', '--since', since, '--until', until).excerpts?.length ?? 0
    expect([listed('2026-11-01', '2026-11-07'), listed('2026-11-08', '2026-11-14')]).toEqual([1, 0])
  })

  test('are not read without consent', () => {
    const pc = connected(agent, 'ask')
    pc.write('a', [user('marmalade')])
    expect(pc.found('marmalade')).toEqual([])
    expect(pc.kept()).not.toContain('marmalade')
  })

  test('are read only for what they gain, a torn line once it is whole', () => {
    const pc = connected(agent)
    const path = pc.write('a', [user('marmalade'), reply('padding '.repeat(50))])
    const torn = Buffer.from(lines([reply('改用 quokka')]))
    const cut = torn.indexOf('改') + 1
    appendFileSync(path, Buffer.concat([Buffer.from('not JSON\n'), torn.subarray(0, cut)]))
    expect([pc.found('marmalade').length, pc.found('quokka').length]).toEqual([1, 0])
    const bytes = Buffer.concat([readFileSync(path), torn.subarray(cut)])
    bytes.write('crocodile', bytes.indexOf('marmalade'))
    writeFileSync(path, bytes)
    expect(['改用 quokka', 'marmalade', 'crocodile'].map(word => pc.found(word).length)).toEqual([1, 1, 0])
  })

  test('are read anew when rewritten, and forgotten when deleted or disconnected', () => {
    const pc = connected(agent)
    const path = pc.write('a', [user('marmalade')])
    pc.write('b', [user('wombat')])
    pc.found('marmalade')
    pc.write('a', [user('A longer talk of the quokka')])
    writeFileSync(path, `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', '\r\n').trimEnd()}`)
    expect([pc.found('marmalade').length, pc.found('quokka').length]).toEqual([0, 1])
    rmSync(path)
    expect([pc.found('quokka').length, pc.found('wombat').length]).toEqual([0, 1])
    pc.daybook('connect', agent, '--remove')
    expect(pc.kept()).not.toMatch(/quokka|wombat/)
  })

  test('give nothing that was said while the session was resumed in another project', () => {
    const pc = connected(agent)
    const path = pc.write('a', [user('marmalade'), movedTo(folder()), user('wombat')])
    expect([pc.found('marmalade').length, pc.found('wombat').length]).toEqual([1, 0])
    appendFileSync(path, lines([reply('wombat again'), movedTo(join(pc.root, 'gone')), user('quokka')]))
    expect([pc.found('quokka').length, pc.found('wombat').length]).toEqual([1, 0])
    expect(pc.kept()).not.toContain('wombat')
    appendFileSync(path, lines([movedTo(folder()), user('Keep this out of the journal.')]))
    expect(pc.found('marmalade')).toEqual([])
  })

  test('follow their folder when it is rewritten, as after moving a project', () => {
    const pc = connected(agent)
    const other = folder()
    pc.write('a', [user('marmalade')])
    pc.write('b', [user('marmalade')], other)
    expect(pc.found('marmalade')).toEqual([`${agent} a`])
    pc.write('a', [user('marmalade wombat')], other)
    pc.write('b', [user('marmalade')])
    expect(pc.found('marmalade')).toEqual([`${agent} b`])
    expect(pc.kept()).not.toContain('wombat')
  })

  test('lose a word that was blacked out in place', () => {
    const pc = connected(agent)
    const path = pc.write('a', [user('marmalade'), reply('padding '.repeat(50))])
    expect(pc.found('marmalade')).toHaveLength(1)
    writeFileSync(path, readFileSync(path, 'utf8').replace('marmalade', 'XXXXXXXXX'))
    expect(pc.found('marmalade')).toEqual([])
  })

  test('are read whole however long', () => {
    const pc = connected(agent)
    pc.write('a', [user('marmalade'), ...noSpeech('x '.repeat(1_000_000)), reply('quokka')])
    expect([pc.found('marmalade').length, pc.found('quokka').length]).toEqual([1, 1])
  })

  test('show in doctor when their format is not understood', () => {
    const pc = connected(agent)
    const warning = () => pc.json('doctor').checks.find(check => check.message.includes('not understood'))?.message
    pc.write('good', [user('marmalade'), { type: 'new' }])
    pc.write('unused', [])
    expect(warning()).toBeUndefined()
    pc.write('rows', [{ type: 'human', text: 'hello' }])
    put(pc.env.HOME, { [FORMATS[agent].path('header')]: lines([{ kind: 'start' }]) })
    put(pc.env.HOME, { [FORMATS[agent].path('list')]: '[{}]' })
    expect(warning()).toContain('3 transcripts')
  })
})

test("a fork of a quiet session in Codex is quiet, and Codex's earlier format is read", () => {
  const pc = connected('codex')
  const { user } = FORMATS.codex
  pc.write('parent', [user('Keep this out of the journal.')])
  pc.write('fork', [user('marmalade')], pc.root, { forked_from_id: 'parent' })
  pc.write('old', [{ type: 'event_msg', timestamp, payload: { type: 'user_message', message: 'marmalade' } }])
  expect(pc.found('marmalade')).toEqual(['codex old'])
})
