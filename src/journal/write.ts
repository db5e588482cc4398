import { clip, oneLine } from '../shared/text.ts'
import { addDays, DAY, MINUTE, type LocalTime } from '../shared/time.ts'
import { UserError } from '../shared/words.ts'
import { localNow, type Caller } from './caller.ts'
import { dateOfId, formatId, parseId } from './format/names.ts'
import { readDayText } from './format/read.ts'
import { mask, maskSecrets } from '../shared/secrets/find.ts'
import { cleanBody, layOut, type Draft } from './format/write.ts'
import { initJournal } from './init.ts'
import { LIMITS } from './limits.ts'
import { openJournal, requireEntry, requireWithin } from './open.ts'
import { appendEntry } from './files/append.ts'
import { changeJournal, requireWritable } from './files/change.ts'
import type { Journal } from './journal.ts'
import type { Listing } from './files/listing.ts'
import { featureBranch } from './location/project.ts'
import type { Entry, WriteResult } from './types.ts'

export interface NewEntry {
  title: string
  body: string
  replaces?: string
  keep?: boolean
}

const RESEND_MS = 10 * MINUTE

const fieldValue = (text: string | undefined): string | undefined =>
  text?.slice(0, 90).replace(/[\s\]\\]/g, encodeURIComponent)

/** A session goes on calling its entry by the number that it had before a sync moved it. */
function entryMeant(journal: Journal, listing: Listing, typed: string, session: string | undefined): Entry {
  const id = parseId(typed.slice(0, 200))
  const own =
    id && session ? journal.cache.entriesOn(dateOfId(id), listing).filter(entry => entry.session === session) : []
  return own.find(entry => entry.was && formatId(entry.date, entry.was) === id) ?? requireEntry(journal, listing, typed)
}

/** What a correction replaces: the named entry, and the correction that it had already. */
async function replacedWith(journal: Journal, named: Entry): Promise<Entry[]> {
  const { catalog, listing } = await journal.cache.snapshot()
  const successor = catalog.corrections.replacedBy.get(named.id)
  const current = successor && journal.cache.entry(successor, listing)
  return current ? [named, current] : [named]
}

async function justStored(
  journal: Journal,
  listing: Listing,
  draft: Omit<Draft, 'number'>,
  now: LocalTime,
): Promise<Entry | undefined> {
  const instant = Date.parse(`${now.date}T${now.time}Z`)
  const days = instant % DAY < RESEND_MS ? [addDays(now.date, -1), now.date] : [now.date]
  const same = days
    .flatMap(date => journal.cache.entriesOn(date, listing))
    .findLast(
      entry =>
        entry.title === draft.title &&
        Math.abs(instant - Date.parse(`${entry.date}T${entry.time}Z`)) <= RESEND_MS &&
        entry.replaces === draft.fields.replaces &&
        (entry.keep || !draft.fields.keep) &&
        entry.body === readDayText(layOut({ ...draft, number: 1 }, journal.place.format).join('\n')).blocks[0]!.body,
    )
  // Saying again what has since been corrected is news.
  return same && !(await journal.cache.snapshot()).catalog.corrections.replacedBy.has(same.id) ? same : undefined
}

/** Numbers, dates, masks, stores, indexes and commits one entry. */
export async function writeEntry(caller: Caller, given: NewEntry): Promise<WriteResult> {
  requireWithin('title', given.title, LIMITS.title)
  requireWithin('body', given.body, LIMITS.body)
  const title = maskSecrets(oneLine(given.title.toWellFormed().replace(/\p{Cc}/gu, ' ')))
  const body = maskSecrets(cleanBody(given.body))
  if (!title.text)
    throw new UserError(
      'The title is empty. Give one line that says what happened.',
      '标题为空。请用一行话说明发生了什么。',
    )
  requireWritable(caller)
  let journal = openJournal(caller)
  if (journal.place.consent === 'automatic') {
    await initJournal(caller, true)
    journal = openJournal(caller)
  }
  const now = localNow(caller)
  const session = fieldValue(caller.session)

  return changeJournal<WriteResult>(caller, journal, async () => {
    const listing = await journal.cache.list()
    const named = given.replaces?.trim() ? entryMeant(journal, listing, given.replaces, session) : undefined
    const replaced = named ? await replacedWith(journal, named) : []
    // A standing decision stays one when it is corrected.
    const keep = (given.keep ?? replaced.at(-1)?.keep) ? 'yes' : undefined
    const fields = { session, branch: fieldValue(featureBranch(caller.cwd)), replaces: named?.id, keep }
    const draft = { time: now.time, title: title.text, body: body.text, fields }
    const stored = await justStored(journal, listing, draft, now)
    const entry = stored ?? (await appendEntry(journal, listing, now.date, draft))
    const titles = replaced.filter(old => old.id !== entry.id).map(old => ({ id: old.id, title: mask(old.title) }))
    const result = { entry, duplicate: !!stored, masked: title.count + body.count, replaced: titles }
    return [result, `docs: ${entry.id} ${clip(entry.title, LIMITS.title)}`]
  })
}
