import { execSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { checkJournal } from '../../src/journal/check.ts'
import { commitFailure } from '../../src/journal/files/commits.ts'
import { forgetEntry } from '../../src/journal/forget.ts'
import { initJournal } from '../../src/journal/init.ts'
import { openJournal } from '../../src/journal/open.ts'
import { journalStatus } from '../../src/journal/status.ts'
import {
  ANNALS,
  DAY,
  day,
  ENABLED,
  entry,
  filesIn,
  folder,
  git,
  posixOnly,
  project,
  put,
  workspace,
} from '../support.ts'

const at = (root, settings = {}) => workspace({}, { 'journal.newWorkspaces': 'on', ...settings }, root)

test("a commit per entry, with no identity, and nothing in the project's commits or package", async () => {
  const journal = at(project())
  await journal.write('One')
  await journal.write('Two')
  expect(git(journal.dir, 'log', '--format=%s', 'main')).toBe(
    `docs: ${DAY}#2 Two\ndocs: ${DAY}#1 One\nStart the journal`,
  )
  expect([git(journal.dir, 'status', '--porcelain'), git(journal.root, 'add', '-An')]).toEqual(['', ''])
  expect(
    execSync('npm pack --dry-run --json --no-update-notifier', { cwd: journal.root, encoding: 'utf8' }),
  ).not.toContain('daybook/')
})

test('an adopted journal stays clean under eol=crlf', async () => {
  const journal = workspace({ ...ANNALS, '日志/2026-01-01.md': '# 2026-01-01\r\n' })
  git(join(journal.root, '日志'), 'init')
  await journal.write('One')
  await journal.write('Two')
  expect(git(join(journal.root, '日志'), 'status', '--porcelain')).toBe('')
})

test('a journal that the project tracks, or without journal.git, gets no repository and no exclusion', async () => {
  for (const journal of [
    at(project({ ...ENABLED, ...day('2026-01-01', entry(1, 'A')) })),
    at(project(), { 'journal.git': false }),
  ]) {
    await journal.write('One')
    expect(existsSync(join(journal.dir, '.git'))).toBe(false)
    expect(git(journal.root, 'add', '-An')).toContain(`${DAY}.md`)
  }
})

test.runIf(posixOnly)('a write runs no program that the repository names', async () => {
  const journal = workspace()
  await journal.write('One')
  const trap = join(journal.root, 'trap.sh')
  const script = `#!/bin/sh\ntouch ${journal.root}/ran\ncat\n`
  const hooks = ['pre-commit', 'post-commit', 'post-index-change', 'reference-transaction'].map(
    name => `daybook/.git/hooks/${name}`,
  )
  for (const name of ['trap.sh', ...hooks]) chmodSync(join(put(journal.root, { [name]: script }), name), 0o755)
  put(journal.dir, { '.gitattributes': '* filter=x diff=x\n' })
  for (const key of [
    'filter.x.clean',
    'filter.x.smudge',
    'diff.x.textconv',
    'core.fsmonitor',
    'gpg.program',
    'core.editor',
  ])
    git(journal.dir, 'config', key, trap)
  git(journal.dir, 'config', 'commit.gpgsign', 'true')
  await journal.write('Two')
  await forgetEntry(journal.caller(), `${DAY}#1`)
  expect([existsSync(join(journal.root, 'ran')), (await journalStatus(journal.caller())).problems]).toEqual([false, []])
})

test('a failed commit or a missing git fails no write, and shows in the status', async () => {
  const journal = workspace()
  await journal.write('One')
  put(journal.dir, { '.git/index.lock': '' })
  await journal.write('Two')
  expect((await journalStatus(journal.caller())).problems.join()).toContain('last commit failed')
  rmSync(join(journal.dir, '.git/index.lock'))
  vi.stubEnv('PATH', '')
  await journal.write('Three')
  expect((await journalStatus(journal.caller())).problems.join()).toContain('git is not installed')
  vi.unstubAllEnvs()
  await journal.write('Four')
  expect([await journalStatus(journal.caller()), git(journal.dir, 'status', '--porcelain')]).toMatchObject([
    { entries: 4, problems: [] },
    '',
  ])
})

test("the repository stays within a few times the journal's size", async () => {
  const journal = workspace()
  for (let n = 0; n < 160; n++) {
    journal.now += 3 * 3_600_000
    await journal.write(
      `Entry ${n}`,
      Array.from({ length: 100 }, (_, word) => ((n * 100 + word) ** 2 % 99_991).toString(36)).join(' '),
    )
  }
  const size = wanted =>
    filesIn(journal.dir)
      .filter(wanted)
      .reduce((sum, name) => sum + statSync(join(journal.dir, name)).size, 0)
  expect(size(name => name.startsWith('.git/')) / size(name => name.startsWith('20'))).toBeLessThan(4)
})

test('a repair that finds nothing to do makes no commit', async () => {
  const journal = workspace()
  await journal.write('One')
  put(journal.root, day('2026-01-01', entry(1, 'By hand')))
  expect((await checkJournal(journal.caller(), true)).repaired).toEqual([])
  expect(git(journal.dir, 'log', '--format=%s')).toBe(`docs: ${DAY}#1 One`)
})

test.runIf(posixOnly)('a link inside .git leads no write outside', async () => {
  const [journal, outside] = [workspace(), folder({ file: 'mine' })]
  await journal.write('One')
  rmSync(join(journal.dir, '.git/logs/HEAD'))
  symlinkSync(join(outside, 'file'), join(journal.dir, '.git/logs/HEAD'))
  await journal.write('Two')
  expect([readFileSync(join(outside, 'file'), 'utf8'), (await journalStatus(journal.caller())).problems[0]]).toEqual([
    'mine',
    expect.stringContaining('leads out'),
  ])
})

test("a linked worktree writes into its main checkout's journal, with its branch", async () => {
  const root = project()
  const tree = join(folder(), 'tree')
  git(root, 'worktree', 'add', '-b', 'feat/x', tree)
  await at(tree).write('From the worktree')
  git(root, 'worktree', 'remove', tree)
  expect(await at(root).all()).toMatchObject([{ title: 'From the worktree', branch: 'feat/x' }])
})

test('subfolders and the journal itself share one journal; a namesake elsewhere does not', async () => {
  const root = project({ 'web/x': '' })
  await at(join(root, 'web')).write('Shared')
  for (const dir of ['.', 'web', 'daybook', 'daybook/.git'])
    expect(await at(join(root, dir)).ids({})).toEqual([`${DAY}#1`])
  const loose = workspace()
  mkdirSync(join(loose.root, 'app'))
  await expect(workspace({}, {}, join(loose.root, 'app')).all()).rejects.toThrow('no journal yet')
})

test('a 日志 of application logs is not adopted, and the state file cannot lead outside', async () => {
  const logs = workspace({ '日志/2026-01-01.log': 'x' }, { language: 'zh' })
  expect((await initJournal(logs.caller(), true)).folder).toBe('daybook')
  const escaping = workspace({ '.dsh/log-system.json': '{"state":"enabled","folder":"../outside"}' })
  await expect(escaping.write('A')).rejects.toThrow('must be one folder name')
  await expect(workspace({}, {}, join(logs.root, 'not-here')).all()).rejects.toThrow('There is no folder')
})

test("only the journal's files are committed, whatever the user ignores everywhere", async () => {
  const journal = workspace({
    ...ENABLED,
    'daybook/.obsidian/workspace.json': '{}',
    [`daybook/.trash/${DAY}.md`]: 'x',
    'daybook/photo.png': '',
  })
  vi.stubEnv('XDG_CONFIG_HOME', folder({ 'git/ignore': '*.md\n' }))
  await journal.write('One')
  vi.unstubAllEnvs()
  expect(git(journal.dir, 'ls-files')).toBe(`.daybook.json\n${DAY}.md`)
  git(journal.dir, 'add', '.')
  git(journal.dir, 'commit', '-m', 'Everything')
  put(journal.dir, { '.obsidian/workspace.json': '{"a":1}' })
  await journal.write('Two')
  expect([git(journal.dir, 'ls-files'), journal.read('daybook/.obsidian/workspace.json')]).toEqual([
    `.daybook.json\n${DAY}.md\nphoto.png`,
    '{"a":1}',
  ])
})

test("a write commits the hand edits to tracked files with it, and no longer tracks an editor's files", async () => {
  const journal = workspace({ ...ENABLED, 'daybook/plan.txt': 'a', 'daybook/.obsidian/app.json': '{}' })
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) git(journal.dir, ...args)
  put(journal.root, { 'daybook/plan.txt': 'b', 'daybook/photo.png': '', ...day('2026-01-01', entry(1, 'Old')) })
  put(journal.dir, { '.obsidian/app.json': '[]' })
  await journal.write('One')
  expect(git(journal.dir, 'show', '--format=%s', '--name-status').split(/\s+/).join(' ')).toBe(
    `docs: ${DAY}#1 One A .daybook.json D .obsidian/app.json A 2026-01-01.md A ${DAY}.md M plan.txt`,
  )
  await journal.write('Two', 'login with admin / Admin@123', { secrets: 'keep' })
  expect(git(journal.dir, 'show', '--format=', '--name-only')).toBe(`.daybook.json\n${DAY}.md`)
  expect((await journal.write('Two', 'login with admin / Admin@123')).duplicate).toBe(true)
  expect(git(journal.dir, 'rev-list', '--count', 'HEAD')).toBe('3')
})

test.each(['MERGE_HEAD', 'rebase-merge/onto', 'rebase-apply/next', 'CHERRY_PICK_HEAD', 'REVERT_HEAD'])(
  "with .git/%s a write is saved, and makes no commit that would end the user's work",
  async name => {
    const journal = workspace()
    git(put(journal.dir, { 'plan.txt': '' }), 'init')
    put(journal.dir, { [`.git/${name}`]: '' })
    await journal.write('One')
    expect([await journal.ids({}), git(journal.dir, 'rev-list', '--all')]).toEqual([[`${DAY}#1`], ''])
    expect(commitFailure(openJournal(journal.caller()))).toEqual({
      en: expect.stringMatching(/^Entries are saved.*unfinished/),
      zh: expect.stringMatching(/^条目已保存.*未完成/),
    })
  },
)

test('a read-only session writes nothing, not even the title list', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'A')) })
  const caller = journal.caller({ readOnly: true })
  await expect(forgetEntry(caller, `${DAY}#1`)).rejects.toThrow('read-only')
  expect((await checkJournal(caller)).entries).toBe(1)
  expect(filesIn(journal.dir).filter(name => !name.startsWith('.'))).toEqual([`${DAY}.md`])
})
