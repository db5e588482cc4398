// Keeps a forgotten entry forgotten on every machine.
import { blockContent, contentOf, isSameEntry } from '../format/day.ts'
import { editBlocks, fingerprintOf, stubOf } from '../format/edit.ts'
import { dateOfPath } from '../format/names.ts'
import type { Entry } from '../types.ts'
import type { Files } from './merge-days.ts'
import type { Sides } from './merge-entries.ts'
import { entriesByDate } from './trees.ts'

/** Among a day's entries on another side, those that `stub` stands for. `old` is what it was when the sides parted. */
function victimsOf(stub: Entry, old: Entry | undefined, entries: Entry[]): Entry[] {
  const live = entries.filter(entry => !entry.forgotten)
  if (old) {
    const exact = live.filter(entry => contentOf(entry) === contentOf(old))
    return exact.length > 0
      ? exact
      : live.filter(entry => (entry.id === old.id || old.number === null) && isSameEntry(entry, old))
  }
  const numbers = new Set([stub.number, stub.was ?? stub.number])
  return live.filter(
    entry =>
      fingerprintOf(entry.title) === stub.fingerprint &&
      entry.time === stub.time &&
      (numbers.has(entry.number) || numbers.has(entry.was ?? -1)),
  )
}

/** Makes an entry that either side forgot a stub on all sides, so that it can neither conflict nor come back. Gives ours. */
export function spreadStubs(sides: Sides<Files>): Entry[] {
  const entries = {
    base: entriesByDate(sides.base),
    ours: entriesByDate(sides.ours),
    theirs: entriesByDate(sides.theirs),
  }
  const erased: Entry[] = []
  for (const [source, other] of [
    ['ours', 'theirs'],
    ['theirs', 'ours'],
  ] as const) {
    for (const stub of [...entries[source].values()].flat().filter(entry => entry.forgotten)) {
      const before = entries.base.get(stub.date)?.find(entry => entry.id === stub.id && entry.time === stub.time)
      if (before?.forgotten) continue
      for (const side of ['base', other] as const) {
        const victims = victimsOf(stub, before, entries[side].get(stub.date) ?? [])
        const doomed = new Set(victims.map(contentOf))
        if (side === 'ours') erased.push(...victims)
        for (const [path, text] of victims.length > 0 ? sides[side] : []) {
          if (dateOfPath(path) !== stub.date) continue
          const stubbed = editBlocks(text, (block, lines) =>
            doomed.has(blockContent(block)) ? stubOf(block, lines, stub.fingerprint) : undefined,
          )
          sides[side].set(path, stubbed)
        }
      }
    }
  }
  return erased
}
