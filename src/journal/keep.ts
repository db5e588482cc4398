import { UserError } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { withField } from './format/entry-line.ts'
import { openJournal, forDisplay, requireEntry } from './open.ts'
import { changeJournal } from './files/change.ts'
import { editEntry } from './files/edit-entry.ts'
import type { Entry } from './types.ts'

/** Makes an entry a standing decision, or ends that. Only its `keep` field changes. */
export async function keepEntry(caller: Caller, id: string, keep: boolean): Promise<{ entry: Entry }> {
  const journal = openJournal(caller)
  await changeJournal(caller, journal, async () => {
    const listing = await journal.cache.list()
    const entry = requireEntry(journal, listing, id)
    if (entry.number === null || entry.forgotten) {
      throw new UserError(
        `${entry.id} has no number or is forgotten, so it cannot be kept.`,
        `${entry.id} 是无编号的随记或已遗忘，无法保留。`,
      )
    }
    await editEntry(listing, entry, (_, [head, ...rest]) => [
      withField(head!, 'keep', keep ? 'yes' : undefined),
      ...rest,
    ])
    return { result: undefined, message: `${keep ? 'Keep' : 'Let go of'} ${entry.id}` }
  })
  const snapshot = await journal.cache.snapshot()
  return { entry: forDisplay(requireEntry(journal, snapshot.listing, id), snapshot) }
}
