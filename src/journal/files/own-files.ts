import { dateOfPath, isEditorPath } from '../format/names.ts'
import { MARKER_FILE } from '../marker.ts'

/** The journal's files other than day files. All but the marker come from dsh-annals. */
export const SUPPORT_FILES = [MARKER_FILE, '.gitattributes', 'build-index.mjs', 'log-parse.mjs']

/** Whether the file at `path`, from the journal's folder, is part of the journal. */
export const isJournalFile = (path: string): boolean => !!dateOfPath(path) || SUPPORT_FILES.includes(path)

/** Whether `path` is an editor's, as Obsidian's settings and trash are. Those are never committed or synced. */
export const isEditorFile = (path: string): boolean =>
  isEditorPath(path) && !isJournalFile(path) && !/(?:^|\/)\.git\w+$/.test(path)
