import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode, retryWhileInUse, signatureAt } from './files.ts'
import { DAY } from './time.ts'
import { UserError } from './words.ts'

const RENEW_MS = 1000
const DEAD_MS = 2 * RENEW_MS

type Release = () => Promise<void>

async function tryLock(path: string, stale: number): Promise<Release | undefined> {
  const { default: lockfile } = await import('proper-lockfile')
  // A holder that was suspended loses its lock; each file it then replaces is guarded on its own.
  const options = { lockfilePath: path, realpath: false, stale, update: RENEW_MS, onCompromised() {} }
  try {
    const release = await lockfile.lock(path, options)
    return () => release().catch(() => {})
  } catch (error) {
    if (errorCode(error) === 'ELOCKED') return undefined
    throw error
  }
}

/** One waiter at a time, or a second would remove the lock that the first has just taken. */
async function removeDead(path: string, signature: string): Promise<void> {
  const release = await tryLock(`${path}-takeover`, DEAD_MS)
  try {
    if (release && signatureAt(path) === signature) await rm(path, { recursive: true, force: true })
  } finally {
    await release?.()
  }
}

/** Run `work` while no other Daybook, in any process, works in `dir`. */
export async function withLock<T>(dir: string, work: () => Promise<T>, patienceMs = 60_000): Promise<T> {
  const path = join(dir, '.daybook-lock')
  const deadline = performance.now() + patienceMs
  // A lock is dead when we have seen it go unrenewed, which holds even if its holder's clock differs from ours.
  let seen = { signature: '', since: 0 }
  let release: Release | undefined
  const take = (): Promise<Release | undefined> => tryLock(path, DAY)
  while (!(release = await (patienceMs > 0 ? retryWhileInUse(take) : take()))) {
    const [signature, now] = [signatureAt(path), performance.now()]
    if (now > deadline) {
      throw new UserError(`Another program keeps ${dir} busy. Try again.`, `${dir} 正被其他程序占用，请重试。`)
    }
    if (signature !== seen.signature) seen = { signature, since: now }
    else if (signature && now - seen.since > DEAD_MS) await retryWhileInUse(() => removeDead(path, signature))
    await sleep(5 + Math.random() * 25)
  }
  try {
    return await work()
  } finally {
    await release()
  }
}
