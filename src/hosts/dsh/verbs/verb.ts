import type { Caller } from '../../../journal/caller.ts'
import type { Words } from '../../../shared/words.ts'

/** One use of `/daybook`. */
export interface Call {
  caller: Caller
  /** All that follows the verb. */
  text: string
}

/** Nothing, if the verb did not understand its arguments. */
export type Reply = Words | string | undefined

/** What `/daybook` does for one first word. */
export type Verb = (call: Call) => Promise<Reply>
