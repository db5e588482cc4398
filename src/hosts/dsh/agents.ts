// Attaches Daybook to each agent's hooks, and takes it off again.
import type { Agent, PreStepDecision } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { Companion } from './companion.ts'
import { zoneOf } from './history.ts'
import { isHuman, toMessage } from './messages.ts'
import { filesOf } from './releases.ts'
import type { Runtime } from './runtime.ts'
import { StepNotes } from './step.ts'
import { PromptParts } from './system-prompt.ts'
import { Toolbox } from './toolbox.ts'

/** A step whose claimed messages were all taken away makes no request, unless we add to it. */
function makesRequest(step: number, claimed: UserMessage[], entering: UserMessage[]): boolean {
  if (step > 1 && claimed.length === 0) return true
  return entering.some(message => isHuman(message) || claimed.some(({ id }) => id === message.id))
}

/** Listeners go on the agent's own context: only there do they see what the host's clock adds to the same step. */
function attach(companion: Companion): () => void {
  const { agent, problems } = companion
  const toolbox = new Toolbox(companion)
  const prompt = new PromptParts(companion)
  const notes = new StepNotes(companion, prompt, toolbox)
  const syncTools = (): void => problems.attempt('tools', () => toolbox.sync())

  const disposers = [
    () => toolbox.dispose(),
    ...(problems.attempt('prompt', () => prompt.reserve()) ?? []),
    agent.ctx.on('agent/status', ({ agent: subject, status }) => {
      if (subject === agent && status === 'running') syncTools()
    }),
    agent.ctx.on(
      'system-prompt/assemble',
      async (_, { agent: subject }, next) => {
        const assembly = await next()
        if (subject !== agent) return assembly
        await problems.attemptAsync('guide', () => toolbox.syncGuide())
        return (await problems.attemptAsync('prompt', () => prompt.extend(assembly))) ?? assembly
      },
      { prepend: true },
    ),
    agent.ctx.on(
      'agent/pre-step',
      async ({ agent: subject, messages: claimed, turn, step, signal }, next): Promise<PreStepDecision> => {
        const decision = await next()
        if (
          subject !== agent ||
          decision.kind !== 'enter' ||
          signal.aborted ||
          !makesRequest(step, claimed, decision.messages)
        )
          return decision
        const added = await problems.attemptAsync('session', () =>
          notes.before({ turn, step, entering: decision.messages }),
        )
        return added?.length
          ? { ...decision, messages: [...decision.messages, ...added.map(note => toMessage(note, agent.session))] }
          : decision
      },
      { prepend: true },
    ),
    agent.ctx.on('agent/turn-stopping', ({ agent: subject, signal }) =>
      problems.attemptAsync('reminder', async () => {
        for (const note of subject === agent && !signal.aborted ? await notes.atTurnEnd() : [])
          agent.steer(toMessage(note, agent.session))
      }),
    ),
    agent.ctx.on('tools/result', (exec, result) => {
      if (exec.agent !== agent) return
      syncTools()
      problems.attempt('files', () => companion.noticeFiles(filesOf(exec, result)))
    }),
  ]
  syncTools()
  if (agent.session.header.parentSession) void problems.attemptAsync('journal', () => companion.isQuiet())
  return () => disposers.forEach(dispose => dispose())
}

export function serveAgents(runtime: Runtime): void {
  const { ctx, companions, problems } = runtime
  const detachers = new Map<Agent, () => void>()
  const serve = (agent: Agent): void =>
    problems.attempt('session', () => {
      if (detachers.has(agent)) return
      const companion = new Companion(runtime, agent)
      companions.set(agent.session.id, companion)
      detachers.set(agent, attach(companion))
    })
  const release = (agent: Agent): void => {
    problems.attempt('session', () => detachers.get(agent)?.())
    detachers.delete(agent)
    if (companions.get(agent.session.id)?.agent === agent) companions.delete(agent.session.id)
  }

  ctx.on('agent/created', ({ agent }) => serve(agent))
  ctx.on('agent/disposed', ({ agent }) => release(agent))
  ctx.on('skills/change', () => void runtime.skillsVersion++)
  ctx.on('session/event', (session, event) => {
    const companion = companions.get(session.id)
    companion?.problems.attempt('log', () => {
      companion.follow(event)
      const timeZone = event.type === 'agent/inbox/spliced' && event.data.inserted.map(zoneOf).findLast(Boolean)
      if (timeZone) void runtime.remember({ timeZone })
    })
  })
  // What is registered on an agent outlives the plugin.
  ctx.effect(() => () => detachers.forEach((_, agent) => release(agent)))
  // Added to a running host, Daybook hears of no agent that exists already.
  ctx.agents.list().forEach(serve)
}
