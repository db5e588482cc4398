// A query's answer as a person reads it, in a terminal or in a command's reply.
import { oneLine } from '../shared/text.ts'
import { count, words, type Language, type Words } from '../shared/words.ts'
import { entryHead, printable, showCoverage, UNPAINTED, type Paint } from './display.ts'
import type { Excerpt, Hit, QueryResult } from './types.ts'

function block(head: string, place: string, text: string, whole: boolean, paint: Paint): string {
  const [where, shown] = [paint.dim(printable(place)), printable(whole ? text : oneLine(text))]
  const lines = place ? [head, where] : [head]
  return whole ? `${lines.join('\n')}\n\n${shown}`.trimEnd() : [...lines, shown].filter(Boolean).join('\n  ')
}

function hitBlock(hit: Hit, { mode, journals }: QueryResult, language: Language, paint: Paint): string {
  const head = entryHead(journals ? { ...hit, journal: undefined } : hit, language, paint)
  if (mode === 'list') return `${paint.dim(hit.time?.slice(0, 5) ?? '--:--')} ${head}`
  const text = mode === 'entry' ? [hit.preface, hit.body].filter(Boolean).join('\n\n') : (hit.passage ?? '')
  return block(head, `${hit.file}:${hit.line}${hit.time ? `  ${hit.time}` : ''}`, text, mode === 'entry', paint)
}

function excerptBlock(excerpt: Excerpt, { mode }: QueryResult, language: Language, paint: Paint): string {
  const { id, kind, title, heading, weak, agent, date, time, text } = excerpt
  const marks = [
    kind === 'document' ? words('document', '文档') : words('session', '会话'),
    ...(weak ? [words('weak match', '弱匹配')] : []),
  ]
  const head = `${paint.cyan(printable(id))} ${paint.bold(printable(oneLine(title)))}${paint.yellow(` (${marks.map(mark => mark[language]).join(', ')})`)}`
  return block(head, [heading, agent, date, time].filter(Boolean).join('  '), text, mode === 'entry', paint)
}

function missOf({ mode, total, searched, coverage }: QueryResult): Words {
  if (mode !== 'search' || total > 0) return words('No entries.', '没有条目。')
  const searchedIn = [
    words(count(searched, 'entry', 'entries'), `${searched} 条`),
    ...coverage.filter(({ state }) => state === 'on').map(showCoverage),
  ]
  return words(
    `No match in ${searchedIn.map(part => part.en).join(', ')}.`,
    `${searchedIn.map(part => part.zh).join('、')}中没有匹配。`,
  )
}

/** The entries, under their journals' names if there are several, and then the excerpts. */
export function showQuery(result: QueryResult, language: Language, paint = UNPAINTED): string {
  const { hits, excerpts, total, offset, mode, journals, coverage } = result
  if (hits.length + excerpts.length === 0) return missOf(result)[language]
  const blocks = hits.flatMap((hit, at) => {
    const group = hit.journal !== hits[at - 1]?.journal && journals?.find(({ name }) => name === hit.journal)
    const head = group
      ? [`${at > 0 ? '\n' : ''}${paint.bold(printable(group.name))} ${paint.dim(`${group.shown}/${group.total}`)}`]
      : []
    return [...head, hitBlock(hit, result, language, paint)]
  })
  const rest = total - offset - hits.length
  const remarks = (shown: Words[]): string[] => shown.map(remark => paint.dim(remark[language]))
  return [
    ...blocks,
    ...remarks(rest > 0 ? [words(`${rest} more.`, `还有 ${rest} 条。`)] : []),
    ...excerpts.map(excerpt => excerptBlock(excerpt, result, language, paint)),
    ...remarks(coverage.filter(({ unread }) => unread > 0).map(showCoverage)),
  ].join(mode === 'list' ? '\n' : '\n\n')
}
