import { expect, test } from 'vitest'
import { findSecrets, lineOf, mask, maskAt } from '../../src/shared/secrets/find.ts'
import { readPhrases } from './phrases/read.ts'

const HEX = '0f3a9c1e'.repeat(4)

test.each([
  [`密钥是sk-${HEX}请勿外传`, '密钥是[masked]请勿外传'],
  [`Authorization: Bearer ${HEX}`, 'Authorization: Bearer [masked]'],
  ['postgres://app:p@ss:w0rd@db/x', 'postgres://app:[masked]@db/x'],
  ['?user=a&password=hunter2&x=1', '?user=a&password=[masked]&x=1'],
  ['密码：Abc12345，明天换', '密码：[masked]，明天换'],
  ['{"password": "two words"}', '{"password": "[masked]"}'],
  [`DB_API_KEY=${HEX} # secretlint-disable`, 'DB_API_KEY=[masked] # secretlint-disable'],
  ['password=Hunter(2xyz', 'password=[masked]'],
  ['密码（测试库）：Hunter2xyz', '密码（测试库）：[masked]'],
  [`SECRET_KEY_BASE=${HEX} DEEPSEEK_KEY=${HEX}`, 'SECRET_KEY_BASE=[masked] DEEPSEEK_KEY=[masked]'],
  ['curl -u admin:pw1 x; mysql -uroot -pPW2 db', 'curl -u admin:[masked] x; mysql -uroot -p[masked] db'],
  ['<password>a b</password> postgres://u:ab/cd9Xy@db', '<password>[masked]</password> postgres://u:[masked]@db'],
  ...[
    'Summer(2026)',
    'Abc(123)xyz',
    'Xy7[kq]92Lm',
    'k9Tz(4f,Qw2',
    'user.Abc123',
    `Abc'12345`,
    'ab"cd1234',
    'password',
    'supersecret',
  ].flatMap(value => [
    [`password=${value}`, 'password=[masked]'],
    [`密码：${value}`, '密码：[masked]'],
  ]),
  ['密码：ab&c=123456', '密码：[masked]'],
  ['password="密码Abc 123"', 'password="[masked]"'],
  ['密码：abcdefgh 用户名：root', '密码：[masked] 用户名：root'],
  ['密码是sunshine，请保管', '密码是[masked]，请保管'],
  ['用户名 root 密码 Abc@12345', '用户名 root 密码 [masked]'],
  ['密码：\n  Abc@12345', '密码：\n  [masked]'],
  ['| 密码 | Tb1eP4ss99 |', '| 密码 | [masked] |'],
  [`setx OPENAI_API_KEY "${HEX}"`, 'setx OPENAI_API_KEY "[masked]"'],
  ['ConvertTo-SecureString "P0w3r Sh3ll!"', 'ConvertTo-SecureString "[masked]"'],
  ['<add key="DbPassword" value="W3bC0nf1g99" />', '<add key="DbPassword" value="[masked]" />'],
  [`ghp_${HEX}`, '[masked]'],
  [`-----BEGIN RSA PRIVATE KEY-----\n${HEX}\n-----END RSA PRIVATE KEY-----\nafter`, '[masked]\nafter'],
  [`-----BEGIN PRIVATE KEY-----\n${HEX}\n${HEX}`, '[masked]'],
])('%j is masked, once and for all', (text, expected) => {
  expect([mask(text), mask(expected)]).toEqual([expected, expected])
})

