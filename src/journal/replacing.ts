// Finds the entries that a correction replaces.
import { UserError } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { parseForeignId } from './elsewhere.ts'
import type { Listing } from './files/listing.ts'
import { dateOfId, formatId } from './format/names.ts'
import type { Journal } from './journal.ts'
import { LIMITS } from './limits.ts'
import { PERSONAL } from './location/personal.ts'
import { requireEntry, requireId } from './open.ts'
import type { Entry } from './types.ts'

/** Parses a list of ids, dropping repeats. Throws for one that is malformed or of another journal. */
export function idsToReplace({ personal }: Caller, typed: string): string[] {
  const parts = typed.split(/[,，、;]/, LIMITS.replaced + 1).filter(part => part.trim())
  if (parts.length > LIMITS.replaced)
    throw new UserError(`One entry can replace at most ${LIMITS.replaced}.`, `一条最多取代 ${LIMITS.replaced} 条。`)
  const ids = parts.map(part => {
    const foreign = parseForeignId(part)
    if (!foreign || (personal && foreign.name === PERSONAL)) return foreign?.id ?? requireId(part)
    const { name, id } = foreign
    const where =
      name === PERSONAL ? ['as a personal entry', '作为个人条目写入'] : ['in that project', '在该项目中写入']
    throw new UserError(
      `Nothing was stored: ${name}:${id} is in another journal. Write its correction ${where[0]}.`,
      `未保存任何内容：${name}:${id} 属于另一份日志。请将更正${where[1]}。`,
    )
  })
  return [...new Set(ids)]
}

/** An entry that was merged with others lives on in a version that also says what those did. Replacing that takes its own id. */
function requireNoOtherSubject(journal: Journal, listing: Listing, named: Entry[], later: Entry[]): void {
  const originsOf = (entry: Entry): string[] => firstVersions(journal, listing, entry)
  const meant = new Set(named.flatMap(originsOf))
  const merged = later.find(entry => originsOf(entry).some(id => !meant.has(id)))
  if (merged)
    throw new UserError(
      `Nothing was stored: that entry was merged with others into ${merged.id}. Replace ${merged.id}, and repeat what still holds of it.`,
      `未保存任何内容：该条目已与其他条目合并为 ${merged.id}。请更正 ${merged.id}，并保留其中仍然有效的内容。`,
    )
}

/** The ids at the start of the chains of corrections that end in `entry`: its own, if it corrects nothing. */
export function firstVersions(journal: Journal, listing: Listing, entry: Entry): string[] {
  const [ids, first] = [new Set([entry.id]), [] as string[]]
  for (const id of ids) {
    const { replaces, alsoReplaces = [] } = (id === entry.id ? entry : journal.cache.entry(id, listing)) ?? {}
    if (replaces) for (const older of [replaces, ...alsoReplaces]) ids.add(older)
    else first.push(id)
  }
  return first
}

/** What a correction of `ids` replaces: those entries and their current versions. `current` is the part not replaced already. */
export async function replacedBy(
  journal: Journal,
  ids: string[],
  session: string | undefined,
): Promise<{ replaced: Entry[]; current: Entry[] }> {
  if (ids.length === 0) return { replaced: [], current: [] }
  const {
    catalog: { corrections },
    listing,
  } = await journal.cache.snapshot()
  // A session goes on calling its entry by the number that it had before a sync moved it.
  const movedOwn = (id: string): Entry | undefined =>
    journal.cache
      .entriesOn(dateOfId(id), listing)
      .find(entry => !!session && entry.session === session && !!entry.was && formatId(entry.date, entry.was) === id)
  const named = ids.map(id => movedOwn(id) ?? requireEntry(journal, listing, id))
  const later = named
    .flatMap(({ id }) => corrections.current.get(id) ?? [])
    .flatMap(id => journal.cache.entry(id, listing) ?? [])
  const replaced = [...new Map([...named, ...later].map(entry => [entry.id, entry])).values()]
  requireNoOtherSubject(journal, listing, named, later)
  return { replaced, current: replaced.filter(({ id }) => !corrections.replacedBy.has(id)) }
}
