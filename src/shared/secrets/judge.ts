// Judges a value together with the label that it follows.
import {
  isClearlyRandom,
  isClearPassword,
  isCode,
  isMixed,
  isNumberedWord,
  isOrdinary,
  isRandom,
  looksLikePassword,
  type Verdict,
} from './values.ts'

/** A `password` is made up by a person and a `key` by a machine. A `hint`, like `key` or `auth`, often names neither. */
export type LabelKind = 'password' | 'key' | 'hint'

/** A value that is given to a label. */
export interface Labelled {
  kind: LabelKind
  /** The end of the line, up to and with the label. */
  label: string
  /** What ties the two together: `=`, `: `, ` is `, 是. */
  joint: string
  value: string
  quoted: boolean
  /** What follows the value, cut short. */
  after: string
}

/** The label names a feature, a flag or a message. */
const FEATURE =
  /(?:修改|忘记|忘記|重置|重設|找回|确认|確認|更改|记住|显示|校验|验证|输入|(?:forgot|forget|reset|change|confirm|update|show|has|invalid|wrong|weak|validate|check)(?:[ _-]?(?:your|the|my))?[ _-]?)(?:密码|密碼|口令|pass\w*|pwd)$/i
/** Keys and tokens that open nothing. */
const NOT_CREDENTIAL =
  /(?:cache|public|pub|primary|foreign|partition|sort|idempotency|object|row|routing|host|site|page|next|continuation|cursor|design|gpg|existing|缓存)[ _-]?(?:key|token|secret)$/i
const IDENTIFIER = /^(?:[a-z_]+\d?|[a-z]+(?:[A-Z][a-z]+)+|(?:[A-Z][a-z]+){3,})$/
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

const endsClause = ({ after }: Labelled): boolean => !/^ *[\p{L}\d]/u.test(after) || /^ +\p{L}{1,10}[:：]/u.test(after)
const perhaps = (suspect: boolean): Verdict | undefined => (suspect ? 'possible' : undefined)

/** Only its surroundings tell a variable from a poor password. */
function isVariable({ label, joint, value, quoted, after }: Labelled): boolean {
  if (quoted || !/^[A-Za-z_]\w*(?:\.[A-Za-z_]+)?$/.test(value) || isClearlyRandom(value) || looksLikePassword(value))
    return false
  const spaced = /\s:?=>?\s/.test(joint)
  if (value.includes('.') && (spaced || /^[,;)]/.test(after))) return true
  if (spaced && (/^(?:;| if )/.test(after) || /(?:const|let|var|val|this|self)[ .]\w+$/.test(label))) return true
  if (/^[,)]/.test(after) && /\([^)]*$/.test(label) && joint === '=') return true
  const named = IDENTIFIER.test(value) && /pass|pwd|^pw|secret|token|key/i.test(value)
  return (
    named &&
    (spaced ||
      /^ ?[,;)}，]/.test(after) ||
      (joint !== '=' && !/\d/.test(value) && /[a-z](?:Password|Pwd|Token|Key)|_(?:key|token)$/.test(value)))
  )
}

