// Finds the entries that a correction replaces.
import { UserError } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { parseForeignId } from './elsewhere.ts'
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
  return { replaced, current: replaced.filter(({ id }) => !corrections.replacedBy.has(id)) }
}
