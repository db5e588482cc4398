// Judges a value together with the label that it follows.
import { isClearPassword, isCode, isNumberedWord, isOrdinary, isPlaceholder, isRandom } from './values.ts'
import { looksLikePassword, type Verdict } from './values.ts'

/** A `password` is made up by a person and a `key` by a machine. A `hint`, like `key` or `auth`, often names neither. */
export type LabelKind = 'password' | 'key' | 'hint'

/** A value that is given to a label. */
export interface Labelled {
  kind: LabelKind
  /** The end of the line up to the value's joint, with the label. */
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
  /(?:修改|忘记|忘記|重置|重設|找回|确认|確認|更改|显示|校验|验证|输入|(?:forgot|forget|reset|change|confirm|update|show|has|invalid|wrong|weak|validate|check)(?:[ _-]?(?:your|the|my))?[ _-]?)(?:密码|密碼|口令|pass\w*|pwd)$/i
/** Keys and tokens that open nothing. */
const NOT_CREDENTIAL =
  /(?:cache|public|pub|primary|foreign|partition|sort|idempotency|object|row|routing|host|site|page|next|continuation|cursor|design|gpg|缓存)[ _-]?(?:key|token)$/i
const NAMES_CREDENTIAL = /^(?:[a-z_]+|[a-z]+(?:[A-Z][a-z]+)+|(?:[A-Z][a-z]+){3,})\d?$/
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

const isAssignment = ({ joint }: Labelled): boolean => /[=＝]/.test(joint)
const endsClause = ({ after }: Labelled): boolean => !/^ *[\p{L}\d]/u.test(after) || /^ +\p{L}{1,10}[:：]/u.test(after)
const isVariableName = ({ label }: Labelled): boolean => /(?:^|\W)[A-Z][A-Z\d_]+$/.test(label)

/** Only its surroundings tell a variable from a poor password. */
function isVariable({ label, joint, value, quoted, after }: Labelled): boolean {
  if (quoted || !/^[A-Za-z_]+\d?$/.test(value)) return false
  const spaced = /\s:?=>?\s/.test(joint)
  if (spaced && (/^;| if /.test(after) || /(?:const|let|var|val|this|self)[ .]\w+$/.test(label))) return true
  if (/^[,)]/.test(after) && /\([^)]*$/.test(label) && joint === '=') return true
  const named = NAMES_CREDENTIAL.test(value) && /pass|pwd|^pw|secret|token|key/i.test(value)
  return (
    named &&
    (spaced ||
      /^ ?[,;)}，]/.test(after) ||
      (!/\d/.test(value) && /[a-z](?:Password|Pwd|Token|Key)|_(?:key|token)$/.test(value)))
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

function judgePassword(found: Labelled): Verdict | undefined {
  const { label, joint, value, quoted, after } = found
  if (FEATURE.test(label)) return looksLikePassword(value) || /^\d{6,}$/.test(value) ? 'possible' : undefined
  if (quoted && isMessage(found)) return undefined
  const stated = quoted || joint === '='
  if (isClearPassword(value) && (stated || endsClause(found))) return 'sure'
  if (isNumberedWord(value) && stated && /[=:]/.test(joint) && (quoted || !/^[,)]/.test(after))) return 'sure'
  if (isRandom(value) && value.length >= 16 && /[G-Zg-z]/.test(value) && !/\s/.test(value)) return 'sure'
  if (stated) return 'possible'
  if (value.length < 4) return undefined
  if (!/^[A-Za-z]+(?:[_-][a-z]+)*$/.test(value)) return 'possible'
  // A word is prose if the sentence goes on from it, or if it follows an English verb.
  const goesOn = !endsClause(found) && (after.startsWith(' ') || !/[:：]/.test(joint))
  if (/^[A-Z]?[a-z_-]+$/.test(value)) return goesOn || /^[ a-z]+$/i.test(joint) ? undefined : 'possible'
  return 'possible'
}

function judgeKey(found: Labelled): Verdict | undefined {
  const { kind, label, value, quoted } = found
  if (NOT_CREDENTIAL.test(label) || value.length < 6) return undefined
  if (isRandom(value) && !UUID.test(value) && !/\s/.test(value)) {
    // A bare token may be a coin's address or a commit, and a secret's name may end in a hash.
    const plain =
      /^0x|^(?:[a-z]+[-_/]){2}/.test(value) || /(?:^|[^\w -]|(?<!access|auth|api|bot|refresh) )token$/i.test(label)
    return kind === 'key' && value.length >= 20 && !plain ? 'sure' : 'possible'
  }
  if (UUID.test(value)) return 'possible'
  if (kind === 'hint') {
    if (
      /^[A-Z\d]{16,}$|^[a-z\d]{20,}$/.test(value) ||
      (/_KEY$/.test(label) && /^(?=.*\d)(?=.*[A-Z])(?=.*[a-z])\S{20}/.test(value))
    )
      return 'possible'
    return looksLikePassword(value) && !/key$/i.test(label) ? 'possible' : undefined
  }
  if (quoted && isMessage(found)) return undefined
  if (looksLikePassword(value) || /^[a-z]{16,}$|^[A-Z\d]{16,}$|^\d{10,}$/.test(value)) return 'possible'
  if (
    /^(?=.*\d)(?=.*[A-Za-z])[^\s_-]{8,}$/.test(value) ||
    (value.length >= 20 && /^(?=.*[A-Z])(?=.*\d)\S+$/.test(value))
  )
    return 'possible'
  const configured = isAssignment(found) ? quoted || found.joint === '=' : quoted || isVariableName(found)
  return configured && (!/token$/i.test(label) || isVariableName(found) || value.length >= 20) && /[A-Za-z]/.test(value)
    ? 'possible'
    : undefined
}

/** The verdict on a labelled value, if it may be a secret. */
export function judgeLabelled(found: Labelled): Verdict | undefined {
  const { kind, value, quoted, after } = found
  if (isPlaceholder(value) || isOrdinary(value) || isVariable(found)) return undefined
  if (!quoted && isCode(value, after)) return undefined
  return kind === 'password' ? judgePassword(found) : judgeKey(found)
}

/** Whether a word that only stands near a label of this kind may be its secret. */
export function isSuspectNear(kind: LabelKind, label: string, value: string): boolean {
  if (NOT_CREDENTIAL.test(label) || isOrdinary(value) || isCode(value, '')) return false
  // A commit is often named near any word.
  if (isRandom(value) && value.length >= 16) return !/^[\da-f]{40}$|[:=]./.test(value.replace(/=+$/, ''))
  return kind === 'password' ? looksLikePassword(value) : /secret$|^AUTH$|密钥$/i.test(label) && isClearPassword(value)
}
