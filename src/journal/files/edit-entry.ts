import { blockContent, contentOf } from '../format/day.ts'
import { editBlocks } from '../format/edit.ts'
import type { Block } from '../format/read.ts'
import type { Entry } from '../types.ts'
import { loadDay, saveFile } from './day-files.ts'
import type { Listing } from './listing.ts'

/** Changes an entry in its file and in every exact copy, such as a cloud folder's. Call it under the journal's lock. */
export async function editEntry(
  listing: Listing,
  entry: Entry,
  change: (block: Block, lines: string[]) => string[],
): Promise<void> {
  const content = contentOf(entry)
  for (const file of loadDay(listing.byDate.get(entry.date)!).files) {
    const text = editBlocks(file.text, (block, lines) =>
      blockContent(block) === content ? change(block, lines) : undefined,
    )
    if (text !== file.text) await saveFile(file, text)
  }
}
