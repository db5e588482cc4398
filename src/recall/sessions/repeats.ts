// A fork, or a session that was shown an entry, may have said it again. Forgetting the entry does not reach those words.
import type { Caller } from '../../journal/caller.ts'
import { occupy } from '../../journal/location/occupants.ts'
import { placeFor } from '../../journal/open.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { oneLine } from '../../shared/text.ts'
import { words } from '../../shared/words.ts'
import { storeAt } from './store.ts'

const MOST_NAMED = 10

const plain = (text: string): string => oneLine(text).toLowerCase()

/** Says that other sessions are still searched, and names those that repeat `title`. Empty if none is searched. */
export async function showRepeats(caller: Caller, title: string): Promise<string> {
  const place = placeFor({ ...caller, personal: false })
  await occupy(caller, place)
  const store = storeAt(caller, place.root)
  const [records, wanted] = [await store.searchable(caller), plain(title)]
  if (records.length === 0) return ''
  const ids: string[] = []
  for (const { key } of wanted ? records : []) {
    const at = store.passagesOf(key)?.turns.findIndex(({ text }) => plain(text).includes(wanted)) ?? -1
    if (at >= 0) ids.push(`session-${key}#${at + 1}`)
    if (shouldYield()) await yieldToEventLoop()
  }
  const named = ids.slice(0, MOST_NAMED).join(', ') + (ids.length > MOST_NAMED ? ` (+${ids.length - MOST_NAMED})` : '')
  const [en, zh] = named ? [`; its title is in ${named}`, `；${named} 中有它的标题`] : ['', '']
  return words(
    ` Other sessions, such as forks, are still searched and may repeat it${en}. To leave one out, type /daybook quiet in it.`,
    `其他会话（如分叉）仍会被搜索，可能复述过它${zh}。如需排除，请在该会话中输入 /daybook quiet。`,
  )[caller.language]
}
