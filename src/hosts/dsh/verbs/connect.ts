import type { Verb } from './verb.ts'

export const connect: Verb = async () => undefined
