// Makes the commit that joins ours and theirs, without touching the journal's files.
import { posix } from 'node:path'
import { UserError } from '../../shared/words.ts'
import { splitLines } from '../format/lines.ts'
import { dateOfPath } from '../format/names.ts'
import type { Repository } from '../../git/repository.ts'
import type { Place } from '../location/locate.ts'
import { joinMarkers, MARKER_FILE, markerText, parseMarker } from '../marker.ts'
import type { Entry } from '../types.ts'
import type { SyncResult } from './report.ts'
import { mergeDayFile, renumberOurs } from './merge-days.ts'
import { mergeLines, type Sides } from './merge-entries.ts'
import { spreadStubs } from './stubs.ts'
import { commitTree, datesOf, differingPaths, onDates, readTexts, treeOf, type Tree } from './trees.ts'

/** dsh-annals copied these into each journal, in whatever version it had. */
const SCAFFOLDING = new Set(['.gitattributes', 'build-index.mjs', 'log-parse.mjs'])

const conflictIn = (files: string[]): UserError =>
  new UserError(
    `Both sides changed the same place in ${files.join(', ')}. Nothing was changed here. Undo your edit there, sync, and make it again.`,
    `两边都改了 ${files.join('、')} 的同一处。本机内容未改动。请先撤销你在该处的修改，同步后再改。`,
  )

function mergeText(path: string, texts: Sides<string>, { format }: Place): string | undefined {
  if (path === MARKER_FILE) return markerText(joinMarkers(parseMarker(texts.ours), parseMarker(texts.theirs)))
  const date = dateOfPath(path)
  if (date) return mergeDayFile(texts, date, format)
  const [base, ours, theirs] = [texts.base, texts.ours, texts.theirs].map(splitLines)
  return (
    mergeLines(base!, ours!, theirs!)?.join(/\r?\n/.exec(texts.theirs)?.[0] ?? '\n') ??
    (SCAFFOLDING.has(path) ? texts.theirs : undefined)
  )
}

/** A day file that `mover` has archived is the same file in the other two trees. */
function followMoves(base: Tree, mover: Tree, other: Tree): void {
  const gone = new Map(
    [...base.keys()].filter(path => !mover.has(path) && other.has(path)).map(path => [posix.basename(path), path]),
  )
  for (const to of mover.keys()) {
    const from = gone.get(posix.basename(to))
    if (
      !from ||
      !other.has(from) ||
      base.has(to) ||
      other.has(to) ||
      !dateOfPath(to) ||
      dateOfPath(to) !== dateOfPath(from)
    )
      continue
    for (const tree of [base, other]) tree.set(to, tree.get(from)!).delete(from)
  }
}

/** Gives the merge commit, our entries that it renumbers, and ours that the other side forgot. Throws on a conflict. */
export async function mergeCommits(
  repository: Repository,
  place: Place,
  commits: Omit<Sides<string>, 'base'> & { base?: string },
): Promise<{ commit: string; renumbered: SyncResult['renumbered']; erased: Entry[] }> {
  const [base, ours, theirs] = (await Promise.all(
    [commits.base, commits.ours, commits.theirs].map(commit => treeOf(repository, commit)),
  )) as [Tree, Tree, Tree]
  followMoves(base, ours, theirs)
  followMoves(base, theirs, ours)
  const changed = differingPaths(base, ours)
  const changedPaths = new Set(changed)
  const onChangedDay = onDates(datesOf(changed))
  const read = await Promise.all(
    [base, ours, theirs].map(tree => readTexts(repository, tree, path => changedPaths.has(path) || onChangedDay(path))),
  )
  const [baseTexts, ourTexts, theirTexts] = read.map(({ texts }) => new Map(texts))
  const sides = { base: baseTexts!, ours: ourTexts!, theirs: theirTexts! }
  const erased = spreadStubs(sides)
  const renumbered = renumberOurs(sides, place.folder)

  const merged = new Map(theirs)
  const conflicts: string[] = []
  for (const path of new Set([...changed, ...sides.ours.keys(), ...sides.theirs.keys()])) {
    const [old, mine, other] = [sides.base.get(path), sides.ours.get(path), sides.theirs.get(path)]
    // A file that one side deleted and the other changed is kept.
    const both = mine !== undefined && other !== undefined && mine !== old && other !== old && mine !== other
    const text = both
      ? mergeText(path, { base: old ?? '', ours: mine, theirs: other }, place)
      : mine === old
        ? other
        : other === old
          ? mine
          : (mine ?? other)
    const oursFirst = changedPaths.has(path) && base.get(path) === theirs.get(path)
    const source = (oursFirst ? [1, 2] : [2, 1]).find(side => read[side]!.texts.get(path) === text)
    const lossy = read.some(({ undecodable }) => undecodable.has(path))
    const binaryClash =
      lossy &&
      changedPaths.has(path) &&
      !oursFirst &&
      ours.has(path) &&
      theirs.has(path) &&
      ours.get(path) !== theirs.get(path)
    if (binaryClash || (both && text === undefined) || (lossy && text !== undefined && source === undefined))
      conflicts.push(`${place.folder}/${path}`)
    else if (text === undefined) merged.delete(path)
    else merged.set(path, source ? (source === 1 ? ours : theirs).get(path)! : `100644 ${await repository.store(text)}`)
  }
  if (conflicts.length > 0) throw conflictIn(conflicts)
  return { commit: await commitTree(repository, merged, [commits.ours, commits.theirs]), renumbered, erased }
}
