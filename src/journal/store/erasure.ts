import { contentOf, FORGOTTEN_TITLE, isSameEntry, isStub, timed, wordsOf } from '../format/day.ts'
import { editBlocks, fingerprintOf, stubOf } from '../format/edit.ts'
import { dateOfPath } from '../format/names.ts'
import type { Block } from '../format/read.ts'
import type { Entry } from '../types.ts'
import type { Rewrite } from './rewrite.ts'

const OWN_MESSAGE = /^docs: \d{4}-\d\d-\d\d#\w+ (.*)\n$/

/** Finds an entry in older versions of its day, also before a hand edit or a new number. `day` holds the entries that stay. */
export function erasure(entry: Entry, day: Entry[]): Rewrite {
  const staying = new Set(day.filter(other => contentOf(other) !== contentOf(entry)).map(wordsOf))
  const titles = new Set([entry.title])
  function isVersion(block: Block): boolean {
    const old = timed(block)
    if (contentOf(old) === contentOf(entry)) return true
    const renumbered = entry.was !== undefined && [block.number, Number(block.fields.was)].includes(entry.was)
    return (
      !isStub(block) &&
      !staying.has(wordsOf(old)) &&
      isSameEntry(renumbered ? { ...old, number: entry.number } : old, entry)
    )
  }
  return {
    concerns: path => dateOfPath(path) === entry.date,
    text: text =>
      editBlocks(text, (block, lines) =>
        isVersion(block) && titles.add(block.title) ? stubOf(block, lines, fingerprintOf(entry.title)) : undefined,
      ),
    message(message, concerned) {
      const own = OWN_MESSAGE.exec(message)?.[1]
      // Another entry's title may hold this one's, and a very short one is in any message.
      const found = [...titles].filter(title => concerned && (own === undefined ? title.length > 2 : title === own))
      return found.reduce(
        (text, title) =>
          own === undefined
            ? text.replaceAll(title, FORGOTTEN_TITLE)
            : `${text.slice(0, -title.length - 1)}${FORGOTTEN_TITLE}\n`,
        message,
      )
    },
  }
}
