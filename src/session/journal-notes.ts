// The notes that tell of the journal: the consent question, the rules, the briefing, alerts and hints.
import type { Caller } from '../journal/caller.ts'
import type { Journal } from '../journal/journal.ts'
import { isMainlyCjk } from '../journal/summaries/catalog.ts'
import { journalAlert } from '../recall/alerts.ts'
import { briefingText } from '../recall/briefing.ts'
import { consentText, rulesText } from '../recall/rules.ts'
import { hintsFor } from '../recall/hints.ts'
import { namedIn } from '../recall/hints/named.ts'
import { spokenParts } from '../recall/hints/spoken.ts'
import { recordMiss } from '../recall/probe.ts'
import { signatureAt } from '../shared/files.ts'
import type { Note } from '../shared/note.ts'
import { mask } from '../shared/secrets/find.ts'
import { MINUTE } from '../shared/time.ts'
import { sessionsQuestion } from '../recall/sessions/consent.ts'
import type { SessionEvent } from './events.ts'
import { isQuiet, type Quiet } from './quiet.ts'
import { awaitingHints, NEW_SESSION, type SessionState } from './state.ts'
import { hasMember } from './string-set.ts'

/** One step, as the journal's notes need to know it. */
export interface JournalStep {
  caller: Caller
  journal: Journal
  state: SessionState
  /** What the user says at this step. */
  messages: string[]
}

/** The question if `mayAsk`, or the rules and the briefing: once, and again when they are no longer visible. */
export async function openingNotes(
  { caller, journal, state, messages }: JournalStep,
  mayAsk: boolean,
): Promise<Note[]> {
  const { settings } = caller
  const { place } = journal
  const shown = state.visible.noteKeys
  if (place.consent === 'declined') return []
  const notes: Note[] = []
  if (place.consent === 'undecided' && mayAsk)
    notes.push({ kind: 'consent', key: '', text: consentText(place, caller) })
  const rules = !caller.readOnly && settings['journal.tools.write'] ? 'writing' : 'reading'
  const inUse = place.consent !== 'undecided'
  if (inUse && settings['journal.rules'] && ![rules, 'writing'].includes(shown.rules ?? '')) {
    notes.push({ kind: 'rules', key: rules, text: rulesText(place, rules === 'writing') })
  }
  // Before a workspace has a journal, its briefing holds only the user's own decisions.
  const key = inUse ? '' : 'personal'
  if (settings['journal.briefing'] && shown.briefing !== '' && shown.briefing !== key) {
    const message = messages.at(-1)
    const cjk = message ? isMainlyCjk(message) : state.past.userWritesCjk
    const text = await briefingText(caller, journal, cjk)
    if (text) notes.push({ kind: 'briefing', key, text })
  }
  return notes
}

/** For a journal whose user has not chosen, the one question whether past sessions are to be searched. */
export async function sessionsNotes({ caller, journal }: JournalStep): Promise<Note[]> {
  const text = journal.place.consent === 'enabled' && (await sessionsQuestion(caller, journal))
  return text ? [{ kind: 'consent', key: 'sessions', text }] : []
}

/** The alert that holds now, if any, whether or not the model has seen it. */
export async function currentAlert(caller: Caller, journal: Journal): Promise<Note | undefined> {
  const alert = journal.place.consent === 'declined' ? undefined : await journalAlert(caller, journal)
  return alert && { kind: 'alert', ...alert }
}

/** An unchanged journal is checked again after this long. */
const RECHECK_MS = 10 * MINUTE

/** `currentAlert`, unless this session has just found the same journal sound: in a hook's process the check runs git. */
export async function stepAlert({
  caller,
  journal,
  state,
}: JournalStep): Promise<{ alert?: Note; events: SessionEvent[] }> {
  const snapshot = journal.place.consent === 'enabled' ? await journal.cache.recentSnapshot() : undefined
  // A day that has come and gone again shows only in the folder's own signature.
  const signature = snapshot?.catalog.total
    ? [snapshot.signature, signatureAt(journal.place.dir), Math.floor(caller.now / RECHECK_MS)].join()
    : undefined
  if (signature && signature === state.past.checkedJournal) return { events: [] }
  const alert = await currentAlert(caller, journal)
  return { alert, events: signature && !alert ? [{ type: 'journal-checked', signature }] : [] }
}

/** The opening notes and the alert for a session that has seen and said nothing. */
export async function firstNotes(caller: Caller, journal: Journal): Promise<Note[]> {
  const alert = await currentAlert(caller, journal)
  const opening = await openingNotes({ caller, journal, state: NEW_SESSION, messages: [] }, !alert)
  return alert ? [...opening, alert] : opening
}

/** The hint, if any, that names nothing of this step's `earlier` notes. It has `events` only if some look-up must wait for a later step. */
export async function hintNotes(
  { caller, journal, state, messages: said }: JournalStep,
  earlier: Note[],
  quiet: Quiet,
): Promise<{ notes: Note[]; events?: SessionEvent[] }> {
  const { settings } = caller
  const { past, visible } = state
  const wanted = settings['journal.hints'] || settings['journal.probe']
  if (!wanted || said.length + awaitingHints(state).length === 0) return { notes: [] }
  const entering = new Set(earlier.flatMap(note => namedIn(note.text)))
  const { text, ids, late } = await hintsFor(caller, journal, {
    messages: [...past.postponedMessages, ...said],
    files: past.newFiles,
    errors: past.newErrors,
    knows: name =>
      entering.has(name) || [visible.namedIds, past.hinted, past.usedFiles].some(set => hasMember(set, name)),
  })
  if (ids.length > 0 && past.newFiles.length > 0)
    await recordMiss(caller, journal.place, { tool: 'probe-miss', top: ids })
  const notes: Note[] = text && settings['journal.hints'] ? [{ kind: 'hint', key: '', text }] : []
  if (!late) return { notes }
  // A quiet session's words are not kept in a state that may be saved.
  const messages = isQuiet(quiet) ? [] : said.flatMap(spokenParts).map(part => mask(part))
  const sought = late === 'words' ? past.newFiles : []
  return {
    notes,
    events: [
      { type: 'hints-sought', for: sought },
      { type: 'hints-postponed', messages },
    ],
  }
}
