// What a text names, so that no hint names it again.
import { ID_PATTERN } from '../journal/format/names.ts'
import type { Note } from '../shared/note.ts'

const IDS = new RegExp(String.raw`${ID_PATTERN}(?<=(personal:|\S:)?\d{4}-\d\d-\d\d#\w+)`, 'g')

/** A document's file, from its id. */
const DOCUMENTS = /(?<=\bdoc:).{1,300}?\.(?:md|mdx|markdown)\b/gi

const entryIds = (text: string): string[] =>
  text.includes('#') ? Array.from(text.matchAll(IDS), ([id, prefix = '']) => prefix + id) : []

/** The entries' ids and the documents in `text`. Ids of another journal keep a prefix, and so differ from the workspace's own. */
export const namedIn = (text: string): string[] => [
  ...entryIds(text),
  ...(text.includes('doc:') ? (text.match(DOCUMENTS) ?? []) : []),
]

/** The ids in a note, and the documents and sessions that a hint's key stands for. */
export const namedBy = ({ kind, key, text }: Note): string[] => [
  ...namedIn(text),
  ...(kind === 'hint' && key ? key.split(' ') : []),
]
