/** What a note is for. */
export type NoteKind = 'clock' | 'pin' | 'consent' | 'rules' | 'briefing' | 'hint' | 'nudge' | 'quiet' | 'alert'

/** One message that Daybook appends to a step. */
export interface Note {
  kind: NoteKind
  /** What the note stands for, so that a later step can compare without parsing `text`. */
  key: string
  text: string
}
