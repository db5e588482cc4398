// Hands DSH's sessions to the store: open ones from memory, and the others through the host's services.
import type { Session, SessionHeader } from '@deepseek-ai/dsh-session'
import type { Caller } from '../../../journal/caller.ts'
import { exclusionOf, passOnForgotten } from '../../../recall/sessions/exclusions.ts'
import { isOtherProject } from '../../../recall/sessions/project.ts'
import { isQuiet } from '../../../recall/sessions/quiet.ts'
import { indexSessions } from '../../../recall/sessions/search.ts'
import { allStores, storeFor, sweepStores, type SessionStore } from '../../../recall/sessions/store.ts'
import type { SessionPlace } from '../../../recall/sessions/types.ts'
import { realFolder } from '../../../settings/store.ts'
import { shouldYield, yieldToEventLoop } from '../../../shared/event-loop.ts'
import { explain } from '../../../shared/words.ts'
import { inheritedRows, isRemote, listSessions, logInMemory, storedSession } from '../releases.ts'
import type { Runtime } from '../runtime.ts'
import { Archive } from './archive.ts'
import { talkIn } from './talk.ts'

const AGENT = 'dsh'

/** A stored session that has changed since it was read. */
interface Unread {
  header: SessionHeader
  revision: string
  folder: string
  store: SessionStore
}

/** A cursor is how many rows were read and, if they came from storage, its revision. */
const cursorAt = (rows: number, revision = ''): string => `${rows} ${revision}`
const rowsOf = (cursor = ''): number => Number.parseInt(cursor) || 0
const revisionOf = (cursor?: string): string | undefined => cursor?.slice(cursor.indexOf(' ') + 1)

/** One for each host. */
export class DshReader {
  readonly archive: Archive
  #runtime: Runtime
  /** The newest last. */
  #unread: Unread[] = []
  /** The damaged sessions that this run has met. Each run tries them once, since the fault may have passed. */
  #failed = new Set<string>()

  constructor(runtime: Runtime) {
    this.#runtime = runtime
    this.archive = new Archive(runtime)
  }

