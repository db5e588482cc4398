import { chmodSync, cpSync, existsSync, renameSync } from 'node:fs'
import * as fs from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { forgetEntry } from '../../src/journal/forget.ts'
import { renumberReferences } from '../../src/journal/format/references.ts'
import { keepEntry } from '../../src/journal/keep.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { syncJournal } from '../../src/journal/sync.ts'
import { writeEntry } from '../../src/journal/write.ts'
import { ANNALS, DAY, day, ENABLED, entry, filesIn, folder, git, posixOnly, put, workspace } from '../support.ts'

vi.mock('node:fs/promises', { spy: true })

const FILE = `daybook/${DAY}.md`
const sync = (journal, remote?) => syncJournal(journal.caller(), remote)
const titles = async journal => (await journal.all()).map(hit => `${hit.id.replace(DAY, '')} ${hit.title}`)
const edit = (journal, from, to) => put(journal.root, { [FILE]: journal.read(FILE).replace(from, to) })

function bare() {
  const remote = folder()
  git(remote, 'init', '--bare')
  return remote
}

/** Two machines that share two entries. */
async function pair() {
  const [remote, a, b] = [bare(), workspace(), workspace({})]
  await a.write('One', 'First body.')
  await a.write('Two', 'Second body.')
  await sync(a, remote)
  await sync(b, remote)
  return { remote, a, b }
}

test('a new machine is set up from the remote, and the status counts what is not synced', async () => {
  const { remote, b } = await pair()
  expect(await journalStatus(b.caller())).toMatchObject({ entries: 2, unsynced: 0, remote })
  await b.write('Three')
  put(b.root, day('2026-01-01', entry(1, 'By hand')))
  expect((await journalStatus(b.caller())).unsynced).toBe(2)
  expect(await sync(b)).toMatchObject({ received: 0, sent: 2 })
  expect([(await journalStatus(b.caller())).unsynced, git(b.dir, 'status', '--porcelain')]).toEqual([0, ''])
})

test("of two #3s the unpushed one moves, with its references and its session's later correction", async () => {
  const { a, b } = await pair()
  const write = (title, more = {}) => writeEntry(b.caller({ session: 's1' }), { title, body: 'x', ...more })
  await a.write('Theirs')
  await sync(a)
  await write('Ours')
  b.now += 86_400_000
  await write('Citing', { body: `See ${DAY}#3, ${DAY}#1 and \`日志\\${DAY}.md\` 第 2–3 条.` })
  expect((await sync(b)).renumbered).toEqual([{ from: `${DAY}#3`, to: `${DAY}#4` }])
  expect(await b.all()).toMatchObject([
    {},
    {},
    { title: 'Theirs' },
    { title: 'Ours', was: 3 },
    { body: `See ${DAY}#4, ${DAY}#1 and \`日志\\${DAY}.md\` 第 2、4 条.` },
  ])
  expect((await write('Corrected', { replaces: `${DAY}#3` })).replaced).toEqual([{ id: `${DAY}#4`, title: 'Ours' }])
  await sync(a)
  expect(a.read(FILE)).toBe(b.read(FILE))
})

test.each([
  ['第 1 条；', '第 2 条；'],
  ['第1条和第 5 条「第 1 条」', '第2条和第 5 条「第 1 条」'],
  ['第　１　条', '第　2　条'],
  ['第 1 条至第 2 条', '第 2、3 条'],
  ['第 1 页', '第 1 页'],
  ['第 1/5 条', '第 1/5 条'],
])('a reference to %s becomes %s', (old, expected) => {
  const moves = new Map([1, 2].map(number => [`${DAY}#${number}`, number + 1]))
  const line = numbers => `\`日志\\${DAY}.md\` ${numbers} \`${DAY}.md ${numbers}\``
  expect(renumberReferences(line(old), '日志', moves)).toBe(line(expected))
})

