export type Language = 'en' | 'zh'

/** A text for the user, in both languages. The model always gets `en`. */
export type Words = Record<Language, string>

export const words = (en: string, zh: string): Words => ({ en, zh })

export const languageOf = (locale: string): Language => (/^zh/i.test(locale) ? 'zh' : 'en')

/** A failure that the caller can mend. Its message says how. */
export class UserError extends Error {
  readonly words: Words

  constructor(en: string, zh: string) {
    super(en)
    this.words = { en, zh }
  }
}

export function explain(error: unknown): Words {
  if (error instanceof UserError) return error.words
  const message = error instanceof Error ? error.message : String(error)
  return words(message, message)
}

export const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`
