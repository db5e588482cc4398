// Writes a hint note, within its budget.
import type { Entry, Excerpt } from '../../journal/types.ts'
import { clip, estimateTokens, oneLine } from '../../shared/text.ts'
import { decisionsFrame, shortLine, storedTextFrame } from '../frame.ts'

/** One line of the note. `remark` says why it is there, unless its words do. */
export type Hint = ({ entry: Entry } | { excerpt: Excerpt }) & { remark?: string }

/** The note must stay under 120, and the estimate can be a sixth too low. */
const BUDGET = 100
/** The end of a rule may reverse its start, so a rule is never cut to make room for another hint. */
const LONGEST = 60
const TITLE_TOKENS = [LONGEST, 40, 28, 20, 14, 10]

const isRule = (hint: Hint): boolean => 'entry' in hint && !!hint.entry.keep

function lineOf(hint: Hint, tokens: number): string {
  const remark = hint.remark ? ` (${hint.remark})` : ''
  if ('entry' in hint) return shortLine(hint.entry, tokens) + remark
  const { id, kind, date, title, text } = hint.excerpt
  const label = [kind === 'session' ? 'past session' : kind, date, hint.remark].filter(Boolean).join(', ')
  return `${oneLine(id)} ${clip(oneLine(title || text), 2 * tokens)} (${label})`
}

function textOf(hints: Hint[], tokens: number): string {
  const [rules, others] = [true, false].map(rule =>
    hints.filter(hint => isRule(hint) === rule).map(hint => lineOf(hint, rule && hints.length > 1 ? LONGEST : tokens)),
  ) as [string[], string[]]
  return [
    ...(rules.length > 0 ? [decisionsFrame(['Standing decisions. Follow them:', ...rules])] : []),
    ...(others.length > 0 ? [storedTextFrame(['These may bear on this:', ...others])] : []),
  ].join('\n')
}

const fitted = (hints: Hint[]): string | undefined =>
  TITLE_TOKENS.map(tokens => textOf(hints, tokens)).find(text => estimateTokens(text) <= BUDGET)

/** The note for those of `hints` that fit, the first ones first. Titles are cut before a hint is left out. */
export function hintText(hints: Hint[]): { text?: string; shown: Hint[] } {
  let note: { text?: string; shown: Hint[] } = { shown: [] }
  for (const hint of hints) {
    const shown = [...note.shown, hint]
    const text = fitted(shown)
    if (text) note = { text, shown }
  }
  return note
}
