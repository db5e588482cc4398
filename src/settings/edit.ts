// Changes one setting in the file's content where the user typed it, and leaves all else as typed.
import * as v from 'valibot'
import { isListKey, isRecord, objection, recordOf } from './layers.ts'
import { SCHEMA } from './schema.ts'

type Content = Record<string, unknown>
type Slot = [map: Content, name: string]

/** Make room at `name`. What was there stays beside it, under a name that is reported as no setting. */
function setAside(from: Content, name: string, into = from): void {
  let spare = `${name} (ignored)`
  while (Object.hasOwn(into, spare)) spare += '+'
  into[spare] = from[name]
  delete from[name]
}

function mapAt(parent: Content, name: string, file: Content): Content {
  if (parent[name] != null && !isRecord(parent[name])) setAside(parent, name, file)
  return (parent[name] ??= {}) as Content
}

/** Each place where `key` is typed, dotted or nested. The last is the one in force. */
const slotsOf = (map: Content, key: string): Slot[] =>
  Object.entries(map).flatMap(([name, value]): Slot[] => {
    if (name === key) return [[map, name]]
    return key.startsWith(`${name}.`) ? slotsOf(recordOf(value), key.slice(name.length + 1)) : []
  })

const pinOf = (item: unknown): { name: string; mode: string } => v.parse(SCHEMA.entries['pins.skills'], [item])[0]!

/** The `wanted` items, in the user's spelling where they were typed, among the typed items that are invalid. */
function editList(key: string, typed: unknown[], wanted: unknown[]): unknown[] {
  const modes = new Map(wanted.map(pinOf).map(({ name, mode }) => [name, mode]))
  const present = new Set<string>()
  const kept = typed.flatMap(item => {
    if (objection(key, [item])) return [item]
    const { name, mode } = pinOf(item)
    present.add(name)
    if (!modes.has(name)) return []
    return [mode === modes.get(name) ? item : { ...recordOf(item), name, mode: modes.get(name) }]
  })
  return [...kept, ...wanted.filter(item => !present.has(pinOf(item).name))]
}

function remove(key: string, [map, name]: Slot): void {
  const typed = map[name]
  if (isListKey(key) && objection(key, typed ?? undefined)) {
    if (Array.isArray(typed)) map[name] = editList(key, typed, [])
  } else delete map[name]
}

/** Set `key` to a valid `value` in `file`, globally or for `workspace`. `undefined` takes it out. */
export function editSetting(file: Content, workspace: string | undefined, key: string, value: unknown): void {
  const layer =
    workspace === undefined ? mapAt(file, 'global', file) : mapAt(mapAt(file, 'workspaces', file), workspace, file)
  const slots = [...(workspace === undefined ? slotsOf(file, key) : []), ...slotsOf(layer, key)]
  if (value === undefined) {
    for (const slot of slots) remove(key, slot)
    return
  }
  const [map, name] = slots.at(-1) ?? [layer, key]
  if (isListKey(key) && map[name] != null && !Array.isArray(map[name])) setAside(map, name)
  map[name] = isListKey(key) ? editList(key, (map[name] ?? []) as unknown[], value as unknown[]) : value
}
