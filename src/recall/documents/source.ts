import { UserError } from '../../shared/words.ts'
import type { ExcerptSource } from '../excerpt-source.ts'

export const DOCUMENTS: ExcerptSource = {
  kind: 'document',
  coverage: async () => ({ kind: 'document', state: 'unset', searchable: 0, unread: 0, skipped: [] }),
  search: async () => [],
  isId: () => false,
  read: () => Promise.reject(new UserError('There is no such excerpt.', '没有这段摘录。')),
}
