import { appendFileSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { backupsFinished } from '../../src/journal/backup/back-up.ts'
import { forgetEntry, previewForget } from '../../src/journal/forget.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { DAY, day, ENABLED, entry, filesIn, git, put, workspace } from '../support.ts'

const FILE = `daybook/${DAY}.md`

/** Every byte in the workspace, the home and both copies of the repository. */
async function allStored(journal) {
  await backupsFinished()
  const files = [journal.root, journal.home].flatMap(root => filesIn(root).map(name => join(root, name)))
  const repositories = files
    .filter(path => /daybook.\.git.HEAD$|files.\.git.HEAD$/.test(path))
    .map(path => join(path, '..'))
  expect(repositories).toHaveLength(2)
  return [
    ...files.map(path => readFileSync(path, 'latin1')),
    ...repositories.map(dir => git(dir, 'cat-file', '--batch-all-objects', '--batch')),
  ].join()
}

test('forgetting leaves a stub, and the text in no file, index, unpushed commit or backup', async () => {
  const journal = workspace()
  await journal.write('Before')
  await journal.write('Zanzibar plan', 'Meet at quixotic pier.')
  put(journal.root, { [`daybook/${DAY}.md`]: journal.read(`daybook/${DAY}.md`).replace('pier', 'dock') })
  put(journal.root, { [`daybook/${DAY} (copy).md`]: journal.read(`daybook/${DAY}.md`) })
  await journal.write('After')
  await journal.query('zanzibar')
  expect((await forgetEntry(journal.caller(), `${DAY}#2`)).unreached).toContain('pushed')

  expect(await allStored(journal)).not.toMatch(/zanzibar|quixotic/i)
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

test('text typed at the margin below an entry is a note of its own, and stays', async () => {
  const journal = workspace()
  await journal.write('Port 3000')
  appendFileSync(join(journal.root, FILE), 'My own paragraph.\n\n- [ ] call the dentist\n')
  await journal.write('Later')
  expect((await previewForget(journal.caller(), `${DAY}#1`)).entry.body).toBe('Body.')
  await forgetEntry(journal.caller(), `${DAY}#1`)
  expect(await journal.all()).toMatchObject([
    { id: `${DAY}#n1`, body: 'My own paragraph.\n\n- [ ] call the dentist' },
    { title: 'Later' },
  ])
  await forgetEntry(journal.caller(), `${DAY}#n1`)
  expect([await allStored(journal), (await journalStatus(journal.caller())).problems]).toEqual([
    expect.not.stringContaining('dentist'),
    [],
  ])
})

test('forgetting a correction revives the original', async () => {
  const journal = workspace()
  await journal.write('Port 3000', 'For express.', { keep: true })
  await journal.write('Port 8080', 'A mistake.', { replaces: `${DAY}#1` })
  expect(await forgetEntry(journal.caller(), `${DAY}#2`)).toMatchObject({ revived: [`${DAY}#1`], versions: [] })
  expect(await journal.ids('keep=yes')).toEqual([`${DAY}#1`])
})

test('versions that hold the same text are named, and can go too', async () => {
  const journal = workspace()
  await journal.write('Salery', 'Zanzibar pays 90k.')
  await journal.write('Salary', 'Zanzibar pays 90k.', { replaces: `${DAY}#1` })
  await journal.write('Salary band', 'Zanzibar pays 90k.\nFrom May.', { replaces: `${DAY}#2` })
  await journal.write('Pay is confidential', 'Ask.', { replaces: `${DAY}#3` })
  const { versions } = await previewForget(journal.caller(), `${DAY}#2`)
  expect(versions.map(({ title }) => title).toSorted()).toEqual(['Salary band', 'Salery'])
  await forgetEntry(journal.caller(), `${DAY}#2`, { versions: true })
  expect([await allStored(journal), await journal.ids({})]).toEqual([
    expect.not.stringContaining('Zanzibar'),
    [`${DAY}#4`],
  ])
})

test('an entry that was deleted by hand can be forgotten, also after later commits', async () => {
  const journal = workspace()
  await journal.write('Zanzibar plan')
  put(journal.root, { [FILE]: '' })
  await journal.write('Two')
  expect((await previewForget(journal.caller(), `${DAY}#1`)).vanished).toBe(true)
  await forgetEntry(journal.caller(), `${DAY}#1`)
  expect([await allStored(journal), (await journalStatus(journal.caller())).problems]).toEqual([
    expect.not.stringContaining('Zanzibar'),
    [],
  ])
})

test.each([
  ['.git/MERGE_HEAD', 'unfinished'],
  ['.git/index.lock', 'Another git'],
])('with %s it is refused before anything changes', async (name, message) => {
  const journal = workspace()
  await journal.write('One')
  const state = () => [git(journal.dir, 'rev-parse', 'HEAD'), journal.read(FILE)]
  const before = state()
  put(journal.dir, { [name]: before[0] })
  await expect(forgetEntry(journal.caller(), `${DAY}#1`)).rejects.toThrow(message)
  expect(state()).toEqual(before)
})

test('a hand-typed note whose deletion was committed can still be taken out of the commits', async () => {
  const journal = workspace({ ...ENABLED, [FILE]: '## Salary\n\nZanzibar pays 90k.\n' })
  await journal.write('One')
  put(journal.root, { [FILE]: journal.read(FILE).replace(/^[^]*90k\.\n/, '') })
  await journal.write('Two')
  await forgetEntry(journal.caller(), `${DAY}#n1`)
  expect(await allStored(journal)).not.toContain('Zanzibar')
})
