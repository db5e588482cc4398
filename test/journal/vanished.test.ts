import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { format } from 'prettier'
import { expect, test, vi } from 'vitest'
import { backUp, backupsFinished } from '../../src/journal/backup/back-up.ts'
import { backupOf, copyPath } from '../../src/journal/backup/store.ts'
import { checkJournal } from '../../src/journal/check.ts'
import { forgetEntry } from '../../src/journal/forget.ts'
import { initJournal } from '../../src/journal/init.ts'
import { openJournal } from '../../src/journal/open.ts'
import { restore } from '../../src/journal/restore.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { absentFrom } from '../../src/journal/vanished.ts'
import { journalAlert } from '../../src/recall/alerts.ts'
import { DAY, day, ENABLED, entry, git, put, workspace } from '../support.ts'
import { pair, sync } from './sync-support.ts'

const FILE = `daybook/${DAY}.md`
const short = id => id.replace(DAY, '')
const titles = async journal => (await journal.all()).map(hit => `${short(hit.id)} ${hit.title}`)
const vanished = async journal =>
  (await journalStatus(journal.caller(), false)).vanished.map(one => `${short(one.id)} ${one.title}`)
const edit = (journal, from, to) => put(journal.root, { [FILE]: journal.read(FILE).replace(from, to) })

async function written(settings = {}) {
  const journal = workspace(ENABLED, settings)
  await journal.write('Use Postgres', 'It locks less.', { keep: true })
  await journal.write('Port 3000', 'For express.')
  await backupsFinished()
  return journal
}

test.each([true, false])(
  'an overwritten day is reported, keeps its numbers and is restored (git: %s)',
  async useGit => {
    const journal = await written({ 'journal.git': useGit })
    put(journal.root, { [FILE]: `# ${DAY}\n\nSummary of today.\n` })
    expect(await vanished(journal)).toEqual(['#1 Use Postgres', '#2 Port 3000'])
    expect((await journal.write('Other')).entry.id).toBe(`${DAY}#3`)
    await backupsFinished()
    expect((await checkJournal(journal.caller())).problems).toMatchObject([
      { level: 'error', message: expect.stringContaining('#1 "Use Postgres"') },
      {},
    ])
    expect((await journalAlert(journal.caller(), openJournal(journal.caller()))).text).toMatch(
      /#2 Port 3000[^]*daybook restore/,
    )

    await restore(journal.caller(), { ids: [`${DAY}#2`] })
    expect(await vanished(journal)).toEqual(['#1 Use Postgres'])
    await restore(journal.caller())
    expect(await titles(journal)).toEqual(['#n1 Summary of today.', '#1 Use Postgres', '#2 Port 3000', '#3 Other'])
    expect([await journal.ids('keep=yes'), (await journalStatus(journal.caller())).problems]).toEqual([
      [`${DAY}#1`],
      [],
    ])
    await expect(restore(journal.caller(), { ids: [`${DAY}#2`] })).rejects.toThrow('has not vanished')
  },
)

test('the last commit is enough, and so is the backup when the loss was committed', async () => {
  const journal = await written()
  const otherHome = workspace(ENABLED, {}, journal.root)
  rmSync(join(journal.root, FILE))
  expect(await vanished(otherHome)).toHaveLength(2)
  git(journal.dir, 'commit', '-am', 'Oops')
  expect(await vanished(journal)).toHaveLength(2)
})

test('edits, archiving and a move to another day are no loss, though the numbers stay taken', async () => {
  const journal = await written()
  edit(journal, /Use Postgres([^]*)It locks less/, 'Quite another title$1And other words')
  await journal.write('Third')
  mkdirSync(join(journal.dir, 'old'))
  renameSync(join(journal.root, FILE), join(journal.dir, `old/${DAY}.md`))
  expect(await vanished(journal)).toEqual([])
  renameSync(join(journal.dir, `old/${DAY}.md`), join(journal.dir, '2026-11-01.md'))
  expect([(await journal.write('Fourth')).entry.number, await vanished(journal)]).toEqual([4, []])
})

/** Stops a backup when it comes to a later file of the day, at whose place it finds a folder. */
async function backUpHalfway(journal) {
  const opened = openJournal(journal.caller())
  put(journal.dir, { [`${DAY} m.md`]: '' })
  put(copyPath(backupOf(opened), ''), { [`${DAY} m.md/file`]: '' })
  await expect(backUp(opened)).rejects.toThrow('EISDIR')
}

