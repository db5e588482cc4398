// Looks skills up in the host, live.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ScopeKey } from '@deepseek-ai/dsh-scope'
import type { SkillRegistry, SkillSummary } from '@deepseek-ai/dsh-skill'
import type { Skill } from '../../pins/text.ts'
import { detached, within } from '../../shared/event-loop.ts'
import { currentDirectory, optionalService, withStandardScope } from './releases.ts'

/** A provider that never answers must not hold the user's prompt. */
const PATIENCE_MS = 5000

/** At a folder's first look-up the host starts watchers, which outlive the session. */
async function inTime<T>(lookUp: () => Promise<T>): Promise<T> {
  const answer = await within(
    PATIENCE_MS,
    detached(lookUp).then(value => ({ value })),
  )
  if (!answer) throw new Error('the host did not list its skills in time')
  return answer.value
}

/** Whose skills: a live agent's, or those that a standard session in `cwd` would have. */
export interface SkillView {
  cwd?: string
  agent?: Agent
}

/** The skill of this name, as a session or a folder sees it. */
export function findSkill(ctx: Context, name: string, { cwd: given, agent }: SkillView): Promise<Skill | undefined> {
  const find = async (cwd: string | undefined, scope: ScopeKey | undefined): Promise<Skill | undefined> => {
    const skill = await optionalService<SkillRegistry>(ctx, 'skills')?.get(name, { cwd, scope })
    const base = skill?.resourceBase
    return (
      skill && {
        name,
        content: skill.content,
        base: base?.kind === 'directory' ? base.path : base?.kind === 'url' ? base.url : undefined,
      }
    )
  }
  async function lookUp(): Promise<Skill | undefined> {
    // A model that changes its directory keeps the workspace's skills.
    for (const cwd of new Set(agent ? [currentDirectory(ctx, agent), agent.session.header.cwd] : [given])) {
      // The minimal preset sees no skill files.
      const skill = (agent && (await find(cwd, agent))) ?? (await withStandardScope(ctx, scope => find(cwd, scope)))
      if (skill) return skill
    }
    return undefined
  }
  return inTime(lookUp)
}

/** The skills that can be pinned in `cwd`. */
export function listSkills(ctx: Context, cwd: string | undefined): Promise<SkillSummary[]> {
  return inTime(() =>
    withStandardScope(
      ctx,
      async scope => (await optionalService<SkillRegistry>(ctx, 'skills')?.list({ cwd, scope })) ?? [],
    ),
  )
}
