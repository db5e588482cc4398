import { existsSync, symlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterEach, expect, test, vi } from 'vitest'
import { addressOf } from '../../src/git/address.ts'
import { DAY, ENABLED, filesIn, folder, git, put, workspace } from '../support.ts'
import { bare, machine, objectsOf, pair, repository, sync, titles } from './sync-support.ts'

afterEach(() => void vi.unstubAllEnvs())

const MERGE = { merge: true }
const OWN = "the project's own repository"

async function written(journal = machine()) {
  await journal.write('Private')
  return journal
}

function published(source) {
  const remote = bare()
  git(source, 'push', remote, 'main')
  return remote
}

test.each([
  'git@example.test:team/app.git',
  'example.test:/team/app',
  'ssh://git@EXAMPLE.test:2222/team/app.git/',
  'ssh://git@ssh.example.test:443/~/team/app',
  'https://me:p%40ss@www.example.test:443/Team/App/',
  'http://example.test//team/x/../%61pp/.git',
  'git://example.test/team/app.git',
  'https://example.test/team/_git/app',
])('%s is one address with its other spellings', url => {
  expect(addressOf(url)).toEqual({ host: 'example.test', path: 'team/app' })
})

test("the project's empty remote and its folder are refused however they are spelled, even with merge", async () => {
  const [home, pushOnly, hidden, journal] = [folder(), bare(), bare(), await written()]
  const remote = join(home, 'app.git')
  git(home, 'init', '--bare', remote)
  const link = join(folder(), 'link')
  symlinkSync(remote, link, 'junction')
  git(journal.root, 'remote', 'add', 'upstream', join('..', basename(home), 'app.git'))
  git(journal.root, 'config', 'remote.upstream.pushurl', pushOnly)
  git(journal.root, 'remote', 'add', 'short', `short:${basename(hidden)}`)
  git(journal.root, 'config', `url.${dirname(hidden)}/.insteadOf`, 'short:')
  git(home, 'config', '--file', '.gitconfig', `url.${remote}.pushInsteadOf`, 'mine:journal')
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home)
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, '.gitconfig'))
  const spellings = [remote, `${remote}/`, join(home, 'app'), '~/app.git', link, pathToFileURL(remote).href]
  for (const url of [...spellings, 'upstream', 'origin', pushOnly, hidden, 'mine:journal', '.', '.git'])
    await expect(sync(journal, url, MERGE), url).rejects.toThrow(OWN)
  await expect(sync(journal, 'daybook', MERGE)).rejects.toThrow('this journal itself')
  expect([remote, pushOnly, hidden].map(objectsOf)).toEqual(['', '', ''])
})

test("the project's remote on a server is refused before any connection, and its path on another host is asked about", async () => {
  const journal = await written()
  vi.stubEnv('GIT_SSH_COMMAND', 'false')
  git(journal.root, 'remote', 'set-url', 'origin', 'https://example.test/team/app')
  await expect(sync(journal, 'git@example.test:team/app.git', MERGE)).rejects.toThrow(`is ${OWN}`)
  await expect(sync(journal, 'git@work-alias:team/app.git')).rejects.toThrow('--merge')
  await expect(sync(journal, 'git@example.test:team/app-journal.git')).rejects.toThrow('Cannot sync')
})

test("a copy of the project's commits is refused, though it looks like a journal", async () => {
  const project = repository({ [`${DAY}.md`]: 'Notes' })
  await expect(sync(await written(machine(ENABLED, project)), published(project), MERGE)).rejects.toThrow(OWN)
})

