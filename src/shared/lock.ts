import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode, patiently } from './files.ts'
import { UserError } from './words.ts'

const LOCK_NAME = '.daybook-lock'
/** The shortest that the library allows. A live holder renews its lock every second. */
const STALE_MS = 2000

/** Run `work` while no other Daybook, in any process, works in `dir`. */
export async function withLock<T>(dir: string, work: () => Promise<T>, patienceMs = 60_000): Promise<T> {
  const { default: lockfile } = await import('proper-lockfile')
  // A holder that was suspended loses its lock; each file it then replaces is guarded on its own.
  const options = { lockfilePath: join(dir, LOCK_NAME), realpath: false, stale: STALE_MS, onCompromised() {} }
  const deadline = performance.now() + patienceMs
  let release: (() => Promise<void>) | undefined
  while (!release) {
    try {
      release = await patiently(() => lockfile.lock(dir, options))
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error
      if (performance.now() > deadline) {
        throw new UserError(`Another program keeps ${dir} busy. Try again.`, `${dir} 正被其他程序占用，请重试。`)
      }
      await sleep(5 + Math.random() * 25)
    }
  }
  try {
    return await work()
  } finally {
    await release().catch(() => {})
  }
}
