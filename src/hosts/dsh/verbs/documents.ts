import { showDocuments } from '../../../recall/documents/display.ts'
import { addDocuments, documentsStatus, removeDocuments } from '../../../recall/documents/manage.ts'
import type { Verb } from './verb.ts'

/** `/daybook documents [add|remove <path>]`. The path is all the rest, so its spaces need no quotes. */
export const documents: Verb = async ({ caller, text }) => {
  const [, action, path] = /^(add|remove)\s+(.+)$/i.exec(text) ?? []
  if (text && !path) return undefined
  const change = action?.toLowerCase() === 'add' ? addDocuments : removeDocuments
  return showDocuments(await (path ? change(caller, path) : documentsStatus(caller)), caller.language, '/daybook')
}
