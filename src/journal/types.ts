// The data that tools, the CLI, MCP and the browser receive. Scripts rely on these shapes: add fields, never change one.
import type { SyncStatus } from './sync/report.ts'

/** One record in a journal. */
export interface Entry {
  id: string
  date: string
  /** As written, so it can repeat within a day. */
  number: number | null
  time: string | null
  title: string
  body: string
  /** Relative to the journal's parent, with `/`. */
  file: string
  line: number
  tier?: string
  session?: string
  branch?: string
  /** Its author, and whether that is someone other than the user. */
  by?: string
  byOther?: boolean
  /** The name of its journal, where an answer covers several or it is another than the caller's. */
  journal?: string
  /** The day on which it was really written, if it is filed under an earlier one. */
  written?: string
  keep?: boolean
  replaces?: string
  /** The other entries that it replaces. */
  alsoReplaces?: string[]
  /** Corrections of the same entry that were written without knowing of this one. */
  disputedBy?: string[]
  /** Its number is stored in it, so that no formatter can change it. */
  storesNumber?: boolean
  /** The current entry at the end of this one's chain of corrections. */
  replacedBy?: string
  /** The number it had before a sync gave it a free one. */
  was?: number
  forgotten?: boolean
  /** Of a forgotten entry's title. */
  fingerprint?: string
  /** Text above the entry that belongs to none, such as the day's overview. */
  preface?: string
}

/** An entry that a query found. */
export interface Hit extends Entry {
  weak: boolean
  /** The part of the entry that matched, or all of a short one. */
  passage?: string
  /** The words that matched, for highlighting. */
  matched?: string[]
  /** The files that it cites and that no longer exist. */
  goneFiles?: string[]
}

/** A part of a document or of a past session. */
export interface Excerpt {
  /** Given as a query, it returns what surrounds the excerpt. */
  id: string
  kind: 'document' | 'session'
  date: string | null
  title: string
  /** Masked. A session's says who spoke. */
  text: string
  weak: boolean
  matched?: string[]
  /** A document's, from the workspace if it lies in it, with `/`. */
  file?: string
  line?: number
  heading?: string
  /** The agent's own id for the session. */
  session?: string
  agent?: string
  /** `HH:MM`, in the caller's zone. */
  time?: string
}

/** How much of the documents or of the sessions a search reaches. */
export interface Coverage {
  kind: Excerpt['kind']
  /** `unset`: the user has named no documents, or has not been asked about sessions. */
  state: 'on' | 'off' | 'unset'
  /** How many are searched, and how many more are still to be read. */
  searchable: number
  unread: number
  /** Each that is left out because of a fault, with the cause, in the caller's language. */
  skipped: string[]
}

/** Something wrong with a journal or its files. */
export interface Problem {
  file: string
  line: number
  level: 'error' | 'warning'
  message: string
  /** Whether repair mends it. */
  fixable?: boolean
}

/** The answer to a search or a listing. */
export interface QueryResult {
  hits: Hit[]
  total: number
  mode: 'search' | 'list' | 'entry'
  offset: number
  since?: string
  until?: string
  /** How many entries lay in the searched days. */
  searched: number
  /** Files in those days, and other journals, that could not be read whole. */
  problems: Problem[]
  /** From documents and sessions. `hits` and `total` are of entries alone. */
  excerpts: Excerpt[]
  coverage: Coverage[]
  /** In a list of several journals, how many entries each has in those days, and how many of them are in `hits`. */
  journals?: { name: string; total: number; shown: number }[]
}

/** What starting or declining a journal did. */
export interface InitResult {
  enabled: boolean
  /** The journal's parent. */
  root: string
  folder: string
  made: string[]
  skipped: string[]
  /** The backup of this project's journal in another folder. */
  backup?: BackupSummary
  /** Whether past sessions are searched too. */
  sessions?: boolean
  /** Folders that look like documents, and are not searched yet. */
  suggestedDocuments?: string[]
}

