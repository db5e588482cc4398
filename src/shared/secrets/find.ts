// Finds credentials in free text. In each rule the last group is the secret, and the match ends with it.
import { createHash } from 'node:crypto'
import { isAssignedSecret, isLikelySecret, isRealValue, looksRandom, PASSWORD, type Judge } from './values.ts'

const MASK = '[masked]'

interface Rule {
  pattern: RegExp
  accepts?: Judge
}

const KEY = String.raw`secret|token|(?:api|access|secret|private|app|account|auth|master|encryption)[ _-]?key|密钥|秘钥|密鑰|令牌`
const SPACE = String.raw`[ \t\u3000]{0,20}`
const NAME = String.raw`(?:${PASSWORD}|${KEY})(?:\d{1,2}|_base| ?[（(][^\n()（）]{1,20}[）)])?(?:\\?["'\x60]|\*\*)?${SPACE}`
const ASSIGN = String.raw`(?::=|=>|[=:：＝](?!=)|[是为為][:：]?|改[成为]|设[成为]|(?<=\s)is\s)(?:\*\*(?!\*))?${SPACE}`
/** Printable ASCII, with a quote only inside a word. */
const VALUE_CHARACTER = String.raw`(?:[!#-&(-_a-~]|(?<=[A-Za-z\d])["'](?=[A-Za-z\d]))`
const VALUE = `${VALUE_CHARACTER}{1,4000}`
/** Up to the next parameter of a URL or a connection string. */
const PARAMETER = String.raw`(?:(?![&;]\w{1,30}=)${VALUE_CHARACTER}){1,4000}`
/** `密码：` in a file saved as GBK: as it reads in UTF-8, and byte by byte. */
const MISREAD_LABEL = String.raw`\ufffd{3}(?:\ub8fa|\ufffd[:=])|\xc3\xdc\xc2\xeb(?:\xa3\xba|[:=])`
/** A label and its value with only a space, a table's rule or a line end between them. */
const LOOSE_LEAD = [
  String.raw`(?:${PASSWORD}) {0,20}\| {0,20}\x60?`,
  String.raw`(?:${PASSWORD})[:：] {0,4}\r?\n[ \t]{0,20}`,
  String.raw`(?:密码|密碼|口令)[ \u3000]{1,4}`,
  `(?:${MISREAD_LABEL}) ?`,
].join('|')

