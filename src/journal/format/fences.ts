import { closesFence, fenceOpener, indentOf, readEntryLine } from './lines.ts'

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
    const opener = fenceOpener(lines[start]!)
    if (!opener) return undefined
    const nested = indentOf(lines[start]!) > 0
    const kind = `${opener[0]}${nested}`
    const failed = this.#failed.get(kind)
    if (failed && start < failed.until && opener.length >= failed.opener.length) return -1

    let at = start + 1
    for (; at < lines.length; at++) {
      const line = lines[at]!
      // A fence at the margin is not closed from inside a later entry's body.
      if (closesFence(line, opener) && (nested || indentOf(line) < 3)) return at
      // A fence inside an entry ends with that entry, as it does in any Markdown list.
      const next = nested && indentOf(line) === 0 ? readEntryLine(line) : undefined
      if (next?.marked && next.number > number) break
    }
    this.#failed.set(kind, { opener, until: at })
    return -1
  }
}
