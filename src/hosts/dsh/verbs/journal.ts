// The verbs of `/daybook` that read or change the journal.
import type { Caller } from '../../../journal/caller.ts'
import { showInit, showKept, showRestore, showWrite } from '../../../journal/display.ts'
import { showQuery } from '../../../journal/display-query.ts'
import { KEPT_QUERY, SECRET_CHOICES } from '../../../journal/limits.ts'
import { restore } from '../../../journal/restore.ts'
import { PossibleSecrets } from '../../../journal/screen-secrets.ts'
import { syncJournal } from '../../../journal/sync.ts'
import { showSync } from '../../../journal/sync/report.ts'
import { record, setKept, start } from '../../../recall/operations.ts'
import { queryJournal } from '../../../recall/query.ts'
import { mask } from '../../../shared/secrets/find.ts'
import { clip } from '../../../shared/text.ts'
import { UserError } from '../../../shared/words.ts'
import type { Call, Reply, Verb } from './verb.ts'

/** Their lines in the command's help. */
export const JOURNAL_FORMS = `/daybook init [--empty]
/daybook search [--all] <words>
/daybook add [--personal] [--keep] [--date <day>] [--secrets mask|keep] <text>
/daybook keep [<id>] [--let-go]
/daybook restore [<id>] [--personal]
/daybook sync [remote] [--merge] [--secrets keep] [--personal]`

const LONGEST_TITLE = 100

/** The options at the start or the end of `text`, and the rest. Among the words of an entry, they are its words. */
function takeOptions(text: string, known: string[]): { options: string[]; rest: string } {
  const option = `(${known.join('|').replaceAll(' ', '[ =]')})`
  const edge = new RegExp(String.raw`^${option}(?:\s+|$)|\s${option}$`)
  const options: string[] = []
  let rest = text
  for (let found; (found = edge.exec(rest)); rest = rest.replace(edge, '').trim())
    options.push((found[1] ?? found[2]!).replace('=', ' '))
  return { options, rest }
}

const chosen = (caller: Caller, options: string[]): Caller => ({ ...caller, personal: options.includes('--personal') })

/** The first line is the title. A line too long for one is the body as well. */
async function add({ caller, text }: Call): Promise<Reply> {
  const { options, rest: typed } = takeOptions(text, [
    '--secrets mask',
    '--secrets keep',
    '--personal',
    '--keep',
    String.raw`--date \S+`,
  ])
  if (!typed) return undefined
  const [first = '', ...rest] = typed.split('\n')
  const entry =
    first.length > LONGEST_TITLE
      ? { title: clip(mask(first.slice(0, 5000)), LONGEST_TITLE), body: typed }
      : { title: first, body: rest.join('\n') }
  const date = options.find(option => option.startsWith('--date '))?.slice('--date '.length)
  const secrets = SECRET_CHOICES.find(choice => options.includes(`--secrets ${choice}`))
  try {
    return showWrite(
      await record(chosen(caller, options), { ...entry, secrets, date, keep: options.includes('--keep') }),
    )
  } catch (error) {
    if (!(error instanceof PossibleSecrets)) throw error
    throw new UserError(
      `${error.message} Repeat with /daybook add --secrets mask, or --secrets keep.`,
      `${error.words.zh}请用 /daybook add --secrets mask（遮盖）或 --secrets keep（保留）重试。`,
    )
  }
}

async function search({ caller, text }: Call): Promise<Reply> {
  const { options, rest } = takeOptions(text, ['--all', '--personal'])
  const result = await queryJournal(chosen(caller, options), {
    query: rest,
    scope: options.includes('--all') ? 'all' : undefined,
  })
  return [
    showQuery(result, caller.language),
    ...result.problems.map(({ file, message }) => `! ${file}: ${message}`),
  ].join('\n')
}

async function sync({ caller, text }: Call): Promise<Reply> {
  const { options, rest } = takeOptions(text, ['--merge', '--secrets keep', '--personal'])
  const choices = {
    merge: options.includes('--merge'),
    secrets: options.includes('--secrets keep') ? ('keep' as const) : undefined,
  }
  return showSync(await syncJournal(chosen(caller, options), rest.replace(/^"(.*)"$/, '$1') || undefined, choices))
}

/** Without an id, it lists the standing decisions. */
async function keep(call: Call): Promise<Reply> {
  const { options, rest } = takeOptions(call.text, ['--let-go'])
  if (!rest) return options.length > 0 ? undefined : search({ ...call, text: KEPT_QUERY })
  return showKept(await setKept(call.caller, rest, options.length === 0), call.caller.language)
}

async function restoreVerb({ caller, text }: Call): Promise<Reply> {
  const { options, rest } = takeOptions(text, ['--personal'])
  return showRestore(await restore(chosen(caller, options), { ids: rest.split(/[\s,，]+/).filter(Boolean) }))
}

/** The journal's verbs, by name. */
export const JOURNAL_VERBS: Record<string, Verb> = {
  init: async ({ caller, text }) =>
    ['', '--empty'].includes(text) ? showInit(await start(caller, true, { empty: !!text })) : undefined,
  restore: restoreVerb,
  keep,
  add,
  search,
  sync,
}
