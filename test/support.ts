import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll } from 'vitest'
import { backupsFinished } from '../src/journal/backup/back-up.ts'
import { JournalCaches } from '../src/journal/cache.ts'
import { callerIn } from '../src/journal/caller.ts'
import { queryJournal } from '../src/recall/query.ts'
import { TOOLS } from '../src/recall/tools.ts'
import { writeEntry } from '../src/journal/write.ts'
import { SettingsStore } from '../src/settings/store.ts'
import { removeFolder } from './rig/remove.ts'

export const PACKAGE = join(import.meta.dirname, '..')
const CLI = join(PACKAGE, 'dist', 'cli.js')
export const DAY = '2026-11-02'
export const posixOnly = process.platform !== 'win32'

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'daybook-test-')))
afterAll(async () => {
  await backupsFinished()
  removeFolder(scratch, { force: true })
})

export function put(root, files) {
  for (const [name, content] of Object.entries<any>(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), content)
  }
  return root
}

export const folder = (files = {}) => put(mkdtempSync(join(scratch, 'w-')), files)

export const filesIn = root =>
  readdirSync(root, { recursive: true })
    .map(name => String(name).replaceAll('\\', '/'))
    .filter(name => statSync(join(root, name)).isFile())
    .toSorted()

export const git = (dir, ...args) =>
  execFileSync(
    'git',
    ['-c', 'user.name=Test', '-c', 'user.email=test@localhost', '-c', 'core.quotePath=false', ...args],
    { cwd: dir, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 },
  ).trim()

export function project(files = {}) {
  const root = folder({ 'package.json': '{"name":"p","version":"1.0.0"}', ...files })
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', 'Start'],
  ])
    git(root, ...args)
  return root
}

export const ENABLED = { '.dsh/log-system.json': '{"version":1,"state":"enabled","folder":"daybook"}' }
export const ANNALS = { '日志/build-index.mjs': '', '日志/.gitattributes': '*.md text eol=crlf\n' }

export const entry = (number, title, body = 'Body.', fields = '') =>
  `${number}. [time=09:${String(number % 60).padStart(2, '0')}:00][tier=A]${fields} **${title}**\n\n${body.replace(/^(?=.)/gm, ' '.repeat(String(number).length + 2))}\n`

export const day = (date, ...entries) => ({ [`daybook/${date}.md`]: [`# ${date}\n`, ...entries].join('\n') })

export const skill = (name, text, root = '.dsh/skills') => ({
  [`${root}/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: The ${name} skill\n---\n${text}\n`,
})

/** A workspace with a DSH home of its own, and a clock that moves only when told. */
export function workspace(files: object = ENABLED, settings = {}, root = folder(), home = folder()) {
  const store = new SettingsStore(join(home, 'daybook'), { timeZone: 'UTC', ...settings })
  const caches = new JournalCaches(store.home)
  const self = {
    root: put(root, files),
    dir: join(root, 'daybook'),
    home,
    store,
    now: Date.parse(`${DAY}T12:00:00Z`),
    caller: (more = {}) => ({ ...callerIn(store, caches, root, self.now), ...more }),
    write: (title, body = 'Body.', more = {}) => writeEntry(self.caller(), { title, body, ...more }),
    query: (query = {}) => queryJournal(self.caller(), typeof query === 'string' ? { query } : query),
    all: async () => (await self.query({ since: '1999', limit: 1e6 })).hits,
    ids: async query => (await self.query(query)).hits.map(hit => hit.id),
    tool: async (verb, args) =>
      (await TOOLS.find(tool => tool.name === `annals_${verb}`)!.call(self.caller(), args)).text,
    read: name => readFileSync(join(root, name), 'utf8'),
    cli: (args, options = {}) =>
      spawnSync(process.execPath, [CLI, ...args], {
        cwd: root,
        encoding: 'utf8',
        env: { ...process.env, DSH_HOME: home },
        ...options,
      }),
    json: (...args) => JSON.parse(self.cli([...args, '--json']).stdout),
  }
  return self
}

export const occurrences = (text, part) => text.split(part).length - 1
