// The commands that change a journal. Each loads its code when it runs, which keeps a search quick to start.
import { Option, type Command } from 'commander'
import { entryHead, printable, showInit, showWrite, UNREACHED } from '../journal/display.ts'
import { requireId } from '../journal/open.ts'
import { queryJournal } from '../recall/query.ts'
import type { CheckResult } from '../journal/types.ts'
import { count, UserError, words, type Language } from '../shared/words.ts'
import { confirm, readBody } from './input.ts'
import { callerOf, paint, print, say, warn } from './context.ts'

interface AddOptions {
  title: string
  body?: string
  bodyFile?: string
  replaces?: string
  keep?: boolean
}

function showCheck({ problems, repaired, entries }: CheckResult, language: Language): string {
  const errors = problems.filter(problem => problem.level === 'error').length
  const [warnings, fixable] = [problems.length - errors, problems.filter(problem => problem.fixable).length]
  const summary = words(
    `${count(entries, 'entry', 'entries')}, ${count(errors, 'error')}, ${count(warnings, 'warning')}.${fixable ? ` --fix mends ${fixable}.` : ''}`,
    `${entries} 条，${errors} 个错误，${warnings} 个警告。${fixable ? `--fix 可修复 ${fixable} 个。` : ''}`,
  )
  return [
    ...repaired.map(file => `${printable(file)}: ${paint.green(words('repaired', '已修复')[language])}`),
    ...problems.map(
      ({ file, line, level, message }) =>
        `${printable(file)}:${line}: ${paint[level === 'error' ? 'red' : 'yellow'](level)}: ${printable(message)}`,
    ),
    summary[language],
  ].join('\n')
}

export function addWritingCommands(program: Command): void {
  program
    .command('init')
    .description('start a journal here, or adopt the one that is here')
    .option('--decline', 'record that this workspace wants none')
    .action(async ({ decline }, command) => {
      const { initJournal } = await import('../journal/init.ts')
      print(command, await initJournal(callerOf(command), !decline), result => say(showInit(result)))
    })

  program
    .command('add')
    .description('add an entry; its body comes from --body, --body-file or standard input')
    .requiredOption('-t, --title <title>', 'one line that says what happened')
    .addOption(new Option('-b, --body <markdown>', 'the body').conflicts('bodyFile'))
    .option('--body-file <path>', 'a file that holds the body')
    .option('--replaces <id>', 'the entry that this one corrects')
    .option('--keep', 'a standing decision, shown in every session')
    .action(async ({ body, bodyFile = '-', ...entry }: AddOptions, command) => {
      const { writeEntry } = await import('../journal/write.ts')
      const text = body ?? (await readBody(bodyFile))
      print(command, await writeEntry(callerOf(command), { ...entry, body: text }), result => say(showWrite(result)))
    })

  program
    .command('keep')
    .description('make an entry a standing decision')
    .argument('<id>')
    .option('--let-go', 'make it an ordinary entry again')
    .action(async (id: string, { letGo }, command) => {
      const { keepEntry } = await import('../journal/keep.ts')
      const caller = callerOf(command)
      print(command, await keepEntry(caller, id, !letGo), ({ entry }) => entryHead(entry, caller.language, paint))
    })

  program
    .command('forget')
    .description('take an entry out of the files, the indexes and the unpushed history')
    .argument('<id>')
    .option('-y, --yes', 'do not ask first')
    .action(async (id: string, { yes }, command) => {
      const { forgetEntry } = await import('../journal/forget.ts')
      const caller = callerOf(command)
      if (!yes) {
        warn(
          `${entryHead((await queryJournal(caller, { query: requireId(id) })).hits[0]!, caller.language)}\n${say(UNREACHED)}`,
        )
        if (!(await confirm(say(words('Forget it for good?', '永久遗忘这一条？')))))
          throw new UserError(
            'Nothing was forgotten. Answer y, or pass --yes.',
            '未遗忘任何内容。请回答 y，或加上 --yes。',
          )
      }
      print(
        command,
        await forgetEntry(caller, id),
        result => `${say(words(`Forgot ${result.id}.`, `已遗忘 ${result.id}。`))}\n${result.unreached}`,
      )
    })

  program
    .command('check')
    .description('report problems by file and line; exits with 1 on an error')
    .option('--fix', 'repair those with a single right answer')
    .action(async ({ fix }, command) => {
      const { checkJournal } = await import('../journal/check.ts')
      const caller = callerOf(command)
      const result = await checkJournal(caller, fix)
      print(command, result, () => showCheck(result, caller.language))
      if (result.problems.some(problem => problem.level === 'error')) process.exitCode = 1
    })
}
