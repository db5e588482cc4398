// The personal journal: an ordinary journal under Daybook's home, for what is about the user and not a project.
import { join } from 'node:path'
import { kindAt } from '../../shared/files.ts'
import type { Place } from './locate.ts'

/** The personal journal's name in ids, and the project id in its marker. */
export const PERSONAL = 'personal'

const FOLDER = 'journal'

/** Where the personal journal is. It needs no consent: the user's first entry creates it. */
export function personalPlace(home: string): Place {
  const root = join(home, PERSONAL)
  const dir = join(root, FOLDER)
  const consent = kindAt(dir) ? 'enabled' : 'automatic'
  return {
    consent,
    personal: true,
    root,
    folder: FOLDER,
    dir,
    format: 'plain',
    state: { folder: FOLDER },
    sources: root,
    home,
  }
}
