import * as v from 'valibot'
import { clip } from '../shared/text.ts'
import { words, type Words } from '../shared/words.ts'
import type { Pin } from './choices.ts'
import { expectation, SCHEMA, type SettingKey, type Settings } from './schema.ts'

/** One level of settings, such as the global ones or a workspace's. */
export interface Layer {
  values: Partial<Settings>
  problems: Words[]
}

/** Whether `value` is an object and no array. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** `value` if it is such an object, or else an empty one. */
export const recordOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {})

const isKey = (key: string): key is SettingKey => Object.hasOwn(SCHEMA.entries, key)

/** Whether the setting is a list, whose items are valid or not one by one. */
export const isListKey = (key: string): boolean => key === 'pins.skills' || key === 'pins.without'

/** `{clock: {style}}` and `{'clock.style'}` mean the same. */
export function flatten(raw: Record<string, unknown>, prefix = ''): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(raw).flatMap(([key, value]) =>
      isRecord(value) && !isKey(prefix + key)
        ? Object.entries(flatten(value, `${prefix}${key}.`))
        : [[prefix + key, value]],
    ),
  )
}

/** What the setting takes, if `value` is not that. */
export function expectedInstead(key: SettingKey, value: unknown): Words | undefined {
  const message = v.safeParse(SCHEMA.entries[key], value).issues?.[0].message
  return message ? expectation(message) : undefined
}

/** What is wrong with `value` as the setting `key`, if anything. */
export function objection(key: string, value: unknown): Words | undefined {
  if (!isKey(key)) return words(`"${key}" is not a setting`, `没有“${key}”这项设置`)
  const expected = expectedInstead(key, value)
  const shown = clip(JSON.stringify(value) ?? '', 80)
  return expected && words(`${key} is ${shown}; use ${expected.en}`, `${key} 的值 ${shown} 无效，应为：${expected.zh}`)
}

/** A bad value, or a bad item of a list, is dropped alone and named. */
export function readLayer(raw: unknown, source: string): Layer {
  const layer: Layer = { values: {}, problems: [] }
  const accept = (key: string, value: unknown): boolean => {
    const problem = objection(key, value)
    if (problem)
      layer.problems.push(words(`${source}: ${problem.en}. It is ignored.`, `${source}：${problem.zh}。已忽略。`))
    return !problem
  }
  if (!isRecord(raw)) {
    if (raw != null)
      layer.problems.push(words(`${source} must be a map of settings.`, `${source} 必须是一组键值设置。`))
    return layer
  }
  for (const [key, given] of Object.entries(flatten(raw))) {
    const value = Array.isArray(given) && isListKey(key) ? given.filter(item => accept(key, [item])) : given
    if (value != null && accept(key, value)) {
      Object.assign(layer.values, { [key]: v.parse(SCHEMA.entries[key as SettingKey], value) })
    }
  }
  return layer
}

/** A pin of the same name keeps its place and takes the later mode. */
export const withPins = (pins: Pin[], more: Pin[]): Pin[] => [
  ...new Map([...pins, ...more].map(pin => [pin.name, pin])).values(),
]

/** The last layer wins, except that a workspace's pins add to the global ones. */
export function mergeLayers(row: Layer, user: Layer, workspace?: Layer): Settings {
  const global = { ...v.parse(SCHEMA, {}), ...row.values, ...user.values }
  const merged = { ...global, ...workspace?.values }
  const inherited = global['pins.skills'].filter(pin => !merged['pins.without'].includes(pin.name))
  return { ...merged, 'pins.skills': withPins(inherited, workspace?.values['pins.skills'] ?? []) }
}
