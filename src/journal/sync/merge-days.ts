// Merges what two machines wrote. Plain functions over the texts of day files, by path.
import { blockContent, isSameEntry, timed, wordsOf } from '../format/day.ts'
import { editBlocks, withNumber } from '../format/edit.ts'
import { withField } from '../format/entry-line.ts'
import { isBlank, splitLines, trimBlankLines } from '../format/lines.ts'
import { formatId } from '../format/names.ts'
import { readDayText, type Block } from '../format/read.ts'
import { renumberReferences } from '../format/references.ts'
import { appendix } from '../format/write.ts'
import type { Format } from '../../settings/choices.ts'
import type { Entry } from '../types.ts'
import { mergeLines, settleEntries, type Sides } from './merge-entries.ts'
import { entriesByDate } from './trees.ts'

/** Texts by path. */
export type Files = Map<string, string>

function editEntries(files: Files, entries: Entry[], change: (entry: Entry, lines: string[]) => string[]): void {
  for (const path of new Set(entries.map(entry => entry.file))) {
    const byLine = new Map(entries.filter(entry => entry.file === path).map(entry => [entry.line - 1, entry]))
    files.set(
      path,
      editBlocks(files.get(path)!, (block, lines) =>
        byLine.has(block.start) ? change(byLine.get(block.start)!, lines) : undefined,
      ),
    )
  }
}

/** Their copy of an entry that we did not get from them, as when a journal was copied by hand. */
const twinOf = (entry: Entry, theirs: Entry[]): Entry | undefined =>
  theirs.find(
    other =>
      [other.number, other.was].includes(entry.number) &&
      wordsOf(other) === wordsOf(entry) &&
      other.fingerprint === entry.fingerprint,
  )

/** Gives our entries that were never pushed the next free numbers, and makes our references follow. */
export function renumberOurs(sides: Sides<Files>, folder: string): { from: string; to: string }[] {
  const [base, theirs] = [entriesByDate(sides.base), entriesByDate(sides.theirs)]
  const moves = new Map<string, number>()
  const moved: Entry[] = []
  for (const [date, entries] of entriesByDate(sides.ours)) {
    const isOld = (entry: Entry): boolean => !!base.get(date)?.some(old => isSameEntry(old, entry))
    const others = theirs.get(date) ?? []
    const taken = new Set(others.map(other => other.number ?? 0))
    let highest = [...others, ...entries.filter(isOld)].reduce((most, entry) => Math.max(most, entry.number ?? 0), 0)
    for (const entry of entries.filter(own => own.number !== null && !isOld(own))) {
      const number = twinOf(entry, others)?.number ?? (taken.has(entry.number!) ? highest + 1 : entry.number!)
      if (number !== entry.number) {
        moves.set(entry.id, number)
        moved.push(entry)
        taken.add(number)
      }
      highest = Math.max(highest, number)
    }
  }
  editEntries(sides.ours, moved, (entry, lines) => {
    const [head, ...body] = withNumber(lines, moves.get(entry.id)!)
    return [withField(head!, 'was', String(entry.was ?? entry.number)), ...body]
  })
  for (const [path, text] of moves.size > 0 ? sides.ours : []) {
    const base = sides.base.get(path)
    const pushed = new Set(base === undefined ? [] : splitLines(base))
    sides.ours.set(
      path,
      text.replace(/[^\r\n]+/g, line => (pushed.has(line) ? line : renumberReferences(line, folder, moves))),
    )
  }
  return moved.map(({ id, date }) => ({ from: id, to: formatId(date, moves.get(id)!) }))
}

interface Split {
  head: string[]
  /** The entries added at the end. */
  added: { content: string; lines: string[] }[]
}

function splitAdded(text: string, old: Block[]): Split {
  const { blocks, lines } = readDayText(text)
  const added = blocks.slice(
    blocks.findLastIndex(block => old.some(before => isSameEntry(timed(before), timed(block)))) + 1,
  )
  return {
    head: trimBlankLines(lines.slice(0, added[0]?.start)),
    added: added.map((block, at) => ({
      content: blockContent(block) + (block.fields.of ?? ''),
      lines: trimBlankLines(lines.slice(block.start, added[at + 1]?.start)),
    })),
  }
}

/** Edits to the shared part merge by line; then come their new entries, then ours. Nothing, if they conflict. */
export function mergeDayFile(texts: Sides<string>, date: string, format: Format): string | undefined {
  const { base, ours, theirs } = settleEntries(texts)
  const old = readDayText(base)
  const [mine, other] = [splitAdded(ours, old.blocks), splitAdded(theirs, old.blocks)]
  const head = isBlank(base)
    ? [
        ...other.head,
        ...mine.head.filter(line => !isBlank(line) && !other.head.includes(line)).flatMap(line => ['', line]),
      ]
    : mergeLines(trimBlankLines(old.lines), mine.head, other.head)
  if (!head) return undefined
  const known = new Set(other.added.map(entry => entry.content))
  const added = [...other.added, ...mine.added.filter(entry => !known.has(entry.content))]
  const eol = /\r?\n/.exec(theirs)?.[0] ?? '\n'
  const start = (head.length > 0 ? head : [`# ${date}`]).join(eol) + eol
  const text = added.reduce((merged, { lines }) => merged + appendix(merged, date, lines, format), start)
  // A fence that one side left open can swallow the other's entries.
  const numbered = (blocks: Block[]): number => blocks.filter(block => block.number !== null).length
  const expected =
    numbered(readDayText(start).blocks) + added.filter(entry => !entry.content.startsWith('null ')).length
  return numbered(readDayText(text).blocks) === expected ? text : undefined
}
