import type { Verb } from './verb.ts'

export const sessions: Verb = async () => undefined
