// How entries and day files are named.
import { calendarDate } from '../../shared/time.ts'
import { AMBIGUOUS, dateInNames, withoutDates } from './path-dates.ts'

const MARKDOWN = /\.(?:md|markdown|md\.txt)$/i

/** Whether a path with `/` is hidden, or is an editor's lock file or backup. */
export const isEditorPath = (path: string): boolean =>
  /(?:^|\/)(?:[.~]|node_modules\/|logseq\/(?:bak|version-files)\/)|(?:~|\.bak)$/.test(path)

const dateIn = (path: string): ReturnType<typeof dateInNames> =>
  MARKDOWN.test(path) ? dateInNames(path.replace(MARKDOWN, '').split('/')) : undefined

/** The date in a day file's name: `null` if the calendar lacks it, `undefined` if the name has none that is clear. */
export function dateOfFile(name: string): string | null | undefined {
  const date = dateIn(name)
  return date === AMBIGUOUS ? undefined : date
}

/** As `dateOfFile`, for a path with `/` that starts inside the journal's folder. Folders may spell the date: `2026/10/22.md`. */
export const dateOfPath = (path: string): string | null | undefined =>
  isEditorPath(path) ? undefined : dateOfFile(path)

/** Whether such a path has a date that can be read in two ways, as `04-01-2026.md` has. */
export const hasAmbiguousDate = (path: string): boolean => !isEditorPath(path) && dateIn(path) === AMBIGUOUS

/** The words of a file's name beside its date: `printer outage` of `2026-02-05-printer-outage.md`. */
export function wordsOfName(path: string): string {
  const words = withoutDates(
    path
      .slice(path.lastIndexOf('/') + 1)
      .replace(MARKDOWN, '')
      .normalize('NFKC'),
  )
  return /\p{L}/u.test(words.replace(/\d[月日号]/g, '')) ? words.replace(/[-_\s]+/g, ' ').trim() : ''
}

/** The first holder of a number has no suffix; the next are `b` to `z`, then `aa`. */
function suffixOf(holder: number): string {
  let letters = ''
  for (let rest = holder; rest > 0; rest = Math.floor((rest - 1) / 26))
    letters = String.fromCharCode(97 + ((rest - 1) % 26)) + letters
  return holder > 1 ? letters : ''
}

/** Builds an id: `DATE#3`, `DATE#3b` for the second `holder` of that number, or `DATE#n2` for the second unnumbered entry. */
export const formatId = (date: string, number: number | null, holder = 1): string =>
  number === null ? `${date}#n${holder}` : `${date}#${number}${suffixOf(holder)}`

/** The source of a regular expression that matches an id. */
export const ID_PATTERN = String.raw`\d{4}-\d\d-\d\d#(?:n\d{1,6}|\d{1,9}[a-z]{0,4})(?![a-z\d])`

/** `2026-11-02` of `2026-11-02#3`. */
export const dateOfId = (id: string): string => id.slice(0, 10)

/** `3` of `2026-11-02#3b`; `NaN` for an unnumbered entry. */
export const numberOfId = (id: string): number => Number.parseInt(id.slice(11), 10)

const TYPED_ID =
  /^(?:[^/\\]+[/\\])?(\d{4})-(\d\d?)-(\d\d?)(?:\.md)? ?(?:# ?(n?)0*(\d{1,9}[a-z]{0,4})|第 ?0*(\d{1,9}) ?条)$/

/** The id that `text` spells, in our form or in dsh-annals'. */
export function parseId(text: string): string | undefined {
  const match = TYPED_ID.exec(text.normalize('NFKC').replaceAll('`', '').replace(/\s+/g, ' ').trim().toLowerCase())
  const date = match && calendarDate(match[1]!, match[2]!, match[3]!)
  return date ? `${date}#${match[4] ?? ''}${match[5] ?? match[6]}` : undefined
}
