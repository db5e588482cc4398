// What a text names, so that no hint names it again.
import { ID_PATTERN } from '../../journal/format/names.ts'

const ENTRIES = new RegExp(String.raw`${ID_PATTERN}(?<=(personal:|\S:)?\d{4}-\d\d-\d\d#\w+)`, 'g')
/** An excerpt's id without its line or turn: another passage of the same text is no news. */
const EXCERPTS = /\bdoc:.{1,300}?\.(?:md|mdx|markdown|txt)(?=:\d)|\bsession-[\da-f]{10}(?=#)/gi

/** The entries, documents and sessions whose ids are in `text`. An id of another journal keeps a prefix. */
export const namedIn = (text: string): string[] => [
  ...(text.includes('#') ? Array.from(text.matchAll(ENTRIES), ([id, prefix = '']) => prefix + id) : []),
  ...(text.match(EXCERPTS) ?? []),
]
