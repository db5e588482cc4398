// A document's id is `doc:`, its file and a line: `doc:docs/cache.md:12`.
import { isMarkdown } from './named.ts'

/** `line` counts from 1. */
export const formatDocumentId = (file: string, line: number): string => `doc:${file}:${line}`

/** The file and the line that `text` names. Without a line, it means the first. */
export function parseDocumentId(text: string): { file: string; line: number } | undefined {
  const [, file, line = 1] = /^doc:(.+?)(?::(\d{1,9}))?$/s.exec(text) ?? []
  return file && isMarkdown(file) ? { file, line: Number(line) } : undefined
}
