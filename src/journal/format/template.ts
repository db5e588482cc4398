// Tells what a person wrote from what a template or an editor put there.
import { countCjk } from '../../shared/text.ts'
import { closesFence, fenceOpener, PROPERTY, readHeading } from './lines.ts'
import { withoutDates } from './path-dates.ts'

/** A longer line is never a template's. The patterns here see no more, which keeps them linear. */
const LONGEST_LINE = 400
const LONGEST_LABEL = 60

const LEAD = /^(?:\s|>(?!>)|[-*+](?=\s|$)|\d{1,3}[.)、](?=\s|$)){0,200}/
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Emoji_Presentation}]/u
/** Checkboxes, callout types, placeholders, queries and comments. */
const MARKUP =
  /^\[.\](?!\()|^(?:TODO|LATER|NOW|DOING)$|\{\{(?:query|date|time|title|renderer).*\}\}|<%.*%>|%%.*%%|<!--.*-->|<\/?(?:br|hr)\W*>|!\[\[[^\]]*\.base\b[^\]]*\]\]/g
const TAGS = /^(?:#[a-z][\w/-]*\s*)+$/i
const EDITOR_PROPERTY = /^(?:id|collapsed|heading|background-color|logseq\.[\w.-]+|query-[\w-]+):: /
const TABLE_RULE = /^\s*\|[-:| ]+$/
const QUERY_FENCE = /^[`~]+ ?(?:dataview(?:js)?|tasks|query|todoist|button|base|tracker|meta-bind[\w-]*|calendar-nav)$/
const HIDDEN_BLOCKS: Record<string, string> = {
  '#+BEGIN_QUERY': '#+END_QUERY',
  ':LOGBOOK:': ':END:',
  '<!--': '-->',
  '<%*': '%>',
  '%%': '%%',
}

const LINK = /\[\[[^\]]*\]\]|\[[^\]]*\]\([^)]*\)/g
const LINK_TO_PERIOD = /^(?!.*:\/\/).*(?:(?<!\d)(?:19|20)\d\d(?:\d{4})?(?!\d)|yesterday|tomorrow|<%|\{\{)/i
/** Beside the links to other days, a template puts links that are the same every day. */
const LABELLED_LINK = /^\*\*[^*]+\*\*:? ?\[\[[^\]]*\]\]$/
const NAVIGATION_WORDS =
  /\b(?:yesterday|today|tomorrow|prev(?:ious)?|next|last|on|this|day|week|month|year)\b|[昨今明][天日]|[前后上下本]一?[天周月篇]/gi

/** Words of a heading that would suit any day. */
const ROUTINE_WORDS =
  /(?:星期|周|週|礼拜)[一二三四五六日天]|[今明昨每][天日]的?|[上中下]午|[早晚]上|工作|开发|[日笔][志记报]|记录|待办|事项|任务|计划|总结|想法|随[记想笔]|反思|复盘|完成|备注|其他|内容|\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|daily|work|dev|logs?|journal|diary|memory|notes?|to[- ]?dos?|tasks?|thoughts|reflections?|summary|done|misc|today(?:'s)?|tomorrow|morning|afternoon|evening|[ap]m|utc|gmt)\b/gi
const OF_THE_DAY = /\b(?:daily|today|tomorrow|of the day|thoughts)\b|[今明每][天日]/i
/** How a template asks for something. */
const PROMPT =
  /(?:[?？:：…]|\.\.\.)[\s*_]*$|\b(?:I|my|what|things?|today|tomorrow|yesterday|tasks|notes|planned|scheduled|related|linked)\b|[今明昨每][天日]|我/i

/** Whether a heading says no more than the date, the time and what kind of text follows. */
export function isRoutine(heading: string): boolean {
  if (heading.length > LONGEST_LINE) return false
  return isNavigation(heading) || !/\p{L}/u.test(withoutDates(heading).replace(ROUTINE_WORDS, ''))
}

/** Whether a heading leaves open what was written under it. */
export const isGeneric = (heading: string): boolean =>
  isRoutine(heading) || /[?？:：]$/.test(heading) || (OF_THE_DAY.test(heading) && Buffer.byteLength(heading) <= 32)

/** Whether a heading with nothing under it tells something, such as "Fixed the login", rather than waits to be filled. */
export function isStatement(heading: string): boolean {
  if (heading.length > LONGEST_LINE) return true
  const longWords = heading.match(/[a-z]{4,}/gi) ?? []
  const inTitleCase = longWords.length > 1 && longWords.every(word => /^[A-Z]/.test(word))
  if (PROMPT.test(heading) || isGeneric(heading) || (inTitleCase && !/^\w+ed /.test(heading))) return false
  const words = heading.match(/[\p{L}\p{N}]+/gu)?.length ?? 0
  return words >= 4 || countCjk(heading) >= 7 || /^[a-z]+ed \S|\p{L} ?\d|了/iu.test(heading)
}

function isNavigation(text: string): boolean {
  const links = text.match(LINK) ?? []
  const others = links.filter(link => !LINK_TO_PERIOD.test(link))
  if (links.length === others.length || (others.length > 0 && links.length - others.length < 2)) return false
  return !/\p{L}/u.test(withoutDates(text.replace(LINK, '')).replace(NAVIGATION_WORDS, '').replace(ROUTINE_WORDS, ''))
}

/** The words of a line that only announces what follows, such as `**Mood:**`. */
export function labelIn(line: string): string | undefined {
  const text = line.length > LONGEST_LINE ? '' : line.replace(LEAD, '').trim()
  const words = text.replace(/^\[![\w-]+\][-+]?|\*\*/g, '').trim()
  const setOff = /^\*\*[^*]+\*\*$|^\[![\w-]+\]/.test(text) && !isStatement(words)
  return words.length <= LONGEST_LABEL && (setOff || /[:：]$/.test(words)) ? words : undefined
}

/** The last line of the query or comment that opens at `at` with `text`, -1 if it is left open. */
function hiddenBlockEnd(lines: string[], at: number, text: string): number | undefined {
  const fence = QUERY_FENCE.test(text) ? fenceOpener(text) : undefined
  if (!fence && !Object.hasOwn(HIDDEN_BLOCKS, text)) return undefined
  for (let end = at + 1; end < lines.length; end++) {
    const line = lines[end]!.replace(LEAD, '').trimEnd()
    if (fence ? closesFence(line, fence) : line.endsWith(HIDDEN_BLOCKS[text]!)) return end
  }
  return -1
}

/** Joins a label or a heading to the words that it introduces: `Mood: fine`. */
export const labelled = (label: string, words: string): string =>
  !label ? words : /[?？]$/.test(label) ? `${label} ${words}` : `${label.replace(/[:：]:?$/, '')}: ${words}`

/** The lines that are neither a query, a comment, a table's head nor an editor's property, without their bullets. */
function* visibleTexts(lines: string[]): Generator<string> {
  for (let at = 0; at < lines.length; at++) {
    const text = lines[at]!.replace(LEAD, '').trim()
    const end = text.length > LONGEST_LINE ? undefined : hiddenBlockEnd(lines, at, text)
    // Left open, it hides nothing.
    if (end === -1) return yield* lines.slice(at).map(line => line.trim())
    const isTableHead = text.startsWith('|') && TABLE_RULE.test(lines[at + 1] ?? '')
    if (end) at = end
    else if (!isTableHead && !fenceOpener(text) && !EDITOR_PROPERTY.test(text)) yield text
  }
}

/** The first words in `lines` that a person wrote, after their label if they have one. Nothing for an unfilled template. */
export function openingWords(lines: string[]): string | undefined {
  let label = ''
  /** Words such as "today", which say little unless they are all there is. */
  let routine: string | undefined
  let navigated = false
  for (const text of visibleTexts(lines)) {
    if (!SAYS_SOMETHING.test(text)) continue
    if (text.length > LONGEST_LINE) return labelled(label, text.slice(0, LONGEST_LINE))
    const said = text.replace(MARKUP, '').trim()
    const announced = labelIn(said)
    if (announced !== undefined) label = PROPERTY.test(text) ? '' : announced
    else if (isNavigation(said) || (navigated && LABELLED_LINK.test(said))) navigated = true
    else if (SAYS_SOMETHING.test(said) && !TAGS.test(said)) {
      const words = readHeading(text)?.text ?? text
      if (routine || !isRoutine(words)) return labelled(label, words)
      routine = labelled(label, words)
      label = words
    }
  }
  return routine
}