test('a backup that is halfway through a move holds each entry once', async () => {
  const journal = await written()
  edit(journal, 'Use Postgres', 'Quite another title')
  mkdirSync(join(journal.dir, 'old'))
  renameSync(join(journal.root, FILE), join(journal.dir, `old/${DAY}.md`))
  await backUpHalfway(journal)
  expect(await vanished(journal)).toEqual([])
})

test('so does one that is halfway through a move between two files of a day', async () => {
  const journal = await written({ 'journal.git': false })
  put(journal.dir, { [`${DAY} z.md`]: entry(3, 'Third') + entry(4, 'Fourth') })
  await backUp(openJournal(journal.caller()))
  put(journal.root, { [FILE]: `${journal.read(FILE)}\n${entry(3, 'Edited')}` })
  put(journal.dir, { [`${DAY} z.md`]: entry(4, 'Fourth') })
  await backUpHalfway(journal)
  expect(await vanished(journal)).toEqual([])
})

test('a backup that is halfway hides no loss behind a namesake in a new file', async () => {
  const journal = await written({ 'journal.git': false })
  put(journal.dir, {
    [`${DAY} b.md`]: journal.read(FILE).replace('Use Postgres', 'Other').replace('locks less', 'differs'),
  })
  await backUpHalfway(journal)
  rmSync(join(journal.root, FILE))
  expect(await vanished(journal)).toEqual(['#1 Use Postgres'])
})

test('an entry that was written and backed up since the snapshot has not vanished', async () => {
  const journal = await written()
  const opened = openJournal(journal.caller())
  const snapshot = await opened.cache.snapshot()
  await journal.write('Later', 'x', { date: '2026-10-01' })
  await backupsFinished()
  expect(await absentFrom(opened, snapshot)).toEqual([])
})

test.each([
  ['another day is deleted', journal => rmSync(join(journal.dir, '2026-10-01.md'))],
  ['comments are stripped', journal => edit(journal, / <!--.*-->/, '')],
  ['an old buffer is saved', journal => edit(journal, /3\. [^]*/, '## Typed\n\nBy hand.\n')],
])('a loss is noticed if %s during a write', async (_, accident) => {
  const journal = await written()
  await journal.write('Earlier', 'x', { date: '2026-10-01' })
  await backupsFinished()
  const { cache } = openJournal(journal.caller())
  // The write does this between saving its file and its last look at the journal.
  vi.spyOn(cache, 'dropHeldDays').mockImplementationOnce(() => {
    vi.spyOn(cache, 'snapshot').mockImplementationOnce(async () => {
      await expect.poll(() => git(journal.dir, 'log', '-1', '--format=%s')).toContain('New')
      accident(journal)
      return cache.snapshot()
    })
  })
  await journal.write('New')
  expect(await vanished(journal)).not.toEqual([])
})

test('hand-typed namesakes in a backup that is halfway are two entries', async () => {
  const journal = await written({ 'journal.git': false })
  const type = more =>
    put(journal.dir, {
      '2026-12-01 y.md': `1. Standup\n\n   Alpha${more}\n`,
      '2026-12-01 z.md': `1. Standup\n\n   Beta${more}\n`,
    })
  type('')
  await backUp(openJournal(journal.caller()))
  type(' too')
  await backUpHalfway(journal)
  for (const name of ['y', 'z']) rmSync(join(journal.dir, `2026-12-01 ${name}.md`))
  expect(await vanished(journal)).toEqual(['2026-12-01#1 Standup', '2026-12-01#1b Standup'])
})

test('an imitation of an entry does not take its id', async () => {
  const journal = await written()
  put(journal.root, { [FILE]: `# ${DAY}\n\n1. 18:00:00 **Summary** <!-- daybook n=1 -->\n` })
  await restore(journal.caller())
  expect((await titles(journal)).toSorted()).toEqual(['#1 Use Postgres', '#1b Summary', '#2 Port 3000'])
})

test('comments that an editor drops come back, beside its edits', async () => {
  const journal = await written()
  edit(journal, / <!--.*-->/g, '')
  edit(journal, 'locks less', 'locks far less')
  expect(await vanished(journal)).toHaveLength(2)
  await restore(journal.caller())
  expect(await journal.all()).toMatchObject([{ keep: true, body: 'It locks far less.' }, { storesNumber: true }])
})

