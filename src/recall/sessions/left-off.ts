import type { Caller } from '../../journal/caller.ts'
import type { Journal } from '../../journal/journal.ts'

export const leftOffLines = async (_caller: Caller, _journal: Journal): Promise<string[]> => []
