// A sync can give an entry's number to another, so a page holds an entry by a handle: its id with its time and digests.
import { hash } from 'node:crypto'
import type { Caller } from '../../../journal/caller.ts'
import { followId } from '../../../journal/elsewhere.ts'
import { dateOfId } from '../../../journal/format/names.ts'
import { forDisplay, openJournal, requireId } from '../../../journal/open.ts'
import type { Entry } from '../../../journal/types.ts'
import { UserError } from '../../../shared/words.ts'

/** An entry as a page gets it. */
export type Held<E extends Entry = Entry> = E & { handle: string }

const digest = (text: string): string => (text ? hash('sha1', text).slice(0, 8) : '')

const signsOf = ({ was, number, time, title, body }: Entry): string[] => [
  String(was ?? number),
  time ?? '',
  digest(title),
  time ? '' : digest(body),
]

/** `entry` is masked, as it is shown. */
export const withHandle = <E extends Entry>(entry: E): Held<E> => ({
  ...entry,
  handle: `${entry.id}@${signsOf(entry).join('~')}`,
})

/** Of a day's entries, the one that had this id and these signs. The surest match comes first. */
function recognise(day: Entry[], id: string, [firstNumber, time, title, body]: string[]): Entry | undefined {
  const sameTime = day.filter(entry => (entry.time ?? '') === time)
  const hasNumber = (entry: Entry): boolean => String(entry.was ?? entry.number) === firstNumber
  const titled = sameTime.filter(entry => digest(entry.title) === title)
  const reworded = sameTime.filter(entry => (time ? hasNumber(entry) : !!body && digest(entry.body) === body))
  return (
    titled.find(entry => entry.id === id && hasNumber(entry)) ??
    titled.find(hasNumber) ??
    titled[0] ??
    reworded.find(entry => entry.id === id) ??
    reworded[0] ??
    day.find(entry => entry.id === id && entry.forgotten)
  )
}

/** Where an entry is now. */
export interface Found {
  /** The caller who reaches its journal, and its id there. */
  there: Caller
  id: string
  /** What ids of that journal start with on the page. */
  prefix: string
  entry: Entry
}

/** The entry that a handle or a plain id names, unless it is gone. */
export async function findHeld(caller: Caller, handle: string): Promise<Found | undefined> {
  const [, typed = handle, signs] = /^(.*)@([^@]*~[^@#]*)$/.exec(handle) ?? []
  const [there, rest] = followId({ ...caller, personal: false }, typed)
  const id = requireId(rest)
  const { cache } = openJournal(there)
  const snapshot = await cache.snapshot()
  const day = cache.entriesOn(dateOfId(id), snapshot.listing)
  const shown = (entry: Entry): Entry => forDisplay({ ...entry, body: entry.time ? '' : entry.body }, snapshot)
  const entry = signs ? recognise(day.map(shown), id, signs.split('~')) : day.filter(one => one.id === id).map(shown)[0]
  return entry && { there, id: entry.id, prefix: typed.slice(0, typed.length - rest.length), entry }
}

/** As `findHeld`, for a change. */
export async function requireHeld(caller: Caller, handle: string): Promise<Found> {
  const found = await findHeld(caller, handle)
  if (found) return found
  throw new UserError(
    'That entry is no longer in the journal, so nothing was changed.',
    '该条目已不在日志中，未作任何更改。',
  )
}
