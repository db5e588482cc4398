// Asks the user in DSH's own prompt: for an approval, or by a question where approvals are off.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Caller } from '../../journal/caller.ts'
import { words, type Language } from '../../shared/words.ts'
import { optionalService } from './releases.ts'

interface Approval {
  config: { policy?: string }
  overrideOf(session: Session): string | undefined
  request(request: { agent: Agent; toolName: string; reason: string; signal?: AbortSignal }): Promise<string>
}

interface UserQuestions {
  ask(request: {
    agent: Agent
    signal?: AbortSignal
    questions: object[]
  }): Promise<{ answers: { selected: string[] }[] }>
}

const [YES, NO] = [words('Yes', '同意'), words('No', '不同意')]

/** The agent that the user talks to. A subagent has no prompt of its own. */
function mainAgentOf(agent: Agent): Agent {
  const { origin, parentSession } = agent.session.header
  const parent = origin === 'subagent' && agent.ctx.agents.list().find(({ session }) => session.id === parentSession)
  return parent ? mainAgentOf(parent) : agent
}

/** The `askUser` of a tool call's caller. `signal` is the call's, and withdraws the question. */
export function askerOf(
  agent: Agent,
  toolName: string,
  language: Language,
  signal?: AbortSignal,
): NonNullable<Caller['askUser']> {
  return async question => {
    const text = question[language]
    const approval = optionalService<Approval>(agent.ctx, 'approval')
    if (approval && (approval.overrideOf(agent.session) ?? approval.config.policy) !== 'never') {
      const outcome = await approval.request({ agent, toolName, reason: text, signal })
      if (outcome !== 'unavailable') return outcome.startsWith('allowed')
    }
    const questions = [{ id: 'daybook', question: text, options: [YES, NO].map(label => ({ label: label[language] })) }]
    const asked = await optionalService<UserQuestions>(agent.ctx, 'userQuestions')
      ?.ask({ agent: mainAgentOf(agent), signal, questions })
      // It rejects where no page is there to ask.
      .catch(() => undefined)
    return asked && asked.answers[0]?.selected[0] === YES[language]
  }
}
