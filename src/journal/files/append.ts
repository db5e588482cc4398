// Writes entries into their day's files. Call these under the journal's lock.
import { isUtf8 } from 'node:buffer'
import { join } from 'node:path'
import { kindAt } from '../../shared/files.ts'
import { blockContent, entriesOf } from '../format/day.ts'
import { editBlocks } from '../format/edit.ts'
import { indentOf } from '../format/lines.ts'
import { readDayText, type Block } from '../format/read.ts'
import { appendix, layOut, togglesFence, type Draft } from '../format/write.ts'
import type { Journal } from '../journal.ts'
import { LIMITS } from '../limits.ts'
import type { Entry } from '../types.ts'
import { loadDay, loadFile, saveFile, type LoadedDay, type LoadedFile } from './day-files.ts'
import type { Listing } from './listing.ts'

/** Loads the day, and throws if one of its files cannot be read. */
function loadWhole(listing: Listing, date: string): LoadedDay {
  const day = loadDay(listing.byDate.get(date) ?? { date, files: [] })
  const unreadable = day.files.find(file => file.unreadable)
  // Its numbers are unknown, so a new entry could take one of them.
  if (unreadable) throw Object.assign(new Error(unreadable.damage!.en), { code: 'EBUSY' })
  return day
}

/** A fence left open at the margin would show a new entry as code. */
const canTakeEntry = (file: LoadedFile): boolean =>
  !file.damage && isUtf8(file.bytes) && !file.openFences.some(line => indentOf(file.lines[line]!) < 2)

/** The day's main file, then a second and a third for where the first cannot take an entry safely. */
function* filesFor({ place: { dir, folder } }: Journal, { date, files }: LoadedDay): Generator<LoadedFile> {
  for (let copy = 1; copy < 100; copy++) {
    const name = copy === 1 ? `${date}.md` : `${date}-${copy}.md`
    const path = join(dir, name)
    if ((kindAt(path) ?? 'file') !== 'file') continue
    const file =
      files.find(known => known.file === `${folder}/${name}`) ?? loadFile({ file: `${folder}/${name}`, path })
    // On a disk that ignores case, a new name can be an old file.
    if ((!file.signature || files.includes(file)) && canTakeEntry(file)) yield file
  }
}

/** Saves `text` only if it fits the size limit and reads back as the blocks `expected`. Returns the blocks if it saved. */
async function saveIfReadAs(file: LoadedFile, text: string, expected: Block[]): Promise<Block[] | undefined> {
  const { blocks } = readDayText(text)
  const same =
    blocks.length === expected.length &&
    blocks.every((block, at) => blockContent(block) === blockContent(expected[at]!))
  const size = file.bytes.length + Buffer.byteLength(text) - Buffer.byteLength(file.text)
  if (!same || size > LIMITS.dayFileBytes) return undefined
  await saveFile(file, text)
  return blocks
}

async function appendLines(journal: Journal, day: LoadedDay, lines: string[]): Promise<Entry> {
  const alone = readDayText(lines.join('\n')).blocks
  for (const file of filesFor(journal, day)) {
    const text = file.text + appendix(file.text, day.date, lines, journal.place.format)
    const blocks = await saveIfReadAs(file, text, [...file.blocks, ...alone])
    if (blocks) return entriesOf(day.date, [{ file: file.file, blocks }]).at(-1)!
  }
  throw new Error(`No file for ${day.date} can take the entry. Run "daybook check".`)
}

/** Adds a new entry under the next number that neither the day nor one of its `absent` entries has. */
export function appendEntry(
  journal: Journal,
  listing: Listing,
  date: string,
  draft: Omit<Draft, 'number'>,
  absent: Entry[],
): Promise<Entry> {
  const day = loadWhole(listing, date)
  const taken = [...day.entries, ...absent.filter(entry => entry.date === date)]
  const number = taken.reduce((highest, entry) => Math.max(highest, entry.number ?? 0), 0) + 1
  return appendLines(journal, day, layOut({ ...draft, number }, journal.place.format))
}

/** Puts an entry's lines back into its day: before the first later entry that Daybook wrote, or else at the end. */
export async function reinsertEntry(journal: Journal, { date, number }: Entry, lines: string[]): Promise<void> {
  const day = loadWhole(await journal.cache.list(), date)
  const [file] = filesFor(journal, day)
  const at = file!.blocks.findIndex(block => number !== null && block.fields.time && block.number! >= number)
  const next = file!.blocks[at]
  // dsh-annals allows no blank line after a fence.
  const gap = journal.place.format === 'annals' && togglesFence(lines.at(-1)!) ? [] : ['']
  const inserted =
    next &&
    (await saveIfReadAs(
      file!,
      editBlocks(file!.text, (block, own) => (block.start === next.start ? [...lines, ...gap, ...own] : undefined)),
      file!.blocks.toSpliced(at, 0, ...readDayText(lines.join('\n')).blocks),
    ))
  if (!inserted) await appendLines(journal, day, lines)
  journal.cache.dropHeldDays()
}
