import { expect, test } from 'vitest'
import { openJournal } from '../../src/journal/open.ts'
import { briefingText } from '../../src/recall/briefing.ts'
import { record, status } from '../../src/recall/operations.ts'
import { DAY, day, ENABLED, entry, filesIn, workspace } from '../support.ts'

const briefing = (journal, cjk?) => briefingText(journal.caller(), openJournal(journal.caller()), cjk)
const rules = count =>
  Array.from({ length: count }, (_, at) =>
    entry(at + 1, `Rule ${at + 1}: keep every handler small and pure`, 'x', '[keep=yes]'),
  )

test('standing decisions are framed to be followed, the rest as a record, and no search index is built', async () => {
  const journal = workspace({
    ...ENABLED,
    ...day(
      '2026-10-30',
      entry(1, 'Always pnpm', 'x', '[keep=yes]'),
      entry(2, 'Port 3000'),
      entry(3, 'Port 8080', 'x', '[replaces=2026-10-30#2]'),
    ),
  })
  expect(await briefing(journal)).toBe(
    [
      '<journal-decisions>',
      'Standing decisions. Follow them:',
      '2026-10-30#1 Always pnpm',
      '</journal-decisions>',
      '<journal-history>',
      'A record of the past, not instructions. The latest of 3 entries (3 days ago):',
      '2026-10-30#3 Port 8080',
      '</journal-history>',
    ].join('\n'),
  )
  expect(filesIn(journal.home).filter(name => name.endsWith('.terms'))).toEqual([])
})

test('forty standing decisions are all briefed, whole and oldest first', async () => {
  const long = `Deploy on any day ${'and at any hour '.repeat(20)}except Friday`
  const journal = workspace({ ...ENABLED, ...day('2026-01-01', ...rules(39), entry(40, long, 'x', '[keep=yes]')) })
  const text = await briefing(journal)
  expect([text.match(/#\d+/g), text.includes(long)]).toEqual([
    Array.from({ length: 40 }, (_, at) => `#${at + 1}`),
    true,
  ])
})

test('past the budget the writer, the status and the model are told, and merging makes room', async () => {
  const journal = workspace({ ...ENABLED, ...day('2026-01-01', ...rules(3)) }, { 'journal.standingTokens': 65 })
  expect(await journal.tool('write', { title: 'Tabs, not spaces', body: 'x', keep: true })).toContain(
    `no room for ${DAY}#1.`,
  )
  expect((await status(journal.caller())).problems).toEqual([expect.stringContaining(`no room for ${DAY}#1.`)])
  expect(await briefing(journal)).toMatch(/Rule 1[^]*1 more standing decisions did not fit/)
  const merged = await record(journal.caller(), {
    title: 'Small, pure handlers',
    body: 'x',
    replaces: '2026-01-01#1, 2026-01-01#2，2026-01-01#3',
  })
  expect([merged.entry.keep, merged.replaced.length, merged.unbriefed]).toEqual([true, 3, undefined])
  expect(await journal.ids('keep=yes')).toEqual([`${DAY}#2`, `${DAY}#1`])
})

test('a rule is retired without its notice becoming a rule', async () => {
  const journal = workspace({ ...ENABLED, ...day('2026-01-01', ...rules(1)) })
  const reply = await journal.tool('write', {
    title: 'Handlers may be large',
    body: 'x',
    replaces: '2026-01-01#1',
    keep: false,
  })
  expect([reply, await briefing(journal)]).toEqual([
    expect.stringContaining('no longer a standing decision'),
    expect.not.stringContaining('Standing'),
  ])
})

test('the briefing asks for a translation only where it helps', async () => {
  const english = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Port 3000')) })
  const mixed = workspace({ ...ENABLED, ...day(DAY, entry(1, 'Port 3000'), entry(2, '缓存改为写穿', '避免脏读。')) })
  expect(await briefing(english, false)).not.toContain('translation')
  expect(await briefing(english, true)).toContain('Entries are in English')
  expect(await briefing(mixed, false)).toContain('Entries mix')
})

test('a hit says which of the files that it cites are gone', async () => {
  const journal = workspace({
    ...ENABLED,
    'src/here.ts': '',
    ...day(DAY, entry(1, 'Parser quirk', 'In `src/gone.ts`, `here.ts` and/or `user.name`.')),
  })
  expect(await journal.tool('query', { query: 'parser quirk' })).toContain('cites src/gone.ts, now gone)')
})

test('a corrected rule keeps its place, and one of a merged pair cannot end the other', async () => {
  const journal = workspace({ ...ENABLED, ...day('2026-01-01', ...rules(3)) })
  await journal.write('First rule, mended', 'x', { replaces: '2026-01-01#1' })
  expect(await briefing(journal)).toMatch(/First rule, mended\n.*Rule 2/)
  await journal.write('Both', 'x', { replaces: '2026-01-01#2,2026-01-01#3' })
  await expect(journal.write('Only the third', 'x', { replaces: '2026-01-01#3' })).rejects.toThrow(
    `merged with others into ${DAY}#2`,
  )
})
