// What a session is told of the journal before it asks.
import { estimateTokens } from '../shared/text.ts'
import { count } from '../shared/words.ts'
import { forDisplay } from '../journal/open.ts'
import { KEPT_QUERY } from '../journal/limits.ts'
import type { Snapshot } from '../journal/cache.ts'
import type { Journal } from '../journal/journal.ts'
import type { Place } from '../journal/location/locate.ts'
import type { Entry } from '../journal/types.ts'
import { ageOf, defused, storedTextFrame, ownFrame, titleLine } from './frame.ts'

export const consentText = ({ dir }: Place, useGit: boolean): string =>
  ownFrame(
    `This workspace has no journal. Ask the user once, in their language, whether to keep one: dated Markdown notes of decisions that later sessions can search. ` +
      `Say that it creates ${dir}${useGit ? " (its own git repository, kept out of the project's)" : ''} and .dsh/log-system.json beside it. ` +
      `Pass the answer to annals_init. Do their task either way.`,
  )

const READING = 'This workspace has a journal. Search it before redoing work or answering about the past.'

export const rulesText = ({ folder }: Place, writable: boolean): string =>
  ownFrame(
    writable
      ? `${READING} With annals_write, record decisions, structural changes, deliverables and pitfalls, from code or conversation, but no routine lookups; ask if unsure. ` +
          `Write in the user's language, with paths in backticks. Never edit ${folder}/ yourself. When the user says 记一下, record now; 简单记, briefly; 详细记, in detail.`
      : READING,
  )

/** Estimated tokens for the titles. */
const BUDGET = 250
/** Left for the latest entries, however many are kept. */
const LATEST_SHARE = 70
const MOST_LATEST = 8
const TITLE_TOKENS = 24
/** The end of a standing rule may reverse its start, so these are cut short only to make room for others. */
const KEPT_TITLE_TOKENS = [160, 48, TITLE_TOKENS]

function shortLine(entry: Entry, tokens: number): string {
  let length = 4 * tokens
  while (estimateTokens(defused(titleLine({ ...entry, id: '' }, length))) > tokens) length -= Math.ceil(length / 8)
  return titleLine(entry, length) + (entry.disputedBy ? ' (in dispute)' : '')
}

interface Fit {
  lines: string[]
  tokens: number
}

function fitting(entries: Iterable<Entry>, budget: number, titleTokens: number, most = Infinity): Fit {
  const fit: Fit = { lines: [], tokens: 0 }
  for (const entry of entries) {
    const line = shortLine(entry, titleTokens)
    const tokens = fit.tokens + estimateTokens(defused(line)) + 1
    if (tokens > budget || fit.lines.length === most) break
    fit.lines.push(line)
    fit.tokens = tokens
  }
  return fit
}

/** Only titles are briefed, and masking a long body takes time. */
const titleOnly = (entry: Entry, snapshot: Snapshot): Entry => forDisplay({ ...entry, body: '', preface: '' }, snapshot)

function* keptEntries(journal: Journal, snapshot: Snapshot): Generator<Entry> {
  for (const id of snapshot.catalog.kept) {
    const entry = journal.cache.entry(id, snapshot.listing)
    if (entry) yield titleOnly(entry, snapshot)
  }
}

function* latestEntries(journal: Journal, snapshot: Snapshot): Generator<Entry> {
  const { catalog, listing } = snapshot
  for (const [date] of catalog.counts.toReversed()) {
    yield* journal.cache
      .entriesOn(date, listing)
      .filter(entry => !entry.forgotten && !entry.keep && !catalog.corrections.replacedBy.has(entry.id))
      .toReversed()
      .map(entry => titleOnly(entry, snapshot))
  }
}

/** A translation into a language that the journal lacks makes results worse, so it is asked for only where it helps. */
function translationAdvice({ catalog: { cjk, total } }: Snapshot, userWritesCjk: boolean | undefined): string[] {
  const [chinese, english] = [cjk, total - cjk].map(entries => entries >= total * 0.1)
  if (chinese && english) return ['Entries mix Chinese and English: give annals_query a translation.']
  if (userWritesCjk === undefined || userWritesCjk === chinese) return []
  return [`Entries are in ${chinese ? 'Chinese' : 'English'}: give annals_query a translation.`]
}

/** Titles only, within a fixed budget. It needs no search index. */
export function briefingText(journal: Journal, snapshot: Snapshot, today: string, userWritesCjk?: boolean): string {
  const { total, counts, kept: keptIds, findings } = snapshot.catalog
  const unread = findings.length > 0 ? [`${count(findings.length, 'file')} not fully read; annals_query says why.`] : []
  if (total === 0) return ownFrame(['The journal has no entries yet.', ...unread].join(' '))
  const fits = KEPT_TITLE_TOKENS.map(tokens => fitting(keptEntries(journal, snapshot), BUDGET - LATEST_SHARE, tokens))
  const kept = fits.find(fit => fit.lines.length === fits.at(-1)!.lines.length)!
  const moreKept =
    kept.lines.length < keptIds.length ? [`Query ${KEPT_QUERY} for all ${keptIds.length} standing decisions.`] : []
  const advice = [...moreKept, ...translationAdvice(snapshot, userWritesCjk), ...unread].join(' ')
  const latest = fitting(latestEntries(journal, snapshot), BUDGET - kept.tokens, TITLE_TOKENS, MOST_LATEST)
  const left = total - kept.lines.length - latest.lines.length
  return (
    storedTextFrame([
      `The last was written ${ageOf(counts.at(-1)![0], today)}.`,
      ...(kept.lines.length > 0 ? ['Standing decisions:', ...kept.lines] : []),
      ...(latest.lines.length > 0 ? ['Latest:', ...latest.lines] : []),
      ...(left > 0 ? [`${left} more not shown.`] : []),
    ]) + (advice && `\n${ownFrame(advice)}`)
  )
}
