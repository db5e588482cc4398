// How a correction names a hand-typed note, whose id is only its place in the day.
import { hash } from 'node:crypto'
import { words, type Words } from '../../shared/words.ts'
import type { DayEntry } from '../format/day.ts'
import { dateOfId } from '../format/names.ts'
import type { Entry } from '../types.ts'
import { isOwnEntry } from '../vanished/compare.ts'

/** An entry that an id alone may not name safely. */
export interface NamedNote {
  id: string
  /** Only a hand-typed note that is not forgotten has one. */
  fingerprint?: string
  /** Release 0.1.0 may have given its id to other text. */
  recut?: true
  stub?: true
}

/** A correction, and the id in it that names no note for sure. */
export interface Unmatched {
  id: string
  named: string
}

const OPENING_DIGITS = 3

/** No formatter and no ticked checkbox changes these. */
const lettersOf = (text: string): string => text.replace(/\[[xX]\]|^[ \t]*\d+[.)] |[^\p{L}\p{N}]/gmu, '')

/** Twelve bits for the title and first line, which most edits leave alone, and eight for the whole text. */
function fingerprintOf({ title, body }: Entry): string {
  const digest = (text: string): string => hash('sha1', `${lettersOf(title)} ${lettersOf(text)}`)
  return digest(body.split('\n', 1)[0]!).slice(0, OPENING_DIGITS) + digest(body).slice(-2)
}

/** How the `replaces` of a new correction names `entry`. */
export const nameInCorrection = (entry: Entry): string =>
  isOwnEntry(entry) || entry.forgotten ? entry.id : `${entry.id}/${fingerprintOf(entry)}`

/** A day's hand-typed notes, and the entries of ours that may have taken a number which a list item once had. */
export function namedNotesOf(day: DayEntry[]): NamedNote[] {
  const isRecut = day.some(entry => entry.recut)
  return day.flatMap((entry): NamedNote[] => {
    const { id, recut, forgotten, storesNumber, was } = entry
    if (isOwnEntry(entry)) return isRecut && storesNumber && !was ? [{ id, recut: true }] : []
    return [forgotten ? { id, stub: true } : { id, fingerprint: fingerprintOf(entry), ...(recut && { recut }) }]
  })
}

type Finder = (named: string, fingerprint: string | undefined, storesNumber: boolean) => string | undefined

/** Gives the id that a named entry has now, or nothing where it might be another one. `storesNumber` is the correction's. */
export function findNamed(notes: NamedNote[]): Finder {
  const byDate = new Map<string, NamedNote[]>()
  for (const note of notes) {
    const date = dateOfId(note.id)
    if (!byDate.get(date)?.push(note)) byDate.set(date, [note])
  }
  return (named, fingerprint, storesNumber) => {
    const day = byDate.get(dateOfId(named)) ?? []
    const holder = day.find(note => note.id === named)
    if (!fingerprint) return holder?.recut && (holder.fingerprint || !storesNumber) ? undefined : named
    if (holder?.fingerprint === fingerprint) return named
    const same = day.filter(note => note.fingerprint === fingerprint)
    // With the named note forgotten, a twin of it is another note.
    if (same.length === 1 && !holder?.stub) return same[0]!.id
    if (holder?.stub) return same.length === 0 ? named : undefined
    const alike = day.filter(note => note.fingerprint?.startsWith(fingerprint.slice(0, OPENING_DIGITS)))
    return alike.length === 1 && alike[0] === holder ? named : undefined
  }
}

/** What `check` says of such a correction. */
export const showUnmatched = ({ id, named }: Unmatched): Words =>
  words(
    `${id} corrects the hand-typed note that was ${named}, but which note that is now is unclear, so none is marked as replaced; write the correction again, replacing both ${id} and that note`,
    `${id} 更正的是原编号为 ${named} 的手写条目，但现在无法确定是哪一条，因此未将任何条目标为已取代；请重写这条更正，同时取代 ${id} 和那一条`,
  )
