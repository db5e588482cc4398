// The values that settings choose from. Free of libraries, because the browser shares them.
export const LANGUAGES = ['auto', 'en', 'zh'] as const
/** The values of `clock.style`. */
export const CLOCK_STYLES = ['compact', 'line', 'stamp', 'date'] as const
/** When a pinned skill is sent. */
export const PIN_MODES = ['start-only', 'each-prompt'] as const
/** The values of `journal.newWorkspaces`. */
export const NEW_WORKSPACES = ['ask', 'on', 'off'] as const
/** The layouts in which a journal is written. */
export const FORMATS = ['plain', 'annals'] as const
/** The values of `journal.reminder`. */
export const REMINDERS = ['smart', 'every-turn', 'off'] as const
/** The values of `journal.sessions`. */
export const SESSION_CHOICES = ['ask', 'on', 'off'] as const

/** How the clock is worded. */
export type ClockStyle = (typeof CLOCK_STYLES)[number]
/** Whether a pin is a note or part of the system prompt. */
export type PinMode = (typeof PIN_MODES)[number]
/** Daybook's own layout, or that of dsh-annals. */
export type Format = (typeof FORMATS)[number]

/** A pinned skill, as the settings name it. */
export interface Pin {
  name: string
  mode: PinMode
}

/** Whether `value` is among `choices`. */
export const isOneOf = <T extends string>(choices: readonly T[], value: unknown): value is T =>
  choices.includes(value as T)