/** Where a secret is, told without the secret. */
export interface SecretPlace {
  /** Of the body, from 1; 0 is the title. */
  line: number
  /** The words before it. */
  after: string
}

/** What recording an entry did. */
export interface WriteResult {
  entry: Entry
  /** The same entry had just been stored. */
  duplicate: boolean
  /** How many secrets were masked. */
  masked: number
  maskedAt: SecretPlace[]
  replaced: { id: string; title: string }[]
  /** It replaces a standing decision, and is none itself. */
  endsStanding?: boolean
  /** The standing decisions that the briefing has no room for. */
  unbriefed?: string[]
  /** A current entry on the same subject, which this one may have been meant to replace. */
  similar?: { id: string; title: string }
}

/** Something that an entry cites. */
export interface Link {
  /** An id, a date or a path. */
  target: string
  missing: boolean
  kind: 'entry' | 'day' | 'file'
  /** The entry that cites it. */
  from: string
  title?: string
  /** The files that an ambiguous bare name may mean. */
  candidates?: string[]
}

/** An entry that cites the target. */
export interface Citer extends Entry {
  via: 'exact' | 'range' | 'day'
  /** The line that cites. */
  citation: string
}

/** A target's links, in and out. */
export interface LinksResult {
  target: string
  missing: boolean
  incoming: Citer[]
  outgoing: Link[]
  /** Entries that cite a bare name which this file shares with others. */
  ambiguous: Citer[]
  /** Entries that cite the target entry's day and no entry in it. */
  dayOnly: number
  /** The files that an ambiguous target may mean, or the days near a missing one. */
  candidates: string[]
}

/** What `check` found and repaired. */
export interface CheckResult {
  problems: Problem[]
  /** The files that repair changed. */
  repaired: string[]
  /** The Markdown files in the journal's folder that belong to no day. */
  undated: string[]
  entries: number
}

/** What forgetting removed, and what it could not reach. */
export interface ForgetResult {
  id: string
  /** The other versions that went with it. */
  alsoForgot: string[]
  /** Those that hold the same text, and stay. */
  versions: ForgetPreview['versions']
  /** The entries that it replaced, and that hold again. */
  revived: string[]
  /** The sessions that wrote what was forgotten. */
  sessions: string[]
  /** What may still hold the text. */
  unreached: string
}

/** A journal's place, size and problems. */
export interface JournalStatus extends SyncStatus {
  /** `automatic`: the settings have agreed, and the first write creates the journal. */
  consent: 'enabled' | 'automatic' | 'undecided' | 'declined'
  dir: string
  entries: number
  vanished: VanishedEntry[]
  coverage?: Coverage[]
  /** Where there is no journal, the backup that `restore` would bring back. */
  backup?: BackupSummary
  problems: string[]
}

/** An entry that the last commit or the backup has, and the day files lack. */
export interface VanishedEntry {
  id: string
  title: string
  /** The file that held it. */
  file: string
  /** `cut`: its end went with the rest of the file. `renumbered`: it has lost its number. `returned`: it was forgotten, and its text is back. */
  fate: 'gone' | 'cut' | 'renumbered' | 'returned'
}

/** One backup, as it is offered to the user. */
export interface BackupSummary {
  name: string
  /** The journal's parent, and its name. */
  root: string
  folder: string
  entries: number
  at: string
  /** The journal is no longer where it was backed up from. */
  journalGone: boolean
  personal: boolean
}

/** What `restore` brought back. */
export interface RestoreResult {
  restored: { id: string; title: string }[]
  /** The backup, if the whole journal came back from one. */
  backup?: BackupSummary
  dir: string
  entries: number
}

/** What forgetting would remove, to be shown before it is done. */
export interface ForgetPreview {
  entry: Entry
  /** It has vanished from its file already. */
  vanished: boolean
  /** Other versions of it that hold the same text. */
  versions: { id: string; title: string }[]
}
