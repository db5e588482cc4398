// What is on, what it costs and what is wrong, for `/daybook` and for the browser.
import { previewClock } from '../../clock/preview.ts'
import type { Caller } from '../../journal/caller.ts'
import { firstNotes } from '../../session/journal-notes.ts'
import { isQuiet, type Quiet } from '../../session/quiet.ts'
import { journalFor } from '../../journal/open.ts'
import { showStatus } from '../../journal/display.ts'
import { status as journalStatus } from '../../recall/operations.ts'
import { TOOLS } from '../../recall/tools.ts'
import { pinText } from '../../pins/text.ts'
import { planSwitch } from './profile/plan.ts'
import type { Pin } from '../../settings/choices.ts'
import { showSwitch } from '../../settings/in-force.ts'
import { estimateTokens } from '../../shared/text.ts'
import { explain, words, type Words } from '../../shared/words.ts'
import type { OpenSession } from './open-session.ts'
import type { Runtime } from './runtime.ts'
import { findSkill, type SkillView } from './skills.ts'

/** A pin, whether its skill is missing, and what it costs. */
export interface PinStatus extends Pin {
  missing: boolean
  tokens: number
}

/** Whether a skill is missing, and the tokens that pinning it costs. */
export async function skillCost(runtime: Runtime, name: string, view: SkillView): Promise<Omit<PinStatus, keyof Pin>> {
  try {
    const skill = await findSkill(runtime.ctx, name, view)
    return { missing: !skill, tokens: skill ? estimateTokens(pinText(skill)) : 0 }
  } catch {
    // A look-up that fails does not show that the skill is gone.
    return { missing: false, tokens: 0 }
  }
}

/** The status of each of `pins`. */
export const pinStatuses = (runtime: Runtime, pins: Pin[], view: SkillView): Promise<PinStatus[]> =>
  Promise.all(pins.map(async pin => ({ ...pin, ...(await skillCost(runtime, pin.name, view)) })))

/** The problems of the host, and of the sessions in `cwd`, or in every workspace. */
export function problemsIn({ store, problems, sessions }: Runtime, cwd?: string): Words[] {
  const here = [...sessions.values()].filter(session => !cwd || session.cwd === cwd)
  const all = [...store.resolve(cwd).problems, ...problems.all, ...here.flatMap(session => session.problems.all)]
  return [...new Map(all.map(problem => [problem.en, problem])).values()]
}

/** The plugins that Daybook replaces and the profile still has. */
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

async function pinsStatus(runtime: Runtime, { agent }: OpenSession, { settings }: Caller): Promise<Words> {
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
async function journalCost(caller: Caller): Promise<number> {
  const journal = journalFor(caller)
  const offered = (journal.place.consent === 'declined' ? TOOLS.slice(0, 1) : TOOLS).filter(
    tool => caller.settings[tool.setting],
  )
  const tools = offered.map(({ name, description, parameters }) => JSON.stringify({ name, description, parameters }))
  const notes = await firstNotes(caller, journal)
  return estimateTokens([...tools, ...notes.map(note => note.text)].join(''))
}

async function journalLine(caller: Caller, problems: string[]): Promise<Words> {
  if (!caller.settings['journal.enabled']) return OFF
  try {
    const status = await journalStatus(caller)
    problems.push(...status.problems)
    const tokens = await journalCost(caller)
    const { en, zh } = showStatus(status)
    return words(`${en}; about ${tokens} tokens a request`, `${zh}；每次请求约 ${tokens} token`)
  } catch (error) {
    return explain(error)
  }
}

/** Why the session is quiet and what that does, or nothing if it is not. */
export function quietStatus(quiet: Quiet): Words | undefined {
  if (!isQuiet(quiet)) return undefined
  const said = quiet.kind === 'wish' ? quiet.sentences.map(sentence => `“${sentence}”`).join(' ') : ''
  const cause = said ? words(`, because you said ${said}`, `，因为你说了${said}`) : words('', '')
  const order =
    quiet.kind === 'on' ? words(' The model is told to record nothing.', '已要求模型不作记录。') : words('', '')
  return words(
    `This session is quiet${cause.en}: it gets no reminders and is left out of search.${order.en} /daybook quiet off ends that.`,
    `本会话已静默${cause.zh}：不再提醒，也不会被搜索到。${order.zh}用 /daybook quiet off 恢复。`,
  )
}

/** The reply to a bare `/daybook`. */
export async function statusText(runtime: Runtime, session: OpenSession): Promise<string> {
  const caller = session.caller()
  const { settings, language, cwd } = caller
  const say = (en: string, zh: string): string => words(en, zh)[language]
  const problems = problemsIn(runtime, cwd).map(problem => problem[language])
  const mounted = mountedPredecessors(runtime).join(', ')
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
        say('Pinned skills: ', '固定技能：') + (await pinsStatus(runtime, session, caller))[language],
        say('Journal: ', '日志：') + (await journalLine(caller, problems))[language],
      ]
    : []
  const resolved = runtime.store.resolve(cwd)
  const head =
    settings.enabled && !('enabled' in resolved.own)
      ? say('Daybook is on.', 'Daybook 已开启。')
      : showSwitch(resolved, 'enabled')[language]
  const verdict = problems.length > 0 ? say(` Problems: ${problems.length}.`, `有 ${problems.length} 个问题。`) : ''
  const quiet = quietStatus(session.quiet())?.[language] ?? []
  return [head + verdict, ...lines, quiet, ...problems.map(problem => `! ${problem}`)].flat().join('\n')
}
