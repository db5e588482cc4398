// What the model reads when a tool answers.
import { clip, oneLine } from '../shared/text.ts'
import { count } from '../shared/words.ts'
import { entryMarks } from '../journal/display.ts'
import type { Citer, Entry, Hit, Link, LinksResult, QueryResult } from '../journal/types.ts'
import { ageOf, defused, storedTextFrame, indented, titleLine } from './frame.ts'

const TITLE = 200
/** Shared among the entries of a list, so that a week's report needs no second call and a year's floods nothing. */
const LIST_CHARACTERS = 8000
const MOST_LINKS = 40
const MOST_PROBLEMS = 5

function entryLines(entry: Entry, facts: string[], text: string, length = TITLE): string[] {
  const marks = [...facts, ...entryMarks(entry).map(mark => mark.en)].join(', ')
  return [titleLine(entry, length) + (marks && ` (${oneLine(marks)})`), ...(text ? [indented(text)] : [])]
}

function hitLines(hit: Hit, { mode, hits, since, until }: QueryResult, today: string): string[] {
  const facts = [ageOf(hit.date, today), `${hit.file}:${hit.line}`]
  if (mode === 'search') return entryLines(hit, facts, hit.passage ?? '')
  if (mode === 'entry')
    return entryLines(
      hit,
      hit.time ? [hit.time, ...facts] : facts,
      [hit.body, hit.preface].filter(Boolean).join('\n\n'),
      Infinity,
    )
  const room = Math.min(400, Math.floor(LIST_CHARACTERS / hits.length))
  return entryLines(hit, [], since || until ? clip(oneLine(hit.body.slice(0, 2 * room)), room) : '')
}

const daysText = ({ since, until }: QueryResult): string =>
  (since ? ` from ${since}` : '') + (until ? ` until ${until}` : '')

function missText(result: QueryResult, query: string): string {
  const { total, mode, searched, offset } = result
  if (total > 0) return `There are only ${total}; offset ${offset} is past the end.`
  if (mode === 'list') return `No entries${daysText(result)}.`
  const advice = /\p{L}/u.test(query) ? 'Other words may find it.' : 'To list days, give since and until, and no query.'
  return `No match for "${clip(oneLine(query), 100)}" in the titles and text of ${count(searched, 'entry', 'entries')}${daysText(result)}. ${advice}`
}

export function queryText(result: QueryResult, query: string, today: string): string {
  const { hits, total, offset, mode, problems } = result
  const unread = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ file, message }) => oneLine(`Not fully read: ${file}: ${message}.`))
  if (problems.length > MOST_PROBLEMS) unread.push(`${problems.length - MOST_PROBLEMS} more files were not fully read.`)
  if (hits.length === 0) return defused([missText(result, query), ...unread].join('\n'))
  const amount = mode === 'search' ? count(total, 'match', 'matches') : count(total, 'entry', 'entries')
  const head = mode === 'entry' ? '' : `${hits.length < total ? `${hits.length} of ` : ''}${amount}${daysText(result)}:`
  const next = offset + hits.length
  const hints = [
    next < total && `${total - next} more: repeat with offset=${next}.`,
    hits.some(hit => mode === 'search' && hit.passage?.match(/^…|…$/)) && 'Query an id for its whole text.',
  ]
  const footer = hints.filter(Boolean).join(' ')
  return (
    storedTextFrame([head, ...hits.flatMap(hit => hitLines(hit, result, today)), ...unread]) + (footer && `\n${footer}`)
  )
}

function section<T>(head: string, items: T[], lines: (item: T) => string[]): string[] {
  const rest = items.length > MOST_LINKS ? [`${items.length - MOST_LINKS} more are not shown.`] : []
  return items.length === 0 ? [] : [`${head} (${items.length}):`, ...items.slice(0, MOST_LINKS).flatMap(lines), ...rest]
}

const VIA = { exact: [], range: ['within a range'], day: ['the day only'] }

const citerLines = (citer: Citer): string[] =>
  entryLines(citer, [`${citer.file}:${citer.line}`, ...VIA[citer.via]], citer.citation)

function linkLine({ target, title, missing, candidates, from }: Link, asked: string): string {
  const marks = [
    missing && 'missing',
    candidates && `ambiguous: ${candidates.slice(0, 8).join(' or ')}`,
    from !== asked && `from ${from}`,
  ].filter(Boolean)
  return oneLine(`${target} ${clip(title ?? '', TITLE)}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`)
}

export function linksText({
  target,
  missing,
  incoming,
  outgoing,
  ambiguous,
  dayOnly,
  candidates,
}: LinksResult): string {
  const others = candidates.slice(0, 8).join(', ')
  const standing = missing
    ? ` It does not exist.${others && ` Days nearby: ${others}.`}`
    : others && ` It is ambiguous; ask for one of ${others}.`
  const lines = [
    ...section('Cited by', incoming, citerLines),
    ...section('Cites', outgoing, link => [linkLine(link, target)]),
    ...section('These cite a name that several files have', ambiguous, citerLines),
    ...(dayOnly > 0 ? [`${count(dayOnly, 'entry cites', 'entries cite')} its day without a number.`] : []),
  ]
  const head = oneLine(`${lines.length > 0 ? 'Links of' : 'No links for'} ${target}.${standing}`)
  return lines.length > 0 ? storedTextFrame([head, ...lines]) : defused(head)
}
