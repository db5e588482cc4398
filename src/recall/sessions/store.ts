// One project's past sessions, in Daybook's cache. Every agent feeds it, and every interface searches it.
// Consent, exclusions, wishes and masking are applied here, so an agent's reader only parses.
import { hash, randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Caller } from '../../journal/caller.ts'
import { occupantAt, occupy } from '../../journal/location/occupants.ts'
import { kindAt, readTextIfPresent, retryWhileInUse } from '../../shared/files.ts'
import { mask } from '../../shared/secrets/find.ts'
import { clip, oneLine } from '../../shared/text.ts'
import { MINUTE } from '../../shared/time.ts'
import { takingTurns } from '../../shared/turns.ts'
import { Catalog } from './catalog.ts'
import { exclusionOf, exclusionTest, hearWishes } from './exclusions.ts'
import { charactersOf, passagesAfter } from './passages.ts'
import { choiceIn, projectOf } from './project.ts'
import type { Passages, SessionName, SessionPlace, SessionRecord, SessionUpdate } from './types.ts'
import { lastWorkAt } from './work.ts'

const PREFIX = 'sessions-'
/** Names the project, and keeps the cache's cleaning away while that exists. */
const OWNER_FILE = 'journal'
const PASSAGES = 'passages'
const UNREAD = '.unread'
/** The extension of the index's files. */
export const INDEX_EXTENSION = 'terms'
/** A query opens every group's index, and a change rebuilds a whole one. */
const GROUP_CHARACTERS = 1_000_000

/** The key of a session's record. */
const keyOf = ({ agent, id }: SessionName): string => hash('sha1', `${agent} ${id}`).slice(0, 10)

/**
 * What became of an update. `left-out`: a decision, a wish or its age excludes the session. `refused`: there is no consent, or
 * the folder is another project's. `resend`: what is kept does not end at `after`, so ask `cursorOf` and read again.
 */
export type Outcome = 'kept' | 'left-out' | 'refused' | 'resend'

/**
 * Safe to use from several processes at once, and while the cache is deleted. None waits for another: a session's file
 * and its record both have the cursor, and where they differ the session is read again.
 */
export class SessionStore {
  /** The project's root. */
  readonly root: string
  readonly dir: string
  #home: string
  #catalog: Catalog
  #inTurn = takingTurns()

  constructor(home: string, root: string) {
    this.root = root
    this.dir = join(home, 'cache', PREFIX + hash('sha1', root).slice(0, 16))
    this.#home = home
    this.#catalog = new Catalog(join(this.dir, 'catalog'))
  }

  /** It holds no file open. */
  release(): void {}

