// The two things that travel outside the notes: each-prompt pins, and the `date` style's line.
import type { Context } from '@deepseek-ai/cordis'
import type { PromptAssembly, SystemPrompt } from '@deepseek-ai/dsh-system-prompt'
import { dateLine } from '../../clock/styles.ts'
import { localNow } from '../../journal/caller.ts'
import type { LivePin } from '../../pins/due.ts'
import { pinText, skillFrame, type Skill } from '../../pins/text.ts'
import { isFeatureOn } from '../../session/step.ts'
import type { Settings } from '../../settings/schema.ts'
import type { OpenSession } from './open-session.ts'
import { optionalService } from './releases.ts'
import { findSkill } from './skills.ts'

const PINS_SECTION = 'daybook:pins'
/** The host fails a turn on `{{x}}` in a section, but passes a variable's value unchanged. */
const PINS_VARIABLE = 'daybook_pins'
const DATE_CONTEXT = 'daybook:date'
const DATE_WRAPPER = 'date-wrapper:date'

interface FoundPin {
  name: string
  skill?: Skill
  /** Whose section of the system prompt carries it, if any does. */
  section?: 'ours' | 'theirs'
}

const filled = <T extends { name: string }>(parts: T[], name: string, text: string): T[] =>
  parts.map(part => (part.name === name ? { ...part, text } : part))

/** Daybook's parts of one agent's system prompt. */
export class PromptParts {
  /** Whether dsh-date-wrapper is still mounted. */
  foreignDate = false
  #ctx: Context
  #session: OpenSession
  #pins: FoundPin[] = []
  #keepsSections?: boolean

  constructor(ctx: Context, session: OpenSession) {
    this.#ctx = ctx
    this.#session = session
  }

  /** Both places exist from the start, empty: later hosts keep what a section last said unless it stays and says nothing. */
  reserve(): (() => void)[] {
    const host = optionalService<SystemPrompt>(this.#session.agent.ctx, 'systemPrompt')
    return host
      ? [
          host.section({ name: PINS_SECTION, order: 9500, text: '' }),
          host.context({ name: DATE_CONTEXT, order: 130, text: () => this.#dateText() }),
        ]
      : []
  }

  /** Runs before each step's notes. */
  async extend(assembly: PromptAssembly): Promise<PromptAssembly> {
    const settings = this.#session.settings()
    const { sections, contexts, variables } = assembly
    this.foreignDate = contexts.some(context => context.name === DATE_WRAPPER && context.text)
    await this.#findPins(settings, assembly)

    const pinned = this.#pins
      .flatMap(({ skill, section }) => (skill && section === 'ours' ? [pinText(skill)] : []))
      .join('\n\n')
    return {
      ...assembly,
      contexts: filled(contexts, DATE_CONTEXT, this.#dateText()),
      sections: filled(sections, PINS_SECTION, pinned && `{{${PINS_VARIABLE}}}`),
      variables: { ...variables, [PINS_VARIABLE]: pinned },
    }
  }

  /** The pins of this step. A preset may have dropped the sections, which shows only in a finished assembly. */
  async livePins(): Promise<LivePin[]> {
    const { agent } = this.#session
    if (this.#keepsSections === undefined && this.#pins.some(pin => pin.skill && pin.section)) {
      const { sections } = await optionalService<SystemPrompt>(this.#ctx, 'systemPrompt')!.assemble({
        agent,
        scope: agent,
      })
      this.#keepsSections = sections.some(({ name }) => name === PINS_SECTION)
    }
    return this.#pins.map(({ name, skill, section }) => ({
      name,
      skill,
      inSystemPrompt: !!section && !!this.#keepsSections,
    }))
  }

  /** Later hosts ask again after the step's hooks. */
  #dateText(): string {
    const session = this.#session
    const text = session.problems.attempt('prompt', () => {
      const settings = session.settings()
      const caller =
        isFeatureOn('clock', settings, session.isSubagent) &&
        settings['clock.style'] === 'date' &&
        !this.foreignDate &&
        session.caller()
      return caller && dateLine(localNow(caller), caller.language)
    })
    return text || ''
  }

  async #findPins(settings: Settings, { sections }: PromptAssembly): Promise<void> {
    const { agent, problems } = this.#session
    const pins = isFeatureOn('pins', settings, this.#session.isSubagent) ? settings['pins.skills'] : []
    const found = await Promise.allSettled(pins.map(({ name }) => findSkill(this.#ctx, name, { agent })))
    this.#pins = pins.map(({ name, mode }, at) => {
      const result = found[at]!
      // A failed look-up keeps the last good text, and with it the prefix cache.
      const skill = result.status === 'fulfilled' ? result.value : this.#pins.find(pin => pin.name === name)?.skill
      const theirs = sections.some(section => section.text.includes(skillFrame(name)))
      return { name, skill, section: theirs ? 'theirs' : mode === 'each-prompt' ? 'ours' : undefined }
    })
    problems.attempt('skills', () => {
      for (const result of found) if (result.status === 'rejected') throw result.reason
    })
  }
}
