// Finds credentials in free text. In each rule the last group is the secret, and the match ends with it.

const MASK = '[masked]'

interface Rule {
  pattern: RegExp
  /** `after` is the rest of the line, cut short. */
  accepts?: (secret: string, lead: string, after: string) => boolean
}

const hasDigit = (text: string): boolean => /\d/.test(text)
const looksRandom = (text: string): boolean =>
  hasDigit(text) || /[a-z][A-Z].*[a-z][A-Z].*[a-z][A-Z]/.test(text.slice(0, 100))

/** A variable, a template, a path to the secret or an already hidden one. */
const PLACEHOLDER =
  /^(?:\[masked\]?|\[?redacted\]?|[*x•.#_…-]+|\$\{.*|\$\(.*|\$(?:env:)?[A-Z_][A-Z_]*\d?|%\w+%|<[^>]*>?|\{.*\}|\{\{.*|sk-[x*.…]+)$|^(?:process\.env|os\.environ|your[-_])/i
const CODE =
  /^(?:[A-Za-z_][\w.]*[([](?:$|.*[)\],])|[A-Za-z]:\\|[\w./-]+\/[\w-]+\.[a-z]{1,4}$|\d{4}-\d\d-\d\d(?:#\w+)?$|(?:this|self|req|request|args|opts|options|config|settings|env|user|props|body)\.[A-Za-z_]|[~.]{0,2}\/\w+\/|https?:\/\/)/
const COMMON_WORD =
  /^(?:true|false|yes|no|on|off|none|null|nil|undefined|empty|string|str|text|number|int|boolean|bool|required|optional|hashed|encrypted|unchanged|unknown|unset|missing|expired|invalid|incorrect|reset|changed|rotated|fixed|done|removed|todo|tbd|n\/a|bcrypt|scrypt|argon2(?:id?)?|pbkdf2|sha-?(?:1|256|512)|md5|base64|utf-?8|1password|varchar)$/i

const PASSWORD = String.raw`pass(?:word|wd|phrase)|pwd|_pass|密码|密碼|口令`
const KEY = String.raw`secret|token|(?:api|access|secret|private|app|account|auth|master|encryption)[ _-]?key|密钥|秘钥|密鑰|令牌`
const IS_PASSWORD = new RegExp(PASSWORD, 'i')
const SPACE = String.raw`[ \t\u3000]{0,20}`
const NAME = String.raw`(?:${PASSWORD}|${KEY})(?:\d{1,2}|_base| ?[（(][^\n()（）]{1,20}[）)])?(?:\\?["'\x60]|\*\*)?${SPACE}`
const ASSIGN = String.raw`(?::=|=>|[=:：＝](?!=)|[是为為][:：]?|改[成为]|设[成为]|(?<=\s)is\s)(?:\*\*(?!\*))?${SPACE}`

const isRealValue = (value: string): boolean => !PLACEHOLDER.test(value)

function isAssignedSecret(value: string, lead: string, after: string): boolean {
  const quoted = /["'`“‘「]$/.test(lead)
  const bare = value.replace(/[.,)]+$/, '')
  if (
    PLACEHOLDER.test(bare) ||
    COMMON_WORD.test(bare) ||
    ((CODE.test(bare) || CODE.test(value)) && !/["']$/.test(lead))
  )
    return false
  // An argument passed on under its own name, or the shell's working folder.
  if (!quoted && (value === `${/^\w+/.exec(lead)?.[0]})` || /^pwd\W+\/\w+$/i.test(lead + bare))) return false
  if (!IS_PASSWORD.test(lead))
    return (
      bare.length >= 8 &&
      !/\s/.test(bare) &&
      (bare.length >= 20 ? !/^[a-z_.-]+$/.test(bare) || /[=]/.test(lead) : looksRandom(bare) && /\D/.test(bare))
    )
  if (!/[!-~]/.test(bare) || (/\s/.test(bare) && /[^ -~]/.test(bare))) return false
  if (quoted || /[=＝]$/.test(lead)) return true
  // After a colon or a verb, a short number or a word that a sentence goes on from is prose.
  if (bare.length < 4 || /^\d{1,2}[-~]\d{1,3}$/.test(bare)) return false
  if (!/^[A-Za-z][a-z]*(?:-[a-z]+)*$/.test(bare)) return true
  return /[=:：＝]\W*$/.test(lead) && !/^ +[\p{L}\d]/u.test(after)
}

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
    accepts: key => !PLACEHOLDER.test(key) && (/[A-Za-z\d]{16}/.test(key) || (looksRandom(key) && /[A-Z]/.test(key))),
  },
  { pattern: new RegExp(String.raw`(?<![A-Za-z\d])(${VENDOR_TOKENS})`, 'g') },
  { pattern: /(?:hooks\.slack\.com\/services\/|\/open-apis\/bot\/v2\/hook\/|\/webhook\/send\?key=)([\w/-]{20,})/g },
  {
    pattern: /(?:bearer|authorization["']?: ?["']?(?:basic|token)) {1,5}([\w.~+/-]{8,}=*)/gi,
    accepts: (token, lead) =>
      !PLACEHOLDER.test(token) && (looksRandom(token) || /^auth/i.test(lead) || /[a-z]{20}/i.test(token)),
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
  // Printable ASCII without quotes, up to the next parameter of a URL or a connection string.
  {
    pattern: new RegExp(
      String.raw`(?:${NAME}${ASSIGN}|--(?:password|token|api-key) +(?!-))((?:(?![&;]\w{1,30}=)[!#-&(-_a-~]){1,4000})`,
      'gi',
    ),
    accepts: isAssignedSecret,
  },
]

/** One pass that spares ordinary text all the rules. */
const SUSPECT = new RegExp(
  String.raw`PRIVATE KEY|sk-|[sr]k_|gh[pousr]_|github_pat|glpat|xox|xapp|AKI[AD]|ASIA|AIza|ya29|LTAI|(?:npm|hf|shpat|whsec)_|pypi-|SG\.|eyJ|_KEY=|curl |mysql|hook|bearer|authorization|://|${PASSWORD}|${KEY}`,
  'i',
)

export interface Masked {
  text: string
  count: number
}

export function maskSecrets(text: string): Masked {
  const masked = { text, count: 0 }
  if (!SUSPECT.test(text)) return masked
  for (const { pattern, accepts } of RULES) {
    masked.text = masked.text.replace(pattern, (match: string, ...rest: unknown[]) => {
      const [secret, at, whole] = rest.slice(-3) as [string, number, string]
      const lead = match.slice(0, -secret.length)
      if (accepts && !accepts(secret, lead, whole.slice(at + match.length, at + match.length + 20))) return match
      masked.count++
      return lead + MASK
    })
  }
  return masked
}

export const mask = (text: string): string => maskSecrets(text).text

/** The lines, counted from 0, on which a secret starts. */
export function secretLines(lines: string[]): number[] {
  if (maskSecrets(lines.join('\n')).count === 0) return []
  // A private key shows only together with the line below its first.
  const holdsOne = (line: string, at: number): boolean =>
    maskSecrets(line.includes('-----BEGIN') ? lines.slice(at, at + 5).join('\n') : line).count > 0
  return lines.flatMap((line, at) => (holdsOne(line, at) ? [at] : []))
}
