import { execSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { checkJournal } from '../../src/journal/check.ts'
import { forgetEntry } from '../../src/journal/forget.ts'
import { initJournal } from '../../src/journal/init.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { ANNALS, DAY, day, ENABLED, entry, filesIn, folder, git, posixOnly, put, workspace } from '../support.ts'

function project(files = {}) {
  const root = folder({ 'package.json': '{"name":"p","version":"1.0.0"}', ...files })
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', 'Start'],
  ])
    git(root, ...args)
  return root
}

const at = (root, settings = {}) => workspace({}, { 'journal.newWorkspaces': 'on', ...settings }, root)

test("a commit per entry, with no identity, and nothing in the project's commits or package", async () => {
  const journal = at(project())
  await journal.write('One')
  await journal.write('Two')
  expect(git(journal.dir, 'log', '--format=%s', 'main')).toBe(`docs: ${DAY}#2 Two\ndocs: ${DAY}#1 One`)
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

test('forgetting leaves a stub, and the text in no file, index or unpushed commit', async () => {
  const journal = workspace()
  await journal.write('Before')
  await journal.write('Zanzibar plan', 'Meet at quixotic pier.')
  put(journal.root, { [`daybook/${DAY}.md`]: journal.read(`daybook/${DAY}.md`).replace('pier', 'dock') })
  put(journal.root, { [`daybook/${DAY} (copy).md`]: journal.read(`daybook/${DAY}.md`) })
  await journal.write('After')
  await journal.query('zanzibar')
  expect((await forgetEntry(journal.caller(), `${DAY}#2`)).unreached).toContain('pushed')

  const files = [journal.root, journal.home].flatMap(root =>
    filesIn(root).map(name => readFileSync(join(root, name), 'latin1')),
  )
  expect(files.join() + git(journal.dir, 'cat-file', '--batch-all-objects', '--batch')).not.toMatch(
    /zanzibar|quixotic/i,
  )
  expect(git(journal.dir, 'log', '--format=%s').split('\n')).toEqual([
    `docs: ${DAY}#3 After`,
    `docs: ${DAY}#2 (forgotten)`,
    `docs: ${DAY}#1 Before`,
  ])
  expect([await journal.ids('quixotic'), await journal.ids({}), git(journal.dir, 'status', '--porcelain')]).toEqual([
    [],
    [`${DAY}#3`, `${DAY}#1`],
    '',
  ])
  expect((await journal.write('Next')).entry.id).toBe(`${DAY}#4`)
})

test('forgetting follows an entry that was moved from another day, and spares its twin', async () => {
  const journal = workspace({
    ...ENABLED,
    ...day('2026-10-01', entry(1, 'Standup')),
    ...day('2026-10-02', entry(1, 'Standup')),
  })
  await journal.write('Zanzibar plan', 'Meet at quixotic pier.')
  renameSync(join(journal.dir, `${DAY}.md`), join(journal.dir, '2026-11-01.md'))
  await journal.write('After')
  for (const id of ['2026-11-01#1', '2026-10-02#1']) await forgetEntry(journal.caller(), id)
  expect(git(journal.dir, 'cat-file', '--batch-all-objects', '--batch')).not.toMatch(/zanzibar|quixotic/i)
  expect(git(journal.dir, 'show', 'HEAD~1:2026-10-01.md')).toContain('Standup')
})

test("forgetting says that the day's overview stays, where search still finds it", async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, '概览：quixotic\n', entry(1, 'One'), entry(2, 'Two')) })
  expect((await forgetEntry(journal.caller(), `${DAY}#1`)).unreached).toContain(`stays in daybook/${DAY}.md`)
  expect(await journal.ids('quixotic')).toEqual([`${DAY}#2`])
})

test('forgetting takes the title out of a message written by hand, and refuses a file that it cannot save', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Zanzibar plan'), entry(2, 'Other')) })
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'docs: Zanzibar plan (第 1 条)']])
    git(journal.dir, ...args)
  await forgetEntry(journal.caller(), `${DAY}#1`)
  const head = git(journal.dir, 'log', '-p')
  put(journal.dir, { [`${DAY} (copy).md`]: Buffer.from([0xb6, 0xcb]) })
  await expect(forgetEntry(journal.caller(), `${DAY}#2`)).rejects.toThrow('not UTF-8')
  expect([head.includes('Zanzibar'), git(journal.dir, 'log', '-p')]).toEqual([false, head])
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
  await expect(workspace({}, {}, join(logs.root, 'not-here')).all()).rejects.toThrow('not supported')
})
