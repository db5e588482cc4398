// The lock is a folder with one empty folder inside, named after the holder. Git sees neither.
// A holder's name is unique and `rmdir` spares a folder that holds one, so no late step can undo a newer lock.
import { mkdirSync, readdirSync, rmdirSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode, kindAt, retryWhileInUse, signatureAt } from './files.ts'
import { holderState, isHolderName, newHolderName } from './lock-holder.ts'
import { UserError } from './words.ts'

const RENEW_MS = 250
const CHECK_MS = 750
/** How long a lock must go unrenewed before it is taken over, by what is known of its holder. */
const SILENCE_MS = {
  running: Infinity,
  gone: CHECK_MS,
  // Its maker died before naming itself, or is release 0.1.0, whose renewals a coarse disk shows every 2 s.
  unnamed: 2200,
  // A pause cannot be told from a death there, and waiting is the harmless mistake.
  elsewhere: 10_000,
}

/** False if `step` fails with one of these codes, which mean that another process got in between. */
function succeeds(step: () => unknown, ...races: string[]): boolean {
  try {
    step()
    return true
  } catch (error) {
    if (races.includes(errorCode(error))) return false
    throw error
  }
}

function namesIn(lock: string): string[] {
  const names: string[] = []
  succeeds(() => kindAt(lock) === 'folder' && names.push(...readdirSync(lock)), 'ENOENT')
  return names
}

/** Remove these names, and then the lock unless it holds another. */
function vacate(lock: string, names: string[]): void {
  for (const name of names) rmSync(join(lock, name), { recursive: true, force: true })
  succeeds(() => rmdirSync(lock), 'ENOENT', 'ENOTEMPTY', 'EEXIST')
}

function take(lock: string, holder: string): boolean {
  if (!succeeds(() => mkdirSync(lock), 'EEXIST')) return false
  let alone = false
  try {
    // After a pause between the two steps, the folder may be someone else's.
    alone = succeeds(() => mkdirSync(join(lock, holder)), 'ENOENT') && namesIn(lock).filter(isHolderName).length === 1
    return alone
  } finally {
    if (!alone) vacate(lock, [holder])
  }
}

async function removeIfDead(lock: string, signature: string, silentMs: number): Promise<void> {
  const names = namesIn(lock)
  const states = await Promise.all(names.filter(isHolderName).map(holderState))
  const needed = states.length > 0 ? Math.max(...states.map(state => SILENCE_MS[state])) : SILENCE_MS.unnamed
  if (silentMs < needed || signatureAt(lock) !== signature) return
  await retryWhileInUse(() =>
    kindAt(lock) === 'folder' ? vacate(lock, names) : succeeds(() => rmSync(lock, { force: true }), 'ERR_FS_EISDIR'),
  )
}

/** Keep the lock's time changing, and return the way to release it. */
function hold(lock: string, holder: string): () => Promise<void> {
  let renewals = 0
  let released = false
  const timer = setInterval(() => {
    // Steps of 2 s show on every disk.
    const time = Date.now() / 1000 + 2 * (++renewals % 4)
    try {
      if (released) leave()
      else utimesSync(lock, time, time)
    } catch {
      // The next tick tries again.
    }
  }, RENEW_MS).unref()
  function leave(): void {
    vacate(lock, [holder])
    clearInterval(timer)
  }
  return () => retryWhileInUse(leave).catch(() => void (released = true))
}

/** Run `work` while no other Daybook, in any process, works in `dir`. */
export async function withLock<T>(dir: string, work: () => Promise<T>, patienceMs = 60_000): Promise<T> {
  const lock = join(dir, '.daybook-lock')
  const holder = newHolderName()
  const deadline = performance.now() + patienceMs
  // Silence is measured on our own clock, since the holder's may differ.
  let seen: { signature: string; since: number; checked: number } | undefined
  while (!(patienceMs > 0 ? await retryWhileInUse(() => take(lock, holder)) : take(lock, holder))) {
    const [signature, now] = [await retryWhileInUse(() => signatureAt(lock)), performance.now()]
    if (now > deadline) {
      throw new UserError(`Another program keeps ${dir} busy. Try again.`, `${dir} 正被其他程序占用，请重试。`)
    }
    if (signature !== seen?.signature) seen = { signature, since: now, checked: now }
    else if (now - seen.checked > CHECK_MS) {
      await removeIfDead(lock, signature, now - seen.since)
      seen.checked = performance.now()
    }
    await sleep(5 + Math.random() * 25)
  }
  const release = hold(lock, holder)
  try {
    return await work()
  } finally {
    await release()
  }
}
