// Checks a new entry and stores it.
import { dayNamed } from '../shared/date-phrases.ts'
import { mask } from '../shared/secrets/find.ts'
import { clip, oneLine } from '../shared/text.ts'
import { addDays, MINUTE } from '../shared/time.ts'
import { UserError } from '../shared/words.ts'
import { authorsOf } from './authors.ts'
import { requireNotLost } from './backup/lost.ts'
import { localNow, type Caller } from './caller.ts'
import { appendEntry } from './files/append.ts'
import { changeJournal, requireWritable } from './files/change.ts'
import type { Listing } from './files/listing.ts'
import { readDayText } from './format/read.ts'
import { cleanBody, layOut, type Draft } from './format/write.ts'
import { initJournal } from './init.ts'
import type { Journal } from './journal.ts'
import { LIMITS, type SECRET_CHOICES } from './limits.ts'
import { featureBranch } from './location/project.ts'
import { extendMarker, MARKER_FILE, readMarker } from './marker.ts'
import { openJournal, requireWithin } from './open.ts'
import { idsToReplace, replacedBy } from './replacing.ts'
import { screenSecrets, type Screened } from './screen-secrets.ts'
import { nameInCorrection } from './summaries/hand-typed.ts'
import type { Entry, WriteResult } from './types.ts'
import { skipCheckAfterWrite } from './vanished.ts'

/** An entry as its writer gives it. */
export interface NewEntry {
  title: string
  body: string
  /** Ids, parted by commas. */
  replaces?: string
  keep?: boolean
  /** A past day to file it under, in any form that `dayNamed` takes. */
  date?: string
  /** What to do with text that may be a secret. */
  secrets?: (typeof SECRET_CHOICES)[number]
}

const RESEND_MS = 10 * MINUTE

/** `text` clipped and percent-encoded, so that nothing in it ends the field or looks like markup. */
const fieldValue = (text: string | undefined): string | undefined =>
  text && clip(text, 90).replace(/[\s[\]\\*%]/g, sign => (sign === '*' ? '%2A' : encodeURIComponent(sign)))

/** Whether `entry` is already the correction of all of `replaced`, which may include `entry` as their current version. */
const replacesAll = ({ id, replaces, alsoReplaces = [] }: Entry, replaced: Entry[]): boolean =>
  replaces === replaced[0]?.id && replaced.slice(1).every(old => old.id === id || alsoReplaces.includes(old.id))

/** The same entry, if it was stored in the last minutes and has not been corrected since. */
async function justStored(
  journal: Journal,
  listing: Listing,
  date: string,
  draft: Omit<Draft, 'number'>,
  replaced: Entry[],
): Promise<Entry | undefined> {
  const instant = Date.parse(`${draft.fields.written ?? date}T${draft.time}Z`)
  const same = (draft.fields.written || draft.time > '00:10' ? [date] : [addDays(date, -1), date])
    .flatMap(day => journal.cache.entriesOn(day, listing))
    .findLast(
      entry =>
        entry.title === draft.title &&
        Math.abs(instant - Date.parse(`${entry.written ?? entry.date}T${entry.time}Z`)) <= RESEND_MS &&
        replacesAll(entry, replaced) &&
        (entry.keep || !draft.fields.keep) &&
        entry.body === readDayText(layOut({ ...draft, number: 1 }, journal.place.format).join('\n')).blocks[0]!.body,
    )
  return same && !(await journal.cache.snapshot()).catalog.corrections.replacedBy.has(same.id) ? same : undefined
}

/** A new entry after checking: its text cleaned and masked, its date and ids parsed. */
export interface CheckedEntry extends Screened {
  date: string
  replaces: string[]
}

/** The entry as it would be stored. Throws what the write would, and changes nothing. */
export async function checkNewEntry(caller: Caller, given: NewEntry): Promise<CheckedEntry> {
  requireWithin('title', given.title, LIMITS.title)
  requireWithin('body', given.body, LIMITS.body)
  const title = oneLine(given.title.toWellFormed().replace(/\p{Cc}/gu, ' '))
  if (!title)
    throw new UserError(
      'The title is empty. Give one line that says what happened.',
      '标题为空。请用一行话说明发生了什么。',
    )
  requireWritable(caller)
  const today = localNow(caller).date
  const date = given.date?.trim() ? dayNamed(given.date, today) : today
  const replaces = idsToReplace(caller, given.replaces ?? '')
  await requireNotLost(caller)
  const notSecret = new Set(readMarker(openJournal(caller).place.dir).notSecret)
  return { ...screenSecrets(title, cleanBody(given.body), notSecret, given.secrets), date, replaces }
}

/** Numbers, dates, masks, stores and commits one entry. */
export async function writeEntry(caller: Caller, given: NewEntry): Promise<WriteResult> {
  const { title, body, date, replaces, kept, ...masking } = await checkNewEntry(caller, given)
  if (openJournal(caller).place.consent === 'automatic') await initJournal(caller, true)
  const journal = openJournal(caller)
  const { dir, folder, personal } = journal.place
  const now = localNow(caller)

  const earlier = await journal.cache.list()
  const before = { listing: earlier, entries: journal.cache.entriesOn(date, earlier) }
  let wasIntact = false
  const written = await changeJournal<WriteResult>(caller, journal, async ({ absent, isIntact }) => {
    wasIntact = isIntact
    const listing = await journal.cache.list()
    const { replaced, current } = await replacedBy(journal, replaces, caller.session)
    const wasStanding = current.some(old => old.keep)
    const fields = {
      by: personal ? undefined : fieldValue((await authorsOf(caller, journal)).own),
      session: fieldValue(caller.session),
      branch: personal ? undefined : fieldValue(featureBranch(caller.cwd)),
      written: date === now.date ? undefined : now.date,
      replaces: replaced.map(nameInCorrection).join() || undefined,
      // A standing decision stays one when it is corrected.
      keep: (given.keep ?? wasStanding) ? 'yes' : undefined,
    }
    const draft = { time: now.time, title, body, fields }
    if (kept.length > 0) await extendMarker(dir, { notSecret: kept })
    const stored = await justStored(journal, listing, date, draft, replaced)
    const entry =
      stored ??
      (await appendEntry(
        journal,
        listing,
        date,
        draft,
        absent.map(item => item.entry),
      ))
    const notSecret = new Set(readMarker(dir).notSecret)
    const titles = replaced
      .filter(old => old.id !== entry.id)
      .map(old => ({ id: old.id, title: mask(old.title, notSecret) }))
    return {
      result: {
        entry,
        duplicate: !!stored,
        ...masking,
        replaced: titles,
        ...(wasStanding && !entry.keep && { endsStanding: true }),
      },
      message: `docs: ${entry.id} ${clip(entry.title, LIMITS.title)}`,
      paths: [entry.file.slice(folder.length + 1), ...(kept.length > 0 ? [MARKER_FILE] : [])],
    }
  })
  if (wasIntact) await skipCheckAfterWrite(journal, before, written.entry).catch(() => {})
  return written
}