test('of two corrections the later holds, whichever machine syncs last', async () => {
  const { a, b } = await pair()
  await b.write('Earlier', 'x', { replaces: `${DAY}#1` })
  a.now += 60_000
  await a.write('Later', 'x', { replaces: `${DAY}#1` })
  for (const journal of [a, b]) await sync(journal)
  expect((await b.all()).filter(hit => !hit.replacedBy).map(hit => hit.title)).toEqual(['Two', 'Later'])
})

test('a password in a file saved as GBK is not shown or pushed', async () => {
  const gbk = Buffer.from(`# ${DAY}\n\n${entry(1, 'Database', '\xc3\xdc\xc2\xeb\xa3\xbaAbc@123456')}`, 'latin1')
  const [remote, journal] = [bare(), workspace({ ...ENABLED, [FILE]: gbk })]
  expect((await journal.all())[0].body).toContain('[masked]')
  await expect(sync(journal, remote)).rejects.toThrow(`${FILE}:5`)
  put(journal.root, day(DAY, entry(1, 'Database')))
  await sync(journal, remote)
  expect(git(remote, 'cat-file', '--batch-all-objects', '--batch')).not.toContain('Abc@')
})

test('journals begun apart merge, on master and under eol=crlf too', async () => {
  const [remote, a, b] = [bare(), workspace(ANNALS), workspace({ ...ANNALS, '日志/build-index.mjs': 'newer' })]
  git(join(a.root, '日志'), 'init', '-b', 'master')
  for (let n = 1; n <= 9; n++) await a.write(`A${n}`)
  await b.write('B', 'text\n- item\n```\ncode\n```')
  for (const journal of [a, b, a]) await sync(journal, remote)
  const text = b.read(`日志/${DAY}.md`)
  expect(text).toContain(
    '\r\n\r\n10. [time=12:00:00][tier=A][was=1] **B**\r\n\r\n    正文：text\r\n\r\n    - item\r\n      ```\r\n',
  )
  expect([
    a.read(`日志/${DAY}.md`),
    git(remote, 'branch', '--format=%(refname:short)'),
    git(join(b.root, '日志'), 'status', '--porcelain'),
  ]).toEqual([text, 'master', ''])
})

test('a journal copied by hand is not doubled', async () => {
  const [remote, a, b] = [bare(), workspace(), workspace()]
  await a.write('One')
  cpSync(join(a.root, FILE), join(b.root, FILE))
  await b.write('Two')
  await sync(a, remote)
  await sync(b, remote)
  expect(await titles(b)).toEqual(['#1 One', '#2 Two'])
})

test('a forgotten entry stays forgotten, and one never pushed reaches no remote', async () => {
  const { remote, a, b } = await pair()
  await forgetEntry(a.caller(), `${DAY}#2`)
  await sync(a)
  await keepEntry(b.caller(), `${DAY}#2`, true)
  await b.write('Private')
  await b.write('Four')
  await forgetEntry(b.caller(), `${DAY}#3`)
  await sync(b)
  await sync(a)
  expect([await titles(a), await titles(b)]).toEqual([
    ['#1 One', '#4 Four'],
    ['#1 One', '#4 Four'],
  ])
  expect(git(remote, 'cat-file', '--batch-all-objects', '--batch')).not.toContain('Private')
})

test('a forgotten entry is known by its content: in a conflict copy, and not in a number used again', async () => {
  const { a, b } = await pair()
  for (const number of [1, 2]) await forgetEntry(a.caller(), `${DAY}#${number}`)
  await sync(a)
  edit(b, /\n2\. [^]*/, '')
  cpSync(join(b.root, FILE), join(b.dir, `${DAY} (conflicted copy).md`))
  b.now += 60_000
  await b.write('Reused')
  await sync(b)
  expect(await titles(b)).toEqual(['#3 Reused'])
})

test('forgetting holds after a push whose answer was lost, and in a journal copied by hand', async () => {
  const { remote, a, b } = await pair()
  const before = git(a.dir, 'rev-parse', 'HEAD')
  await a.write('Three')
  await sync(a)
  git(a.dir, 'update-ref', 'refs/remotes/origin/main', before)
  await b.write('Private')
  const copy = workspace({ ...ENABLED, [FILE]: b.read(FILE) })
  for (const journal of [a, b]) await forgetEntry(journal.caller(), `${DAY}#3`)
  for (const journal of [a, b, copy]) await sync(journal, remote)
  expect(await titles(copy)).toEqual(['#1 One', '#2 Two'])
  expect(git(remote, 'log', '--all', '-p')).not.toContain('Private')
})

