import { cpSync, mkdirSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { backupsFinished } from '../../src/journal/backup/back-up.ts'
import { journalAt } from '../../src/journal/journal.ts'
import { placeFor } from '../../src/journal/open.ts'
import { restore } from '../../src/journal/restore.ts'
import { syncJournal } from '../../src/journal/sync.ts'
import { forget, record, setKept } from '../../src/recall/operations.ts'
import { TOOLS } from '../../src/recall/tools.ts'
import { firstNotes } from '../../src/session/journal-notes.ts'
import { removeFolder } from '../rig/remove.ts'
import { DAY, day, ENABLED, entry, filesIn, folder, git, put, workspace } from '../support.ts'
import { bare, machine, objectsOf, pair, sync } from './sync-support.ts'

const personal = journal => journal.caller({ personal: true })
const told = async journal =>
  (await firstNotes(journal.caller(), journalAt(placeFor(journal.caller()), journal.caller().caches)))
    .map(note => note.text)
    .join('\n')
const writeAsModel = (journal, args, askUser?) =>
  TOOLS[1].call(journal.caller({ askUser }), { title: 'Use pnpm', body: 'Everywhere.', ...args })

/** Projects at these paths under one folder, with one home, each used once. */
async function projects(files) {
  const [parent, home] = [folder(), folder()]
  const made = Object.entries<any>(files).map(([path, own]) => {
    mkdirSync(join(parent, path), { recursive: true })
    return workspace({ ...ENABLED, ...own }, {}, join(parent, path), home)
  })
  for (const journal of made) await journal.query()
  return made
}

test("personal decisions lead every project's briefing, but for a declined one, and reach none of its files", async () => {
  const home = folder()
  const [here, undecided, declined] = [ENABLED, {}, { '.dsh/log-system.json': '{"state":"declined"}' }].map(files =>
    workspace(files, {}, folder(), home),
  )
  await here.write('Tabs', 'x', { keep: true })
  expect((await record(personal(declined), { title: 'Use pnpm', body: 'x', keep: true })).entry.id).toBe(
    `personal:${DAY}#1`,
  )
  expect(await told(here)).toMatch(
    /user's own standing decisions.*\npersonal:2026-11-02#1 Use pnpm\nStanding decisions.*\n2026-11-02#1 Tabs/,
  )
  expect([await told(undecided), await told(declined)]).toEqual([
    expect.stringMatching(/Ask the user once[^]*Use pnpm/),
    '',
  ])
  expect([await here.ids('pnpm'), await here.ids(`personal:${DAY}#1`), await here.ids({})]).toEqual([
    [`personal:${DAY}#1`],
    [`personal:${DAY}#1`],
    [`${DAY}#1`],
  ])
  expect([here.read(`daybook/${DAY}.md`) + here.read('daybook/INDEX.md'), filesIn(undecided.root)]).toEqual([
    expect.not.stringContaining('pnpm'),
    [],
  ])
})

test('a model writes to it only when the user has seen the entry and agreed', async () => {
  const journal = workspace()
  await expect(writeAsModel(journal, { personal: true })).rejects.toThrow('/daybook add --personal')
  await expect(writeAsModel(journal, { personal: true }, async () => false)).rejects.toThrow('said no')
  const asked = []
  const agree = async question => !!asked.push(question.en)
  await writeAsModel(journal, { personal: true, keep: true }, agree)
  await expect(writeAsModel(journal, { replaces: `personal:${DAY}#1` }, agree)).rejects.toThrow('another journal')
  await expect(writeAsModel(journal, { personal: true, replaces: `${DAY}#1` }, agree)).rejects.toThrow(
    'start with "personal:"',
  )
  await writeAsModel(journal, { title: 'Use bun', personal: true, replaces: `personal:${DAY}#1` }, agree)
  expect(asked).toEqual([
    expect.stringMatching(/standing decision\?\n\nUse pnpm\n\nEverywhere/),
    expect.stringContaining('standing decision, in place of "Use pnpm"'),
  ])
  expect(await journal.ids('keep=yes')).toEqual([`personal:${DAY}#2`])
})

test('it can be kept, forgotten, restored and synced like any other, and never with a project', async () => {
  const { remote, a } = await pair()
  for (const title of ['Use pnpm', 'Private']) await record(personal(a), { title, body: 'x' })
  await setKept(a.caller(), `personal:${DAY}#1`, true)
  await forget(a.caller(), `personal:${DAY}#2`)
  await backupsFinished()
  removeFolder(join(a.store.home, 'personal'))
  expect((await restore(personal(a))).entries).toBe(1)

  const [own, code, other] = [bare(), bare(), machine()]
  git(a.root, 'remote', 'add', 'upstream', code)
  for (const wrong of [remote, code])
    await expect(syncJournal(personal(a), wrong, { merge: true })).rejects.toThrow('nothing was synced')
  await syncJournal(personal(a), own)
  await expect(sync(other, own, { merge: true })).rejects.toThrow('personal journal')
  await record(personal(other), { title: 'Begun apart', body: 'x' })
  await syncJournal(personal(other), own)
  expect([await other.ids('keep=yes'), objectsOf(own).includes('Private')]).toEqual([[`personal:${DAY}#1`], false])
})

test('all projects are ranked together, told apart, and only when asked', async () => {
  const [shop, , , hidden] = await projects({
    shop: day(DAY, entry(1, 'Queue', 'Some talk of redis among many other words here.')),
    'work/api': day(DAY, entry(1, 'Redis eviction')),
    'home/api': day(DAY, entry(1, 'Backups', 'Of redis.')),
    hidden: day(DAY, entry(1, 'Redis eviction, in secret')),
  })
  await hidden.store.change(hidden.root, { 'journal.searchableElsewhere': false })
  const { hits } = await shop.query({ query: 'redis', scope: 'all' })
  expect(hits.map(hit => [hit.journal, hit.id])).toEqual([
    ['work/api', `work/api:${DAY}#1`],
    ['home/api', `home/api:${DAY}#1`],
    ['shop', `${DAY}#1`],
  ])
  expect([await shop.ids('redis'), (await shop.query(hits[0].id)).hits[0].title]).toEqual([
    [`${DAY}#1`],
    'Redis eviction',
  ])
  await expect(shop.query(`hidden:${DAY}#1`)).rejects.toThrow('no journal "hidden"')
})

test("a week's report gives each project its share, and says what was cut", async () => {
  const many = count => day(DAY, ...Array.from({ length: count }, (_, at) => entry(at + 1, `Task ${at + 1}`)))
  const [busy] = await projects({ busy: many(30), calm: many(2), mild: many(9) })
  const report = await busy.tool('query', { since: 'this week', scope: 'all', limit: 12 })
  expect(report.match(/^\w+, .*/gm)).toEqual([
    'busy, 5 of 30; scope "busy" lists all:',
    'calm, 2:',
    'mild, 5 of 9; scope "mild" lists all:',
  ])
  const pages = await Promise.all(
    [0, 12, 24, 36].map(offset => busy.ids({ since: 'this week', scope: 'all', limit: 12, offset })),
  )
  expect([new Set(pages.flat()).size, (await busy.ids({ scope: 'mild' })).length]).toEqual([41, 9])
})

test('a renamed or moved project is found again, and one that is gone is named', async () => {
  const [here, renamed, moved, gone] = await projects({ here: {}, renamed: {}, moved: {}, gone: {} })
  for (const journal of [renamed, moved, gone]) await journal.write(`Redis in ${basename(journal.root)}`)
  await backupsFinished()
  const far = join(folder(), 'far')
  renameSync(renamed.root, `${renamed.root}-2`)
  renameSync(moved.root, far)
  removeFolder(gone.root)
  await workspace({}, {}, far, here.home).query()
  const { hits, problems } = await here.query({ query: 'redis', scope: 'all' })
  expect([hits.map(hit => hit.journal).toSorted(), problems]).toMatchObject([
    ['far', 'renamed-2'],
    [{ message: expect.stringContaining('the journal of gone is no longer there') }],
  ])
})

test("a teammate's entries are shown and briefed as theirs, older ones by git, and me holds on each machine", async () => {
  const { remote, a, b } = await pair()
  const laptop = machine({})
  for (const [journal, name, email] of [
    [a, 'Ada Lovelace', 'ada@localhost'],
    [laptop, 'ada', 'ADA@localhost'],
    [b, '王 小明', 'wang@localhost'],
  ]) {
    await sync(journal, remote)
    for (const [key, value] of [
      ['user.name', name],
      ['user.email', email],
    ])
      git(journal.dir, 'config', key, value)
  }
  await b.write('Always answer in English', 'x', { keep: true })
  workspace(day('2026-01-01', entry(1, 'From before authors')), {}, b.root)
  await laptop.write('On the laptop')
  for (const journal of [b, laptop, a]) await sync(journal)
  const titles = async by => (await a.query({ since: '2026', by })).hits.map(hit => hit.title)
  expect([await titles('me'), await titles('小明')]).toEqual([
    ['One', 'Two', 'On the laptop'],
    ['From before authors', 'Always answer in English'],
  ])
  expect(await told(a)).toMatch(/Teammates' .*\n.* Always answer in English \(by 王 小明\)[^]*On the laptop\n/)
  expect([await a.ids({ query: 'laptop english', by: 'me' }), a.cli(['show', '2026-01-01#1']).stdout]).toEqual([
    [`${DAY}#4`],
    expect.stringContaining('(by 王 小明)'),
  ])
})

test('an entry filed under a past day keeps when it was written, corrects a later one, and syncs', async () => {
  const { a, b } = await pair()
  const late = { date: '上周五', replaces: `${DAY}#1` }
  expect((await a.write('Late', 'x', late)).entry).toMatchObject({ id: '2026-10-30#1', written: DAY, time: '12:00:00' })
  expect((await a.write('Late', 'x', late)).duplicate).toBe(true)
  await b.write('Also late', 'x', { date: '2026-10-30' })
  for (const journal of [b, a, b]) await sync(journal)
  expect([
    await b.ids({ since: 'last week', until: 'last week' }),
    (await b.query(`${DAY}#1`)).hits[0].replacedBy,
  ]).toEqual([['2026-10-30#1', '2026-10-30#2'], '2026-10-30#2'])
  await expect(a.write('Early', 'x', { date: '2026-11-03' })).rejects.toThrow(/future|after today/)
})

test('a project that opted out stays out when renamed, when set from a subfolder, and when the settings break', async () => {
  const [here, renamed, nested] = await projects({ here: {}, renamed: {}, nested: { 'web/x': '' } })
  for (const journal of [renamed, nested]) await journal.write('Client rates')
  await backupsFinished()
  for (const folder of [renamed.root, join(nested.root, 'web')])
    await here.store.change(folder, { 'journal.searchableElsewhere': false })
  renameSync(renamed.root, `${renamed.root}-2`)
  expect(await here.ids({ query: 'rates', scope: 'all' })).toEqual([])
  put(here.store.home, { 'settings.json': '{,}' })
  const restarted = workspace({}, {}, here.root, here.home)
  expect(await restarted.query({ query: 'rates', scope: 'all' })).toMatchObject({
    hits: [],
    problems: [{ message: expect.stringContaining('no other project') }],
  })
})

test("a copy's entries count once, and a project named all is not this one", async () => {
  const [here, all] = await projects({ here: day(DAY, entry(1, 'Here')), all: {} })
  await all.write('Shared')
  await backupsFinished()
  cpSync(all.root, `${all.root}-copy`, { recursive: true })
  await workspace({}, {}, `${all.root}-copy`, here.home).write('Only in the copy')
  const { hits } = await here.query({ since: 'today', scope: 'all' })
  expect(hits.map(hit => hit.title).toSorted()).toEqual(['Here', 'Only in the copy', 'Shared'])
  for (const { id, title } of hits) expect((await here.query(id)).hits[0].title).toBe(title)
})

test("replies about another journal's entries give ids that lead there", async () => {
  const journal = workspace()
  await journal.write('Unrelated', `See personal:${DAY}#1.`)
  await record(personal(journal), { title: 'Private', body: 'x' })
  await record(personal(journal), { title: 'Private', body: 'y', replaces: `${DAY}#1` })
  expect(await journal.tool('links', { target: `personal:${DAY}#1` })).toContain(`personal:${DAY}#2 Private`)
  expect(await journal.tool('links', { target: `${DAY}#1` })).toContain('No links')
  expect(await forget(journal.caller(), `personal:${DAY}#1`)).toMatchObject({
    id: `personal:${DAY}#1`,
    versions: [{ id: `personal:${DAY}#2` }],
  })
})
