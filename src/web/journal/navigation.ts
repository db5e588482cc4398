// Where the user is in the Journal tab: a scope, a section, and the views opened over it.
import { useContext } from 'react'
import type { Held } from '../../hosts/dsh/browser/handles.ts'
import { SurroundingsContext } from '../hooks.ts'
import { deleteStored, readStored, useStored, writeStored, type Stored } from '../stored.ts'

/** Which journals the tab shows. */
export type ScopeChoice = 'project' | 'personal' | 'all'
/** The tab's sections. */
export type Section = 'entries' | 'week' | 'standing' | 'problems' | 'notes'

/** What an editor holds. */
export interface Draft {
  title: string
  body: string
  keep: boolean
  /** Empty for today. */
  date: string
  /** The handles of the entries that it corrects or merges. */
  replaces: string[]
}

/** What a save has to say. It names entries only by id, since their words may be forgotten later. */
export interface Saved {
  text: string
  similar?: string
}

/** A view opened over a section. A `target` is a day or a path. */
export type Layer =
  | { kind: 'entry'; handle: string; saved?: Saved }
  | { kind: 'target'; target: string; journal?: string }
  | { kind: 'excerpt'; id: string }
  | { kind: 'editor'; draft: string; start: Draft }

const NONE: Layer[] = []
const BLANK: Draft = { title: '', body: '', keep: false, date: '', replaces: [] }

/** The chosen journals, kept across reloads. */
export const useScope = (): Stored<ScopeChoice> => useStored<ScopeChoice>('scope', 'project')
/** The open section, kept across reloads. */
export const useSection = (): Stored<Section> => useStored<Section>('section', 'entries')
/** The views that are open above the section, kept across reloads. */
export const useLayers = (): Stored<Layer[]> => useStored('layers', NONE)

/** A draft is stored from its first change, until it is saved or discarded. */
export const useDraft = (name: string, start = BLANK): Stored<Draft> => useStored(`draft ${name}`, start)

/** The name of the draft that corrects or merges these entries. It has no part that a sync changes. */
export const draftNameFor = (entries: Held[]): string =>
  entries
    .map(({ id, handle }) => id.slice(0, id.lastIndexOf('#')) + handle.slice(id.length))
    .toSorted()
    .join()

/** Deletes each draft that began with this entry's words. */
export const discardDraftsOf = (entry: Held): void => deleteStored(draftNameFor([entry]))

/** How a view opens another, and goes back. */
export interface Navigation {
  open(layer: Layer): void
  /** Closes the top layer, and opens `instead` in its place. */
  back(instead?: Layer): void
  /** Closes every layer. */
  show(section: Section): void
  /** Opens the editor on the unsaved draft of this name, or else on `start`. */
  edit(name: string, start: Partial<Draft>): void
}

/** The tab's `Navigation`. */
export function useNavigation(): Navigation {
  const { session } = useContext(SurroundingsContext).target
  const layers = (): Layer[] => readStored<Layer[]>(session, 'layers') ?? NONE
  function stack(below: Layer[], top?: Layer): void {
    if (top) writeStored(session, `place ${below.length + 1}`, undefined)
    writeStored(session, 'layers', top ? [...below, top] : below)
  }
  return {
    open: layer => stack(layers(), layer),
    back: instead => stack(layers().slice(0, -1), instead),
    show(section) {
      stack([])
      writeStored(session, 'section', section)
    },
    edit: (draft, start) => stack(layers(), { kind: 'editor', draft, start: { ...BLANK, ...start } }),
  }
}
