// Collects the system's change events for a set of folders, and knows how far they can be trusted.
import { realpathSync, statfsSync, watch, type FSWatcher } from 'node:fs'
import { basename } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { detached } from './event-loop.ts'

/** Linux file systems that only this kernel changes: ext2 to 4, Btrfs, XFS, tmpfs, overlay, ZFS, F2FS and bcachefs. */
const LOCAL_FILE_SYSTEMS = new Set([
  0xef53, 0x9123683e, 0x58465342, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010, 0xca451a4e,
])
/** The system's supply of watches is shared with the host and the user's editor. */
const MOST_FOLDERS = 1000
/** Linux queues 16,384 events for a whole process, and Node does not say when more were dropped. */
const MOST_EVENTS = 4000

let eventsInProcess = 0

/** All watchers share the queue, so all give up together, long before it can have overflowed unseen. */
const generation = (): number => Math.floor(eventsInProcess / MOST_EVENTS)

/** Shares, FUSE and WSL's drives accept a watcher, and then miss what the other side changes. */
function isLocal(realPath: string): boolean {
  if (process.platform === 'win32') return !realPath.startsWith('\\\\')
  if (process.platform === 'darwin') return statfsSync(realPath).type === statfsSync('/').type
  return process.platform === 'linux' && LOCAL_FILE_SYSTEMS.has(statfsSync(realPath).type)
}

/** Whether an event is queued before the change that caused it returns. macOS sends it some time later. */
export const eventsArePrompt = (): boolean => process.platform !== 'darwin'

/** Watches folders, each without its subfolders. It never keeps the process alive. */
export class FolderWatcher {
  #watchers = new Map<string, FSWatcher>()
  #changed = new Set<string>()
  #generation = generation()
  #events = 0
  #closed = false

  /** Whether every change since a folder was added has had its event, or will. Once false, it stays so. */
  get reliable(): boolean {
    return !this.#closed && this.#generation === generation()
  }

  /** Watches `path`, whose events are named `prefix` and a file's name. False if it cannot be watched reliably. */
  add(path: string, prefix: string): boolean {
    if (this.#closed || this.#watchers.has(prefix)) return true
    try {
      // Node aborts on Windows when it watches a path with a short name in it.
      const realPath = realpathSync.native(path)
      if (this.#watchers.size === MOST_FOLDERS || !isLocal(realPath)) return false
      const watcher = detached(() =>
        watch(realPath, { persistent: false }, (event, name) => {
          eventsInProcess++
          this.#events++
          // No name means an overflow. A watcher stays with a folder that was moved or deleted, not with its path.
          const lost =
            !name ||
            (event === 'rename' && (basename(name) === basename(realPath) || this.#watchers.has(`${prefix}${name}/`)))
          if (lost || !this.reliable) this.close()
          else this.#changed.add(prefix + name)
        }),
      )
      this.#watchers.set(
        prefix,
        watcher.on('error', () => this.close()),
      )
      return true
    } catch {
      return false
    }
  }

  /** The names that changed since the last call, those whose events were still queued included. */
  async takeChanged(): Promise<Set<string>> {
    // The first turn may end without asking the system. Windows hands over one batch a turn.
    await nextTurn()
    for (let before = -1; before !== this.#events;) {
      before = this.#events
      await nextTurn()
    }
    const changed = this.#changed
    this.#changed = new Set()
    return changed
  }

  close(): void {
    this.#closed = true
    for (const watcher of this.#watchers.values()) watcher.close()
    this.#watchers.clear()
  }
}