  /** Every session that was handed over, in any state, or those of one agent. */
  records(agent?: string): SessionRecord[] {
    return [...this.#catalog.records().values()].filter(record => !agent || record.agent === agent)
  }

  /** Where reading the session stopped. Nothing if it is to be read from its start. */
  cursorOf(name: SessionName): string | undefined {
    const record = this.#catalog.records().get(keyOf(name))
    return record?.state === 'left-out' && !exclusionOf(this.#home, name.id) ? undefined : record?.cursor
  }

  /** What is kept of a session. Nothing if its file is gone or damaged. */
  passagesOf(key: string): Passages | undefined {
    try {
      const passages = JSON.parse(readFileSync(this.#pathOf(key), 'utf8')) as Passages
      return Array.isArray(passages.turns) ? passages : undefined
    } catch {
      return undefined
    }
  }

  /** Takes in a session, or a part that follows what is kept. */
  put(caller: Caller, update: SessionUpdate): Promise<Outcome> {
    return this.#inTurn(async () => {
      const place = projectOf(caller, update.folder)
      const isAllowed = (): boolean => place?.root === this.root && choiceIn(caller, place, update.folder) === 'on'
      if (isAllowed()) await occupy(caller, place!)
      if (!isAllowed()) return 'refused'
      const began = (update.after && this.#catalog.records().get(keyOf(update))?.start) || update.turns[0]?.time
      if (began && began < this.#since()) {
        await this.#withoutPassages(update, { state: 'foreign' }, began)
        return 'left-out'
      }
      await hearWishes(this.#home, update)
      const isKept = !exclusionOf(this.#home, update.id) && (await this.#keep(update, place!.sources))
      // The user may have decided otherwise meanwhile, in another process.
      if (!isAllowed()) {
        await this.#remove([keyOf(update)])
        return 'refused'
      }
      if (!exclusionOf(this.#home, update.id)) return isKept ? 'kept' : 'resend'
      await this.#withoutPassages(update, { state: 'left-out' }, update.turns[0]?.time)
      return 'left-out'
    })
  }

  /** Sessions that began before this time are of a project that had this path earlier. */
  #since(): number {
    return occupantAt(this.#home, this.root)?.since ?? 0
  }

  /** False if the update does not follow what is kept. */
  async #keep(update: SessionUpdate, sources: string): Promise<boolean> {
    const { agent, id, folder, cursor, after } = update
    const key = keyOf(update)
    const known = this.#catalog.records().get(key)
    const earlier = after === undefined ? undefined : this.passagesOf(key)
    if (after !== undefined && (earlier?.cursor !== after || known?.cursor !== after)) {
      if (known?.cursor !== earlier?.cursor) await this.#remove([key])
      return false
    }
    const passages = await passagesAfter(earlier, update, sources)
    const { turns, title } = passages
    this.#create()
    // Thousands are stored in a row, and `replaceFile` would wait for the thread pool five times for each.
    const temporary = this.#pathOf(randomUUID())
    writeFileSync(temporary, JSON.stringify(passages), { mode: 0o600 })
    await retryWhileInUse(() => renameSync(temporary, this.#pathOf(key)))
    const record: SessionRecord = {
      key,
      agent,
      id,
      folder,
      cursor,
      state: 'kept',
      signature: hash('md5', JSON.stringify([title, turns])).slice(0, 8),
      group: known?.state === 'kept' ? known.group : this.#openGroup(),
      start: turns[0]?.time ?? 0,
      end: turns.at(-1)?.time ?? 0,
      characters: charactersOf(turns),
      workedAt: lastWorkAt(passages),
    }
    await this.#catalog.change([record])
    return true
  }

  /** Notes that the session cannot be read at this cursor. It is then named in the status and in answers. */
  skip(session: SessionPlace, cause: string): Promise<void> {
    return this.#inTurn(() =>
      this.#withoutPassages(session, { state: 'damaged', cause: clip(oneLine(mask(cause)), 160) }),
    )
  }

  /** Deletes all that is kept of these sessions of `agent`, such as archived or deleted ones. Without `ids`, of all. */
  async drop(agent: string, ids?: Iterable<string>): Promise<void> {
    const named = ids && new Set(ids)
    const doomed = (): SessionRecord[] => this.records(agent).filter(({ id }) => named?.has(id) ?? true)
    if (!named) this.setUnread(agent, 0)
    if (doomed().length > 0) await this.#inTurn(() => this.#remove(doomed().map(({ key }) => key)))
  }

  /** Tells every interface how many of the agent's sessions are still to be read. */
  setUnread(agent: string, count: number): void {
    const path = join(this.dir, encodeURIComponent(agent) + UNREAD)
    if (count === 0) return rmSync(path, { force: true })
    this.#create()
    writeFileSync(path, String(count))
  }

  /** How many sessions of all agents are still to be read. */
  unread(): number {
    const names = kindAt(this.dir) ? readdirSync(this.dir).filter(name => name.endsWith(UNREAD)) : []
    return names.reduce((sum, name) => sum + (Number(readTextIfPresent(join(this.dir, name))) || 0), 0)
  }

  /** Deletes the passages that settings and decisions no longer allow, and gives the sessions that may be searched. */
  async searchable(caller: Caller): Promise<SessionRecord[]> {
    if (!kindAt(this.dir)) return []
    const home = projectOf(caller, this.root)
    const { isUnread } = caller.store
    const allows = (folder: string): boolean => {
      // A typo in the settings takes back no consent.
      if (isUnread) return true
      // A worktree that was removed still was this project's.
      const place = projectOf(caller, folder) ?? home
      return place?.root === this.root && choiceIn(caller, place, folder) === 'on'
    }
    const records = this.records()
    const allowed = new Set([...new Set([this.root, ...records.map(({ folder }) => folder)])].filter(allows))
    if (allowed.size === 0 && !allows(caller.cwd)) {
      rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 })
      return []
    }
    const isExcluded = exclusionTest(this.#home)
    const since = this.#since()
    const refused = records.filter(
      ({ folder, state, start }) => !allowed.has(folder) || (state !== 'foreign' && start > 0 && start < since),
    )
    const kept = records.filter(({ state, folder, start }) => state === 'kept' && allowed.has(folder) && start >= since)
    const excluded = new Set(kept.filter(({ id }) => isExcluded(id)))
    if (refused.length + excluded.size > 0) {
      await this.#inTurn(async () => {
        await this.#remove(refused.map(({ key }) => key))
        for (const record of excluded) await this.#withoutPassages(record, { state: 'left-out' })
      })
    }
    return isUnread ? [] : kept.filter(record => record.characters > 0 && !excluded.has(record))
  }

  /** Deletes passages that have no record, as after a crash. Nothing else would. */
  deleteOrphans(): void {
    const [dir, records] = [join(this.dir, PASSAGES), this.#catalog.records()]
    for (const name of kindAt(dir) ? readdirSync(dir) : []) {
      if (records.get(name)?.state === 'kept') continue
      const written = statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity
      if (Date.now() - written > MINUTE) rmSync(join(dir, name), { force: true })
    }
  }

  #pathOf(key: string): string {
    return join(this.dir, PASSAGES, key)
  }

  #create(): void {
    if (kindAt(join(this.dir, OWNER_FILE)) && kindAt(join(this.dir, PASSAGES))) return
    mkdirSync(join(this.dir, PASSAGES), { recursive: true, mode: 0o700 })
    writeFileSync(join(this.dir, OWNER_FILE), this.root)
  }

  #openGroup(): number {
    let [last, characters] = [0, 0]
    for (const record of this.#catalog.records().values()) {
      if (record.group > last) [last, characters] = [record.group, 0]
      if (record.group === last) characters += record.characters
    }
    return characters < GROUP_CHARACTERS ? last : last + 1
  }

  /** The index holds the session's words too, as hashes. */
  #deletePassages(key: string): void {
    const known = this.#catalog.records().get(key)
    const indexes = known?.state === 'kept' ? [key, known.group].map(name => `${name}.${INDEX_EXTENSION}`) : []
    for (const path of [this.#pathOf(key), ...indexes.map(name => join(this.dir, name))])
      rmSync(path, { force: true, maxRetries: 3 })
  }

  async #withoutPassages(
    { agent, id, folder, cursor }: SessionPlace,
    why: Pick<SessionRecord, 'state' | 'cause'>,
    began = 0,
  ): Promise<void> {
    const key = keyOf({ agent, id })
    const known = this.#catalog.records().get(key)
    this.#deletePassages(key)
    this.#create()
    const start = known?.start || began
    await this.#catalog.change([
      {
        key,
        agent,
        id,
        folder,
        cursor,
        ...why,
        signature: '',
        group: 0,
        start,
        end: start,
        characters: 0,
      },
    ])
  }

