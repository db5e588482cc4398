// Judges a value by its look: a secret, or the code, paths and terms that stand in the same places.

/** `sure` can be nothing but a secret. Only its writer knows about a `possible` one. */
export type Verdict = 'sure' | 'possible'

/** Where a rule found a secret. */
export interface Finding {
  start: number
  end: number
  verdict: Verdict
}

const oneOf = (list: string): string => list.trim().replace(/\s+/g, '|')

const PLACEHOLDERS = [
  /^\W?(?:masked|redacted|hidden)\b|^[*x•.#_…?-]+$|x{5}|X{5}|\*{3}|\.{3}|…|EXAMPLE(?:KEY)?$/,
  /^(?:\$[{(].*|\$(?:env:)?(?:[A-Z_]+\d?|[a-z_]+|[a-z]+[A-Z][A-Za-z]+|\d)(?:[:/].*)?|%\w+%|%\(?\w*\)?s|[#%]?\{.*\}|\{\{.*)$/,
  /^(?:<[^>]*>?|\[[A-Z_]+\]|:[a-z_]+|process\.env.*|os\.environ.*)$|^your[-_]|[-_]here$/i,
]

/** A variable, a template or a value that is already hidden. */
export const isPlaceholder = (value: string): boolean => PLACEHOLDERS.some(pattern => pattern.test(value))

const PLACE =
  /^(?:[A-Za-z]:\\|[~.]{0,2}\/\.?[\w-]+(?:\/|$)|[a-z]+:\/\/|(?:arn|unix|vault|file|env):|\.env)|^[a-z_-]+\d?(?:\/[a-z_.-]+\d?)+$/
const FILE = new RegExp(
  String.raw`^[\w./\\-]+\.(?:${oneOf('[cm]?[jt]sx? vue py go rs java kt cs rb php swift c cpp h sh sql md txt html css xml json ya?ml toml ini conf env pem key pub crt p12 jks properties png')})(?::[\d-]+)?$`,
)
const QUANTITY =
  /^[~≈<>≤≥]?=?\d[\d,.]*(?:[-~]\d[\d,.]*)?-?(?:[mµn]?s|[kmg]b?|h|d|min|bits?|bytes?|chars?|(?:day|hour|minute|second|token|digit)s?|px|%|req)\+?(?:\/\w+)?$|^\d{1,2}[-~]\d{1,3}$|^\d{1,3}(?:,\d{3})+/i
const REFERENCE =
  /^(?:\d{4}-\d\d-\d\d(?:[#T].*)?|20\d\d-?[QH]\d|v?\d+(?:\.\d+)+[\w.-]*|v\d+|#\d+|@[a-z-]+|[A-Z]{2,}-\d{1,5})$/
const TERM = new RegExp(
  `^(?:${oneOf(String.raw`
    true false yes no on off none null nil undefined empty blank string str text number int boolean bool any bytes
    n?(?:var)?char\d* required optional hashed encrypted plaintext unchanged unknown unset missing expired invalid wrong
    incorrect reset changed rotated fixed done removed todo tbd n/a ok enabled disabled get post put patch delete
    1password keepass bitwarden lastpass keychain mysql postgresql mongodb redis github gitlab ldap jwt sso
    [bs]crypt argon2(?:id?|d)? pbkdf2 hmac scram (?:sha|aes|rsa|[hrep]s)-?(?:[123]|128|192|256|384|512|[1-4]0\d\d)?(?:gcm|cbc)?
    sm[234] md5 3des chacha20 (?:ed|x|curve)25519 secp\d+[kr]1 pkcs#?\d+\w* base(?:32|58|64)(?:url)? utf-?(?:8|16)(?:mb4)?
    uuid(?:v\d)? oauth(?:2(?:\.\d)?)? [2m]fa fido2 x\.?509 (?:rfc|iso|sp|cve|fips|gb|http|tls)-?\d+ u?int\d+`)})$`,
  'i',
)
const SCHEME =
  /^(?:[bs]crypt|argon2|pbkdf2|hmac|scram|(?:sha|aes|rsa|[hre]s|base|utf|oauth|jwt|sp)-?\d*(?![a-z]))|-(?:encoded|encrypted|hashed|protected|signed|based|sensitive)$/i

function isTerm(value: string): boolean {
  if (TERM.test(value)) return true
  // A compound such as AES/CBC/PKCS5Padding, but not aes@2024.
  return SCHEME.test(value) && /^[\w.]+(?:[-+/_(][\w.=)]+)+$/.test(value) && !isRandom(value)
}

/** A path, a measure, a version or a technical term. */
export const isOrdinary = (value: string): boolean =>
  isPlaceholder(value) || isTerm(value) || [PLACE, FILE, QUANTITY, REFERENCE].some(pattern => pattern.test(value))

const CODE = [
  /^[A-Za-z_$][\w$]*(?:(?:[?!]?\.|->|::)(?:[A-Za-z_$]+\d?|[A-Z_][A-Z_\d]*))+!?$/,
  /^(?:[A-Z][A-Za-z]+<[\w.<&]+>*|Secret(?:Str|String)|SecureString|[&*!]{1,2}[a-z][A-Za-z]*|\^[([].*|[([{]\W*)$/,
  /^[A-Z]+(?:_[A-Z]+\d?)+$/,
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

/** Made by a machine: hex digits, or letters and digits that do not fall into words. */
export function isRandom(value: string): boolean {
  return value.split(/[^A-Za-z\d]+/).some(part => {
    if (part.length < 12) return false
    if (/^(?:0x)?[\da-f]+$/i.test(part)) return /\d/.test(part) && /[a-f]/i.test(part)
    const pieces = part.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)!
    const inWords = part.match(/[A-Z]?[a-z]{3,}/g)?.filter(word => /[aeiouy]/i.test(word)) ?? []
    return pieces.length >= 5 && (part.length / pieces.length < 3 || inWords.join('').length < part.length / 2)
  })
}

/** Words that are numbered in programs and plans, as in `field2` or `issue1234`. */
const NUMBERED = new RegExp(
  `^(?:${oneOf(`
    arg param input field value val var form step page line port pr bug issue ticket task sprint phase build release
    err error code status len length min max min-?length max-?length rule case ios android windows win ubuntu centos
    server office chrome safari firefox node python java jdk vue react spring`)})[_#-]?\\d+$`,
  'i',
)

/** Made up by a person, like `Admin@123`, `P4ssw0rd` or `hunter2024`, and unlike a word or a name in code. */
export function looksLikePassword(value: string): boolean {
  if (value.length < 6 || value.length > 64 || !/[A-Za-z]/.test(value) || !/\d/.test(value)) return false
  if (isOrdinary(value) || NUMBERED.test(value) || /[=:/\\<>|]|@[\w-]+\.\w|^[a-z-]+@\d\d?$|\w\.[a-z]/.test(value))
    return false
  if (/^[\da-f-]+$/.test(value) && !/^[a-f]+\d+$|^\d+[a-f]+$/.test(value)) return false
  return (
    /[!@#$%^&*]|[A-Za-z]_?\d{3}|\d{3}[A-Za-z]/.test(value) || /[A-Za-z]\d+[A-Za-z]+\d|[A-Za-z][0134][a-z]/.test(value)
  )
}

/** So like a password that, right after a password's label, it can be nothing else. */
export const isClearPassword = (value: string): boolean =>
  looksLikePassword(value) &&
  value.length >= 7 &&
  /^[A-Za-z\d]+[!@#$%^&*]+[A-Za-z\d!@#$%^&*]*$|^[A-Za-z][a-z]+\d{3,}[A-Za-z]*$/.test(value) &&
  !/^[A-Za-z]+#\d+$/.test(value)

/** A word with a number, as in `hunter2`, that no program would name a variable. */
export const isNumberedWord = (value: string): boolean =>
  /^[A-Za-z][a-z]{3,}\d+[a-z]*$/.test(value) && !NUMBERED.test(value) && !/pass|pwd|secret|hash/i.test(value)

/** The verdict on a value in a place that holds only passwords, such as a URL's or a command's. */
export function judgeArgument(value: string): Verdict | undefined {
  if (isPlaceholder(value) || /^(?:pass(?:word|wd)?|pwd?|secret|token)$/i.test(value)) return undefined
  return isClearPassword(value) || isNumberedWord(value) || (isRandom(value) && !isOrdinary(value))
    ? 'sure'
    : 'possible'
}