test('a hand edit saved during a sync survives', async () => {
  const { a, b } = await pair()
  await a.write('Theirs')
  await sync(a)
  await b.write('Ours')
  const { rm } = await vi.importActual<typeof fs>('node:fs/promises')
  vi.mocked(fs.rm).mockImplementation((path, options) => {
    if (String(path).endsWith('daybook-index')) edit(b, 'First body', 'Typed meanwhile')
    return rm(path, options)
  })
  await sync(b)
  vi.mocked(fs.rm).mockReset()
  expect(await b.ids('meanwhile')).toHaveLength(1)
})

test("the user's git settings for the journal's folder apply, and secrets in other files or messages stay here", async () => {
  const [remote, journal] = [bare(), workspace()]
  const key = `sk-${'0f3a'.repeat(8)}`
  await journal.write('One')
  const config = folder({
    work: `[url "${remote.replaceAll('\\', '/')}"]\ninsteadOf = work:journal\n`,
    global: `[includeIf "gitdir:daybook/"]\npath = work\n`,
  })
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(config, 'global'))
  put(journal.dir, { '.env': key })
  await expect(sync(journal, 'work:journal')).rejects.toThrow('daybook/.env:1')
  git(journal.dir, 'rm', '.env')
  git(journal.dir, 'commit', '-m', `Drop ${key}`)
  await sync(journal, 'work:journal')
  vi.unstubAllEnvs()
  expect(git(remote, 'log', '--all', '-p')).toMatch(/^(?![^]*0f3a0f3a)[^]*One/)
})

test('an old secret stops the first push, and once it is taken out no commit carries it', async () => {
  const key = `sk-${'0f3a'.repeat(8)}`
  const [remote, journal] = [bare(), workspace({ ...ENABLED, ...day(DAY, entry(1, 'Old', `Key: ${key}`)) })]
  await expect(sync(journal, remote)).rejects.toThrow(`${FILE}:5`)
  expect(git(remote, 'for-each-ref')).toBe('')
  edit(journal, key, 'in the vault')
  expect((await sync(journal, remote)).sent).toBe(1)
  expect(git(remote, 'cat-file', '--batch-all-objects', '--batch')).not.toContain(key)
})

test('hand edits merge, or stop with the journal as it was', async () => {
  const { a, b } = await pair()
  edit(a, 'First', 'Edited first')
  await a.write('Three')
  edit(b, 'Second', 'Edited second')
  for (const journal of [a, b, a]) await sync(journal)
  expect((await a.all()).map(hit => hit.body)).toEqual(['Edited first body.', 'Edited second body.', 'Body.'])
  edit(a, 'Edited first', 'Mine')
  edit(b, 'Edited first', 'Yours')
  await sync(a)
  const before = b.read(FILE)
  await expect(sync(b)).rejects.toThrow(`Both sides changed the same place in ${FILE}`)
  expect(b.read(FILE)).toBe(before)
})

test('a day archived on one machine and changed on another keeps every entry once', async () => {
  const { a, b } = await pair()
  put(a.dir, { 'old/.keep': '' })
  renameSync(join(a.root, FILE), join(a.dir, `old/${DAY}.md`))
  edit(b, 'First', 'Edited')
  await b.write('Three')
  for (const journal of [a, b, a]) await sync(journal)
  expect(await titles(a)).toEqual(['#1 One', '#2 Two', '#3 Three'])
})

test('interrupted while moving files, the next write finishes the sync', async () => {
  const { a, b } = await pair()
  await a.write('Theirs')
  await sync(a)
  await b.write('Ours')
  const { rename } = await vi.importActual<typeof fs>('node:fs/promises')
  vi.mocked(fs.rename).mockImplementation((from, to) =>
    String(from).includes('daybook-stage') ? Promise.reject(new Error('power cut')) : rename(from, to),
  )
  await expect(sync(b)).rejects.toThrow('power cut')
  vi.mocked(fs.rename).mockReset()
  await b.write('Later')
  await sync(b)
  expect(await titles(b)).toEqual(['#1 One', '#2 Two', '#3 Theirs', '#4 Ours', '#5 Later'])
})

