// The standing decisions that a session is told: the user's own and the project's, the oldest first, up to a budget.
import type { Caller } from '../journal/caller.ts'
import { dateOfId, numberOfId } from '../journal/format/names.ts'
import { firstVersions } from '../journal/replacing.ts'
import type { Entry } from '../journal/types.ts'
import { estimateTokens } from '../shared/text.ts'
import { defused, shortLine } from './frame.ts'
import { presentTitle, type Scope } from './scopes.ts'

/** The end of a rule may reverse its start, so a title is cut only where it is far too long for one. */
const TITLE_TOKENS = 400

/** A kept entry, and whether the briefing has room for it. */
export interface StandingDecision {
  /** Without its body. */
  entry: Entry
  line: string
  tokens: number
  /** Whether the briefing has room for it. */
  briefed: boolean
}

/** A correction takes the place of the entry that it began as. */
function oldestRuleFirst({ journal, snapshot: { catalog, listing } }: Scope): Entry[] {
  const byAge = (a: string, b: string): number =>
    Date.parse(dateOfId(a)) - Date.parse(dateOfId(b)) || numberOfId(a) - numberOfId(b) || 0
  const entries = catalog.kept.toReversed().flatMap(id => journal.cache.entry(id, listing) ?? [])
  if (!entries.some(entry => entry.replaces)) return entries
  return entries
    .map(entry => ({ entry, origin: firstVersions(journal, listing, entry).toSorted(byAge)[0] ?? entry.id }))
    .toSorted((a, b) => byAge(a.origin, b.origin))
    .map(({ entry }) => entry)
}

/** All standing decisions of `scopes`, in the briefing's order. */
export async function standingDecisions({ settings }: Caller, scopes: Scope[]): Promise<StandingDecision[]> {
  const decisions: StandingDecision[] = []
  let left = settings['journal.standingTokens']
  for (const scope of scopes) {
    for (const stored of oldestRuleFirst(scope)) {
      const entry = await presentTitle(stored, scope)
      const line = shortLine(entry, TITLE_TOKENS)
      const tokens = estimateTokens(defused(line)) + 1
      decisions.push({ entry, line, tokens, briefed: (left -= tokens) >= 0 })
    }
  }
  return decisions
}

/** The ids of those that the briefing has no room for. */
export const unbriefedIds = (decisions: StandingDecision[]): string[] =>
  decisions.filter(({ briefed }) => !briefed).map(({ entry }) => entry.id)
