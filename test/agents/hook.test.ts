import { execFile } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { DAY, day, ENABLED, entry, filesIn, folder, put, skill } from '../support.ts'
import { JOURNAL, machine, RULES } from './support.ts'

function connected(agent, files?: object, settings?: object) {
  const pc = machine(files, settings)
  pc.daybook('connect', agent)
  return { ...pc, prompt: (prompt, more = {}) => pc.hook(agent, 'UserPromptSubmit', { prompt, ...more }) }
}

const EDIT = { tool_name: 'Write', tool_input: { file_path: 'new.ts', content: 'x'.repeat(2000) } }

test('a hook ends well and prints nothing, whatever it is given', () => {
  const pc = connected('codex')
  const event = { session_id: '../../up', cwd: pc.root, hook_event_name: 'UserPromptSubmit' }
  const run = pc.runHook
  const runs = [
    ...['', '{', '[]', JSON.stringify({ ...event, cwd: 7 })].map(input => run('codex', input)),
    ...['gemini', 'claude-code'].map(agent => run(agent, JSON.stringify(event))),
  ]
  expect(runs.map(({ status, stdout }) => [status, stdout])).toEqual(runs.map(() => [0, '']))
  expect(run('codex', `\ufeff${JSON.stringify(event)}\r\n`).stdout).toContain(RULES)
  expect(filesIn(pc.store.home).filter(name => name.includes('up/'))).toEqual([
    'agents/sessions/%2E%2E%2F%2E%2E%2Fup/main.json',
  ])
})

test('damaged state and a folder that is gone cost only their own notes', () => {
  const pc = connected('codex')
  put(pc.store.home, { 'agents/sessions/one/main.json': '{"state":' })
  expect(pc.prompt('hello')).toContain(RULES)
  expect(pc.prompt('hello', { session_id: 'two', cwd: join(pc.root, 'gone') })).toMatch(/^\[clock [^\n]*$/)
})

test.each([
  ['Asia/Kolkata', '+05:30'],
  ['Pacific/Marquesas', '-09:30'],
])('each hook tells the time in %s, once that is set', (timeZone, offset) => {
  const pc = connected('codex', {}, { timeZone })
  for (const session_id of ['a', 'b']) expect(pc.prompt('hi', { session_id })).toContain(`${offset} ${timeZone}`)
  put(pc.store.home, { 'settings.json': '{"global":{"timeZone":"Asia/Shanghai"}}' })
  expect(pc.prompt('hi')).toContain('+08:00 Asia/Shanghai')
})

test('an alert comes once', () => {
  const pc = connected('codex')
  pc.daybook('add', '-t', 'Soon gone', '-b', 'x', '--date', '2026-02-02')
  rmSync(join(pc.dir, '2026-02-02.md'))
  expect([pc.prompt('hi'), pc.prompt('hi')].map(notes => notes.includes('Do not retype them'))).toEqual([true, false])
})

test('the settings hold', () => {
  const withSettings = settings => connected('codex', JOURNAL, settings).prompt('why do zeppelin exports time out?')
  expect(withSettings({ enabled: false })).toBe('')
  const notes = withSettings({ 'clock.enabled': false, 'journal.hints': false })
  expect([RULES, '[clock', 'Zeppelin'].map(part => notes.includes(part))).toEqual([true, false, false])
})

test('a wish for privacy stops the nudges, and is repeated after a compaction', () => {
  const pc = connected('claude-code')
  pc.prompt('Fix it. Keep this out of the journal.')
  expect(pc.hook('claude-code', 'PostToolUse', EDIT)).toBe('')
  expect(pc.hook('claude-code', 'SessionStart', { source: 'compact' })).toContain('Keep this out of the journal.')
})

test("a subagent's edits count as its parent's work", () => {
  const pc = connected('claude-code')
  pc.prompt('Fix it')
  expect(pc.hook('claude-code', 'PostToolUse', { ...EDIT, agent_id: 'helper' })).not.toContain('annals_write')
  expect(pc.prompt('And?')).toContain('Files have changed')
})

test('the hooks of parallel tools give a note once', async () => {
  const pc = connected('claude-code')
  const outputs = await Promise.all(
    [1, 2, 3].map(async () => {
      const running = promisify(execFile)(process.execPath, [pc.launcher, 'hook', 'claude-code'], {
        env: pc.env,
      })
      running.child.stdin!.end(
        JSON.stringify({ session_id: 's', cwd: pc.root, hook_event_name: 'PostToolUse', ...EDIT }),
      )
      return (await running).stdout
    }),
  )
  expect(outputs.filter(output => output.includes(RULES))).toHaveLength(1)
})

test("pins come from the agent's folders and DSH's, and one too long for Claude Code is named by its file", () => {
  const files = {
    ...JOURNAL,
    ...skill('near', 'From the project.', '.claude/skills'),
    ...skill('long', `Start. ${'word '.repeat(3000)}`),
    '.agents/skills/notepad/SKILL.md': '\ufeff---\r\nname: notepad\r\n---\r\nFrom\r\nNotepad.\r\n',
  }
  const pc = connected('claude-code', files, { 'pins.skills': ['near', 'long', 'own', 'dsh', 'notepad', 'missing'] })
  put(pc.env.CLAUDE_CONFIG_DIR, { ...skill('own', 'From Claude.', 'skills'), ...skill('near', 'Hidden.', 'skills') })
  put(pc.home, skill('dsh', 'From DSH.', 'skills'))
  const pins = pc.hook('claude-code', 'SessionStart', { source: 'startup' })
  expect([...pins.matchAll(/<skill_instructions>\n([^]*?)\n</g)].map(match => match[1])).toEqual([
    'From the project.',
    expect.stringContaining(`Read all of ${join(pc.root, '.dsh/skills/long/SKILL.md')}`),
    'From Claude.',
    'From DSH.',
    'From\nNotepad.',
  ])
  expect(pc.prompt('hello')).not.toContain('skill_content')
  pc.daybook('connect', 'codex')
  expect(pc.hook('codex', 'SessionStart', { session_id: 'two' })).toContain('word '.repeat(2999))
})

test("what does not fit in one of Claude Code's hooks comes with the next", () => {
  const pc = connected(
    'claude-code',
    { ...JOURNAL, ...skill('long', 'word '.repeat(1880)) },
    { 'pins.skills': ['long'] },
  )
  const outputs = [pc.hook('claude-code', 'SessionStart', { source: 'compact' }), pc.prompt('hello')]
  expect(outputs.map(output => output.length <= 10_000)).toEqual([true, true])
  const where = part => outputs.map(output => output.includes(part))
  expect(['word word', 'Always use pnpm'].map(where)).toEqual([
    [true, false],
    [false, true],
  ])
})

test("a session that is resumed in another project gets that project's briefing, and none in a subfolder", () => {
  const pc = connected('codex', { ...JOURNAL, '.git/HEAD': 'ref: refs/heads/main\n' })
  const other = folder({ ...ENABLED, ...day(DAY, entry(1, 'Always use yarn', 'Body.', '[keep=yes]')) })
  const notes = [pc.root, join(pc.root, 'src'), other, other].map(cwd => pc.prompt('hi', { cwd }))
  expect(notes.map(text => /Always use (\w+)/.exec(text)?.[1])).toEqual(['pnpm', undefined, 'yarn', undefined])
})
