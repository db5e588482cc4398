import { readEntryLine, storedNumber } from './entry-line.ts'
import { BULLET, closesFence, fenceOpener, indentOf } from './lines.ts'

/** As `fenceOpener`, for a fence that opens right after a bullet. */
export function itemFenceOpener(line: string): string | undefined {
  const bullet = /^[ \t]*[-*+] (?=[`~])/.exec(line)
  return bullet ? fenceOpener(line.slice(bullet[0].length)) : undefined
}

const isMarginFence = (line: string, opener: string): boolean =>
  indentOf(line) < 3 && !!fenceOpener(line)?.startsWith(opener)

/** The number of the entry that `line` surely starts, or 0. */
function entryNumberOf(line: string): number {
  const entry = indentOf(line) === 0 ? readEntryLine(line) : undefined
  return entry?.marked ? (storedNumber(entry.fields) ?? entry.marker ?? 0) : 0
}

/** Finds where code fences end, so that one left open hides no entry. */
export class FenceFinder {
  #lines: string[]
  /** The last search that found no end. Remembering it keeps a file of open fences linear. */
  #failed = new Map<string, { opener: string; until: number }>()

  constructor(lines: string[]) {
    this.#lines = lines
  }

  /** The line that closes the fence opened at `start` under entry `number`: -1 if none does, `undefined` if none opens. */
  endOf(start: number, number: number): number | undefined {
    const lines = this.#lines
    const inItem = itemFenceOpener(lines[start]!)
    const opener = inItem ?? fenceOpener(lines[start]!)
    if (!opener) return undefined
    const nested = !!inItem || indentOf(lines[start]!) > 0
    const kind = `${opener[0]}${nested}${!!inItem}`
    const failed = this.#failed.get(kind)
    if (failed && start < failed.until && opener.length >= failed.opener.length) return -1

    let [at, passedEntry] = [start + 1, false]
    for (; at < lines.length; at++) {
      const line = lines[at]!
      // A fence at the margin is not closed from inside a later entry's body.
      const closes = closesFence(line, opener) && (nested || indentOf(line) < 3)
      // Past an entry line it holds an example, unless what would close it opens that entry's own code.
      if (passedEntry && isMarginFence(line, opener) && (!closes || this.#isClosedInEntry(at, opener))) break
      if (closes) return at
      passedEntry ||= entryNumberOf(line) > number
      // A fence inside an entry ends with that entry, as it does in any Markdown list.
      if ((nested && passedEntry) || (inItem && BULLET.test(line))) break
    }
    this.#failed.set(kind, { opener, until: at })
    return -1
  }

  /** Whether the fences after `start`, up to the next entry, pair up only if `start` opens one. */
  #isClosedInEntry(start: number, opener: string): boolean {
    const lines = this.#lines
    let open = true
    for (let at = start + 1; at < lines.length && !entryNumberOf(lines[at]!); at++) {
      if (!isMarginFence(lines[at]!, opener)) continue
      if (open && !closesFence(lines[at]!, opener)) return false
      open = !open
    }
    return !open
  }
}
