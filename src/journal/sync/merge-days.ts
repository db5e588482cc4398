// Merges what two machines wrote. Plain functions over the texts of day files, by path.
import { diff3Merge } from 'node-diff3'
import { blockContent, contentOf } from '../format/day.ts'
import { editBlocks, stubOf, withField } from '../format/edit.ts'
import { isBlank, LINE_END, trimBlankLines } from '../format/lines.ts'
import { formatId } from '../format/names.ts'
import { readDayText, type Block } from '../format/read.ts'
import { renumberReferences } from '../format/references.ts'
import { appendix } from '../format/write.ts'
import type { Format } from '../../settings/choices.ts'
import type { Entry } from '../types.ts'
import { entriesByDate } from './trees.ts'

export type Files = Map<string, string>
export interface Sides<T> {
  base: T
  ours: T
  theirs: T
}

function editEntries(
  files: Files,
  entries: Entry[],
  change: (entry: Entry, block: Block, lines: string[]) => string[],
): void {
  for (const path of new Set(entries.map(entry => entry.file))) {
    const byLine = new Map(entries.filter(entry => entry.file === path).map(entry => [entry.line - 1, entry]))
    files.set(
      path,
      editBlocks(files.get(path)!, (block, lines) =>
        byLine.has(block.start) ? change(byLine.get(block.start)!, block, lines) : undefined,
      ),
    )
  }
}

const wordsOf = (entry: Entry): string => contentOf({ ...entry, number: null })

/** Their copy of an entry that we did not get from them, as when a journal was copied by hand. */
const twinOf = (entry: Entry, theirs: Entry[], unrelated: boolean): Entry | undefined =>
  theirs.find(
    other =>
      (other.number === entry.number || other.was === entry.number) &&
      (wordsOf(other) === wordsOf(entry) ||
        (unrelated && !!entry.time && other.time === entry.time && other.forgotten !== entry.forgotten)),
  )

/** Makes an entry that either side forgot a stub on all sides, so that it can neither conflict nor come back. */
export function spreadStubs(sides: Sides<Files>, unrelated: boolean): void {
  const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map(entriesByDate) as [
    Map<string, Entry[]>,
    Map<string, Entry[]>,
    Map<string, Entry[]>,
  ]
  const stubs: Sides<Entry[]> = { base: [], ours: [], theirs: [] }
  for (const [date, entries] of ours) {
    for (const entry of entries) {
      const old = base.get(date)?.find(other => other.id === entry.id)
      const twin = old
        ? theirs.get(date)?.find(other => other.id === entry.id)
        : twinOf(entry, theirs.get(date) ?? [], unrelated)
      if (!twin || !(entry.forgotten || twin.forgotten)) continue
      for (const [side, copy] of [
        ['base', old],
        ['ours', entry],
        ['theirs', twin],
      ] as const)
        if (copy && !copy.forgotten) stubs[side].push(copy)
    }
  }
  for (const side of ['base', 'ours', 'theirs'] as const)
    editEntries(sides[side], stubs[side], (_, block, lines) => stubOf(block, lines))
}

/** Gives our entries that were never pushed the next free numbers, and makes our references follow. */
export function renumberOurs(sides: Sides<Files>, folder: string): { from: string; to: string }[] {
  const [base, theirs] = [entriesByDate(sides.base), entriesByDate(sides.theirs)]
  const moves = new Map<string, number>()
  const moved: Entry[] = []
  for (const [date, entries] of entriesByDate(sides.ours)) {
    const old = new Set(base.get(date)?.map(entry => entry.id))
    const others = theirs.get(date) ?? []
    const taken = new Set(others.filter(other => !old.has(other.id)).map(other => other.number ?? 0))
    let highest = [...others, ...entries.filter(entry => old.has(entry.id))].reduce(
      (most, entry) => Math.max(most, entry.number ?? 0),
      0,
    )
    for (const entry of entries.filter(({ id, number }) => number !== null && !old.has(id))) {
      const number = twinOf(entry, others, false)?.number ?? (taken.has(entry.number!) ? highest + 1 : entry.number!)
      if (number !== entry.number) {
        moves.set(entry.id, number)
        moved.push(entry)
        taken.add(number)
      }
      highest = Math.max(highest, number)
    }
  }
  editEntries(sides.ours, moved, (entry, _, [head, ...body]) => {
    const number = moves.get(entry.id)!
    const line = withField(head!.replace(/[\d０-９]+/, String(number)), 'was', String(entry.was ?? entry.number))
    // A longer number indents the body further.
    const wider = ' '.repeat(Math.max(0, String(number).length - String(entry.number).length))
    return [line, ...body.map(text => text && wider + text)]
  })
  for (const [path, text] of moves.size > 0 ? sides.ours : []) {
    const pushed = new Set(sides.base.get(path)?.split(LINE_END))
    sides.ours.set(
      path,
      text.replace(/[^\r\n]+/g, line => (pushed.has(line) ? line : renumberReferences(line, folder, moves))),
    )
  }
  return moved.map(({ id, date }) => ({ from: id, to: formatId(date, moves.get(id)!) }))
}

export function mergeLines(base: string[], ours: string[], theirs: string[]): string[] | undefined {
  const regions = diff3Merge(ours, base, theirs, { excludeFalseConflicts: true })
  return regions.some(region => region.conflict) ? undefined : regions.flatMap(region => region.ok ?? [])
}

interface Split {
  head: string[]
  /** The entries added at the end. */
  added: { content: string; lines: string[] }[]
}

function splitAdded(text: string, old: Block[]): Split {
  const { blocks, lines } = readDayText(text)
  const counts = new Map<number | null, number>()
  for (const { number } of old) counts.set(number, (counts.get(number) ?? 0) + 1)
  const isOld = blocks.map(({ number }) => counts.set(number, (counts.get(number) ?? 0) - 1).get(number)! >= 0)
  const added = blocks.slice(isOld.lastIndexOf(true) + 1)
  return {
    head: trimBlankLines(lines.slice(0, added[0]?.start)),
    added: added.map((block, at) => ({
      content: blockContent(block),
      lines: trimBlankLines(lines.slice(block.start, added[at + 1]?.start)),
    })),
  }
}

/** Edits to the shared part merge by line; then come their new entries, then ours. Nothing, if they conflict. */
export function mergeDayFile({ base, ours, theirs }: Sides<string>, date: string, format: Format): string | undefined {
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
