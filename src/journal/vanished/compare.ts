// Compares a day's entries with an earlier version of them. Nothing here reads a file.
import { isSameEntry } from '../format/day.ts'
import type { Entry, VanishedEntry } from '../types.ts'

/** An entry of an earlier version, with the lines that held it. */
export interface EarlierEntry extends Entry {
  lines: string[]
}

/** An earlier entry that is gone, moved, cut short or renumbered, or a forgotten one that has returned. */
export interface Absent {
  entry: EarlierEntry
  /** `moved`: to another day. */
  fate: VanishedEntry['fate'] | 'moved'
  /** What is left of it in its day. */
  now?: Entry
}

/** Whether Daybook or dsh-annals wrote the entry: only they put a time or a stored number into its line. */
export const isOwnEntry = ({ time, storesNumber }: Entry): boolean => !!time || !!storesNumber

const hasSameWords = (a: Entry, b: Entry): boolean => a.time === b.time && a.title === b.title

/** Whether the number is the same, or was changed by a sync, which records the old one in `was`. */
const keepsNumber = (old: Entry, now: Entry): boolean =>
  now.number === old.number || (now.was !== undefined && now.was === (old.was ?? old.number))

/** Tests that two entries are the same one, surest first, since several can have been written in one second. */
const SIGNS: ((old: Entry, now: Entry) => boolean)[] = [
  (old, now) => keepsNumber(old, now) && hasSameWords(old, now),
  (old, now) => !old.forgotten && hasSameWords(old, now) && (old.body === now.body || !now.storesNumber),
  (old, now) =>
    keepsNumber(old, now) &&
    (now.time ? isSameEntry({ ...old, number: now.number }, now) : old.body === now.body && !!old.body),
  (old, now) => !now.storesNumber && old.time === now.time,
]

/** The entries by Daybook in `earlier` that `current` no longer holds whole under their ids. `recorded`: they were found absent before. */
export function absentOwnEntries(earlier: EarlierEntry[], current: Entry[], recorded = false): Absent[] {
  const counterparts = new Map<Entry, Entry>()
  const free = new Set(current)
  const own = earlier.filter(isOwnEntry)
  for (const sign of SIGNS) {
    for (const old of own.filter(entry => !counterparts.has(entry))) {
      for (const now of free) {
        if (!sign(old, now)) continue
        counterparts.set(old, now)
        free.delete(now)
        break
      }
    }
  }
  const lastKept = own.findLastIndex(entry => counterparts.has(entry))
  return own.flatMap((entry, at): Absent[] => {
    const now = counterparts.get(entry)
    if (!now) return [{ entry, fate: 'gone' }]
    if (entry.forgotten && !now.forgotten) return [{ entry, fate: 'returned', now }]
    // A shorter text alone is an edit. With the entries after it gone, the file was cut off.
    const isShorter = !now.forgotten && entry.body.length > now.body.length && entry.body.startsWith(now.body)
    if (isShorter && (recorded || (at === lastKept && at < own.length - 1))) return [{ entry, fate: 'cut', now }]
    // Only a restore or a sync stores a number in an entry that had none.
    const holds = now.storesNumber
      ? keepsNumber(entry, now) || !entry.storesNumber
      : keepsNumber(entry, now) && !entry.storesNumber
    return holds ? [] : [{ entry, fate: 'renumbered', now }]
  })
}

const wordsIn = (line: string): string => line.replace(/^[\s\d.、)]+|[^\p{L}\p{N}]+/gu, '')

const linesOf = ({ title, body, preface = '' }: Entry): string[] =>
  [title, ...body.split('\n'), ...preface.split('\n')].map(wordsIn).filter(Boolean)

/** The hand-typed entries in `earlier` of which no line is left in `current`. */
export function absentTypedEntries(earlier: EarlierEntry[], current: Entry[]): Absent[] {
  const typed = earlier.filter(entry => !isOwnEntry(entry) && !entry.forgotten)
  const text = typed.length > 0 ? current.flatMap(linesOf).join('') : ''
  return typed
    .filter(entry => !linesOf({ ...entry, preface: '' }).some(line => text.includes(line)))
    .map(entry => ({ entry, fate: 'gone' }))
}

/**
 * What a day has lost. `nearby` are the entries of all days that have changed, to which some may have moved.
 * People delete hand-typed entries as they please, so those count only when the day was wiped or also lost an entry by Daybook.
 */
export function absentEntries(
  earlier: EarlierEntry[],
  current: Entry[],
  nearby: Entry[],
  withTyped: boolean,
): Absent[] {
  const own = absentOwnEntries(earlier, current).map((absent): Absent => {
    const { entry, fate } = absent
    const moved = fate === 'gone' && nearby.some(other => other.date !== entry.date && hasSameWords(entry, other))
    return moved ? { entry, fate: 'moved' } : absent
  })
  const typed = withTyped ? absentTypedEntries(earlier, nearby) : []
  const wiped = typed.length === earlier.length && (current.length === 0 || new Set(earlier.flatMap(linesOf)).size > 1)
  const lostOwn = own.some(({ fate, entry }) => fate === 'gone' && !entry.forgotten)
  return wiped || lostOwn ? [...own, ...typed] : own
}
