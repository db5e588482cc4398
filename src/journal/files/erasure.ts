// Describes how to take a forgotten entry's text out of past commits.
import { contentOf, FORGOTTEN_TITLE, isSameEntry, isStub, timed, wordsOf } from '../format/day.ts'
import { editBlocks, fingerprintOf, stubOf } from '../format/edit.ts'
import { dateOfPath } from '../format/names.ts'
import type { Block } from '../format/read.ts'
import type { Entry } from '../types.ts'
import type { Rewrite } from '../../git/rewrite.ts'

const OWN_MESSAGE = /^docs: \d{4}-\d\d-\d\d#\w+ (.*)\n$/

/** The rewrite that turns each past version of `entry` into a stub, even one since edited, renumbered or moved to another day. */
export function erasure(entry: Entry, entriesOn: (date: string) => Entry[]): Rewrite {
  const [titles, dates] = [new Set([entry.title]), new Set([entry.date])]
  /** Whether an old block is this entry, and not a look-alike that stays in the journal. */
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
      // A hand-typed entry's title may not appear in the file as such, so the body's first line is looked for too.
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
      // Daybook's own messages must match whole: another title may contain this one. In a user's, one or two characters would match by chance.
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
