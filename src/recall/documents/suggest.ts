import type { Caller } from '../../journal/caller.ts'

export const suggestDocuments = async (_caller: Caller): Promise<string[]> => []