  /** The store needs a caller only for the settings and caches, so any folder does. */
  #caller(folder = this.#runtime.store.home): Caller {
    return this.#runtime.caller(folder)
  }

  #storeOf({ cwd }: SessionHeader): Pick<Unread, 'folder' | 'store'> | undefined {
    if (!cwd || isRemote(this.#runtime.ctx, cwd)) return undefined
    const folder = realFolder(cwd)
    const store = storeFor(this.#caller(), folder)
    return store && { folder, store }
  }

  #elsewhereTest({ root }: SessionStore): (folder: string) => boolean {
    return folder => isOtherProject(this.#caller(), root, realFolder(folder))
  }

  /** Hands over what an open session has gained. */
  async follow(session: Session): Promise<void> {
    const { id, header } = session
    const found = header.origin !== 'subagent' && !this.archive.has(id) && this.#storeOf(header)
    const all = found && logInMemory(session)
    if (!all) return
    const { folder, store } = found
    // Its quiet holds even where it could not be stored.
    const quiet = this.#runtime.sessions.get(id)?.quiet()
    if (quiet && isQuiet(quiet) && !exclusionOf(this.#runtime.store.home, id)) return store.drop(AGENT, [id])
    const log = { header, rows: [...all], inherited: inheritedRows(header, session) }
    const place: SessionPlace = { agent: AGENT, id, folder, cursor: cursorAt(all.length) }
    const cursor = store.cursorOf(place)
    const from = rowsOf(cursor)
    if (from === all.length) return
    const put = (start: number, after?: string): Promise<string> =>
      store.put(this.#caller(folder), { ...place, ...talkIn(log, start, this.#elsewhereTest(store)), after })
    if (from === 0 || from > all.length || (await put(from, cursor)) === 'resend') await put(0)
  }

  /** Deletes what is kept of archived sessions. */
  async dropArchived(store: SessionStore): Promise<void> {
    const ids = store.records(AGENT).map(({ id }) => id)
    await store.drop(AGENT, ids.filter(this.archive.test()))
  }

  /** Deletes what is archived, and what settings and decisions no longer allow. */
  async sweep(): Promise<void> {
    this.archive.save()
    await sweepStores(this.#caller())
    for (const store of allStores(this.#caller())) await this.dropArchived(store)
  }

  /** Compares the host's list with the stores: deletes what is gone, and counts what is to be read. Gives the stores in use. */
  async survey(): Promise<SessionStore[]> {
    const { ctx, sessions: open } = this.#runtime
    const listed = await listSessions(ctx)
    const isArchived = this.archive.test()
    const byFolder = new Map<string | undefined, Pick<Unread, 'folder' | 'store'> | undefined>()
    const unread: Unread[] = []
    const damaged = allStores(this.#caller()).flatMap(store =>
      store.records(AGENT).filter(({ state }) => state === 'damaged'),
    )
    const untried = new Set(damaged.map(({ id }) => id).filter(id => !this.#failed.has(id)))
    for (const { header, revision } of listed) {
      if (header.origin === 'subagent' && header.parentSession)
        await passOnForgotten(this.#runtime.store.home, header.id, header.parentSession)
      if (header.origin === 'subagent' || isArchived(header.id)) continue
      if (!byFolder.has(header.cwd)) byFolder.set(header.cwd, this.#storeOf(header))
      const found = byFolder.get(header.cwd)
      const cursor = found?.store.cursorOf({ agent: AGENT, id: header.id })
      const session = open.get(header.id)?.agent.session
      const isFollowed = session && logInMemory(session)
      if (found && isFollowed) await this.follow(session)
      else if (found && (revisionOf(cursor) !== revision || untried.has(header.id)))
        unread.push({ header, revision, ...found })
      if (shouldYield()) await yieldToEventLoop()
    }
    this.#unread = unread.toSorted((a, b) => a.header.createdAt - b.header.createdAt)
    const present = new Set<string>(listed.map(({ header }) => header.id))
    const stores = [...new Set([...allStores(this.#caller()), ...unread.map(({ store }) => store)])]
    for (const store of stores) {
      const gone = store.records(AGENT).filter(({ id }) => isArchived(id) || !(present.has(id) || open.has(id)))
      await store.drop(
        AGENT,
        gone.map(({ id }) => id),
      )
      this.#count(store)
    }
    return stores
  }

  /** A session that was followed while it was open is searchable already, though it is read once more. */
  #count(store: SessionStore): void {
    const known = new Set(
      store
        .records(AGENT)
        .filter(({ state }) => state !== 'left-out')
        .map(({ id }) => id),
    )
    store.setUnread(AGENT, this.#unread.filter(one => one.store === store && !known.has(one.header.id)).length)
  }

  /** Reads the newest session that is still unread. False if there is none. */
  async readNext(): Promise<boolean> {
    const next = this.#unread.at(-1)
    if (!next) return false
    const { header, revision, folder, store } = next
    const place = (rows: number): SessionPlace => ({
      agent: AGENT,
      id: header.id,
      folder,
      cursor: cursorAt(rows, revision),
    })
    // The user may have changed their mind since the survey.
    const isAllowed = (): boolean => this.#storeOf(header)?.store === store && !this.archive.has(header.id)
    try {
      const read = isAllowed() && (await this.#talkOf(next).catch((error: unknown) => explain(error).en))
      if (typeof read === 'string') this.#failed.add(header.id)
      if (read && !this.#runtime.stopped.aborted && isAllowed()) {
        if (typeof read === 'string') await store.skip(place(0), read)
        else await store.put(this.#caller(folder), { ...place(read.rows), ...read.talk })
      }
    } finally {
      this.#unread = this.#unread.filter(one => one.header.id !== header.id)
      if (this.#storeOf(header)) this.#count(store)
    }
    return true
  }

  async #talkOf({ header: { id }, store }: Unread): Promise<{ rows: number; talk: ReturnType<typeof talkIn> }> {
    const stored = await storedSession(this.#runtime.ctx, id)
    if (!stored) throw new Error('this profile cannot read stored sessions')
    const { session: header, events: rows } = stored
    return {
      rows: rows.length,
      talk: talkIn({ header, rows, inherited: inheritedRows(header, stored) }, 0, this.#elsewhereTest(store)),
    }
  }

  /** Brings every project's index up to date. */
  async index(): Promise<void> {
    for (const store of allStores(this.#caller())) await indexSessions(this.#caller(store.root), store)
  }
}
