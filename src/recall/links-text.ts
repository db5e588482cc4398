// What the model reads when `annals_links` answers.
import type { Citer, Excerpt, Link } from '../journal/types.ts'
import { clip, oneLine } from '../shared/text.ts'
import { count } from '../shared/words.ts'
import type { AllLinks } from './documents/links.ts'
import { defused, indented, storedTextFrame, titleLine } from './frame.ts'
import { entryLines, TITLE } from './results.ts'

const MOST_LINKS = 40

function section<T>(head: string, items: T[], lines: (item: T) => string[]): string[] {
  const rest = items.length > MOST_LINKS ? [`${items.length - MOST_LINKS} more are not shown.`] : []
  return items.length === 0 ? [] : [`${head} (${items.length}):`, ...items.slice(0, MOST_LINKS).flatMap(lines), ...rest]
}

const VIA = { exact: [], range: ['within a range'], day: ['the day only'] }

const citerLines = (citer: Citer): string[] =>
  entryLines(citer, [`${citer.file}:${citer.line}`, ...VIA[citer.via]], citer.citation)

const documentLines = (document: Excerpt): string[] => [oneLine(titleLine(document, TITLE)), indented(document.text)]

function linkLine({ target, title, missing, candidates, from }: Link, asked: string): string {
  const marks = [
    missing && 'missing',
    candidates && `ambiguous: ${candidates.slice(0, 8).join(' or ')}`,
    from !== asked && `from ${from}`,
  ].filter(Boolean)
  return oneLine(`${target} ${clip(title ?? '', TITLE)}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`)
}

/** What cites the target, and what it cites. */
export function linksText({
  target,
  missing,
  incoming,
  outgoing,
  ambiguous,
  dayOnly,
  candidates,
  documents = [],
  unreadDocuments,
}: AllLinks): string {
  const others = candidates.slice(0, 8).join(', ')
  const remark = missing
    ? ` It does not exist.${others && ` Days nearby: ${others}.`}`
    : others && ` It is ambiguous; ask for one of ${others}.`
  const lines = [
    ...section('Cited by', incoming, citerLines),
    ...section('Cited by documents', documents, documentLines),
    ...section('Cites', outgoing, link => [linkLine(link, target)]),
    ...section('These cite a name that several files have', ambiguous, citerLines),
    ...(dayOnly > 0 ? [`${count(dayOnly, 'entry cites', 'entries cite')} its day without a number.`] : []),
  ]
  const unread = unreadDocuments ? ` Not read yet: ${count(unreadDocuments, 'document')}.` : ''
  const head = oneLine(`${lines.length > 0 ? 'Links of' : 'No links for'} ${target}.${remark}${unread}`)
  return lines.length > 0 ? storedTextFrame([head, ...lines]) : defused(head)
}