const VENDOR_TOKENS = [
  String.raw`[sr]k_(?:live|test)_\w{16,}`,
  String.raw`gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}`,
  String.raw`xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{28,}`,
  String.raw`(?:npm|hf|gsk|shpat|whsec)_[A-Za-z\d]{28,}|pypi-AgE[\w-]{20,}|SG\.[\w-]{20,30}\.[\w-]{30,}`,
  String.raw`(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
].join('|')

const RULES: Rule[] = [
  {
    // Without its END line, a key is the base64 and header lines that follow.
    pattern:
      /(-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,20000}-----END [A-Z\d ]{0,45}-----|(?:(?:[\s>]|\\n){1,40}(?:[A-Za-z\d+/=]{16,}|[\w-]{1,20}: [\w,-]{1,80}))+))/g,
  },
  {
    pattern: /(?<![A-Za-z\d])(sk-[\w-]{16,})/g,
    accepts: key => isRealValue(key) && (/[A-Za-z\d]{16}/.test(key) || (looksRandom(key) && /[A-Z]/.test(key))),
  },
  { pattern: new RegExp(String.raw`(?<![A-Za-z\d])(${VENDOR_TOKENS})`, 'g') },
  { pattern: /(?:hooks\.slack\.com\/services\/|\/open-apis\/bot\/v2\/hook\/|\/webhook\/send\?key=)([\w/-]{20,})/g },
  {
    pattern: /(?:bearer|authorization["']?: ?["']?(?:basic|token)) {1,5}([\w.~+/-]{8,}=*)/gi,
    accepts: (token, lead) =>
      isRealValue(token) && (looksRandom(token) || /^auth/i.test(lead) || /[a-z]{20}/i.test(token)),
  },
  {
    pattern: /:\/\/[^\s/:@[]{0,100}:((?!\d+\/)[^\s/]{1,200}|(?!\d+\/)[^\s@]{1,100})(?=@[\w[])/g,
    accepts: isRealValue,
  },
  { pattern: /(?<=[A-Z\d])_KEY=["']?([\w+/=-]{20,})/g, accepts: key => isRealValue(key) && looksRandom(key) },
  { pattern: /<password>([^<\n]{1,200})(?=<\/)/gi, accepts: isRealValue },
  {
    pattern:
      /\b(?:curl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[\w.@-]{1,60}:|mysql(?:dump)? [^\n]{0,200}?(?<= )-p["']?)([!#-&(-_a-~]{1,200})/g,
    accepts: isRealValue,
  },
  {
    pattern: new RegExp(String.raw`${NAME}${ASSIGN}\\?(["'\x60])((?:(?!\1)[^\n]){1,4000})(?=\1)`, 'gi'),
    accepts: isAssignedSecret,
  },
  {
    pattern: new RegExp(String.raw`${NAME}${ASSIGN}[“‘「]([^\n”’」]{1,200})(?=[”’」])`, 'gi'),
    accepts: isAssignedSecret,
  },
  {
    pattern: new RegExp(
      String.raw`(?:${NAME}${ASSIGN}|--(?:password|token|api-key) +(?!-)|setx +\w{0,60}${NAME}(?<= )"?|${NAME}value=["'])((?<==)${PARAMETER}|${VALUE})`,
      'gi',
    ),
    accepts: isAssignedSecret,
  },
  { pattern: /ConvertTo-SecureString +(?:-String +)?(["'])([^\n"']{1,200})(?=\1)/gi, accepts: isRealValue },
  { pattern: new RegExp(`(?:${LOOSE_LEAD})(${VALUE})`, 'gi'), accepts: isLikelySecret },
]

/** One pass that spares ordinary text all the rules. */
const SUSPECT = new RegExp(
  String.raw`PRIVATE KEY|sk-|[sr]k_|gh[pousr]_|github_pat|glpat|xox|xapp|AKI[AD]|ASIA|AIza|ya29|LTAI|(?:npm|hf|shpat|whsec)_|pypi-|SG\.|eyJ|_KEY=|curl |mysql|hook|bearer|authorization|://|SecureString|${MISREAD_LABEL}|${PASSWORD}|${KEY}`,
  'i',
)

/** Where a text holds a credential. `digest` names the value, however its lines are indented or ended. */
export interface Secret {
  start: number
  end: number
  verdict: 'sure' | 'possible'
  digest: string
}

const digestOf = (value: string): string =>
  createHash('sha256').update(value.replace(/\s+/g, ' ')).digest('hex').slice(0, 8)

/** The secrets in order, not overlapping. A possible one is left out if `notSecret` has its digest. */
export function findSecrets(text: string, notSecret?: ReadonlySet<string>): Secret[] {
  const found: Secret[] = []
  if (!SUSPECT.test(text)) return found
  for (const { pattern, accepts } of RULES) {
    for (const match of text.matchAll(pattern)) {
      const value = match.at(-1)!
      const end = match.index + match[0].length
      const start = end - value.length
      if (accepts && !accepts(value, text.slice(match.index, start), text.slice(end, end + 80))) continue
      if (found.some(other => other.start < end && start < other.end)) continue
      const sure = accepts !== isLikelySecret && (accepts !== isAssignedSecret || /\d/.test(value))
      found.push({ start, end, verdict: sure ? 'sure' : 'possible', digest: digestOf(value) })
    }
  }
  return found
    .filter(({ verdict, digest }) => verdict === 'sure' || !notSecret?.has(digest))
    .toSorted((a, b) => a.start - b.start)
}

/** `text` with these of its secrets, given in order, replaced by `[masked]`. */
export const maskAt = (text: string, secrets: readonly Secret[]): string =>
  secrets.map(({ start }, at) => text.slice(secrets[at - 1]?.end ?? 0, start) + MASK).join('') +
  text.slice(secrets.at(-1)?.end ?? 0)

/** `text` without its sure and possible secrets. Masking it again changes nothing. */
export const mask = (text: string, notSecret?: ReadonlySet<string>): string =>
  maskAt(text, findSecrets(text, notSecret))

/** The line, counted from 0, on which `secret` starts. */
export const lineOf = (text: string, secret: Secret): number => text.slice(0, secret.start).split(/\r\n?|\n/).length - 1

/** The masked text, and how many secrets it held. */
export function maskSecrets(text: string): { text: string; count: number } {
  const secrets = findSecrets(text)
  return { text: maskAt(text, secrets), count: secrets.length }
}

/** The lines, counted from 0, on which a secret starts. */
export function secretLines(lines: string[]): number[] {
  const text = lines.join('\n')
  return [...new Set(findSecrets(text).map(secret => lineOf(text, secret)))]
}