/** A form's label or message, as in a file of translations. */
const isMessage = ({ value, label, joint }: Labelled): boolean =>
  !/[!-~]/.test(value) ||
  /^(?:Password|[A-Z]+(?:_[A-Z]+)+)$/.test(value) ||
  (/\s/.test(value) && /[^ -~]/.test(value) && joint !== '=') ||
  (/^[A-Z][a-z]*(?: [\w',-]+)+[.?!:]?$/.test(value) &&
    !/phrase$/i.test(label) &&
    /pass|enter|must|required|least|invalid|match|short/i.test(value))

/** After "修改密码：" or "Reset password:" comes the name of a page or a ticket more often than a password. */
function isSuspectForFeature(found: Labelled): boolean {
  const { value } = found
  if (looksLikePassword(value)) return true
  const unlikeName = /^(?=.*\d).{4}|^[a-z]{6,}$/.test(value)
  return unlikeName && endsClause(found) && !/^[A-Z]+-\d+$/.test(value)
}

/** A plain word is prose if the sentence goes on from it, or if it follows an English verb other than "set to". */
function isProse(found: Labelled): boolean {
  const { label, joint, value, after } = found
  if (!/^[A-Za-z][a-z]*(?:[_-][a-z]+)*$|^[A-Z][a-z]+(?:SQL|DB|Hub|Lab)$/.test(value)) return false
  if (!endsClause(found) && (after.startsWith(' ') || !/[:：]/.test(joint))) return true
  return /^[ a-z]+$/i.test(joint) && !/(?:set|changed?) .*password to $/i.test(label + joint)
}

function judgePassword(found: Labelled): Verdict | undefined {
  const { label, joint, value, quoted, after } = found
  if (FEATURE.test(label)) return perhaps(isSuspectForFeature(found))
  const literal = quoted || joint === '='
  if (isClearPassword(value) && (literal || endsClause(found))) return 'sure'
  if (isNumberedWord(value) && (quoted ? /[=:]/.test(joint) : literal && !/^[,)]/.test(after))) return 'sure'
  if (isClearlyRandom(value) && /[G-Zg-z]/.test(value)) return 'sure'
  return perhaps(literal || (value.length >= 4 && !isProse(found)))
}

/** A long run of one case or of digits, or a long value with capitals and digits. */
const KEY_LIKE = /^(?:[a-z]{16,}|[A-Z\d]{16,}|[a-z\d]{20,}|(?=.*\d)(?=.*[A-Z])(?=.*[a-z])\S{20,})$/
/** A coin's address, or a resource's name that ends in a hash. */
const RANDOM_NAME = /^0x|^(?:[a-z]+[-_/]){2}/
/** Lexers, models and coins have tokens too. */
const UNQUALIFIED_TOKEN = /(?:^|[^\w -]|(?<!access|auth|api|bot|refresh) )token$/i

function judgeKey({ label, joint, value, quoted }: Labelled): Verdict | undefined {
  if (value.length >= 20 && isClearlyRandom(value) && !RANDOM_NAME.test(value) && !UNQUALIFIED_TOKEN.test(label))
    return 'sure'
  if (isRandom(value) || UUID.test(value) || KEY_LIKE.test(value) || looksLikePassword(value)) return 'possible'
  if (/^(?=.*\d)(?=.*[A-Za-z])[^\s_-]{8,}$|^\d{10,}$|^[A-Za-z]{20,}$/.test(value)) return 'possible'
  // Any words can be a secret in a file of settings.
  const inEnvironment = /(?:^|\W)[A-Z][A-Z\d_]+$/.test(label)
  const shortest = /token$/i.test(label) && !inEnvironment ? 13 : 6
  const configured = quoted || joint === '=' || (inEnvironment && !joint.includes('='))
  return perhaps(
    value.length >= shortest &&
      (configured ? /[A-Za-z]/.test(value) : value.length > 10 && /\d/.test(value) && /^[\w-]+$/.test(value)),
  )
}

function judgeHinted({ label, value }: Labelled): Verdict | undefined {
  if (isRandom(value) || UUID.test(value) || KEY_LIKE.test(value)) return 'possible'
  return perhaps(/pass$/i.test(label) ? isMixed(value) : looksLikePassword(value) && !/key$/i.test(label))
}

/** The verdict on a labelled value, if it may be a secret. */
export function judgeLabelled(found: Labelled): Verdict | undefined {
  const { kind, label, value, quoted, after } = found
  if (NOT_CREDENTIAL.test(label) || isOrdinary(value)) return undefined
  if (quoted ? isMessage(found) : isVariable(found) || isCode(value, after)) return undefined
  return { password: judgePassword, key: judgeKey, hint: judgeHinted }[kind](found)
}

function looksLikeItsSecret(kind: LabelKind, label: string, value: string, pointed: boolean): boolean {
  // A commit is often named near any word.
  if (isRandom(value) && value.length >= 16)
    return !/^[\da-f]{40}$|[:=].|(?:^|\/)[a-z.-]{3,}\//.test(value.replace(/=+$/, ''))
  if (kind !== 'password') return /secret$|^AUTH$|密钥$|令牌$/i.test(label) && looksLikePassword(value)
  return (
    looksLikePassword(value) ||
    (pointed && (isMixed(value) || (/phrase$/i.test(label) && /^[a-z]+(?:-[a-z]+){2,}$/.test(value))))
  )
}

/** Whether a word near a label may be its secret. It is `pointed` at if it follows the label, a colon or a verb. */
export const isSuspectNear = (kind: LabelKind, label: string, value: string, pointed: boolean): boolean =>
  looksLikeItsSecret(kind, label, value, pointed) &&
  !NOT_CREDENTIAL.test(label) &&
  !isOrdinary(value) &&
  !isCode(value, '')
