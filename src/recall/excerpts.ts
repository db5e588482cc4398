// Asks documents and past sessions, whose excerpts follow the entries in an answer.
import type { Caller } from '../journal/caller.ts'
import type { Journal } from '../journal/journal.ts'
import type { Coverage, Excerpt } from '../journal/types.ts'
import type { Search } from '../search/search.ts'
import type { DateRange } from '../shared/date-phrases.ts'
import { explain } from '../shared/words.ts'
import { DOCUMENTS } from './documents/source.ts'
import type { ExcerptSource } from './excerpt-source.ts'
import { SESSIONS } from './sessions/source.ts'

/** The sources that a query searches beside entries. */
export const EXCERPT_SOURCES: ExcerptSource[] = [DOCUMENTS, SESSIONS]

/** What those sources gave for one query. */
export interface Excerpts {
  excerpts: Excerpt[]
  coverage: Coverage[]
}

/** A source that fails is named, and the others still answer. */
async function askEach(
  caller: Caller,
  sources: ExcerptSource[],
  ask: (source: ExcerptSource) => Promise<[Excerpt[], Coverage]>,
): Promise<Excerpts> {
  const answers = await Promise.all(
    sources.map(async (source): Promise<[Excerpt[], Coverage]> => {
      try {
        return await ask(source)
      } catch (error) {
        return [
          [],
          { kind: source.kind, state: 'on', searchable: 0, unread: 0, skipped: [explain(error)[caller.language]] },
        ]
      }
    }),
  )
  return { excerpts: answers.flatMap(([excerpts]) => excerpts), coverage: answers.map(([, coverage]) => coverage) }
}

const coverageOfSource = async (caller: Caller, journal: Journal, source: ExcerptSource): Promise<Coverage> =>
  (await source.open(caller, journal, true)).coverage()

/** How much of each source can be searched. */
export const coverageOf = async (caller: Caller, journal: Journal): Promise<Coverage[]> =>
  (await askEach(caller, EXCERPT_SOURCES, async source => [[], await coverageOfSource(caller, journal, source)]))
    .coverage

/** Each source's best, the confident ones first. */
export async function searchExcerpts(
  caller: Caller,
  journal: Journal,
  sources: ExcerptSource[],
  request: Search,
  offset: number,
): Promise<Excerpts> {
  const found = await askEach(caller, sources, async source => {
    const open = await source.open(caller, journal, false)
    const matches = (await open.search(request)).slice(offset, request.limit)
    return [matches.map(({ item, weak }) => ({ ...item, weak })), await open.coverage()]
  })
  return { ...found, excerpts: found.excerpts.toSorted((a, b) => Number(a.weak) - Number(b.weak)) }
}

/** What a report on these days needs beside the entries. */
export const listExcerpts = (
  caller: Caller,
  journal: Journal,
  sources: ExcerptSource[],
  range: DateRange,
): Promise<Excerpts> =>
  askEach(
    caller,
    sources.filter(source => source.list),
    async source => [await source.list!(caller, journal, range), await coverageOfSource(caller, journal, source)],
  )
