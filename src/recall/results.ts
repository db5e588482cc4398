// What the model reads when `annals_query` answers.
import { entryMarks, showCoverage } from '../journal/display.ts'
import type { Entry, Excerpt, Hit, QueryResult } from '../journal/types.ts'
import { clip, oneLine } from '../shared/text.ts'
import { count } from '../shared/words.ts'
import { ageOf, defused, indented, storedTextFrame, titleLine } from './frame.ts'

/** The most characters of a title in a list. */
export const TITLE = 200
/** Shared among the entries of a list, so that a week's report needs no second call and a year's floods nothing. */
const LIST_CHARACTERS = 8000
const MOST_PROBLEMS = 5
/** Of each kind, beside a confident entry or where none is confident itself. */
const FEW_EXCERPTS = 2

/** An entry's line with `facts` and its marks, and `text` under it. */
export function entryLines(entry: Entry, facts: string[], text: string, length = TITLE): string[] {
  const marks = [...facts, ...entryMarks(entry).map(mark => mark.en)].join(', ')
  return [titleLine(entry, length) + (marks && ` (${oneLine(marks)})`), ...(text ? [indented(text)] : [])]
}

const roomIn = ({ hits, excerpts }: QueryResult): number =>
  Math.min(400, Math.floor(LIST_CHARACTERS / (hits.length + excerpts.length)))

function hitLines(hit: Hit, result: QueryResult, today: string): string[] {
  const { mode, since, until, journals } = result
  const facts = [ageOf(hit.date, today), ...(hit.id.includes(':') ? [] : [`${hit.file}:${hit.line}`])]
  if (mode === 'search') return entryLines(hit, facts, hit.passage ?? '')
  if (mode === 'entry')
    return entryLines(
      hit,
      hit.time ? [hit.time, ...facts] : facts,
      [hit.body, hit.preface].filter(Boolean).join('\n\n'),
      Infinity,
    )
  const room = roomIn(result)
  return entryLines(
    journals ? { ...hit, journal: undefined } : hit,
    [],
    since || until ? clip(oneLine(hit.body.slice(0, 2 * room)), room) : '',
  )
}

/** The entries, under their projects' names in a list of several. */
function entriesLines(result: QueryResult, today: string): string[] {
  const { hits, journals } = result
  if (!journals) return hits.flatMap(hit => hitLines(hit, result, today))
  return journals.flatMap(({ name, total, shown }) => [
    oneLine(`${name}, ${shown < total ? `${shown} of ${total}; scope "${name}" lists all` : total}:`),
    ...hits.filter(hit => hit.journal === name).flatMap(hit => hitLines(hit, result, today)),
  ])
}

function excerptLines(excerpt: Excerpt, result: QueryResult): string[] {
  const { id, kind, title, heading, agent, date, time, weak, text } = excerpt
  const facts = [
    agent ? `${agent} session` : kind,
    [date, time].filter(Boolean).join(' '),
    weak && 'weak match',
  ].filter(Boolean)
  const name = clip(oneLine(heading && heading !== title ? `${title} › ${heading}` : title), TITLE)
  return [
    oneLine(`${id} ${name} (${facts.join(', ')})`),
    ...(text ? [indented(result.mode === 'list' ? clip(text, roomIn(result)) : text)] : []),
  ]
}

/** Entries are the curated record, so beside a confident one only a few confident excerpts are worth their tokens. */
function excerptsWorthShowing({ mode, hits, excerpts }: QueryResult): Excerpt[] {
  if (mode !== 'search') return excerpts
  const answered = hits.some(hit => !hit.weak)
  const isFirstFew = (excerpt: Excerpt): boolean =>
    excerpts.filter(({ kind }) => kind === excerpt.kind).indexOf(excerpt) < FEW_EXCERPTS
  return excerpts.filter(excerpt =>
    answered ? !excerpt.weak && isFirstFew(excerpt) : !excerpt.weak || hits.length === 0 || isFirstFew(excerpt),
  )
}

