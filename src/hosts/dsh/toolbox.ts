// The journal's tools and skill, registered for one agent.
import type { SkillRegistry } from '@deepseek-ai/dsh-skill'
import type { ToolDefinition, ToolRuntime } from '@deepseek-ai/dsh-tools'
import { placeFor } from '../../journal/open.ts'
import { GUIDE } from '../../recall/guide.ts'
import { TOOLS, type Tool } from '../../recall/tools.ts'
import { isFeatureOn } from '../../session/step.ts'
import type { Past } from '../../session/state.ts'
import { isRecord } from '../../settings/layers.ts'
import type { Settings } from '../../settings/schema.ts'
import { askerOf } from './ask-user.ts'
import { cardOf } from './browser/cards.ts'
import type { OpenSession } from './open-session.ts'
import { currentDirectory, isToolTaken, optionalService } from './releases.ts'
import type { Runtime } from './runtime.ts'
import { listSkills } from './skills.ts'

const isOn = (tool: Tool, settings: Settings): boolean =>
  settings.enabled && settings['journal.enabled'] && !!settings[tool.setting]

type Host = Pick<Runtime, 'ctx' | 'skillsVersion'>

/** Keeps one agent's tools and skill in line with the settings and the user's consent. */
export class Toolbox {
  #host: Host
  #session: OpenSession
  #kindsSent: () => Past['kindsSent']
  #registered = new Map<string, () => void>()
  /** Once offered, the tools stay although the user declines: taking them away would cost the prefix cache. */
  #offersAll = false
  #dropGuide?: () => void
  #guideChecked?: string
  #disposed = false

  constructor(host: Host, session: OpenSession, kindsSent: () => Past['kindsSent']) {
    this.#host = host
    this.#session = session
    this.#kindsSent = kindsSent
  }

  has(name: string): boolean {
    return this.#registered.has(name)
  }

  /** Whether dsh-annals, which asks and reminds by itself, still owns a name. */
  get shared(): boolean {
    return TOOLS.some(({ name }) => !this.has(name) && isToolTaken(this.#session.agent, name))
  }

  /** The host lists tools before any hook of the step, so this runs between turns and after each tool. */
  sync(): void {
    const { agent, isSubagent } = this.#session
    const settings = this.#session.settings()
    if (this.#disposed) return
    this.#offersAll ||= TOOLS.some(tool => isOn(tool, settings)) && (this.#wereOffered() || !this.#isDeclined())
    for (const tool of TOOLS) {
      const wanted = isOn(tool, settings) && (this.#offersAll || (tool.name === 'annals_init' && !isSubagent))
      if (!wanted) {
        this.#registered.get(tool.name)?.()
        this.#registered.delete(tool.name)
      } else if (!this.has(tool.name) && this.#tools && !isToolTaken(agent, tool.name)) {
        this.#registered.set(tool.name, this.#tools.register(this.#define(tool)))
      }
    }
  }

  /** Ours would hide a skill of the same name, since the agent's scope is the nearest. */
  async syncGuide(): Promise<void> {
    const { agent, isSubagent } = this.#session
    const settings = this.#session.settings()
    const wanted =
      isFeatureOn('journal', settings, isSubagent) &&
      settings['journal.skill'] &&
      this.#offersAll &&
      this.has('annals_write')
    const state = (): string => `${wanted} ${this.#host.skillsVersion}`
    if (this.#guideChecked === state()) return
    // A provider that hangs must not hold up every step.
    this.#guideChecked = state()
    const taken =
      wanted &&
      (await listSkills(this.#host.ctx, currentDirectory(this.#host.ctx, agent))).some(
        skill => skill.name === GUIDE.name,
      )
    if (wanted && !taken && !this.#disposed) {
      this.#dropGuide ??= optionalService<SkillRegistry>(agent.ctx, 'skills')?.register({ ...GUIDE, source: 'runtime' })
    } else {
      this.#dropGuide?.()
      this.#dropGuide = undefined
    }
    this.#guideChecked = state()
  }

  dispose(): void {
    this.#disposed = true
    for (const dispose of [...this.#registered.values(), this.#dropGuide]) dispose?.()
  }

  get #tools(): ToolRuntime | undefined {
    return optionalService<ToolRuntime>(this.#session.agent.ctx, 'tools')
  }

  #wereOffered(): boolean {
    const { consent, rules } = this.#kindsSent()
    const listed = this.#session.agent.session.requestHeader()?.tools?.some(({ name }) => name === 'annals_write')
    return !!(listed || consent || rules)
  }

  #isDeclined(): boolean {
    const session = this.#session
    // Where the journal cannot be reached, the tools are there to say why.
    return session.problems.attempt('journal', () => placeFor(session.caller()).consent) === 'declined'
  }

  #define(tool: Tool): ToolDefinition {
    const { name, description, parameters, writes } = tool
    // A call's value stays its text, which is all that the model or its program gets. The card travels beside it.
    const cards = new WeakMap<object, ReturnType<typeof cardOf>>()
    return {
      name,
      description,
      parameters,
      output: {
        schema: { type: 'string' },
        render: (_, text) => [{ type: 'text', text: text as string }],
        presentationMeta: args => JSON.parse(JSON.stringify(cards.get(args as object) ?? {})),
      },
      isConcurrencySafe: () => !writes,
      execute: async (args, { signal }) => {
        const session = this.#session
        const caller = session.caller()
        if (!isOn(tool, caller.settings)) throw new Error(`The user has switched ${name} off.`)
        if (name === 'annals_init' && session.isSubagent)
          throw new Error('Only the main session can ask the user about the journal.')
        const answer = await tool.call(
          { ...caller, askUser: askerOf(session.agent, name, caller.language, signal) },
          args,
        )
        if (isRecord(args)) cards.set(args, cardOf(name, answer))
        if (name === 'annals_init') session.problems.attempt('tools', () => this.sync())
        return answer.text
      },
    }
  }
}
