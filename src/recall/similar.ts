import type { Entry } from '../journal/types.ts'
import type { Scope } from './scopes.ts'

export const similarEntry = async (_scope: Scope, _entry: Entry): Promise<Entry | undefined> => undefined
