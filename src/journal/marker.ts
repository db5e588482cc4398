// `.daybook.json` in the journal's folder. It is committed, so sync, a fresh clone and a backup know the journal by it.
import { join } from 'node:path'
import { recordOf } from '../settings/layers.ts'
import { cachingReader, replaceFile } from '../shared/files.ts'

/** The committed file that names a journal and its project. */
export const MARKER_FILE = '.daybook.json'

/** Each field is a set, so that two markers always merge. */
export interface Marker {
  /** The journal's own id, and those of the journals that were merged with it. */
  ids: string[]
  /** The root commits of the project that it belongs to. */
  projects: string[]
  /** Digests of possible secrets that the user or the writer said to keep. */
  notSecret: string[]
}

const strings = (value: unknown): string[] => [value].flat().filter(item => typeof item === 'string')

function fieldsIn(text: string): Record<string, unknown> {
  try {
    return recordOf(JSON.parse(text))
  } catch {
    return {}
  }
}

/** A text that is no marker gives an empty one. */
export function parseMarker(text: string): Marker {
  const { ids, projects, notSecret } = fieldsIn(text)
  return { ids: strings(ids), projects: strings(projects), notSecret: strings(notSecret) }
}

/** The file's text. Equal markers give equal texts. */
export const markerText = (marker: Marker): string => `${JSON.stringify({ version: 1, ...marker }, null, 2)}\n`

/** All that any of `markers` says. */
export function joinMarkers(...markers: Partial<Marker>[]): Marker {
  const union = (field: keyof Marker): string[] =>
    [...new Set(markers.flatMap(marker => marker[field] ?? []))].toSorted()
  return { ids: union('ids'), projects: union('projects'), notSecret: union('notSecret') }
}

const readMarkerFile = cachingReader(text => parseMarker(text ?? '{}'))

/** The marker of the journal in `dir`; empty if it has none. */
export const readMarker = (dir: string): Readonly<Marker> => readMarkerFile(join(dir, MARKER_FILE))

/** Adds to the marker of the journal in `dir`. Call it under the journal's lock. */
export async function extendMarker(dir: string, addition: Partial<Marker>): Promise<void> {
  const old = readMarker(dir)
  const text = markerText(joinMarkers(old, addition))
  if (text !== markerText(old)) await replaceFile(join(dir, MARKER_FILE), text)
}

/** Whether two lists of journals' or projects' ids have one in common. */
export const sharesId = (a: string[], b: string[]): boolean => a.some(id => b.includes(id))
