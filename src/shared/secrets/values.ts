// Judges a value by its look: a secret, or the code, paths and terms that stand in the same places.

/** `sure` can be nothing but a secret. Only its writer knows about a `possible` one. */
export type Verdict = 'sure' | 'possible'

/** Where a rule found a secret. */
export interface Finding {
  start: number
  end: number
  verdict: Verdict
}

/** The part of its line that comes before `at`, or the last `most` characters of that. */
export function lineBefore(text: string, at: number, most: number): string {
  const before = text.slice(Math.max(0, at - most), at)
  return before.slice(before.lastIndexOf('\n') + 1)
}

const oneOf = (list: string): string => list.trim().replace(/\s+/g, '|')

const PLACEHOLDERS = [
  /^\W?(?:masked|redacted|REDACTED|hidden)\W*$|^\[masked\]|^[*x•.#_…?-]+$|x{5}|X{5}|\*{3}|\.{3}|…|EXAMPLE(?:KEY)?$/,
  /^(?:\$[{(].*|\$(?:env:)?(?:[A-Z_]+\d?|[a-z_]*(?:pass|pw|secret|token|key)[a-z_]*|[a-z]+[A-Z][A-Za-z]+|\d)(?:[:/].*)?|%\w+%|%\(?\w*\)?s|[#%]?\{.*\}|\{\{.*)$/,
  /^(?:<[^>]*>?|\[[A-Z_]+\]|:[a-z_]+|process\.env.*|os\.environ.*)$|^your[-_]|[-_]here$/i,
]

/** A variable, a template or a value that is already hidden. */
export const isPlaceholder = (value: string): boolean => PLACEHOLDERS.some(pattern => pattern.test(value))

const PLACE =
  /^(?:[A-Za-z]:\\|[~.]{0,2}\/\.?[A-Za-z_-]+\d{0,4}(?:\/|$)|[a-z]+:\/\/|(?:arn|unix|vault|file|env):|\.env)|^[a-z_-]+\d?(?:\/[a-z_.-]+\d?)+$/
const FILE = new RegExp(
  String.raw`^[\w./\\-]+\.(?:${oneOf('[cm]?[jt]sx? vue py go rs java kt cs rb php swift c cpp h sh sql md txt html css xml json ya?ml toml ini conf env pem key pub crt p12 jks properties png')})(?::[\d-]+)?$`,
)
const QUANTITY =
  /^[~≈<>≤≥]?=?(?!\d{5})\d[\d,.]*(?:[-~]\d[\d,.]*)?-?(?:[mµn]?s|[kmg]b?|h|d|min|bits?|bytes?|char(?:acter)?s?|(?:day|hour|minute|second|token|digit)s?|px|%|req)\+?(?:\/\w+)?$|^\d{1,2}[-~]\d{1,3}$|^\d{1,4}\/\d{1,4}$|^\d{1,3}(?:,\d{3})+/i
const REFERENCE = /^(?:\d{4}-\d\d-\d\d(?:[#T].*)?|20\d\d-?[QH]\d|v?\d+(?:\.\d+)+[\w.-]*|v\d+|#\d+|@[a-z-]+)$/
const TERM = new RegExp(
  `^(?:${oneOf(String.raw`
    true false yes no on off none null nil undefined empty blank string str text number int boolean bool any bytes
    n?(?:var)?char\d* required optional hashed encrypted plaintext unchanged unknown unset missing expired invalid wrong
    incorrect reset changed rotated fixed done removed todo tbd n/a ok enabled disabled get post put patch delete
    1password keepass bitwarden lastpass keychain vault ldap jwt sso
    [bs]crypt argon2(?:id?|d)? pbkdf2 hmac scram (?:sha|aes|rsa|[hrep]s)-?(?:[123]|128|192|256|384|512|[1-4]0\d\d)?(?:gcm|cbc)?
    sm[234] md5 3des chacha20 (?:ed|x|curve)25519 secp\d+[kr]1 pkcs#?\d+\w* base(?:32|58|64)(?:url)? utf-?(?:8|16)(?:mb4)?
    uuid(?:v\d)? oauth(?:2(?:\.\d)?)? [2m]fa fido2 x\.?509 (?:rfc|iso|sp|cve|fips|gb|http|tls)-?\d+ u?int\d+`)})$`,
  'i',
)
const SCHEME =
  /^(?:[bs]crypt|argon2|pbkdf2|hmac|scram|(?:sha|aes|rsa|utf|oauth|jwt)(?![a-z])|(?:md|[hre]s|base|sp)-?\d)|-(?:encoded|encrypted|hashed|protected|signed|based|sensitive)$/i

function isTerm(value: string): boolean {
  if (TERM.test(value)) return true
  // A compound such as AES/CBC/PKCS5Padding, but not aes@2024.
  return SCHEME.test(value) && /^[\w.]+(?:[-+/_($][\w.=)]+)+$/.test(value) && !isRandom(value)
}

/** A path, a measure, a version or a technical term. */
export const isOrdinary = (value: string): boolean =>
  isPlaceholder(value) || isTerm(value) || [PLACE, FILE, QUANTITY, REFERENCE].some(pattern => pattern.test(value))

const CODE = [
  /^[A-Za-z_$][\w$]*(?:(?:[?!]?\.|->|::)(?:[A-Za-z_$]+\d?|[A-Z_][A-Z_\d]*)){2,}!?$/,
  /^(?:this|self|req|request|args|opts|options|config|cfg|settings|env|user|props|body|form|data|state)\??\.[A-Za-z_]+\d?$/,
  /^[\w$]+(?:\??\.|->|::)\w*(?:pass|pw|secret|token|key|string|value|text)[a-z_]*$/i,
  /^(?:[A-Z][A-Za-z]+<[\w.<&]+>*|Secret(?:Str|String)|SecureString|[&*!]{1,2}[a-z][A-Za-z]*|\^[([].*|.*(?:a-z|A-Z|0-9).*|[([{]\W*)$/,
  /^[A-Z]+(?:_[A-Z]+)+$/,
]

/** `hash(pw)`, `args[0]` and `VARCHAR(255)` are calls; `Summer(2026)` and `Xy7[kq]92Lm` are passwords. */
function isCall(value: string, after: string): boolean {
  const [, callee, rest = ''] = /^([A-Za-z_$][\w.:>$-]*)[([](.*)$/.exec(value) ?? []
  if (!callee || /[)\]][A-Za-z\d]/.test(rest)) return false
  if (/^\d{3,}[)\]]/.test(rest) && !callee.includes('.')) return TERM.test(callee)
  return /[)\]]|^$/.test(rest) || /^[^\n]*[)\]]/.test(after)
}

/** An expression, a type or a constant's name. `after` is the text that follows it. */
export const isCode = (value: string, after: string): boolean =>
  !isRandom(value) && (CODE.some(pattern => pattern.test(value)) || isCall(value, after))

const isHex = (part: string): boolean => /^(?:0x)?[\da-f]+$/i.test(part) && /\d/.test(part) && /[a-f]/i.test(part)

/** The share of `part` that reads as words. */
const wordShare = (part: string): number =>
  (part.match(/[A-Z]?[a-z]{2,}/g) ?? []).filter(word => word.length > 2 && /[aeiouy]/i.test(word)).join('').length /
  part.length

const partsOf = (value: string, shortest: number): string[] =>
  value.split(/[^A-Za-z\d]+/).filter(part => part.length >= shortest)

/** Perhaps made by a machine: hex digits, or letters and digits that do not fall into words. */
export const isRandom = (value: string): boolean =>
  value.length >= 12 &&
  partsOf(/^(?=.*[A-Z])(?=.*\d)[A-Za-z\d+/]{16,}=*$/.test(value) ? value.replace(/[+/]/g, '') : value, 12).some(
    part => {
      const pieces = part.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)!.length
      return isHex(part) || (pieces >= 5 && (part.length / pieces < 3 || wordShare(part) < 0.6))
    },
  )

/** Too random for a name in code, even one like `useI18nV2ApiKey`. */
export const isClearlyRandom = (value: string): boolean =>
  /^[\w+/=.~!@#$%^&*-]+$/.test(value) &&
  partsOf(value, 16).some(part => isRandom(part) && (isHex(part) || wordShare(part) < (part.length < 32 ? 0.4 : 0.6)))

/** Words that are numbered in programs and plans, as in `field2` or `issue1234`. */
const NUMBERED = new RegExp(
  `^(?:${oneOf(`
    arg param string number column result option account credentials? input field value val var form step page line port pr bug issue ticket task sprint phase build release
    err error code status len length min max min-?length max-?length rule case ios android windows win ubuntu centos
    server office chrome safari firefox node python java jdk vue react`)})[_#-]?\\d+$`,
  'i',
)

/** Letters with digits, and no path, term or setting. */
export const isMixed = (value: string): boolean =>
  /^(?=.*[A-Za-z])(?=.*\d)[^\s=:/\\<>|]{6,64}$/.test(value) &&
  !isOrdinary(value) &&
  !NUMBERED.test(value) &&
  !/@[\w-]+\.\w|^[a-z-]+@\d\d?$|\w\.[a-z]/.test(value) &&
  // A commit.
  !/^(?![a-f]+\d+$|\d+[a-f]+$)[\da-f-]{7,}$/.test(value)

/** Made up by a person, like `Admin@123`, `P4ssw0rd` or `hunter2024`, and unlike a word or a name in code. */
export const looksLikePassword = (value: string): boolean =>
  isMixed(value) && /[!@#$%^&*]|[A-Za-z]_?\d{3}|\d{3}[A-Za-z]|[A-Za-z]\d+[A-Za-z]+\d|[A-Za-z][0134][a-z]/.test(value)

/** So like a password that it can be nothing else after a password's label. `Redis6379` and `web#1234` are not. */
export const isClearPassword = (value: string): boolean =>
  isMixed(value) &&
  value.length >= 7 &&
  /^[A-Za-z\d]+[!@#$%^&*]+[A-Za-z\d!@#$%^&*]*$|^[A-Za-z][a-z]+(?:12345\d*|888+|666+)$|^(?:admin|root|abcd?|qwer|qwerty)\d{3,}$/i.test(
    value,
  ) &&
  !/^[A-Za-z\d]+#\d+$|^[a-z\d]+@(?:v?\d\d?|[a-z]+\d?)$|^\w+[&*^%$]\w+$/.test(value)

/** A word with a number, as in `hunter2`, that is no usual name for a variable. */
export const isNumberedWord = (value: string): boolean =>
  /^[A-Za-z](?:[a-z]{5,}\d+|[a-z]{2,}\d{4,})[a-z]*$/.test(value) &&
  isMixed(value) &&
  !/pass|pwd|secret|hash/i.test(value)

/** The verdict on a value in a place that holds only passwords, such as a URL's or a command's. */
export function judgeArgument(value: string): Verdict | undefined {
  if (isPlaceholder(value) || /^(?:pass(?:word|wd)?|pwd?|secret|token|anonymous)$/i.test(value)) return undefined
  return isClearPassword(value) || isNumberedWord(value) || (isClearlyRandom(value) && !isOrdinary(value))
    ? 'sure'
    : 'possible'
}
