// Finds the values that a credential's label points at: after it, near it, or below it in a table.
import { isSuspectNear, judgeLabelled, type LabelKind } from './judge.ts'
import type { Finding } from './values.ts'

/** `密码` in a file saved as GBK: as it reads in UTF-8, and byte by byte. */
const MISREAD = String.raw`\ufffd{3}(?:\ub8fa|\ufffd(?=[:=]))|\xc3\xdc\xc2\xeb(?:\xa3\xba)?`
const PASSWORD = String.raw`pass(?:word|wd|phrase|code)?|pwd?|psk|pin|密码|密碼|口令|${MISREAD}`
const KEY = String.raw`secret|token|(?:api|access|secret|private|app|account|auth|master|encryption|signing|license)[ _-]?key|[密秘私][钥鑰]|金鑰|令牌|授权码|凭证`
const HINT = String.raw`key(?:-data)?|auth(?:orization)?|[as]k|pat|sig|sid|sess(?:ion)?_?id|session|cookie|credentials?`
const LABEL = new RegExp(`(?:(${PASSWORD})|(${KEY})|${HINT})(?![a-z])`, 'gi')

const SPACE = String.raw`[ \t\u3000\xa0]{0,20}`
/** What may trail a label: a number, a remark in brackets, a closing quote, a type. */
const TRAIL = String.raw`(?:\d{1,2}|_base| ?[（(][^\n()（）"']{1,20}[）)])?(?:\\?["'\x60]\]?|\*\*)?(?:: ?(?:string|str)(?= =))?`
const VERB = String.raw`(?:[都就还]?[是为為]|(?:[改换設设]|设置|重置|修改|更新)[成为為])了?[:：]?|(?<=\s)(?:is|was|to)(?: now)?:?(?=\s)`
const JOINT = new RegExp(
  String.raw`${TRAIL}(${SPACE}(?::=|=>|->|[=:：＝](?![=:])|${VERB}|value=)(?:\*\*(?!\*))?${SPACE}|>(?=[^<\n]{1,200}</)|(?<=["']), ?(?=["'])|\((?=["'])|\s{1,60}value: | (?=["']))`,
  'iy',
)
const QUOTED = /(\\?["'`])((?:(?!\1)[^\n]){1,4000})\1|([“‘「])([^\n”’」]{1,200})[”’」]/y
/** Printable ASCII, with a quote only inside a word. */
const CHARACTER = String.raw`(?:[!#-&(-_a-~]|(?<=[A-Za-z\d])["'](?=[A-Za-z\d]))`
const LONGEST = 200
const BARE = new RegExp(`${CHARACTER}{1,${LONGEST}}`, 'y')
/** Up to the next parameter of a URL or a connection string. */
const PARAMETER = new RegExp(String.raw`(?:(?![&;][\w ]{1,30}=)${CHARACTER}){1,${LONGEST}}`, 'y')
const REST = /[\w+/=.-]*/y
const ELEMENT = /[^<\n]{1,200}/y
const WORD = /[A-Za-z\d][!#-&*+\--:=?-Z^_a-z~]*/g
/** How far from a label its value is looked for. */
const NEAR = 40

interface Label {
  kind: LabelKind
  start: number
  end: number
  /** The end of its line, up to and with the label. */
  label: string
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

function labelAt(text: string, match: RegExpExecArray): Label | undefined {
  const [word, password, key] = match
  const [start, end] = [match.index, match.index + word.length]
  const label = text.slice(Math.max(0, start - NEAR), end).replace(/^[^]*\n/, '')
  const inWord = /[a-z]{2}|[A-Z][A-Za-z]/.test(text.slice(Math.max(0, start - 1), start + 1)) && start > 0
  if (/^(?:pass|pin|pw|psk)$/i.test(word)) {
    // These are everyday words too, unless a name makes them more.
    if (
      /(?:db|_|store|key|user|admin|root)(?:pass|pw)$|(?:^|[{,] ?)pass$|(?:^|\W)(?:pw|psk|PIN)$/i.test(
        label.trimStart(),
      ) &&
      !/(?:proxy|cgi|wsgi|grpc|first|second|all|render|one|single)_pass$|\bpin$/.test(label)
    )
      return { kind: 'password', start, end, label }
    return inWord || /pin/i.test(word) ? undefined : { kind: 'hint', start, end, label }
  }
  if (password || key) return { kind: password ? 'password' : 'key', start, end, label }
  return inWord && !/id$|key$/i.test(word) ? undefined : { kind: 'hint', start, end, label }
}

/** Without the punctuation of the sentence or the code around it. */
function trimmed(value: string): string {
  const bare = value.replace(/(?:[.,;:]|\*\*){1,9}$/, '')
  return /[([{]/.test(bare) ? bare : bare.replace(/[.,;)\]}]{1,9}$/, '')
}

/** Judge the value that starts at `at` as the label's own. */
function givenValue(text: string, { kind, label }: Label, joint: string, at: number): Finding | undefined {
  const quotes = matchAt(QUOTED, text, at)
  const start =
    at + (quotes ? (quotes[1] ?? quotes[3]!).length : Number(/["']/.test(text[at] ?? '') && text[at] !== text[at + 1]))
  const raw = matchAt(joint === '>' ? ELEMENT : joint === '=' ? PARAMETER : BARE, text, start)?.[0] ?? ''
  const value = quotes ? (quotes[2] ?? quotes[4]!) : trimmed(raw)
  const end = start + value.length
  // Backticks mark code as often as a literal.
  const quoted = joint === '>' || (!!quotes && (quotes[1] !== '`' || /\s/.test(value)))
  const after = text.slice(end, end + 80)
  const verdict = value && judgeLabelled({ kind, label, joint, value: value.slice(0, LONGEST), quoted, after })
  if (!verdict) return undefined
  return { start, end: !quotes && raw.length === LONGEST ? end + matchAt(REST, text, end)![0].length : end, verdict }
}

/** The value of an assignment, a field, an option or a plain statement. */
function joinedValue(text: string, label: Label): Finding | undefined {
  const joint = matchAt(JOINT, text, label.end)
  if (joint) {
    const found = givenValue(text, label, joint[1]!, label.end + joint[0].length)
    // A list of names or a call has these joints too.
    return found && /^(?:[,(] ?| )$/.test(joint[1]!) && !/set\w*$|[A-Z]$|^\w+$|(?:with|password) \w+$/.test(label.label)
      ? undefined
      : found
  }
  const isOption =
    /(?:(?:^| )--?[a-z-]*|setx +\w+)$/i.test(label.label) && /^ [^-]/.test(text.slice(label.end, label.end + 2))
  return isOption && label.kind !== 'hint' ? givenValue(text, label, ': ', label.end + 1) : undefined
}

/** The first word after the label, in its sentence or alone on the next line, that looks like its secret. */
function nearValue(text: string, { kind, label, end }: Label): Finding | undefined {
  const ahead = text.slice(end, end + NEAR + LONGEST)
  const digits =
    kind === 'password' &&
    /^(?: {0,4}\|? {0,4}|[^\n\d，。,.]{0,20}(?:[是为成]|\b(?:is|to)) ?)(\d{6,20})(?![\w.-]*\w| ?[次秒个位条])/.exec(
      ahead,
    )
  if (digits)
    return { start: end + digits[0].length - digits[1]!.length, end: end + digits[0].length, verdict: 'possible' }
  if (/^[\w./-]/.test(ahead)) return undefined
  const lead = /^[:：] {0,4}[|>]?-?\r?\n[ \t]*/.exec(ahead)?.[0].length ?? 0
  const sentence = ahead.slice(lead).split(/[\r\n。；]|[.;] |\[masked\]/, 1)[0]!
  for (const word of sentence.matchAll(WORD)) {
    if (word.index > (lead ? 2 : kind === 'hint' ? NEAR / 3 : NEAR)) break
    const value = trimmed(word[0])
    const start = end + lead + word.index
    if (value.length < 6 || /[$/\\-]/.test(text[start - 1]!) || !isSuspectNear(kind, label, value)) continue
    return {
      start,
      end:
        start +
        value.length +
        (lead + word.index + value.length === ahead.length ? matchAt(REST, text, start + value.length)![0].length : 0),
      verdict: 'possible',
    }
  }
  return undefined
}

/** "X as the password", "X 作为密码". */
function earlierValue({ kind, label, end }: Label): Finding | undefined {
  const match =
    /([!#-&*-_a-~]{6,})["'`]? ?(?:(?:as|is) (?:the|my|your|a) (?:\w+ )?[a-z]+|(?:作为|当作?|是)[^ -~]{2,6})$/.exec(
      label,
    )
  if (!match || !isSuspectNear(kind, label, match[1]!)) return undefined
  const start = end - match[0].length
  return { start, end: start + match[1]!.length, verdict: 'possible' }
}

const HEADER_END = /[^\n|]{0,12}(?:\|[^\n]{0,300})?\r?\n[ \t]*\|? ?:?-+:? ?\|[-:| ]*\r?\n/y
const ROW = /[^\n|]{0,300}\|[^\n]{0,2000}\n?/y

/** The cells below a label in a table's head. */
function columnValues(text: string, label: Label): Finding[] {
  const head = matchAt(HEADER_END, text, label.end)
  if (!head || /^\w/.test(head[0])) return []
  const column =
    text
      .slice(Math.max(0, label.start - 300), label.start)
      .split('\n')
      .at(-1)!
      .split('|').length - 1
  const found: Finding[] = []
  for (let at = label.end + head[0].length, row; (row = matchAt(ROW, text, at)?.[0]); at += row.length) {
    const cells = row.split('|')
    if (/^ ?:?-+:? ?$/.test(cells[1]!)) break
    const indent = cells[column]?.search(/\S/) ?? -1
    const start = at + cells.slice(0, column).join('|').length + Number(column > 0) + indent
    const finding = indent >= 0 && givenValue(text, label, ': ', start)
    if (finding) found.push({ ...finding, verdict: 'possible' })
  }
  return found
}

/** The secrets that a label points at, in no order. */
export function findLabelled(text: string): Finding[] {
  const found: Finding[][] = []
  for (let match; (match = LABEL.exec(text));) {
    const label = labelAt(text, match)
    if (!label) continue
    const value =
      joinedValue(text, label) ??
      nearValue(text, label) ??
      (label.kind === 'password' ? earlierValue(label) : undefined)
    found.push(value ? [value] : columnValues(text, label))
    // A label inside a value is part of it.
    if (value && value.start - label.end < 4) LABEL.lastIndex = Math.max(label.end, value.end)
  }
  return found.flat()
}
