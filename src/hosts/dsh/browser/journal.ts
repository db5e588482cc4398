// What the Journal tab asks for.
import * as v from 'valibot'
import { localNow } from '../../../journal/caller.ts'
import { checkJournal } from '../../../journal/check.ts'
import { forget, record, setKept, start, status as statusOf } from '../../../recall/operations.ts'
import { previewForget } from '../../../journal/forget.ts'
import { SECRET_CHOICES } from '../../../journal/limits.ts'
import { restore } from '../../../journal/restore.ts'
import { PossibleSecrets } from '../../../journal/screen-secrets.ts'
import { linksOf } from '../../../journal/links.ts'
import { openJournal, requireId } from '../../../journal/open.ts'
import { queryJournal } from '../../../recall/query.ts'
import { syncJournal } from '../../../journal/sync.ts'
import { clip } from '../../../shared/text.ts'
import { callerOf, method } from './request.ts'

const text = v.optional(v.string())
const flag = v.optional(v.boolean())
const amount = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))
const EXCERPT = 240
const MOST_SHOWN = 200

export const JOURNAL_METHODS = {
  overview: method({}, async request => {
    const caller = callerOf(request)
    const status = await statusOf(caller)
    const counts =
      status.standing === 'enabled' ? (await openJournal(caller).cache.recentSnapshot()).catalog.counts : []
    return { status, counts, today: localNow(caller).date }
  }),

  /** Readies the search index while the user is still reading the timeline. */
  prepare: method({}, async request => {
    const journal = openJournal(callerOf(request))
    await journal.cache.index(await journal.cache.recentSnapshot())
  }),

  query: method(
    { query: text, since: text, until: text, offset: v.optional(amount(1e7)), limit: amount(MOST_SHOWN) },
    async (request, query) => {
      const result = await queryJournal(callerOf(request), { ...query, typing: true, newestFirst: true })
      return {
        ...result,
        hits: result.hits.map(hit => ({ ...hit, body: clip(hit.body, EXCERPT), preface: undefined })),
      }
    },
  ),

  entry: method({ id: v.string() }, async (request, { id }) => {
    const caller = callerOf(request)
    const { hits, problems } = await queryJournal(caller, { query: requireId(id) })
    return { entry: hits[0]!, problems }
  }),

  links: method({ target: v.string() }, async (request, { target }) => {
    const links = await linksOf(callerOf(request), { target })
    return {
      ...links,
      incoming: links.incoming.slice(0, MOST_SHOWN).map(citer => ({ ...citer, body: '' })),
      citers: links.incoming.length,
      ambiguous: [],
    }
  }),

  check: method({ fix: v.boolean() }, async (request, { fix }) => {
    const { problems, repaired } = await checkJournal(callerOf(request), fix)
    const errorsFirst = problems.toSorted((a, b) => a.level.localeCompare(b.level))
    return {
      problems: errorsFirst.slice(0, MOST_SHOWN),
      total: problems.length,
      fixable: problems.filter(problem => problem.fixable).length,
      repaired,
    }
  }),

  init: method({ enabled: v.boolean() }, (request, { enabled }) => start(callerOf(request), enabled)),
  /** A possible secret is no failure: the editor asks what to do with it. */
  write: method(
    {
      title: v.string(),
      body: v.string(),
      replaces: text,
      keep: v.boolean(),
      secrets: v.optional(v.picklist(SECRET_CHOICES)),
    },
    (request, entry) =>
      record(callerOf(request), entry).catch(error => {
        if (error instanceof PossibleSecrets) return { question: error.words[request.language] }
        throw error
      }),
  ),
  keep: method({ id: v.string(), keep: v.boolean() }, (request, { id, keep }) => setKept(callerOf(request), id, keep)),
  previewForget: method({ id: v.string() }, (request, { id }) => previewForget(callerOf(request), id)),
  forget: method({ id: v.string(), versions: flag }, (request, { id, versions }) =>
    forget(callerOf(request), id, { versions }),
  ),
  restore: method({}, request => restore(callerOf(request))),
  sync: method(
    { remote: text, merge: flag, secrets: v.optional(v.literal('keep')) },
    (request, { remote, ...options }) => syncJournal(callerOf(request), remote?.trim() || undefined, options),
  ),
}
