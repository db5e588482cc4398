import { expect, test } from 'vitest'
import { passagesAfter } from '../../src/recall/sessions/passages.ts'

async function kept(output, text) {
  const turns = [{ who: 'agent' as const, time: 1, text }]
  const update = { agent: 'dsh', id: 'a', folder: '/p', cursor: '1', turns, toolOutput: [output] }
  return (await passagesAfter(undefined, update, '/p')).turns[0]!.text
}

const CODE = Array.from({ length: 3000 }, (_, at) => `${at}: const key${at} = token(password, ${at})\n`).join('')

test.each([
  'DB_PASSWORD=% # staging',
  'docker run -e DB_PASSWORD=% postgres',
  'Server=x;Password=%;',
  'mysql -uroot -p%',
  'redis-cli -h db -a %',
  'curl -u admin:% https://example.com',
  'deploy --password % --force',
  'The admin password is %.',
  '数据库密码是 %',
  '密碼：%，請保密',
  '<password>%</password>',
  'password:\r\n  %\r\n',
  "CREATE USER app IDENTIFIED BY '%';",
  'url = postgres://app:%@db/app',
  String.raw`{"stdout":"A=1\nDB_PASSWORD=%\nB=2\n"}`,
  `${'x '.repeat(5000)}password=% ${'y '.repeat(5000)}`,
])('a value that a tool showed is masked in a reply: %#', async line => {
  const output = `${CODE}${line.replace('%', 'Aq81xLm4Tr')}\n${CODE}`
  expect(await kept(output, 'I used Aq81xLm4Tr for it')).toBe('I used [masked] for it')
})

test('a password without a digit is masked, and the names in code are not', async () => {
  const output = 'DB_PASSWORD="correct-Horse!battery"\n  token: nextToken,\nconst password = readPassword(input)\n'
  expect(await kept(output, 'correct-Horse!battery, nextToken, readPassword')).toBe('[masked], nextToken, readPassword')
})
