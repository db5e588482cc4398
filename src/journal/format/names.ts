// How entries and day files are named.
import { calendarDate } from '../../shared/time.ts'

const DAY_FILE = /^\D{0,40}?(\d{4})(?:(\d\d)(\d\d)|[-_./年](\d\d?)[-_./月](\d\d?))(?!\d).*\.(?:md|markdown|md\.txt)$/is

/** The date in a day file's name: `null` if the calendar lacks it, `undefined` if the name has none. */
export function dateOfFile(name: string): string | null | undefined {
  const match = DAY_FILE.exec(name.normalize('NFKC'))
  return match ? (calendarDate(match[1]!, match[2] ?? match[4]!, match[3] ?? match[5]!) ?? null) : undefined
}

/** Whether a path with `/` is hidden, or is an editor's lock file or backup. */
export const isEditorPath = (path: string): boolean => /(?:^|\/)(?:[.~]|node_modules\/)|(?:~|\.bak)$/.test(path)

/** The date of the day file at a path with `/`, as `dateOfFile` gives it. It may be spelled in folders: `2026/10/22.md`. */
export function dateOfPath(path: string): string | null | undefined {
  if (isEditorPath(path)) return undefined
  const named = dateOfFile(path.slice(path.lastIndexOf('/') + 1))
  return named === undefined ? dateOfFile(/\d{4}[-/]\d\d\/\d\d\.md$/.exec(path)?.[0] ?? '') : named
}

/** The first holder of a number has no suffix; the next are `b` to `z`, then `aa`. */
function suffixOf(holder: number): string {
  let letters = ''
  for (let rest = holder; rest > 0; rest = Math.floor((rest - 1) / 26))
    letters = String.fromCharCode(97 + ((rest - 1) % 26)) + letters
  return holder > 1 ? letters : ''
}

/** `holder` counts from 1 among the day's entries with this number, or with none. */
export const formatId = (date: string, number: number | null, holder = 1): string =>
  number === null ? `${date}#n${holder}` : `${date}#${number}${suffixOf(holder)}`

export const ID_PATTERN = String.raw`\d{4}-\d\d-\d\d#(?:n\d{1,6}|\d{1,9}[a-z]{0,4})(?![a-z\d])`

const IDS = new RegExp(ID_PATTERN, 'g')

export const idsIn = (text: string): string[] => text.match(IDS) ?? []

export const dateOfId = (id: string): string => id.slice(0, 10)

/** `3` of `2026-11-02#3b`; `NaN` for an unnumbered note. */
export const numberOfId = (id: string): number => Number.parseInt(id.slice(11), 10)

const TYPED_ID =
  /^(?:[^/\\]+[/\\])?(\d{4})-(\d\d?)-(\d\d?)(?:\.md)? ?(?:# ?(n?)0*(\d{1,9}[a-z]{0,4})|第 ?0*(\d{1,9}) ?条)$/

/** The id that `text` spells, in our form or in dsh-annals'. */
export function parseId(text: string): string | undefined {
  const match = TYPED_ID.exec(text.normalize('NFKC').replaceAll('`', '').replace(/\s+/g, ' ').trim().toLowerCase())
  const date = match && calendarDate(match[1]!, match[2]!, match[3]!)
  return date ? `${date}#${match[4] ?? ''}${match[5] ?? match[6]}` : undefined
}
