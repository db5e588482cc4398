// What a page reads of one entry, and what it does to entries.
import * as v from 'valibot'
import { callerOfJournal } from '../../../journal/elsewhere.ts'
import { previewForget } from '../../../journal/forget.ts'
import { LIMITS, SECRET_CHOICES } from '../../../journal/limits.ts'
import { linksOf } from '../../../journal/links.ts'
import { PossibleSecrets } from '../../../journal/screen-secrets.ts'
import type { Citer } from '../../../journal/types.ts'
import { forget, record, setKept } from '../../../recall/operations.ts'
import { queryJournal } from '../../../recall/query.ts'
import { withPrefix } from '../../../recall/scopes.ts'
import { mask } from '../../../shared/secrets/find.ts'
import { UserError } from '../../../shared/words.ts'
import { findHeld, requireHeld, withHandle, type Found, type Held } from './handles.ts'
import { callerOf, changing, flag, isListedSession, method, text } from './request.ts'

const handles = v.pipe(v.array(v.string()), v.maxLength(LIMITS.replaced))

/** A correction is written from the text that holds now, and into that entry's journal. */
function requireCorrectable(old: Found[]): void {
  const outdated = old.find(({ entry }) => entry.replacedBy || entry.forgotten)
  if (outdated)
    throw new UserError(
      `Nothing was stored: ${outdated.prefix}${outdated.id} was replaced or forgotten meanwhile.`,
      `未保存任何内容：${outdated.prefix}${outdated.id} 在此期间已被取代或遗忘。`,
    )
  if (old.some(({ prefix }) => prefix !== old[0]!.prefix))
    throw new UserError('Entries of different journals cannot be merged.', '不同日志中的条目无法合并。')
}

/** The pages' calls about single entries. */
export const ENTRY_METHODS = {
  /** Each entry as it is now, or `null` where it is gone. */
  entries: method({ handles }, (request, given) => {
    const caller = { ...callerOf(request), personal: false }
    return Promise.all(
      given.handles.map(async handle => {
        const found = await findHeld(caller, handle)
        if (!found) return null
        const { hits, problems } = await queryJournal(caller, { query: found.prefix + found.id })
        const entry = withHandle(hits[0]!)
        return { entry, problems, canOpenSession: isListedSession(request.runtime, entry.session) }
      }),
    )
  }),

  /** `target` is an id, a day or a path within the journal of that name, or else the workspace's. */
  links: method(
    { target: v.string(), journal: text, limit: v.number() },
    async (request, { target, journal, limit }) => {
      const caller = { ...callerOf(request), personal: false }
      const links = await linksOf(journal ? { ...callerOfJournal(caller, journal), readOnly: true } : caller, {
        target,
      })
      const page = (citers: Citer[]): { total: number; shown: Held[] } => ({
        total: citers.length,
        shown: citers.slice(0, limit).map(citer => ({
          ...withHandle(withPrefix(citer, journal ? `${journal}:` : '')),
          body: '',
          preface: undefined,
        })),
      })
      return { ...links, incoming: page(links.incoming), ambiguous: page(links.ambiguous) }
    },
  ),

  /** A possible secret is no failure: the editor asks what to do with it. */
  write: changing(
    {
      title: v.string(),
      body: v.string(),
      replaces: handles,
      keep: v.boolean(),
      date: text,
      secrets: v.optional(v.picklist(SECRET_CHOICES)),
    },
    async (request, entry) => {
      const caller = callerOf(request)
      const old = await Promise.all(entry.replaces.map(handle => requireHeld(caller, handle)))
      requireCorrectable(old)
      const { there = caller, prefix = '' } = old[0] ?? {}
      try {
        const written = await record(there, { ...entry, replaces: old.map(({ id }) => id).join() })
        return { ...written, entry: withHandle(there.personal ? written.entry : withPrefix(written.entry, prefix)) }
      } catch (error) {
        if (error instanceof PossibleSecrets) return { question: error.words[request.language] }
        throw error
      }
    },
  ),

  keep: changing({ handles: v.array(v.string()), keep: v.boolean() }, async (request, given) => {
    for (const handle of given.handles) {
      const { there, id } = await requireHeld(callerOf(request), handle)
      await setKept(there, id, given.keep)
    }
  }),

  previewForget: method({ handle: v.string() }, async (request, { handle }) => {
    const { there, id } = await requireHeld(callerOf(request), handle)
    return (await previewForget(there, id)).versions
  }),

  forget: changing({ handle: v.string(), versions: flag }, async (request, { handle, versions }) => {
    const { there, id } = await requireHeld(callerOf(request), handle)
    return forget(there, id, { versions })
  }),

  /** For the card of a call that has no data, since its arguments hold what the journal would have masked. */
  masked: method({ texts: v.array(v.pipe(v.string(), v.maxLength(LIMITS.body))) }, (_, { texts }) =>
    texts.map(one => mask(one)),
  ),
}
