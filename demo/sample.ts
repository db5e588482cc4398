// Two invented projects and a personal journal, with a few weeks of entries, two skills and some design notes.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { backupsFinished } from '../src/journal/backup/back-up.ts'
import { JournalCaches } from '../src/journal/cache.ts'
import { callerIn } from '../src/journal/caller.ts'
import { writeEntry } from '../src/journal/write.ts'
import { SettingsStore } from '../src/settings/store.ts'
import { DAY, MINUTE } from '../src/shared/time.ts'

const ME = 'Sam'

const skill = (name: string, description: string, text: string): [string, string] => [
  `.dsh/skills/${name}/SKILL.md`,
  `---\nname: ${name}\ndescription: ${description}\n---\n${text}\n`,
]

const FILES = [
  ['README.md', '# Seed library\n\nA small web app for lending seeds.\n'],
  ['src/server.ts', 'export const PORT = 8080\n'],
  ['src/search.ts', 'export const MIN_QUERY = 1\n'],
  ['src/loans.ts', 'export const LOAN_DAYS = 180\n'],
  ['db/004-loans.sql', 'CREATE INDEX loans_by_member ON loans (member_id, due);\n'],
  [
    'docs/design/labels.md',
    '# Labels\n\n## Printer\n\nThe label printer hangs on the front desk machine. Its helper listens on port 3000.\n\n## Paper\n\nOnly the matte roll survives the cold store: glossy labels peel off within a month.\n',
  ],
  ['docs/design/冷库.md', '# 冷库\n\n## 温度\n\n冷库保持在 4 °C，湿度低于 30%。停电超过六小时，就要重测发芽率。\n'],
  skill(
    'code-style',
    'How code is written in this project',
    'Use strict TypeScript. Keep functions short. Comments say why, not what.',
  ),
  skill(
    'commit-messages',
    'How to word a commit',
    'Write a short imperative subject. The body says why the change was made.',
  ),
] as const

/** `@n` in a body cites the nth entry of its list, and `replaces` counts the same way. */
type Sample = [daysAgo: number, title: string, body: string, { keep?: boolean; replaces?: number; by?: string }?]

const ENTRIES: Sample[] = [
  [
    40,
    'SQLite holds all data; no database server',
    'One volunteer runs this on one small machine. PostgreSQL was ruled out: nobody would maintain it.',
    { keep: true },
  ],
  [40, 'Dev server listens on port 3000', 'The default of the framework. Set in `src/server.ts`.'],
  [
    37,
    '借期定为 180 天',
    '种子要等一个生长季才能归还，30 天不现实。常量在 `src/loans.ts`。',
    { keep: true, by: 'Mei' },
  ],
  [
    35,
    'Imported the catalogue from the spreadsheet',
    '412 varieties, by `tools/import.mjs`.\n\n- Nine rows were duplicates that differed only in case.\n- Harvest years before 2015 are missing and stay empty.',
  ],
  [
    33,
    '品种名搜索改用单字加双字索引',
    '按空格分词找不到“番茄”。三字索引也不行，两个字的词会漏掉。实现见 `src/search.ts`。',
  ],
  [
    30,
    'Backups run nightly with VACUUM INTO',
    'Copying the file while the app wrote to it gave a corrupt backup.\n\n```sh\nsqlite3 seeds.db "VACUUM INTO \'backup.db\'"\n```\n\nA restore has been tried once. Follows from @1.',
  ],
  [29, 'Labels print at 62 × 29 mm', 'The browser scales the page unless margins are set to none.'],
  [
    26,
    'Dev server moves to port 8080',
    'The label printer’s helper already listens on 3000. Changed in `src/server.ts`.',
    { replaces: 2 },
  ],
  [23, '到期提醒只发邮件，不发短信', '短信要付费，而且多数会员没有留手机号。提前 14 天发一次，到期当天再发一次。'],
  [
    22,
    'Reminder mails went out twice',
    'The job ran at 02:30, which happens twice when summer time ends. It now runs at 09:00 and records each mail that it has sent.',
  ],
  [
    19,
    'The loans page was slow for want of an index',
    'Added in `db/004-loans.sql`.\n\n| Loans | Before | After |\n|---|---|---|\n| 1,000 | 180 ms | 4 ms |\n| 10,000 | 2.1 s | 6 ms |\n\nA cache was ruled out: see @1 on keeping things simple.',
  ],
  [
    16,
    'Photos are resized on upload',
    'Phone photos filled the disk. The longest side is now 1,600 pixels, and location data is removed.',
  ],
  [15, '发芽率低于 50% 的批次自动下架', '每年春天抽测一次。下架不删除记录，方便追溯来源。'],
  [12, 'Members sign in by a link in a mail', 'Nobody remembered a password used twice a year. Links last 20 minutes.'],
  [9, 'CSV export starts with a byte order mark', 'Without it, Excel shows Chinese names as garbage.'],
  [8, 'Search cache dropped', 'It served stale stock counts and saved under 2 ms. The index from @5 is enough.'],
  [
    5,
    'Returns can be partial',
    'A member may bring back fewer seeds than they took. The loan closes either way; the rule is in `src/loans.ts`.',
  ],
  [2, '首页改为按播种月份推荐', '会员最常问“现在能种什么”。按字母排序的列表移到第二个标签页。', { by: 'Mei' }],
  [1, 'Release 1.2 is live', 'Partial returns (@17) and the new home page (@18). The old import script was deleted.'],
  [0, 'Overdue loans get one more mail after 30 days', 'After that a volunteer phones. Follows from @9.'],
]

const SECOND_PROJECT: Sample[] = [
  [6, 'Plots are drawn by lot each February', 'First come, first served favoured those who were online at midnight.'],
  [1, 'The waiting list is public, without names', 'People kept asking for their place. A number is enough.'],
  [0, '浇水排班改为每周轮换', '按月轮换时，七月总是同一批人。'],
]

const PERSONAL: Sample[] = [
  [
    20,
    'Answer briefly, and show the diff before a large change',
    'I read on a phone half of the time.',
    { keep: true },
  ],
]

async function write(store: SettingsStore, root: string, samples: Sample[], personal = false): Promise<void> {
  const [ids, caches] = [[] as string[], new JournalCaches(store.home)]
  for (const [at, [daysAgo, title, text, { keep, replaces = 0, by = ME } = {}]] of samples.entries()) {
    const caller = callerIn(store, caches, root, Date.now() - daysAgo * DAY - (samples.length - at) * 17 * MINUTE)
    const body = text.replace(/@(\d+)/g, (_, nth) => ids[nth - 1]!)
    const writer = { ...caller, personal, settings: { ...caller.settings, 'journal.author': by } }
    ids.push((await writeEntry(writer, { title, body, keep, replaces: ids[replaces - 1] })).entry.id)
  }
  await backupsFinished()
  caches.close()
}

/** Fills `root` and a project beside it, and the DSH home with the personal journal and the settings. */
export async function makeSample(root: string, dshHome: string): Promise<void> {
  for (const [name, text] of FILES) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text)
  }
  const second = join(dirname(root), 'allotments')
  mkdirSync(second)
  const store = new SettingsStore(join(dshHome, 'daybook'), {
    'journal.newWorkspaces': 'on',
    'journal.folder': 'daybook',
  })
  await store.change(undefined, { 'pins.skills': ['code-style'], 'journal.author': ME, 'journal.sessions': 'on' })
  await store.change(root, { 'journal.documents': ['docs'] })
  await write(store, root, ENTRIES)
  await write(store, second, SECOND_PROJECT)
  await write(store, root, PERSONAL, true)
}
