// Adds an entry to its day. Call it under the journal's lock.
import { isUtf8 } from 'node:buffer'
import { join } from 'node:path'
import { kindAt } from '../../shared/files.ts'
import { blockContent, entriesOf } from '../format/day.ts'
import { indentOf } from '../format/lines.ts'
import { readDayText, type Block } from '../format/read.ts'
import { appendix, layOut, type Draft } from '../format/write.ts'
import { LIMITS } from '../limits.ts'
import type { Entry } from '../types.ts'
import { loadDay, loadFile, saveFile, type LoadedFile } from './day-files.ts'
import type { Journal } from '../journal.ts'
import type { Listing } from './listing.ts'

const sameBlocks = (a: Block[], b: Block[]): boolean =>
  a.length === b.length && a.every((block, at) => blockContent(block) === blockContent(b[at]!))

/** The file with `addition`, if every old entry and the new one then read as they should. */
function extended(file: LoadedFile, addition: string, alone: Block[]): { bytes: Buffer; blocks: Block[] } | undefined {
  // A fence left open at the margin would show the new entry as code.
  const swallowing = file.openFences.some(line => indentOf(file.lines[line]!) < 2)
  if (file.damage || swallowing || !isUtf8(file.bytes)) return undefined
  const bytes = Buffer.concat([file.bytes, Buffer.from(addition)])
  const { blocks } = readDayText(file.text + addition)
  return bytes.length <= LIMITS.dayFileBytes && sameBlocks(blocks, [...file.blocks, ...alone])
    ? { bytes, blocks }
    : undefined
}

/** Takes the next number, and goes to a second file for the day where the first cannot take the entry safely. */
export async function appendEntry(
  journal: Journal,
  listing: Listing,
  date: string,
  draft: Omit<Draft, 'number'>,
): Promise<Entry> {
  const { dir, folder, format } = journal.place
  const day = loadDay(listing.byDate.get(date) ?? { date, files: [] })
  const unreadable = day.files.find(file => file.unreadable)
  // Its numbers are unknown, so the new entry could take one of them.
  if (unreadable) throw Object.assign(new Error(unreadable.damage!.en), { code: 'EBUSY' })
  const number = day.entries.reduce((highest, entry) => Math.max(highest, entry.number ?? 0), 0) + 1
  const lines = layOut({ ...draft, number }, format)
  const alone = readDayText(lines.join('\n')).blocks

  for (let copy = 1; copy < 100; copy++) {
    const name = copy === 1 ? `${date}.md` : `${date}-${copy}.md`
    const path = join(dir, name)
    if ((kindAt(path) ?? 'file') !== 'file') continue
    const file =
      day.files.find(known => known.file === `${folder}/${name}`) ?? loadFile({ file: `${folder}/${name}`, path })
    // On a disk that ignores case, a new name can be an old file.
    if (file.signature && !day.files.includes(file)) continue
    const result = extended(file, appendix(file.text, date, lines, format), alone)
    if (!result) continue
    await saveFile(file, result.bytes)
    return entriesOf(date, [{ file: file.file, blocks: result.blocks }]).at(-1)!
  }
  throw new Error(`No file for ${date} can take the entry. Run "daybook check".`)
}
