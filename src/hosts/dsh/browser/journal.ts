// What the Journal tab lists and searches.
import * as v from 'valibot'
import { localNow, type Caller } from '../../../journal/caller.ts'
import { showDispute, showLost, showVanished } from '../../../journal/display.ts'
import { SOURCE_NAMES } from '../../../journal/limits.ts'
import { knownJournals } from '../../../journal/location/known.ts'
import { journalFor, openJournal } from '../../../journal/open.ts'
import type { Entry, Hit, QueryResult } from '../../../journal/types.ts'
import { goneFilesIn } from '../../../recall/entries/gone-files.ts'
import { start, status as statusOf } from '../../../recall/operations.ts'
import { queryJournal, type Query } from '../../../recall/query.ts'
import { allScopes, nearScopes, openScope, type Scope } from '../../../recall/scopes.ts'
import { standingDecisions } from '../../../recall/standing.ts'
import { clip } from '../../../shared/text.ts'
import { withHandle } from './handles.ts'
import { callerOf, changing, flag, isListedSession, method, text } from './request.ts'
import { lastSync } from './sync.ts'

const amount = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))
const PREVIEW = 240
const MOST_LISTED = 2000

function countsOf(scopes: Scope[]): [date: string, count: number][] {
  const counts = new Map<string, number>()
  for (const [date, count] of scopes.flatMap(({ snapshot }) => snapshot.catalog.counts))
    counts.set(date, (counts.get(date) ?? 0) + count)
  return [...counts].toSorted(([a], [b]) => a.localeCompare(b))
}

const moment = ({ date, time }: Entry): string => `${date} ${time ?? ''}`

/** A list of all journals gives each its share of a page, and a timeline needs them in one order. */
async function listTogether(caller: Caller, query: Query & { limit: number }): Promise<QueryResult> {
  const { offset = 0, limit } = query
  const journals = knownJournals(caller.home).length + 2
  const result = await queryJournal(caller, { ...query, offset: 0, limit: (offset + limit) * journals })
  const hits = result.hits.toSorted((a, b) => moment(b).localeCompare(moment(a)))
  return { ...result, offset, hits: hits.slice(offset, offset + limit) }
}

/** The pages' calls for searching and listing. */
export const JOURNAL_METHODS = {
  /** The journal's state. What has a view of its own is left out of `problems`. */
  overview: method({}, async request => {
    const caller = callerOf(request)
    const status = await statusOf(caller)
    const catalog = status.entries > 0 ? (await openJournal(caller).cache.recentSnapshot()).catalog : undefined
    const disputes = catalog?.corrections.disputes ?? []
    const told = [showVanished(status.vanished), status.backup && showLost(status.backup), ...disputes.map(showDispute)]
    return {
      ...status,
      problems: status.problems.filter(problem => !told.some(words => words?.[caller.language] === problem)),
      disputes: disputes.length,
      sync: lastSync(request),
    }
  }),

  /** How many entries each day has, in this journal, in all, or in the one that is named. */
  calendar: method({ scope: text }, async (request, { scope }) => {
    const caller = callerOf(request)
    const all = scope
      ? (await allScopes(caller)).scopes
      : [await openScope(caller, journalFor(caller), undefined, true)]
    return {
      counts: countsOf(all.filter(({ name }) => !scope || scope === 'all' || name === scope)),
      journals: all.flatMap(({ name }) => name ?? []),
      today: localNow(caller).date,
    }
  }),

  /** Readies the search index while the user is still reading the timeline. */
  prepare: method({}, async request => {
    const journal = openJournal(callerOf(request))
    await journal.cache.index(await journal.cache.recentSnapshot())
  }),

  query: method(
    {
      query: text,
      since: text,
      until: text,
      scope: text,
      by: text,
      in: v.optional(v.array(v.picklist(SOURCE_NAMES))),
      offset: v.optional(amount(1e7)),
      limit: amount(MOST_LISTED),
    },
    async (request, given) => {
      const query = { ...given, typing: true, newestFirst: true }
      const ask = given.scope === 'all' && !given.query?.trim() ? listTogether : queryJournal
      const result = await ask(callerOf(request), query)
      const brief = (hit: Hit & { handle: string }): typeof hit => ({
        ...hit,
        body: clip(hit.body, PREVIEW),
        preface: undefined,
      })
      return { ...result, hits: result.hits.map(withHandle).map(brief) }
    },
  ),

  /** An excerpt with what surrounds it. */
  excerpt: method({ id: v.string() }, async (request, { id }) => {
    const excerpt = (await queryJournal({ ...callerOf(request), personal: false }, { query: id })).excerpts[0]!
    return { excerpt, canOpenSession: isListedSession(request.runtime, excerpt.session) }
  }),

  /** The standing decisions that a session here is told, in the briefing's order. */
  standing: method({}, async request => {
    const caller = callerOf(request)
    const scopes = await nearScopes(caller, journalFor(caller))
    const own = scopes.find(({ prefix }) => !prefix)
    const goneFiles = own && goneFilesIn(own.journal.place)
    const decisions = []
    for (const { entry, tokens, briefed } of await standingDecisions(caller, scopes)) {
      const whole = !entry.journal && own?.journal.cache.entry(entry.id, own.snapshot.listing)
      const gone = whole ? await goneFiles!(whole) : []
      decisions.push({ entry: withHandle({ ...entry, ...(gone.length > 0 && { goneFiles: gone }) }), tokens, briefed })
    }
    return { decisions, budget: caller.settings['journal.standingTokens'], today: localNow(caller).date }
  }),

  init: changing({ enabled: v.boolean(), empty: flag }, (request, { enabled, empty }) =>
    start(callerOf(request), enabled, { empty }),
  ),
}
