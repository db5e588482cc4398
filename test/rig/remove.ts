import { rmSync } from 'node:fs'

/** Deletes a folder that background work may still be writing into. Node's own retries come too quickly for that. */
export function removeFolder(path: string, { force = false } = {}): void {
  for (let attempt = 1; ; attempt++) {
    try {
      return rmSync(path, { recursive: true, force: force || attempt > 1 })
    } catch (error) {
      if (attempt === 50 || (attempt === 1 && (error as NodeJS.ErrnoException).code === 'ENOENT')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)
    }
  }
}
