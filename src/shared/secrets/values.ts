// Tells a secret after a label from the code, paths and prose that follow the same labels.

/** `lead` is the label with what joins it to the value; `after` is what follows, cut short. */
export type Judge = (value: string, lead: string, after: string) => boolean

export const PASSWORD = String.raw`pass(?:word|wd|phrase)|pwd|_pass|密码|密碼|口令`
const IS_PASSWORD = new RegExp(PASSWORD, 'i')

/** A variable, a template, a path to the secret or an already hidden one. */
const PLACEHOLDER =
  /^(?:\[masked\]?|\[?redacted\]?|[*x•.#_…-]+|\$\{.*|\$\(.*|\$(?:env:)?[A-Z_][A-Z_]*\d?|%\w+%|<[^>]*>?|\{.*\}|\{\{.*|sk-[x*.…]+)$|^(?:process\.env|os\.environ|your[-_])/i
const PLACE = /^(?:[A-Za-z]:\\|[\w./-]+\/[\w-]+\.[a-z]{1,4}$|\d{4}-\d\d-\d\d(?:#\w+)?$|[~.]{0,2}\/\.?\w+\/|https?:\/\/)/
const MEMBER =
  /^(?:this|self|req|request|args|opts|options|config|settings|env|user|props|body)\.(?:[A-Za-z_.]+|[A-Z_][A-Z_\d]*)$/
const NAMED_MEMBER = /^(?:[\w$]+\??\.)+\w*(?:pass|pwd|secret|token|key)[a-z_]*$/i
const TYPE = /^(?:[A-Z][A-Za-z]+<[\w.<&]+>+|Secret(?:Str|String)|SecureString)$/
const NAMED_VARIABLE = /^(?:(?:[a-z]+_)*(?:password|passwd|pwd)|[a-z]+(?:Password|Passwd|Pwd)|(?:[A-Z]+_)+PASSWORD)$/

const COMMON_WORDS = new Set(
  `true false yes no on off none null nil undefined empty string str text number int boolean bool varchar char required
  optional hashed encrypted plaintext unchanged unknown unset missing expired invalid incorrect reset changed rotated fixed
  done removed todo tbd n/a get post put patch delete 1password keepass bitwarden lastpass keychain mysql postgresql mongodb
  redis github gitlab oauth ldap`.split(/\s+/),
)
const SCHEME =
  /^(?:bcrypt|scrypt|argon2(?:id?)?|pbkdf2|(?:sha|aes|rsa)-?(?:1|128|256|512|2048)?(?:-?(?:gcm|cbc))?|sm[234]|md5|base64|utf-?8|\w+-(?:encoded|encrypted|hashed|protected))$/i

const isCommonWord = (text: string): boolean => COMMON_WORDS.has(text.toLowerCase()) || SCHEME.test(text)

/** `hash(pw)`, `args[0]` and `VARCHAR(255)` are calls; `Summer(2026)` and `Xy7[kq]92Lm` are passwords. */
function isCall(value: string, after: string): boolean {
  const [, callee, rest = ''] = /^([A-Za-z_][\w.]*)[([](.*)$/.exec(value) ?? []
  if (!callee || /[)\]][A-Za-z\d]/.test(rest)) return false
  if (/^\d{3,}[)\]]/.test(rest) && !callee.includes('.')) return isCommonWord(callee)
  return /[)\]]|^$|,$/.test(rest) || /^[^\n]*[)\]]/.test(after)
}

function isCode(value: string, bare: string, lead: string, after: string): boolean {
  // Only its surroundings tell the variable `password` from that poor password.
  const inStatement = /[,;)]$/.test(value) || /\s=\s$/.test(lead)
  return (
    [PLACE, MEMBER, NAMED_MEMBER, TYPE].some(pattern => pattern.test(bare)) ||
    isCall(value, after) ||
    (inStatement && NAMED_VARIABLE.test(bare)) ||
    // The shell's working folder.
    /^pwd\W+\/\w+$/i.test(lead + bare)
  )
}

export const looksRandom = (text: string): boolean =>
  /\d/.test(text) || /[a-z][A-Z].*[a-z][A-Z].*[a-z][A-Z]/.test(text.slice(0, 100))

export const isRealValue = (value: string): boolean => !PLACEHOLDER.test(value)

/** After a colon or a verb, a short number or a word that a sentence goes on from is prose. */
function isProse(bare: string, lead: string, after: string): boolean {
  if (bare.length < 4 || /^\d{1,2}[-~]\d{1,3}$/.test(bare)) return true
  if (!/^[A-Za-z][a-z]*(?:-[a-z]+)*$/.test(bare)) return false
  const goesOn = /^ +[\p{L}\d]/u.test(after) && !/^ +\p{L}{1,10}[:：]/u.test(after)
  const afterChineseVerb = /[^ -~]\s*$/.test(lead) && !/^\p{L}/u.test(after)
  return goesOn || !(/[=:：＝]\W*$/.test(lead) || afterChineseVerb)
}

export const isAssignedSecret: Judge = (value, lead, after) => {
  const bare = value.replace(/[.,;)]{1,9}$/, '')
  if (!isRealValue(bare) || isCommonWord(bare) || (!/["']$/.test(lead) && isCode(value, bare, lead, after)))
    return false
  if (!IS_PASSWORD.test(lead))
    return (
      bare.length >= 8 &&
      !/\s/.test(bare) &&
      (bare.length >= 20 ? !/^[a-z_.-]+$/.test(bare) || /[=]/.test(lead) : looksRandom(bare) && /\D/.test(bare))
    )
  if (!/[!-~]/.test(bare) || (/\s/.test(bare) && /[^ -~]/.test(bare) && !/\S=["']$/.test(lead))) return false
  return /["'`“‘「=＝]$/.test(lead) || !isProse(bare, lead, after)
}

/** Where nothing says that the value is the label's, it must also look like no word or hash. */
export const isLikelySecret: Judge = (value, lead, after) =>
  value.length >= 7 &&
  /\d/.test(value) &&
  /[A-Za-z]/.test(value) &&
  !/^[\da-f-]+$|^[a-z]*[\d.]+\.\w+$|[:=]$/.test(value) &&
  isAssignedSecret(value, lead, after)
