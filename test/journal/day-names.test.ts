import { expect, test } from 'vitest'
import { checkJournal } from '../../src/journal/check.ts'
import { dateOfPath, hasAmbiguousDate } from '../../src/journal/format/names.ts'
import { ENABLED, workspace } from '../support.ts'

const lines = text => text.trim().split(/\s*[|\n]\s*/)

test.each(
  lines(`
    2026/07-10 | 2026/7/10 | 2026/07/10-standup | 2026/07/10/notes | 2026/07/07-10 | 2026/0710 | 2026/07/0710
    2026-07/10 | 202607/10 | 2026/2026-07/10 | 2026/07-July/10 | 2026/July/10th | 2026/Q3/07-10 | 2026/Jul 10 | 2026/10 July
    2026年7月/10日 | 2026年/7月/10号 周五 | 2026/7月10日 | ２０２６年７月１０日 | 2026 年 7 月 10 日 | July 2026/10
    2026-07-10/晨会 | 2026-07-10/01-intro | 20260710/a/b | 2026/07-10/notes | 2026-01-01/2026-07-10 | 2026/07/10/09-30
    Jul 10, 2026 | Friday, July 10th, 2026 | 10 July 2026 | 10-Jul-2026 | 2026-Jul-10 | 2026 07 10
    202607101030 | 20260710103059 idea | 20260710T1030 | sprint 3 2026-07-10 | Q3 2026.7.10 | ticket 4711 20260710
    2026/07/10-07-2026 | 2026/07/07-10-2026 | archive 2025/2026_07_10`),
)('%s.md is of July 10', path => {
  expect(dateOfPath(`${path}.md`)).toBe('2026-07-10')
})

test.each([
  ['25-07-2026.md', '2026-07-25'],
  ['7.25.2026 10.30.md', '2026-07-25'],
  ['07-07-2026.md', '2026-07-07'],
  ['2026-02-30.md', null],
  ['2026/02/30.md', null],
])('%s gives %s', (path, date) => {
  expect(dateOfPath(path)).toBe(date)
})

test.each(
  lines(`
    2026-07.md | 2026/07.md | 2026/2026-07.md | 2026/07/2026-07.md | 2026-W28.md | 07-10.md | 2026/01-intro.md | July 2026.md
    1752020699-docker.md | v1.2.3.md | 2026/07/3d-printing.md | 2026-07-10/photo.png | 2026/07/plan.md | 0012-use-postgres.md
    logseq/bak/journals/2026_07_10/2026-07-11T08_05_41.536Z.Desktop.md | logseq/version-files/base/journals/2026_07_10.md`),
)('%s is of no day', path => {
  expect([dateOfPath(path), hasAmbiguousDate(path)]).toEqual([undefined, false])
})

test.each(['04-01-2026.md', '4.1.2026 10.30.md', '04-01-2026/notes.md', '26-01-04.md'])(
  '%s is named with the cause and the fix, and not guessed',
  async name => {
    const journal = workspace({ ...ENABLED, [`daybook/${name}`]: 'zebra' })
    expect(await checkJournal(journal.caller())).toMatchObject({
      entries: 0,
      problems: [{ file: `daybook/${name}`, message: expect.stringMatching(/day.*month.*rename/) }],
    })
  },
)

test("a date in the name of the journal's folder dates no file", async () => {
  const state = JSON.stringify({ version: 1, state: 'enabled', folder: '2026-07-10' })
  const files = { '2026-07-10/ideas.md': 'Undated', '2026-07-10/2026-08-01.md': 'Dated' }
  expect(await workspace({ '.dsh/log-system.json': state, ...files }).ids({})).toEqual(['2026-08-01#n1'])
})

test("the words of a file's name find its notes", async () => {
  const journal = workspace({
    ...ENABLED,
    'daybook/2026-02-05-printer_outage.md': 'Reseated the cable.',
    'daybook/2026-02-06/晨会.md': '改了排期。',
  })
  expect([await journal.ids('printer outage'), await journal.ids('晨会')]).toEqual([
    ['2026-02-05#n1'],
    ['2026-02-06#n1'],
  ])
})
