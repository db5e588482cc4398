// The commands that read a journal.
import { Option, type Command } from 'commander'
import { backupOffer } from '../journal/backup/lost.ts'
import { entryHead, printable, showStatus } from '../journal/display.ts'
import type { LinksQuery } from '../journal/links.ts'
import { showQuery } from '../journal/display-query.ts'
import type { AllLinks } from '../recall/documents/links.ts'
import { DIRECTIONS, SOURCE_NAMES } from '../journal/limits.ts'
import { queryJournal, requireAnyId, type Query } from '../recall/query.ts'
import type { Citer } from '../journal/types.ts'
import { words, type Language } from '../shared/words.ts'
import { someOf, wholeNumber } from './input.ts'
import { callerOf, paint, print, warn } from './context.ts'

async function query(command: Command, { all, ...request }: Query & { all?: boolean }): Promise<void> {
  const caller = callerOf(command)
  const result = await queryJournal(caller, { ...request, scope: all ? 'all' : request.scope })
  print(command, result, () => showQuery(result, caller.language, paint))
  const offer = result.searched === 0 && (await backupOffer(caller))
  if (offer) warn(offer[caller.language])
  for (const { file, message } of result.problems) warn(`${file}: ${message}`)
  for (const line of result.coverage.flatMap(({ skipped }) => skipped.slice(0, 5))) warn(line)
}

const withRange = (command: Command, limits: string): Command =>
  command
    .option('--since <date>', 'first day: 2026-11-02, yesterday, "last week", 上个月…')
    .option('--until <date>', 'last day, in the same forms')
    .option('--all', 'every journal on this machine')
    .option('--scope <name>', 'the journal of that name, as --all shows it')
    .option('--by <name>', 'only this author, or me')
    .option('-n, --limit <n>', `how many entries (default: ${limits})`, wholeNumber(1))
    .option('--offset <n>', 'how many to skip', wholeNumber(0))

function showLinks(
  { target, missing, incoming, outgoing, ambiguous, candidates, documents = [] }: AllLinks,
  language: Language,
): string {
  const say = (en: string, zh: string): string => words(en, zh)[language]
  const gone = paint.red(say(' (missing)', '（不存在）'))
  const citer = (entry: Citer): string =>
    `${entryHead(entry, language, paint)}\n    ${paint.dim(printable(entry.citation))}`
  const sections: [string, string[]][] = [
    [
      missing ? say('Days nearby', '邻近的日期') : say('Ambiguous; it may mean', '有歧义，可能指'),
      candidates.map(printable),
    ],
    [say('Cited by', '被引用'), incoming.map(citer)],
    [
      say('Cited by documents', '被文档引用'),
      documents.map(
        ({ id, title, text }) => `${paint.cyan(printable(id))} ${printable(title)}\n    ${paint.dim(printable(text))}`,
      ),
    ],
    [
      say('Cites', '引用'),
      outgoing.map(
        link =>
          printable(`${link.target} ${link.title ?? link.candidates?.join(' | ') ?? ''}`).trim() +
          (link.missing ? gone : ''),
      ),
    ],
    [say('Citing a name that several files have', '引用了多个文件共有的名字'), ambiguous.map(citer)],
  ]
  const lines = sections.flatMap(([head, items]) =>
    items.length > 0 ? [`${head}:`, ...items.map(item => `  ${item}`)] : [],
  )
  return [
    paint.bold(printable(target)) + (missing ? gone : ''),
    ...(lines.length > 0 ? lines : [say('No links.', '没有链接。')]),
  ].join('\n')
}

/** Adds the commands that only read the journal. */
export function addReadingCommands(program: Command): void {
  withRange(
    program
      .command('search')
      .description('find entries, documents and past sessions by their words')
      .argument('<words...>'),
    '5',
  )
    .option('--in <sources>', `only these: ${SOURCE_NAMES.join(',')}`, someOf(SOURCE_NAMES))
    .option('--translation <words>', 'the same query in the other language')
    .action((parts: string[], options: Query, command) => query(command, { ...options, query: parts.join(' ') }))

  program
    .command('show')
    .description('print one entry whole, or what surrounds an excerpt')
    .argument('<id...>', 'such as 2026-11-02#3')
    .action((parts: string[], _, command) => query(command, { query: requireAnyId(parts.join(' ')) }))

  withRange(
    program.command('log').description('list the latest entries, or a range of days in order'),
    '20, or 100 in a range',
  ).action((options: Query, command) => query(command, options))

  program
    .command('links')
    .description('show what cites an entry, a day or a file, and what it cites')
    .argument('<target...>', 'an id, a date or a path')
    .addOption(new Option('--direction <way>', 'which links').choices(DIRECTIONS).default('both'))
    .action(async (parts: string[], { direction }: LinksQuery, command) => {
      const { allLinksOf } = await import('../recall/documents/links.ts')
      const caller = callerOf(command)
      print(command, await allLinksOf(caller, { target: parts.join(' '), direction }), links =>
        showLinks(links, caller.language),
      )
    })

  program
    .command('status')
    .description('say where the journal is, and how much is not yet synced')
    .action(async (_, command) => {
      const { status: statusOf } = await import('../recall/operations.ts')
      const caller = callerOf(command)
      print(command, await statusOf(caller), status =>
        printable([showStatus(status)[caller.language], ...status.problems].join('\n')),
      )
    })
}
