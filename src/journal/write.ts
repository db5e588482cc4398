import { clip, oneLine } from '../shared/text.ts'
import { addDays, DAY, MINUTE, type LocalTime } from '../shared/time.ts'
import { UserError } from '../shared/words.ts'
import { requireNotLost } from './backup/lost.ts'
import { extendMarker, MARKER_FILE, readMarker } from './marker.ts'
import { screenSecrets } from './screen-secrets.ts'
import { localNow, type Caller } from './caller.ts'
import { dateOfId, formatId, parseId } from './format/names.ts'
import { readDayText } from './format/read.ts'
import { mask } from '../shared/secrets/find.ts'
import { cleanBody, layOut, type Draft } from './format/write.ts'
import { initJournal } from './init.ts'
import { LIMITS, type SECRET_CHOICES } from './limits.ts'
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
  /** What to do with text that may be a secret. */
  secrets?: (typeof SECRET_CHOICES)[number]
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

/** What a correction replaces: the named entry, and the versions of it that hold now. */
async function replacedWith(journal: Journal, named: Entry): Promise<Entry[]> {
  const { catalog, listing } = await journal.cache.snapshot()
  const versions = catalog.corrections.current.get(named.id)?.filter(id => id !== named.id) ?? []
  return [named, ...versions.flatMap(id => journal.cache.entry(id, listing) ?? [])]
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
        entry.replaces === draft.fields.replaces?.split(',')[0] &&
        (entry.keep || !draft.fields.keep) &&
        entry.body === readDayText(layOut({ ...draft, number: 1 }, journal.place.format).join('\n')).blocks[0]!.body,
    )
  // Saying again what has since been corrected is news.
  return same && !(await journal.cache.snapshot()).catalog.corrections.replacedBy.has(same.id) ? same : undefined
}

/** Numbers, dates, masks, stores and commits one entry. */
export async function writeEntry(caller: Caller, given: NewEntry): Promise<WriteResult> {
  requireWithin('title', given.title, LIMITS.title)
  requireWithin('body', given.body, LIMITS.body)
  const typedTitle = oneLine(given.title.toWellFormed().replace(/\p{Cc}/gu, ' '))
  if (!typedTitle)
    throw new UserError(
      'The title is empty. Give one line that says what happened.',
      '标题为空。请用一行话说明发生了什么。',
    )
  requireWritable(caller)
  await requireNotLost(caller)
  let journal = openJournal(caller)
  const notSecret = new Set(readMarker(journal.place.dir).notSecret)
  const { title, body, kept, ...masking } = screenSecrets(typedTitle, cleanBody(given.body), notSecret, given.secrets)
  if (journal.place.consent === 'automatic') {
    await initJournal(caller, true)
    journal = openJournal(caller)
  }
  const now = localNow(caller)
  const session = fieldValue(caller.session)

  return changeJournal<WriteResult>(caller, journal, async ({ absent }) => {
    const listing = await journal.cache.list()
    const named = given.replaces?.trim() ? entryMeant(journal, listing, given.replaces, session) : undefined
    const replaced = named ? await replacedWith(journal, named) : []
    // A standing decision stays one when it is corrected.
    const keep = (given.keep ?? replaced.at(-1)?.keep) ? 'yes' : undefined
    const replaces = replaced.map(({ id }) => id).join() || undefined
    const fields = { session, branch: fieldValue(featureBranch(caller.cwd)), replaces, keep }
    const draft = { time: now.time, title, body, fields }
    if (kept.length > 0) await extendMarker(journal.place.dir, { notSecret: kept })
    const stored = await justStored(journal, listing, draft, now)
    const entry =
      stored ??
      (await appendEntry(
        journal,
        listing,
        now.date,
        draft,
        absent.map(item => item.entry),
      ))
    const titles = replaced
      .filter(old => old.id !== entry.id)
      .map(old => ({ id: old.id, title: mask(old.title, notSecret) }))
    return {
      result: { entry, duplicate: !!stored, ...masking, replaced: titles },
      message: `docs: ${entry.id} ${clip(entry.title, LIMITS.title)}`,
      paths: [entry.file.slice(journal.place.folder.length + 1), ...(kept.length > 0 ? [MARKER_FILE] : [])],
    }
  })
}
