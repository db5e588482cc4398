// Switches a profile from the predecessors to Daybook.
import { copyFile, mkdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { withPins } from '../../../settings/layers.ts'
import { realFolder, type SettingsStore } from '../../../settings/store.ts'
import { kindAt, replaceFile } from '../../../shared/files.ts'
import { words, type Language } from '../../../shared/words.ts'
import { defaultProfile, doneFile, planSwitch, unswitchedProfiles, type Plan } from './plan.ts'
import { readJson, rowsOf, withRowsDisabled } from './rows.ts'

/** What `migrate` found, and what it did about it. */
export interface Migration extends Omit<Plan, 'skipped'> {
  skipped: string[]
  applied: boolean
  /** Whether the profile has Daybook's own row. */
  installed: boolean
  /** The other profiles that still run a predecessor. */
  otherProfiles: string[]
  /** To undo it, copy each backup over its file, and delete the files that have none. */
  restore: { file: string; backup?: string }[]
}

async function backUp(store: SettingsStore, files: string[], now: number): Promise<Migration['restore']> {
  const dir = join(store.home, 'backups', new Date(now).toISOString().replaceAll(':', '-'))
  await mkdir(dir, { recursive: true })
  return Promise.all(
    files.map(async (file, at) => {
      if (!kindAt(file)) return { file }
      const backup = join(dir, `${at + 1}-${basename(file)}`)
      await copyFile(file, backup)
      return { file, backup }
    }),
  )
}

async function apply(store: SettingsStore, plan: Plan, now: number): Promise<Migration['restore']> {
  const done = doneFile(store.dshHome)
  const patches = [...new Set(plan.disable.map(({ file }) => file))].map(file => {
    const ids = plan.disable.filter(row => row.file === file).map(({ id }) => id)
    return { file, text: withRowsDisabled(file, ids) }
  })
  const restore = await backUp(store, [...patches.map(({ file }) => file), store.path, done], now)
  // Settings first: cut short here, the old plugins still run and a repeat finishes the job.
  await store.change(undefined, ({ settings }) => ({
    ...plan.settings,
    ...(plan.pins.length > 0 && { 'pins.skills': withPins(settings['pins.skills'], plan.pins) }),
  }))
  for (const [path, enabled] of Object.entries(plan.workspaces)) await store.change(path, { 'clock.enabled': enabled })
  for (const { file, text } of patches)
    await replaceFile(realFolder(file), text, { mode: kindAt(file) && (await stat(file)).mode })
  await replaceFile(
    done,
    JSON.stringify({ ...readJson(done), ...Object.fromEntries(plan.found.map(name => [name, true])) }),
  )
  return restore
}

/** Plan the switch of a profile, by default `web` or `desktop`, and make it if `options.apply`. */
export async function migrate(
  store: SettingsStore,
  chosen: string | undefined,
  options: { apply: boolean; now: number; language: Language },
): Promise<Migration> {
  const dshHome = store.dshHome
  const profile = chosen ?? defaultProfile(dshHome)
  const otherProfiles = unswitchedProfiles(dshHome).filter(other => other !== profile)
  const plan = planSwitch(dshHome, profile)
  const applied = options.apply && plan.found.length > 0
  const installed = rowsOf(dshHome, profile).some(row => row.id === 'daybook' && !row.disabled)
  const restore = applied ? await apply(store, plan, options.now) : []
  return {
    ...plan,
    skipped: plan.skipped.map(reason => reason[options.language]),
    applied,
    installed,
    otherProfiles,
    restore,
  }
}

const NEW_FEATURES = words(
  'New with Daybook: a briefing when a session starts, hints at entries that bear on the work, and annals_write, which does the numbering and the commit. Journal files stay as they are.',
  'Daybook 新增：会话开始时的简报、与当前工作相关条目的提示，以及负责编号和提交的 annals_write。日志文件保持原样。',
)

/** A migration as text for the user. */
export function showMigration(
  {
    profile,
    found,
    settings,
    pins,
    workspaces,
    disable,
    skipped,
    applied,
    installed,
    otherProfiles,
    restore,
  }: Migration,
  language: Language,
): string {
  const say = (en: string, zh: string): string => words(en, zh)[language]
  const others = otherProfiles.map(other =>
    say(
      `The profile "${other}" still has some of the five plugins: daybook migrate --profile ${other}`,
      `配置档“${other}”中仍有旧插件：daybook migrate --profile ${other}`,
    ),
  )
  if (found.length === 0) {
    const nothing = say(
      `The profile "${profile}" has none of the five plugins. Nothing to do.`,
      `配置档“${profile}”中没有这五个插件，无需切换。`,
    )
    return [nothing, ...others].join('\n')
  }
  const list = (head: string, items: string[]): string[] =>
    items.length > 0 ? [head, ...items.map(item => `  ${item}`)] : []
  return [
    say(`Found in the profile "${profile}": ${found.join(', ')}`, `在配置档“${profile}”中找到：${found.join('、')}`),
    ...list(say('Settings:', '设置：'), [
      ...Object.entries(settings).map(([key, value]) => `${key} = ${value}`),
      ...Object.entries(workspaces).map(([path, enabled]) => `clock.enabled = ${enabled} (${path})`),
    ]),
    ...list(
      say('Pinned skills:', '固定技能：'),
      pins.map(({ name, mode }) => `${name} (${mode})`),
    ),
    ...list(
      say('Rows to disable:', '停用的插件行：'),
      disable.map(({ id, file }) => `${id} (${file})`),
    ),
    ...list(say('Not carried over:', '未迁移：'), skipped),
    NEW_FEATURES[language],
    ...others,
    ...(installed
      ? []
      : [
          say(
            'Daybook is not installed in this profile yet. Add it with dsh plugin add.',
            '此配置档尚未安装 Daybook，请用 dsh plugin add 添加。',
          ),
        ]),
    ...list(
      say(
        'Done; restart DSH. To restore, which also undoes settings made from now on:',
        '已完成，请重启 DSH。如需还原（此后更改的设置也会撤销）：',
      ),
      restore.map(({ file, backup }) =>
        backup
          ? say(`copy ${backup} to ${file}`, `将 ${backup} 复制到 ${file}`)
          : say(`delete ${file}`, `删除 ${file}`),
      ),
    ),
    ...(applied ? [] : [say('Nothing has been changed yet.', '目前尚未作任何改动。')]),
  ].join('\n')
}
