import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, renameSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { withLock } from '../../src/shared/lock.ts'
import { folder, PACKAGE, posixOnly } from '../support.ts'

const LOCK = '.daybook-lock'
const HOLDER = `
import { withLock } from ${JSON.stringify(pathToFileURL(join(PACKAGE, 'src/shared/lock.ts')).href)}
await withLock(process.argv[1], async () => {
  console.log('held')
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000)
})`

/** A process that holds the lock with its event loop blocked. */
async function blockedHolder(dir) {
  const child = spawn(process.execPath, ['--input-type=module', '-e', HOLDER, dir])
  await once(child.stdout, 'data')
  return { child, kill: () => child.kill('SIGKILL') && once(child, 'close') }
}

async function leftByDeadHolder(rename = name => name) {
  const dir = folder()
  await (await blockedHolder(dir)).kill()
  const [name] = readdirSync(join(dir, LOCK))
  renameSync(join(dir, LOCK, name), join(dir, LOCK, rename(name)))
  return dir
}

const enter = (dir, patienceMs = 20_000) => withLock(dir, async () => 'entered', patienceMs)

test.concurrent('a paused holder keeps the lock until it dies', async () => {
  const dir = folder()
  const { child, kill } = await blockedHolder(dir)
  if (posixOnly) child.kill('SIGSTOP')
  await expect(enter(dir, 4000).finally(kill)).rejects.toThrow('busy')
  expect([await enter(dir), readdirSync(dir)]).toEqual(['entered', []])
})

test.concurrent.each(['as this system tells', 'by its starting time'])('a reused pid is noticed %s', async way => {
  const dir = await leftByDeadHolder(name => {
    const [, , space, , birth] = name.split('-')
    return [LOCK, space, process.pid, way === 'by its starting time' ? '' : birth, 1000, 'ab'].join('-')
  })
  expect(await enter(dir)).toBe('entered')
})

test.concurrent('a holder on another machine is not judged by its pid, and loses the lock after a long silence', async () => {
  const dir = await leftByDeadHolder(name => name.replace(/-[\da-f]{8}-/, '-00000000-'))
  await expect(enter(dir, 3000)).rejects.toThrow('busy')
  expect(await enter(dir)).toBe('entered')
})

test.concurrent("0.1.0's empty lock is respected while it is renewed", async () => {
  const dir = folder()
  mkdirSync(join(dir, LOCK))
  const timer = setInterval(() => utimesSync(join(dir, LOCK), new Date(), new Date()), 500)
  await expect(enter(dir, 3500).finally(() => clearInterval(timer))).rejects.toThrow('busy')
  expect(await enter(dir)).toBe('entered')
})

test.concurrent("a link in the lock's place is removed, and not followed", { skip: !posixOnly }, async () => {
  const [dir, other] = [folder(), folder({ kept: '' })]
  symlinkSync(other, join(dir, LOCK))
  expect([await enter(dir), readdirSync(other)]).toEqual(['entered', ['kept']])
})
