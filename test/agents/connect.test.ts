import { execSync, spawnSync } from 'node:child_process'
import {
  chmodSync,
  readdirSync,
  renameSync,
  writeFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import * as toml from '@decimalturn/toml-patch'
import * as jsonc from 'jsonc-parser'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect } from '../../src/hosts/dsh/verbs/connect.ts'
import { removeFolder } from '../rig/remove.ts'
import { filesIn, folder, PACKAGE, posixOnly, put } from '../support.ts'
import { AGENTS, machine, RULES } from './support.ts'

const HOOKS = `{
  // Mine
  "hooks": {
    "UserPromptSubmit": [
      { "hooks": [{ "type": "command", "command": "echo mine" }] } // Keep this
    ]
  },
  "env": { "KEY": "sk-private" } /* Last */
}
`
const CONFIG = `# Mine
model = 'gpt-6' # Keep this
ratio = 1.0
big = 9007199254740993

[mcp_servers.other]
command = "other"
env = { KEY = "sk-private" }

[projects.'C:\\我的 项目']
trust_level = "trusted"
# Last
`
const OWN = {
  'claude-code': {
    'settings.json': HOOKS,
    '.claude.json': '{\n\t"mcpServers": {\n\t\t"other": { "command": "other" }\n\t}\n}',
  },
  codex: { 'hooks.json': HOOKS, 'config.toml': CONFIG },
}

function withFiles(agent, files: object = OWN[agent]) {
  const pc = machine()
  const dir = agent === 'codex' ? pc.env.CODEX_HOME : pc.env.CLAUDE_CONFIG_DIR
  mkdirSync(dir, { recursive: true })
  put(dir, files)
  const texts = () => Object.fromEntries(filesIn(dir).map(name => [name, readFileSync(join(dir, name), 'utf8')]))
  const hooks = () => jsonc.parse(texts()[agent === 'codex' ? 'hooks.json' : 'settings.json']!).hooks
  const checks = () => pc.json('doctor').checks.filter(check => check.area === 'agents')
  return { ...pc, dir, texts, hooks, checks }
}

const mapped = (files, change) => Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]))
const SAVED = { plainly: text => text, 'by Notepad': text => `\ufeff${text.replaceAll('\n', '\r\n')}`, empty: () => '' }

