// An entry's first line, in both of its forms. Every pattern here runs in time linear in its line.
//   plain:    3. 09:05:00 **Title** <!-- daybook n=3 keep=yes -->
//   brackets: 3. [time=09:05:00][tier=A][n=3][keep=yes] **Title**
import { indentOf, isBlank } from './lines.ts'

/** An entry line's `key=value` pairs, such as `time`, `n` and `keep`. */
export type Fields = Record<string, string | undefined>

interface WrittenField {
  key: string
  value: string
  /** As the line spells it. */
  text: string
}

/** A parsed entry line. */
export interface EntryLine {
  form: 'plain' | 'brackets'
  indent: number
  /** The number of the list item, which formatters rewrite. */
  marker?: number
  /** The column at which the item's text starts. */
  textColumn: number
  fields: Fields
  /** The fields in order, with any that is repeated, and the part of the line that they take. */
  written: { fields: WrittenField[]; from: number; to: number }
  title: string
  /** Text after the title, where older journals put the body. */
  inline: string
  /** Has fields or a bold title, which an ordinary list item lacks. */
  marked: boolean
  /** Is a heading as well. */
  heading: boolean
  /** Was written by Daybook, and has lost some of its punctuation since. */
  damaged: boolean
}

const LEAD = String.raw`^[ \t\u3000\u00a0\ufeff]*(#{1,6} )?`
const NUMBER = new RegExp(String.raw`${LEAD}(\*\*)?([\d０-９]{1,9})(?:\\?[.．](?![\d０-９])|[、)）。])`)
const TIME = String.raw`\d\d?[:：]\d\d(?:[:：]\d\d)?`
/** What is left of a list marker. */
const BROKEN_NUMBER = new RegExp(String.raw`${LEAD}()(?:(\d{1,9})(?![\d:：]))?\\?[-*+.,]?(?!\*)`)
const OWN_KEY = '(?:time|tier|n|by|written|session|branch|replaces|keep|was|forgotten|of)'
const VALUE = String.raw`((?:[^[\]\\]|\\[^[\]]){0,2000})`
const FIELD = new RegExp(String.raw`\s*\\?\[([a-z][a-z\d-]{0,40}) ?= ?${VALUE}\\?\]`, 'iy')
/** One of our fields that lacks a bracket. */
const BROKEN_FIELD = new RegExp(
  String.raw`\s*(?:\\?\[)?(${OWN_KEY})=([^[\]\\\s*]{1,2000})(?:\\?\]|(?=\\?\[| ?\*\*))`,
  'y',
)
const COMMENT_START = /\\?(?:<?!?[-–—]{1,3} ?daybook|<!-- ?[a-z]{0,8}(?= ?n=\d))(?= ?[a-z]{0,20}[=\d])/g
const COMMENT_REST = /^((?: ?(?![-–—]{1,3}(?:>|\s|$))[^\s>])*)\s{0,9}(?:[-–—]{1,3}>?|>)?/
const WHOLE_COMMENT = /^<!-- daybook(?: [a-z][a-z\d-]*=\S*)+ -->$/
const PLAIN_TIME = new RegExp(String.raw`^\s*(${TIME})(?![\d:：])\s*`)

const unescaped = (value: string): string => value.replace(/\\(?=\W|_)/g, '').trim()

function splitTitle(text: string, own: boolean): [title: string, inline: string] | undefined {
  if (!text.startsWith('**')) return undefined
  // In a line of ours nothing follows the title, which may hold asterisks of its own.
  const end = own && text.endsWith('**') ? text.length - 2 : text.indexOf('**', 2)
  return end < 2
    ? undefined
    : [text.slice(2, end).trim(), text.slice(end + 2).replace(/^\s*(?:——|[—–:：]|-+(?= ))?\s*/, '')]
}

type Parts = Pick<EntryLine, 'form' | 'written' | 'damaged'> & { time?: string; text: string; after: string }

function bracketParts(line: string, from: number): Parts {
  const fields: WrittenField[] = []
  let [to, damaged] = [from, false]
  for (;;) {
    FIELD.lastIndex = BROKEN_FIELD.lastIndex = to
    const whole = FIELD.exec(line)
    const field = whole && !/ \*\*/.test(whole[2]!) ? whole : BROKEN_FIELD.exec(line)
    if (!field) return { form: 'brackets', written: { fields, from, to }, damaged, text: line.slice(to), after: '' }
    fields.push({ key: field[1]!.toLowerCase(), value: unescaped(field[2]!), text: field[0] })
    damaged ||= field !== whole
    to += field[0].length
  }
}

const SOUND_VALUES = new Map(Object.entries({ n: /^\d+$/, keep: /^(?:yes|no)$/, by: /^[^=]+$/ }))

/** Whether a comment's field has a well-formed key, and a value that suits it. */
const isSoundField = ({ key, value }: WrittenField): boolean =>
  /^[a-z][a-z\d-]*$/.test(key) && (SOUND_VALUES.get(key) ?? /./).test(value)

