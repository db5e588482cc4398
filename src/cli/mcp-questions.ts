// Asks the user through an MCP client. A question ends the call, and the client repeats the call with the answer.
import { hash } from 'node:crypto'
import { inputRequired, inputResponse, type InputRequiredResult } from '@modelcontextprotocol/server'
import type { Caller } from '../journal/caller.ts'
import { words, type Language } from '../shared/words.ts'

/** Thrown by `askUser` for a question that has no answer yet. `result` is what the call returns. */
export class Unanswered extends Error {
  readonly result: InputRequiredResult

  constructor(key: string, message: string, language: Language) {
    super(message)
    // Codex can accept a form without fields by itself.
    const agree = { type: 'boolean', title: words('I agree', '我同意')[language] } as const
    const requestedSchema = { type: 'object' as const, properties: { agree }, required: ['agree'] }
    this.result = inputRequired({ inputRequests: { [key]: inputRequired.elicit({ message, requestedSchema }) } })
  }
}

/** The `askUser` of a call that carries `responses`. An answer counts only for the very words that were shown. */
export const askThrough =
  (responses: Record<string, unknown> | undefined, language: Language): NonNullable<Caller['askUser']> =>
  async question => {
    const key = hash('sha1', question[language])
    const response = inputResponse(responses, key)
    if (response.kind !== 'elicit') throw new Unanswered(key, question[language], language)
    return response.action === 'cancel' ? undefined : response.action === 'accept' && response.content?.agree === true
  }
