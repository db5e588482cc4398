import type { Verb } from './verb.ts'

export const documents: Verb = async () => undefined