test('older entries that a formatter renumbers are a problem until they have their numbers back', async () => {
  const old = [
    entry(1, 'First'),
    entry(2, 'Oops'),
    entry(3, 'Port 3000'),
    entry(4, 'Postgres'),
    entry(5, 'Port 8080', 'x', `[replaces=${DAY}#3]`),
  ]
  const journal = workspace({ ...ENABLED, ...day(DAY, ...old) })
  await initJournal(journal.caller(), true)
  put(journal.root, { [FILE]: await format(day(DAY, ...old.toSpliced(1, 1))[FILE], { parser: 'markdown' }) })
  expect(await vanished(journal)).toEqual(['#2 Oops', '#3 Port 3000', '#4 Postgres', '#5 Port 8080'])
  await expect(forgetEntry(journal.caller(), `${DAY}#3`)).rejects.toThrow('lost its number')
  await forgetEntry(journal.caller(), `${DAY}#2`)
  await restore(journal.caller())
  expect(await titles(journal)).toEqual(['#1 First', '#3 Port 3000', '#4 Postgres', '#5 Port 8080'])
  expect([(await journal.all())[1].replacedBy, await vanished(journal)]).toEqual([`${DAY}#5`, []])
})

test('a hand-typed note may be deleted, but not lost with its whole file', async () => {
  const journal = workspace({
    ...ENABLED,
    [FILE]: '## Dentist\n\nAt nine.\n\n## Boiler\n\nServiced.\n\n## Rent\n\nPaid.\n',
  })
  await initJournal(journal.caller(), true)
  edit(journal, '## Rent\n\nPaid.\n', '')
  await initJournal(journal.caller(), true)
  expect(await vanished(journal)).toEqual([])
  put(journal.root, { [FILE]: 'Summary of today.\n' })
  expect(await vanished(journal)).toEqual(['#n3 Dentist', '#n2 Boiler'])
  await forgetEntry(journal.caller(), `${DAY}#n3`)
  await restore(journal.caller())
  expect([await titles(journal), await vanished(journal)]).toEqual([['#n1 Summary of today.', '#n2 Boiler'], []])
})

test('a deleted stub raises no alarm, and its number is not used again', async () => {
  const journal = await written()
  await forgetEntry(journal.caller(), `${DAY}#2`)
  edit(journal, /^2\..*\n/m, '')
  expect([await vanished(journal), (await journal.write('Next')).entry.number]).toEqual([[], 3])
})

test('after any run of writes and accidents, one restore gives every entry its id back', async () => {
  const steps = fc.array(
    fc.tuple(
      fc.constantFrom('write', 'write', 'write', 'overwrite', 'delete', 'truncate', 'prettier', 'forget', 'restore'),
      fc.nat(),
    ),
    { minLength: 8, maxLength: 14 },
  )
  const run = async script => {
    const journal = await written()
    const expected = new Map((await journal.all()).map(hit => [hit.id, hit.title]))
    for (const [at, [action, pick]] of script.entries()) {
      const lines = (await journal.all()).length > 0 ? journal.read(FILE).split('\n') : []
      const id = [...expected.keys()][pick % expected.size]
      if (action === 'write') expected.set((await journal.write(`T${at}`, `Body ${at}`)).entry.id, `T${at}`)
      else if (action === 'overwrite') put(journal.root, { [FILE]: `# ${DAY}\n\n1. Typed list\n` })
      else if (action === 'delete') rmSync(join(journal.root, FILE), { force: true })
      else if (action === 'truncate')
        put(journal.root, { [FILE]: lines.slice(0, pick % (lines.length + 1)).join('\n') })
      else if (action === 'prettier' && lines.length > 0)
        put(journal.root, { [FILE]: await format(lines.join('\n'), { parser: 'markdown' }) })
      else if (action === 'restore') await restore(journal.caller())
      else if (action === 'forget' && id) expected.delete((await forgetEntry(journal.caller(), id)).id)
    }
    await restore(journal.caller())
    const own = (await journal.all()).filter(hit => hit.time)
    expect([new Map(own.map(hit => [hit.id, hit.title])), own.length, await vanished(journal)]).toEqual([
      expected,
      expected.size,
      [],
    ])
  }
  await fc.assert(fc.asyncProperty(steps, run), { numRuns: 12, endOnFailure: true })
})

