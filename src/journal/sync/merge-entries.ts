// Merges the entries that both machines had one by one, so that a formatter, a keep and an edit do not collide.
import { diff3Merge } from 'node-diff3'
import { blockContent, isSameEntry, timed } from '../format/day.ts'
import { editBlocks } from '../format/edit.ts'
import { withField } from '../format/entry-line.ts'
import type { Block } from '../format/read.ts'

/** Something as it was when two machines parted, and as each has it now. */
export interface Sides<T> {
  base: T
  ours: T
  theirs: T
}

interface Version {
  block: Block
  lines: string[]
}

/** The lines with both sides' changes. Nothing, if they changed the same place. */
export function mergeLines(base: string[], ours: string[], theirs: string[]): string[] | undefined {
  const regions = diff3Merge(ours, base, theirs, { excludeFalseConflicts: true })
  return regions.some(region => region.conflict) ? undefined : regions.flatMap(region => region.ok ?? [])
}

function versionsIn(text: string): Version[] {
  const versions: Version[] = []
  editBlocks(text, (block, lines) => void versions.push({ block, lines }))
  return versions.filter(({ block }) => block.number !== null)
}

const sameLines = (a: Version, b: Version): boolean => a.lines.join('\n') === b.lines.join('\n')

/** The lines of the side that changed the words, with the fields that the other side changed. */
function mergeEntry({ base, ours, theirs }: Sides<Version>): string[] | undefined {
  if (sameLines(base, ours)) return theirs.lines
  if (sameLines(base, theirs)) return ours.lines
  const wordsIn = (version: Version): string => blockContent(version.block)
  const isReworded = (version: Version): boolean => wordsIn(version) !== wordsIn(base)
  if (isReworded(ours) && isReworded(theirs) && wordsIn(ours) !== wordsIn(theirs)) return undefined
  const [worded, other] = isReworded(ours) ? [ours, theirs] : [theirs, ours]
  let [head, ...body] = worded.lines
  for (const key of Object.keys({ ...base.block.fields, ...other.block.fields })) {
    const [old, kept, changed] = [base, worded, other].map(({ block }) => block.fields[key])
    if (changed === old || changed === kept) continue
    if (kept !== old) return undefined
    head = withField(head!, key, changed)
  }
  return [head!, ...body]
}

/** Puts each shared entry that merges by itself, merged, into all three texts. What is left merges by line. */
export function settleEntries(texts: Sides<string>): Sides<string> {
  const [olds, mine, others] = [versionsIn(texts.base), versionsIn(texts.ours), versionsIn(texts.theirs)]
  const settled = {
    base: new Map<number, string[]>(),
    ours: new Map<number, string[]>(),
    theirs: new Map<number, string[]>(),
  }
  for (const base of olds) {
    const matches = [olds, mine, others].map(side =>
      side.filter(({ block }) => isSameEntry(timed(block), timed(base.block))),
    )
    if (matches.some(found => found.length > 1)) continue
    const [ours, theirs] = [matches[1]![0], matches[2]![0]]
    if (!ours || !theirs || (sameLines(base, ours) && sameLines(base, theirs))) continue
    const lines = mergeEntry({ base, ours, theirs })
    if (!lines) continue
    settled.base.set(base.block.start, lines)
    settled.ours.set(ours.block.start, lines)
    settled.theirs.set(theirs.block.start, lines)
  }
  const apply = (side: keyof Sides<string>): string => editBlocks(texts[side], block => settled[side].get(block.start))
  return { base: apply('base'), ours: apply('ours'), theirs: apply('theirs') }
}
