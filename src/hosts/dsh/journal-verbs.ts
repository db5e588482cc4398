// The verbs of `/daybook` that read or change the journal.
import type { Caller } from '../../journal/caller.ts'
import { showInit, showQuery, showWrite } from '../../journal/display.ts'
import { initJournal } from '../../journal/init.ts'
import { syncJournal } from '../../journal/sync.ts'
import { showSync } from '../../journal/sync/report.ts'
import { writeEntry } from '../../journal/write.ts'
import { queryJournal } from '../../recall/query.ts'
import { mask } from '../../shared/secrets/find.ts'
import { clip } from '../../shared/text.ts'
import type { Words } from '../../shared/words.ts'

/** Their lines in the command's help. */
export const JOURNAL_FORMS = `/daybook init
/daybook search <words>
/daybook add <text>
/daybook sync [remote]`

const LONGEST_TITLE = 100

interface Call {
  caller: Caller
  /** All that follows the verb. */
  text: string
}

type Reply = Words | string | undefined

/** The first line is the title. A line too long for one is the body as well. */
async function add({ caller, text }: Call): Promise<Reply> {
  if (!text) return undefined
  const [first = '', ...rest] = text.split('\n')
  const entry =
    first.length > LONGEST_TITLE
      ? { title: clip(mask(first.slice(0, 5000)), LONGEST_TITLE), body: text }
      : { title: first, body: rest.join('\n') }
  return showWrite(await writeEntry(caller, entry))
}

/** A verb that answers nothing did not understand its arguments. */
export const JOURNAL_VERBS: Record<string, (call: Call) => Promise<Reply>> = {
  init: async ({ caller, text }) => (text ? undefined : showInit(await initJournal(caller, true))),
  search: async ({ caller, text }) => {
    const result = await queryJournal(caller, { query: text })
    return [
      showQuery(result, caller.language),
      ...result.problems.map(({ file, message }) => `! ${file}: ${message}`),
    ].join('\n')
  },
  sync: async ({ caller, text }) => showSync(await syncJournal(caller, text.replace(/^"(.*)"$/, '$1') || undefined)),
  add,
}
