import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { newHolderName } from '../../src/shared/lock-holder.ts'
import { removeFolder } from '../rig/remove.ts'
import { DAY, day, ENABLED, entry, folder, PACKAGE, workspace } from '../support.ts'

const FILES = { ...ENABLED, ...day(DAY, entry(1, 'Port 3000')) }
const FOUND = { status: 0, stderr: '', stdout: expect.stringContaining('Port 3000') }

test('the command line keeps its compiled code, and replaces what is not its own', () => {
  const journal = workspace(FILES)
  const path = join(journal.home, 'daybook', 'cli.v8')
  expect(journal.cli(['search', 'port'])).toMatchObject(FOUND)
  const kept = readFileSync(path)
  const holed = [0.2, 0.5, 0.8].map(share =>
    Buffer.from(kept).fill(0, (kept.length * share) | 0, ((kept.length * share) | 0) + 4096),
  )
  for (const damaged of ['', 'other', kept.subarray(0, 5000), ...holed]) {
    writeFileSync(path, damaged)
    expect(journal.cli(['search', 'port'])).toMatchObject(FOUND)
    expect(statSync(path).size).toBeGreaterThan(100_000)
  }
})

test('code from another release of Node is not run, though V8 would accept it', () => {
  const journal = workspace(FILES)
  const path = join(journal.home, 'daybook', 'cli.v8')
  const other = folder({ 'other.cjs': "Object.defineProperty(process, 'version', { value: 'v20.0.0' })" })
  const env = {
    ...process.env,
    DSH_HOME: journal.home,
    NODE_OPTIONS: `--require ${JSON.stringify(join(other, 'other.cjs'))}`,
  }
  journal.cli(['search', 'port'], { env })
  const foreign = readFileSync(path)
  journal.cli(['--version'])
  expect(statSync(path).size).toBeLessThan(foreign.length)
})

test('a home that cannot hold the code fails no command', () => {
  const journal = workspace(FILES, {}, folder(), folder({ daybook: 'A file.' }))
  expect(journal.cli(['--version'])).toMatchObject({ status: 0, stderr: '' })
})

test('the bundle can ask the system about the holder of a lock, as it must on Windows and macOS', async () => {
  const journal = workspace(FILES)
  const lock = join(journal.dir, '.daybook-lock')
  const withoutBirth = newHolderName().replace(/-[\da-f]*(?=-\d+-[\da-f]+$)/, '-')
  mkdirSync(join(lock, withoutBirth), { recursive: true })
  const writer = spawn(process.execPath, [join(PACKAGE, 'dist', 'cli.js'), 'add', '-t', 'Next', '-b', 'x'], {
    cwd: journal.root,
    env: { ...process.env, DSH_HOME: journal.home },
  })
  const exit = once(writer, 'exit')
  await Promise.race([exit, sleep(3000)])
  removeFolder(lock, { force: true })
  expect((await exit)[0]).toBe(0)
})
