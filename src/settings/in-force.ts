// Says what the settings now mean, for `/daybook` and for the pages. Free of libraries, because the browser shares it.
import { words, type Words } from '../shared/words.ts'
import type { Settings } from './schema.ts'
import type { Resolved, SettingsStore } from './store.ts'

const SWITCHED_OFF = {
  clock: words('The clock is off, so the agent is not told the time.', '时钟已关闭，不会告诉智能体时间。'),
  pins: words('Pinned skills are off, so none is sent.', '固定技能已关闭，不会发送。'),
  journal: words('Journals are off, so the agent neither reads nor writes one.', '日志已关闭，智能体不会读写。'),
}

/** Why a feature does nothing under these settings, if that is so. */
export function whyOff(feature: keyof typeof SWITCHED_OFF, settings: Settings): Words | undefined {
  if (!settings.enabled) return words('Daybook is off, so this has no effect.', 'Daybook 已关闭，此项不生效。')
  return settings[`${feature}.enabled`] ? undefined : SWITCHED_OFF[feature]
}

/** How a switch stands in a workspace, and whether that is its own choice. */
export function showSwitch(
  { settings, own }: Pick<Resolved, 'settings' | 'own'>,
  key: 'enabled' | 'clock.enabled',
): Words {
  if (key !== 'enabled' && settings[key] && !settings.enabled)
    return words(
      'The clock stays off, because Daybook is off in this workspace.',
      'Daybook 在此工作区已关闭，时钟仍不生效。',
    )
  const name = key === 'enabled' ? words('Daybook', 'Daybook ') : words('The clock', '时钟')
  const source =
    key in own
      ? words('whatever the global switch says', '不跟随全局开关')
      : words('following the global switch', '跟随全局开关')
  return words(
    `${name.en} is ${settings[key] ? 'on' : 'off'} in this workspace, ${source.en}.`,
    `${name.zh}在此工作区已${settings[key] ? '开启' : '关闭'}，${source.zh}。`,
  )
}

/** What `describe` says in `cwd`, in the other workspaces where it says something else, and in the rest. */
export function showEverywhere(store: SettingsStore, cwd: string, describe: (settings: Settings) => Words): Words {
  const at = (workspace?: string): Words => describe(store.resolve(workspace).settings)
  const differing = store.workspaces.filter(path => path !== cwd && at(path).en !== at().en)
  const places: [what: Words, where: Words][] =
    differing.length === 0 && at(cwd).en === at().en
      ? [[at(), words('in all workspaces', '所有工作区')]]
      : [
          [at(cwd), words('in this workspace', '此工作区')],
          ...differing.map((path): [Words, Words] => [at(path), words(`in ${path}`, path)]),
          [at(), words('elsewhere', '其他工作区')],
        ]
  return words(
    places.map(([what, where]) => `${what.en} ${where.en}.`).join(' '),
    places.map(([what, where]) => `${where.zh}：${what.zh}。`).join(''),
  )
}
