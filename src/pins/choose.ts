import type { Pin } from '../settings/choices.ts'
import { withPins } from '../settings/layers.ts'
import type { SettingsStore } from '../settings/store.ts'

const without = (pins: Pin[] | undefined, name: string): Pin[] => (pins ?? []).filter(pin => pin.name !== name)

/** Pin everywhere, or only in `workspace`. */
export function pinSkill(store: SettingsStore, workspace: string | undefined, pin: Pin): Promise<void> {
  return store.change(workspace, ({ settings, own }) =>
    workspace === undefined
      ? { 'pins.skills': withPins(settings['pins.skills'], [pin]) }
      : {
          'pins.skills': withPins(own['pins.skills'] ?? [], [pin]),
          'pins.without': own['pins.without']?.filter(name => name !== pin.name),
        },
  )
}

/** Unpin globally, or only in `workspace`, where a global pin is left out. */
export function unpinSkill(store: SettingsStore, workspace: string | undefined, name: string): Promise<void> {
  return store.change(workspace, ({ settings, own }) => {
    if (workspace === undefined) return { 'pins.skills': without(settings['pins.skills'], name) }
    const global = store.resolve().settings['pins.skills'].some(pin => pin.name === name)
    return {
      'pins.skills': without(own['pins.skills'], name),
      'pins.without': global ? [...new Set([...(own['pins.without'] ?? []), name])] : own['pins.without'],
    }
  })
}

/** Let `workspace` follow the global choice for this skill again. */
export async function inheritPin(store: SettingsStore, workspace: string, name: string): Promise<void> {
  const { own } = store.resolve(workspace)
  if (!own['pins.without']?.includes(name) && !own['pins.skills']?.some(pin => pin.name === name)) return
  await store.change(workspace, current => ({
    'pins.skills': without(current.own['pins.skills'], name),
    'pins.without': current.own['pins.without']?.filter(other => other !== name),
  }))
}
