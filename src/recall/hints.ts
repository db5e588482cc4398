// What the model did not ask for and would want to know of.
import { realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Caller } from '../journal/caller.ts'
import type { Journal } from '../journal/journal.ts'
import { WorkspaceFiles } from '../journal/links/workspace-files.ts'
import { within } from '../shared/event-loop.ts'
import { entriesAbout, entriesCiting, entriesDescribing, MOST_HINTS, type Candidate } from './hints/entries.ts'
import { excerptsFor } from './hints/excerpts.ts'
import { hasSubject } from './hints/gate.ts'
import { namedIn } from './hints/named.ts'
import { spokenParts } from './hints/spoken.ts'
import { hintText, type Hint } from './hints/text.ts'
import { nearScopes, presentTitle, type Scope } from './scopes.ts'

const MOST_MESSAGES = 3
/** Long enough to check the files of a large journal, too short to build its index, which goes on meanwhile. */
const PATIENCE_MS = 150

/** What has just happened in a session. */
export interface Occasion {
  /** What the user just said. */
  messages?: readonly string[]
  /** Absolute paths that the agent has read or edited for the first time. */
  files?: readonly string[]
  /** The lines in which failed commands said what went wrong. */
  errors?: readonly string[]
  /** Whether the model can see, or has had a hint of, a file or one of the names that `namedIn` gives. */
  knows?(name: string): boolean
}

/** The note, if there is one, and the ids that it names. */
export interface Hints {
  text?: string
  ids: string[]
  /** What could not be looked up in time: everything, or the messages and errors, which need the index. */
  late?: 'all' | 'words'
}

const NONE: Hints = { ids: [] }

/** The real path, if a file is there. A share is not looked at, since asking for it would send it credentials. */
function realFile(path: string): string[] {
  if (/^[/\\]{2}/.test(path)) return [path]
  try {
    return statSync(path).isFile() ? [realpathSync.native(path)] : []
  } catch {
    return []
  }
}

async function matching(scopes: Scope[], said: string[], errors: readonly string[]): Promise<Candidate[]> {
  const found: Candidate[] = []
  if (scopes.every(({ snapshot }) => snapshot.catalog.total === 0)) return found
  for (const text of said) found.push(...(await entriesAbout(scopes, text)))
  for (const error of errors) found.push(...(await entriesDescribing(scopes, error)))
  return found
}

/** The first few that still hold and are news to the model. */
async function entryHints(candidates: Candidate[], knows: (name: string) => boolean): Promise<Hint[]> {
  const hints = new Map<string, Hint>()
  for (const { scope, id, entry: read, remark } of candidates) {
    const { journal, snapshot, prefix } = scope
    if (hints.size === MOST_HINTS) break
    if (hints.has(prefix + id) || knows(prefix + id) || snapshot.catalog.corrections.replacedBy.has(id)) continue
    const entry = read ?? journal.cache.entry(id, snapshot.listing)
    if (entry && !entry.forgotten) hints.set(prefix + id, { entry: await presentTitle(entry, scope), remark })
  }
  return [...hints.values()]
}

/** Up to three entries that bear on the occasion or, where none does, a document or a session. It never waits long. */
export async function hintsFor(caller: Caller, journal: Journal, occasion: Occasion): Promise<Hints> {
  const { messages = [], files = [], errors = [], knows = () => false } = occasion
  const { place } = journal
  const said = messages.slice(-MOST_MESSAGES).flatMap(spokenParts).filter(hasSubject)
  if (place.consent === 'declined' || said.length + files.length + errors.length === 0) return NONE
  const scopes = await within(PATIENCE_MS, nearScopes(caller, journal, true))
  if (!scopes) return { ...NONE, late: 'all' }
  const matched = await within(PATIENCE_MS, matching(scopes, said, errors))
  const candidates = matched ?? []

  // A path in the personal journal is some other project's.
  const own = scopes.find(scope => scope.journal === journal)
  const workspace = new WorkspaceFiles(place.sources, place.root)
  const paths = own ? files.flatMap(realFile).map(file => workspace.relative(file.replaceAll('\\', '/'))) : []
  for (const path of paths) candidates.push(...(await entriesCiting(own!, path, workspace)))
  const hints = await entryHints(candidates, knows)

  if (own && matched?.length === 0) {
    const excerpts = await within(PATIENCE_MS, excerptsFor(caller, journal, [...said, ...errors], paths))
    const news = (excerpts ?? []).filter(
      ({ excerpt: { id, file } }) => ![...namedIn(id), ...(file ? [resolve(place.sources, file)] : [])].some(knows),
    )
    // A file is read for the first time only once, so each file gets its own.
    const oneEach = news.filter(
      (hint, at) =>
        at === news.findIndex(other => other.remark === hint.remark || other.excerpt.file === hint.excerpt.file),
    )
    hints.push(...oneEach.slice(0, MOST_HINTS))
  }
  const { text, shown } = hintText(hints)
  return {
    text,
    ids: shown.map(hint => ('entry' in hint ? hint.entry : hint.excerpt).id),
    ...(!matched && { late: 'words' }),
  }
}