const daysText = ({ since, until }: QueryResult): string =>
  (since ? ` from ${since}` : '') + (until ? ` until ${until}` : '')

/** What was searched and what was not, so that the model knows whether another call can help. */
function coverageText(result: QueryResult): string {
  const { searched, coverage } = result
  const covered = coverage.filter(({ state }) => state === 'on')
  const left = coverage
    .filter(({ state }) => state !== 'on')
    .map(({ kind }) => (kind === 'session' ? 'past sessions' : 'documents'))
  const amounts = [count(searched, 'entry', 'entries'), ...covered.map(one => showCoverage(one).en)]
  return `${amounts.join(', ')}${daysText(result)}.${left.length > 0 ? ` Not searched: ${left.join(', ')}.` : ''}`
}

function missText(result: QueryResult, query: string): string {
  const { total, mode, searched, offset, coverage } = result
  if (total > 0) return `There are only ${total}; offset ${offset} is past the end.`
  if (mode === 'list') return `No entries${daysText(result)}.`
  const isEmpty = searched === 0 && coverage.every(({ searchable }) => searchable === 0)
  const advice = /\p{L}/u.test(query)
    ? ' Other words may find it.'
    : ' To list days, give since and until, and no query.'
  return `No match for "${clip(oneLine(query), 100)}" in ${coverageText(result)}${isEmpty ? '' : advice}`
}

function unreadLines({ problems, coverage }: QueryResult): string[] {
  const all = [
    ...problems.map(({ file, message }) => `${file}: ${message}.`),
    ...coverage.flatMap(({ skipped }) => skipped),
  ]
  const rest = all.length > MOST_PROBLEMS ? [`${all.length - MOST_PROBLEMS} more were not fully read.`] : []
  return [...all.slice(0, MOST_PROBLEMS).map(line => oneLine(`Not fully read: ${line}`)), ...rest]
}

function footerOf(result: QueryResult, excerpts: Excerpt[]): string {
  const { hits, total, offset, mode, coverage, journals } = result
  const next = offset + hits.length
  const isSearch = mode === 'search'
  const allWeak = isSearch && [...hits, ...excerpts].every(({ weak }) => weak)
  const unread = coverage.filter(one => one.unread > 0)
  return [
    // After a weak hit come only weaker ones.
    next < total && !hits.at(-1)?.weak && !journals && `${total - next} more: repeat with offset=${next}.`,
    allWeak && `No good match in ${coverageText(result)}`,
    !allWeak && unread.length > 0 && `Searched so far: ${unread.map(one => showCoverage(one).en).join(', ')}.`,
    !allWeak &&
      isSearch &&
      (excerpts.length > 0 || hits.some(hit => hit.passage?.match(/^…|…$/))) &&
      'Query an id for its whole text.',
  ]
    .filter(Boolean)
    .join(' ')
}

/** The framed answer: entries, then excerpts, then what to do next. */
export function queryText(result: QueryResult, query: string, today: string): string {
  const { hits, total, mode } = result
  const excerpts = excerptsWorthShowing(result)
  if (hits.length + excerpts.length === 0) return defused([missText(result, query), ...unreadLines(result)].join('\n'))
  const amount = mode === 'search' ? count(total, 'match', 'matches') : count(total, 'entry', 'entries')
  const head =
    mode === 'entry' || hits.length === 0
      ? ''
      : `${hits.length < total ? `${hits.length} of ` : ''}${amount}${daysText(result)}:`
  const excerptsHead =
    mode === 'list' ? 'Sessions that left no entry:' : 'Excerpts, which may be outdated or only talk:'
  const lines = [
    head,
    ...entriesLines(result, today),
    ...(excerpts.length > 0 ? [excerptsHead, ...excerpts.flatMap(excerpt => excerptLines(excerpt, result))] : []),
    ...unreadLines(result),
  ]
  const footer = footerOf(result, excerpts)
  return storedTextFrame(lines) + (footer && `\n${footer}`)
}
