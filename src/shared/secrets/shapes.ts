// Secrets that are known by their own form, or by their place in a URL, a header or a command.
import {
  isClearlyRandom,
  isClearPassword,
  isOrdinary,
  isPlaceholder,
  isRandom,
  judgeArgument,
  lineBefore,
  looksLikePassword,
} from './values.ts'
import type { Finding, Verdict } from './values.ts'

/** The last group of `pattern` that took part is the secret. `before` is what precedes it on its line. */
interface Shape {
  /** Every match holds this, which is quicker to compile and to look for than a long pattern. */
  sign?: RegExp
  pattern: RegExp
  judge: (value: string, before: string) => Verdict | undefined
}

const VENDOR_TOKENS = [
  String.raw`[sr]k_(?:live|test)_\w{16,}`,
  String.raw`gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt)-[\w-]{20,}`,
  String.raw`xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{28,}`,
  String.raw`(?:npm|hf|gsk|shp(?:at|ss|ca)|whsec|do[opr]_v1|lin_api|ntn|sbp|r8|glsa|sq[apu])_[A-Za-z\d]{28,}`,
  String.raw`(?:xai|pplx|tvly)-[A-Za-z\d]{28,}|(?:dckr_pat_|GOCSPX-|nvapi-|hvs\.|ATATT3|PMAK-)[\w=-]{24,}`,
  String.raw`pypi-AgE[\w-]{20,}|SG\.[\w-]{20,30}\.[\w-]{30,}|AGE-SECRET-KEY-1[A-Z\d]{50,}|SEC[\da-f]{64}|SCT\d{3,9}T\w{20,}`,
  String.raw`(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
].join('|')

const ARGUMENT = String.raw`(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|(?!-)([!#-&(-_a-~]{1,200}))`
/** The rest of one command, up to an option. */
const OPTIONS = String.raw` (?:(?!docker |, |[;|&])[ -~]){0,200}?(?<= )`
const COMMANDS = [
  String.raw`curl${OPTIONS}(?:-u|--user) ["']?[\w.@-]{1,60}:`,
  String.raw`(?:mysql(?:dump|admin)?|mariadb|7z)${OPTIONS}-p(?!ort|rotocol)`,
  String.raw`(?:sshpass|mongo(?:sh|dump|restore)?|(?:docker|podman|az|oc) login|mosquitto_[ps]ub)${OPTIONS}-p ?`,
  String.raw`(?:sqlcmd|zip|unzip|ipmitool)${OPTIONS}-P |smbclient${OPTIONS}-U [\w.]{1,40}%`,
  String.raw`redis-cli${OPTIONS}-a |ldap[a-z]{3,6}${OPTIONS}-w `,
  String.raw`htpasswd -\w{0,3}b\w{0,3} \S{1,80} \S{1,40} |(?:net user|add_user|change_password) [\w.-]{1,40} (?!/)`,
  String.raw`ConvertTo-SecureString +(?:-String +)?(?=["'])|pass(?:in|out)? pass:`,
].join('|')
const ACCOUNT = String.raw`(?:\b(?:admin|administrator|root|sa|test|guest)|(?:账号|帐号|账户|用户名?|\b(?:[Ll]ogin|[Cc]reds|[Cc]redentials|[Aa]ccount|[Uu]ser(?:name)?))[^\n/]{0,20}?[\w@.-]{2})`

const ifPassword = (value: string): Verdict | undefined =>
  looksLikePassword(value) || /^\d{6,12}$/.test(value) ? 'possible' : undefined
const ifRandom = (value: string): Verdict | undefined =>
  isRandom(value) && !isPlaceholder(value) ? 'possible' : undefined
/** A name or a sample may start like a token. */
const judgeToken = (token: string): Verdict | undefined =>
  isPlaceholder(token) ? undefined : /\d|[a-z][A-Z]|^A[A-Z]{19}$/.test(token) ? 'sure' : 'possible'
/** Prose also follows a command's name. */
const judgeWord = (value: string): Verdict | undefined =>
  /^[a-z]{1,5}$/.test(value) || isOrdinary(value) ? undefined : isClearPassword(value) ? 'sure' : 'possible'

const SHAPES: Shape[] = [
  {
    sign: /PRIVATE KEY/,
    // Without its END line, a key is the base64 and header lines that follow.
    pattern:
      /(-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,20000}-----END [A-Z\d ]{0,45}-----|(?:(?:[\s>]|\\n){1,40}(?:[A-Za-z\d+/=]{16,}|[\w-]{1,20}: [\w,-]{1,80}))+))/g,
    judge: key => (/[A-Za-z\d+/]{16}/.test(key) ? 'sure' : 'possible'),
  },
  {
    pattern: /(?<![A-Za-z\d])(sk-[\w-]{16,})/g,
    judge(key) {
      if (/^sk-(?:(?:proj|ant|or|svcacct)-[\w-]{20}|[A-Za-z\d]{16})|[A-Za-z\d]{32}/.test(key)) return judgeToken(key)
      return (/[A-Za-z\d]{16}/.test(key) || (/\d/.test(key) && /[A-Z]/.test(key))) && !isPlaceholder(key)
        ? 'possible'
        : undefined
    },
  },
  { pattern: new RegExp(String.raw`(?:\b|_)(${VENDOR_TOKENS})`, 'g'), judge: judgeToken },
  { pattern: /(\d{8,10}:AA[\w-]{32,})/g, judge: judgeToken },
  {
    sign: /hook/,
    pattern:
      /(?:hooks\.slack\.com\/services\/|\/open-apis\/bot\/v2\/hook\/|\/webhook\/send\?key=|discord(?:app)?\.com\/api\/webhooks\/)([\w/-]{20,})/g,
    judge: judgeToken,
  },
  {
    sign: /bearer |authorization/i,
    pattern: /(?:bearer|authorization["']?: ?["']?(?:basic|token)) {1,5}([\w.~+/-]{8,}=*)/gi,
    judge(token) {
      if (isOrdinary(token) || /^[A-Z_]+$|^[A-Za-z][a-z-]{1,18}\.?$/.test(token)) return undefined
      return isClearlyRandom(token) ? 'sure' : 'possible'
    },
  },
  { pattern: /:\/\/[^\s/:@[]{0,100}:((?!\d+\/)[^\s/]{1,200}|(?!\d+\/)[^\s@]{1,100})(?=@[\w[])/g, judge: judgeArgument },
  { pattern: /:\/\/([\w-]{20,200})(?=@\w)/g, judge: ifRandom },
  { pattern: /\w:([^\s:/]{1,100})@(?:tcp|unix)\(/g, judge: judgeArgument },
  {
    sign: / -| pass:|(?:user|password|SecureString) /,
    pattern: new RegExp(String.raw`\b(?:${COMMANDS})${ARGUMENT}`, 'g'),
    judge: value => (/^(?:is|are|to|and|or|for)$/.test(value) ? undefined : judgeArgument(value)),
  },
  { pattern: /(?:mnemonic|seed phrase|助记词)\W{1,5}((?:[a-z]{3,8} ){11,23}[a-z]{3,8})/gi, judge: () => 'possible' },
  { pattern: /\b(?:sqlplus|expdp|impdp) \w{1,40}\/([^\s@]{1,100})/g, judge: judgeArgument },
  {
    sign: /requirepass|masterauth|vault login|enable secret|snmp/,
    pattern: new RegExp(
      String.raw`\b(?:requirepass|masterauth|vault login|enable secret|snmp(?:-server)? community) ${ARGUMENT}`,
      'g',
    ),
    judge: judgeWord,
  },
  {
    sign: /identified /i,
    pattern: /\bidentified (?:with \w{1,40} )?by (?:["']([^\n"']{1,200})["']|(\w{0,40}\d[\w#$@]{0,40}))/gi,
    judge: judgeWord,
  },
  {
    sign: /echo /,
    pattern: /\becho ["']?(?:\w{1,40}:)?([^\s"']{1,100})["']? ?\| ?(?:sudo -S|(?:sudo )?(?:ch)?passwd|docker login)/g,
    judge: judgeWord,
  },
  {
    sign: /\(["']/,
    pattern: /(?:[Aa]uth|[Ll]ogin|Credentials?)\w{0,12} ?=? ?\(["'][^\n"']{1,80}["'], ?["']([^\n"']{1,100})["']/g,
    judge: judgeWord,
  },
  {
    pattern: new RegExp(
      String.raw`[/:](?<=${ACCOUNT}\x60? ?.)(?:(?<=/) )?\x60?([\w!@#$%^&*]{6,40})(?![\w/]|\.\w)`,
      'g',
    ),
    judge: ifPassword,
  },
  { pattern: /\b([A-Z][a-z]{1,15}@\d{3,10}!?)(?![\w@-]|\.\w)/g, judge: ifPassword },
  {
    // A long random word of no known maker, unless it is said to be a name or a checksum.
    pattern:
      /(?:\b|_)([A-Za-z\d]{32}(?<=(?:^|[^\w/+.=-])(?:[a-z]{2,10}[_-]){0,2}.{32})[A-Za-z\d]{0,96})(?![\w/+=-]|\.\w)/g,
    judge: (value, before) =>
      /[a-z]/.test(value) &&
      /[G-Z]/.test(value) &&
      /\d/.test(value) &&
      !/(?:\bid|I[Dd]|_id|hash|sum|sha\d*|SHA\d*|digest|etag|nonce|cursor|[Pp]ublic.*|公钥|地址|address|ssh-\w+|base64)\W*$/.test(
        before,
      ) &&
      !/(?:pk|call|toolu|msg|req|chatcmpl|resp)[_-](?:[a-z]+_)?$/.test(before)
        ? ifRandom(value)
        : undefined,
  },
]

/** The secrets that need no label, in no order. */
export function findShapes(text: string): Finding[] {
  const found: Finding[] = []
  for (const { sign, pattern, judge } of SHAPES) {
    if (sign && !sign.test(text)) continue
    for (let match; (match = pattern.exec(text));) {
      const value = match.findLast(group => group !== undefined)!
      const start = match.index + match[0].lastIndexOf(value)
      const verdict = judge(value, lineBefore(text, start, 30))
      if (verdict) found.push({ start, end: start + value.length, verdict })
    }
  }
  return found
}
