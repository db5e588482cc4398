// Finds the lines of a failed command's output that say what went wrong.
import { stripVTControlCharacters } from 'node:util'
import { mask } from '../shared/secrets/find.ts'
import { oneLine, sliceWhole } from '../shared/text.ts'

const MOST_ERRORS = 3
const LONGEST = 200
/** Of a long output, this many characters are read at each end. */
const END = 8000

const NAMES_ERROR = /(?:error|exception)\b|\b(?:err|fatal|panic(?:ked)?)\b|错误|异常/i
const TELLS_TROUBLE =
  /\b(?:fail(?:ed|ure)?|cannot|can't|could ?n[o']t|unable|denied|refused|not (?:found|recognized)|no such|timed out|invalid|missing)\b|失败|无法|拒绝|找不到|不是内部/i
/** Stack frames, quoted source, and what tools say of every failure. */
const SAYS_NOTHING =
  /^(?:at |File "|Traceback|throw |raise |[>+✓✔] |\d+ ?[|│]|\[(?:sandbox|stderr|timed out|killed))|exit(?:ed with)? (?:code|status)|ELIFECYCLE|complete log|see above|\b\d+ (?:errors?|failed|passed)\b|^npm (?:error|ERR!) (?:path|command|errno|syscall)|^make.*Error \d+$/i

/** Folders and positions differ from one run to the next. */
const withoutPlaces = (line: string): string =>
  line.replace(
    /(?<![^\s'"(])(?:file:\/\/|[a-z]:)?[/\\](?:[^\s/\\]+[/\\])+|:\d+:\d+|\(\d+,\d+\)|^\[?\d[\d:.TZ -]{7,}\]?/gi,
    ' ',
  )

/** At most three lines, masked and cut short. Where none sounds like an error, the last one. */
export function errorsIn(output: string): string[] {
  const ends = output.length > 2 * END ? `${output.slice(0, END)}\n${output.slice(-END)}` : output
  const lines = stripVTControlCharacters(ends)
    .split(/[\r\n]+/)
    .map(oneLine)
    .filter(line => /\p{L}/u.test(line) && !SAYS_NOTHING.test(line))
  const telling = [NAMES_ERROR, TELLS_TROUBLE].flatMap(pattern => lines.filter(line => pattern.test(line)))
  return [...new Set(telling.length > 0 ? telling : lines.slice(-1))]
    .slice(0, MOST_ERRORS)
    .map(line => sliceWhole(oneLine(withoutPlaces(mask(line))), 0, LONGEST))
}
