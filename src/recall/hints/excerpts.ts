// The documents and past sessions that bear strongly on a message, an error or a file.
import { posix } from 'node:path'
import type { Caller } from '../../journal/caller.ts'
import type { Journal } from '../../journal/journal.ts'
import type { Excerpt } from '../../journal/types.ts'
import { EXCERPT_SOURCES } from '../excerpts.ts'
import { cites, quickSearch } from './entries.ts'
import { bearsStronglyOn } from './gate.ts'

/** An excerpt that may be hinted. */
export interface ExcerptHint {
  excerpt: Excerpt
  remark?: string
}

/** A file that more documents cite is the subject of none of them. */
const MOST_CITERS = 2

/** Each source's best for each of `texts`, and what cites each of `paths`. A source that fails gives none. */
export async function excerptsFor(
  caller: Caller,
  journal: Journal,
  texts: string[],
  paths: string[],
): Promise<ExcerptHint[]> {
  const asked = EXCERPT_SOURCES.flatMap(source => [
    ...texts.map(async (text): Promise<ExcerptHint[]> => {
      const [best] = await (await source.open(caller, journal, true)).search({ ...quickSearch(text), limit: 1 })
      return best && bearsStronglyOn(text, best) ? [{ excerpt: best.item }] : []
    }),
    ...paths.map(async (path): Promise<ExcerptHint[]> => {
      const citing = (await source.citing?.(caller, journal, path)) ?? []
      return citing.length > MOST_CITERS
        ? []
        : citing.map(excerpt => ({ excerpt, remark: cites(posix.basename(path)) }))
    }),
  ])
  return (await Promise.allSettled(asked)).flatMap(answer => (answer.status === 'fulfilled' ? answer.value : []))
}
