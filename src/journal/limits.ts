/** In characters, except the last two. Input past a limit is refused before any work is done on it. */
export const LIMITS = {
  title: 500,
  body: 500_000,
  query: 4000,
  /** Entries that one entry replaces. */
  replaced: 100,
  dayFileBytes: 32 * 2 ** 20,
}

/** Which links to list: those into an entry, those out of it, or both. */
export const DIRECTIONS = ['both', 'in', 'out'] as const

/** The query that lists the kept entries: their field, as the file spells it. */
export const KEPT_QUERY = 'keep=yes'

/** What a writer can say of a possible secret. */
export const SECRET_CHOICES = ['mask', 'keep'] as const

/** The sources to which a search can be limited. */
export const SOURCE_NAMES = ['entries', 'documents', 'sessions'] as const
