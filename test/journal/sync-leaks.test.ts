import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { DAY, day, ENABLED, entry, folder, git, put, workspace } from '../support.ts'
import { bare, edit, FILE, objectsOf, pair, sync } from './sync-support.ts'

const KEY = `sk-${'0f3a'.repeat(8)}`
const POSSIBLE = 'password: ResetPage2'

test('a password in a file saved as GBK is not shown or pushed', async () => {
  const gbk = Buffer.from(`# ${DAY}\n\n${entry(1, 'Database', '\xc3\xdc\xc2\xeb\xa3\xbaAbc@123456')}`, 'latin1')
  const [remote, journal] = [bare(), workspace({ ...ENABLED, [FILE]: gbk })]
  expect((await journal.all())[0].body).toContain('[masked]')
  await expect(sync(journal, remote)).rejects.toThrow(`${FILE}:5`)
  put(journal.root, day(DAY, entry(1, 'Database')))
  await sync(journal, remote)
  expect(objectsOf(remote)).not.toContain('Abc@')
})

test("the user's git settings for the journal's folder apply, and secrets in other files or messages stay here", async () => {
  const [remote, journal] = [bare(), workspace()]
  await journal.write('One')
  const config = folder({
    work: `[url "${remote.replaceAll('\\', '/')}"]\ninsteadOf = work:journal\n`,
    global: `[includeIf "gitdir:daybook/"]\npath = work\n`,
  })
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(config, 'global'))
  put(journal.dir, { 'notes.txt': KEY })
  git(journal.dir, 'add', '-f', 'notes.txt')
  await expect(sync(journal, 'work:journal')).rejects.toThrow('daybook/notes.txt:1')
  git(journal.dir, 'rm', 'notes.txt')
  git(journal.dir, 'commit', '-m', `Drop ${KEY}`)
  await sync(journal, 'work:journal')
  vi.unstubAllEnvs()
  expect(git(remote, 'log', '--all', '-p')).toMatch(/^(?![^]*0f3a0f3a)[^]*One/)
})

test('an old secret stops the first push, and once it is taken out no commit carries it', async () => {
  const [remote, journal] = [bare(), workspace({ ...ENABLED, ...day(DAY, entry(1, 'Old', `Key: ${KEY}`)) })]
  await expect(sync(journal, remote)).rejects.toThrow(`${FILE}:5`)
  expect(git(remote, 'for-each-ref')).toBe('')
  edit(journal, KEY, 'in the vault')
  expect((await sync(journal, remote)).sent).toBe(1)
  expect(objectsOf(remote)).not.toContain(KEY)
})

test('a possible secret stops the push until it is kept, and then stays as written on every machine', async () => {
  const { remote, a, b } = await pair()
  edit(a, 'First body.', POSSIBLE)
  await expect(sync(a)).rejects.toThrow(/--secrets keep:\ndaybook\/2026-11-02\.md:5/)
  expect(objectsOf(remote)).not.toContain(POSSIBLE)
  await sync(a, undefined, { secrets: 'keep' })
  expect(objectsOf(remote)).not.toContain('[masked]')
  put(b.dir, { '2026-01-01.md': `## Again\n\n${POSSIBLE}\n` })
  expect(await sync(b)).toMatchObject({ sent: 1, incoming: { edited: 1 } })
  expect(b.read(FILE)).toContain(POSSIBLE)
})

test('keeping never lets a sure secret pass', async () => {
  const { remote, a } = await pair()
  edit(a, 'First body.', KEY)
  await expect(sync(a, undefined, { secrets: 'keep' })).rejects.toThrow(`${FILE}:5`)
  expect(objectsOf(remote)).not.toContain(KEY)
})

test('what two machines keep is joined', async () => {
  const { a, b } = await pair()
  edit(a, 'First body.', POSSIBLE)
  edit(b, 'Second body.', 'password: LoginForm3')
  for (const journal of [a, b, a]) await sync(journal, undefined, { secrets: 'keep' })
  expect(JSON.parse(a.read('daybook/.daybook.json')).notSecret).toHaveLength(2)
})
