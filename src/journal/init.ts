import { randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { kindAt } from '../shared/files.ts'
import { backupOnOffer, requireNotLost, summaryOf } from './backup/lost.ts'
import { extendMarker } from './marker.ts'
import type { Caller } from './caller.ts'
import { PLAIN_TITLE_LIST } from './format/title-list.ts'
import { placeFor } from './open.ts'
import { changeJournal, requireWritable } from './files/change.ts'
import { writeFailure } from './files/day-files.ts'
import { excludeFromProject } from './location/exclusions.ts'
import { journalAt } from './journal.ts'
import { requireOwnDshFolder, STATE_FILE, writeState } from './location/state.ts'
import type { InitResult } from './types.ts'

const ANNALS_ATTRIBUTES = '*.md text eol=crlf\n*.mjs text eol=lf\n.gitattributes text eol=lf\n'

/** Records the user's decision and, on a yes, creates what the journal lacks. If only a backup is left, it throws unless `empty` is set. */
export async function initJournal(caller: Caller, enabled: boolean, { empty = false } = {}): Promise<InitResult> {
  requireWritable(caller)
  if (enabled && !empty) await requireNotLost(caller)
  const place = placeFor(caller)
  const { root, folder, dir, format, state } = place
  requireOwnDshFolder(root)
  const parts = enabled ? [`${folder}/`, `${folder}/.git/`, `${folder}/${PLAIN_TITLE_LIST}`, STATE_FILE] : [STATE_FILE]
  const present = (): string[] => parts.filter(part => kindAt(join(root, part)))
  const before = present()

  const journal = journalAt(place, caller.caches)
  const backup = enabled ? await backupOnOffer(journal) : undefined

  if (enabled) {
    // With an id of its own, the new journal leaves the old one's backup as it is.
    if (backup) await extendMarker(dir, { ids: [randomUUID()] })
    await changeJournal(caller, journal, async () => {
      if (format === 'annals' && !kindAt(join(dir, '.gitattributes')))
        await writeFile(join(dir, '.gitattributes'), ANNALS_ATTRIBUTES)
      if (state.decision !== 'enabled' || !before.includes(STATE_FILE) || state.problem) {
        await writeState(root, { ...state, decision: 'enabled', folder, format }, caller.now)
      }
      return { result: undefined, message: 'Start the journal' }
    })
  } else {
    try {
      await writeState(root, { ...state, decision: 'declined' }, caller.now)
    } catch (error) {
      throw writeFailure(STATE_FILE, error)
    }
    if (caller.settings['journal.git']) await excludeFromProject(place, [STATE_FILE]).catch(() => {})
  }
  return {
    enabled,
    root,
    folder,
    made: present().filter(part => !before.includes(part)),
    ...(backup && !empty && { backup: summaryOf(backup) }),
    skipped: before.filter(part => part !== STATE_FILE),
  }
}
