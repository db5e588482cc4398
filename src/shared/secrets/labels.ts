// Finds the values that a credential's label points at: after it, near it, or below it in a table.
import { isSuspectNear, judgeLabelled, type LabelKind } from './judge.ts'
import { lineBefore, type Finding } from './values.ts'

/** `密码` in a file saved as GBK: as it reads in UTF-8, and byte by byte. */
const MISREAD = String.raw`\ufffd{3}(?:\ub8fa|\ufffd(?=[:=]))|\xc3\xdc\xc2\xeb(?:\xa3\xba)?`
const PASSWORD = String.raw`pass(?:word|wd|phrase|code)?|pwd?|psk|pin|密码|密碼|口令|账密|提取码|${MISREAD}`
const KEY = String.raw`secret|token|(?:api|access|secret|private|app|account|auth|master|encryption|signing|license)[ _-]?key|[密秘私][钥鑰]|金鑰|令牌|授权码|凭证`
const HINT = String.raw`key(?:-data)?|auth(?:orization)?|[as]k|pat|sig|salt|sid|sess(?:ion)?_?id|session|cookie|credentials?`
const LABEL = new RegExp(`(?:(${PASSWORD})|(${KEY})|${HINT})(?!(?<=[a-z])[a-z])`, 'gi')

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
const WORD = /[!#$*@]?[A-Za-z\d][!#-&*+\--:=?-Z^_a-z~]*/g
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

/** `pass`, `pw` and `pin` are everyday words too, unless they stand as a field or in a name like these. */
const SHORT_PASSWORD = /(?:db|_|bind|store|key|user|admin|root)(?:pass|pw)$|(?:^|[{,] ?)pass$|(?:^|\W)(?:pw|psk|pin)$/i
const NOT_PASSWORD = /(?:proxy|cgi|wsgi|grpc|first|second|all|render|one|single)_pass$|\bpin$/

function kindOf([word, password, key]: RegExpExecArray, label: string): LabelKind | undefined {
  if (key) return 'key'
  if (password && !/^(?:pass|pin|pw|psk)$/i.test(word)) return 'password'
  if (password && SHORT_PASSWORD.test(label) && !NOT_PASSWORD.test(label)) return 'password'
  const endsWord = /^(?:[a-z]{2}|[A-Z][A-Za-z])/.test(label.slice(-word.length - 1)) && label !== word
  return (endsWord && !/id$|key$/i.test(word)) || /pin/i.test(word) ? undefined : 'hint'
}

/** The field in which an entry names the session that wrote it. */
const OWN_FIELD = /(?:<!--\s+daybook\s[^>]{0,400}|\]\\?\[)session(?:=\S*session)?$/

function labelAt(text: string, match: RegExpExecArray): Label | undefined {
  const [start, end] = [match.index, match.index + match[0].length]
  if (match[0] === 'session' && OWN_FIELD.test(text.slice(Math.max(0, end - 450), end))) return undefined
  const label = lineBefore(text, end, NEAR + match[0].length).trimStart()
  const kind = kindOf(match, label)
  return kind && { kind, start, end, label }
}

/** The end of a value that was cut short at `cut`. */
const fullEnd = (text: string, cut: number): number => cut + matchAt(REST, text, cut)![0].length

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
  return { start, end: !quotes && raw.length === LONGEST ? fullEnd(text, end) : end, verdict }
}

/** The value of an assignment, a field, an option or a plain statement. */
function joinedValue(text: string, label: Label): Finding | undefined {
  const joint = matchAt(JOINT, text, label.end)
  if (joint) {
    // A comma, a bracket or a space also joins a list of names, so they count only in a setter or a statement.
    const weak = /^(?:[,(] ?| )$/.test(joint[1]!) && !/set\w*$|[A-Z]$|^\w+$|(?:with|password) \w+$/.test(label.label)
    return weak ? undefined : givenValue(text, label, joint[1]!, label.end + joint[0].length)
  }
  const isOption =
    /(?:(?:^| )--?[a-z-]*|setx +\w+)$/i.test(label.label) && /^ [^-]/.test(text.slice(label.end, label.end + 2))
  return isOption && label.kind !== 'hint' ? givenValue(text, label, ': ', label.end + 1) : undefined
}

/** A number that is no year, time or count, as in "密码 123456" or "the password there is 123456". */
const NUMBER =
  /(?: {0,4}\|? {0,4}(?!20\d\d\b)|(?:(?!时间|长度|次数)[^\n\d，。,.]){0,20}(?:[是为成]|\b(?:is|to)) ?(?=\d{6}))(\d{4,20})(?![\w.-]{0,9}\w| ?[次秒个位条])/y
const TO_NEXT_LINE = /(?:如下[:：]?|[:：]) {0,4}[|>]?-?\r?\n\s{0,80}(?:```\w{0,20}\s{1,80})?/y
/** What leads from a label straight to a word. A joint right after the label has been judged already. */
const POINTER = /^[ "'`|]*$|\S.*(?:[是为為成:：=|]|\b(?:is|was|to))[ "'`]*$/

function nearNumber(text: string, { end }: Label): Finding | undefined {
  const match = matchAt(NUMBER, text, end)
  if (!match) return undefined
  return { start: end + match[0].length - match[1]!.length, end: end + match[0].length, verdict: 'possible' }
}

/** The first word after the label, in its sentence or at the start of the next line, that looks like its secret. */
function nearValue(text: string, { kind, label, end }: Label): Finding | undefined {
  // The label is part of a longer name.
  if (/^\w[\w./-]/.test(text.slice(end - 1, end + 1))) return undefined
  const from = end + (matchAt(TO_NEXT_LINE, text, end)?.[0].length ?? 0)
  const reach = from > end ? 2 : kind === 'hint' ? NEAR / 3 : NEAR
  const sentence = text.slice(from, from + LONGEST).split(/[\r\n。；]|[.;] |\[masked\]/, 1)[0]!
  for (const word of sentence.matchAll(WORD)) {
    if (word.index > reach) break
    const [start, value] = [from + word.index, trimmed(word[0])]
    if (value.length < 6 || /[$/\\-]/.test(text[start - 1]!)) continue
    if (!isSuspectNear(kind, label, value, POINTER.test(sentence.slice(0, word.index)))) continue
    const cut = start + value.length
    return { start, end: cut === from + LONGEST ? fullEnd(text, cut) : cut, verdict: 'possible' }
  }
  return undefined
}

/** "X as the password", "X 作为密码". */
function earlierValue({ kind, label, end }: Label): Finding | undefined {
  const match =
    /([!#-&*-_a-~]{6,})["'`]? ?(?:(?:as|is) (?:the|my|your|a) (?:\w+ )?[a-z]+|(?:作为|当作?|是)[^ -~]{2,6})$/.exec(
      label,
    )
  if (!match || !isSuspectNear(kind, label, match[1]!, true)) return undefined
  const start = end - match[0].length
  return { start, end: start + match[1]!.length, verdict: 'possible' }
}

const HEADER_END = /[^\n|]{0,12}(?:\|[^\n]{0,300})?\r?\n[ \t]*\|? ?:?-+:? ?\|[-:| ]*\r?\n/y
const ROW = /[^\n|]{0,300}\|[^\n]{0,2000}\n?/y

/** The cells below a label in a table's head. */
function columnValues(text: string, label: Label): Finding[] {
  const head = matchAt(HEADER_END, text, label.end)
  if (!head || /^\w/.test(head[0])) return []
  const column = lineBefore(text, label.start, 300).split('|').length - 1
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
      (label.kind === 'password'
        ? (nearNumber(text, label) ?? nearValue(text, label) ?? earlierValue(label))
        : nearValue(text, label))
    found.push(value ? [value] : columnValues(text, label))
    // A label inside a value is part of it.
    if (value && value.start - label.end < 4) LABEL.lastIndex = Math.max(label.end, value.end)
  }
  return found.flat()
}
