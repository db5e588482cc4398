// What is on, what it costs and what is wrong, for `/daybook` and for the browser.
import { previewClock } from '../../clock/preview.ts'
import type { Caller } from '../../journal/caller.ts'
import { firstNotes } from '../../session/journal-notes.ts'
import { showStatus } from '../../journal/display.ts'
import { journalStatus } from '../../journal/status.ts'
import { TOOLS } from '../../recall/tools.ts'
import { pinText } from '../../pins/text.ts'
import { planSwitch } from './profile/plan.ts'
import type { Pin } from '../../settings/choices.ts'
import { estimateTokens } from '../../shared/text.ts'
import { explain, words, type Words } from '../../shared/words.ts'
import type { Companion } from './companion.ts'
import type { Runtime } from './runtime.ts'
import { findSkill, type SkillView } from './skills.ts'

export interface PinStatus extends Pin {
  missing: boolean
  tokens: number
}

export async function skillCost(runtime: Runtime, name: string, view: SkillView): Promise<Omit<PinStatus, keyof Pin>> {
  try {
    const skill = await findSkill(runtime.ctx, name, view)
    return { missing: !skill, tokens: skill ? estimateTokens(pinText(skill)) : 0 }
  } catch {
    // A look-up that fails does not show that the skill is gone.
    return { missing: false, tokens: 0 }
  }
}

export const pinStatuses = (runtime: Runtime, pins: Pin[], view: SkillView): Promise<PinStatus[]> =>
  Promise.all(pins.map(async pin => ({ ...pin, ...(await skillCost(runtime, pin.name, view)) })))

/** Of the host, and of the sessions in `cwd`, or in every workspace. */
export function problemsIn({ store, problems, companions }: Runtime, cwd?: string): Words[] {
  const sessions = [...companions.values()].filter(companion => !cwd || companion.cwd === cwd)
  const all = [
    ...store.resolve(cwd).problems,
    ...problems.all,
    ...sessions.flatMap(companion => companion.problems.all),
  ]
  return [...new Map(all.map(problem => [problem.en, problem])).values()]
}

export function mountedPredecessors({ store, profile }: Runtime): string[] {
  try {
    return planSwitch(store.dshHome, profile).found
  } catch {
    // The host has its own words for a broken profile, and `migrate` names the cause.
    return []
  }
}

const OFF = words('off', '关')

function clockStatus(caller: Caller): Words {
  const { settings, now, language } = caller
  const zone = caller.zone()
  if (!settings['clock.enabled']) return OFF
  const style = settings['clock.style']
  const tokens = estimateTokens(previewClock(style, now, zone, language).at(-1)!)
  const per = style === 'date' ? words('a day', '每天') : words('a message', '每条消息')
  return words(`${style}, ${zone}, about ${tokens} tokens ${per.en}`, `${style}，${zone}，${per.zh}约 ${tokens} token`)
}

async function pinsStatus({ runtime, agent }: Companion, { settings }: Caller): Promise<Words> {
  if (!settings['pins.enabled']) return OFF
  const pins = await pinStatuses(runtime, settings['pins.skills'], { agent })
  if (pins.length === 0) return words('none', '无')
  return words(
    pins
      .map(({ name, mode, missing, tokens }) => `${name} (${mode}, ${missing ? 'missing' : `about ${tokens} tokens`})`)
      .join(', '),
    pins
      .map(({ name, mode, missing, tokens }) => `${name}（${mode}，${missing ? '缺失' : `约 ${tokens} token`}）`)
      .join('、'),
  )
}

/** What a new session here is sent with every request. */
async function journalCost(companion: Companion, caller: Caller): Promise<number> {
  const journal = companion.journal(caller)
  const offered = (journal.place.consent === 'declined' ? TOOLS.slice(0, 1) : TOOLS).filter(
    tool => caller.settings[tool.setting],
  )
  const tools = offered.map(({ name, description, parameters }) => JSON.stringify({ name, description, parameters }))
  const notes = await firstNotes(caller, journal)
  return estimateTokens([...tools, ...notes.map(note => note.text)].join(''))
}

async function journalLine(companion: Companion, caller: Caller, problems: string[]): Promise<Words> {
  if (!caller.settings['journal.enabled']) return OFF
  try {
    const status = await journalStatus(caller)
    problems.push(...status.problems)
    const tokens = await journalCost(companion, caller)
    const [{ en, zh }, quiet] = [showStatus(status), await companion.isQuiet()]
    return words(
      `${en}; about ${tokens} tokens a request${quiet ? '; quiet in this session' : ''}`,
      `${zh}；每次请求约 ${tokens} token${quiet ? '；本会话已静默' : ''}`,
    )
  } catch (error) {
    return explain(error)
  }
}

export async function statusText(companion: Companion): Promise<string> {
  const caller = companion.caller()
  const { settings, language, cwd } = caller
  const say = (en: string, zh: string): string => words(en, zh)[language]
  const problems = problemsIn(companion.runtime, cwd).map(problem => problem[language])
  const mounted = mountedPredecessors(companion.runtime).join(', ')
  if (mounted)
    problems.push(
      say(
        `Still installed: ${mounted}. Switch with /daybook migrate.`,
        `仍装有 ${mounted}。可用 /daybook migrate 切换。`,
      ),
    )
  const lines = settings.enabled
    ? [
        say('Clock: ', '时钟：') + clockStatus(caller)[language],
        say('Pinned skills: ', '固定技能：') + (await pinsStatus(companion, caller))[language],
        say('Journal: ', '日志：') + (await journalLine(companion, caller, problems))[language],
      ]
    : []
  const head = settings.enabled
    ? say('Daybook is on.', 'Daybook 已开启。')
    : say('Daybook is off in this workspace.', 'Daybook 在此工作区已关闭。')
  const verdict = problems.length > 0 ? say(` Problems: ${problems.length}.`, `有 ${problems.length} 个问题。`) : ''
  return [head + verdict, ...lines, ...problems.map(problem => `! ${problem}`)].join('\n')
}