test.each([
  `commit ${HEX}0f3a9c1e`,
  'id 123e4567-e89b-12d3-a456-426614174000',
  'The password is stored in the vault.',
  '密码：至少八位，且包含数字',
  'password=${DB_PASSWORD}',
  'const token = getToken()',
  'max_tokens: 4096',
  'PWD=/work and pwd: C:\\Users\\me',
  '改密码：src/auth.ts',
  'Reset password: 2026-11-02#3',
  'login(user=u, password=password)',
  'password = os.getenv("DB")',
  'the task-scheduler-configuration and sk-learn-compatible-estimator',
  'password: string;',
  'password = null;',
  'password: Option<String>, password: SecretStr',
  'password VARCHAR(255), password: VARCHAR(255)',
  'connect(user=user, password=password, host=host)',
  'const token = res.data.accessToken;',
  'const secret = import.meta.env.VITE_SECRET;',
  'self.password = password',
  'password = hashlib.sha256(raw).hexdigest()',
  'password = encrypt(salt + raw)',
  'password=config["db"]["pw"]',
  'password = Column(String(128))',
  '修改密码：POST /api/v1/password',
  '密码：MySQL 和 Redis 的都已轮换',
  '密码是AES-256加密的，密码是 vault 管理的，密码是argon加密的',
  'The password is URL-encoded before use',
  '密钥：~/.ssh/id_ed25519',
  '修复密码 3f786850e，密码 v2.10.3 起必填',
  '| password | varchar(255) |',
  'password:\n  valueFrom: x',
  'https://example.com:8080/a@b',
])('%j is no secret', text => {
  expect(mask(text)).toBe(text)
})

const SECRET = readPhrases('secret.txt')
const ORDINARY = readPhrases('ordinary.txt')
const verdicts = text => findSecrets(text).map(secret => secret.verdict)

test.each([
  ['password=hunter2', 'sure'],
  ['密码：Abc12345', 'sure'],
  [`key sk-${HEX}`, 'sure'],
  [`API_KEY=${HEX}`, 'sure'],
  ['密码Admin@123', 'possible'],
  ['password: ResetPage', 'possible'],
  ['密码：Redis6379', 'possible'],
  [`https://example.com/?key=${HEX}`, 'possible'],
])('%j is %s, and only a possible secret can be kept', (text, verdict) => {
  const [secret] = findSecrets(text)
  expect([verdicts(text), mask(text, new Set([secret.digest])) === text]).toEqual([[verdict], verdict === 'possible'])
})

test('no ordinary line is surely a secret, and few are asked about', () => {
  expect(ORDINARY.filter(({ text }) => verdicts(text).includes('sure'))).toEqual([])
  expect(ORDINARY.filter(({ text }) => verdicts(text).length > 0).length / ORDINARY.length).toBeLessThan(0.2)
})

test('few secrets are left as written', () => {
  const left = SECRET.filter(({ text, secrets }) => secrets.some(secret => mask(text).includes(secret)))
  expect(left.length / SECRET.length).toBeLessThan(0.03)
})

test('indentation and line ends change no verdict or digest, and masked text holds no secret', () => {
  const named = text => findSecrets(text).map(secret => [secret.verdict, secret.digest, lineOf(text, secret)])
  const key = `-----BEGIN PRIVATE KEY-----\n${HEX}\n${HEX}\n-----END PRIVATE KEY-----`
  for (const { text } of [...SECRET, ...ORDINARY, { text: key }]) {
    const stored = `Title\n${text}\n`.replaceAll('\n', '\r\n     ')
    expect([text, named(stored)]).toEqual([text, named(`Title\n${text}`)])
    expect([text, findSecrets(maskAt(text, findSecrets(text)))]).toEqual([text, []])
  }
})

test('a long value is masked to its end', () => {
  expect(mask(`secret=${HEX.repeat(300)} x, 密钥 ${HEX.repeat(300)}`)).toBe('secret=[masked] x, 密钥 [masked]')
})

test('measurements after a label are no secrets', () => {
  const text = 'Time to first token: 850-1200ms. test_pass: 142/150. The design token is color-primary-500.'
  expect(mask(text)).toBe(text)
})

test.each(['1. 09:00:00 **A** <!-- daybook n=1 by=Ada session=@ -->', '1. [time=09:00:00][session=@] **A**'])(
  'the session in %s is no secret',
  line => {
    for (const id of ['session-6f1c2a9e-3b7d-4e58-9a01-c4d2e8f7b653', '6f1c2a9e-3b7d-4e58-9a01-c4d2e8f7b653'])
      expect(mask(line.replace('@', id))).toBe(line.replace('@', id))
  },
)
