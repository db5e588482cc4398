// What switching from the predecessors would do. Changes nothing.
import { join } from 'node:path'
import type { Pin } from '../../../settings/choices.ts'
import { objection, recordOf } from '../../../settings/layers.ts'
import type { SettingKey } from '../../../settings/schema.ts'
import { realFolder, type Changes } from '../../../settings/store.ts'
import { UserError, words, type Words } from '../../../shared/words.ts'
import { PREDECESSORS, type Carried, type Predecessor } from './predecessors.ts'
import { profilesIn, readJson, readYaml, rowsOf, type Row } from './rows.ts'

/** What switching a profile to Daybook would change. */
export interface Plan {
  profile: string
  found: string[]
  settings: Changes
  pins: Pin[]
  /** The clock's switch, by real path. */
  workspaces: Record<string, boolean>
  disable: { id: string; file: string }[]
  /** What could not be carried over. */
  skipped: Words[]
}

/** Lists the plugins whose settings were taken, so that a repeat leaves later choices alone. */
export const doneFile = (dshHome: string): string => join(dshHome, 'daybook', 'migrated.json')

const tableIn = (dshHome: string, store: string, table: string): Record<string, unknown> =>
  recordOf(recordOf(readJson(join(dshHome, 'storages', `${store}.json`)).tables)[table])

/** What a plugin saved outside its row. dsh-time-stamp can run without any row. */
function storedConfig(dshHome: string, { section }: Predecessor): Record<string, unknown> | undefined {
  // DSH 0.2 renames the file. If an older release has made a new one since, that one wins.
  const sections = ['settings.yaml.imported', 'settings.yaml']
    .map(file => recordOf(readYaml(join(dshHome, file)).toJS())[section])
    .filter(config => config != null)
  const saved: unknown = sections.length > 0 ? Object.assign({}, ...sections.map(recordOf)) : undefined
  const table = Object.entries(section === 'time-stamp' ? tableIn(dshHome, 'time_stamp', 'projects') : {})
  if (table.length === 0) return saved == null ? undefined : recordOf(saved)
  const { __default__: defaultEnabled, ...projects } = Object.fromEntries(
    table.map(([id, value]) => [id, recordOf(value).enabled]),
  )
  return { defaultEnabled, ...recordOf(saved), projects: { ...projects, ...recordOf(recordOf(saved).projects) } }
}

const withoutNulls = (config: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(config).filter(([, value]) => value != null))

function find(
  dshHome: string,
  rows: Row[],
  done: Record<string, unknown>,
): (Carried & { name: string; rows: Row[] })[] {
  return PREDECESSORS.flatMap(predecessor => {
    const own = rows.filter(({ id, name }) => predecessor.row.test(id) || predecessor.row.test(name ?? ''))
    const active = own.filter(row => !row.disabled)
    const stored = storedConfig(dshHome, predecessor)
    if (own.length > 0 ? active.length === 0 : !stored || done[predecessor.name]) return []
    return [
      {
        name: predecessor.name,
        rows: active,
        ...predecessor.carry({ ...withoutNulls(active[0]?.config ?? {}), ...withoutNulls(stored ?? {}) }),
      },
    ]
  })
}

/** The profiles in which a predecessor's row is on. One that cannot be read is left to `doctor`. */
export const unswitchedProfiles = (dshHome: string): string[] =>
  profilesIn(dshHome).filter(profile => {
    try {
      return planSwitch(dshHome, profile).disable.length > 0
    } catch {
      return false
    }
  })

/** The browser's profile or the desktop app's: the first with something to switch, else the first that exists. */
export function defaultProfile(dshHome: string): string {
  const usual = ['web', 'desktop'].filter(profile => profilesIn(dshHome).includes(profile))
  return usual.find(profile => unswitchedProfiles(dshHome).includes(profile)) ?? usual[0] ?? 'web'
}

/** What switching `profile` would carry over, disable and skip. */
export function planSwitch(dshHome: string, profile: string): Plan {
  const profiles = profilesIn(dshHome)
  if (!profiles.includes(profile)) {
    throw new UserError(
      `${dshHome} has no profile "${profile}". It has: ${profiles.join(', ') || 'none'}.`,
      `${dshHome} 中没有配置档“${profile}”。现有：${profiles.join('、') || '无'}。`,
    )
  }
  const done = readJson(doneFile(dshHome))
  const found = find(dshHome, rowsOf(dshHome, profile), done)
  const plan: Plan = {
    profile,
    found: found.map(({ name }) => name),
    settings: {},
    pins: [],
    workspaces: {},
    disable: [],
    skipped: [],
  }
  const accepts = (name: string, key: string, value: unknown): boolean => {
    const problem = objection(key, value)
    if (problem) plan.skipped.push(words(`${name}: ${problem.en}`, `${name}：${problem.zh}`))
    return !problem
  }
  const speaks = ({ global, clockByWorkspace = {} }: Carried): boolean =>
    global['clock.enabled'] !== false || Object.values(clockByWorkspace).includes(true)
  const registered = tableIn(dshHome, 'workspace', 'workspaces')

  for (const { name, rows, global, pins = [], clockByWorkspace = {} } of [
    ...found.filter(speaks),
    ...found.filter(plugin => !speaks(plugin)),
  ]) {
    plan.disable.push(...rows.map(({ id, patchFile }) => ({ id, file: patchFile })))
    // All profiles share Daybook's settings.
    if (done[name]) {
      plan.skipped.push(words(`${name}: its settings were taken before`, `${name}：其设置此前已迁移`))
      continue
    }
    for (const [key, value] of Object.entries(withoutNulls(global))) {
      const taken = plan.settings[key as SettingKey]
      // A clock that is on anywhere keeps the clock on.
      const open = taken === undefined || (key === 'clock.enabled' && taken === false)
      if (open && accepts(name, key, value)) Object.assign(plan.settings, { [key]: value })
      if (!open && key === 'timeZone' && taken !== value)
        plan.skipped.push(words(`${name}: the zone ${value}`, `${name}：时区 ${value}`))
    }
    plan.pins.push(...(pins.filter(pin => accepts(name, 'pins.skills', [pin])) as Pin[]))
    for (const [id, enabled] of Object.entries(clockByWorkspace)) {
      const { path } = recordOf(registered[id])
      if (typeof path !== 'string')
        plan.skipped.push(words(`${name}: the workspace ${id} no longer exists`, `${name}：工作区 ${id} 已不存在`))
      else if (accepts(name, 'clock.enabled', enabled)) plan.workspaces[realFolder(path)] = enabled as boolean
    }
  }
  return plan
}