test.each([
  [{ 'src/app.ts': '' }],
  [{ 'RELEASE-2026-03-01.md': '', 'app.js': '' }],
  [{ 'RELEASE-2026-03-01.md': '', 'guide.md': '', 'faq.md': '' }],
  [{ '_posts/2026-03-01-a.md': '', '_posts/2026-03-02-b.md': '', '_config.yml': '' }],
  [{ 'photo.png': '' }],
  [{ 'readme-generator/main.go': '' }],
])('a repository of %o is refused, and no journal is made', async files => {
  const fresh = machine({})
  const before = filesIn(fresh.root)
  await expect(sync(fresh, published(repository(files)), MERGE)).rejects.toThrow('something other than a journal')
  expect([filesIn(fresh.root), existsSync(fresh.dir)]).toEqual([before, false])
})

test.each(['refs/heads/code', 'refs/tags/v1'])('something else at %s is refused too', async ref => {
  const { remote, a } = await pair()
  git(repository(), 'push', remote, `main:${ref}`)
  await expect(sync(a, remote, MERGE)).rejects.toThrow('on another branch')
})

test("a new repository's README and licence are no obstacle, and someone's daily notes are asked about", async () => {
  const journal = await written()
  const notes = published(repository({ 'Daily/2026-03-01.md': 'Dentist' }))
  await expect(sync(journal, notes)).rejects.toThrow('notes that Daybook did not write')
  expect((await sync(journal, published(repository({ 'README.md': 'Hi', LICENSE: '' })))).sent).toBe(1)
})

test("another project's journal needs merge, and the refusal says what would go each way and changes nothing", async () => {
  const { remote } = await pair()
  const [other, fresh] = [await written(machine(ENABLED, repository())), machine({}, repository())]
  const state = () => [objectsOf(remote), objectsOf(other.dir), other.read('daybook/.git/config')]
  const before = state()
  await expect(sync(other, remote)).rejects.toThrow(/another project's journal.*send 1 entry and receive 2.*--merge/)
  await expect(sync(fresh, remote)).rejects.toThrow("another project's journal")
  expect([state(), existsSync(fresh.dir)]).toEqual([before, false])
  expect(await sync(other, remote, MERGE)).toMatchObject({ sent: 1, received: 2 })
  expect(await sync(other)).toMatchObject({ sent: 0, received: 0 })
})

test('a change to an unrelated remote needs merge, and one to a copy of the same does not', async () => {
  const [{ remote, a }, second] = [await pair(), await pair()]
  const moved = folder()
  git(moved, 'clone', '--bare', remote, '.')
  expect((await sync(a, moved)).remote).toBe(moved)
  const empty = bare()
  for (const url of [empty, second.remote]) await expect(sync(a, url)).rejects.toThrow('shares no history')
  git(a.dir, 'config', 'remote.origin.url', second.remote)
  await expect(sync(a)).rejects.toThrow('shares no history')
  expect((await sync(a, empty, MERGE)).sent).toBe(2)
})

test('where the project is not known, an empty journal joins and one with entries is asked', async () => {
  const { remote } = await pair()
  expect((await sync(workspace({}), remote)).received).toBe(2)
  await expect(sync(await written(workspace()), remote)).rejects.toThrow('may be of another project')
})

test('a journal begun apart that stopped at a secret is not asked about afterwards', async () => {
  const [{ remote }, late] = [await pair(), await written()]
  put(late.dir, { '2026-01-01.md': `## Key\n\nsk-${'0f3a'.repeat(8)}\n` })
  await expect(sync(late, remote)).rejects.toThrow('Nothing was pushed')
  put(late.dir, { '2026-01-01.md': '## Key\n\nIn the vault\n' })
  await sync(late)
  expect(await titles(late)).toHaveLength(4)
})

test('a new machine pushes nothing', async () => {
  const { remote, a } = await pair()
  expect(git(remote, 'rev-parse', 'main')).toBe(git(a.dir, 'rev-parse', 'HEAD'))
})

test('the command line takes --merge', async () => {
  const [{ remote }, other] = [await pair(), await written(machine(ENABLED, repository()))]
  expect(other.cli(['sync', remote]).stderr).toContain('--merge')
  expect(other.json('sync', remote, '--merge')).toMatchObject({ sent: 1, received: 2 })
})
