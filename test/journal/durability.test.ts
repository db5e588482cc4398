import { spawn } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checkJournal } from '../../src/journal/check.ts'
import { forgetEntry } from '../../src/journal/forget.ts'
import { DAY, day, ENABLED, entry, filesIn, git, PACKAGE, posixOnly, put, workspace } from '../support.ts'

vi.mock('node:fs/promises', { spy: true })

const source = path => JSON.stringify(pathToFileURL(join(PACKAGE, 'src', path)).href)
const WRITER = `
import { JournalCaches } from ${source('journal/cache.ts')}
import { callerIn } from ${source('journal/caller.ts')}
import { writeEntry } from ${source('journal/write.ts')}
import { SettingsStore } from ${source('settings/store.ts')}
const [home, name, count] = process.argv.slice(1)
for (let at = 0; at < count; at++) {
  await writeEntry(callerIn(new SettingsStore(home), new JournalCaches(home), process.cwd(), Date.parse('${DAY}T12:00Z')), { title: name + at, body: 'start ' + 'x '.repeat(200) + 'end' })
  console.log(name + at)
}`

function writer({ root, home }, name, count) {
  const child = spawn(process.execPath, ['--input-type=module', '-e', WRITER, home, name, String(count)], {
    cwd: root,
    detached: posixOnly,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  let output = ''
  child.stdout.on('data', data => (output += data))
  return { child, acknowledged: once(child, 'close').then(() => output.split('\n').slice(0, -1)) }
}

async function expectWhole(journal, titles) {
  const entries = await journal.all()
  expect(entries.map(hit => hit.title)).toEqual(expect.arrayContaining(titles))
  expect(entries.filter((hit, at) => hit.number !== at + 1 || !/^start .* end$/.test(hit.body))).toEqual([])
  expect((await checkJournal(journal.caller())).problems).toEqual([])
  expect(git(journal.dir, 'status', '--porcelain')).toBe('')
}

test('eight processes write 25 entries each', async () => {
  const journal = workspace()
  const titles = (await Promise.all([...'abcdefgh'].map(name => writer(journal, name, 25).acknowledged))).flat()
  expect([titles.length, (await journal.all()).length]).toEqual([200, 200])
  await expectWhole(journal, titles)
})

// Each kill leaves a lock that must go stale, so ten journals wait side by side.
test.runIf(posixOnly)(
  'killed at 200 moments, writers lose no acknowledged entry and block nobody for good',
  { timeout: 600_000 },
  async () => {
    const kills = async (_, lane) => {
      const journal = workspace()
      const titles = []
      for (let round = 0; round < 20; round++) {
        const { child, acknowledged } = writer(journal, `r${round}-`, 1000)
        await once(child.stdout, 'data')
        setTimeout(() => process.kill(-child.pid, 'SIGKILL'), ((lane * 20 + round) * 37) % 120)
        titles.push(...(await acknowledged))
      }
      await expectWhole(journal, [...titles, ...(await writer(journal, 'last', 1).acknowledged)])
    }
    await Promise.all(Array.from({ length: 10 }, kills))
  },
)

test("several writers take over a dead writer's lock, whatever time it bears", async () => {
  const journal = workspace()
  const lock = join(journal.dir, '.daybook-lock')
  await fs.mkdir(lock, { recursive: true })
  await fs.utimes(lock, new Date('2099'), new Date('2099'))
  await expectWhole(journal, (await Promise.all([...'abcd'].map(name => writer(journal, name, 2).acknowledged))).flat())
  expect(await journal.all()).toHaveLength(8)
})

const failure = code => Object.assign(new Error(code), { code })

test('a full disk is a clear error that changes nothing', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'A')) })
  const before = filesIn(journal.root)
  // Only this journal's write fails, since another may still be written to in the background.
  const codes = ['ENOSPC']
  aheadOf('writeFile', path => {
    if (String(path).startsWith(journal.root) && codes.length > 0) throw failure(codes.shift())
  })
  await expect(journal.write('B')).rejects.toThrow('the disk is full')
  expect([filesIn(journal.root), await journal.ids({})]).toEqual([expect.arrayContaining(before), [`${DAY}#1`]])
})

const real: any = await vi.importActual('node:fs/promises')

/** Run `action` ahead of each call of a file function, until the test ends. */
function aheadOf(name, action) {
  vi.mocked(fs[name]).mockImplementation(async (...args) => {
    action(...args)
    return real[name](...args)
  })
  onTestFinished(() => void vi.mocked(fs[name]).mockReset())
}

test('a passing EPERM or EBUSY is retried', async () => {
  const codes = ['EPERM', 'EBUSY']
  aheadOf('rename', (_, to) => {
    if (to.endsWith(`${DAY}.md`) && codes.length > 0) throw failure(codes.shift())
  })
  const journal = workspace()
  await journal.write('A')
  expect(await journal.ids({})).toEqual([`${DAY}#1`])
  expect(codes).toEqual([])
})

test('forgetting goes on when an editor saves the file meanwhile, and keeps the edit', async () => {
  const journal = workspace({ ...ENABLED, ...day(DAY, entry(1, 'A')) })
  const edits = [day(DAY, entry(1, 'A'), entry(2, 'B'))]
  aheadOf('writeFile', (_, content) => {
    if (String(content).startsWith(`# ${DAY}`)) put(journal.root, edits.pop() ?? {})
  })
  await forgetEntry(journal.caller(), `${DAY}#1`)
  expect(await journal.ids({})).toEqual([`${DAY}#2`])
})
