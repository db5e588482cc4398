import { readQuestion, readUnfinished } from '../search/question.ts'
import type { Search } from '../search/search.ts'

/** What to search for, given the wordings of one question. With `typing`, the first one's last word may be unfinished. */
export function wordingsToSearch(wordings: string[], typing: boolean, _today: () => string): Omit<Search, 'limit'> {
  return { questions: [...wordings.map(readQuestion), ...(typing ? readUnfinished(wordings[0]!) : [])] }
}
