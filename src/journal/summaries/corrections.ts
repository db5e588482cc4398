// Which entries hold, once corrections are applied.
import type { Entry } from '../types.ts'

export type Correction = [id: string, replaces: string]

/** In the order of writing: the file's, unless a sync has put one machine's entries after another's. */
export function correctionsOf(day: Entry[]): Correction[] {
  const corrections = day.filter(entry => entry.replaces)
  if (corrections.some(entry => entry.was) && corrections.every(entry => entry.time))
    corrections.sort((a, b) => a.time!.localeCompare(b.time!))
  return corrections.map(({ id, replaces }) => [id, replaces!])
}

/** Each replaced entry's current successor. Of two corrections to one entry, the later also replaces the earlier. */
function successors(corrections: Correction[]): Map<string, string> {
  const next = new Map<string, string>()
  const endOf = (id: string): string => {
    const passed: string[] = []
    for (; next.has(id); id = next.get(id)!) passed.push(id)
    for (const earlier of passed) next.set(earlier, id)
    return id
  }
  for (const [id, replaces] of corrections) {
    const end = endOf(replaces)
    // Hand edits can close a circle.
    if (end !== endOf(id)) next.set(end, id)
  }
  for (const id of next.keys()) endOf(id)
  return next
}

export interface Corrections {
  /** For each replaced entry, the one that now holds. */
  replacedBy: Map<string, string>
}

/** `corrections` are those of the whole journal, oldest first. */
export const applyCorrections = (corrections: Correction[]): Corrections => ({ replacedBy: successors(corrections) })
