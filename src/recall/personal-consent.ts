// The personal journal reaches every project, so a model writes to it only with the user's agreement.
import type { Caller } from '../journal/caller.ts'
import { printable } from '../journal/display.ts'
import { parseForeignId } from '../journal/elsewhere.ts'
import { openJournal } from '../journal/open.ts'
import { replacedBy } from '../journal/replacing.ts'
import { checkNewEntry, type NewEntry } from '../journal/write.ts'
import { mask } from '../shared/secrets/find.ts'
import { UserError, words } from '../shared/words.ts'

/** The user must be able to read all that they agree to. */
const LONGEST_BODY = 2000

const refusal = (reason: string): UserError =>
  new UserError(`Nothing was stored: ${reason}`, `未保存任何内容：${reason}`)

/** Shows the user the entry in the host's own prompt, and throws unless they agree. `caller` is the personal journal's. */
export async function requireAgreement(caller: Caller, given: NewEntry): Promise<void> {
  // A bare id is the project's, and would hit an unrelated entry here.
  if (given.replaces?.split(/[,，、;]/).some(id => id.trim() && !parseForeignId(id)))
    throw refusal('a personal entry can replace only ids that start with "personal:".')
  if (given.body.length > LONGEST_BODY) throw refusal(`a personal entry's body has at most ${LONGEST_BODY} characters.`)
  const { title, body, replaces } = await checkNewEntry(caller, given)
  const { replaced, current } = await replacedBy(openJournal(caller), replaces, caller.session)
  const [keep, old] = [
    given.keep ?? current.some(entry => entry.keep),
    replaced.map(entry => `"${mask(entry.title)}"`).join(', '),
  ]
  const text = printable(`\n\n${title}\n\n${body}`.trimEnd())
  const agreed = await caller.askUser?.(
    words(
      `Add this to your personal journal, which reaches every project${keep ? ', as a standing decision' : ''}${old && `, in place of ${old}`}?${text}`,
      `要把以下内容${keep ? '作为常设决定' : ''}写入个人日志（对所有项目生效）${old && `，并取代 ${old}`}吗？${text}`,
    ),
  )
  if (agreed === undefined)
    throw refusal('the user cannot be asked here. They can run /daybook add --personal, or "daybook add --personal".')
  if (!agreed) throw refusal('the user said no.')
}
