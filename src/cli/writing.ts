// The commands that change a journal. Each loads its code when it runs, which keeps a search quick to start.
import { Option, type Command } from 'commander'
import { printable, showInit, showKept, someOf, showWrite } from '../journal/display.ts'
import type { Caller } from '../journal/caller.ts'
import { SECRET_CHOICES } from '../journal/limits.ts'
import type { NewEntry } from '../journal/write.ts'
import type { CheckResult, WriteResult } from '../journal/types.ts'
import { count, UserError, words, type Language } from '../shared/words.ts'
import { ask, readBody } from './input.ts'
import { callerOf, paint, print, say } from './context.ts'

interface AddOptions extends Omit<NewEntry, 'body'> {
  body?: string
  bodyFile?: string
}

function showCheck({ problems, repaired, entries, undated }: CheckResult, language: Language): string {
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
    ...(undated.length > 0
      ? [
          printable(
            words(`Undated, so searched as documents: ${someOf(undated)}`, `没有日期，按文档搜索：${someOf(undated)}`)[
              language
            ],
          ),
        ]
      : []),
    summary[language],
  ].join('\n')
}

/** On a terminal, a possible secret is asked about. */
async function writeOrAsk(caller: Caller, entry: NewEntry): Promise<WriteResult> {
  const [{ record }, { PossibleSecrets }] = await Promise.all([
    import('../recall/operations.ts'),
    import('../journal/screen-secrets.ts'),
  ])
  try {
    return await record(caller, entry)
  } catch (error) {
    if (!(error instanceof PossibleSecrets)) throw error
    const question = `${say(error.words)}\n${say(words('Mask it, keep it as written, or cancel? [m/k/C]', '遮盖 (m)、原样保留 (k)，还是取消？[m/k/C]'))}`
    const answer = process.stdin.isTTY ? await ask(question) : ''
    const secrets = SECRET_CHOICES.find(choice => [choice, choice[0]].includes(answer))
    if (secrets) return record(caller, { ...entry, secrets })
    throw new UserError(
      `${error.message} Repeat with --secrets mask or --secrets keep.`,
      `${error.words.zh}请加上 --secrets mask（遮盖）或 --secrets keep（保留）重试。`,
    )
  }
}

/** Adds `init`, `add`, `keep` and `check`. */
export function addWritingCommands(program: Command): void {
  program
    .command('init')
    .description('start a journal here, or adopt the one that is here')
    .option('--decline', 'record that this workspace wants none')
    .option('--empty', "start a new one although a backup of this project's journal exists")
    .action(async ({ decline, empty }, command) => {
      const { start } = await import('../recall/operations.ts')
      print(command, await start(callerOf(command), !decline, { empty }), result => say(showInit(result)))
    })

  program
    .command('add')
    .description('add an entry; its body comes from --body, --body-file or standard input')
    .requiredOption('-t, --title <title>', 'one line that says what happened')
    .addOption(new Option('-b, --body <markdown>', 'the body').conflicts('bodyFile'))
    .option('--body-file <path>', 'a file that holds the body')
    .option(
      '--replaces <id>',
      'an entry that this one corrects; repeat it to merge several',
      (id: string, before?: string) => (before ? `${before},${id}` : id),
    )
    .option('--date <day>', 'file it under a past day: 2026-11-02, yesterday, 上周五…')
    .option('--keep', 'a standing decision, shown in every session')
    .option('--no-keep', 'none, even if it replaces one')
    .addOption(new Option('--secrets <choice>', 'what to do with text that may be a secret').choices(SECRET_CHOICES))
    .action(async ({ body, bodyFile = '-', ...entry }: AddOptions, command) => {
      const text = body ?? (await readBody(bodyFile))
      print(command, await writeOrAsk(callerOf(command), { ...entry, body: text }), result => say(showWrite(result)))
    })

  program
    .command('keep')
    .description('make an entry a standing decision')
    .argument('<id>')
    .option('--let-go', 'make it an ordinary entry again')
    .action(async (id: string, { letGo }, command) => {
      const { setKept } = await import('../recall/operations.ts')
      const caller = callerOf(command)
      print(command, await setKept(caller, id, !letGo), result => showKept(result, caller.language, paint))
    })

  program
    .command('check')
    .description('report problems by file and line; exits with 1 on an error')
    .option('--fix', 'repair those with a single right answer')
    .addOption(new Option('--secrets <choice>', 'say that what may be a secret in the files is none').choices(['keep']))
    .action(async ({ fix, secrets }, command) => {
      const { checkJournal, keepPossibleSecrets } = await import('../journal/check.ts')
      const caller = callerOf(command)
      if (secrets) await keepPossibleSecrets(caller)
      const result = await checkJournal(caller, fix)
      print(command, result, () => showCheck(result, caller.language))
      if (result.problems.some(problem => problem.level === 'error')) process.exitCode = 1
    })
}
