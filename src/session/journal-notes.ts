// The journal's notes for one step.
import type { Note, NoteKind } from '../shared/note.ts'
import { localNow, type Caller } from '../journal/caller.ts'
import { idsIn } from '../journal/format/names.ts'
import { isMainlyCjk } from '../journal/summaries/catalog.ts'
import { currentSnapshot } from '../journal/files/change.ts'
import type { Journal } from '../journal/journal.ts'
import { briefingText, consentText, rulesText } from '../recall/briefing.ts'
import { hintsFor } from '../recall/hints.ts'
import { recordMiss } from '../recall/probe.ts'

export interface JournalStep {
  caller: Caller
  journal: Journal
  /** The key of the latest visible note of each kind. */
  seen: Map<NoteKind, string>
  seenIds: Set<string>
  /** Whether there is somebody to ask who has not been asked. */
  mayAsk: boolean
  /** What the user says at this step. */
  messages: string[]
  /** Judged by the message before. */
  userWritesCjk?: boolean
  /** Files touched for the first time. Those that have been looked up are taken out. */
  newFiles: Set<string>
}

/** The question, or the rules and the briefing: once, and again when they are no longer visible. */
export async function openingNotes({
  caller,
  journal,
  seen,
  mayAsk,
  messages,
  userWritesCjk,
}: Omit<JournalStep, 'seenIds' | 'newFiles'>): Promise<Note[]> {
  const { settings } = caller
  const { place } = journal
  if (place.consent === 'declined') return []
  if (place.consent === 'undecided')
    return mayAsk ? [{ kind: 'consent', key: '', text: consentText(place, settings['journal.git']) }] : []
  const notes: Note[] = []
  const rules = !caller.readOnly && settings['journal.tools.write'] ? 'writing' : 'reading'
  if (settings['journal.rules'] && ![rules, 'writing'].includes(seen.get('rules') ?? '')) {
    notes.push({ kind: 'rules', key: rules, text: rulesText(place, rules === 'writing') })
  }
  if (settings['journal.briefing'] && !seen.has('briefing')) {
    const snapshot = await currentSnapshot(caller, journal)
    const message = messages.at(-1)
    const text = briefingText(journal, snapshot, localNow(caller).date, message ? isMainlyCjk(message) : userWritesCjk)
    notes.push({ kind: 'briefing', key: '', text })
  }
  return notes
}

/** The opening notes of a session that has seen and said nothing. */
export const firstNotes = (caller: Caller, journal: Journal): Promise<Note[]> =>
  openingNotes({ caller, journal, seen: new Map(), mayAsk: true, messages: [] })

/** `earlier` are this step's other notes, whose ids the model is about to see. */
export async function hintNotes(
  { caller, journal, seenIds, messages, newFiles }: JournalStep,
  earlier: Note[],
): Promise<Note[]> {
  const { settings } = caller
  const files = [...newFiles]
  const wanted = settings['journal.hints'] || settings['journal.probe']
  if (!wanted || journal.place.consent !== 'enabled') newFiles.clear()
  if (!wanted || journal.place.consent !== 'enabled' || messages.length + files.length === 0) return []
  const entering = new Set(earlier.flatMap(note => idsIn(note.text)))
  const { text, ids, looked } = await hintsFor(journal, {
    messages,
    files,
    sees: id => seenIds.has(id) || entering.has(id),
  })
  if (looked) newFiles.clear()
  if (ids.length > 0 && files.length > 0) await recordMiss(caller, journal.place, { tool: 'probe-miss', top: ids })
  return text && settings['journal.hints'] ? [{ kind: 'hint', key: '', text }] : []
}
