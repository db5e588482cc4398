// The journals that a question reaches, and how an entry of each is shown.
import { basename } from 'node:path'
import { authorsOf, type Authors } from '../journal/authors.ts'
import type { Snapshot } from '../journal/cache.ts'
import type { Caller } from '../journal/caller.ts'
import { callerAt, callerOfJournal, isSearchableElsewhere } from '../journal/elsewhere.ts'
import { currentSnapshot } from '../journal/files/change.ts'
import type { Finding } from '../journal/files/listing.ts'
import { journalAt, type Journal } from '../journal/journal.ts'
import { knownJournals } from '../journal/location/known.ts'
import { PERSONAL, personalPlace } from '../journal/location/personal.ts'
import { forDisplay, openJournal, placeFor } from '../journal/open.ts'
import type { Entry } from '../journal/types.ts'
import { explain, words, type Words } from '../shared/words.ts'

/** One journal, as a question finds it. */
export interface Scope {
  journal: Journal
  snapshot: Snapshot
  /** What its ids start with: empty for the workspace's own journal. */
  prefix: string
  /** The name that its entries are labelled with, if they are. */
  name?: string
  authors(): Promise<Authors>
}

/** `recent` may lag a few seconds behind other programs, and writes nothing. */
export async function openScope(caller: Caller, journal: Journal, name?: string, recent = false): Promise<Scope> {
  const snapshot = await (recent ? journal.cache.recentSnapshot() : currentSnapshot(caller, journal))
  const label = journal.place.personal ? PERSONAL : name
  let authors: Promise<Authors> | undefined
  return {
    journal,
    snapshot,
    prefix: label ? `${label}:` : '',
    name: label,
    authors: () => (authors ??= authorsOf(caller, journal)),
  }
}

/** The personal journal, if there is one, and then the workspace's, if it has one. These reach a session unasked. */
export function nearScopes(caller: Caller, journal: Journal, recent = false): Promise<Scope[]> {
  const personal = journal.place.personal ? [] : [journalAt(personalPlace(caller.home), caller.caches)]
  const existing = [...personal, journal].filter(({ place }) => place.consent === 'enabled')
  return Promise.all(existing.map(one => openScope(caller, one, undefined, recent)))
}

/** The journals that a query covers. */
export interface Reach {
  scopes: Scope[]
  /** The journals that are gone or cannot be read. */
  skipped: Finding[]
}

function ownDir(caller: Caller): string | undefined {
  try {
    return placeFor({ ...caller, personal: false }).dir
  } catch {
    return undefined
  }
}

/** Every journal on this machine that may be searched from here: the caller's first, the personal one last. */
export async function allScopes(caller: Caller): Promise<Reach> {
  const own = caller.personal ? undefined : placeFor(caller)
  const reach: Reach = { scopes: [], skipped: [] }
  const ownScope = own?.consent === 'enabled' ? await openScope(caller, journalAt(own, caller.caches)) : undefined
  const known = knownJournals(caller.home)
  if (ownScope)
    reach.scopes.push({ ...ownScope, name: known.find(({ dir }) => dir === own!.dir)?.name ?? basename(own!.root) })
  for (const other of known.filter(({ dir }) => dir !== ownScope?.journal.place.dir)) {
    const there = { ...callerAt(caller, other), readOnly: true }
    const skip = (message: Words): number => reach.skipped.push({ file: other.dir, line: 1, level: 'warning', message })
    if (!isSearchableElsewhere(caller, other)) continue
    try {
      const place = other.gone ? undefined : placeFor(there)
      if (!place)
        skip(
          words(
            `the journal of ${other.name} is no longer there (see "daybook backups")`,
            `${other.name} 的日志已不在原处（见 daybook backups）`,
          ),
        )
      else if (place.consent === 'enabled' && place.dir === other.dir)
        reach.scopes.push(await openScope(there, journalAt(place, caller.caches), other.name))
    } catch (error) {
      skip(explain(error))
    }
  }
  if (caller.store.isUnread)
    reach.skipped.push({
      file: caller.store.path,
      line: 1,
      level: 'warning',
      message: words('it cannot be read, so no other project was searched', '无法读取，因此未搜索其他项目'),
    })
  const personal = journalAt(personalPlace(caller.home), caller.caches)
  if (personal.place.consent === 'enabled') reach.scopes.push(await openScope(caller, personal))
  return reach
}

/** The journal of that name alone. Another project's is only read. */
export function namedScope(caller: Caller, name: string): Promise<Scope> {
  const here = ownDir(caller)
  const own = knownJournals(caller.home).find(({ dir }) => dir === here)
  if (own?.name.toLowerCase() === name.toLowerCase())
    return openScope(caller, openJournal({ ...caller, personal: false }))
  const there = callerOfJournal(caller, name)
  return openScope({ ...there, readOnly: there.readOnly || !there.personal }, openJournal(there), name)
}

/** The entry with its ids as they are called from the caller's workspace. */
export function withPrefix(entry: Entry, prefix: string): Entry {
  if (!prefix) return entry
  const { id, replaces, alsoReplaces, replacedBy, disputedBy } = entry
  return {
    ...entry,
    id: prefix + id,
    journal: prefix.slice(0, -1),
    ...(replaces && { replaces: prefix + replaces }),
    ...(replacedBy && { replacedBy: prefix + replacedBy }),
    ...(alsoReplaces && { alsoReplaces: alsoReplaces.map(other => prefix + other) }),
    ...(disputedBy && { disputedBy: disputedBy.map(other => prefix + other) }),
  }
}

/** An entry as it may be shown: masked, with its corrections, its author and its journal. */
export async function present(entry: Entry, { snapshot, prefix, name, authors }: Scope): Promise<Entry> {
  const known = await authors()
  const by = known.of(entry)
  return {
    ...withPrefix(forDisplay(entry, snapshot), prefix),
    ...(name && { journal: name }),
    ...(by && { by }),
    ...(by && !known.isMe(by) && { byOther: true }),
  }
}

/** `present` for where only the title is shown, since masking a long body takes time. */
export const presentTitle = (entry: Entry, scope: Scope): Promise<Entry> =>
  present({ ...entry, body: '', preface: undefined }, scope)
