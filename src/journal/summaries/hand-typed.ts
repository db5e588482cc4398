// Matches a correction to the hand-typed entry that it replaces. Such an entry's id is only its position in the day, so it can shift.
import { hash } from 'node:crypto'
import { words, type Words } from '../../shared/words.ts'
import type { DayEntry } from '../format/day.ts'
import { dateOfId } from '../format/names.ts'
import type { Entry } from '../types.ts'
import { isOwnEntry } from '../vanished/compare.ts'

/** An entry whose id may have meant another entry when a correction named it. */
export interface Target {
  id: string
  /** Only a hand-typed entry that is not forgotten has one. */
  fingerprint?: string
  /** Release 0.1.0 may have given its id to other text. */
  idUncertain?: true
  stub?: true
}

/** The correction `id`, and the id `named` in it that cannot be matched to an entry for sure. */
export interface Unmatched {
  id: string
  named: string
}

const OPENING_DIGITS = 3

/** Only the letters and digits, which formatters and ticked checkboxes leave alone. */
const lettersOf = (text: string): string => text.replace(/\[[xX]\]|^[ \t]*\d+[.)] |[^\p{L}\p{N}]/gmu, '')

/** Twelve bits for the title and first line, which most edits leave alone, and eight for the whole text. */
function fingerprintOf({ title, body }: Entry): string {
  const digest = (text: string): string => hash('sha1', `${lettersOf(title)} ${lettersOf(text)}`)
  return digest(body.split('\n', 1)[0]!).slice(0, OPENING_DIGITS) + digest(body).slice(-2)
}

/** What a new correction's `replaces` stores for `entry`: its id, and a fingerprint if it is hand-typed. */
export const nameInCorrection = (entry: Entry): string =>
  isOwnEntry(entry) || entry.forgotten ? entry.id : `${entry.id}/${fingerprintOf(entry)}`

/** A day's hand-typed entries, and those of Daybook's whose number a list item may once have had. */
export function targetsOf(day: DayEntry[]): Target[] {
  const hasUncertainIds = day.some(entry => entry.idUncertain)
  return day.flatMap((entry): Target[] => {
    const { id, idUncertain, forgotten, storesNumber, was } = entry
    if (isOwnEntry(entry)) return hasUncertainIds && storesNumber && !was ? [{ id, idUncertain: true }] : []
    return [
      forgotten ? { id, stub: true } : { id, fingerprint: fingerprintOf(entry), ...(idUncertain && { idUncertain }) },
    ]
  })
}

type Finder = (named: string, fingerprint: string | undefined, storesNumber: boolean) => string | undefined

/** Makes a function that returns the current id of a correction's target, or nothing if unsure. `storesNumber` is the correction's. */
export function targetFinder(targets: Target[]): Finder {
  const byDate = new Map<string, Target[]>()
  for (const target of targets) {
    const date = dateOfId(target.id)
    if (!byDate.get(date)?.push(target)) byDate.set(date, [target])
  }
  return (named, fingerprint, storesNumber) => {
    const day = byDate.get(dateOfId(named)) ?? []
    const holder = day.find(target => target.id === named)
    if (!fingerprint) return holder?.idUncertain && (holder.fingerprint || !storesNumber) ? undefined : named
    if (holder?.fingerprint === fingerprint) return named
    const same = day.filter(target => target.fingerprint === fingerprint)
    // If the target was forgotten, an entry with the same text is a different one.
    if (same.length === 1 && !holder?.stub) return same[0]!.id
    if (holder?.stub) return same.length === 0 ? named : undefined
    const alike = day.filter(target => target.fingerprint?.startsWith(fingerprint.slice(0, OPENING_DIGITS)))
    return alike.length === 1 && alike[0] === holder ? named : undefined
  }
}

/** What `check` says of a correction whose target cannot be matched. */
export const showUnmatched = ({ id, named }: Unmatched): Words =>
  words(
    `${id} corrects the hand-typed entry that was ${named}, but which entry that is now is unclear, so none is marked as replaced; write the correction again, replacing both ${id} and that entry`,
    `${id} 更正的是原编号为 ${named} 的手写条目，但现在无法确定是哪一条，因此未将任何条目标为已取代；请重写这条更正，同时取代 ${id} 和那一条`,
  )
