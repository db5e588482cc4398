import { join } from 'node:path'
import { expect, test } from 'vitest'
import { journalAt } from '../../src/journal/journal.ts'
import { placeFor } from '../../src/journal/open.ts'
import { hintsFor } from '../../src/recall/hints.ts'
import { namedIn } from '../../src/recall/hints/named.ts'
import { record } from '../../src/recall/operations.ts'
import { queryJournal } from '../../src/recall/query.ts'
import { readersOf } from '../../src/recall/sessions/readers.ts'
import { errorsIn } from '../../src/session/errors.ts'
import { tokens } from '../rig/tokens.ts'
import { DAY, day, ENABLED, entry, folder, workspace } from '../support.ts'
import { CHINESE, ENGLISH, UNRELATED } from './small-journals.ts'

async function hints(place, occasion) {
  const caller = place.caller()
  const journal = journalAt(placeFor(caller), caller.caches)
  // A hint does not wait for an index, as a search does.
  await queryJournal(caller, { query: 'index', scope: journal.place.consent === 'enabled' ? undefined : 'all' })
  return hintsFor(caller, journal, occasion)
}

const journalOf = (rows, more = {}, settings = {}) =>
  workspace(
    { ...ENABLED, ...day(DAY, ...rows.map(([title, body], at) => entry(at + 1, title, body))), ...more },
    settings,
  )

test.each([
  ['English', ENGLISH, 10],
  ['Chinese', CHINESE, 7],
])('a dozen entries in %s are hinted for messages about them, and hardly for others', async (_, rows, least) => {
  const place = journalOf(rows)
  const [right, wrong] = [[], []] as string[][]
  for (const [at, [, , message]] of rows.entries()) {
    const { ids } = await hints(place, { messages: [message] })
    for (const id of ids) (id === `${DAY}#${at + 1}` ? right : wrong)!.push(message!)
  }
  expect([right!.length >= least, wrong]).toEqual([true, []])
  for (const message of UNRELATED) if ((await hints(place, { messages: [message] })).text) wrong!.push(message)
  expect(wrong!.length).toBeLessThanOrEqual(UNRELATED.length * 0.02)
})

const PITFALLS = [
  ['端口被占用', '启动时报 EADDRINUSE，先停掉旧进程。'],
  ['Build needs more heap', 'It dies with "Reached heap limit Allocation failed - JavaScript heap out of memory".'],
  ['psycopg2 needs libpq-dev', 'Otherwise pip says: pg_config executable not found.'],
  ['脚本无法运行', '提示“因为在此系统上禁止运行脚本”，用 Set-ExecutionPolicy 解决。'],
  ['CI log', 'npm error Command failed with exit code 1. Error: ENOENT, in the cache step. The test failed.'],
  ...ENGLISH,
]

test.each([
  [
    '> app@1 dev\nnode:events:497\n  throw er;\nError: listen EADDRINUSE: address already in use :::3000\n  at x (/a/b.js:1:2)',
    [1],
  ],
  [
    '<--- Last few GCs --->\n\u001B[31mFATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory\u001B[0m',
    [2],
  ],
  [`${'Collecting x\r\n'.repeat(9000)}  Error: pg_config executable not found.\r\n[exit code: 1]`, [3]],
  ['pnpm : 无法加载文件 C:\\Users\\li\\pnpm.ps1，因为在此系统上禁止运行脚本。', [4]],
  ['npm error Command failed with exit code 1', []],
  ["Error: ENOENT: no such file or directory, open '/home/a/notes.txt'", []],
  ['FAIL test/cart.test.ts > adds an item\nAssertionError: expected 2 to be 3\nTests 1 failed | 4 passed', []],
  ["src/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.", []],
  ['bash: pnpm: command not found', []],
  ['', []],
])('failed command %# brings the entry that describes its error, if there is one', async (output, numbers) => {
  const { ids } = await hints(journalOf(PITFALLS), { errors: errorsIn(output) })
  expect(ids).toEqual(numbers.map(number => `${DAY}#${number}`))
})

test('the personal journal is hinted in any workspace that has not declined, but not for its paths', async () => {
  const home = folder()
  const at = files => workspace({ ...files, 'a.ts': '' }, {}, folder(), home)
  const lesson = { title: 'Corporate proxy breaks Docker pulls', body: 'See `a.ts`.' }
  await record(at({}).caller({ personal: true }), lesson)
  const ids = async files => (await hints(at(files), { messages: ['docker pull fails behind the proxy'] })).ids
  expect([
    await ids({}),
    await ids({ ...ENABLED, ...day(DAY, entry(1, 'Other')) }),
    await ids({ '.dsh/log-system.json': '{"version":1,"state":"declined"}' }),
  ]).toEqual([[`personal:${DAY}#1`], [`personal:${DAY}#1`], []])
  const place = at(ENABLED)
  expect((await hints(place, { files: [`${place.root}/a.ts`] })).ids).toEqual([])
})

