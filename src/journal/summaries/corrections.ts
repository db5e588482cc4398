// Which entries hold, once corrections are applied.
import type { Entry } from '../types.ts'

export interface Correction {
  id: string
  replaces: string[]
  /** It names every version that its writer knew. An older correction names one, and replaces whatever then held. */
  namesAll?: true
  forgotten?: true
}

export interface Corrections {
  /** For each replaced entry, the one that now holds; of several, the last written. */
  replacedBy: Map<string, string>
  /** Groups of current corrections of one entry, each written without knowing of the others. */
  disputes: string[][]
  /** For each replaced or disputed entry, all the versions that now hold. */
  current: Map<string, string[]>
}

/** A day's corrections in the order of writing: the file's, unless a sync has put one machine's after another's. */
export function correctionsOf(day: Entry[]): Correction[] {
  const corrections = day.filter(entry => entry.replaces)
  if (corrections.some(entry => entry.was) && corrections.every(entry => entry.time))
    corrections.sort((a, b) => a.time!.localeCompare(b.time!))
  return corrections.map(({ id, replaces, alsoReplaces = [], storesNumber, forgotten }) => ({
    id,
    replaces: [replaces!, ...alsoReplaces],
    ...(storesNumber && { namesAll: true }),
    ...(forgotten && { forgotten: true }),
  }))
}

/** For each entry, the corrections that replace it directly. */
function directCorrections(corrections: Correction[]): Map<string, string[]> {
  const direct = new Map<string, string[]>()
  const latest = new Map<string, string>()
  const latestOf = (id: string): string => {
    const passed: string[] = []
    for (; latest.has(id); id = latest.get(id)!) passed.push(id)
    for (const earlier of passed) latest.set(earlier, id)
    return id
  }
  for (const { id, replaces, namesAll } of corrections) {
    for (const named of replaces) {
      const last = latestOf(named)
      // Hand edits can close a circle.
      if (named === id || (last === latestOf(id) && !namesAll)) continue
      const old = namesAll ? named : last
      direct.set(old, [...(direct.get(old) ?? []), id])
      if (last !== latestOf(id)) latest.set(last, id)
    }
  }
  return direct
}

/** `corrections` are those of the whole journal, oldest first. A forgotten one replaces nothing, but keeps a chain whole. */
export function applyCorrections(corrections: Correction[]): Corrections {
  const direct = directCorrections(corrections)
  const order = new Map(corrections.map(({ id }, at) => [id, at]))
  const inOrder = (ids: string[]): string[] => [...new Set(ids)].toSorted((a, b) => order.get(a)! - order.get(b)!)
  const forgotten = new Set(corrections.flatMap(correction => (correction.forgotten ? [correction.id] : [])))
  const current = new Map<string, string[]>()
  const entered = new Set<string>()
  const versionsFrom = (id: string): string[] => {
    const later = current.get(id)
    // Still being resolved, it lies on a circle.
    if (!later) return []
    return later.length > 0 || forgotten.has(id) ? later : [id]
  }
  // Without recursion, since a chain can be thousands long.
  for (const stack = [...direct.keys()].toReversed(); stack.length > 0;) {
    const id = stack.at(-1)!
    const next = direct.get(id) ?? []
    if (!entered.has(id)) {
      entered.add(id)
      stack.push(...next.filter(other => !entered.has(other)))
    } else if (!current.has(stack.pop()!)) current.set(id, inOrder(next.flatMap(versionsFrom)))
  }

  const replaced = [...current].filter(([, versions]) => versions.length > 0)
  const groups = new Map<string, string[]>()
  for (const [, versions] of replaced.filter(([, { length }]) => length > 1)) {
    const group = inOrder(versions.flatMap(id => groups.get(id) ?? id))
    for (const id of group) groups.set(id, group)
  }
  return {
    replacedBy: new Map(replaced.map(([id, versions]) => [id, versions.at(-1)!])),
    disputes: [...new Set(groups.values())],
    current: new Map([
      ...replaced.map(([id, versions]) => [id, groups.get(versions[0]!) ?? versions] as const),
      ...groups,
    ]),
  }
}
