// What recall needs of documents and of past sessions.
import type { Caller } from '../journal/caller.ts'
import type { Journal } from '../journal/journal.ts'
import type { Coverage, Excerpt } from '../journal/types.ts'
import type { Match, Search } from '../search/search.ts'
import type { DateRange } from '../shared/date-phrases.ts'

/** The texts of a source that one caller may see, as they are at one moment. */
export interface OpenSource {
  /** Cheap enough for a briefing: it builds no index, though it may start that in the background. */
  coverage(): Coverage | Promise<Coverage>
  /** Best first, one for each document or session. With `skipCommon`, a step is waiting: no large index is built for it. */
  search(request: Search): Promise<Match<Excerpt>[]>
}

/** A body of texts beside a journal's entries. */
export interface ExcerptSource {
  readonly kind: Excerpt['kind']
  /** With `hurried`, a step is waiting, and the texts may lag a little behind. */
  open(caller: Caller, journal: Journal, hurried: boolean): Promise<OpenSource>
  /** What a report on these days needs beside the entries, oldest first. */
  list?(caller: Caller, journal: Journal, range: DateRange): Promise<Excerpt[]>
  /** Those that cite the workspace's file at `path`, which has `/`. */
  citing?(caller: Caller, journal: Journal, path: string): Promise<Excerpt[]>
  /** Whether `text` has the form of one of its ids. */
  isId(text: string): boolean
  /** The excerpt with what surrounds it. Throws a `UserError` if it is gone or left out. */
  read(caller: Caller, journal: Journal, id: string): Promise<Excerpt>
}
