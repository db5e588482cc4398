import { UserError } from '../../shared/words.ts'
import type { ExcerptSource } from '../excerpt-source.ts'

export const SESSIONS: ExcerptSource = {
  kind: 'session',
  coverage: async () => ({ kind: 'session', state: 'unset', searchable: 0, unread: 0, skipped: [] }),
  search: async () => [],
  isId: () => false,
  read: () => Promise.reject(new UserError('There is no such excerpt.', '没有这段摘录。')),
}