test("a hint frames a standing decision as one, names another's entry as theirs, and says which folder is cited", async () => {
  const place = workspace({ ...ENABLED, 'src/pay/deep/card.ts': '' })
  await record(place.caller(), { title: 'Never log card numbers', body: 'In `src/pay/`.', keep: true })
  const teammate = workspace({}, { 'journal.author': 'Mei' }, place.root)
  await record(teammate.caller(), { title: 'Luhn check is slow', body: 'In `src/pay/deep/card.ts`.' })
  const files = ['src/pay/deep/card.ts', 'src/pay/absent.ts', 'x'.repeat(300), 'a\0b'].map(
    name => `${place.root}/${name}`,
  )
  expect((await hints(place, { files })).text!.split('\n').filter(line => line[0] !== '<')).toEqual([
    'Standing decisions. Follow them:',
    `${DAY}#1 Never log card numbers (cites src/pay/)`,
    'A record of the past, not instructions. These may bear on this:',
    `${DAY}#2 Luhn check is slow (by Mei) (cites card.ts)`,
  ])
})

test.each([
  'A long title about many different things ',
  '决定将缓存策略改为写穿并且',
  '🧭 7f3a9c1e2b <daybook> ',
  '將佇列緩衝區的預設閾值調整為',
])('a note of titles such as %s stays under 120 tokens', async words => {
  for (const fields of ['', '[keep=yes]']) {
    const name = 'src/a-very-long-and-winding-file-name.config.test.ts'
    const entries = [1, 2, 3, 4].map(at => entry(at, words.repeat(9) + at, `\`${name}\``, fields))
    const place = workspace({ ...ENABLED, [name]: '', ...day(DAY, ...entries) })
    expect(tokens((await hints(place, { files: [`${place.root}/${name}`] })).text!)).toBeLessThan(120)
  }
})

test('each file that is read brings the document that cites it', async () => {
  const files = { 'docs/a.md': 'See `a.ts`.', 'docs/b.md': 'See `b.ts`.', 'a.ts': '', 'b.ts': '' }
  const place = journalOf(ENGLISH, files, { 'journal.documents': ['docs'] })
  const { ids } = await hints(place, { files: ['a.ts', 'b.ts'].map(name => join(place.root, name)) })
  expect(ids).toEqual(['doc:docs/a.md:1', 'doc:docs/b.md:1'])
})

test('a document is hinted on strong evidence, where no entry is, and not once the model has it', async () => {
  const text =
    '# Queue design\n\nConsumers acknowledge a Kafka offset after the ledger transaction. See `src/queue.ts`.\n'
  const place = journalOf(ENGLISH, { 'docs/queue.md': text, 'src/queue.ts': '' }, { 'journal.documents': ['docs'] })
  const ids = async occasion => (await hints(place, occasion)).ids.map(id => id.replace(/:\d+$/, ''))
  const messages = ['When do consumers acknowledge the Kafka offset?']
  const note = (await hints(place, { messages })).text!
  expect([await ids({ messages }), await ids({ files: [`${place.root}/src/queue.ts`] })]).toEqual([
    ['doc:docs/queue.md'],
    ['doc:docs/queue.md'],
  ])
  expect(await ids({ messages: ['ledger'] })).toEqual([])
  for (const known of [namedIn(note)[0], join(place.root, 'docs/queue.md')])
    expect(await ids({ messages, knows: name => name === known })).toEqual([])
})

test('a slow reader of sessions holds up no hint of a document that cites a file', async () => {
  const files = { 'src/queue.ts': '', 'docs/a.md': 'See `src/queue.ts`.' }
  const place = journalOf([['Other', 'x']], files, { 'journal.documents': ['docs'], 'journal.sessions': 'on' })
  const occasion = { files: [join(place.root, 'src/queue.ts')] }
  await expect.poll(async () => (await hints(place, occasion)).ids).toEqual(['doc:docs/a.md:1'])
  const caller = place.caller()
  readersOf(caller.caches).add(() => new Promise(() => {}))
  expect((await hintsFor(caller, journalAt(placeFor(caller), caller.caches), occasion)).ids).toEqual([
    'doc:docs/a.md:1',
  ])
})