function plainParts(line: string, start: number): Parts | undefined {
  let comment: RegExpExecArray | undefined
  for (let match; (match = COMMENT_START.exec(line));) comment = match
  const from = comment?.index ?? line.trimEnd().length
  const [lead = '', time] = PLAIN_TIME.exec(line.slice(start, from)) ?? []
  const text = line.slice(start + lead.length, from).trim()
  // Some editors drop comments. The rest of the line is still ours.
  if (!comment) {
    const own = time?.length === 8 && /^\*\*.+\*\*$/.test(text)
    return own
      ? { form: 'plain', written: { fields: [], from, to: from }, damaged: false, time, text, after: '' }
      : undefined
  }
  if (!time && !text.includes('**') && !comment[0].startsWith('<!--')) return undefined
  const rest = COMMENT_REST.exec(line.slice(from + comment[0].length, from + 4000))!
  const to = from + comment[0].length + rest[0].length
  const fields = (rest[1]!.match(/\S+/g) ?? []).map(item => {
    const pair = /^([^=]*)=?([^]*)/.exec(unescaped(item))!
    return { key: pair[1]!, value: pair[2]!, text: ` ${item}` }
  })
  const damaged = !WHOLE_COMMENT.test(line.slice(from, to)) || !fields.every(isSoundField)
  return { form: 'plain', written: { fields, from, to }, damaged, time, text, after: line.slice(to).trim() }
}

/** Parses a numbered list item, or an entry line whose number is damaged. Returns nothing for any other line. */
export function readEntryLine(line: string): EntryLine | undefined {
  const numbered = NUMBER.exec(line)
  const start = numbered ?? (line.includes('=') && /time=|daybook ?n=/.test(line) ? BROKEN_NUMBER.exec(line) : null)
  if (!start) return undefined
  const brackets = bracketParts(line, start[0].length)
  const { form, written, damaged, time, text, after } =
    (brackets.written.fields.length === 0 && plainParts(line, start[0].length)) || brackets
  const fields: Fields = time ? { time } : {}
  for (const { key, value } of written.fields) fields[key] = value
  const head = (start[2] ?? '') + text.trim()
  const bold = splitTitle(head, fields.time !== undefined)
  if (!numbered && !(fields.time && (bold || fields.n))) return undefined
  const [title, inline] = bold ?? [head, '']
  return {
    form,
    indent: indentOf(line),
    marker: start[3] ? Number(start[3].normalize('NFKC')) : undefined,
    textColumn: start[0].length + /^ {0,4}/.exec(line.slice(start[0].length))![0].length,
    fields,
    written,
    title,
    inline: [inline, after].filter(Boolean).join(' '),
    marked: !!bold || written.fields.length > 0,
    heading: !!start[1],
    damaged: damaged || !numbered,
  }
}

/** The number that the entry itself stores, which outranks its list marker. */
export const storedNumber = ({ n }: Fields): number | undefined => (/^\d{1,9}$/.test(n ?? '') ? Number(n) : undefined)

const MOST_WRAPPED_LINES = 20
const OPENS_PLAIN = new RegExp(String.raw`^ {0,3}\d{1,9}[.)] +${TIME}(?: [*_\\]| *$)`)

/** Joins the entry line at `at` if a formatter has wrapped it. `length` is how many lines it took. */
export function unwrapEntryLine(lines: string[], at: number): { line: string; length: number } | undefined {
  let line = lines[at]!
  if (!OPENS_PLAIN.test(line) || /daybook ?n=.*>/.test(line.slice(-4000))) return undefined
  for (let length = 2; length <= MOST_WRAPPED_LINES; length++) {
    const next = lines[at + length - 1]
    if (next === undefined || OPENS_PLAIN.test(next)) break
    // A comment that starts a line is a block of its own, so a second formatting puts a blank line above it.
    if (isBlank(next) && !/^\s*<!-- daybook n=/.test(lines[at + length] ?? '')) break
    line = `${line.trimEnd()} ${next.trim()}`
    if (/<!-- daybook n=[^>]*-->$/.test(line.slice(-4000))) return { line, length }
  }
  return undefined
}

const pairsOf = (fields: Fields): [string, string][] =>
  Object.entries(fields).filter((pair): pair is [string, string] => pair[1] !== undefined)

/** Two dashes or a `>` would end the comment. */
const inComment = ([key, value]: [string, string]): string =>
  ` ${key}=${value.replace(/(?<=-)-|^-|-$|[<>`]/g, sign => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)}`

const inBrackets = ([key, value]: [string, string]): string => `[${key}=${value}]`

/** Builds an entry line. In the plain form the time is shown, and the other fields go into the comment. */
export function formatEntryLine(form: EntryLine['form'], marker: number, fields: Fields, title: string): string {
  if (form === 'brackets')
    return [`${marker}.`, pairsOf(fields).map(inBrackets).join(''), `**${title}**`].filter(Boolean).join(' ')
  const { time, ...hidden } = fields
  return `${marker}. ${time ? `${time} ` : ''}**${title}** <!-- daybook${pairsOf(hidden).map(inComment).join('')} -->`
}

/** The entry line with one field set, or removed if `value` is undefined. The rest keeps its spelling. */
export function withField(line: string, key: string, value: string | undefined): string {
  const { form, written } = readEntryLine(line)!
  const added = value === undefined ? '' : (form === 'plain' ? inComment : inBrackets)([key, value])
  const place = written.fields.findIndex(field => field.key === key)
  const texts = written.fields.map((field, at) => (field.key !== key ? field.text : at === place ? added : ''))
  const fields = texts.join('') + (place < 0 ? added : '')
  const [before, after] = [line.slice(0, written.from).trimEnd(), line.slice(written.to)]
  if (form === 'plain') return `${before}${fields && ` <!-- daybook${fields} -->`}${after}`
  return [before, fields.trim(), after.trimStart()].filter(Boolean).join(' ')
}

/** An entry line with another list marker, which also mends a broken one. */
export const withMarker = (line: string, marker: number): string =>
  NUMBER.test(line)
    ? line.replace(/[\d０-９]+/, String(marker))
    : `${marker}. ${line.replace(BROKEN_NUMBER, '').trimStart()}`
