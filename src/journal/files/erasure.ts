import { contentOf, FORGOTTEN_TITLE, isSameEntry, isStub, timed, wordsOf } from '../format/day.ts'
import { editBlocks, fingerprintOf, stubOf } from '../format/edit.ts'
import { dateOfPath } from '../format/names.ts'
import type { Block } from '../format/read.ts'
import type { Entry } from '../types.ts'
import type { Rewrite } from '../../git/rewrite.ts'

const OWN_MESSAGE = /^docs: \d{4}-\d\d-\d\d#\w+ (.*)\n$/

/** Finds an entry in older versions of the files, also before a hand edit, a new number or a move to another day. */
export function erasure(entry: Entry, entriesOn: (date: string) => Entry[]): Rewrite {
  const [titles, dates] = [new Set([entry.title]), new Set([entry.date])]
  function isVersion(block: Block, date: string): boolean {
    const [old, sameDay] = [timed(block), date === entry.date]
    if (sameDay && contentOf(old) === contentOf(entry)) return true
    const renumbered = entry.was !== undefined && [block.number, Number(block.fields.was)].includes(entry.was)
    const edited = sameDay && isSameEntry(renumbered ? { ...old, number: entry.number } : old, entry)
    const moved = old.title === entry.title && (old.body === entry.body || (!!old.time && old.time === entry.time))
    if (isStub(block) || !(edited || moved)) return false
    const staying = entriesOn(date).filter(other => !sameDay || contentOf(other) !== contentOf(entry))
    return !staying.some(
      other => wordsOf(other) === wordsOf(old) || (!edited && other.title === old.title && isSameEntry(other, old)),
    )
  }
  return {
    concerns: path => !!dateOfPath(path),
    text(text, path) {
      const date = dateOfPath(path)!
      // A hand-typed note's title may be made up from its heading and first line.
      const signs = [entry.title.slice(0, 60), entry.body.split('\n', 1)[0]!.trim()].filter(Boolean)
      if (date !== entry.date && !signs.some(sign => text.includes(sign))) return text
      return editBlocks(text, (block, lines) => {
        if (!isVersion(block, date)) return undefined
        titles.add(block.title)
        dates.add(date)
        return stubOf(block, lines, fingerprintOf(entry.title))
      })
    },
    message(message, paths) {
      const concerned = paths.some(path => dates.has(dateOfPath(path)!))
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
