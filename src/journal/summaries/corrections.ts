// Works out which entries are replaced by corrections, and which are current.
import type { DayEntry } from '../format/day.ts'
import { targetFinder, targetsOf, type Target, type Unmatched } from './hand-typed.ts'

/** An entry that replaces others. With `replaces` empty, it is only a possible target of one. */
export interface Correction extends Target {
  replaces: string[]
  /** Those of the hand-typed entries among them, by id. */
  fingerprints?: Record<string, string>
  /** It names every version that its writer knew. An older correction names one, and replaces whatever then held. */
  namesAll?: true
  forgotten?: true
}

/** The effect of all of a journal's corrections. Keys and values are entry ids. */
export interface Corrections {
  /** For each replaced entry, its current version; of several, the last written. */
  replacedBy: Map<string, string>
  /** Groups of current corrections of one entry, each written without knowing of the others. */
  disputes: string[][]
  /** For each replaced or disputed entry, all its current versions. */
  current: Map<string, string[]>
  /** For each correction of a hand-typed entry that has moved or cannot be found, the ids that it replaces now. */
  redirected: Map<string, string[]>
  /** Current corrections that name a hand-typed entry which cannot be found for sure. That entry is not replaced. */
  unmatched: Unmatched[]
}

/** A day's possible targets, then its corrections in the order of writing: the file's, or by time after a sync has renumbered some. */
export function correctionsOf(day: DayEntry[]): Correction[] {
  const corrections = day.filter(entry => entry.replaces)
  if (corrections.some(entry => entry.was) && corrections.every(entry => entry.time))
    corrections.sort((a, b) => a.time!.localeCompare(b.time!))
  return [
    ...targetsOf(day).map(target => ({ ...target, replaces: [] })),
    ...corrections.map(
      ({ id, replaces, alsoReplaces = [], replacedFingerprints, storesNumber, forgotten }): Correction => ({
        id,
        replaces: [replaces!, ...alsoReplaces],
        ...(replacedFingerprints && { fingerprints: replacedFingerprints }),
        ...(storesNumber && { namesAll: true }),
        ...(forgotten && { forgotten: true }),
      }),
    ),
  ]
}

/** The corrections among `all`, with each hand-typed target under the id that it has now. */
function followTargets(
  all: Correction[],
): Pick<Corrections, 'redirected' | 'unmatched'> & { corrections: Correction[] } {
  const find = targetFinder(all.filter(({ replaces }) => replaces.length === 0))
  const redirected = new Map<string, string[]>()
  const unmatched: Unmatched[] = []
  const corrections = all
    .filter(({ replaces }) => replaces.length > 0)
    .map(correction => {
      const { id, fingerprints, namesAll, forgotten } = correction
      const replaces = correction.replaces.flatMap(named => {
        const now = find(named, fingerprints?.[named], !!namesAll)
        if (!now && !forgotten) unmatched.push({ id, named })
        return now ?? []
      })
      if (replaces.join() !== correction.replaces.join()) redirected.set(id, replaces)
      return { ...correction, replaces }
    })
  return { corrections, redirected, unmatched }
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

/** Resolves all of a journal's corrections, given oldest first. A forgotten one replaces nothing, but keeps a chain whole. */
export function applyCorrections(all: Correction[]): Corrections {
  const { corrections, redirected, unmatched } = followTargets(all)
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
    redirected,
    unmatched: unmatched.filter(({ id }) => !current.get(id)?.length),
  }
}
