import { expect, test } from 'vitest'
import { commandEvents } from '../../src/session/commands.ts'
import { filesReadBy } from '../../src/session/shell-reads.ts'

test.each([
  ['cat a.ts "b c.ts" d\\ e.ts', ['a.ts', 'b c.ts', 'd e.ts']],
  ["cd src && sed -n '1,20p' a.ts | head -n 5; tail -20 ../b.log 2>&1", ['src/a.ts', 'b.log']],
  ['LC_ALL=C grep -n "a|b; cat x" src/a.ts > out.txt', ['src/a.ts']],
  [`bash -lc 'nl -ba 文档/说明.md'`, ['文档/说明.md']],
  ['git show HEAD~1:src/a.ts && git diff -- b.ts', ['src/a.ts', 'b.ts']],
  ['cat > a.ts <<EOF\ncat b.ts\nEOF\n# cat c.ts\ncat \\\n  d.ts', ['d.ts']],
  ['echo cat a.ts; rm b.ts; git add c.ts; cat $FILE *.ts', []],
  ['cat "unclosed', ['unclosed']],
])('bash: %s', (command, files) => {
  expect(filesReadBy(command, '/w')).toEqual(files.map(file => `/w/${file}`))
})

test.each([
  ['Get-Content -Path .\\src\\a.ts -TotalCount 40', ['src\\a.ts']],
  ["Set-Location 'C:\\My 项目\\src'; $text = (gc a.ts,b.ts -Raw)", ['src\\a.ts', 'src\\b.ts']],
  ['Select-String -Path src\\a.ts -Pattern "x"', ['src\\a.ts']],
  ['powershell.exe -NoProfile -Command "type src\\a.ts"', ['src\\a.ts']],
  ['cat "/c/My 项目/a.ts"', ['a.ts']],
])('Windows: %s', (command, files) => {
  const read = filesReadBy(command, 'C:\\My 项目')
  expect(read.map(file => file.replace(/^c:/, 'C:'))).toEqual(files.map(file => `C:\\My 项目\\${file}`))
})

test('a failed command did no work, and its errors hold no secret', () => {
  const command = {
    command: 'git commit -m x',
    cwd: '/w',
    output: 'fatal: cannot reach https://me:Xk29dmQp7w@db.test/x',
  }
  expect(commandEvents({ ...command, failed: false })).toEqual([{ type: 'committed' }])
  const events = commandEvents({ ...command, failed: true })
  expect(events).toEqual([{ type: 'command-failed', errors: [expect.stringContaining('fatal: cannot reach')] }])
  expect(JSON.stringify(events)).not.toContain('Xk29dmQp7w')
})
