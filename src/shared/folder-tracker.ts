// Decides whether the files under a folder have changed: by watching where that is reliable, and else by scanning.
import { lstatSync, readdirSync, type Dirent, type Stats } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { shouldYield, yieldToEventLoop } from './event-loop.ts'
import { errorCode, signatureOf, TEMPORARY_PREFIX } from './files.ts'
import { eventsArePrompt, FolderWatcher } from './folder-watcher.ts'
import { takingTurns } from './turns.ts'

/** A file under the tracked folder. It stays the same object until the file changes. */
export interface TrackedFile {
  /** Relative to the folder, with `/`. */
  name: string
  /** Empty if the file could not be examined. */
  signature: string
  size: number
  changedAt: number
  /** It can be changed through another folder, which sends no event to this one. */
  hardLinked: boolean
}

/** All that is under a folder and not hidden. It stays the same object until something changes. */
export interface FolderContents {
  files: Map<string, TrackedFile>
  /** Symbolic links, which are not followed. */
  links: string[]
  /** Folders that could not be listed; the tracked one is `''`. */
  unreadable: { name: string; error: unknown }[]
  /** What `replaceFile` is writing, or left behind. */
  temporary: string[]
}

/** Longer than a tick of the clock that dates files. */
const TICK_MS = process.platform === 'win32' ? 17 : 12
/** Where a folder must be scanned, `recent` spends at most this share of a core on it, within these pauses. */
const RESCAN = { load: 0.02, leastMs: 500, mostMs: 5000 }

/** More files than this are examined by a walk, which lets the event loop turn. */
const FEW_EDITS = 100

/** Waits until the clock has moved on from `changedAt`. A file read after that cannot change and keep its signature. */
export async function settle(changedAt: number): Promise<void> {
  const age = Date.now() - changedAt
  if (Math.abs(age) < TICK_MS) await sleep(TICK_MS - age)
}

/** Hidden files, the lock files of editors, and packages. */
const isHidden = (name: string): boolean => name[0] === '.' || name[0] === '~' || name === 'node_modules'

const isTemporary = (name: string): boolean => basename(name).startsWith(TEMPORARY_PREFIX)

const matters = (name: string): boolean => !isHidden(basename(name)) || isTemporary(name)

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path)
  } catch {
    // Reading it will name the cause.
    return undefined
  }
}

function trackedFile(name: string, stats: Stats | undefined, known: TrackedFile | undefined): TrackedFile {
  const signature = signatureOf(stats)
  const { size = 0, ctimeMs = 0, nlink = 1 } = stats ?? {}
  const hardLinked = nlink > 1
  if (known?.signature === signature && known.hardLinked === hardLinked) return known
  return { name, signature, size, changedAt: ctimeMs, hardLinked }
}

const besideFiles = ({ links, unreadable, temporary }: FolderContents): string =>
  JSON.stringify([links, unreadable, temporary])

/** The contents of one folder and its subfolders. It watches from its second use on, so a single use only scans. */
export class FolderTracker {
  #dir: string
  #contents?: FolderContents
  #hardLinked: string[] = []
  #dirStats?: Stats
  #watcher?: FolderWatcher
  #mayWatch = true
  #recentUntil = 0
  #inTurn = takingTurns()

  constructor(dir: string) {
    this.#dir = join(dir, sep)
  }

  /** With every change that any program made before this call. */
  current(): Promise<FolderContents> {
    return this.#inTurn(() => (eventsArePrompt() ? this.#followEvents() : this.#walk()))
  }

