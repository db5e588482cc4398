// The values that settings choose from. Free of libraries, because the browser shares them.
export const LANGUAGES = ['auto', 'en', 'zh'] as const
export const CLOCK_STYLES = ['compact', 'line', 'stamp', 'date'] as const
export const PIN_MODES = ['start-only', 'each-prompt'] as const
export const NEW_WORKSPACES = ['ask', 'on', 'off'] as const
export const FORMATS = ['plain', 'annals'] as const
export const REMINDERS = ['smart', 'every-turn', 'off'] as const
export const SESSION_CHOICES = ['ask', 'on', 'off'] as const

export type ClockStyle = (typeof CLOCK_STYLES)[number]
export type PinMode = (typeof PIN_MODES)[number]
export type Format = (typeof FORMATS)[number]

export interface Pin {
  name: string
  mode: PinMode
}

export const isOneOf = <T extends string>(choices: readonly T[], value: unknown): value is T =>
  choices.includes(value as T)
