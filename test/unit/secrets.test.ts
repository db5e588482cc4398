import { expect, test } from 'vitest'
import { mask } from '../../src/journal/format/secrets.ts'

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
  'https://example.com:8080/a@b',
])('%j is no secret', text => {
  expect(mask(text)).toBe(text)
})