  /** Cheaper where `current` must scan, and there up to a few seconds behind other programs. */
  recent(): Promise<FolderContents> {
    return this.#inTurn(async () =>
      this.#contents && !this.#watcher && performance.now() < this.#recentUntil ? this.#contents : this.#followEvents(),
    )
  }

  /** Examines every file, which finds the changes that send no event. */
  scan(): Promise<FolderContents> {
    return this.#inTurn(() => {
      this.#mayWatch = true
      return this.#walk()
    })
  }

  /** Stops watching and forgets the contents. The next use starts afresh. */
  release(): Promise<void> {
    return this.#inTurn(async () => {
      this.#stopWatching()
      this.#contents = undefined
      this.#mayWatch = true
    })
  }

  #stopWatching(): void {
    this.#watcher?.close()
    this.#watcher = undefined
  }

  async #followEvents(): Promise<FolderContents> {
    if (!this.#watcher) return this.#walk()
    const changed = await this.#watcher.takeChanged()
    const [before, now] = [this.#dirStats, (this.#dirStats = statsOf(this.#dir))]
    // Moving a folder further up sends no event.
    const unannounced = now?.ino !== before?.ino || (changed.size === 0 && signatureOf(now) !== signatureOf(before))
    if (unannounced) this.#watcher.close()
    if (!this.#watcher.reliable) return this.#walk()
    const suspects = new Set([...[...changed].filter(matters), ...this.#hardLinked])
    return this.#applyEdits(this.#contents!, suspects) ?? this.#walk(suspects)
  }

  /** Spares listing the folders after the usual change. Gives nothing if a name has come or gone. */
  #applyEdits(old: FolderContents, suspects: Set<string>): FolderContents | undefined {
    if (suspects.size > FEW_EDITS) return undefined
    const edited: [string, TrackedFile][] = []
    for (const name of suspects) {
      const [known, stats] = [old.files.get(name), statsOf(this.#dir + name)]
      if (!known && !stats && !old.temporary.includes(name) && isTemporary(name)) continue
      if (!known || !stats?.isFile()) return undefined
      const file = trackedFile(name, stats, known)
      if (file.hardLinked !== known.hardLinked) return undefined
      if (file !== known) edited.push([name, file])
    }
    if (edited.length === 0) return old
    const files = new Map(old.files)
    for (const [name, file] of edited) files.set(name, file)
    return (this.#contents = { ...old, files })
  }

  /** Lists every folder. Given `suspects`, it examines only those files and new ones. */
  async #walk(suspects?: Set<string>): Promise<FolderContents> {
    const [started, old] = [performance.now(), this.#contents]
    if (!suspects) {
      const [before, now] = [this.#dirStats, (this.#dirStats = statsOf(this.#dir))]
      if (!this.#watcher?.reliable || now?.ino !== before?.ino) this.#stopWatching()
      if (old && now && this.#mayWatch) this.#watcher ??= new FolderWatcher()
    }
    const contents: FolderContents = { files: new Map(), links: [], unreadable: [], temporary: [] }
    let same = true
    this.#hardLinked = []
    for (const prefixes = ['']; prefixes.length > 0;) {
      const prefix = prefixes.pop()!
      for (const item of this.#list(prefix, contents)) {
        const name = prefix + item.name
        if (isHidden(item.name)) {
          if (isTemporary(name)) contents.temporary.push(name)
        } else if (item.isFile()) {
          const known = old?.files.get(name)
          const trusted = known && suspects && !suspects.has(name)
          const file = trusted ? known : trackedFile(name, statsOf(this.#dir + name), known)
          contents.files.set(name, file)
          same &&= file === known
          if (file.hardLinked) this.#hardLinked.push(name)
          if (!trusted && shouldYield()) await yieldToEventLoop()
        } else if (item.isDirectory()) prefixes.push(`${name}/`)
        else if (item.isSymbolicLink()) contents.links.push(name)
      }
    }
    const ended = performance.now()
    this.#recentUntil = ended + Math.min(RESCAN.mostMs, Math.max(RESCAN.leastMs, (ended - started) / RESCAN.load))
    if (old && same && old.files.size === contents.files.size && besideFiles(old) === besideFiles(contents)) return old
    return (this.#contents = contents)
  }

  /** Watching starts before listing, so that no change falls between the two. */
  #list(prefix: string, contents: FolderContents): Dirent[] {
    const path = this.#dir + prefix
    if (this.#watcher?.add(path, prefix) === false) {
      this.#stopWatching()
      this.#mayWatch = false
    }
    try {
      return readdirSync(path, { withFileTypes: true })
    } catch (error) {
      // The cause may pass without an event.
      this.#stopWatching()
      if (errorCode(error) !== 'ENOENT') contents.unreadable.push({ name: prefix.slice(0, -1), error })
      return []
    }
  }
}
