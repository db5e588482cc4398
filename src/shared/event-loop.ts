import { AsyncLocalStorage } from 'node:async_hooks'
import { setImmediate as nextTurn } from 'node:timers/promises'

const SLICE_MS = 2

/** The first use of `performance` takes a millisecond. */
const now = (): number => process.uptime() * 1000

let sliceEnd = 0

/** Whether long work has held the event loop for its share, and should `await yieldToEventLoop()`. */
export const shouldYield = (): boolean => now() > sliceEnd

/** Lets other work run, and starts a new share. */
export async function yieldToEventLoop(): Promise<void> {
  await nextTurn()
  sliceEnd = now() + SLICE_MS
}

/** Runs `start` apart from its caller. A watcher or timer would otherwise keep the host's session that it was started in. */
export const detached: <T>(start: () => T) => T = AsyncLocalStorage.snapshot()

/** The result of `work`, or `undefined` if it takes longer than `ms`. The work goes on either way. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined
  try {
    return await Promise.race([
      work,
      new Promise<undefined>(resolve => (timer = setTimeout(() => resolve(undefined), ms))),
    ])
  } finally {
    clearTimeout(timer)
  }
}
