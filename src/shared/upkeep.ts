// The timer by which a cache looks after its folders while it is in use, and finds out that it is idle.
import { detached } from './event-loop.ts'
import { MINUTE } from './time.ts'

const UPKEEP_MS = 2 * MINUTE

/** From a use until it is stopped, calls one of two functions every two minutes: by whether there was a use meanwhile. */
export class Upkeep {
  #tasks: Record<'used' | 'idle', () => void>
  #timer?: NodeJS.Timeout
  #used = false

  constructor(tasks: Record<'used' | 'idle', () => void>) {
    this.#tasks = tasks
  }

  noteUse(): void {
    this.#used = true
    this.#timer ??= detached(() =>
      setInterval(() => {
        this.#tasks[this.#used ? 'used' : 'idle']()
        this.#used = false
      }, UPKEEP_MS),
    ).unref()
  }

  stop(): void {
    clearInterval(this.#timer)
    this.#timer = undefined
  }
}
