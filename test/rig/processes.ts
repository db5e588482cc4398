// The child processes of one rig, each in a process group of its own so that stopping it stops what it started.
import { spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'

const GRACE_MS = 8000

export interface Child {
  process: ChildProcess
  output: string
  closed: boolean
}

function signalGroup({ process: { pid } }: Child, signal: NodeJS.Signals): void {
  if (pid === undefined) return
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
    else process.kill(-pid, signal)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
  }
}

export class Processes {
  #running = new Set<Child>()
  /** All that the children have printed. */
  log = ''

  launch([program, ...args]: string[], options: SpawnOptions): Child {
    const detached = process.platform !== 'win32'
    const started = spawn(program!, args, { ...options, detached, stdio: ['ignore', 'pipe', 'pipe'] })
    const child: Child = { process: started, output: '', closed: false }
    for (const stream of [started.stdout, started.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        child.output += text
        this.log += text
      })
    }
    this.#running.add(child)
    started.once('close', () => {
      child.closed = true
      this.#running.delete(child)
    })
    return child
  }

  /** Signal every child and wait for it; one that lingers is killed. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    await Promise.all(
      [...this.#running].map(async child => {
        const closed = once(child.process, 'close')
        const timer = setTimeout(() => signalGroup(child, 'SIGKILL'), GRACE_MS)
        signalGroup(child, signal)
        await closed
        clearTimeout(timer)
      }),
    )
  }

  /** Kill every child without waiting, for use while this process exits. */
  kill(): void {
    for (const child of this.#running) signalGroup(child, 'SIGKILL')
  }
}