test('vanished hand-typed notes keep their ids while others are forgotten', async () => {
  const journal = workspace({ ...ENABLED, [FILE]: '## Alpha\n\nOne.\n\n## Beta\n\nTwo.\n\n## Gamma\n\nThree.\n' })
  await initJournal(journal.caller(), true)
  rmSync(join(journal.root, FILE))
  for (const id of ['n1', 'n2']) await forgetEntry(journal.caller(), `${DAY}#${id}`)
  expect(await vanished(journal)).toEqual(['#n3 Gamma'])
})

test('a loss stays on record through a clean-up inside the journal', async () => {
  const journal = await written()
  put(journal.root, { [FILE]: '' })
  await journal.write('Other')
  await backupsFinished()
  git(journal.dir, 'clean', '-xfd')
  expect(await vanished(journal)).toHaveLength(2)
})

test('a file cut off inside an entry gets its end back', async () => {
  const journal = await written()
  edit(journal, / less[^]*/, '')
  await journal.write('Other')
  await restore(journal.caller())
  expect([(await journal.all()).map(hit => hit.body), await vanished(journal)]).toEqual([
    ['It locks less.', 'For express.', 'Body.'],
    [],
  ])
})

test('forgotten text that an editor saves again is reported until it is forgotten or taken back', async () => {
  const journal = await written()
  const buffer = journal.read(FILE)
  for (const number of [1, 2]) await forgetEntry(journal.caller(), `${DAY}#${number}`)
  put(journal.root, { [FILE]: buffer })
  await restore(journal.caller())
  expect((await journalStatus(journal.caller())).vanished).toMatchObject([{ fate: 'returned' }, { fate: 'returned' }])
  await forgetEntry(journal.caller(), `${DAY}#1`)
  await restore(journal.caller(), { ids: [`${DAY}#2`] })
  expect([await titles(journal), await vanished(journal)]).toEqual([['#2 Port 3000'], []])
})

test("a restored entry leaves the remote's entry its id and its correction", async () => {
  const { a, b } = await pair()
  await b.write('Theirs')
  await b.write('Corrected', 'x', { replaces: `${DAY}#3` })
  await sync(b)
  a.now += 60_000
  await a.write('Ours')
  await backupsFinished()
  git(a.dir, 'fetch', 'origin')
  git(a.dir, 'reset', '--hard', 'origin/main')
  await expect(sync(a)).rejects.toThrow('#3 "Ours"')
  expect((await restore(a.caller())).restored).toEqual([{ id: `${DAY}#5`, title: 'Ours' }])
  await sync(a)
  expect((await a.all()).filter(hit => hit.replacedBy).map(hit => hit.title)).toEqual(['Theirs'])
})

test('a vanished entry keeps its number taken on its own day only', async () => {
  const journal = await written({ 'journal.git': false })
  edit(journal, /^2\.[^]*/m, '')
  expect((await journal.write('Yesterday', 'x', { date: '2026-11-01' })).entry.id).toBe('2026-11-01#1')
})

test('while the record of vanished entries is unreadable, a write is saved and the last commit stays', async () => {
  const journal = await written()
  const head = git(journal.dir, 'rev-parse', 'HEAD')
  put(journal.dir, { '.git/vanished.json': '{' })
  await journal.write('Three')
  expect(journal.read(FILE)).toContain('Three')
  expect(git(journal.dir, 'rev-parse', 'HEAD')).toBe(head)
})

test.each(['plain', 'annals'])(
  'in the %s layout a restored entry gets its place back, to the byte, below a typed list',
  async layout => {
    const journal = workspace(
      { ...ENABLED, [FILE]: `# ${DAY}\n\n` },
      { 'journal.git': false, 'journal.format': layout },
    )
    for (const body of ['x', '```\ncode\n```', 'x', 'x']) {
      journal.now += 660_000
      await journal.write('Entry', body)
    }
    edit(journal, '\n\n', '\n\n7. Milk\n\n')
    const whole = journal.read(FILE)
    await backupsFinished()
    edit(journal, /^2\.[^]*(?=^4\.)/m, '')
    await restore(journal.caller())
    expect(journal.read(FILE)).toBe(whole)
  },
)
