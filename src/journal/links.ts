import { isAbsolute, resolve } from 'node:path'
import { daysBetween } from '../shared/time.ts'
import { UserError } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { dateOfFile, dateOfId, parseId } from './format/names.ts'
import { tidyPath } from './format/paths.ts'
import { LIMITS, type DIRECTIONS } from './limits.ts'
import { citersOf, loadCiters, type Target } from './links/incoming.ts'
import { LinkFollower } from './links/outgoing.ts'
import { openJournal, requireWithin } from './open.ts'
import { currentSnapshot } from './files/change.ts'
import { ANNALS_FOLDER } from './location/state.ts'
import type { LinksResult } from './types.ts'

/** Whose links are asked for, and in which direction. */
export interface LinksQuery {
  target: string
  direction?: (typeof DIRECTIONS)[number]
}

const NEARBY_DAYS = 2

/** `./a` and `../a` start from the caller's folder, as in a shell; other paths from the workspace's root. */
function pathMeant(typed: string, cwd: string, { files }: LinkFollower): string {
  const path = tidyPath(typed)
  const local = /^\.\.?[/\\]/.test(typed) && files.relative(resolve(cwd, path).replaceAll('\\', '/'))
  return local && !isAbsolute(local) ? local : files.relative(path)
}

function readTarget(typed: string, cwd: string, folder: string, follower: LinkFollower): Target {
  const id = parseId(typed)
  if (id) return { id }
  const path = pathMeant(typed.replaceAll('`', '').trim(), cwd, follower)
  const [, parent, name] = /^(?:([^/]+)\/)?(\d{4}-\d\d?-\d\d?)(?:\.md)?$/.exec(path.normalize('NFKC')) ?? []
  const date = name && [undefined, folder, ANNALS_FOLDER].includes(parent) ? dateOfFile(`${name}.md`) : undefined
  if (date === null || path === '.') {
    throw new UserError(
      `"${typed}" is no target. Give an entry's id, a date or a file's path.`,
      `“${typed}”不是有效目标。请给出条目编号、日期或文件路径。`,
    )
  }
  return date ? { date } : { path }
}

/** What the target cites, and the entries that cite it. */
export async function linksOf(caller: Caller, { target: typed, direction = 'both' }: LinksQuery): Promise<LinksResult> {
  requireWithin('target', typed, LIMITS.query)
  const journal = openJournal(caller)
  const snapshot = await currentSnapshot(caller, journal)
  const follower = new LinkFollower(journal, snapshot.listing, snapshot.notSecret)
  let target = readTarget(typed, caller.cwd, journal.place.folder, follower)
  const result: LinksResult = {
    target: '',
    missing: false,
    incoming: [],
    outgoing: [],
    ambiguous: [],
    dayOnly: 0,
    candidates: [],
  }

  if ('path' in target) {
    const { path, missing, candidates = [] } = (await follower.files.resolve(target))!
    Object.assign(result, { target: path, missing, candidates })
    target = { path }
  } else {
    const [name, date] = 'id' in target ? [target.id, dateOfId(target.id)] : [target.date, target.date]
    const entries = journal.cache
      .entriesOn(date, snapshot.listing)
      .filter(entry => !entry.forgotten && (name === date || entry.id === name))
    Object.assign(result, { target: name, missing: entries.length === 0 })
    if (result.missing)
      result.candidates = snapshot.catalog.counts
        .map(([day]) => day)
        .filter(day => Math.abs(daysBetween(day, date)) <= NEARBY_DAYS)
    for (const entry of direction === 'in' ? [] : entries)
      for (const { line: _, ...link } of await follower.linksOf(entry)) result.outgoing.push(link)
  }
  if (direction === 'out') return result

  const citing = await citersOf(snapshot, target, follower.files)
  const unsure = 'path' in target && result.candidates.length > 0
  const ambiguous = citing.filter(({ via }) => unsure || via === 'ambiguous')
  const sure = unsure ? [] : citing.filter(({ via }) => via !== 'ambiguous')
  const incoming = 'id' in target ? sure.filter(({ via }) => via !== 'day') : sure
  result.incoming = await loadCiters(journal, snapshot, incoming)
  result.ambiguous = await loadCiters(journal, snapshot, ambiguous)
  result.dayOnly = sure.length - incoming.length
  return result
}