test.runIf(posixOnly)('offline, rejected or asked for a password, it stops and loses nothing', async () => {
  const { remote, a } = await pair()
  await a.write('Three')
  chmodSync(
    join(put(remote, { 'hooks/pre-receive': '#!/bin/sh\necho no thanks; exit 1\n' }), 'hooks/pre-receive'),
    0o755,
  )
  await expect(sync(a)).rejects.toThrow('no thanks')
  await expect(sync(a, join(remote, 'absent'))).rejects.toThrow('Every entry is still here')
  const server = createServer((_, response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end())
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
  vi.stubEnv('no_proxy', '127.0.0.1')
  await expect(sync(a, `http://127.0.0.1:${server.address().port}/j.git`)).rejects.toThrow('terminal prompts disabled')
  server.close()
  expect(await journalStatus(a.caller())).toMatchObject({ entries: 3, unsynced: 1, remote })
})

test.runIf(posixOnly)("nothing in the journal's own config runs a program", async () => {
  const { a } = await pair()
  const ran = join(a.root, 'ran')
  const planted = bare()
  chmodSync(join(put(planted, { 'hooks/pre-receive': `#!/bin/sh\ntouch ${ran}\n` }), 'hooks/pre-receive'), 0o755)
  for (const key of ['remote.origin.uploadpack', 'remote.origin.receivepack', 'core.sshCommand', 'credential.helper'])
    git(a.dir, 'config', key, `touch ${ran};`)
  git(a.dir, 'config', `url.ext::touch ${ran}.insteadOf`, planted)
  git(a.dir, 'config', 'remote.origin.url', planted)
  expect((await sync(a)).sent).toBe(2)
  for (const url of [`ext::touch ${ran}`, `--upload-pack=touch ${ran}`]) {
    git(a.dir, 'config', '--', 'remote.origin.url', url)
    await expect(sync(a)).rejects.toThrow('not a plain git URL')
  }
  expect(existsSync(ran)).toBe(false)
})

test("a project's repository is refused as a remote", async () => {
  const project = folder({ 'src/app.ts': '' })
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Code']]) git(project, ...args)
  const journal = workspace()
  await journal.write('One')
  await expect(sync(journal, project)).rejects.toThrow('something other than a journal')
  expect(filesIn(journal.dir)).not.toContain('src/app.ts')
})

test('three clones that write, correct and sync in any order end identical, with every entry once', async () => {
  const steps = fc.array(
    fc.tuple(fc.nat(2), fc.constantFrom('write', 'write', 'correct', 'sync', 'sync', 'tomorrow'), fc.nat()),
    { minLength: 15, maxLength: 25 },
  )
  const run = async script => {
    const [remote, clones] = [bare(), [workspace(), workspace(), workspace()]]
    const written = new Map()
    for (const [at, [who, action, pick]] of script.entries()) {
      const clone = clones[who]
      const known = await clone.all()
      const old = action === 'correct' ? known[pick % known.length] : undefined
      if (action === 'sync') await sync(clone, remote)
      else if (action === 'tomorrow') clone.now += 86_400_000
      else written.set((await clone.write(`T${at}`, 'x', { replaces: old?.id })).entry.title, old?.title)
    }
    for (const clone of [...clones, ...clones]) await sync(clone, remote)
    const [first, ...others] = await Promise.all(clones.map(clone => clone.all()))
    expect(others).toEqual([first, first])
    expect(first.filter(hit => /[a-z]$/.test(hit.id))).toEqual([])
    expect(first.map(hit => [hit.title, first.find(old => old.id === hit.replaces)?.title]).toSorted()).toEqual(
      [...written].toSorted(),
    )
  }
  await fc.assert(fc.asyncProperty(steps, run), { numRuns: 8, endOnFailure: true })
})
