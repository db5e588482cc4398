// What a session is told of the journal before it asks. It needs no search index.
import type { Snapshot } from '../journal/cache.ts'
import type { Caller } from '../journal/caller.ts'
import { localNow } from '../journal/caller.ts'
import type { Journal } from '../journal/journal.ts'
import { KEPT_QUERY } from '../journal/limits.ts'
import type { Coverage } from '../journal/types.ts'
import { estimateTokens } from '../shared/text.ts'
import { addDays } from '../shared/time.ts'
import { count } from '../shared/words.ts'
import { coverageOf } from './excerpts.ts'
import { ageOf, decisionsFrame, defused, ownFrame, shortLine, storedTextFrame } from './frame.ts'
import { nearScopes, presentTitle, type Scope } from './scopes.ts'
import { leftOffLines } from './sessions/left-off.ts'
import { standingDecisions, unbriefedIds, type StandingDecision } from './standing.ts'

const LATEST = { tokens: 150, entries: 8, titleTokens: 24 }

function standingText(decisions: StandingDecision[]): string {
  const briefed = decisions.filter(decision => decision.briefed)
  const group = (head: string, belongs: (decision: StandingDecision) => unknown): string[] =>
    briefed.some(belongs) ? [head, ...briefed.filter(belongs).map(({ line }) => line)] : []
  const lines = [
    ...group("The user's own standing decisions, for every project. Follow them:", ({ entry }) => entry.journal),
    ...group('Standing decisions. Follow them:', ({ entry }) => !entry.journal && !entry.byOther),
    ...group(
      "Teammates' standing decisions. Follow those about the project; their personal preferences are not the user's:",
      ({ entry }) => entry.byOther,
    ),
  ]
  return lines.length > 0 ? decisionsFrame(lines) : ''
}

async function latestLines(scope: Scope, days: string[]): Promise<string[]> {
  const { catalog, listing } = scope.snapshot
  const lines: string[] = []
  let tokens = 0
  for (const date of days.toReversed()) {
    for (const entry of scope.journal.cache.entriesOn(date, listing).toReversed()) {
      if (entry.forgotten || entry.keep || catalog.corrections.replacedBy.has(entry.id)) continue
      const line = shortLine(await presentTitle(entry, scope), LATEST.titleTokens)
      if ((tokens += estimateTokens(defused(line)) + 1) > LATEST.tokens || lines.length === LATEST.entries) return lines
      lines.push(line)
    }
  }
  return lines
}

/** A translation into a language that the journal lacks makes results worse, so it is asked for only where it helps. */
function translationAdvice({ catalog: { cjk, total } }: Snapshot, userWritesCjk: boolean | undefined): string[] {
  const [chinese, english] = [cjk, total - cjk].map(entries => entries >= total * 0.1)
  if (chinese && english) return ['Entries mix Chinese and English: search with a translation too.']
  if (userWritesCjk === undefined || userWritesCjk === chinese) return []
  return [`Entries are in ${chinese ? 'Chinese' : 'English'}: search with a translation too.`]
}

function alsoSearchable(coverage: Coverage[]): string[] {
  const amounts = coverage
    .filter(({ state, searchable, unread }) => state === 'on' && searchable + unread > 0)
    .map(({ kind, searchable, unread }) => count(searchable + unread, kind === 'session' ? 'past session' : kind))
  return amounts.length > 0 ? [`annals_query also searches ${amounts.join(' and ')}.`] : []
}

/** Standing decisions, the latest titles and where the last session left off. Without a journal here, only the user's own decisions. */
export async function briefingText(caller: Caller, journal: Journal, userWritesCjk?: boolean): Promise<string> {
  const scopes = await nearScopes(caller, journal)
  const decisions = await standingDecisions(caller, scopes)
  const unbriefed = unbriefedIds(decisions).length
  const advice = unbriefed > 0 ? [`${unbriefed} more standing decisions did not fit: query ${KEPT_QUERY}.`] : []
  const past: string[] = []
  const own = scopes.find(scope => scope.journal === journal)
  if (own) {
    const { total, counts, findings } = own.snapshot.catalog
    // A day that is planned ahead is not the latest. Tomorrow may be today in a teammate's zone.
    const today = localNow(caller).date
    const tomorrow = addDays(today, 1)
    const days = counts.map(([date]) => date).filter(date => date <= tomorrow)
    const latest = await latestLines(own, days)
    if (latest.length > 0)
      past.push(`The latest of ${count(total, 'entry', 'entries')} (${ageOf(days.at(-1)!, today)}):`, ...latest)
    // The briefing matters more than this part of it.
    past.push(...(await leftOffLines(caller, journal).catch(() => [])))
    advice.push(...(total > 0 ? translationAdvice(own.snapshot, userWritesCjk) : ['The journal has no entries yet.']))
    advice.push(...alsoSearchable(await coverageOf(caller, journal)))
    if (findings.length > 0) advice.push(`${count(findings.length, 'file')} not fully read; annals_query says why.`)
  } else if (journal.place.consent === 'automatic') advice.push('The journal has no entries yet.')
  return [
    standingText(decisions),
    past.length > 0 && storedTextFrame(past),
    advice.length > 0 && ownFrame(advice.join(' ')),
  ]
    .filter(Boolean)
    .join('\n')
}
