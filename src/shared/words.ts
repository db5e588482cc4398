/** The languages in which Daybook speaks to users. */
export type Language = 'en' | 'zh'

/** A text for the user, in both languages. The model always gets `en`. */
export type Words = Record<Language, string>

/** Pairs an English text with its Chinese one. */
export const words = (en: string, zh: string): Words => ({ en, zh })

/** Chinese for any `zh` locale, and English for all others. */
export const languageOf = (locale: string): Language => (/^zh/i.test(locale) ? 'zh' : 'en')

/** A failure that the caller can mend. Its message says how. */
export class UserError extends Error {
  readonly words: Words

  constructor(en: string, zh: string) {
    super(en)
    this.words = { en, zh }
  }
}

/** Any error's message in both languages. Only a `UserError` has a translation. */
export function explain(error: unknown): Words {
  if (error instanceof UserError) return error.words
  const message = error instanceof Error ? error.message : String(error)
  return words(message, message)
}

/** `n` with its English noun: `1 entry`, `2 entries`. */
export const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`

/** The sentences that apply, as one text. */
export const sentences = (...parts: (Words | false | undefined | '' | 0)[]): Words =>
  words(parts.flatMap(part => (part ? part.en : [])).join(' '), parts.flatMap(part => (part ? part.zh : [])).join(''))
