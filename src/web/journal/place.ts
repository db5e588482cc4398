// Keeps the reader's place in each view. The scroller is the host's, and rows arrive later and move, so a place is a row.
import { useContext, useLayoutEffect, type RefObject } from 'react'
import { SurroundingsContext } from '../hooks.ts'
import { readStored, writeStored } from '../stored.ts'

interface Place {
  /** A `data-row`, and how far below the window's top it stood. Without one, how far the view's own top did. */
  row?: string
  top: number
  /** Whether the user left the view through that row. */
  pressed?: boolean
}

const PATIENCE_MS = 4000
const SETTLING_MS = 400
const USER_ACTS = ['wheel', 'touchmove', 'pointerdown', 'keydown', 'input']

const shownRows = (root: HTMLElement): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>('[data-row]')].filter(row => row.offsetParent)

const topOf = (element: Element): number => element.getBoundingClientRect().top

function scrollerOf(element: Element): Element {
  const parent = element.parentElement
  if (!parent) return element
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent)
}

function placeIn(root: HTMLElement): Place {
  const edge = topOf(scrollerOf(root))
  const row = topOf(root) < edge ? shownRows(root).find(one => topOf(one) >= edge) : undefined
  return { row: row?.dataset.row, top: topOf(row ?? root) }
}

/** Whether the place exists yet. Of the rows for one entry, the one nearest to where it stood is meant. */
function goTo(root: HTMLElement, { row, top, pressed }: Place): boolean {
  const distance = (one: Element): number => Math.abs(topOf(one) - top)
  const found = row
    ? shownRows(root)
        .filter(one => one.dataset.row === row)
        .toSorted((a, b) => distance(a) - distance(b))[0]
    : root
  if (!found) return false
  scrollerOf(root).scrollBy({ top: topOf(found) - top, behavior: 'instant' })
  if (pressed) found.focus({ preventScroll: true })
  return !!row || distance(found) < 1
}

/** Returns to the place that the view `name` was left at, and follows it from then on. A new `identity` starts over. */
export function usePlace(view: RefObject<HTMLElement>, name: string, identity: string): void {
  const { session } = useContext(SurroundingsContext).target
  useLayoutEffect(() => {
    const root = view.current!
    const listening = new AbortController()
    const options = { capture: true, passive: true, signal: listening.signal }
    const key = `place ${name}`
    const place = readStored<Place>(session, key)
    let restoreUntil = place ? performance.now() + PATIENCE_MS : 0
    function restore(): void {
      if (listening.signal.aborted || performance.now() > restoreUntil) return
      if (goTo(root, place!)) restoreUntil = Math.min(restoreUntil, performance.now() + SETTLING_MS)
      requestAnimationFrame(restore)
    }
    scrollerOf(root).scrollTo({ top: 0, behavior: 'instant' })
    // The focus must not stay in a view that has just been hidden.
    const first = [...root.querySelectorAll<HTMLElement>('[data-first]')].findLast(one => one.offsetParent)
    first?.focus({ preventScroll: true })
    restore()

    for (const type of USER_ACTS) document.addEventListener(type, () => (restoreUntil = 0), options)
    document.addEventListener(
      'scroll',
      () => performance.now() > restoreUntil && root.isConnected && writeStored(session, key, placeIn(root)),
      options,
    )
    // Safari does not focus a button that is clicked, so the click says where the user was.
    root.addEventListener(
      'click',
      ({ target }) => {
        const row = (target as Element).closest<HTMLElement>('[data-row]')
        writeStored(session, key, row ? { row: row.dataset.row, top: topOf(row), pressed: true } : placeIn(root))
      },
      options,
    )
    return () => listening.abort()
  }, [view, session, name, identity])
}