  async #remove(keys: string[]): Promise<void> {
    for (const key of keys) this.#deletePassages(key)
    if (keys.length > 0 && kindAt(this.dir)) await this.#catalog.change(keys.map(key => ({ key })))
  }
}

/** The store of the project at `root`, whatever the user has chosen. */
export const storeAt = ({ caches, home }: Caller, root: string): SessionStore =>
  caches.hold(PREFIX + root, () => new SessionStore(home, root))

/** The store for a session that began in `folder`, a real path. Without one there is no consent: do not read that session. */
export function storeFor(caller: Caller, folder: string): SessionStore | undefined {
  const place = projectOf(caller, folder)
  return place && choiceIn(caller, place, folder) === 'on' ? storeAt(caller, place.root) : undefined
}

/** The stores of all projects that have one. */
export function allStores(caller: Caller): SessionStore[] {
  const cache = join(caller.home, 'cache')
  return (kindAt(cache) ? readdirSync(cache) : [])
    .filter(name => name.startsWith(PREFIX))
    .flatMap(name => readTextIfPresent(join(cache, name, OWNER_FILE)) || [])
    .map(root => storeAt(caller, root))
}

/** Deletes, in every project, the passages that settings and decisions no longer allow. */
export async function sweepStores(caller: Caller): Promise<void> {
  for (const store of allStores(caller)) {
    await store.searchable(caller)
    store.deleteOrphans()
  }
}

/** Deletes all that is kept of an agent's sessions, in every project, as when it is disconnected. */
export async function dropAgent(caller: Caller, agent: string): Promise<void> {
  for (const store of allStores(caller)) await store.drop(agent)
}