test.each(AGENTS.flatMap(agent => Object.keys(SAVED).map(how => [agent, how])))(
  'connecting %s keeps files saved %s, is safe to repeat, and is undone',
  (agent, how) => {
    const own = mapped(OWN[agent], SAVED[how])
    const pc = withFiles(agent, own)
    expect(pc.json('connect', agent, '--dry-run').changes).toHaveLength(2)
    expect(pc.texts()).toEqual(own)

    const { changes } = pc.json('connect', agent)
    expect(changes.map(change => readFileSync(change.backup, 'utf8')).toSorted()).toEqual(Object.values(own).toSorted())
    expect(JSON.stringify(changes)).not.toContain('sk-private')
    const connected = pc.texts()
    for (const [name, text] of Object.entries<string>(own)) {
      for (const part of text.match(/(?:\/\/|#|\/\*) \w+|= [\d.]+|sk-private|echo mine/g) ?? [])
        expect(connected[name]).toContain(part)
      expect(connected[name]!.startsWith('\ufeff')).toBe(how === 'by Notepad' && name !== 'hooks.json')
      if (text.includes('\r')) expect(connected[name]).not.toMatch(/[^\r]\n/)
    }
    expect(pc.json('connect', agent).changes).toEqual([])
    expect(pc.texts()).toEqual(connected)

    pc.daybook('connect', agent, '--remove')
    expect(pc.texts()).toEqual(own)
    expect(pc.checks()).toEqual([])
  },
)

test.each(AGENTS)('removing %s leaves no file that connecting made', agent => {
  const pc = withFiles(agent, {})
  expect(pc.daybook('connect', agent).stdout.includes('/hooks')).toBe(agent === 'codex')
  expect(JSON.stringify(pc.texts())).not.toContain('trusted_hash')
  pc.daybook('connect', agent, '--remove')
  expect(pc.texts()).toEqual({})
})

test.each(AGENTS)('removing %s keeps what the user has changed since, and their comments', agent => {
  const pc = withFiles(agent)
  pc.daybook('connect', agent)
  const change = text => text.replace('Mine', 'Changed').replace('"other"', '"changed"')
  put(pc.dir, mapped(pc.texts(), change))
  pc.daybook('connect', agent, '--remove')
  const squeezed = text => text.replace(/\s+/g, '').split('').toSorted().join('')
  expect(mapped(pc.texts(), squeezed)).toEqual(mapped(mapped(OWN[agent], change), squeezed))
})

test("removing Codex leaves the user's later hook at the position by which it is trusted", () => {
  const pc = withFiles('codex', {})
  pc.daybook('connect', 'codex')
  const [hooks, mine] = [pc.hooks(), { hooks: [{ type: 'command', command: 'echo mine' }] }]
  hooks.SessionStart.push(mine)
  put(pc.dir, { 'hooks.json': JSON.stringify({ hooks }) })
  pc.daybook('connect', 'codex', '--remove')
  expect(pc.hooks()).toEqual({ SessionStart: [{ hooks: [] }, mine] })
})

test.each([
  [
    'a table',
    '[mcp_servers.daybook]\ncommand = "node"\nargs = ["cli.js", "mcp", "--dir", "/p"]\ntool_timeout_sec = 9\n',
  ],
  ['an inline table', 'mcp_servers = { daybook = { command = "node", tool_timeout_sec = 9 } }\n'],
])('a server that the user entered as %s is replaced, and comes back', (_, config) => {
  const pc = withFiles('codex', { 'config.toml': config })
  const servers = () => toml.parse(pc.texts()['config.toml']!).mcp_servers
  pc.daybook('connect', 'codex')
  expect(servers().daybook).toMatchObject({
    args: [expect.any(String), 'mcp', '--agent', 'codex'],
    tool_timeout_sec: 9,
  })
  put(pc.dir, { 'config.toml': `# Later\n${pc.texts()['config.toml']}` })
  pc.daybook('connect', 'codex', '--remove')
  expect(servers()).toEqual(toml.parse(config).mcp_servers)
})

test.each([
  ['claude-code', 'settings.json', '{"a": 1'],
  ['claude-code', 'settings.json', '[]'],
  ['claude-code', 'settings.json', '{"hooks": {"SessionStart": {}}}'],
  ['claude-code', 'settings.json', '{"hooks": {}, "hooks": {"Stop": []}}'],
  ['claude-code', 'settings.json', Buffer.from('\ufeff{}', 'utf16le')],
  ['claude-code', '.claude.json', '{"mcpServers": {"daybook": {"url": "https://example.com"}}}'],
  ['codex', 'config.toml', 'key = "sk-private\n'],
  ['codex', 'config.toml', Buffer.from([0x23, 0xd6, 0xd0, 0x0a])],
])('connecting %s changes nothing if %s cannot be used (%#)', (agent, name, content) => {
  const pc = withFiles(agent, { [name]: content })
  const before = pc.texts()
  const { status, stderr } = pc.daybook('connect', agent)
  expect([status, pc.texts()]).toEqual([1, before])
  expect(stderr).toContain(`${name} cannot be used`)
  expect(stderr).not.toContain('sk-private')
})

test.each([
  'a = 1 # No line break',
  'mcp_servers = { other = { command = "x" } }',
  'mcp_servers.other.command = "x"',
  '[mcp_servers]',
])('the server is added to a config.toml of %s', config => {
  const pc = withFiles('codex', { 'config.toml': config })
  pc.daybook('connect', 'codex')
  const [before, after] = [config, pc.texts()['config.toml']!].map(text => toml.parse(text))
  expect(after).toEqual({
    ...before,
    mcp_servers: { ...before.mcp_servers, daybook: { command: expect.any(String), args: expect.any(Array) } },
  })
})

test.runIf(posixOnly)('a linked file stays a link, and keeps its mode', () => {
  const pc = withFiles('codex', {})
  const real = join(folder({ 'config.toml': CONFIG }), 'config.toml')
  const { mode } = statSync(real)
  symlinkSync(real, join(pc.dir, 'config.toml'))
  pc.daybook('connect', 'codex')
  expect([lstatSync(join(pc.dir, 'config.toml')).isSymbolicLink(), statSync(real).mode]).toEqual([true, mode])
  expect(readFileSync(real, 'utf8')).toContain('[mcp_servers.daybook]')
})

test("Claude Code's servers are in the user's home unless CLAUDE_CONFIG_DIR is set", () => {
  const pc = machine()
  pc.cli(['connect', 'claude-code'], { env: { ...pc.env, CLAUDE_CONFIG_DIR: '' } })
  expect(['.claude.json', '.claude/settings.json'].map(name => existsSync(join(pc.env.HOME, name)))).toEqual([
    true,
    true,
  ])
})

test('the registered hook follows an upgrade, and is silent once Daybook is gone', () => {
  const pc = withFiles('codex', {})
  const modules = join(folder(), 'node_modules')
  function install(version) {
    removeFolder(modules, { force: true })
    const real = join(modules, '.pnpm', `dsh-daybook@${version}`, 'node_modules', 'dsh-daybook')
    for (const name of ['dist', 'package.json']) cpSync(join(PACKAGE, name), join(real, name), { recursive: true })
    symlinkSync(join(PACKAGE, 'node_modules'), join(real, 'node_modules'), 'junction')
    symlinkSync(real, join(modules, 'dsh-daybook'), 'junction')
  }
  install(1)
  spawnSync(process.execPath, [join(modules, 'dsh-daybook/dist/cli.js'), 'connect', 'codex'], { env: pc.env })
  const input = JSON.stringify({ session_id: 's', cwd: pc.root, hook_event_name: 'UserPromptSubmit', prompt: 'hi' })
  const { command } = pc.hooks().UserPromptSubmit[0].hooks[0]
  const run = () => execSync(command, { input, env: { ...pc.env, DSH_HOME: '' }, encoding: 'utf8' })
  install(2)
  expect(run()).toContain(RULES)
  removeFolder(modules)
  expect(run()).toBe('')
  expect(pc.checks()[0]).toMatchObject({ level: 'error', fix: 'daybook connect codex' })
})

test('doctor names hooks that are switched off or deleted', () => {
  const pc = withFiles('claude-code', { 'settings.json': '{"disableAllHooks": true}' })
  pc.daybook('connect', 'claude-code')
  expect(pc.checks()).toMatchObject([{ level: 'warning', message: expect.stringContaining('disableAllHooks') }])
  put(pc.dir, { 'settings.json': '{}' })
  expect(pc.checks()).toMatchObject([{ level: 'error', fix: 'daybook connect claude-code' }])
})

test('/daybook connect does the same, in the language of its user', async () => {
  const pc = withFiles('codex', {})
  vi.stubEnv('CODEX_HOME', pc.dir)
  onTestFinished(() => void vi.unstubAllEnvs())
  const run = text => connect({ caller: pc.caller({ language: 'zh' }), text })
  expect([await run(''), await run('gemini'), await run('codex --now')]).toEqual([undefined, undefined, undefined])
  expect(await run('codex')).toContain('已连接 Codex')
  expect(pc.json('connect', 'codex').changes).toEqual([])
  expect(await run('--remove codex')).toContain('已断开 Codex')
})

test.runIf(posixOnly)('two accounts that share one linked file are both disconnected', () => {
  const pc = withFiles('claude-code')
  const second = folder()
  symlinkSync(join(pc.dir, 'settings.json'), join(second, 'settings.json'))
  pc.daybook('connect', 'claude-code')
  pc.cli(['connect', 'claude-code'], { env: { ...pc.env, CLAUDE_CONFIG_DIR: second } })
  expect(pc.daybook('connect', 'claude-code', '--remove').status).toBe(0)
  expect([pc.texts(), pc.checks()]).toEqual([OWN['claude-code'], []])
})

test('a folder that was connected with and without its variable loses both servers', () => {
  const pc = machine()
  for (const CLAUDE_CONFIG_DIR of ['', join(pc.env.HOME, '.claude')])
    pc.cli(['connect', 'claude-code'], { env: { ...pc.env, CLAUDE_CONFIG_DIR } })
  pc.daybook('connect', 'claude-code', '--remove')
  expect(filesIn(pc.env.HOME).filter(name => name.startsWith('.claude'))).toEqual([])
})

test('nothing is changed if one of the files is read-only', () => {
  const pc = withFiles('codex')
  chmodSync(join(pc.dir, 'hooks.json'), 0o444)
  const { status, stderr } = pc.daybook('connect', 'codex')
  expect([status, pc.texts(), stderr]).toEqual([1, OWN.codex, expect.stringContaining('read-only')])
})

test.runIf(posixOnly)('a link to a file that is missing is named, and stays a link', () => {
  const pc = withFiles('codex', {})
  symlinkSync(join(folder(), 'unmounted', 'hooks.json'), join(pc.dir, 'hooks.json'))
  expect(pc.daybook('connect', 'codex').stderr).toContain('link')
  expect([readdirSync(pc.dir), lstatSync(join(pc.dir, 'hooks.json')).isSymbolicLink()]).toEqual([['hooks.json'], true])
})

test.runIf(posixOnly)('a new file that was moved to the dotfiles keeps its link, and loses our hooks', () => {
  const pc = withFiles('codex', {})
  pc.daybook('connect', 'codex')
  const [link, real] = [join(pc.dir, 'hooks.json'), join(folder(), 'hooks.json')]
  renameSync(link, real)
  symlinkSync(real, link)
  pc.daybook('connect', 'codex', '--remove')
  expect([existsSync(link), readFileSync(real, 'utf8').includes('daybook')]).toEqual([true, false])
})

test('removing says so, even if the entries were deleted by hand', () => {
  const pc = withFiles('codex', {})
  pc.daybook('connect', 'codex')
  removeFolder(pc.dir)
  const remove = () => pc.daybook('connect', 'codex', '--remove').stdout
  expect([remove(), remove()]).toEqual(['is disconnected', 'is not connected'].map(one => expect.stringContaining(one)))
})

/** Connects Codex, and then puts a shell script in place of the Node that it registered. */
function withNodeReplacedBy(script) {
  const pc = withFiles('codex', {})
  const bin = folder()
  const node = join(bin, 'node')
  symlinkSync(process.execPath, node)
  pc.cli(['connect', 'codex'], { env: { ...pc.env, PATH: bin } })
  rmSync(node)
  writeFileSync(node, `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  return { pc, node }
}

test.runIf(posixOnly)('connecting again replaces a Node that no longer runs', () => {
  const { pc } = withNodeReplacedBy('exit 1')
  pc.daybook('connect', 'codex')
  expect(pc.checks().map(check => check.level)).toEqual(['warning'])
})

test.runIf(posixOnly)('a Node that is too old is named, and connecting again replaces it', () => {
  const dir = folder({ 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.19.0' })" })
  const { pc, node } = withNodeReplacedBy(`exec '${process.execPath}' -r '${dir}/old.cjs' "$@"`)
  for (const command of ['mcp', 'hook']) {
    expect(spawnSync(node, [pc.launcher, command], { encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/needs Node 26 or later, and .* is 20\.19\.0.*daybook connect/),
    })
  }
  expect(pc.checks()).toContainEqual(expect.objectContaining({ message: expect.stringContaining('cannot run') }))
  pc.daybook('connect', 'codex')
  expect(pc.checks().map(check => check.level)).toEqual(['warning'])
})

test.each(AGENTS)('comments, for which %s skips its hooks, are named by connect and doctor', agent => {
  const pc = withFiles(agent)
  const { stdout } = pc.daybook('connect', agent)
  expect(stdout).toMatch(/\.json has comments/)
  expect(stdout).not.toContain('is connected')
  expect(pc.checks()).toMatchObject([{ level: 'error', message: expect.stringMatching(/\.json has comments/) }])
})

test('the byte order mark, for which Codex skips its hooks, is named by doctor and taken out', () => {
  const pc = withFiles('codex', {})
  pc.daybook('connect', 'codex')
  const clean = pc.texts()
  put(pc.dir, { 'hooks.json': `\ufeff${clean['hooks.json']}` })
  expect(pc.checks()).toMatchObject([{ level: 'error', fix: 'daybook connect codex' }])
  pc.daybook('connect', 'codex')
  expect(pc.texts()).toEqual(clean)
})
