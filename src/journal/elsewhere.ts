// Ids of other journals, `name:2026-11-02#3`, and the callers who reach those journals.
import { clip } from '../shared/text.ts'
import { UserError } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import { parseId } from './format/names.ts'
import { knownJournals, type KnownJournal } from './location/known.ts'
import { PERSONAL } from './location/personal.ts'
import { isUnder } from './location/project.ts'

/** The journal's name and the id within it, if `typed` is an id from elsewhere. */
export function parseForeignId(typed: string): { name: string; id: string } | undefined {
  const [, name, rest = ''] = /^`?([^\n]{1,300})[:：](\d[^:：]{9,40})$/.exec(typed.trim()) ?? []
  const id = name && parseId(rest)
  return id ? { name: name.trim(), id } : undefined
}

/** The caller as if it stood in the project of `known`. */
export const callerAt = (caller: Caller, { root }: KnownJournal): Caller => ({
  ...caller,
  cwd: root,
  settings: caller.store.resolve(root).settings,
  personal: false,
  remote: false,
})

/** Whether a project's journal may be read from other projects. Settings that cannot be read may forbid it, so they do. */
export function isSearchableElsewhere({ store }: Caller, { root, roots }: KnownJournal): boolean {
  const { settings } = store.resolve(root)
  const itsWorkspaces = store.workspaces.filter(path => roots.some(one => isUnder(one, path)))
  const optedOut = itsWorkspaces.some(path => store.resolve(path).own['journal.searchableElsewhere'] === false)
  return (
    !store.isUnread &&
    !optedOut &&
    settings.enabled &&
    settings['journal.enabled'] &&
    settings['journal.searchableElsewhere']
  )
}

/** The caller who reaches the journal of that name. */
export function callerOfJournal(caller: Caller, name: string): Caller {
  if (name.toLowerCase() === PERSONAL) return { ...caller, personal: true }
  const reachable = knownJournals(caller.home).filter(known => !known.gone && isSearchableElsewhere(caller, known))
  const known = reachable.find(one => one.name.toLowerCase() === name.toLowerCase())
  if (known) return callerAt(caller, known)
  const names = clip([PERSONAL, ...reachable.map(one => one.name)].join(', '), 400)
  throw new UserError(
    `There is no journal "${clip(name, 60)}". There are: ${names}.`,
    `没有名为“${clip(name, 60)}”的日志。现有：${names}。`,
  )
}

/** The caller for the journal that `typed` names, the rest of `typed`, and what that journal's ids start with here. */
export function followId(caller: Caller, typed: string): [caller: Caller, id: string, prefix: string] {
  const foreign = parseForeignId(typed)
  if (foreign) return [callerOfJournal(caller, foreign.name), foreign.id, `${foreign.name}:`]
  return [caller, typed, caller.personal ? `${PERSONAL}:` : '']
}
