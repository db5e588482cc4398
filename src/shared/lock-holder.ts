// Names the process that holds a lock, and tells from that name whether it still runs.
import { createHash, randomBytes } from 'node:crypto'
import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { errorCode } from './files.ts'

const NAME = /^\.daybook-lock-([\da-f]{8})-(\d+)-([\da-f]*)-(\d+)-[\da-f]+$/

const hash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8)

/** A pid means one process only on one machine and, on Linux, in one namespace. */
function pidSpace(): string {
  try {
    return hash(hostname() + readlinkSync('/proc/self/ns/pid'))
  } catch {
    return hash(hostname())
  }
}

/** On Linux, what tells this process from another with its pid, or from its unreaped remains. Else empty. */
function birthOf(pid: number): string {
  try {
    if (readlinkSync('/proc/self') !== String(process.pid)) return ''
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return hash(`${readFileSync('/proc/sys/kernel/random/boot_id', 'latin1')} ${fields[19]} ${fields[0] === 'Z'}`)
  } catch {
    return ''
  }
}

/** When the process started, on systems without `/proc`. NaN if the system does not say. */
async function startOf(pid: number): Promise<number> {
  const run = promisify((await import('node:child_process')).execFile)
  const options = { timeout: 5000, windowsHide: true }
  try {
    if (process.platform !== 'win32') {
      const { stdout } = await run('/bin/ps', ['-o', 'lstart=', '-p', String(pid)], { ...options, env: { TZ: 'UTC' } })
      return Date.parse(`${stdout.trim()} UTC`)
    }
    const shell = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe')
    const query = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate.ToUniversalTime().ToString('o')`
    return Date.parse((await run(shell, ['-NoProfile', '-Command', query], options)).stdout.trim())
  } catch {
    return NaN
  }
}

/** A file name that says which process this is, and is never given twice. */
export const newHolderName = (): string =>
  ['.daybook-lock', pidSpace(), process.pid, birthOf(process.pid), Date.now(), randomBytes(4).toString('hex')].join('-')

/** Whether `newHolderName` could have made this name. */
export const isHolderName = (name: string): boolean => NAME.test(name)

/** A paused process is `running`. One on another machine or in another pid namespace is `elsewhere`. */
export async function holderState(name: string): Promise<'running' | 'gone' | 'elsewhere'> {
  const [, space, digits, birth, heldSince] = NAME.exec(name)!
  if (space !== pidSpace()) return 'elsewhere'
  const pid = Number(digits)
  try {
    process.kill(pid, 0)
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return 'gone'
  }
  const birthNow = birth && birthOf(pid)
  const reused = birthNow ? birthNow !== birth : (await startOf(pid)) > Number(heldSince) + 1000
  return reused ? 'gone' : 'running'
}
